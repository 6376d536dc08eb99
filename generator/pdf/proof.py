"""The proof that a document lost no text on its way from the pack to the file. It counts, so twins matter.

1. Layout: each text in the blocks that it was given is on the pages, whole.
2. Templates: so is each of the pack's cells that the document is meant to print.
3. Drawing: pdfium finds the pages' text in the file.

The blocks are found on the pages themselves, as `Box.source`, so a setting that was tried and thrown away
owes nothing.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from generator.errors import ContentError, Finding, clipped
from generator.layout.box import ARTIFACT, Box, TextBox, Transformed
from generator.layout.cache import BoundedCache
from generator.model import blocks
from generator.model.blocks import Rich, place_of, plain, words_of
from generator.model.runs import linked
from generator.model.shapes import Drawing, Group, Label
from generator.pdf.read_back import Sample, letters
from generator.rules.text import counted

_MOST_SHOWN = 20
# The shares of a split paragraph add up to 1, but for the last digits.
_ROUNDING = 1e-9
_TOKEN = re.compile(r"\w+|[^\w\s]")
_RESET = re.compile(r"[\"'“”„‘’‚«»‹›′″–—−]")


class Proof:
    """One document's proof: `watch` its pages go by, then `check` the file.

    `cells` are the pack's texts that the document must print, each as often as it is listed. They are read
    last, so the list may grow as pages are made. With `whole`, a long file is read back to its last page.
    """

    def __init__(self, cells: Iterable[str] | None = None, whole: bool = False) -> None:
        self._cells, self._sample = cells, Sample(whole)
        self._shown: defaultdict[Rich, float] = defaultdict(float)
        # How many times each text has yet to be seen. What is paid leaves, so memory stays flat.
        self._owed: dict[Rich, float] = {}
        self._shares: BoundedCache[TextBox, float] = BoundedCache(20_000)
        self._furniture: BoundedCache[Box, tuple[list[Rich], list[TextBox]]] = BoundedCache(100)

    def watch(self, pages: Iterable[Box]) -> Iterator[Box]:
        """The same pages, each counted as it passes."""
        for page in pages:
            given: list[Rich] = []
            shown: list[TextBox] = []
            self._search(page, given, shown)
            self._settle(given, shown)
            self._sample.add(shown)
            yield page

    def check(self, data: bytes) -> None:
        """Refuse the file if any text was lost, naming it at the first stage that lost any."""
        for stage in self._dropped(), _unprinted(self._cells or (), self._shown), self._undrawn(data):
            if findings := list(islice(stage, _MOST_SHOWN)):
                raise ContentError(findings)

    def _search(self, box: Box, given: list[Rich], shown: list[TextBox]) -> None:
        """Gather the texts that a box and those within it were given, and the texts that they show."""
        if box.source:
            _search_blocks(box.source, given)
        for _, _, item in box.items:
            inner = item.box if type(item) is Transformed else item
            if type(inner) is TextBox:
                shown.append(inner)
            elif type(inner) is Box and inner.role == ARTIFACT:
                # A border or a card's back holds hundreds of boxes, and comes on every page.
                if (found := self._furniture.get(inner)) is None:
                    found = [], []
                    self._search(inner, *found)
                    self._furniture.keep(inner, found)
                given += found[0]
                shown += found[1]
            elif type(inner) is Box and (inner.items or inner.source):
                self._search(inner, given, shown)

    def _settle(self, given: list[Rich], shown: list[TextBox]) -> None:
        """Add what one page was given to what is owed, and take off what it shows."""
        owed, shares = self._owed, self._shares
        for content, times in Counter(given).items():
            owed[content] = owed.get(content, 0) + times
        for text, times in Counter(shown).items():
            share = times * (shares.get(text) or shares.keep(text, _share(text)))
            # Layout adds text of its own, such as a repeated head. That earns no credit for later pages.
            if (due := owed.get(text.content, 0) - share) > _ROUNDING:
                owed[text.content] = due
            else:
                owed.pop(text.content, None)
            if self._cells is not None:
                self._shown[text.content] += share

    def _dropped(self) -> Iterator[Finding]:
        remedy = (
            "A title page, a cover, a head and a foot each have one frame: "
            "take out any <break/> before this text, or shorten what stands with it."
        )
        for content, due in self._owed.items():
            if letters(plain(content)):
                part = "part of " if due < 1 - _ROUNDING else ""
                yield _lost(f"{part}{_quoted(content)} was left off the pages", content, remedy)

    def _undrawn(self, data: bytes) -> Iterator[Finding]:
        remedy = "If it runs off the page, shorten it or use a larger page. If not, try another font."
        for number, text in self._sample.unread(data):
            yield _lost(f"{_quoted(text.content)} can't be read on page {number}", text.content, remedy)


def _search_blocks(parts: Iterable[object], given: list[Rich]) -> None:
    """Gather every paragraph, cell, item, title and label."""
    for part in parts:
        if type(part) is blocks.Paragraph:
            given.append(part.content)
        elif isinstance(part, str):
            given.append(part)
        elif type(part) is tuple:
            if words_of(part):
                given.append(part)
            else:
                _search_blocks(part, given)
        else:
            _search_blocks(_inner_parts(part), given)


def _inner_parts(part: object) -> Iterable[object]:
    match part:
        case blocks.Row():
            return part.cells
        case blocks.Cell():
            return (part.content,)
        case blocks.Table():
            return part.title, part.head, part.rows
        case blocks.Container():
            return part.title, part.blocks
        case blocks.Columns() | blocks.Wrap() | blocks.Plate():
            return part.blocks
        case blocks.Beside():
            return part.stacks
        case blocks.Bullets():
            return part.items
        case Drawing() | Group():
            return [shape for shape in part.shapes if isinstance(shape, Group | Label)]
        case Label():
            return (part.text,)
    return ()


def _share(text: TextBox) -> float:
    """How much of its content a text box shows, by the letters in its runs. A reference may add some."""
    shown, given = "".join([run[2] for run in text.runs]), plain(text.content)
    if shown.replace(" ", "") == given.replace(" ", ""):
        return 1
    return min(_length(shown) / whole, 1) if (whole := _length(given)) else 1


def _length(text: str) -> int:
    """How many letters a text has, without the dashes and quotation marks that setting it may change."""
    return len(letters(_RESET.sub("", text)))


def _unprinted(cells: Iterable[str], shown: Mapping[Rich, float]) -> Iterator[Finding]:
    """The cells that the templates didn't print as often as they should."""
    wanted = Counter(piece for cell in cells for piece in words_of(linked(cell)))
    owed, others = wanted.copy(), Counter[str]()
    for content, shares in shown.items():
        unmatched, times = "", int(shares + _ROUNDING)
        for piece in words_of(content):
            found = min(times, owed[piece])
            owed[piece] -= found
            unmatched += piece if found < times else "\n"
        others[unmatched] += times
    if not (owed := +owed):
        return
    # A template may also print a cell in capitals, or within a sentence of its own.
    index = _WordIndex(others)
    remedy = "If the theme has its own templates, check that they print every cell."
    for cell, due in owed.items():
        if letters(cell) and (due := due - index.count(cell)) > 0:
            printed = wanted[cell] - due
            how = f"is printed {counted(printed, 'time')}, not {wanted[cell]:,}"
            yield _lost(f"{_quoted(cell)} {how if printed else 'is not on any page'}", cell, remedy)


class _WordIndex:
    """Counts a phrase in many texts, by whole words and in any case: "Room 1" is not in "Room 12"."""

    def __init__(self, texts: Counter[str]) -> None:
        self._holders: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        for text, times in texts.items():
            holder = "".join(tokens := _tokens(text)), times
            for token in set(tokens):
                self._holders[token].append(holder)

    def count(self, phrase: str) -> int:
        sought = "".join(tokens := _tokens(phrase))
        holders = min((self._holders[token] for token in tokens), key=len)
        return sum(text.count(sought) * times for text, times in holders)


def _tokens(text: str) -> list[str]:
    return [f" {token} " for token in _TOKEN.findall(unicodedata.normalize("NFKD", text).upper())]


def _quoted(content: Rich) -> str:
    return f'"{clipped(plain(content))}"'


def _lost(message: str, content: Rich, remedy: str) -> Finding:
    return Finding("error", "not-printed", message, place_of(content), remedy)
