"""Making an action of a request: who attacks whom, who saves, and which dice follow."""

from msgspec import structs

from bot.locales import Refusal
from bot.rules.offer import FollowUp, Offer
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.action import MOST_ATTACKS, MOST_TARGETS, Action
from bot.table.checks.model.participant import Group, Participant, Role
from bot.table.checks.model.terms import Terms
from bot.table.reader.amounts import read_dice


def damage_offer(system: System, profile: Profile) -> Offer | None:
    """Return the offer that leads to an attack's damage, if that needs no card of its own."""
    for offer in profile.offers:
        if offer.follow_up and offer.follow_up.at_once and not offer.follow_up.stats:
            damage = system.profile(offer.follow_up.profile)
            if damage.offers and damage.offers == damage.target_offers and not damage.changes:
                return offer
    return None


def dice_to_follow(sheet: Sheet, wanted: FollowUp, typed: str, named: str) -> str:
    """Return the dice that a check named, or else those typed or on the sheet, with any that it adds."""
    if named and not named.startswith(("+", "-")):
        return named
    stat = sheet.find(wanted.dice)
    usual = typed or (sheet.dice_of(stat.id) or str(sheet.value(stat)) if stat else "")
    return read_dice(sheet, usual, flat=True) + named if usual else ""


def as_action(
    system: System, action: Action, terms: Terms, doer: Participant, targets: list[Participant]
) -> tuple[Action | None, Terms]:
    """Return what a check does besides its own roll, if anything, and its terms with the dice that follow."""
    profile = system.profile(terms.profile)
    if len(targets) > MOST_TARGETS:
        raise Refusal("targets-too-many", most=MOST_TARGETS)
    if action.one_target and len(targets) > 1:
        raise Refusal("action-takes-one-target")
    if action.concentration and not system.concentration:
        raise Refusal("concentration-not-in-game", name=system.name)
    if (action.costs or action.concentration) and not doer.character_id:
        raise Refusal("action-needs-character")
    has_sheets = bool(targets) and all(each.character_id for each in targets)
    if not has_sheets and (action.is_save or len(targets) > 1 or (action.conditions and targets)):
        name = next((each.name for each in targets if not each.character_id), "")
        raise Refusal("action-needs-target-sheet", name=name) if name else Refusal("save-needs-targets")
    offer = (
        damage_offer(system, profile) if has_sheets and not (action.is_save or action.rolls_nothing) else None
    )
    if offer and offer.follow_up:
        dice = dice_to_follow(sheet_of(system, doer), offer.follow_up, "", terms.follow_up_dice)
        if dice or not offer.follow_up.dice:
            terms = structs.replace(terms, follow_up_dice=dice)
            action = structs.replace(action, amount_profile=offer.follow_up.profile)
    is_aimed = has_sheets and (profile.target_offers or len(targets) > 1)
    return (action if is_aimed or action != Action() else None), terms


def participants_of(
    profile: Profile, action: Action, doer: Participant, targets: list[Participant], aims: list[int]
) -> tuple[Group | None, list[Participant]]:
    """Return an action's participants in the order of their ids. Several who roll make a group.

    Attacks go to the targets at the places in `aims`, one each in turn.
    """
    if action.is_save:
        lead = Participant(role=Role.GROUP, name=doer.name, hidden=True)
        savers = [structs.replace(each, role=Role.ACTOR) for each in targets]
        return Group(), [lead, *savers, structs.replace(doer, role=Role.SOURCE)]
    is_attack = not (action.rolls_nothing or profile.target_offers)
    times = max(action.times, len(targets)) if is_attack else 1
    if times == 1:
        return None, [doer, *targets]
    if times > MOST_ATTACKS:
        raise Refusal("too-many-checks", most=MOST_ATTACKS)
    lead = structs.replace(doer, role=Role.GROUP, member=None)
    first_target = 1 + times
    attacks = [
        structs.replace(doer, aims_at=first_target + aims[number % len(aims)] if aims else 0)
        for number in range(times)
    ]
    return Group(), [lead, *attacks, *targets]
