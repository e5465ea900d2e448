"""What other rollers accept and this one does not, with the spelling that works here."""

import re

from bot.dice.errors import DiceError
from bot.dice.reading.foreign_modifiers import (
    DICE_MAIDEN_WITH_NUMBER,
    FOREIGN_WITH_NUMBER,
    foreign_modifier_error,
)
from bot.dice.reading.shape import Shape, plain_form
from bot.locales import shorten

COMMAND = re.compile(r"^\s*[/!.](?:roll|rr?)(?:\s+dice:\s*|\s+|(?=d?\d))", re.IGNORECASE)
"""A command that rolls in public, here or elsewhere."""

# Each pattern is searched for in the outline of a text that could not be read.
_HABITS = {
    "secret": r"^\s*(?:[/!.](?:gr|gmroll)[\s#]|p\s+[0d])",
    "command": r"^\s*[/!.](?:r|roll|rr)[\s#]",
    "inline": r"\[\[",
    "attribute": r"[@?&%]\{",
    "flag": r"^\s*(?:s|ul|nr)\s+[0d]",
    "advantage": r"^\s*(?:adv|dis)\s|[0%)\]](?:(?:adv|dis)(?!\w)|(?:vs|dc)(?![^\W\d]))|\s(?:adv|dis)\s*[-+]",
    "sides": r"(?<![^\W\d])d\s*\(",
    "unequal": r"≠|\s!=\s",
    "reversed": r"=[<>]",
    "minus": r"d0\s*-\s*[hl](?!\w)",
}
_HABIT = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _HABITS.items()))
# The first of a habit's patterns that fits the typed text corrects it. No correction leaves out
# `/gmroll` or the flag `p`, since that would make a secret roll public.
_CORRECTIONS = {
    "command": [(COMMAND.pattern, "")],
    "inline": [(r"^\s*\[\[([^\[\]]*)\]\]\s*$", r"\1"), (r"\[\[([^\[\]]*)\]\]", r"(\1)")],
    "attribute": [(r"@\{(\w+)\}", r"\1")],
    "flag": [(r"^\s*(?:s|ul|nr)\s+", "")],
    "advantage": [
        (r"^\s*(adv|dis)\s+(\S+(?:\s+[-+]\s*\S+)*)", r"\2 \1"),
        (r"(?<=[\d%)\]])\s*(adv|dis)\s*([-+]\s*\S+(?:\s+[-+]\s*\S+)*)", r"\2 \1"),
        (r"(?<=[\d%)\]])(adv|dis|vs|dc)", r" \1"),
    ],
    "reversed": [(r"=([<>])", r"\1=")],
    "minus": [(r"(?<=\d)\s*-\s*l\b", "dl1"), (r"(?<=\d)\s*-\s*h\b", "dh1")],
}
_FOREIGN_MODIFIER = re.compile(
    rf"""
    (?<=[0%f!]) (?:
        (?:{FOREIGN_WITH_NUMBER} | {DICE_MAIDEN_WITH_NUMBER}) [<>=]*0
      | (?:c[sf] | mt? | i?e | i)\b(?![<>=≤≥]|-0)
    )
    """,
    re.VERBOSE,
)
# Dice Maiden's names for whole rolls, where this notation can say the same. At its own game's table
# each is a short form. Anywhere else, these are the dice that one press rolls.
_ALIASES = {
    re.compile(r"dndstats"): "6 4d6k3",
    re.compile(r"(\d+)cod"): r"\1d10>=8!",
    re.compile(r"(\d+)cod([89])"): r"\1d10>=8!>=\2",
    re.compile(r"(\d+)wod(\d+)"): r"\1d10>=\2f1",
    re.compile(r"sw(4|6|8|10|12)"): r"{1d\1!,1d6!}kh1",
}
_FIRST_WORD = re.compile(r"\s*(\w+)")


def other_roller_error(shape: Shape) -> DiceError | None:
    """Return the refusal for another roller's spelling, if the text has one."""
    if habit := _HABIT.search(shape.outline):
        return _habit_error(habit.lastgroup or "", shape.text)
    if modifier := _FOREIGN_MODIFIER.search(shape.outline):
        word = plain_form(shape.typed(*modifier.span()))
        return foreign_modifier_error(shape, modifier.start(), word)
    return _alias_error(shape.text)


def _habit_error(habit: str, text: str) -> DiceError:
    error = DiceError("dice-habit", habit=habit)
    for pattern, replacement in _CORRECTIONS.get(habit, ()):
        corrected = re.sub(pattern, replacement, text, count=1, flags=re.IGNORECASE)
        if corrected != text:
            return error.suggest(corrected)
    return error


def _alias_error(text: str) -> DiceError | None:
    word = _FIRST_WORD.match(text)
    if word is None:
        return None
    for pattern, spelling in _ALIASES.items():
        if alias := pattern.fullmatch(word[1].lower()):
            error = DiceError("dice-alias", text=shorten(word[1], 30))
            return error.suggest(alias.expand(spelling) + text[word.end() :])
    return None
