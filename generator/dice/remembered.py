"""Seeded rolls that skip the resolver where the dice fall as they have before."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from generator.dice.chance import Chance
from generator.dice.expression import Dice
from generator.dice.probability import Probability

T = TypeVar("T")
_MOST_PATHS = 60_000


class _Fork(Struct, gc=False):
    """What an action asks next, and where each answer has led."""

    asks: Dice | Probability
    onward: dict[Hashable, Any]


class Remembered(Generic[T]):
    """Gives just what running the action would, and takes the same rolls from the source."""

    def __init__(self) -> None:
        self._starts: dict[Hashable, Any] = {}
        self._paths = 0

    def result(self, key: Hashable, source: Chance, action: Callable[[Chance], T]) -> T:
        """Actions with one `key` must do the same with the same dice."""
        answers: list[int] = []
        onward, roll = self._starts, source.roll
        while type(known := onward.get(key)) is _Fork:
            asks, onward = known.asks, known.onward
            key = roll(asks, "") if isinstance(asks, Dice) else source.happens(asks, "")
            answers.append(key)
        if known is None:
            recorder = _Recorder(source, answers[::-1], onward, key)
            known = recorder.onward[recorder.key] = action(recorder)
            self._paths += 1
            if self._paths % _MOST_PATHS == 0:
                self._starts.clear()
        result: T = known
        return result


class _Recorder(Chance):
    """Repeats the answers given so far, then rolls on and notes each fork."""

    def __init__(self, source: Chance, given: list[int], onward: dict[Hashable, Any], key: Hashable) -> None:
        self.source, self.given, self.onward, self.key = source, given, onward, key

    def roll(self, dice: Dice, why: str, cuts: Sequence[int] | None = None) -> int:
        return self.given.pop() if self.given else self._noted(dice, self.source.roll(dice, why))

    def happens(self, probability: Probability, why: str) -> bool:
        if self.given:
            return bool(self.given.pop())
        return bool(self._noted(probability, self.source.happens(probability, why)))

    def _noted(self, asks: Dice | Probability, answer: int) -> int:
        self.onward[self.key] = fork = _Fork(asks, {})
        self.onward, self.key = fork.onward, answer
        return answer
