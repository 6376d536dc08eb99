"""Short ways to read a made-up file and say what came of it."""

from pathlib import Path

from generator.exchange.read import read_tables
from generator.verify.pack import verify

SAMPLES = Path(__file__).parent / "samples"


def read(folder, content, name="tables.md"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_tables(path)


def pipes(text):
    """A Markdown table from rows parted by " / " and cells by "|"."""
    header, *rows = text.split(" / ")
    rule = "|".join(["---"] * len(header.split("|")))
    return "".join(f"|{row}|\n" for row in (header, rule, *rows))


def summary(pack):
    """Each table as "1d6: 1–3 Rain; 4–6 Sun"."""
    return [
        f"{table.dice}: " + "; ".join(f"{row.span or '—'} {'|'.join(row.cells)}" for row in table.rows)
        for table in pack.all_tables.values()
    ]


def faults(pack):
    """The codes of its errors and warnings."""
    return sorted({finding.code for finding in verify(pack).findings if finding.severity != "note"})
