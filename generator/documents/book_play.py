"""An example of play: a whole fight from the resolver, with its log set as paragraphs."""

from typing import NamedTuple

from generator.dice.chance import Seeded
from generator.resolve.bout.bout import Bout
from generator.resolve.bout.log import told
from generator.resolve.bout.play import play
from generator.resolve.brawl.fight import Fight, roll_crowd
from generator.resolve.brawl.log import Log
from generator.resolve.brawl.party import Party
from generator.resolve.brawl.rules import BrawlRules
from generator.resolve.brawl.state import Event
from generator.resolve.brawl.turn import Turns

# Of so many fights, the one printed has about this many passages, and of those the most kinds of event.
_SEEDS_TO_TRY = 60
_PASSAGES = range(6, 10)


class Passage(NamedTuple):
    heading: str
    paragraphs: list[str]


class Played(NamedTuple):
    seed: int
    passages: list[Passage]
    variety: int


def brawl_played(rules: BrawlRules, party: Party, seed: int) -> Played:
    return min((_brawl(rules, party, each) for each in range(seed, seed + _SEEDS_TO_TRY)), key=_dullness)


def bout_played(bout: Bout, seed: int) -> Played:
    return min((_bout(bout, each) for each in range(seed, seed + _SEEDS_TO_TRY)), key=_dullness)


def _dullness(played: Played) -> tuple[int, int]:
    count = len(played.passages)
    return max(_PASSAGES[0] - count, count - _PASSAGES[-1], 0), -played.variety


def _brawl(rules: BrawlRules, party: Party, seed: int) -> Played:
    kinds: set[str] = set()
    passages: list[Passage] = []

    def write(depth: int, line: str) -> None:
        if not depth:
            passages.append(Passage(line, []))
        elif depth == 1 or not passages[-1].paragraphs:
            passages[-1].paragraphs.append(line)
        else:
            passages[-1].paragraphs[-1] += f" {line}"

    def tell(event: Event) -> None:
        kinds.add(event.kind)
        log(event)

    chance, log = Seeded(seed, "brawl"), Log(rules, write)
    crowd = roll_crowd(rules, chance)
    fight = Fight(Turns(rules, chance, tell), party, crowd.hp)
    log.begin(crowd, fight.fighters)
    log.end(fight.run())
    return Played(seed, passages, len(kinds))


def _bout(bout: Bout, seed: int) -> Played:
    passages: list[Passage] = []
    events = list(play(bout, Seeded(seed, "bout")))
    for line in told(bout, events):
        if line.heading:
            passages.append(Passage(line.text, []))
        else:
            passages[-1].paragraphs.append(line.text)
    return Played(seed, passages, len({type(event) for event in events}))
