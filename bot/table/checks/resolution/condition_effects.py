"""What conditions bring to one side's roll."""

from collections import Counter
from collections.abc import Collection, Iterator

from msgspec import Struct

from bot.rules.conditions import Modifier, RollEffect, without_overlaps
from bot.rules.profile import Profile
from bot.table.characters.condition import Condition, in_force
from bot.table.checks.model.terms import Bonus


class FromConditions(Struct, frozen=True):
    """The bonuses and switches that conditions give a roll."""

    bonuses: list[Bonus]
    switches: dict[str, str]  # each offer or input that is on, with the condition that it comes from
    counts: Counter[str]  # for each of those that is a number, how many conditions name it


def from_conditions(
    profile: Profile, rolled: Collection[str], own: Collection[Condition], others: Collection[Condition] = ()
) -> FromConditions:
    """Return what a side's own conditions, and those of whom it rolls against, bring to its roll.

    `rolled` has the names that the roll goes by besides its profile's, such as its stat and skill.
    """
    numbers = []
    dice = []
    switches: dict[str, str] = {}
    counts = Counter[str]()
    known = {each.id for each in profile.offers} | {each.id for each in profile.inputs if each.type == "bool"}
    counted = {each.id for each in profile.inputs if each.type == "number"}
    for condition, effect in _effects(own, others):
        name = condition.label
        if not effect.applies((profile.id, *rolled)):
            continue
        if profile.bonus_to != "nowhere":
            numbers += [Modifier(name, effect.bonus, condition.effects.bonus_type)] if effect.bonus else []
            dice += [Bonus(name, dice=effect.dice)] if effect.dice else []
        switches |= {each: name for each in effect.switches if each in known}
        for each in [switch for switch in effect.switches if switch in counted]:
            counts[each] += 1
            switches[each] = f"{switches[each]}, {name}" if each in switches else name
    bonuses = [Bonus(each.name, each.amount) for each in without_overlaps(numbers)]
    return FromConditions(bonuses + dice, switches, counts)


def _effects(
    own: Collection[Condition], others: Collection[Condition]
) -> Iterator[tuple[Condition, RollEffect]]:
    sources = [(each, each.present_effects.rolls) for each in in_force(own)]
    sources += [(each, each.present_effects.against) for each in in_force(others)]
    for condition, effects in sources:
        yield from ((condition, each) for each in effects if each.from_value <= condition.value)
