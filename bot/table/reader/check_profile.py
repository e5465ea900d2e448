"""Which profile the words of a check ask for."""

from itertools import takewhile

from bot.rules.profile import Profile
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.clauses import Clause
from bot.table.reader.left_out import attack_leading_to, implied_move, implied_profile
from bot.table.reader.named_dice import rolls_an_amount
from bot.table.reader.options import CheckOptions
from bot.table.reader.table_names import TableNames
from bot.table.reader.two_amounts import cost_input, two_amounts
from bot.table.reader.unread import Unread
from bot.table.reader.vocabulary import Kind


def choose_profile(unread: Unread, names: TableNames, options: CheckOptions) -> tuple[Profile, bool]:
    """Return the profile to roll, and whether the words or the options said which."""
    system = unread.system
    stats = _stats_named_first(unread, names, options)
    brought = options.profile or system.profile_of(*stats)
    chosen = _profile_named(unread, brought)
    name = options.profile or (_leading_to(unread, chosen) if chosen else brought)
    name = name or implied_profile(system, unread.clauses, unread.doubts)
    name = name or implied_move(system, stats, unread.doubts)
    return system.profile(name), bool(name)


def _leading_to(unread: Unread, name: Clause) -> str:
    """Return the profile that a name asks for. `Loss 1/1d6` is the check that decides between the two."""
    after = unread.clauses[unread.clauses.index(name) + 1 :]
    amounts = list(takewhile(lambda each: each.is_amount, after))
    if not any(token.value == "/" for each in amounts for token in each.tokens):
        rolled = [each.value for each in unread.of(Kind.STAT) if not (each.sign or each in amounts)]
        return attack_leading_to(unread.system, name.value, rolled) or name.value
    for profile in filter(cost_input, unread.system.profiles):
        offer = offer_rolling_named_dice(profile)
        leads = offer and offer.follow_up and offer.follow_up.profile == name.value
        if leads and two_amounts(unread.text, amounts, profile):
            return profile.id
    return name.value


def _stats_named_first(unread: Unread, names: TableNames, options: CheckOptions) -> list[str]:
    """Return the skills and then the stats that may bring a profile: not those of an opponent."""
    stats = []
    for clause in unread.of(Kind.STAT, Kind.VS):
        if clause.kind is Kind.STAT:
            stats.append(clause.value)
        elif stats:
            break
    stats = [*filter(None, (options.skill, options.stat)), *stats]
    return sorted(stats, key=names.is_skill, reverse=True)


def _profile_named(unread: Unread, brought: str) -> Clause | None:
    """Return the name of the profile to roll. One that follows another, as damage does, is not it."""
    system = unread.system
    named = unread.of(Kind.PROFILE)
    if not named:
        return None
    leading = [system.profile(each) for each in (brought, *(clause.value for clause in named)) if each]
    followers = {offer.follow_up.profile for each in leading for offer in each.offers if offer.follow_up}
    named = [each for each in named if each.value not in followers]
    checks = [each for each in named if not rolls_an_amount(system, system.profile(each.value))]
    return unread.keep_one(among=checks or named)
