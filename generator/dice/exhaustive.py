"""The source of chance that takes every branch: exact odds, and the proof that every cell resolves."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import lcm
from typing import Any

from msgspec import Struct

from generator import limits
from generator.dice.chance import Arguments, Chance, Result
from generator.dice.expression import Dice
from generator.errors import LimitError

# Each value with its weight, and the sum of the weights. Whole numbers are much faster than fractions.
Fork = tuple[list[tuple[Any, int]], int]


class _Turning(Struct, gc=False):
    """A fork on the current path: its `options`, their `whole` weight, and the place of the one `taken`."""

    options: list[tuple[Any, int]]
    whole: int
    taken: int = 0


class Exhaustive(Chance):
    """A source of chance that runs an action again and again, each time down the next path of its dice."""

    def __init__(self) -> None:
        self.branches = 0
        self._known: dict[Hashable, Fork] = {}
        self._path: list[_Turning] = []
        self._depth = 0

    def outcomes(
        self, action: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> dict[Result, Fraction]:
        """Each result of the action, which must roll with this source, and its exact chance."""
        results, whole = self._explore(action, *arguments)
        return {result: Fraction(weight, whole) for result, weight in results}

    def roll(self, dice: Dice, why: str, cuts: Sequence[int] | None = None) -> int:
        if self._depth == len(self._path):
            key = (dice, None if cuts is None else tuple(cuts))
            fork = self._known.get(key) or self._known.setdefault(key, _bands(dice, cuts))
            self._path.append(_Turning(*fork))
        total: int = self._follow()
        return total

    def roll_until(
        self, dice: Dice, why: str, cuts: Sequence[int], stands: Callable[[int], bool]
    ) -> list[int]:
        """One of the rolls that stand: rolling again for ever shares all of the chance among them."""
        if self._depth == len(self._path):
            standing = [(roll, weight) for roll, weight in _bands(dice, cuts)[0] if stands(roll)]
            self._path.append(_Turning(standing, sum(weight for _, weight in standing)))
        return [self._follow()]

    def step(self, action: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._depth == len(self._path):
            key = (action, arguments)
            fork = self._known.get(key) or self._known.setdefault(key, self._explore(action, *arguments))
            self._path.append(_Turning(*fork))
        result: Result = self._follow()
        return result

    def _explore(self, action: Callable[[*Arguments], Result], *arguments: *Arguments) -> Fork:
        """Run the action down every path, and merge its equal results."""
        outer, self._path = (self._path, self._depth), []
        paths: list[tuple[Result, int, int]] = []
        try:
            while not paths or self._next_path():
                self._depth = 0
                self._count_branch()
                result, weight, whole = action(*arguments), 1, 1
                for turning in self._path:
                    weight *= turning.options[turning.taken][1]
                    whole *= turning.whole
                paths.append((result, weight, whole))
        finally:
            self._path, self._depth = outer
        common = lcm(*{whole for _, _, whole in paths})
        merged: dict[Result, int] = defaultdict(int)
        for result, weight, whole in paths:
            merged[result] += weight * (common // whole)
        return list(merged.items()), common

    def _follow(self) -> Any:
        """The value that the current path takes at its next fork."""
        turning = self._path[self._depth]
        self._depth += 1
        return turning.options[turning.taken][0]

    def _next_path(self) -> bool:
        """Move on to the next path, depth first. False if there is none."""
        while self._path:
            last = self._path[-1]
            last.taken += 1
            if last.taken < len(last.options):
                return True
            self._path.pop()
        return False

    def _count_branch(self) -> None:
        self.branches += 1
        if self.branches > limits.BRANCHES:
            message = f"the dice branch more than {limits.BRANCHES:,} ways"
            raise LimitError(message, "Use fewer or smaller dice, or fewer hit points.")


def _bands(dice: Dice, cuts: Sequence[int] | None) -> Fork:
    """One total from each band between cuts, with the weight of the whole band."""
    spread = dice.distribution
    if cuts is None:
        return list(spread.weights.items()), spread.total
    return spread.bands(cuts), spread.total
