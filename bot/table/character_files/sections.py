"""A character's own tracks, actions and conditions in a file, where each is a name and a text."""

import asyncio
import re

from msgspec import structs

from bot.locales import Refusal
from bot.rules import System
from bot.rules.names import fold
from bot.rules.own_tracks import OwnTrack
from bot.rules.sheet import SetStat, Sheet, undeclared_stat
from bot.rules.typed_text import whole_number
from bot.table.character_files.record import Section
from bot.table.characters.action import CharacterAction
from bot.table.characters.character import Character
from bot.table.characters.condition import MOST_CONDITIONS, Condition
from bot.table.characters.own_tracks import edits_for_track, edits_without_track, read_reset
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.reader.condition_text import read_condition
from bot.table.rolls.actions import MOST_ACTIONS, read_action

# Not `1/2` in an export, which a spreadsheet takes for a date.
_TRACK = re.compile(r"(?:(?P<left>[0-9]{1,9}) ?(?:of|/) ?)?(?P<size>[0-9]{1,9})(?:[, ]+(?P<reset>.*))?")


def sections_of(sheet: Sheet, character: Character) -> dict[str, Section]:
    """Return those of a character's sections that are not empty."""
    lasting = [each for each in character.conditions if _is_lasting(sheet.system, each)]
    sections = {
        "tracks": [(each.name, _track_text(sheet, each)) for each in sheet.own_tracks],
        "actions": [(each.name, each.text) for each in character.actions],
        "conditions": [(each.rule, str(each.value or "yes")) for each in lasting],
        "notes": list(character.notes.items()),
    }
    return {name: section for name, section in sections.items() if section}


def conditions_left_out(system: System, character: Character) -> list[Condition]:
    """Return those of a character's conditions that no file can hold."""
    return [each for each in character.conditions if not _is_lasting(system, each)]


def track_edits(sheet: Sheet, section: Section) -> list[SetStat]:
    """Return the edits that a file's tracks make. A blank one is removed."""
    edits = []
    for name, text in section:
        old = sheet.own_track(name)
        if text == (_track_text(sheet, old) if old else ""):
            continue
        if old and not text:
            more = edits_without_track(old)
        elif parts := _TRACK.fullmatch(text.strip()):
            track = OwnTrack(name, int(parts["size"]), read_reset(sheet.system, parts["reset"] or ""))
            more = edits_for_track(sheet, track, int(parts["left"] or parts["size"]))
        else:
            raise Refusal("party-track-unreadable", name=name)
        edits += more
        sheet = sheet.edited(*more)
    return edits


async def actions_after(
    context: Context, character: Character, section: Section
) -> tuple[CharacterAction, ...]:
    """Return a character's actions after a file's. A blank one is removed."""
    actions = {fold(each.name): each for each in character.actions}
    for name, text in sorted(section, key=lambda each: bool(each[1])):
        old = actions.get(fold(name))
        if not text:
            actions.pop(fold(name), None)
        elif not old and len(actions) >= MOST_ACTIONS:
            raise Refusal("actions-too-many", name=character.name, most=MOST_ACTIONS)
        elif not (old and old.text == text):
            try:
                actions[fold(name)] = await read_action(context, character, name, text)
            except Refusal as refusal:
                raise Refusal("party-bad-action", name=name, problem=refusal.phrase) from None
            await asyncio.sleep(0)  # a party has thousands, and other tables are waiting
    return tuple(actions.values())


def conditions_after(system: System, character: Character, section: Section) -> tuple[Condition, ...]:
    """Return a character's conditions after a file's. A blank or a `no` ends one that a file can hold."""
    conditions = list(character.conditions)
    for name, text in section:
        value = whole_number(text)
        is_on = bool(text and undeclared_stat(name, False).read(text)) if value is None else value != 0
        rule = system.by_every_name(system.conditions).get(fold(name))
        old = next((each for each in conditions if rule and each.rule == rule.id), None)
        if is_on:
            new = read_condition(system, name, value=0 if value == 1 else value or 0)
            if not (old and old.value == new.value):
                conditions = [each for each in conditions if each is not old]
                conditions.append(structs.replace(new, id=str(new_id()), turns_left=0))
        elif old and _is_lasting(system, old):
            conditions.remove(old)
    if len(conditions) > MOST_CONDITIONS:
        raise Refusal("conditions-too-many", name=character.name, most=MOST_CONDITIONS)
    return tuple(conditions)


def _track_text(sheet: Sheet, track: OwnTrack) -> str:
    return f"{sheet.number(track.name)} of {track.size}, {track.reset}".removesuffix(", ")


def _is_lasting(system: System, condition: Condition) -> bool:
    """Return whether a condition is as the game has it, and depends on no turn, save or other character."""
    is_the_games = any(
        (each.id, each.effects) == (condition.rule, condition.effects) for each in system.conditions
    )
    return is_the_games and not (condition.turns_left or condition.save or condition.held_by)
