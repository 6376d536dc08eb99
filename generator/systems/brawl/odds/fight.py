"""How whole brawls go, by simulation."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import sqrt
from operator import itemgetter
from typing import NamedTuple

from generator.dice.chance import Seeded
from generator.dice.sampling import Interval, Z, require_trials, wilson
from generator.systems.brawl.encounter import room_of
from generator.systems.brawl.fight import ENDINGS, Ending, Fight, roll_crowd
from generator.systems.brawl.party import Party
from generator.systems.brawl.rules import BrawlRules
from generator.systems.brawl.scene import ROLLED, Lawman, Scene
from generator.systems.brawl.state import Fighter
from generator.systems.brawl.turn import Turns


class BrawlOdds(NamedTuple):
    """The tallies of many simulated brawls. `in_at_warning` and `got_away` count characters, once warned."""

    trials: int
    endings: Counter[Ending]
    lengths: Counter[int]
    in_at_warning: int
    got_away: int
    # The share of the party's rounds in which a character is up, and free to pick an action.
    acting: float

    @property
    def shares(self) -> dict[Ending, float]:
        return {ending: self.endings[ending] / self.trials for ending in ENDINGS}

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.lengths.items()) / self.trials

    @property
    def intervals(self) -> dict[str, Interval]:
        mean = self.mean_rounds
        squares = sum(count * (rounds - mean) ** 2 for rounds, count in self.lengths.items())
        margin = Z * sqrt(squares / max(1, self.trials - 1) / self.trials)
        shares: dict[str, Interval] = {
            ending: wilson(self.endings[ending], self.trials) for ending in ENDINGS
        }
        return shares | {"mean_rounds": (max(1.0, mean - margin), mean + margin)}

    def still_going(self, last: int) -> list[float]:
        """The share of brawls that are not over after 0, 1, 2… rounds."""
        ended = accumulate(self.lengths[number] for number in range(last + 1))
        return [(self.trials - over) / self.trials for over in ended]

    def over_by(self, share: float) -> int:
        """The round by which this share of brawls has ended."""
        going = self.still_going(max(self.lengths))
        return next(number for number, left in enumerate(going) if 1 - left >= share)


class _Tally:
    """The running counts for one crowd."""

    def __init__(self) -> None:
        self.endings, self.lengths = Counter[Ending](), Counter[int]()
        self.in_at_warning = self.got_away = self.declared = self.rounds = 0

    def add(self, fight: "_TalliedFight", ending: Ending, rounds: int) -> None:
        self.endings[ending] += 1
        self.lengths[rounds] += 1
        self.in_at_warning += len(fight.in_at_warning)
        self.got_away += sum(fight.fighters[index].gone == "escaped" for index in fight.in_at_warning)
        self.declared += fight.declared
        self.rounds += rounds * len(fight.fighters)

    def odds(self) -> BrawlOdds:
        counts = self.endings, self.lengths, self.in_at_warning, self.got_away
        return BrawlOdds(self.endings.total(), *counts, self.declared / self.rounds)


class _TalliedFight(Fight):
    """One fight, tallied for several crowds: their hit points settle nothing but when it ends."""

    in_at_warning: tuple[int, ...] = ()
    declared = 0

    def __init__(
        self, turns: Turns, party: Party, crowds: Iterable[tuple[_Tally, int]], lawman: Lawman
    ) -> None:
        # Those that are still fighting, each with its hit points. The weakest is last.
        self.crowds = sorted(crowds, key=itemgetter(1), reverse=True)
        self.lawman, self.most = lawman, self.crowds[0][1]
        super().__init__(turns, party, self.most)

    def ending(self, number: int, coming: bool) -> Ending | None:
        ending, lost = super().ending(number, coming), self.most - self.crowd_hp
        while self.crowds and (own := "crowd_beaten" if self.crowds[-1][1] <= lost else ending):
            self.crowds.pop()[0].add(self, own, number)
        return ending

    def law(self, number: int) -> tuple[bool, bool]:
        """Whether the law comes, and with a warning: rolled, as far as a scene has not fixed it."""
        due, warning = self.lawman.round, self.lawman.warning
        if due is None:
            coming, warned = super().law(number)
        else:
            coming = number == due
            warned = coming and self.turns.chance.happens(self.rules.warning_chance, "a warning")
        return coming, warned if warning is None else coming and warning

    def declare(self, fighter: Fighter, warned: bool) -> Fighter:
        self.declared += 1
        return super().declare(fighter, warned)

    def warn(self, number: int) -> None:
        self.in_at_warning = tuple(index for index, fighter in enumerate(self.fighters) if not fighter.gone)


def simulate(
    rules: BrawlRules,
    party: Party,
    sizes: Sequence[str | None],
    trials: int,
    seed: int,
    advance: Callable[[int], None] = lambda done: None,
    scene: Scene = ROLLED,
) -> list[BrawlOdds]:
    """The odds for each of the sizes, from the same fights. Each trial rolls what the scene leaves open."""
    require_trials(trials)
    chance, tallies = Seeded(seed, "odds"), [_Tally() for _ in sizes]
    turns = Turns(rules, chance, None, room_of(rules, scene))
    for _ in range(trials):
        hit_points = (
            scene.crowd_hp or roll_crowd(rules, chance, size, scene.combatants).hp for size in sizes
        )
        _TalliedFight(turns, party, zip(tallies, hit_points, strict=True), scene.law).run()
        advance(1)
    return [tally.odds() for tally in tallies]
