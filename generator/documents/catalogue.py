"""Every document that a pack can have: those of any pack, and those that its system brings.

The commands, `build`, the preview and the Python API all print through this one list.
"""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from generator import limits, registry
from generator.errors import UsageError, clipped, did_you_mean
from generator.registry import COUNT, ROUNDS, SEED, Document, Option, System
from generator.rules.text import slug, titled

if TYPE_CHECKING:
    from generator.documents.options import PrintOptions
    from generator.documents.pipeline import Printed
    from generator.rules.pack import Pack

# Each option's value, by the option's name.
Values = Mapping[str, object]

ONLY, SKIP = Option("only", list, in_form=True), Option("skip", list, in_form=True)
_SIZES = "generator.layout.sizes"
# What to do for a pack that has no document of such a name.
_REMEDIES = {
    "sheets": 'Write one under "encounters:" in a pack, as docs/encounters.md shows. '
    "To make a pack of a file of tables, run: donnybrook import FILE -o DIR",
    "rounds": "It has no table with dice. Its tables are for looking up; `cards` prints them.",
}

CARDS = Document(
    "cards",
    "Cards",
    "generator.documents.cards.job:print_cards",
    (
        Option("card_size", default="poker", keyword="size", in_form=True, choices=f"{_SIZES}:CARDS"),
        Option(
            "backs", default="long-edge", in_form=True, choices=("long-edge", "short-edge", "fold", "none")
        ),
        ONLY,
        SKIP,
    ),
    kind="cards",
    of_several=True,
)
ROLLS = Document(
    "rounds",
    "Rolls",
    "generator.documents.rolls:print_rolls",
    (SEED, COUNT, ROUNDS, Option("table", str, "NAME", "Roll this one table instead.")),
    summary="any tables, rolled ahead of play",
    data="generator.documents.rolls:rolls_json",
    suits=lambda pack: any(table.dice for table in pack.all_tables.values()),
)
SCREEN = Document(
    "screen",
    "Screen",
    "generator.documents.screen.job:print_screen",
    (
        ONLY,
        SKIP,
        Option(
            "panels",
            int,
            in_form=True,
            within=(1, limits.SCREEN_PANELS),
            label="Panels of a screen",
            empty="None",
        ),
        Option("portrait", bool, in_form=True),
    ),
    of_several=True,
)
ENCOUNTER = Option("encounter", str, "NAME", "Roll this one of the pack's encounters. Default: each.")
ENCOUNTERS = Document(
    "sheets",
    "Encounters",
    "generator.documents.encounters.job:print_encounters",
    (
        SEED,
        COUNT,
        ENCOUNTER,
        Option(
            "as_",
            str,
            "FORM",
            "page, half or card. Default: its own.",
            keyword="form",
            in_form=True,
            label="Print on",
            empty="Its own",
            choices=("page", "half", "card"),
        ),
        Option("card", str, "SIZE", "The size of their cards. Default: the least that holds one."),
    ),
    summary="encounters from a pack's own tables",
    data="generator.documents.encounters.job:encounters_json",
    suits=lambda pack: bool(pack.encounters),
)
BOOK = Document(
    "book",
    "Book",
    "generator.documents.book.job:print_book",
    (
        Option(
            "book_size",
            default="",
            keyword="size",
            in_form=True,
            empty="To suit the paper",
            choices=f"{_SIZES}:TRIMS",
        ),
    ),
    kind="book",
    of_several=True,
)


def _listed(systems: Iterable[System]) -> list[Document]:
    """Any pack's documents and these systems'. Of two with one name, a pack has the first that suits it."""
    return [
        CARDS,
        *(document for system in systems for document in system.documents),
        ENCOUNTERS,
        ROLLS,
        SCREEN,
        BOOK,
    ]


def every_document() -> list[Document]:
    return _listed(registry.systems().values())


def options_of(documents: Iterable[Document]) -> list[Option]:
    """The options that any of these documents takes, each once."""
    return list({option.name: option for document in documents for option in document.options}.values())


def _suiting(pack: "Pack") -> list[Document]:
    system = registry.system_named(pack.system)
    listed = [document for document in _listed([system] if system else []) if document.suits(pack)]
    return [*listed, *(_one_encounter(name) for name in pack.encounters)]


def _one_encounter(name: str) -> Document:
    """An encounter as a document of its own, for `build` and the preview."""
    options = (replace(one, default=name) if one is ENCOUNTER else one for one in ENCOUNTERS.options)
    return replace(
        ENCOUNTERS, name=f"encounter-{slug(name)[:100]}", title=titled(name), options=tuple(options)
    )


def documents_of(pack: "Pack") -> dict[str, Document]:
    """The pack's documents, by name. Its encounters are listed one by one."""
    documents: dict[str, Document] = {}
    for document in _suiting(pack):
        if document is not ENCOUNTERS:
            documents.setdefault(document.name, document)
    return documents


def find_document(pack: "Pack", name: str, given: Collection[Option] = ()) -> Document:
    """The pack's first document of this name that takes all of the `given` options."""
    if name not in (CARDS.name, SCREEN.name, BOOK.name):
        pack.require_tables()
    if ENCOUNTER in given and not pack.encounters:
        raise UsageError(f"{pack.name} has no encounters", _REMEDIES["sheets"])
    named = [document for document in _suiting(pack) if document.name == name]
    if not named:
        message = f'{pack.name} has no document called "{clipped(name)}"'
        raise UsageError(message, _REMEDIES.get(name) or did_you_mean(name, documents_of(pack)))
    flags = [option.flag for option in given]
    takes = [[option.flag for option in document.options] for document in named]
    for document, own in zip(named, takes, strict=True):
        if set(flags) <= set(own):
            return document
    if foreign := [flag for flag in flags if not any(flag in own for own in takes)]:
        message = f"the {name} of {pack.name} can't take {' or '.join(foreign)}"
        raise UsageError(message, f"Name another pack, or choose from: {', '.join(takes[0])}.")
    apart = [flag for flag in flags if not all(flag in own for own in takes)]
    raise UsageError(f"{' and '.join(apart)} don't go together", "Leave one of them out.")


def read_values(options: Iterable[Option], pack: "Pack", given: Values) -> dict[str, object]:
    """What the user gave for these options, with any files read."""
    values = {option: value for option in options if (value := given.get(option.name)) is not None}
    return {
        option.name: registry.load(option.read)(value, pack) if option.read else value
        for option, value in values.items()
    }


def print_document(
    document: Document, pack: "Pack", settings: "PrintOptions", output: Path, values: Values, *others: "Pack"
) -> "Printed":
    """Print a document, with those of the `values` that it has options for."""
    if others and not document.of_several:
        raise UsageError(f"{document.name} are printed from one pack at a time", "Name one.")
    source = [pack, *others] if document.of_several else pack
    printed: Printed = registry.load(document.prints)(source, settings, output, **_keywords(document, values))
    return printed


def document_data(document: Document, pack: "Pack", values: Values) -> object:
    """What `print_document` would print, for JSON."""
    return registry.load(document.data)(pack, **_keywords(document, values))


def _keywords(document: Document, values: Values) -> dict[str, object]:
    chosen = {own.keyword or own.name: values.get(own.name, own.default) for own in document.options}
    return {keyword: value for keyword, value in chosen.items() if value is not None}
