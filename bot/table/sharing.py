"""Which table a channel plays at: its own, its parent's, or another channel's."""

import msgspec

from bot.locales import Refusal
from bot.store import Write, tables
from bot.table.chronicle.entry import Change
from bot.table.context import Context
from bot.table.table import Table, require_may_change_table


def shared_from(context: Context) -> int | None:
    """Return the channel whose table this is, if not the caller's."""
    if context.table_id == context.caller.channel_id:
        return None
    return context.table_id


async def move_channel(
    context: Context, like: int | None, own: bool | None
) -> tuple[list[Write], list[Change]]:
    """Move this channel to another table, if asked to. Return what to store and what to record."""
    if like and own is not None:
        raise Refusal("like-or-own")
    if like:
        write = await _share_table(context, like)
        term = "unshared-table" if like == context.caller.channel_id else "shared-table"
    elif own is not None:
        write = await _move_thread(context, own)
        term = "own-table" if own else "parent-table"
    else:
        return [], []
    return [write], [Change("", "", term=term)]


async def _move_thread(context: Context, own: bool) -> Write:
    """Give a thread a table of its own, or its parent's again."""
    caller = context.caller
    if caller.parent_id is None:
        raise Refusal("own-needs-thread")
    if not (context.is_gm or caller.manages_channel):
        raise Refusal("own-needs-gm")
    if own:
        await _enter_table(context, caller.channel_id, if_new=context.table)
        return tables.assign_channel(caller.channel_id, caller.guild_id, context.table_id)
    await _enter_table(context, await _table_id_at(context, caller.parent_id), if_new=Table())
    return tables.unassign_channel(caller.channel_id)


async def _share_table(context: Context, channel_id: int) -> Write:
    """Play at another channel's table or, given this channel, at its own again."""
    caller = context.caller
    if not (context.is_gm or caller.manages_channel):
        raise Refusal("like-needs-gm")
    if channel_id == caller.channel_id:
        await _enter_table(context, channel_id, if_new=context.table)
    else:
        await _enter_table(context, await _table_id_at(context, channel_id), if_new=Table())
        if not context.is_gm:
            raise Refusal("like-needs-gm")
    return tables.assign_channel(caller.channel_id, caller.guild_id, context.table_id)


async def _table_id_at(context: Context, channel_id: int) -> int:
    """Return the id of the table at which a channel plays."""
    rows = await tables.for_channel(context.database, channel_id, channel_id, 0)
    table_id: int = rows[0][0]
    return table_id


async def _enter_table(context: Context, table_id: int, *, if_new: Table) -> None:
    """Carry on the operation at another table. Refuse if the caller may not change that one."""
    context.table_id = table_id
    context.table = if_new
    context.table_version = 0
    for version, body in await tables.by_id(context.database, table_id):
        context.table = msgspec.json.decode(body, type=Table)
        context.table_version = version
    context.system = await context.services.systems.played_at(context.table)
    require_may_change_table(context.table, context.caller)
