"""Older web pages stand their whole text in a table, which is then no table at all."""

import re

_TAG = re.compile(r"<(/?)(table|tbody|tr|td|th|h[1-6])(?=[\s/>])", re.IGNORECASE)


def without_layout_tables(source: str) -> str:
    """A table that holds both a heading and another table becomes plain blocks. Lines keep their numbers."""
    # For each open table, its own tags and the kinds of thing that it holds.
    tables: list[tuple[list[re.Match[str]], set[str]]] = []
    layout: list[re.Match[str]] = []
    for tag in _TAG.finditer(source):
        name = tag[2].lower()
        if name == "table" and not tag[1]:
            if tables:
                tables[-1][1].add("table")
            tables.append(([tag], set()))
        elif tables and name[0] == "h":
            tables[-1][1].add("heading")
        elif tables:
            tables[-1][0].append(tag)
            if name == "table":
                own, held = tables.pop()
                layout += own if len(held) == 2 else ()
    parts, done = list[str](), 0
    for tag in sorted(layout, key=re.Match.start):
        parts += source[done : tag.start(2)], "div"
        done = tag.end(2)
    return "".join(parts) + source[done:]
