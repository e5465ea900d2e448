"""Blows: what an action does to each of its targets, and when that reaches them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from bot.rules.damage import DEFENCES, SAVE, SAVED, defence
from bot.rules.formula import DIFFICULTY, TOTAL, Name, Scalar, Scope, of_target
from bot.rules.names import fold
from bot.rules.offer import Offer
from bot.rules.sheet import MoveStat
from bot.rules.unknowns import surely_holds
from bot.table.caller import Person
from bot.table.characters.sheets import sheet_of
from bot.table.characters.steps import edits_from
from bot.table.checks.model.check import Check
from bot.table.checks.model.events import BlowLanded
from bot.table.checks.model.participant import Participant
from bot.table.checks.resolution.amounts import Amount
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.results import CheckResult
from bot.table.checks.resolution.side_setup import difficulty_set_by, sheet_in_check


class Blow(Struct, frozen=True, kw_only=True):
    """The damage, healing or conditions that an action has for one target."""

    id: int  # of the side whose roll decided it, or else of the target
    target: Participant
    amount: Amount | None = None
    saved: bool = False
    rolled: int = 0  # the amount, after any save
    taken: int = 0  # that, after the target's defences and reactions
    defences: tuple[str, ...] = ()  # those that made a difference
    landed: BlowLanded | None = None

    @property
    def offers(self) -> tuple[Offer, ...]:
        """The game's ways in which its amount can fall on the target."""
        return self.amount.setup.roll_inputs.profile.target_offers if self.amount else ()


def blows_of(loaded: LoadedCheck, results: CheckResult, amounts: dict[int, Amount]) -> list[Blow]:
    """Return an action's blows as its dice stand. What follows from a secret waits until it is revealed."""
    check = loaded.check
    if not check.action or check.state.voided or check.active_secret:
        return []
    blows = []
    for blow_id, target, side, outcome in _struck(loaded, results):
        amount = amounts.get(side)
        saved = check.source is not None and loaded.profile.passes(outcome)
        is_spared = saved and not (check.action.half and amount)
        is_awaited = check.action.amount_profile and not amount
        if target.character_id and (amount or check.action.conditions) and not (is_spared or is_awaited):
            blows.append(_blow(loaded, blow_id, target, amount, outcome if check.source else None))
    return blows


def scope_of(loaded: LoadedCheck, blow: Blow, tracks: dict[str, Scalar]) -> Scope:
    """Return what an offer reads of a blow: the target's stats, and as its `total`, what they take."""
    assert blow.amount, "only a blow with an amount has offers"
    sheet = sheet_in_check(loaded.system, blow.target, tracks)
    scope: dict[Any, Any] = dict(blow.amount.result.scope)
    scope[TOTAL.name] = blow.taken
    profile = blow.amount.setup.roll_inputs.profile
    has_named_difficulty = profile.id == loaded.profile.id and loaded.check.terms.difficulty is not None
    if profile.difficulty_from and not has_named_difficulty:
        # One roll may fall on several targets, who each have their own number to meet.
        scope[DIFFICULTY.name] = difficulty_set_by(sheet, profile, loaded.check.terms)
    for name in profile.target_stats:
        stat = sheet.find(name)
        scope[of_target(name)] = sheet.value(stat) if stat else 0
    return scope


def offers_shown(loaded: LoadedCheck, blow: Blow) -> list[Offer]:
    """Return the offers to choose from. A hidden target's numbers count only at the press."""
    if not blow.amount:
        return []
    return _offers_shown(blow, scope_of(loaded, blow, present_tracks(loaded, blow)))


def amount_dealt(loaded: LoadedCheck, blow: Blow) -> int | None:
    """Return how far a blow moves its target's health, or else the track that it moves most.

    It is None where a blow moves no track and yet does something. Until one of several ways to take it is
    chosen, it is the amount that each of them starts from.
    """
    scope = scope_of(loaded, blow, blow.landed.tracks if blow.landed else present_tracks(loaded, blow))
    offers = [each for each in blow.offers if each.applies(scope)]
    chosen = [each for each in blow.offers if blow.landed and each.id == blow.landed.offer]
    chosen = chosen or [each for each in offers if each.usual] or offers
    if len(chosen) != 1:
        return max(blow.taken, 0) if chosen else 0
    offer = chosen[0]
    scope = {**scope, offer.id: True}
    edits = list(edits_from(offer.to_target, scope, {})) if offer in offers else []
    moves = Counter[str]()
    for edit in edits:
        if isinstance(edit, MoveStat):
            moves[edit.stat] += edit.by
    health = loaded.system.health
    if health and any(
        each.stat == health.stat and surely_holds(each.when, scope) for each in offer.to_target
    ):
        return abs(moves[health.stat])
    return max(map(abs, moves.values()), default=None if edits else 0)


def damage_dealt(loaded: LoadedCheck, blow: Blow) -> int:
    """Return a blow's damage in the way that it was taken, with any part that another track absorbed."""
    if not blow.amount:
        return 0
    dealt = amount_dealt(loaded, blow)
    return blow.taken if dealt is None else dealt


def present_tracks(loaded: LoadedCheck, blow: Blow) -> dict[str, Scalar]:
    """Return the tracks of a blow's target as they stand."""
    return sheet_of(loaded.system, loaded.character_of(blow.target) or blow.target).tracks


def with_blows_landed(
    loaded: LoadedCheck, blows: list[Blow], in_fight: frozenset[int], by: Person
) -> LoadedCheck:
    """Land each blow that waits for nobody. `in_fight` has the characters of the channel's turn order."""
    check = loaded.check
    for blow in blows:
        if blow.landed or blow.id in check.state.undone or not loaded.character_of(blow.target):
            continue
        tracks = present_tracks(loaded, blow)
        scope = scope_of(loaded, blow, tracks) if blow.amount else {}
        offers = _offers_shown(blow, scope)
        usual = [each for each in offers if each.usual] or offers
        has_follow_up = blow.amount and any(
            each.follow_up for each in blow.amount.setup.roll_inputs.profile.offers
        )
        if len(usual) > 1 or has_follow_up:
            continue
        offer = usual[0] if usual else None
        if _lands_at_once(check, blow, offer, in_fight) or (offer and _heals(loaded, offer, scope)):
            loaded = loaded.then(BlowLanded(by, blow.id, offer.id if offer else "", tracks))
    return loaded


def may_react(check: Check, target: Participant) -> bool:
    """Return whether a target has a reaction, and has used none on this check."""
    return bool(target.reactions) and all(each.side != target.id for each in check.state.reactions)


def _offers_shown(blow: Blow, scope: Scope) -> list[Offer]:
    if not (blow.amount and blow.target.npc):
        return [each for each in blow.offers if each.applies(scope)]
    scope = {**scope, TOTAL.name: blow.rolled}
    hidden = {Name(of_target(name)) for name in blow.amount.setup.roll_inputs.profile.target_stats}
    if not blow.rolled:  # a miss leaves no choice that could give a stat away
        hidden = set()
    return [each for each in blow.offers if hidden & each.read_by_condition or each.applies(scope)]


def _lands_at_once(check: Check, blow: Blow, offer: Offer | None, in_fight: frozenset[int]) -> bool:
    assert check.action
    if check.action.rolls_nothing:
        return True
    if blow.target.npc:
        return blow.target.character_id in in_fight or not blow.amount
    if not check.source:
        return not (offer or check.action.conditions)
    # Their save was their press, unless they could still halve the damage.
    can_halve = may_react(check, blow.target) and any(each.halves for each in blow.target.reactions)
    return not (can_halve and blow.taken > 0)


def _heals(loaded: LoadedCheck, offer: Offer, scope: Scope) -> bool:
    """Return whether an offer raises health, or does nothing only because its target is past healing."""
    edits = list(edits_from(offer.to_target, scope, {}))
    if not edits:
        edits = list(edits_from([structs.replace(each, when=None) for each in offer.to_target], scope, {}))
    health = loaded.system.health
    raised = [each.stat for each in edits if isinstance(each, MoveStat) and each.by > 0]
    return health is not None and health.stat in raised


def _struck(loaded: LoadedCheck, results: CheckResult) -> Iterator[tuple[int, Participant, int, str | None]]:
    """Yield each blow's id and target, the side whose amount it has, and the outcome that decided it."""
    check = loaded.check
    assert check.action
    if check.action.rolls_nothing:
        for target in check.targets or [check.doer]:
            yield target.id, target, check.doer.id, None
    elif check.source:
        for side, result in results.items():
            if result.outcome:
                yield side, check.participant(side), check.source.id, result.outcome
    elif loaded.profile.target_offers:
        for target in check.targets if results else ():
            yield target.id, target, check.lead.id, None
    else:
        for side, result in results.items():
            aimed = check.target_of(check.participant(side))
            has_passed = bool(result.outcome) and loaded.profile.passes(result.outcome)
            if aimed and (check.action.amount_profile or has_passed):  # with damage, a miss has no amount
                yield side, aimed, side, result.outcome


def _blow(
    loaded: LoadedCheck, blow_id: int, target: Participant, amount: Amount | None, save: str | None
) -> Blow:
    check = loaded.check
    saved = save is not None and loaded.profile.passes(save)
    landed = check.state.landed.get(blow_id)
    if amount is None:
        return Blow(id=blow_id, target=target, saved=saved, landed=landed)
    profile = amount.setup.roll_inputs.profile
    names = [each.id for each in profile.inputs]
    names += [name for variant in profile.variants for name, _ in variant.values]
    known: dict[str, Scalar] = {fold(name): amount.result.scope.get(name, 0) for name in names}
    known |= {SAVED: saved, SAVE: save if save and check.action and check.action.half else ""}
    sheet = sheet_in_check(loaded.system, target)
    stats = {name: stat for name in DEFENCES if (stat := sheet.find(name))}
    listed = {name: text for name, stat in stats.items() if (text := str(sheet.value(stat)))}
    by_type = amount.by_type
    rolled = profile.damage.taken_of(by_type, known, {})
    taken = profile.damage.taken_of(by_type, known, listed) if listed else rolled
    defences = [name for name, text in listed.items() if any(defence(text, each) for each in by_type)]
    defences = defences if taken != rolled else []
    reactions = [each for each in check.state.reactions if (each.side, each.blow) == (target.id, blow_id)]
    if any(target.reactions[each.reaction].halves for each in reactions):
        taken //= 2
    return Blow(
        id=blow_id,
        target=target,
        amount=amount,
        saved=saved,
        rolled=rolled,
        taken=taken,
        defences=tuple(defences),
        landed=landed,
    )
