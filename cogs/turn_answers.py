"""Showing what has happened to a turn order, so that its card ends as it is stored."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from bot.locales import Refusal
from bot.table import posted_cards
from bot.table.runner import Outage
from bot.table.turns import operations
from bot.table.turns.operations import OutdatedTurnCard, TurnUpdate
from bot.table.views.turn_order import OrderView
from cogs.cards.getting import offer_card
from cogs.cards.parts import Reply
from cogs.cards.turn import entry_card, order_card, turn_notice
from cogs.checks.answers import ask_to_keep_concentrating, pressed_message
from cogs.core.catching_up import Draw, Drawing, catch_up
from cogs.core.outlet import Outlet
from cogs.core.responder import Responder


async def post_order_card(responder: Responder, view: OrderView) -> None:
    """Post the card that later commands keep up to date."""
    shown = _drawing(responder, view)
    card_id = await responder.post_to_keep(shown.reply)
    if card_id:
        await _remember_card(responder, view.order.id, card_id)
        await _catch_up(responder, view.order.id, shown, partial(responder.try_to_edit, card_id))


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


async def answer_on_order_card(responder: Responder, order_id: int, work: Awaitable[TurnUpdate]) -> None:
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


async def redraw_orders(outlet: Outlet) -> None:
    """Redraw each order that what was done has outdated. A card out of reach waits for the next turn."""
    is_behind_here = outlet.order_is_behind and outlet.reaches_channel
    for order_id in sorted(outlet.orders_elsewhere):
        with suppress(Refusal):
            view = await outlet.do(operations.show_by_id, order_id)
            if channel_id := await outlet.look_up(posted_cards.turn_order_channel, order_id):
                await _redraw(outlet, view, partial(outlet.try_to_edit_in, channel_id, view.order.card_id))
    if is_behind_here:
        with suppress(Refusal):
            view = await outlet.do(operations.show)
            await _redraw(outlet, view, partial(outlet.try_to_edit, view.order.card_id))


async def _redraw(outlet: Outlet, view: OrderView, draw: Draw) -> None:
    shown = _drawing(outlet, view)
    if view.order.card_id and await draw(shown.reply):
        await _catch_up(outlet, view.order.id, shown, draw)


async def _remember_card(responder: Responder, order_id: int, card_id: int) -> None:
    # What was asked for has been done, and the next press on the card gives its id again.
    with suppress(Outage):
        await responder.do(operations.remember_card, order_id, card_id)


async def _catch_up(outlet: Outlet, order_id: int, shown: Drawing, draw: Draw) -> None:
    """Draw an order's card again if it, or a character, has moved on since it was drawn."""
    outlet.order_is_behind = False
    stamp = partial(outlet.look_up, posted_cards.turn_order_stamp, order_id)
    await catch_up(shown, draw, stamp, partial(_drawing_as_stored, outlet, order_id))


async def _drawing_as_stored(outlet: Outlet, order_id: int) -> Drawing:
    try:
        return _drawing(outlet, await outlet.do(operations.show_by_id, order_id))
    except OutdatedTurnCard:
        return _drawing(outlet, None)


def _drawing(outlet: Outlet, view: OrderView | None) -> Drawing:
    return Drawing(order_card(outlet.shared, view), view.stamp if view else 0)


def _drawing_after(responder: Responder, update: TurnUpdate) -> Drawing:
    # The order still has the version that was read, and storing it added one.
    return Drawing(order_card(responder.shared, update.view), update.view.stamp + 1)


def _announcement(responder: Responder, update: TurnUpdate, card_id: int) -> Reply:
    if update.new_turn:
        return turn_notice(responder.shared, update, responder.link(card_id))
    return entry_card(responder.shared, update.entry)
