"""Tables: rows under a repeated header, split between rows or, where one is very tall, inside it."""

from collections import defaultdict
from itertools import groupby

from msgspec.structs import replace

from generator.layout.blocks.boxes import carried_title
from generator.layout.blocks.context import LayoutContext
from generator.layout.blocks.grid import TableGrid, column_count
from generator.layout.blocks.rows import CellLayout, RowBox, RowLayout
from generator.layout.box import Box, Stripes, TableLines
from generator.layout.cache import BoundedCache
from generator.layout.constraints import EPSILON, Constraints, Placed
from generator.model.blocks import Table
from generator.model.shapes import Rect

# As parts of the frame: a row so tall is split, not moved, if moving it would leave a worse gap than this.
_TALL_ROW, _WORST_GAP = 0.55, 0.3
_SHORT = 400


class TableLayout:
    """Sets all of a document's tables."""

    def __init__(self, context: LayoutContext) -> None:
        self._context, self._cells = context, CellLayout(context)
        self._row_layouts: BoundedCache[tuple[object, ...], RowLayout] = BoundedCache(32)
        self._own: BoundedCache[tuple[object, ...], tuple[RowLayout, Table]] = BoundedCache(32)
        self._parts: BoundedCache[tuple[RowLayout, Table, Constraints], Placed] = BoundedCache(5000)

    def set_table(self, table: Table, constraints: Constraints) -> Placed:
        # Every part of a table has the very same rows, head and columns. Keeping it keeps their ids in use.
        ids = id(table.rows), id(table.head), id(table.columns)
        own = ids, table.style, constraints.width, constraints.style
        layout, _ = self._own.get(own) or self._own.keep(own, (self._row_layout(table, constraints), table))
        if len(table.rows) < _SHORT:
            return self._set_part(layout, table, constraints)
        # A book is set again until its page references settle, and a long table mostly falls as before.
        key = layout, replace(table, rows=(), head=(), columns=()), constraints
        return self._parts.get(key) or self._parts.keep(key, self._set_part(layout, table, constraints))

    def _row_layout(self, table: Table, constraints: Constraints) -> RowLayout:
        """The layout of a table's rows, kept for all frames of a width. Short tables may share one."""
        given = len(table.rows) < _SHORT and all(
            (c.width or c.share) and not c.numbers for c in table.columns
        )
        # A layout holds its table, so these ids stay in use.
        rows = None if given and column_count(table) == len(table.columns) else id(table.rows)
        key = rows, id(table.head), table.columns, table.style, constraints.width, constraints.style
        if key not in self._row_layouts:
            grid = TableGrid(self._context, table, constraints.style)
            self._row_layouts.keep(key, RowLayout(self._context, self._cells, grid, constraints.width))
        return self._row_layouts[key]

    def _set_part(self, layout: RowLayout, table: Table, constraints: Constraints) -> Placed:
        box, grid = Box(constraints.width, 0), layout.grid
        later = table.done or table.carried
        if title := carried_title(table.title, grid.style.continued) if later else table.title:
            style = self._context.styles.computed(grid.style.title, grid.text_style)
            box.add(heading := self._context.text.box(title, style, constraints.width, "P"))
            box.height = heading.height + style.after
        left = constraints.less(box.height + sum(row.height for row in layout.head))
        rows, rest = _take_rows(layout, table, left)
        if left.height < -EPSILON or (rest and not (rows and (table.split or constraints.force))):
            return None
        _add_rows(box, layout, rows, 0 if rest else min(table.height, constraints.height))
        return box, rest


def _take_rows(
    layout: RowLayout, table: Table, constraints: Constraints
) -> tuple[list[RowBox], Table | None]:
    """The rows that go in this frame, and the table that is left."""
    rows: list[RowBox] = []
    used, count = 0.0, len(table.rows)
    for index in range(table.done, count):
        row = table.carried if table.carried and not rows else table.rows[index]
        # What is left of a row goes straight to be split: measuring all of it for each frame is quadratic.
        whole = None if row is table.carried else layout.set_row(row)
        if whole and used + whole.height <= constraints.height + EPSILON:
            rows.append(whole)
            used += whole.height
            continue
        first = all(earlier.keep for earlier in rows)
        worth_it = (
            not whole
            or (first and constraints.force)
            or (
                whole.height > constraints.frame_height * _TALL_ROW
                and constraints.height - used > constraints.frame_height * _WORST_GAP
            )
        )
        if worth_it and (parts := layout.split_row(row, constraints.less(used, first))):
            rows.append(parts[0])
            used += parts[0].height
            if parts[1] is None:
                continue
            return rows, replace(table, done=index, carried=parts[1], height=0)
        del rows[_tidy_count(rows, count - index, constraints) :]
        carried = None if rows else table.carried
        return rows, replace(table, done=table.done + len(rows), carried=carried, height=0)
    return rows, None


def _tidy_count(rows: list[RowBox], to_come: int, constraints: Constraints) -> int:
    """How many of the rows that fit to keep, so that no band or lone short row is stranded."""
    count = len(rows)
    short = count > 0 and rows[-1].height < constraints.frame_height * _WORST_GAP / 3
    if to_come == 1 and count > 2 and short:
        count -= 1
    while count and rows[count - 1].keep:
        count -= 1
    if constraints.force:
        return count or len(rows)
    return 0 if count == 1 and short else count


def _add_rows(box: Box, layout: RowLayout, rows: list[RowBox], least_height: float) -> None:
    """Put the rows under what the box holds. Spare height is shared among the rows, but for bands."""
    heads, y, padding, zebra = len(layout.head), box.height, layout.grid.top, layout.grid.style.zebra
    growing = sum([not row.is_band for row in rows])
    rows = [*layout.head, *rows]
    growth = max(least_height - y - sum([row.height for row in rows]), 0) / (growing or 1)
    table, tops, odd = Box(box.width, 0, [], "Table"), [y], False
    stripes: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for index, row in enumerate(rows):
        in_body = index >= heads and not row.is_band
        grown = growth if in_body else 0
        if fill := row.style.fill or (zebra if odd and in_body else ""):
            stripes[fill].append((y, row.height + grown))
        odd = in_body and not odd
        table.items.append((0, y + padding + grown / 2, row.cells))
        y += row.height + grown
        tops.append(y)
    box.items += [(0, 0, Stripes(fill, box.width, places)) for fill, places in stripes.items()]
    _add_lines(box, layout, rows, tops)
    box.add(table)
    box.height = table.height = y


def _add_lines(box: Box, layout: RowLayout, rows: list[RowBox], tops: list[float]) -> None:
    """Rule the table, over the fills of single cells."""
    style, width, first = layout.grid.style, box.width, 0
    across: defaultdict[tuple[str, float], list[float]] = defaultdict(list)
    for index, row in enumerate(rows, 1):
        for left, right, fill in row.fills:
            top = tops[index - 1]
            box.add(Rect(left, 0, right - left, tops[index] - top, 0, True, fill=fill), 0, top)
        if row.style.rule:
            across[row.style.rule, row.style.line].append(tops[index])
    for starts, alike in groupby([row.starts for row in rows] if style.upright else ()):
        last, lefts = first + len(list(alike)), [layout.edges[at] for at in starts[1:]]
        box.add(TableLines(style.upright, 0.5, tops[last] - tops[first], lefts, upright=True), 0, tops[first])
        first = last
    box.items += [(0, 0, TableLines(colour, line, width, ys)) for (colour, line), ys in across.items()]
    for colour, y in (style.top, tops[0]), (style.bottom, tops[-1]):
        if colour:
            box.add(TableLines(colour, style.line, width, [y]))
    if style.border:
        box.add(Rect(0, tops[0], width, tops[-1] - tops[0], stroke=style.border, line=style.line))
