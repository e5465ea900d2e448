"""Making the view of a check for a reader. This is where a check's secrets are withheld.

A card is seen by the whole table, so the usual reader is anyone at all. A keeper's view is private.
"""

from collections.abc import Container, Iterator, Mapping

from msgspec import structs

from bot.packages.text import safe_markdown
from bot.rules.odds import Odds
from bot.rules.plan import plan
from bot.rules.profile import Profile
from bot.rules.system import System
from bot.rules.wording import Wording
from bot.table.characters.sheets import sheet_of
from bot.table.checks.chronicle_entries import offers_taken
from bot.table.checks.model.check import Check
from bot.table.checks.model.participant import Participant
from bot.table.checks.model.terms import Secret, Terms
from bot.table.checks.resolution.action_result import ActionResult, action_result
from bot.table.checks.resolution.breakdown import sealed_breakdowns, unrolled_breakdown
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice, position_and_effect
from bot.table.checks.resolution.results import CheckResult, SideResult
from bot.table.checks.resolution.revisions import revision_of
from bot.table.checks.resolution.script_hook import has_check_hook
from bot.table.checks.resolution.side_setup import SideSetup, target_setting_difficulty
from bot.table.checks.resolution.victory import victory_in
from bot.table.chronicle.entry import RollBreakdown
from bot.table.context import Context
from bot.table.reader.approach import approach_label
from bot.table.reader.forms import TermsText
from bot.table.views import secrets
from bot.table.views.action import view_action
from bot.table.views.check_odds import VisibleOdds, view_offers, visible_odds
from bot.table.views.check_view import (
    CheckView,
    CounterView,
    Readiness,
    SideView,
    TermsForm,
    TermsView,
)
from bot.table.views.counters import proposed_roll
from bot.table.views.unable import unable_doer

_LONGEST_OUTCOME_TEXT = 1500


async def view_check(
    context: Context,
    loaded: LoadedCheck,
    results: CheckResult,
    action: ActionResult | None = None,
    *,
    as_keeper: bool = False,
) -> CheckView:
    """Return the check as the table may see it or, `as_keeper`, with its secret showing to the caller.

    An operation that has just resolved the check passes what its `action` came to.
    """
    check = loaded.check
    secret = check.active_secret
    if as_keeper:
        secrets.require_keeper(context, check)
        secret = None
    elif check.is_wholly_secret:
        return _only_that_someone_rolled(loaded)
    odds = await visible_odds(context, loaded, secret)
    sides = [
        _side(loaded, side, results.get(side.id), secret, odds.by_side.get(side.id)) for side in check.sides
    ]
    action = action or action_result(loaded, results)
    view = CheckView(
        id=check.id,
        stamp=check.stamp,
        number=loaded.number,
        revision=check.state.revision,
        name=check.lead.name,
        profile=loaded.profile,
        is_usual_profile=_is_usual_profile(loaded),
        move_name=check.move.name if check.move else "",
        move_credit=check.move.credit if check.move else "",
        terms=_terms(loaded, secret),
        sides=sides,
        opponent=sides[-1] if check.opponent else None,
        group=check.group,
        is_open=check.is_open,
        has_dice=check.has_dice,
        can_be_argued=check.counter_limit > 0,
        asked_by_model=check.asker.is_model,
        has_secret=check.active_secret is not None,
        hides=secret.hides if secret else None,
        is_drafted=check.drafted,
        offers_draft=context.offers_drafts,
        offers=await view_offers(context, loaded, results, with_odds=not odds.are_hidden),
        action=view_action(loaded, action, secret),
        takes_real_dice=_takes_real_dice(loaded, action),
        unable=unable_doer(loaded),
        voided=check.state.voided,
        unsealed=_unsealed(check, secret),
    )
    if check.state.deadline or check.state.timed_out:
        view = _with_deadline(view, check)
    if check.is_open:
        view = _with_open_parts(view, loaded, odds, await has_check_hook(context, loaded))
    if results or check.action:
        view = _with_consequences(view, loaded)
    if results and not check.group:
        view = _with_result(view, loaded, results, secret)
    return view


def view_terms(context: Context, loaded: LoadedCheck, terms: TermsText) -> TermsForm:
    """Return the terms that the caller may have in a form."""
    if loaded.check.is_wholly_secret:
        secrets.require_keeper(context, loaded.check)
    knows_difficulty = secrets.may_see_secret(context, loaded.check)
    known = {term: text for term, text in terms.items() if term != "difficulty" or knows_difficulty}
    stances = {"position": loaded.profile.positions, "effect": loaded.profile.effects}
    choices = {term: tuple(map(loaded.system.words.label, words)) for term, words in stances.items()}
    return TermsForm(loaded.check.stamp, known, choices)


def _only_that_someone_rolled(loaded: LoadedCheck) -> CheckView:
    check = loaded.check
    return CheckView(
        id=check.id,
        stamp=check.stamp,
        number=loaded.number,
        revision=1,
        name=secrets.secret_rollers_name(check),
        profile=loaded.system.default_profile,
        is_usual_profile=True,
        move_name="",
        move_credit="",
        terms=TermsView(),
        sides=[],
        opponent=None,
        group=None,
        is_open=False,
        has_dice=True,
        can_be_argued=False,
        has_secret=True,
        hides="everything",
        voided=check.state.voided,
    )


def _takes_real_dice(loaded: LoadedCheck, action: ActionResult) -> bool:
    """Return whether there may be dice to enter. A group and a hidden side are taken to have some."""
    check = loaded.check
    if check.group:
        return True
    setups = loaded.setups if check.is_open else action.setups
    return any(each.side.hidden or each.dice_count or each.roll_inputs.bonus_dice for each in setups.values())


def _is_usual_profile(loaded: LoadedCheck) -> bool:
    system = loaded.system
    skills_own = system.profile(system.profile_of(loaded.check.terms.approach.skill, ""))
    return loaded.profile in (system.default_profile, skills_own)


def _side(
    loaded: LoadedCheck,
    side: Participant,
    result: SideResult | None,
    secret: Secret | None,
    odds: Odds | None,
) -> SideView:
    check = loaded.check
    shows_setup = check.is_open and result is None and not side.hidden
    view = SideView(
        id=side.id,
        name=side.name,
        member=side.member,
        readiness=_readiness(loaded, side),
        counters_left=check.counters_left(side.id),
        is_awaited=check.is_open and check.waits_for(side.id) and not check.awaits_source,
        has_rolled=result is not None,
        to_roll=unrolled_breakdown(loaded.setups[side.id]) if shows_setup else None,
        odds=odds,
        conditions=_switched_on(loaded.setups[side.id]),
    )
    if check.group:
        words = loaded.system.words
        position, effect = position_and_effect(loaded, side.id)
        position = "" if position == check.terms.position else position
        effect = "" if effect == check.terms.effect else effect
        view = structs.replace(view, position=words.label(position), effect=words.label(effect))
    if result is None or secrets.hides_dice(secret) or check.dice_are_sealed:
        return view
    # A flag, such as a critical, can tell how the roll stood to its difficulty.
    rolled = structs.replace(result.breakdown, flags=()) if secret else result.breakdown
    is_one_roll_at_several = not check.group and _each_target_sets_difficulty(loaded)
    if secrets.hides_outcome(secret) or is_one_roll_at_several:
        return structs.replace(view, rolled=rolled)
    text = _outcome_text(loaded, side, result.told_outcome or "")
    return structs.replace(view, rolled=rolled, outcome=result.outcome, label=result.label, text=text)


def _outcome_text(loaded: LoadedCheck, side: Participant, outcome: str) -> str:
    """Return what a package's move, or else the profile that this side rolled, says of an outcome."""
    move = loaded.check.move
    if move and outcome in move.texts:
        return move.texts[outcome]
    written = loaded.setups[side.id].roll_inputs.profile.outcome_texts.get(outcome)
    return safe_markdown(written, _LONGEST_OUTCOME_TEXT, {}) if written else ""


def _each_target_sets_difficulty(loaded: LoadedCheck) -> bool:
    check = loaded.check
    return len(check.targets) > 1 and bool(target_setting_difficulty(check, loaded.profile, check.terms))


def _switched_on(setup: SideSetup) -> tuple[tuple[str, str], ...]:
    if not setup.switched_on:
        return ()
    profile = setup.roll_inputs.profile
    labels = {each.id: each.label for each in profile.inputs} | {
        each.id: each.label for each in profile.offers
    }
    return tuple((condition, labels[switch]) for switch, condition in setup.switched_on.items())


def _readiness(loaded: LoadedCheck, side: Participant) -> Readiness:
    if not side.member:
        return "bot-rolls"
    is_sealed = loaded.entered_dice(side.id) is not None
    if side.id in loaded.check.state.ready:
        return "ready-sealed" if is_sealed else "ready"
    return "waiting-sealed" if is_sealed else "waiting"


def _unsealed(check: Check, secret: Secret | None) -> tuple[RollBreakdown, ...]:
    if not check.state.voided or check.has_dice or secrets.hides_dice(secret):
        return ()
    return sealed_breakdowns(check)


def _terms(loaded: LoadedCheck, secret: Secret | None) -> TermsView:
    check = loaded.check
    terms = check.terms
    position, effect = position_and_effect(loaded)
    follow_up = _dice_to_follow(loaded)
    difficulty = None if check.opponent else loaded.lead_setup.difficulty
    has_difficulty = difficulty is not None and not _each_target_sets_difficulty(loaded)
    if secret or secrets.target_hides_difficulty(loaded) or not has_difficulty:
        difficulty = None
    # Nobody picked such a number from the game's ladder, though it may happen to be on it.
    is_worked_out = loaded.profile.difficulty_from or terms.opposed or check.at_stake or check.source
    named = () if is_worked_out else loaded.system.difficulties
    return TermsView(
        approach=approach_label(sheet_of(loaded.system, check.lead), terms.approach),
        approach_words=terms.approach.words,
        opposed_words=_opposed_words(loaded),
        stakes=terms.stakes,
        target=", ".join(each.name for each in check.targets),
        follow_up=follow_up,
        position=loaded.system.words.label(position),
        effect=loaded.system.words.label(effect),
        offers_taken=offers_taken(loaded),
        inputs=tuple(_inputs(loaded.system, loaded.profile, terms)),
        has_difficulty=has_difficulty,
        difficulty=difficulty,
        difficulty_name=next((each.label for each in named if each.target == difficulty), ""),
    )


def _opposed_words(loaded: LoadedCheck) -> str:
    """Return how the opponent's approach was put or, while their numbers are hidden, what they roll."""
    check = loaded.check
    opposed = check.terms.opposed
    if opposed is None:
        return ""
    if not check.opponent:  # their number is the difficulty
        return opposed.words or approach_label(sheet_of(loaded.system, None), opposed)
    is_unsaid = check.opponent.hidden and not check.has_dice
    if is_unsaid and not opposed.words and opposed != check.terms.approach:
        return approach_label(sheet_of(loaded.system, None), opposed)
    return opposed.words


def _dice_to_follow(loaded: LoadedCheck) -> tuple[str, str] | None:
    """Return the label and the dice of what follows. An action's show until it is rolled, unless hidden."""
    check = loaded.check
    dice = loaded.system.dice_label(check.terms.follow_up_dice)
    if check.action and check.action.amount_profile:
        is_shown = dice and not (check.doer.hidden or check.has_dice)
        return (loaded.system.profile(check.action.amount_profile).label, dice) if is_shown else None
    offer = offer_rolling_named_dice(loaded.profile) if dice else None
    return (offer.label, dice) if offer else None


def _inputs(system: System, profile: Profile, terms: Terms) -> Iterator[str]:
    """Yield the inputs that were given, unless the sum shows them or they are switched off as usual."""
    for wanted in profile.inputs:
        value = terms.inputs.get(wanted.id)
        if value is None or wanted.id in profile.added_inputs:
            continue
        if value is True:
            yield wanted.label
        elif value or wanted.default:
            yield f"{wanted.label} {system.value_label(wanted, value)}"


def _with_deadline(view: CheckView, check: Check) -> CheckView:
    state = check.state
    names = dict.fromkeys(check.participant(side).name for side in state.timed_out)
    deadline = state.deadline.at if state.deadline and check.has_deadline else 0
    return structs.replace(view, deadline=deadline, timed_out=tuple(names))


def _with_open_parts(view: CheckView, loaded: LoadedCheck, odds: VisibleOdds, has_script: bool) -> CheckView:
    check = loaded.check
    state = check.state
    profile = loaded.profile
    counter = None
    if state.counter:
        side = check.participant(state.counter.side)
        proposed = proposed_roll(loaded, side, revision_of(state.counter))
        counter = CounterView(state.counter.by, side.name, proposed, odds.proposed)
    ruling = None if check.has_dice else state.ruling
    unknown = check.opponent if check.opponent and check.opponent.unknown else None
    has_argued = any(side.counters_left < check.counter_limit for side in view.sides)
    is_compared = profile.under or any(
        each.pool.against for each in plan(loaded.lead_setup.roll_inputs).pools
    )
    return structs.replace(
        view,
        odds=odds.now,
        odds_are_hidden=odds.are_hidden,
        has_range=profile.has_total and not is_compared,
        group_roll=None if check.actors else unrolled_breakdown(loaded.lead_setup),
        counter=counter,
        ruling=(ruling.verdict, ruling.by, ruling.reason) if ruling else None,
        ruling_is_drafted=bool(ruling and ruling.drafted),
        unknown_opponent=(unknown.name, unknown.nearest) if unknown else None,
        unread=check.unread if state.revision == 1 else "",
        script_decides=has_script,
        # A save that the game calls for is seldom argued.
        shows_counters=view.can_be_argued and (not check.at_stake or has_argued),
    )


def _with_consequences(view: CheckView, loaded: LoadedCheck) -> CheckView:
    """Add what the result has done. Under a secret it has done nothing yet, but for offers' costs."""
    check = loaded.check
    state = check.state
    sheet = sheet_of(loaded.system, None)
    moved = [delta for delta in state.track_deltas if delta.applied]
    shown = [structs.replace(delta, stat=sheet.label(delta.stat)) for delta in moved if not delta.npc]
    # The card cannot say what a non-player character has left, but their sheet tells a GM.
    sheet_to_open = next((delta.character_id for delta in moved if delta.npc), None)
    aimed = any(offer.to_target for setup in loaded.setups.values() for offer in setup.offers)
    if aimed and check.target and check.target.npc:  # whether or not it moved anything
        sheet_to_open = check.target.character_id
    if state.landed:  # likewise, or the button would show that armour stopped the blow
        struck = check.actors if check.source else check.targets
        sheet_to_open = next((each.character_id for each in struck if each.npc), sheet_to_open)
    if check.move and not sheet_to_open:  # its text says what to suffer, and the sheet has the buttons
        sheet_to_open = check.lead.character_id
    return structs.replace(
        view,
        script_decided=any(each.outcome for each in state.scripted.values()),
        track_changes=tuple(shown),
        side_effects=state.side_effects.happenings if state.side_effects else (),
        gm_notes=state.side_effects.gm_notes if state.side_effects else 0,
        sheet_to_open=sheet_to_open,
        corrected=(state.corrected.by, state.corrected.reason) if state.corrected else None,
    )


def _with_result(
    view: CheckView, loaded: LoadedCheck, results: CheckResult, secret: Secret | None
) -> CheckView:
    """Add what is said of the result of a check that has one actor."""
    check = loaded.check
    own = results[check.lead.id]
    view = _with_who_rolled(view, check, results)
    if secrets.hides_outcome(secret):
        return view
    return structs.replace(
        view,
        details=() if secret else tuple(_details(loaded.profile.words, own.roll.details, own.roll.scope)),
        victory=victory_in(loaded, results),
    )


def _with_who_rolled(view: CheckView, check: Check, results: CheckResult) -> CheckView:
    """Add who rolled, where that is not the side's own player."""
    others = []
    is_unasked = False
    for side_id, result in results.items():
        side = check.participant(side_id)
        rolled = check.state.rolled[side_id]
        if not side.member:
            continue
        if rolled.automatic:
            is_unasked |= not side.is_played_by(check.asker)
        elif not side.is_played_by(rolled.by) and (view.hides == "result" or not result.breakdown.rolled_by):
            others.append(rolled.by.name)
    return structs.replace(view, rolled_by=tuple(dict.fromkeys(others)), rolled_unasked=is_unasked)


def _details(
    words: Wording, details: Mapping[str, object], inputs: Container[object], group: str = ""
) -> Iterator[str]:
    """Yield a result's details, less those that are false or that only repeat an input."""
    for name, value in details.items():
        if isinstance(value, dict):
            if not group:
                yield from _details(words, value, (), f"{words.label(name)} ")
        elif value and name not in inputs:
            label = group + words.label(name)
            yield label if value is True else f"{label} {value}"
