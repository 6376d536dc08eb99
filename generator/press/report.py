"""Balance reports: the odds of a game as charts on loose sheets."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from generator.dice.expression import Dice
from generator.documents.blocks import Block
from generator.documents.book_placed import Measure, Placer, figure_blocks
from generator.documents.figures import Figure, dice_chart, dice_numbers
from generator.documents.figures_bout import BoutFigures, ladder, one_save
from generator.documents.figures_brawl import BrawlFigures
from generator.documents.templates import Templates
from generator.layout.book_bands import Area
from generator.layout.book_flow import BookFlow
from generator.layout.book_page import artifact
from generator.layout.page import Page
from generator.layout.setter import Setter
from generator.layout.sizes import INCH
from generator.odds import balance
from generator.press.options import PrintOptions
from generator.press.pipeline import Printed, publish
from generator.resolve.bout import log
from generator.resolve.bout.bout import Bout
from generator.resolve.bout.rules import BoutRules
from generator.resolve.brawl.party import Party
from generator.resolve.brawl.rules import BrawlRules
from generator.rules import prose
from generator.rules.pack import Pack

TRIALS, SEED = 2_000, 1
_MARGIN, _GAP = 0.7 * INCH, 24
# In ems: the least width for two columns of charts.
_FIT_FOR_TWO = 52


def print_dice_report(dice: Dice, options: PrintOptions, output: Path) -> Printed:
    report = _Report(None, options)
    figures = dice_chart(report.charts, dice), dice_numbers(dice)
    return report.printed(output, dice.shown, "The odds of the dice", figures)


def print_brawl_report(
    pack: Pack,
    party: Party,
    options: PrintOptions,
    output: Path,
    trials: int = TRIALS,
    seed: int = SEED,
    advance: Callable[[int], None] = lambda done: None,
) -> Printed:
    """Plays `trials` brawls of every size, with and without the house rule: `brawls_in_report` in all."""
    report, brawls = _Report(pack, options, columns=2), BrawlFigures(pack, party, trials, seed, advance)
    charts, house = report.charts, _house_rule(pack)
    figures = [
        *(brawls.figure(charts, name, {}) for name in ("endings", "lengths", "escape")),
        *([brawls.house_rule(charts, house)] if house else []),
        *(brawls.actions(charts, character) for character in party),
    ]
    return report.printed(output, pack.title, "How the brawls go", figures, party, [*brawls.verdict(house)])


def brawls_in_report(pack: Pack, trials: int) -> int:
    return trials * len(BrawlRules(pack).sizes.rows) * (2 if _house_rule(pack) else 1)


def print_bout_report(pack: Pack, bout: Bout, options: PrintOptions, output: Path) -> Printed:
    report, bouts = _Report(pack, options), BoutFigures(bout, TRIALS, SEED)
    figures = [bouts.wins(report.charts)]
    if house := _house_rule(pack):
        figures.append(bouts.house_rule(report.charts, house))
    return report.printed(output, pack.title, log.title(bout), figures)


def print_damage_report(pack: Pack, dc: int, bonus: int, options: PrintOptions, output: Path) -> Printed:
    report, rules = _Report(pack, options), BoutRules(pack)
    figures = one_save(report.charts, rules, dc, bonus), ladder(rules, dc, bonus)
    return report.printed(output, pack.title, "The damage save", figures)


def _house_rule(pack: Pack) -> dict[str, str]:
    return balance.changes(pack) or prose.suggested_rules(pack)


class _Report:
    def __init__(self, pack: Pack | None, options: PrintOptions, columns: int = 1) -> None:
        options.target.require("sheets", options.paper)
        self._pack, self._options, self._templates = pack, options, Templates(options.theme)
        self._setter = setter = Setter(options.theme, language=pack.language if pack else "en")
        look, em = setter.look("book-text", setter.body), setter.look("book-table", setter.body).size
        self._margin = margin = max(_MARGIN, options.target.safe("sheets").left + 2)
        width, height = (side - 2 * margin for side in options.paper)
        line = look.size * look.leading
        self._area = Area(width, height - 2.5 * line, columns if width > _FIT_FOR_TWO * em else 1, _GAP, line)
        self._measure = Measure(self._area.column_width, width, em, setter.least_width)
        self.charts = self._measure.charts

    def printed(
        self,
        output: Path,
        title: str,
        subtitle: str,
        figures: Sequence[Figure],
        party: Party = (),
        verdict: Sequence[str] = (),
    ) -> Printed:
        templates, pack = self._templates, self._pack
        blocks = (
            *templates.blocks(
                "report/head.xml", title=title, subtitle=subtitle, party=party, verdict=verdict
            ),
            *(block for figure in figures for block in figure_blocks(templates, figure, pack)),
            *self._rulings(name for figure in figures for name in figure.rulings),
        )
        texts = BookFlow(self._setter, self._area).pages(blocks)
        pages = [self._sheet(text, number, len(texts)) for number, text in enumerate(texts, 1)]
        language = self._setter.language
        return publish(
            pages, output, self._options, kind="sheets", title=f"{title}: {subtitle}", language=language
        )

    def _rulings(self, cited: Iterable[str]) -> Iterable[Block]:
        """Those that the figures rest on, and any that have been changed."""
        if self._pack is None:
            return ()
        wanted = {*cited, *balance.changes(self._pack)}
        names = [name for name in self._pack.rulings if name in wanted]
        return Placer(self._templates, self._pack, self._measure).blocks("ruling", names) if names else ()

    def _sheet(self, text: Page, number: int, total: int) -> Page:
        page, notice = Page(*self._options.paper), self._pack.notice if self._pack else ""
        blocks = self._templates.blocks("report/foot.xml", notice=notice, number=number, total=total)
        foot = self._setter.stack(blocks, self._area.width)
        page.add(text, self._margin, self._margin)
        page.add(artifact(foot), self._margin, page.height - self._margin - foot.height)
        return page
