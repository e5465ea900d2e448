"""Showing the table what a model has done."""

from collections.abc import Iterable
from contextlib import suppress

from bot.locales import Refusal
from bot.table import posted_cards
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.operations.ask import post_new_check
from bot.table.checks.save import CheckUpdate
from bot.table.conditions.saves import saves_for_wounds
from bot.table.model_gm import unshown
from bot.table.model_gm.carry_out import Done
from bot.table.model_gm.unshown import Showable
from bot.table.narration import Narration
from bot.table.rolls.roll import RepeatedCheck
from bot.table.tracks import OwnedTrack
from bot.table.turns.operations import TurnUpdate
from cogs.cards.model_seat import marked, ruling_notice
from cogs.cards.narration import narration_cards
from cogs.cards.track import track_card
from cogs.cards.turn import turn_notice
from cogs.checks.redrawing import redraw_or_post, redraw_other_cards
from cogs.core.errand import Errand


class NotPosted(Exception):
    """Discord has not taken a message, but may take it later."""


async def show_unshown(errand: Errand, done: Done | TurnUpdate = None, *, is_ruling: bool = False) -> None:
    """Post all that the model has stored and not posted, or raise `NotPosted`.

    A check or a turn that has just been `done` is posted from that, which says more than its entries do.
    """
    waiting = await errand.do(unshown.in_channel)
    is_fresh = isinstance(done, CheckUpdate | RepeatedCheck | TurnUpdate)
    for each in waiting:
        if not is_fresh or isinstance(each.what, Narration | OwnedTrack):
            await _show(errand, each.what)
            await _note_shown(errand, each.entry_id)
    if is_fresh:
        await _show(errand, done, is_ruling=is_ruling)
        await _note_shown(errand, max((each.entry_id for each in waiting), default=0))


def require_posted(errand: Errand) -> None:
    """Raise `NotPosted` if a post has failed for a reason that passes."""
    if errand.may_get_through_later:
        raise NotPosted


async def _note_shown(errand: Errand, entry_id: int) -> None:
    require_posted(errand)
    await errand.do(unshown.note_shown, entry_id)


async def _show(errand: Errand, done: Done | Showable, *, is_ruling: bool = False) -> None:
    say = errand.shared
    match done:
        case Narration():
            for card in narration_cards(say, done):
                await errand.post(marked(say, card))
        case OwnedTrack():
            await errand.post(marked(say, track_card(say, done)))
        case CheckUpdate():
            await _post_check(errand, done, is_ruling=is_ruling)
        case RepeatedCheck():
            await _post_check(errand, done.first)
            await _ask_for(errand, done.rest)
        case TurnUpdate():
            # The bot's own words, which tell a player that it is their turn, as after any press.
            link = errand.caller.link(done.order.card_id or done.order.id)
            await errand.post(turn_notice(say, done, link))
            if done.wounds:
                await _ask_for(errand, await errand.do(saves_for_wounds, done.wounds))
            errand.order_is_behind = True


async def _post_check(errand: Errand, update: CheckUpdate, *, is_ruling: bool = False) -> None:
    """Post a check's card, or redraw it if it has one."""
    await redraw_or_post(errand, update, await errand.look_up(posted_cards.check_card, update.view.id))
    if is_ruling and update.notice:
        await errand.post(ruling_notice(errand.shared, update.notice, update.view))
    await redraw_other_cards(errand, update.also_changed)
    await _ask_for(errand, update.saves_due)


async def _ask_for(errand: Errand, requests: Iterable[CheckRequest]) -> None:
    """Post the checks that the game itself calls for next."""
    for request in requests:
        with suppress(Refusal):
            await _post_check(errand, await errand.do(post_new_check, request))
