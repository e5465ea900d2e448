"""The conditions that a check puts on or ends. A void or a correction puts them back as they were."""

from collections.abc import Iterator

from msgspec import structs

from bot.store import checks
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.condition import (
    BEARER,
    BorneCondition,
    Condition,
    concentration_among,
    lost_when_down,
)
from bot.table.characters.condition_changes import add_condition, end_condition
from bot.table.characters.health import health_word
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.action import DOERS_CONCENTRATION
from bot.table.checks.model.events import ConditionChange, ConditionsChanged
from bot.table.checks.model.participant import Participant
from bot.table.checks.model.stored import read_check
from bot.table.checks.resolution.action_steps import has_happened
from bot.table.checks.resolution.blows import Blow
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.results import CheckResult
from bot.table.context import Context


async def change_conditions(
    context: Context, changes: CharacterChanges, loaded: LoadedCheck, results: CheckResult, blows: list[Blow]
) -> LoadedCheck:
    """Make the conditions agree with the check. One that has ended by itself since is not put on again."""
    check = loaded.check
    wanted: dict[tuple[int, str], Condition | None] = {
        (character_id, each.id): structs.replace(each, check_id=check.id)
        for character_id, each in _to_add(loaded, blows)
    }
    wanted |= dict.fromkeys(_to_end(changes, loaded, results))
    made: list[ConditionChange] = []
    for change in reversed(check.state.condition_changes):
        if (change.character_id, change.condition_id) in wanted:
            del wanted[change.character_id, change.condition_id]
            made.insert(0, change)
        else:
            await _take_back(context, changes, change)
    for (character_id, condition_id), condition in wanted.items():
        if character_id not in changes.characters:
            continue
        ended: list[BorneCondition] = []
        if condition and not await _is_held_up(changes, condition):
            changes.say_of(changes.characters[character_id], "condition-unheld", condition.label)
        elif condition:
            ended = await add_condition(changes, character_id, _no_lower(changes, character_id, condition))
        else:
            ended = await end_condition(changes, character_id, condition_id)
        made.append(ConditionChange(character_id, condition_id, condition is not None, tuple(ended)))
    if tuple(made) == check.state.condition_changes:
        return loaded
    return loaded.then(ConditionsChanged(context.person, tuple(made)))


def _no_lower(changes: CharacterChanges, character_id: int, new: Condition) -> Condition:
    """Return a condition at no less than the value at which its bearer has it already."""
    borne = changes.characters[character_id].conditions
    values = [each.value for each in borne if each.name == new.name]
    return structs.replace(new, value=max([new.value, *values]))


async def _is_held_up(changes: CharacterChanges, condition: Condition) -> bool:
    """Return whether the concentration that a condition needs, if any, has lasted until it lands."""
    if not condition.held_by:
        return True
    await changes.load_everyone()
    return any(each.id == condition.held_by for one in changes.characters.values() for each in one.conditions)


async def _take_back(context: Context, changes: CharacterChanges, change: ConditionChange) -> None:
    await changes.load_everyone()
    if change.is_added:
        await end_condition(changes, change.character_id, change.condition_id, quietly=True)
    ended = [each for each in change.ended if each.character_id in changes.characters]
    for each in ended:
        # Whoever has begun to concentrate on something else since goes on with that.
        if each.condition.concentrates_on and concentration_among(
            changes.characters[each.character_id].conditions
        ):
            return
    for each in ended:
        if await _still_has_its_cause(context, each):
            await add_condition(changes, each.character_id, each.condition)


async def _still_has_its_cause(context: Context, borne: BorneCondition) -> bool:
    """Return whether the check that put a condition on, if any did, has not taken that back since."""
    rows = (
        await checks.body_of(context.database, borne.condition.check_id) if borne.condition.check_id else []
    )
    if not rows:
        return True
    made = read_check(rows[0][0]).state.condition_changes
    return any(
        (each.character_id, each.condition_id) == (borne.character_id, borne.condition.id) for each in made
    )


def _to_add(loaded: LoadedCheck, blows: list[Blow]) -> Iterator[tuple[int, Condition]]:
    check = loaded.check
    action = check.action
    if not (action and has_happened(check)) or check.active_secret:
        return
    held_by = ""
    if action.concentration and loaded.system.concentration and check.doer.character_id:
        held_by = f"{check.id} held"
        purpose = action.name or ", ".join(each.name for each in action.conditions) or "…"
        holder = Condition(id=held_by, name=loaded.system.concentration.label, concentrates_on=purpose)
        # What lasts only until the next turn is a passing effect of a spell that goes on.
        if action.conditions and all(each.turns_left > 1 for each in action.conditions):
            longest = max(action.conditions, key=lambda each: each.turns_left)
            holder = structs.replace(
                holder, turns_left=longest.turns_left, at=longest.at, timer=longest.timer
            )
        yield check.doer.character_id, _timed(holder, check.doer, check.doer)
    ongoing = action.own_concentration(check.doer.conditions)
    for blow in blows:
        if blow.landed and not blow.saved and blow.target.character_id:
            for number, condition in enumerate(action.conditions):
                holder_id = held_by or condition.held_by
                if ongoing and holder_id == DOERS_CONCENTRATION:
                    holder_id = ongoing.id
                placed = structs.replace(condition, id=f"{check.id} {number}", held_by=holder_id)
                yield blow.target.character_id, _timed(placed, check.doer, blow.target)
    for reacted in check.state.reactions:
        target = check.participant(reacted.side)
        for number, condition in enumerate(target.reactions[reacted.reaction].conditions):
            if target.character_id and not reacted.is_held:
                placed = structs.replace(condition, id=f"{check.id} reaction {number}")
                yield target.character_id, _timed(placed, target, target)


def _timed(condition: Condition, doer: Participant, bearer: Participant) -> Condition:
    """Return a condition whose rounds count by the turns of whoever caused it, unless it names others'."""
    if condition.timer == BEARER:
        return structs.replace(condition, timer=bearer.character_id or 0)
    return structs.replace(condition, timer=condition.timer or doer.character_id or bearer.character_id or 0)


def _to_end(
    changes: CharacterChanges, loaded: LoadedCheck, results: CheckResult
) -> Iterator[tuple[int, str]]:
    check = loaded.check
    if check.state.voided:
        return
    result = results.get(check.lead.id)
    stake = check.at_stake
    if stake and result and result.outcome and loaded.profile.passes(result.outcome) == stake.ends_on_pass:
        yield stake.character_id, stake.condition_id
    down = [each for each, word in check.state.health.items() if word == "down"]
    for change in check.state.condition_changes:
        if change.character_id in down and not change.is_added:
            yield change.character_id, change.condition_id
    for participant in check.participants:
        character = changes.characters.get(participant.character_id or 0)
        if character and character.id in down:
            # They may have gained one between the asking and the blow.
            is_still_down = health_word(sheet_of(loaded.system, character)) == "down"
            borne = character.conditions if is_still_down else participant.conditions
            yield from ((character.id, each.id) for each in lost_when_down(loaded.system, borne))
