"""`/turn`, and the buttons of a turn order."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table.turns import operations
from bot.table.turns.join import join, joinable_names
from bot.table.views.turn_order import OrderView
from cogs.cards.turn import entry_card, gm_view, order_card
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import ORDER_IS_BEHIND, Cog, on
from cogs.core.responder import Responder
from cogs.turn_answers import answer_on_order_card, post_order_card, post_turn_update, redraw_orders

Name = Range[str, 1, 100]


class TurnCog(Cog):
    """The `/turn` commands, and the buttons of a turn order."""

    group = app_commands.Group(name="turn", description="…")

    @group.command()
    async def start(
        self, interaction: Interaction, order: Literal["initiative", "joining"] = "initiative"
    ) -> None:
        """Start a turn order in this channel."""
        responder = self.responder(interaction)
        rolled = order == "initiative"
        await post_order_card(responder, OrderView(await responder.do(operations.start, rolled)))

    @group.command()
    async def show(self, interaction: Interaction) -> None:
        """Post the order's card again."""
        responder = self.responder(interaction)
        await post_order_card(responder, await responder.do(operations.show))

    @group.command()
    @autocomplete(who=suggest(joinable_names))
    async def join(self, interaction: Interaction, who: Name | None = None, die: Name | None = None) -> None:
        """Join the order, or add someone to it."""
        responder = self.responder(interaction)
        await post_turn_update(responder, await responder.do(join, who or "", None, die or ""))

    @group.command()
    @autocomplete(who=suggest(operations.removable_names))
    async def leave(self, interaction: Interaction, who: Name | None = None) -> None:
        """Leave the order, or take someone out of it."""
        responder = self.responder(interaction)
        await post_turn_update(responder, await responder.do(operations.leave, who))

    @group.command(name="next")
    async def pass_turn(self, interaction: Interaction) -> None:
        """Pass the turn."""
        responder = self.responder(interaction)
        await post_turn_update(responder, await responder.do(operations.pass_turn))

    @group.command()
    async def back(self, interaction: Interaction) -> None:
        """Step back a turn."""
        responder = self.responder(interaction)
        await post_turn_update(responder, await responder.do(operations.step_back))

    @group.command()
    @autocomplete(who=suggest(operations.removable_names), after=suggest(operations.removable_names))
    async def move(self, interaction: Interaction, who: Name, after: Name | None = None) -> None:
        """Move someone to another place in the order."""
        responder = self.responder(interaction)
        await post_turn_update(responder, await responder.do(operations.move, who, after))

    @group.command()
    async def tick(self, interaction: Interaction) -> None:
        """Run the script's world tick."""
        responder = self.responder(interaction)
        entry = await responder.do(operations.tick)
        await responder.post(entry_card(responder.shared, entry))

    @group.command()
    async def end(self, interaction: Interaction, everywhere: bool = False) -> None:
        """End this channel's order, or all of the table's."""
        responder = self.responder(interaction)
        order, entry = await responder.do(operations.end, everywhere)
        await responder.post(entry_card(responder.shared, entry))
        if order and order.card_id:
            await responder.redraw_elsewhere(order.card_id, order_card(responder.shared, None))

    @on("turn-next")
    async def press_next(self, responder: Responder, order_id: int, turn: int) -> None:
        """Pass the turn from the order's card."""
        await answer_on_order_card(responder, order_id, responder.do(operations.pass_turn, order_id, turn))

    @on("turn-done")
    async def press_next_on_notice(self, responder: Responder, order_id: int, turn: int) -> None:
        """Pass the turn from the message that announced it."""
        await post_turn_update(responder, await responder.do(operations.pass_turn, order_id, turn))

    @on("turn-join")
    async def press_join(self, responder: Responder, order_id: int) -> None:
        """Join from the order's card."""
        await answer_on_order_card(responder, order_id, responder.do(join, "", order_id))

    @on("turn-gm")
    async def show_to_gm(self, responder: Responder, order_id: int) -> None:
        """Show a GM the order with its numbers, in private."""
        view = await responder.do(operations.show_to_gm, order_id)
        await responder.redraw(gm_view(responder.own, view), private=True)

    @on("turn-back")
    async def press_back(self, responder: Responder, order_id: int, turn: int) -> None:
        """Step back a turn from a GM's view."""
        await post_turn_update(responder, await responder.do(operations.step_back, order_id, turn))

    @on(ORDER_IS_BEHIND)
    async def redraw_order(self, responder: Responder) -> None:
        """Redraw the orders that show a changed combatant. A card out of reach waits for the next turn."""
        if responder.is_guest:
            responder.orders_elsewhere.clear()
        await redraw_orders(responder)
