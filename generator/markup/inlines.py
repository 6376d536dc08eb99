"""The template elements that stand within a line of text, read into inlines."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from generator.markup.drawings import read_drawing, read_ornament
from generator.markup.elements import Element, TypedText
from generator.model.blocks import Anchor, Blank, Inline, Ref, Rich, Run, Ticks
from generator.model.runs import linked
from generator.model.theme import Theme
from generator.rules.text import Text

INLINES = ("b", "i", "span", "a", "br", "ref", "anchor", "ticks", "blank", "drawing", "ornament")
_PLAIN = Run("")


def read_rich(parent: Element, theme: Theme, children: Iterable[Any] | None = None) -> Rich:
    """An element's children, or else these, as a line of text without the template's own spaces."""
    found = list(_inlines(parent, parent.children if children is None else children, _PLAIN, theme))
    pieces = _trimmed(_trimmed(found, str.lstrip)[::-1], str.rstrip)[::-1]
    if len(pieces) == 1 and isinstance(pieces[0], str):
        return pieces[0]
    return tuple(pieces) or ""


def read_anchor(e: Element) -> Anchor:
    """An <anchor>, in a line or among blocks."""
    return Anchor(e.text("name"), e.text("bookmark"), int(e.number("level", 1, 1, 6)), e.text("term"))


def _trimmed(pieces: list[Inline], strip: Any) -> list[Inline]:
    """Without the template's own spaces at one end, or next to another space or a line break."""
    kept: list[Inline] = []
    spaced = True
    for piece in pieces:
        text = piece.text if isinstance(piece, Run) else piece
        if spaced and isinstance(text, TypedText) and (bare := strip(text, " ")) != text:
            text = bare and TypedText(bare, text.where)
            piece = replace(piece, text=text) if isinstance(piece, Run) else text
        if text == "":
            continue
        kept.append(piece)
        if not isinstance(piece, Anchor):
            spaced = isinstance(text, str) and text[-1 if strip is str.lstrip else 0] in " \n"
    return kept


def _inlines(parent: Element, children: Iterable[Any], outer: Run, theme: Theme) -> Iterator[Inline]:
    for child in children:
        if isinstance(child, Element):
            yield from _element(parent, child, outer, theme)
        elif isinstance(child, Text) and (child.links or child.marks):
            yield from _inlines(parent, linked(child), outer, theme)
        elif isinstance(child, str):
            yield child if outer is _PLAIN else replace(outer, text=child)
        elif isinstance(child, Run):
            yield _inheriting(outer, child)
        elif isinstance(child, Inline):
            yield child
        else:
            parent.misplaced(child, "text")


def _inheriting(outer: Run, inner: Run) -> Run:
    """What the inner run doesn't set, it has from the outer."""
    unset = (field for field in Run.__struct_fields__[1:] if not getattr(inner, field))
    return replace(inner, **{field: getattr(outer, field) for field in unset})


def _element(parent: Element, e: Element, outer: Run, theme: Theme) -> Iterator[Inline]:
    match e.name:
        case "b" | "i" | "span" | "a":
            link = e.text("to") if e.name == "a" else ""
            own = Run("", e.name == "b", e.name == "i", e.text("colour"), e.text("style"), link)
            yield from _inlines(e, e.children, _inheriting(outer, own), theme)
        case "br":
            yield "\n"
        case "ref":
            yield Ref(e.text("to"), e.text("before"), e.text("after"), e.text("style", outer.style))
        case "anchor":
            yield read_anchor(e)
        case "ticks":
            count, group = int(e.number("count", 1)), int(e.number("group", 5))
            yield Ticks(count, group, e.number("size"), e.text("label", "Tick box"))
        case "blank":
            yield Blank(e.number("width"), e.choice("leader", "line", "dots", "none"))
        case "drawing":
            yield read_drawing(e, theme)
        case "ornament":
            yield read_ornament(e, theme)
        case _:
            parent.misplaced(e, f"text or one of {', '.join(INLINES)}")
