"""Reading the words of `/check`, or other text that looks like a check."""

from contextlib import suppress
from itertools import zip_longest

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.table.reader.action_phrases import Word, word_of
from bot.table.reader.check import CheckReader, CheckReading
from bot.table.reader.clauses import Clause, clauses_of
from bot.table.reader.doubts import Doubts, Readings, every_reading, most_readings
from bot.table.reader.options import CheckOptions
from bot.table.reader.other_games import or_other_games_form
from bot.table.reader.pieces import name_key
from bot.table.reader.prose import (
    as_words,
    has_unknown_words,
    looks_like_check,
    split_title,
    with_labels,
)
from bot.table.reader.short_forms import in_our_words
from bot.table.reader.slips import mend_slips
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import Tokenized, tokenize
from bot.table.reader.vocabulary import Kind

_LONGEST_SMALL_WORD = 3  # such as the "of" and the "red" in a name


def read_check_words(names: TableNames, options: CheckOptions) -> Readings[CheckReading]:
    """Return what `/check` may mean. Text that does not look like a check is all stakes."""
    text = without_verdict(names, options.what)

    def read(doubts: Doubts) -> CheckReading:
        words = in_our_words(names, text, doubts)
        return read_check(names, words, options, doubts) or _as_stakes(names, text, options, doubts)

    readings = or_other_games_form(names, text, lambda: every_reading(read, most=most_readings(text)))
    if readings.doubt:
        with suppress(Refusal):
            only_stakes = _as_stakes(names, text, options, Doubts())
            if only_stakes not in readings.found and has_unknown_words(clauses_of(tokenize(text, names))):
                return structs.replace(readings, found=[*readings.found, only_stakes])
    return readings


def difficulty_in(names: TableNames, stakes: str, *, by_name: bool) -> str:
    """Return the first words of some stakes that state a difficulty, by number or also `by_name`."""
    with suppress(Refusal):
        clauses = clauses_of(tokenize(stakes, names, whole=True))
        for clause, after in zip_longest(clauses, clauses[1:]):
            is_adjective = (
                after is not None and after.kind is Kind.WORD and after.text[0].isalpha()
            )  # a hard look
            if clause.kind is Kind.DC or (by_name and clause.kind is Kind.LEVEL and not is_adjective):
                return clause.text
    return ""


def without_verdict(names: TableNames, text: str) -> str:
    """Return the text that a suggestion's label stands for, since Discord may send either."""
    if text.startswith(("✅", "❌", "❓")):
        return text[1:].partition(" ⟶ ")[0].replace("`", "").strip()
    name, _, shown = text.partition(": ")
    saved = names.macros.get(name)
    if saved and (shown == saved or (shown.endswith("…") and saved.startswith(shown[:-1]))):
        return name
    return text.replace("`", "")


def read_check(
    names: TableNames, text: str, options: CheckOptions, doubts: Doubts, *, slips_mended: bool = False
) -> CheckReading | None:
    """Read text as a check, or return None if it does not look like one."""
    if not (slips_mended or options.names_approach):
        text = mend_slips(names, text, doubts)
    tokenized = tokenize(text, names)
    clauses = clauses_of(tokenized)
    stakes = tokenized.stakes
    if tokenized.may_have_later_terms and _has_terms_in_stakes(names, clauses, stakes, options, doubts):
        tokenized = tokenize(text, names, whole=True)
        clauses = clauses_of(tokenized)
        stakes = ""
    if not _is_check(names, clauses, options):
        return None
    title, clauses = split_title(tokenized.text, clauses)
    stakes = ": ".join(filter(None, (title, stakes)))
    saved = [each for each in clauses if each.kind is Kind.MACRO]
    for later in saved[1:]:
        _refuse_add_on(names, later)
    if saved:
        return _read_macro_check(names, tokenized, saved[0], options, doubts)
    return CheckReader(names, tokenized.text, clauses, options, doubts).read(stakes)


def _is_check(names: TableNames, clauses: list[Clause], options: CheckOptions) -> bool:
    """Return whether some clauses are to be read as a check, and not as mere stakes."""
    names_roller = bool(options.player or options.role)
    if clauses and clauses[0].kind is Kind.PERSON and names.context.is_gm and not names_roller:
        return True
    # Where options say what is rolled or who rolls, a stat or a mention among other words is only a word.
    if (options.names_approach or names_roller) and has_unknown_words(clauses):
        settled = {Kind.STAT: options.names_approach, Kind.PLAYER: names_roller}
        clauses = [as_words(each) if settled.get(each.kind) else each for each in clauses]
    return looks_like_check(clauses)


def _refuse_add_on(names: TableNames, macro: Clause) -> None:
    tokens = tokenize(names.macros[macro.value], names.without_macros).tokens
    if tokens and tokens[0].kind is Kind.ACTION and word_of(tokens[0].value)[0] is Word.ADD_ON:
        raise Refusal("add-on-is-a-button")


def _read_macro_check(
    names: TableNames, typed: Tokenized, macro: Clause, options: CheckOptions, doubts: Doubts
) -> CheckReading:
    """Read a macro's terms, with the rest of the text as more of them."""
    plain_names = names.without_macros
    saved = tokenize(in_our_words(plain_names, names.macros[macro.value], Doubts()), plain_names)
    head = typed.text[: typed.tokens[-1].end]
    before = head[: macro.start].strip()
    after = head[macro.end :].strip()
    aimed_at = after.removeprefix("at ")
    if _opens_with_target(names, saved, aimed_at):
        after = f"vs {aimed_at}"
    terms = saved.text[: saved.tokens[-1].end] if saved.tokens else ""
    if before.isdecimal():
        before = f"x{before}"
    opens_with_roller = typed.tokens[0].kind in (Kind.PERSON, Kind.PLAYER)
    parts = (before, terms, after) if opens_with_roller else (terms, before, after)
    joined = tokenize(", ".join(filter(None, parts)), plain_names, whole=True)
    reader = CheckReader(plain_names, joined.text, clauses_of(joined), options, doubts)
    names_profile = any(each.kind is Kind.PROFILE for each in saved.tokens)
    stakes = typed.stakes or saved.stakes
    start = len(f"{before}, ") if opens_with_roller and before else 0
    span = range(start, start + len(terms))
    if macro.value in names.actions:
        return reader.read(stakes, is_saved=names_profile, name=macro.value, saved_span=span)
    return reader.read(stakes or macro.value, is_saved=names_profile, saved_span=span)


def _opens_with_target(names: TableNames, saved: Tokenized, after: str) -> bool:
    """Return whether the words after a macro's name are whom it is aimed at, with the `vs` left out."""
    tokens = tokenize(after, names.without_macros).tokens
    if not tokens or any(each.kind is Kind.VS for each in (*saved.tokens, *tokens)):
        return False
    first = tokens[0]
    if first.kind is Kind.PLAYER:
        return names.mention_is_target
    profiles = [names.system.profile(each.value) for each in saved.tokens if each.kind is Kind.PROFILE]
    is_rolled = any(each.kind in (Kind.STAT, Kind.PROFILE, Kind.DICE) for each in saved.tokens)
    if is_rolled and not any(each.takes_target for each in profiles):
        return False
    is_part_of_name = first.kind is Kind.WORD and len(first.text) > _LONGEST_SMALL_WORD
    return first.kind is Kind.PERSON or bool(
        is_part_of_name and names.people.having_part(name_key(first.text))
    )


def _has_terms_in_stakes(
    names: TableNames, terms: list[Clause], stakes: str, options: CheckOptions, doubts: Doubts
) -> bool:
    """Return whether to read past the colon, as for `Clear the chasm: Athletics` or `Stealth: DC 15`."""
    try:
        later = clauses_of(tokenize(stakes, names, whole=True))
    except Refusal:
        return False
    lacks_difficulty = not options.difficulty and not any(
        each.kind in (Kind.DC, Kind.LEVEL) for each in terms
    )
    if not has_unknown_words(with_labels(later)):
        found = [
            each for each in later if each.kind in (Kind.STAT, Kind.OFFER, Kind.DC, Kind.PLAYER) or each.sign
        ]
    elif not looks_like_check(terms):
        found = [each for each in later[:1] if each.kind is Kind.STAT] or [
            each for each in later if each.kind is Kind.DC
        ]
    else:
        found = [each for each in later if each.kind is Kind.DC and lacks_difficulty]
    return bool(found) and doubts.choose(Phrase("doubt-stakes", word=found[0].text), True, False)


def _as_stakes(names: TableNames, text: str, options: CheckOptions, doubts: Doubts) -> CheckReading:
    stakes = text.strip()
    if stakes.startswith((":", "#")):
        stakes = stakes[1:].strip()
    return CheckReader(names, "", [], options, doubts).read(stakes)
