"""What the back of a cover says of its book."""

from collections.abc import Sequence

from generator.documents.blocks import Block, Paragraph, plain
from generator.documents.book import Titles
from generator.documents.markdown_blocks import ChapterReader
from generator.documents.templates import Templates
from generator.rules.pack import Pack
from generator.rules.text import counted

_LONGEST_BLURB, _MOST_PACKS = 450, 4


def back_blocks(templates: Templates, packs: Sequence[Pack], titles: Titles) -> tuple[Block, ...]:
    """The book's own opening paragraph, and what there is in it."""
    inside = packs[:_MOST_PACKS] if len(packs) > 1 else ()
    counts = {
        "table": sum(len(pack.tables) + len(pack.matrices) for pack in packs),
        "ruling": sum(len(pack.rulings) for pack in packs),
        "worked example": sum(len(pack.examples) for pack in packs),
    }
    tally = " · ".join(counted(count, noun).replace(" ", "\xa0") for noun, count in counts.items() if count)
    blurb = _blurb(templates, packs[0])
    return templates.blocks("book/cover.xml", book=titles, blurb=blurb, inside=inside, tally=tally)


def _blurb(templates: Templates, pack: Pack) -> str:
    reader = ChapterReader(pack, templates.theme.ornament("divider"))
    pieces = (piece for chapter in pack.chapters[:1] for piece in reader.read(chapter))
    first = next((plain(one.content) for one in pieces if isinstance(one, Paragraph) and not one.level), "")
    return first if len(first) <= _LONGEST_BLURB else ""
