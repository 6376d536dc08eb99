"""What a row does, as typed values. Its printed words take their numbers from these."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from generator import limits
from generator.dice.expression import Dice
from generator.dice.probability import Probability
from generator.dice.ranges import Range
from generator.errors import NOWHERE, Where

Repeats = Annotated[int, Meta(ge=0, le=limits.SUB_ROLLS)]


class SubRoll(Struct, frozen=True, cache_hash=True):
    """A roll on another table, with its own dice unless others are given."""

    SHORTHAND: ClassVar[str] = "table"
    table: str
    dice: Dice | None = None
    times: Annotated[int, Meta(ge=1, le=limits.SUB_ROLLS)] = 1
    where: Where = NOWHERE


class Maybe(Struct, frozen=True):
    """Something that follows only by chance. Of several outcomes, one is picked evenly."""

    chance: Probability
    outcomes: Annotated[tuple[str, ...], Meta(min_length=1)]

    @property
    def sentence(self) -> str:
        """It in words, as they are added to its row's."""
        return f"{self.chance}: {' or '.join(self.outcomes)}."


class Effects(Struct, frozen=True, kw_only=True, cache_hash=True):
    """What a row does when it comes up, as typed values."""

    # Any table.
    then: Annotated[tuple[SubRoll, ...], Meta(description="Roll on other tables.")] = ()
    again: Annotated[Repeats, Meta(description="Roll so many more times on this table.")] = 0
    reroll_on: Annotated[tuple[Range, ...], Meta(description="Rolls that then and again ignore.")] = ()
    reroll_repeats: Annotated[bool, Meta(description="No row comes up twice for then and again.")] = False
    once: Annotated[bool, Meta(description="After it has come up, roll again instead.")] = False
    needs: Annotated[tuple[str, ...], Meta(description="Roll again where the place has none of these.")] = ()
    maybe: Annotated[tuple[Maybe, ...], Meta(description="What follows only by chance.")] = ()
    amount: Annotated[Dice | None, Meta(description="Rolled when the row comes up.")] = None
    damage: Annotated[Dice | None, Meta(description="Rolled when the row does its harm.")] = None
    # The pack's system gives these their meaning.
    does: str = ""
    all_hit: SubRoll | None = None
    ac: int | None = None
    attack: int | None = None
    bonus: int | None = None
    to_hit: int | None = None
    xp: int | None = None
    feet: Dice | None = None
    check: bool | None = None
    has: tuple[str, ...] = ()
    combatants: Range | None = None
    head_count: Dice | None = None
    crowd_hp: Dice | None = None

    @property
    def sub_rolls(self) -> tuple[SubRoll, ...]:
        return (*self.then, self.all_hit) if self.all_hit else self.then


NO_EFFECTS = Effects()
