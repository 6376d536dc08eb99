"""The page in Chromium, against the real command."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import pdf_reading
from tests.preview.running import running
from tests.support import PARTY, copy_of, need, run

PATIENCE_MS = 60_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
WEATHER = "# Weather\n\n| d4 | Sky |\n|---|---|\n| 1-2 | Rain |\n| 3-4 | Sun |\n"
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    path = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a new preview. Its page must raise no error, and ask nothing of any other address."""
    troubles = []
    with ExitStack() as stack:

        def opened(*arguments, width=1400):
            _, address = stack.enter_context(running(tmp_path, *arguments))
            page = stack.enter_context(
                browser.new_context(viewport={"width": width, "height": 900})
            ).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", troubles.append)
            page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
            page.on("request", lambda asked: address not in asked.url and troubles.append(asked.url))
            page.goto(address)
            return settled(page)

        yield opened
    assert troubles == []


def settled(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    return page


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value


def save_by_rename(path, text):
    (scratch := path.with_name(".saving")).write_text(text, encoding="utf-8")
    scratch.replace(path)


def test_a_save_redraws_in_place_and_a_fault_leaves_the_pages_up(visit, tmp_path):
    tables = copy_of("saloon-fights", tmp_path) / "tables.yaml"
    sound = tables.read_text(encoding="utf-8")
    page = visit("my-saloon-fights")
    page.locator("figure").nth(2).scroll_into_view_if_needed()
    picture = page.get_by_alt_text("Page 3", exact=True)
    before, scrolled = picture.get_attribute("src"), page.evaluate("scrollY")
    assert scrolled > 0 and page.locator("main img").count() < page.locator("figure").count()
    page.locator("figure div").nth(2).evaluate(
        "sheet => new MutationObserver(() => window.blinked ||= !sheet.firstChild?.naturalWidth)"
        ".observe(sheet, {childList: true})"
    )

    save_by_rename(tables, sound.replace("roll: 6", "roll: 5", 1))
    expect(page.locator("li.error").first).to_contain_text("tables.yaml:")
    expect(page.locator("#download")).to_be_disabled()
    expect(picture).to_have_attribute("src", before)

    save_by_rename(tables, sound.replace("Flying Debris", "Flying Crockery"))
    expect(picture).not_to_have_attribute("src", before)
    expect(page.locator("li.error")).to_have_count(0)
    assert page.evaluate("[scrollY, window.blinked]") == [scrolled, False]
    assert "Flying Crockery" in pdf_reading.text(downloaded(page, "Download PDF").path())


def test_a_manuscript_that_starts_faulty_shows_its_text_as_text(visit, tmp_path):
    manuscript = tmp_path / "<img src=x>.md"
    manuscript.write_text(WEATHER.replace("3-4", "4"))
    page = visit(manuscript.name)
    expect(page.locator("li.error code")).to_contain_text("<img src=x>.md:")
    expect(page.locator("figure")).to_have_count(0)
    manuscript.write_text(WEATHER)
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    expect(page.get_by_label("Game", exact=True)).to_have_count(0)


def test_a_gm_types_the_party_and_gets_what_the_command_gives(visit, tmp_path):
    page = visit("--rule", "D10=each", "--paper", "A4", "--theme", "Tavern")
    expect(page.get_by_label("Theme")).to_have_value("tavern")
    page.get_by_label("Brawl sheet").check()
    page.get_by_role("button", name="Add a character").press("Enter")
    for typed in ("<i>Zoë</i>", "12", "11", "2", "fists", "13", "14", "18", "10"):
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    damage = page.get_by_label("Damage", exact=True)
    expect(page.locator(".fault")).to_contain_text('"fists" is not dice')
    expect(damage).to_have_attribute("aria-invalid", "true")
    damage.fill("1d4")
    page.get_by_label("Boxer").check()
    page.get_by_label("Fight size").select_option("dust-up")
    page.get_by_label("Theme").select_option("plain")
    page.get_by_label("Save ink").check()
    page.get_by_text("House Rules").click()
    page.locator("[id='rules.exit-feet']").fill("30")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Roll again").click()
    seed = page.get_by_label("Seed").input_value()
    assert seed != "1"

    page.reload()
    expect(settled(page).locator(".character b")).to_have_text("<i>Zoë</i>")
    party, pdf = downloaded(page, "Save party.yaml"), downloaded(page, "Download PDF")
    assert (party.suggested_filename, pdf.suggested_filename) == ("party.yaml", "saloon-fights-sheets.pdf")
    assert "boxer: true" in party.path().read_text(encoding="utf-8")
    flags = f"--seed {seed} --size dust-up --paper a4 --theme plain --for ink-saver"
    flags += " --rule d10=each --rule exit-feet=30"
    run("sheets", *flags.split(), "--party", party.path(), "-o", tmp_path / "out.pdf", status=0)
    assert pdf.path().read_bytes() == (tmp_path / "out.pdf").read_bytes()


def test_a_party_file_fills_the_form_and_another_game_drops_what_it_lacks(visit, tmp_path):
    (party := tmp_path / "party.yaml").write_text(PARTY.read_text())
    page = visit("--party", party, "--rule", "d10=each", width=360)
    page.get_by_label("Round table").check()
    names = page.locator(".character b")
    expect(names).to_have_text(["Ada Quill", "Boone", "Cruz", "Doc"])
    names.nth(1).click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("button", name="Remove").click()
    expect(names).to_have_text(["Ada Quill", "Cruz", "Doc"])
    save_by_rename(party, PARTY.read_text().replace("Doc", "Etta"))
    expect(names).to_have_text(["Ada Quill", "Boone", "Cruz", "Etta"])

    page.get_by_label("Game", exact=True).select_option("far-west")
    expect(page.get_by_label("Bout sheet")).to_be_attached()
    expect(page.get_by_label("Cards")).to_be_checked()
    assert downloaded(page, "Download PDF").suggested_filename == "far-west-cards.pdf"
