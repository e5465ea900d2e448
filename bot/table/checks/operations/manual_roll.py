"""**Enter a roll**: typing in real dice, seeing what they come to, and confirming them."""

from contextlib import suppress

from msgspec import Struct, structs

from bot.dice import Expression
from bot.locales import Refusal
from bot.rules.manual_roll import ManualRoll, dice_to_enter, read_manual_roll
from bot.rules.plan import plan
from bot.rules.resolver import DiceMissing, StoredDice, replay
from bot.rules.typed_symbols import with_commas
from bot.store import memos
from bot.table.checks.operations.present_terms import with_present_terms
from bot.table.checks.operations.roll import load_for_rolling, roll_and_save, setup_to_roll
from bot.table.checks.resolution.breakdown import rolled_breakdown
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.side_setup import SideSetup
from bot.table.checks.save import CheckUpdate
from bot.table.chronicle.entry import RollBreakdown
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.views.secrets import target_hides_difficulty

_DIFFICULTIES_TRIED = (1, 2, 4, 6, 8, 10, 20, 100)


class ManualDraft(Struct, frozen=True):
    """What was typed into the form, kept for **Confirm**, **Change** and **Add dice**."""

    text: str
    notation: str


class ManualForm(Struct, frozen=True):
    """What the form asks for."""

    dice: tuple[Expression, ...]
    names: list[str]  # each pool's name and dice, in the order to type them
    faces: tuple[str, ...]  # of a die with words on it
    takes_total: bool
    takes_symbols: bool
    typed: str = ""
    missing: str = ""


class ManualPreview(Struct, frozen=True):
    """What typed dice would come to. There is no breakdown while some are missing."""

    draft_id: int
    typed: str
    roll: ManualRoll
    sealed: bool
    breakdown: RollBreakdown | None = None
    outcome: str = ""
    bot_rolls: bool = False  # bonus dice are left to roll, so the sum is not final


async def manual_form(context: Context, check_id: int, stamp: int, draft_id: int = 0) -> ManualForm:
    """Return the form for the caller's dice, filled in from a draft if there is one."""
    loaded, side = await _load_for_entering(context, check_id, stamp)
    inputs = setup_to_roll(loaded, side).roll_inputs
    planned = plan(inputs)
    dice = dice_to_enter(inputs)
    first = planned.pools[0].pool
    names = [
        f"{inputs.profile.words.label(each.pool.label)} {its.text.lstrip('-')}"
        for each, its in zip(planned.pools, dice, strict=True)
        if its.dice_count or not first.symbols
    ]
    form = ManualForm(dice, names, first.faces, planned.reads_only_total, bool(first.symbols))
    if not draft_id:
        return form
    typed = (await context.read_memo(draft_id, ManualDraft)).text
    return structs.replace(form, typed=typed, missing=read_manual_roll(inputs, typed).missing)


async def preview(
    context: Context, check_id: int, stamp: int, typed: str, adding_to: int = 0
) -> ManualPreview:
    """Show what typed dice would come to, and keep them as a draft. The check does not change."""
    loaded, side = await _load_for_entering(context, check_id, stamp)
    loaded = await with_present_terms(context, loaded)
    setup = setup_to_roll(loaded, side)
    if adding_to:
        earlier = (await context.read_memo(adding_to, ManualDraft)).text
        if plan(setup.roll_inputs).symbol_dice:  # or the comma that joins them would make it one die
            earlier = with_commas(earlier)
        typed = f"{earlier}, {typed}"
    sealed = not loaded.check.group and len(loaded.check.waiting_for()) > 1
    shown = ManualPreview(new_id(), typed, read_manual_roll(setup.roll_inputs, typed), sealed)
    inputs = setup.roll_inputs
    if (
        shown.roll.throw.total is not None
        and inputs.dice
        and inputs.profile.damage.count_types(inputs.dice) > 1
    ):
        raise Refusal("typed-damage-needs-faces")
    if not shown.roll.missing:
        shown = _with_result(loaded, setup, shown)
    await context.commit(context.save_memo(shown.draft_id, ManualDraft(typed, setup.notation)))
    return shown


async def confirm(context: Context, check_id: int, stamp: int, draft_id: int) -> CheckUpdate:
    """Make a draft the caller's roll."""
    loaded, side = await _load_for_entering(context, check_id, stamp)
    setup = setup_to_roll(loaded, side)
    draft = await context.read_memo(draft_id, ManualDraft)
    if draft.notation != setup.notation:  # someone has helped since the preview
        raise Refusal("dice-have-changed", dice=setup.notation)
    entered = read_manual_roll(setup.roll_inputs, draft.text).throw
    return await roll_and_save(context, loaded, side, memos.use_up(draft_id), entered=entered)


def _with_result(loaded: LoadedCheck, setup: SideSetup, shown: ManualPreview) -> ManualPreview:
    dice = shown.roll.throw
    bot_rolls = False
    try:
        result = replay(setup.roll_inputs, dice)
    except DiceMissing:
        result = replay(structs.replace(setup.roll_inputs, bonus_dice=()), dice)
        bot_rolls = True
    breakdown = rolled_breakdown(setup, dice, result)
    is_hidden = loaded.check.active_secret or target_hides_difficulty(loaded)
    if is_hidden and _total_reads_difficulty(setup, dice):  # or trying faces would find it
        breakdown = structs.replace(breakdown, total=None, uncapped=None)
    if bot_rolls or is_hidden:
        return structs.replace(shown, breakdown=structs.replace(breakdown, flags=()), bot_rolls=bot_rolls)
    if loaded.check.opponent or not result.outcome:
        return structs.replace(shown, breakdown=breakdown)
    return structs.replace(
        shown, breakdown=breakdown, outcome=setup.roll_inputs.profile.label_of(result.outcome)
    )


def _total_reads_difficulty(setup: SideSetup, dice: StoredDice) -> bool:
    """Return whether these dice count differently against different difficulties, whichever was set."""
    totals = set()
    for difficulty in _DIFFICULTIES_TRIED:
        with suppress(Refusal, DiceMissing):
            inputs = structs.replace(setup.roll_inputs, bonus_dice=(), difficulty=difficulty)
            totals.add(replay(inputs, dice).total)
    return len(totals) > 1


async def _load_for_entering(context: Context, check_id: int, stamp: int) -> tuple[LoadedCheck, int]:
    loaded, side = await load_for_rolling(context, check_id, stamp)
    if side in loaded.setups and side not in loaded.check.state.rolled and loaded.entered_dice(side):
        raise Refusal("entered-dice-stand")
    return loaded, side
