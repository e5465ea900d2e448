"""Names that an action or a track may have."""

import re

from bot.dice import DiceError, parse_many
from bot.outside.limits import LONGEST_NAME

_NOT_IN_A_NAME = re.compile(r"[^\w'’()\u0300-\u036f\u0900-\u0eff -]|_")
_DICE = re.compile(r"(?<![^\W\d])\d*d\d+", re.IGNORECASE)


def usable_name(name: str) -> str:
    """Return a name as an action or a track may have it: `+1 Sword, long` is `Sword long plus 1`."""
    name = re.sub(r"^\s*(\+\d+)\s+(.*)", r"\2 \1", name)
    name = _NOT_IN_A_NAME.sub(" ", _DICE.sub(" ", name).replace("+", " plus "))
    name = re.sub(r"(?<![^\W\d])-|-(?![^\W\d])", " ", name)  # any other hyphen is read as a minus
    name = re.sub(r"^[\W\d]+|\(\s*\)", "", " ".join(name.split()))
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME + 1].rsplit(" ", 1)[0][:LONGEST_NAME]
    if name.count("(") != name.count(")"):
        name = name.replace("(", " ").replace(")", " ")
    name = " ".join(name.split()).replace("( ", "(").replace(" )", ")").rstrip(" -")
    return f"{name} roll" if name and reads_as_dice(name) else name


def reads_as_dice(name: str) -> bool:
    """Return whether typing a name would roll dice, as `dF` does."""
    try:
        parse_many(name)
    except DiceError:
        return False
    return True
