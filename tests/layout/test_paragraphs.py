from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import ContentError, UsageError, Where
from generator.layout.box import TickBox
from generator.layout.typesetter import Typesetter
from generator.model.blocks import Blank, Paragraph, Ref, Run, Ticks
from generator.rules.text import Text
from tests import pdf_reading
from tests.setting import MARGIN, drawn, frame_lines, lines, numbered, theme

PROSE = (
    "Whenever a disagreement in the establishment becomes uncontrollable, everybody present chooses an "
    "action, and the gamemaster determines the consequences immediately afterwards from a well-worn matrix. "
) * 4


def rows(count):
    return "\n".join(f"line{number}" for number in range(count))


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.text("abW é-—/\n\u2003\xa0♠", max_size=40), st.booleans()), max_size=8),
    st.sampled_from(["", "prose"]),
    st.sampled_from(["", "centre", "right"]),
    st.integers(30, 200),
)
def test_any_text_is_printed_whole_and_inside_its_frame(runs, style, align, width):
    content = ("x", *(Run(text, bold=bold) for text, bold in runs))
    pdf = drawn([Paragraph(content, style, align)], width, 60).data
    wanted = "x" + "".join(text for text, _ in runs)
    assert pdf_reading.squashed(pdf_reading.text(pdf)) == pdf_reading.squashed(wanted)
    assert not pdf_reading.outside(pdf, margin=MARGIN)


def test_justified_lines_reach_the_margin_and_the_last_does_not():
    found = pdf_reading.glyphs(drawn([Paragraph((PROSE, Run("The end.", bold=True)), "prose")], 200).data)
    ends = [one for one, after in pairwise(found) if after.box[0] < one.box[0] - 100]
    assert len(ends) > 10
    assert all(glyph.box[2] == pytest.approx(MARGIN + 200, abs=1) for glyph in ends)
    assert found[-1].box[2] < MARGIN + 195


def test_words_are_hyphenated_only_on_request_and_in_the_language_given():
    word = "una precipitevolissimevolmente " * 4
    assert not any(line.endswith("-") for line in frame_lines([Paragraph(word)], 160, 400)[0])
    assert frame_lines([Paragraph(word, "prose")], 62, 400, language="it")[0][0] == "una pre-"
    with pytest.raises(UsageError, match="no hyphenation patterns"):
        frame_lines([Paragraph(word, "prose")], 130, 400, language="klingon")


def test_a_range_is_never_broken_at_its_dash():
    assert frame_lines([Paragraph("roll 101–105")], 45, 100) == [["roll", "101–105"]]


@pytest.mark.parametrize(("above", "length", "left"), [(4, 4, 4), (1, 5, 2), (3, 3, 3), (2, 8, 5)])
def test_no_line_is_left_alone_at_the_foot_or_the_head(above, length, left):
    frames = frame_lines([Paragraph(rows(above)), Paragraph(rows(length))], 100, 60)
    assert len(frames[1]) == left


@pytest.mark.parametrize("width", range(158, 200, 8))
@pytest.mark.parametrize("align", ["justify", "left"])
def test_a_frame_is_filled_but_does_not_end_in_the_middle_of_a_word(width, align):
    blocks = [Paragraph(PROSE, "prose", align)]
    (whole,) = frame_lines(blocks, width, 1000)
    divided = [count for count in range(2, len(whole) - 2) if whole[count - 1].endswith("-")]
    for count in divided:
        frames = frame_lines(blocks, width, 12 * count)
        assert len(frames[0]) == count
        assert not any(frame[-1].endswith("-") for frame in frames)
    assert divided


def test_a_name_and_a_last_word_are_divided_only_if_wider_than_the_line():
    def divided(text, width, **settings):
        return any(
            line.endswith("-") for line in frame_lines([Paragraph(text, "prose")], width, 400, **settings)[0]
        )

    assert divided("We all rode to the establishment at noon.", 125)
    assert not divided("We all rode to the Establishment at noon.", 125)
    assert not divided("We all rode to the establishment.”", 125)
    assert divided("Establishment", 50)
    assert divided("Wir ritten zu der Niederlassung am Mittag.", 125, language="de")


def test_a_number_keeps_its_unit_unless_the_two_are_wider_than_the_line():
    assert frame_lines([Paragraph("You lose 4 STR at 0 hp")], 56, 100) == [
        ["You lose", "4\xa0STR", "at 0\xa0hp"]
    ]
    assert frame_lines([Paragraph("100 STR")], 30, 100) == [["100", "STR"]]


@pytest.mark.parametrize("align", ["justify", "left"])
def test_the_first_lines_leave_room_for_a_figure(align):
    setter = Typesetter(theme())
    block = Paragraph(PROSE, align=align, insets=((30, 50), (30, 50), (0, 50)))
    found = [(x, x + setter.width_of(text)) for text, x, _ in lines(setter.stack([block], 200))]
    assert [left for left, _ in found[:5]] == [30, 30, 0, 0, 0]
    assert max(right for _, right in found[:3]) < 153 < max(right for _, right in found[3:])


def test_a_reference_prints_its_place_or_nothing():
    paragraph = Paragraph(("Loot", Ref("loot", " (", ")"), Ref("other", " (", ")")))
    assert pdf_reading.text(drawn([paragraph], references={"loot": "card 7"}).data) == "Loot (card 7)"


def test_a_blank_pushes_what_follows_to_the_margin():
    setter = Typesetter(theme())
    *_, (text, x, _) = lines(setter.stack([Paragraph(("Contents", Blank(leader="dots"), "12"))], 200))
    assert x + setter.width_of(text) == pytest.approx(200)


def test_tick_boxes_wrap_in_whole_groups():
    ((_, _, paragraph),) = Typesetter(theme()).stack([Paragraph((Ticks(23),))], 150).items
    tops = [y for _, y, item in paragraph.items if isinstance(item, TickBox)]
    assert [tops.count(top) for top in sorted(set(tops))] == [10, 13]


def test_a_heading_with_a_letter_that_its_face_lacks_goes_whole_into_body_bold():
    assert list(pdf_reading.fonts(drawn([Paragraph("Saloon", level=1)]).data)) == ["Rye-Regular"]
    pdf = drawn([Paragraph("Příšery Ő", level=1)]).data
    assert pdf_reading.fonts(pdf) == {"SourceSerif4-Bold": True}
    assert pdf_reading.text(pdf) == "Příšery Ő"


def test_odd_spaces_and_signs_are_printed_and_unseen_characters_are_dropped():
    pdf = drawn([Paragraph("a\u2003b\tc\u200bd\x07 ♠ ⚀ 🂡 e\u0301 (\\)")]).data
    assert pdf_reading.text(pdf) == "a b cd ♠ ⚀ 🂡 é (\\)"


def test_hundreds_of_different_letters_are_printed():
    letters = "".join(
        map(chr, [*range(0x100, 0x130), *range(0x410, 0x450), *range(0x3B1, 0x3BC), *range(0xC0, 0x100)])
    )
    assert pdf_reading.text(drawn([Paragraph(letters)]).data).replace(" ", "") == letters


@pytest.mark.parametrize(("text", "named"), [("Inn 宿", "U\\+5BBF"), ("שלום", "right-to-left")])
def test_a_character_that_cannot_be_set_is_named_with_its_line(text, named):
    with pytest.raises(ContentError, match=f"tables.yaml:9: error: .*{named}"):
        drawn([Paragraph((Run(Text(text, Where("tables.yaml", 9)), bold=True),))])


def test_scaling_down_stops_at_seven_points():
    assert pdf_reading.smallest_size(drawn([Paragraph(numbered(5))], scale=0.5).data) == 7


def test_a_frame_narrower_than_a_letter_is_refused():
    with pytest.raises(ContentError, match="too narrow"):
        drawn([Paragraph("W")], width=4)


def test_a_text_that_has_moved_since_it_was_measured_is_refused_on_its_new_line():
    drawn([Paragraph((Run(Text("Wyatt", Where("gulch.md", 3)), bold=True),))])
    with pytest.raises(ContentError, match="too narrow") as refusal:
        drawn([Paragraph((Run(Text("Wyatt", Where("gulch.md", 9)), bold=True),))], width=4)
    assert refusal.value.findings[0].where == Where("gulch.md", 9)


def test_three_justified_lines_do_not_end_in_hyphens_one_after_another():
    words = (
        "The marshal takes their wagon out and subscribes the county's paper, then sends the remaining "
        "money to their relative's farm. Letters in winter automatically wait."
    )
    ladders = [
        "".join(line[-1] for line in frame_lines([Paragraph(words, "prose")], width, 400)[0])
        for width in range(200, 240)
    ]
    assert any("-" in ladder for ladder in ladders)
    assert not any("---" in ladder for ladder in ladders)


def test_centred_lines_are_balanced():
    words = "A town with four streets and one well, and all who drink from it."
    assert frame_lines([Paragraph(words, align="centre")], 270, 100) == [
        ["A town with four streets and one", "well, and all who drink from it."]
    ]


def test_a_short_last_word_is_not_left_alone():
    assert frame_lines([Paragraph("All who drink from it.")], 92, 100) == [["All who drink", "from it."]]
