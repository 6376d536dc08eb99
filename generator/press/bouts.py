"""Bout sheets: one to fill in, then the Narrator's, pre-rolled."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from generator import limits
from generator.documents.blocks import Block, Box, Rich
from generator.documents.bout_sheet import sheet_context
from generator.documents.bout_sheet_rolls import ROUNDS, blank_columns, rolled_columns, sheet_data
from generator.documents.pack_tables import cell_texts
from generator.documents.templates import Templates
from generator.errors import Finding, UsageError
from generator.layout.page import ARTIFACT, Page
from generator.layout.setter import Setter
from generator.odds.bout import BoutOdds
from generator.odds.bout_trials import estimate
from generator.press.options import PrintOptions
from generator.press.pipeline import Printed, publish
from generator.resolve.bout.bout import Bout
from generator.resolve.bout.rules import BoutRules
from generator.resolve.bout.setup import read_bout
from generator.rules.pack import Pack

_TEMPLATE = "bouts/sheet.xml"
_MARGIN = 27
_INSIDE_BORDER = 14
_FOOT_GAP = 4
_MOST_ROUNDS = 45
# Type sizes and spacings to try, to save a page.
_SQUEEZES = ((1, 1), (0.94, 0.7), (0.88, 0.4))


def print_bouts(
    pack: Pack, bout_file: Path | None, seed: int, count: int, options: PrintOptions, output: Path
) -> Printed:
    rules, bout = _read(pack, bout_file, count)
    odds = estimate(bout) if bout else None
    sheets = _Sheets(rules, bout, odds, seed, options)
    expected: list[Rich] = [*cell_texts(rules.ladder), *(side.name for side in (bout.sides if bout else ()))]
    title = f"{pack.title}: bout sheets"
    printed = publish(
        sheets.pages(count),
        output,
        options,
        kind="sheets",
        title=title,
        expected=expected,
        language=pack.language,
    )
    if bout and not odds:
        message = "this bout is too long to weigh, so its sheets give no chance of winning"
        warning = Finding("warning", "limit", message, remedy="`odds bout FILE --trials N` can simulate it.")
        return printed._replace(warnings=(*printed.warnings, warning))
    return printed


def bouts_json(pack: Pack, bout_file: Path | None, seed: int, count: int) -> dict[str, object]:
    rules, bout = _read(pack, bout_file, count)
    return {"seed": seed, "sheets": [sheet_data(rules, bout, seed, sheet) for sheet in range(1, count + 1)]}


def _read(pack: Pack, bout_file: Path | None, count: int) -> tuple[BoutRules, Bout | None]:
    if not 0 <= count <= limits.COUNT:
        remedy = f"Give a --count from 0, for the unrolled sheet alone, to {limits.COUNT:,}."
        raise UsageError(f"can't roll {count:,} bout sheets", remedy, code="limit")
    rules = BoutRules(pack)
    return rules, read_bout(bout_file, rules) if bout_file else None


class _Sheets:
    """Sheet 0 is the one with nothing rolled."""

    def __init__(
        self, rules: BoutRules, bout: Bout | None, odds: BoutOdds | None, seed: int, options: PrintOptions
    ) -> None:
        self.rules, self.bout, self.seed, self.options = rules, bout, seed, options
        self.templates = Templates(options.theme)
        self.margin = max(_MARGIN, *options.target.safe("sheets"))
        self.inset = self.margin + _INSIDE_BORDER
        self.width = options.paper.width - 2 * self.inset
        self.context = sheet_context(rules, bout, odds) | {"seed": seed, "width": self.width}
        self.setters = [
            Setter(options.theme, language=rules.pack.language, scale=scale, spacing=spacing)
            for scale, spacing in _SQUEEZES
        ]

    def pages(self, count: int) -> Iterator[Page]:
        for sheet in range(count + 1):
            if sheet <= 1:
                setter, rounds = self._fitted(sheet)
            yield from self._set(setter, sheet, rounds)

    def _fitted(self, sheet: int) -> tuple[Setter, int]:
        """The largest type that needs the fewest pages, and as many rounds as then fill them."""
        lengths: list[int] = []
        for setter in self.setters:
            if 1 not in lengths:
                lengths.append(len(self._set(setter, sheet, ROUNDS)))
        setter = self.setters[lengths.index(min(lengths))]
        more = range(ROUNDS + 1, _MOST_ROUNDS + 1)
        fitting = bisect_right(more, min(lengths), key=lambda rounds: len(self._set(setter, sheet, rounds)))
        return setter, ROUNDS + fitting

    def _set(self, setter: Setter, sheet: int, rounds: int) -> list[Page]:
        parts, paper = self._parts(sheet, rounds), self.options.paper
        foot = setter.stack(parts.get("foot", ()), self.width)
        height = paper.height - 2 * self.inset - foot.height - _FOOT_GAP
        border = Box((), "frame", height=paper.height - 2 * self.margin)
        furniture = Page(paper.width, paper.height, role=ARTIFACT)
        furniture.add(setter.stack((border,), paper.width - 2 * self.margin), self.margin, self.margin)
        furniture.add(foot, self.inset, paper.height - self.inset - foot.height)
        return [
            Page(paper.width, paper.height, [(0, 0, furniture), (self.inset, self.inset, frame)])
            for frame in setter.frames(parts.get("body", ()), self.width, height)
        ]

    def _parts(self, sheet: int, rounds: int) -> dict[str, tuple[Block, ...]]:
        bout = self.bout
        columns = rolled_columns(self.rules, bout, rounds, self.seed, sheet) if sheet else blank_columns(bout)
        parts = self.templates.parts(_TEMPLATE, **self.context, sheet=sheet, rounds=rounds, columns=columns)
        return {part.name: part.blocks for part in parts}
