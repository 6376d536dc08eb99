"""How wide a table's columns are."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.documents.blocks import Bullets, Cell, Column, Content, Paragraph, Row, Table, as_blocks
from generator.documents.shapes import Drawing
from generator.documents.styles import RowStyle, TableStyle, sides
from generator.errors import FaultyFileError, Finding, did_you_mean
from generator.layout.fonts import Look
from generator.layout.paragraphs import paragraph_look
from generator.layout.strands import strand
from generator.rules.text import where_of

if TYPE_CHECKING:
    from generator.layout.setter import Setter

_SAMPLE = 120
# In ems: a longer word is broken rather than allowed to starve the other columns.
_LONGEST_WORD = 11
_WORD = re.compile(r"[^ \n]+")
_LINE = re.compile(r"[^\n]+")
_PLAIN = RowStyle()


class Grid:
    """A table's columns and the looks of its cells."""

    def __init__(self, setter: "Setter", table: Table, around: Look) -> None:
        self.setter, self.table = setter, table
        self.style: TableStyle = setter.theme.table_style(table.style)
        self.look = setter.look(self.style.text, setter.unindented(around))
        top, right, bottom, left = sides(self.style.padding)
        self.top, self.bottom = top * setter.spacing, bottom * setter.spacing
        self.left, self.sides = left, left + right
        count = max((len(row.cells) for row in (*table.head, *table.rows)), default=1)
        count = max([count, len(table.columns), 1, *(_reach(row) for row in self._sample())])
        self.columns = (table.columns + (Column(),) * count)[:count]
        self._looks: dict[str, list[Look]] = {}

    def row_style(self, name: str) -> RowStyle:
        if name not in self.style.rows and name not in ("head", "body", "band"):
            message, remedy = (
                f'the table style has no row called "{name}"',
                did_you_mean(name, self.style.rows),
            )
            raise FaultyFileError([Finding("error", "unknown-name", message, where_of(name), remedy)])
        return self.style.rows.get(name, _PLAIN)

    def looks(self, row_style: str) -> list[Look]:
        """For each column, and last for a cell that spans several."""
        if row_style not in self._looks:
            look, text = self.setter.look, self.row_style(row_style).text
            own = [look("" if row_style == "head" else column.style, self.look) for column in self.columns]
            aligned = [look(text, base, column.align) for base, column in zip(own, self.columns, strict=True)]
            self._looks[row_style] = [*aligned, look(text, self.look)]
        return self._looks[row_style]

    def cells(self, row: Row, row_style: str) -> Iterator[tuple[int, int, Content, Look, str]]:
        """Each cell's first column, span, content, look and fill. A short row is made up with empty cells."""
        looks, count, at = self.looks(row_style), len(self.columns), 0
        for index, cell in enumerate(row.cells):
            if isinstance(cell, Cell):
                free = count - at - (len(row.cells) - index - 1)
                span = min(cell.span or free, free)
                look = self.setter.look(cell.style, looks[at if span == 1 else -1], cell.align)
                yield at, span, cell.content, look, cell.fill
                at += span
            else:
                yield at, 1, cell, looks[at], ""
                at += 1
        for empty in range(at, count):
            yield empty, 1, "", looks[empty], ""

    def least_width(self) -> float:
        """The width below which words would have to be broken."""
        return sum(self._needs()[0])

    def widths(self, total: float) -> list[float]:
        columns, scale = self.columns, self.setter.scale
        if all(column.width or column.share for column in columns):
            least = most = usual = [column.width * scale for column in columns]
        else:
            least, most, usual = self._needs()
        if sum(least) >= total:
            return _squeezed([width or total / len(columns) for width in least], total)
        shares = [column.share for column in columns]
        if any(shares):
            # Columns that fit their content take no more than an even part each from those that share.
            widths = [
                0 if share else max(low, min(high, total / len(columns)))
                for share, low, high in zip(shares, least, most, strict=True)
            ]
            floors = [low if share else 0 for share, low in zip(shares, least, strict=True)]
            if sum(widths) + sum(floors) > total:
                widths = [0 if share else low for share, low in zip(shares, least, strict=True)]
            shared = _shared(total - sum(widths), shares, floors, [total if share else 0 for share in shares])
            return [own + part for own, part in zip(widths, shared, strict=True)]
        if sum(most) > total:
            return _shared(total, [width**0.75 for width in usual], least, most)
        weights = [0 if column.width else width**2 for column, width in zip(columns, most, strict=True)]
        weights = weights if any(weights) else most
        spare = (total - sum(most)) / sum(weights)
        return [width + spare * weight for width, weight in zip(most, weights, strict=True)]

    def _sample(self) -> list[Row]:
        """All of a short table; of a long one, rows throughout and those with the longest text."""
        rows = self.table.rows
        if len(rows) <= 2 * _SAMPLE:
            return [*self.table.head, *rows]
        longest = []
        for at in range(len(rows[0].cells)):
            lengths = [
                len(cell) if isinstance(cell := row.cells[at : at + 1] and row.cells[at], str) else 0
                for row in rows
            ]
            longest.append(rows[lengths.index(max(lengths))])
        return [*self.table.head, *rows[:: len(rows) // _SAMPLE], rows[-1], *longest]

    def _needs(self) -> tuple[list[float], list[float], list[float]]:
        """For each column its longest word, its longest line, and its usual line."""
        count, heads = len(self.columns), len(self.table.head)
        least, most, summed = [1.0] * count, [1.0] * count, [0.0] * count
        rows = self._sample()
        for index, row in enumerate(rows):
            for at, span, content, look, _ in self.cells(
                row, row.style or ("head" if index < heads else "body")
            ):
                if span == 1 and not self.columns[at].width:
                    word, line = self._measure(content, look)
                    least[at], most[at] = max(least[at], word), max(most[at], line)
                    summed[at] += line
        usual = [
            (widest + 2 * total / max(len(rows), 1)) / 3 for widest, total in zip(most, summed, strict=True)
        ]
        for needs in least, most, usual:
            for at, column in enumerate(self.columns):
                needs[at] = column.width * self.setter.scale or needs[at] + self.sides + 0.1
        return least, most, usual

    def _measure(self, content: Content, around: Look) -> tuple[float, float]:
        word = line = 0.0
        for block in as_blocks(content):
            if isinstance(block, Paragraph):
                look = paragraph_look(self.setter, block, around)
                spun = strand(self.setter, block.content, look)
                edges, indent = spun.edges, max(look.indent, look.hang)
                words = (edges[found.end()] - edges[found.start()] for found in _WORD.finditer(spun.text))
                lines = (edges[found.end()] - edges[found.start()] for found in _LINE.finditer(spun.text))
                own = (
                    min(max(words, default=0), _LONGEST_WORD * look.size) + indent,
                    max(lines, default=0) + indent,
                )
            elif isinstance(block, Drawing):
                own = block.width, block.width
            else:
                own = 6 * around.size, (30 if isinstance(block, Bullets | Table) else 12) * around.size
            word, line = max(word, own[0]), max(line, own[1])
        return word, line


def _reach(row: Row) -> int:
    return sum(cell.span or 1 if isinstance(cell, Cell) else 1 for cell in row.cells)


def _shared(total: float, weights: list[float], least: list[float], most: list[float]) -> list[float]:
    """Widths that sum to `total`, as near to their weights as their bounds allow."""
    low, high = 0.0, total / min(weight for weight in weights if weight)
    for _ in range(40):
        rate = (low + high) / 2
        widths = [
            min(max(rate * w, floor), ceiling) for w, floor, ceiling in zip(weights, least, most, strict=True)
        ]
        low, high = (low, rate) if sum(widths) > total else (rate, high)
    return widths


def _squeezed(widths: list[float], total: float) -> list[float]:
    """The widest columns give way first, so that numbers stay whole."""
    return _shared(total, [1.0] * len(widths), [0.0] * len(widths), widths)
