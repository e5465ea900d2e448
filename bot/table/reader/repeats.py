"""Telling the `x3` of three attacks from a multiplication."""

from bot.locales import Phrase
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.vocabulary import Kind

MOST_CHECKS_AT_ONCE = 6  # as many cards as one command can post wherever the bot is


def with_repeats_apart(text: str, clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """Take `+7 x3` for three rolls at +7. Ask about `2d8+4 x2`, where the dice may be doubled."""
    found: list[Clause] = []
    for clause in clauses:
        if not _ends_in_count(clause):
            found.append(clause)
            continue
        *tokens, times, count = clause.tokens
        end = tokens[-1].end
        value = tokens[0].value if len(tokens) == 1 else ""
        kind = tokens[0].kind if value else clause.kind
        amount = Clause(
            kind, tokens, clause.start, end, text[clause.start : end], value, clause.sign, clause.label
        )
        typed = text[times.start : count.end]
        apart = [amount, Clause(Kind.TIMES, [times, count], times.start, count.end, typed, count.value)]
        is_in_dice = clause.kind is Kind.DICE or (found and found[-1].kind is Kind.DICE)
        is_amount = found and found[-1].kind is Kind.PROFILE and not clause.sign
        if is_in_dice or is_amount or not value:
            apart = doubts.choose(Phrase("doubt-meaning", word=typed), apart, [clause])
        found += apart
    return found


def _ends_in_count(clause: Clause) -> bool:
    """Return whether an amount ends in an `x`, and a number that could count checks."""
    if len(clause.tokens) < 3 or not clause.is_amount:
        return False
    *_, last, times, count = clause.tokens
    is_letter = times.kind is Kind.OPERATOR and times.text.isalpha() and last.kind is not Kind.CLOSE
    return is_letter and count.value.isdecimal() and 1 < int(count.value[:9]) <= MOST_CHECKS_AT_ONCE
