"""What a game system brings, and the registry of systems.

A system is a folder of `generator/systems/` whose `system.py` holds a `SYSTEM`. Packs name it by that folder.
It is plain data that points to its code by reference, so a command loads only the code that it runs.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Literal

from msgspec import Struct

from generator import limits

_FOLDER = "generator.systems"

# "package.module" or "package.module:name".
Reference = str


class Option(Struct, frozen=True):
    """A choice that a document takes: `--name` in its command, and a keyword of its functions.

    `keyword` is that keyword, where it differs from the name. `read(value, pack)` turns what the user gave,
    such as a path, into what the document takes. The preview has a field for the option if it is `in_form`,
    under its `label`. There a number must lie `within` a range, and `empty` says what no value means. Its
    `choices` are names, or point to names or to a function from a pack to names and titles. A file is typed
    there in a `form` (see rules/forms.py). `built_with` is the value that `build` gives it.
    """

    name: str
    kind: type = str
    metavar: str = ""
    help: str = ""
    default: object = None
    keyword: str = ""
    read: Reference = ""
    in_build: bool = False
    in_form: bool = False
    within: tuple[int, int] = (-limits.NUMBER, limits.NUMBER)
    label: str = ""
    empty: str = ""
    choices: tuple[str, ...] | Reference = ()
    form: Reference = ""
    built_with: Reference = ""

    @property
    def flag(self) -> str:
        """A name that Python keeps for itself ends with _, which its flag doesn't."""
        return f"--{self.name.removesuffix('_').replace('_', '-')}"


SEED = Option("seed", int, "S", "The same seed gives the same rolls. Default: a new one.", in_form=True)
COUNT = Option(
    "count",
    int,
    "N",
    "How many to roll.",
    1,
    in_form=True,
    within=(1, limits.PREVIEW_COUNT),
    label="How many",
)
ROUNDS = Option(
    "rounds",
    int,
    "R",
    "The rounds in each. Default: 20, or all of a whole fight.",
    in_form=True,
    within=(1, limits.ROUNDS),
    empty="As needed",
)


class Document(Struct, frozen=True):
    """Something to print from a pack. `name` is its command, and ends the name of its file.

    `prints(pack, print_options, output, **options)` writes it, and `data(pack, **options)` gives its JSON.
    `summary` follows "Print" in the command's help, and `kind` is what a printer takes it for.
    Only a pack that it `suits` has it. A document `of_several` is given a list of packs.
    One that `leads` is the first that `build` prints.
    """

    name: str
    title: str
    prints: Reference
    options: tuple[Option, ...] = ()
    summary: str = ""
    data: Reference = ""
    kind: Literal["cards", "sheets", "book"] = "sheets"
    suits: Callable[[Any], bool] = lambda pack: True
    of_several: bool = False
    leads: bool = False

    @property
    def is_rolled(self) -> bool:
        return SEED in self.options


class FileKind(Struct, frozen=True):
    """A kind of YAML file that players write. It may lie in a pack's folder, and is known by its top `key`,
    or by any of its `other_keys`.

    `spec` is its struct, for `schema NAME`. `checked_by` is a command that reads it.
    `asks(path, pack)` writes one by asking questions, for `new --NAME FILE`.
    """

    name: str
    key: str
    spec: Reference
    checked_by: str
    asks: Reference = ""
    other_keys: tuple[str, ...] = ()


class System(Struct, frozen=True):
    """All that the rest of Donnybrook knows of a game.

    `checks` is a module with the shape of verify.proof.Checks.
    `commands` are typer functions, each under its words, such as "play duel".
    `pack_keys` are the keys that it adds to the pack format, each with its type: see `Pack.system_keys`.
    `cast` is a class with the shape of documents.book.rolled.Cast, which serves a chapter's `::play` and its
    `::odds` for each of the `charts`. It is made from `cast_file`, unless the chapter names another.
    `scenes` are what its `::scene` may place: each a function from a documents.book.rolled.Staging to blocks.
    `menu(pack)` gives the lists that the system's fields in the preview offer, whatever the pack.
    """

    checks: Reference
    documents: tuple[Document, ...] = ()
    commands: Mapping[str, Reference] = {}
    pack_keys: Mapping[str, Reference] = {}
    files: tuple[FileKind, ...] = ()
    cast: Reference = ""
    cast_file: str = ""
    charts: tuple[str, ...] = ()
    menu: Reference = ""
    scenes: Mapping[str, Reference] = {}


def load(reference: Reference) -> Any:
    """Import what a reference points to."""
    return resolve_name(reference)


def systems() -> dict[str, System]:
    """Every system, by name."""
    found = (path for folder in import_module(_FOLDER).__path__ for path in Path(folder).glob("*/system.py"))
    names = sorted(path.parent.name for path in found)
    return {name: load(f"{_FOLDER}.{name}.system:SYSTEM") for name in names}


def system_named(name: str) -> System | None:
    """The system that a pack names. Most packs of tables name none."""
    return systems().get(name) if name else None


def pack_keys() -> dict[str, Reference]:
    """The keys that any system adds to the pack format."""
    return {key: kind for system in systems().values() for key, kind in system.pack_keys.items()}


def file_kinds() -> dict[str, FileKind]:
    return {kind.name: kind for system in systems().values() for kind in system.files}
