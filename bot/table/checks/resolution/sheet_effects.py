"""Where damage, healing and costs reach a sheet.

Each sheet is left as if the check had always wanted these steps, so a roll, a late offer, a correction
and a void are all the same here.
"""

from collections import Counter
from collections.abc import Iterable

from msgspec import structs

from bot.rules.formula import Scalar
from bot.rules.sheet import SetStat, Sheet
from bot.store import characters
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.character import Character, read_character
from bot.table.characters.health import health_word
from bot.table.characters.history import MadeStep, make_steps, plain_moves
from bot.table.characters.sheets import sheet_of
from bot.table.characters.steps import Step
from bot.table.checks.model.events import TrackDelta, TracksChanged
from bot.table.checks.resolution.later_checks import checks_unsettled, tracks_found
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.track_changes import Steps
from bot.table.chronicle.entry import SideEffect
from bot.table.context import Context


async def change_sheets(
    context: Context, changes: CharacterChanges, loaded: LoadedCheck, wanted: Steps
) -> LoadedCheck:
    """Make these the check's steps on every sheet, and return the check with what they came to."""
    state = loaded.check.state
    ids = [each for each in dict.fromkeys([*wanted, *state.characters_changed]) if each is not None]
    deltas = []
    health = {}
    for character_id in ids:
        earlier = [each for each in state.track_deltas if each.character_id == character_id]
        steps = wanted.get(character_id, [])
        if character_id not in changes.characters and state.voided:
            # The channel may have left that character's table since.
            rows = await characters.at_any_table(context.database, character_id)
            changes.include(read_character(*row) for row in rows)
        if character_id in changes.characters:
            made = await _change_sheet(context, changes, loaded, character_id, steps, earlier)
            deltas += _deltas(changes.characters[character_id], made)
            if made and loaded.check.action:
                health[character_id] = health_word(made[-1].after)
        else:
            deltas += earlier
            _tell_of_missing(changes, loaded, earlier)
    # A sheet whose steps have all been taken back has none to look for, if it gets another.
    changed = tuple(each for each in ids if wanted.get(each) or each not in changes.characters)
    if tuple(deltas) != state.track_deltas or set(changed) != set(state.characters_changed):
        loaded = loaded.then(TracksChanged(context.person, tuple(deltas), changed, health))
    return structs.replace(loaded, characters=dict(changes.characters))


async def sheets_for_script(
    changes: CharacterChanges, loaded: LoadedCheck, wanted: Steps
) -> dict[int, dict[str, Scalar]]:
    """Return the stats that the check's characters had when it came, with only these of its steps made."""
    check = loaded.check
    sheets = {}
    for character_id, character in changes.characters.items():
        if character_id in check.state.characters_changed:
            history = changes.history(character_id)
            await history.read_back_to(check.id)
            earlier = [each for each in check.state.track_deltas if each.character_id == character_id]
            own = history.of(check.id)
            sheet = own[0].before if own else _before(sheet_of(loaded.system, character), earlier)
        elif character_id in wanted:
            sheet = sheet_of(loaded.system, character)
        else:
            continue
        made = make_steps(wanted.get(character_id, ()), sheet)
        sheets[character_id] = made[-1].after.stats if made else sheet.stats
    return sheets


def _before(sheet: Sheet, deltas: list[TrackDelta]) -> Sheet:
    """Return a sheet with the tracks that a check moved put back to where they stood before it."""
    return sheet.edited(*(SetStat(each.stat, each.now - each.applied) for each in deltas))


async def _change_sheet(
    context: Context,
    changes: CharacterChanges,
    loaded: LoadedCheck,
    character_id: int,
    steps: list[Step],
    earlier: list[TrackDelta],
) -> list[MadeStep]:
    check = loaded.check
    history = changes.history(character_id)
    is_known = character_id in check.state.characters_changed and not history.of(check.id)
    if is_known and not await history.read_back_to(check.id):
        return _change_by_difference(changes, loaded, character_id, steps, earlier)
    if {each.step.part: each.step for each in history.of(check.id)} != {each.part: each for each in steps}:
        overwritten = history.set_since(check.id)
        old = _deltas(changes.characters[character_id], history.of(check.id))
        found = tracks_found(history, but=check.id)
        announced = history.announced(but=check.id)
        changes.revise(character_id, check.id, steps)
        for text in (announced - history.announced(but=check.id)).elements():
            changes.tell_gms(SideEffect("left-announced", changes.characters[character_id].name, text))
        now_found = tracks_found(history, but=check.id)
        if unsettled := await checks_unsettled(context, loaded, character_id, found, now_found):
            name = changes.characters[character_id].name
            changes.tell_gms(SideEffect("left-read", name, ", ".join(unsettled)))
        if overwritten:
            new = _deltas(changes.characters[character_id], history.of(check.id))
            left = [each for each in old if each.stat in overwritten and each not in new]
            _tell(changes, loaded, "left-set", left)
    return history.of(check.id)


def _change_by_difference(
    changes: CharacterChanges,
    loaded: LoadedCheck,
    character_id: int,
    steps: list[Step],
    earlier: list[TrackDelta],
) -> list[MadeStep]:
    """Change a sheet whose history does not reach back to the check, by how far its result has changed."""
    character = changes.characters[character_id]
    now = sheet_of(loaded.system, character)
    made = make_steps(steps, _before(now, earlier))
    difference = Counter({each.stat: each.applied for each in _deltas(character, made)})
    difference.subtract({each.stat: each.applied for each in earlier})
    changes.edit(character_id, plain_moves(difference))
    moved_since = [each for each in earlier if difference[each.stat] and now.number(each.stat) != each.now]
    _tell(changes, loaded, "left-estimated", moved_since)
    return made


def _deltas(character: Character, steps: Iterable[MadeStep]) -> list[TrackDelta]:
    """Return how far some steps have moved each of a character's numbers, in all."""
    deltas: dict[str, TrackDelta] = {}
    for made in steps:
        for name, by in made.moves.items():
            so_far = deltas[name].applied if name in deltas else 0
            now = made.after.number(name)
            deltas[name] = TrackDelta(character.id, character.name, name, so_far + by, now, character.npc)
    return list(deltas.values())


def _tell_of_missing(changes: CharacterChanges, loaded: LoadedCheck, earlier: list[TrackDelta]) -> None:
    state = loaded.check.state
    if state.voided or state.corrected:
        _tell(changes, loaded, "left-gone", [each for each in earlier if each.applied])


def _tell(changes: CharacterChanges, loaded: LoadedCheck, kind: str, deltas: list[TrackDelta]) -> None:
    """Tell the GMs that these of one character's tracks are not as the check would have left them."""
    if deltas:
        sheet = sheet_of(loaded.system, None)
        labels = ", ".join(sheet.label(each.stat) for each in deltas)
        changes.tell_gms(SideEffect(kind, deltas[0].name, labels))
