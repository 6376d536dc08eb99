"""Users' text, which remembers where it was typed; and small ways to word names and numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from generator.errors import NOWHERE, Where

_NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SMALL = ("a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to")


class Link(NamedTuple):
    """The span of a text that names another table."""

    start: int
    end: int
    table: str


class Mark(NamedTuple):
    """A span of a text that is set apart. `kind` is bold, italic, small_caps, super or sub.

    A `break` is a space where the line should end. A kind such as `FILE#HEADING` is a link.
    """

    start: int
    end: int
    kind: str


class Text(str):
    """A plain string with its place, the tables that it names, and its emphasis."""

    __slots__ = ("links", "marks", "where")
    where: Where
    links: tuple[Link, ...]
    marks: tuple[Mark, ...]

    def __new__(
        cls,
        text: str = "",
        where: Where = NOWHERE,
        links: tuple[Link, ...] = (),
        marks: tuple[Mark, ...] = (),
    ) -> Self:
        self = str.__new__(cls, text)
        self.where, self.links, self.marks = where, links, marks
        return self


def where_of(text: object, otherwise: Where = NOWHERE) -> Where:
    """The place at which a text was typed, if it remembers one."""
    where: Where = getattr(text, "where", NOWHERE)
    return where if where.file else otherwise


def links_of(text: str) -> tuple[Link, ...]:
    """The spans of a text that name tables. A plain string has none."""
    return text.links if isinstance(text, Text) else ()


def marks_of(text: str) -> tuple[Mark, ...]:
    """The emphasis in a text. A plain string has none."""
    return text.marks if isinstance(text, Text) else ()


@lru_cache(4_096)
def slug(title: str) -> str:
    """The name by which a title is typed on the command line: "Flying Debris" is flying-debris."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", title.casefold())).strip("-")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def title_cased(text: str) -> str:
    """The text with a title's capitals: "Captain of the Watch"."""
    return capitalised(" ".join(word if word in _SMALL else capitalised(word) for word in text.split(" ")))


def with_minus(figures: int | str) -> str:
    """A number or a sum as it prints: with a true minus sign in place of each hyphen."""
    return str(figures).replace("-", "−")


def signed(number: int) -> str:
    return with_minus(f"{number:+}")


def number_word(number: int) -> str:
    """Up to ten in words, and any other number in digits."""
    return _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else str(number)


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 row", "1,200 rows"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listing(words: Sequence[str]) -> str:
    """The words as a list in a sentence: "left, top and right"."""
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]


def titled(name: str) -> str:
    """A title for something that has only a name: flying-debris is "Flying Debris"."""
    return " ".join(capitalised(word) for word in re.split(r"[-_ ]+", name))
