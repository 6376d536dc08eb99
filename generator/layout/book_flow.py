"""A book's blocks into the text areas of its pages: columns, with headings and wide figures across them."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from generator.documents.blocks import Block, Box, Break, Columns, Paragraph, Picture, Table
from generator.layout.book_columns import Band, ColumnFiller, feathered
from generator.layout.page import Page
from generator.layout.picture_file import picture_size
from generator.layout.setter import Setter

# More blocks than a page can show. Looking no further ahead keeps the work linear.
_WINDOW = 400
# The share of a page that must be used before a new part may leave the rest of it empty.
_WELL_FILLED = 0.5
# To fill a last page, so many pages before it may each give up a few lines.
_PAGES_TO_REFIT, _LINES_TO_GIVE = 10, (1, 2, 3, 5, 8)
# In lines: the least text that may follow a chapter's heading, and the space above the heading.
_FEWEST_LINES, _CHAPTER_SPACE = 5, 1.8
# A table spans the columns unless one of them is this much wider than its longest words need.
_ELBOW_ROOM = 1.12


class Area(NamedTuple):
    width: float
    height: float
    columns: int
    gap: float
    line: float

    @property
    def column_width(self) -> float:
        return (self.width - self.gap * (self.columns - 1)) / self.columns


class _Place(NamedTuple):
    """How far the text has got: blocks that were left over, and then those from `next` on."""

    carried: tuple[Block, ...]
    next: int


class BookFlow:
    """A Break asks for a fresh page, and gets one unless that would leave the last page mostly empty."""

    def __init__(self, setter: Setter, area: Area) -> None:
        self._setter, self._area = setter, area
        self._narrow = ColumnFiller(setter, area.column_width, area.columns, area.height, area.line)
        self._wide = ColumnFiller(setter, area.width, 1, area.height, area.line)
        self._too_wide: dict[int, tuple[object, bool]] = {}

    def pages(self, blocks: tuple[Block, ...]) -> list[Page]:
        """Each is as tall as what it holds."""
        pages: list[Page] = []
        cuts = [-1, *(n for n, block in enumerate(blocks) if isinstance(block, Break)), len(blocks)]
        for start, stop in pairwise(cuts):
            self._blocks = blocks[start + 1 : stop]
            if self._blocks:
                begun = pages.pop() if pages and not self._is_filled(pages[-1]) else None
                part = self._part(begun)
                if stop == len(blocks) and pages and not begun and not self._is_filled(part[-1]):
                    # The last part may rather run on, than end the book with a page of a few lines.
                    run_on = self._part(pages[-1])
                    if run_on[-1].height > part[-1].height:
                        return pages[:-1] + run_on
                pages += part
        return pages

    def _is_filled(self, page: Page) -> bool:
        return page.height >= self._area.height * _WELL_FILLED

    def _part(self, begun: Page | None) -> list[Page]:
        starts, pages = self._run(_Place((), 0), self._area.height, begun)
        if self._is_filled(pages[-1]) or len(pages) == 1:
            return pages
        keep = max(len(pages) - _PAGES_TO_REFIT, 0)
        best = pages[keep:]
        for lines in _LINES_TO_GIVE:
            depth = self._area.height - lines * self._area.line
            if depth < self._area.height * 0.82:
                break
            tried = self._run(starts[keep], depth, None if keep else begun)[1]
            best = max(best, tried, key=lambda tail: tail[-1].height)
            if self._is_filled(best[-1]):
                break
        return pages[:keep] + best

    def _run(self, place: _Place, depth: float, begun: Page | None) -> tuple[list[_Place], list[Page]]:
        starts, pages = [], []
        while place.carried or place.next < len(self._blocks):
            starts.append(place)
            ahead = self._blocks[place.next : place.next + max(_WINDOW - len(place.carried), 0)]
            page = (
                Page(self._area.width, begun.height, [(0, 0, begun)]) if begun else Page(self._area.width, 0)
            )
            place, begun = (
                _Place(self._fill(page, place.carried + ahead, depth), place.next + len(ahead)),
                None,
            )
            pages.append(page)
        return starts, pages

    def _fill(self, page: Page, blocks: tuple[Block, ...], depth: float) -> tuple[Block, ...]:
        """Band after band down the page. Gives back the blocks that are left."""
        line, y = self._area.line, page.height
        bands: list[tuple[float, Band]] = []
        # Headings that have no text under them yet, and a figure that has been put off to the next page.
        headings: tuple[Block, ...] = ()
        waiting: tuple[Block, ...] = ()
        while blocks:
            run, filler = self._next_run(blocks)
            opens = _opens_chapter(run[0])
            top = y + (line * (_CHAPTER_SPACE if opens and not headings else 0.8) if y else 0)
            fresh = not page.height and len(bands) == len(headings) and (not bands or top < depth / 2)
            room = depth - top - (line * _FEWEST_LINES if opens and not fresh else 0)
            band = filler.band(run, room, fresh) if room > line or fresh else Band([Page(0, 0)], run)
            if (band.rest and not band.height) or (opens and not fresh and (band.rest or waiting)):
                if not waiting and not headings and self._floats(run, blocks):
                    waiting, blocks = run, blocks[1:]
                    continue
                if headings and (page.height or len(bands) > len(headings)):
                    del bands[-len(headings) :]
                    blocks = headings + blocks
                break
            bands.append((top, band))
            y, blocks = top + band.height, band.rest + blocks[len(run) :]
            headings = headings + run if opens else ()
            if band.rest:
                break
        self._add_bands(page, bands, full=bool(bands and bands[-1][1].rest))
        return waiting + blocks

    def _next_run(self, blocks: tuple[Block, ...]) -> tuple[tuple[Block, ...], ColumnFiller]:
        """A chapter's heading, a wide figure with any heading of its own, or the text up to either."""
        if self._spans(blocks[0]):
            return blocks[:1], self._wide
        run = tuple(takewhile(lambda block: not self._spans(block), blocks))
        text = len(run)
        while text and isinstance(last := run[text - 1], Paragraph) and last.level:
            text -= 1
        if len(run) == len(blocks) or _opens_chapter(blocks[len(run)]):
            return run, self._narrow
        return (run[:text], self._narrow) if text else (blocks[: len(run) + 1], self._wide)

    def _floats(self, run: tuple[Block, ...], blocks: tuple[Block, ...]) -> bool:
        """Whether a wide figure that doesn't fit can wait for the next page, while text fills this one."""
        figure = (
            len(run) == 1 and isinstance(run[0], Box) and self._spans(run[0]) and not _opens_chapter(run[0])
        )
        return figure and len(blocks) > 1 and not self._spans(blocks[1])

    def _add_bands(self, page: Page, bands: list[tuple[float, Band]], full: bool) -> None:
        area = self._area
        for top, band in bands:
            height = area.height - top if full and band is bands[-1][1] else band.height
            for number, column in enumerate(band.columns):
                column = feathered(column, height)
                page.add(column, number * (area.column_width + area.gap), top)
                page.height = max(page.height, top + column.height)

    def _spans(self, block: Block) -> bool:
        if _opens_chapter(block) or isinstance(block, Columns):
            return True
        if self._area.columns == 1:
            return False
        if isinstance(block, Box):
            return any(self._spans(inner) for inner in block.blocks[:3] if isinstance(inner, Table | Picture))
        if not isinstance(block, Table | Picture):
            return False
        key = block.rows if isinstance(block, Table) else block
        if id(key) not in self._too_wide:
            self._too_wide[id(key)] = key, self._is_too_wide(block)
        return self._too_wide[id(key)][1]

    def _is_too_wide(self, block: Table | Picture) -> bool:
        if isinstance(block, Picture):
            across, down = picture_size(block.path, block.where)
            return across > down * 1.6
        spare = _ELBOW_ROOM if not any(column.width for column in block.columns) else 1
        return self._setter.least_width(block) * spare > self._area.column_width + 1


def _opens_chapter(block: Block) -> bool:
    """A box that is kept with what follows is a chapter's heading, with its ornaments."""
    return isinstance(block, Box) and block.keep
