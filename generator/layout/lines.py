"""Where a strand of text breaks into lines."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from generator.errors import ContentError, Finding, UsageError, clipped
from generator.layout.fonts import Look
from generator.layout.room import HAIR
from generator.layout.strands import SIGN, Strand
from generator.rules.text import where_of

# Where a line starts and ends in its strand, and what ends it: "\n", "-" or a space.
Cut = tuple[int, int, str]

# In ems: how far a justified space may shrink, and how loose a line may be before a word is hyphenated.
_SHRINK = 0.04
_LOOSE_SPACE = 0.1
_LOOSE_END = 2.5
_LAST_JOINT = re.compile(r".*(?:(?<=[^\W\d]{2})[-/–](?=[^\W\d])|[—\u2000-\u2006\u2008-\u200a](?=.))")
_WORD = re.compile(r"[(\[“‘\"']?([^\W\d_]{6,40})(?![\w-])")


def cuts(strand: Strand, width: float, look: Look, start: int, language: str) -> list[Cut]:
    text, edges = strand.text, strand.edges
    length = len(text)
    found: list[Cut] = []
    while start < length:
        reach = edges[start] + width - (look.hang if start else look.indent) + HAIR
        end = bisect_right(edges, reach, start) - 1
        if end < length and look.align == "justify":
            give = max(text.count(" ", start, end) - 1, 0) * _SHRINK * look.size
            end = bisect_right(edges, reach + give, start) - 1
        if (newline := text.find("\n", start, end + 1)) >= 0:
            found.append((start, start + len(text[start:newline].rstrip(" ")), "\n"))
            start = newline + 1
            continue
        if end >= length:
            found.append((start, start + len(text[start:].rstrip(" ")), "\n"))
            break
        joint, ending = _joint(text, start, end), " "
        # Three hyphens in a row make a ladder down the margin.
        may_hyphenate = look.hyphenate and [cut[2] for cut in found[-2:]] != ["-", "-"]
        if may_hyphenate and (syllable := _syllable(strand, start, joint, reach, look, language)):
            joint, ending = syllable, "-"
        elif joint <= start:
            joint = end
        if joint <= start:
            raise _too_narrow(text, width)
        found.append((start, start + len(text[start:joint].rstrip(" ")), ending))
        start = joint
        while text[start : start + 1] == " ":
            start += 1
        start += text[start : start + 1] == "\n"
    return found


def _joint(text: str, start: int, end: int) -> int:
    """The last place up to `end` where a line may break, or `start` if one word fills it."""
    space = max(text.rfind(" ", start, end + 1), start)
    inner = _LAST_JOINT.match(text, space, end + 1)
    return inner.end() if inner else space


def _syllable(strand: Strand, start: int, joint: int, reach: float, look: Look, language: str) -> int:
    """Where to hyphenate the word after `joint`; 0 if the line is full enough, or no syllable fits."""
    text, edges = strand.text, strand.edges
    loose = _LOOSE_SPACE * text.count(" ", start, joint) if look.align == "justify" else _LOOSE_END
    word = _WORD.match(text, joint + (text[joint] == " "))
    if not word or reach - edges[joint] <= loose * look.size:
        return 0
    hyphen = next(piece.pen for piece in strand.pieces if piece.end > word.end() - 1).widths.get("-")
    places = (word.start(1) + place for place in _hyphenator(language)(word[1]))
    return max((at for at in places if edges[at] + (hyphen or look.size / 2) <= reach), default=0)


@cache
def _hyphenator(language: str) -> Callable[[str], list[int]]:
    import pyphen

    if not (known := pyphen.language_fallback("en_US" if language == "en" else language)):
        message = f'there are no hyphenation patterns for the language "{clipped(language)}"'
        raise UsageError(message, "Give a code such as en, en-GB or de.", where_of(language))
    positions: Callable[[str], list[int]] = pyphen.Pyphen(lang=known, left=3, right=3).positions
    return positions


def _too_narrow(text: str, width: float) -> ContentError:
    words = clipped(text.replace(SIGN, "□"))
    message = f'a column {max(width, 0):.0f} pt wide is too narrow for "{words}"'
    remedy = "Use fewer columns, or a larger page or card."
    return ContentError([Finding("error", "does-not-fit", message, where_of(text), remedy)])
