from unittest import mock

import pytest

from generator.documents.blocks import Break, Paragraph, Row, Run, Table, linked, plain
from generator.errors import ContentError, Where
from generator.layout.page import Page
from generator.layout.setter import Setter
from generator.layout.targets import load_target
from generator.pdf import proof
from generator.pdf.draw import draw
from generator.rules.text import Link, Text
from tests import pdf_reading
from tests.setting import drawn, numbered, theme


def prove(result, *expected):
    proof.prove(result.data, expected, result.seams, result.news)


def test_a_missing_cell_is_named_with_its_line():
    with pytest.raises(ContentError, match=r'loot.yaml:4: error: "A watch" is not on any page'):
        prove(drawn([Paragraph("A ring")]), "A ring", Text("A watch", Where("loot.yaml", 4)))


@pytest.mark.parametrize("cell", ["Room 1", "oom 12", "Room 13", "Room 12 and more"])
def test_a_near_miss_is_a_miss(cell):
    result = drawn([Paragraph("Room 12.")])
    prove(result, "Room 12")
    with pytest.raises(ContentError):
        prove(result, cell)


def test_a_cell_over_many_pages_is_proved_but_not_with_any_word_lost():
    words = numbered(120).split()

    def printed(words):
        return drawn([Table((Row(("1", " ".join(words))),), head=(Row(("d6", "Result")),))], 150, 90)

    prove(printed(words), numbered(120))
    for lost in range(len(words)):
        with pytest.raises(ContentError):
            prove(printed(words[:lost] + words[lost + 1 :]), numbered(120))


@pytest.mark.parametrize("width", range(70, 130, 6))
def test_hyphens_references_and_breaks_do_not_hide_a_cell(width):
    words = (
        "Uncontrollable\u200b well-worn ﬁsticuffs, e\u0301tude.\nStraße: consequences on Loot at once. " * 3
    )
    cell = Text(words, links=(Link(words.index("Loot"), words.index("Loot") + 4, "loot"),))
    result = drawn([Paragraph(linked(cell), "prose")], width, 26, references={"loot": "card 7"})
    assert result.pages > 3
    prove(result, cell, (Run("well-", bold=True), "worn"))


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_turned_card_is_read_in_order(turn):
    cells = [(f"Row {n} has ", Run("bold", bold=True), " words in it, and runs on") for n in range(30)]
    sheet = Page(800, 800)
    sheet.place(Setter(theme()).stack(map(Paragraph, cells), 120), 20, 20, turn)
    result = draw([sheet], theme(), load_target("home"), "cards", "Test")
    prove(result, *cells)
    assert pdf_reading.text(result.data) == " ".join(map(plain, cells))
    with pytest.raises(ContentError, match="Row 30"):
        prove(result, *cells, "Row 30")


def test_pages_that_only_repeat_others_are_not_read():
    cells = [Paragraph(f"cell {min(n // 30, 1)} and {numbered(20)}") for n in range(80)]
    blocks = [block for cell in cells for block in (cell, Break())]
    with mock.patch.object(proof, "_page_texts", side_effect=proof._page_texts) as read:
        prove(drawn(blocks), "cell 0", "cell 1")
    assert [call.args[1] for call in read.call_args_list] == [[0, 30]]


def test_the_file_is_believed_and_not_what_layout_claims():
    claimed = drawn([block for n in range(20) for block in (Paragraph(f"cell {min(n, 3)}"), Break())])
    other = drawn([block for n in range(20) for block in (Paragraph("blank"), Break())])
    with pytest.raises(ContentError):
        prove(claimed._replace(data=other.data), "cell 3")
