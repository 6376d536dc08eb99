"""Rounds rolled ahead of play, by the same resolver that plays them."""

from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec.structs import replace

from generator.dice.chance import Chance, Seeded
from generator.dice.expression import Dice
from generator.resolve.brawl.fight import roll_law
from generator.resolve.brawl.party import Character, Party
from generator.resolve.brawl.rules import BrawlRules
from generator.resolve.brawl.state import Event, Fighter, Scene
from generator.resolve.brawl.turn import Turns
from generator.resolve.tables import EVERYWHERE
from generator.rules.effects import SubRoll
from generator.rules.model import Row

# Hit by every attack and never brought to 0 hit points, so that each cell runs to its very end.
_ENDLESS = 10**12
ANYONE = Character(
    name="", hp=_ENDLESS, ac=-_ENDLESS, attack=0, damage=Dice(()), fortitude=0, reflex=0, dexterity=0, pick_pockets=0
)  # fmt: skip


class Cell(NamedTuple):
    """`events` follow the matrix's `code`. A player's own roll is a "check" event, followed by its failure."""

    code: str
    events: tuple[Event, ...]


class RolledRound(NamedTuple):
    number: int
    d10: int
    sheriff: Literal["warning", "arrives"] | None
    cells: dict[str, Cell]


class Handout(NamedTuple):
    character: Character
    rounds: list[RolledRound]


class RolledTable(NamedTuple):
    """`warned` also covers a warning before the first round, which no round can carry."""

    rounds: list[RolledRound]
    warned: bool
    handouts: list[Handout]


class _PreRoll(Turns):
    """Leaves the players' dice to them, and goes on as though each had failed."""

    def __init__(self, rules: BrawlRules, chance: Chance, features: Container[str]) -> None:
        self.events: list[Event] = []
        super().__init__(rules, chance, self.events.append, features)
        self.exit_feet = _ENDLESS

    def passes(self, fighter: Fighter, check: str, number: int, penalty: int = 0) -> bool:
        self.events.append(
            Event("check", fighter.who.name, against=number + penalty, amount=penalty, note=check)
        )
        return False

    def catches(self, fighter: Fighter) -> bool:
        return self.passes(fighter, "dexterity", fighter.who.dexterity)

    def follows(self, fighter: Fighter) -> bool:
        return True

    def attacked(self, fighter: Fighter, source: SubRoll, scene: Scene, may_swing: bool = True) -> Fighter:
        after, _, first_ac = self.attackers(fighter, source, scene)
        if may_swing and first_ac is not None:
            self.events.append(Event("swing", fighter.who.name, against=first_ac))
        return after

    def roll_cell(self, fighter: Fighter, action: str, roll: int, scene: Scene) -> Cell:
        self.events.clear()
        if beckoned := self.play(fighter, action, roll, scene).door:
            self.behind_door(fighter, beckoned, scene)
        return Cell(self.cell(action, roll).id, tuple(self.events[1:]))


def roll_table(
    rules: BrawlRules,
    seed: int,
    stream: object,
    rounds: int,
    party: Party = (),
    features: Container[str] = EVERYWHERE,
) -> RolledTable:
    """One table of a seed, and a handout for each of the party. More rounds only add to the end of it."""
    die, law = Seeded(seed, stream, "round"), Seeded(seed, stream, "law")
    rolls = [die.roll(rules.matrix.dice, "the round") for _ in range(rounds)]
    arrives, warned = 0, False
    for number in range(1, rounds + 1):
        coming, warned = roll_law(rules, law)
        if coming:
            arrives = number
            break
    (played,) = _roll_rounds(rules, [(ANYONE, Seeded(seed, stream, "cells"), rolls)], features)
    if arrives:
        played[arrives - 1] = played[arrives - 1]._replace(sheriff="arrives")
    if warned and arrives > 1:
        played[arrives - 2] = played[arrives - 2]._replace(sheriff="warning")
    seats = []
    for place, character in enumerate(party):
        own = Seeded(seed, stream, "round", place)
        theirs = rolls if rules.shared_die else [own.roll(rules.matrix.dice, "the round") for _ in rolls]
        seats.append((character, Seeded(seed, stream, "cells", place), theirs))
    handouts = list(map(Handout, party, _roll_rounds(rules, seats, features)))
    return RolledTable(played, warned, handouts)


def _roll_rounds(
    rules: BrawlRules, seats: list[tuple[Character, Seeded, list[int]]], features: Container[str]
) -> list[list[RolledRound]]:
    """The rounds of each seat. A once-only row that shows in any cell is spent for them all."""
    spent: frozenset[Row] = frozenset()
    turns = [_PreRoll(rules, chance, features) for _, chance, _ in seats]
    fighters = [replace(Fighter.fresh(character), hp=_ENDLESS) for character, _, _ in seats]
    played: list[list[RolledRound]] = [[] for _ in seats]
    for index, rolls in enumerate(zip(*(rolls for _, _, rolls in seats), strict=True)):
        for seat, roll in enumerate(rolls):
            cells = {}
            for action in rules.actions:
                cells[action] = cell = turns[seat].roll_cell(fighters[seat], action, roll, Scene(spent=spent))
                for event in cell.events:
                    if event.row and event.row.effects.once:
                        spent |= {event.row}
            played[seat].append(RolledRound(index + 1, roll, None, cells))
    return played
