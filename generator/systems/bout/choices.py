"""What the sides choose to do, and whether any of them can still win."""

from collections.abc import Sequence
from itertools import compress

from generator.systems.bout.bout import Bout, Tactic
from generator.systems.bout.stunts import highest

Pools = Sequence[int]


class Choices:
    """The choices that the bout file makes. A subclass may ask the players instead."""

    def __init__(self, bout: Bout) -> None:
        self.bout = bout
        self._reach: dict[tuple[int, int], int] = {}
        self._winnable: dict[tuple[tuple[int, ...], int], bool] = {}

    def tactic(self, side: int, round_number: int) -> Tactic:
        return self.bout.tactic(side, round_number)

    def open_tactics(self, side: int, round_number: int) -> list[Tactic]:
        """Every tactic that the side may yet use."""
        return [self.bout.tactic(side, max(round_number, later)) for later in (1, self.bout.settled_round)]

    def target(self, side: int, stunt: int, pools: Pools, round_number: int) -> int:
        """Whom this stunt of the turn is aimed at.

        Where every side's first choice is out of its reach, each turns to those that it can strike.
        """
        wanted = self._first_choice(side, stunt, pools)
        if self._reaches(side, wanted, round_number) or not self._deadlocked(pools, round_number):
            return wanted
        within_reach = [
            other for other in self.opponents(side, pools) if self._reaches(side, other, round_number)
        ]
        return min(within_reach, key=pools.__getitem__, default=wanted)

    def opponents(self, side: int, pools: Pools) -> list[int]:
        """Those that a side may still go for."""
        return [other for other in self.bout.opponents[side] if pools[other]]

    def is_won(self, pools: Pools) -> bool:
        """Whether all who are still in are of one team."""
        return len(set(compress(self.bout.teams, pools))) == 1

    def ending(self, side: int) -> tuple[str, bool]:
        """The winner's ending, and whether its damage is lethal."""
        return self.bout.sides[side].ending, self.bout.sides[side].lethal

    def reach(self, side: int, round_number: int) -> int:
        """The highest total that the side could roll, in this round or a later one."""
        bout = self.bout
        key = side, min(round_number, bout.settled_round)
        if key not in self._reach:
            rollers = (bout.roller(side, tactic) for tactic in self.open_tactics(*key))
            self._reach[key] = max(highest(bout.rules, roller) for roller in rollers)
        return self._reach[key]

    def winnable(self, pools: Pools, round_number: int) -> bool:
        """Whether all but one team could go out, each at the hands of one that outlasts it."""
        key = standing(pools), min(round_number, self.bout.settled_round)
        if key not in self._winnable:
            self._winnable[key] = any(self._could_outlast(side, *key) for side in key[0])
        return self._winnable[key]

    def _could_outlast(self, side: int, sides: tuple[int, ...], round_number: int) -> bool:
        opponents = self.bout.opponents
        chain = [ally for ally in sides if ally not in opponents[side]]
        for striker in chain:
            left = (other for other in opponents[striker] if other in sides and other not in chain)
            chain += [other for other in left if self._reaches(striker, other, round_number)]
        return len(chain) == len(sides)

    def _first_choice(self, side: int, stunt: int, pools: Pools) -> int:
        if told := [other for other in self.bout.targets[side] if pools[other]]:
            return told[stunt % len(told)]
        return min(self.opponents(side, pools), key=pools.__getitem__)

    def _deadlocked(self, pools: Pools, round_number: int) -> bool:
        """Whether every side's first choice of target is out of its reach."""
        return not any(
            self._reaches(side, self._first_choice(side, stunt, pools), round_number)
            for side in standing(pools)
            for stunt in range(self.bout.sides[side].stunts)
        )

    def _reaches(self, side: int, other: int, round_number: int) -> bool:
        return self.reach(side, round_number) >= self.bout.pools[other]


def standing(pools: Pools) -> tuple[int, ...]:
    """The sides that are still in."""
    return tuple(compress(range(len(pools)), pools))
