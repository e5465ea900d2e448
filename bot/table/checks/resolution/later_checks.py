"""Later checks whose results read a track that a void or a correction has since changed."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import structs

from bot.locales import Refusal
from bot.rules.formula import Scalar
from bot.rules.resolver import DiceMissing
from bot.table.characters.history import SheetHistory
from bot.table.characters.sheets import sheet_of
from bot.table.checks.resolution.loaded_check import LoadedCheck, load_check, set_up_check
from bot.table.checks.resolution.results import results_of
from bot.table.context import Context

TracksByCheck: TypeAlias = dict[int, dict[str, Scalar]]


def tracks_found(history: SheetHistory, but: int) -> TracksByCheck:
    """Return the tracks as each other check with a result among these steps found them."""
    first_steps = {each.step.source: each for each in reversed(history.steps)}
    return {
        each.step.source: first_steps[each.step.source].before.tracks
        for each in history.steps
        if each.step.source != but
        and each.step.part.endswith(" result")
        and each.step.is_allowed(each.before)
    }


async def checks_unsettled(
    context: Context, revised: LoadedCheck, character_id: int, old: TracksByCheck, new: TracksByCheck
) -> list[str]:
    """Name each later check whose dice would read otherwise on a character's tracks as they now were."""
    names = []
    for check_id, tracks in new.items():
        changed = dict(tracks.items() - old.get(check_id, tracks).items())
        if not changed:
            continue
        try:
            later = await load_check(context, check_id)
        except Refusal:  # it is another channel's, so all that is known is what it found
            names.append(", ".join(map(sheet_of(revised.system, None).label, sorted(changed))))
            continue
        goes_with_it = revised.check.state.voided and later.check.follows == revised.check.id
        if not goes_with_it and _reads_otherwise(later, character_id, changed):
            names.append(
                f"#{later.number} {later.check.move.name if later.check.move else later.profile.label}"
            )
    return list(dict.fromkeys(names))


def _reads_otherwise(later: LoadedCheck, character_id: int, tracks: Mapping[str, Scalar]) -> bool:
    check = later.check
    rolls = [
        each
        for each in check.state.rolled.values()
        if check.participant(each.side).character_id == character_id
    ]
    check = check.then(*(structs.replace(each, tracks={**each.tracks, **tracks}) for each in rolls))
    try:
        return _gist(set_up_check(check, later.system, later.characters.values())) != _gist(later)
    except (DiceMissing, Refusal):
        return True


def _gist(loaded: LoadedCheck) -> list[object]:
    return [(each.outcome, each.roll.total, each.roll.flags) for each in results_of(loaded).values()]
