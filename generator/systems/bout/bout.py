"""A bout that is ready to play: its sides, and what each of them rolls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from generator.systems.bout.rules import BoutRules
from generator.systems.bout.spec import Ability, Side
from generator.systems.bout.stunts import Roller

_UNTRAINED = Ability(bonus=0)


class Tactic(NamedTuple):
    """How a side spends one turn."""

    ability: str
    hold_die: bool = False
    stunts: int = 1


@dataclass(frozen=True, eq=False)
class Bout:
    """A bout and its sides. Each is known by its place in `sides`, and the first is the initiator.

    Their ranks, abilities, endings, teams and targets are in the standard spelling, and each has a key
    `ability`.
    """

    rules: BoutRules
    sides: tuple[Side, ...]
    contested: bool
    showdown: bool = False
    setting: str = ""
    goal: str = ""

    @cached_property
    def pools(self) -> tuple[int, ...]:
        """Each side's full pool, which is also the DC to strike at it."""
        return tuple(side.abilities.get(side.ability, _UNTRAINED).pool or 0 for side in self.sides)

    @cached_property
    def targets(self) -> tuple[tuple[int, ...], ...]:
        """For each side, those that its file tells it to go for."""
        names = [side.name for side in self.sides]
        return tuple(tuple(map(names.index, side.targets)) for side in self.sides)

    @cached_property
    def teams(self) -> tuple[str, ...]:
        """The name under which each side wins: its team's, or else its own."""
        return tuple(side.team or side.name for side in self.sides)

    @cached_property
    def opponents(self) -> tuple[tuple[int, ...], ...]:
        """For each side, those that are not of its team."""
        return tuple(tuple(at for at, team in enumerate(self.teams) if team != own) for own in self.teams)

    @cached_property
    def alliances(self) -> dict[str, list[str]]:
        """Each team of more than one side, with the names of its members."""
        members = {team: [s.name for s in self.sides if (s.team or s.name) == team] for team in self.teams}
        return {team: names for team, names in members.items() if len(names) > 1}

    @cached_property
    def settled_round(self) -> int:
        """The round from which no side's tactic changes."""
        return max(side.change.round if side.change else 1 for side in self.sides)

    def names(self, places: Iterable[int]) -> list[str]:
        return [self.sides[place].name for place in places]

    def say_of(self, name: str, phrase: str, /, **slots: object) -> str:
        """A phrase whose subject is the side or team of this name. A Gang or a team takes its plural form."""
        gang = next((side.gang for side in self.sides if side.name == name), None)
        several = name in self.alliances if gang is None else gang
        return self.rules.say(phrase, name=name, count=2 if several else 1, **slots)

    @cached_property
    def tactic(self) -> Callable[[int, int], Tactic]:
        """What the bout file has the side at a place do in a round."""
        return cache(self._tactic)

    @cached_property
    def roller(self) -> Callable[[int, Tactic], Roller]:
        """What the side at a place rolls for a stunt."""
        return cache(self._stunt_roller)

    def _tactic(self, place: int, round_number: int) -> Tactic:
        side = self.sides[place]
        ability = side.change.to if side.change and round_number >= side.change.round else side.ability
        return Tactic(ability, side.hold_die, side.stunts if self.contested else 1)

    def _stunt_roller(self, place: int, tactic: Tactic) -> Roller:
        side = self.sides[place]
        roller = self._roller(side, tactic.ability)
        return roller._replace(
            situation=side.situation,
            penalty=abs(side.stunt_penalty or 0) * (tactic.stunts - 1),
            stunt_die=None if tactic.hold_die else roller.stunt_die,
        )

    def saver(self, place: int) -> Roller:
        """What a side rolls to save. A save is a stunt, so rank and the stunt die count in it."""
        return self._roller(self.sides[place], self.rules.save_ability)

    def _roller(self, side: Side, name: str) -> Roller:
        ability, rank_bonus = side.abilities.get(name, _UNTRAINED), self.rules.rank_bonus(side.rank)
        return Roller(
            side.name,
            name,
            ability.bonus,
            rank_bonus,
            ability.aok,
            ability.aspects,
            stunt_die=ability.stunt_die,
        )


def bar_to_contest(side: Side) -> str:
    """The name of the phrase that says why a side can't enter a contested bout; empty if it can."""
    if side.unaware_dc is not None:
        return "barred.unaware"
    if not side.rank:
        return "barred.unranked"
    return "barred.spent" if side.spirit == 0 and not side.gang else ""
