import subprocess
import sys

import pytest

from generator.layout.targets import load_target
from generator.pdf.finish import finish
from tests.pdf.specimens import canvas_for
from tests.support import need


def finished(name, kind="book"):
    target = load_target(name)
    canvas, buffer = canvas_for(target, kind)
    canvas.bookmarkPage("start")
    canvas.addOutlineEntry("Start", "start")
    canvas.linkRect("", "start", (50, 50, 90, 90))
    canvas.showPage()
    canvas.showPage()
    canvas.save()
    return finish(buffer.getvalue(), target, kind)


def poppler_says(pdf):
    done = subprocess.run(
        [need("pdfinfo"), "-box", "-l", "2", "-"], input=pdf, capture_output=True, check=True
    )
    return [" ".join(line.split()) for line in done.stdout.decode().splitlines()]


def test_a_drivethru_book_has_its_boxes_and_marks():
    said = poppler_says(finished("drivethru"))
    assert "Page 1 TrimBox: 0.00 9.00 432.00 657.00" in said
    assert "Page 2 TrimBox: 9.00 9.00 441.00 657.00" in said
    assert "Page 2 BleedBox: 0.00 0.00 441.00 666.00" in said
    assert {"PDF version: 1.3", "PDF subtype: PDF/X-1:2001"} <= set(said)


def test_the_printing_condition_is_named():
    assert b"/OutputConditionIdentifier (CGATS TR 001)" in finished("drivethru")


def test_drivethru_cards():
    said = poppler_says(finished("drivethru", "cards"))
    assert {"Page 1 size: 198 x 270 pts", "PDF subtype: PDF/X-1a:2003", "PDF version: 1.4"} <= set(said)


@pytest.mark.parametrize("word", [b"Specimen)", b"ReportLab", b"/Outlines", b"/Annots"])
def test_kdp_is_stripped_of_what_lulu_keeps(word):
    assert word in finished("lulu")
    assert word not in finished("kdp")


@pytest.mark.parametrize("target", ["drivethru", "lulu", "kdp"])
def test_files_are_sound_and_the_same_each_time(target, tmp_path):
    (path := tmp_path / "book.pdf").write_bytes(finished(target))
    assert path.read_bytes() == finished(target)
    subprocess.run([need("qpdf"), "--check", path], check=True, capture_output=True)


def test_printing_at_home_does_not_wait_for_pikepdf():
    script = (
        "import sys; from generator.pdf import finish, pictures, tagging;"
        "from generator.layout.targets import load_target;"
        "assert finish.finish(b'drawn', load_target('home'), 'cards') == b'drawn';"
        "assert 'pikepdf' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
