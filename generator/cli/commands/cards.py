"""`donnybrook cards`"""

from typing import Annotated

import typer

from generator.cli.options import (
    DEFAULT_PACK,
    OutputFile,
    PackPath,
    Paper,
    Rules,
    Target,
    Theme,
    rule_changes,
)
from generator.cli.printing import announce, default_output, printing

Size = Annotated[
    str,
    typer.Option(
        "--size", metavar="SIZE", help="poker, tarot, 3x5, a6, or a measure such as 3.5x5 or 63x88mm."
    ),
]
Backs = Annotated[
    str,
    typer.Option(
        "--backs",
        metavar="HOW",
        help="long-edge or short-edge, as the printer turns the sheet; fold, beside each face; or none.",
    ),
]
Offset = Annotated[
    str,
    typer.Option("--offset", metavar="RIGHT,DOWN", help="Move the backs, in millimetres, to meet the faces."),
]
TestPage = Annotated[
    bool, typer.Option("--test-page", help="Print the sheet that measures --offset, instead of the cards.")
]


def command(
    path: PackPath = DEFAULT_PACK,
    output: OutputFile = None,
    size: Size = "poker",
    paper: Paper = "letter",
    theme: Theme = None,
    target: Target = "home",
    backs: Backs = "long-edge",
    offset: Offset = "0,0",
    test_page: TestPage = False,
    rule: Rules = None,
) -> None:
    """Print a deck: a card for each rule and table, with backs."""
    from generator.press.cards import print_cards, print_test_page
    from generator.press.sources import open_pack

    pack = open_pack(path, rule_changes(rule))
    pack.require_tables()
    with printing(pack, theme, target, paper) as options:
        if test_page:
            printed = print_test_page(options, output or default_output(pack, "test-page"), backs, offset)
        else:
            printed = print_cards(pack, options, output or default_output(pack, "cards"), size, backs, offset)
    announce(printed, [pack])
