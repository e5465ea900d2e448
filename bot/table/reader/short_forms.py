"""Putting our own words in place of a game's short form, before the text is read."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from bot.dice import DiceError, parse_many
from bot.locales import Phrase
from bot.rules.short_form import ShortForm, form_opening, tally_opening
from bot.table.reader.book_spellings import without_book_spellings
from bot.table.reader.damage_text import with_damage_named
from bot.table.reader.dice_jargon import without_dice_jargon
from bot.table.reader.doubts import Doubts
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import tokenize
from bot.table.reader.vocabulary import Kind

_COUNT = re.compile(r"(\d{1,9})(?:\s*[x#]\s*|\s+)", re.IGNORECASE)
_ROLLED_NAMES = (Kind.STAT, Kind.PROFILE, Kind.MACRO, Kind.INITIATIVE)
_NAMES = (*_ROLLED_NAMES, Kind.OFFER, Kind.LEVEL, Kind.POSITION, Kind.EFFECT)
_PROSE = (Kind.WORD, Kind.FILLER, Kind.COMMA)


class FormInText(Struct, frozen=True):
    """A short form as it was typed, what it stands for, and the text around it."""

    form: ShortForm
    roller: str
    count: str
    typed: str
    words: str
    rest: str  # with any space before it


class _Place(Struct, frozen=True):
    """Text that may open with a form, and what stood before it."""

    text: str
    roller: str = ""
    count: str = ""


def in_our_words(names: TableNames, text: str, doubts: Doubts) -> str:
    """Return the text with the meaning of any short form of the table's game that it opens with."""
    found = find_form(names, names.system.short_forms, text)
    if found is None:
        text = with_damage_named(names, without_book_spellings(names, text))
        return without_dice_jargon(names, text, doubts)
    if _may_be_a_word(found) and doubts.choose(Phrase("doubt-meaning", word=found.typed), True, False):
        return text
    words = found.words
    if found.count:
        words = f"{found.count}x {words}" if is_dice(words) else f"{words}, x{found.count}"
    return " ".join(filter(None, (found.roller, words, _rest(names, found, doubts))))


def find_form(names: TableNames, forms: Sequence[ShortForm], text: str) -> FormInText | None:
    """Return the form that opens a text, or follows a count or whoever rolls. Dice and names are none."""
    if not forms:
        return None
    for place in _places(names, text):
        if found := _form_at(names, forms, place):
            return found
    return None


def may_have_form(names: TableNames, forms: Sequence[ShortForm], text: str) -> bool:
    """Return whether `find_form` could find any of these forms, among whichever others."""
    texts = (place.text for place in _places(names, text))
    return any(form_opening(forms, each) or tally_opening(forms, each) for each in texts)


def _places(names: TableNames, text: str) -> Iterator[_Place]:
    text = text.strip()
    yield _Place(text)
    if count := _COUNT.match(text):
        yield _Place(text[count.end() :], count=count[1])
        return
    tokens = tokenize(text, names).tokens
    if len(tokens) > 1 and tokens[0].kind in (Kind.PERSON, Kind.PLAYER):
        yield _Place(text[tokens[0].end :].lstrip(), roller=text[: tokens[0].end])


def is_dice(text: str) -> bool:
    """Return whether a text is dice and nothing more."""
    try:
        first = parse_many(text)[0]
    except DiceError:
        return False
    return bool(first.dice_count) and not first.comment


def _may_be_a_word(found: FormInText) -> bool:
    """Return whether some dice's letters may be a word, as in `pry the door`: none twice, and in no order."""
    if not (found.form.letters and found.typed.isalpha() and found.rest):
        return False
    typed = found.typed.lower()
    in_order = "".join(letter for letter in found.form.letters if letter in typed)
    return len(typed) == len(in_order) and typed != in_order


def _form_at(names: TableNames, forms: Sequence[ShortForm], place: _Place) -> FormInText | None:
    text = place.text
    found = form_opening(forms, text) or tally_opening(forms, text)
    if found is None:
        return None
    typed = text[: found.end]
    if is_dice(typed) or opens_with_name(names, text, found.end):
        return None
    return FormInText(found.form, place.roller, place.count, typed, found.words, text[found.end :])


def opens_with_name(names: TableNames, text: str, end: int, *, people: bool = True) -> bool:
    """Return whether the first word before `end` is a name of the game's or the table's, or begins one."""
    for token in tokenize(text, names).tokens:
        if token.kind.isupper():
            return token.start < end and (token.kind in _NAMES or (people and token.kind is Kind.PERSON))
    return False


def _rest(names: TableNames, found: FormInText, doubts: Doubts) -> str:
    """Return what follows a form as we write it. Other bots take any words there for a comment."""
    rest = found.rest.strip()
    is_pool = names.system.default_profile.bonus_changes_dice and not is_dice(found.words)
    if is_pool and found.rest.startswith(("+", "-")):  # more dice here, but often more successes there
        return doubts.choose(Phrase("doubt-meaning", word=rest), rest, f"# {rest}")
    if rest.startswith("!") or (rest.startswith(":") and is_dice(found.words)):
        return f"# {rest[1:].strip()}"
    kinds = [each.kind for each in tokenize(rest, names, whole=True).tokens]
    if not kinds or rest.startswith((":", "#")):
        return rest
    if all(kind in _PROSE for kind in kinds):
        # A form that is only a word may be the first of a sentence.
        is_word = found.typed.isalpha() and not found.form.letters
        return f"# {found.typed} {rest}" if is_word else f"# {rest.lstrip(', ')}"
    if kinds[0] in _ROLLED_NAMES and found.form.blanks:  # its numbers most likely hold that skill already
        return doubts.choose(Phrase("doubt-meaning", word=rest), f"# {rest}", rest)
    return rest
