"""What a document says, before it has pages. Lengths are points; styles and colours are a theme's names.

A block with `keep` stays in one frame with the start of the next. One with `stretch` takes that share of
the frame's spare height, and `height` is the least that it takes. Layout sets `done`, `carried` and
`continued` on the part of a block that is left for the next frame.
"""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from generator.errors import NOWHERE, Where
from generator.model.shapes import Align, Drawing
from generator.rules.text import where_of

# The colour of text that is not drawn.
UNSEEN = "(unseen)"
Valign: TypeAlias = Literal["", "top", "middle", "bottom"]


class Run(Struct, frozen=True):
    """A run of text that differs from its paragraph. `link` is an anchor's name or a web address.

    A `literal` run, such as a command, keeps its straight quotation marks, hyphens and spaces.
    """

    text: str
    bold: bool = False
    italic: bool = False
    colour: str = ""
    style: str = ""
    link: str = ""
    small_caps: bool = False
    script: Literal["", "super", "sub"] = ""
    literal: bool = False


class Ref(Struct, frozen=True):
    """A cross-reference, which prints where an anchor is, such as "card 7"; or nothing if that is unknown."""

    anchor: str
    before: str = ""
    after: str = ""
    style: str = ""


class Anchor(Struct, frozen=True):
    """A place, in a line or before a block: a name to link to, a bookmark, a term for the index.

    One with a `note` follows a footnote's number, and carries that note to the foot of its column.
    """

    name: str = ""
    bookmark: str = ""
    level: int = 1
    term: str = ""
    note: "tuple[Block, ...]" = ()


class Ticks(Struct, frozen=True):
    """Boxes to tick, with a gap after each `group`. Without a `size` they suit the text."""

    count: int = 1
    group: int = 5
    size: float = 0
    label: str = "Tick box"


class Blank(Struct, frozen=True):
    """A gap in a line. Without a `width` it takes all that the line has to spare."""

    width: float = 0
    leader: Literal["line", "dots", "none"] = "line"


# In a string, "\n" breaks the line, and nothing else has any meaning.
Inline: TypeAlias = str | Run | Ref | Anchor | Ticks | Blank | Drawing
Rich: TypeAlias = str | tuple[Inline, ...]
_WORDS = (str, Run)


class Paragraph(Struct, frozen=True, cache_hash=True):
    """A paragraph. With a `level` it is a heading: styled h1 to h6, and kept with what follows.

    `insets` leave room for a figure: the points taken from the left and the right of each of the first lines.
    """

    content: Rich
    style: str = ""
    align: Align = ""
    level: int = 0
    keep: bool = False
    done: int = 0
    insets: tuple[tuple[float, float], ...] = ()


class Bullets(Struct, frozen=True):
    """A list. With a `start` its items are numbered from there."""

    items: "tuple[Content, ...]"
    style: str = ""
    start: int | None = None
    marker: str = "•"
    done: int = 0
    carried: "tuple[Block, ...]" = ()


class Column(Struct, frozen=True):
    """A table's column: a fixed `width`, a `share` of what is left, or else as wide as its content asks.

    With `numbers`, the units of its figures stand under one another.
    """

    width: float = 0
    share: float = 0
    align: Align = ""
    style: str = ""
    header: bool = False
    numbers: bool = False


class Cell(Struct, frozen=True):
    """A table's cell, over `span` columns. A span of 0 runs to the end of the row."""

    content: "Content"
    span: int = 1
    align: Align = ""
    style: str = ""
    fill: str = ""


class Row(Struct, frozen=True, cache_hash=True):
    """A table's row. `style` names one of the table style's rows."""

    cells: "tuple[Content | Cell, ...]"
    style: str = ""
    keep: bool = False
    height: float = 0


class Table(Struct, frozen=True):
    """A table, whose `head` is repeated in every frame. With `split` off it moves whole to the next."""

    rows: tuple[Row, ...]
    columns: tuple[Column, ...] = ()
    head: tuple[Row, ...] = ()
    title: Rich = ""
    style: str = ""
    split: bool = True
    keep: bool = False
    height: float = 0
    stretch: float = 0
    done: int = 0
    carried: Row | None = None


class Container(Struct, frozen=True):
    """Blocks in a frame of their own. With no style it is unseen, and only groups them.

    If its blocks hold their own heading, `later_title` names them in its later frames.
    """

    blocks: "tuple[Block, ...]"
    style: str = ""
    title: Rich = ""
    split: bool = True
    keep: bool = False
    height: float = 0
    stretch: float = 0
    continued: bool = False
    later_title: Rich = ""


class Beside(Struct, frozen=True):
    """Stacks of blocks side by side, equal in width unless `columns` gives widths or shares."""

    stacks: "tuple[tuple[Block, ...], ...]"
    columns: tuple[Column, ...] = ()
    gap: float = 8
    valign: Valign = "top"
    keep: bool = False
    height: float = 0
    stretch: float = 0


class Columns(Struct, frozen=True):
    """Blocks that run down one column and on into the next. The last columns end level."""

    blocks: "tuple[Block, ...]"
    count: int = 2
    gap: float = 14
    rule: str = ""


class Wrap(Struct, frozen=True):
    """A figure of this `width` at one side of the column, with the text after it running beside it.

    With `lines`, it is a drawing of the `capital` that starts that text, in a `style` of the text's size.
    The text keeps the letter, in the colour UNSEEN, so that its first word copies and is read out whole.
    """

    blocks: "tuple[Block, ...]" = ()
    side: Literal["left", "right"] = "left"
    width: float = 0
    lines: int = 0
    capital: str = ""
    style: str = ""


class Plate(Struct, frozen=True):
    """A book's page of its own, with no running head or folio. Text after it fills the page before.

    With `art`, the page is that picture's, and the blocks are its caption. A `poster` is set in larger type.
    """

    blocks: "tuple[Block, ...]"
    art: "Picture | None" = None
    poster: bool = False


class Rule(Struct, frozen=True):
    """A line across the frame, in the middle of its `height`."""

    colour: str = "rule"
    line: float = 0.5
    height: float = 6
    dash: tuple[float, ...] = ()
    keep: bool = False


class WriteIn(Struct, frozen=True):
    """Lines to write on, `pitch` apart: as many as its height holds."""

    height: float = 16
    pitch: float = 16
    stretch: float = 0


class Space(Struct, frozen=True):
    """Empty space between blocks."""

    height: float = 0
    stretch: float = 0


class Picture(Struct, frozen=True):
    """An image file, of a `width`, a `share` of the frame's, or else its own; no taller than any `height`.

    With `wrap`, it stands at that side with text beside it. `place` takes it out of its column, and `fit`
    says whether it is cropped to fill a page or half of one.
    """

    path: Path
    alt: str = ""
    share: float = 0
    height: float = 0
    align: Align = "centre"
    keep: bool = False
    where: Where = NOWHERE
    width: float = 0
    wrap: Literal["", "left", "right"] = ""
    place: Literal["", "wide", "half-page", "full-page"] = ""
    fit: Literal["", "crop", "whole"] = ""


class Break(Struct, frozen=True):
    """The end of the frame, column or page, unless that is still empty."""

    to: Literal["column", "page", "recto"] = "column"


Block: TypeAlias = (
    Paragraph
    | Bullets
    | Table
    | Container
    | Beside
    | Columns
    | Wrap
    | Plate
    | Rule
    | WriteIn
    | Space
    | Drawing
    | Picture
    | Anchor
    | Break
)
Blocks: TypeAlias = tuple[Block, ...]
Content: TypeAlias = Rich | Blocks


def band(content: Content, style: str = "band", keep: bool = True) -> Row:
    """A row of one cell, right across its table."""
    return Row((Cell(content, span=0),), style, keep)


def is_web_address(link: str) -> bool:
    return link.lower().startswith(("http://", "https://", "mailto:"))


def pieces(content: Rich) -> tuple[Inline, ...]:
    """A text's inlines: a plain string is one."""
    return (content,) if isinstance(content, str) else content


def as_blocks(content: Content) -> tuple[Block, ...]:
    """A cell's or list item's content, which may be blocks already."""
    if isinstance(content, str) or all(isinstance(piece, Inline) for piece in content):
        return (Paragraph(content),)  # type: ignore[arg-type]
    return content  # type: ignore[return-value]


def words_of(content: Rich) -> list[str]:
    """The strings that a text is made of."""
    if isinstance(content, str):
        return [content]
    return [p if isinstance(p, str) else p.text for p in content if isinstance(p, _WORDS)]


def place_of(content: Rich) -> Where:
    """Where a text was typed, if any of it remembers."""
    return next((place for place in map(where_of, words_of(content)) if place.file), NOWHERE)


def plain(content: Rich) -> str:
    """The words alone."""
    return content if isinstance(content, str) else "".join(words_of(content))
