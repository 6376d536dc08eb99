"""A column of rolls with its results, and the joining of a table's folded or continued parts."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from generator.dice.ranges import Range
from generator.errors import Finding
from generator.exchange.grid import Line
from generator.exchange.layouts import naming, rolls
from generator.exchange.layouts.blocks import Block
from generator.rules.text import Text, slug

_CONTINUED = re.compile(r"\W*\b(?:cont(?:inued|'d|d)?|part \w+)\W*$", re.IGNORECASE)
_LOOK_BACK = 12


class Entry(NamedTuple):
    roll: Text
    cells: Line


@dataclass
class Piece:
    """`label` tells apart the tables of one block. `choice` is given where the layout settles the dice."""

    block: Block
    roll_heading: str
    headings: list[str]
    entries: list[Entry]
    label: str = ""
    choice: naming.Choice | None = None
    findings: list[Finding] = field(default_factory=list)
    spans: list[Range] = field(init=False)
    grids: list[int] = field(init=False)
    is_joined: bool = False

    def __post_init__(self) -> None:
        self.spans = rolls.found(entry.roll for entry in self.entries)
        self.grids = [self.block.grid.number]


def joined(pieces: list[Piece]) -> list[Piece]:
    """The pieces, with each that carries on an earlier one added to it."""
    whole: list[Piece] = []
    reached: list[Block] = []
    before = latest = None
    for piece in pieces:
        if piece.block is not latest:
            before, latest = latest, piece.block
        for index in range(len(whole) - 1, max(len(whole) - _LOOK_BACK, 0) - 1, -1):
            earlier, is_beside = whole[index], reached[index] is latest
            if (is_beside or reached[index] is before) and _carries_on(earlier, piece, is_beside):
                _join(earlier, piece)
                reached[index] = latest
                break
        else:
            whole.append(piece)
            reached.append(latest)
    return whole


def _join(earlier: Piece, piece: Piece) -> None:
    earlier.entries += piece.entries
    earlier.grids += piece.grids
    earlier.spans += piece.spans
    earlier.findings += piece.findings
    earlier.is_joined = True
    if piece.block is earlier.block:
        earlier.label = earlier.label if earlier.label == piece.label and earlier.choice else ""
    else:
        earlier.block.notes += piece.block.notes
        piece.block.notes = []


def _carries_on(earlier: Piece, piece: Piece, is_beside: bool) -> bool:
    if not earlier.spans or not piece.spans or len(earlier.headings) != len(piece.headings):
        return False
    if piece.roll_heading and _plain(piece.roll_heading) != _plain(earlier.roll_heading):
        return False
    if (earlier.choice or piece.choice) and (is_beside or earlier.label != piece.label):
        return False
    first, last, following = earlier.spans[0], earlier.spans[-1], piece.spans[0]
    if following.low is None or following.low <= rolls.start(first):
        return False
    if following.low == rolls.end(last) + 1 or (
        rolls.end(last) % 10 == 6 and following.low == rolls.end(last) + 5
    ):
        return True
    if any(piece.headings) and list(map(_plain, piece.headings)) != list(map(_plain, earlier.headings)):
        return False
    if is_beside:
        return 2 * len(set(earlier.spans) & set(piece.spans)) < len(piece.spans)
    is_untitled = _plain(piece.block.title) in ("", _plain(earlier.block.title))
    return is_untitled and following.low >= rolls.start(last)


@lru_cache(maxsize=4096)
def _plain(words: str) -> str:
    return str(naming.heading_dice(words) or "") + slug(naming.without_dice(_CONTINUED.sub("", words[:200])))
