"""The parts of a book that the resolver supplies: examples of play, odds, encounters and scenes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from generator import registry
from generator.dice.chance import Seeded
from generator.documents.book.placed import Measure, figure_blocks
from generator.documents.encounters.content import EncounterText
from generator.documents.figures import Figure, table_chances
from generator.errors import Where
from generator.markup.charts import Charts
from generator.markup.templates import Templates
from generator.model.blocks import Block
from generator.resolve.encounters import roll_encounter, stream
from generator.rules import prose
from generator.rules.pack import Chapter, Pack
from generator.rules.prose import Placement

# Good to about three points in a hundred, and quick enough to rerun at every change.
TRIALS = 1_000
# Of so many fights, the one printed has about this many passages, and then the most variety.
_SEEDS_TO_TRY = 100
_PASSAGES = range(5, 9)
# Each is a heading and its paragraphs.
Passages = Sequence[tuple[str, list[str]]]


class Played(NamedTuple):
    """A whole fight, and how to `tell` it. `variety` counts its kinds of event.

    The telling has `least_passages` or more.
    """

    seed: int
    tell: Callable[[], Passages]
    variety: int
    least_passages: int


class Cast(Protocol):
    """The characters of one file, whom a system plays and weighs for a book.

    It is made as `Cast(pack, path, trials, seed)`. `party` are those whose figures head an example of play.
    """

    names: list[str]
    party: Sequence[object]

    def play(self, seed: int) -> Played: ...

    def figure(self, charts: Charts, name: str, rules: Mapping[str, str]) -> Figure: ...


class Staging(NamedTuple):
    """What a system is given to set a `::scene`: the line's seed and rules, and the book's measure."""

    templates: Templates
    pack: Pack
    measure: Measure
    seed: int
    rules: Mapping[str, str]


class Roller:
    """Makes the blocks for a pack's `::play`, `::odds`, `::encounter` and `::scene` lines."""

    def __init__(self, templates: Templates, pack: Pack, seed: int) -> None:
        self._templates, self._pack, self._seed = templates, pack, seed
        self._system = registry.system_named(pack.system)
        self._casts: dict[Path, Cast] = {}
        self._numbers: dict[tuple[Where, int], int] = {}

    @property
    def used(self) -> bool:
        """Whether anything has come from the seed."""
        return bool(self._casts or self._numbers)

    def blocks(self, chapter: Chapter, placement: Placement, measure: Measure) -> Iterator[Block]:
        if placement.kind == "play":
            yield from self._play(self._cast(chapter, placement))
        for place, name in enumerate(placement.names):
            if placement.kind == "encounter":
                yield from self._encounter(placement, place, measure)
                continue
            if placement.kind == "scene":
                yield from self._scene(placement, name, measure)
                continue
            if self._system and name in self._system.charts:
                figure = self._cast(chapter, placement).figure(measure.charts, name, placement.rules)
            else:
                figure = table_chances(measure.charts, self._templates.theme.say, self._pack.all_tables[name])
            yield from figure_blocks(self._templates, figure, self._pack)

    def _encounter(self, placement: Placement, place: int, measure: Measure) -> tuple[Block, ...]:
        """An encounter's blocks. Each is a new roll, but one with its own seed is that seed's first."""
        name, seed, number = placement.names[place], int(placement.rules.get("seed", self._seed)), 1
        if "seed" not in placement.rules:
            number = self._numbers.setdefault((placement.where, place), len(self._numbers) + 1)
        rolled = roll_encounter(self._pack, name, Seeded(seed, stream(name, number)))
        content = EncounterText(self._pack, rolled, self._templates.theme)
        values = content.template_values(Templates(self._templates.theme), measure.column / measure.em)
        return self._templates.blocks(
            "encounters/book.xml", poster=rolled.spec.template == "wanted", **values
        )

    def _scene(self, placement: Placement, name: str, measure: Measure) -> Iterator[Block]:
        assert self._system is not None
        seed = int(placement.rules.get("seed", self._seed))
        staging = Staging(self._templates, self._pack, measure, seed, placement.rulings)
        yield from registry.load(self._system.scenes[name])(staging)

    def _cast(self, chapter: Chapter, placement: Placement) -> Cast:
        assert self._system is not None
        path = prose.beside(self._pack, chapter, placement.cast or self._system.cast_file, placement.where)
        if path not in self._casts:
            self._casts[path] = registry.load(self._system.cast)(self._pack, path, TRIALS, self._seed)
        return self._casts[path]

    def _play(self, cast: Cast) -> tuple[Block, ...]:
        seed, told = _best(map(cast.play, range(self._seed, self._seed + _SEEDS_TO_TRY)))
        passages = [
            {"heading": heading, "paragraphs": [_split_name(line, cast.names) for line in lines]}
            for heading, lines in told
        ]
        return self._templates.blocks("book/play.xml", passages=passages, seed=seed, party=cast.party)


def _best(fights: Iterable[Played]) -> tuple[int, Passages]:
    """The seed and passages of the fight to print. Telling is slow, so the likeliest are tried first."""
    told = []
    for fight in sorted(fights, key=lambda one: (one.least_passages >= _PASSAGES.stop, -one.variety)):
        told.append((fight.seed, passages := fight.tell()))
        if len(passages) in _PASSAGES:
            break
    return min(told, key=lambda one: min(abs(len(one[1]) - count) for count in _PASSAGES))


def _split_name(line: str, names: list[str]) -> tuple[str, str]:
    """The name that a line starts with, if any, and the rest of it."""
    name = max((name for name in names if line.startswith((f"{name} ", f"{name}:"))), key=len, default="")
    return name, line[len(name) :]
