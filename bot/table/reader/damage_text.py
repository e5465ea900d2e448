"""Damage as stat blocks print it and as people type it: `7 (2d6) fire, 1d6 cold`."""

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.rules.names import fold, nearest
from bot.rules.profile import Profile
from bot.rules.system import System
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.pieces import name_key
from bot.table.reader.prose import as_words
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import tokenize
from bot.table.reader.unread import Unread
from bot.table.reader.vocabulary import Kind, condition_names

_MULTIPLYING = frozenset(("half", "halved", "double", "doubled", "crit", "critical"))
_SHORTEST_SLIP = 4


def with_damage_named(names: TableNames, text: str) -> str:
    """Put the word for damage into `Dex save DC 13 2d6 fire`, where those dice can be nothing else."""
    tokenized = tokenize(text, names)
    tokens = [each for each in tokenized.tokens if each.kind is not Kind.COMMA]
    kinds = [each.kind for each in tokens]
    if Kind.DICE not in kinds or Kind.PROFILE in kinds:
        return text
    at = kinds.index(Kind.DICE)
    if kinds[max(at - 3, 0) : at] != [Kind.STAT, Kind.DC, Kind.NUMBER]:
        return text
    label = next((each.text for each in tokens[at:] if each.kind is Kind.WORD), "")
    damage = next((each for each in names.system.profiles if each.damage.type_in((label,))), None)
    start = tokens[at].start
    return f"{tokenized.text[:start]}{damage.label} {tokenized.text[start:]}" if damage else text


def with_damage_settled(unread: Unread) -> list[Clause]:
    """Return the clauses with any damage or healing that they name as one plain sum."""
    system = unread.system
    clauses = unread.clauses
    named = [system.profile(each.value) for each in clauses if each.kind is Kind.PROFILE]
    amount = next((each for each in named if each.target_offers), None)
    if amount is None:
        return clauses
    found: list[Clause] = []
    for clause in clauses:
        if clause.label and clause.start not in unread.saved:
            clause = _with_label_checked(system, amount, clause, unread.doubts)
        if clause.kind is Kind.DICE and not clause.sign and _ends_in_average(unread.text, found, clause):
            clause = structs.replace(clause, sign=found.pop().sign)
        found.append(clause)
    return _without_commas_in_sum(amount, _without_track(system, amount, found))


def _with_label_checked(system: System, amount: Profile, clause: Clause, doubts: Doubts) -> Clause:
    """Ask about a slip for a damage type, and about a label that looks like a term, as "half" does."""
    words = fold(clause.label).split()
    if clause.has_bracketed_label or clause.sign == "-":
        return clause
    if words and words[-1] in _MULTIPLYING:
        return doubts.choose(Phrase("label-does-not-multiply", word=words[-1]), clause)
    if not words or amount.damage.type_in((clause.label,)):
        return clause
    if not clause.sign and (len(words) > 1 or condition_names(system).get(name_key(clause.label))):
        return doubts.choose(Phrase("doubt-words", words=clause.label), clause)
    if len(words) > 1 or len(words[0]) < _SHORTEST_SLIP:
        return clause
    types = [amount.damage.words.label(each) for each in amount.damage.types]
    near = nearest(clause.label, (each for each in types if fold(each)[0] == words[0][0]), 1)
    if not near:
        return clause
    doubt = Phrase("doubt-slip", word=clause.label, near=near[0])
    return doubts.choose(doubt, structs.replace(clause, label=near[0]), clause)


def _ends_in_average(text: str, earlier: list[Clause], dice: Clause) -> bool:
    """Return whether the last clause is the 7 of `7 (2d6)`. The +5 of `Attack +5 (2d6)` is not."""
    if not earlier or earlier[-1].kind is not Kind.NUMBER:
        return False
    number = earlier[-1]
    is_in_brackets = text[number.end : dice.start + 1].lstrip().startswith("(")
    is_added_to_dice = len(earlier) > 1 and earlier[-2].kind is Kind.DICE
    return is_in_brackets and (is_added_to_dice or not number.sign)


def _without_track(system: System, amount: Profile, clauses: list[Clause]) -> list[Clause]:
    """Leave out the `hp` of `Healing 5 hp`. Refuse another track there, which the roll would not move."""
    moved = {change.stat for offer in amount.target_offers for change in offer.to_target}
    found: list[Clause] = []
    for clause in clauses:
        is_unit = found and found[-1].kind in (Kind.NUMBER, Kind.DICE) and not clause.sign
        if not (is_unit and clause.kind is Kind.STAT and fold(clause.value) in system.tracks):
            found.append(clause)
        elif clause.value in moved:
            found.append(structs.replace(as_words(clause), kind=Kind.FILLER))
        else:
            number = found[-1].value if found[-1].kind is Kind.NUMBER else "…"  # that command rolls no dice
            raise Refusal("track-is-not-rolled", track=clause.text, number=number)
    return found


def _without_commas_in_sum(amount: Profile, clauses: list[Clause]) -> list[Clause]:
    """Join dice that have a damage type to the amounts before their comma."""
    found: list[Clause] = []
    for at, clause in enumerate(clauses):
        is_between_amounts = clause.kind is Kind.COMMA and found and found[-1].is_amount
        if not (is_between_amounts and _opens_with_typed_dice(amount, clauses[at + 1 : at + 3])):
            found.append(clause)
    return found


def _opens_with_typed_dice(amount: Profile, clauses: list[Clause]) -> bool:
    is_dice = bool(clauses) and clauses[0].kind is Kind.DICE
    return is_dice and bool(amount.damage.type_in(tuple(each.label for each in clauses if each.is_amount)))
