"""Telling the `x3` of three attacks from a multiplication."""

from msgspec import structs

from bot.locales import Phrase
from bot.table.reader.clauses import Clause, kinds_of
from bot.table.reader.doubts import Doubts
from bot.table.reader.vocabulary import Kind

MOST_CHECKS_AT_ONCE = 6  # as many cards as one command can post wherever the bot is


def with_repeats_apart(text: str, clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """Take `+7 x3` for three rolls at +7. Ask about `2d8+4 x2`, where the dice may be doubled."""
    found: list[Clause] = []
    for clause in clauses:
        if _may_count_last_target(found, clause):
            last = found[-1].value.rpartition("\n")[2]
            again = structs.replace(clause, kind=Kind.ALSO, value="\n".join([last] * (int(clause.value) - 1)))
            found.append(doubts.choose(Phrase("doubt-meaning", word=clause.text), again, clause))
            continue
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


def _may_count_last_target(earlier: list[Clause], count: Clause) -> bool:
    """Return whether the `x2` of `vs Ogre, Goblin x2` follows attacks that have a count already."""
    if count.kind is not Kind.TIMES or not earlier or earlier[-1].kind is not Kind.ALSO:
        return False
    return Kind.TIMES in kinds_of(earlier) and 1 < int(count.value[:9]) <= MOST_CHECKS_AT_ONCE


def _ends_in_count(clause: Clause) -> bool:
    """Return whether an amount ends in an `x`, and a number that could count checks."""
    if len(clause.tokens) < 3 or not clause.is_amount:
        return False
    *_, last, times, count = clause.tokens
    is_letter = times.kind is Kind.OPERATOR and times.text.isalpha() and last.kind is not Kind.CLOSE
    return is_letter and count.value.isdecimal() and 1 < int(count.value[:9]) <= MOST_CHECKS_AT_ONCE
