"""A turn order as the table, or a GM, may see it."""

from collections.abc import Mapping

from msgspec import Struct

from bot.table.characters.character import Character
from bot.table.characters.standing import FightStanding, public_standing, standing_of
from bot.table.context import Context
from bot.table.turns.order import TurnOrder
from bot.table.views.characters import may_see


class OrderView(Struct, frozen=True):
    """An order, with how each combatant who has a sheet stands."""

    order: TurnOrder
    standings: dict[int, FightStanding] = {}  # by the character's id
    stamp: int = 0  # the sum of the versions that were read: the order's, and every character's


def view_order(context: Context, order: TurnOrder, by_id: Mapping[int, Character]) -> OrderView:
    """Return an order as the whole table may see it."""
    standings = {each.id: public_standing(context.system, each) for each in _fighting(order, by_id)}
    return OrderView(order, standings, order.version + sum([each.version for each in by_id.values()]))


def view_order_in_private(context: Context, order: TurnOrder, by_id: Mapping[int, Character]) -> OrderView:
    """Return an order with the numbers of every sheet that the caller may read."""
    standings = {
        each.id: standing_of(context.system, each, with_numbers=may_see(context, each))
        for each in _fighting(order, by_id)
    }
    return OrderView(order, standings)


def _fighting(order: TurnOrder, by_id: Mapping[int, Character]) -> list[Character]:
    return [by_id[each.character_id] for each in order.combatants if each.character_id in by_id]
