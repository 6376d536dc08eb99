import subprocess
import sys
from io import BytesIO

import pytest
import yaml
from PIL import Image

from generator import limits
from generator.preview import service
from tests import pdf_reading
from tests.support import PARTY, copy_of, run, write_pack

ROWS = yaml.load(PARTY.read_text(encoding="utf-8"), yaml.BaseLoader)["characters"]
WEATHER = "# Weather\n\n| d4 | Sky |\n|---|---|\n| 1-2 | Rain |\n| 3-4 | Sun |\n"


@pytest.fixture
def weather(tmp_path):
    (path := tmp_path / "weather.md").write_text(WEATHER)
    return path


def faulty_fields(reply):
    return [finding["field"] for finding in reply["findings"] if finding["severity"] == "error"]


@pytest.mark.parametrize(
    ("choices", "command"),
    [
        ({}, "cards"),
        (
            {"pack": "tavern-brawl", "card_size": "tarot", "backs": "none", "paper": "a4"},
            "cards tavern-brawl --size tarot --backs none --paper a4",
        ),
        (
            {"document": "sheets", "seed": "7", "size": "dust-up", "party": ROWS, "target": "ink-saver"},
            "sheets --seed 7 --size dust-up --for ink-saver --party",
        ),
        (
            {"document": "rounds", "count": "2", "rounds": "5", "party": ROWS, "rules": {"d10": "each"}},
            "rounds --seed 1 --count 2 --rounds 5 --rule d10=each --party",
        ),
        ({"pack": "far-west", "document": "sheets", "seed": "3"}, "sheets far-west --seed 3"),
        ({"pack": "far-west", "document": "screen", "theme": "plain"}, "screen far-west --theme plain"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_download_is_what_the_command_prints(preview, tmp_path, choices, command):
    client = preview()
    run(*command.split(), *([PARTY] if "party" in choices else []), "-o", tmp_path / "out.pdf", status=0)
    assert client.pdf(client.print(**choices)) == (tmp_path / "out.pdf").read_bytes()


def test_a_file_of_tables_has_its_own_documents(preview, weather, tmp_path):
    client = preview(weather)
    documents = client.print()["menu"]["documents"]
    assert list(documents) == ["cards", "rounds", "screen", "book"]
    for name in documents:
        flags = {"rounds": ["--seed", 1], "book": ["--size", "6x9"]}.get(name, [])
        run(name, weather, *flags, "-o", tmp_path / "out.pdf", status=0)
        assert client.pdf(client.print(document=name, book_size="6x9")) == (tmp_path / "out.pdf").read_bytes()


def test_a_book_that_is_saved_again_is_what_a_new_process_prints(preview, tmp_path):
    (book := tmp_path / "gulch").mkdir()
    Image.new("RGB", (900, 300), "tan").save(book / "mesa.png")
    chapter = "# Dust\n\n{}" + "The stage is late again, and nobody in town is surprised. " * 90
    chapter += "\n\n![The mesa](mesa.png)\n\nSee [the start](#dust).\n"
    (book / "dust.md").write_text(chapter.format(""))
    client = preview(book)
    before = client.pdf(client.print(document="book", book_size="6x9"))
    (book / "dust.md").write_text(chapter.format("Sundown.\n\n"))
    Image.new("RGB", (900, 1200), "tan").save(book / "mesa.png")
    command = "book", book, "--size", "6x9", "-o", tmp_path / "out.pdf"
    subprocess.run([sys.executable, "-m", "generator", *command], check=True, capture_output=True)
    after = client.pdf(client.print(document="book", book_size="6x9"))
    assert before != after == (tmp_path / "out.pdf").read_bytes()


def test_the_last_good_print_outlasts_a_fault(preview, weather):
    client = preview(weather)
    good = client.print()
    weather.write_text(WEATHER.replace("3-4", "4"))
    bad = client.print()
    [gap] = bad["findings"]
    assert (bad["fresh"], bad["print"]) == (False, good["print"])
    assert gap["code"] == "gap" and "weather.md:" in gap["place"] and gap["remedy"]
    weather.unlink()
    assert client.print()["print"] == good["print"]
    assert "Rain" in pdf_reading.text(client.pdf(good))


def test_a_bug_is_a_finding(preview, weather, monkeypatch):
    monkeypatch.delenv("DONNYBROOK_DEBUG")
    monkeypatch.setattr(service, "print_document", None)
    assert [finding["code"] for finding in preview(weather).print()["findings"]] == ["bug"]


@pytest.mark.parametrize("changed", ["base/tables.yaml", "base/new.md", "mine/pack.yaml", "look/theme.yaml"])
def test_everything_that_a_print_rests_on_is_watched(preview, tmp_path, changed):
    write_pack(tmp_path / "base", "title: Base\n")
    (tmp_path / "base/tables.yaml").write_text("tables:\n  sky: {dice: d2, rows: [Rain, Sun]}\n")
    write_pack(tmp_path / "mine", "extends: ../base\n")
    write_pack(tmp_path / "look", "extends: plain\n", "theme.yaml")
    client = preview(tmp_path / "mine", theme=str(tmp_path / "look"))
    reply = client.print()
    assert reply["fresh"] and client.service.watcher.look() == reply["version"]
    with (tmp_path / changed).open("a") as file:
        file.write("# More\n")
    client.service.watcher.look()
    assert client.get(f"/changes?after={reply['version']}").json["version"] > reply["version"]


def test_a_pack_that_starts_faulty_waits_to_be_mended(preview, tmp_path):
    pack = copy_of("far-west", tmp_path, ("pack.yaml", "format: 1", "format: [1"))
    client = preview(pack)
    reply = client.print(rules={"damage-dice": "fixed"})
    assert reply["print"] is None and "pack.yaml:" in reply["findings"][0]["place"]
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text().replace("[1", "1", 1))
    assert client.service.watcher.look() > reply["version"]
    assert client.print()["fresh"]


@pytest.mark.parametrize(
    ("choices", "fields"),
    [
        ({"seed": "lucky"}, ["seed"]),
        ({"count": str(limits.PREVIEW_COUNT + 1)}, ["count"]),
        ({"rounds": "0"}, ["rounds"]),
        ({"rules": {"exit-feet": "far"}}, ["rules.exit-feet"]),
        (
            {"party": [{}, ROWS[0] | {"hp": "0", "ac": " ", "damage": "x"}]},
            ["party.1.ac", "party.1.hp", "party.1.damage"],
        ),
        ({"party": [ROWS[0], ROWS[0]]}, ["party.1.name"]),
        ({"party": [ROWS[0] | {"name": "A\x07"}]}, ["party.0.name"]),
        ({"party": [ROWS[0] | {"action": "dance"}]}, ["party.0.action"]),
    ],
)
def test_a_fault_in_the_form_names_its_field(preview, choices, fields):
    reply = preview().print(document="rounds", **choices)
    assert faulty_fields(reply) == fields
    assert reply["menu"]["rulings"] and not reply["fresh"]


def test_a_fault_in_a_hidden_field_stops_nothing(preview, weather):
    assert preview(weather).print(seed="lucky", party=[{"name": "Half typed"}])["fresh"]


def test_the_party_file_reads_back_as_typed(preview, tmp_path):
    names = ["null", "Zoë: #1 {x}", "*007", "<b>no</b>"]
    rows = [row | {"name": name, "follows": "false"} for row, name in zip(ROWS, names, strict=True)]
    said = [{key: text for key, text in row.items() if text != "fight"} for row in rows]
    saved = tmp_path / "party.yaml"
    saved.write_text(
        preview().print(document="rounds", rounds="1", party=rows)["party_file"], encoding="utf-8"
    )
    assert preview(files={"party": saved}).print(document="rounds", rounds="1")["given_party"] == said


def test_a_page_is_drawn_at_a_bounded_size(preview, weather):
    client = preview(weather)
    pages = f"/prints/{client.print(document='screen')['print']['id']}"
    picture = Image.open(BytesIO(client.get(f"{pages}/1.png?width=396").data))
    assert picture.size == (396, 306) and picture.convert("L").getextrema()[0] < 100
    huge = Image.open(BytesIO(client.get(f"{pages}/1.png?width={10**400}").data))
    assert max(huge.size) <= limits.PREVIEW_PIXELS + 1
    assert [client.get(f"{pages}/{number}.png").status_code for number in (0, 2)] == [404, 404]


def test_only_the_latest_prints_are_kept(preview, weather, monkeypatch):
    monkeypatch.setattr(limits, "PREVIEW_PRINTS", 2)
    client = preview(weather)
    ids = [client.print(document="rounds", seed=seed)["print"]["id"] for seed in "123"]
    assert [client.get(f"/prints/{each}.pdf").status_code for each in ids] == [404, 200, 200]


def test_a_document_past_the_limit_is_refused(preview, weather, monkeypatch):
    monkeypatch.setattr(limits, "PREVIEW_PAGES", 1)
    assert [finding["code"] for finding in preview(weather).print()["findings"]] == ["limit"]
