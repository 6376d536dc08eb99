"""Tables: rows under a repeated header, split between rows or, where one is very tall, inside it."""

from itertools import accumulate, groupby
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from generator.documents.blocks import Cell, Content, Paragraph, Row, Table, as_blocks
from generator.documents.shapes import Line, Rect
from generator.layout.boxes import carried_title
from generator.layout.fonts import Look
from generator.layout.grid import Grid, column_count
from generator.layout.page import Page
from generator.layout.paragraphs import set_text, whole_paragraph
from generator.layout.room import HAIR, Placed, Recent, Room, offset
from generator.layout.widths import column_widths

if TYPE_CHECKING:
    from generator.layout.setter import Setter

# A row is split, not moved, if moving it would leave more than this part of the frame empty.
_WORST_GAP = 0.3
_SHORT = 100
_KEPT_CELLS = 12_000
# A cell's first column, the cells already set there, and their look, width and role.
_Slot = tuple[int, Recent[Content, Page], tuple[Look, float, str]]


class _SetRow(Struct):
    """`cells` holds each cell's first column, page and fill."""

    style: str
    cells: list[tuple[int, Page, str]]
    height: float
    keep: bool


class Plan(Grid):
    """What stays the same for a table in every frame of one width."""

    def __init__(self, setter: "Setter", table: Table, room: Room) -> None:
        super().__init__(setter, table, room.look)
        widths = column_widths(self.needs(), room.width)
        self.edges = [round(edge, 2) for edge in accumulate(widths, initial=0.0)]
        self.rules_under = {
            name: Line(0, 0, room.width, 0, stroke=own.rule, line=own.line)
            for name, own in self.style.rows.items()
            if own.rule
        }
        self.parts: dict[tuple[Table, float, float, bool], Placed] = {}
        self._slots = [self._slot(at, 1, look, False) for at, _, _, look, _ in self.cells(Row(()), "body")]
        self.head = [self.set_row(row, "head") for row in table.head]

    def set_row(self, row: Row, default: str = "body") -> _SetRow:
        style, cells, tallest = row.style or default, [], 0.0
        # Most rows have a plain cell for each column.
        if style == "body" and len(row.cells) == len(self._slots) and Cell not in map(type, row.cells):
            contents: tuple[Any, ...] = row.cells
            for (at, known, setting), content in zip(self._slots, contents, strict=True):
                page = known.get(content) or known.keep(content, self._cell(content, *setting))
                cells.append((at, page, ""))
                if page.height > tallest:
                    tallest = page.height
        else:
            for at, span, content, look, fill in self.cells(row, style):
                _, known, setting = self._slot(at, span, look, default == "head")
                page = known.get(content) or known.keep(content, self._cell(content, *setting))
                cells.append((at, page if span == 1 else replace(page, span=span), fill))
                tallest = max(tallest, page.height)
        height = (tallest or self.look.size * self.look.leading) + self.top + self.bottom
        return _SetRow(style, cells, max(height, row.height), row.keep)

    def _slot(self, at: int, span: int, look: Look, in_head: bool) -> _Slot:
        role = "TH" if in_head or (span == 1 and self.columns[at].header) else "TD"
        setting, slots = (look, self.edges[at + span] - self.edges[at] - self.sides, role), self.setter.cells
        return at, slots[setting] if setting in slots else slots.keep(setting, Recent(_KEPT_CELLS)), setting

    def _cell(self, content: Content, look: Look, width: float, role: str) -> Page:
        if isinstance(content, str):
            return set_text(self.setter, content, look, width, role)
        page, owed = Page(width, 0, [], role), 0.0
        for block in content:
            # Cells of whole paragraphs are most of a long job, and need none of flow's care.
            if type(block) is not Paragraph or block.done:
                return self._other_cell(content, look, width, role)
            lines, own = whole_paragraph(self.setter, block, look, width)
            top = page.height + max(owed, own.before) if page.height else 0
            is_bare = len(lines.items) == 1 and not block.level
            page.items.append((0, top, lines.items[0][2] if is_bare else lines))
            page.height, owed = top + lines.height, own.after
        return page

    def _other_cell(self, content: Content, look: Look, width: float, role: str) -> Page:
        blocks = as_blocks(content)
        if isinstance(only := blocks[0], Paragraph) and only.content is content:
            return set_text(self.setter, only.content, look, width, role)
        return replace(self.setter.flow(blocks, Room(width, look)).page, role=role)

    def split_row(self, row: Row, room: Room) -> tuple[_SetRow, Row | None] | None:
        style, room = row.style or "body", room.less(self.top + self.bottom)
        cells = []
        left: list[Cell] = []
        for at, span, content, look, fill in self.cells(row, style):
            width = self.edges[at + span] - self.edges[at] - self.sides
            page, rest = self.setter.flow(as_blocks(content), room.narrowed(width, look))
            if rest and not page.height and not room.force:
                return None
            page.role, page.span = "TD", span
            cells.append((at, page, fill))
            given = row.cells[len(left)] if len(left) < len(row.cells) else ""
            left.append(replace(given, content=rest) if isinstance(given, Cell) else Cell(rest))
        if not (tallest := max(page.height for _, page, _ in cells)):
            return None
        carried = Row(tuple(left), row.style) if any(cell.content for cell in left) else None
        return _SetRow(style, cells, tallest + self.top + self.bottom, False), carried


def set_table(setter: "Setter", table: Table, room: Room) -> Placed:
    plan = _plan(setter, table, room)
    if len(table.rows) < _SHORT:
        return _set_part(setter, plan, table, room)
    # A book is set again until its page references settle, and a long table mostly falls as it did before.
    key = replace(table, rows=(), head=(), columns=()), room.height, room.whole, room.force
    if key not in plan.parts:
        plan.parts[key] = _set_part(setter, plan, table, room)
    return plan.parts[key]


def _set_part(setter: "Setter", plan: Plan, table: Table, room: Room) -> Placed:
    page = Page(room.width, 0)
    later = table.done or table.carried
    if title := carried_title(table.title, plan.style.continued) if later else table.title:
        look = setter.look(plan.style.title, plan.look)
        page.add(heading := set_text(setter, title, look, room.width, "P"))
        page.height = heading.height + look.after
    left = room.less(page.height + sum(row.height for row in plan.head))
    rows, rest = _take_rows(plan, table, left)
    if left.height < -HAIR or (rest and not (rows and (table.split or room.force))):
        return None
    _add_rows(page, plan, rows, 0 if rest else min(table.height, room.height))
    return page, rest


def _plan(setter: "Setter", table: Table, room: Room) -> Plan:
    """Short tables of given widths share a plan. A plan holds its table, so these ids stay in use."""
    given = len(table.rows) < _SHORT and all(column.width or column.share for column in table.columns)
    rows = None if given and column_count(table) == len(table.columns) else id(table.rows)
    key = rows, id(table.head), table.columns, table.style, room.width, room.look
    return setter.plans.get(key) or setter.plans.keep(key, Plan(setter, table, room))


def _take_rows(plan: Plan, table: Table, room: Room) -> tuple[list[_SetRow], Table | None]:
    rows: list[_SetRow] = []
    used, count = 0.0, len(table.rows)
    for index in range(table.done, count):
        row = table.carried if table.carried and not rows else table.rows[index]
        # What is left of a row goes straight to be split: measuring all of it for each frame is quadratic.
        whole = None if row is table.carried else plan.set_row(row)
        if whole and used + whole.height <= room.height + HAIR:
            rows.append(whole)
            used += whole.height
            continue
        first = all(earlier.keep for earlier in rows)
        worth_it = not whole or (first and room.force) or room.height - used > room.whole * _WORST_GAP
        if worth_it and (parts := plan.split_row(row, room.less(used, first))):
            rows.append(parts[0])
            used += parts[0].height
            if parts[1] is None:
                continue
            return rows, replace(table, done=index, carried=parts[1], height=0)
        del rows[_tidy_count(rows, count - index, room) :]
        carried = None if rows else table.carried
        return rows, replace(table, done=table.done + len(rows), carried=carried, height=0)
    return rows, None


def _tidy_count(rows: list[_SetRow], to_come: int, room: Room) -> int:
    """How many of the rows that fit to keep, so that no band or lone short row is stranded."""
    count = len(rows)
    short = count > 0 and rows[-1].height < room.whole * _WORST_GAP / 3
    if to_come == 1 and count > 2 and short:
        count -= 1
    while count and rows[count - 1].keep:
        count -= 1
    if room.force:
        return count or len(rows)
    return 0 if count == 1 and short else count


def _add_rows(page: Page, plan: Plan, rows: list[_SetRow], least_height: float) -> None:
    """Under what the page already holds. Spare height is shared among the rows, but for bands."""
    style, edges, width, heads = plan.style, plan.edges, page.width, len(plan.head)
    growing = sum(row.style != "band" for row in rows)
    rows = [*plan.head, *rows]
    spare = max(least_height - page.height - sum(row.height for row in rows), 0)
    grid, tops, stripe = Page(width, 0, [], "Table"), [page.height], False
    for index, row in enumerate(rows):
        in_body = index >= heads and row.style != "band"
        grown = spare / growing if in_body else 0
        y, height = tops[-1], row.height + grown
        if fill := plan.row_style(row.style).fill or (style.zebra if stripe and in_body else ""):
            page.add(Rect(0, 0, width, height, 0, True, fill=fill), 0, y)
        stripe = in_body and not stripe
        valign = "bottom" if index < heads else style.valign
        inner = row.height - plan.top - plan.bottom
        line = Page(width, height, [], "TR")
        for at, cell, fill in row.cells:
            if fill:
                across = edges[at + cell.span] - edges[at]
                page.add(Rect(edges[at], 0, across, height, 0, True, fill=fill), 0, y)
            down = plan.top + grown / 2 + (0 if valign == "top" else offset(valign, inner - cell.height))
            line.items.append((edges[at] + plan.left, down, cell))
        grid.add(line, 0, y)
        tops.append(y + height)
    _add_rules(page, plan, rows, tops)
    page.add(grid)
    page.height = grid.height = tops[-1]


def _add_rules(page: Page, plan: Plan, rows: list[_SetRow], tops: list[float]) -> None:
    style, width, first = plan.style, page.width, 0
    if style.upright:
        for starts, alike in groupby([at for at, _, _ in row.cells] for row in rows):
            last = first + len(list(alike))
            line = Line(0, 0, 0, tops[last] - tops[first], stroke=style.upright, line=0.5)
            page.items += [(plan.edges[at], tops[first], line) for at in starts[1:]]
            first = last
    for row, bottom in zip(rows, tops[1:], strict=True):
        if under := plan.rules_under.get(row.style):
            page.items.append((0, bottom, under))
    for colour, y in (style.top, tops[0]), (style.bottom, tops[-1]):
        if colour:
            page.add(Line(0, 0, width, 0, stroke=colour, line=style.line), 0, y)
    if style.border:
        page.add(Rect(0, tops[0], width, tops[-1] - tops[0], stroke=style.border, line=style.line))
