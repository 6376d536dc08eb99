"""Filling a frame with blocks, top to bottom, and giving back the rest."""

from math import inf

from msgspec.structs import replace

from generator.errors import ContentError, Finding
from generator.layout.blocks.context import LayoutContext
from generator.layout.blocks.running_text import RunningText, set_running
from generator.layout.blocks.wrap import exclusions
from generator.layout.box import Box
from generator.layout.constraints import EPSILON, Constraints, Filled
from generator.layout.text.styles import ComputedStyle
from generator.model import blocks as kinds
from generator.model.blocks import Block

_UNSPACED, _LEADING = (kinds.Anchor, kinds.Space), (kinds.Anchor, kinds.Wrap)


def flow(
    context: LayoutContext, blocks: tuple[Block, ...], constraints: Constraints, stretch: bool = False
) -> Filled:
    """Stack as many blocks as fit; the box has no items if none does. With `stretch`, blocks may grow."""
    if constraints.width <= 0:
        message = "margins, gaps and padding leave no width for the text"
        raise ContentError([Finding("error", "does-not-fit", message, remedy="Use a larger page or card.")])
    placed: list[tuple[Block, float, Box]] = []
    rest: tuple[Block, ...] = ()
    y = owed = 0.0
    # The last blocks, if they must stay with the next: how many were placed before them, and their index.
    held: tuple[int, int] | None = None
    for index, block in enumerate(blocks):
        if isinstance(block, kinds.Break):
            if y and constraints.height < inf:
                rest = blocks[index + 1 :]
                break
            continue
        before, after = _margins(context, block, constraints.style)
        space = max(owed, before) if y and not isinstance(block, _UNSPACED) else 0
        leading = not placed or (held is not None and held[0] == 0)
        if constraints.grid or constraints.exclusions:
            # The space under a heading is its own, and text starts level with a wrap.
            last = placed[-1][0] if placed else None
            is_headed = getattr(last, "level", False)
            if isinstance(block, RunningText) and (is_headed or isinstance(last, kinds.Wrap)):
                space = owed
            elif is_headed and constraints.grid:
                space = min(space, constraints.grid / 2)
            top, result = set_running(context, block, constraints, y, space, leading)
        else:
            top = y + space
            result = context.set_block(block, constraints.less(top, leading))
        if result is None:
            if held and not (leading and constraints.force and y):
                del placed[held[0] :]
                index = held[1]
            rest = blocks[index:]
            break
        box, left = result
        placed.append((block, top if box.height else y, box))
        if left is not None:
            rest = (left, *blocks[index + 1 :])
            break
        if isinstance(block, kinds.Wrap) and (taken := exclusions(context, block, box, top, constraints)):
            y, owed, constraints = top, 0, replace(constraints, exclusions=(*constraints.exclusions, *taken))
        elif box.height:
            y, owed = top + box.height, after
        if _keeps_with_next(block):
            held = held or (len(placed) - 1, index)
        elif not isinstance(block, kinds.Space):
            held = None
    box = Box(constraints.width, 0)
    for block, top, part in placed:
        at_right = isinstance(block, kinds.Wrap) and block.side == "right"
        box.items.append((box.width - part.width if at_right else 0, top, part))
        box.height = max(box.height, top + part.height)
    if stretch and not rest and constraints.height < inf:
        _stretch(context, box, placed, constraints)
    return Filled(box, rest)


def _keeps_with_next(block: Block) -> bool:
    is_heading = bool(getattr(block, "level", 0))
    return is_heading or isinstance(block, _LEADING) or getattr(block, "keep", False)


def _margins(context: LayoutContext, block: Block, style: ComputedStyle) -> tuple[float, float]:
    """The space that a block wants before and after it."""
    if isinstance(block, kinds.Paragraph):
        style = context.styles.of_paragraph(block, style)
        return style.before, style.after
    if isinstance(block, kinds.Bullets):
        style = context.styles.computed(block.style, style)
        return style.before, style.after
    if isinstance(block, kinds.Table):
        table = context.theme.table_style(block.style)
        return table.before * context.styles.spacing, table.after * context.styles.spacing
    if isinstance(block, kinds.Container):
        container = context.theme.box_style(block.style)
        return container.before * context.styles.spacing, container.after * context.styles.spacing
    return (style.size / 2, style.size / 2) if isinstance(block, kinds.Picture | kinds.Columns) else (0, 0)


def _stretch(
    context: LayoutContext, box: Box, placed: list[tuple[Block, float, Box]], constraints: Constraints
) -> None:
    """Share a frame's spare height among the blocks that stretch, and move the others down."""
    spare = constraints.height - box.height
    shares = sum(getattr(block, "stretch", 0) for block, _, _ in placed)
    if not shares or spare <= EPSILON:
        return
    grown = 0.0
    for index, (block, top, part) in enumerate(placed):
        taller = part
        if share := getattr(block, "stretch", 0):
            height = part.height + spare * share / shares
            result = context.set_block(replace(block, height=height), constraints.exactly(height))
            taller = result[0] if result and result[1] is None else part
        box.items[index] = box.items[index][0], top + grown, taller
        grown += taller.height - part.height
    box.height += grown
