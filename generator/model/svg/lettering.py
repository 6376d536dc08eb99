"""SVG's text, as the outlines of a theme's fonts."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

import svgelements as svg

from generator.model.font_file import EM
from generator.model.paths import Segment, segments
from generator.model.svg.document import Element, Properties, length
from generator.model.svg.geometry import Outline, Size, moved
from generator.model.theme import Theme

_ANCHORS = {"middle": 0.5, "end": 1.0}
# In ems: how far under its y the baseline of such text lies.
_BASELINES = {"middle": 0.25, "central": 0.33, "hanging": 0.66, "text-before-edge": 0.9}


@dataclass
class _Chunk:
    """Text that starts at one given place, and is anchored as a whole."""

    start: float
    anchor: float
    end: float = 0
    spans: list[tuple[Outline, Properties]] = field(default_factory=list)


class Lettering:
    """A setter of one text element. `styled` gives a child's style, and `warn` takes what is lost."""

    def __init__(
        self,
        theme: Theme,
        viewport: Size,
        styled: Callable[[Element, Properties], Properties],
        warn: Callable[[str], None],
    ) -> None:
        self._theme, self._viewport, self._styled, self._warn = theme, viewport, styled, warn
        self._chunks: list[_Chunk] = []
        self._x = self._y = 0.0
        self._owes_space = False

    def spans(self, text: Element, style: Properties) -> Iterator[tuple[Outline, Properties]]:
        self._element(text, style)
        for chunk in self._chunks:
            shift = svg.Matrix.translate((chunk.start - chunk.end) * chunk.anchor, 0)
            yield from ((moved(outline, shift), own) for outline, own in chunk.spans)

    def _element(self, element: Element, style: Properties) -> None:
        def first(name: str, otherwise: float) -> float:
            typed = element.get(name, "").replace(",", " ").split()
            whole, em = self._viewport["y" in name], float(style["font-size"])
            return length(typed[0], whole, em) if typed else otherwise

        self._x, self._y = first("x", self._x) + first("dx", 0), first("y", self._y) + first("dy", 0)
        if any(len(element.get(name, "").split()) > 1 for name in "xy") or element.get("rotate"):
            self._warn("letters that were placed or turned one by one are set as a line")
        if not self._chunks or element.get("x"):
            self._chunks.append(_Chunk(self._x, _ANCHORS.get(style.get("text-anchor", ""), 0)))
        self._words(element.text or "", style)
        for child in element.iterchildren("*"):
            own = self._styled(child, style)
            if child.tag == "textPath":
                self._warn("text on a path is left out")
            elif child.tag in ("tspan", "a") and own.get("display") != "none":
                self._element(child, own)
            self._words(child.tail or "", style)

    def _words(self, typed: str, style: Properties) -> None:
        chunk, size = self._chunks[-1], float(style["font-size"])
        spaced = bool(chunk.spans) and (self._owes_space or typed[:1].isspace())
        self._owes_space = typed[-1:].isspace() or (self._owes_space and not typed)
        if not (words := " ".join(typed.split())):
            return
        words = " " * spaced + words
        bold = bool(re.fullmatch("bold(er)?|[6-9]00", style.get("font-weight", "")))
        italic = style.get("font-style") in ("italic", "oblique")
        fonts = [self._theme.font(family, bold, italic) for family in ("body", "fallback")]
        if lacking := next((letter for letter in words if not any(font.has(letter) for font in fonts)), ""):
            self._warn(f'the theme\'s fonts have no "{lacking}" for its text')
        self._warn("its text is set in the theme's body font")
        outline: list[Segment] = []
        scale, spacing = size / EM, length(style.get("letter-spacing", "0").replace("normal", "0"), 0, size)
        baseline = self._y + size * _BASELINES.get(style.get("dominant-baseline", ""), 0)
        for font, letters in groupby(words, lambda letter: fonts[not fonts[0].has(letter)]):
            for cluster in font.shape("".join(letters), (), "en").clusters:
                for glyph, advance, x, y in cluster.glyphs:
                    place = svg.Matrix(scale, 0, 0, scale, self._x + x * scale, baseline - y * scale)
                    outline += moved(segments(font.outline(glyph)), place)
                    self._x += advance * scale
                self._x += spacing
        chunk.spans.append((tuple(outline), style))
        chunk.end = self._x
