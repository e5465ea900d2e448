"""Finding the table's names, and the dice notation, among the pieces of a text."""

import re
from bisect import bisect_left

from msgspec import Struct, structs

from bot.dice import DIE_LETTERS
from bot.dice.reading.shape import plain_form
from bot.rules.sheet import Sheet
from bot.table.reader.action_phrases import Found, PhraseFinder
from bot.table.reader.action_sense import mere_words
from bot.table.reader.people import ONESELF, WHOLE_TABLE
from bot.table.reader.pieces import Piece, pieces_of
from bot.table.reader.table_names import TableNames
from bot.table.reader.target_list import after_separator, numbered_after
from bot.table.reader.vocabulary import (
    DIFFICULTY_WORDS,
    Key,
    Kind,
    KnownName,
    Vocabulary,
    game_names,
    names_of,
)

_LONGEST_NAME = 12  # in pieces
_LONGEST_UNKNOWN_NAME = 3
_BEFORE_A_DIFFICULTY = ("diff", "threshold", "target")
_FUNCTIONS = ("floor", "ceil", "round", "abs", "min", "max")
_TIMES = ("x", "х")
_POOL_DICE = (*DIE_LETTERS, "die", "dice")
_SIGN_WORDS = {"plus": "+", "minus": "-"}
_NOTATION_WORDS = frozenset((*_TIMES, *_BEFORE_A_DIFFICULTY, *_FUNCTIONS, *_SIGN_WORDS, "dice"))
_TERM_MARKS = frozenset(("+", "-", "@", *_SIGN_WORDS, *_BEFORE_A_DIFFICULTY))  # they open a term with no name
_MARKS = {
    **dict.fromkeys("+-", Kind.SIGN),
    **dict.fromkeys(("*", "/", "//", "%", "<", ">", "<=", ">=", "=", "≤", "≥"), Kind.OPERATOR),
    **dict.fromkeys("({", Kind.OPEN),
    **dict.fromkeys(")}", Kind.CLOSE),
    **dict.fromkeys(",;\n:#", Kind.COMMA),
    **dict.fromkeys(".!?…\"“”'_~|&", Kind.FILLER),
}
_SETTING_VALUE = re.compile(r"""\s*(?:"[^"]*"|[^\s,;:]+)""")
_PIECES = {"number": Kind.NUMBER, "dice": Kind.DICE, "modifier": Kind.SUFFIX, "label": Kind.SUFFIX}
# Python 3.11 is slow to look up an enum's member, so those that every piece needs are named here.
_UNKNOWN = Kind.WORD
_VS = Kind.VS
_BEFORE_A_VALUE = (Kind.DC, Kind.VS)
_FACTORS = (Kind.DICE, Kind.CLOSE, Kind.NUMBER)
_COUNTS = frozenset((Kind.NUMBER, Kind.TIMES))
_PEOPLE = frozenset((Kind.PERSON, Kind.PLAYER))
_DIFFICULTY_WORDS = DIFFICULTY_WORDS.split()


class TextToken(Struct, frozen=True):
    """A name, a word, or a part of some dice."""

    kind: Kind
    start: int
    end: int
    text: str  # as it was typed
    value: str = ""  # a name's id, a setting, or notation in its plain form

    def as_kind(self, kind: Kind) -> "TextToken":
        """Return the same text as a token of another kind."""
        return structs.replace(self, kind=kind)


class Tokenized(Struct, frozen=True, eq=False):
    """The tokens before the first `:` or `#`, and the text after it."""

    text: str
    tokens: list[TextToken]
    stakes: str = ""
    is_literal: bool = False  # it follows a `#`, so nothing in it is a term
    may_have_later_terms: bool = False  # it follows a `:`, and some piece of it could begin a term


def tokenize(text: str, names: TableNames | None, *, whole: bool = False) -> Tokenized:
    """Return the tokens of a text, up to its stakes or `whole`. With no names, every word is only a word."""
    if names is None:
        return _Scanner(text, None, Vocabulary()).scan(whole)
    has_no_stakes = text.isascii() and ":" not in text and "#" not in text
    asked = (text, whole or has_no_stakes)
    if asked not in names.scanned:  # every reading asks again
        names.scanned[asked] = _Scanner(text, names, names.vocabulary).scan(whole)
    return names.scanned[asked]


def tokenize_with_sheet(text: str, sheet: Sheet) -> Tokenized:
    """Return the tokens of some dice, in which only a sheet's stats are names."""
    own = names_of(Kind.STAT, *(stat.id for stat in sheet.undeclared if stat.type == "number"))
    found = _Scanner(text, None, Vocabulary(own, game_names(sheet.system))).scan(whole=True)
    kept = (Kind.STAT, Kind.COMMA, Kind.FILLER)
    tokens = [
        each.as_kind(Kind.WORD) if each.kind.isupper() and each.kind not in kept else each
        for each in found.tokens
    ]
    return structs.replace(found, tokens=tokens)


class _Scanner:
    def __init__(self, text: str, names: TableNames | None, vocabulary: Vocabulary) -> None:
        self._text = text.replace("`", "")
        self._plain = plain_form(self._text)
        self._names = names
        self._vocabulary = vocabulary
        self._pieces = pieces_of(self._text)
        self._tokens: list[TextToken] = []
        self._kinds: set[Kind] = set()  # of those tokens
        self._at = 0
        self._phrases = PhraseFinder(names, self._text, self._pieces) if names else None
        self._mere_words: set[int] = set()  # where something starts that only looks like a phrase
        self._last_target = ""  # while more may follow it

    def scan(self, whole: bool) -> Tokenized:
        found = self._scan_once(whole)
        while Kind.ACTION in self._kinds and (unmeant := mere_words(found.tokens)):
            self._mere_words |= unmeant
            found = self._scan_once(whole)
        return found

    def _scan_once(self, whole: bool) -> Tokenized:
        self._tokens = []
        self._kinds = set()
        self._at = 0
        self._last_target = ""
        phrases = self._phrases
        for at, piece in enumerate(self._pieces):
            if at < self._at:
                continue
            key = piece.key
            if key == ":" and self._previous_kind() in _BEFORE_A_VALUE:
                self._at += 1
            elif key in (":", "#") and not whole:
                return self._with_stakes(piece)
            elif not (
                (self._last_target and self._scan_targets())
                or ((_VS in self._kinds or key == "@" or piece.kind == "mention") and self._scan_person())
                or (Kind.ACTION in self._kinds and self._scan_target_after_on())
                or (phrases and (phrase := phrases.find(at)) and self._take_phrase(phrase))
                or (self._vocabulary.has_beginning((key,)) and self._scan_name())
            ):
                self._scan_piece(piece)
        return Tokenized(self._text, self._tokens)

    def _with_stakes(self, mark: Piece) -> Tokenized:
        """Return the tokens so far, with all that follows this `:` or `#` as the stakes."""
        stakes = self._text[mark.end :].strip()
        if mark.key == "#":
            return Tokenized(self._text, self._tokens, stakes, is_literal=True)
        keys = {piece.key for piece in self._pieces[self._at + 1 :]}
        has_mark = "<@" in self._plain[mark.end :] or not keys.isdisjoint(_TERM_MARKS)
        may_have_terms = has_mark or self._vocabulary.may_have_sure_name(keys)
        return Tokenized(self._text, self._tokens, stakes, may_have_later_terms=may_have_terms)

    def _take_phrase(self, phrase: Found) -> bool:
        """Take a phrase of an action, unless it only looks like one."""
        if self._pieces[self._at].start in self._mere_words or self._previous_kind() in (Kind.DC, Kind.SIGN):
            return False
        end, word, named = phrase
        return self._add(Kind.ACTION, end, f"{word}={named}")

    def _scan_targets(self) -> bool:
        """Take whoever is listed after a target."""
        if not self._names:
            return False
        end, more = numbered_after(self._names, self._text, self._pieces, self._at, self._last_target)
        if not more:
            end, more = self._listed_name(self._names)
        self._last_target = more[-1] if more else ""
        return bool(more) and self._add(Kind.ALSO, end, "\n".join(more))

    def _listed_name(self, names: TableNames) -> tuple[int, list[str]]:
        """Return the end of a name after a comma or an "and", and that name, if the table has one like it."""
        first = after_separator(self._text, self._pieces, self._at)
        if first in (self._at, len(self._pieces)):
            return first, []
        piece = self._pieces[first]
        if piece.kind == "mention" or piece.key == "@":
            # In `vs Ogre, @Kara`, it is Kara who rolls.
            if not (self._pieces[first - 1].key or "@" in self._tokens[-1].text):
                return first, []
            if piece.kind == "mention":
                return first + 1, [piece.key]
            first += 1
        if first == len(self._pieces) or self._key_at(first) in WHOLE_TABLE:
            return first, []
        if self._key_at(first) in ONESELF:
            return first + 1, [self._key_at(first)]
        end = self._end_of_person(first, names, is_opposite=True)
        name = self._text[self._pieces[first].start : self._pieces[end - 1].end]
        return end, [name] if end > first and names.people.has_one_like(name) else []

    def _scan_target_after_on(self) -> bool:
        """Take whom an action is `on`, so that more may be listed as they are after `vs`."""
        if (
            _VS in self._kinds
            or self._previous_kind() is not Kind.FILLER
            or self._key_at(self._at - 1) != "on"
        ):
            return False
        for end, key in reversed(self._keys_from(self._at)):
            if self._vocabulary.find_kind(key, Kind.PERSON) or " ".join(key) in ONESELF:
                self._last_target = self._text[self._pieces[self._at].start : self._pieces[end - 1].end]
                return self._add(Kind.PERSON, end, self._last_target)
        return False

    def _scan_person(self) -> bool:
        """Take a mention, a name after `@`, or one after `vs`, where a person wins over any other name."""
        piece = self._pieces[self._at]
        if piece.kind == "mention":
            self._last_target = piece.key if self._follows_vs() else ""
            return self._add(Kind.PLAYER, self._at + 1, piece.key)
        is_player = piece.key == "@"
        if not self._names or not (is_player or self._follows_vs()):
            return False
        if self._text[piece.start] == '"':
            return self._add(Kind.PERSON, *self._value_from(piece.start))
        first = self._at + 1 if is_player else self._at
        end = self._end_of_person(first, self._names, is_opposite=not is_player)
        if end == first:
            return False
        name = self._text[self._pieces[first].start : self._pieces[end - 1].end]
        self._last_target = name if self._follows_vs() else ""
        return self._add(Kind.PLAYER if is_player else Kind.PERSON, end, name)

    def _end_of_person(self, first: int, names: TableNames, *, is_opposite: bool) -> int:
        """Return where a whole name ends, or else a part of one, or else some unknown words."""
        keys = self._keys_from(first)
        for end, key in reversed(keys):
            if self._vocabulary.find_kind(key, Kind.PERSON):
                return self._with_number(end) if is_opposite else end
        if not keys or self._pieces[first].kind != "word":
            return first
        if self._pieces[first].key in WHOLE_TABLE or (is_opposite and self._pieces[first].key in ONESELF):
            return first + 1
        known = self._vocabulary.find(keys[0][1])
        if known and is_opposite and known.kind is not Kind.MACRO:
            return first
        for end, key in reversed(keys[: _LONGEST_UNKNOWN_NAME + 1]):
            has_comma = "," in self._text[self._pieces[first].start : self._pieces[end - 1].end]
            if not has_comma and names.people.having_part(key):
                return self._with_number(end)
        end = first + 1
        while is_opposite and end < first + _LONGEST_UNKNOWN_NAME and self._is_unknown_word(end):
            end += 1
        return self._with_number(end)

    def _scan_name(self) -> bool:
        """Take the longest name that begins here."""
        piece = self._pieces[self._at]
        if piece.kind not in ("word", "number", "dice", "label"):
            return False
        for end, key in reversed(self._keys_from(self._at, only_known=True)):
            known = self._known(key, end)
            if known is None or (key[0].isdecimal() and len(key) == 1 and known.kind is Kind.PERSON):
                continue
            if known.kind is Kind.INPUT:
                return self._scan_setting(known, end)
            if self._is_number(end) and known.kind is Kind.STAT and self._names_a_difficulty(key):
                return self._add(Kind.DC, end)
            if self._is_number(end) and known.kind is Kind.STAT and key[-1] == "dc":
                continue  # `Spell DC 15` is a roll against 15, though a stat has that name
            return self._add(known.kind, end, known.id)
        return False

    def _known(self, key: Key, end: int) -> KnownName | None:
        """Return what a name stands for here. A macro wins at the start, and an input before `=`."""
        vocabulary = self._vocabulary
        known = vocabulary.find(key)
        if known is None:
            return None
        if self._kinds <= _COUNTS:
            known = vocabulary.find_kind(key, Kind.MACRO) or known
        elif self._names and self._kinds <= _PEOPLE:
            macro = vocabulary.find_kind(key, Kind.MACRO)  # as does an action, after whose it is
            known = macro if macro and macro.id in self._names.actions else known
        if self._key_at(end) == "=" and known.kind is not Kind.DC:
            return vocabulary.find_kind(key, Kind.INPUT) or known
        return known

    def _scan_setting(self, known: KnownName, end: int) -> bool:
        """Take an input with its value: `limit=5`, `limit 5`, `stance="held high"`, or a switch alone."""
        if self._key_at(end) == "=":
            end, value = self._value_from(self._pieces[end].end)
            return self._add(Kind.INPUT, end, f"{known.id}={value}")
        if self._is_number(end):
            return self._add(Kind.INPUT, end + 1, f"{known.id}={self._key_at(end)}")
        return self._add(Kind.INPUT, end, known.id)

    def _value_from(self, start: int) -> tuple[int, str]:
        """Return the piece after a value that begins here, and the value: one word, or some in quotes."""
        value = _SETTING_VALUE.match(self._text, start)
        stop = value.end() if value else start
        return bisect_left(self._pieces, stop, key=lambda piece: piece.start), self._text[start:stop].strip()

    def _scan_piece(self, piece: Piece) -> None:
        """Take a piece that begins no name."""
        plain = self._plain[piece.start : piece.end]
        if piece.kind == "number":
            self._scan_number(plain)
        elif piece.kind == "joiner" or (plain == "=" and self._previous_kind() is Kind.DC):
            self._at += 1
        elif not (plain in _NOTATION_WORDS and self._scan_notation_word(piece, plain)):
            self._add(_PIECES.get(piece.kind) or _MARKS.get(plain, _UNKNOWN), self._at + 1, plain)

    def _scan_number(self, plain: str) -> None:
        after = self._at + 1
        following = self._key_at(after)
        if following in _TIMES and not self._tokens:
            self._add(Kind.TIMES, after + 1, plain)
        elif following in _POOL_DICE and self._rolls_pools():
            self._add(Kind.NUMBER, after + 1, plain)
        elif following not in _TIMES and self._touches_word(after):  # 2nd, 10ft
            self._add(Kind.WORD, after + 1)
        else:
            self._add(Kind.NUMBER, after, plain)

    def _scan_notation_word(self, piece: Piece, plain: str) -> bool:
        """Take a word such as `x` or `plus`, if what stands around it makes it more than a word."""
        after = self._at + 1
        if plain in _TIMES and self._previous_kind() in _FACTORS:
            return self._add(Kind.OPERATOR, after, "*")
        if plain in _TIMES and self._is_number(after):
            return self._add(Kind.TIMES, after + 1, self._key_at(after))
        if plain in _BEFORE_A_DIFFICULTY and self._is_number(after):
            return self._add(Kind.DC, after)
        if plain in _FUNCTIONS and self._plain.startswith("(", piece.end):
            return self._add(Kind.OPEN, after + 1, f"{plain}(")
        if plain == "dice" and self._key_at(after) == "=":
            return self._add(Kind.OTHER_DICE, *self._value_from(self._pieces[after].end))
        return plain in _SIGN_WORDS and self._add(Kind.SIGN, after, _SIGN_WORDS[plain])

    def _add(self, kind: Kind, end: int, value: str = "") -> bool:
        """Make a token of the pieces from here to `end`, and go on after them."""
        start = self._pieces[self._at].start
        stop = self._pieces[end - 1].end
        self._tokens.append(TextToken(kind, start, stop, self._text[start:stop], value))
        self._kinds.add(kind)
        self._at = end
        return True

    def _keys_from(self, first: int, *, only_known: bool = False) -> list[tuple[int, Key]]:
        """Return each run of pieces that could be a name, with where it ends, the shortest first.

        With `only_known`, they stop before the first that begins no name of the table's.
        """
        keys = []
        key: Key = ()
        open_brackets = 0
        for end, piece in enumerate(self._pieces[first : first + _LONGEST_NAME], first + 1):
            if piece.key:
                key += (piece.key,)
                if only_known and not self._vocabulary.has_beginning(key):
                    break
            elif (mark := self._plain[piece.start]) == "(":
                open_brackets += 1
            elif mark == ")" and open_brackets:
                open_brackets -= 1
            elif mark == "," and len(key) == 1 and key[0].isdecimal():  # `+1, Bonus die` is not "1 bonus die"
                break
            else:
                continue
            if key and not open_brackets:
                keys.append((end, key))
        return keys

    def _with_number(self, end: int) -> int:
        """Take a number after someone's name as a part of it, so that `Goblin 9` is blamed whole."""
        return end + 1 if self._is_number(end) and not self._touches_word(end + 1) else end

    def _follows_vs(self) -> bool:
        for token in reversed(self._tokens[-2:]):
            if token.kind is not Kind.FILLER:
                return token.kind is Kind.VS
        return False

    def _previous_kind(self) -> Kind | None:
        return self._tokens[-1].kind if self._tokens else None

    def _key_at(self, at: int) -> str:
        return self._pieces[at].key if at < len(self._pieces) else ""

    def _is_number(self, at: int) -> bool:
        return self._key_at(at).isdecimal()

    def _rolls_pools(self) -> bool:
        return self._names is not None and self._names.rolls_pools

    def _names_a_difficulty(self, key: Key) -> bool:
        """Return whether a stat's name and a number are a difficulty, as `AC 15` is."""
        defences = self._names.system.defences if self._names else ()
        name = " ".join(key)
        return name in defences or name in _DIFFICULTY_WORDS

    def _is_unknown_word(self, at: int) -> bool:
        is_word = at < len(self._pieces) and self._pieces[at].kind == "word"
        if is_word and self._phrases and self._phrases.find(at):
            return self._pieces[at].start in self._mere_words
        return is_word and not any(self._vocabulary.find(key) for _, key in self._keys_from(at))

    def _touches_word(self, at: int) -> bool:
        if at >= len(self._pieces) or self._pieces[at].kind != "word":
            return False
        return self._pieces[at].start == self._pieces[at - 1].end
