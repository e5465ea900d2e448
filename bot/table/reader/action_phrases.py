"""Finding the phrases of an action among the pieces of a text, such as `cost 2 Ki` or `save ends`."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeAlias

from bot.table.reader.pieces import Piece
from bot.table.reader.table_names import TableNames
from bot.table.reader.vocabulary import Key, Kind, condition_names

_LONGEST_NAME = 6  # in words and numbers
_LONGEST_UNKNOWN_NAME = 3
_QUOTED = re.compile(r'\s*["“]([^"“”]*)["”]')
_ONE_WORD = re.compile(r"\s*([^\s,;:]+)")
_AMOUNT = r"\s*\+?\s*(\d*d\d+(?:[+-]\d+)?|\d+)\b"
_PER_LEVEL = r"(?:per |(?:for )?each |/ ?)(?:(?:slot|spell) level|level|slot)\b(?: above \d\w*)?"
_TYPED_DICE = re.compile(r'\s*["“]((?:\b\d{1,3}d\d{1,3}\[\w+\](?:\+(?=\d))?)+)["”]')
_UPCAST_AT_ITS_OWN_RATE = re.compile(r"\s*(\d attacks?\b|\d*d\d+ per [2-9] levels\b)", re.IGNORECASE)
_EXTRA_DICE = re.compile(rf"{_AMOUNT}(?:\s*{_PER_LEVEL})?", re.IGNORECASE)
_DICE_PER_LEVEL = re.compile(rf"{_AMOUNT}\s*{_PER_LEVEL}", re.IGNORECASE)
SAYS_UPCAST = re.compile(rf"upcast|{_PER_LEVEL}", re.IGNORECASE)


class Word(StrEnum):
    """What a phrase says. Its token's value is this, an equals sign, and whatever it names."""

    NAME = "action"
    COST = "cost"  # an amount, a space and a track
    UNKNOWN_COST = "unknown cost"
    UPCAST = "upcast"
    LEVEL = "level"
    FREE = "free"
    HALF = "half"
    TARGETS_ROLL = "targets roll"
    ONE_TARGET = "one target"
    CONDITION = "condition"  # a value, a space and a name
    UNKNOWN_CONDITION = "unknown condition"
    BARE_CONDITION = "bare condition"
    ROUNDS = "rounds"
    UNTIL = "until"
    SAVE_ENDS = "save ends"
    WHILE_CONCENTRATING = "while concentrating"
    DOES = "does"
    CONCENTRATION = "concentration"
    ADD_ON = "add-on"
    ONCE = "once"
    REACTION = "reaction"


Found: TypeAlias = tuple[int, Word, str]  # the piece after a phrase, what it says, and what it names

CONDITIONS = (Word.CONDITION, Word.UNKNOWN_CONDITION, Word.BARE_CONDITION)
DETAILS = (Word.ROUNDS, Word.UNTIL, Word.SAVE_ENDS, Word.WHILE_CONCENTRATING, Word.DOES)  # of a condition

_FIXED: dict[Key, tuple[Word, str]] = {
    tuple(spelling.split()): (word, named)
    for spelling, word, named in (
        ("free", Word.FREE, ""),
        ("half", Word.HALF, ""),
        ("half on save", Word.HALF, ""),
        ("half on a save", Word.HALF, ""),
        ("half on success", Word.HALF, ""),
        ("half on a success", Word.HALF, ""),
        ("targets roll", Word.TARGETS_ROLL, ""),
        ("one target", Word.ONE_TARGET, ""),
        ("until start", Word.UNTIL, "start"),
        ("until end", Word.UNTIL, "end"),
        ("until their start", Word.UNTIL, "their start"),
        ("until their end", Word.UNTIL, "their end"),
        ("save ends", Word.SAVE_ENDS, ""),
        ("while concentrating", Word.WHILE_CONCENTRATING, ""),
        ("concentration", Word.CONCENTRATION, ""),
        ("add on", Word.ADD_ON, ""),
        ("addon", Word.ADD_ON, ""),
        ("once", Word.ONCE, ""),
        ("once a turn", Word.ONCE, ""),
        ("once per turn", Word.ONCE, ""),
        ("reaction", Word.REACTION, ""),
    )
}
_BEFORE_A_NUMBER = {"rounds": Word.ROUNDS, "at": Word.LEVEL, "level": Word.LEVEL, "lvl": Word.LEVEL}
_ORDINALS = ("st", "nd", "rd", "th")
_SETTINGS = {"does": Word.DOES, "action": Word.NAME}
OPENINGS = {
    *(key[0] for key in _FIXED),
    *_BEFORE_A_NUMBER,
    *_SETTINGS,
    "cost",
    "costs",
    "upcast",
    "condition",
    "or",
}


def word_of(value: str) -> tuple[Word, str]:
    """Return what a phrase's token says, and what it names."""
    word, _, named = value.partition("=")
    return Word(word), named


class PhraseFinder:
    """Finds what has the form of a phrase. `action_sense.py` says whether it is meant as one."""

    def __init__(self, names: TableNames, text: str, pieces: list[Piece]) -> None:
        self._names = names
        self._text = text
        self._pieces = pieces
        self._conditions = condition_names(names.system)

    def find(self, at: int) -> Found | None:
        """Return the phrase that begins at a piece, unless one of the table's own names covers it."""
        piece = self._pieces[at]
        key = piece.key
        if key == "+":
            return self._matched(Word.UPCAST, at, _DICE_PER_LEVEL)
        if not key and self._text[piece.start] == "(":
            return self._level_in_brackets(at + 1)
        if key.isdecimal():
            if self._key(at + 1) in _ORDINALS:
                return next(
                    ((end, Word.LEVEL, key) for end, run in self._runs(at + 2) if run == ("level",)), None
                )
            return (at + 2, Word.ROUNDS, key) if self._key(at + 1) in ("round", "rounds") else None
        found = self._opened_by(key, at) if key in OPENINGS else None
        if not found and piece.kind == "word":
            found = self._game_condition(at, Word.BARE_CONDITION)
        if not found or (found[1] is Word.REACTION and self._key(at + 1) in ("condition", "half", "cost")):
            return found
        is_covered = any(end >= found[0] and self._names.vocabulary.find(run) for end, run in self._runs(at))
        return None if is_covered else found

    def _opened_by(self, key: str, at: int) -> Found | None:
        after = at + 1
        if key in ("cost", "costs", "condition") and self._key(after) == "of":
            return None
        if key in ("cost", "costs"):
            return self._cost(after)
        if key == "half" and self._is_profile_alone(after):  # `8d6 half damage`
            return after + 1, Word.HALF, ""
        if key == "condition":
            return self._game_condition(after, Word.CONDITION) or self._other_condition(after)
        if key == "upcast":
            return self._matched(Word.UPCAST, at, _TYPED_DICE, _UPCAST_AT_ITS_OWN_RATE, _EXTRA_DICE)
        if key in _SETTINGS and self._key(after) == "=":
            return self._matched(_SETTINGS[key], after, _QUOTED, _ONE_WORD)
        if (key, self._key(after)) == ("at", "level"):
            after += 1
        if key == "or":  # `or be poisoned`
            return self._game_condition(after + (self._key(after) == "be"), Word.BARE_CONDITION)
        if key in _BEFORE_A_NUMBER and self._is_number(after) and self._key(after + 1) not in _ORDINALS:
            return after + 1, _BEFORE_A_NUMBER[key], self._key(after)
        return next(((end, *_FIXED[run]) for end, run in reversed(self._runs(at)) if run in _FIXED), None)

    def _level_in_brackets(self, at: int) -> Found | None:
        """Find the `Slots 4)` of a label in **Act**'s menu."""
        end, track = self._longest(at, self._names.tracks)
        is_closed = end < len(self._pieces) and self._text[self._pieces[end].start] == ")"
        if track and is_closed and self._is_number(end - 1):
            return end + 1, Word.LEVEL, self._key(end - 1)
        return None

    def _is_profile_alone(self, at: int) -> bool:
        """Return whether a profile is named again here, with no dice after it."""
        key = self._key(at)
        is_repeated = any(each.key == key for each in self._pieces[:at])
        has_dice = any(each.kind in ("dice", "number") for each in self._pieces[at + 1 : at + 2])
        return is_repeated and not has_dice and bool(self._names.vocabulary.find_kind((key,), Kind.PROFILE))

    def _cost(self, at: int) -> Found | None:
        """Find `Slots 3`, `2 Ki` or `Ki 2`. A number that ends a track's name is no amount."""
        amount = self._key(at) if self._is_number(at) else ""
        first = at + 1 if amount else at
        end, track = self._longest(first, self._names.tracks)
        if not track:
            end = self._end_of_unknown(first)
            if end == first:
                return None
            stem = tuple(self._key(each) for each in range(first, end))
            is_level = self._is_number(end) and any(key[:-1] == stem for key in self._names.tracks)
            end += self._is_number(end)
            return (
                end,
                Word.COST if is_level else Word.UNKNOWN_COST,
                f"{amount or 1} {self._typed(first, end)}",
            )
        if not amount and self._is_number(end):
            return end + 1, Word.COST, f"{self._key(end)} {track}"
        return end, Word.COST, f"{amount or 1} {track}"

    def _game_condition(self, at: int, word: Word) -> Found | None:
        if (self._key(at),) not in self._conditions:
            return None
        end, name = self._longest(at, self._conditions)
        return self._with_value(end, word, name) if name else None

    def _other_condition(self, at: int) -> Found | None:
        if quoted := self._matched(Word.CONDITION, at - 1, _QUOTED):
            return self._with_value(*quoted)
        ends = (end for end, _ in self._runs(at)[:_LONGEST_UNKNOWN_NAME] if self._key(end) == "does")
        end = next(ends, 0) or self._end_of_unknown(at)
        return self._with_value(end, Word.UNKNOWN_CONDITION, self._typed(at, end)) if end > at else None

    def _with_value(self, end: int, word: Word, name: str) -> Found:
        if self._is_number(end) and self._key(end + 1) not in ("round", "rounds"):
            return end + 1, word, f"{self._key(end)} {name}"
        if self._is_number(end) and self._is_number(end + 2):  # `Frightened 2 rounds 3`
            return end + 1, word, f"{self._key(end)} {name}"
        return end, word, f"0 {name}"

    def _matched(self, word: Word, last: int, *patterns: re.Pattern[str]) -> Found | None:
        """Find the text after a piece that one of some patterns takes."""
        for pattern in patterns:
            if match := pattern.match(self._text, self._pieces[last].end):
                return bisect_left(self._pieces, match.end(), key=lambda each: each.start), word, match[1]
        return None

    def _longest(self, at: int, names: Mapping[Key, str]) -> tuple[int, str]:
        return next(((end, names[run]) for end, run in reversed(self._runs(at)) if names.get(run)), (at, ""))

    def _end_of_unknown(self, first: int) -> int:
        """Return where a few words end that begin no name and no phrase."""
        end = first
        while end < min(first + _LONGEST_UNKNOWN_NAME, len(self._pieces)):
            is_known = any(self._names.vocabulary.find(run) for _, run in self._runs(end))
            if self._pieces[end].kind != "word" or self._key(end) in OPENINGS or (is_known and end > first):
                break
            end += 1
        return end

    def _runs(self, first: int) -> list[tuple[int, Key]]:
        """Return each run of words and numbers from a piece, with where it ends, the shortest first."""
        runs = []
        key: Key = ()
        for at, piece in enumerate(self._pieces[first : first + 2 * _LONGEST_NAME], first):
            if piece.kind in ("word", "number"):
                key = (*key, piece.key)
                runs.append((at + 1, key))
            elif piece.kind != "joiner":
                break
        return runs

    def _typed(self, first: int, end: int) -> str:
        return self._text[self._pieces[first].start : self._pieces[end - 1].end]

    def _key(self, at: int) -> str:
        return self._pieces[at].key if at < len(self._pieces) else ""

    def _is_number(self, at: int) -> bool:
        return self._key(at).isdecimal() and len(self._key(at)) < 8
