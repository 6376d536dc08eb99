"""The source of chance that takes every branch: exact odds, and the proof that every cell resolves."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from generator import limits
from generator.dice.chance import Arguments, Chance, Result
from generator.dice.expression import Dice
from generator.errors import UsageError

Options = list[tuple[Any, Fraction]]


class Exhaustive(Chance):
    """Runs an action again and again, each time down the next path through its dice."""

    def __init__(self) -> None:
        self.branches = 0
        self._known: dict[Hashable, Options] = {}
        self._path: list[tuple[Options, int, Fraction]] = []
        self._depth = 0

    def outcomes(
        self, action: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> dict[Result, Fraction]:
        """Each result of the action, which must roll with this source, and its exact chance."""
        outer = self._path, self._depth
        results: dict[Result, Fraction] = defaultdict(Fraction)
        self._path = []
        try:
            while True:
                self._depth = 0
                self._count_branch()
                result = action(*arguments)
                results[result] += self._chance_so_far()
                if not self._next_path():
                    return dict(results)
        finally:
            self._path, self._depth = outer

    def roll(self, dice: Dice, why: str, cuts: Sequence[int] | None = None) -> int:
        if self._depth == len(self._path):
            key = (dice, None if cuts is None else tuple(cuts))
            if key not in self._known:
                self._known[key] = _bands(dice, cuts)
            self._branch(self._known[key])
        total: int = self._follow()
        return total

    def roll_until(
        self, dice: Dice, why: str, cuts: Sequence[int], stands: Callable[[int], bool]
    ) -> list[int]:
        """Rolling again for ever comes to sharing all of the chance among the rolls that stand."""
        if self._depth == len(self._path):
            standing = [(roll, chance) for roll, chance in _bands(dice, cuts) if stands(roll)]
            whole = sum(chance for _, chance in standing)
            self._branch([(roll, chance / whole) for roll, chance in standing])
        return [self._follow()]

    def step(self, action: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._depth == len(self._path):
            key = (action, arguments)
            if key not in self._known:
                self._known[key] = list(self.outcomes(action, *arguments).items())
            self._branch(self._known[key])
        result: Result = self._follow()
        return result

    def _branch(self, options: Options) -> None:
        self._path.append((options, 0, self._chance_so_far()))

    def _follow(self) -> Any:
        options, taken, _ = self._path[self._depth]
        self._depth += 1
        return options[taken][0]

    def _chance_so_far(self) -> Fraction:
        if not self._path:
            return Fraction(1)
        options, taken, before = self._path[-1]
        return before * options[taken][1]

    def _next_path(self) -> bool:
        while self._path:
            options, taken, before = self._path.pop()
            if taken + 1 < len(options):
                self._path.append((options, taken + 1, before))
                return True
        return False

    def _count_branch(self) -> None:
        self.branches += 1
        if self.branches > limits.BRANCHES:
            message = f"the dice branch more than {limits.BRANCHES:,} ways, which is the limit"
            raise UsageError(message, "Use fewer or smaller dice, or fewer hit points.", code="limit")


def _bands(dice: Dice, cuts: Sequence[int] | None) -> Options:
    """One total from each band between cuts, with the chance of the whole band."""
    spread = dice.distribution
    if cuts is None:
        return list(spread.chances.items())
    bands = ((low, None if cut is None else cut - 1) for low, cut in pairwise([None, *cuts, None]))
    return [
        (spread.outcomes[places.start], spread.chance(low, high))
        for low, high in bands
        if (places := spread.places(low, high))
    ]
