"""The ways in which books lay out dice tables, and the tables that only look like them."""

import pytest

from generator.verify.pack import verify
from tests.exchange.reading import faults, pipes, read, summary

AB = "1d6: 1–3 a; 4–6 b"
ABCD = "1d4: 1 a; 2 b; 3 c; 4 d"


@pytest.mark.parametrize(
    ("heading", "dice", "last"),
    [
        *(
            (heading, "1d20", 20)
            for heading in ("d20", "D20", "1D20", "d 20", "**d20**", "Roll (d20)", "W20")
        ),
        *((heading, "1d100", 100) for heading in ("d%", "d% roll", "1d100", "%", "Percentile", "d00")),
        *((heading, "2d6", 12) for heading in ("2D6", "2D", "2d6 + Luck", "`dice: 2d6`", "2d6+DM")),
        *((heading, "d66", 66) for heading in ("D66", "1d66", "d6, d6", "dice: 1d6*10+1d6")),
        ("Lever (1d10)", "1d10", 10),
        ("d666", "d666", 666),
        ("d12 + d8", "1d12+1d8", 20),
        ("(1d4+1)×2", "1d4*2+2", 10),
        ("d44", "1d4*10+1d4", 44),
    ],
)
def test_a_heading_names_the_dice(tmp_path, heading, dice, last):
    first = int("1" * len(str(last))) if last in (44, 66, 666) else 1
    pack = read(tmp_path, pipes(f"{heading}|X / {first}-{last - 1}|a / {last}|b"))
    assert summary(pack) == [f"{dice}: {first}–{last - 1} a; {last} b"]
    assert not faults(pack)


@pytest.mark.parametrize(
    "roll",
    ["4–6", "4 - 6", "4 to 6", "4, 5, 6", "4-6*", "4-6†", "4-6[^1]", "(4-6)", "4—6.", "**4**-**6**", "４-６"],
)
def test_a_roll_is_read_however_it_is_dressed(tmp_path, roll):
    assert summary(read(tmp_path, pipes(f"d6|X / 1-3|a / {roll}|b"))) == [AB]


@pytest.mark.parametrize(
    ("date", "span"),
    [
        *(
            (date, "3–6")
            for date in ("6-Mar", "Mar-06", "03. Jun", "3/6/2024", "2024-06-03", "06.03.2025", "45357")
        ),
        ("Mar-50", "3–50"),
        ("1950-03-01", "3–50"),
    ],
)
def test_a_date_is_read_back_as_a_range_with_a_warning(tmp_path, date, span):
    top = span[2:]
    pack = read(tmp_path, pipes(f"d{top}|X / 1-2|a / {date}|b"))
    assert summary(pack) == [f"1d{top}: 1–2 a; {span} b"]
    assert faults(pack) == ["date-range"]


SOUND = {
    "folded": ("d4|X|d4|X / 1|a|3|c / 2|b|4|d", [ABCD]),
    "folded across": ("d4|X|d4|X / 1|a|2|b / 3|c|4|d", [ABCD]),
    "folded under one heading": ("d4|X|| / 1|a|3|c / 2|b|4|d", [ABCD]),
    "folded unevenly": ("d6|X||d6|X / 1-2|a||5-6|c / 3-4|b|||", ["1d6: 1–2 a; 3–4 b; 5–6 c"]),
    "side by side": ("d6|X|d4|Y / 1-3|a|1|c / 4-6|b|2-4|d", [AB, "1d4: 1 c; 2–4 d"]),
    "rolls on the right": ("X|d6 / a|1-3 / b|4-6", [AB]),
    "rolls in the middle": ("X|d6|Y / a|1-3|c / b|4-6|d", ["1d6: 1–3 a|c; 4–6 b|d"]),
    "stacked": ("d6|X / 1-3|a / 4-6|b / d4|Y / 1|a / 2|b / 3|c / 4|d", [AB, ABCD]),
    "header repeated": ("d4|X / 1|a / 2|b / d4|X / 3|c / 4|d", [ABCD]),
    "header on two rows": ("d6|Land| / |Wet|Dry / 1-3|a|c / 4-6|b|d", ["1d6: 1–3 a|c; 4–6 b|d"]),
    "title in the header": ("Weather| / d6|X / 1-3|a / 4-6|b", [AB]),
    "sideways": ("d6|1-3|4-6 / X|a|b", [AB]),
    "sideways and folded": ("d4|1|2 / X|a|b / d4|3|4 / X|c|d", [ABCD]),
    "matrix": ("d6|1-3|4-6 / Run|a|b / Hide|c|d", [AB, "1d6: 1–3 c; 4–6 d"]),
    "columns headed by numbers": ("d6|1|2|3 / 1-3|a|b|c / 4-6|d|e|f", ["1d6: 1–3 a|b|c; 4–6 d|e|f"]),
    "ranges in a matrix": (
        "d100|Lost|Near|There / Known|01-05|06-20|21-00 / Home|—|—|01-00",
        ["1d100: 1–5 Lost; 6–20 Near; 21–100 There", "1d100: 1–100 There"],
    ),
    "sub-rows": ("d6|X / 1-3|a: / —|1-2 x / —|3-4 y / 4-6|b", ["1d6: 1–3 a: 1-2 x; 3-4 y; 4–6 b"]),
    "wrapped rows": ("d6|X / 1-3|a long / |row / 4-6|b", ["1d6: 1–3 a long row; 4–6 b"]),
    "a roll within a roll": (
        "d6|Kind|d4|Beast / 1-3|Wild|1-3|Wolf / ||4|Bear / 4-6|Tame||Dog",
        ["1d6: 1–3 Wild|1-3: Wolf; 4: Bear; 4–6 Tame|Dog"],
    ),
    "a heading among the rows": ("d6|X / 1-3|a / Rare| / 4-6|b", ["1d6: 1–3 a; — Rare; 4–6 b"]),
    "a row with a dash": ("d6|X / 1-3|a / 4-6|b / —|c", [f"{AB}; — c"]),
    "scattered rolls": ("d4|X / 1, 3|a / 2 or 4|b", ["1d4: 1 a; 3 a; 2 b; 4 b"]),
    "odd and even": ("d4|X / Odd|a / Even|b", ["1d4: 1 a; 3 a; 2 b; 4 b"]),
    "a rule of dashes": ("d6|X / -|- / 1-3|a / 4-6|b", [AB]),
    "the rest": ("d6|X / 1-3|a / Other|b", [AB]),
    "a number to roll": ("d6|X|Roll / 1-3|a|1 / 4-6|b|2", ["1d6: 1–3 a|1; 4–6 b|2"]),
    "high to low": ("2d6|X / 10+|a / 7-9|b / 6-|c", ["2d6: 10+ a; 7–9 b; 6 or less c"]),
    "0 for ten": ("d10|X / 1-9|a / 0|b", ["1d10: 1–9 a; 10 b"]),
    "0 for a modifier": ("d10|X / 0|a / 1-9|b / 10|c", ["1d10: 0 a; 1–9 b; 10 c"]),
    "numbers as results": ("d6|Men|Pay / 1-3|1|1-4 / 4-6|2|5-6", ["1d6: 1–3 1|1-4; 4–6 2|5-6"]),
    "dice as results": ("d6|Damage (d4) / 1-3|1d4 / 4-6|2d4", ["1d6: 1–3 1d4; 4–6 2d4"]),
    "numbers in the cells": ("Gear (d4)| / 1. a|3. c / 2. b|4. d", [ABCD]),
    "dice in another heading": ("#|Gear (d6) / 1-3|a / 4-6|b", [AB]),
    "chances": ("X|Chance / a|25% / b|75%", ["1d100: 1–25 a; 26–100 b"]),
    "odds": ("Odds|X / 1 in 2|a / 3/6|b", ["1d2: 1 a; 2 b"]),
    "two dice, two columns": (
        "d4|d4|X / 1-2|1-2|a / |3-4|b / 3-4|1-2|c / |3-4|d",
        ["1d4*10+1d4: 11–12 a; 13–14 b; 21–22 a; 23–24 b; 31–32 c; 33–34 d; 41–42 c; 43–44 d"],
    ),
}


@pytest.mark.parametrize("layout", SOUND)
def test_a_sound_layout_is_read_without_alarm(tmp_path, layout):
    text, tables = SOUND[layout]
    pack = read(tmp_path, pipes(text))
    assert summary(pack) == tables
    assert not faults(pack)


GUESSED = {
    "no heading": ("1-3|a / 4-6|b", [AB]),
    "Roll": ("Roll|X / 2-6|a / 7-11|b / 12|c", ["2d6: 2–6 a; 7–11 b; 12 c"]),
    "an odd die": ("Roll|X / 1-3|a / 4-7|b", ["1d7: 1–3 a; 4–7 b"]),
    "from zero": ("d100|X / 00-49|a / 50-99|b", ["1d100-1: 0–49 a; 50–99 b"]),
    "2d6 as digits": ("2d6|X / 11-36|a / 41-66|b", ["d66: 11–36 a; 41–66 b"]),
    "percentiles under a word": ("Find|X / 01-60|a / 61-00|b", ["1d100: 1–60 a; 61–100 b"]),
    "unnumbered": ("d4|X / |a / |b / |c / |d", [ABCD]),
    "columns that share d%": (
        "Minor|Major|X|Price / 01-60|—|a|5 / 61-100|01-30|b|50 / —|31-100|c|90",
        ["1d100: 1–60 a|5; 61–100 b|50", "1d100: 1–30 b|50; 31–100 c|90"],
    ),
}


@pytest.mark.parametrize("layout", GUESSED)
def test_a_guess_is_owned_up_to(tmp_path, layout):
    text, tables = GUESSED[layout]
    pack = read(tmp_path, pipes(text))
    assert summary(pack) == tables
    assert faults(pack) == ["guess"]


@pytest.mark.parametrize(
    "text",
    [
        "Level|Bonus / 1-4|+2 / 5-10|+3 / 11-16|+4 / 17-20|+5",
        "Level|XP|Hit Dice / 1|0|1 / 2|2,000|2 / 3|4,000|3 / 4|8,000|4",
        "Level|1|2|3|4 / 1|2|—|—|— / 2|3|1|—|—",
        "Class|1|2|3|4 / Mage|2|1|—|— / Priest|3|1|1|—",
        "Level|d4|d6|d8 / 1|4|6|8 / 2|7|10|13 / 3|10|14|18",
        "Score|Modifier / 3|-3 / 4-8|-1 / 9-12|0 / 13-18|+1",
        "STR|Open doors / 3-8|1-in-6 / 9-12|2-in-6 / 13-18|3-in-6",
        "Item|Cost|Weight / Rope|1|10 / Lamp|5|2",
        "Item|Weight / Rope|10 / Lamp|2",
        "Size|Hit Die|Mean / Tiny|d4|2 / Small|d6|3",
        "Die|Mean / d4|2 / d6|3 / d8|4",
        "d4|Dagger / d6|Club / d8|Sword",
        "Skill|Chance / Climb|87% / Hide|10%",
        "Terrain|Lost|Meeting / Plain|1|1 / Wood|1-2|1-2 / Swamp|1-3|1-3",
        "Attack roll|Hits AC / 10|9 / 11|8 / 12|7",
        "Lever|Up|Down / 1|a|b / 2|c|d / 3|e|f / 4|g|h",
        "STR|DEX|CON / 10 (+0)|12 (+1)|9 (-1)",
        "| / 5|Torch / 10|Rope / 40|Mule",
        "Hit Dice (d8)|XP / 1|10 / 5|200 / 9|900 / 13|1,350",
        "Light|Dark / 1 Hour|2 Hours / 5 Days|9 Days",
        "Race|Base|d10 / Elf|54|2 / Man|56|3",
        "Terrain|1D6 DM / Clear|+3 / Plain|+4 / Hills|+5",
        "Weapon|Short|Medium|Long / Axe|1-10|11-20|21-30 / Knife|1-10|11-20|21-30 / Bow|1-50|51-100|101-150",
        "Year|Event / 1201-1250|War / 1251-1300|Peace",
    ],
)
def test_other_tables_are_passed_over_with_a_note(tmp_path, text):
    pack = read(tmp_path, f"To attack, roll a d20.\n\n{pipes(text)}")
    assert not pack.all_tables
    assert {(found.severity, found.code, found.where.line) for found in pack.findings} == {
        ("note", "passed-over", 3)
    }


@pytest.mark.parametrize(
    ("text", "code", "rolls"),
    [
        ("d4|X|d4|X / 1|a|3|c / 2|b||", "gap", (4,)),
        ("d6|X|d6|X / 1-2|a|4-5|c / 3-4|b|6|d", "overlap", (4,)),
        ("d6|X / 1-3|a / 4-S|b", "bad-range", ()),
        ("d6|X / 1-3|a / |b / 6|c", "gap", (4, 5)),
        ("d6|X / 1-3|a / 4-6|", "empty-cell", (4, 5, 6)),
        ("d6|X / 1-3|a|4-6|b", "gap", (4, 5, 6)),
        ("d6|1-2|4-6 / X|a|b", "gap", (3,)),
        ("d6|X / 1-3 a| / 4-6|b", "gap", (1, 2, 3)),
        ("d100|Lost|There / Known|01-05|07-00 / Home|01-50|51-00 / Far|01-90|91-00", "gap", (6,)),
        ("Chance|X / 25%|a / 70%|b", "chance-sum", ()),
        ("d0|X / 1|a / 2|b", "bad-dice", ()),
    ],
)
def test_a_fault_is_found_in_any_layout(tmp_path, text, code, rolls):
    found = verify(read(tmp_path, pipes(text))).findings
    assert (code, rolls) in [(each.code, each.rolls) for each in found if each.severity == "error"]


@pytest.mark.parametrize("above", ["## Moods (d6)", "Roll 1d6:", "# Traits (d6)\n\n## Mood"])
def test_the_words_above_a_table_name_its_dice(tmp_path, above):
    assert not faults(read(tmp_path, f"{above}\n\n" + pipes("| / 1-3|a / 4-6|b")))
    assert "gap" in faults(read(tmp_path, f"{above}\n\n" + pipes("| / 1-3|a / 4-5|b")))


@pytest.mark.parametrize("between", ["\n", "\n\\page\n\n", "\n### Weather (continued)\n"])
@pytest.mark.parametrize("rest", ["d4|X / 3|c / 4|d", "3|c / 4|d"])
def test_a_table_split_in_two_is_one(tmp_path, between, rest):
    pack = read(tmp_path, "### Weather\n" + pipes("d4|X / 1|a / 2|b") + between + pipes(rest))
    assert summary(pack) == [ABCD]
    assert pack.tables["weather"].rows[-1].where.line > 6


FACES = range(1, 7)
D66_LAYOUTS = [
    "d66|1|2|3|4|5|6 / " + " / ".join(f"{t}|" + "|".join(f"r{t}{u}" for u in FACES) for t in FACES),
    "d6|d6|X / " + " / ".join(f"{t if u == 1 else ''}|{u}|r{t}{u}" for t in FACES for u in FACES),
    "1st die|2nd die|X / " + " / ".join(f"{t}|{u}|r{t}{u}" for t in FACES for u in FACES),
    "d66|X / " + " / ".join(f"{t}-{u}|r{t}{u}" for t in FACES for u in FACES),
    "d66|X|d66|X / " + " / ".join(f"{t}{u}|r{t}{u}|{t + 3}{u}|r{t + 3}{u}" for t in (1, 2, 3) for u in FACES),
]


@pytest.mark.parametrize("text", D66_LAYOUTS, ids=["square", "columns", "named", "pairs", "folded"])
def test_d66_in_each_of_its_layouts(tmp_path, text):
    assert summary(read(tmp_path, pipes(text))) == [
        "d66: " + "; ".join(f"{t}{u} r{t}{u}" for t in FACES for u in FACES)
    ]


def test_titles_and_footnotes_go_with_their_tables(tmp_path):
    text = "Rain,\nd6,X\n1-3,a\n4-6,b*\n* Cold.,\n,\nWind,\nd6,X\n1-3,a\n4-6,b\n"
    rain, wind = read(tmp_path, text, "weather.csv").tables.values()
    assert (rain.title, rain.notes, wind.title, wind.notes) == ("Rain", ("* Cold.",), "Wind", ())


def test_tables_set_beside_each_other_on_a_sheet_keep_their_own_rows(tmp_path):
    text = "Rain,,,,\nd6,X,,,\n1-3,a,,Wind,\n4-6,b,,d4,Y\n,,,1-2,c\n,,,3-4,d\n"
    pack = read(tmp_path, text, "weather.csv")
    assert summary(pack) == [AB, "1d4: 1–2 c; 3–4 d"]
    assert list(pack.tables) == ["rain", "wind"]


def test_a_modifier_excuses_the_lowest_rolls_with_a_warning(tmp_path):
    (finding,) = verify(read(tmp_path, pipes("d20 + level|X / 2-10|a / 11-20|b"))).findings
    assert (finding.severity, finding.code) == ("warning", "gap")


def test_a_modifier_in_the_title_lets_rows_run_past_the_dice(tmp_path):
    pack = read(tmp_path, "## Mishap (d6 + wounds)\n" + pipes("Total|X / 1-3|a / 4-6|b / 7-8|c"))
    assert (summary(pack), faults(pack)) == ([f"{AB}; 7–8 c"], [])


def test_a_list_that_all_but_fits_its_die_is_not_passed_over_in_silence(tmp_path):
    items = "".join(f"{number}. x\n" for number in range(1, 6))
    assert faults(read(tmp_path, f"## Rumours (d6)\n\n{items}")) == ["passed-over"]
    assert faults(read(tmp_path, f"## Rolling 3d6\n\n{items}")) == []


def test_a_column_for_each_die_is_no_dice_table(tmp_path):
    pack = read(tmp_path, pipes("d4|d6|d8 / 2|3|4 / 5|7|9"))
    assert (summary(pack), faults(pack)) == ([], [])


def test_a_long_column_of_rolls_is_found_among_sub_rows_and_figures(tmp_path):
    rows = "".join(f"{roll},{roll / 7:.3f}\n,more\n" for roll in range(1, 1001))
    pack = read(tmp_path, "d1000,Price\n" + rows, "long.csv")
    assert ([len(table.rows) for table in pack.tables.values()], faults(pack)) == ([1000], [])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("d6||X / 1|3|a / 4|6|b", []),
        ("d6|||X / 1|-|3|a / 4|-|6|b", []),
        ("d6 min|d6 max|X / 1|3|a / 4|6|b", []),
        ("Min|Max|X / 1|3|a / 4|6|b", ["guess"]),
    ],
)
def test_the_ends_of_a_range_may_have_a_column_each(tmp_path, text, found):
    pack = read(tmp_path, pipes(text))
    assert (summary(pack), faults(pack)) == ([AB], found)


def test_a_column_of_other_figures_is_not_the_end_of_a_range(tmp_path):
    assert summary(read(tmp_path, pipes("d2|Max|X / 1|4|a / 2|9|b"))) == ["1d2: 1 4|a; 2 9|b"]
    assert summary(read(tmp_path, pipes("Min|Max|Level / 0|299|1 / 300|899|2"))) == []
