"""Rolling on any table, down through the tables that it leads to."""

from collections.abc import Container, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator import limits
from generator.dice.chance import Chance
from generator.dice.expression import Dice
from generator.dice.ranges import Range
from generator.errors import ContentError, Finding, UsageError
from generator.rules.effects import Effects, Maybe
from generator.rules.model import Row, Table
from generator.rules.pack import Pack


class TableRoll(Struct, frozen=True, gc=False):
    """One roll on a table. `passed_over` are earlier rolls that had to be made again."""

    table: Table
    dice: Dice
    roll: int
    rows: tuple[Row, ...]
    passed_over: tuple[int, ...] = ()


class Step(NamedTuple):
    """A roll, and how many tables deep it was made."""

    depth: int
    drawn: TableRoll


class _Barred(NamedTuple):
    """What a further roll ignores, while anything else can come up: `rolls`, and the rows `seen` so far."""

    rolls: tuple[Range, ...] = ()
    seen: set[int] | None = None


_NOTHING = _Barred()


class Everywhere:
    """A place that has every feature that a row could need."""

    def __contains__(self, feature: object) -> bool:
        return True


EVERYWHERE = Everywhere()


def draw(
    table: Table,
    chance: Chance,
    dice: Dice | None = None,
    spent: Container[Row] = (),
    features: Container[str] = EVERYWHERE,
    barred: _Barred = _NOTHING,
) -> TableRoll:
    """Roll on a table, and again while the row is spent, is barred, or needs what the place lacks."""
    dice = dice or table.dice
    if dice is None:
        raise UsageError(f"{table.title} has no dice", "Look it up instead of rolling.", table.where)
    cuts: Sequence[int] = table.cuts
    if bars_any := barred != _NOTHING:
        edges = (edge for span in barred.rolls for edge in (span.first, (span.high or 0) + 1))
        cuts = sorted({*cuts, *edges})
        if not any(map(partial(_stands, table, spent, features, barred), dice.distribution.outcomes)):
            return draw(table, chance, dice, spent, features)
    roll = chance.roll(dice, table.title, cuts)
    rows = _open_rows(table, spent, features, roll)
    if rows and not bars_any:
        return TableRoll(table, dice, roll, rows)
    stands, passed_over = partial(_stands, table, spent, features, barred), list[int]()
    if not stands(roll) and any(map(stands, dice.distribution.outcomes)):
        *passed_over, roll = roll, *chance.roll_until(dice, table.title, cuts, stands)
    return TableRoll(table, dice, roll, _open_rows(table, spent, features, roll), tuple(passed_over))


def _stands(
    table: Table, spent: Container[Row], features: Container[str], barred: _Barred, roll: int
) -> bool:
    """Whether a roll may be kept: it is not barred, and it finds an open row or else a gap."""
    rows, seen = _open_rows(table, spent, features, roll), barred.seen or ()
    is_ignored = any(roll in span for span in barred.rolls) or any(id(row) in seen for row in rows)
    return not is_ignored and bool(rows or not table.rows_for(roll))


def _open_rows(table: Table, spent: Container[Row], features: Container[str], roll: int) -> tuple[Row, ...]:
    """The rows for a roll, less those that are spent or need what the place lacks."""
    rows: tuple[Row, ...] = ()
    for row in table.rows_for(roll):
        effects = row.effects
        is_spent = effects.once and row in spent
        if not is_spent and (not effects.needs or any(map(features.__contains__, effects.needs))):
            rows += (row,)
    return rows


def resolve(
    pack: Pack,
    table: Table,
    chance: Chance,
    spent: set[Row] | None = None,
    dice: Dice | None = None,
    seen: set[int] | None = None,
) -> list[Step]:
    """A roll, with the table's own dice unless others are given, and all that follow from it.

    Once-only rows are added to `spent` as they come up. With `seen`, the ids of rows, none comes up twice.
    """
    spent = set() if spent is None else spent
    steps: list[Step] = []
    waiting: list[tuple[int, Table, Dice | None, _Barred]] = [(0, table, dice, _Barred(seen=seen))]
    while waiting:
        depth, current, dice, barred = waiting.pop()
        drawn = draw(current, chance, dice, spent, barred=barred)
        if barred.seen is not None:
            barred.seen.update(map(id, drawn.rows))
        steps.append(Step(depth, _before_second_roll(drawn)))
        spent.update(row for row in drawn.rows if row.effects.once)
        for row in reversed(drawn.rows):
            own = _Barred(row.effects.reroll_on, set() if row.effects.reroll_repeats else None)
            # What is ignored stays ignored for as long as the rolls keep to this table.
            kept = _Barred(own.rolls + barred.rolls, own.seen if barred.seen is None else barred.seen)
            follow: list[tuple[Table, Dice | None]] = [(row.second.table, None)] if row.second else []
            follow += [(pack.all_tables[s.table], s.dice) for s in row.effects.then for _ in range(s.times)]
            follow += [(current, drawn.dice)] * row.effects.again
            waiting += [(depth + 1, to, by, kept if to is current else own) for to, by in reversed(follow)]
        if len(steps) + len(waiting) > limits.SUB_ROLLS:
            many = f"more than {limits.SUB_ROLLS:,} others"
            message = f"one roll on {table.title} led to {many}, which is the limit"
            remedy = "Let fewer rows roll again."
            raise ContentError([Finding("error", "limit", message, table.where, remedy)])
    return steps


def _before_second_roll(drawn: TableRoll) -> TableRoll:
    """The roll with its rows' words as they are before a second roll picks one of their sub-rows."""
    if not any(row.second for row in drawn.rows):
        return drawn
    rows = tuple(row._replace(cells=row.second.cells) if row.second else row for row in drawn.rows)
    return replace(drawn, rows=rows)


def maybe_outcome(maybe: Maybe, chance: Chance) -> str | None:
    """What came of a chance, if it happened."""
    why = " or ".join(maybe.outcomes)
    if not chance.happens(maybe.chance, why):
        return None
    count = len(maybe.outcomes)
    return maybe.outcomes[chance.roll(Dice.die(count), why) - 1 if count > 1 else 0]


def amounts(effects: Effects) -> dict[str, Dice]:
    """The dice that a row's effects roll, by what they are for."""
    named = {
        "amount": effects.amount,
        "damage": effects.damage,
        "feet": effects.feet,
        "combatants": effects.head_count,
        "crowd hit points": effects.crowd_hp,
    }
    return {name: dice for name, dice in named.items() if dice and dice.terms}
