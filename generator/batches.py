"""Stages of a long job take turns by the batch. Item by item, they flush each other from the CPU's cache."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
BATCH = 64


def ahead(items: Iterable[T], count: int = BATCH) -> Iterator[T]:
    """The same items, made `count` at a time."""
    left = iter(items)
    while batch := list(islice(left, count)):
        yield from batch
