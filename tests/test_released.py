"""What users stored with a release opens whole in every later one. The archives are never edited."""

import zipfile

import pytest

from tests import pdf_reading
from tests.support import ROOT, run

# Those that extend a bundled pack grow with it, so these are the fewest cells that each may have.
CELLS = {
    "far-west": 42,
    "mine": 18,
    "rough-house": 308,
    "saloon-fights": 308,
    "starter": 9,
    "tavern-brawl": 308,
}


@pytest.fixture(autouse=True)
def _stored(tmp_path, monkeypatch):
    with zipfile.ZipFile(ROOT / "tests" / "released" / "format-1.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("pack", "cells"), CELLS.items())
def test_a_pack_opens_whole(pack, cells):
    assert run("check", f"packs/{pack}", "--strict", "--json", status=0).json["proved"] >= cells


def test_a_copied_game_prints_in_a_copied_theme_for_a_stored_party():
    run("build", "packs/saloon-fights", "--theme", "theme", "--party", "party.yaml", status=0)
    assert "Ada Quill" in pdf_reading.text("output/saloon-fights-sheets.pdf")


def test_a_bout_keeps_its_odds():
    odds = run("odds", "bout", "bout.yaml", "--pack", "packs/far-west", status=0).out
    assert "0.519698" in odds


def test_a_target_still_makes_files_that_meet_it():
    run("cards", "packs/mine", "--for", "printer.yaml", "-o", "cards.pdf", status=0)
    assert run("preflight", "cards.pdf", "--for", "printer.yaml", "--json", status=0).json["findings"] == []
