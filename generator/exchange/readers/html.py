"""HTML tables, with their captions and merged cells."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import pairwise

from generator import limits
from generator.errors import Finding, Where
from generator.exchange.grid import (
    RAISED,
    Grid,
    Line,
    Outline,
    Tally,
    cell,
    check_count,
    refuse,
    rolled_lines,
    tidy,
)
from generator.exchange.readers.html_layout import without_layout_tables
from generator.rules.text import Text

HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = "p div br li ul ol dd dt hr blockquote figcaption section center address footer"
BREAKS = {*_BLOCKS.split(), *HEADINGS}
HIDDEN = ("script", "style", "title", "template")
_FURNITURE = {"sortkey", "mw-editsection"}
# Python's parser rescans the rest of the file for each "<" that is never closed.
_UNCLOSED = re.compile(r"<(?!!--|[^<>]*>)")


def read(source: str, file: str, name: str, findings: list[Finding]) -> list[Grid]:
    return tables(source, file, Outline(name), Tally())


def tables(source: str, file: str, outline: Outline, tally: Tally, lines_above: int = 0) -> list[Grid]:
    check_count(source.count("<"), limits.MARKUP_TAGS, "tags in the file", Where(file))
    lower = source.lower()
    check_count(lower.count("<td") + lower.count("<th"), limits.CELLS, "cells in the file", Where(file))
    return Tables(file, outline, tally, lines_above).read(source)


def words(source: str) -> str:
    """A piece of HTML as plain text."""
    if "<" not in source and "&" not in source:
        return source
    parser = _Words()
    parser.feed(_closed(source))
    parser.close()
    return "".join(parser.parts)


def is_unseen(tag: str, attributes: Mapping[str, str | None]) -> bool:
    """Deleted words, and a wiki's sort keys and links for editing."""
    style = (attributes.get("style") or "").replace(" ", "").lower()
    is_furniture = not _FURNITURE.isdisjoint((attributes.get("class") or "").split())
    return tag == "del" or "hidden" in attributes or "display:none" in style or is_furniture


def _closed(source: str) -> str:
    last = source.rfind("-->") + 1
    source = source[:last] + source[last:].replace("<!--", "&lt;!--")
    return _UNCLOSED.sub("&lt;", source).replace("<![", "<! [")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.hidden = self.raised = False
        self.struck: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.hidden, self.raised = tag in HIDDEN, self.raised or tag == "sup"
        if tag in ("span", "del") and (self.struck or is_unseen(tag, dict(attrs))):
            self.struck.append(tag)
        elif tag == "img":
            self.parts.append(dict(attrs).get("alt") or "(picture)")
        elif tag in BREAKS or tag in ("td", "th"):
            self.parts.append(" ")

    def handle_endtag(self, tag: str) -> None:
        self.hidden, self.raised = False, self.raised and tag not in ("sup", "td", "th", "p")
        if self.struck and tag in (self.struck[-1], "td", "th", "tr", "p", "table"):
            del self.struck[-1 if tag == self.struck[-1] else 0 :]
        if tag in BREAKS:
            self.parts.append(" ")

    def handle_data(self, data: str) -> None:
        if not self.hidden and not self.struck:
            # A footnote's number must not join the roll before it.
            self.parts.append(data.translate(RAISED) if self.raised else data)


@dataclass
class _Table:
    where: Where
    rows: list[Line] = field(default_factory=list)
    caption: str = ""
    row: Line | None = None
    cell: tuple[Where, int, int] | None = None
    hanging: dict[int, tuple[Text, int]] = field(default_factory=dict)


class Tables(_Words):
    def __init__(self, file: str, outline: Outline, tally: Tally, lines_above: int) -> None:
        super().__init__()
        self.file, self.outline, self.tally, self.lines_above = file, outline, tally, lines_above
        self.open: list[_Table] = []
        self.grids: list[Grid] = []
        self.around: list[list[str]] = []
        self.bold = ""
        self.lists, self.is_bulleted = 0, False
        self.items: list[tuple[Where, list[str]]] = []
        # Lines that start with their rolls, and the grids that earlier ones have made.
        self.rolled: Line = []
        self.typed: list[Grid] = []
        # The parts that end each line of the open paragraph, but for its last.
        self.breaks: list[tuple[int, Where]] = []

    def read(self, source: str) -> list[Grid]:
        self.feed(_closed(without_layout_tables(source)))
        self.close()
        while self.open:
            self.handle_endtag("table")
        self._end_paragraph("p")
        self._end_rolled()
        return sorted(self.grids + self.typed, key=lambda grid: (grid.where.line or 0, grid.number))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        where = self._here()
        if tag == "table":
            if len(self.open) >= limits.NESTING:
                refuse(f"tables are nested more than {limits.NESTING} deep", where)
            if not self.open:
                # A list that holds tables is only an outline.
                self.lists, self.items = 0, []
                self._end_paragraph("p")
                self._end_rolled()
            self.open.append(_Table(where))
            self.around.append(self.parts)
            self.parts = []
        elif self.open and tag == "tr":
            self._end_row(self.open[-1])
            self.open[-1].row = []
        elif self.open and tag in ("td", "th"):
            table, given = self.open[-1], dict(attrs)
            self._end_cell(table)
            self.struck.clear()
            table.cell, self.parts = (where, _span(given.get("colspan")), _span(given.get("rowspan"))), []
        else:
            if not self.open and tag == "br":
                self.breaks.append((len(self.parts), where))
            elif not self.open and tag in BREAKS:
                self._end_paragraph("p")
            super().handle_starttag(tag, attrs)
            if tag == "ol" and self.lists == 1 and self.is_bulleted and not self._items_are_rolled():
                # The bullets only lead up to this list.
                self.lists, self.items = 0, []
            self.is_bulleted = self.is_bulleted if self.lists else tag == "ul"
            may_be_rolled = tag == "ul" and (self.lists > 0 or self.outline.names_dice)
            self.lists += not self.open and (tag == "ol" or may_be_rolled)
            if not self.open and tag == "li" and self.lists == 1:
                self.items.append((where, []))

    def handle_endtag(self, tag: str) -> None:
        super().handle_endtag(tag)
        if not self.open and self.lists and tag in ("ol", "ul"):
            self._end_list(tag)
        elif not self.open:
            if tag in ("b", "strong") and len(self.parts) < limits.NESTING:
                self.bold = tidy("".join(self.parts))
            elif tag in BREAKS and tag != "br":
                self._end_paragraph(tag)
        elif tag == "caption":
            self.open[-1].caption = self._taken()
        elif tag in ("td", "th"):
            self._end_cell(self.open[-1])
        elif tag in ("tr", "table"):
            self._end_row(self.open[-1])
            if tag == "table":
                self._end_table(self.open.pop())

    def _taken(self) -> str:
        text, self.parts = tidy("".join(self.parts)), []
        return text

    def _end_paragraph(self, tag: str) -> None:
        lines = self._lines() if self.outline.names_dice and not self.lists and tag not in HEADINGS else []
        text, self.breaks = self._taken(), []
        if lines and all(any(rolled_lines([line])) for line in lines):
            self._add_rolled(lines)
            return
        if text:
            self._end_rolled()
        if tag in HEADINGS:
            self.outline.heading(HEADINGS[tag], text[: limits.CELL_CHARACTERS])
        elif self.items:
            self.items[-1][1].append(text)
        elif text:
            self.outline.paragraph(text, stands_out=tag == "figcaption" or text == self.bold)

    def _items_are_rolled(self) -> bool:
        return any(rolled_lines(tidy(" ".join(parts)) for _, parts in self.items[:1]))

    def _here(self) -> Where:
        return Where(self.file, self.lines_above + self.getpos()[0])

    def _lines(self) -> Line:
        ends = pairwise([(0, self._here()), *self.breaks, (len(self.parts), self._here())])
        lines = (Text(tidy("".join(self.parts[start:end])), where) for (start, _), (end, where) in ends)
        return [line for line in lines if line]

    def _add_rolled(self, lines: Line) -> None:
        self.rolled += lines
        self.tally.row(len(self.rolled), 2, lines[0].where)

    def _end_rolled(self) -> list[Grid]:
        found, self.rolled = self.outline.numbered(self.rolled, is_counted=False) if self.rolled else [], []
        self.typed += found
        return found

    def _end_list(self, tag: str) -> None:
        self._end_paragraph("p")
        self.lists -= 1
        if not self.lists:
            items = [Text(tidy(" ".join(parts)), where) for where, parts in self.items]
            self.grids += self.outline.numbered(items, is_counted=tag == "ol")
            self.items = []

    def _end_cell(self, table: _Table) -> None:
        if table.cell is None:
            return
        (where, across, down), table.cell = table.cell, None
        row = table.row = table.row or []
        while len(row) in table.hanging:
            row.append(table.hanging[len(row)][0])
        text = cell(self._taken(), where)
        # Authors write colspan="999" for "all the way across".
        if across > limits.COLUMNS:
            across = max(len(table.rows[0]) - len(row), 1) if table.rows else 1
        if down > 1:
            table.hanging |= dict.fromkeys(range(len(row), len(row) + across), (text, down))
        row += [text] * across
        if len(row) > limits.COLUMNS:
            self.tally.row(0, len(row), where)

    def _end_row(self, table: _Table) -> None:
        self._end_cell(table)
        row, table.row = table.row, None
        if row is None:
            return
        for index in range(len(row), max(table.hanging, default=-1) + 1):
            row.append(table.hanging[index][0] if index in table.hanging else Text("", table.where))
        table.hanging = {index: (text, left - 1) for index, (text, left) in table.hanging.items() if left > 1}
        self.tally.row(len(table.rows) + 1, len(row), row[0].where if row else table.where)
        table.rows.append(row)

    def _end_table(self, table: _Table) -> None:
        self.grids.append(self.outline.grid(table.rows, table.where, table.caption))
        self.parts = self.around.pop()
        if self.open:
            self.parts.append(" (see its own table) ")


def _span(value: str | None) -> int:
    return max(int(value[:9]), 1) if value and value.isdecimal() else 1
