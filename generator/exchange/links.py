"""Joins rows to the tables that they name. A roll is only added where the words leave no doubt."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import islice

from generator.exchange.draft import Draft
from generator.exchange.layouts import naming
from generator.exchange.readers.inline import ROLLS
from generator.rules.effects import NO_EFFECTS, Effects, SubRoll
from generator.rules.model import Row, Table
from generator.rules.text import Link, Text, links_of, slug

_TIMES = {"once": 1, "twice": 2, "two": 2, "thrice": 3, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_HOW_OFTEN = (
    r"(?: (?:again )?(?:(once|twice|thrice)|(two|three|four|[234])(?: more)? times)(?: more| again)?)"
)
_ROLL_ON = re.compile(rf"\broll{_HOW_OFTEN}?(?: again)? on (?P<the>the )?", re.IGNORECASE)
_AGAIN = re.compile(
    rf"(?:re-?roll|roll(?={_HOW_OFTEN}| again)){_HOW_OFTEN}?(?: again)?(?: on (?:this|the same) table)?"
    r"(?=$|[.,;!(]| \(| and )",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\b(?:if|may|can|unless|or|when|whenever|each|every|alternatively|not|otherwise"
    r"|choose|pick|lower|higher|lowest|highest|better|worse)\b|n['’]t",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s.,;:!?]+")
_NAME_ENDS = re.compile(r"$|[.,;:!?)]| (?:table|and|for|to|instead|below|above)\b| [(·]", re.IGNORECASE)
_LONGEST_NAME = 8
_MOST_NAMES = 6
# At one more roll for each roll, on average, a table would never be done.
_MOST_ROLLS_AGAIN = 0.75


def linked(drafts: Sequence[Draft]) -> dict[str, Table]:
    """The drafts' tables by name, with keys turned into names and unknown ones dropped."""
    tables = {draft.table.name: draft.table for draft in drafts if isinstance(draft.table, Table)}
    linker = _Linker(drafts)
    guessed: dict[str, list[Row]] = {
        name: [linker.row(table, row) for row in table.rows] for name, table in tables.items()
    }
    for name in _in_loops(tables, guessed):
        guessed[name] = [linker.row(tables[name], row, from_words=False) for row in tables[name].rows]
    return {
        name: replace(table, rows=tuple(guessed[name]), standalone=True) for name, table in tables.items()
    }


def _in_loops(tables: dict[str, Table], rows: dict[str, list[Row]]) -> set[str]:
    """Tables whose rolls might never end. A reader knows when to stop, so their words are left as words."""
    leads = {name: {roll.table for row in rows[name] for roll in row.effects.then} for name in tables}
    sorter, ending = TopologicalSorter(leads), set[str]()
    with suppress(CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        ending.update(ready)
        sorter.done(*ready)
    return {
        name
        for name, table in tables.items()
        if name not in ending
        or sum(table.chance(r) * r.effects.again for r in rows[name] if r.effects.again) > _MOST_ROLLS_AGAIN
    }


class _Linker:
    def __init__(self, drafts: Sequence[Draft]) -> None:
        self.names: dict[object, str | None] = {}
        for draft in drafts:
            table = draft.table
            if isinstance(table, Table):
                titles = {_plain(table.title), _plain(naming.without_dice(table.title[:200]))} - {""}
                keys = [*draft.keys, *((file, title) for title in titles for file in ("", table.where.file))]
                for key in filter(None, set(keys)):
                    self.names[key] = None if key in self.names else table.name

    def row(self, table: Table, row: Row, from_words: bool = True) -> Row:
        if (
            row.effects is NO_EFFECTS
            and "roll" not in "".join(row.cells).lower()
            and not any(map(links_of, row.cells))
        ):
            return row
        given = [
            (self.names.get(roll.table) if roll.table else table.name, roll) for roll in row.effects.then
        ]
        rolls = [SubRoll(name, roll.dice, roll.times, row.where) for name, roll in given if name]
        said: list[SubRoll] = []
        cells = tuple(self._cell(table, text, said) for text in row.cells)
        # Where the columns are alternatives, such as terrains, one cell doesn't speak for the row.
        is_whole_row = sum(map(bool, cells)) == 1 or (len(cells) == 2 and len(said) == 1)
        if from_words and not row.effects.then and is_whole_row:
            rolls = said
        again = sum(roll.times for roll in rolls if roll.table == table.name and not roll.dice)
        then = tuple(roll for roll in rolls if roll.table != table.name or roll.dice)
        return row._replace(cells=cells, effects=Effects(then=then, again=again) if rolls else NO_EFFECTS)

    def _cell(self, table: Table, text: str, said: list[SubRoll]) -> Text:
        where = text.where if isinstance(text, Text) else table.where
        links, times = {}, Counter[str]()
        for link in links_of(text):
            if name := self.names.get(link.table.removeprefix(ROLLS)):
                links[link.start] = link._replace(table=name)
                times[name] += link.table.startswith(ROLLS)
        is_sure = not _DOUBT.search(text)
        for match in islice(_ROLL_ON.finditer(text), _MOST_NAMES):
            found = links.get(match.end()) or links.get(match.start("the"))
            found = found or next(self._named(table, text, match.end()), None)
            if found and all(
                other is found or other.end <= found.start or found.end <= other.start
                for other in links.values()
            ):
                links[found.start] = found
                times[found.table] = times[found.table] or is_sure * _times(match)
        if (again := _AGAIN.match(text)) and not _DOUBT.search(text.partition(".")[0]):
            times[table.name] = _times(again)
        said += [SubRoll(name, times=count, where=where) for name, count in times.items() if count]
        return Text(text, where, tuple(sorted(links.values())))

    def _named(self, table: Table, text: str, start: int) -> Iterator[Link]:
        """The tables whose titles stand here, longest first, and of this file before others."""
        ends = [word.end() for word in _WORD.finditer(text, start, start + 200)][:_LONGEST_NAME]
        for end in reversed(ends):
            words = re.sub(r"(?i)(?: table)?\)?$", "", text[start:end], count=1)
            title = _plain(words)
            name = self.names.get((table.where.file, title)) or self.names.get(("", title))
            if name and _NAME_ENDS.match(text, start + len(words)):
                yield Link(start, start + len(words), name)


def _plain(title: str) -> str:
    return slug(title).removeprefix("the-").removesuffix("-table")


def _times(match: re.Match[str]) -> int:
    return next((_TIMES[word.lower()] for word in match.groups() if word and word.lower() in _TIMES), 1)
