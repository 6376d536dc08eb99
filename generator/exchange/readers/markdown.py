"""Markdown, with Homebrewery's and Obsidian's additions: pipe tables, HTML tables and numbered lists.

Lines are scanned here, since a Markdown parser drops a row's extra cells without a word, and takes a second
over a long table. The marks within a cell are left to the parser.
"""

import re
from functools import reduce
from itertools import takewhile, tee
from pathlib import PurePath

from generator import limits
from generator.errors import Finding, Where
from generator.exchange.grid import Grid, Line, Outline, Tally, check_count, filled, rolled_lines
from generator.exchange.layouts import naming, rolls, tiers
from generator.exchange.readers import inline
from generator.rules.placeholders import joined
from generator.rules.text import Text, slug

_QUOTE = re.compile(r"(?:> ?)+")
_FENCE = re.compile(r"`{3,}(?=[^`]*$)|~{3,}")
_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[A-Z]))(.*)")
# Homebrewery takes a column's width within the rule: |:--30%--:|
_RULE = re.compile(r"(?:[|+:=\s–—-]|(?<=-)\d{1,3}%(?=[-:]))++")
_PIPE = re.compile(r"(?<!\\)\|")
_WIKI_PIPE = re.compile(r"(\[\[[^\[\]|\\]{1,200})\|(?=[^\[\]|]{1,200}\]\])")
_ITEM = re.compile(r"([0-9]{1,4})[.)]\s+(.*)")
_STANDS_OUT = re.compile(r"(\*{1,3}|_{1,3})[^*_]+\1:?(?: [*_]?\([^()]{1,20}\)[*_]?)?|\[![\w-]+\][-+]? .+")
_FURNITURE = re.compile(r"\\(?:page|column)\w*|:+|\{\{[^\s{}]*|\}\}|\{[:.#][^{}]*\}|</?\w[^<>]*>|[-_*]{3,}")
_TABLE_TAG = re.compile(r"<(/?)table\b", re.IGNORECASE)
_LONGEST_LINE = 2_000
_MOST_HEAD_ROWS = 4


def read(source: str, file: str, name: str, findings: list[Finding]) -> list[Grid]:
    marks = sum(map(source.count, "[<`*_")) - 3 * source.count("**") // 2
    check_count(marks, limits.MARKDOWN_MARKS, "Markdown marks in the file", Where(file))
    cells = source.count("|") - source.count("\n|")
    check_count(cells, limits.CELLS, "cells in the file", Where(file))
    return _Scanner(source, file, name, findings).grids()


class _Scanner:
    def __init__(self, source: str, file: str, name: str, findings: list[Finding]) -> None:
        self.raw = source.split("\n")
        self.lines = [_unquoted(line.strip()) for line in self.raw] + [""]
        self.file, self.stem, self.findings = file, PurePath(file).stem, findings
        self.outline, self.tally = Outline(name), Tally()
        self.found: list[Grid] = []
        self.unclosed: set[str] = set()

    def grids(self) -> list[Grid]:
        at = self._after("---", 0) if self.lines[0] == "---" and ":" in self.lines[1] else 0
        while at < len(self.raw):
            at = self._block(at) if self.lines[at] else at + 1
        return self.found

    def _block(self, at: int) -> int:
        """Read what starts at this line, and return the line after it."""
        line, below = self.lines[at], self.lines[at + 1]
        if line[0].isalpha() and "|" not in line and "<" not in line and below[:1] not in ("=", "-"):
            self.outline.paragraph(line)
            return at + 1
        if fence := _FENCE.match(line):
            return self._after(fence[0][:3], at)
        if line.startswith("<!--") and "-->" not in line:
            return self._after("-->", at)
        if "<" in line and _TABLE_TAG.search(line) and "`<" not in line and line[0] != "|":
            return self._html(at)
        if "|" in line and (line[0] == below[:1] == "|" or _is_header_rule(below) or self._resumes(line)):
            return self._table(at)
        if self.outline.names_dice and (after := self._rolled(at)):
            return after
        if _ITEM.match(line):
            return self._list(at)
        if len(line) > _LONGEST_LINE:
            self.outline.paragraph(line)
        elif heading := _HEADING.match(line):
            self.outline.heading(len(heading[1]), self._plain(heading[2].rstrip("# "), at))
        elif len(below) > 2 and set(below) in ({"="}, {"-"}) and not self.lines[at - 1]:
            self.outline.heading(1 if below[0] == "=" else 2, self._plain(line, at))
        elif re.fullmatch(r"\^[\w-]+", line) and self.found:
            self.found[-1].keys += (inline.key(line, self.stem),)
        elif _STANDS_OUT.fullmatch(line):
            self.outline.paragraph(self._plain(re.sub(r"^\[!\S+ ", "", line), at), stands_out=True)
        elif not _FURNITURE.fullmatch(line) and not _is_rule(line):
            self.outline.paragraph(line)
        return at + 1

    def _resumes(self, line: str) -> bool:
        """A row that a blank line has parted from its table."""
        return bool(self.found) and line[0] == line[-1] == "|" and line.count("|") > 2

    def _after(self, closer: str, at: int) -> int:
        if closer not in self.unclosed:
            for index in range(at + 1, len(self.raw)):
                if self.lines[index].startswith(closer) or self.lines[index].endswith(closer):
                    return index + 1
        self.unclosed.add(closer)
        return at + 1

    def _plain(self, source: str, at: int) -> Text:
        return inline.plain(source, Where(self.file, at + 1), self.stem)

    def _add(self, rows: list[Line], at: int, is_list: bool = False) -> None:
        grid = self.outline.grid(rows, Where(self.file, at + 1), is_list=is_list)
        grid.keys = (slug(self.stem), inline.key(f"#{grid.section}", self.stem))
        self.found.append(grid)

    def _table(self, first: int) -> int:
        rows: list[Line] = []
        typed: list[list[str]] = []
        at, width = first, 0
        while "|" in (line := self.lines[at]) or line.startswith(("+-", "+=")) or self._is_wrapped(at):
            where = Where(self.file, at + 1)
            at += 1
            if (
                _is_rule(line)
                and (at == first + 2 or _are_headings(rows) or "--" in line or "==" in line)
                and (not width or line[0] == "+")
            ):
                if not width and line[0] == "|" and len(rows) == len(typed) and _are_headings(rows):
                    rows = _one_header(rows, typed)
                width = width or (len(_split(line)) if "|" in line else 0)
                continue
            if line[0] == "#" and _HEADING.match(line) and rows:
                at -= 1
                break
            texts = _split(line)
            if len(typed) <= _MOST_HEAD_ROWS:
                typed.append(texts)
            self.tally.row(len(rows) + 1, len(texts), where)
            row = [inline.plain(text.strip(), where, self.stem) for text in texts]
            if rows and "^|" in line:
                _span_rows(texts, row, rows[-1])
            if rows and self.lines[at - 2][0] == "|" != line[0] and self.lines[at - 2][-1] != "|":
                rows[-1][-1:] = [joined([rows[-1][-1], row[0]], rows[-1][-1].where, " "), *row[1:]]
            else:
                rows.append(self._within(row, max(width, len(rows[0]))) if width and rows else row)
        self._add(rows, first)
        return max(at, first + 1)

    def _is_wrapped(self, at: int) -> bool:
        """Whether a line with no pipe is the rest of a row that was left open above it."""
        above = self.lines[at - 1]
        return bool(self.lines[at]) and above[:1] == "|" != above[-1] and self.lines[at + 1][:1] == "|"

    def _within(self, row: Line, width: int) -> Line:
        if not any(row[width:]):
            return row[:width]
        message = "this row has more cells than the header, and Markdown would hide the rest"
        remedy = r"Write a pipe within a cell as \|, or start a new line if this is two rows."
        self.findings.append(Finding("warning", "extra-cell", message, row[0].where, remedy))
        return [*row[: width - 1], joined([text for text in row[width - 1 :] if text], row[0].where, " | ")]

    def _rolled(self, first: int) -> int:
        """Lines that each start with their rolls, unless they are a plain numbered list."""
        margin = self.raw[first].find(self.lines[first])
        numbers, ahead = tee(at for at in range(first, len(self.raw)) if self.lines[at])
        level = takewhile(lambda at: self.raw[at].find(self.lines[at]) == margin, ahead)
        found = list(zip(rolled_lines(self.lines[at] for at in level), numbers, strict=False))
        if len(found) < 2 or all(_ITEM.match(self.lines[at]) for _, at in found):
            return 0
        self.tally.row(len(found), 2, Where(self.file, first + 1))
        self._add([[self._plain(text, at) for text in pair] for pair, at in found], first, is_list=True)
        return found[-1][1] + 1

    def _list(self, first: int) -> int:
        items: list[tuple[int, int, list[str]]] = []
        at, margin = first, self.raw[first].find(self.lines[first])
        while at < len(self.raw):
            is_inner = len(self.raw[at]) - len(self.raw[at].lstrip()) > margin + 1
            if (item := _ITEM.match(self.lines[at])) and not (is_inner and items):
                if len(items) > 1 and item[1] == "1" and items[-1][1] > 1:
                    break
                items.append((at, int(item[1]), [item[2]]))
            elif self.lines[at] and (not is_inner or self.lines[at][0] in "|<`"):
                break
            elif self.lines[at]:
                items[-1][2].append(self.lines[at])
            at += 1
        self.tally.row(len(items), 0, Where(self.file, first + 1))
        if not any(next(naming.dice_in(text), None) for text in self.outline.nearest):
            return at
        is_lazy = all(number == 1 for _, number, _ in items)
        rows = [
            [self._plain(str(count if is_lazy else number), line), self._plain(" ".join(words), line)]
            for count, (line, number, words) in enumerate(items, 1)
        ]
        self._add(rows, first, is_list=True)
        return at

    def _html(self, first: int) -> int:
        from generator.exchange.readers import html

        at, depth = first, 0
        while at < len(self.raw) and (depth > 0 or at == first):
            depth += sum(-1 if closing else 1 for closing in _TABLE_TAG.findall(self.lines[at]))
            at += 1
            if depth > 0 and self.lines[at].startswith("#") and not self.lines[at - 1]:
                break
        self.found += html.tables("\n".join(self.lines[first:at]), self.file, self.outline, self.tally, first)
        return at


def _unquoted(line: str) -> str:
    return line[quote.end() :].lstrip() if line[:1] == ">" and (quote := _QUOTE.match(line)) else line


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line)) and ("-" in line or "=" in line or ":" in line)


def _is_header_rule(line: str) -> bool:
    return ("|" in line or line[:1] == "+") and _is_rule(line)


def _split(line: str) -> list[str]:
    if "[[" in line:
        line = _WIKI_PIPE.sub(r"\1\\|", line)
    texts = [text.replace("\\|", "|") for text in _PIPE.split(line)] if "\\" in line else line.split("|")
    return texts[not texts[0] : len(texts) - (not texts[-1])] or [""]


def _are_headings(rows: list[Line]) -> bool:
    return 1 < len(rows) <= _MOST_HEAD_ROWS and not any(rolls.rough(row[0]) for row in rows)


def _one_header(rows: list[Line], typed: list[list[str]]) -> list[Line]:
    """Homebrewery's header of several rows as one row, under any title that runs across it."""
    width = max(map(len, rows))
    for row, texts in zip(rows, typed, strict=True):
        row += [Text("", row[0].where)] * (width - len(row))
        for index in range(1, len(texts)):
            # Pipes with nothing between them widen the cell before.
            row[index] = row[index] if texts[index] else row[index - 1]
    title = [rows.pop(0)] if rows[0][0] and len(filled(rows[0])) == 1 and rows[0][0] is not rows[1][0] else []
    return [*title, reduce(lambda low, top: tiers.merged(top, low), reversed(rows))]


def _span_rows(texts: list[str], row: Line, above: Line) -> None:
    """In Homebrewery, a caret before the pipe merges a cell with the one above."""
    for index, text in enumerate(texts[: len(above)]):
        if text.strip() == "^":
            row[index] = above[index]
        elif text.endswith("^"):
            row[index] = Text(row[index].removesuffix("^").strip(), row[index].where)
