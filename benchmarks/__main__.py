"""Prints the figures of docs/speed.md, as Markdown. Name parts to run only those."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs
from benchmarks.measure import ROOT, Cost, measure

_ROUND_WIDTHS = [30, 25, 133, 133, 133, 133, 133]
_TABLE_WIDTHS = [40, 130, 370]
_USER_ROWS = 8000


@cache
def ours(folder: Path, *arguments: object) -> Cost:
    return measure(folder, "-m", "generator", *arguments)


def rounds(count: int) -> tuple[object, ...]:
    return ("rounds", "--seed", 1, "--count", count, "--rounds", 20)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def rival(folder: Path, *arguments: str) -> Cost:
    return measure(folder, "-m", "benchmarks.rivals", *arguments)


def beside(cost: Cost, theirs: Cost) -> str:
    return f"{theirs} ({theirs.seconds / cost.seconds:.1f}×)"


def rivals(folder: Path) -> None:
    heading("Work", "Donnybrook", "Typst, the cells as we print them", "Typst, as plain text", "`LongTable`")
    for count in (100, 1000):
        command = [sys.executable, "-m", "generator", *map(str, rounds(count)), "--json"]
        rolled = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
        inputs.write_cells(folder, inputs.round_cells(rolled), _ROUND_WIDTHS, wide=True)
        cost, engines = (
            ours(folder, *rounds(count)),
            (("typst", "styled.typ"), ("typst", "plain.typ"), ("long-table",)),
        )
        row(
            f"`rounds --count {count} --rounds 20`", cost, *(beside(cost, rival(folder, *e)) for e in engines)
        )
    name, table = inputs.write_user_table(folder, _USER_ROWS)
    inputs.write_cells(folder, [table], _TABLE_WIDTHS, wide=False)
    typst, long_table = rival(folder, "typst", "plain.typ"), rival(folder, "long-table")
    for document, *options in (("book", "--columns", "1"), ("book",), ("screen",), ("cards",)):
        cost, work = ours(folder, document, name, *options), " ".join((document, *options))
        row(f"`{work}`, of {_USER_ROWS:,} rows", cost, "", beside(cost, typst), beside(cost, long_table))


def scaling(folder: Path) -> None:
    heading("Work", "Once", "Ten times", "Ratio")
    small, large = (inputs.write_user_table(folder, rows)[0] for rows in (_USER_ROWS // 10, _USER_ROWS))
    bouts = ("sheets", "far-west", "--bout", ROOT / "examples" / "bout.yaml")
    jobs: dict[str, list[tuple[object, ...]]] = {
        "`rounds`, 100 tables": [rounds(100), rounds(1000)],
        "`sheets`, 20 brawls": [("sheets", "--seed", 1, "--count", count) for count in (20, 200)],
        "`sheets`, 20 bouts": [(*bouts, "--seed", 1, "--count", count) for count in (20, 200)],
    }
    for command in ("cards", "screen", "book", "check"):
        jobs[f"`{command}`, {_USER_ROWS // 10} rows"] = [(command, small), (command, large)]
    for work, sizes in jobs.items():
        once, ten_times = (ours(folder, *arguments) for arguments in sizes)
        row(work, once, ten_times, f"{ten_times.seconds / once.seconds:.1f}×")


def start(folder: Path) -> None:
    heading("Work", "Donnybrook", "Bare ReportLab", "Ratio")
    cards = ours(folder, "cards", "-o", "cards.pdf")
    fonts = sorted(
        {
            name.decode()
            for name in re.findall(rb"/FontName /\w+\+([\w-]+)", (folder / "cards.pdf").read_bytes())
        }
    )
    bare = rival(folder, "bare", *fonts)
    row(f"`cards`, in {len(fonts)} fonts", cards, bare, f"{cards.seconds / bare.seconds:.1f}×")
    party = ROOT / "examples" / "party.yaml"
    brawls = ours(
        folder, "odds", "brawl", "--party", party, "--size", "slugfest", "--trials", 10_000, "--seed", 1
    )
    row("`odds brawl`, 10,000 slugfests of four characters", brawls, "", "")
    row("`build`", ours(folder, "build", "--seed", 1), "", "")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rivals, scaling, start)}
    if unknown := set(sys.argv[1:]) - set(parts):
        raise SystemExit(f"no part called {', '.join(unknown)}; choose from {', '.join(parts)}")
    with TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
