"""Pre-rolled rounds as blocks, for a sheet or a book: the table, its rows and its key."""

from functools import cache, cached_property
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from generator.errors import UsageError
from generator.layout.typesetter import Typesetter
from generator.markup.templates import Templates
from generator.model.blocks import Blocks, Cell, Row, Table
from generator.systems.brawl.documents.cells import Wording
from generator.systems.brawl.documents.round_rows import action_columns, grid_rows, line_rows
from generator.systems.brawl.preroll import RolledRound
from generator.systems.brawl.rules import HIDE
from generator.systems.brawl.setting import EncounterRules

Reader = Literal["gm", "sheet", "player", "book"]

_LINES = "round-lines"


class RoundBlocks:
    """A maker of the blocks of rounds, for one kind of reader and one `width` of page."""

    def __init__(
        self, templates: Templates, setter: Typesetter, setting: EncounterRules, reader: Reader, width: float
    ) -> None:
        self._templates, self._setter, self._reader, self._width = templates, setter, reader, width
        self._rules = rules = setting.rules
        self._context = {
            "rules": rules,
            "rulings": rules.pack.rulings,
            "words": setting.words,
            "codes": {code.effects.does: code.letter for code in rules.matrix.codes.values()},
            "die": rules.matrix.dice.shown,
            "reader": reader,
            "width": width,
        }
        self.table = cache(self._table)

    @cached_property
    def in_lines(self) -> bool:
        """Whether the theme's table has a row to each line, and not a column to each action."""
        return self.table(1).style == _LINES

    def _table(self, columns: int) -> Table:
        """The table with no rows, for one of so many columns."""
        rules, scale = self._rules, self._templates.theme.design.scale
        crowd_loses = bool(rules.crowd_damage.high) and self._reader != "player"
        titles = [choice.title for choice in rules.matrix.rows] + [rules.pack.say("cell.crowd")] * crowd_loses
        blocks = self._templates.blocks(
            "rounds/table.xml",
            actions=list(action_columns(rules)),
            crowd_loses=crowd_loses,
            action_width=max(self._setter.width_of(title, "rounds-action") for title in titles) / scale,
            **self._context | {"width": self._width / columns},
        )
        if len(blocks) != 1 or not isinstance(blocks[0], Table):
            message = "rounds/table.xml should hold one table"
            raise UsageError(message, "Take out everything else.", code="bad-template")
        return blocks[0]

    def rows(self, rounds: list[RolledRound], wording: Wording) -> tuple[Row, ...]:
        """The rows of these rounds. The GM's have the law among them."""
        groups = [(line_rows if self.in_lines else grid_rows)(rolled, wording) for rolled in rounds]
        if not wording.who:
            self._add_law(groups, wording)
        return tuple(chain.from_iterable(groups))

    def key(self, least_ac: int, handouts: bool) -> tuple[Blocks, Blocks]:
        """The key in full, and in brief."""
        hide = next(choice.title for choice in self._rules.matrix.rows if choice.id == HIDE)
        parts = self._templates.parts(
            "rounds/key.xml", hide=hide, handouts=handouts, least_ac=least_ac, **self._context
        )
        return (parts[0].blocks, parts[-1].blocks) if parts else ((), ())

    def _add_law(self, groups: list[list[Row]], wording: Wording) -> None:
        """Put the warning before its round and the arrival after, or else say how to roll on."""
        brawl, encounter = wording.brawl, wording.encounter
        law = brawl.table.law
        late = not 0 < law.arrives <= len(groups)
        parts = self._templates.parts(
            "rounds/law.xml",
            law=law if late else None,
            deputies=brawl.deputies.amount,
            name=wording.names.lawman,
            goes_on=law.arrives < len(groups),
            rounds=len(groups),
            last=encounter.last if encounter else law.arrives,
            **self._context,
        )
        lines = {part.name: (Cell(part.blocks, 0),) for part in parts}

        def add(number: int, name: str, style: str) -> None:
            group = groups[number - 1]
            group[-1] = replace(group[-1], keep=True)
            group.append(Row(lines.get(name, ()), style))

        if encounter and encounter.last < min(law.last, len(groups) + 1) and "beaten" in lines:
            add(encounter.last, "beaten", "band")
        elif late:
            add(len(groups), "late", "warning")
        if not late:
            add(law.arrives, "arrives", "band")
        if law.warned and not late:
            groups[law.arrives - 1].insert(0, Row(lines.get("warning", ()), "warning", keep=True))
