"""A GM who has only the words of a round table: no pack, no resolver, and no dice but the players'."""

import re
from fractions import Fraction

# Every line that a cell of the GM's table may hold. One that fits none of these could not be played.
LINES = {
    "attackers": r"(Fail: |Ambush: )?.+ \((swing back at AC (?P<ac>\d+)|no swing back)\)",
    "hit": r"Hits AC (?P<reach>\d+): (?P<damage>\d+) damage · (?P<state>stunned \d|out \d+ min)",
    "throw": r"Both hit, Reflex or thrown .+: (?P<damage>\d+) damage · (?P<state>stunned \d|out \d+ min)",
    "debris": r"[\w ]+: (?P<damage>\d+) damage · (?P<state>stunned \d|out \d+ min)",
    "pockets": r"Pick pockets: .+",
    "move": r"(?P<feet>\d+) f(ee|oo)t",
    "beckons": r".+ beckons\. If you Seek:",
    "catch": r".+ swoons\. Catch on Dexterity: \d+ XP, −\d to hit",
    "other": r"Nothing|You get there|.+, no check|.+ must Flee to the rescue|Sucker punch .+, no swing back"
    r"|Romance\. .+ monster\.|Drugged\.|Robbed\.|A jealous lover .+\.",
}


def read_cell(text):
    """Each line of a cell, as its kind and its figures."""
    return [_read(line) for line in text[2:].split("\n")]


def _read(line):
    for kind, pattern in LINES.items():
        if match := re.fullmatch(pattern, line):
            return kind, match.groupdict()
    raise AssertionError(f"a GM could not play {line!r}")


def _fails(number):
    return Fraction(min(max(number - 1, 0), 20), 20)


def chances(text, who):
    """The chance that a cell hurts a fresh character, and that it knocks them out, over their own dice."""
    reached, hurt, awake, all_hit = Fraction(1), False, Fraction(1), True
    for kind, figures in read_cell(text):
        if kind == "beckons":
            break
        if kind == "pockets":
            reached = _fails(who.pick_pockets)
        if kind == "debris" and who.boxer:
            reached = _fails(who.reflex)
        if kind == "hit" and int(figures["reach"]) < who.ac:
            all_hit = False
        elif kind in ("hit", "debris") or (kind == "throw" and all_hit):
            hurt, lands = True, _fails(who.reflex) if kind == "throw" else 1
            if figures["state"].startswith("out"):
                awake *= 1 - lands * _fails(who.fortitude + int(figures["damage"]))
    return reached * hurt, reached * (1 - awake)
