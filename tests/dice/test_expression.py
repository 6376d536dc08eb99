from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.dice.expression import Dice
from generator.errors import BadValueError


def exact(die):
    return {total: Fraction(weight, die.denominator()) for total, weight in die.items() if weight}


@pytest.mark.parametrize(
    ("text", "standard", "low", "high"),
    [
        ("d6", "1d6", 1, 6),
        (" 2D6 − 9 ", "2d6-9", -7, 3),
        ("W6", "1d6", 1, 6),
        ("d%", "1d100", 1, 100),
        ("D66", "d66", 11, 66),
        ("1d6*10+1d6", "d66", 11, 66),
        ("d666", "d666", 111, 666),
        ("1d66", "1d66", 1, 66),
        ("(1d4+1)×10", "1d4*10+10", 20, 50),
        ("2d6 x 1,000", "2d6*1000", 2000, 12000),
        ("4d6dl1", "4d6kh3", 3, 18),
        ("2d20kl", "2d20kl1", 1, 20),
        ("4dF", "4d3-8", -4, 4),
        ("7", "7", 7, 7),
    ],
)
def test_spellings(text, standard, low, high):
    dice = Dice.parse(text)
    assert (str(dice), dice.low, dice.high) == (standard, low, high)
    assert Dice.parse(standard) == dice


@pytest.mark.parametrize(
    "text", ["", "d", "d0", "0d6", "2d6+", "2d6kh3", "d6*d6", "(d6", "d6)", "six", "2 3"]
)
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(BadValueError) as refusal:
        Dice.parse(text)
    assert refusal.value.code == "bad-dice"


@pytest.mark.parametrize(
    "text", ["101d6", "d100001", "100d100000", "60d1000kh50", "d6*9999999999", "(" * 500]
)
def test_dice_past_a_limit_are_refused(text):
    with pytest.raises(BadValueError) as refusal:
        Dice.parse(text)
    assert refusal.value.code == "limit"


terms = st.tuples(
    st.integers(1, 5), st.integers(1, 10), st.integers(1, 5), st.booleans(), st.sampled_from([1, -1, 3])
)


@given(st.lists(terms, min_size=1, max_size=3), st.integers(-9, 9))
def test_distributions_agree_with_icepool(parts, constant):
    text, theirs = str(constant), icepool.Die([constant])
    for count, sides, keep, lowest, factor in parts:
        keep = min(keep, count)
        text += f"{'+' if factor > 0 else '-'}{count}d{sides}k{'l' if lowest else 'h'}{keep}*{abs(factor)}"
        theirs += (icepool.d(sides).lowest if lowest else icepool.d(sides).highest)(count, keep) * factor
    ours = Dice.parse(text)
    assert ours.distribution.chances == exact(theirs)
    assert (ours.mean, ours.low, ours.high) == (theirs.mean(), theirs.min_outcome(), theirs.max_outcome())


def test_d66_agrees_with_icepool():
    assert Dice.parse("d66").distribution.chances == exact(icepool.d6 * 10 + icepool.d6)
