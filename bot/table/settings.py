"""`/table`: choosing the game, the settings and the GMs."""

from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct, structs

from bot.locales import Phrase, Refusal, Words
from bot.packages.compendium import Compendium
from bot.packages.sources import PackageSource
from bot.rules import System
from bot.rules.system import Engagement
from bot.rules.translation import in_language
from bot.store import Write, characters, model_seats, tables
from bot.table.caller import Person
from bot.table.chronicle.entry import Change, ChronicleEntry
from bot.table.context import Context
from bot.table.packages import switches
from bot.table.packages.suitable import suitable_sources
from bot.table.systems.catalogue import Listing, find_system
from bot.table.table import ModelRole, Table, require_may_change_table, seat_gm, unseat_gm
from bot.table.turns.outdated import note_every_order
from bot.table.waiting.reminders import look_again
from bot.table.waiting.spans import write_span

if TYPE_CHECKING:
    from bot.table.model_gm.budget import Allowance


class TableOverview(Struct, frozen=True, kw_only=True):
    """What `/table show` tells of a table."""

    table: Table
    system: System
    shared_from: int | None  # the channel whose table this is, if not this one
    character_names: list[str]
    package_names: list[str]
    warnings: list[Phrase]
    tokens: "Allowance | None"  # if a model is on


class SettingsChange(Struct, frozen=True):
    """The result of changing a table's settings or GMs."""

    entry: ChronicleEntry
    new_system: System | None = None
    shared_from: int | None = None  # the channel whose table this is, if not this one
    warnings: list[Phrase] = []
    suitable: list[PackageSource] = []  # for the new system
    seating: ChronicleEntry | None = None  # a change to a GM's seat, at the same time
    model_host: str = ""  # where the table's play is sent from now on, if a model has been turned on


async def overview(context: Context) -> TableOverview:
    """Return the table's settings and its players' characters."""
    roster = await context.roster()
    compendium = await switches.table_compendium(context)
    return TableOverview(
        table=context.table,
        system=context.system,
        shared_from=_shared_from(context),
        character_names=[each.name for each in roster.characters if not each.npc],
        package_names=[each.name for each in compendium.packages],
        warnings=switches.missing_package_warnings(compendium) + _model_warnings(context),
        tokens=await _tokens_left(context),
    )


async def _tokens_left(context: Context) -> "Allowance | None":
    if context.services.model is None or context.table.model == "off":
        return None
    from bot.table.model_gm.budget import allowance  # a bot with no model never loads it

    return await allowance(context)


async def set_up(
    context: Context,
    *,
    system: str | None = None,
    engagement: Engagement | None = None,
    counters: int | None = None,
    language: str | None = None,
    own: bool | None = None,
    like: int | None = None,
    package: str | None = None,
    remind: int | None = None,
    model: ModelRole | None = None,
    seated: bool | None = None,
    gm: Person | None = None,
) -> SettingsChange:
    """Change the settings that are given, which are the options of `/table setup`.

    `like` and `own` move this channel to another table, and the rest then apply to that one.
    `seated` is whether the caller is to have a GM's seat. `gm` is someone to seat instead.
    """
    require_may_change_table(context.table, context.caller)
    writes, changes = await _move_channel(context, like, own)
    has_moved = bool(changes)

    table = context.table
    if system:
        listing = await find_system(context, system)
        table = with_system(table, listing)
        if listing.hash != context.system.hash:
            changes.append(await _system_change(context, listing.hash, language or table.language))
    if engagement:
        changes += _changed("engagement", table.engagement or context.system.engagement, engagement)
        table = structs.replace(table, engagement=engagement)
    if counters is not None:
        changes += _changed("counters", table.counters, counters)
        table = structs.replace(table, counters=counters)
    if language:
        changes += _changed("language", table.language, language)
        table = structs.replace(table, language=language)
    if remind is not None:
        say = Words(table.language)
        changes += _changed("remind", write_span(say, table.remind), write_span(say, remind))
        table = structs.replace(table, remind=remind)
        writes += await look_again(context) if remind else []
    if model and model != table.model:
        if model != "off" and context.services.model is None:
            raise Refusal("model-none-to-turn-on")
        changes += _changed("model", table.model, model)
        table = structs.replace(table, model=model)
        if model != "gm":
            writes.append(model_seats.remove_all(context.table_id))
            writes += await look_again(context) if table.remind else []
    warnings: list[Phrase] = []
    if package:
        table = switches.apply_switch(context, table, await switches.read_switch(context, package))
        changed, warnings = await _compare_packages(context, table)
        changes += changed

    seating = None
    if gm and not table.has_gm(gm):
        table, seating, seat_writes = await _change_seat(context, table, gm, remove=False)
        writes += seat_writes
    elif seated is not None and seated != table.has_gm(context.person):
        table, seating, seat_writes = await _change_seat(context, table, context.person, remove=not seated)
        writes += seat_writes

    if has_moved or any(each.term in ("system", "language") for each in changes):
        writes.append(await note_every_order(context))
    writes.append(context.save_table(table))
    if changes:
        entry = ChronicleEntry("table-changed", context.person, changes=tuple(changes))
        writes.append(context.record(entry))
    else:
        entry = ChronicleEntry("table-kept", context.person)
    await context.commit(*writes)
    new_system = await context.services.systems.played_at(table) if system else None
    suitable = await suitable_sources(context, new_system) if new_system else []
    model_host = _new_model_host(context, changes)
    warnings += _model_warnings(context)
    return SettingsChange(entry, new_system, _shared_from(context), warnings, suitable, seating, model_host)


def _model_warnings(context: Context) -> list[Phrase]:
    """Return a warning if the model is to draft for a GM at a table that has none."""
    if context.table.model != "assist" or context.table.gms or context.caller.alone:
        return []
    return [Phrase("drafts-need-a-gm")]


def _new_model_host(context: Context, changes: list[Change]) -> str:
    """Return the model's host, if these changes turn it on or bring a channel to a table that has it on."""
    server = context.services.model
    if server is None or context.table.model == "off":
        return ""
    is_news = any(each.term in ("model", "shared-table", "parent-table") for each in changes)
    return server.settings.host if is_news else ""


async def change_packages(context: Context, table: Table) -> SettingsChange:
    """Store the table, which differs only in its packages."""
    changes, warnings = await _compare_packages(context, table)
    entry = ChronicleEntry("table-changed", context.person, changes=tuple(changes))
    await context.commit(context.save_table(table), context.record(entry))
    return SettingsChange(entry, shared_from=_shared_from(context), warnings=warnings)


async def change_gm(context: Context, member: Person | None, remove: bool) -> SettingsChange:
    """Give a GM's seat to a member, or take it away. With no member, it is the caller's."""
    require_may_change_table(context.table, context.caller)
    table, entry, writes = await _change_seat(context, context.table, member or context.person, remove=remove)
    await context.commit(context.save_table(table), *writes)
    return SettingsChange(entry, shared_from=_shared_from(context))


async def _change_seat(
    context: Context, table: Table, person: Person, *, remove: bool
) -> tuple[Table, ChronicleEntry, list[Write]]:
    """Return the table after a change of seat, its entry, and what is to be stored besides the table."""
    is_caller = person.id == context.person.id
    if remove:
        table = unseat_gm(table, person)
        kind = "gm-left" if is_caller else "gm-unseated"
    else:
        table = seat_gm(table, person)
        kind = "gm-sat" if is_caller else "gm-seated"
    entry = ChronicleEntry(kind, context.person, person.name)
    writes = [context.record(entry)]
    in_use = (await context.roster()).in_use.get(person.id)
    if remove and in_use and in_use.npc:
        writes.append(characters.stop_using(context.table_id, person.id))
    return table, entry, writes


def with_system(table: Table, listing: Listing) -> Table:
    """Return the table playing this system. An upload is pinned to its present version."""
    upload = listing.hash if listing.uploader else ""
    return structs.replace(table, system=listing.installed_id or listing.id, upload=upload)


async def _system_change(context: Context, new_hash: str, language: str) -> Change:
    """Return a change of game for the chronicle, with both names in the language that the table will have."""
    before = await context.services.systems.by_hash(context.system.hash)
    after = await context.services.systems.by_hash(new_hash)
    return Change(in_language(before, language).name, in_language(after, language).name, term="system")


def _changed(term: str, before: object, after: object) -> list[Change]:
    """Return the change to a setting for the chronicle, or none if it is the same."""
    if before == after:
        return []
    return [Change(str(before), str(after), term=term)]


async def _compare_packages(context: Context, table: Table) -> tuple[list[Change], list[Phrase]]:
    """Return how this table's packages differ from those in play, and any warnings about them."""
    compendium = await context.services.systems.packages.compendium_at(table, context.system)
    changes = _changed_packages(await switches.table_compendium(context), compendium)
    return changes, switches.missing_package_warnings(compendium)


def _changed_packages(before: Compendium, after: Compendium) -> list[Change]:
    if {each.hash for each in before.packages} == {each.hash for each in after.packages}:
        return []
    names_before = ", ".join(each.name for each in before.packages)
    names_after = ", ".join(each.name for each in after.packages)
    return [Change(names_before, names_after, term="packages")]


async def _move_channel(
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


def _shared_from(context: Context) -> int | None:
    if context.table_id == context.caller.channel_id:
        return None
    return context.table_id
