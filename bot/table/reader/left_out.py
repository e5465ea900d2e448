"""Guessing the profile or the skill that a check's words leave out."""

from bot.locales import Phrase
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.system import System
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.clauses import Clause, kinds_of
from bot.table.reader.doubts import Doubts
from bot.table.reader.vocabulary import Kind


def implied_profile(system: System, clauses: list[Clause], doubts: Doubts) -> str:
    """Return the profile that has the offers named, or that a target suggests, if any."""
    kinds = kinds_of(clauses)
    if Kind.OFFER not in kinds and Kind.DICE not in kinds:
        return _attack_with_stat(system, clauses, doubts) if Kind.VS in kinds else ""
    offers = [each for each in clauses if each.kind is Kind.OFFER]
    wanted = {each.value for each in offers}
    profiles = (system.default_profile, *system.profiles)
    fitting = [each for each in profiles if wanted <= {offer.id for offer in each.offers}]
    if fitting and fitting[0] is not system.default_profile:
        likeliest = max(fitting, key=lambda each: _names_in_common(system, each, clauses))
        return doubts.choose(Phrase("doubt-meaning", word=offers[0].text), likeliest.id)
    dice = [each for each in clauses if each.kind is Kind.DICE and not each.sign]
    aimed = [each.id for each in fitting if each.takes_target and offer_rolling_named_dice(each)]
    if dice and aimed and kinds & {Kind.VS, Kind.PERSON} and Kind.STAT not in kinds:
        return doubts.choose(Phrase("doubt-meaning", word=dice[0].text), aimed[0], "")
    return ""


def attack_leading_to(system: System, amount: str, stats: list[str]) -> str:
    """Return the attack that `Sword damage 1d8` means, where a stat is rolled under and so is never added."""
    if not stats or system.default_profile.under is None:
        return ""
    for profile in system.profiles:
        offer = offer_rolling_named_dice(profile)
        leads_there = offer and offer.follow_up and offer.follow_up.profile == amount
        if leads_there and profile.takes_target and (profile.stats is None or stats[0] in profile.stats):
            return profile.id
    return ""


def _attack_with_stat(system: System, clauses: list[Clause], doubts: Doubts) -> str:
    """Ask about `BS vs Ogre`, where that stat is the only one of some attack: it may be no contest."""
    stats = [each for each in clauses if each.kind is Kind.STAT]
    if len(stats) != 1:
        return ""
    attacks = [
        each.id
        for each in system.profiles
        if each.takes_target and offer_rolling_named_dice(each) and each.stats == (stats[0].value,)
    ]
    if not attacks or system.default_profile.id in attacks:
        return ""
    return doubts.choose(Phrase("doubt-meaning", word=stats[0].text), *attacks, "")


def _names_in_common(system: System, profile: Profile, clauses: list[Clause]) -> int:
    """Return how many clauses name a profile's own stats or offers. Two profiles' offers may share an id."""
    own = {*system.by_every_name(profile.offers), *map(fold, profile.stats or ())}
    return sum(fold(each.value if each.kind is Kind.STAT else each.text) in own for each in clauses)


def implied_move(system: System, stats: list[str], doubts: Doubts) -> str:
    """Return the move that is meant, in a game with no usual roll: if possible, one that takes the stats."""
    if not system.has_only_moves:
        return ""
    named = set(map(fold, stats))
    moves = [each for each in system.profiles if each.outcomes or each.full_text]
    fitting = [each for each in moves if each.stats is None or named & set(map(fold, each.stats))]
    offered = fitting if named and fitting else moves
    return doubts.choose(Phrase("doubt-no-move"), *(each.id for each in offered))


def implied_skill(system: System, profile: Profile, clauses: list[Clause], doubts: Doubts) -> str | None:
    """Return the skill that a profile's name alone stands for, as in `Attack vs Ogre`.

    It is None where no skill is lacking, and empty where the person chose to roll with none.
    """
    has_bonus = any(each.sign == "+" and each.kind is Kind.NUMBER for each in clauses)
    if has_bonus or any(each.value.startswith(f"{profile.stat_input}=") for each in clauses):
        return None
    skills = [each.id for each in system.skills if system.profile_of(each.id) == profile.id]
    if not skills:
        return _stat_left_out(system, profile, clauses, doubts)
    if len(skills) == 1:
        return skills[0]
    is_added = profile.bonus_to == "total" and not profile.stat_input
    if is_added and any(each.sign and each.kind is Kind.NUMBER for each in clauses):
        return None  # `Attack -2` is the whole bonus, as `Attack +2` is
    return doubts.choose(Phrase("doubt-no-skill", name=profile.label), *skills, "")


def _stat_left_out(system: System, profile: Profile, clauses: list[Clause], doubts: Doubts) -> str | None:
    """Ask which stat is meant, where a profile is rolled with one of several and nothing gives a number."""
    stats = [each.id for each in map(system.declares, profile.stats or ()) if each]
    has_numbers = kinds_of(clauses) & {Kind.NUMBER, Kind.DICE, Kind.INPUT}
    if len(stats) < 2 or has_numbers or profile.id == system.default_profile.id:
        return None
    return doubts.choose(Phrase("doubt-no-stat", name=profile.label), *stats, "")
