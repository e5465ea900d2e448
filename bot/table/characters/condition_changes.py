"""Putting conditions on characters and ending them, as part of an operation's changes."""

from msgspec import structs

from bot.locales import Refusal
from bot.rules.names import fold
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.condition import (
    MOST_CONDITIONS,
    BorneCondition,
    Condition,
    concentration_among,
    ended_by,
)


async def add_condition(changes: CharacterChanges, character_id: int, new: Condition) -> list[BorneCondition]:
    """Put a condition on a character. Return what that ended, such as one of the same name."""
    ended = []
    breaks = any(each.id == new.rule and each.breaks_concentration for each in changes.system.conditions)
    borne = changes.characters[character_id].conditions
    ousted = ended_by(changes.system, borne, [new.rule])
    for old in borne:
        if old in ousted or (old.concentrates_on and (new.concentrates_on or breaks)):
            ended += await end_condition(changes, character_id, old.id)
        elif fold(old.name) == fold(new.name):
            ended += await end_condition(changes, character_id, old.id, quietly=True)
    character = changes.characters[character_id]
    if len(character.conditions) >= MOST_CONDITIONS:
        raise Refusal("conditions-too-many", name=character.name, most=MOST_CONDITIONS)
    changes.put(structs.replace(character, conditions=(*character.conditions, new)))
    changes.say_of(character, "condition-began", new.label)
    return ended


async def end_condition(
    changes: CharacterChanges, character_id: int, condition_id: str, *, quietly: bool = False
) -> list[BorneCondition]:
    """End a condition if the character still has it, with all that it holds up. Return what has ended."""
    character = changes.characters.get(character_id)
    concentration = concentration_among(character.conditions) if character else None
    if concentration and concentration.id == condition_id:
        await changes.load_everyone()
    return changes.remove_conditions(character_id, condition_id, quietly=quietly)


def replace_condition(changes: CharacterChanges, character_id: int, new: Condition) -> None:
    """Put a changed condition in the place of the one with its id."""
    bearer = changes.characters[character_id]
    conditions = tuple(new if each.id == new.id else each for each in bearer.conditions)
    changes.put(structs.replace(bearer, conditions=conditions))


def lower_value(changes: CharacterChanges, character_id: int, condition: Condition) -> None:
    """Lower a condition's value by one, and end it if none is left."""
    if condition.value <= 1:
        changes.remove_conditions(character_id, condition.id, quietly=False)
        return
    lower = structs.replace(condition, value=condition.value - 1)
    replace_condition(changes, character_id, lower)
    changes.say_of(changes.characters[character_id], "condition-faded", lower.label)


def end_on_rest(changes: CharacterChanges, character_id: int, rest_id: str) -> None:
    """End the conditions that the game ends with this rest, and any that had only moments left.

    One with a value, such as Exhaustion 2, only drops by one.
    """
    ending = {each.id for each in changes.system.conditions if rest_id in each.ends_on}
    conditions = changes.characters[character_id].conditions
    concentration = changes.system.concentration
    broken = concentration_among(conditions) if concentration and rest_id in concentration.ends_on else None
    for condition in conditions:
        if condition.is_brief or condition is broken:
            changes.remove_conditions(character_id, condition.id, quietly=False)
        elif condition.rule in ending:
            lower_value(changes, character_id, condition)
