"""Set text and shapes as PDF operators about their own origin, written once however often they are drawn."""

from functools import lru_cache
from math import copysign
from typing import Any

from msgspec.structs import replace

from generator.documents.paths import Segment, segments
from generator.documents.shapes import Circle, Line, Path, Rect
from generator.layout.fonts import Pen
from generator.layout.page import Words
from generator.layout.room import Recent
from generator.pdf.colour import Palette

Outline = Rect | Circle | Line | Path
# How far along its tangent a curve's handle lies, for a quarter of a circle.
_ARC = 0.5523


@lru_cache(maxsize=8192)
def number(length: float, places: int = 2) -> str:
    """Cells line up, so the same few lengths are written over and over."""
    return f"{length + 0.0:.{places}f}"


class _Codes(dict[int, str]):
    """For str.translate: each character as it stands in a PDF string. Subsets hold 256 glyphs each."""

    def __init__(self, pen: Pen, document: Any) -> None:
        self._pen, self._document = pen, document
        self.select = self._select(0)

    def _select(self, subset: int) -> str:
        return f"{self._pen.font.getSubsetInternalName(subset, self._document)} {self._pen.size:g} Tf"

    def __missing__(self, character: int) -> str:
        ((subset, (code,)),) = self._pen.font.splitString(chr(character), self._document)
        written = chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}"
        self[character] = f")Tj {self._select(subset)}({written})Tj {self.select}(" if subset else written
        return self[character]


class Operators:
    """For one document, as its font subsets are."""

    def __init__(self, document: Any, palette: Palette, thinnest_line: float) -> None:
        self._document, self._palette, self._thinnest = document, palette, thinnest_line
        self._pens: dict[Pen, tuple[str, _Codes]] = {}
        self.known: Recent[object, str] = Recent(30_000)

    def text(self, words: Words) -> str:
        """What goes between BT, with the origin set, and ET."""
        written = []
        last_pen, inked, last_x, last_y, widened, tracked = None, "", 0.0, 0.0, 0.0, 0.0
        for x, y, text, pen, widen in words.spans:
            if pen is not last_pen:
                ink, codes = self._pens.get(pen) or self._pen(pen)
                choose = codes.select if ink == inked else f"{ink} {codes.select}"
                written.append(choose if pen.tracking == tracked else f"{choose} {pen.tracking:.3f} Tc")
                last_pen, inked, tracked = pen, ink, pen.tracking
            if widen != widened:
                written.append(f"{widen:.3f} Tw")
                widened = widen
            written.append(f"{number(x - last_x)} {number(last_y - y, 3)} Td({text.translate(codes)})Tj")
            last_x, last_y = x, y
        if widened or tracked:
            written.append("0 Tw 0 Tc")
        return self.known.keep(words, " ".join(written))

    def _pen(self, pen: Pen) -> tuple[str, _Codes]:
        codes = _Codes(pen, self._document)
        self._pens[pen] = self._palette.text(pen.colour, pen.size), codes
        return self._pens[pen]

    def shape(self, shape: Outline, scale: float) -> str:
        """To go between q and Q. `scale` is how much it will be magnified."""
        palette, backdrop = self._palette, isinstance(shape, Rect) and shape.backdrop
        fill = palette.fill(shape.fill, backdrop) if shape.fill else ""
        stroke = palette.stroke(shape.stroke) if shape.stroke and shape.line else ""
        line = shape.line
        if shape.fill and not (stroke or backdrop) and palette.outlines(shape.fill):
            stroke, line = palette.stroke(shape.fill), 0.5 / scale
        if stroke:
            stroke += f" {max(line, (self._thinnest + 0.002) / scale if self._thinnest else 0):.4f} w"
            if any(shape.dash):
                steps = " ".join(f"{step:.2f}" for step in shape.dash)
                # A dash of no length is a dot, which shows only with round ends.
                stroke += f" [{steps}] 0 d {int(not shape.dash[0])} J"
            if isinstance(shape, Path):
                stroke += " 1 j"
        paint = "B*" if fill and stroke else "f*" if fill else "S"
        if fill and not stroke and isinstance(shape, Rect) and self._thinnest:
            # To a printer, a thin bar is a line.
            least = (self._thinnest + 0.02) / scale
            sides = shape.width, shape.height
            width, height = (side and copysign(max(abs(side), least), side) for side in sides)
            path = _path(replace(shape, width=width, height=height))
        else:
            path = _path(shape) if fill or stroke else ""
        return self.known.keep((shape, scale), f"{fill} {stroke} {path} {paint}" if path else "")


def _path(shape: Outline) -> str:
    if isinstance(shape, Line):
        return f"{shape.x1:.2f} {-shape.y1:.2f} m {shape.x2:.2f} {-shape.y2:.2f} l"
    if isinstance(shape, Path):
        found = segments(shape.d)
    elif isinstance(shape, Circle):
        radius = shape.radius
        found = _rounded(shape.x - radius, shape.y - radius, 2 * radius, 2 * radius, radius)
    elif shape.radius:
        found = _rounded(shape.x, shape.y, shape.width, shape.height, shape.radius)
    else:
        return f"{shape.x:.2f} {-shape.y:.2f} {shape.width:.2f} {-shape.height:.2f} re"
    return " ".join("".join(f"{p.real:.3f} {-p.imag:.3f} " for p in points) + step for step, points in found)


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> tuple[Segment, ...]:
    radius = min(radius, width / 2, height / 2)
    corners = complex(x + width, y), complex(x + width, y + height), complex(x, y + height), complex(x, y)
    found: list[Segment] = []
    for corner, heading in zip(corners, (1, 1j, -1, -1j), strict=True):
        before, after = -heading * radius, heading * 1j * radius
        found.append(("l" if found else "m", (corner + before,)))
        found.append(("c", (corner + before * (1 - _ARC), corner + after * (1 - _ARC), corner + after)))
    return (*found, ("h", ()))
