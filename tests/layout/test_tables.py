from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.errors import ContentError, FaultyFileError
from generator.layout.blocks.rows import RowLayout
from generator.layout.blocks.widths import Need, column_widths
from generator.layout.typesetter import Typesetter
from generator.model.blocks import Cell, Column, Paragraph, Row, Table, band
from tests import pdf_reading
from tests.setting import MARGIN, drawn, frame_lines, lines, numbered, theme

HEAD = (Row(("d100", "Result")),)


def results(count):
    return tuple(Row((str(number), f"result{number}")) for number in range(count))


def starts(table, width=300):
    return [round(x) for _, x, _ in lines(Typesetter(theme()).stack([table], width))]


def test_a_long_table_repeats_its_header_and_loses_no_row():
    frames = frame_lines([Table(results(100), head=HEAD, title="Loot")], 200, 200)
    assert [frame[0] for frame in frames] == ["Loot"] + ["Loot (continued)"] * 9
    assert all(frame[1:3] == ["d100", "Result"] for frame in frames)
    assert [line for frame in frames for line in frame[4::2]] == [f"result{number}" for number in range(100)]


@pytest.mark.parametrize("above", range(12, 17))
def test_a_table_at_the_foot_takes_its_title_with_it(above):
    blocks = [Paragraph("\n".join(["text"] * above)), Table(results(5), head=HEAD, title="Loot")]
    first, second = frame_lines(blocks, 200, 200)
    assert set(first) == {"text"}
    assert second[0] == "Loot"


def test_neither_a_band_nor_a_last_row_is_stranded():
    assert frame_lines([Table((*results(9), band("Sheriff"), *results(3)))], 200, 165)[1][0] == "Sheriff"
    assert frame_lines([Table(results(11))], 200, 165)[1] == ["9", "result9", "10", "result10"]


def test_a_row_taller_than_the_frame_is_split_inside():
    pdf = drawn([Table((Row(("1", numbered(400))), Row(("2", "after"))), head=HEAD)], 160, 230).data
    pages = pdf_reading.page_texts(pdf)
    assert len(pages) > 5
    assert " ".join(page.removeprefix("d100 Result ") for page in pages) == f"1 {numbered(400)} 2 after"
    pdf_reading.assert_sound(pdf, MARGIN)


def test_a_word_wider_than_its_column_is_broken_and_the_roll_is_not():
    pdf = drawn([Table((Row(("96–100", "W" * 80, "M" * 80)),))], 160).data
    assert pdf_reading.text(pdf).startswith("96–100 W")
    assert pdf_reading.squashed(pdf_reading.text(pdf)) == pdf_reading.squashed("96–100" + "W" * 80 + "M" * 80)
    pdf_reading.assert_sound(pdf, MARGIN)


def test_fixed_and_shared_widths_are_kept():
    table = Table((Row(("a", "b", "c")),), (Column(width=60), Column(share=1), Column(share=3)))
    assert starts(table) == [4, 64, 124]


def test_a_short_column_is_not_wrapped_for_the_sake_of_one_long_cell():
    rows = [Row((str(n), numbered(300) if n == 3 else "some words", "one in six")) for n in range(30)]
    assert frame_lines([Table(tuple(rows))], 260, 5000)[0].count("one in six") == 30


def test_the_widest_roll_in_a_huge_table_is_not_broken():
    rows = [Row(("1001–1999" if n == 777 else "1", numbered(12))) for n in range(1000)]
    assert "1001–1999" in frame_lines([Table(tuple(rows))], 200, 10**6)[0]


def test_a_cell_spans_columns():
    rows = (Row((Cell("a", span=2), "c")), Row(("a", Cell("b", span=0))), Row(("a",)))
    assert starts(Table(rows, (Column(share=1),) * 3)) == [4, 204, 4, 104, 4]


def test_a_stretching_table_fills_its_frame():
    assert Typesetter(theme()).fill([Table(results(4), head=HEAD, stretch=1)], 200, 300).box.height == 300


def test_each_row_is_set_about_once_however_many_frames_there_are():
    with mock.patch.object(RowLayout, "_set_row", autospec=True, side_effect=RowLayout._set_row) as set_row:
        frames = frame_lines([Table(results(2000), head=HEAD)], 200, 200)
    assert set_row.call_count <= 2001 + len(frames) + 2


def test_a_header_taller_than_the_frame_is_refused():
    with pytest.raises(ContentError, match='"Loot" doesn\'t fit'):
        frame_lines([Table(results(3), head=(Row(("d6", numbered(200))),), title="Loot")], 200, 100)


def test_an_unknown_row_style_is_refused():
    with pytest.raises(FaultyFileError, match='no row called "haed"'):
        frame_lines([Table((Row(("a",), "haed"),))], 200, 100)


@pytest.mark.parametrize(("lines", "is_split"), [(9, False), (16, True)])
def test_a_row_is_split_only_if_it_is_over_half_a_frame_tall(lines, is_split):
    setter = Typesetter(theme())
    table = Table(tuple(Row(("\n".join(["dust"] * count),)) for count in (6, 6, lines)))
    height = setter.stack((Table((Row(("\n".join(["dust"] * 20),)),)),), 200).height
    _, (rest,) = setter.fill((table,), 200, height)
    assert (rest.done, bool(rest.carried)) == (2, is_split)


@given(
    st.lists(
        st.tuples(st.sampled_from([0, 0, 1, 2.5]), st.floats(1, 90), st.floats(1, 9)), min_size=1, max_size=8
    ),
    st.floats(40, 600),
)
def test_columns_fill_their_table_and_break_no_word_while_there_is_room(columns, total):
    needs = [Need(0, share, 4, word=word, lines={0: [word * words]}) for share, word, words in columns]
    widths = column_widths(needs, total)
    assert sum(widths) == pytest.approx(total)
    if sum(need.least() for need in needs) <= total:
        assert all(width >= need.least() - 1e-6 for width, need in zip(widths, needs, strict=True))
