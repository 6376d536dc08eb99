import sys
from fractions import Fraction
from typing import Annotated

import typer

from generator import limits
from generator.cli import options, report
from generator.cli.commands.play_bout import DEFAULT_PACK, BoutPath
from generator.dice.probability import percent
from generator.odds.bout import BoutOdds, bout_odds
from generator.odds.bout_damage import damage_odds
from generator.press.sources import open_pack
from generator.resolve.bout.bout import Bout
from generator.resolve.bout.log import title
from generator.resolve.bout.rules import BoutRules
from generator.resolve.bout.setup import read_bout
from generator.rules.text import capitalised, signed

_PLACES = 12
_LONGEST_SHOWN = 10**6


def bout(
    file: BoutPath,
    pack: options.PackOption = DEFAULT_PACK,
    rounded: Annotated[
        bool, typer.Option("--rounded", help=f"Work to {_PLACES} decimal places, which allows larger bouts.")
    ] = False,
    as_json: options.Json = False,
    output: options.ReportFile = None,
    paper: options.Paper = "letter",
    theme: options.Theme = None,
    target: options.Target = "home",
    rules: options.Rules = None,
) -> None:
    """Each side's exact chance of winning a bout."""
    match = read_bout(file, BoutRules(open_pack(pack, options.rule_changes(rules))))
    odds = bout_odds(match, exact=not rounded)
    if as_json:
        # Exact fractions can have more digits than Python prints by default.
        sys.set_int_max_str_digits(0)
        written = (lambda number: f"{float(number):.{_PLACES}f}") if rounded else str
        wins = {name: written(chance) for name, chance in odds.wins.items()}
        report.as_json(
            {"wins": wins, "stalemate": written(odds.stalemate), "mean_rounds": written(odds.mean_rounds)}
        )
    else:
        _show(match, odds)


def damage(
    dc: Annotated[
        int, typer.Option("--dc", metavar="N", min=-limits.NUMBER, max=limits.NUMBER, help="The save's DC.")
    ],
    bonus: Annotated[
        int,
        typer.Option("--bonus", metavar="N", min=-limits.NUMBER, max=limits.NUMBER, help="All that it adds."),
    ] = 0,
    pack: options.PackOption = DEFAULT_PACK,
    as_json: options.Json = False,
    output: options.ReportFile = None,
    paper: options.Paper = "letter",
    theme: options.Theme = None,
    target: options.Target = "home",
    rules: options.Rules = None,
) -> None:
    """The exact chance of each condition from a damage save."""
    bout_rules = BoutRules(open_pack(pack, options.rule_changes(rules)))
    odds = damage_odds(bout_rules, dc, bonus)
    if as_json:
        report.as_json(
            {harm: {name: str(chance) for name, chance in own.items()} for harm, own in odds.items()}
        )
    else:
        for harm, chances in odds.items():
            rows = (
                (capitalised(name), str(chance), percent(chance, 1), report.bar(chance))
                for name, chance in chances.items()
            )
            heading = f"{capitalised(harm)} damage: a save at {signed(bonus)} against DC {dc}"
            report.table(heading, ("Condition", "Chance", "", ""), rows, right=(1, 2))


def _show(match: Bout, odds: BoutOdds) -> None:
    ends = [
        (f"{name} {'wins' if match.contested or not place else 'holds'}", chance)
        for place, (name, chance) in enumerate(odds.wins.items())
    ]
    ends += [("Stalemate", odds.stalemate)] * bool(odds.stalemate)
    short = all(chance.denominator < _LONGEST_SHOWN for _, chance in ends)
    rows = (
        (end, str(chance) if short else _decimal(chance), percent(chance, 1), report.bar(chance))
        for end, chance in ends
    )
    report.table(
        f"{title(match)}, which {match.sides[0].name} begins", ("End", "Chance", "", ""), rows, (1, 2)
    )
    if odds.stalemate == 1:
        report.say("Nobody can win this bout: it comes to a DC that is out of reach.")
    elif match.contested:
        report.say(f"It lasts {float(odds.mean_rounds):.1f} rounds on average.")


def _decimal(chance: Fraction) -> str:
    return f"{float(chance):.6f}"
