"""A paragraph's content as one long line, measured word by word and ready to be broken."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate
from operator import attrgetter

from msgspec import Struct

from generator.layout.box import TickBox
from generator.layout.text.fonts import WORD, Fonts, RunStyle
from generator.layout.text.punctuation import Punctuator
from generator.layout.text.styles import ComputedStyle, Styles
from generator.model.blocks import Anchor, Blank, Inline, Ref, Rich, Run, Ticks, pieces, plain
from generator.model.shapes import Drawing
from generator.rules.text import Text, where_of

# What stands in a line but isn't text. In the string it is one OBJECT character.
InlineObject = TickBox | Blank | Drawing | Anchor
OBJECT = "\ufffc"
_END = attrgetter("end")


class Span(Struct, gc=False):
    """A stretch of text in one style, or one inline object. It runs from the span before it up to `end`."""

    end: int
    style: RunStyle
    link: str = ""
    object: InlineObject | None = None


class MeasuredText(Struct, gc=False):
    """Rich text on one endless line, as the `string` that it prints.

    For each word, `offsets` holds where it starts in the string, and `edges` how far along the line.
    The last entry of each is the end of the text.
    """

    string: str
    spans: list[Span]
    offsets: list[int]
    edges: list[float]

    def x(self, offset: int) -> float:
        """How far along a line reaches that ends at this offset."""
        word = bisect_right(self.offsets, offset) - 1
        start = self.offsets[word]
        if start == offset:
            return self.edges[word]
        return self.edges[word] + self.span_at(offset).style.width(self.string[start:offset])

    def start_x(self, offset: int) -> float:
        """Where a line stands that starts at this offset. The halves of a divided word are shaped apart."""
        word = bisect_left(self.offsets, offset)
        end = self.offsets[word]
        if end == offset:
            return self.edges[word]
        return self.edges[word] - self.span_at(offset).style.width(self.string[offset:end])

    def words_within(self, x: float) -> int:
        """The offset just after the last whole word that ends by `x`."""
        return self.offsets[bisect_right(self.edges, x, 1) - 1]

    def widths(self, between: str) -> list[float]:
        """The width of each stretch of the text that lies between any of these characters."""
        string, edges = self.string, self.edges
        if not any(map(string.__contains__, between)):
            return edges[-1:] if string else []
        widths, start = [], 0
        for word, offset in enumerate(self.offsets):
            # The end of the text, being empty, is among any characters.
            if string[offset : offset + 1] in between:
                if start < word:
                    widths.append(edges[word] - edges[start])
                start = word + 1
        return widths

    def span_at(self, offset: int) -> Span:
        return self.spans[bisect_right(self.spans, offset, key=_END)]

    def spans_between(self, start: int, end: int) -> list[Span]:
        spans = self.spans
        return spans[bisect_right(spans, start, key=_END) : bisect_right(spans, end - 1, key=_END) + 1]

    def add_words(self, text: str, style: RunStyle, link: str) -> None:
        words = WORD.findall(text)
        self.offsets += accumulate(map(len, words), initial=self.offsets.pop())
        self.edges += accumulate(map(style.width, words), initial=self.edges.pop())
        self._add_span(text, style, link, None)

    def add_fixed(self, character: str, width: float, style: RunStyle, thing: InlineObject | None) -> None:
        """One character that has this width whatever its font says."""
        self.offsets.append(self.offsets[-1] + 1)
        self.edges.append(self.edges[-1] + width)
        self._add_span(character, style, "", thing)

    def _add_span(self, text: str, style: RunStyle, link: str, thing: InlineObject | None) -> None:
        self.string += text
        last = self.spans[-1] if self.spans else None
        if last and last.style is style and last.link == link and not (last.object or thing):
            last.end = len(self.string)
        elif text:
            self.spans.append(Span(len(self.string), style, link, thing))


class Measurer:
    """Turns rich text into measured text. `references` gives the words that each reference prints."""

    def __init__(
        self, styles: Styles, fonts: Fonts, punctuator: Punctuator, references: Mapping[str, str]
    ) -> None:
        self._styles, self._fonts, self._punctuator, self._references = styles, fonts, punctuator, references

    def measure(self, content: Rich, style: ComputedStyle) -> MeasuredText:
        text, computed = MeasuredText("", [], [0], [0.0]), self._styles.computed
        style = self._fonts.covering(style, plain(content))
        inlines = pieces(content)
        for inline, words in zip(inlines, self._punctuator(list(map(_typed, inlines))), strict=True):
            if isinstance(inline, str):
                self._add_text(text, _placed(words, inline), style)
            elif isinstance(inline, Run):
                marks = inline.bold, inline.italic, inline.colour, inline.small_caps, inline.script
                own = self._fonts.covering(computed(inline.style, style, "", *marks), inline.text)
                self._add_text(
                    text, inline.text if inline.literal else _placed(words, inline.text), own, inline.link
                )
            elif isinstance(inline, Ref):
                if label := self._references.get(inline.anchor):
                    own = computed(inline.style, style)
                    self._add_text(text, inline.before, own)
                    self._add_text(text, label.replace(" ", "\xa0"), own, inline.anchor)
                    self._add_text(text, inline.after, own)
            elif isinstance(inline, Ticks):
                self._add_ticks(text, inline, style)
            else:
                width = 0 if isinstance(inline, Anchor) else inline.width
                text.add_fixed(OBJECT, width, self._fonts.run_style(style), inline)
        return text

    def _add_text(self, text: MeasuredText, words: str, style: ComputedStyle, link: str = "") -> None:
        for run, run_style in self._fonts.runs(words, style):
            text.add_words(run, run_style, link)

    def _add_ticks(self, text: MeasuredText, ticks: Ticks, style: ComputedStyle) -> None:
        size, run_style = ticks.size or style.size * 0.9, self._fonts.run_style(style)
        for done in range(ticks.count):
            if done and ticks.group and done % ticks.group == 0:
                text.add_fixed(" ", size / 2, run_style, None)
            label = f"{ticks.label} {done + 1}" if ticks.count > 1 else ticks.label
            text.add_fixed(OBJECT, size * 1.2, run_style, TickBox(size, label, style.colour))


def _typed(inline: Inline) -> str:
    """What the punctuation around it sees of a piece of a paragraph."""
    if isinstance(inline, str):
        return inline
    if isinstance(inline, Run) and not inline.literal:
        return inline.text
    return "" if isinstance(inline, Anchor) else OBJECT


def _placed(words: str, typed: str) -> str:
    """Words with the place where they were typed, for an error to name."""
    return words if words is typed else Text(words, where_of(typed))
