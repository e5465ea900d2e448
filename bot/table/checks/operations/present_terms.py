"""The terms that are read again when the dice fall, since play may have moved the tracks behind them."""

from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.events import Asked, StatChosen
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.context import Context
from bot.table.tracks import with_present_progress


async def with_present_terms(context: Context, loaded: LoadedCheck) -> LoadedCheck:
    """Return a check with its progress, and its move's choice of stat, as they now stand."""
    return await _with_stat_chosen(context, await with_present_progress(context, loaded))


async def _with_stat_chosen(context: Context, loaded: LoadedCheck) -> LoadedCheck:
    """Choose the highest or lowest of a move's stats again, unless another approach has been ruled."""
    check = loaded.check
    move = check.move
    asked = check.events[0]
    assert isinstance(asked, Asked)
    if not (move and move.best_of) or check.has_dice or check.terms.approach != asked.terms.approach:
        return loaded
    roster = await context.roster()
    character = next((each for each in roster.characters if each.id == check.lead.character_id), None)
    if character is None:
        return loaded
    sheet = sheet_of(loaded.system, check.lead, sheet_of(loaded.system, character).tracks)
    stated = check.terms.approach.stat
    choose = min if move.takes_lowest else max
    chosen = choose((stated, *move.best_of), key=sheet.number)
    return loaded if chosen == stated else loaded.then(StatChosen(context.person, chosen))
