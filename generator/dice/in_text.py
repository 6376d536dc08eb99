"""Dice that stand in running text, such as "2d6 rustlers"."""

import re
from collections.abc import Iterator
from contextlib import suppress

from generator.dice.expression import Dice
from generator.errors import BadValueError

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})(?![0-9]|[dD][0-9%]|\.[0-9])"
_DIE = r"[0-9]{0,3}[dD](?:[0-9]{1,4}|%)(?:k[hl][0-9])?(?![^\Wx]|%|x(?! ?[0-9]))"
_TIMES = " ?[×x*] ?"
_TERM = rf"(?:{_NUMBER}{_TIMES})?{_DIE}(?:{_TIMES}{_NUMBER})?"
# A dash between spaces, before dice, is more likely a pause than a minus.
_AND = r"(?: ?\+ ?|[-−])"
_SUM = rf"(?:{_NUMBER}{_AND})?{_TERM}(?:{_AND}{_TERM}| ?[-+−–] ?{_NUMBER}(?!%)(?:{_TIMES}{_NUMBER})?){{0,20}}"
# A sum may stand in brackets, with a factor before them or else after.
_OPENING = rf"(?:(?P<multiplied>{_NUMBER}{_TIMES}\()|(?P<bracketed>\())?"
_CLOSING = rf"(?(multiplied)\))(?(bracketed)\){_TIMES}{_NUMBER})"
DICE_IN_WORDS = re.compile(rf"(?<![\w.])(?=[0-9dD(]){_OPENING}{_SUM}{_CLOSING}")


def dice_in(text: str) -> Iterator[tuple[re.Match[str], Dice]]:
    """The dice that stand in running text, each a whole sum: "2d6 rustlers", "70+2d10 degrees"."""
    for match in DICE_IN_WORDS.finditer(text):
        with suppress(BadValueError):
            yield match, Dice.parse(match[0])
