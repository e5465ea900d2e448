"""A package's move, named in the words of a check."""

from itertools import takewhile
from typing import TypeVar

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.packages.compendium import Compendium
from bot.packages.package import Move
from bot.table.checks.model.terms import MoveText
from bot.table.context import Context
from bot.table.packages.switches import table_compendium
from bot.table.reader.check import CheckReading
from bot.table.reader.check_text import read_check_words
from bot.table.reader.clauses import Clause, clauses_of, kinds_of
from bot.table.reader.doubts import Readings
from bot.table.reader.options import CheckOptions
from bot.table.reader.prose import NO_TERM, with_labels
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import Tokenized, tokenize
from bot.table.reader.vocabulary import Kind

T = TypeVar("T")

_MOST_WORDS_IN_A_NAME = 6
_NOT_AFTER_A_MOVE = {Kind.WORD, Kind.DICE, Kind.MACRO, Kind.PROFILE}


async def read_move(names: TableNames, options: CheckOptions) -> Readings[CheckReading] | None:
    """Read text that is a move's name and some terms, or return None for any other.

    The name is taken out first, so the Iron of `Swear an Iron Vow` is never what is rolled.
    """
    compendium = await table_compendium(names.context)
    if options.names_approach or not any(each.moves for each in compendium.packages):
        return None
    try:
        typed = _with_macro_spelt(names, tokenize(options.what, names))
        roller, move, terms = _opening_move(compendium, typed)
        if not move or move.profile or move.roll == "none" or not move.suits(names.system):
            return None
        clauses = with_labels(clauses_of(tokenize(terms, names)))
    except Refusal:  # which the usual reading explains
        return None
    stakes = typed.stakes
    # A name of one word may only begin a sentence.
    if " " in move.name and (prose := _opening_prose(clauses)):
        stakes = ": ".join(filter(None, (terms[: prose[-1].end].strip(" ,"), stakes)))
        terms = terms[prose[-1].end :]
        clauses = clauses[len(prose) :]
    if " " in move.name and (stray := _stats_in_prose(move, clauses)):
        stakes = ": ".join(filter(None, (terms.strip(" ,"), stakes)))
        stats = dict.fromkeys([*_stats_to_choose_from(move), *stray])
        asked = [structs.replace(options, what=f"{roller}{stat} # {stakes}") for stat in stats]
        meant = [each for one in asked for each in read_check_words(names, one).found]
        doubt = Phrase("doubt-meaning", word=stray[0])
        return Readings([_of_move(each, move, each.request.terms.stakes) for each in meant], doubt)
    if kinds_of(clauses) & _NOT_AFTER_A_MOVE:
        return None
    has_stat = any(each.kind is Kind.STAT for each in takewhile(lambda one: one.kind is not Kind.VS, clauses))
    ways = [terms] if has_stat else [f"{stat}, {terms}" for stat in _stats_to_choose_from(move)]
    if move.roll != "action" or not ways:
        raise Refusal("roll-is-a-move", name=move.name)
    texts = [f"{roller}{way} # {stakes}" for way in ways]
    read = [read_check_words(names, structs.replace(options, what=text)) for text in texts]
    found = [_of_move(each, move, each.request.terms.stakes) for one in read for each in one.found]
    if len(ways) > 1:
        return Readings(found, Phrase("doubt-no-stat", name=move.name))
    is_certain = len(found) == 1 and not read[0].refusal
    return Readings(found) if is_certain else structs.replace(read[0], found=found)


async def with_move(context: Context, readings: Readings[T]) -> Readings[T | CheckReading]:
    """Return the readings, or the move that the only one names. Its words are then in no doubt."""
    if len(readings.found) != 1 or readings.refusal:
        return readings
    move = await _as_move(context, readings.found[0])
    return Readings([move]) if move else readings


async def refuse_if_a_move(context: Context, text: str) -> None:
    """Point to `/move`, for text that could not be rolled and is only the name of a package's move."""
    move = (await table_compendium(context)).moves.find(text)
    if move and not move.profile:
        raise Refusal("roll-is-a-move", name=move.name)


async def _as_move(context: Context, reading: object) -> CheckReading | None:
    """Return a check as the action move that its stakes name, up to any colon, as in `Wits: Face Danger`."""
    if not isinstance(reading, CheckReading):
        return None
    request = reading.request
    terms = request.terms
    if not (terms.stakes and terms.approach.stat):
        return None
    if context.system.profile(terms.profile) is not context.system.default_profile:
        return None
    compendium = await table_compendium(context)
    name, _, stakes = terms.stakes.partition(":")
    move = compendium.moves.find(name) if compendium.packages else None
    if not move or move.profile or move.roll != "action" or not move.suits(context.system):
        return None
    return _of_move(reading, move, stakes.strip())


def _of_move(reading: CheckReading, move: Move, stakes: str) -> CheckReading:
    text = MoveText(name=move.name, texts=move.outcomes, credit=move.credit)
    terms = structs.replace(reading.request.terms, stakes=stakes)
    return structs.replace(reading, request=structs.replace(reading.request, terms=terms, move=text))


def _with_macro_spelt(names: TableNames, typed: Tokenized) -> Tokenized:
    """Return the text with a macro that opens it spelt out, since that may name a move."""
    tokens = typed.tokens
    first = 1 if tokens and tokens[0].kind in (Kind.PERSON, Kind.PLAYER) else 0
    if len(tokens) <= first or tokens[first].kind is not Kind.MACRO:
        return typed
    macro = tokens[first]
    text = names.macros[macro.value]
    saved = tokenize(text, names.without_macros)
    if macro.value in names.actions or not saved.tokens:
        return typed
    words = saved.text[: saved.tokens[-1].end]
    more = typed.text[macro.end : tokens[-1].end]
    spelt = f"{typed.text[: macro.start]}{words} {more} # {typed.stakes or saved.stakes}"
    return tokenize(spelt, names.without_macros)


def _stats_in_prose(move: Move, clauses: list[Clause]) -> list[str]:
    """Return the stats among words that hold no other term, if the move is rolled with none of them."""
    own = _stats_to_choose_from(move)
    terms = [each for each in clauses if each.kind not in NO_TERM]
    if move.roll != "action" or not own or Kind.WORD not in kinds_of(clauses):
        return []
    if any(each.kind is not Kind.STAT or each.sign or each.value in own for each in terms):
        return []
    return [each.text for each in terms]


def _opening_move(compendium: Compendium, typed: Tokenized) -> tuple[str, Move | None, str]:
    """Return any roller that opens a text, the move that comes next, and its words up to the stakes."""
    tokens = typed.tokens
    first = 1 if tokens and tokens[0].kind in (Kind.PERSON, Kind.PLAYER) else 0
    name = tokens[first : first + _MOST_WORDS_IN_A_NAME]
    # A name with no unknown word in it is already the table's, as a macro's is.
    while any(each.kind is Kind.WORD for each in name):
        start = name[0].start
        end = name[-1].end
        if move := compendium.moves.find(typed.text[start:end]):
            return typed.text[:start], move, typed.text[end : tokens[-1].end].strip()
        name = name[:-1]
    return "", None, ""


def _opening_prose(clauses: list[Clause]) -> list[Clause]:
    """Return the words before any terms, as in `to find her +1`, unless a stat may be the last of them."""
    prose = list(takewhile(lambda each: each.kind in NO_TERM, clauses))
    ends_in_stat = any(each.kind is Kind.STAT and not each.sign for each in clauses)
    return prose if Kind.WORD in kinds_of(prose) and not ends_in_stat else []


def _stats_to_choose_from(move: Move) -> list[str]:
    """Return the stat of each way to roll a move, or none if any way takes more than a stat's name."""
    ways = [way.addends for way in move.roll_options]
    if any(len(addends) != 1 or addends[0].kind != "stat" for addends in ways):
        return []
    return list(dict.fromkeys(addends[0].name for addends in ways))
