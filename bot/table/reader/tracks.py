"""A track that is named after what is rolled, as in `Stealth hope`. It is seldom there to be rolled too."""

from itertools import pairwise

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.rests import RestOffer
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.checks.model.terms import Approach
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.prose import as_words
from bot.table.reader.vocabulary import Kind


def with_tracks_settled(
    system: System, clauses: list[Clause], profile: Profile, doubts: Doubts
) -> list[Clause]:
    """Make such a track the offer that uses it. If there is none, ask before it replaces a skill's stat."""
    found: list[Clause] = []
    rolled: list[str] = []
    for at, clause in enumerate(clauses):
        if clause.kind is Kind.VS and rolled:
            return found + clauses[at:]
        if clause.kind is not Kind.STAT or clause.sign == "-" or clause.label:
            found.append(clause)
        elif rolled and fold(clause.value) in system.tracks and clause.value not in rolled:
            found.append(_meaning(system, clause, rolled, profile, doubts))
        else:
            rolled.append(clause.value)
            found.append(clause)
    return found


def refuse_track_as_amount(system: System, profile: Profile, clauses: list[Clause]) -> None:
    """Refuse `harm 3 vs Bran`, where a track that nothing is rolled with has a number, and say what to do."""
    amounts = [each for each in clauses if each.is_amount]
    if len(amounts) != 2 or profile.stats is None or any(each.sign for each in amounts):
        return
    by_kind = {each.kind: each for each in amounts}
    track = by_kind.get(Kind.STAT)
    number = by_kind.get(Kind.NUMBER)
    if track and number and fold(track.value) in system.tracks and track.value not in profile.stats:
        refuse_rest_dice(system, profile, [track.value])
        raise Refusal("track-is-not-rolled", track=track.text, number=number.text)


def refuse_rest_dice(system: System, profile: Profile, rolled: list[str]) -> None:
    """Refuse a check with what a rest spends or rolls, such as `hit dice`, and say where that is done."""
    if profile.stats is None or len(rolled) != 1 or rolled[0] in profile.stats:
        return
    for rest in system.rests:
        for offer in rest.offers:
            if rolled[0] in offer.cost or fold(rolled[0]) in _sides_of(offer):
                raise Refusal("rolled-on-a-rest", rest=rest.id, offer=offer.label)


def refuse_unlisted_stat(sheet: Sheet, profile: Profile, approach: Approach) -> None:
    """Refuse a stat that is not on the list of a roll which moves tracks as the usual roll does not."""
    if not profile.stats or profile.changes in ((), sheet.system.default_profile.changes):
        return
    rolled = {approach.stat, approach.skill} - {""}
    brings_it = any(sheet.system.profile_of(each) == profile.id for each in rolled)
    if rolled and not brings_it and set(map(fold, rolled)).isdisjoint(map(fold, profile.stats)):
        stats = ", ".join(map(sheet.label, profile.stats))
        name = sheet.label(approach.skill or approach.stat)
        raise Refusal("stat-not-for-roll", profile=profile.label, name=name, stats=stats)


def _sides_of(offer: RestOffer) -> set[str]:
    """Return the folded names of the stats that size an offer's dice, as in `1d{hit_die}`."""
    return {
        name
        for before, formula in pairwise(offer.dice)
        if isinstance(before, str) and before.endswith("d") and not isinstance(formula, str)
        for name in formula.stats
    }


def _meaning(system: System, track: Clause, rolled: list[str], profile: Profile, doubts: Doubts) -> Clause:
    doubt = Phrase("doubt-meaning", word=track.text)
    skills = [skill for each in rolled if (skill := system.skill_named.get(fold(each)))]
    is_complete = len(rolled) > 1 or any(each.stat not in ("", track.value) for each in skills)
    if not is_complete:  # `Wits + Willpower` is a pool
        return track
    using = _offers_using(system, track.value, profile)
    offers = [structs.replace(track, kind=Kind.OFFER, value=each, sign="") for each in using]
    if offers:
        return offers[0] if len(offers) == 1 else doubts.choose(doubt, *offers)
    if len(rolled) > 1 or (track.sign and not profile.bonus_changes_dice):  # a bonus, or asked about later
        return track
    return doubts.choose(doubt, as_words(track), track)


def _offers_using(system: System, track: str, profile: Profile) -> list[str]:
    """Return the offer that has a track's id as an alias, or else those that spend from it."""
    offers = [each for each in profile.offers if each.can_be_named]
    aliased = system.by_every_name(offers).get(fold(track))
    spending = [each.id for each in offers if any(cost.stat == track for cost in each.cost)]
    return [aliased.id] if aliased else spending
