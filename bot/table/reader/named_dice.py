"""Dice that belong to a profile's name, as in `Melee damage 1d8+3` or `Healing 5`."""

from msgspec import Struct

from bot.locales import Phrase, Refusal
from bot.rules.formula import Name, parts
from bot.rules.profile import Profile
from bot.rules.system import System, kept_with_system
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.vocabulary import Kind

_COMPARISONS = frozenset("<>=")
_ENDING_A_SUM = (Kind.COMMA, Kind.PROFILE)
_BEFORE_AN_AMOUNT = (Kind.FILLER, Kind.VS)  # as in `Heal Kara 10`


class NamedDice(Struct, frozen=True):
    """The amounts after or before a profile's name, and the other clauses."""

    amounts: list[Clause]
    rest: list[Clause]


def rolls_an_amount(system: System, profile: Profile) -> bool:
    """Return whether a profile's total is itself the point, as damage's is, so that any sum will do."""
    if profile.bonus_to != "total" or profile.variants[0].pools[0].faces:
        return False
    return bool(profile.target_offers) or profile.id in _given_dice_by_follow_ups(system)


@kept_with_system
def _given_dice_by_follow_ups(system: System) -> set[str]:
    follow_ups = (offer.follow_up for each in system.profiles for offer in each.offers)
    return {each.profile for each in follow_ups if each and each.dice}


def has_stand_in_dice(profile: Profile) -> bool:
    """Return whether a profile's own dice are the same for everyone, and so only stand in for real ones."""
    return not any(
        formula for variant in profile.variants for pool in variant.pools[:1] for formula in pool.formulas
    )


def refuse_faces_summed(profile: Profile, amounts: list[Clause]) -> None:
    """Refuse plain dice for a profile that counts successes on so many dice, since they would be added up."""
    pool = profile.variants[0].pools[0]
    notation = "".join(part for part in pool.notation if isinstance(part, str))
    if pool.count is None or _COMPARISONS.isdisjoint(notation):
        return
    read = {part.name for part in parts(pool.count) if isinstance(part, Name)}
    counts = [each.id for each in profile.inputs if each.id in read]
    for dice in amounts:
        if counts and dice.kind is Kind.DICE and _COMPARISONS.isdisjoint(dice.text):
            number = dice.value.partition("d")[0] or "1"
            words = f"{profile.label} {counts[-1]}={number}"
            raise Refusal("dice-are-counted", profile=profile.label, dice=dice.text, words=words)


def dice_named_by(clauses: list[Clause], name: Clause, doubts: Doubts) -> NamedDice:
    """Return all the amounts from a profile's name to the next comma or, with none, those just before it."""
    at = clauses.index(name)
    amounts = []
    for clause in clauses[at + 1 :]:
        if clause.kind in _ENDING_A_SUM:
            break
        if clause.is_amount and (
            clause.sign or clause.kind is Kind.DICE or clause is _next_term(clauses, at)
        ):
            amounts.append(clause)
    if all(each.kind is Kind.STAT for each in amounts):
        amounts = _amounts_before(clauses[:at], doubts)
    return NamedDice(amounts, [each for each in clauses if each is not name and each not in amounts])


def _next_term(clauses: list[Clause], at: int) -> Clause | None:
    return next((each for each in clauses[at + 1 :] if each.kind not in _BEFORE_AN_AMOUNT), None)


def _amounts_before(clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """Return the sum that the clauses end with: `1d8+3`, or `+2d6`."""
    run: list[Clause] = []
    for clause in reversed(clauses):
        if not clause.is_amount or (clause.kind is Kind.STAT and not clause.sign):
            break
        run.insert(0, clause)
        if not clause.sign:
            return run
    last = run[-1:]
    for clause in reversed(run[:-1]):
        if clause.end < last[0].start:  # in `+1d4 +2d6 damage`, the first may be for the attack
            return doubts.choose(Phrase("doubt-meaning", word=clause.text), last, run)
        last.insert(0, clause)
    return last
