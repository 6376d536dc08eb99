"""One character's round: a cell of the matrix, rolled to the bottom."""

from collections.abc import Callable
from functools import cache, cached_property

from msgspec.structs import replace

from generator.dice.expression import Dice
from generator.resolve.tables import maybe_outcome
from generator.rules.effects import Effects, Maybe
from generator.rules.model import Row
from generator.systems.brawl.blows import Blows
from generator.systems.brawl.rules import FLEE, SEEK
from generator.systems.brawl.state import Event, Fighter, Kind, Moment


class Turns(Blows):
    """The resolver of one character's round. `exit_feet`, if set, stands in for the ruling's distance."""

    exit_feet: int | None = None

    @cached_property
    def cell(self) -> Callable[[str, int], Row]:
        """The cell of the matrix for an action and a roll."""
        tables = self.rules.matrix.tables
        return cache(lambda action, roll: tables[action].rows_for(roll)[0])

    def round_die(self, name: str = "") -> int:
        return self.chance.roll(self.rules.matrix.dice, f"{name}'s round" if name else "the round")

    def play(self, fighter: Fighter, action: str, roll: int, moment: Moment) -> Fighter:
        """The fighter after one round of an action, for this roll on the matrix."""
        cell = self.cell(action, roll)
        if self.tell:
            self.tell(Event("code", fighter.who.name, cell, roll, note=action))
        return self.resolve(fighter, cell, moment)

    def resolve(self, fighter: Fighter, cell: Row, moment: Moment) -> Fighter:
        return self.chance.step(_CODES[cell.effects.does], self, fighter, cell.effects, moment)

    def follows(self, fighter: Fighter) -> bool:
        """Whether a beckoned character goes to the door."""
        return self.rules.follows_by_default if fighter.who.follows is None else fighter.who.follows

    def catches(self, fighter: Fighter) -> bool:
        """Whether a character catches someone who faints. This roll must be low."""
        who = fighter.who
        roll = self.chance.roll(self.rules.save_die, f"{who.name}'s dexterity roll", (who.dexterity + 1,))
        made = roll <= who.dexterity
        if self.tell:
            self.tell(Event("check", who.name, None, roll, roll, who.dexterity, made, note="dexterity"))
        return made

    def befalls(self, maybe: Maybe) -> str | None:
        return maybe_outcome(maybe, self.chance)

    def _nothing(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter:
        return fighter

    def _move(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter:
        assert effects.feet is not None
        moved = self.lasts(effects.feet, "feet moved")
        feet, needed = fighter.feet + moved, self.exit_feet or self.rules.exit_feet
        if self.tell:
            self.tell(Event("move", fighter.who.name, total=feet, against=needed, amount=moved))
        if feet < needed and not moment.scatter:
            return replace(fighter, feet=feet)
        self._note("escaped", fighter)
        return replace(fighter, feet=feet, gone="escaped")

    def _reach(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter:
        beckoned = fighter.door
        self._note("reach", fighter, beckoned)
        fighter = replace(fighter, action=FLEE, door=None)
        return self.behind_door(fighter, beckoned, moment) if beckoned else fighter

    def behind_door(self, fighter: Fighter, beckoned: Row, moment: Moment) -> Fighter:
        row = self._drawn("door", fighter, beckoned.effects, moment)
        if row is None:
            return fighter
        if row.effects.does == "romance":
            return replace(fighter, gone="romance")
        if row.effects.does != "ambush":
            return fighter
        if row.effects.then:
            return self._attack(fighter, row.effects, moment, may_swing=False)
        return self.strike(fighter, row, moment)[0]

    def _attack(self, fighter: Fighter, effects: Effects, moment: Moment, may_swing: bool = True) -> Fighter:
        if fighter.armed:
            self._note("shunned", fighter)
            return fighter
        return self.attacked(fighter, effects.then[0], moment, may_swing)

    def _bystander(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter:
        row = self._drawn("bystander", fighter, effects, moment)
        if row is None:
            return fighter
        does = row.effects.does
        if fighter.stunned_until >= moment.round:
            self._note("helpless", fighter)
        elif does == "child" and fighter.who.good:
            self._note("rescue", fighter, row)
            return replace(fighter, rescuing=True, action=FLEE, door=None)
        elif does == "beckon" and not fighter.rescuing and self.follows(fighter):
            self._note("follow", fighter, row)
            return replace(fighter, door=row, action=SEEK)
        elif does == "faint" and not fighter.caught and self.catches(fighter):
            self._note("caught", fighter, row)
            return replace(fighter, caught=row)
        return fighter

    def _debris(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter:
        if fighter.who.boxer and self.passes(fighter, "duck", fighter.who.reflex):
            return fighter
        row = self._drawn("debris", fighter, effects, moment)
        return self.hurt(fighter, row, moment, by_debris=True) if row else fighter

    def _loot(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter:
        richer = self.chance.step(self._picked_pocket, fighter, effects, moment)
        return richer or self._attack(fighter, self.rules.attack_code.effects, moment)

    def _picked_pocket(self, fighter: Fighter, effects: Effects, moment: Moment) -> Fighter | None:
        """The fighter with whatever they find, or None if they are caught at it."""
        row = self._drawn("loot", fighter, effects, moment)
        if row is None:
            return fighter
        if row.effects.check and not self.passes(fighter, "pick pockets", fighter.who.pick_pockets):
            return None
        self._note("looted", fighter, row)
        return replace(fighter, found=(*fighter.found, row))

    def _drawn(self, kind: Kind, fighter: Fighter, effects: Effects, moment: Moment) -> Row | None:
        """Roll on the table that `effects` lead to, and settle what the row leaves to chance."""
        roll, row = self.look_up(effects.then[0], moment)
        if row and self.tell:
            body = moment.thrown if row.effects.does == "body" else ""
            self.tell(Event(kind, fighter.who.name, row, roll, note=body))
        for maybe in row.effects.maybe if row else ():
            if (outcome := self.befalls(maybe)) and self.tell:
                self.tell(Event("maybe", fighter.who.name, row, note=outcome))
        return row

    def _note(self, kind: Kind, fighter: Fighter, row: Row | None = None) -> None:
        if self.tell:
            self.tell(Event(kind, fighter.who.name, row))


_CODES: dict[str, Callable[[Turns, Fighter, Effects, Moment], Fighter]] = {
    "nothing": Turns._nothing,
    "move": Turns._move,
    "reach": Turns._reach,
    "attack": Turns._attack,
    "bystander": Turns._bystander,
    "debris": Turns._debris,
    "loot": Turns._loot,
}


class UntimedTurns(Turns):
    """The resolver for one round's exact odds, on which durations and feet moved have no bearing."""

    def lasts(self, dice: Dice, why: str) -> int:
        return self.chance.roll(dice, why, cuts=())
