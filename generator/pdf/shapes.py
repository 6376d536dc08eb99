"""Shapes as PDF operators about their own origin, written once however often they are drawn."""

from functools import lru_cache
from math import copysign

from msgspec.structs import replace

from generator.layout.box import Outline, Stripes, TableLines
from generator.layout.cache import BoundedCache
from generator.model.paths import Segment, segments
from generator.model.shapes import Circle, Line, Path, Rect
from generator.pdf.colour import Palette

# How far along its tangent a curve's handle lies, for a quarter of a circle.
_ARC = 0.5523


@lru_cache(maxsize=8192)
def number(length: float) -> str:
    """A length in the fewest digits. Cells line up, so the same few are written over and over."""
    return f"{length + 0.0:.3f}".rstrip("0").rstrip(".")


class ShapeWriter:
    """Writes outlines, and a table's lines and stripes, in one palette. No line is thinner than given."""

    def __init__(self, palette: Palette, thinnest_line: float) -> None:
        self._palette, self._thinnest = palette, thinnest_line
        self._shapes: BoundedCache[tuple[Outline, float], str] = BoundedCache(10_000)

    def shape(self, shape: Outline, scale: float) -> str:
        """The operators for an outline, to go between q and Q. `scale` is how much it will be magnified."""
        known = self._shapes.get((shape, scale))
        return self._shapes.keep((shape, scale), self._shape(shape, scale)) if known is None else known

    def _shape(self, shape: Outline, scale: float) -> str:
        palette, backdrop = self._palette, isinstance(shape, Rect) and shape.backdrop
        fill = palette.fill(shape.fill, backdrop) if shape.fill else ""
        stroke = palette.stroke(shape.stroke) if shape.stroke and shape.line else ""
        line = shape.line
        if shape.fill and not (stroke or backdrop) and palette.outlines(shape.fill):
            stroke, line = palette.stroke(shape.fill), 0.5 / scale
        if stroke:
            stroke += _width(line, self._thinnest, scale)
            if any(shape.dash):
                steps = " ".join(f"{step:.2f}" for step in shape.dash)
                # A dash of no length is a dot, which shows only with round ends.
                stroke += f" [{steps}] 0 d {int(not shape.dash[0])} J"
            if isinstance(shape, Path):
                stroke += " 1 j"
        rule = "" if isinstance(shape, Path) and shape.nonzero else "*"
        paint = f"B{rule}" if fill and stroke else f"f{rule}" if fill else "S"
        if fill and not stroke and isinstance(shape, Rect) and self._thinnest:
            # To a printer, a thin bar is a line.
            least = (self._thinnest + 0.02) / scale
            sides = shape.width, shape.height
            width, height = (side and copysign(max(abs(side), least), side) for side in sides)
            path = _path(replace(shape, width=width, height=height))
        else:
            path = _path(shape) if fill or stroke else ""
        return " ".join(filter(None, (fill, stroke, path, paint))) if path else ""

    def table_lines(self, rules: TableLines, scale: float) -> str:
        if not (rules.line and rules.places):
            return ""
        places, length = [f"{place:.2f}" for place in rules.places], f"{rules.length:.2f}"
        if rules.upright:
            path = "".join([f"{x} 0 m {x} -{length} l " for x in places])
        else:
            path = "".join([f"0 -{y} m {length} -{y} l " for y in places])
        return f"{self._palette.stroke(rules.colour)}{_width(rules.line, self._thinnest, scale)} {path}S"

    def stripes(self, stripes: Stripes) -> str:
        fill, each = self._palette.fill(stripes.colour, True), f"0 -%.2f {stripes.width:.2f} -%.2f re f "
        return fill and f"{fill} {''.join(map(each.__mod__, stripes.rows))}"


@lru_cache(maxsize=64)
def _width(line: float, thinnest: float, scale: float) -> str:
    return f" {max(line, (thinnest + 0.002) / scale if thinnest else 0):.4f} w"


def _path(shape: Outline) -> str:
    if isinstance(shape, Line):
        return f"{number(shape.x1)} {number(-shape.y1)} m {number(shape.x2)} {number(-shape.y2)} l"
    if isinstance(shape, Path):
        found = segments(shape.d)
    elif isinstance(shape, Circle):
        radius = shape.radius
        found = _rounded(shape.x - radius, shape.y - radius, 2 * radius, 2 * radius, radius)
    elif shape.radius:
        found = _rounded(shape.x, shape.y, shape.width, shape.height, shape.radius)
    else:
        return f"{number(shape.x)} {number(-shape.y)} {number(shape.width)} {number(-shape.height)} re"
    return path_operators(found)


def path_operators(found: tuple[Segment, ...]) -> str:
    words = []
    for step, points in found:
        for point in points:
            words.append(f"{point.real:.3f} {-point.imag:.3f}")
        words.append(step)
    return " ".join(words)


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> tuple[Segment, ...]:
    radius = min(radius, width / 2, height / 2)
    corners = complex(x + width, y), complex(x + width, y + height), complex(x, y + height), complex(x, y)
    found: list[Segment] = []
    for corner, heading in zip(corners, (1, 1j, -1, -1j), strict=True):
        before, after = -heading * radius, heading * 1j * radius
        found.append(("l" if found else "m", (corner + before,)))
        found.append(("c", (corner + before * (1 - _ARC), corner + after * (1 - _ARC), corner + after)))
    return (*found, ("h", ()))
