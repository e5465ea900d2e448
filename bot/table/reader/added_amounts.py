"""Amounts that only look like a bonus to the roll, such as `+2d8 radiant` and `+1 effect`."""

import re

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.system import System
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.pieces import name_key
from bot.table.reader.unread import Unread
from bot.table.reader.vocabulary import Kind, condition_names

_PLAIN_DICE = re.compile(r"(\d{0,2})(d\d+)")


def added_to_follow_up(unread: Unread, profile: Profile, *, has_dice: bool) -> list[Clause]:
    """Return the amounts that belong to an attack's damage, though they stand apart from it.

    `has_dice` says that the words name that damage already.
    """
    offer = offer_rolling_named_dice(profile)
    if not (offer and offer.follow_up and profile.bonus_to == "total"):
        return []
    damage = unread.system.profile(offer.follow_up.profile).damage
    found = []
    for amount in [each for each in unread.clauses if each.sign == "+" and not each.has_bracketed_label]:
        if damage.type_in((amount.label,)):
            found.append(amount)
        elif amount.start not in unread.saved and _may_be_damage(unread.system, amount, has_dice=has_dice):
            found += unread.doubts.choose(Phrase("doubt-meaning", word=amount.text), [amount], [])
    return found


def as_dice_of_pool(profile: Profile, amount: Clause, doubts: Doubts) -> Clause:
    """Ask whether the `+1d6` of a pool of d6s is one more die, or as many more as it rolls."""
    if not (profile.bonus_changes_dice and amount.kind is Kind.DICE and amount.sign):
        return amount
    typed = _PLAIN_DICE.fullmatch(amount.value)
    notations = [
        part for pool in profile.variants[0].pools for part in pool.notation if isinstance(part, str)
    ]
    if not (typed and any(typed[2] in each for each in notations)):
        return amount
    count = structs.replace(amount, kind=Kind.NUMBER, value=typed[1] or "1")
    return doubts.choose(Phrase("doubt-meaning", word=amount.text), count, amount)


def is_bonus(system: System, profile: Profile, amount: Clause, doubts: Doubts) -> bool:
    """Return whether a number adds to the roll. Ask about `+1 harm`, and refuse `+1 effect`."""
    words = [] if amount.has_bracketed_label else fold(amount.label).split()
    terms = {"position": profile.positions, "effect": profile.effects}
    steps = [step for word in words for step in terms.get(word, ())]
    typed = f"{amount.text} {amount.label}"
    if steps:
        raise Refusal("term-takes-a-name", text=typed, names=", ".join(map(profile.words.label, steps)))
    if amount.sign == "+" and words and words[0] in system.words_for_stakes:
        return doubts.choose(Phrase("doubt-meaning", word=typed), False, True)
    return True


def _may_be_damage(system: System, amount: Clause, *, has_dice: bool) -> bool:
    """Return whether some added dice are unlike a bonus, which is one die or is named for a condition."""
    if amount.kind is not Kind.DICE or condition_names(system).get(name_key(amount.label)):
        return False
    return amount.value.partition("d")[0] not in ("", "1") or (has_dice and bool(amount.label))
