"""A table's rows, each set across its columns."""

from itertools import accumulate
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from generator.documents.blocks import Cell, Content, Paragraph, Row, Table, as_blocks
from generator.documents.styles import RowStyle
from generator.layout.fonts import Look
from generator.layout.grid import Grid
from generator.layout.page import Page
from generator.layout.paragraphs import set_text, whole_paragraph
from generator.layout.room import Placed, Recent, Room, offset
from generator.layout.widths import column_widths

if TYPE_CHECKING:
    from generator.layout.setter import Setter

_KEPT_CELLS = 12_000
# The cells already set in a place, and their look, width and role.
_Slot = tuple[Recent[Content, Page], tuple[Look, float, str]]
# A cell's first column, page and fill.
_SetCell = tuple[int, Page, str]


class SetRow(Struct, gc=False):
    """`cells` holds the cells, without the row's padding, and `starts` their first columns."""

    style: str
    look: RowStyle
    cells: Page
    starts: tuple[int, ...]
    height: float
    keep: bool
    fills: tuple[tuple[float, float, str], ...] = ()


class Plan(Grid):
    """What stays the same for a table in every frame of one width."""

    def __init__(self, setter: "Setter", table: Table, room: Room) -> None:
        super().__init__(setter, table, room.look)
        widths = column_widths(self.needs(), room.width)
        self.edges = [round(edge, 2) for edge in accumulate(widths, initial=0.0)]
        self.parts: dict[tuple[Table, float, float, bool], Placed] = {}
        self._slots = [self._slot(at, 1, look, False) for at, _, _, look, _ in self.cells(Row(()), "body")]
        self._body = self.row_style("body")
        self._starts = tuple(range(len(self._slots)))
        self._lefts = [edge + self.left for edge in self.edges]
        self.head = [self.set_row(row, "head") for row in table.head]

    def set_row(self, row: Row, default: str = "body") -> SetRow:
        style = row.style or default
        if style != "body" or len(row.cells) != len(self._slots) or Cell in map(type, row.cells):
            cells = []
            for at, span, content, look, fill in self.cells(row, style):
                known, setting = self._slot(at, span, look, default == "head")
                page = known.get(content) or known.keep(content, self._cell(content, *setting))
                cells.append((at, page if span == 1 else replace(page, span=span), fill))
            return self._lined_up(row, style, cells, "bottom" if default == "head" else self.style.valign)
        # Most rows have a plain cell for each column.
        contents: tuple[Any, ...] = row.cells
        line, tallest = Page(self.edges[-1], 0, [], "TR"), 0.0
        for left, (known, setting), content in zip(self._lefts, self._slots, contents):  # noqa: B905
            page = known.get(content) or known.keep(content, self._cell(content, *setting))
            line.items.append((left, 0, page))
            if page.height > tallest:
                tallest = page.height
        return self._finished(row, style, line, self._starts, tallest, self.style.valign)

    def _lined_up(self, row: Row, style: str, cells: list[_SetCell], valign: str) -> SetRow:
        edges, starts = self.edges, tuple(at for at, _, _ in cells)
        line = Page(edges[-1], 0, [(self._lefts[at], 0, page) for at, page, _ in cells], "TR")
        done = self._finished(row, style, line, starts, max(page.height for _, page, _ in cells), valign)
        done.fills = tuple((edges[at], edges[at + page.span], fill) for at, page, fill in cells if fill)
        return done

    def _finished(
        self, row: Row, style: str, line: Page, starts: tuple[int, ...], tallest: float, valign: str
    ) -> SetRow:
        padding = self.top + self.bottom
        line.height = tallest or self.look.size * self.look.leading
        if row.height - padding > line.height:
            line.height = row.height - padding
        if valign != "top":
            cells: list[Any] = line.items
            line.items = [(x, offset(valign, line.height - cell.height), cell) for x, _, cell in cells]
        look = self._body if style == "body" else self.row_style(style)
        return SetRow(style, look, line, starts, line.height + padding, row.keep)

    def _slot(self, at: int, span: int, look: Look, in_head: bool) -> _Slot:
        role = "TH" if in_head or (span == 1 and self.columns[at].header) else "TD"
        setting, slots = (look, self.edges[at + span] - self.edges[at] - self.sides, role), self.setter.cells
        return slots[setting] if setting in slots else slots.keep(setting, Recent(_KEPT_CELLS)), setting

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

    def split_row(self, row: Row, room: Room) -> tuple[SetRow, Row | None] | None:
        style, room = row.style or "body", room.less(self.top + self.bottom)
        cells: list[_SetCell] = []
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
        if not any(page.height for _, page, _ in cells):
            return None
        carried = Row(tuple(left), row.style) if any(cell.content for cell in left) else None
        return self._lined_up(Row(()), style, cells, self.style.valign), carried
