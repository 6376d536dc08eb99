from itertools import groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from generator.layout.constraints import EPSILON
from generator.layout.text.fonts import WORD
from generator.layout.text.line_break import Hyphenator, LineBreaker
from generator.layout.typesetter import Typesetter
from generator.model.blocks import Run
from tests.setting import lines, theme

TYPESETTER = Typesetter(theme())
USUAL = ["a ", "the ", "brawler ", "swings, ", "12 ", "AC\xa014 ", "uncontrollable ", "out", ":", " "]
ODD = ["well-worn ", "hit/miss ", "so—then ", "1–4 ", "\u2003", "\n", "♠", "\u200b", "e\u0301"]
texts = st.lists(st.sampled_from(USUAL * 6 + ODD), max_size=12).map("".join)
ended = texts.map(lambda text: f"{text}.")
pieces = texts | st.builds(Run, texts, st.booleans(), st.booleans())
contents = ended | st.builds(lambda start, end: (*start, end), st.lists(pieces, max_size=3), ended)
styles = st.builds(
    replace,
    st.just(TYPESETTER.body),
    align=st.sampled_from(["left", "left", "left", "centre", "right"]),
    hyphenate=st.sampled_from([False, False, False, True]),
    indent=st.sampled_from([0, 8]),
    hang=st.sampled_from([0, 6]),
)


def shaped(text, start, end):
    """The width of a line as it is drawn: each of its runs shaped afresh, without the text's own sums."""
    runs = groupby(range(start, end), text.span_at)
    return sum(
        span.style.shape(word).advance * span.style.size / 1000
        for span, offsets in runs
        for word in WORD.findall("".join(text.string[at] for at in offsets).replace("\n", " "))
    )


@settings(max_examples=600)
@given(contents, styles, st.integers(40, 260))
def test_word_by_word_each_line_holds_what_its_glyphs_allow(content, style, width):
    text = TYPESETTER.text.measure(content, style)
    string, found = text.string, LineBreaker(content, text, style, width, Hyphenator("en")).lines()
    assert (found[0].start, found[-1].end) == (0, len(string))
    for line in found:
        assert (
            shaped(text, line.start, line.end)
            <= width - (style.hang if line.start else style.indent) + EPSILON
        )
    for line, following in pairwise(found):
        assert not string[line.end : following.start].strip(" \xa0\n")
        # Centred lines, and the one before the last, may give up a word.
        if line.ending != "\n" and style.align != "centre" and following is not found[-1]:
            word_end = following.start + len(string[following.start :].replace("\n", " ").split(" ")[0])
            assert shaped(text, line.start, word_end) > width - (style.hang if line.start else style.indent)
    box = TYPESETTER.text.box(content, style, width, "P")
    assert box.height == pytest.approx(len(found) * style.size * style.leading)


def test_an_everyday_cell_wraps_across_its_runs():
    cell = Run("Bottle", bold=True), ": it sails over the bar and hits the piano player."
    box = TYPESETTER.text.box(cell, replace(TYPESETTER.body, align="left", hyphenate=False), 120, "TD")
    assert len({baseline for _, _, baseline in lines(box)}) == 3
