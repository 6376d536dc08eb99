"""The prose of a web page: headings, paragraphs, lists and quotations, with their bold and italics."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from generator import limits
from generator.errors import Where
from generator.exchange.grid import RAISED, Grid, Line, Outline, Tally
from generator.exchange.prose import Prose, Span
from generator.exchange.readers import html

_BLOCKS = html.BREAKS - {"br"} | {"pre", "article", "aside", "header", "main", "figure", "summary", "table"}
# What a page holds for finding one's way round it, or for a program.
_UNSEEN = {*html.HIDDEN, "nav", "footer", "button", "select", "svg", "noscript", "iframe"}
_EMPTY = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "source", "area", "base", "embed"}
_LOOKS = {
    **dict.fromkeys(("b", "strong", "dt", "summary"), "font-weight:bold"),
    **dict.fromkeys(("i", "em", "cite", "dfn", "figcaption"), "font-style:italic"),
}
_SETTING = re.compile(r"(font-weight|font-style) ?: ?(\w+)")
# Google Docs and its like give bold and italics by class.
_CLASS_RULE = re.compile(r"\.([\w-]{1,60})\s{0,9}\{([^{}]{0,1000})\}")


class _Element(NamedTuple):
    """An open element, with all that it inherits."""

    tag: str = ""
    bold: bool = False
    italic: bool = False
    unseen: bool = False
    quoted: bool = False
    is_listing: bool = False
    level: int = 0


@dataclass
class _List:
    """`number` is that of its latest item. `start` is its first piece of the prose."""

    number: int | None
    start: int
    is_waiting: bool = False


def write(source: str, name: str, prose: Prose) -> None:
    _Writer(prose, name).read(source)


class _Writer(html.Tables):
    def __init__(self, prose: Prose, name: str) -> None:
        super().__init__(prose.file, Outline(name), Tally(), 0)
        self.prose, self.place = prose, Where(prose.file, 1)
        self.spans: list[Span] = []
        self.elements = [_Element()]
        self.listed: list[_List] = []
        self.classes: dict[str, str] = {}
        # The pieces of the prose that hold the lines in `rolled`.
        self.first_rolled = self.after_rolled = 0

    def close(self) -> None:
        super().close()
        self._flush()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self.open:
            self._start(tag, {key: value or "" for key, value in attrs})
        super().handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        count, caption = len(self.grids), self.open[-1].caption if self.open else ""
        is_outside, start = not self.open, self.listed[-1].start if self.listed else 0
        super().handle_endtag(tag)
        if is_outside:
            self._end(tag)
        for grid in self.grids[count:]:
            if grid.is_list:
                self.prose.claim(start, grid)
            elif not self.elements[-1].unseen:
                self.prose.quoted = False
                self.prose.table(grid, caption)

    def handle_data(self, data: str) -> None:
        super().handle_data(data)
        inner = self.elements[-1]
        if inner.tag == "style":
            self.classes |= dict(_CLASS_RULE.findall(data))
        elif not self.open and not inner.unseen:
            text = data if inner.is_listing else data.replace("\n", " ")
            self._say(text.translate(RAISED) if self.raised else text)

    def _add_rolled(self, lines: Line) -> None:
        self._flush()
        self.after_rolled = len(self.prose.pieces)
        if not self.rolled:
            self.first_rolled = self.after_rolled - 1
        super()._add_rolled(lines)

    def _end_rolled(self) -> list[Grid]:
        found = super()._end_rolled()
        for grid in found:
            self.prose.claim(self.first_rolled, grid, self.after_rolled)
        return found

    def _say(self, text: str) -> None:
        if not self.spans:
            self.place = Where(self.file, self.getpos()[0])
        self.spans.append(Span(text, self.elements[-1].bold, self.elements[-1].italic))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _BLOCKS or tag == "img":
            self._flush()
        if tag in _BLOCKS and self.elements[-1].tag in ("p", tag if tag in ("li", "dt") else "p"):
            self._end(self.elements[-1].tag)
        if tag == "dd" and self.elements[-1].tag == "dt":
            self._end("dt")
        element, where = self._element(tag, attributes), Where(self.file, self.getpos()[0])
        if tag not in _EMPTY and tag != "table" and len(self.elements) < limits.NESTING * 5:
            self.elements.append(element)
            if tag in ("ol", "ul"):
                first = attributes.get("start", "")[:9]
                number = None if tag == "ul" else int(first) - 1 if first.isdecimal() else 0
                self.listed.append(_List(number, len(self.prose.pieces)))
        if element.unseen:
            return
        if tag == "li" and self.listed:
            inner = self.listed[-1]
            inner.number, inner.is_waiting = None if inner.number is None else inner.number + 1, True
        elif tag == "br":
            self._say("\n")
        elif tag == "hr":
            self.prose.rule(where)
        elif tag == "img":
            self.prose.picture(attributes.get("src", ""), attributes.get("alt", ""), where)

    def _element(self, tag: str, attributes: dict[str, str]) -> _Element:
        outer = self.elements[-1]
        classes = (self.classes.get(name, "") for name in attributes.get("class", "").split()[:20])
        style = ";".join([_LOOKS.get(tag, ""), *classes, attributes.get("style", "")])
        given = dict(_SETTING.findall(style.lower()))
        weight, slope = given.get("font-weight"), given.get("font-style")
        # The foot of a quotation says whose it is.
        is_furniture = tag in _UNSEEN and not (tag == "footer" and outer.quoted)
        return _Element(
            tag,
            weight.startswith(("bold", "6", "7", "8", "9")) if weight else outer.bold,
            slope != "normal" if slope else outer.italic,
            outer.unseen or is_furniture or html.is_unseen(tag, attributes),
            outer.quoted or tag in ("blockquote", "aside"),
            outer.is_listing or tag == "pre",
            html.HEADINGS.get(tag, 0 if tag in _BLOCKS else outer.level),
        )

    def _end(self, tag: str) -> None:
        """Whatever was left open within an element ends with it."""
        tags = [element.tag for element in self.elements]
        ended = tags[len(tags) - 1 - tags[::-1].index(tag) :] if tag in tags else []
        if not _BLOCKS.isdisjoint([tag, *ended]):
            self._flush()
        del self.elements[len(tags) - len(ended) :]
        del self.listed[len(self.listed) - ended.count("ol") - ended.count("ul") :]

    def _flush(self) -> None:
        spans, self.spans = self.spans, []
        if not any(span.text.strip() for span in spans):
            return
        prose, inner = self.prose, self.elements[-1]
        prose.quoted = inner.quoted
        if inner.level:
            prose.heading(inner.level, spans, self.place)
        elif self.listed and self.listed[-1].is_waiting:
            self.listed[-1].is_waiting = False
            prose.item(spans, self.place, len(self.listed), self.listed[-1].number)
        else:
            prose.paragraph(spans, self.place, len(self.listed))
