"""SVG's shapes and viewports, as outlines and matrices."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import svgelements as svg

from generator.model.paths import Segment
from generator.model.svg.document import Properties, numbers

Outline = tuple[Segment, ...]
Size = tuple[float, float]
SHAPES = {
    "path": svg.Path,
    "rect": svg.Rect,
    "circle": svg.Circle,
    "ellipse": svg.Ellipse,
    "line": svg.SimpleLine,
    "polyline": svg.Polyline,
    "polygon": svg.Polygon,
}
_MEASURES = ("d", "points", "x", "y", "width", "height", "rx", "ry", "r", "cx", "cy", "x1", "y1", "x2", "y2")
_FURTHEST = 1e7
_KEPT = 500


def outline_of(tag: str, own: Properties, viewport: Size) -> Outline:
    """The outline of a shape's element, such as a <rect> or a <path>."""
    measures = tuple((name, own[name]) for name in _MEASURES if name in own)
    # A path has no percentages, so it is the same in any viewport.
    return _outline(tag, measures, (0, 0) if tag == "path" else viewport)


@lru_cache(_KEPT)
def _outline(tag: str, measures: tuple[tuple[str, str], ...], viewport: Size) -> Outline:
    """A drawing uses one shape many times over, and a book's drawings share theirs."""
    shape = SHAPES[tag](dict(measures))
    shape.render(ppi=96, width=viewport[0], height=viewport[1])
    return tuple(_segments(shape))


def _segments(shape: svg.Shape) -> Iterator[Segment]:
    for part in shape.segments(transformed=False):
        if isinstance(part, svg.Close):
            yield "h", ()
        elif isinstance(part, svg.Move | svg.Line):
            yield "m" if isinstance(part, svg.Move) else "l", (complex(part.end),)
        elif isinstance(part, svg.QuadraticBezier):
            start, pull, end = map(complex, (part.start, part.control, part.end))
            yield "c", ((start + 2 * pull) / 3, (end + 2 * pull) / 3, end)
        elif isinstance(part, svg.Arc) and not part.sweep:
            yield "l", (complex(part.end),)
        else:
            for curve in part.as_cubic_curves() if isinstance(part, svg.Arc) else (part,):
                yield "c", (complex(curve.control1), complex(curve.control2), complex(curve.end))


def rectangle(x: float, y: float, width: float, height: float) -> Outline:
    corners = complex(x + width, y), complex(x + width, y + height), complex(x, y + height)
    return (("m", (complex(x, y),)), *(("l", (corner,)) for corner in corners), ("h", ()))


def moved(outline: Outline, matrix: svg.Matrix) -> Outline:
    """The outline, transformed by a matrix."""
    across, down = complex(matrix.a, matrix.b), complex(matrix.c, matrix.d)
    shift = complex(matrix.e, matrix.f)
    found = tuple((step, tuple(p.real * across + p.imag * down + shift for p in ps)) for step, ps in outline)
    if not all(abs(point) < _FURTHEST for _, points in found for point in points):
        raise ValueError
    return found


def enclosing(outline: Outline) -> Outline:
    """The outline less any part that is only a line, which PDF fills as a hairline and SVG not at all."""
    kept: list[Segment] = []
    starts = [index for index, (step, _) in enumerate(outline) if step == "m"]
    for start, end in pairwise((*starts, len(outline))):
        first, *others = (point for _, points in outline[start:end] for point in points)
        heading = max((point - first for point in others), key=abs, default=0j)
        if heading and any(abs(((point - first) / heading).imag) > 1e-9 for point in others):
            kept += outline[start:end]
    return tuple(kept)


def unit_box(outline: Outline) -> svg.Matrix:
    """The matrix from a square of side 1 to the box round an outline."""
    path, here = svg.Path(), 0j
    for step, points in (segment for segment in outline if segment[1]):
        path.append(svg.CubicBezier(here, *points) if step == "c" else svg.Line(points[0], points[0]))
        here = points[-1]
    left, top, right, bottom = path.bbox()
    return svg.Matrix(right - left, 0, 0, bottom - top, left, top)


def transform(typed: str) -> svg.Matrix:
    """The matrix of a `transform` attribute."""
    return svg.Matrix(re.sub(r"(?<=\d)px", "", typed), ppi=96)


def fitted(own: Properties, size: Size) -> tuple[svg.Matrix, Size]:
    """The matrix from an element's viewBox to a viewport, and the size that percentages are then of."""
    if "viewBox" not in own:
        return svg.Matrix(), size
    x, y, width, height = numbers(own["viewBox"])
    fit = svg.Viewbox.viewbox_transform(0, 0, *size, x, y, width, height, own.get("preserveAspectRatio"))
    return svg.Matrix(fit), (width, height)


def scale_of(matrix: svg.Matrix) -> float:
    """How much a matrix enlarges lengths, on average."""
    return float(abs(matrix.determinant) ** 0.5)
