"""Deciding what the words that are no term belong to: a bonus's name, or the stakes."""

import re

from msgspec import structs

from bot.locales import Phrase, shorten
from bot.table.reader.amounts import LONGEST_LABEL
from bot.table.reader.clauses import Clause, kinds_of
from bot.table.reader.doubts import Doubts
from bot.table.reader.vocabulary import Kind

MOST_WORDS_IN_A_LABEL = 3
_BEFORE_A_REASON = ("for", "from", "for my", "from my", "for the", "from the")
_WORDS_FOR_A_NUMBER = ("bonus", "penalty")  # which a game may also call an offer
_DENIALS = ("no", "not", "without")
_BEFORE_A_RATE = ("per", "each", "every")
_BEFORE_STAKES = ("for", "from", "to", "with", "or", "if")
_PUNCTUATION = " \n\t,;.-–—:()"
_NEXT_IN_A_LIST = re.compile(r"(?:\s*(?:,|&|\band\b))+\s*(?:the )?", re.IGNORECASE)

# These are also ordinary words, so they do not make a text look like a check.
WEAK = (Kind.LEVEL, Kind.POSITION, Kind.EFFECT, Kind.INPUT, Kind.PERSON, Kind.INITIATIVE, Kind.TIMES)
NO_TERM = (Kind.WORD, Kind.FILLER, Kind.COMMA)
_IN_A_TITLE = (*NO_TERM, *WEAK, Kind.STAT)  # `Swear an Iron Vow`


def looks_like_check(clauses: list[Clause]) -> bool:
    """Return whether some clauses have a term that prose would not."""
    terms = [each for each in clauses if each.kind not in NO_TERM]
    if terms and not has_unknown_words(clauses):
        return any(each.sign or not _is_bare_number(each) for each in terms)
    for clause in terms:
        if clause.kind in (Kind.PROFILE, Kind.MACRO):
            is_strong = clause is terms[0] and clauses.index(clause) <= 1
        else:
            is_strong = clause.kind not in WEAK and not _is_bare_number(clause)
        if is_strong:
            return True
    return False


def has_unknown_words(clauses: list[Clause]) -> bool:
    """Return whether any word is neither a term nor a filler."""
    return Kind.WORD in kinds_of(clauses)


def as_words(clause: Clause) -> Clause:
    """Return a clause as mere words, which will stand in a label or the stakes."""
    return Clause(Kind.WORD, clause.tokens, clause.start, clause.end, f"{clause.text} {clause.label}".strip())


def split_title(text: str, clauses: list[Clause]) -> tuple[str, list[Clause]]:
    """Return the words before a plus and a stat, as in `Face Danger +iron`, and the clauses from there."""
    for at, clause in enumerate(clauses):
        if clause.sign:
            title = clauses[:at]
            follows_title = has_unknown_words(title) and title[0].kind is not Kind.STAT
            if clause.kind is Kind.STAT and clause.sign == "+" and follows_title:
                return text[: clause.start].strip(), clauses[at:]
        if clause.sign or clause.kind not in _IN_A_TITLE:
            break
    return "", clauses


def settle_words(text: str, clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """Return the clauses with each label on its amount. Any words that remain are for the stakes."""
    clauses = _with_rates_settled(text, clauses, doubts)
    labelled = with_labels(clauses)
    if not has_unknown_words(labelled):
        return labelled
    doubt = _doubt_about_words(text, labelled)
    as_prose = with_labels(_joined(text, [_in_prose(clauses, at) for at in range(len(clauses))]))
    return doubts.choose(doubt, _with_labels_first(as_prose), labelled)


def with_labels(clauses: list[Clause]) -> list[Clause]:
    """Make a few words after a signed number or some dice their label, as in `+2 high ground`."""
    found: list[Clause] = []
    for clause in _with_reasons_as_words(clauses):
        if clause.kind is Kind.WORD and found and _takes_label(found) and _is_label(clause):
            label = clause.text.strip(_PUNCTUATION).removesuffix(" and")
            found[-1] = structs.replace(found[-1], label=label, end=clause.end)
        else:
            found.append(clause)
    return found


def stakes_in(text: str, clauses: list[Clause]) -> str:
    """Return the words that are no term, as they were typed."""
    if not has_unknown_words(clauses):
        return ""
    runs = [each.text.strip(_PUNCTUATION) for each in _joined(text, clauses) if each.kind is Kind.WORD]
    return " ".join(filter(None, runs))


def _doubt_about_words(text: str, clauses: list[Clause]) -> Phrase:
    """Say what is odd about the first words that are no term. In a list of targets they may be a name."""
    at = next(at for at, each in enumerate(clauses) if each.kind is Kind.WORD)
    stray = clauses[at]
    terms = [each for each in clauses[:at] if each.kind not in NO_TERM]
    if terms and terms[-1].kind in (Kind.VS, Kind.ALSO):
        listed = _NEXT_IN_A_LIST.match(text, terms[-1].end)
        name = text[listed.end() : stray.end].strip(_PUNCTUATION) if listed else ""
        words = name.casefold().split()
        if 0 < len(words) <= MOST_WORDS_IN_A_LABEL and words[0] not in _BEFORE_STAKES:
            return Phrase("doubt-listed-target", name=shorten(name, 60))
    return Phrase("doubt-words", words=shorten(stray.text.strip(_PUNCTUATION) or stray.text, 60))


def _with_rates_settled(text: str, clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """Ask about a stat after a word such as "per", which is seldom there to be rolled."""
    found: list[Clause] = []
    for clause in clauses:
        is_later_stat = found and not clause.sign and clause.kind is Kind.STAT
        if is_later_stat and found[-1].text.casefold().rpartition(" ")[2] in _BEFORE_A_RATE:
            words = _joined(text, [found[-1], as_words(clause)])
            doubt = Phrase("doubt-words", words=shorten(words[-1].text, 60))
            found[-1:] = doubts.choose(doubt, words, [found[-1], clause])
        else:
            found.append(clause)
    return found


def _is_bare_number(clause: Clause) -> bool:
    """Return whether a clause is a number that prose may have, unlike `+2` or a pool's `2d`."""
    return clause.kind is Kind.NUMBER and not (_is_signed(clause) or clause.text[-1:].isalpha())


def _is_signed(amount: Clause) -> bool:
    """Return whether a number has a sign, and not the dash of `10-15 feet` or of `run - 3 guards`."""
    return amount.sign == "+" or (amount.sign == "-" and not amount.text[1:2].isspace())


def _with_reasons_as_words(clauses: list[Clause]) -> list[Clause]:
    """Make words of a name that only describes a bonus, as in `-2 for armour` or `-20 penalty`."""
    found: list[Clause] = []
    for clause in clauses:
        is_reason = len(found) > 2 and found[-2].sign and found[-1].text.casefold() in _BEFORE_A_REASON
        # The first stat is the one that is rolled.
        if is_reason and clause.kind is Kind.STAT and not clause.sign and Kind.STAT in kinds_of(found):
            found[-1] = as_words(clause)
        elif found and found[-1].sign and clause.text.casefold() in _WORDS_FOR_A_NUMBER:
            found.append(as_words(clause))
        else:
            found.append(clause)
    return found


def _takes_label(found: list[Clause]) -> bool:
    amount = found[-1]
    if not amount.is_amount or amount.label:
        return False
    follows = found[-2] if len(found) > 1 else None
    if amount.kind is Kind.STAT:  # `1d8+str slashing`
        return bool(amount.sign and follows and follows.kind in (Kind.DICE, Kind.NUMBER))
    return bool(amount.sign or amount.kind is Kind.DICE or (follows and follows.kind is Kind.PROFILE))


def _is_label(clause: Clause) -> bool:
    is_short = len(clause.text.split()) <= MOST_WORDS_IN_A_LABEL and len(clause.text) <= LONGEST_LABEL
    is_keyword = clause.tokens[0].kind in (Kind.DC, Kind.VS)
    return clause.kind is Kind.WORD and is_short and clause.text[0].isalpha() and not is_keyword


def _in_prose(clauses: list[Clause], at: int) -> Clause:
    """Return a weak term as a word if it stands among words, as the "hard" of `+2 hard hat` does."""
    clause = clauses[at]
    before = clauses[at - 1] if at else None
    if clause.kind is Kind.OFFER and before and before.text.casefold().rpartition(" ")[2] in _DENIALS:
        return as_words(clause)
    word_follows = at + 1 < len(clauses) and clauses[at + 1].kind is Kind.WORD
    is_verb = clause.kind is Kind.PROFILE and before and before.text.casefold() == "to"
    if is_verb and word_follows and Kind.STAT in kinds_of(clauses[:at]):  # `Sway to resist the urge`
        return as_words(clause)
    if clause.kind not in WEAK and not _is_bare_number(clause):
        return clause
    if before and before.kind in (Kind.WORD, Kind.FILLER):
        is_prose = word_follows or clause.kind not in (Kind.PERSON, Kind.NUMBER)
    else:
        is_prose = word_follows and (bool(before.sign) if before else clause.kind is not Kind.PERSON)
    return as_words(clause) if is_prose else clause


def _joined(text: str, clauses: list[Clause]) -> list[Clause]:
    """Make one clause of neighbouring words, with the fillers and commas among them."""
    found: list[Clause] = []
    for clause in clauses:
        first = len(found)
        while first and clause.kind is Kind.WORD and found[first - 1].kind in NO_TERM:
            first -= 1
        if first < len(found) and text[clause.start : clause.end] == clause.text:
            start = found[first].start
            found[first:] = [structs.replace(clause, start=start, text=text[start : clause.end])]
        else:
            found.append(clause)
    return found


def _with_labels_first(clauses: list[Clause]) -> list[Clause]:
    """Make the words before an unnamed bonus its label, as in `DC 15 rope +2`."""
    found: list[Clause] = []
    for clause in clauses:
        is_unnamed = clause.sign and clause.kind in (Kind.NUMBER, Kind.DICE) and not clause.label
        if is_unnamed and len(found) > 1 and _is_label(found[-1]):
            clause = structs.replace(clause, label=found.pop().text.strip(_PUNCTUATION))
        found.append(clause)
    return found
