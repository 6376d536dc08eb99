"""What a book shows of a bout: its odds, and an example of play."""

from collections import Counter
from functools import partial
from pathlib import Path

from generator.dice.chance import Seeded
from generator.documents.book.rolled import Passages, Played
from generator.rules.pack import Pack
from generator.rules.text import signed, with_minus
from generator.systems.bout import events
from generator.systems.bout.bout import Bout
from generator.systems.bout.documents.figures import BoutFigures
from generator.systems.bout.log import lines_of, opening, title
from generator.systems.bout.play import play
from generator.systems.bout.rules import BoutRules
from generator.systems.bout.setup import read_bout


class BoutCast:
    """The sides of a bout file, as they appear in a book."""

    def __init__(self, pack: Pack, path: Path, trials: int, seed: int) -> None:
        self._bout = read_bout(path, BoutRules(pack))
        self.names = [side.name for side in self._bout.sides]
        self.party = ()
        self.figure = BoutFigures(self._bout, trials, seed).figure

    def play(self, seed: int) -> Played:
        happenings = list(play(self._bout, Seeded(seed, "bout")))
        kinds = Counter(map(type, happenings))
        return Played(seed, partial(self._told, happenings), len(kinds), kinds[events.RoundBegan] + 1)

    def _told(self, happenings: list[events.Event]) -> Passages:
        bout = self._bout
        passages = [(title(bout), [*opening(bout)])]
        for event in happenings:
            for line in lines_of(bout, event):
                _, paragraphs = passages[-1]
                if line.heading:
                    passages.append((line.text, []))
                elif isinstance(event, events.Struck):
                    paragraphs.append(_struck(bout, event))
                elif isinstance(event, events.Ended | events.Dealt) and paragraphs:
                    paragraphs[-1] += f" {line.text}"
                else:
                    paragraphs.append(line.text)
        return passages


def _struck(bout: Bout, event: events.Struck) -> str:
    """A stunt as a story tells it: with the total alone, where the log shows the sum."""
    say, stunt, name = bout.rules.say, event.stunt, bout.sides[event.side].name
    words = bout.say_of(
        name,
        "story.miss" if not stunt.loss else "story.loss" if event.pool_left else "story.out",
        target=bout.sides[event.target].name,
        total=with_minus(stunt.roll.total),
        dc=bout.pools[event.target],
        die=say("story.die", number=stunt.roll.stunt_bonus) if stunt.roll.stunt_bonus else "",
        loss=stunt.loss,
        left=event.pool_left,
    )
    if stunt.accrued:
        words += " " + bout.say_of(name, "story.accrued", bonus=signed(event.accrued))
    return words
