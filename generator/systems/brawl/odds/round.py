"""The exact odds of one character's first round."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product, starmap
from math import lcm
from typing import NamedTuple

from generator import limits
from generator.dice.exhaustive import Exhaustive
from generator.resolve.tables import EVERYWHERE
from generator.systems.brawl.odds.mechanics import Mechanics, nameless
from generator.systems.brawl.party import Character
from generator.systems.brawl.preroll import Features
from generator.systems.brawl.rules import FLEE, BrawlRules
from generator.systems.brawl.state import Fighter, Moment
from generator.systems.brawl.turn import Turns, UntimedTurns


class RoundOdds(NamedTuple):
    """One character's chances in one round.

    `stunned`, `unconscious` and `jailed` exclude each other. `jailed` is 0 hit points, not arrest.
    """

    hurt: Fraction
    stunned: Fraction
    unconscious: Fraction
    jailed: Fraction
    mean_hp_lost: Fraction
    mean_damage_dealt: Fraction


def round_odds(
    rules: BrawlRules, character: Character, actions: Sequence[str], room: Features = EVERYWHERE
) -> dict[str, RoundOdds]:
    """The odds of each of the actions, for a fresh character in a room with these features."""
    return _round_odds(Mechanics.of(rules), nameless(character), tuple(actions), room)


@lru_cache(maxsize=limits.CHARACTERS)
def _round_odds(
    mechanics: Mechanics, character: Character, actions: tuple[str, ...], room: Features
) -> dict[str, RoundOdds]:
    turns = UntimedTurns(mechanics.rules, chance := Exhaustive(), None, room)
    rolls, fighter = chance.outcomes(turns.round_die), Fighter.fresh(character)
    # The actions lead to the same few codes, so each code is worked out once.
    cells = {cell.effects: cell for cell in starmap(turns.cell, product(actions, rolls))}
    codes = {
        effects: _summed(character, chance.outcomes(turns.resolve, fighter, cell, Moment()))
        for effects, cell in cells.items()
    }

    def of_action(action: str) -> RoundOdds:
        shares = (
            [share * figure for figure in codes[turns.cell(action, roll).effects]]
            for roll, share in rolls.items()
        )
        return RoundOdds._make(map(sum, zip(*shares, strict=True)))

    return {action: of_action(action) for action in actions}


def _summed(character: Character, ends: dict[Fighter, Fraction]) -> RoundOdds:
    # Whole numbers are much faster to add than fractions.
    whole = lcm(*(chance.denominator for chance in ends.values()))
    weights = [(fighter, chance.numerator * whole // chance.denominator) for fighter, chance in ends.items()]

    def mean(measure: Callable[[Fighter], int]) -> Fraction:
        return Fraction(sum(weight * measure(fighter) for fighter, weight in weights), whole)

    return RoundOdds(
        hurt=mean(lambda fighter: fighter.hp < character.hp),
        stunned=mean(lambda fighter: fighter.stunned_until > 0 and not fighter.out_until),
        unconscious=mean(lambda fighter: fighter.out_until > 0),
        jailed=mean(lambda fighter: not fighter.hp),
        mean_hp_lost=mean(lambda fighter: character.hp - fighter.hp),
        mean_damage_dealt=mean(lambda fighter: fighter.dealt),
    )


def escape_chance(rules: BrawlRules, character: Character) -> Fraction:
    """The chance that a character who has not yet moved gets out in the round after the warning."""
    turns, moment = Turns(rules, exhaustive := Exhaustive()), Moment(scatter=rules.crowd_scatters)
    ends = exhaustive.outcomes(lambda: turns.play(Fighter.fresh(character), FLEE, turns.round_die(), moment))
    return sum((chance for fighter, chance in ends.items() if fighter.gone == "escaped"), Fraction(0))
