"""Published books: their known faults, no false alarm, and every cell in print."""

import re
from contextlib import closing

import pypdfium2
import pytest

from generator.exchange.read import read_tables
from generator.verify.pack import verify
from tests.exchange.reading import faults, read
from tests.support import corpus, run

KNOWN_ERRORS = {
    "Bag of Beans.md": {"gap"},
    "d66-before-9154c4f8.md": {"unreachable", "empty-cell"},
    # A draft, in which most backgrounds were still to be written.
    "d66-after-9154c4f8.md": {"empty-cell"},
}
BOOKS = ["cairn", "cepheus", "datasworn", "foundry", "srd51"]


def files_of(book):
    return sorted(path for path in (corpus() / book).rglob("*.*"))


@pytest.mark.parametrize("book", BOOKS)
def test_only_the_known_faults_are_errors(book):
    for path in files_of(book):
        errors = {found.code for found in verify(read_tables(path)).findings if found.severity == "error"}
        assert errors == KNOWN_ERRORS.get(path.name, set()), path


def test_the_swallowed_row_is_named():
    (gap,) = verify(read_tables(corpus() / "srd51" / "Bag of Beans.md")).findings
    assert (gap.rolls, gap.where.line) == (tuple(range(71, 81)), 22)
    assert "71–80 seems to be inside the row above" in gap.remedy


@pytest.mark.parametrize(
    "name", ["srd51/Madness.md", "cairn/outrider.md", "cepheus/social-encounters-L164.csv"]
)
def test_any_row_that_is_lost_or_doubled_is_found(tmp_path, name):
    path = corpus() / name
    lines = path.read_text(encoding="utf-8").split("\n")
    numbers = [row.where.line for table in read_tables(path).tables.values() for row in table.rows]
    assert numbers
    for number in numbers:
        for kept, code in ((0, "gap"), (2, "overlap")):
            changed = [*lines[: number - 1], *[lines[number - 1]] * kept, *lines[number:]]
            assert code in faults(read(tmp_path, "\n".join(changed), path.name)), number


def letters(words):
    """Line breaks and hyphens fall differently on each page."""
    return re.sub(r"[\W_]", "", words).casefold()


@pytest.mark.parametrize("document", ["cards", "book"])
@pytest.mark.parametrize("book", BOOKS)
def test_every_clean_file_prints_with_no_cell_lost(tmp_path, book, document):
    output = tmp_path / "out.pdf"
    for path in files_of(book):
        tables = read_tables(path).all_tables.values()
        if tables and path.name not in KNOWN_ERRORS:
            run(document, path, "-o", output, status=0)
            with closing(pypdfium2.PdfDocument(output)) as pdf:
                printed = letters("".join(page.get_textpage().get_text_range() for page in pdf))
            words = {word for table in tables for row in table.rows for word in " ".join(row.cells).split()}
            assert not {word for word in words if letters(word) not in printed}, path
