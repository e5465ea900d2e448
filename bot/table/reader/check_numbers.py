"""The numbers in a check that are not plainly a bonus or a difficulty."""

import re
from itertools import pairwise

from msgspec import structs

from bot.dice.reading.shape import plain_form
from bot.locales import Phrase
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.typed_text import whole_number
from bot.table.reader.added_amounts import is_bonus
from bot.table.reader.clauses import Clause
from bot.table.reader.prose import as_words
from bot.table.reader.repeats import MOST_CHECKS_AT_ONCE
from bot.table.reader.unread import Unread
from bot.table.reader.vocabulary import Kind

_LARGEST_USUAL_PENALTY = 4
_LARGEST_USUAL_EXTRA = 1
_NUMBER_AFTER_NAME = re.compile(r"\s*(?:\(\s*([-+]?\d{1,3})\s*\)|([-+]\d{1,3})d?\b)")


def settle_bare_numbers(unread: Unread, profile: Profile) -> None:
    """Give a meaning to each number that has neither a sign nor a `DC`."""
    for number in unread.of(Kind.NUMBER):
        doubt = Phrase("doubt-meaning", word=number.text)
        if number.label and not is_bonus(unread.system, profile, number, unread.doubts):
            unread.replace(number, as_words(number))
            continue
        if _counts_dice(number) and not profile.bonus_changes_dice:
            unread.replace(number, unread.doubts.choose(doubt, as_words(number), number))
            continue
        if number.sign and not (_may_follow_a_dash(number) and unread.doubts.choose(doubt, False, True)):
            continue
        value = whole_number(number.value)
        if value is None:
            unread.replace(number, unread.doubts.choose(doubt, as_words(number)))
            continue
        meanings = _meanings_of(unread, number, value, profile)
        is_count = meanings[0].kind is Kind.TIMES and profile.takes_target
        label = [structs.replace(as_words(number), text=number.label)] if number.label else []
        meaning = meanings[0] if is_count else unread.doubts.choose(doubt, *meanings, as_words(number))
        unread.replace(number, meaning, *([] if meaning.kind in (Kind.NUMBER, Kind.WORD) else label))


def settle_whole_bonus(unread: Unread, profile: Profile, sheet: Sheet) -> None:
    """Ask about `Ranged attack +4`, where the number is most likely all that a stat block adds."""
    if not (profile.takes_target and profile.bonus_to == "total"):
        return
    system = unread.system
    skills = [each for each in unread.of(Kind.STAT) if system.profile_of(each.value) == profile.id]
    for name, number in pairwise(unread.clauses if skills else ()):
        is_large = number.sign == "+" and (whole_number(number.value) or 0) > _LARGEST_USUAL_EXTRA
        if not is_large or number.start in unread.saved or number.has_bracketed_label:
            continue
        is_printed = not number.label and fold(profile.label) in fold(name.text).split()
        if is_printed or fold(number.label) == "to hit":
            typed = f"{skills[0].text} {number.text}"
            if unread.doubts.choose(Phrase("doubt-meaning", word=typed), True, False):
                # The skill stays, since conditions tell a bow from a sword by it.
                rest = int(number.value) - sheet.rolled(skills[0].value)
                added = structs.replace(number, value=str(abs(rest)), sign="-" if rest < 0 else "+", label="")
                unread.replace(number, *([added] if rest else []))
            return


def settle_repeats(unread: Unread, profile: Profile) -> None:
    """Ask about `POW x5`, which in a game that rolls under is seldom five checks."""
    if profile.under is None:
        return
    for stat, times in pairwise(unread.clauses):
        if (stat.kind, times.kind) == (Kind.STAT, Kind.TIMES):
            doubt = Phrase("doubt-meaning", word=times.text)
            unread.replace(times, unread.doubts.choose(doubt, as_words(times), times))


def drop_restated_numbers(unread: Unread, profile: Profile) -> None:
    """Count `Average (+20)` once. Ask about `Average +20`, where the number may be a second bonus."""
    for name in unread.of(Kind.LEVEL, Kind.OFFER):
        found = _NUMBER_AFTER_NAME.match(plain_form(unread.text), name.end)
        if not found or int(found[1] or found[2]) != _worth(unread, name, profile):
            continue
        said = [each for each in unread.clauses if name.end <= each.start < found.end()]
        if any(each.end > found.end() for each in said):  # it has a label, or is a part of more
            continue
        doubt = Phrase("doubt-meaning", word=found[0].strip())
        may_restate = name.kind is Kind.OFFER or profile.under is not None
        if found[1] or (may_restate and unread.doubts.choose(doubt, True, False)):
            unread.remove(said)


def _worth(unread: Unread, name: Clause, profile: Profile) -> int | None:
    """Return the number that a named difficulty or an offer stands for."""
    if name.kind is Kind.LEVEL:
        return unread.system.difficulty_named[fold(name.value)].target
    return next((each.bonus for each in profile.offers if each.id == name.value), None)


def _meanings_of(unread: Unread, number: Clause, value: int, profile: Profile) -> list[Clause]:
    """Return what a bare number may be, the likeliest first."""
    meanings = []
    if (
        number is unread.clauses[0]
        and 1 < value <= MOST_CHECKS_AT_ONCE
        and unread.of(Kind.STAT, Kind.PROFILE)
    ):
        meanings.append(structs.replace(number, kind=Kind.TIMES))
    required = [each.id for each in profile.inputs if each.required and each.type == "number"]
    rating = [profile.stat_input] if profile.stat_input and profile.under is not None else []
    meanings += [
        structs.replace(number, kind=Kind.INPUT, value=f"{each}={value}") for each in required + rating
    ]
    bonus = structs.replace(number, sign="+")
    if profile.difficulty is None or unread.of(Kind.DC, Kind.LEVEL):
        return [*meanings, bonus]
    difficulty = structs.replace(number, kind=Kind.DC)
    is_pool = profile.bonus_changes_dice and not unread.of(Kind.STAT)
    return [*meanings, bonus, difficulty] if is_pool else [*meanings, difficulty, bonus]


def _counts_dice(number: Clause) -> bool:
    """Return whether a number is so many more dice, as `+2d` is in a game of pools."""
    return bool(number.sign and number.value) and number.tokens[-1].text[-1].isalpha()


def _may_follow_a_dash(number: Clause) -> bool:
    """Return whether a minus may be only a dash, as in `Athletics - 15` or `Perception - 3 goblins`."""
    is_spaced = number.sign == "-" and number.text[1:2].isspace()
    return is_spaced and (bool(number.label) or (whole_number(number.value) or 0) > _LARGEST_USUAL_PENALTY)
