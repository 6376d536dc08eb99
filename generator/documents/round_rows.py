"""Pre-rolled rounds as the rows of a table. Phrases come round again and again, so each is built once."""

from collections.abc import Iterator
from functools import lru_cache

from generator.documents.blocks import Content, Inline, Paragraph, Row, Run
from generator.documents.brawl_cells import BEFORE_FAILURE, Worded, Wording
from generator.resolve.brawl.preroll import RolledRound
from generator.resolve.brawl.rules import BrawlRules


def action_columns(rules: BrawlRules) -> Iterator[dict[str, object]]:
    """Each action's title, and the chance that its cell holds an attack, which takes the most room."""
    for choice in rules.matrix.rows:
        table = rules.matrix.tables[choice.id]
        attacked = sum(table.chance(row) for row in table.rows if row.effects.does in ("attack", "loot"))
        yield {"title": choice.title, "attacked": float(attacked)}


def round_row(rolled: RolledRound, wording: Wording, with_crowd: bool, printed: dict[str, None]) -> Row:
    """The text of each line is added to `printed`, for the proof."""
    cells: list[Content] = [str(rolled.number), str(rolled.d10)]
    for cell in rolled.cells.values():
        content, texts = _cell(wording(cell), not cell.events)
        cells.append(content)
        printed.update(texts)
    if with_crowd:
        cells.append(f"−{rolled.crowd_loss}" if rolled.crowd_loss else "0")
    return Row(tuple(cells))


@lru_cache(maxsize=8192)
def _cell(worded: Worded, quiet: bool) -> tuple[Content, dict[str, None]]:
    first, *others = worded.lines
    lines = (_line(worded.code, *first, quiet), *(_line("", *line, quiet) for line in others))
    return lines, dict.fromkeys(worded.text.split("\n"))


@lru_cache(maxsize=8192)
def _line(code: str, text: str, failure: str, quiet: bool) -> Paragraph:
    pieces: list[Inline] = [Run(code + "\xa0\xa0", style="rounds-code")] if code else []
    pieces += (text + BEFORE_FAILURE, Run(failure, style="rounds-failure")) if failure else (text,)
    return Paragraph(tuple(pieces), "rounds-quiet" if quiet else "rounds-line")
