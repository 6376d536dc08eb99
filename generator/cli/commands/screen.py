"""`donnybrook screen`"""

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


def command(
    path: PackPath = DEFAULT_PACK,
    output: OutputFile = None,
    paper: Paper = "letter",
    theme: Theme = None,
    target: Target = "home",
    rule: Rules = None,
) -> None:
    """Print a whole system on one landscape page."""
    from generator.press.screen import print_screen
    from generator.press.sources import open_pack

    pack = open_pack(path, rule_changes(rule))
    pack.require_tables()
    with printing(pack, theme, target, paper) as options:
        printed = print_screen(pack, options, output or default_output(pack, "screen"))
    announce(printed, [pack])
