"""What is typed on the page outlasts other tabs, other games, reloads and restarts."""

from urllib.parse import urlsplit

import yaml
from playwright.sync_api import expect

from tests.preview.browsing import field, game, load, press, printed, save_by_rename, says, settled, tab
from tests.preview.running import running
from tests.support import PARTY, ROOT

NAMES = ["Ada Quill", "Boone", "Cruz", "Doc"]
KEPT_BY_THE_RELEASE = '{"format": 1, "value": {"rows": [{"name": "Kid", "good": ""}], "given": null}}'


def test_an_older_tab_and_another_game_lose_nothing_and_remove_is_undone(visit, tmp_path):
    older = visit()
    older.evaluate("stored => localStorage.setItem('party', stored)", KEPT_BY_THE_RELEASE)
    page = visit(beside=older)
    tab(page, "Party")
    press(page, "Add a character")
    page.keyboard.type("Etta")
    page.get_by_label("A Livelier Night").check()
    game(older, "Far West")
    page.reload()
    names = settled(page).locator(".card b")
    expect(names).to_have_text(["Kid", "Etta"])
    game(game(page, "Far West"), "Saloon Fights")
    expect(page.get_by_label("A Livelier Night")).to_be_checked()

    # Without its figures the party stops the press, which is not on trial here.
    (party := tmp_path / "party.yaml").write_text(
        yaml.safe_dump({"characters": [{"name": n} for n in NAMES]})
    )
    load(page, "party", party)
    for name in ("Boone", "Doc"):
        page.locator(".card summary", has_text=name).click()
        press(page, f"Remove {name}")
    tab(game(older, "Saloon Fights"), "Party")
    expect(older.locator(".card b")).to_have_text(["Ada Quill", "Cruz"])
    page.keyboard.press("Enter")
    page.reload()
    tab(page, "Scene")
    expect(page.get_by_label("Undo in the scene")).to_be_hidden()
    press(page, "Clear the scene")
    tab(page, "Party")
    press(page, "Undo in the party")
    expect(names).to_have_text(NAMES)
    page.keyboard.press("u")
    expect(page.locator("#notice")).to_contain_text("Undone: Cleared the scene.")
    page.keyboard.press("u")
    expect(older.locator(".card b")).to_have_text(["Kid", "Etta"])


def test_a_restart_loses_nothing_even_on_another_port(visit, tmp_path):
    with running(tmp_path) as (_, address):
        page = visit(address)
        field(page, "scene.venue.name").fill("The Tin Lily")
        page.get_by_label("A Livelier Night").check()
        spark = field(settled(page), "scene.spark").input_value()
    expect(page.locator("#status")).to_have_text("The preview has stopped")
    tab(page, "Party")
    press(page, "Add a character")
    page.keyboard.type("Etta")
    copy = page.expect_response(lambda answer: "/kept" in answer.url and "Etta" in answer.request.post_data)
    with copy as copied, running(tmp_path, port=urlsplit(address).port):
        expect(page.locator("#verdict")).to_contain_text("Etta")
        # A print can be answered before the page has sent what was typed while the preview was down.
        assert copied.value.ok
    page.close()
    with running(tmp_path) as (_, other):
        page = visit(other)
        expect(page.locator(".card b")).to_have_text(["Etta"])
        expect(page.get_by_label("A Livelier Night")).to_be_checked()
        expect(field(page, "scene.venue.name")).to_have_value("The Tin Lily")
        expect(field(page, "scene.spark")).to_have_value(spark)


def test_the_command_lines_files_fill_the_forms(visit, tmp_path):
    (party := tmp_path / "party.yaml").write_text(PARTY.read_text())
    flags = "--party", party, "--scene", ROOT / "examples/scene.yaml", "--bout", ROOT / "examples/bout.yaml"
    with running(tmp_path, *flags, "--rule", "D10=each", "--paper", "A4", "--theme", "Plain") as (_, address):
        page = visit(address)
        expect(field(page, "scene.venue.name")).to_have_value("The Brass Owl")
        expect(page.get_by_label("Each character has their own d10")).to_be_checked()
        assert [page.locator(f"#{name}").input_value() for name in ("paper", "theme")] == ["a4", "plain"]
        tab(page, "Party")
        names = page.locator(".card b")
        names.first.click()
        field(page, "party.0.name").fill("Etta")
        save_by_rename(party, PARTY.read_text().replace("Doc", "Wyatt"))
        expect(names).to_have_text([*NAMES[:3], "Wyatt"])
        press(page, "Undo")
        expect(settled(page).locator(".card b")).to_have_text(["Etta", *NAMES[1:]])
        assert says(printed(game(page, "Far West")), "Mei", "Harlan")
