import re

import pytest

from tests import pdf_reading as pdf
from tests.support import PARTY, run

ROAD = """\
format: 1
tables:
  road:
    dice: d4
    rows:
      - {text: 2d6 bandits, amount: 2d6, then: {table: loot, dice: d2}}
      - {text: "<b>Wind</b> & {{dust}}"}
      - {text: A rockfall, damage: 1d4+10, maybe: [{chance: 25%, outcomes: [the road is blocked]}]}
      - {text: Two things., again: 2}
  loot:
    dice: d3
    columns: {text: Find, worth: Worth}
    rows:
      - {text: A purse, worth: 3d6×10 gp}
      - {text: A map, worth: much, once: true}
      - {text: Boots, worth: little}
"""
WEATHER = """\
| d4 | Sky | Heat | Wind | On the trail |
|---|---|---|---|---|
| 1 | Clear | 70+2d10° | Calm | Good going, but the water holes are dry for 2d6×5 miles |
| 2 | High cloud | 60+2d10° | 1d10+5 mph | Dust hangs over all that moves, and shows from far off |
| 3 | Rain for 1d4 hours | 50+2d6° | Gusts | Every wash is running, and a wagon makes half its distance |
| 4 | Hail | 40+1d6+1d4° | Gale | Loose stock scatters, and takes until dark to gather again |
"""


@pytest.fixture
def road(tmp_path):
    (tmp_path / "pack.yaml").write_text(ROAD, encoding="utf-8")
    return tmp_path


def rounds_of(path, *arguments):
    return run("rounds", path, "--seed", 1, "--json", *arguments, status=0).json["tables"][0]["rounds"]


def test_the_working_shows_each_reference_and_each_die(road):
    text = "\n".join(row["text"] for row in rounds_of(road, "--table", "road", "--rounds", 200))
    assert all(2 <= int(number) <= 12 for number in re.findall(r"2d6 \[(\d+)\] bandits", text))
    assert text.count("] bandits") == text.count("bandits") == text.count("\nLoot ") > 20
    assert set(re.findall(r"\[(\d+)\] damage", text)) == {"11", "12", "13", "14"}
    assert {int(gold) % 10 for gold in re.findall(r"\[(\d+)\] gp", text)} == {0}
    assert set(re.findall(r"blocked \[(\w+)\]", text)) == {"yes", "no"}
    assert text.count("A map") == 1
    assert "Boots" not in text
    assert "d2 [" not in text


def test_a_result_has_the_figures_of_its_working_and_none_of_its_instructions(road):
    forms = (
        r"\d+ bandits\. A (purse \(Worth: \d+0 gp\)|map \(Worth: much\))\.",
        r"<b>Wind</b> & \{dust\}",
        r"A rockfall\. 1\d damage\.( The road is blocked\.)?",
        r"Two things\.",
    )
    for row in rounds_of(road, "--table", "road", "--rounds", 200):
        assert all(re.fullmatch("|".join(forms), line) for line in row["result"].splitlines()), row
        assert re.findall(r"\d+", row["result"]) == re.findall(r"\[(\d+)\]", row["text"])
        assert row["result"].count("blocked") == row["text"].count("[yes]")


@pytest.mark.parametrize(
    ("row", "result"),
    [
        ("{text: 'Roll on {then}.', then: loot}", "A purse"),
        ("{text: 'Bandits (roll on {then}) ahead.', then: loot}", "Bandits (a purse) ahead."),
        ("{text: 'A mule carrying {then}.', then: loot}", "A mule carrying a purse."),
        (
            "{text: 'A body: roll twice on the Loot table.', then: {table: loot, times: 2}}",
            "A body: a purse and a purse.",
        ),
        ("{text: 'A body. Roll on Loot for its pockets.', then: loot}", "A body. Its pockets: a purse."),
        ("{text: 'A body. Roll on Loot to see what it has.', then: loot}", "A body. A purse."),
        ("{text: A chest, once: true}", "A chest."),
        ("1d1 sacks of mail and 1d1 grey wolves", "1 sack of mail and 1 grey wolf"),
        ("1d1+1 torch(es), 1d1 lamp(s)", "2 torches, 1 lamp"),
        ("Scarred. Roll 3d1 for where.", "Scarred. Rolled 3 for where."),
        ("a 1d1+7 foot drop", "an 8 foot drop"),
        ("70+2d1 degrees, $(1d1+1)×1000, 1d1+2d1+3, 10x2d1, 2d1×10ft", "72 degrees, $2,000, 6, 20, 20ft"),
        ("Level 3 - 2d1 goblins (3d1)", "Level 3 - 2 goblins (3)"),
    ],
)
def test_a_row_reads_as_a_result(tmp_path, row, result):
    pack = f"format: 1\ntables:\n  one:\n    rows:\n      - {row}\n  loot: {{rows: [A purse]}}\n"
    (tmp_path / "pack.yaml").write_text(pack, encoding="utf-8")
    assert rounds_of(tmp_path, "--rounds", 1)[0]["result"] == result


def test_a_row_that_only_rolls_again_gives_way_to_its_results(tmp_path):
    (tmp_path / "t.csv").write_text('d3,Find\n1,Rope\n2,Lamp\n3,"Roll twice, ignoring 3s"\n')
    found = {row["result"] for row in rounds_of(tmp_path / "t.csv", "--rounds", 100) if row["roll"] == 3}
    assert found == {"Rope\nRope", "Rope\nLamp", "Lamp\nRope", "Lamp\nLamp"}


def test_every_result_of_every_table_is_printed_as_text(road):
    path = road / "rolls.pdf"
    tables = run("rounds", road, "--seed", 2, "--count", 2, "--rounds", 50, "-o", path, "--json").json[
        "tables"
    ]
    assert [(table["name"], table["set"]) for table in tables] == [
        ("road", 1),
        ("loot", 1),
        ("road", 2),
        ("loot", 2),
    ]
    text = pdf.squashed(pdf.text(path))
    for row in (row for table in tables for row in table["rounds"]):
        assert pdf.squashed(f"{row['round']}{''.join(row['cells'][0])}") in text
    assert "<B>WIND</B>&{DUST}" in text
    pdf.assert_sound(path, margin=18)


def test_thirty_days_of_weather_fit_a_page_with_a_column_for_each_column(tmp_path):
    (tmp_path / "weather.md").write_text(WEATHER, encoding="utf-8")
    path = tmp_path / "w.pdf"
    assert "(1 page" in run("rounds", tmp_path / "weather.md", "--seed", 1, "--rounds", 30, "-o", path).out
    text = pdf.text(path)
    assert "NO.SKYHEATWINDONTHETRAIL" in pdf.squashed(text)
    assert len(re.findall(r"\b[4-9]\d°", text)) == 30
    assert not re.search(r"\dd\d|\[", text)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_among_others_no_short_table_turns_a_page_and_short_results_share_a_line(tmp_path, paper):
    run("rounds", "trail-trouble", "--seed", 12, "--paper", paper, "-o", path := tmp_path / "r.pdf", status=0)
    pages = pdf.page_texts(path)
    assert len(pages) <= 8
    assert not [page for page in pages if "(continued)" in page]
    (posters,) = (page.partition("Names on Posters")[2] for page in pages if "Names on Posters" in page)
    assert re.match(r"( No\. Result( \d+ \D+){5}){4}", posters)
    pdf.assert_sound(path, margin=18)


def test_what_cannot_be_rolled_is_refused(road):
    assert "no table with dice" in run("rounds", "far-west", "--json", status=2).err
    assert 'Did you mean "road"' in run("rounds", road, "--table", "raod", "--json", status=2).err
    assert "--party" in run("rounds", road, "--party", PARTY, "--json", status=2).err
