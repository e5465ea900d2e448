"""Drawing a Roll card so that it ends as its check is stored."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from msgspec import structs

from bot.locales import Refusal
from bot.table import posted_cards
from bot.table.checks.operations.show import show_check
from bot.table.checks.save import CheckUpdate
from bot.table.views.check_view import CheckView
from cogs.cards.check.card import roll_card
from cogs.cards.parts import Reply
from cogs.core.catching_up import Draw, Drawing, catch_up
from cogs.core.errand import Errand
from cogs.core.outlet import Outlet


async def redraw_card(outlet: Outlet, view: CheckView, draw: Draw) -> None:
    """Draw a check's card, and again if more has happened to the check meanwhile."""
    shown = _drawing(outlet, view)
    await draw(shown.reply)
    await _catch_up(outlet, view.id, shown, draw)


async def redraw_other_cards(outlet: Outlet, check_ids: Iterable[int]) -> None:
    """Redraw the cards of these checks. One that is unknown or cannot be edited waits for its next press."""
    if not outlet.reaches_channel:
        return
    for check_id in check_ids:
        with suppress(Refusal):
            card_id = await outlet.look_up(posted_cards.check_card, check_id)
            if card_id:
                view = await outlet.do(show_check, check_id)
                await redraw_card(outlet, view, partial(outlet.try_to_edit, card_id))


async def redraw_or_post(errand: Errand, update: CheckUpdate, card_id: int) -> int:
    """Redraw a check's card or, if it is gone or its thread is archived, post it. Return its id."""
    view = update.view
    was_drawn = []

    async def draw(reply: Reply) -> None:
        was_drawn.append(bool(card_id) and await errand.try_to_edit(card_id, reply))

    await redraw_card(errand, view, draw)
    if all(was_drawn):
        return card_id
    new_id = await errand.post(structs.replace(roll_card(errand.shared, view), pings=(), role_ping=0))
    await keep_new_card(errand, view, new_id)
    return new_id or card_id


async def keep_new_card(outlet: Outlet, view: CheckView, card_id: int | None) -> None:
    """Remember a card that has just been posted, and catch up on what happened before it was known."""
    if card_id and outlet.reaches_channel:
        await remember_card(outlet, view.id, card_id)
        draw = partial(outlet.try_to_edit, card_id)
        await _catch_up(outlet, view.id, _drawing(outlet, view), draw)


async def remember_card(outlet: Outlet, check_id: int, card_id: int) -> None:
    """Store which message shows a check, for `redraw_other_cards`."""
    with suppress(Refusal):  # what was asked for has been done, and the card's next press redraws it
        await outlet.do(posted_cards.remember_check_card, check_id, card_id)


async def _catch_up(outlet: Outlet, check_id: int, shown: Drawing, draw: Draw) -> None:
    async def afresh() -> Drawing:
        return _drawing(outlet, await outlet.do(show_check, check_id))

    await catch_up(shown, draw, lambda: outlet.look_up(posted_cards.check_stamp, check_id), afresh)


def _drawing(outlet: Outlet, view: CheckView) -> Drawing:
    return Drawing(roll_card(outlet.shared, view), view.stamp)
