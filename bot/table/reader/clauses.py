"""Parsing tokens with `request.lark`, into the clauses of a check."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path
from typing import TypeAlias

from lark import Lark, Token, Tree, UnexpectedInput
from msgspec import Struct, structs

import bot.dice.reading
from bot.dice import parse
from bot.locales import Refusal, shorten
from bot.table.reader.notation_marks import BEGINS_OPERAND, ENDS_OPERAND, settle_marks
from bot.table.reader.tokens import TextToken, Tokenized
from bot.table.reader.vocabulary import Kind

_MOST_TOKENS = 150  # a run of words counts as one
_DIGITS = re.compile(r"\d+")
_DIE_LETTER = re.compile(r"[^\W\d]")
_WORDS = (Kind.WORD, Kind.FILLER)
_AMOUNTS = (Kind.NUMBER, Kind.STAT, Kind.DICE)
_LEVEL_SIGNS = (Kind.DC, Kind.VS)
_NOTATION = frozenset(kind for kind in Kind if kind.islower())

_kind = attrgetter("kind")

_Span: TypeAlias = tuple[str, int, int]  # a clause's rule, its start and its end


class Clause(Struct, frozen=True):
    """One term of a check, or some words. An amount is one term of a sum, with its sign."""

    kind: Kind
    tokens: list[TextToken]
    start: int
    end: int
    text: str  # as it was typed
    value: str = ""  # a name's id, a setting, or a difficulty
    sign: str = ""
    label: str = ""  # the words that name an amount

    @property
    def is_amount(self) -> bool:
        """Whether it is a number, a stat, dice, or some arithmetic on those."""
        return self.kind in _AMOUNTS

    @property
    def has_bracketed_label(self) -> bool:
        """Whether its label stands in square brackets, and so is meant as nothing but a label."""
        return self.text.endswith("]")


def kinds_of(clauses: list[Clause]) -> set[Kind]:
    """Return the kinds that there are among some clauses."""
    return set(map(_kind, clauses))


class _Form(Struct, frozen=True):
    """All that the grammar needs of a token. Texts differ endlessly, and hardly at all in their forms."""

    kind: Kind
    notation: str  # with 0 for each number
    touches: bool  # no space parts it from the token before


@lru_cache(maxsize=4)  # by identity, for the steps and the readings of one text
def clauses_of(tokenized: Tokenized) -> list[Clause]:
    """Return the clauses of a text. Refuse dice that are not notation, and a text with too many terms."""
    text = tokenized.text
    settled = settle_marks(tokenized.tokens)
    tokens = _with_words_joined(text, settled)
    if len(tokens) > _MOST_TOKENS:
        raise Refusal("too-many-terms")
    spans = _clause_spans(_forms(tokens))
    if isinstance(spans, int):
        if any(token.kind is Kind.DICE for token in tokens):
            raise _dice_refusal(text, tokens, tokens[spans])
        return clauses_of(structs.replace(tokenized, tokens=_without_arithmetic(settled)))
    return [_clause(text, rule, tokens[start:end]) for rule, start, end in spans]


@cache
def request_parser() -> Lark:
    """Return the one parser of requests. The first call is slow, so the bot makes it as it starts."""
    grammar = Path(__file__).with_name("request.lark")
    return Lark(
        grammar.read_text(encoding="utf-8"),
        parser="lalr",
        start="request",
        keep_all_tokens=True,
        maybe_placeholders=False,
        import_paths=list(bot.dice.reading.__path__),
        cache=str(grammar.with_name("__pycache__") / "request.lark.cache"),  # as for the dice's own
    )


def _forms(tokens: list[TextToken]) -> tuple[_Form, ...]:
    forms = []
    end = -1
    for token in tokens:
        notation = _notation_outline(token.kind, token.value) if token.kind in _NOTATION else ""
        forms.append(_Form(token.kind, notation, token.start == end))
        end = token.end
    return tuple(forms)


@lru_cache(maxsize=1024)
def _clause_spans(forms: tuple[_Form, ...]) -> list[_Span] | int:
    """Return each clause's rule and its place among the tokens, or else where the grammar stopped."""
    outline, starts = _outline(forms)
    spans = _parse(outline)
    if isinstance(spans, int):
        return max(bisect_right(starts, spans) - 1, 0)
    return [
        (rule, bisect_right(starts, start) - 1, bisect_right(starts, end - 1)) for rule, start, end in spans
    ]


def _parse(outline: str) -> list[_Span] | int:
    """Return each clause's rule and its place in the outline, or else where the grammar stopped."""
    try:
        parsed = request_parser().parse(outline)
    except UnexpectedInput as error:
        return error.pos_in_stream or 0
    spans = []
    for clause in parsed.children:
        assert isinstance(clause, Tree)
        if clause.data != "amounts":
            spans.append((str(clause.data), *_span(clause, clause)))
            continue
        _, first, *rest = clause.children
        spans.append(("amount", *_span(first, first)))
        spans += [("amount", *_span(sign, term)) for sign, term in zip(rest[::2], rest[1::2], strict=True)]
    return spans


def _span(first: Tree[Token] | Token, last: Tree[Token] | Token) -> tuple[int, int]:
    opening = next(first.scan_values(bool)) if isinstance(first, Tree) else first
    *_, closing = last.scan_values(bool) if isinstance(last, Tree) else [last]
    return opening.start_pos or 0, closing.end_pos or 0


def _outline(tokens: tuple[_Form, ...]) -> tuple[str, list[int]]:
    """Return what the grammar reads, and where each token begins in it."""
    outline = ""
    starts = []
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else None
        if token.kind.isupper() and token.kind is not Kind.STAT:
            separator = " "
            symbol = _keyword(tokens, at)
        else:
            separator = _before_notation(before, token, tokens[at - 2] if at > 1 else None)
            symbol = token.notation or token.kind
        outline += separator
        starts.append(len(outline))
        outline += symbol
    return outline, starts


def _keyword(tokens: tuple[_Form, ...], at: int) -> str:
    """Return a token's terminal. A `DC` or a `vs` that nothing follows is only a word."""
    kind = tokens[at].kind
    if kind not in (Kind.DC, Kind.VS):
        return kind
    ahead = [token for token in tokens[at + 1 : at + 5] if token.kind not in (Kind.DC, Kind.VS)]
    kinds = [token.kind for token in ahead]
    if kinds[:1] == [Kind.LEVEL] or kinds[:1] == [Kind.NUMBER] or kinds[:2] == [Kind.SIGN, Kind.NUMBER]:
        return kind
    following = [token.kind for token in tokens[at + 1 : at + 3] if token.kind is not Kind.FILLER]
    if kind is Kind.VS and following[:1] in ([Kind.PERSON], [Kind.PLAYER]):
        return "VERSUS"
    return Kind.WORD


def _before_notation(before: _Form | None, token: _Form, earlier: _Form | None) -> str:
    """Return what stands between two tokens: a ^ where the second begins some new notation."""
    if before is None or (before.kind.isupper() and before.kind is not Kind.STAT):
        return " ^"
    may_attach = before.kind in (Kind.CLOSE, Kind.DICE) and token.kind in (Kind.DICE, Kind.OPEN)
    is_attached = may_attach and token.touches
    if before.kind in ENDS_OPERAND and token.kind in BEGINS_OPERAND and not is_attached:
        return " ^"
    # The +2 of `DC 15 +2` is no part of the difficulty.
    if (
        before.kind is Kind.NUMBER
        and token.kind is Kind.SIGN
        and earlier
        and earlier.kind is not Kind.OPERATOR
    ):
        return " ^" if earlier.kind in (Kind.DC, Kind.VS) else " "
    return "" if token.touches and Kind.STAT not in (before.kind, token.kind) else " "


@lru_cache(maxsize=1024)
def _notation_outline(kind: Kind, notation: str) -> str:
    if notation.startswith("["):
        return "[]"
    outline = _DIGITS.sub("0", notation)
    return _DIE_LETTER.sub("d", outline, count=1) if kind is Kind.DICE else outline


def _with_words_joined(text: str, tokens: list[TextToken]) -> list[TextToken]:
    """Make one token of each run of words. It is a filler only if all of them are."""
    joined: list[TextToken] = []
    for token in tokens:
        if token.kind in _WORDS and joined and joined[-1].kind in _WORDS:
            last = joined[-1]
            kind = last.kind if last.kind is token.kind else Kind.WORD
            joined[-1] = TextToken(kind, last.start, token.end, text[last.start : token.end])
        else:
            joined.append(token)
    return joined


def _clause(text: str, rule: str, tokens: list[TextToken]) -> Clause:
    first = tokens[0]
    last = tokens[-1]
    typed = text[first.start : last.end]
    if rule == "amount":
        return _amount(tokens, typed)
    if rule == "difficulty":
        value = "".join([token.value for token in tokens if token.kind not in _LEVEL_SIGNS])
        return Clause(Kind.DC, tokens, first.start, last.end, typed, value)
    if rule == "against":
        return Clause(Kind.VS, tokens, first.start, last.end, typed, last.value)
    kind = Kind.WORD if rule == "words" and first.kind is not Kind.FILLER else first.kind
    return Clause(kind, tokens, first.start, last.end, typed, first.value)


def _amount(tokens: list[TextToken], typed: str) -> Clause:
    start = tokens[0].start
    end = tokens[-1].end
    sign = ""
    while tokens[0].kind is Kind.SIGN:
        sign = "+" if (sign or "+") == tokens[0].value else "-"
        tokens = tokens[1:]
    label = ""
    if len(tokens) > 1 and tokens[-1].value.startswith("["):
        label = " ".join(tokens[-1].text[1:-1].split())
        tokens = tokens[:-1]
    if len(tokens) == 1:
        return Clause(tokens[0].kind, tokens, start, end, typed, tokens[0].value, sign, label)
    kind = Kind.DICE if any(token.kind is Kind.DICE for token in tokens) else Kind.NUMBER
    return Clause(kind, tokens, start, end, typed, "", sign, label)


def _without_arithmetic(tokens: list[TextToken]) -> list[TextToken]:
    """Make words of all numbers and marks, in prose that only looked like a sum."""
    return [
        each.as_kind(Kind.WORD) if each.kind in _NOTATION or each.kind in _LEVEL_SIGNS else each
        for each in tokens
    ]


def _dice_refusal(text: str, tokens: list[TextToken], failed: TextToken) -> Refusal:
    """Return the dice's own reason for refusing the term where the grammar stopped."""
    dice = [token for token in tokens if token.kind is Kind.DICE and token.start <= failed.start]
    typed = text[dice[-1].start if dice else failed.start : failed.end]
    try:
        parse(typed)
    except Refusal as refusal:
        return refusal
    return Refusal("notation-is-more-than-dice", text=shorten(typed, 60))
