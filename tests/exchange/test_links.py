"""Rows lead to other tables only where there is no doubt."""

import json

import pytest

from generator.exchange.read import read_tables
from generator.rules.text import links_of
from tests.exchange.reading import faults, pipes, read
from tests.support import run

BEASTS = "## Wild Beasts (d4)\n\n" + pipes("d4|Beast / 1-3|Wolf / 4|Bear") + "\n^beasts\n\n"


def first_row(tmp_path, words):
    pack = read(tmp_path, BEASTS + "## Trail\n\n" + pipes(f"d6|Event / 1|{words} / 2-6|Dust"))
    assert not faults(pack)
    return pack.tables["trail"].rows[0]


@pytest.mark.parametrize(
    ("words", "times", "again"),
    [
        ("Roll on the Wild Beasts table.", 1, 0),
        ("Howls. Roll twice on wild beasts", 2, 0),
        ("Roll on [the beasts](#wild-beasts-d4)", 1, 0),
        ("`dice: [[tables^beasts]]`", 1, 0),
        ("Roll twice", 0, 2),
        ("Roll again on this table.", 0, 1),
        ("Roll three times and combine", 0, 3),
        ("If it is night, roll on the Wild Beasts table.", 0, 0),
        ("Roll on the Wild Beasts of Burden table.", 0, 0),
        ("Roll on the Weather table.", 0, 0),
        ("Roll twice for damage", 0, 0),
        ("Roll twice, and take the lower", 0, 0),
        ("Make a save. On a failure: roll again.", 0, 0),
        ("Attackers roll twice", 0, 0),
        ("Tracks of [[#^beasts]]", 0, 0),
    ],
)
def test_words_call_for_rolls(tmp_path, words, times, again):
    effects = first_row(tmp_path, words).effects
    assert [(roll.table, roll.times) for roll in effects.then] == [("wild-beasts", times)] * bool(times)
    assert effects.again == again


def test_a_table_that_is_only_named_is_still_linked(tmp_path):
    text = first_row(tmp_path, "You may roll on the Wild Beasts table.").text
    assert [(text[link.start : link.end], link.table) for link in links_of(text)] == [
        ("Wild Beasts", "wild-beasts")
    ]


def test_words_never_make_a_loop_without_end(tmp_path):
    text = "## A\n" + pipes("d2|X / 1-2|Roll on B") + "\n## B\n" + pipes("d2|X / 1-2|Roll on A")
    assert not faults(read(tmp_path, text + "\n## C\n" + pipes("d2|X / 1-2|Roll twice")))


def test_roll_follows_a_link_to_another_file(tmp_path):
    (tmp_path / "Beasts.md").write_text(BEASTS)
    (tmp_path / "Trail.md").write_text(pipes("d6|Trail / 1-6|`dice: [[Beasts#^beasts]]`"))
    assert "Bear" in run("roll", "trail", tmp_path, "--dice", "2,4", status=0).out


def test_foundry_results_draw_from_tables_that_are_here(tmp_path):
    def table(name, *targets):
        results = [
            {"type": 2, "text": target, "documentId": target, "range": [roll, roll]}
            for roll, target in enumerate(targets, 1)
        ]
        return json.dumps({"_id": name, "name": name, "formula": "1d2", "results": results})

    pack = read(tmp_path, table("trail", "beasts", "absent") + "\n" + table("beasts", "wolf", "bear"), "t.db")
    assert [[roll.table for roll in row.effects.then] for row in pack.tables["trail"].rows] == [
        ["beasts"],
        [],
    ]
    assert not faults(pack)


def test_datasworn_oracle_rolls(tmp_path):
    rolls = [{"oracle": "x/b", "number_of_rolls": 1}, {"oracle": None, "number_of_rolls": 2}]
    a = {
        "rows": [
            {"min": 1, "max": 5, "text": "a", "oracle_rolls": rolls},
            {"min": 6, "max": 100, "text": "b"},
        ]
    }
    b = {"_id": "x/b", "rows": [{"min": 1, "max": 100, "text": "c"}]}
    (tmp_path / "t.json").write_text(json.dumps({"oracles": {"a": a, "b": b}}))
    effects = read_tables(tmp_path).tables["a"].rows[0].effects
    assert ([roll.table for roll in effects.then], effects.again) == (["b"], 2)
