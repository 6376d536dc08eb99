"""What each thing on a page is, for screen readers. The roles are PDF's standard structure types."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    """One heading, paragraph, cell or the like. Everything drawn with the same tag is one element,
    on however many pages. A tag with no parent stands directly under the document."""

    role: str
    parent: "Tag | None" = None
    alt: str = ""
    columns: int = 1
