"""`/turn`, and the buttons of a turn order."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.locales import Refusal
from bot.table import posted_cards
from bot.table.runner import Outage
from bot.table.turns import operations
from bot.table.turns.join import join, joinable_names
from bot.table.turns.operations import OutdatedTurnCard, TurnUpdate
from bot.table.views.turn_order import OrderView
from cogs.cards.getting import offer_card
from cogs.cards.parts import Reply
from cogs.cards.turn import entry_card, gm_view, order_card, turn_notice
from cogs.checks.answers import ask_to_keep_concentrating, pressed_message
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.catching_up import Draw, Drawing, catch_up
from cogs.core.cog import ORDER_IS_BEHIND, Cog, on
from cogs.core.outlet import Outlet
from cogs.core.responder import Responder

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
        await _post_card(responder, OrderView(await responder.do(operations.start, rolled)))

    @group.command()
    async def show(self, interaction: Interaction) -> None:
        """Post the order's card again."""
        responder = self.responder(interaction)
        await _post_card(responder, await responder.do(operations.show))

    @group.command()
    @autocomplete(who=suggest(joinable_names))
    async def join(self, interaction: Interaction, who: Name | None = None, die: Name | None = None) -> None:
        """Join the order, or add someone to it."""
        responder = self.responder(interaction)
        await _answer_away_from_card(responder, responder.do(join, who or "", None, die or ""))

    @group.command()
    @autocomplete(who=suggest(operations.removable_names))
    async def leave(self, interaction: Interaction, who: Name | None = None) -> None:
        """Leave the order, or take someone out of it."""
        responder = self.responder(interaction)
        await _answer_away_from_card(responder, responder.do(operations.leave, who))

    @group.command(name="next")
    async def pass_turn(self, interaction: Interaction) -> None:
        """Pass the turn."""
        responder = self.responder(interaction)
        await _answer_away_from_card(responder, responder.do(operations.pass_turn))

    @group.command()
    async def back(self, interaction: Interaction) -> None:
        """Step back a turn."""
        responder = self.responder(interaction)
        await _answer_away_from_card(responder, responder.do(operations.step_back))

    @group.command()
    @autocomplete(who=suggest(operations.removable_names), after=suggest(operations.removable_names))
    async def move(self, interaction: Interaction, who: Name, after: Name | None = None) -> None:
        """Move someone to another place in the order."""
        responder = self.responder(interaction)
        await _answer_away_from_card(responder, responder.do(operations.move, who, after))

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
        await _answer_on_card(responder, order_id, responder.do(operations.pass_turn, order_id, turn))

    @on("turn-done")
    async def press_next_on_notice(self, responder: Responder, order_id: int, turn: int) -> None:
        """Pass the turn from the message that announced it."""
        await _answer_away_from_card(responder, responder.do(operations.pass_turn, order_id, turn))

    @on("turn-join")
    async def press_join(self, responder: Responder, order_id: int) -> None:
        """Join from the order's card."""
        await _answer_on_card(responder, order_id, responder.do(join, "", order_id))

    @on("turn-gm")
    async def show_to_gm(self, responder: Responder, order_id: int) -> None:
        """Show a GM the order with its numbers, in private."""
        view = await responder.do(operations.show_to_gm, order_id)
        await responder.redraw(gm_view(responder.own, view), private=True)

    @on("turn-back")
    async def press_back(self, responder: Responder, order_id: int, turn: int) -> None:
        """Step back a turn from a GM's view."""
        await _answer_away_from_card(responder, responder.do(operations.step_back, order_id, turn))

    @on(ORDER_IS_BEHIND)
    async def redraw_order(self, responder: Responder) -> None:
        """Redraw the orders that show a changed combatant. A card out of reach waits for the next turn."""
        if not responder.is_guest:
            for order_id in sorted(responder.orders_elsewhere):
                await redraw_in_its_channel(responder, order_id)
        if not (responder.order_is_behind and responder.reaches_channel):
            return
        with suppress(Refusal):
            view = await responder.do(operations.show)
            if view.order.card_id:
                shown = _drawing(responder, view)
                if await responder.try_to_edit(view.order.card_id, shown.reply):
                    draw = partial(responder.try_to_edit, view.order.card_id)
                    await _catch_up(responder, view.order.id, shown, draw)


async def redraw_in_its_channel(responder: Outlet, order_id: int) -> None:
    """Redraw an order's card, in whichever channel it is."""

    async def afresh() -> Drawing:
        return _drawing(responder, await responder.do(operations.show_elsewhere, order_id))

    with suppress(Refusal):
        view = await responder.do(operations.show_elsewhere, order_id)
        channel_id = await responder.look_up(posted_cards.turn_order_channel, order_id)
        draw = partial(responder.try_to_edit_in, channel_id, view.order.card_id)
        shown = _drawing(responder, view)
        if channel_id and view.order.card_id and await draw(shown.reply):
            stamp = partial(responder.look_up, posted_cards.turn_order_stamp, order_id)
            await catch_up(shown, draw, stamp, afresh)


async def _post_card(responder: Responder, view: OrderView) -> None:
    """Post the card that later commands keep up to date."""
    shown = _drawing(responder, view)
    card_id = await responder.post_to_keep(shown.reply)
    if card_id:
        await _remember_card(responder, view.order.id, card_id)
        await _catch_up(responder, view.order.id, shown, partial(responder.try_to_edit, card_id))


async def _remember_card(responder: Responder, order_id: int, card_id: int) -> None:
    # What was asked for has been done, and the next press on the card gives its id again.
    with suppress(Outage):
        await responder.do(operations.remember_card, order_id, card_id)


async def post_turn_update(responder: Responder, update: TurnUpdate) -> None:
    """Announce what happened, then redraw the order's card, or post one if none is known."""
    shown = _drawing_after(responder, update)
    card_id = update.order.card_id
    await responder.post(_announcement(responder, update, card_id))
    await ask_to_keep_concentrating(responder, update.wounds)
    if card_id:
        draw = partial(responder.redraw_elsewhere, card_id)
        await draw(shown.reply)
        await _catch_up(responder, update.order.id, shown, draw)
    else:
        await responder.post(shown.reply)
    if advice := update.advice:
        await responder.post_private(offer_card(responder.own, advice.phrase, advice.sources))


async def _answer_away_from_card(responder: Responder, work: Awaitable[TurnUpdate]) -> None:
    await post_turn_update(responder, await work)


async def _answer_on_card(responder: Responder, order_id: int, work: Awaitable[TurnUpdate]) -> None:
    """Redraw the card that was pressed, then announce a new turn or an initiative roll."""
    try:
        update = await work
    except OutdatedTurnCard:
        shown = await _drawing_as_stored(responder, order_id)
        await responder.redraw(shown.reply)
        await _catch_up(responder, order_id, shown, responder.redraw)
        return
    card_id = pressed_message(responder)
    shown = _drawing_after(responder, update)
    await responder.redraw(shown.reply)
    if update.new_turn or update.entry.workings:
        await responder.post(_announcement(responder, update, card_id))
    await ask_to_keep_concentrating(responder, update.wounds)
    if card_id != update.order.card_id:
        await _remember_card(responder, update.order.id, card_id)
    await _catch_up(responder, update.order.id, shown, responder.redraw)


async def _catch_up(responder: Responder, order_id: int, shown: Drawing, draw: Draw) -> None:
    """Draw an order's card again if it, or a character, has moved on since it was drawn."""
    responder.order_is_behind = False
    stamp = partial(responder.look_up, posted_cards.turn_order_stamp, order_id)
    await catch_up(shown, draw, stamp, partial(_drawing_as_stored, responder, order_id))


async def _drawing_as_stored(responder: Responder, order_id: int) -> Drawing:
    try:
        return _drawing(responder, await responder.do(operations.show, order_id))
    except OutdatedTurnCard:
        return _drawing(responder, None)


def _drawing(responder: Outlet, view: OrderView | None) -> Drawing:
    return Drawing(order_card(responder.shared, view), view.stamp if view else 0)


def _drawing_after(responder: Responder, update: TurnUpdate) -> Drawing:
    # The order still has the version that was read, and storing it added one.
    return Drawing(order_card(responder.shared, update.view), update.view.stamp + 1)


def _announcement(responder: Responder, update: TurnUpdate, card_id: int) -> Reply:
    if update.new_turn:
        return turn_notice(responder.shared, update, responder.link(card_id))
    return entry_card(responder.shared, update.entry)
