"""Reading plain dice: a sum, with any stats, repeats and comments."""

import re
from collections import ChainMap
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, zip_longest

from msgspec import Struct, structs

from bot.dice import DiceError, Expression, parse, parse_many
from bot.dice.model.spelling import spell
from bot.dice.reading.parse import parse_typed
from bot.locales import Phrase, Refusal, shorten
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.rules.typed_text import whole_number
from bot.table.reader.amounts import StatOperands, without_brackets
from bot.table.reader.check_dice import own_dice
from bot.table.reader.clauses import Clause, clauses_of
from bot.table.reader.dice_jargon import may_have_jargon
from bot.table.reader.doubts import Doubts
from bot.table.reader.notation_marks import ENDS_OPERAND
from bot.table.reader.pieces import Piece, pieces_of
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import TextToken, tokenize
from bot.table.reader.vocabulary import Kind, game_names

_BRACKETED_NAME = re.compile(r"\((\w+)\)(?=\s*[-+*/%<>=\[])")
_SEVERAL_AT_MOST = re.compile(r"([2-9]d\d+)<=(\d+(?:[-+]\d+)*)")


class DiceReading(Struct, frozen=True):
    """Some rolls, to be made at once."""

    expressions: tuple[Expression, ...]
    macro: str = ""
    is_initiative: bool = False
    stats: Mapping[str, int] = {}  # the value of each that the text names

    @property
    def text(self) -> str:
        """The rolls as notation that needs no sheet: `1d8+3[str]`."""
        rolls = []
        for expression, same in groupby(self.expressions):
            times = len(list(same))
            comment = self.comment_on(expression)
            repeat = f"{times}x " if times > 1 and expression.dice_count else ""
            roll = repeat + expression.text + (f" # {comment}" if comment else "")
            rolls += [roll] if repeat else [roll] * times
        return "; ".join(rolls)

    def comment_on(self, expression: Expression) -> str:
        """Return what one of the rolls is shown with. A comment hides a macro's name, but not initiative."""
        if self.is_initiative and expression.comment:
            return f"{self.macro}: {expression.comment}"
        return expression.comment or self.macro

    @property
    def spelling(self) -> str:
        """The rolls as they could be typed, with each stat by its name: `1d8+str`."""
        text = self.text
        for name, value in self.stats.items():
            number = f"{value}[{name}]"
            if text.startswith(number):  # with no brackets, it could be a check
                text = f"({name}){text.removeprefix(number)}"
            text = re.sub(rf"(?<![\d.]){re.escape(number)}", name, text)
        return text


def read_without_names(system: System, text: str) -> DiceReading | None:
    """Return dice that can mean nothing else, whatever the table's names are. Most rolls end here."""
    expressions = _as_plain_dice(text)
    if not expressions:
        return None
    first = expressions[0]
    if not first.dice_count and (
        first.comment or first.against is not None or whole_number(first.text) is not None
    ):
        return None
    if not first.dice_count and text.lstrip().startswith("+"):  # a bonus
        return None
    if first.comment and text.lstrip().startswith(("+", "-")):  # `+1d4 Athletics`
        return None
    if _comment_with_dice(text, expressions) or may_be_rolled_under(system, first):
        return None
    if names_an_offer(system, first) or any(may_have_jargon(system, text, each) for each in set(expressions)):
        return None
    return DiceReading(expressions)


@lru_cache(maxsize=128)
def _as_plain_dice(text: str) -> tuple[Expression, ...]:
    """Return the rolls that a text spells with no names. Words take long to refuse, and come twice."""
    try:
        return parse_typed(text)
    except DiceError:
        return ()


def names_an_offer(system: System, roll: Expression) -> bool:
    """Return whether the game's own dice have a comment that begins with an offer, as in `d20+7 fortune`."""
    word = roll.comment.partition(" ")[0].casefold()
    known = game_names(system).get((word,)) if word else None
    if not (known and known.kind is Kind.OFFER):
        return False
    return spell(roll.split_constant()[0].tree) == own_dice(system.default_profile)


def may_be_rolled_under(system: System, roll: Expression) -> bool:
    """Return whether a `vs` or a `<=` stands where the game rolls low, and may mean the game's check."""
    if system.default_profile.under is None:
        return False
    return roll.against is not None or bool(sum_at_most(system, roll))


def sum_at_most(system: System, roll: Expression) -> str:
    """Return the `14-2` of `3d6<=14-2`, if those are the game's own dice. As notation, it counts dice."""
    found = _SEVERAL_AT_MOST.fullmatch(spell(roll.tree))
    return found[2] if found and found[1] == own_dice(system.default_profile) else ""


def read_sum(
    names: TableNames, sheet: Sheet, text: str, doubts: Doubts, *, is_saved: bool = False
) -> DiceReading:
    """Return text as plain dice, with a sheet's stats in them. A number with a comment is no roll."""
    text, named = _with_stats(names, sheet, text)
    stats = ChainMap(named, sheet.operands)  # type: ignore[arg-type]  # nothing writes to it
    try:
        expressions = parse_many(text, stats) if is_saved else parse_typed(text, stats)
    except DiceError as error:
        if is_saved or not error.respellings:
            raise
        expressions = parse_many(doubts.choose(error.cause, *error.respellings), stats)
    if comment := _comment_with_dice(text, expressions):
        doubt = Phrase("doubt-comment", text=shorten(comment, 60))
        expressions = doubts.choose(doubt, *_with_comments_rolled(text, stats), expressions)
    for expression in expressions:
        if expression.comment and expression.text.lstrip("-").isdecimal():
            raise Refusal("number-is-no-roll", number=expression.text, text=expression.comment)
    return DiceReading(expressions, stats=named)


def extended(names: TableNames, sheet: Sheet, first: Expression, more: str, doubts: Doubts) -> Expression:
    """Return a roll with some more text: `1d20+5 adv vs 12` with `+2` is `1d20+5+2 adv vs 12`."""
    (added, *others) = read_sum(names, sheet, f"{spell(first.tree)} {more}", doubts).expressions
    if others:
        raise DiceError("dice-one-roll-only")
    advantages = dict.fromkeys(filter(None, (first.size.advantage, added.size.advantage)))
    return structs.replace(
        parse(" ".join([spell(added.tree), *advantages])),
        comment=added.comment or first.comment,
        against=first.against if added.against is None else added.against,
    )


def with_words_as_comment(text: str, clauses: list[Clause]) -> str:
    """Return `fireball 8d6` as `8d6 # fireball`, or nothing if the text is not words and then dice."""
    for clause in clauses:
        if clause.kind is Kind.DICE and not clause.sign:
            words = text[: clause.start].strip(" ,:-–—()")
            with suppress(DiceError):
                expression = parse(text[clause.start :].rstrip(")"))
                return f"{expression.text} # {' '.join(filter(None, (words, expression.comment)))}"
        if clause.sign or clause.kind in (Kind.DICE, Kind.DC, Kind.PLAYER, Kind.VS, Kind.OFFER):
            break
    return ""


def _with_stats(names: TableNames, sheet: Sheet, text: str) -> tuple[str, dict[str, int]]:
    """Return the text with each stat in its sums as one word, and the value of every such word."""
    tokenized = tokenize(text, names, whole=True)
    rolls: list[list[TextToken]] = [[]]
    in_comment = False
    before = None
    for token in tokenized.tokens:
        follows_operand = before is not None and before.kind in ENDS_OPERAND
        if token.value in (";", "\n"):
            rolls.append([])
            in_comment = False
        elif token.kind is Kind.STAT and not (in_comment or follows_operand):
            rolls[-1].append(token)
        elif token.kind.isupper() and token.kind is not Kind.TIMES and token.value != ",":
            in_comment = True
        before = token
    text = tokenized.text
    values: dict[str, int] = {}
    for stats in reversed(rolls):
        operands = StatOperands(sheet, stats)
        for token in reversed(stats):
            text = text[: token.start] + operands.spell(token) + text[token.end :]
        values |= operands.values
    if (opening := _BRACKETED_NAME.match(text)) and opening[1] in values:
        text = opening[1] + text[opening.end() :]  # the brackets only said that this is no check
    return text, values


def _comment_with_dice(text: str, expressions: tuple[Expression, ...]) -> str:
    """Return a comment that holds dice or a signed number, which would not be rolled. A `#` settles it."""
    for comment in dict.fromkeys(each.comment for each in expressions):
        if "#" in text or not any(map(str.isdecimal, comment)):
            continue
        pieces = pieces_of(comment)
        for at, piece in enumerate(pieces):
            if piece.kind == "dice" or (piece.kind == "number" and _ends_in_sign(comment, pieces[:at])):
                return comment
    return ""


def _ends_in_sign(text: str, pieces: list[Piece]) -> bool:
    """Return whether the last piece is a sign, and not the hyphen of `level-3` or the plus of `1+1`."""
    if not pieces:
        return False
    last = pieces[-1]
    before = text[last.start - 1]
    if last.key == "+":
        return not before.isdecimal()
    return last.key in ("plus", "minus") or (last.key == "-" and before.isspace())


def _with_comments_rolled(text: str, stats: Mapping[str, int]) -> list[tuple[Expression, ...]]:
    """Return any reading in which words only label the dice, and new dice are a new roll."""
    respelt = ""
    try:
        clauses = clauses_of(tokenize(text, None, whole=True))
        for clause, after in zip_longest(clauses, clauses[1:]):
            if clause.is_amount and not clause.sign and respelt:
                if clause.kind is not Kind.DICE:
                    return []
                is_repeated = respelt.isdecimal()  # `3 1d6`
                respelt += f" {clause.text}" if is_repeated else f"; {clause.text}"
            elif clause.is_amount:
                respelt += clause.sign + text[clause.tokens[0].start : clause.end]
            elif clause.kind is Kind.WORD and after and after.sign:
                respelt += f"[{without_brackets(clause.text)}]"
            elif clause.kind is Kind.WORD:
                respelt += f" {clause.text}"
        return [parse_many(respelt, stats)]
    except Refusal:
        return []
