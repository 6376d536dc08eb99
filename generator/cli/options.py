"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from generator.errors import UsageError

DEFAULT_PACK = "saloon-fights"

PackPath = Annotated[
    str, typer.Argument(metavar="[PATH]", help="A bundled pack's name, a pack's folder, or a file of tables.")
]
PackPaths = Annotated[
    list[str] | None,
    typer.Argument(metavar="[PATH]...", help="Bundled packs' names, packs' folders, or files of tables."),
]
OutputFile = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
OutputFolder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME=VALUE", help="Change a ruling; `rulings` lists them. May be repeated."
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="S", help="The same seed gives the same rolls. Default: a new one."),
]
Party = Annotated[Path | None, typer.Option("--party", metavar="FILE", help="The characters, as YAML.")]
Json = Annotated[bool, typer.Option("--json", help="Write JSON alone to standard output.")]
Paper = Annotated[str, typer.Option("--paper", metavar="letter|a4", help="The paper in the printer.")]
Theme = Annotated[
    str | None, typer.Option("--theme", metavar="NAME|DIR", help="The look. Default: the pack's own theme.")
]
Target = Annotated[
    str,
    typer.Option(
        "--for",
        metavar="TARGET",
        help="home, ink-saver, screen, drivethru, lulu, kdp, gamecrafter, or a target's YAML file.",
    ),
]


def rule_changes(rules: list[str] | None) -> dict[str, str]:
    changes = {}
    for rule in rules or ():
        name, equals, value = rule.partition("=")
        if not equals:
            raise UsageError(f'--rule "{rule}" has no value', "Write it as NAME=VALUE; `rulings` lists both.")
        changes[name.strip()] = value.strip()
    return changes
