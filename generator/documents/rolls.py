"""Any tables, rolled ahead of play."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from math import ceil
from pathlib import Path

from generator.documents.counts import ROUNDS, require_count
from generator.documents.loose_sheet import LooseSheet
from generator.documents.options import PrintOptions
from generator.documents.pipeline import Printed, publish
from generator.layout.box import Box
from generator.layout.pages.fitting import Fitting, Typesetters
from generator.layout.pages.paginate import Page
from generator.markup.pack_tables import folds_of
from generator.model.blocks import Blocks, Cell, Paragraph, Row, Run, Ticks, plain
from generator.resolve.ahead import RolledAhead, roll_ahead
from generator.resolve.results import Result
from generator.rules import model
from generator.rules.model import Table
from generator.rules.pack import Pack

# Fewer results than this fill a page better in one column.
_FEWEST_FOR_TWO_COLUMNS = 36
_MOST_HEADINGS_FOR_TWO_COLUMNS = 2
_LEAST_COLUMN_EMS = 6
_MOST_LINES_KEPT_WHOLE, _LETTERS_TO_AN_EM = 28, 2.2
# The width of a result's number and its tick box.
_NUMERAL_LETTERS = 6
_SMALLER, _LARGER = (0.95, 0.9, 0.83), (1.1, 1.2, 1.3, 1.4)


def print_rolls(
    pack: Pack,
    options: PrintOptions,
    output: Path,
    *,
    seed: int,
    count: int = 1,
    rounds: int = ROUNDS,
    table: str | None = None,
) -> Printed:
    tables = _chosen(pack, table, count, rounds)
    sheet = LooseSheet(pack, options, marked=False, added=any(one.ours for one in tables))
    say, setters = options.theme.say, Typesetters(options.theme, pack.language)
    is_narrow = all(len(table.headings) <= _MOST_HEADINGS_FOR_TWO_COLUMNS for table in tables)
    columns = 2 if is_narrow and not sheet.large and len(tables) * rounds >= _FEWEST_FOR_TWO_COLUMNS else 1
    are_stacked = len(tables) > 1 and columns == 1 and not sheet.large
    fitting = Fitting[Page[Blocks]](
        smaller=() if sheet.large else _SMALLER, larger=_LARGER, most_pages=2, bisect=True
    )
    cells: list[str] = []

    def listed(table: Table, number: int) -> dict[str, object]:
        """A table's rolls. `lines` have a cell to a column; `rows` the roll, and the result in one cell."""
        lines, rows, results = [], [], []
        is_wide = len(table.headings) * _LEAST_COLUMN_EMS > setters.ems(sheet.width / columns)
        for place, rolled in enumerate(roll_ahead(pack, table, seed, number, rounds), 1):
            numeral = (f"{place}\xa0", Ticks(label=say("rolls.used")))
            found = rolled.results or [Result(table, model.Row(None, ()), (say("rolls.none"),))]
            results += found
            cells.extend(cell for result in found for cell in result.cells if cell)
            rows.append(Row((numeral, str(rolled.steps[0].drawn.roll), tuple(map(_line, found)))))
            for result in found:
                own = [Cell((_line(result),), span=0)] if is_wide or result.runs_across else result.cells
                lines.append(Row((numeral if result is found[0] else "", *own), keep=result is not found[-1]))
        heading = (table.headings[0] if len(table.headings) == 1 else "") or say("rolls.result")
        return {
            "folds": _folds(results, setters.ems(sheet.width)) if are_stacked else 0,
            "title": table.title,
            "dice": "" if table.guessed else table.dice and table.dice.shown,
            "heading": heading,
            "headings": [heading] if is_wide or len(table.headings) == 1 else table.headings,
            "rows": rows,
            "lines": lines,
        }

    def pages() -> Iterator[Box]:
        for number in range(1, count + 1):
            context = {"title": pack.title, "number": number, "count": count, "columns": columns}
            blocks = sheet.templates.blocks(
                "rounds/rolls.xml", tables=[listed(table, number) for table in tables], **context
            )
            _, fitted = fitting.pages(partial(setters.frames, blocks, sheet.width, sheet.height))
            for place, page in enumerate(fitted, 1):
                body = sheet.with_notes(page.body, sheet.height)
                yield sheet.page(body, say("rolls.folio", seed=seed, number=number, page=place))

    title = say("title.rolls", pack=pack.title, seed=seed)
    return publish(pages(), output, options, kind="sheets", title=title, cells=cells, language=pack.language)


def rolls_json(
    pack: Pack, *, seed: int, count: int = 1, rounds: int = ROUNDS, table: str | None = None
) -> dict[str, object]:
    chosen = _chosen(pack, table, count, rounds)
    tables = [
        {
            "name": one.name,
            "set": number,
            "headings": one.headings,
            "rounds": [
                {"round": place, **_round(rolled)}
                for place, rolled in enumerate(roll_ahead(pack, one, seed, number, rounds), 1)
            ],
        }
        for number in range(1, count + 1)
        for one in chosen
    ]
    return {"seed": seed, "tables": tables}


def _chosen(pack: Pack, name: str | None, count: int, rounds: int) -> list[Table]:
    tables = [pack.find_table(name)] if name else [table for table in pack.all_tables.values() if table.dice]
    require_count(count, rounds, len(tables))
    return tables


def _folds(results: list[Result], ems: float) -> int:
    """How many folds a table's results stand in, if it is short enough to be kept in one piece; or else 0."""
    lengths = [
        _NUMERAL_LETTERS + sum(max(map(len, pair)) for pair in zip_longest(*texts, fillvalue=""))
        for texts in ((result.cells, result.table.headings) for result in results)
    ]
    folds = folds_of(lengths, len(results[0].cells) + 1, ems)
    lines = sum(ceil(length * folds / (ems * _LETTERS_TO_AN_EM)) for length in lengths)
    return folds if lines <= folds * _MOST_LINES_KEPT_WHOLE else 0


def _round(rolled: RolledAhead) -> dict[str, object]:
    """One roll, for JSON. `text` is the working, and `result` what it came to, as printed."""
    return {
        "roll": rolled.steps[0].drawn.roll,
        "text": rolled.working(),
        "result": "\n".join(plain(_line(result).content) for result in rolled.results),
        "cells": [result.cells for result in rolled.results],
    }


def _line(result: Result) -> Paragraph:
    """A result's cells in one line, each after its heading."""
    headings = [""] if result.runs_across else result.table.headings
    pieces: list[str | Run] = []
    for heading, cell in zip(headings, result.cells, strict=False):
        if cell:
            is_plain = len(headings) == 1 or (cell is result.text and cell[0].isalpha())
            label = (Run(heading, italic=True), " ") if heading and not is_plain else ()
            pieces += (" · ", *label, cell)
    return Paragraph(tuple(pieces[1:]))
