"""Reading a turn order as things now stand, and storing it."""

import msgspec
from msgspec import structs

from bot.store import Write, to_json, turns
from bot.store.writes import Row
from bot.table.characters.character import Character
from bot.table.context import Context
from bot.table.turns.order import Combatant, TurnOrder

decode_order = msgspec.json.Decoder(TurnOrder).decode


def read_order(row: Row) -> TurnOrder:
    """Return the order that a database row holds."""
    table_id, version, card_id, body = row
    order = decode_order(body)
    tables = tuple(dict.fromkeys([*order.tables, table_id]))
    return structs.replace(order, tables=tables, version=version, card_id=card_id)


async def stored_order(context: Context) -> TurnOrder | None:
    """Return this channel's order as it was stored, if it has one."""
    rows = await turns.in_channel(context.database, context.caller.channel_id)
    return read_order(rows[0]) if rows else None


async def find_order(context: Context) -> TurnOrder | None:
    """Return this channel's order as things now stand, if it has one."""
    order = await stored_order(context)
    return await brought_up_to_date(context, order) if order else None


def save_order(context: Context, order: TurnOrder) -> Write:
    """Return the write that updates an order, unless someone has changed it since it was read."""
    return turns.change(order.id, order.version, context.table_id, to_json(order))


async def characters_near(context: Context, order: TurnOrder) -> dict[int, Character]:
    """Return, by id, the characters of every table that an order has run at."""
    found: dict[int, Character] = {}
    for table_id in dict.fromkeys([*order.tables, context.table_id]):
        roster = await context.roster(table_id)
        found |= roster.with_id
    return found


async def brought_up_to_date(context: Context, order: TurnOrder) -> TurnOrder:
    """Give each combatant its character's present name and player, and drop those that were removed.

    One whose turn it is stays until that passes, to mark the place.
    """
    by_id = await characters_near(context, order)
    combatants = []
    for combatant in order.combatants:
        if character := by_id.get(combatant.character_id):
            combatants.append(as_character(combatant, character))
        elif not combatant.character_id or combatant.key == order.current_key:
            combatants.append(combatant)
    return structs.replace(order, combatants=tuple(combatants))


def as_character(combatant: Combatant, character: Character) -> Combatant:
    """Return a combatant that stands for this character, in the same place."""
    player = combatant.player if character.npc else character.owner
    return structs.replace(
        combatant, name=character.name, player=player, npc=character.npc, character_id=character.id
    )
