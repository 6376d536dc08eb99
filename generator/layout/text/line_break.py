"""Breaking measured text into lines: ragged text a line at a time, justified text a paragraph at a time."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from generator.errors import ContentError, Finding, UsageError, clipped
from generator.layout.constraints import EPSILON
from generator.layout.text.fonts import LONGEST_WORD
from generator.layout.text.inline import OBJECT, MeasuredText
from generator.layout.text.styles import ComputedStyle
from generator.model.blocks import Rich, place_of
from generator.rules.text import where_of

# In ems: how far a justified space may shrink, and how far it may grow before that starts to show.
_SHRINK = 0.05
_STRETCH = 0.14
# In ems: how short a ragged line may fall before a word is hyphenated.
_RAGGED = 2.5
# In ems: a shorter last line looks stranded.
_SHORTEST_LAST = 3
_MOST_BALANCED = 8
# Costs, beside that of a line whose spaces have all grown by _STRETCH, which is 1.
_HYPHEN, _RUNT, _HOPELESS = 1.2, 3, 40
# Those of a run of endings: two hyphens, three, and a hyphen just before the last line.
_ENDINGS = {"--": 6, "---": 100, "-\n": 4}
# A longer paragraph is filled a line at a time, as it will be broken again for each frame.
_LONGEST_WEIGHED = 6_000
_LAST_INNER_BREAK = re.compile(r".*(?:(?<=[^\W\d]{2})[-/–](?=[^\W\d])|[—\u2000-\u2006\u2008-\u200a](?=.))")
_HYPHENABLE = re.compile(r"[(\[“‘\"']?([^\W\d_]{6,40})(?![\w-]|[.@:/]+\w)")
_PARAGRAPH_END = re.compile(r"(?:['’]\w+)?(?:[^\w\n]|\d){0,12}(?:\n|$)")
_NOUNS_HAVE_CAPITALS = ("de", "lb")


class LineBox(Struct, gc=False):
    """One line of a text, from `start` to `end`. The next starts at `after`.

    Its `ending` is a hyphen, a space, or a line feed if the text or its writer ends it.
    """

    start: int
    end: int
    ending: str
    after: int


class Hyphenator:
    """Where the words of one language may be divided. Its patterns are read when first needed."""

    def __init__(self, language: str) -> None:
        self._language = language

    def is_name(self, word: str) -> bool:
        return not word.islower() and self._language[:2] not in _NOUNS_HAVE_CAPITALS

    @cached_property
    def positions(self) -> Callable[[str], list[int]]:
        import pyphen

        if not (known := pyphen.language_fallback("en_US" if self._language == "en" else self._language)):
            message = f'there are no hyphenation patterns for the language "{clipped(self._language)}"'
            raise UsageError(message, "Give a code such as en, en-GB or de.", where_of(self._language))
        positions: Callable[[str], list[int]] = pyphen.Pyphen(lang=known, left=2, right=3).positions
        return positions


class LineBreaker(Struct, gc=False):
    """Breaks some `content`, measured as `text`, to one width, less the `insets` of its first lines.

    No line ends at an offset that is `barred`, if it can end anywhere else.
    """

    content: Rich
    text: MeasuredText
    style: ComputedStyle
    width: float
    hyphenator: Hyphenator
    insets: tuple[tuple[float, float], ...] = ()
    barred: tuple[int, ...] = ()

    def lines(self, start: int = 0, enough: float = inf) -> list[LineBox]:
        """The lines from the offset `start` on. It may stop once it has `enough` of them."""
        length = len(self.text.string)
        if self.style.align == "justify" and length - start < _LONGEST_WEIGHED:
            return self._evenest(start)
        lines: list[LineBox] = []
        while start < length and len(lines) < enough:
            lines.append(self._line(start, *self._fullest(start, self._margin(start, len(lines)))))
            start = lines[-1].after
        return self._tidied(lines) if len(lines) > 1 else lines

    def bounds(self, start: int, number: int) -> tuple[float, float]:
        """The left and right of the line of this number, which starts at this offset."""
        left, right = self.insets[number] if number < len(self.insets) else (0, 0)
        return left + (self.style.hang if start else self.style.indent), self.width - right

    def _margin(self, start: int, number: int) -> float:
        """How far along the text a line may reach."""
        left, right = self.bounds(start, number)
        return self.text.start_x(start) + right - left + EPSILON

    def _fullest(self, start: int, margin: float) -> tuple[int, str]:
        """Where and how a line ends if it takes all the words that fit."""
        end, is_forced = self._furthest(start, margin)
        if is_forced:
            return end, "\n"
        end = self._last_break(start, end)
        is_loose = self.style.hyphenate and margin - self.text.x(end) > _RAGGED * self.style.size
        if is_loose and (syllables := self._syllables(start, end, margin)):
            return syllables[-1], "-"
        return end if end > start else self._mid_word(start, margin), " "

    def _tidied(self, lines: list[LineBox]) -> list[LineBox]:
        """The lines, balanced if they are centred. Otherwise a runt gets a second word."""
        if self.style.align == "centre" and len(lines) <= _MOST_BALANCED:
            while any(self._carry_down(lines, number) for number in range(len(lines) - 1, 0, -1)):
                pass
        elif self._is_runt(lines[-1].start, lines[-1].end):
            self._carry_down(lines, len(lines) - 1)
        return lines

    def _carry_down(self, lines: list[LineBox], number: int) -> bool:
        """Give a line the last word of the one above, if that makes the two more even. Whether it did."""
        text, above, below = self.text, lines[number - 1], lines[number]
        if above.ending != " " or below.ending == "-":
            return False
        shorter = self._line(above.start, self._last_break(above.start, above.end - 1), " ")
        is_evener = (
            text.x(below.end) - text.x(shorter.after) < text.x(above.end) - text.x(above.start) - EPSILON
        )
        fits = text.x(below.end) <= self._margin(shorter.after, number)
        is_divided = text.string[shorter.end - 1] == "-"
        if is_divided or not (
            is_evener and fits and above.start < shorter.end and shorter.after < below.start
        ):
            return False
        lines[number - 1 : number + 1] = shorter, replace(below, start=shorter.after)
        return True

    def _is_runt(self, start: int, end: int) -> bool:
        return bool(start) and self.text.x(end) - self.text.x(start) < _SHORTEST_LAST * self.style.size

    def _evenest(self, start: int) -> list[LineBox]:
        """Knuth and Plass's way: of all the ways to break the text, the one with the most even spaces."""
        # For each offset at which a line might start: the least cost of the lines before, those lines, and
        # the endings of the last two.
        best: dict[int, tuple[float, tuple[LineBox, ...], str]] = {start: (0, (), "")}
        waiting, length = [start], len(self.text.string)
        while (at := heappop(waiting)) < length:
            spent, lines, endings = best[at]
            for cost, end, ending in self._choices(at, self._margin(at, len(lines))):
                last_two = endings[-1:] + ending
                cost += spent + (_ENDINGS.get(endings + ending) or _ENDINGS.get(last_two, 0))
                line = self._line(at, end, ending)
                if (known := best.get(line.after)) is None:
                    heappush(waiting, line.after)
                if known is None or cost < known[0]:
                    best[line.after] = cost, (*lines, line), last_two
        return list(best[at][1])

    def _choices(self, start: int, margin: float) -> Iterator[tuple[float, int, str]]:
        """The cost, offset and ending of each way that a justified line could end."""
        text, size = self.text, self.style.size
        spaces = text.string.count(" ", start, text.words_within(margin))
        reach = margin + max(spaces - 1, 0) * _SHRINK * size
        end, is_forced = self._furthest(start, reach)
        if is_forced:
            length = max((text.x(end) - text.x(start)) / size, 1)
            runt = _RUNT * (_SHORTEST_LAST / length) ** 2 if self._is_runt(start, end) else 0
            yield self._cost(start, end, margin) if text.x(end) > margin else runt, end, "\n"
            return
        end = self._last_break(start, end)
        cost = self._cost(start, end, margin) if end > start else inf
        # A hyphen can't better a line that is even without one.
        syllables = self._syllables(start, end, reach) if self.style.hyphenate and cost > _HYPHEN else []
        for at in syllables[-2:]:
            yield self._cost(start, at, margin - size / 3) + _HYPHEN, at, "-"
        if end > start:
            yield cost, end, " "
            earlier = self._last_break(start, end - 1)
            if earlier > start and (cost := self._cost(start, earlier, margin)) < _HOPELESS:
                yield cost, earlier, " "
        elif not syllables:
            yield _HOPELESS, self._mid_word(start, reach), " "

    def _cost(self, start: int, end: int, margin: float) -> float:
        """A justified line's badness: how far its spaces must stretch or shrink, cubed."""
        spaces = self.text.string.count(" ", start, end) or 0.5
        each = (margin - self.text.x(end)) / self.style.size / spaces
        return (each / _STRETCH if each > 0 else -each / _SHRINK) ** 3 + 0.1

    def _furthest(self, start: int, reach: float) -> tuple[int, bool]:
        """The end of the words within reach, and whether a line feed or the end of the text stops them."""
        string, end = self.text.string, self.text.words_within(reach)
        line_feed = string.find("\n", start, end + 1)
        return (end, end == len(string)) if line_feed < 0 else (line_feed, True)

    def _last_break(self, start: int, end: int) -> int:
        """The last offset up to `end` where a line may break, or `start` if one word fills it."""
        string = self.text.string
        space = max(string.rfind(" ", start, end + 1), start)
        inner = space < end and _LAST_INNER_BREAK.match(string, space, end + 1)
        if not inner or (inner.end() in self.barred and space > start):
            return space
        return inner.end()

    def _syllables(self, start: int, end: int, reach: float) -> list[int]:
        """The offsets within reach at which the word after a line's last break could be hyphenated."""
        text = self.text
        if not (word := _HYPHENABLE.match(text.string, end + (text.string[end] == " "))):
            return []
        # A name and a paragraph's last word stay whole, unless they are wider than the line.
        if end > start and (
            self.hyphenator.is_name(word[1]) or _PARAGRAPH_END.match(text.string, word.end())
        ):
            return []
        offsets = [word.start(1) + position for position in self.hyphenator.positions(word[1])]
        hyphen = text.span_at(word.start(1)).style.width("-")
        return [
            at for at in offsets if text.x(at) + hyphen <= reach and (end == start or at not in self.barred)
        ]

    def _mid_word(self, start: int, reach: float) -> int:
        """Where to end a line that has no break: at a no-break space, or after the last letter that fits."""
        text = self.text
        first = max(text.words_within(reach), start)
        if (space := text.string.rfind("\xa0", start, first + 1)) > start:
            return space
        inside = range(first + 1, min(first + LONGEST_WORD, len(text.string)))
        if (end := first + bisect_right(inside, reach, key=text.x)) > start:
            return end
        words = clipped(text.string.replace(OBJECT, "□"))
        message = f'a column {max(self.width, 0):.0f} pt wide is too narrow for "{words}"'
        remedy = "Use fewer columns, or a larger page or card."
        raise ContentError([Finding("error", "does-not-fit", message, place_of(self.content), remedy)])

    def _line(self, start: int, end: int, ending: str) -> LineBox:
        """The line, without the spaces at its end."""
        string, after = self.text.string, end + (self.text.string[end : end + 1] == "\xa0")
        while string[after : after + 1] == " ":
            after += 1
        while end > start and string[end - 1] == " ":
            end -= 1
        return LineBox(start, end, ending, after + (string[after : after + 1] == "\n"))
