"""What an operation works with: who is acting, at which table, and the way to commit."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

import msgspec

from bot.dice import Recording
from bot.locales import Refusal
from bot.rules import System
from bot.scripts.runner import ScriptRunner
from bot.store import (
    Database,
    Write,
    characters,
    chronicle,
    memos,
    mentions,
    model_seats,
    operations,
    tables,
    to_json,
)
from bot.store.writes import Row
from bot.table import clock
from bot.table.caller import Caller, Person
from bot.table.characters.character import Character
from bot.table.characters.roster import Roster, RosterCache
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.odds_calculator import OddsCalculator
from bot.table.packages.downloads import Downloads
from bot.table.quotas import Quotas
from bot.table.systems.registry import SystemRegistry
from bot.table.table import Table
from bot.workers import Workers

if TYPE_CHECKING:
    from bot.language_model.server import ModelServer

T = TypeVar("T")


class WouldCommit(Exception):
    """An operation that is only being tried has got as far as its commit."""

    def __init__(self, writes: Sequence[Write]) -> None:
        super().__init__()
        self.writes = writes


@dataclass(slots=True)
class Services:
    """What all operations share."""

    database: Database
    systems: SystemRegistry
    workers: Workers
    odds_calculator: OddsCalculator
    scripts: ScriptRunner
    quotas: Quotas
    downloads: Downloads
    rosters: RosterCache = field(default_factory=RosterCache)
    model: "ModelServer | None" = None
    is_in_thread: Callable[[int, int], Awaitable[bool]] | None = None  # asks Discord, by thread and user


@dataclass(slots=True)
class Context:
    """One run of one operation."""

    services: Services
    operation_id: int
    caller: Caller
    faces: Recording
    table_id: int
    table_version: int
    table: Table
    system: System
    character: Character | None = None  # whom the caller acts as in this channel
    on_turn: dict[int, Character | None] = field(default_factory=dict)  # by user id: whose turn they play
    in_order: frozenset[int] = frozenset()  # the characters in this channel's turn order
    outdates_order: bool = False  # it has changed what that order's card shows of one of them
    orders_elsewhere: frozenset[int] = frozenset()  # the ids of other channels' orders, likewise outdated
    thread_notes: tuple[Write, ...] = ()  # for the commit, if this thread is new or renamed
    extra_writes: tuple[Write, ...] = ()  # for the commit, from an operation that runs another
    is_trial: bool = False  # its commit raises `WouldCommit`, and stores nothing
    committed: bool = False
    _calls_model: bool = False
    _rosters: dict[int, Roster] = field(default_factory=dict)  # by table, until the commit

    @property
    def database(self) -> Database:
        """The database, to read from. Writes go through `commit`."""
        return self.services.database

    @property
    def person(self) -> Person:
        """Who is acting."""
        return self.caller.person

    @property
    def is_gm(self) -> bool:
        """Whether the caller has a GM's seat. Everyone does in their own DM."""
        return self.caller.alone or self.table.has_gm(self.person)

    @property
    def model_is_gm(self) -> bool:
        """Whether a model holds a seat at this table. Even then, it stays out of private threads."""
        return self.table.model == "gm" and self.services.model is not None

    @property
    def offers_drafts(self) -> bool:
        """Whether a GM here can have the language model write a draft."""
        if self.table.model != "assist" or self.services.model is None or self.caller.private_thread:
            return False
        return self.caller.alone or bool(self.table.gms)

    @property
    def reader(self) -> chronicle.Reader:
        """The caller as a reader of this channel's chronicle."""
        return chronicle.Reader(self.caller.channel_id, self.person.id, self.is_gm)

    async def roster(self, table_id: int | None = None) -> Roster:
        """Return all the characters of this table or another, read once. `find` skips the unknown ones."""
        table_id = table_id or self.table_id
        if table_id not in self._rosters:
            rows = await characters.at_table(self.database, table_id)
            self._rosters[table_id] = self._as_known(self.services.rosters.roster(table_id, rows))
        return self._rosters[table_id]

    def _as_known(self, roster: Roster) -> Roster:
        """Keep offstage characters' names from a player. With no GM seated, an owner knows their own."""
        if self.is_gm:
            return roster
        if self.table.gms:
            return roster.onstage
        owner = self.person.id
        unknown = [each for each in roster.characters if each.offstage and each.owner.id != owner]
        return roster.hiding(unknown) if unknown else roster

    async def commit(self, *writes: Write, even_if_full: bool = False) -> list[Row]:
        """Store all of these or none, and return the rows that they give.

        An operation commits once. If anything that it read has changed meanwhile, it starts over. Past a
        quota it is refused, unless it frees space or is to be stored `even_if_full`.
        """
        if self.is_trial:
            raise WouldCommit(writes)
        self._rosters.clear()
        writes = (
            operations.once(self.operation_id),
            *self._call_model(),
            *self.extra_writes,
            *writes,
            *self._note_mentions(writes),
            *self.thread_notes,
        )
        rows = await self.services.quotas.commit(self.caller, writes, even_if_full)
        self.committed = True
        return rows

    def _call_model(self) -> list[Write]:
        """Return the write that has a seated model look at this channel, if its chronicle grows."""
        caller = self.caller
        if not (self._calls_model and self.model_is_gm) or caller.private_thread or self.person.is_model:
            return []
        parent_id = caller.parent_id or 0
        return [model_seats.call(caller.channel_id, self.table_id, caller.guild_id, parent_id, clock.now())]

    def _note_mentions(self, writes: Sequence[Write]) -> Iterator[Write]:
        """Yield a write for each member whose mention these store as a name, so that it can be forgotten."""
        for member in self.caller.mentioned:
            name = member.name.removeprefix("@")
            in_json = to_json(name)[1:-1]
            texts = (value for write in writes for value in write.values if isinstance(value, str))
            if any(f"@{name}" in text or f"@{in_json}" in text for text in texts):
                yield mentions.note(self.caller.home_id, member.id, to_json(Person(member.id, name)))

    def record(
        self,
        entry: ChronicleEntry,
        *,
        check_id: int | None = None,
        audience: str = chronicle.EVERYONE,
        returning_id: bool = False,
    ) -> Write:
        """Return the write that adds an entry to this channel's chronicle."""
        self._calls_model |= audience == chronicle.EVERYONE
        if entry.by.id != self.person.id or self.caller.is_absent:
            entry = msgspec.structs.replace(entry, by_proxy=True)
        return chronicle.add(
            self.caller.guild_id,
            self.caller.channel_id,
            clock.now(),
            entry.by.id,
            entry.kind,
            check_id,
            audience,
            to_json(entry),
            returning_id=returning_id,
        )

    def save_table(self, table: Table) -> Write:
        """Return the write that stores new settings, which the rest of the operation then goes by."""
        drops_upload = table.uploads < self.table.uploads
        self.table = table
        write = tables.save(self.table_id, self.caller.guild_id, self.table_version, to_json(table))
        return msgspec.structs.replace(write, frees_space=drops_upload)

    def save_memo(self, memo_id: int, content: object) -> Write:
        """Return the write that keeps something for a button to find by this id."""
        caller = self.caller
        return memos.add(memo_id, caller.guild_id, caller.channel_id, caller.person.id, to_json(content))

    async def read_memo(self, memo_id: int, kind: type[T]) -> T:
        """Return what was kept for a button, or refuse if that has been used up."""
        body = await memos.by_id(self.database, memo_id, self.caller.channel_id)
        if body is None:
            raise Refusal("button-used-up")
        return msgspec.json.decode(body, type=kind)
