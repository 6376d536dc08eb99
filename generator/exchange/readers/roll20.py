"""The chat commands of Roll20's TableExport script."""

import re

from generator import limits
from generator.dice.expression import Dice
from generator.dice.ranges import Range
from generator.errors import Finding, Where, clipped
from generator.exchange.draft import Draft, passed_over
from generator.exchange.grid import Tally, cell, refuse
from generator.rules.model import Row, Table
from generator.rules.text import titled

COMMAND = re.compile(r"^ {0,8}!import-table(-item)? ", re.MULTILINE)
ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>", "{": "&#123;", "<": "&lt;", "&": "&amp;"}
_PLAIN = {escape: text for text, escape in ESCAPES.items()}
_ESCAPE = re.compile("|".join(map(re.escape, _PLAIN)))


def drafts(source: str, file: str, findings: list[Finding]) -> list[Draft]:
    tables: dict[str, tuple[Where, list[Row]]] = {}
    tops: dict[str, int] = {}
    tally = Tally()
    for number, line in enumerate(source.split("\n"), 1):
        if not (command := COMMAND.match(line)):
            continue
        where = Where(file, number)
        _, name, words, weight, *_ = [*(part.strip() for part in re.split(r"\s--", line)), "", "", ""]
        _, rows = tables.setdefault(name, (where, []))
        tally.row(len(rows), 1, where)
        if not command[1]:
            continue
        if weight and not weight.isdecimal():
            message = f'"{clipped(weight)}" is not a weight'
            findings.append(Finding("error", "bad-range", message, where, "Give a whole number."))
        low = tops.get(name, 0) + 1
        tops[name] = low + (max(int(weight[:9]), 1) if weight.isdecimal() else 1) - 1
        if tops[name] > limits.SIDES:
            refuse(f"the weights need a die of more than {limits.SIDES:,} sides", where)
        text = cell(_ESCAPE.sub(lambda escape: _PLAIN[escape[0]], words), where)
        rows.append(Row(Range(low, tops[name]), (text,), where))
    findings += [
        passed_over(f'"{clipped(name)}"', "it has no items", tables[name][0])
        for name in tables
        if name not in tops
    ]
    return [
        Draft(Table("", titled(cell(name, where)), Dice.die(tops[name]), ("Result",), tuple(rows), where))
        for name, (where, rows) in tables.items()
        if rows
    ]
