"""Filling a book's columns so that they come out even: figures float, and spaces give a little."""

from typing import NamedTuple

from msgspec.structs import replace

from generator.documents.blocks import Block, Box, Bullets, Paragraph
from generator.layout.page import Page
from generator.layout.room import Filled, Room
from generator.layout.setter import Setter

# In lines of text. A hole shallower than the first is left to the spaces; the others are what it is worth
# to let a figure fall behind the text after it, to let it fall behind a heading, and to split it.
_SMALL_HOLE = 2.5
_FLOAT_COST, _PAST_HEADING_COST, _SPLIT_COST = 1.0, 6.0, 13.0
_FURTHEST_FLOAT = 8
# A space may grow by this many times itself.
_GIVE = 1.3
_LEVEL = 4


class Band(NamedTuple):
    """Columns side by side, and the blocks that are left."""

    columns: list[Page]
    rest: tuple[Block, ...]

    @property
    def height(self) -> float:
        return max(column.height for column in self.columns)


class ColumnFiller:
    def __init__(self, setter: Setter, width: float, count: int, whole: float, line: float) -> None:
        self._setter, self._width, self._count, self._whole, self._line = setter, width, count, whole, line

    def band(self, blocks: tuple[Block, ...], height: float, force: bool) -> Band:
        """Full columns, or level ones if the blocks run out."""
        best = self._run(blocks, height, force)
        if best.rest or self._count == 1:
            return best
        short, enough = sum(column.height for column in best.columns) / self._count * 0.9, best.height
        while enough - short > _LEVEL:
            middle = (short + enough) / 2
            if (band := self._run(blocks, middle, force=False, levelling=True)).rest:
                short = middle
            else:
                best, enough = band, band.height
        return best

    def _run(self, blocks: tuple[Block, ...], height: float, force: bool, levelling: bool = False) -> Band:
        columns: list[Page] = []
        while blocks and len(columns) < self._count:
            room = Room(self._width, self._setter.body, height, self._whole, force)
            page, blocks = self._setter.flow(blocks, room) if levelling else self._column(blocks, room)
            columns.append(page)
        return Band(columns, blocks)

    def _column(self, blocks: tuple[Block, ...], room: Room) -> Filled:
        height, force = room.height, room.force
        plain = self._setter.fill(blocks, self._width, height) if force else self._setter.flow(blocks, room)
        if not plain.rest or height - plain.page.height < _SMALL_HOLE * self._line:
            return plain
        start = len(blocks) - len(plain.rest)
        at = next((n for n in range(start, len(blocks)) if not _is_heading(blocks[n])), start)
        figure = blocks[at]
        if not isinstance(figure, Box) or figure.split or plain.rest[0] is not blocks[start]:
            return plain
        before, after = blocks[:at], blocks[at + 1 :]
        choices = [
            (0.0, plain),
            (_SPLIT_COST, self._setter.flow((*before, replace(figure, split=True), *after), room)),
        ]
        for count, block in enumerate(after[:_FURTHEST_FLOAT], 1):
            if not isinstance(block, Paragraph | Bullets | Box):
                break
            if _is_heading(block):
                continue
            page, rest = self._setter.flow((*before, *after[:count]), room)
            cost = _PAST_HEADING_COST if any(map(_is_heading, after[:count])) else _FLOAT_COST
            if not rest or (len(rest) == 1 and isinstance(rest[0], Paragraph) and rest[0].done):
                choices.append((cost + count / 4 + len(rest), Filled(page, (figure, *rest, *after[count:]))))
            if rest:
                break
        return min(choices, key=lambda choice: choice[0] - choice[1].page.height / self._line)[1]


def _is_heading(block: Block) -> bool:
    return isinstance(block, Paragraph) and bool(block.level or block.keep)


def feathered(column: Page, height: float) -> Page:
    """The column with the spaces between its blocks opened, as far as looks well, toward this height."""
    gaps, bottom = [], 0.0
    for _, top, item in column.items:
        gaps.append(max(top - bottom, 0))
        bottom = top + (item.height if isinstance(item, Page) else 0)
    if height <= column.height or sum(gaps) < 1:
        return column
    give, added = min((height - column.height) / sum(gaps), _GIVE), 0.0
    page = Page(column.width, column.height + give * sum(gaps))
    for (x, top, item), gap in zip(column.items, gaps, strict=True):
        added += gap * give
        page.add(item, x, top + added)
    return page
