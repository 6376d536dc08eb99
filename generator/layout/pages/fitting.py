"""Fitting: the search for the size of type, or any other setting, at which content fits its space."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from generator.errors import ContentError
from generator.layout.box import Box
from generator.layout.pages.paginate import Page, frames
from generator.layout.typesetter import Typesetter
from generator.model.blocks import Block, Blocks, Columns, Container, Paragraph, Table, plain
from generator.model.styles import sides
from generator.model.theme import Theme

Setting = TypeVar("Setting")
T = TypeVar("T")

# Multiples of the theme's own sizes. Space grows faster than type, so that large type looks calm.
STEPS = (0.9, 1.0, 1.07, 1.15, 1.25, 1.35, 1.5, 1.65, 1.8)
_SPACING_POWER = 1.3
_HEADING_STEPS = (1.0, 0.88, 0.78, 0.68, 0.58, 0.47)


def fit(
    settings: Sequence[Setting], attempt: Callable[[Setting], T | None], bisect: bool = False
) -> T | None:
    """What `attempt` gives for the first of the settings at which it gives anything. List the best first.

    With `bisect`, a setting that fails is taken to rule out all before it. The answer is seldom far
    from the last, so the search starts there, in strides that double.
    """
    found, low, high, stride = None, 0, len(settings), 1
    while low < high:
        index = max(high - stride, (low + high - 1) // 2) if bisect else low
        if (result := attempt(settings[index])) is None:
            low = index + 1
        else:
            found, high, stride = result, index, stride * 2
    return found


def fit_pages(
    settings: Sequence[Setting], set_pages: Callable[[Setting], Iterable[T]], most: int, bisect: bool = False
) -> tuple[Setting, list[T]] | None:
    """The first setting that gives some pages, but no more than `most`, and those pages."""

    def attempt(setting: Setting) -> tuple[Setting, list[T]] | None:
        try:
            pages = list(islice(set_pages(setting), most + 1))
        except ContentError:
            # Something is too large for any page at this setting.
            return None
        return (setting, pages) if 0 < len(pages) <= most else None

    return fit(settings, attempt, bisect)


class Fitting(NamedTuple, Generic[T]):
    """How a document's type may depart from its `usual` scale, so that its pages come out full.

    It takes the largest of the `smaller` scales that saves a page, if the usual pages are `wasteful`; or
    else the largest of the `larger` that costs none. Past `most_pages` that is not worth setting them again.
    """

    usual: float = 1
    smaller: Sequence[float] = ()
    larger: Sequence[float] = ()
    most_pages: int = 12
    bisect: bool = False
    wasteful: Callable[[list[T]], bool] = lambda pages: True

    def pages(self, set_pages: Callable[[float], Iterable[T]]) -> tuple[float, Iterable[T]]:
        """The scale that is chosen, and the pages at that scale."""
        later = iter(set_pages(self.usual))
        first = list(islice(later, self.most_pages + 1))

        def within(scales: Sequence[float], most: int) -> tuple[float, list[T]] | None:
            return fit_pages(sorted(scales, reverse=True), set_pages, most, self.bisect) if most else None

        if not 0 < len(first) <= self.most_pages:
            return self.usual, chain(first, later)
        fewer = within(self.smaller, len(first) - 1) if self.wasteful(first) else None
        return fewer or within(self.larger, len(first)) or (self.usual, first)


class Typesetters(dict[float, Typesetter]):
    """A typesetter for each scale of type, made when it is first wanted."""

    def __init__(self, theme: Theme, language: str, references: Mapping[str, str] | None = None) -> None:
        self.theme, self._language, self._references = theme, language, references

    def __missing__(self, scale: float) -> Typesetter:
        self[scale] = Typesetter(self.theme, self._references, self._language, scale, scale**_SPACING_POWER)
        return self[scale]

    def ems(self, width: float, scale: float = 1) -> float:
        """A width in ems of the type that tables are set in."""
        setter = self[scale]
        return width / setter.computed_style(self.theme.table_style("card").text, setter.body).size

    def frames(self, blocks: Blocks, width: float, height: float, scale: float) -> Iterable[Page[Blocks]]:
        """The blocks in frames at this scale; or none, if type so enlarged would break a word."""
        is_whole = scale <= 1 or keeps_words_whole(self[scale], blocks, width)
        return frames(self[scale], blocks, width, height) if is_whole else ()

    def shrunk(self, blocks: Blocks, width: float, height: float, most: float = 1) -> Box:
        """Headings as large as the space allows with their words whole, or else at their smallest."""
        *larger, smallest = (round(step * most, 2) for step in _HEADING_STEPS)

        def attempt(scale: float) -> Box | None:
            if not keeps_words_whole(self[scale], blocks, width):
                return None
            box = self[scale].stack(blocks, width)
            return box if box.height <= height else None

        return fit(larger, attempt) or self[smallest].stack(blocks, width)

    def scales(self, blocks: Blocks, width: float, most: float) -> list[float]:
        """The steps up to `most`, largest first, at which no word need be broken; or else the smallest."""
        steps = [step for step in reversed(STEPS) if step <= max(most, 1)]
        top = fit(steps[:-1], lambda step: step if keeps_words_whole(self[step], blocks, width) else None)
        return [step for step in steps if step <= (top or STEPS[0])]


def keeps_words_whole(setter: Typesetter, blocks: Iterable[Block], width: float) -> bool:
    """Whether tables and headings fit across, with no word broken."""
    for block in blocks:
        if isinstance(block, Table):
            fits = setter.least_width(block) <= width
        elif isinstance(block, Columns):
            fits = keeps_words_whole(setter, block.blocks, (width + block.gap) / block.count - block.gap)
        elif isinstance(block, Container):
            box = setter.theme.box_style(block.style)
            _, right, _, left = sides(box.padding)
            title = Paragraph(block.title, box.title, level=1)
            fits = keeps_words_whole(setter, (title, *block.blocks), width - left - right)
        elif isinstance(block, Paragraph) and block.level:
            style = setter.paragraph_style(block, setter.body)
            fits = all(setter.width_of(word, style) <= width for word in plain(block.content).split())
        else:
            continue
        if not fits:
            return False
    return True
