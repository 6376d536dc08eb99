"""Filling columns in turn, and balancing them so that they end level."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from generator.layout.box import Box
from generator.layout.constraints import Filled
from generator.model.blocks import Blocks

# Columns count as level within this many points.
_LEVEL = 4
# Level columns are seldom taller than this many times an even share.
_LIKELY = 1.08


class _HasHeight(Protocol):
    """A column of any kind."""

    @property
    def height(self) -> float: ...


Column = TypeVar("Column", bound=_HasHeight)


def fill_columns(blocks: Blocks, count: int, fill: Callable[[Blocks], Filled]) -> tuple[list[Box], Blocks]:
    """At most `count` columns, each filled with what the one before left, and the blocks that are left."""
    columns: list[Box] = []
    while len(columns) < count and (blocks or not columns):
        column, blocks = fill(blocks)
        columns.append(column)
    return columns, blocks


def balance(
    columns: list[Column], count: int, refill: Callable[[float], tuple[list[Column], object]]
) -> list[Column]:
    """The content of these columns again, in `count` columns of the least height that holds it all.

    `refill` sets the content in columns of a given height, and gives them with whatever is left over.
    """
    enough = max(column.height for column in columns)
    even = sum(column.height for column in columns) / count
    short, height = even * 0.9, even * _LIKELY
    while count > 1 and enough - short > _LEVEL:
        is_test = height >= enough - _LEVEL
        shorter, rest = refill(height := min(height, enough - _LEVEL))
        if rest and is_test:
            break
        if rest:
            short = height
        else:
            columns, enough = shorter, min(height, max(column.height for column in shorter))
        # Columns that have just fitted are often the best, and one test of a little less shows it.
        height = (short + enough) / 2 if rest or is_test else enough
    return columns
