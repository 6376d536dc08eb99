"""From one file's grids to its dice tables, with a note for each grid that is passed over."""

import re
from collections.abc import Iterable, Iterator, Sequence

from generator.dice.expression import Dice, DiceTally
from generator.dice.ranges import Range
from generator.errors import BadValueError, Finding, clipped
from generator.exchange.draft import Draft, passed_over
from generator.exchange.grid import Grid
from generator.exchange.layouts import across, columns, digits, ends, naming, numbered, rolls, weights
from generator.exchange.layouts.blocks import Block, blocks
from generator.exchange.layouts.piece import Piece, joined
from generator.exchange.layouts.rows import RowReader, guess_finding
from generator.rules.model import Row, Table

_NAME_THE_DICE = "If it is rolled on, head its column of rolls with the dice, such as d6."
_DICE_AFTER_TITLE = re.compile(r"(?i)(?<=[.?!]) roll \d?d[\d%]+[:.]?$| \((?:roll )?\d?d[\d%]+\):?$")
_LONGEST_TITLE = 200


def recognise(grids: Iterable[Grid], findings: list[Finding]) -> list[Draft]:
    pieces: list[Piece] = []
    drafts: list[tuple[int, Draft]] = []
    order: dict[int, int] = {}
    tally = DiceTally()
    for number, block in enumerate(block for grid in grids for block in blocks(grid)):
        tally.add(naming.heading_dice(block.rows[0][0]), block.where)
        if found := _pieces(block):
            order[id(block)] = number
            pieces += found
        elif draft := across.matrix(block):
            drafts.append((number, draft))
        else:
            findings.append(_not_a_table(block))
    for piece in joined(pieces):
        if choice := _choice(piece):
            drafts.append((order[id(piece.block)], _draft(piece, choice)))
        elif piece.block.grid.is_list:
            findings += _near_miss(piece)
        else:
            findings.append(_no_dice(piece))
    return [draft for _, draft in sorted(drafts, key=lambda pair: pair[0])]


def _pieces(block: Block) -> list[Piece]:
    ends.close_up(block.rows)
    digits.close_up_pairs(block.rows)
    header, body = columns.header_and_body(block.rows)
    if not body or _is_by_die(header):
        return []
    return (
        digits.square(block, header, body)
        or digits.two_columns(block, header, body)
        or across.sideways(block)
        or ([] if _names_rolls(header) else weights.weighted(block, header, body))
        or (across.ranges_inside(block) if not _names_rolls(header) or not rolls.rough(body[0][0]) else [])
        or columns.down(block, header, body)
        or numbered.in_cells(block)
        or weights.unnumbered(block, header, body)
    )


def _is_by_die(header: Sequence[str]) -> bool:
    """A column for each size of die, and none for results."""
    return len(set(header)) == len(header) > 2 and all(map(naming.looks_like_dice, header))


def _names_rolls(header: Iterable[str]) -> bool:
    return any(naming.heads_rolls(heading) and heading != "%" for heading in header)


def _choice(piece: Piece) -> naming.Choice | None:
    block = piece.block
    if block.grid.is_list:
        named = (dice for text in (block.title, block.grid.hints[0][-120:]) for dice in naming.dice_in(text))
        return next((naming.Choice(dice) for dice in named if rolls.fits(piece.spans, dice)), None)
    cells = [entry.roll for entry in piece.entries]
    return piece.choice or naming.choose(
        piece.roll_heading, cells, block.title, (block.intro, *block.grid.hints, *piece.headings)
    )


def _draft(piece: Piece, choice: naming.Choice) -> Draft:
    block, dice = piece.block, choice.dice
    title = _title(piece)
    findings = [*guess_finding(title, choice, block.where), *piece.findings]
    rows = RowReader(dice, findings).rows(piece.entries)
    if piece.is_joined and all(row.span for row in rows):
        rows.sort(key=lambda row: rolls.start(row.span) if row.span else 0)
    findings += _stray_cells(piece, rows)
    says_more = naming.heading_dice(piece.roll_heading) and naming.without_dice(piece.roll_heading)
    table = Table(
        "",
        title,
        dice,
        tuple(piece.headings) if any(piece.headings) else ("Result", *piece.headings[1:]),
        tuple(rows),
        block.where,
        roll_heading=piece.roll_heading if says_more else "",
        intro=block.intro,
        notes=tuple(block.notes),
        gaps=_left_to_modifiers(piece, dice, title, findings),
    )
    return Draft(table, block.grid.section, block.grid.keys, findings, tuple(piece.grids))


def _title(piece: Piece) -> str:
    block = piece.block
    given = _DICE_AFTER_TITLE.sub("", block.title[:_LONGEST_TITLE])
    own = piece.headings[0] if not naming.ANY_RESULT.fullmatch(piece.headings[0]) else ""
    spanning = own.partition(" (")[0]
    if len(piece.headings) > 1 and piece.headings[1].startswith(f"{spanning} ("):
        own = spanning
    if piece.label:
        above = given or ("" if piece.label == own else own or block.grid.section)
        return f"{above}: {piece.label}" if above else piece.label
    is_one = len(piece.headings) == 1 or not block.grid.section or not block.grid.is_sheet
    return given or (own if is_one else "") or block.grid.section or "Table"


def _stray_cells(piece: Piece, rows: list[Row]) -> list[Finding]:
    """A few cells beyond the last heading are what an unquoted comma leaves."""
    if piece.headings[-1] or not any(piece.headings):
        return []
    strays = [row for row in rows if len(row.cells) > 1 and row.cells[-1]]
    remedy = "If its text holds the separator, put the text in quotes."
    message = "this row has more cells than there are headings"
    return [
        Finding("warning", "extra-cell", message, row.where, remedy)
        for row in strays
        if 2 * len(strays) <= len(rows)
    ]


def _left_to_modifiers(piece: Piece, dice: Dice, title: str, findings: list[Finding]) -> tuple[Range, ...]:
    """Under "d20 + level", the lowest rolls need no row."""
    spans = piece.spans
    if not spans or not naming.is_modified(piece.roll_heading) or any(span.low is None for span in spans):
        return ()
    lowest = min(map(rolls.start, spans))
    if lowest <= dice.low:
        return ()
    gap = Range(dice.low, min(lowest - 1, dice.high))
    message = f"{clipped(title)} has no row for {gap}, which its modifier may never allow"
    remedy = f'If it can come up, write "{lowest} or less".'
    findings.append(Finding("warning", "gap", message, piece.block.where, remedy))
    return (gap,)


def _called(block: Block) -> str:
    name = block.title or " | ".join(filter(None, block.rows[0][:4]))
    return f'"{clipped(name)}"'


def _near_miss(piece: Piece) -> Iterator[Finding]:
    """A numbered list that all but fits the die in its title has most likely lost or gained an item."""
    block, count = piece.block, len(piece.entries)
    dice = naming.heading_dice(block.title)
    if dice and dice.low == 1 and count > 2 and 3 * abs(count - dice.high) <= dice.high:
        why = f"it is a list of {count} under {dice.shown}, and its numbers don't run from 1 to {dice.high}"
        yield passed_over(_called(block), why, block.where, "Give each roll one item.", "warning")


def _not_a_table(block: Block) -> Finding:
    if _is_by_die(block.rows[0]):
        return passed_over(_called(block), "it has a column for each die, and none of results", block.where)
    if (
        len(block.rows) > 1
        and naming.looks_like_dice(block.rows[0][0])
        and not naming.heading_dice(block.rows[1][0])
    ):
        why = f"it is headed {block.rows[0][0]}, but no rolls stand under that"
        return passed_over(
            _called(block), why, block.where, "Give each row its rolls, such as 1-3.", "warning"
        )
    if total := weights.nearly_whole(block.rows[0], block.rows[1:]):
        why = f"its chances add up to {float(total):.6g}%, not 100%"
        return passed_over(_called(block), why, block.where, "If it is rolled on, mend a chance.", "warning")
    return passed_over(_called(block), "it has no column of rolls", block.where)


def _no_dice(piece: Piece) -> Finding:
    block, heading = piece.block, piece.roll_heading
    if naming.looks_like_dice(heading):
        try:
            Dice.parse(heading)
        except BadValueError as error:
            return error.at(block.where)
    if heading and (naming.is_lookup(heading) or not naming.heads_rolls(heading)):
        why = f'it seems to be for looking things up by "{clipped(heading)}"'
        return passed_over(_called(block), why, block.where, _NAME_THE_DICE)
    why = "it names no dice, and its numbers fit none"
    return passed_over(_called(block), why, block.where, _NAME_THE_DICE, "warning" if heading else "note")
