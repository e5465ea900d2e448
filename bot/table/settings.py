"""Changing a table's game, settings and GMs."""

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal, Words
from bot.packages.compendium import Compendium
from bot.packages.sources import PackageSource
from bot.rules import System
from bot.rules.system import Engagement
from bot.rules.translation import in_language
from bot.store import Write, characters, model_seats
from bot.table.caller import Person
from bot.table.chronicle.entry import Change, ChronicleEntry
from bot.table.context import Context
from bot.table.overview import model_warnings
from bot.table.packages import switches
from bot.table.packages.suitable import suitable_sources
from bot.table.sharing import move_channel, shared_from
from bot.table.systems.catalogue import Listing, find_system
from bot.table.table import ModelRole, Table, require_may_change_table, seat_gm, unseat_gm
from bot.table.turns.outdated import note_every_order
from bot.table.waiting.reminders import look_again
from bot.table.waiting.spans import write_span


class NewSettings(Struct, frozen=True, kw_only=True):
    """The settings that someone asks for. Any that is None stays as it is."""

    system: str | None = None
    engagement: Engagement | None = None
    counters: int | None = None
    language: str | None = None
    remind: int | None = None
    model: ModelRole | None = None
    package: str | None = None  # one to turn on or off, as it was typed


class SettingsChange(Struct, frozen=True):
    """The result of changing a table's settings or GMs."""

    entry: ChronicleEntry
    new_system: System | None = None
    shared_from: int | None = None  # the channel whose table this is, if not this one
    warnings: list[Phrase] = []
    suitable: list[PackageSource] = []  # for the new system
    seating: ChronicleEntry | None = None  # a change to a GM's seat, at the same time
    model_host: str = ""  # where the table's play is sent from now on, if a model has been turned on


async def set_up(
    context: Context, wanted: NewSettings, *, like: int | None = None, own: bool | None = None
) -> SettingsChange:
    """Change some settings. `like` or `own` first moves this channel to the table where they then apply."""
    require_may_change_table(context.table, context.caller)
    writes, moves = await move_channel(context, like, own)
    return await _TableEdit(context, wanted, writes, moves).commit()


async def set_up_with_seat(
    context: Context, wanted: NewSettings, person: Person, *, seated: bool
) -> SettingsChange:
    """Change some settings and, unless it is so already, whether this person has a GM's seat."""
    require_may_change_table(context.table, context.caller)
    edit = _TableEdit(context, wanted, [], [])
    if seated == context.table.has_gm(person):
        return await edit.commit()
    edit.table, seating, edit.writes = await _change_seat(context, person, remove=not seated)
    return structs.replace(await edit.commit(), seating=seating)


class _TableEdit:
    """A table as its settings are changed one by one, with what is to be stored and recorded."""

    def __init__(
        self, context: Context, wanted: NewSettings, writes: list[Write], moves: list[Change]
    ) -> None:
        self.table = context.table
        self.writes = writes
        self._context = context
        self._wanted = wanted
        self._changes = list(moves)
        self._has_moved = bool(moves)
        self._warnings: list[Phrase] = []

    async def commit(self) -> SettingsChange:
        """Change each setting that is wanted, and store the table."""
        context = self._context
        await self._set_system()
        self._set_rules_and_language()
        await self._set_reminders()
        await self._set_model()
        await self._switch_package()

        changes = self._changes
        if self._has_moved or any(each.term in ("system", "language") for each in changes):
            self.writes.append(await note_every_order(context))
        self.writes.append(context.save_table(self.table))
        entry = ChronicleEntry("table-kept", context.person)
        if changes:
            entry = ChronicleEntry("table-changed", context.person, changes=tuple(changes))
            self.writes.append(context.record(entry))
        await context.commit(*self.writes)

        new_system = await context.services.systems.played_at(self.table) if self._wanted.system else None
        return SettingsChange(
            entry,
            new_system=new_system,
            shared_from=shared_from(context),
            warnings=self._warnings + model_warnings(context),
            suitable=await suitable_sources(context, new_system) if new_system else [],
            model_host=_new_model_host(context, changes),
        )

    async def _set_system(self) -> None:
        if not self._wanted.system:
            return
        listing = await find_system(self._context, self._wanted.system)
        self.table = with_system(self.table, listing)
        if listing.hash != self._context.system.hash:
            language = self._wanted.language or self.table.language
            self._changes.append(await _system_change(self._context, listing.hash, language))

    def _set_rules_and_language(self) -> None:
        wanted = self._wanted
        if wanted.engagement:
            before = self.table.engagement or self._context.system.engagement
            self._note("engagement", before, wanted.engagement)
            self.table = structs.replace(self.table, engagement=wanted.engagement)
        if wanted.counters is not None:
            self._note("counters", self.table.counters, wanted.counters)
            self.table = structs.replace(self.table, counters=wanted.counters)
        if wanted.language:
            self._note("language", self.table.language, wanted.language)
            self.table = structs.replace(self.table, language=wanted.language)

    async def _set_reminders(self) -> None:
        seconds = self._wanted.remind
        if seconds is None:
            return
        say = Words(self.table.language)
        self._note("remind", write_span(say, self.table.remind), write_span(say, seconds))
        self.table = structs.replace(self.table, remind=seconds)
        if seconds:
            self.writes += await look_again(self._context)

    async def _set_model(self) -> None:
        role = self._wanted.model
        if role is None or role == self.table.model:
            return
        if role != "off" and self._context.services.model is None:
            raise Refusal("model-none-to-turn-on")
        self._note("model", self.table.model, role)
        self.table = structs.replace(self.table, model=role)
        if role != "gm":
            self.writes.append(model_seats.remove_all(self._context.table_id))
            if self.table.remind:
                self.writes += await look_again(self._context)

    async def _switch_package(self) -> None:
        if not self._wanted.package:
            return
        switch = await switches.read_switch(self._context, self._wanted.package)
        self.table = switches.apply_switch(self._context, self.table, switch)
        changes, self._warnings = await _compare_packages(self._context, self.table)
        self._changes += changes

    def _note(self, term: str, before: object, after: object) -> None:
        """Note a setting's change for the chronicle, unless it is the same."""
        if before != after:
            self._changes.append(Change(str(before), str(after), term=term))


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
    return SettingsChange(entry, shared_from=shared_from(context), warnings=warnings)


async def change_gm(context: Context, member: Person | None, remove: bool) -> SettingsChange:
    """Give a GM's seat to a member, or take it away. With no member, it is the caller's."""
    require_may_change_table(context.table, context.caller)
    table, entry, writes = await _change_seat(context, member or context.person, remove=remove)
    await context.commit(context.save_table(table), *writes)
    return SettingsChange(entry, shared_from=shared_from(context))


async def _change_seat(
    context: Context, person: Person, *, remove: bool
) -> tuple[Table, ChronicleEntry, list[Write]]:
    """Return the table after a change of seat, its entry, and what is to be stored besides the table."""
    is_caller = person.id == context.person.id
    if remove:
        table = unseat_gm(context.table, person)
        kind = "gm-left" if is_caller else "gm-unseated"
    else:
        table = seat_gm(context.table, person)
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
