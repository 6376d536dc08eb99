"""Choosing a font and its features for each character of a text, and measuring words in it."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from msgspec.structs import replace

from generator import files
from generator.errors import ContentError, Finding, Where, clipped
from generator.layout.text.punctuation import TYPED
from generator.layout.text.styles import ComputedStyle
from generator.model.blocks import UNSEEN
from generator.model.font_file import EM, Font, ShapedWord, is_right_to_left
from generator.model.theme import SMALLEST_TEXT, Theme
from generator.rules.text import where_of

LONGEST_WORD = 40
# Text is shaped a word at a time. Each space, dash and line feed is a word, as a line may end there.
WORD = re.compile(rf"[^ \xa0\n/–—\u2000-\u200a-]{{1,{LONGEST_WORD}}}|.", re.DOTALL)
_BLANKS = {"\t": " ", "\r": "", "\u3000": "\u2003", "\u1680": " "} | dict.fromkeys("\x85\u2028\u2029", "\n")
_KEPT_WORDS = 10_000
_FIGURES: dict[str, tuple[str, ...]] = {
    "": (),
    "lining": ("lnum", "pnum"),
    "oldstyle": ("onum", "pnum"),
    "tabular": ("lnum", "tnum"),
}
_OF_FIGURES = {feature for features in _FIGURES.values() for feature in features}
# For each variant of a letter: its feature; and for a font without that, the size and rise that stand in.
_VARIANTS = {"small_caps": ("smcp", 0.78, 0), "super": ("sups", 0.68, 0.33), "sub": ("subs", 0.68, -0.14)}


class RunStyle:
    """What a run of text is drawn with.

    In points, `tracking` is added after each glyph, and `rise` lifts the run off the baseline.
    """

    def __init__(
        self,
        font: Font,
        features: tuple[str, ...],
        language: str,
        size: float,
        colour: str,
        tracking: float,
        rise: float,
    ) -> None:
        self.font, self.size, self.colour, self.tracking, self.rise = font, size, colour, tracking, rise
        self._features, self._language = features, language
        # The kind of figures makes no odds to letters, so text and tables share those words' shapes.
        self._of_letters = tuple(one for one in features if one not in _OF_FIGURES)
        self.width = lru_cache(_KEPT_WORDS)(self._width)
        self._settable: set[str] = set()

    def shape(self, word: str) -> ShapedWord:
        return self.font.shape(word, self._of_letters if word.isalpha() else self._features, self._language)

    def can_set(self, text: str) -> bool:
        """Whether the font has every character, and none has to be dropped or joined to its neighbour."""
        if not self._settable.issuperset(text):
            self._settable.update(filter(self._is_settable, set(text) - self._settable))
            return self._settable.issuperset(text)
        return True

    def _width(self, word: str) -> float:
        shaped = self.shape(word)
        return 0 if word == "\n" else shaped.advance * self.size / EM + self.tracking * shaped.count

    def _is_settable(self, character: str) -> bool:
        return self.font.has(character) and not _is_unseen(character) and not unicodedata.combining(character)


class Fonts:
    """A theme's fonts, and the order in which one stands in for another that lacks a character."""

    def __init__(self, theme: Theme, language: str) -> None:
        self._theme, self._language = theme, language
        self.run_style = cache(self._run_style)
        # Styles that draw alike share one, so that their neighbouring runs join.
        self._shared = cache(RunStyle)

    def covering(self, style: ComputedStyle, text: str) -> ComputedStyle:
        """The style, or the body's bold if its font lacks a letter: one odd letter would spoil the line."""
        if style.font == "body":
            return style
        own, cased = self.run_style(style), text.upper() if style.caps else text
        if own.can_set(cased) or all(
            map(own.font.has, filter(str.isalnum, unicodedata.normalize("NFC", cased)))
        ):
            return style
        return replace(style, font="body", bold=style.bold or not self._theme.family(style.font).bold)

    def runs(self, text: str, style: ComputedStyle) -> list[tuple[str, RunStyle]]:
        """Text as it will print, in runs that each have a font with all of their characters."""
        own, cased = self.run_style(style), text.upper() if style.caps else text
        if not (style.script or style.small_caps) and own.can_set(cased):
            return [(cased, own)]
        composed = unicodedata.normalize("NFC", cased)
        shown = "".join(_BLANKS.get(c, "" if _is_unseen(c) else c) for c in composed)
        characters = [self._character(character, style, text) for character in shown]
        runs = groupby(characters, itemgetter(1))
        return [("".join(map(itemgetter(0), run)), run_style) for run_style, run in runs]

    def _run_style(self, style: ComputedStyle, family: str = "", is_imitated: bool = False) -> RunStyle:
        """The style in a family's font. Its variant of each letter is the font's own, or else is imitated."""
        if style.colour != UNSEEN:
            self._theme.colour(style.colour)
        family, size, rise = family or style.font, style.size, 0.0
        features = _FIGURES[style.figures]
        if style.caps:
            features += ("-onum", "lnum", "case")
        if style.tracking:
            features += ("-liga", "-clig")
        features += self._theme.family(family).features + style.features
        if variant := _variant(style):
            feature, scale, lift = _VARIANTS[variant]
            if is_imitated:
                size, rise = max(round(size * scale, 2), SMALLEST_TEXT), size * lift
            else:
                features += (feature,)
        font = self._theme.font(family, style.bold, style.italic)
        return self._shared(font, features, self._language, size, style.colour, style.tracking * size, rise)

    def _character(self, character: str, style: ComputedStyle, text: str) -> tuple[str, RunStyle]:
        """A character of a text as it prints, and its style."""
        for family in (style.font, "body", "fallback"):
            if family in self._theme.design.fonts and (own := self.run_style(style, family)).font.has(
                character
            ):
                variant = _variant(style)
                # An asterisk stands high as it is.
                varies = (
                    character.islower()
                    if variant == "small_caps"
                    else variant and character not in " \xa0\n*"
                )
                if not varies or own.font.changes(character, _VARIANTS[variant][0]):
                    return character, own
                capital = character.upper() if variant == "small_caps" else character
                return capital if own.can_set(capital) else character, self.run_style(style, family, True)
        if character in TYPED:
            return TYPED[character], self._character(TYPED[character][0], style, text)[1]
        raise _missing(character, text)


@lru_cache(maxsize=4)
def fonts_of(theme: Theme, language: str) -> Fonts:
    """The fonts that all of a theme's documents share, with the widths of their words."""
    return Fonts(theme, language)


def _variant(style: ComputedStyle) -> str:
    return style.script or ("small_caps" if style.small_caps else "")


def _missing(character: str, text: str) -> ContentError:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    if is_right_to_left(character):
        message, remedy = f"right-to-left text can't be set ({name})", "Write it in another script."
    else:
        message = f'no font has {name}, in "{clipped(text)}"'
        remedy = 'Use another character, or give the theme a "fallback" font that has it.'
    where = where_of(text)
    # What has no title of its own takes one from its file or folder.
    named = [each for path in files.read_so_far() for each in (path, path.parent) if character in each.name]
    if named and not where.line:
        message, where = f"{message}, a title taken from this name", Where(files.shown(named[0]))
        remedy = 'Rename it, or give the theme a "fallback" font that has the character.'
    return ContentError([Finding("error", "missing-glyph", message, where, remedy)])


def _is_unseen(character: str) -> bool:
    """Whether it is a control, a joiner, a soft hyphen or a variation selector."""
    return character != "\n" and (
        character in _BLANKS
        or unicodedata.category(character) in ("Cc", "Cf")
        or "\ufe00" <= character <= "\ufe0f"
    )
