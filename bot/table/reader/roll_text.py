"""Reading the text of `/roll`, `/odds` or a macro, which may be dice, a macro or a check."""

from contextlib import suppress
from itertools import takewhile
from typing import TypeAlias

from msgspec import structs

from bot.dice import DiceError, parse_many
from bot.dice.limits import MOST_CHARACTERS, MOST_REPEATS
from bot.dice.model.size import check_size
from bot.dice.model.spelling import spell
from bot.locales import Phrase, Refusal, shorten
from bot.rules.names import hint
from bot.rules.sheet import Sheet
from bot.table.checks.model.terms import Approach, Terms
from bot.table.checks.new_check import profile_for
from bot.table.reader.check import CheckReading
from bot.table.reader.check_dice import own_dice
from bot.table.reader.check_text import read_check, without_verdict
from bot.table.reader.clauses import Clause, clauses_of, kinds_of
from bot.table.reader.dice_jargon import counts_after_own_dice
from bot.table.reader.doubts import Doubts, Readings, every_reading, most_readings
from bot.table.reader.options import CheckOptions
from bot.table.reader.other_games import or_other_games_form
from bot.table.reader.plain_dice import (
    DiceReading,
    extended,
    may_be_rolled_under,
    names_an_offer,
    read_sum,
    read_without_names,
    sum_at_most,
    with_words_as_comment,
)
from bot.table.reader.short_forms import find_form, in_our_words
from bot.table.reader.slips import mend_slips
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import TextToken, Tokenized, tokenize
from bot.table.reader.vocabulary import Kind

TextReading: TypeAlias = DiceReading | CheckReading

_LONGEST_FLAG = 2
_SUM_KINDS = (Kind.NUMBER, Kind.DICE, Kind.STAT, Kind.WORD, Kind.OFFER, Kind.DC, Kind.PROFILE)


def read_roll(names: TableNames, sheet: Sheet, options: CheckOptions) -> Readings[TextReading]:
    """Return what `/roll` may mean: dice with this sheet's stats, a macro, or a check."""
    text = without_verdict(names, options.what)
    if len(text) > MOST_CHARACTERS:
        raise DiceError("dice-too-long", limit=MOST_CHARACTERS)

    def read(doubts: Doubts) -> TextReading:
        return _read_roll(names, sheet, in_our_words(names, text, doubts), options, doubts)

    return or_other_games_form(names, text, lambda: every_reading(read, most=most_readings(text)))


def is_in_words(names: TableNames, text: str) -> bool:
    """Return whether the text of a `/roll` is words that a script may answer: no dice, macro or form."""
    tokens = tokenize(text, names).tokens
    if find_form(names, names.system.short_forms, text):
        return False
    if not tokens or tokens[0].kind in (Kind.MACRO, Kind.NUMBER) or _opens_as_sum(tokens):
        return False
    return [each.kind for each in tokens[1:3]] != [Kind.SIGN, Kind.DICE]


def _read_roll(
    names: TableNames, sheet: Sheet, text: str, options: CheckOptions, doubts: Doubts
) -> TextReading:
    if plain := read_without_names(names.system, text):
        return plain
    tokens = tokenize(text, names).tokens
    if _opens_as_sum(tokens) or _opens_with_flag(tokens):
        count = counts_after_own_dice(names.system, tokens)
        is_check = count and ("=" in count.value or doubts.choose(Phrase("doubt-sum"), True, False))
        if is_check and (check := read_check(names, text, options, doubts)):
            return check
        summed = read_sum(names, sheet, text, doubts)
        may_be_check = "#" not in text and names_an_offer(names.system, summed.expressions[0])
        if may_be_check and doubts.choose(Phrase("doubt-sum"), True, False):
            return read_check(names, text, options, doubts) or summed
        return _check_under_number(names, summed, options, doubts) or summed
    _refuse_initiative_of_others(tokens)
    if tokens and not _opens_with_saved_name(tokens):
        text = mend_slips(names, text, doubts, may_be_prose=False)
        tokens = tokenize(text, names).tokens
    if saved := _read_saved_dice(names, sheet, text, tokens, doubts):
        return saved
    clauses = clauses_of(_up_to_comment(names, text))
    if dice := _dice_that_may_be_meant(names, sheet, text, clauses, doubts):
        return dice
    if check := read_check(names, text, options, doubts, slips_mended=True):
        return check
    return _read_other_dice(names, sheet, text, clauses, options, doubts)


def _check_under_number(
    names: TableNames, dice: DiceReading, options: CheckOptions, doubts: Doubts
) -> CheckReading | None:
    """Read `d100 vs 45` or `3d6<=14` as the game's own check, where that is rolled under a number."""
    roll, *more = dice.expressions
    profile = names.system.default_profile
    if more or not (may_be_rolled_under(names.system, roll) and profile.stat_input):
        return None
    if spell(roll.tree) == own_dice(profile):
        number = str(roll.against)
    else:
        number = sum_at_most(names.system, roll).replace("+", " +").replace("-", " -")
    if not (number and doubts.choose(Phrase("doubt-sum"), True, False)):
        return None
    return read_check(names, f"{profile.stat_input}={number} # {roll.comment}", options, doubts)


def _refuse_initiative_of_others(tokens: list[TextToken]) -> None:
    """Refuse `init Goblin`, which would otherwise roll the caller's own."""
    kinds = {token.kind for token in tokens}
    if Kind.INITIATIVE not in kinds or Kind.STAT in kinds:
        return
    if someone := next((token for token in tokens if token.kind in (Kind.PERSON, Kind.PLAYER)), None):
        raise Refusal("initiative-of-another", name=someone.value)


def _opens_as_sum(tokens: list[TextToken]) -> bool:
    """Return whether the text opens with dice or arithmetic, and not with a name, a bonus or a count."""
    kinds = [token.kind for token in tokens[:3]]
    if kinds[:1] == [Kind.DICE] or kinds[:2] in ([Kind.STAT, Kind.OPERATOR], [Kind.SIGN, Kind.DICE]):
        return kinds[0] is not Kind.SIGN or not any(token.kind is Kind.STAT for token in tokens[2:3])
    if kinds[:1] == [Kind.OPEN]:
        return not any(kind.isupper() and kind is not Kind.STAT for kind in kinds)
    if kinds[:1] in ([Kind.NUMBER], [Kind.TIMES]):
        return kinds[1:2] in ([Kind.SIGN], [Kind.OPERATOR], [Kind.DICE], [Kind.OPEN], [Kind.SUFFIX])
    return False


def _opens_with_flag(tokens: list[TextToken]) -> bool:
    """Return whether dice follow another roller's flag or command, such as `p` for a private roll."""
    if len(tokens) < 2:
        return False
    is_flag = tokens[0].kind is Kind.WORD and len(tokens[0].text) <= _LONGEST_FLAG
    return tokens[0].value == "/" or (is_flag and tokens[1].kind is Kind.DICE)


def _opens_with_saved_name(tokens: list[TextToken]) -> bool:
    return tokens[0].kind in (Kind.MACRO, Kind.INITIATIVE)


def _read_saved_dice(
    names: TableNames, sheet: Sheet, text: str, tokens: list[TextToken], doubts: Doubts
) -> DiceReading | None:
    """Read a macro that is plain dice, or the game's initiative, with any count before and more after."""
    times = 1
    if len(tokens) > 1 and tokens[0].kind in (Kind.NUMBER, Kind.TIMES) and tokens[0].value.isdecimal():
        times = int(tokens[0].value[:9])
        tokens = tokens[1:]
    terms = (each for each in tokens if each.kind is not Kind.FILLER)
    name = next(terms, None)
    if name is None or name.kind not in (Kind.MACRO, Kind.INITIATIVE):
        return None
    rest = list(terms)
    if name.kind is Kind.INITIATIVE:
        saved = DiceReading(parse_many(sheet.initiative, sheet.operands), name.text, is_initiative=True)
    elif dice := macro_as_dice(names, sheet, names.macros[name.value]):
        saved = structs.replace(dice, macro=name.value)
    else:
        return None
    if len(rest) == 1 and rest[0].kind is Kind.TIMES:
        times *= int(rest.pop().value[:9])
    more = text[rest[0].start if rest else tokens[-1].end :].strip()
    if rest or more.startswith((":", "#")):
        first = saved.expressions[0]
        longer = extended(names, sheet, first, "#" + more[1:] if more.startswith(":") else more, doubts)
        saved = structs.replace(
            saved, expressions=tuple(longer if each is first else each for each in saved.expressions)
        )
    if not 1 <= times <= MOST_REPEATS:
        raise DiceError("dice-bad-repeat", times=times, limit=MOST_REPEATS)
    expressions = saved.expressions * times
    check_size([each.size for each in expressions])
    return structs.replace(saved, expressions=expressions)


def macro_as_dice(names: TableNames, sheet: Sheet, text: str) -> DiceReading | None:
    """Return a macro's text as plain dice, or None if it is a check. Where it could be either, it is dice."""
    names = names.without_macros
    doubts = Doubts()
    ours = in_our_words(names, text, doubts)
    if not doubts.asked:  # one that would be asked about keeps the meaning that it was saved with
        text = ours
    count = counts_after_own_dice(names.system, tokenize(text, names).tokens)
    if count and "=" in count.value:
        return None
    with suppress(DiceError):
        expressions = parse_many(text)
        if expressions[0].dice_count or not (expressions[0].comment or text.lstrip().startswith(("+", "-"))):
            return DiceReading(expressions)
    if _opens_as_sum(tokenize(text, names).tokens):
        return read_sum(names, sheet, text, Doubts(), is_saved=True)
    return _dice_that_may_be_meant(names, sheet, text, clauses_of(_up_to_comment(names, text)), Doubts())


def _up_to_comment(names: TableNames, text: str) -> Tokenized:
    """Return the tokens before a `#`. A colon does not end them, since dice may follow it."""
    tokenized = tokenize(text, names)
    return tokenize(text, names, whole=True) if tokenized.stakes and not tokenized.is_literal else tokenized


def _dice_that_may_be_meant(
    names: TableNames, sheet: Sheet, text: str, clauses: list[Clause], doubts: Doubts
) -> DiceReading | None:
    """Read text that opens with words or a stat as plain dice, if it is or may be that."""
    if Kind.DICE not in kinds_of(clauses):
        return None
    first = clauses[0]
    doubt = Phrase("doubt-sum")
    if labelled := with_words_as_comment(text, clauses):
        opening = list(takewhile(lambda each: each.kind not in (Kind.WORD, Kind.DICE), clauses))
        is_profile = any(each.kind is Kind.PROFILE for each in opening)
        if is_profile and not any(each.value == ":" for each in opening):
            return None
        if any(each.kind in (Kind.VS, Kind.MACRO, Kind.ACTION) for each in clauses):
            return None
        is_likely = not _names_a_check(names, first)
        if doubts.choose(doubt, is_likely, not is_likely):
            return read_sum(names, sheet, labelled, doubts)
    elif first.kind is Kind.STAT and not first.sign and all(each.kind in _SUM_KINDS for each in clauses):
        if any(each.kind is Kind.PROFILE for each in clauses[1:2]) or not _may_be_sum(names, clauses):
            return None
        with suppress(DiceError):
            dice = read_sum(names, sheet, text, Doubts())
            if dice.expressions[0].dice_count and doubts.choose(doubt, True, False):
                return dice
    return None


def _names_a_check(names: TableNames, clause: Clause) -> bool:
    """Return whether a clause is a skill, or a stat with a profile of its own."""
    stat = names.system.declares(clause.value)
    return clause.kind is Kind.STAT and (names.is_skill(clause.value) or bool(stat and stat.profile))


def _may_be_sum(names: TableNames, clauses: list[Clause]) -> bool:
    """Return whether a stat and dice may be a sum. With a skill, only a check's own dice make it one."""
    if not _names_a_check(names, clauses[0]):
        return True
    own = own_dice(profile_for(names.system, Terms(approach=Approach(skill=clauses[0].value))))
    return any(each.kind is Kind.DICE and each.value in (own, own.removeprefix("1")) for each in clauses)


def _read_other_dice(
    names: TableNames, sheet: Sheet, text: str, clauses: list[Clause], options: CheckOptions, doubts: Doubts
) -> TextReading:
    """Read what is no check: a lone number, or text that the dice can explain their refusal of."""
    if [each.kind for each in clauses] == [Kind.NUMBER] and clauses[0].value.isdecimal():
        number = clauses[0].value
        meanings = [f"1d{number}", f"+{number}"]
        if names.rolls_pools:
            meanings.reverse()
        meant = doubts.choose(Phrase("doubt-meaning", word=clauses[0].text), *meanings)
        is_die = "d" in meant
        meant += text[clauses[0].end :]  # any comment
        if is_die:
            return read_sum(names, sheet, meant, doubts)
        return read_check(names, meant, options, doubts) or read_sum(names, sheet, meant, doubts)
    unknown = next((each for each in clauses if each.kind is Kind.WORD), None)
    if unknown and not _may_hold_dice(names, sheet, text, clauses):
        typed = unknown.text + text[unknown.end :].partition(" ")[0]  # all of `sw8`
        known = [*names.macros, *(each.label for each in sheet.variables if not each.hidden)]
        raise Refusal("unknown-roll", text=shorten(typed, 100), hint=hint(typed, known))
    return read_sum(names, sheet, text, doubts)


def _may_hold_dice(names: TableNames, sheet: Sheet, text: str, clauses: list[Clause]) -> bool:
    """Return whether text has dice, in our spelling or in one that the dice can respell."""
    if Kind.DICE in kinds_of(clauses):
        return True
    with suppress(Refusal):
        return bool(read_sum(names, sheet, text, Doubts()).expressions[0].dice_count)
    return False
