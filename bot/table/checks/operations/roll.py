"""**Roll**, for oneself or for a player who is away."""

from bot.locales import Phrase, Refusal
from bot.rules.resolver import StoredDice, complete
from bot.store import Write
from bot.table.checks import rights
from bot.table.checks.chronicle_entries import entries_for_roll, entry_about
from bot.table.checks.model.events import AmountRolled
from bot.table.checks.model.participant import Participant
from bot.table.checks.operations.join_group import load_and_join
from bot.table.checks.operations.present_terms import with_present_terms
from bot.table.checks.resolution.amounts import amounts_awaited
from bot.table.checks.resolution.dice import begin, make_ready
from bot.table.checks.resolution.loaded_check import LoadedCheck, load_check
from bot.table.checks.resolution.resolve import ResolvedCheck, resolve_check
from bot.table.checks.resolution.results import results_of
from bot.table.checks.resolution.side_setup import SideSetup
from bot.table.checks.resolution.victory import victory_in
from bot.table.checks.save import CheckUpdate, notice_for, save_and_show
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.context import Context
from bot.table.views.secrets import hides_outcome


async def roll_side(context: Context, check_id: int, stamp: int) -> CheckUpdate:
    """Roll the caller's side."""
    loaded, side = await load_for_rolling(context, check_id, stamp)
    return await roll_and_save(context, loaded, side)


async def roll_for(context: Context, check_id: int, stamp: int, side: int) -> CheckUpdate:
    """Roll someone else's side, as a GM."""
    loaded = await load_check(context, check_id)
    rights.require_gm_tools(context, loaded.check)
    rights.require_rollable(loaded.check, stamp, side)
    if loaded.check.awaits_source:
        raise Refusal("save-awaits-source", name=loaded.check.doer.name)
    if not loaded.check.waits_for(side):
        raise Refusal("side-already-ready")
    return await roll_and_save(context, loaded, side)


async def load_for_rolling(context: Context, check_id: int, stamp: int) -> tuple[LoadedCheck, int]:
    """Return the check and the side that the caller may roll now, or refuse."""
    loaded = await load_and_join(context, check_id)
    check = loaded.check
    for doer in awaited_doers(loaded):
        if doer.is_played_by(context.person) or context.is_gm:
            rights.require_terms_seen(check, stamp)
            rights.require_no_counter(check)
            return loaded, doer.id
    rights.require_open(loaded.check)
    if check.awaits_source:
        raise Refusal("save-awaits-source", name=check.doer.name)
    side = rights.own_side(context, loaded.check)
    rights.require_rollable(loaded.check, stamp, side)
    return loaded, side


def awaited_doers(loaded: LoadedCheck) -> list[Participant]:
    """Return whoever has yet to set a save off, or to roll the damage of a hit."""
    check = loaded.check
    if not check.action or check.state.voided:
        return []
    if check.awaits_source:
        return [check.doer] if check.is_open else []
    return [check.participant(side) for side in amounts_awaited(loaded, results_of(loaded))]


def setup_to_roll(loaded: LoadedCheck, side: int) -> SideSetup:
    """Return what a side has yet to roll: its check or, after that, its damage."""
    if awaited := amounts_awaited(loaded, results_of(loaded)).get(side):
        return awaited
    if side not in loaded.setups:
        raise Refusal("no-dice-to-enter")
    return loaded.setups[side]


def _with_dice(
    context: Context, loaded: LoadedCheck, side: int, entered: StoredDice | None, automatic: bool
) -> LoadedCheck:
    person = context.person
    if loaded.check.participant(side) not in awaited_doers(loaded):
        return make_ready(loaded, side, person, context.faces, entered, automatic=automatic)
    if loaded.check.awaits_source:
        return begin(loaded, person, context.faces, entered)
    dice = complete(setup_to_roll(loaded, side).roll_inputs, entered or StoredDice(), context.faces)
    return loaded.then(AmountRolled(person, side, dice))


async def roll_and_save(
    context: Context,
    loaded: LoadedCheck,
    side: int,
    *writes: Write,
    entered: StoredDice | None = None,
    first_entry: ChronicleEntry | None = None,
    automatic: bool = False,
) -> CheckUpdate:
    """Make a side ready, with any real dice, and store what comes of that."""
    person = context.person
    loaded = await with_present_terms(context, loaded)
    resolved = await resolve_check(context, _with_dice(context, loaded, side, entered, automatic))
    check = resolved.loaded.check
    entries = [first_entry] if first_entry else []
    notice = None
    if loaded.check.awaits_source:
        entries += entries_for_roll(resolved, list(resolved.results), person)
        if waiting := check.who_must_roll():
            notice = notice_for(waiting, Phrase("notice-your-turn", name=check.doer.name), but=person)
    elif resolved.results:
        just_rolled = [each for each in check.state.rolled if each not in loaded.check.state.rolled]
        if loaded.check.dice_are_sealed and not check.dice_are_sealed:
            just_rolled = list(check.state.rolled)
        entries += entries_for_roll(resolved, just_rolled, person) if just_rolled else []
        # In a fight the turn's own message follows, so nobody needs telling of a save.
        if loaded.buried and just_rolled and not (check.is_open or check.source or check.at_stake):
            notice = notice_for([check.asker], _result_notice(resolved), but=person)
    else:
        if entered:
            entries.append(entry_about(resolved.loaded, "dice-sealed", person))
        your_turn = Phrase("notice-your-turn", name=check.participant(side).name)
        notice = notice_for(check.who_must_roll(), your_turn, but=person)
    return await save_and_show(context, resolved, entries, *writes, notice=notice)


def _result_notice(resolved: ResolvedCheck) -> Phrase:
    check = resolved.loaded.check
    if check.group or hides_outcome(check.active_secret):
        return Phrase("notice-ended")
    victory = victory_in(resolved.loaded, resolved.results)
    if victory and victory.winner:
        return Phrase("notice-winner", name=victory.winner)
    told = {side: each.label or str(each.roll.total) for side, each in resolved.results.items()}
    own = told[check.lead.id]
    if check.opponent and not resolved.loaded.profile.contest.steps:
        other = check.opponent
        return Phrase(
            "notice-results", name=check.lead.name, result=own, other=other.name, theirs=told[other.id]
        )
    return Phrase("notice-result", name=check.lead.name, result=own)
