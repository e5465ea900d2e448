"""Which offers a check holds out, what each costs, and what it would do."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct, field, structs

from bot.locales import Refusal
from bot.rules.formula import WON, Formula, Logic, Name, Scope, apply, of_target, parts
from bot.rules.offer import Offer
from bot.rules.plan import plan
from bot.rules.profile import Profile
from bot.rules.resolver import DiceMissing
from bot.table.caller import Person
from bot.table.characters.character import Character
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.events import OfferDropped, OfferTaken
from bot.table.checks.model.participant import Participant, Role
from bot.table.checks.new_action import damage_offer
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.results import CheckResult, SideResult, results_of
from bot.table.checks.resolution.side_setup import SideSetup
from bot.table.checks.resolution.track_changes import (
    TrackMoves,
    offer_cost,
    preview_moves,
    require_room,
    require_room_for_offers,
    scope_with_target,
    steps_wanted,
)


class OpenOffer(Struct, frozen=True):
    """An offer that a side can take or switch off, with what would come of taking it."""

    side: int
    offer: Offer
    taken: bool = False
    cost: TrackMoves = field(default_factory=TrackMoves)
    if_taken: LoadedCheck | None = None  # before the dice, to work out its odds from
    new_result: SideResult | None = None  # after them, where it needs no new dice


def open_offers(loaded: LoadedCheck, results: CheckResult) -> Iterator[OpenOffer]:
    """Yield each offer that has a button now."""
    check = loaded.check
    if check.state.voided or check.state.counter or (check.action and check.action.rolls_nothing):
        return
    offers = [each for each in loaded.profile.offers if not is_part_of_action(loaded, each)]
    if check.group and check.is_open and not check.awaits_source:
        # Before the dice, one button serves the whole group.
        scope = plan(loaded.lead_setup.roll_inputs).scope
        for offer in offers:
            if not (offer.after or offer.by_other):
                yield OpenOffer(check.lead.id, offer, cost=offer_cost(offer, None, scope))
    for side in check.sides:
        has_rolled = side.id in check.state.rolled
        if check.group and not has_rolled:
            continue
        for offer in offers:
            if offer.after != has_rolled or not (side.member or is_npcs_blow(side, offer)):
                continue
            if (side.id, offer.id) not in check.state.taken:
                with suppress(Refusal):
                    taken = taking(loaded, side.member or check.asker, side.id, offer, side.character_id)
                    if _draws_on_npc(loaded, side, offer):
                        yield _whatever_is_hidden(loaded, results, offer, side)
                    else:
                        yield try_offer(loaded, results, offer, taken, payer_known=not offer.by_other)
            elif not offer.after:
                yield OpenOffer(side.id, offer, taken=True)


def is_npcs_blow(side: Participant, offer: Offer) -> bool:
    """Return whether an offer is a non-player character's damage, which is due even if the bot rolled."""
    return bool(side.npc and side.character_id and offer.follow_up and offer.follow_up.dice)


def is_part_of_action(loaded: LoadedCheck, offer: Offer) -> bool:
    """Return whether an offer is an action's own damage or blow, and so has no button as an offer."""
    check = loaded.check
    if not check.action:
        return False
    if offer.follow_up and offer.follow_up.profile == check.action.amount_profile:
        return check.source is not None or offer is damage_offer(loaded.system, loaded.profile)
    return bool(offer.to_target)


def taking(loaded: LoadedCheck, by: Person, side: int, offer: Offer, payer: int | None) -> OfferTaken:
    """Return the event of someone's taking an offer."""
    if not offer.to_target:
        return OfferTaken(by, side, offer.id, payer, offer.by_other)
    target = target_of(loaded, offer)
    return OfferTaken(by, side, offer.id, target.id, tracks=sheet_of(loaded.system, target).tracks)


def target_of(loaded: LoadedCheck, offer: Offer) -> Character:
    """Return the character that an offer falls on, or refuse if there is none."""
    if target := loaded.character_of(loaded.check.target):
        return target
    if loaded.check.target and loaded.check.target.character_id:
        raise Refusal("offer-target-gone", name=loaded.check.target.name)
    raise Refusal("offer-not-open", offer=offer.label)


def try_offer(
    loaded: LoadedCheck, results: CheckResult, offer: Offer, taken: OfferTaken, *, payer_known: bool = True
) -> OpenOffer:
    """Return what taking an offer would do, or refuse with the reason why it cannot be taken."""
    setup = loaded.setups[taken.side]
    scope: Scope
    if not offer.after:
        scope = plan(setup.roll_inputs).scope
    elif loaded.check.active_secret or loaded.check.dice_are_sealed:
        raise Refusal("offer-is-hidden")
    else:
        scope = results[taken.side].roll.scope
    if offer.to_target:
        scope = scope_with_target(loaded, taken, scope)
        refuse_if_target_rolls(loaded, offer, scope, target_of(loaded, offer).name)
    _require_applies(setup, offer, scope)
    if offer.follow_up:
        if loaded.check.state.has_followed(taken.side, offer.id) and not offer.follow_up.again:
            raise Refusal("offer-already-taken", offer=offer.label, name=setup.side.name)
        return OpenOffer(taken.side, offer)
    cost = offer_cost(offer, taken.payer, scope)
    if offer.after:
        return _try_after_dice(loaded, results, offer, taken, cost, payer_known)
    return _try_before_dice(loaded, offer, taken, cost, payer_known)


def without_outdated_offers(before: LoadedCheck, loaded: LoadedCheck, by: Person) -> LoadedCheck:
    """Give back each late offer that a corrected result would not have held out, or makes dearer."""
    offers = {offer.id: offer for offer in loaded.profile.offers}
    for taken in loaded.check.state.taken.values():
        offer = offers[taken.offer]
        if not offer.after:
            continue
        without = loaded.then(OfferDropped(by, taken.side, offer.id))
        if offer.cost and _costs_more(before, loaded, offer, taken):
            loaded = without
            continue
        if offer.when is None:
            continue
        scope = results_of(without)[taken.side].roll.scope
        if offer.to_target:
            scope = scope_with_target(loaded, taken, scope)
        if not offer.applies(scope):
            loaded = without
    return loaded


def position_and_effect(loaded: LoadedCheck, side_id: int | None = None) -> tuple[str, str]:
    """Return the position and the effect, as a side's offers, by default the actor's, have changed them."""
    setup = loaded.lead_setup if side_id is None else loaded.setups[side_id]
    position = loaded.check.terms.position
    effect = loaded.check.terms.effect
    for offer in setup.offers:
        position = offer.positions.get(position, position)
        effect = offer.effects.get(effect, effect)
    return position, effect


def offer_rolling_named_dice(profile: Profile) -> Offer | None:
    """Return the offer whose follow-up rolls dice that the check names, such as an attack's damage."""
    return next((each for each in profile.offers if each.follow_up and each.follow_up.dice), None)


def refuse_if_target_rolls(loaded: LoadedCheck, offer: Offer, scope: Scope, target: str) -> None:
    """Say what to type where a stat of the target's bars an offer and has a roll that takes the amount."""
    if offer.applies(scope):
        return
    for name in loaded.profile.target_stats:
        stat = loaded.system.declares(name)
        is_read = Name(of_target(name)) in parts(offer.when)
        if not (stat and stat.profile and is_read and offer.applies({**scope, of_target(name): 0})):
            continue
        inputs = loaded.system.profile(stat.profile).inputs
        if len(inputs) == 1:
            amount = abs(int(offer.to_target[0].amount.value(scope)))
            words = f"{target} {stat.label} {inputs[0].id}={amount}"
            raise Refusal("offer-target-rolls", name=target, stat=stat.label, words=words)


def _costs_more(before: LoadedCheck, after: LoadedCheck, offer: Offer, taken: OfferTaken) -> bool:
    """Return whether a late offer would now move some track further than it did."""
    paid = offer_cost(offer, taken.payer, results_of(before)[taken.side].roll.scope)
    due = offer_cost(offer, taken.payer, results_of(after)[taken.side].roll.scope)
    return any(abs(amount) > abs(paid[track]) for track, amount in due.items())


def _draws_on_npc(loaded: LoadedCheck, side: Participant, offer: Offer) -> bool:
    if offer.to_target:
        return target_of(loaded, offer).npc
    return side.npc and not (offer.by_other or offer.follow_up)


def _whatever_is_hidden(
    loaded: LoadedCheck, results: CheckResult, offer: Offer, side: Participant
) -> OpenOffer:
    """Return an offer's button whatever a non-player character's numbers are. Those count at the press."""
    check = loaded.check
    setup = loaded.setups[side.id]
    if offer.after and (check.active_secret or check.dice_are_sealed):
        raise Refusal("offer-is-hidden")
    if not (offer.after or check.waits_for(side.id)):
        raise Refusal("side-already-ready")
    if offer.after and offer.lapses:
        _require_not_lapsed(loaded, side.id, offer)
    hidden = [Name(of_target(name)) for name in loaded.profile.target_stats]
    if side.npc:
        hidden += [Name(stat.id) for stat in loaded.profile.stats_read]
    if offer.after:
        shown = structs.replace(offer, when=_without(offer.when, hidden))
        _require_applies(setup, shown, results[side.id].roll.scope)
    else:  # until the dice fall, even its bonus is hidden
        _require_applies(setup, structs.replace(offer, when=None), {})
    return OpenOffer(side.id, offer)


def _without(condition: Formula | None, hidden: list[Name]) -> Formula | None:
    """Return the parts of a condition that must hold, and that read none of these names."""
    if not any(part in hidden for part in parts(condition)):
        return condition
    if not (isinstance(condition, Logic) and condition.operator == "and"):
        return None
    kept = [part for each in condition.operands if (part := _without(each, hidden)) is not None]
    return apply("and", *kept) if len(kept) > 1 else next(iter(kept), None)


def _require_applies(setup: SideSetup, offer: Offer, scope: Scope) -> None:
    # What follows a roll, or falls on its target, follows the actor's, unless it is for whoever has won.
    is_for_winner = WON in parts(offer.when)
    is_for_actor = offer.to_target or (offer.follow_up and offer.follow_up.at_once and not is_for_winner)
    if is_for_actor and setup.side.role is Role.OPPONENT:
        raise Refusal("offer-not-open", offer=offer.label)
    if not offer.applies(scope) or (offer.players_only and setup.side.npc):
        raise Refusal("offer-not-open", offer=offer.label)
    for other in setup.offers:
        if other.id in offer.excludes:
            raise Refusal("offer-excluded", offer=offer.label, other=other.label)


def _try_before_dice(
    loaded: LoadedCheck, offer: Offer, taken: OfferTaken, cost: TrackMoves, payer_known: bool
) -> OpenOffer:
    if_taken = loaded.then(taken)
    check = loaded.check
    bot_is_to_roll = not (check.participant(taken.side).member or taken.side in check.state.rolled)
    if not (bot_is_to_roll or check.waits_for(taken.side)):
        raise Refusal("side-already-ready")
    if loaded.entered_dice(taken.side) and not if_taken.entered_dice(taken.side):
        raise Refusal("entered-dice-stand")
    if offer.cost and payer_known:
        require_room_for_offers(if_taken, [taken.side])
    return OpenOffer(taken.side, offer, cost=cost, if_taken=if_taken)


def _try_after_dice(
    loaded: LoadedCheck,
    results: CheckResult,
    offer: Offer,
    taken: OfferTaken,
    cost: TrackMoves,
    payer_known: bool,
) -> OpenOffer:
    if_taken = loaded.then(taken)
    if offer.lapses:
        _require_not_lapsed(loaded, taken.side, offer)
    if payer_known:
        require_room(loaded, cost)
    try:
        new_results = results_of(if_taken)
    except DiceMissing:
        return OpenOffer(taken.side, offer, cost=cost)
    if not offer.to_target and _is_no_better(results, new_results, taken.side):
        raise Refusal("offer-changes-nothing", offer=offer.label)
    wanted = steps_wanted(if_taken, new_results)
    before = steps_wanted(loaded, results)
    if payer_known and wanted.get(None) != before.get(None):
        raise Refusal("offer-needs-character")
    moves = preview_moves(loaded, before, wanted)
    return OpenOffer(taken.side, offer, cost=moves, new_result=new_results[taken.side])


def _is_no_better(before: CheckResult, after: CheckResult, side: int) -> bool:
    """Return whether every outcome and the side's total are the same, with no flag cleared."""
    # An opponent's victory shows only in the actor's outcome.
    if any(after[each].outcome != result.outcome for each, result in before.items()):
        return False
    old = before[side].roll
    new = after[side].roll
    return new.total == old.total and old.flags <= new.flags


def _require_not_lapsed(loaded: LoadedCheck, side: int, offer: Offer) -> None:
    """Refuse a late offer after that character's next check, or once a track that it names has moved."""
    participant = loaded.check.participant(side)
    character = loaded.character_of(participant)
    if participant.character_id and not (character and character.last_check == loaded.check.id):
        raise Refusal("offer-lapsed", offer=offer.label)
