"""Rounds rolled ahead of play, by the same resolver that plays them."""

from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator import limits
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
    name="", hp=_ENDLESS, ac=-_ENDLESS, attack=0, damage=Dice(()),
    fortitude=0, reflex=0, dexterity=0, pick_pockets=0,
)  # fmt: skip


class Cell(Struct, frozen=True, gc=False):
    """`events` follow the matrix's `code`. A player's own roll is a "check" event, and then its failure."""

    code: Row
    events: tuple[Event, ...]


class RolledRound(NamedTuple):
    """`crowd_loss` is what the crowd does to itself, under that house rule."""

    number: int
    d10: int
    cells: dict[str, Cell]
    crowd_loss: int = 0


class Handout(NamedTuple):
    character: Character
    rounds: list[RolledRound]


class Law(NamedTuple):
    """The law `arrives` as that round ends, which may be past the table's last row. 0 is never."""

    arrives: int
    warned: bool

    def mark(self, number: int, last: int) -> Literal["warning", "arrives"] | None:
        """What stands under a round, in a table that ends with round `last`."""
        if self.arrives > last:
            return None
        if number == self.arrives:
            return "arrives"
        return "warning" if self.warned and number == self.arrives - 1 else None


class RolledTable(NamedTuple):
    rounds: list[RolledRound]
    law: Law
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
        code = self.events[0].row
        assert code is not None
        return Cell(code, tuple(self.events[1:]))


class _Seat(NamedTuple):
    character: Character
    chance: Chance
    rolls: list[int]


def roll_table(
    rules: BrawlRules,
    seed: int,
    stream: object,
    rounds: int,
    party: Party = (),
    features: Container[str] = EVERYWHERE,
) -> RolledTable:
    """One table of a seed, and a handout for each of the party."""

    def round_dice(*own: object) -> list[int]:
        die = Seeded(seed, stream, "round", *own)
        return [die.roll(rules.matrix.dice, "the round") for _ in range(rounds)]

    shared = round_dice()
    seats = [
        _Seat(who, Seeded(seed, stream, "cells", place), shared if rules.shared_die else round_dice(place))
        for place, who in enumerate(party)
    ]
    # The handouts are what the party plays from, so they have first claim on a once-only row.
    theirs, spent = _roll_rounds(rules, seats, features, frozenset())
    (played,), _ = _roll_rounds(
        rules, [_Seat(ANYONE, Seeded(seed, stream, "cells"), shared)], features, spent
    )
    if rules.crowd_damage.high:
        wear = Seeded(seed, stream, "crowd")
        played = [row._replace(crowd_loss=wear.roll(rules.crowd_damage, "the crowd")) for row in played]
    return RolledTable(
        played, _roll_law(rules, Seeded(seed, stream, "law")), list(map(Handout, party, theirs))
    )


def _roll_law(rules: BrawlRules, chance: Chance) -> Law:
    for number in range(1, limits.ROUNDS + 1):
        coming, warned = roll_law(rules, chance)
        if coming:
            return Law(number, warned)
    return Law(0, False)


def _roll_rounds(
    rules: BrawlRules, seats: list[_Seat], features: Container[str], spent: frozenset[Row]
) -> tuple[list[list[RolledRound]], frozenset[Row]]:
    """The rounds of each seat. A once-only row that shows in any cell is spent for them all."""
    scene = Scene(spent=spent)
    turns = [_PreRoll(rules, seat.chance, features) for seat in seats]
    fighters = [replace(Fighter.fresh(seat.character), hp=_ENDLESS) for seat in seats]
    played: list[list[RolledRound]] = [[] for _ in seats]
    for number, rolls in enumerate(zip(*(seat.rolls for seat in seats), strict=True), 1):
        for seat, roll in enumerate(rolls):
            cells = {}
            for action in rules.actions:
                cells[action] = cell = turns[seat].roll_cell(fighters[seat], action, roll, scene)
                for event in cell.events:
                    if event.row and event.row.effects.once:
                        scene = Scene(spent=scene.spent | {event.row})
            played[seat].append(RolledRound(number, roll, cells))
    return played, scene.spent
