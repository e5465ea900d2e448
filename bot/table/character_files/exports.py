"""`/character export`."""

import asyncio
import re

from msgspec import Struct

from bot.locales import Refusal
from bot.rules.names import fold
from bot.rules.printed import printed_name
from bot.rules.sheet import is_reserved
from bot.table import tracks
from bot.table.character_files.assets import asset_line
from bot.table.character_files.cells import Cell
from bot.table.character_files.formats import CharacterFormat, write_characters
from bot.table.character_files.record import CharacterRecord
from bot.table.character_files.sections import conditions_left_out, sections_of
from bot.table.characters import operations
from bot.table.context import Context
from bot.table.packages.held_assets import held_assets_of
from bot.table.views.characters import SheetView, view_sheet, visible_characters


class CharacterExport(Struct, frozen=True):
    """Files of characters, and how many characters are in them."""

    count: int
    files: list[tuple[str, bytes]]  # each one's name and content
    left_out: dict[str, list[str]]  # by the character's name: what they have that no file holds


async def export_characters(context: Context, kind: CharacterFormat, name: str | None) -> CharacterExport:
    """Export the named character or, with no name, all whom the caller may see but a fight's copies."""
    if name:
        view = await operations.find(context, name)
        views = [view]
        stem = "-".join(re.findall(r"\w+", fold(view.character.name))) or "character"
    else:
        visible = visible_characters(context, await context.roster())
        views = [view_sheet(context, each) for each in visible if not each.extra_in]
        stem = "party"
    if not views:
        raise Refusal("party-nobody")
    records = [await _record(context, each) for each in views]
    contents = await asyncio.to_thread(write_characters, records, kind)
    files = [(f"{stem}-{number:03}.{kind}", content) for number, content in enumerate(contents, 1)]
    if len(contents) == 1:
        files = [(f"{stem}.{kind}", contents[0])]
    return CharacterExport(len(records), files, await _left_out(context, views))


async def _left_out(context: Context, views: list[SheetView]) -> dict[str, list[str]]:
    """Return each character's clocks and progress tracks, and the conditions that depend on this table."""
    at_table = [each.track for each in await tracks.visible(context)]
    left_out = {}
    for character in (each.character for each in views):
        names = [each.label for each in conditions_left_out(context.system, character)]
        names += [f"{each.name} ({each.reading})" for each in at_table if each.character_id == character.id]
        if names:
            left_out[character.name] = names
    return left_out


async def _record(context: Context, view: SheetView) -> CharacterRecord:
    character = view.character
    owner = character.owner
    return CharacterRecord(
        fields={"name": character.name, "npc": character.npc, "owner": owner.name, "owner_id": str(owner.id)},
        lists=await _lists(context, view),
        stats=_stats(context, view),
        sections=sections_of(view.sheet, character),
    )


async def _lists(context: Context, view: SheetView) -> dict[str, list[str]]:
    """Return the lists that are not empty. A game with advancement always has unlocks and tags."""
    character = view.character
    lists = {}
    if character.unlocks or context.system.advancement:
        lists["unlocks"] = list(character.unlocks)
    if character.tags or context.system.advancement:
        lists["tags"] = list(character.tags)
    if held := await held_assets_of(context, character.id):
        lists["assets"] = [asset_line(each.asset) for each in held]
    return lists


def _stats(context: Context, view: SheetView) -> list[tuple[str, Cell]]:
    """Return the stats, blank where never set, so that importing stores no default or formula's result."""
    system = context.system
    stats: dict[str, tuple[str, Cell]] = {}
    for stat in (*system.stats, *system.skill_ratings):
        stats[fold(stat.id)] = (stat.id, None)
    sheet = view.sheet
    for stat in sheet.printed:
        stats[fold(printed_name(stat.id))] = (printed_name(stat.id), sheet.value(stat))
    for name, value in sheet.stats.items():
        if not (is_reserved(name) or sheet.own_track(name)):
            stats[fold(name)] = (name, value)
    return list(stats.values())
