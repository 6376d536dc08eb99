"""Whatever is typed or saved, the parsers give a result or a clear error."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice.expression import Dice
from generator.dice.ranges import Range
from generator.errors import BadValueError, DonnybrookError
from generator.exchange.writers.pack import write
from generator.rules.load import load_pack
from generator.verify.pack import verify
from tests.exchange.reading import SAMPLES, read

FUZZ = settings(max_examples=150)
CELLS = st.sampled_from(
    [
        *(
            "",
            "",
            "1",
            "2",
            "3",
            "4",
            "6",
            "0",
            "00",
            "11",
            "66",
            "1-2",
            "3-6",
            "6-1",
            "01-50",
            "51-00",
            "-3",
            "7+",
        ),
        *(
            "2 or less",
            "—",
            "2-Jan",
            "1/2/2020",
            "50%",
            "1, 3",
            "999999999",
            "²",
            "٣",
            "odd",
            "a",
            "Roll twice",
        ),
        *(
            "d6",
            "d6",
            "d4",
            "d66",
            "d%",
            "2d6",
            "d0",
            "d1",
            "d6-d6",
            "d6*0",
            "Roll",
            "Weight",
            "Chance",
            "Level",
        ),
        *("* note", "^", "[[x]]", "<b>", '"'),
    ]
)
GRIDS = st.lists(st.lists(CELLS, max_size=7), max_size=8)
KEYS = (
    "name formula results range type text documentId _id oracles rows min max roll dice oracle_rolls oracle"
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 7) | CELLS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=6)
    ),
    max_leaves=20,
)
MARKS = [
    b"|",
    b"\n",
    b"<",
    b"<table>",
    b"<td rowspan=3>",
    b"<![",
    b"&#",
    b"```",
    b'"',
    b"\0",
    b"\xff",
    b"1. ",
    b"-",
]


def check(folder, content, name):
    with suppress(DonnybrookError):
        pack = read(folder, content, name)
        assert all(finding.message and finding.where.file for finding in verify(pack).findings)
        return pack


@FUZZ
@given(st.text("0123456789dDwkhlf%+-*x(), ", max_size=14) | st.text(max_size=8))
def test_dice(text):
    with suppress(BadValueError):
        dice = Dice.parse(text)
        assert Dice.parse(dice.formula).low == dice.low <= dice.high


@FUZZ
@given(st.lists(CELLS | st.sampled_from([*"-–+<≥,. ", " to ", " or more"]), max_size=4).map("".join))
def test_ranges(text):
    with suppress(BadValueError):
        span = Range.parse(text)
        assert Range.parse(str(span)) == span


@FUZZ
@given(GRIDS, st.sampled_from(["csv", "md", "txt", "html"]))
def test_grids_are_read_and_can_be_imported(tmp_path_factory, rows, kind):
    start, between = {"csv": ("", ";"), "md": ("|", "|"), "txt": ("", "  "), "html": ("<tr><td>", "<td>")}[
        kind
    ]
    text = "<table>" * (kind == "html") + "\n".join(start + between.join(row) for row in rows)
    folder = tmp_path_factory.mktemp("fuzz")
    if (pack := check(folder, text, f"t.{kind}")) and pack.all_tables:
        for name, data in write(pack).items():
            (folder / name).write_bytes(data)
        assert load_pack(folder).all_tables.keys() == pack.all_tables.keys()


@FUZZ
@given(st.lists(JSON, max_size=3), JSON, st.sampled_from(["json", "yml"]))
def test_records(tmp_path_factory, rows, dice, kind):
    record = {"formula": dice, "results": rows, "oracles": {"a": {"rows": rows}}}
    check(tmp_path_factory.mktemp("fuzz"), json.dumps(record), f"t.{kind}")


@FUZZ
@given(
    st.sampled_from(sorted(SAMPLES.iterdir())),
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 6), st.sampled_from(MARKS)), max_size=5),
)
def test_damaged_samples(tmp_path_factory, path, edits):
    data = path.read_bytes()
    for place, cut, mark in edits:
        place %= len(data) + 1
        data = data[:place] + mark + data[place + cut :]
    check(tmp_path_factory.mktemp("fuzz"), data, path.name)
