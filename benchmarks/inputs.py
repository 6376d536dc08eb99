"""The cells that every engine is given."""

import csv
import json
import re
from pathlib import Path
from random import Random

from benchmarks.measure import ROOT


def write_user_table(folder: Path, rows: int) -> tuple[str, list[list[str]]]:
    """A name and a sentence for each roll, with no text repeated: the file's name, and its cells."""
    prose = " ".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("content/*/*.yaml")))
    words, random = sorted(set(re.findall(r"\b[a-z]{3,10}\b", prose))), Random(rows)
    table, seen = [[f"d{rows}", "Name", "What happens"]], set[str]()
    while len(table) <= rows:
        name, sentence = (" ".join(random.choices(words, k=count)) for count in (2, random.randint(6, 16)))
        if not seen & {name, sentence}:
            seen |= {name, sentence}
            table.append([str(len(table)), name.title(), f"{sentence.capitalize()}."])
    with (folder / f"rows-{rows}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(table)
    return f"rows-{rows}.csv", table


def round_cells(rounds_json: str) -> list[list[list[str]]]:
    """The cells of `rounds --json`, without the titles, keys and law that our own pages also carry."""
    return [
        [
            ["Round", "d10", *table["rounds"][0]["results"]],
            *(
                [str(row["round"]), str(row["d10"]), *(cell["text"] for cell in row["results"].values())]
                for row in table["rounds"]
            ),
        ]
        for table in json.loads(rounds_json)["tables"]
    ]


def write_cells(folder: Path, tables: list[list[list[str]]], widths: list[int], wide: bool) -> None:
    data = {"tables": tables, "widths": widths, "wide": wide}
    (folder / "cells.json").write_text(json.dumps(data), encoding="utf-8")
