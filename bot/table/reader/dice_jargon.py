"""A game's own words among plain dice, such as `d66`, `d20+2 DR12` and `1d10 [+]`. They are no comment."""

import re
from itertools import pairwise

from bot.dice import Expression
from bot.dice.reading.shape import plain_form
from bot.locales import Phrase
from bot.rules.system import System, kept_with_system
from bot.table.reader.check_dice import own_dice
from bot.table.reader.doubts import Doubts
from bot.table.reader.named_numbers import counts_from_nothing
from bot.table.reader.notation_marks import ENDS_OPERAND
from bot.table.reader.pieces import name_key, pieces_of
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import TextToken, tokenize
from bot.table.reader.vocabulary import Kind, game_names

_DIGIT_DICE = re.compile(r"(\d{0,2})\D(666?)")
_ONLY_D6S = re.compile(r"(?:\d*d6(?!\d)[^d]*)+")
_MARKED_DICE = re.compile(r"([^\[#]+?)\s*(\[[-+]\])(?:\s*vs\s*(\d+))?", re.IGNORECASE)
_INITIAL = re.compile(r"(?<=\s)([^\W\d_])(\d)(?!\w)")
_TINY_DIE = re.compile(r"(?<=\d )d([1-3])(?!\w)", re.IGNORECASE)
_READ_BY_THE_DICE = ("dc", "dn", "dv", "tn", "difficulty", "vs")
_SUM = (Kind.DICE, Kind.NUMBER, Kind.SIGN, Kind.STAT, Kind.SUFFIX)


def may_have_jargon(system: System, text: str, roll: Expression) -> bool:
    """Return whether some plain dice must be read with the game's names. Every roll asks, so it is quick."""
    if "66" in text and "66" in roll.text and _rolls_only_d6s(system):
        return True
    if "[" in text and _marked_dice(system, text):
        return True
    if "d" in _counts(system) and _TINY_DIE.search(text):
        return True
    if not roll.comment:
        return False
    keys = (*name_key(roll.comment), "", "")
    word = keys[0]
    number = keys[1]
    known = game_names(system).get((word,))
    if known and known.kind in (Kind.DC, Kind.VS):
        return number.isdecimal()
    counts = _counts(system)
    return bool(known and known.id in counts.values()) or (word in counts and number.isdecimal())


def without_dice_jargon(names: TableNames, text: str, doubts: Doubts) -> str:
    """Return the text with each of these in our words. What follows a `#` stays as it was typed."""
    text = _with_digit_dice(names, text, doubts)
    text = _with_initials(names, text, doubts)
    text = _with_tiny_die(names, text, doubts)
    return _with_mark(names, _with_versus(names, text), doubts)


def counts_after_own_dice(system: System, tokens: list[TextToken]) -> TextToken | None:
    """Return an input that follows the game's own dice, as in `1d20+2 2 accuracy`."""
    after = next((each for each in tokens if each.kind not in _SUM), None)
    if not (after and after.kind is Kind.INPUT and after.value.partition("=")[0] in _counts(system).values()):
        return None
    own = own_dice(system.default_profile)
    return after if tokens[0].value in (own, own.removeprefix("1")) else None


@kept_with_system
def _counts(system: System) -> dict[str, str]:
    """Return each input of the usual roll that counts something, by its id and by any initial of its own."""
    ids = [each.id for each in system.default_profile.inputs if counts_from_nothing(each)]
    initials = [each[0] for each in ids]
    return {each: each for each in ids} | {each[0]: each for each in ids if initials.count(each[0]) == 1}


@kept_with_system
def _rolls_only_d6s(system: System) -> bool:
    pools = system.default_profile.variants[0].pools
    notations = ["".join(part for part in pool.notation if isinstance(part, str)) for pool in pools]
    return bool(notations) and all(map(_ONLY_D6S.fullmatch, notations))


def _with_digit_dice(names: TableNames, text: str, doubts: Doubts) -> str:
    """Read `d66` as a die for the tens and one for the units, in a game of d6s. Ask about `1d66`."""
    if "66" not in text or not _rolls_only_d6s(names.system):
        return text
    tokenized = tokenize(text, names)
    text = tokenized.text
    for token in reversed(tokenized.tokens):
        if token.kind is Kind.DICE and (found := _DIGIT_DICE.fullmatch(token.value)):
            if found[1] and doubts.choose(Phrase("doubt-meaning", word=token.text), False, True):
                continue
            digits = "+".join(("1d6*100", "1d6*10", "1d6")[-len(found[2]) :])
            rolls = "+".join([digits] * int(found[1] or 1)) or "0"
            is_whole_sum = len(tokenized.tokens) == 1
            text = text[: token.start] + (rolls if is_whole_sum else f"({rolls})") + text[token.end :]
    return text


def _with_initials(names: TableNames, text: str, doubts: Doubts) -> str:
    """Ask whether the `a2` of `1d20+2 a2` is two of the input that begins with that letter."""
    found = _INITIAL.search(plain_form(text))
    name = _counts(names.system).get(found[1]) if found else None
    if not (found and name):
        return text
    tokens = tokenize(text, names).tokens
    if not any(each.start == found.start() and each.kind in (Kind.WORD, Kind.FILLER) for each in tokens):
        return text
    spelt = f"{text[: found.start()]}{name}={found[2]}{text[found.end() :]}"
    spelt_tokens = tokenize(spelt, names).tokens
    if tokens[0].kind is Kind.DICE and not counts_after_own_dice(names.system, spelt_tokens):
        return text
    if any(each.kind is Kind.WORD and each.start < found.start() for each in tokens):  # `search room a2`
        return text
    return doubts.choose(Phrase("doubt-meaning", word=found[0]), spelt, text)


def _with_tiny_die(names: TableNames, text: str, doubts: Doubts) -> str:
    """Ask whether the `d1` of `1d20+2 d1` is one of the input that begins with a d, and no die."""
    found = _TINY_DIE.search(text)
    name = _counts(names.system).get("d")
    if not (found and name):
        return text
    spelt = f"{text[: found.start()]}{name}={found[1]}{text[found.end() :]}"
    if not counts_after_own_dice(names.system, tokenize(spelt, names).tokens):
        return text
    return doubts.choose(Phrase("doubt-meaning", word=found[0]), spelt, text)


def _with_versus(names: TableNames, text: str) -> str:
    """Read `d20+2 DR12` as `d20+2 vs 12`, for a word that is the game's or the table's language's."""
    tokenized = tokenize(text, names)
    tokens = tokenized.tokens
    if not tokens or tokens[0].kind is not Kind.DICE:
        return text
    at = next((at for at, each in enumerate(tokens) if each.kind not in _SUM), 0)
    if not at or tokens[at - 1].kind not in ENDS_OPERAND:
        return text
    text = tokenized.text
    for word, number in pairwise(pieces_of(text)):
        known = game_names(names.system).get((word.key,)) if word.start == tokens[at].start else None
        if not known or word.key in _READ_BY_THE_DICE or not number.key.isdecimal():
            continue
        is_last = number.end == tokens[-1].end  # unlike the 3 of `against 3 goblins`
        if known.kind is Kind.DC or (known.kind is Kind.VS and is_last):
            return f"{text[: word.start]}vs {text[number.start :]}"
    return text


def _marked_dice(system: System, text: str) -> re.Match[str] | None:
    """Match some dice and a `[+]` or a `[-]` after them, if that is a name of one of the game's offers."""
    found = _MARKED_DICE.match(text)
    known = game_names(system).get(name_key(found[2])) if found else None
    return found if known and known.kind is Kind.OFFER else None


def _with_mark(names: TableNames, text: str, doubts: Doubts) -> str:
    """Read `1d10 [+]` as two rolls. Only the table knows whether the higher or the lower is the better."""
    found = _marked_dice(names.system, text) if "[" in text else None
    if not found or tokenize(text, names).tokens[0].kind is not Kind.DICE:
        return text
    dice, mark, number = found.groups()
    profile = names.system.default_profile
    own = own_dice(profile)
    is_rolled_under = profile.under is not None and plain_form(dice) in (own, own.removeprefix("1"))
    if is_rolled_under and number and profile.stat_input:
        return f"{profile.stat_input}={number}, {mark}{text[found.end() :]}"
    keeps = ["kh1", "kl1"] if (mark == "[+]") != is_rolled_under else ["kl1", "kh1"]
    keep = doubts.choose(Phrase("doubt-meaning", word=mark), *keeps)
    return f"{{{dice}, {dice}}}{keep}{text[found.end(2) :]}"
