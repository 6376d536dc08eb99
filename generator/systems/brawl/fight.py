"""A whole brawl, round by round to its ending."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from generator import limits
from generator.dice.chance import Chance
from generator.errors import UsageError
from generator.resolve.tables import draw
from generator.rules.model import Row
from generator.rules.text import slug
from generator.systems.brawl.limits import COMBATANTS
from generator.systems.brawl.party import Party
from generator.systems.brawl.rules import FLEE, HIDE, BrawlRules
from generator.systems.brawl.state import Event, Fighter, Moment
from generator.systems.brawl.turn import Turns

Ending = Literal["crowd_beaten", "party_out", "sheriff"]
ENDINGS: tuple[Ending, ...] = ("crowd_beaten", "party_out", "sheriff")


class Crowd(NamedTuple):
    """Everyone in the fight but the party, with one pool of hit points. `size` is a row of the sizes."""

    size: Row
    combatants: int
    hp: int

    @property
    def size_name(self) -> str:
        return self.size.id or slug(self.size.text)


class Outcome(NamedTuple):
    """How a brawl ended, and how it left the party."""

    ending: Ending
    rounds: int
    fighters: list[Fighter]
    crowd_hp: int
    warned: bool


def roll_crowd(
    rules: BrawlRules, chance: Chance, size: str | None = None, combatants: int | None = None
) -> Crowd:
    """The crowd for a size or a head count, or for neither a rolled one."""
    if size is not None and combatants is not None:
        raise UsageError("both a size and a head count are given", "Give --size or --combatants, not both.")
    if combatants is not None:
        if combatants > COMBATANTS:
            raise UsageError(f"the limit is {COMBATANTS} combatants", "Give fewer.", code="limit")
        row = rules.size_for(combatants)
    else:
        row = draw(rules.sizes, chance).rows[0] if size is None else rules.size_named(size)
    return crowd_of(row, chance, combatants)


def crowd_of(row: Row, chance: Chance, combatants: int | None = None) -> Crowd:
    assert row.effects.head_count is not None and row.effects.crowd_hp is not None
    heads = combatants or chance.roll(row.effects.head_count, "the head count")
    return Crowd(row, heads, max(1, chance.roll(row.effects.crowd_hp, "the crowd's hit points")))


def roll_law(rules: BrawlRules, chance: Chance) -> tuple[bool, bool]:
    """Whether the law arrives as this round ends, and if so, whether a warning comes first."""
    if not chance.happens(rules.sheriff_chance, "the law"):
        return False, False
    return True, chance.happens(rules.warning_chance, "a warning")


class Fight:
    """One brawl in play. Characters keep to their standing actions, unless a subclass asks in `declare`."""

    def __init__(self, turns: Turns, party: Party, crowd_hp: int) -> None:
        self.turns, self.rules, self.tell = turns, turns.rules, turns.tell
        self.fighters = [Fighter.fresh(character) for character in party]
        self.crowd_hp = crowd_hp
        self.spent: frozenset[Row] = frozenset()

    def declare(self, fighter: Fighter, warned: bool) -> Fighter:
        """The fighter, with their action for this round."""
        return replace(fighter, action=FLEE) if warned and self.rules.flees_when_warned else fighter

    def law(self, number: int) -> tuple[bool, bool]:
        """Whether the law arrives as this round ends, and whether a warning comes first."""
        return roll_law(self.rules, self.turns.chance)

    def round_dice(self, acting: list[int], number: int) -> dict[int, int]:
        """The roll on the matrix for each of the fighters who act."""
        if self.rules.shared_die:
            return dict.fromkeys(acting, self.turns.round_die())
        return {index: self.turns.round_die(self.fighters[index].who.name) for index in acting}

    def crowd_loss(self, number: int) -> int:
        return self.turns.chance.roll(self.rules.crowd_damage, "the crowd's own losses")

    def warn(self, number: int) -> None:
        if self.tell:
            self.tell(Event("warning", amount=number))

    def run(self) -> Outcome:
        for number in range(1, limits.FIGHT_ROUNDS + 1):
            coming, warned = self.law(number)
            if warned:
                self.warn(number)
            acting = [
                index
                for index, fighter in enumerate(self.fighters)
                if fighter.out_until < number and not fighter.gone and fighter.away_until < number
            ]
            if acting:
                self._play_round(acting, number, warned)
            if self.rules.crowd_damage.high:
                self._wear_crowd(self.crowd_loss(number), number, "own")
            if ending := self.ending(number, coming):
                return Outcome(ending, number, self.fighters, self.crowd_hp, warned)
        message = f"the brawl is still on after {limits.FIGHT_ROUNDS:,} rounds, which is the limit"
        raise UsageError(message, "Give the law a chance to come, or the party a way to win.", code="limit")

    def _play_round(self, acting: list[int], number: int, warned: bool) -> None:
        turns, fighters = self.turns, self.fighters
        if self.tell:
            self._open_round(acting, number)
        actions = {index: self._action(index, number, warned) for index in acting}
        rolls = self.round_dice(acting, number)
        if len(acting) > 1:
            acting.sort(key=lambda index: turns.cell(actions[index], rolls[index]).effects.does == "debris")
        moment = Moment(number, warned and self.rules.crowd_scatters, self.spent)
        dealt = 0
        for index in acting:
            before = fighters[index]
            fighters[index] = after = turns.play(before, actions[index], rolls[index], moment)
            if after is before:
                continue
            dealt += after.dealt - before.dealt
            if after.thrown_in == number:
                moment = replace(moment, thrown=after.who.name)
            if after.found is not before.found and after.found[-1].effects.once:
                self.spent |= {after.found[-1]}
                moment = replace(moment, spent=self.spent)
        if dealt:
            self._wear_crowd(dealt, number)

    def _action(self, index: int, number: int, warned: bool) -> str:
        fighter = self.fighters[index]
        if fighter.stunned_until >= number:
            return HIDE
        if fighter.rescuing:
            return FLEE
        self.fighters[index] = fighter = self.declare(fighter, warned)
        return fighter.action

    def _open_round(self, acting: list[int], number: int) -> None:
        assert self.tell is not None
        self.tell(Event("round", total=self.crowd_hp, amount=number))
        for fighter in (self.fighters[index] for index in acting if number > 1):
            if fighter.out_until == number - 1:
                self.tell(Event("wakes", fighter.who.name))
            if fighter.away_until == number - 1:
                self.tell(Event("returns", fighter.who.name))

    def _wear_crowd(self, lost: int, number: int, cause: str = "") -> None:
        standing, self.crowd_hp = self.crowd_hp, max(0, self.crowd_hp - lost)
        if self.tell and standing and lost:
            self.tell(Event("crowd", roll=number, total=self.crowd_hp, amount=lost, note=cause))

    def ending(self, number: int, coming: bool) -> Ending | None:
        """How the brawl ends with this round, if it does."""
        if not self.crowd_hp:
            return "crowd_beaten"
        down = self.rules.ends_when_down
        for fighter in self.fighters:
            if not fighter.gone and not (down and fighter.out_until >= number):
                return "sheriff" if coming else None
        return "party_out"
