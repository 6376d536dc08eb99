"""What each card says, from the theme's templates."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from generator.documents.choosing import Chosen
from generator.documents.panels import grid
from generator.markup.dice_art import die, lettered, pips
from generator.markup.templates import templates_of
from generator.model.blocks import Block, Picture
from generator.model.theme import Theme
from generator.rules.pack import Pack
from generator.rules.selection import picture_path


class Face(NamedTuple):
    """A subject's card. `band` is the box style behind its title; `foot` takes "part" and "of so many"."""

    pack: Pack
    band: str
    number: tuple[Block, ...]
    title: tuple[Block, ...]
    sign: tuple[Block, ...]
    body: tuple[Block, ...]
    tails: tuple[tuple[Block, ...], ...]
    foot: Callable[[int, int], tuple[Block, ...]]
    picture: Picture | None
    bleeds: bool


def back_blocks(theme: Theme, pack: Pack, width: float) -> tuple[Block, ...]:
    """What is on the back of each of a pack's cards."""
    return templates_of(theme).blocks("cards/back.xml", pack=pack, width=width, pips=pips)


class Deck:
    """The subjects of a deck. Each has one number for all its cards, so references are known ahead."""

    def __init__(self, chosen: Sequence[Chosen], theme: Theme) -> None:
        self._chosen, self._theme, self._templates = chosen, theme, templates_of(theme)
        self.references = {
            one.scope + one.subject.anchor: theme.say("reference.card", number=n)
            for n, one in enumerate(chosen, 1)
        }

    def faces(self, width: float, ems: float) -> list[Face]:
        """Each subject's card, for text of this `width`, which is so many `ems` of the theme's type."""
        return [self._face(one, n, width, ems) for n, one in enumerate(self._chosen, 1)]

    def _face(self, chosen: Chosen, number: int, width: float, ems: float) -> Face:
        pack, _, subject = chosen
        parts = self._templates.parts(
            "cards/face.xml",
            pack=pack,
            subject=subject,
            width=width,
            number=lettered(self._theme, "medallion", str(number), "card-number"),
            die=die(self._theme, subject.table.dice if subject.table and not subject.table.guessed else None),
            grid=grid(subject, ems, upright=True),
        )
        blocks = {part.name: chosen.scoped(part.blocks) for part in parts}
        band = next((part.attributes.get("band", "") for part in parts if part.name == "title"), "")

        @cache
        def foot(part: int, parts: int) -> tuple[Block, ...]:
            given = {"pack": pack, "subject": subject, "part": part, "parts": parts}
            return chosen.scoped(self._templates.blocks("cards/foot.xml", **given))

        numeral, title, sign, body = (blocks.get(name, ()) for name in ("number", "title", "sign", "body"))
        tails = tuple(part.blocks for part in parts if part.name == "tail")
        art = subject.picture
        picture = Picture(picture_path(art), art.alt, where=art.where) if art else None
        return Face(pack, band, numeral, title, sign, body, tails, foot, picture, bool(art and art.bleed))
