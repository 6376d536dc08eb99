"""The way into layout: blocks to boxes, in one theme."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from math import inf
from typing import Any

from msgspec.structs import replace

from generator.errors import ContentError, Finding, clipped
from generator.layout.blocks import art, boxes, columns, lists, spaces, wrap
from generator.layout.blocks.flow import flow
from generator.layout.blocks.grid import TableGrid
from generator.layout.blocks.picture_file import PictureSize, picture_size
from generator.layout.blocks.tables import TableLayout
from generator.layout.box import Box
from generator.layout.cache import BoundedCache
from generator.layout.constraints import Constraints, Filled, Placed
from generator.layout.text.fonts import fonts_of
from generator.layout.text.inline import Measurer
from generator.layout.text.paragraphs import TextLayout
from generator.layout.text.punctuation import Punctuator
from generator.layout.text.styles import ComputedStyle, Styles
from generator.model import blocks as kinds
from generator.model.blocks import Block, Paragraph, Picture, Rich, Table, plain
from generator.model.shapes import Drawing
from generator.model.theme import Theme
from generator.rules.text import where_of

_COSTLY, _KEPT_WHOLE = (kinds.Container, kinds.Bullets), 1_000
_KEPT_LAYOUTS = 8


class Typesetter:
    """Sets blocks in frames. It keeps what it has measured, so use one for a whole document.

    `references` gives the words that a reference to each anchor prints. `scale` multiplies type sizes, though
    never to under 7 pt, and `spacing` the space between blocks and rows.
    """

    def __init__(
        self,
        theme: Theme,
        references: Mapping[str, str] | None = None,
        language: str = "en",
        scale: float = 1,
        spacing: float = 1,
    ) -> None:
        self.theme, self.language = theme, language
        self.text = _text_layout(theme, language, scale, spacing, frozenset((references or {}).items()))
        self.styles = styles = self.text.styles
        self.scale, self.body = styles.scale, styles.body
        self.computed_style, self.paragraph_style = styles.computed, styles.of_paragraph
        self.drawing = self.text.drawing
        self._picture_size = cache(picture_size)
        # Each is kept with its block, so that the id stays that block's.
        self._whole: BoundedCache[object, tuple[Block, Box]] = BoundedCache(_KEPT_WHOLE)
        self._layouts: dict[type, Callable[[Any, Constraints], Placed]] = {
            kinds.Paragraph: self.text.set_paragraph,
            kinds.Table: TableLayout(self).set_table,
            kinds.Bullets: partial(lists.set_bullets, self),
            kinds.Container: partial(boxes.set_container, self),
            kinds.Beside: partial(columns.set_beside, self),
            kinds.Columns: partial(columns.set_columns, self),
            kinds.Wrap: partial(wrap.set_wrap, self),
            kinds.Rule: spaces.set_rule,
            kinds.WriteIn: spaces.set_write_in,
            kinds.Picture: partial(art.set_picture, self),
            kinds.Plate: partial(art.set_plate, self),
            kinds.Space: spaces.set_space,
            kinds.Anchor: spaces.set_anchor,
            Drawing: partial(art.set_drawing, self),
        }

    def fill(
        self, blocks: Iterable[Block], width: float, height: float, force: bool = True, stretch: bool = True
    ) -> Filled:
        """Set as much as fits in a frame, and give back the rest.

        Turn `force` off for the end of a frame that has been started: nothing need then be placed.
        """
        filled = self.flow(tuple(blocks), Constraints(width, self.body, height, height, force), stretch)
        if force and filled.rest and not filled.box.height:
            raise _too_tall(filled.rest, width, height)
        return filled

    def stack(self, blocks: Iterable[Block], width: float) -> Box:
        """All of the blocks, however tall."""
        source = tuple(blocks)
        return replace(self.fill(source, width, inf).box, source=source)

    def flow(self, blocks: tuple[Block, ...], constraints: Constraints, stretch: bool = False) -> Filled:
        """As `fill`, under any constraints, and with no error if nothing fits."""
        return flow(self, blocks, constraints, stretch)

    def set_block(self, block: Block, constraints: Constraints) -> Placed:
        layout = self._layouts[type(block)]
        if type(block) not in _COSTLY or constraints.exclusions or getattr(block, "height", False):
            return layout(block, constraints)
        # A book offers the same list or figure to one column after another, and again at each setting.
        key = id(block), constraints.width, constraints.style, constraints.frame_height, constraints.grid
        if (known := self._whole.get(key)) and known[1].height <= constraints.height:
            return known[1], None
        placed = layout(block, constraints)
        if placed and placed[1] is None and placed[0].height < constraints.height - 1:
            self._whole.keep(key, (block, placed[0]))
        return placed

    def picture_size(self, picture: Picture) -> PictureSize:
        return self._picture_size(picture.path, picture.where)

    def width_of(self, content: Rich, style: str | ComputedStyle = "") -> float:
        """The length of text set on one line."""
        computed = self.computed_style(style, self.body) if isinstance(style, str) else style
        return self.text.width_of(content, computed)

    def least_width(self, table: Table) -> float:
        """The narrowest that a table can be without breaking words."""
        return sum(need.least() for need in TableGrid(self, table, self.body).needs(measure_shares=True))


@lru_cache(_KEPT_LAYOUTS)
def _text_layout(
    theme: Theme, language: str, scale: float, spacing: float, references: frozenset[tuple[str, str]]
) -> TextLayout:
    """Typesetters that are alike share their lines, so a book that is saved again keeps most of its own."""
    styles = Styles(theme, scale, spacing)
    measurer = Measurer(styles, fonts_of(theme, language), Punctuator(theme.say), dict(references))
    return TextLayout(styles, measurer, language)


def _too_tall(rest: tuple[Block, ...], width: float, height: float) -> ContentError:
    words = _first_words(rest)
    what = f'"{clipped(words)}"' if words else "a block"
    message = f"{what} doesn't fit in a space of {width:.0f}×{height:.0f} pt, and can't be split"
    remedy = "Use a larger page or card, or shorten the title or the table's header."
    return ContentError([Finding("error", "does-not-fit", message, where_of(words), remedy)])


def _first_words(blocks: tuple[Block, ...]) -> str:
    for block in blocks[:3]:
        own = block.content if isinstance(block, Paragraph) else getattr(block, "title", "")
        if words := plain(own) or _first_words(getattr(block, "blocks", ())):
            return words
    return ""
