"""Blocks in which each cell holds its own number, as in "12. Lantern"."""

import re

from generator.exchange.layouts import naming, rolls
from generator.exchange.layouts.blocks import Block
from generator.exchange.layouts.piece import Entry, Piece
from generator.rules.text import Text

_NUMBERED = re.compile(r"([0-9]{1,3}(?: ?[-–] ?[0-9]{1,3})?)(?:[.:)] ?| [-–—] | (?![a-z]))(\D.*)")
_FEWEST = 3


def in_cells(block: Block) -> list[Piece]:
    header, *body = block.rows
    if _NUMBERED.match(header[0]):
        header, body = [Text()], block.rows
    if not body or not _NUMBERED.match(body[0][0]):
        return []
    cells = [text for row in body for text in row if text]
    entries = [
        Entry(Text(match[1], text.where), [Text(match[2], text.where)])
        for text in cells
        if (match := _NUMBERED.fullmatch(text)) and rolls.rough(match[1])
    ]
    if len(entries) < max(len(cells), _FEWEST) or len({entry.roll for entry in entries}) < 0.8 * len(cells):
        return []
    heading = naming.without_dice(header[0])
    dice = naming.heading_dice(header[0])
    if naming.is_lookup(heading) and not dice:
        return []
    return [Piece(block, dice.shown if dice else "", [heading], entries, is_joined=True)]
