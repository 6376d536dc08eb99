"""What a row says to ignore is rolled again, or else a warning says that it isn't."""

import json

import pytest

from generator import api
from generator.exchange.read import read_tables
from generator.exchange.writers import foundry
from tests.exchange.reading import faults, pipes, read
from tests.support import copy_of, run

BEASTS = "## Beasts\n\n" + pipes("d4|Beast / 1-2|Wolf / 3|Boar / 4|Bear") + "\n"


def trail(tmp_path, words):
    return read(tmp_path, BEASTS + "## Trail\n\n" + pipes(f"d6|Event / 1-2|Dust / 3-4|Rain / 5-6|{words}"))


def rolls(path, *dice):
    return [rolled.roll for rolled in api.roll("trail", path, dice=dice)]


@pytest.mark.parametrize(
    ("words", "on", "repeats"),
    [
        ("Roll twice, ignoring 6s", "6", False),
        ("Roll twice ignoring sixes", "6", False),
        ("roll twice more, rerolling this result", "5–6", False),
        ("Roll twice (re-roll 5's and 6's) and combine.", "5 6", False),
        ("Roll twice, rerolling 5 or 6", "5 6", False),
        ("Roll twice on this table, ignoring results of 5 or higher, and apply both.", "5+", False),
        ("Roll two more times. Ignore further rolls of 5–6.", "5–6", False),
        ("Roll twice, ignoring this result if it comes up again", "5–6", False),
        ("Two at once. Roll twice more, rerolling any 6.", "6", False),
        ("Roll twice, ignoring results higher than 4", "5+", False),
        ("Roll twice, ignoring duplicates and this result", "5–6", True),
        ("Roll twice (no repeats)", "", True),
        ("Roll twice on the Beasts table, ignoring 3 or 4.", "3 4", False),
        ("Roll on the Beasts table for 2d6 of them.", "", False),
        ("Roll on the Beasts table for a treat.", "", False),
        ("Roll on the Beasts table. Its charm lets the bearer reroll 1s.", "", False),
        ("Roll on the Beasts table. Victims fall and skip one.", "", False),
    ],
)
def test_what_is_ignored_is_read(tmp_path, words, on, repeats):
    pack = trail(tmp_path, words)
    effects = pack.tables["trail"].rows[-1].effects
    assert effects.again == 2 or effects.then
    assert (" ".join(map(str, effects.reroll_on)), effects.reroll_repeats) == (on, repeats)
    assert not faults(pack)


@pytest.mark.parametrize(
    "words",
    [
        "Roll twice, ignoring weather",
        "Roll twice, ignoring 8s",
        "Roll twice, ignoring 1-6",
        "Roll twice. 6s don't count.",
        "Roll again, adding 2",
        "Roll again, using a d4.",
        "Roll on Beasts, ignoring this result",
        "Roll on the Beasts table for a pet that lets you reroll 1s",
        "Roll twice, treating 6s as 5s",
    ],
)
def test_words_that_are_not_followed_are_owned_up_to(tmp_path, words):
    assert faults(trail(tmp_path, words)) == ["guess"]
    path = tmp_path / "tables.md"
    assert "is rolled by a guess" in run("roll", "trail", path, "--seed", "1", status=0).err


def test_rounds_owns_up_too(tmp_path):
    trail(tmp_path, "Roll twice, ignoring weather")
    for output in (["--json"], ["-o", tmp_path / "rounds.pdf"]):
        assert "is rolled by a guess" in run("rounds", tmp_path / "tables.md", *output, status=0).err


def test_ignored_rolls_and_repeats_are_made_again_also_after_import(tmp_path):
    trail(tmp_path, "Roll twice, ignoring 6s and duplicates")
    run("import", tmp_path / "tables.md", "-o", tmp_path / "pack", status=0)
    for path in (tmp_path / "tables.md", tmp_path / "pack"):
        assert rolls(path, 6, 6, 1, 2, 6, 3) == [6, 1, 3]
        assert "6, again 1 → Dust" in run("roll", "trail", path, "--dice", "6,6,1,3", status=0).out


def test_what_is_ignored_stays_ignored_on_the_same_table(tmp_path):
    rows = "d4|Event / 1-2|Dust / 3|Roll again / 4|Roll twice, ignoring 4s"
    read(tmp_path, "## Trail\n\n" + pipes(rows))
    assert rolls(tmp_path / "tables.md", 4, 3, 4, 1, 2) == [4, 3, 1, 2]


def test_rounds_never_gives_an_ignored_row_however_likely(tmp_path):
    assert not faults(read(tmp_path, pipes("d6|Trail / 1-2|Dust / 3-6|Roll twice, rerolling this result")))
    data = json.loads(run("rounds", tmp_path / "tables.md", "--json", "--seed", "1", status=0).out)
    counts = {
        (one["text"].count("Roll twice"), one["text"].count("Dust")) for one in data["tables"][0]["rounds"]
    }
    assert counts == {(0, 1), (1, 2)}


def test_a_pack_prints_what_it_ignores(tmp_path):
    rows = "[Dust, Rain, {again: 2, reroll_on: 3, reroll_repeats: true}]"
    (tmp_path / "pack.yaml").write_text(f"format: 1\ntables:\n  trail:\n    rows: {rows}\n")
    first, *rest = api.roll("trail", tmp_path, dice=[3, 3, 2, 2, 1])
    assert first.cells == ("Roll two more times. Reroll 3 and repeats.",)
    assert [rolled.roll for rolled in rest] == [2, 1]


def test_foundry_is_not_told_to_draw_what_is_ignored(tmp_path):
    read(tmp_path, pipes("d6|Trail / 1-5|Dust / 6|Roll twice, ignoring 6s"))
    (data,) = foundry.write(read_tables(tmp_path / "tables.md"), [], 13).values()
    assert [result["type"] for result in json.loads(data)["results"]] == ["text", "text"]


def test_a_brawl_refuses_what_it_would_not_honour(tmp_path):
    pack = copy_of("saloon-fights", tmp_path, ("tables.yaml", "does: debris", "does: debris, reroll_on: [1]"))
    assert "can't ignore rolls" in run("check", pack, status=1).out
