"""The limits on how many bytes a person and a server may store."""

import asyncio
import time
from collections.abc import Sequence

from bot.locales import Refusal
from bot.store import Database, Write, erasures, reclaim, usage
from bot.store.usage import Owner
from bot.store.writes import Row
from bot.table.caller import Caller

MEGABYTE = 1_000_000
MOST_BYTES: dict[Owner, int] = {"person": 250 * MEGABYTE, "server": 2000 * MEGABYTE}

_BYTES_IN_ADVANCE = 32_000  # about a hundred plain rolls
_MOST_REMEMBERED = 4000  # about 1 MB. Whoever is dropped only pays in advance again.
_SECONDS_BETWEEN_COUNTS = 60


class Quotas:
    """Charges each commit to its person and its server, and refuses it if either is full.

    The running totals in the database only rise, and are paid in advance, so most commits touch none. When
    one reaches its quota, the rows themselves are counted, and only that count refuses anything. So
    nothing that deletes has to report it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._paid: dict[tuple[int, int], int] = {}  # bytes not yet used, by person and home
        self._found_full: dict[int, tuple[float, int]] = {}  # when and in which home, by the owner's id
        self._counting = asyncio.Lock()

    async def commit(self, caller: Caller, writes: Sequence[Write], even_if_full: bool) -> list[Row]:
        """Commit some writes at a caller's expense. Those that free space are never refused."""
        payer = (caller.person.id, caller.home_id)
        size = usage.size_of(writes)
        frees_space = any(write.frees_space for write in writes)
        if frees_space:
            self._count_afresh(caller)
        paid = self._paid.get(payer, 0)
        if size <= paid:
            if size:
                self._paid[payer] = paid - size
            return await self._database.commit(writes)

        owners: dict[Owner, int] = {}
        if not caller.person.is_model:  # or one busy server would fill its quota for all of them
            owners["person"] = caller.person.id
        if caller.guild_id:
            owners["server"] = caller.guild_id
        advance = 0
        if not (frees_space or even_if_full):
            advance = _BYTES_IN_ADVANCE
            for owner, owner_id in owners.items():
                await self._require_room(owner, owner_id, caller.home_id)
        # Last, so that PostgreSQL locks a server's total only briefly, and always in the same order.
        charges = [usage.add(owner, owner_id, size + advance) for owner, owner_id in owners.items()]
        rows = await self._database.commit([*writes, *charges])
        if len(self._paid) >= _MOST_REMEMBERED:
            self._paid.clear()
        self._paid[payer] = advance
        return rows

    def _count_afresh(self, caller: Caller) -> None:
        """Drop the verdicts on the caller, and on whoever was found full where they are making room."""
        for owner_id, (_, home_id) in list(self._found_full.items()):
            if owner_id == caller.person.id or home_id == caller.home_id:
                del self._found_full[owner_id]

    async def _require_room(self, owner: Owner, owner_id: int, home_id: int) -> None:
        most = MOST_BYTES[owner]
        if await usage.total(self._database, owner, owner_id) < most:
            return
        async with self._counting:
            if await self._is_full(owner, owner_id, home_id):
                key = "person-storage-full" if owner == "person" else "server-storage-full"
                raise Refusal(key, megabytes=most // MEGABYTE)

    async def _is_full(self, owner: Owner, owner_id: int, home_id: int) -> bool:
        """Count what an owner has stored, unless that has just been done, and correct their total."""
        database = self._database
        most = MOST_BYTES[owner]
        if await usage.total(database, owner, owner_id) < most:
            return False
        found_at, _ = self._found_full.get(owner_id, (0, 0))
        if 0 <= time.time() - found_at < _SECONDS_BETWEEN_COUNTS:
            return True
        await erasures.sweep(database)
        await reclaim.left_by_characters(database)
        await reclaim.unused_uploads(database, owner_id)
        size = await usage.count(database, owner, owner_id)
        if size >= most:
            self._found_full[owner_id] = (time.time(), home_id)
            return True
        # A hundredth is left free, or someone who is nearly full would be counted again and again.
        await database.commit([usage.correct(owner, owner_id, min(size, most - most // 100))])
        return False
