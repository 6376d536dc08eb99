"""A rendered template as a tree of elements, each with its place, and with the values that it was given."""

import re
from collections.abc import Iterator
from math import nan
from typing import Any, NoReturn
from xml.parsers import expat

from generator import limits
from generator.errors import FaultyFileError, Finding, Where, clipped, did_you_mean
from generator.model.theme import Theme
from generator.rules.text import Text, where_of

PLACE = "_at"
_FILE_AND_LINE = re.compile(r"(\w+):([0-9]{1,7})")
# Unicode keeps these two characters free for a program's own use.
_HANDLE = re.compile("\ufdd0([0-9]{1,8})\ufdd1")
_SPACES = re.compile(r"[ \t\r\n]+")
_FURTHEST = 5_000
_PAGE_MAKERS, _PAGE_WEIGHT = ("break", "part", "picture", "write-in", "columns", "space"), 20
# Stored themes may have stray attributes on these.
_UNCHECKED = ("item", "title")


class TypedText(Text):
    """Words typed in a template, where runs of spaces and line ends count as one space."""


# Most of what is typed between tags.
_INDENT = (TypedText(" "),)


class Element:
    """One element of a template. Its `children` are elements, typed text and values.

    Reading an attribute marks it as known, so that `check` can refuse the rest.
    """

    def __init__(self, name: str, attributes: dict[str, str], where: Where) -> None:
        self.name, self.attributes, self.where = name, attributes, where
        self.children: list[Any] = []
        self._elements: list[Element] = []
        self._asked: list[str] = []

    def fail(self, message: str, remedy: str, code: str = "bad-template") -> NoReturn:
        raise FaultyFileError([Finding("error", code, message, self.where, remedy)])

    def text(self, key: str, otherwise: str = "") -> str:
        self._asked.append(key)
        if not (value := self.attributes.get(key)):
            return otherwise
        return Text(value, where_of(value, self.where))

    def number(self, key: str, otherwise: float = 0, least: float = 0, most: float = _FURTHEST) -> float:
        return self._number(key, text, least, most) if (text := self.text(key)) else otherwise

    def offset(self, key: str) -> float:
        return self.number(key, 0, -_FURTHEST)

    def numbers(self, key: str) -> tuple[float, ...]:
        return tuple(self._number(key, text, 0, _FURTHEST) for text in self.text(key).split())

    def choice(self, key: str, *choices: str) -> Any:
        """The first choice is the default."""
        if (value := self.text(key, choices[0]).lower().replace("center", "centre")) not in choices:
            self.fail(f'{key} can\'t be "{clipped(value)}"', did_you_mean(value, filter(None, choices)))
        return value

    def flag(self, key: str, otherwise: bool = False) -> bool:
        return bool(self.choice(key, str(otherwise).lower(), str(not otherwise).lower()) == "true")

    def check(self) -> None:
        """Refuse any attribute that has not been read, here or within."""
        for element in self._elements:
            element.check()
        for key in () if self.name in _UNCHECKED else self.attributes:
            if key not in self._asked:
                self.fail(f'<{self.name}> has no attribute "{clipped(key)}"', did_you_mean(key, self._asked))

    def add(self, element: "Element") -> None:
        self.children.append(element)
        self._elements.append(element)

    def contents(self) -> Iterator[Any]:
        """The children but for blank text."""
        return (child for child in self.children if not isinstance(child, str) or child.strip())

    def only(self, name: str) -> Iterator["Element"]:
        for child in self.contents():
            if not isinstance(child, Element) or child.name != name:
                self.misplaced(child, f"<{name}>")
            yield child

    def take(self, name: str) -> list["Element"]:
        """Remove the children of this name, and return them."""
        self.children = [c for c in self.children if not (isinstance(c, Element) and c.name == name)]
        return [element for element in self._elements if element.name == name]

    def misplaced(self, child: object, allowed: str) -> NoReturn:
        if isinstance(child, Element):
            child.fail(f"<{clipped(child.name)}> can't stand in <{self.name}>", f"Use {allowed} here.")
        what = f'"{clipped(child)}"' if isinstance(child, str) else f"a {type(child).__name__} value"
        self.fail(f"{what} can't stand in <{self.name}>", f"Use {allowed} here.")

    def _number(self, key: str, text: str, least: float, most: float) -> float:
        try:
            number = float(text)
        except ValueError:
            number = nan
        if not least <= number <= most:
            self.fail(f'{key} can\'t be "{clipped(text)}"', f"Give a number from {least:g} to {most:g}.")
        return number


def handle(index: int) -> str:
    """What stands in the markup for the value of this index."""
    return f"\ufdd0{index}\ufdd1"


def parse(markup: str, values: list[object], files: dict[str, str], where: Where, theme: Theme) -> Element:
    """The tree of a rendered template, with each handle replaced by its value."""
    builder = _TreeBuilder(values, files, where, theme)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.pending.append
    try:
        # Inside an element no DOCTYPE can stand, so no entity can be declared.
        parser.Parse(f"<template>{markup}</template>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        last = builder.open[-1]
        message = f"the markup in or after <{clipped(last.name)}> is faulty: {expat.ErrorString(error.code)}"
        last.fail(message, "Close each element, quote each attribute, and write & as &amp; and < as &lt;.")
    root: Element = builder.open[0].children[0]
    return root


class _TreeBuilder:
    def __init__(self, values: list[object], files: dict[str, str], where: Where, theme: Theme) -> None:
        self.values, self.files, self.theme = values, files, theme
        self.open = [Element("template", {}, where)]
        self.count = 0
        self.pending: list[str] = []

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._flush()
        where = self.open[-1].where
        place = _FILE_AND_LINE.fullmatch(attributes.pop(PLACE, ""))
        if place and place[1] in self.files:
            where = Where(self.files[place[1]], int(place[2]))
        element = Element(name, attributes, where)
        if len(self.open) > limits.TEMPLATE_NESTING + 1:
            element.fail(
                f"elements are nested more than {limits.TEMPLATE_NESTING} deep", "Flatten them.", "limit"
            )
        for key, value in attributes.items():
            if "\ufdd0" in value:
                pieces = [piece for piece in self._pieces(value, element) if piece != ""]
                if not all(isinstance(piece, str) for piece in pieces):
                    element.fail(f"{key} was given a value that is not text", "Give it text or a number.")
                attributes[key] = pieces[0] if len(pieces) == 1 else "".join(pieces)
        self._count(element, self._weight(element))
        self.open[-1].add(element)
        self.open.append(element)

    def end(self, name: str) -> None:
        self._flush()
        self.open.pop()

    def _flush(self) -> None:
        if self.pending:
            text, element = "".join(self.pending), self.open[-1]
            element.children += self._pieces(text, element) if text.strip(" \t\r\n") else _INDENT
            self.pending.clear()

    def _pieces(self, text: str, element: Element) -> Iterator[Any]:
        for index, piece in enumerate(_HANDLE.split(text)):
            if index % 2 and int(piece) < len(self.values):
                yield from self._flattened(self.values[int(piece)], element)
            elif piece:
                yield TypedText(_SPACES.sub(" ", piece), element.where)

    def _flattened(self, value: object, element: Element) -> Iterator[Any]:
        waiting = [value]
        while waiting:
            value = waiting.pop()
            self._count(element, len(value) // 80 if isinstance(value, str) else 0)
            if isinstance(value, list | tuple):
                waiting += reversed(value)
            elif value is not None:
                yield str(value) if isinstance(value, int | float) else value

    def _weight(self, element: Element) -> int:
        """How many elements more this one counts for, by the work that it will make."""
        if element.name == "ticks":
            return int(element.number("count"))
        if element.name == "ornament" and (art := self.theme.design.ornaments.get(element.text("name"))):
            return sum(1 + len(shape.path) // 200 for shape in art.shapes)
        return _PAGE_WEIGHT if element.name in _PAGE_MAKERS else 0

    def _count(self, element: Element, more: int = 0) -> None:
        self.count += 1 + more
        if self.count > limits.TEMPLATE_ELEMENTS:
            message = f"the template makes more than {limits.TEMPLATE_ELEMENTS:,} elements and values"
            element.fail(message, "Look for a loop that runs away.", "limit")
