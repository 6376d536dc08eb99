"""Where each character stands, and what has just happened. All of it is immutable, so equal states merge."""

from typing import Literal

from msgspec import Struct

from generator.rules.model import Row
from generator.systems.brawl.party import Character

Gone = Literal["", "escaped", "street", "romance", "jailed"]
Kind = Literal[
    "code", "shunned", "attacker", "attack", "damage", "jailed", "check", "stunned", "unconscious",
    "thrown", "swing", "debris", "bystander", "helpless", "rescue", "follow", "caught", "door", "maybe",
    "loot", "looted", "move", "escaped", "reach", "round", "warning", "crowd", "wakes", "returns",
]  # fmt: skip


class Fighter(Struct, frozen=True, gc=False, cache_hash=True):
    """A character during a brawl. Each `until` is the last round that the state covers."""

    who: Character
    hp: int
    action: str
    stunned_until: int = 0
    out_until: int = 0
    away_until: int = 0
    thrown_in: int = 0
    gone: Gone = ""
    feet: int = 0
    dealt: int = 0
    armed: bool = False
    rescuing: bool = False
    caught: Row | None = None
    door: Row | None = None
    found: tuple[Row, ...] = ()

    @staticmethod
    def fresh(who: Character) -> "Fighter":
        """A character as they walk in: unhurt, and set on their usual action."""
        return Fighter(who, who.hp, who.action.strip().lower(), armed=who.armed)

    def state(self, round_number: int) -> str:
        """One word for how they are in this round, such as "standing" or "jailed"."""
        if self.gone or self.away_until >= round_number:
            return self.gone or "street"
        if self.out_until >= round_number:
            return "unconscious"
        return "stunned" if self.stunned_until >= round_number else "standing"


class Moment(Struct, frozen=True, gc=False, cache_hash=True):
    """What a turn needs to know of the rest of the room."""

    round: int = 1
    scatter: bool = False
    spent: frozenset[Row] = frozenset()
    thrown: str = ""


class Event(Struct, frozen=True, gc=False):
    """One thing that happened, for a log or a pre-rolled cell to put into words.

    code: `row` of the matrix, whose id is the code, for the `roll`; `note` is the action.
    attacker, thrown, debris, bystander, door, loot: the `row` that the `roll` gave on its table.
    attack (by the attacker in `row`), swing (by the character), check (`note` is fortitude, knockout,
    reflex, duck, pick pockets or dexterity): the `roll`, its `total`, what it was `against`, and if `made`.
    damage, stunned (rounds), unconscious (minutes), move (feet), crowd (hit points lost): the `amount`.
    """

    kind: Kind
    who: str = ""
    row: Row | None = None
    roll: int = 0
    total: int = 0
    against: int = 0
    made: bool = False
    amount: int = 0
    note: str = ""

    @property
    def topic(self) -> str:
        """What its phrases are named after: its kind, or which check it is."""
        return self.note.replace(" ", "-") if self.kind == "check" else self.kind
