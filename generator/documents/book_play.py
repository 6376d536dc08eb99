"""An example of play: a whole fight from the resolver, with its log set as paragraphs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.dice.chance import Seeded
from generator.resolve.bout.bout import Bout
from generator.resolve.bout.log import told
from generator.resolve.bout.play import play
from generator.resolve.brawl.fight import Fight, roll_crowd
from generator.resolve.brawl.log import Log
from generator.resolve.brawl.party import Party
from generator.resolve.brawl.rules import BrawlRules
from generator.resolve.brawl.turn import Turns

# Seeds are tried in turn until a fight has enough in it to teach from, and not so much as to tire.
_SEEDS_TO_TRY = 60
_HEADINGS = range(7, 10)


class Passage(NamedTuple):
    heading: str
    paragraphs: list[str]


class Played(NamedTuple):
    seed: int
    passages: list[Passage]


def brawl_played(rules: BrawlRules, party: Party, seed: int) -> Played:
    return _of_a_length(partial(_brawl, rules, party), seed)


def bout_played(bout: Bout, seed: int) -> Played:
    return _of_a_length(partial(_bout, bout), seed)


def _of_a_length(fight: Callable[[int], list[Passage]], seed: int) -> Played:
    def misfit(played: Played) -> int:
        count = sum(bool(passage.paragraphs) for passage in played.passages)
        return max(_HEADINGS[0] - count, count - _HEADINGS[-1], 0)

    def tries() -> Iterator[Played]:
        for each in range(seed, seed + _SEEDS_TO_TRY):
            yield (played := Played(each, fight(each)))
            if not misfit(played):
                return

    return min(tries(), key=misfit)


def _brawl(rules: BrawlRules, party: Party, seed: int) -> list[Passage]:
    passages: list[Passage] = []

    def write(depth: int, line: str) -> None:
        if not depth:
            passages.append(Passage(line, []))
        elif depth == 1 or not passages[-1].paragraphs:
            passages[-1].paragraphs.append(line)
        else:
            passages[-1].paragraphs[-1] += f" {line}"

    chance, log = Seeded(seed, "brawl"), Log(rules, write)
    crowd = roll_crowd(rules, chance)
    fight = Fight(Turns(rules, chance, log), party, crowd.hp)
    log.begin(crowd, fight.fighters)
    log.end(fight.run())
    return passages


def _bout(bout: Bout, seed: int) -> list[Passage]:
    passages: list[Passage] = []
    for line in told(bout, play(bout, Seeded(seed, "bout"))):
        if line.heading:
            passages.append(Passage(line.text, []))
        else:
            passages[-1].paragraphs.append(line.text)
    return passages
