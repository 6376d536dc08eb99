"""What a GM does on the page."""

import re

from playwright.sync_api import expect

from tests import pdf_reading
from tests.preview.browsing import downloaded, field, game, load, press, printed, says, settled, tab
from tests.support import PARTY, ROOT, run

ALLIES, SCENE = ROOT / "examples/bout-allies.yaml", ROOT / "examples/scene.yaml"


def facts(page):
    """Each fact's label, and all that its fields show."""
    return dict(
        settled(page)
        .locator(".fact")
        .evaluate_all(
            "facts => facts.map(fact => [fact.ariaLabel, "
            "[...fact.querySelectorAll('textarea, input, select')]"
            ".map(one => one.type === 'checkbox' ? one.checked : one.value)])"
        )
    )


def same_as_command(page, tmp_path, *command):
    pdf = downloaded(page)
    run(*command, "-o", tmp_path / "out.pdf", status=0)
    return pdf.path().read_bytes() == (tmp_path / "out.pdf").read_bytes()


def test_each_fact_of_tonights_brawl_is_kept_typed_over_or_rolled_by_itself(visit, tmp_path):
    page = visit()
    expect(page.get_by_label("Brawl sheet")).to_be_checked()
    tab(page, "Print")
    page.get_by_label("Seed").fill("5")
    tab(page, "Scene")
    first = facts(page)
    assert says(printed(page), first["The place"][0], first["Brawler 2"][0], first["The fine"][0])

    for label in ("Brawler 2", "Breakages"):
        before = facts(page)
        with page.expect_response("**/prints"):
            press(page, f"Roll by itself: {label}")
        assert [name for name, shown in facts(page).items() if shown != before[name]] == [label]
    assert says(printed(page), facts(page)["Brawler 2"][0])
    for _ in range(2):
        press(page, "Last roll")
    assert facts(page) == first

    press(page, "Keep: The place")
    field(page, "scene.brawlers.2.name").fill("<b>Big</b> Swede")
    expect(page.get_by_label("Keep: Brawler 3")).to_have_text("Kept")
    typed, name = facts(page), downloaded(page).suggested_filename
    page.locator("main").press("r")
    again = facts(page)
    assert again != typed and all(again[label] == typed[label] for label in ("The place", "Brawler 3"))
    assert says(printed(page), "<b>Big</b> Swede") and downloaded(page).suggested_filename != name
    page.locator("main").press("b")
    assert facts(page) == typed
    scene = downloaded(page, "Save the scene file")
    assert same_as_command(page, tmp_path, "sheets", "--seed", 5, "--scene", scene.path())


def test_a_gm_types_the_party_and_gets_what_the_command_gives(visit, tmp_path):
    page = visit()
    page.get_by_role("tab", name="Scene").press("ArrowRight")
    page.get_by_role("button", name="Add a character").press("Enter")
    for typed in ("<i>Zoë</i>", "12", "11", "2", "fists", "13", "14", "18"):
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    expect(page.locator(".fault")).to_contain_text('"fists" is not dice')
    page.locator("#findings summary").click()
    expect(page.locator("li.error")).to_contain_text(["Zoë</i>Needs Dexterity", "Party: <i>Zoë</i>, Damage"])
    tab(page, "Print")
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Rounds", exact=True).fill("4")
    page.get_by_label("Paper").select_option("a4")
    page.get_by_label("Theme").select_option("plain")
    page.get_by_label("Save ink").check()
    press(page, "Party: <i>Zoë</i>, Damage")
    expect(field(page, "party.0.damage")).to_be_focused()
    field(page, "party.0.damage").fill("1d4")
    field(page, "party.0.dexterity").fill("10")
    page.get_by_label("Boxer", exact=True).check()
    party = downloaded(page, "Save the party file")
    assert party.suggested_filename == "party-i-zoë-i.yaml"

    page.get_by_label("A Livelier Night").check()
    page.get_by_label("Map", exact=True).check()
    tab(page, "House rules")
    page.get_by_label("Each character has their own d10").check()
    expect(field(page, "rules.rounds-a-minute")).to_have_value("1")
    flags = (
        "--seed 7 --rounds 4 --paper a4 --theme plain --for ink-saver --rules lively --rule d10=each --map"
    )
    assert same_as_command(page, tmp_path, "sheets", *flags.split(), "--party", party.path())


def test_the_sides_of_a_bout_are_typed_with_their_teams(visit, tmp_path):
    page = game(visit(), "Far West")
    expect(page.get_by_label("Bout sheet")).to_be_checked()
    expect(page.locator("#findings")).to_be_hidden()
    for number, (name, team) in enumerate([("Mei", "The posse"), ("Harlan", "The gang")]):
        press(page, "Add a side")
        typed = {"name": name, "team": team, "spirit": "1", "damage": "2d6", "abilities.1.bonus": "1"}
        for key, text in (typed | {"abilities.0.bonus": "2", "abilities.0.pool": "4"}).items():
            field(page, f"bout.sides.{number}.{key}").fill(text)
        field(page, f"bout.sides.{number}.rank").select_option("initiate")
    assert says(printed(page), "Mei", "Harlan", "The posse")
    tab(page, "Print")
    seed = page.get_by_label("Seed").input_value()
    tab(page, "Bout")
    bout = downloaded(page, "Save the bout file")
    assert bout.suggested_filename == "bout-mei.yaml"
    assert same_as_command(page, tmp_path, "sheets", "far-west", "--seed", seed, "--bout", bout.path())

    names = load(page, "bout", ALLIES).locator(".card b")
    expect(names).to_have_text(["Big Swede", "Wen Li", "The Cutter Boys"])
    press(page, "Undo")
    expect(names).to_have_text(["Mei", "Harlan"])
    expect(load(page, "bout", PARTY).locator("#notice")).to_contain_text("not a bout file")
    (long := tmp_path / "long.yaml").write_text("#" * 70_000)
    expect(load(page, "bout", long).locator("#notice")).to_contain_text("limit of 64,000 bytes")
    expect(names).to_have_text(["Mei", "Harlan"])


def test_a_scene_is_loaded_and_the_last_good_pages_are_never_another_games(visit):
    page = load(visit(), "scene", SCENE)
    expect(field(page, "scene.brawlers.1.look")).to_have_value("all knuckles")
    assert re.fullmatch(
        r"saloon-fights-sheets-the-brass-owl-\d+-\w+\.pdf", downloaded(page).suggested_filename
    )
    picture = page.get_by_alt_text("Page 1", exact=True)
    good = downloaded(page).url.removesuffix(".pdf").rpartition("/")[2]
    tab(page, "Party")
    press(page, "Add a character")
    page.keyboard.type("Half typed")
    expect(page.locator("#verdict")).to_contain_text("Half typed")
    game(page, "Far West")
    expect(picture).not_to_have_attribute("src", re.compile(good))
    game(page, "Cantina Brawl")
    expect(page.locator("figure")).to_have_count(0)
    game(page, "Saloon Fights")
    expect(picture).to_have_attribute("src", re.compile(good))
    expect(page.locator("#download")).to_be_disabled()


def test_encounters_and_a_cheat_sheet_of_what_is_ticked(visit, tmp_path):
    page = game(visit(), "Trail Trouble")
    first = printed(page)
    press(page, "Roll again")
    assert printed(page) != first
    page.get_by_label("Print on").select_option("card")
    name = page.locator("#documents :checked").input_value().removeprefix("encounter-")
    flags = "--encounter", name, "--as", "card", "--seed", page.get_by_label("Seed").input_value()
    assert same_as_command(page, tmp_path, "sheets", "trail-trouble", *flags)

    game(page, "Saloon Fights").get_by_label("Screen", exact=True).check()
    tab(page, "Contents")
    page.get_by_label("Flying Debris").uncheck()
    assert same_as_command(page, tmp_path, "screen", "--skip", "table:debris")
    press(page, "None")
    expect(page.locator("#verdict")).to_contain_text("Contents: nothing is ticked")
    page.get_by_label("Flying Debris").check()
    text = pdf_reading.text(downloaded(page).path())
    assert "Flying Debris" in text and "Bystander" not in text


def test_on_a_phone_a_roll_and_the_map_show_their_results(visit):
    page = visit(size=(390, 844))
    picture = page.get_by_alt_text("Page 1", exact=True)
    before = picture.get_attribute("src")
    press(page, "Next page")
    press(page, "Choices")
    press(page, "Roll again")
    expect(picture).not_to_have_attribute("src", before)
    expect(picture).to_be_in_viewport(ratio=0.5)
    expect(page.get_by_role("button", name="Roll again")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    added = settled(page).locator("figure").count() + 1
    page.get_by_label("Map", exact=True).check()
    expect(page.get_by_alt_text(f"Page {added}", exact=True)).to_be_in_viewport(ratio=0.3)
    page.set_viewport_size({"width": 667, "height": 375})
    page.wait_for_function("() => document.querySelector('main').offsetHeight >= 260")
    for name in ("Choices", "Previous page", "Fit the width", "Roll again"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    for (width, height), least in {(820, 1180): 780, (1280, 800): 860}.items():
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("least => document.querySelector('figure').offsetWidth >= least", arg=least)
