"""The timer, which rolls at deadlines and sends reminders."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord
from msgspec import structs

from bot.locales import Refusal
from bot.table import clock
from bot.table.checks.operations.ask import post_new_check
from bot.table.checks.save import CheckUpdate
from bot.table.runner import OperationRunner, Outage
from bot.table.waiting import deadlines, reminders, schedule
from bot.table.waiting.holdups import Holdup
from bot.table.waiting.schedule import LONGEST_SLEEP, Alarm, Unavailable
from cogs.cards.check.card import roll_card
from cogs.cards.parts import Reply
from cogs.cards.waiting import TimeUp, reminder_card, time_up_card
from cogs.checks.redrawing import keep_new_card, redraw_or_post, redraw_other_cards
from cogs.core.errand import Errand
from cogs.core.error_log import log_crash
from cogs.turn_answers import redraw_orders

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_CHANNELS = 0.2  # so that a backlog leaves most of Discord's rate limit to play


class Timer:
    """Works through the alarms that are due, a channel at a time. With none, it reads one row a minute."""

    def __init__(self, client: discord.Client, runner: OperationRunner) -> None:
        self._client = client
        self._runner = runner
        self._stopping = asyncio.Event()
        self._working = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Begin to keep time."""
        self._task = self._task or asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Finish the channel in hand, since its reminders are already noted as sent, and begin no other."""
        self._stopping.set()
        if self._task:
            await asyncio.wait([self._task])

    async def step(self) -> int:
        """Do the work of one alarm that is due, and return 0. With none, return the seconds to sleep."""
        async with self._working:
            database = self._runner.services.database
            alarm = await schedule.claim(database)
            if isinstance(alarm, int):
                return alarm
            errand = Errand(self._client, self._runner, schedule.caller_at(alarm), "the timer")
            with _unless_it_fails(errand):
                await _attend(errand, alarm)
                return 0
            await schedule.drop(database, alarm)
            return 0

    async def _run(self) -> None:
        while not self._stopping.is_set():
            seconds = LONGEST_SLEEP
            try:
                seconds = await self.step()
            except (Outage, Unavailable) as error:
                log.warning("Reminders and deadlines will be tried again, since the database says: %s", error)
            except Exception:
                log.exception("The timer failed, and will be tried again")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), seconds or _SECONDS_BETWEEN_CHANNELS)


@contextmanager
def _unless_it_fails(errand: Errand) -> Iterator[None]:
    """Carry on after a refusal or a crash. An outage goes through, and leaves the alarm to ring again."""
    try:
        yield
    except Outage:
        raise
    except Refusal:
        pass
    except Exception as error:
        log_crash(errand.origin, error)


async def _attend(errand: Errand, alarm: Alarm) -> None:
    """Roll what is overdue in a channel, with one message for all of it, and then remind of the rest."""
    began_at = clock.now()
    pinged: set[int] = set()
    await _roll_overdue(errand, alarm, pinged)
    unsent = await _remind(errand, alarm, pinged)
    if unsent and errand.may_get_through_later:
        # The alarm stays as it was claimed, and so rings again in a few minutes.
        await errand.do(reminders.put_back, unsent)
        return
    if errand.channel_is_gone:
        await errand.do(schedule.stop_waiting)
    await errand.do(schedule.set_again, alarm, began_at)


async def _roll_overdue(errand: Errand, alarm: Alarm, pinged: set[int]) -> None:
    overdue = await errand.do(deadlines.overdue_checks, alarm.table_id)
    ended = []
    for holdup in overdue:
        assert holdup.check, "only a check has a deadline"
        # The GM who set the deadline asked for these rolls, and is charged for them.
        errand.caller = schedule.caller_at(
            alarm, holdup.check.asker, private_thread=holdup.where.private_thread
        )
        with _unless_it_fails(errand):
            ended += await _time_out(errand, holdup, holdup.check.id, pinged)
    errand.caller = schedule.caller_at(alarm, private_thread=errand.caller.private_thread)
    if ended:
        left = await errand.do(deadlines.aftermath, alarm.table_id, overdue)
        pings = await errand.present(left.user_ids)
        await _post(errand, time_up_card(errand.shared, ended, left.rows, pings), pinged)
        await redraw_orders(errand)


async def _remind(errand: Errand, alarm: Alarm, pinged: set[int]) -> list[reminders.Reminder]:
    """Send the reminders that are due. Return those that Discord did not take."""
    unsent = []
    for reminder in await errand.do(reminders.take_reminders, alarm.table_id):
        errand.caller = schedule.caller_at(alarm, private_thread=reminder.rows[0].where.private_thread)
        if await errand.present([reminder.user_id]):
            await _post(errand, reminder_card(errand.shared, reminder), pinged)
        if not errand.reaches_channel:
            unsent.append(reminder)
    return unsent


async def _time_out(errand: Errand, holdup: Holdup, check_id: int, pinged: set[int]) -> list[TimeUp]:
    """Roll for each side that is overdue, and show what came of it. Return what to announce, if anything."""
    updates = []
    for side in await errand.do(deadlines.overdue_sides, check_id):
        with _unless_it_fails(errand):
            if update := await errand.do(deadlines.roll_overdue, check_id, side):
                updates.append(update)
    if given_up := await errand.do(deadlines.give_up, check_id):
        updates.append(given_up)
    if not updates:
        return []
    card_id = await redraw_or_post(errand, updates[-1], holdup.where.message_id)
    await redraw_other_cards(errand, dict.fromkeys(each for one in updates for each in one.also_changed))
    await _ask_for_saves(errand, updates, pinged)
    view = updates[-1].view
    where = structs.replace(holdup.where, message_id=card_id)
    return [TimeUp(view, where, deadlines.newly_rolled(holdup, view), has_failed=given_up is not None)]


async def _ask_for_saves(errand: Errand, updates: list[CheckUpdate], pinged: set[int]) -> None:
    for request in (each for update in updates for each in update.saves_due):
        with _unless_it_fails(errand):
            save = await errand.do(post_new_check, request)
            card = roll_card(errand.shared, save.view)
            card = structs.replace(card, pings=await errand.present(card.pings))
            await keep_new_card(errand, save.view, await _post(errand, card, pinged))
            await redraw_other_cards(errand, save.also_changed)


async def _post(errand: Errand, reply: Reply, pinged: set[int]) -> int | None:
    """Post a message that pings only those whom this alarm has not yet, and note them. Return its id."""
    pings = [each for each in reply.pings if each not in pinged]
    message_id = await errand.post(structs.replace(reply, pings=pings))
    if message_id:
        pinged.update(pings)
    return message_id
