"""What a follow-up, such as an attack's damage, takes from the check that it follows."""

from msgspec import structs

from bot.rules.formula import Scope
from bot.rules.offer import FollowUp
from bot.table.caller import Person
from bot.table.characters.changes import CharacterChanges
from bot.table.checks.model.events import Corrected, Edited, FollowUpAsked, FollowUpVoided, Voided
from bot.table.checks.model.terms import Terms
from bot.table.checks.resolution.amounts import with_result
from bot.table.checks.resolution.blows import Blow, damage_dealt
from bot.table.checks.resolution.dice import with_missing_dice_rolled
from bot.table.checks.resolution.loaded_check import LoadedCheck, load_check
from bot.table.checks.resolution.offer_rules import without_outdated_offers
from bot.table.checks.resolution.results import CheckResult
from bot.table.chronicle.entry import SideEffect
from bot.table.context import Context


def without_follow_up(loaded: LoadedCheck, follow_up_id: int, by: Person) -> LoadedCheck:
    """Return a check whose offer is free again, now that what it led to is void."""
    return loaded.then(FollowUpVoided(by, follow_up_id))


async def revised_follow_ups(
    context: Context, changes: CharacterChanges, loaded: LoadedCheck, results: CheckResult, blows: list[Blow]
) -> list[LoadedCheck]:
    """Return each follow-up that the result no longer calls for, void, or calls for otherwise, corrected."""
    state = loaded.check.state
    revised = []
    for asked in state.follow_ups:
        if not asked.offer:  # a save for concentration, which stands for as long as its blow does
            blow = next((each for each in blows if each.id == asked.side and each.landed), None)
            save = await load_check(context, asked.check_id)
            if changed := _revised_save(context, save, damage_dealt(loaded, blow) if blow else 0):
                revised.append(changed)
            continue
        offer = next(each for each in loaded.profile.offers if each.id == asked.offer)
        assert offer.follow_up, "only such an offer leads to a check"
        scope = results[asked.side].roll.scope
        stands = not state.voided and offer.applies(scope)
        if not asked.check_id:
            if not stands or state.corrected:
                changes.tell_gms(SideEffect("left-follow-up", text=offer.label))
            continue
        follow_up = await load_check(context, asked.check_id)
        if not stands:
            revised.append(follow_up.then(Voided(context.person)))
        elif corrected := _corrected(context, follow_up, offer.follow_up, asked, scope):
            revised.append(corrected)
    return revised


def _revised_save(context: Context, save: LoadedCheck, damage: int) -> LoadedCheck | None:
    """Return a save for concentration as its blow's damage now has it, unless that is as it was."""
    check = save.check
    rules = save.system.concentration
    if damage <= 0:
        return save.then(Voided(context.person))
    if not (rules and check.given and check.given.difficulty is not None):  # an older save does not say
        return None
    given = Terms(difficulty=rules.difficulty_for(damage))
    if given == check.given:
        return None
    return _under_terms(context, save, given, structs.replace(check.terms, difficulty=given.difficulty))


def _corrected(
    context: Context, follow_up: LoadedCheck, wanted: FollowUp, asked: FollowUpAsked, scope: Scope
) -> LoadedCheck | None:
    """Return a follow-up under the terms that its result now gives, unless those are as they were."""
    check = follow_up.check
    given = with_result(Terms(), follow_up.system, wanted, asked.dice, scope)
    if given == check.given:  # so whatever a GM has changed on it stays
        return None
    terms = with_result(check.terms, follow_up.system, wanted, asked.dice, scope)
    return _under_terms(context, follow_up, given, terms)


def _under_terms(context: Context, follow_up: LoadedCheck, given: Terms, terms: Terms) -> LoadedCheck:
    """Return a follow-up edited or, once its dice have fallen, corrected."""
    check = follow_up.check
    follow_up = follow_up.with_check(structs.replace(check, given=given))
    if not check.has_dice:
        return follow_up.then(Edited(context.person, terms))
    corrected = follow_up.then(Corrected(context.person, terms))
    return without_outdated_offers(
        follow_up, with_missing_dice_rolled(follow_up, corrected, context.faces), context.person
    )
