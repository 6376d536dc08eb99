"""Sharing a table's width among its columns."""

from bisect import bisect_right
from collections import Counter
from math import ceil

from msgspec import Struct

# How full a wrapped line is, as a rule.
_FULLNESS = 0.9


class Need(Struct):
    """What a column asks for. `lines` holds, by row, the lengths of a cell's lines before any wrapping.

    One that is `snug`, as a column of rolls is, takes none of a table's spare width.
    """

    fixed: float
    share: float
    padding: float
    snug: bool = False
    word: float = 0
    lines: dict[int, list[float]] = {}

    def least(self) -> float:
        return self.fixed or self.word + self.padding

    def most(self) -> float:
        longest = max((max(cell) for cell in self.lines.values() if cell), default=0)
        return self.fixed or longest + self.padding

    def weight(self) -> float:
        """The column's claim on width. It grows slower than its text, and one long cell counts little."""
        roots = [sum(cell) ** 0.5 for cell in self.lines.values()]
        return float((1 + sum(roots) / (len(roots) or 1)) ** 1.5)


def column_widths(needs: list[Need], total: float) -> list[float]:
    """The width of each column, in a table that is `total` wide."""
    least, most = [need.least() for need in needs], [need.most() for need in needs]
    if sum(least) >= total:
        # The widest columns give way first, so that numbers stay whole.
        even = [total / len(needs) if need.share else low for need, low in zip(needs, least, strict=True)]
        return _shared(total, [1.0] * len(needs), [0.0] * len(needs), list(map(max, even, least)))
    if any(need.share for need in needs):
        return _with_shares(needs, least, most, total)
    if sum(most) <= total:
        weights = [
            0 if need.fixed or need.snug else width**2 for need, width in zip(needs, most, strict=True)
        ]
        weights = weights if any(weights) else most
        spare = (total - sum(most)) / sum(weights)
        return [width + spare * weight for width, weight in zip(most, weights, strict=True)]
    weights = [need.weight() for need in needs]
    widths = _shared(total, weights, least, most)
    # A narrow column that wraps can make every row taller: try giving each all that it wants.
    for at in sorted(range(len(needs)), key=most.__getitem__)[:8]:
        floors = [*least[:at], most[at], *least[at + 1 :]]
        if widths[at] < most[at] and sum(floors) < total:
            trial = _shared(total, weights, floors, most)
            if _lines(needs, trial) <= _lines(needs, widths):
                widths, least = trial, floors
    return widths


def _with_shares(needs: list[Need], least: list[float], most: list[float], total: float) -> list[float]:
    """The widths where some columns share. One that fits its content takes an even part at most."""
    wanted = [
        low if need.share else max(low, min(high, total / len(needs)))
        for need, low, high in zip(needs, least, most, strict=True)
    ]
    floors = wanted if sum(wanted) <= total else least
    ceilings = [total if need.share else floor for need, floor in zip(needs, floors, strict=True)]
    return _shared(total, [need.share for need in needs], floors, ceilings)


def _lines(needs: list[Need], widths: list[float]) -> int:
    """About how many lines tall the table would be."""
    tallest: Counter[int] = Counter()
    for need, width in zip(needs, widths, strict=True):
        inner = max(width - need.padding, 1)
        for row, cell in need.lines.items():
            count = sum(1 if line <= inner + 0.01 else ceil(line / inner / _FULLNESS) for line in cell)
            tallest[row] = max(tallest[row], count)
    return tallest.total()


def _shared(total: float, weights: list[float], least: list[float], most: list[float]) -> list[float]:
    """Widths that sum to `total`, as near to their weights as their bounds allow."""
    bounded = list(zip(weights, least, most, strict=True))

    def at(rate: float) -> list[float]:
        return [min(max(rate * weight, floor), ceiling) for weight, floor, ceiling in bounded]

    # Between the rates at which some column meets a bound, every width grows evenly.
    rates = sorted({0, *(bound / weight for weight, *bounds in bounded if weight for bound in bounds)})
    over = bisect_right(rates, total, key=lambda rate: sum(at(rate)))
    if not 0 < over < len(rates):
        return at(rates[-1] if over else 0)
    low, high = rates[over - 1 : over + 1]
    short, long = sum(at(low)), sum(at(high))
    return at(low + (high - low) * (total - short) / (long - short))
