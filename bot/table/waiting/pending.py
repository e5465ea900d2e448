"""`/pending`: all that waits for someone, or that they are waiting on."""

import asyncio
from dataclasses import replace

import msgspec
from msgspec import Struct, structs

from bot.locales import Refusal
from bot.store import reminders, waiting
from bot.table import clock
from bot.table.caller import Caller, Person
from bot.table.checks import rights
from bot.table.checks.model.check import Check
from bot.table.checks.resolution.loaded_check import load_check
from bot.table.checks.resolution.results import results_of
from bot.table.context import Context
from bot.table.table import Table
from bot.table.threads import readable_channels
from bot.table.views.check_view import CheckView
from bot.table.views.checks import view_check
from bot.table.views.holdups import HoldupView, view_holdups
from bot.table.waiting import holdups
from bot.table.waiting.check_waits import waits_of
from bot.table.waiting.holdups import Holdup, Whereabouts

_DAYS_UNTIL_A_TABLE_SLEEPS = 90


class PendingList(Struct, frozen=True):
    """What concerns the caller, with what waits for them first."""

    rows: list[HoldupView]
    is_muted: bool  # this table's reminders, for them


async def list_pending(context: Context) -> PendingList:
    """Return what concerns the caller at this table or, in their DM, at all of theirs."""
    rows = await _rows_at(context)
    if context.caller.alone:
        for elsewhere in await _other_tables(context):
            rows += await _rows_at(elsewhere)
            await asyncio.sleep(0)  # so that a roll waits for the work on one table at most
    muted = await reminders.muted_at(context.database, context.table_id) if context.table.remind else ()
    return PendingList(sorted(rows, key=lambda each: not each.yours), context.person.id in muted)


async def repost(context: Context, check_id: int) -> tuple[CheckView, list[Person]]:
    """Return a waiting check to post again, and whom it waits for."""
    loaded = await load_check(context, check_id)
    if not waits_of(loaded.check):
        raise Refusal("nothing-is-awaited")
    return await view_check(context, loaded, results_of(loaded)), await _awaited(context, loaded.check)


async def _awaited(context: Context, check: Check) -> list[Person]:
    people: dict[int, Person] = {}
    for wait in waits_of(check):
        people |= {each.id: each for each in await holdups.awaited_by(context, check, wait) or ()}
    return list(people.values())


async def _other_tables(context: Context) -> list[Context]:
    """Return the caller's context at each of their other tables, where only a seat makes them a GM."""
    since = clock.now() - _DAYS_UNTIL_A_TABLE_SLEEPS * clock.DAY
    caller = structs.replace(context.caller, alone=False)
    found = []
    for table_id, body in await waiting.tables_of(context.database, context.person.id, since):
        if table_id != context.table_id:
            table = msgspec.json.decode(body, type=Table) if body else Table()
            found.append(replace(context, caller=caller, table_id=table_id, table=table, _rosters={}))
    return found


async def _rows_at(context: Context) -> list[HoldupView]:
    caller = context.caller
    found = await holdups.at_table(context)
    closed = [each for each in found if _is_near(caller, each.where) and not _is_readable(caller, each.where)]
    joined = await readable_channels(context) if closed else []  # which asks Discord
    shown = []
    for each in found:
        is_readable = _is_readable(caller, each.where) or each.where.channel_id in joined
        yours = each.is_on(context.person.id) or (is_readable and _may_join(context.caller, each))
        oversees = context.is_gm and (is_readable or not each.where.private_thread)
        if yours or oversees or context.person.id in each.involved:
            shown.append((each, yours, is_readable))
    return view_holdups(shown)


def _may_join(caller: Caller, holdup: Holdup) -> bool:
    return holdup.kind == "join" and holdup.check is not None and rights.may_join(caller, holdup.check)


def _is_readable(caller: Caller, where: Whereabouts) -> bool:
    """Return whether being here proves that the caller can read there. Having once acted there does not."""
    if where.channel_id == caller.channel_id:
        return True
    return _is_near(caller, where) and not where.private_thread


def _is_near(caller: Caller, where: Whereabouts) -> bool:
    """Return whether a place is in the caller's channel or one of its threads."""
    return (where.parent_id or where.channel_id) == (caller.parent_id or caller.channel_id)
