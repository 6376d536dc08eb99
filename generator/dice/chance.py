"""Sources of chance. A resolver is written once against `Chance`, then rolled, replayed or proved."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import call
from random import Random, SystemRandom
from typing import Any, TypeVar, TypeVarTuple

from generator import limits
from generator.dice.expression import Dice
from generator.dice.probability import Probability
from generator.errors import LimitError, UsageError

Result = TypeVar("Result", bound=Hashable)
Arguments = TypeVarTuple("Arguments")


class Chance(ABC):
    """A source of dice rolls: seeded, scripted, asked for, or taken every way at once."""

    @abstractmethod
    def roll(self, dice: Dice, why: str, cuts: Sequence[int] | None = None) -> int:
        """The total of `dice`.

        With `cuts`, in rising order, the caller promises to mind only which of them the total reaches.
        An exhaustive source then branches on hit or miss, not on twenty faces.
        """

    def roll_until(
        self, dice: Dice, why: str, cuts: Sequence[int], stands: Callable[[int], bool]
    ) -> list[int]:
        """Every roll up to the first that stands. One must be able to."""
        rolls = [self.roll(dice, why, cuts)]
        while not stands(rolls[-1]):
            if len(rolls) >= limits.SIDES:
                message = f"{why} was rolled again {limits.SIDES:,} times"
                raise LimitError(message, "Give its open rows a better chance.")
            rolls.append(self.roll(dice, f"{why}, again", cuts))
        return rolls

    def step(self, action: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """`action(*arguments)`, for an action whose result rests on its arguments and its dice alone.

        An exhaustive source works each such step out once, and merges its equal results.
        """
        return action(*arguments)

    def happens(self, probability: Probability, why: str) -> bool:
        die, most = probability.as_roll
        return self.roll(die, why, (most + 1,)) <= most


class Seeded(Chance):
    """A source of chance from a seed. Each `stream` is its own sequence, which no other shifts.

    Only `Random.random` and seeding by text are used, which Python keeps the same between versions.
    """

    # The same as the inherited step, but with no frame of its own. A simulation takes a million.
    step: Any = call

    def __init__(self, seed: int, *stream: object) -> None:
        self.random = Random("/".join(map(str, (seed, *stream)))).random

    def roll(self, dice: Dice, why: str, cuts: Sequence[int] | None = None) -> int:
        if sides := dice.lone_sides:
            return int(self.random() * sides) + 1 + dice.constant
        total, random = dice.constant, self.random
        for term in dice.terms:
            sides, shown = term.sides, []
            for _ in range(term.count):
                shown.append(int(random() * sides) + 1)
            total += term.total(shown)
        return total

    def below(self, count: int) -> int:
        """One of 0 to `count` - 1, for choices that no rule rolls, such as where a table stands."""
        return int(self.random() * count)


def new_seed() -> int:
    """A fresh seed, short enough to copy from a printed page."""
    return SystemRandom().randrange(100_000, 1_000_000)


class Scripted(Chance):
    """A source of chance that replays real dice, or a worked example's, from the faces that they showed."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def roll(self, dice: Dice, why: str, cuts: Sequence[int] | None = None) -> int:
        if not dice.terms:
            return dice.constant
        if not self.left:
            raise _bad_dice(f"the dice ran out: {dice.shown} is needed for {why}", "Give more dice.")
        needed = sum(term.count for term in dice.terms)
        if needed > 1 and (len(self.left) == 1 or self.left[0] > dice.terms[0].sides):
            return self._total(dice, why)
        faces = [[self._face(term.sides, why) for _ in range(term.count)] for term in dice.terms]
        return dice.constant + sum(term.total(shown) for term, shown in zip(dice.terms, faces, strict=True))

    def _total(self, dice: Dice, why: str) -> int:
        """A number that can only be meant as what all the dice show together."""
        shown = self.left.popleft()
        if shown + dice.constant not in dice.distribution.weights:
            message = f"{dice.shown} can't show {shown} (for {why})"
            raise _bad_dice(message, "Give the face of each die, before any modifier.")
        return shown + dice.constant

    def _face(self, sides: int, why: str) -> int:
        if not self.left:
            raise _bad_dice(f"the dice ran out: a d{sides} is needed for {why}", "Give each die.")
        face = self.left.popleft()
        if face == 0 and sides in (10, 100):
            return sides
        if not 1 <= face <= sides:
            raise _bad_dice(f"a d{sides} can't show {face} (for {why})", f"Give a number from 1 to {sides}.")
        return face


def faces(text: str) -> list[int]:
    """Dice as typed: "6,3,2" or "6 3 2"."""
    words = text.replace(",", " ").split()
    if not words or not all(word.isascii() and word.isdigit() and len(word) < 10 for word in words):
        raise _bad_dice(f'"{text}" is not a list of dice', "Give the faces in order, as in 6,3,2.")
    return [int(word) for word in words]


def _bad_dice(message: str, remedy: str) -> UsageError:
    return UsageError(message, remedy, code="dice")
