"""Finding the turn orders whose cards a change to their characters or their table has outdated."""

from collections.abc import Mapping, Sequence, Set

from bot.rules import System
from bot.store import Write, turns
from bot.table.characters.character import Character
from bot.table.characters.standing import public_standing
from bot.table.context import Context
from bot.table.turns.order import TurnOrder
from bot.table.turns.stored import decode_order


async def note_outdated_orders(
    context: Context, system: System, before: Mapping[int, Character], changed: Sequence[Character]
) -> None:
    """Note each order at the table that shows one of these characters as they no longer stand."""
    showing = {each.id for each in changed if _looks_differ(system, before[each.id], each)}
    await note_orders_with(context, showing)


async def note_orders_with(context: Context, character_ids: Set[int]) -> None:
    """Note each order at the table that has one of these characters."""
    if not character_ids:
        return  # most wounds change nothing on any order's card, and need no read
    context.outdates_order |= not context.in_order.isdisjoint(character_ids)
    for order in await _orders_elsewhere(context):
        if any(each.character_id in character_ids for each in order.combatants):
            context.orders_elsewhere |= {order.id}


async def note_every_order(context: Context) -> Write:
    """Note all the orders at the table, whose cards are drawn by its game and in its language.

    Return the write that moves their stamps, so that an edit which is already on its way is caught up.
    """
    context.outdates_order = True
    context.orders_elsewhere |= {order.id for order in await _orders_elsewhere(context)}
    return turns.outdate(context.table_id, context.caller.channel_id)


def _looks_differ(system: System, before: Character, now: Character) -> bool:
    return before.name != now.name or public_standing(system, before) != public_standing(system, now)


async def _orders_elsewhere(context: Context) -> list[TurnOrder]:
    rows = await turns.elsewhere(context.database, context.table_id, context.caller.channel_id)
    return [decode_order(body) for (body,) in rows]
