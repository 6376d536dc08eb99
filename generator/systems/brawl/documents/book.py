"""What a book shows of a brawl: its odds, and an example of play."""

from pathlib import Path

from msgspec.structs import replace

from generator.dice.chance import Seeded
from generator.documents.book.rolled import Passages, Played
from generator.rules.pack import Pack
from generator.systems.brawl.documents.figures import BrawlFigures
from generator.systems.brawl.documents.story import Story
from generator.systems.brawl.fight import Fight, roll_crowd
from generator.systems.brawl.party import read_party
from generator.systems.brawl.rules import BrawlRules
from generator.systems.brawl.state import Event
from generator.systems.brawl.turn import Turns


class BrawlCast:
    """The characters of a party file, as they appear in a book."""

    def __init__(self, pack: Pack, path: Path, trials: int, seed: int) -> None:
        self._rules = BrawlRules(pack)
        self.party = read_party(path, self._rules.actions)
        self.names = [character.name for character in self.party]
        # The example of play may show off other actions, but the odds are those of a stand-up fight.
        fighting = tuple(replace(character, action=self._rules.actions[0]) for character in self.party)
        self.figure = BrawlFigures(pack, fighting, trials, seed).figure

    def play(self, seed: int) -> Played:
        events: list[Event] = []
        crowd = roll_crowd(self._rules, chance := Seeded(seed, "brawl"))
        outcome = Fight(Turns(self._rules, chance, events.append), self.party, crowd.hp).run()

        def tell() -> Passages:
            story = Story(self._rules)
            story.begin(crowd)
            for event in events:
                story(event)
            story.end(outcome)
            return story.passages

        kinds = {(event.kind, event.made) for event in events}
        fates = {fighter.state(outcome.rounds) for fighter in outcome.fighters}
        rounds = sum(event.kind == "round" for event in events)
        # The opening and the ending are passages too.
        return Played(seed, tell, len(kinds) + 2 * len(fates), rounds + 2)
