"""Chat commands for Roll20's TableExport script, whose tables have weights and no dice."""

import re
from collections.abc import Iterator
from itertools import groupby

from generator.dice.expression import Dice
from generator.errors import Finding
from generator.exchange.readers.roll20 import ESCAPES
from generator.exchange.writers import flat
from generator.rules.model import Table
from generator.rules.pack import Pack

# Besides the script's own escapes: what the chat would take for a tag, an attribute or a query.
_SPECIAL = re.compile(r"[\[\]<{]|--|&(?=#?\w+;)")


def write(pack: Pack, findings: list[Finding]) -> dict[str, bytes]:
    tables, lines = list(flat.in_one_column(pack, findings)), []
    for (table, dice), name in zip(tables, flat.file_stems(table.name for table, _ in tables), strict=True):
        lines.append(f"!import-table --{name} --show")
        for words, weight in _items(table, dice):
            lines.append(
                f"!import-table-item --{name} --{_SPECIAL.sub(lambda m: ESCAPES[m[0]], words)} --{weight} --"
            )
        if not all(map(table.chance, table.rows)):
            findings.append(
                flat.changed(table, "has rows that its dice alone can't roll, which were left out")
            )
    return {f"{flat.file_stems([pack.name])[0]}.txt": "\n".join([*lines, ""]).encode()} if lines else {}


def _items(table: Table, dice: Dice) -> Iterator[tuple[str, int]]:
    """An item for each stretch of rolls, so that a gap or an overlap keeps its chance too."""
    weights = dice.distribution.weights
    for rows, rolls in groupby(weights, table.rows_for):
        yield " / ".join(row.text for row in rows) or "—", sum(weights[roll] for roll in rolls)
