"""Text set in boxes: lines put in place, and paragraphs split between frames without widows or orphans."""

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from generator.layout.box import Box, LinkArea, TextBox, TickBox
from generator.layout.constraints import EPSILON, Constraints, Placed, offset
from generator.layout.text.drawings import drawing_box
from generator.layout.text.inline import InlineObject, MeasuredText, Measurer, Span
from generator.layout.text.line_break import Hyphenator, LineBox, LineBreaker
from generator.layout.text.styles import ComputedStyle, Styles
from generator.model.blocks import Anchor, Blank, Paragraph, Rich
from generator.model.shapes import Drawing, Label, Line

# In ems, from the middle of a line down to its baseline: capitals and digits then look centred.
DROP = 0.31
# In ems: rather than add more than this to one line's spaces, all the lines beside a figure are left
# ragged, and so is a paragraph of two lines such as a list of names.
_LOOSEST_BESIDE, _LOOSEST_OF_TWO = 0.75, 0.25
_FEWEST_LINES = 2
# In ems: a longer word is broken rather than allowed to starve a table's other columns.
_LONGEST_WORD = 11
_KEPT, _KEPT_DRAWINGS = 4_000, 200


class _Broken(Struct, eq=False, gc=False):
    """A paragraph in lines, with how far down each one ends."""

    breaker: LineBreaker
    lines: list[LineBox]
    bottoms: list[float]


class TextLayout:
    """Sets text, and drawings with their labels, in one theme's `styles`. It reads no file."""

    def __init__(self, styles: Styles, measurer: Measurer, language: str) -> None:
        self.styles, self._hyphenator = styles, Hyphenator(language)
        self.drawing: Callable[[Drawing], Box] = lru_cache(_KEPT_DRAWINGS)(partial(drawing_box, self._label))
        # Paragraphs recur in tables, and a book tries the same one at the foot of many columns.
        self.measure = lru_cache(_KEPT)(measurer.measure)
        self.box = lru_cache(_KEPT)(self._box)
        self.extent = lru_cache(_KEPT)(self._extent)
        self._broken = lru_cache(_KEPT)(self._break)
        self._part = lru_cache(_KEPT)(self._first_lines)

    def width_of(self, content: Rich, style: ComputedStyle) -> float:
        """The length of text set on one line."""
        return self.measure(content, style).edges[-1]

    def _extent(self, content: Rich, style: ComputedStyle) -> tuple[float, list[float]]:
        """The width of a text's longest word, and that of each line before any wrapping."""
        text, indent = self.measure(content, style), max(style.indent, style.hang)
        word = min(max(text.widths(" \n"), default=0), _LONGEST_WORD * style.size)
        return word + indent, [line + indent for line in text.widths("\n")]

    def _box(self, content: Rich, style: ComputedStyle, width: float, role: str) -> Box:
        """All of a text, however tall."""
        breaker = LineBreaker(content, self.measure(content, style), style, width, self._hyphenator)
        return self._box_of(breaker, breaker.lines(), role)

    def _label(self, label: Label) -> tuple[float, float, Box]:
        style = self.styles.computed(label.style, self.styles.body, "left", colour=label.colour)
        width = self.width_of(label.text, style)
        left, baseline = -offset(label.align, width) - style.indent, style.size * (style.leading / 2 + DROP)
        return left, -baseline, self.box(label.text, style, width + style.indent + 1, "")

    def set_paragraph(self, block: Paragraph, constraints: Constraints) -> Placed:
        style, height = self.styles.of_paragraph(block, constraints.style), constraints.height + EPSILON
        # Breaking all that is left of a very long paragraph, for each of its frames, would be quadratic.
        enough = max(constraints.frame_height, height, 0) / (style.size * style.leading) + _FEWEST_LINES + 1
        barred: tuple[int, ...] = ()
        while True:
            broken = self._broken(block, style, constraints.width, enough if block.done else inf, barred)
            lines, count = broken.lines, bisect_right(broken.bottoms, height)
            if count == len(lines):
                return self._part(broken, count, block.level), None
            if not (count := _tidy_count(len(lines), count, bool(block.level), constraints.force)):
                return None
            last = lines[count - 1]
            is_divided = last.ending == "-" or broken.breaker.text.string[last.end - 1 : last.after] == "-"
            if not is_divided or last.end in barred:
                return self._part(broken, count, block.level), replace(block, done=last.after, insets=())
            # A reader shouldn't have to turn the page for the end of a word.
            barred += (last.end,)

    def _break(
        self, block: Paragraph, style: ComputedStyle, width: float, enough: float, barred: tuple[int, ...]
    ) -> _Broken:
        text = self.measure(block.content, style)
        breaker = LineBreaker(block.content, text, style, width, self._hyphenator, block.insets, barred)
        lines = breaker.lines(block.done, enough)
        heights = [_size_and_height(text.spans_between(line.start, line.end), style)[1] for line in lines]
        return _Broken(breaker, lines, list(accumulate(heights)))

    def _first_lines(self, broken: _Broken, count: int, level: int) -> Box:
        return self._box_of(broken.breaker, broken.lines[:count], f"H{level}" if level else "P")

    def _box_of(self, breaker: LineBreaker, lines: list[LineBox], role: str) -> Box:
        text_box = TextBox([], breaker.content)
        box = Box(breaker.width, 0, [(0, 0, text_box)], role)
        is_pair = len(lines) == 2 and not lines[0].start and lines[1].ending == "\n"
        ragged = len(breaker.insets) if breaker.insets and _gapes_beside(breaker, lines) else 0
        for number, line in enumerate(lines):
            loosest = 0 if number < ragged else _LOOSEST_OF_TWO if is_pair else inf
            box.height += self._add_line(box, text_box, breaker, line, number, loosest)
        return box

    def _add_line(
        self, box: Box, text_box: TextBox, breaker: LineBreaker, line: LineBox, number: int, loosest: float
    ) -> float:
        """Put a line under what the box holds, and give its height."""
        text, start, end = breaker.text, line.start, line.end
        spans = text.spans_between(start, end)
        size, height = _size_and_height(spans, breaker.style)
        if start == end:
            return height
        middle = box.height + height / 2
        baseline, left, last = middle + DROP * size, text.start_x(start), text.x(end)
        x, margin = breaker.bounds(start, number)
        if line.ending == "-":
            last += spans[-1].style.width("-")
        shift, word_spacing, blank_width = _alignment(
            text, line, spans, breaker.style, margin - x - last + left
        )
        if word_spacing > size * loosest:
            word_spacing = 0
        x += shift
        for span in spans:
            stop, right = (span.end, text.x(span.end)) if span.end < end else (end, last)
            width = right - left
            if span.object is None:
                run = text.string[start:stop] + ("-" if line.ending == "-" and stop == end else "")
                width += word_spacing * _spaces(run) if word_spacing else 0
                text_box.runs.append((x, baseline - span.style.rise, run, span.style, word_spacing))
                if span.link and run.strip():
                    area = LinkArea(span.link, run, width, span.style.size * 1.1)
                    box.add(area, x, baseline - span.style.size * 0.85)
            else:
                width = blank_width if _is_elastic(span) else width
                self._add_object(box, span.object, x, width, middle, baseline)
            x, start, left = x + width, stop, right
        return height

    def _add_object(
        self, box: Box, thing: InlineObject, x: float, width: float, middle: float, baseline: float
    ) -> None:
        if isinstance(thing, TickBox):
            box.add(thing, x + thing.size * 0.1, middle - thing.size / 2)
        elif isinstance(thing, Drawing):
            box.add(self.drawing(thing), x, middle - thing.height / 2)
        elif isinstance(thing, Anchor):
            box.add(thing, x, box.height)
        elif thing.leader == "line":
            box.add(Line(0, 0, width, 0, stroke="rule", line=0.5), x, baseline + 1)
        elif thing.leader == "dots" and width > 9:
            # Dots start from a grid, so that those of one line stand under those of the last.
            first = -(-(x + 3) // 3) * 3
            box.add(Line(first, 0, x + width - 3, 0, stroke="ink", line=0.75, dash=(0, 3)), 0, baseline - 0.4)


def _tidy_count(lines: int, fitting: int, is_heading: bool, force: bool) -> int:
    """How many of the lines that fit to keep in this frame, when the rest must go to the next."""
    count = min(fitting, lines - _FEWEST_LINES)
    if count < _FEWEST_LINES or (is_heading and not force):
        return fitting if force else 0
    return count


def _size_and_height(spans: list[Span], style: ComputedStyle) -> tuple[float, float]:
    """The size of a line's largest type, and the height that the line takes."""
    size, height = style.size, 0.0
    for span in spans:
        if span.style.size > size:
            size = span.style.size
        if span.object is None:
            continue
        if isinstance(span.object, Drawing):
            height = max(height, span.object.height)
        elif isinstance(span.object, TickBox):
            height = max(height, span.object.size * 1.25)
    return size, max(height, size * style.leading)


def _gapes_beside(breaker: LineBreaker, lines: list[LineBox]) -> bool:
    """Whether any line beside a figure would be too loose if it were justified."""
    text, most = breaker.text, breaker.style.size * _LOOSEST_BESIDE
    for number, line in enumerate(lines[: len(breaker.insets)]):
        x, margin = breaker.bounds(line.start, number)
        spare = margin - x - text.x(line.end) + text.start_x(line.start)
        if line.ending != "\n" and spare > most * max(_spaces(text.string[line.start : line.end]), 1):
            return True
    return False


def _alignment(
    text: MeasuredText, line: LineBox, spans: list[Span], style: ComputedStyle, spare: float
) -> tuple[float, float, float]:
    """Where a line's spare width goes: before its start, to each space, and to each elastic blank."""
    blanks = sum(map(_is_elastic, spans))
    if style.align == "justify" and (spare < 0 or (line.ending != "\n" and not blanks)):
        spaces = _spaces(text.string[line.start : line.end])
        return 0, spare / spaces if spaces else 0, 0
    return (0, 0, spare / blanks) if blanks else (offset(style.align, spare), 0, 0)


def _is_elastic(span: Span) -> bool:
    return isinstance(span.object, Blank) and not span.object.width


def _spaces(text: str) -> int:
    return text.count(" ") + text.count("\xa0")
