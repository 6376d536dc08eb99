"""Bout sheets: the players' copy to fill in, then the Narrator's, pre-rolled."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from generator.documents.counts import require_count
from generator.documents.loose_sheet import LooseSheet
from generator.documents.options import PrintOptions
from generator.documents.pipeline import Printed, publish
from generator.errors import Finding
from generator.layout.box import Box
from generator.layout.pages.fitting import Fitting, fit_pages
from generator.layout.pages.paginate import frames
from generator.markup.dice_art import die
from generator.markup.pack_tables import cell_texts
from generator.rules.pack import Pack
from generator.systems.bout.bout import Bout
from generator.systems.bout.documents.sheet_rolls import ROUNDS, blank_columns, rolled_columns, sheet_data
from generator.systems.bout.documents.sheet_values import sheet_context
from generator.systems.bout.odds.exact import BoutOdds
from generator.systems.bout.odds.trials import estimate
from generator.systems.bout.rules import BoutRules

_MOST_ROUNDS = 45
# Type sizes to try, to save a page.
_SQUEEZES = (0.94, 0.88)
_UNWEIGHED = Finding(
    "warning",
    "limit",
    "this bout is too long to weigh, so its sheets give no chance of winning",
    remedy="`odds bout FILE --trials N` can simulate it.",
)


def print_bouts(
    pack: Pack,
    options: PrintOptions,
    output: Path,
    *,
    seed: int,
    count: int = 1,
    bout: Bout | None = None,
) -> Printed:
    require_count(count)
    rules = BoutRules(pack)
    odds = estimate(bout) if bout else None
    printed = publish(
        _Sheets(LooseSheet(pack, options), rules, bout, odds, seed).pages(count),
        output,
        options,
        kind="sheets",
        title=pack.say("sheet.title", pack=pack.title, seed=seed),
        cells=[*cell_texts(rules.ladder), *(side.name for side in (bout.sides if bout else ()))],
        language=pack.language,
    )
    return printed._replace(warnings=(*printed.warnings, _UNWEIGHED)) if bout and not odds else printed


def bouts_json(pack: Pack, *, seed: int, count: int = 1, bout: Bout | None = None) -> dict[str, object]:
    require_count(count)
    rules = BoutRules(pack)
    return {"seed": seed, "sheets": [sheet_data(rules, bout, seed, sheet) for sheet in range(1, count + 1)]}


class _Sheets:
    """Sets the sheets of one job. Sheet 0 is the players' copy, with nothing rolled."""

    def __init__(
        self, paper: LooseSheet, rules: BoutRules, bout: Bout | None, odds: BoutOdds | None, seed: int
    ) -> None:
        self.paper, self.rules, self.bout, self.seed = paper, rules, bout, seed
        self.context = sheet_context(rules, bout, odds) | {
            "width": paper.width,
            "die": die(paper.theme, rules.check_die),
        }
        self._setter = cache(paper.scaled)

    def pages(self, count: int) -> Iterator[Box]:
        scale, rounds, length = 1.0, ROUNDS, 0
        for sheet in range(count + 1):
            # A pre-rolled sheet keeps the shape of the last, unless its words then take another page.
            bodies = list(self._bodies(sheet, scale, rounds)) if sheet > 1 else []
            if not bodies or len(bodies) > length:
                scale, rounds, bodies = self._fitted(sheet)
                length = len(bodies)
            for body in bodies:
                folio = self.rules.say("sheet.folio", seed=self.seed, number=sheet) if sheet else ""
                yield self.paper.page(body, folio)

    def _fitted(self, sheet: int) -> tuple[float, int, list[Box]]:
        """The largest type that needs the fewest pages, as many rounds as then fill them, and the pages."""
        fitting = Fitting[Box](smaller=() if self.paper.large else _SQUEEZES)
        scale, pages = fitting.pages(lambda scale: self._bodies(sheet, scale, ROUNDS))
        bodies, more = list(pages), range(_MOST_ROUNDS, ROUNDS, -1)
        longer = fit_pages(more, partial(self._bodies, sheet, scale), len(bodies), bisect=True)
        return scale, *(longer or (ROUNDS, bodies))

    def _bodies(self, sheet: int, scale: float, rounds: int) -> Iterator[Box]:
        bout, paper = self.bout, self.paper
        columns = rolled_columns(self.rules, bout, rounds, self.seed, sheet) if sheet else blank_columns(bout)
        blocks = paper.templates.blocks(
            "bouts/sheet.xml", **self.context, sheet=sheet, rounds=rounds, columns=columns
        )
        return (page.body for page in frames(self._setter(scale), blocks, paper.width, paper.height))
