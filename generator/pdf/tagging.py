"""Marks content while it is drawn, and remembers enough to build the structure tree afterwards."""

from typing import NamedTuple

from msgspec import Struct


class Tag(Struct, frozen=True, eq=False):
    """One heading, paragraph, cell or the like, whose `role` is one of PDF's standard structure types.

    Everything drawn with the same tag is one element, on however many pages. A tag with no parent stands
    directly under the document.
    """

    role: str
    parent: "Tag | None" = None
    alt: str = ""
    columns: int = 1


class Content(NamedTuple):
    """A stretch of marked content, by its number on its page."""

    page: int
    number: int


class Annotation(NamedTuple):
    """A link or check box, by its number on its page."""

    page: int
    number: int


class Structure:
    """One document's tags, in reading order, which is the order of drawing."""

    def __init__(self) -> None:
        self.children: dict[Tag | None, list[Tag | Content | Annotation]] = {None: []}
        self._page = self._contents = self._annotations = 0

    def begin(self, tag: Tag | None) -> str:
        """The operator that opens this tag's content, or an ornament's. "EMC" closes it."""
        if tag is None:
            return "/Artifact BMC"
        self._children_of(tag).append(Content(self._page, self._contents))
        self._contents += 1
        return f"/{tag.role} <</MCID {self._contents - 1}>> BDC"

    def annotation(self, tag: Tag) -> None:
        """Give the page's next link or check box to this tag."""
        self._children_of(tag).append(Annotation(self._page, self._annotations))
        self._annotations += 1

    def end_page(self) -> None:
        self._page += 1
        self._contents = self._annotations = 0

    def _children_of(self, tag: Tag | None) -> list[Tag | Content | Annotation]:
        if tag is not None and tag not in self.children:
            self._children_of(tag.parent).append(tag)
            self.children[tag] = []
        return self.children[tag]
