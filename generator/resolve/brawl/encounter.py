"""One brawl's place, people and price, rolled from the pack's added tables."""

from generator.errors import did_you_mean
from generator.resolve.binding import Binding
from generator.resolve.brawl.rules import BrawlRules
from generator.rules.model import Table

FEATURES = ("stairs", "balcony", "hearth", "stage", "gaming", "back_door")
_WORDS = ("money", "bar", "door", "window", "back_room", "deputy", "law_arms", "weapon", "town", *FEATURES)


class EncounterRules:
    """Raises ContentError, with every fault, if the pack can't dress a brawl sheet."""

    def __init__(self, rules: BrawlRules) -> None:
        self.rules = rules
        self._bind = bind = Binding(rules.pack)
        self.words = rules.words | {word: bind.word(word) for word in _WORDS}
        self.venues = self._table("venue")
        self.sparks = self._table("spark")
        self.names = self._table("names")
        self.onlookers = self._table("onlookers")
        self.devices = self._table("plot-device")
        self.lawmen = self._table("lawman", "ac", "attack", "damage")
        self.deputies = self._table("deputies", "amount", "ac", "attack", "damage")
        self.breakages = self._table("breakage", "amount")
        self.fines = self._table("fine", "amount")
        for row in self.venues.rows:
            for feature in row.effects.has:
                if feature not in FEATURES:
                    message = f'a floor plan can\'t show "{feature}"'
                    bind.fault("bad-value", message, row.where, did_you_mean(feature, FEATURES))
        bind.finish()
        self.used_tables = bind.used

    def _table(self, name: str, *keys: str) -> Table:
        table = self._bind.table(name)
        for row in table.rows:
            self._bind.require(row, *keys)
        return table
