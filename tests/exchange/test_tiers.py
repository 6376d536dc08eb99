"""Headers of two rows, in each format that has them."""

import pytest

from tests import pdf_reading
from tests.exchange.reading import pipes, read, summary
from tests.support import run

ROAD = {
    "road.md": "| d4 | Encounter || Morale |\n| ^| Day | Night | Check ^|\n|:-10%-:|---|---|---|\n"
    "| 1-3 | Carters | Lights | 7 |\n| 4 | Well | Jackals | 8 |\n",
    "road.html": "<table><tr><th rowspan=2>d4<th colspan=2>Encounter<th>Morale<tr><th>Day<th>Night<th>Check"
    "<tr><td>1-3<td>Carters<td>Lights<td>7<tr><td>4<td>Well<td>Jackals<td>8</table>",
    "road.csv": "d4,Encounter,,Morale\n,Day,Night,Check\n1-3,Carters,Lights,7\n4,Well,Jackals,8\n",
    "last.csv": "Encounter,,Morale,d4\nDay,Night,Check,\nCarters,Lights,7,1-3\nWell,Jackals,8,4\n",
    "road.tsv": "\tEncounter\t\tMorale\nd4\tDay\tNight\tCheck\n"
    "1-3\tCarters\tLights\t7\n4\tWell\tJackals\t8\n",
}
WITCH = """# Witch

| Level | Proficiency | --- Spell Slots ---||
|      ^| Bonus      ^| 1st | 2nd |
|:-----:|:-----------:|:---:|:---:|
| One | +2 | 3 | 0 |
| Two | ^| 4 | 2 |
"""


@pytest.mark.parametrize("name", ROAD)
def test_each_column_gets_the_headings_above_it(tmp_path, name):
    pack = read(tmp_path, ROAD[name], name)
    (table,) = pack.tables.values()
    assert table.title == (name[:4].title() if name.endswith("sv") else "Encounter")
    assert table.headings == ("Encounter (Day)", "Encounter (Night)", "Morale Check")
    assert summary(pack) == ["1d4: 1–3 Carters|Lights|7; 4 Well|Jackals|8"]
    assert not pack.findings


def test_dice_over_several_columns_of_rolls(tmp_path):
    pack = read(
        tmp_path, "| d20 || Hoard |\n| Poor | Rich | ^|\n|-|-|-|\n|1-15|1-5|Tin|\n|16-20|6-20|Gold|\n"
    )
    assert summary(pack) == ["1d20: 1–15 Tin; 16–20 Gold", "1d20: 1–5 Tin; 6–20 Gold"]


def test_dice_over_the_rolls_of_a_matrix(tmp_path):
    pack = read(tmp_path, "| Land | d6 ||\n| ^| 1-4 | 5-6 |\n|-|-|-|\n|Fen|Eel|Hag|\n|Hill|Goat|Ogre|\n")
    assert summary(pack) == ["1d6: 1–4 Eel; 5–6 Hag", "1d6: 1–4 Goat; 5–6 Ogre"]
    assert not pack.findings


def test_a_table_without_dice_keeps_its_header_in_a_book(tmp_path):
    (tmp_path / "witch.md").write_text(WITCH)
    run("book", tmp_path / "witch.md", "-o", tmp_path / "b.pdf", status=0)
    text = pdf_reading.text(tmp_path / "b.pdf")
    assert "Spell Slots Level Proficiency Bonus 1st 2nd One +2 3 0 Two +2 4 2" in text
    assert not set("|^") & set(text)


def test_a_spanning_heading_stands_over_each_part_of_a_table_that_is_cut(tmp_path):
    cells = "|".join(f"column{n}end" for n in range(24))
    (tmp_path / "wide.md").write_text(f"|Who|Spanning{'|' * 24}\n|^|{cells}|\n|{'-|' * 25}\n|Ann|{cells}|\n")
    run("book", tmp_path / "wide.md", "-o", tmp_path / "b.pdf", status=0)
    text = pdf_reading.text(tmp_path / "b.pdf")
    assert text.count("Spanning") == text.count("Ann") > 1


def test_a_listing_and_a_lone_caret_are_printed_as_typed(tmp_path):
    listing = "```\n| Head ||\n| x | y |\n|:--50%--|---|\n| 3 | ^|\n```\n\n"
    (tmp_path / "guide.md").write_text(f"# Guide\n\n{listing}" + pipes("Sign|Means / +|add / ^|power"))
    run("book", tmp_path / "guide.md", "-o", tmp_path / "b.pdf", status=0)
    text = pdf_reading.text(tmp_path / "b.pdf")
    assert "| Head || | x | y | |:--50%--|---| | 3 | ^| Sign Means + add ^ power" in text
