"""One Markdown note for Obsidian's Dice Roller, which reads closed ranges of plain numbers only."""

import re
from collections.abc import Iterator

from generator.dice.expression import Dice
from generator.errors import Finding
from generator.exchange.grid import tidy
from generator.exchange.writers import flat
from generator.rules.model import Table
from generator.rules.pack import Pack
from generator.rules.text import links_of, slug

_MARKS = re.compile(r"[\\`*_\[\]<|~{$^#]|&(?=#?\w+;)|%(?=%)|=(?==)|^[>+-](?= )")


def write(pack: Pack, findings: list[Finding]) -> dict[str, bytes]:
    tables = flat.with_keys(pack)
    names = flat.distinct(slug(table.name.encode("ascii", "ignore").decode()) or "table" for table in tables)
    blocks = {table.name: name for table, name in zip(tables, names, strict=True)}
    parts = [f"# {_words(pack.title, {})}"]
    for table, name in zip(tables, names, strict=True):
        asides = [row.text for row in table.rows if table.dice and row.span is None]
        lines = list(_rolled(table, table.dice, blocks, findings) if table.dice else _looked_up(table))
        lines.insert(1, ["---"] * len(lines[0]))
        parts += [
            f"## {_words(table.title, {})}",
            _words(table.intro, blocks),
            "\n".join(f"| {' | '.join(line)} |" for line in lines),
            f"^{name}",
            *(_words(note, blocks) for note in (*asides, *table.notes)),
        ]
    return {f"{flat.file_stems([pack.name])[0]}.md": ("\n\n".join(filter(None, parts)) + "\n").encode()}


def _looked_up(table: Table) -> Iterator[list[str]]:
    return ([_words(text, {}) for text in line] for line in flat.as_cells(table))


def _rolled(table: Table, dice: Dice, blocks: dict[str, str], findings: list[Finding]) -> Iterator[list[str]]:
    rows = [(flat.closed(row.span, dice), row.cells) for row in table.rows if row.span]
    lift = -min([0, *(low for (low, _), _ in rows)])
    if lift:
        findings.append(
            flat.changed(table, f"has rolls below zero, so {lift} was added to its dice and rolls")
        )
    formula = Dice(dice.terms, dice.constant + lift).formula
    # Between spaces, two asterisks don't make italics.
    formula = formula.replace("*", " * ") if formula.count("*") > 1 else formula
    yield [f"dice: {formula}", *(_words(heading, {}) for heading in table.headings)]
    for (low, high), cells in rows:
        roll = f"{low + lift}-{high + lift}" if high > low else str(low + lift)
        yield [roll, *(_words(text, blocks) for text in cells), *[""] * (len(table.headings) - len(cells))]


def _words(text: str, blocks: dict[str, str]) -> str:
    """Text with its marks escaped, and each table that it names as a link."""
    parts, position = [], 0
    for link in links_of(text):
        label = text[link.start : link.end]
        if link.table in blocks and not _MARKS.search(label):
            parts += [_escaped(text[position : link.start]), rf"[[#^{blocks[link.table]}\|{label}]]"]
            position = link.end
    return tidy("".join([*parts, _escaped(text[position:])]))


def _escaped(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", text)
