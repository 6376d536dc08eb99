"""`donnybrook table`"""

from typing import Annotated

import typer

from generator.cli.options import DEFAULT_PACK, OutputFile, PackPath, Rules, Target, Theme, rule_changes
from generator.cli.printing import announce, default_output, printing

Name = Annotated[str, typer.Argument(metavar="NAME", help="A table's or a matrix's name, or its title.")]
Width = Annotated[str, typer.Option("--width", metavar="LENGTH", help="Such as 3.4in, 85mm or 240pt.")]


def command(
    name: Name,
    path: PackPath = DEFAULT_PACK,
    output: OutputFile = None,
    width: Width = "3.4in",
    theme: Theme = None,
    target: Target = "home",
    rule: Rules = None,
) -> None:
    """Print one table as a tightly cropped PDF, to place in your own layout."""
    from generator.press.sources import open_pack
    from generator.press.table import print_table

    pack = open_pack(path, rule_changes(rule))
    with printing(pack, theme, target, "letter") as options:
        printed = print_table(pack, name, options, output or default_output(pack, f"table-{name}"), width)
    announce(printed, [pack])
