"""Wraps: a figure or a drop capital at one side of a column, and the lines that are shortened beside it."""

from math import ceil

from msgspec.structs import replace

from generator.layout.blocks.art import wanted_width
from generator.layout.blocks.context import LayoutContext
from generator.layout.box import Box
from generator.layout.constraints import EPSILON, Constraints, Exclusion, Placed
from generator.layout.text.paragraphs import DROP
from generator.model.blocks import Paragraph, Picture, Wrap
from generator.model.font_file import EM
from generator.model.shapes import Drawing, Group, Path

# In ems: the space between text and a figure, and between it and a drop capital.
_FIGURE_GAP, _CAPITAL_GAP = 1.0, 0.4
# In ems: the narrowest that text may be beside a figure.
_NARROWEST_TEXT = 11
# The most of its column that a figure takes unasked, and how far it shrinks to leave room for the text.
_USUAL_SHARE, _LEAST_SCALE = 0.5, 0.75


def set_wrap(context: LayoutContext, block: Wrap, constraints: Constraints) -> Placed:
    """A figure or a drop capital, in a box only as wide as itself. `flow` moves it to its side."""
    box = _drop_capital(context, block, constraints) if block.lines else _figure(context, block, constraints)
    return (box, None) if box.height <= constraints.height + EPSILON or constraints.force else None


def _figure(context: LayoutContext, block: Wrap, column: Constraints) -> Box:
    width, (first, *caption) = block.width, block.blocks
    if isinstance(first, Picture):
        width = wanted_width(first, context.picture_size(first), column.width, column.frame_height * 0.8)
        if not (first.width or first.share):
            width = min(width, column.width * _USUAL_SHARE)
        first = replace(first, width=0, share=1)
    width, room = min(width, column.width), _room(column)
    width = room if width * _LEAST_SCALE <= room < width else width
    box, rest = context.flow((first, *caption), Constraints(width, column.style))
    assert not rest
    if width <= room:
        return box
    # With no text beside it, it is set as any other figure is.
    space = column.style.size / 2
    return Box(column.width, box.height + 2 * space, [((column.width - width) / 2, space, box)])


def _room(column: Constraints) -> float:
    """The widest figure that text can run beside."""
    return column.width - column.style.size * (_NARROWEST_TEXT + _FIGURE_GAP)


def exclusions(
    context: LayoutContext, block: Wrap, box: Box, top: float, column: Constraints
) -> list[Exclusion]:
    """The room that a wrap, set at `top`, takes from the text. None, if text has to go under it."""
    style = column.style
    if not block.lines:
        if box.width + sum(column.less(top).inset()) > _room(column) + EPSILON:
            return []
        width, depth = box.width + style.size * _FIGURE_GAP, top + box.height + style.size / 2
        return [Exclusion(width, 0, depth) if block.side == "left" else Exclusion(0, width, depth)]
    text = replace(context.styles.computed(block.style, style), font=style.font)
    # The first line starts further back, by its unseen letter, and its word stands close to the capital.
    back = context.text.width_of(block.capital, text) + text.size * _CAPITAL_GAP / 2
    return [
        Exclusion(box.width + text.size * _CAPITAL_GAP, 0, top + box.height),
        Exclusion(-back, 0, top + box.height / block.lines),
    ]


def beside(context: LayoutContext, block: Paragraph, constraints: Constraints) -> Paragraph:
    """The paragraph, with an inset for each line that stands beside a wrap."""
    style = context.styles.of_paragraph(block, constraints.style)
    pitch = style.size * style.leading
    lines = ceil((max(each.depth for each in constraints.exclusions) - EPSILON) / pitch)
    return replace(block, insets=tuple(constraints.inset(line * pitch) for line in range(lines)))


def _drop_capital(context: LayoutContext, block: Wrap, constraints: Constraints) -> Box:
    """The letter, drawn from the top of the first line's capitals to the baseline of the last."""
    style = context.styles.computed(block.style, constraints.style)
    pitch, text_font = style.size * style.leading, context.theme.font(constraints.style.font)
    fonts = (context.theme.font(name, style.bold) for name in (style.font, "body", "fallback"))
    font = next((font for font in fonts if all(map(font.has, block.capital))), text_font)
    scale = ((block.lines - 1) * pitch + style.size * text_font.cap_height) / font.cap_height / EM
    shapes, pen, edges = [], 0, []
    for glyph, advance, x, y in font.shape(block.capital, (), "en").glyphs:
        outline = Path(font.outline(glyph), nonzero=True, fill=style.colour)
        shapes.append(Group((outline,), pen + x, -y))
        # Its ink is what lines up, since a display face's serifs may overhang.
        ink = font.shaper.get_glyph_extents(glyph)
        edges += [pen + x + ink.x_bearing + across for across in (0, ink.width)]
        pen += advance
    capital = Group(
        tuple(shapes), -min(edges) * scale, (block.lines - 0.5) * pitch + DROP * style.size, scale
    )
    return context.drawing(Drawing((max(edges) - min(edges)) * scale, block.lines * pitch, (capital,)))
