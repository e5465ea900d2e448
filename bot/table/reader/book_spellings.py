"""Putting our own words in place of what rulebooks print, such as `POW×5`, `2d+1` and `AC -1`."""

import re
from itertools import takewhile

from bot.dice.reading.shape import plain_form
from bot.rules.names import fold
from bot.table.reader.check_dice import own_dice
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import tokenize
from bot.table.reader.vocabulary import Kind

_MULTIPLIER_INPUT = "times"
_MULTIPLIED = re.compile(r"\b([^\W\d_]+?)\s*[xх×*]\s*(\d{1,2})\b")
_SIDELESS = re.compile(r"\b\d{1,2}d\b")
_BELOW_ZERO = re.compile(r"\b([^\W\d_]+) ?-(\d{1,2})\b")
_PAIR_IN_BRACKETS = re.compile(r"(?<=[^\W\d] )\(([\dd+]{1,12} ?/ ?[\dd+]{1,12})\)", re.IGNORECASE)
_SEVERAL_D6 = re.compile(r"[2-9]d6")


def without_book_spellings(names: TableNames, text: str) -> str:
    """Return the text with each of these spellings in ours. Stakes stay as they were typed."""
    text = _without_brackets_on_pair(names, text)
    return _with_multiplier(names, _with_sides(names, _with_level_below_zero(names, text)))


def _without_brackets_on_pair(names: TableNames, text: str) -> str:
    """Read `Sanity (1/1d6)` as the two amounts of `Sanity 1/1d6`, and not as a division."""
    found = _PAIR_IN_BRACKETS.search(text) if "/" in text else None
    if not found or not any(each.start == found.start() for each in tokenize(text, names).tokens):
        return text
    return f"{text[: found.start()]}{found[1]}{text[found.end() :]}"


def _with_level_below_zero(names: TableNames, text: str) -> str:
    """Read `AC -1` as the step after `AC 1` and `AC 0`, in a game whose difficulties have such names."""
    levels = names.system.difficulty_named
    for found in _BELOW_ZERO.finditer(plain_form(text)):
        zero = levels.get(fold(f"{found[1]} 0"))
        one = levels.get(fold(f"{found[1]} 1"))
        if zero and one and any(each.start == found.start() for each in tokenize(text, names).tokens):
            target = zero.target + int(found[2]) * (zero.target - one.target)
            return f"{text[: found.start()]}DC {target}{text[found.end() :]}"
    return text


def _with_sides(names: TableNames, text: str) -> str:
    """Read `2d+1` as `2d6+1`, in a game that adds up several d6s."""
    if not _SIDELESS.search(plain_form(text)) or names.rolls_pools:
        return text
    if not _SEVERAL_D6.fullmatch(own_dice(names.system.default_profile)):
        return text
    tokenized = tokenize(text, names)
    text = tokenized.text
    for token in reversed(tokenized.tokens):
        if token.kind is Kind.WORD and _SIDELESS.fullmatch(plain_form(token.text)):
            text = f"{text[: token.end]}6{text[token.end :]}"
    return text


def _with_multiplier(names: TableNames, text: str) -> str:
    """Read `POW×3` as a check, where a stat is rolled under some multiple of itself."""
    if names.system.default_profile.under is None or not _MULTIPLIED.search(plain_form(text)):
        return text
    tokenized = tokenize(text, names)
    if any(token.kind is Kind.DICE for token in tokenized.tokens):
        return text
    text = tokenized.text
    # An opponent's multiplier would become the actor's.
    own = list(takewhile(lambda token: token.kind is not Kind.VS, tokenized.tokens))
    for token in reversed(own):
        found = _MULTIPLIED.match(plain_form(text), token.start)
        if found and token.kind in (Kind.STAT, Kind.WORD):
            name = text[token.start : found.end(1)]
            if words := _multiplied(names, name, int(found[2])):
                text = text[: token.start] + words + text[found.end() :]
    return text


def _multiplied(names: TableNames, name: str, times: int) -> str:
    """Return the words that roll under so many times a stat, or nothing if the game has no such roll."""
    system = names.system
    stat = system.declares(name)
    if stat is None or stat.type != "number":
        return ""
    profile = system.profile(system.profile_of(stat.id))
    if any(each.id == _MULTIPLIER_INPUT for each in profile.inputs):
        return f"{name} {_MULTIPLIER_INPUT}={times}"
    sheet = names.sheet(None)
    value = sheet.number(stat.id)
    usual, remainder = divmod(sheet.modifier(stat.id), value) if value > 0 else (0, 0)
    if usual < 2 or remainder:
        return ""
    if times == usual:
        return name
    # The stat is rolled under its usual multiple, so the difference is a bonus.
    sign = "+" if times > usual else "-"
    return f"{name}, {sign}{abs(times - usual)}*{stat.id}/{usual}[×{times}]"
