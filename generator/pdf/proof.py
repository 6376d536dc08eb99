"""Reading a finished PDF back, to confirm that every cell is on a page."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from generator.documents.blocks import Rich, Run, linked
from generator.errors import ContentError, Finding, clipped
from generator.rules.text import Text, where_of

# What setting may add or drop: spaces, hyphens (pdfium has its own signs for those that end a line), and the unseen.
_IGNORED = re.compile(
    r"[\s\-\x00-\x1f\x7f-\x9f\xad\u200b-\u2011\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\ufffe]+"
)
_ASCII = {code: None if _IGNORED.match(chr(code)) else chr(code).upper() for code in range(128)}
_NEAR = 5_000
_KEY = 8
_MOST_SHOWN = 20


def prove(data: bytes, expected: Iterable[Rich], resumptions: Iterable[str] = ()) -> None:
    """A cell may be broken only before one of `resumptions`, the lines with which a later frame starts."""
    wanted = dict.fromkeys(phrase for cell in expected for phrase in _phrases(cell))
    if not wanted:
        return
    printed = _Printed("".join(map(_letters, _page_texts(data))), [_letters(line) for line in resumptions])
    missing = []
    for phrase in wanted:
        if not printed.holds(_letters(phrase)):
            message = f'"{clipped(phrase)}" is not on any page'
            remedy = "If the theme has its own templates, check that they print every cell."
            missing.append(Finding("error", "not-printed", message, where_of(phrase), remedy))
            if len(missing) == _MOST_SHOWN:
                break
    if missing:
        raise ContentError(missing)


def _page_texts(data: bytes) -> Iterator[str]:
    import pypdfium2

    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            yield page.get_textpage().get_text_range()
            page.close()


def _phrases(cell: Rich) -> Iterator[str]:
    """The stretches of a cell that nothing may come between."""
    if type(cell) is not str and isinstance(cell, str):
        cell = linked(cell)
    if isinstance(cell, str):
        if "\n" in cell:
            yield from (Text(line, where_of(cell)) for line in cell.split("\n"))
        else:
            yield cell
        return
    for piece in cell:
        if isinstance(piece, str | Run):
            yield from _phrases(piece if isinstance(piece, str) else piece.text)


def _letters(text: str) -> str:
    if text.isascii():
        return text.translate(_ASCII)
    text = unicodedata.normalize("NFKD", text).upper()
    return _IGNORED.sub("", text.replace(" ", ""))


class _Printed:
    def __init__(self, text: str, resumptions: list[str]) -> None:
        self._text, self._at = text, 0
        self._resumptions = {line[:_KEY] for line in resumptions if line}
        self._lengths = sorted({len(line) for line in self._resumptions})

    def holds(self, phrase: str) -> bool:
        return self._find(phrase) or self._find_in_parts(phrase)

    def _find(self, phrase: str) -> bool:
        """Cells mostly come in the order that they are printed, so look on from the last one."""
        near = self._text.find(phrase, self._at, self._at + _NEAR + len(phrase))
        if near < 0:
            near = self._text.rfind(phrase, max(self._at - _NEAR, 0), self._at + len(phrase))
        if near < 0:
            near = self._text.find(phrase)
        if near >= 0:
            self._at = near
        return near >= 0

    def _find_in_parts(self, phrase: str) -> bool:
        breaks = [
            at
            for at in range(1, len(phrase))
            if any(phrase[at : at + n] in self._resumptions for n in self._lengths)
        ]
        return bool(breaks) and all(self._find(phrase[a:b]) for a, b in pairwise((0, *breaks, len(phrase))))
