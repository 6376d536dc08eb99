"""A drawing as a box. It belongs with text, as a drawing may stand in a line and may bear labels."""

from collections.abc import Callable

from generator.layout.box import ARTIFACT, Box, Transform, Transformed
from generator.model.shapes import Drawing, Group, Label, Shape

# Gives a label's text, and where that stands from the label's own point.
SetLabel = Callable[[Label], tuple[float, float, Box]]


def drawing_box(set_label: SetLabel, drawing: Drawing) -> Box:
    """A drawing at its own size. Its labels lie on top, and keep their size and slant in any group."""
    box = Box(drawing.width, drawing.height, [], "Figure" if drawing.alt else ARTIFACT, drawing.alt)
    labels: list[tuple[Label, Transform]] = []
    _add_shapes(box, drawing.shapes, Transform(), labels)
    for label, transform in labels:
        (x, y), (left, top, text) = transform.point(label.x, label.y), set_label(label)
        if label.turn:
            box.add(Transformed(Box(0, 0, [(left, top, text)]), Transform.of(label.turn)), x, y)
        else:
            box.add(text, x + left, y + top)
    return box


def _add_shapes(
    box: Box, shapes: tuple[Shape, ...], transform: Transform, labels: list[tuple[Label, Transform]]
) -> None:
    for shape in shapes:
        if isinstance(shape, Label):
            labels.append((shape, transform))
        elif isinstance(shape, Group):
            own, inner = Transform.of(shape.turn, shape.scale, shape.mirror), Box(0, 0)
            _add_shapes(inner, shape.shapes, own._replace(x=shape.x, y=shape.y).within(transform), labels)
            box.add(Transformed(inner, own), shape.x, shape.y)
        else:
            box.add(shape)
