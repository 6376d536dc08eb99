import pytest

from generator.rules.load import load_pack
from generator.verify.pack import verify
from tests.support import copy_of, run, write_pack


def findings_in(tmp_path, text):
    return verify(load_pack(write_pack(tmp_path, text))).findings


def table(*rolls, dice="d6", more=""):
    rows = ", ".join(
        f"{{roll: {roll}, text: x}}" if isinstance(roll, int) or ":" not in roll else roll for roll in rolls
    )
    return f"tables: {{t: {{dice: {dice}, {more} rows: [{rows}]}}}}"


def matrix(cells):
    return f"matrices: {{m: {{dice: d4, rows: {{a: {cells}}}, codes: {{X: Ex}}}}}}"


@pytest.mark.parametrize(
    ("text", "severity", "code", "rolls"),
    [
        (table("1-3", "5-6"), "error", "gap", (4,)),
        (table("1-4", "4-6"), "error", "overlap", (4,)),
        (table("1-6", "9-8"), "error", "bad-range", ()),
        (table("1-6", "9"), "error", "unreachable", (9,)),
        (table("1-6", "7", "8"), "error", "unreachable", (7, 8)),
        (table("11-16", "17-20", "21-66", dice="d66"), "error", "unreachable", (17, 18, 19, 20)),
        (table("2-12", "13+", dice="2d6"), "note", "past-dice", (13,)),
        (table("1-5", "{roll: 6}"), "error", "empty-cell", (6,)),
        (table("1-6", dice="d6+"), "error", "bad-dice", ()),
        (table("1-5", "{roll: 6, then: nowhere}"), "error", "dangling-reference", ()),
        (table("1-5", "{roll: 6, then: {table: t, dice: d8}}"), "error", "gap", (7, 8)),
        (table("{roll: 1-6, again: 1}"), "error", "endless-loop", ()),
        (table("1-5", "{roll: 6, then: {table: t, dice: 6}}"), "error", "endless-loop", ()),
        (table("1-2", "{roll: 3-6, again: 2}"), "warning", "runaway-loop", ()),
        (table("1-5", "{roll: 6, text: Take 1d8, damage: 1d6}"), "error", "dice-mismatch", ()),
        (
            table("1-5", "{roll: 6, text: Roll 1d4 on T, then: {table: t, dice: d2}}"),
            "error",
            "dice-mismatch",
            (),
        ),
        (table("1", "2-12", dice="2d6"), "warning", "unreachable", (1,)),
        (table("{chance: 50%, text: a}", "{chance: 40%, text: b}", dice="~"), "error", "chance-sum", ()),
        (table("1-3", "{roll: 4-6, chance: 40%, text: b}"), "error", "chance-sum", ()),
        (table("0 or less", "1-4", "6+", dice="~", more="covers: any,"), "error", "gap", (5,)),
        ("tables: {t: {count: 3, rows: [a, b]}}", "error", "row-count", ()),
        ("start: a\ntables: {a: {rows: [x]}, b: {rows: [y]}}", "warning", "unused-table", ()),
        ("tables: {t: {rows: [1-3 Rain, 4-6 Sun]}}", "warning", "guess", ()),
        ("tables: {t: {dice: 2, rows: [a, b]}}", "error", "bad-dice", ()),
        ("tables: {t: {rows: [{Trap: a pit}, b]}}", "error", "unknown-key", ()),
        ("extends: saloon-fights\nfigures: {stun_chanse: 10%}", "warning", "unknown-key", ()),
        (matrix("[X, X, X]"), "error", "empty-cell", (4,)),
        (matrix('[X, "", X, X]'), "error", "empty-cell", (2,)),
        (matrix("[X, X, X, X, X]"), "error", "extra-cell", ()),
        (matrix("[X, X, Y, X]"), "error", "unknown-code", (3,)),
        (
            "tables: {t: {rows: [a, b]}}\n"
            "examples: {e: {title: E, plays: table, given: t, dice: 1, expect: {result: b}}}",
            "error",
            "example",
            (),
        ),
    ],
)
def test_each_fault_is_found_alone_with_its_place_and_remedy(tmp_path, text, severity, code, rolls):
    (finding,) = findings_in(tmp_path, text)
    assert (finding.severity, finding.code, finding.rolls) == (severity, code, rolls)
    assert finding.where.file.endswith("pack.yaml")
    assert finding.where.line
    assert finding.remedy


@pytest.mark.parametrize(
    "text",
    [
        table("1-3", "5-6", more="gaps: 4,"),
        table("1-4", "4-6", more="overlaps: 4,"),
        table("1-5", "{roll: 6, again: 2}"),
        table("1-5", "{roll: 6, text: '{damage} to 1d4 people', damage: 1d6}"),
        table("1-5", "{roll: 6, text: 'Take 1d6', damage: d6}"),
        table("1-5", "{roll: 6, text: 2d6 bandits on mules, then: {table: t, dice: d2}}"),
        "tables: {t: {rows: [1-3 wolves, 2-5 bats]}}",
        "extends: saloon-fights\nwords: {sheriffs: lawmen}\nsubtitle: With {sheriffs}",
        table("11-36", "41-66", dice="d66"),
        table("2 or less", "3-11", "12+", dice="2d6"),
    ],
)
def test_what_is_meant_raises_no_alarm(tmp_path, text):
    assert findings_in(tmp_path, text) == []


def test_a_swallowed_row_is_named(tmp_path):
    (finding,) = findings_in(tmp_path, table("{roll: 1-2, text: Rain 3-4 Snow}", "5-6"))
    assert "3–4 seems to be inside the row above" in finding.remedy


def test_a_number_typed_twice_is_named(tmp_path):
    gap, _ = findings_in(tmp_path, table("1-2", 3, 3, "5-6"))
    assert gap.remedy == 'Two rows are numbered "3". Should the second be 4?'


def test_a_brawl_may_have_no_venue_with_a_feature_but_not_misspell_one(tmp_path):
    venue = "extends: saloon-fights\ntables: {venue: {dice: d2, rows: [{text: A, has: [hearth]}, {text: B}]}"
    assert findings_in(tmp_path, venue + "}") == []
    (finding,) = findings_in(
        tmp_path, venue + ", x: {standalone: true, rows: [a, {text: b, needs: stiars}]}}"
    )
    assert finding.remedy == 'Did you mean "stairs"?'


def test_what_a_system_lacks_is_reported_beside_a_faulty_table(tmp_path):
    edits = [("tables.yaml", "then: loot", "then: lot"), ("pack.yaml", "  weapon_reaction:", "  reaction:")]
    messages = [
        finding.message for finding in verify(load_pack(copy_of("saloon-fights", tmp_path, *edits))).findings
    ]
    assert 'the brawl system needs a figure called "weapon_reaction"' in messages
    assert sum('"lot"' in message for message in messages) == 1


def test_all_findings_come_together_and_nothing_prints(tmp_path):
    edits = [
        ("tables.yaml", "damage: 1d3}", "damage: 1dx}"),
        ("tables.yaml", "{roll: 4-5, id: chair", "{roll: 4, id: chair"),
        ("tables.yaml", "then: loot", "then: lot"),
        ("tables.yaml", "[N, F, F, B,", "[N, F, Z, B,"),
    ]
    pack = copy_of("saloon-fights", tmp_path, *edits)
    found = run("check", pack, "--json", status=1).json["findings"]
    assert {finding["code"] for finding in found} == {"bad-dice", "gap", "dangling-reference", "unknown-code"}
    refusal = run("build", pack, "-o", tmp_path / "out", status=1)
    assert "Flying Debris (d6) has no row for 5" in refusal.err
    assert not (tmp_path / "out").exists()


def test_check_counts_every_cell_of_the_bundled_packs():
    checked = run("check", "--strict", "--json", status=0).json
    matrix_rows = [table for table in checked["tables"] if table["name"].startswith("round-")]
    cells = sum(
        len(row["cells"]) for table in checked["tables"] if table not in matrix_rows for row in table["rows"]
    )
    assert checked["proved"] == cells + sum(len(table["rows"]) for table in matrix_rows)
    assert [finding["code"] for finding in checked["findings"]] == ["conflict"]


def test_strict_fails_on_a_warning(tmp_path):
    pack = write_pack(tmp_path, "start: a\ntables: {a: {rows: [x]}, b: {rows: [y]}}")
    assert (run("check", pack).status, run("check", pack, "--strict").status) == (0, 1)


def test_github_annotations_are_escaped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack(tmp_path / "a,b", table("1-99", dice="d%"))
    first = run("check", "a,b", "--format", "github", status=1).out.splitlines()[0]
    assert first.startswith("::error file=a%2Cb/pack.yaml,line=2,title=gap::T (d%25) has no row for 100%0A")


def test_many_tables_of_huge_dice_are_past_a_limit(tmp_path):
    tables = ", ".join(f"t{n}: {{dice: d{99_000 + n}, rows: [{{roll: 1+, text: x}}]}}" for n in range(30))
    (tmp_path / "t.md").write_text("".join(f"|d{99_000 + n}|A|\n|-|-|\n|1+|x|\n\n" for n in range(30)))
    for path in (write_pack(tmp_path / "pack", f"tables: {{{tables}}}"), tmp_path / "t.md"):
        assert "which is the limit" in run("check", path, status=2).err


def test_a_near_name_is_found_among_hundreds(tmp_path):
    tables = "".join(f"t{n}: {{rows: [a]}}, " for n in range(300))
    (finding,) = findings_in(tmp_path, f"tables: {{{tables} loot: {{rows: [a, {{then: lot}}]}}}}")
    assert finding.remedy == 'Did you mean "loot"?'


def test_a_row_typed_as_a_roll_and_a_colon_is_shown_how(tmp_path):
    (finding,) = findings_in(tmp_path, "tables: {t: {rows: [{1-3: Rain}]}}")
    assert "{roll: 1-3, text: Rain}" in finding.remedy


def test_dice_tables_that_go_unchecked_get_a_warning(tmp_path):
    pack = write_pack(tmp_path / "pack", table("1-6"))
    (pack / "1.md").write_text("# A\n\n| d6 | X |\n|---|---|\n| 1 | a |\n\n| Level | X |\n|---|---|\n")
    for path, cause in ((pack, "typed in a chapter"), (tmp_path, "it is a pack")):
        (finding,) = run("check", path, "--strict", "--json", status=1).json["findings"]
        assert cause in finding["message"]
