"""A table's columns, the styles of its cells, and the widths that they ask for."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from operator import attrgetter

from msgspec.structs import replace

from generator.errors import FaultyFileError, Finding, did_you_mean
from generator.layout.blocks.context import LayoutContext
from generator.layout.blocks.widths import Need
from generator.layout.constraints import offset
from generator.layout.text.styles import ComputedStyle
from generator.model.blocks import Bullets, Cell, Column, Content, Paragraph, Row, Table, as_blocks
from generator.model.shapes import Drawing
from generator.model.styles import RowStyle, sides
from generator.rules.text import where_of

_SAMPLE = 120
_UNITS = re.compile(r"\D*[\d,]+")
_PLAIN = RowStyle()
_CELLS = attrgetter("cells")


class TableGrid:
    """What a table is like at any width: its columns, the padding of a cell, and which cell stands where."""

    def __init__(self, context: LayoutContext, table: Table, parent: ComputedStyle) -> None:
        self._context, self.table = context, table
        self.style = context.theme.table_style(table.style)
        self.text_style = context.styles.computed(self.style.text, parent.unindented())
        top, right, bottom, left = sides(self.style.padding)
        self.top, self.bottom = top * context.styles.spacing, bottom * context.styles.spacing
        self.left, self.sides = left, left + right
        count = column_count(table)
        self.columns = (table.columns + (Column(),) * count)[:count]
        self._text_styles: dict[str, list[ComputedStyle]] = {}

    def row_style(self, name: str) -> RowStyle:
        if name not in self.style.rows and name not in ("head", "body", "band"):
            message = f'the table style has no row called "{name}"'
            remedy = did_you_mean(name, self.style.rows)
            raise FaultyFileError([Finding("error", "unknown-name", message, where_of(name), remedy)])
        return self.style.rows.get(name, _PLAIN)

    def cells(self, row: Row, row_style: str) -> Iterator[tuple[int, int, Content, ComputedStyle, str]]:
        """Each cell's first column, span, content, style and fill. Empty cells make up a short row."""
        styles = self._text_styles.get(row_style) or self._row_text_styles(row_style)
        count, at = len(self.columns), 0
        for index, cell in enumerate(row.cells):
            if isinstance(cell, Cell):
                free = count - at - (len(row.cells) - index - 1)
                span = min(cell.span or free, free)
                style = self._context.styles.computed(
                    cell.style, styles[at if cell.span == 1 else -1], cell.align
                )
                yield at, span, cell.content, style, cell.fill
                at += span
            else:
                yield at, 1, cell, styles[at], ""
                at += 1
        for empty in range(at, count):
            yield empty, 1, "", styles[empty], ""

    def needs(self, measure_shares: bool = False) -> list[Need]:
        """What each column asks for.

        Headings are measured, and the cells under them only if a width hangs on them, or on request.
        """
        rows, heads = self._sample(), len(self.table.head)
        scale, padding = self._context.styles.scale, self.sides + 0.1
        needs = [
            Need(c.width * scale, c.share, padding, c.header and c.align == "centre") for c in self.columns
        ]
        if not measure_shares and all(column.width or column.share for column in self.columns):
            rows = rows[:heads]
        for index, row in enumerate(rows):
            name = row.style or ("head" if index < heads else "body")
            for at, span, content, style, _ in self.cells(row, name):
                if span == 1 and not (need := needs[at]).fixed:
                    word, need.lines[index] = self._measure(content, style)
                    if word > need.word:
                        need.word = word
        return needs

    def shift(self, at: int, content: Content, style: ComputedStyle, width: float) -> float:
        """How far to move an aligned number, for its units to stand under those of the others."""
        if not (parts := self._around_units(content, style)) or sum(most := self._widest[at]) > width:
            return 0
        return offset(style.align, sum(parts) - sum(most)) + most[0] - parts[0]

    @cached_property
    def _widest(self) -> dict[int, tuple[float, float]]:
        """For each column of numbers, the most that stands up to the units and the most after them."""
        widest = {at: (0.0, 0.0) for at, column in enumerate(self.columns) if column.numbers}
        for row in self._sample()[len(self.table.head) :]:
            for at, span, content, style, _ in self.cells(row, row.style or "body"):
                if span == 1 and at in widest and (parts := self._around_units(content, style)):
                    widest[at] = max(widest[at][0], parts[0]), max(widest[at][1], parts[1])
        return widest

    def _around_units(self, content: Content, style: ComputedStyle) -> tuple[float, float] | None:
        if not isinstance(only := as_blocks(content)[0], Paragraph):
            return None
        text = self._context.text.measure(only.content, style)
        found = _UNITS.match(text.string)
        return (text.x(found.end()), text.x(len(text.string)) - text.x(found.end())) if found else None

    def _row_text_styles(self, row_style: str) -> list[ComputedStyle]:
        """The style for each column, and last for a cell that spans several."""
        computed, name = self._context.styles.computed, self.row_style(row_style).text
        # Figures stand under one another, unless the table's own text style chooses otherwise.
        chosen = self.style.text and self._context.theme.text_style(self.style.text).figures
        base = replace(self.text_style, figures=chosen or "tabular")
        parents = (computed("" if row_style == "head" else c.style, base) for c in self.columns)
        own = (computed(name, parent, c.align) for parent, c in zip(parents, self.columns, strict=True))
        self._text_styles[row_style] = [*own, computed(name, base)]
        return self._text_styles[row_style]

    def _sample(self) -> list[Row]:
        """All of a short table; of a long one, rows throughout and those with the longest text."""
        rows = self.table.rows
        if len(rows) <= 2 * _SAMPLE:
            return [*self.table.head, *rows]
        return [*self.table.head, *rows[:: len(rows) // _SAMPLE], rows[-1], *_longest(rows)]

    def _measure(self, content: Content, parent: ComputedStyle) -> tuple[float, list[float]]:
        """The longest word, and each line as it would be with no limit."""
        if isinstance(content, str):
            return self._context.text.extent(content, parent)
        word, lines = 0.0, []
        for block in as_blocks(content):
            if isinstance(block, Paragraph):
                style = self._context.styles.of_paragraph(block, parent)
                longest, own = self._context.text.extent(block.content, style)
                word = max(word, longest)
                lines += own
            elif isinstance(block, Drawing):
                word = max(word, block.width)
                lines.append(block.width)
            else:
                word = max(word, 6 * parent.size)
                lines.append((30 if isinstance(block, Bullets | Table) else 12) * parent.size)
        return word, lines


def column_count(table: Table) -> int:
    most_cells = max(map(len, map(_CELLS, table.rows)), default=1)
    return max(1, len(table.columns), most_cells, *map(_reach, (*table.head, *table.rows[:2])))


def _reach(row: Row) -> int:
    return len(row.cells) + sum([max(cell.span - 1, 0) for cell in row.cells if type(cell) is Cell])


def _longest(rows: tuple[Row, ...]) -> Iterator[Row]:
    """For each column, the row with the most text in it."""
    for column in zip_longest(*[row.cells for row in rows], fillvalue=""):
        lengths = [len(cell) if isinstance(cell, str) else 0 for cell in column]
        yield rows[lengths.index(max(lengths))]
