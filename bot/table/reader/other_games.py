"""Answering the short form of a shipped game that is not the table's."""

import re
from collections.abc import Callable
from typing import TypeVar

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.rules.shipped_forms import shipped_forms
from bot.table.reader.check import CheckReading
from bot.table.reader.doubts import Readings
from bot.table.reader.short_forms import FormInText, find_form, is_dice, may_have_form, opens_with_name
from bot.table.reader.table_names import TableNames

T = TypeVar("T")

_DIGIT = re.compile(r"\d")
_LIKE_PROSE = re.compile(r"[^\W\d]+\s*[-+]\s*\d+|\d+[^\W\d]")  # `skill +5`, `5k`
_MOST_GAMES_NAMED = 4


def or_other_games_form(names: TableNames, text: str, read: Callable[[], Readings[T]]) -> Readings[T]:
    """Return a text's readings. If it is another game's short form, say whose, and what to type."""
    try:
        readings = read()
    except Refusal:
        if found := _in_other_games(names, text):
            raise _answer(found) from None
        raise
    is_plain_dice = not (readings.doubt or isinstance(readings.found[0], CheckReading))
    if is_plain_dice or not _DIGIT.search(text):
        return readings
    found = {game: form for game, form in _in_other_games(names, text).items() if _is_no_prose(form)}
    if not found:
        return readings
    if readings.doubt and readings.doubt.key == "dice-alias":  # one press still rolls its bare dice
        return structs.replace(readings, doubt=_answer(found).phrase)
    raise _answer(found)


def _in_other_games(names: TableNames, text: str) -> dict[tuple[str, str], FormInText]:
    """Return the form that a text has in each game that reads most of it, by that game's id and name."""
    if opens_with_name(names, text, len(text), people=False):
        return {}
    if find_form(names, names.system.short_forms, text):
        return {}
    if not may_have_form(names, [form for game in shipped_forms() for form in game.forms], text):
        return {}
    found = {
        (game.id, game.name): form
        for game in shipped_forms()
        if game.id != names.system.id and (form := find_form(names, game.forms, text))
    }
    longest = max((len(form.typed) for form in found.values()), default=0)
    return {game: form for game, form in found.items() if len(form.typed) == longest}


def _is_no_prose(found: FormInText) -> bool:
    """Return whether a form could not as well be stakes, or a word and a bonus."""
    has_own_spacing = " " in found.form.form or " " not in found.typed
    has_number = bool(_DIGIT.search(found.typed))
    return has_own_spacing and has_number and not _LIKE_PROSE.fullmatch(found.typed)


def _answer(found: dict[tuple[str, str], FormInText]) -> Refusal:
    (game_id, name), form = next(iter(found.items()))
    key = "short-form-of-game-dice" if is_dice(form.words) else "short-form-of-game"
    answer = Phrase(key, typed=form.typed, game=name, id=game_id, words=form.words)
    others = [other for other, _ in found][1:_MOST_GAMES_NAMED]
    if others:
        return Refusal("short-form-of-games", answer=answer, others=", ".join(others))
    return Refusal(key, **answer.values)
