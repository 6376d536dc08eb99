"""Prints the figures of docs/speed.md, as Markdown. Name parts to run only those."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs
from benchmarks.measure import ROOT, Command, Cost, measure

_ROUND_WIDTHS = [30, 25, 133, 133, 133, 133, 133]
_TABLE_WIDTHS = [40, 130, 370]
_USER_ROWS = 8000


def ours(*arguments: object) -> Command:
    return ("-m", "generator", *arguments)


def rival(*arguments: str) -> Command:
    return ("-m", "benchmarks.rivals", *arguments)


def rounds(count: int) -> Command:
    return ours("rounds", "--seed", 1, "--count", count, "--rounds", 20)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def beside(base: Cost, other: Cost) -> str:
    return f"{other} ({other.seconds / base.seconds:.1f}×)"


def round_tables(folder: Path) -> None:
    heading("Work", "Donnybrook", "Typst, as plain text", "Typst, with our bold and italics", "`LongTable`")
    for count, runs in (100, 9), (1000, 5):
        command = [sys.executable, *map(str, rounds(count)), "--json"]
        rolled = subprocess.check_output(command, cwd=ROOT, text=True)
        inputs.write_cells(folder, inputs.round_cells(rolled), _ROUND_WIDTHS, wide=True)
        cost, plain = measure(folder, runs, rounds(count), rival("typst", "plain.typ"))
        others = plain, *measure(folder, 1, rival("typst", "styled.typ"), rival("long-table"))
        row(f"`rounds --count {count} --rounds 20`", cost, *(beside(cost, other) for other in others))


def user_table(folder: Path) -> None:
    heading(f"{_USER_ROWS:,} rows, as", "Donnybrook", "Typst", "`LongTable`")
    name, table = inputs.write_user_table(folder, _USER_ROWS)
    inputs.write_cells(folder, [table], _TABLE_WIDTHS, wide=False)
    documents = ("book", "screen", "cards")
    jobs = (ours(document, name) for document in documents)
    *costs, typst = measure(folder, 7, *jobs, rival("typst", "plain.typ"))
    (long_table,) = measure(folder, 1, rival("long-table"))
    for document, cost in zip(documents, costs, strict=True):
        row(f"`{document}`", cost, beside(cost, typst), beside(cost, long_table))


def scaling(folder: Path) -> None:
    heading("Work", "Once", "Ten times")
    small, large = (inputs.write_user_table(folder, rows)[0] for rows in (_USER_ROWS // 10, _USER_ROWS))
    bouts = ("far-west", "--bout", ROOT / "examples" / "bout.yaml")
    jobs = {
        "`rounds`, 50 tables": [rounds(50), rounds(500)],
        "`sheets`, 20 brawls": [ours("sheets", "--seed", 1, "--count", count) for count in (20, 200)],
        "`sheets`, 20 bouts": [ours("sheets", *bouts, "--seed", 1, "--count", count) for count in (20, 200)],
    }
    for command in ("cards", "screen", "book", "check"):
        jobs[f"`{command}`, {_USER_ROWS // 10} rows"] = [ours(command, small), ours(command, large)]
    for work, sizes in jobs.items():
        once, ten_times = measure(folder, 3, *sizes)
        row(work, once, beside(once, ten_times))


def everyday(folder: Path) -> None:
    heading("Work", "Cost")
    cards = ours("cards", "-o", folder / "cards.pdf")
    subprocess.check_output([sys.executable, *map(str, cards)], cwd=ROOT)
    names = re.findall(rb"/FontName /\w+\+([\w-]+)", (folder / "cards.pdf").read_bytes())
    fonts = sorted({name.decode() for name in names})
    bare, deck = measure(folder, 15, rival("bare", *fonts), cards)
    row(f"A bare ReportLab script: one page in the cards' {len(fonts)} fonts", bare)
    row("`cards`, from a cold start", beside(bare, deck))
    party = ROOT / "examples" / "party.yaml"
    odds = ours("odds", "brawl", "--party", party, "--size", "slugfest", "--trials", 10_000, "--seed", 1)
    brawls, build = measure(folder, 3, odds, ours("build", "--seed", 1))
    row("`odds brawl`: 10,000 slugfests of four characters", brawls)
    row("`build`: all four packs", build)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (round_tables, user_table, scaling, everyday)}
    if unknown := set(sys.argv[1:]) - set(parts):
        raise SystemExit(f"no part called {', '.join(unknown)}; choose from {', '.join(parts)}")
    with TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
