"""Templates: characters whose numbered copies are in a fight, and who are never wounded themselves."""

from collections.abc import Collection, Mapping

from bot.locales import Refusal
from bot.rules import System
from bot.rules.names import fold
from bot.rules.sheet import SetStat
from bot.table.characters.character import Character
from bot.table.characters.sheets import edit_sheet, sheet_of
from bot.table.context import Context


def copies_of(character: Character, everyone: Collection[Character]) -> list[Character]:
    """Return the copies of a character that are in a fight."""
    if not character.npc:
        return []
    return [each for each in everyone if each.extra_in and _is_copy_of(each, character)]


def template_of(copy: Character, everyone: Collection[Character]) -> Character | None:
    """Return the character that this is a copy of, if it is one."""
    if not copy.extra_in:
        return None
    return next((each for each in everyone if each.npc and _is_copy_of(copy, each)), None)


def is_template(character: Character, everyone: Collection[Character]) -> bool:
    """Return whether a character has copies in a fight."""
    return bool(copies_of(character, everyone))


def require_no_template(character: Character, everyone: Collection[Character]) -> None:
    """Refuse a template, and name a copy to hit instead."""
    if copies := copies_of(character, everyone):
        raise Refusal("template-is-not-wounded", name=character.name, copy=copies[0].name)


async def require_templates_unhurt(
    context: Context, system: System, before: Mapping[int, Character], after: Mapping[int, Character]
) -> None:
    """Refuse changes that wound a template. Its other stats can be changed at any time."""
    for character in after.values():
        if character.npc and _is_more_hurt(system, before[character.id], character):
            require_no_template(character, (await context.roster()).characters)


def unhurt(system: System, character: Character) -> Character:
    """Return a character at full health, with none of the game's other harm, and their own tracks full."""
    spent = [each.name for each in sheet_of(system, character).own_tracks]
    character = edit_sheet(system, character, [SetStat(name, None) for name in (*system.wound_stats, *spent)])
    sheet = sheet_of(system, character)
    health = sheet.find(system.health.stat) if system.health else None
    if not (system.health and health):
        return character
    now = sheet.number(health.id)
    full = sheet.number(system.health.max_stat) if system.health.max_stat else 0
    if now < full:
        return edit_sheet(system, character, [SetStat(health.id, full)])
    if now <= 0:  # with no maximum, only this is sure to be a wound
        return edit_sheet(system, character, [SetStat(health.id, None)])
    return character


def _is_copy_of(copy: Character, character: Character) -> bool:
    """Return whether a character made for a fight is a copy of a non-player character."""
    if copy.copy_of:
        return copy.copy_of == character.id
    # Older copies are known only by their names.
    stem, _, number = fold(copy.name).rpartition(" ")
    return number.isdecimal() and stem == fold(character.name) and not character.extra_in


def _is_more_hurt(system: System, before: Character, after: Character) -> bool:
    if before.stats == after.stats:
        return False
    old = sheet_of(system, before)
    new = sheet_of(system, after)
    whole = sheet_of(system, unhurt(system, after))
    if health := system.health:
        # Health that only follows its maximum down is no wound.
        is_full = health.max_stat and new.number(health.stat) == whole.number(health.stat)
        if new.number(health.stat) < old.number(health.stat) and not is_full:
            return True
    for name in system.wound_stats:
        best = whole.number(name)
        if abs(new.number(name) - best) > abs(old.number(name) - best):
            return True
    return False
