"""The SQL of `/privacy` and `rollcard forget`, in batches so that no read or commit holds up a roll."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from bot.store import facts
from bot.store.database import Database
from bot.store.errors import Stale
from bot.store.sqlite import log
from bot.store.sqlite.database import Sqlite
from bot.store.writes import Row, Write

Record: TypeAlias = dict[str, Any]
"""A row, by column name."""

KeyRange: TypeAlias = tuple[int, int]
"""The rows whose key is above the first number, up to and including the second."""

USER_COLUMNS = ("user_id", "asker_id", "uploader_id")
_TEXT_COLUMNS = ("body", "audience", "text")
LOWEST_KEY = 1 - 2**63
_AT_ONCE = 500
_PAGES_AT_ONCE = 50
_PAUSES = (0, 0.05, 0.25, 1)  # seconds before each try to empty the log

# Names in `facts`.
_REQUEST = "forget"
_LOG_TO_EMPTY = "log to empty"


class TableLayout(Struct, frozen=True):
    """The columns of one SQL table that forgetting reads, with spaces between their names."""

    key: str  # the primary key
    others: str
    place: str = ""  # the one that holds the row's channel or table

    @property
    def columns(self) -> list[str]:
        """All of their names, the key's first."""
        return self.key.split() + self.others.split()


# `model_tokens` is left out, or forgetting would lift a day's cap. `reclaim.py` deletes its rows.
# A row comes before those that show whose it is, so a run that was cut off can find it again.
TABLES = {
    "erasures": TableLayout("channel_id", "", "channel_id"),
    "summaries": TableLayout("channel_id", "guild_id", "channel_id"),
    "model_seats": TableLayout("channel_id", "guild_id", "channel_id"),
    "model_claims": TableLayout("table_id", "guild_id", "table_id"),
    "alarms": TableLayout("channel_id table_id", "guild_id", "channel_id"),
    "reminders": TableLayout("channel_id user_id", "guild_id sent_at", "channel_id"),
    "mutes": TableLayout("table_id user_id", "guild_id", "table_id"),
    "characters_in_use": TableLayout("table_id user_id", "character_id", "table_id"),
    "assets": TableLayout("id", "guild_id character_id version body"),
    "sheet_history": TableLayout("character_id number", "guild_id body"),
    "tracks": TableLayout("id", "guild_id table_id character_id name_key version body", "table_id"),
    "uploads": TableLayout("home_id id_key", "uploader_id version body", "home_id"),
    "upload_versions": TableLayout("home_id hash", "uploader_id", "home_id"),
    "usage": TableLayout("user_id guild_id", ""),
    "places": TableLayout("channel_id", "guild_id table_id", "channel_id"),
    "threads": TableLayout("channel_id", "guild_id", "channel_id"),
    "tables": TableLayout("id", "guild_id version body", "id"),
    "turn_orders": TableLayout("id", "guild_id channel_id table_id version body", "channel_id"),
    "checks": TableLayout("id", "guild_id channel_id table_id asker_id version body", "channel_id"),
    "macros": TableLayout("table_id user_id name_key", "guild_id text", "table_id"),
    "memos": TableLayout("id", "guild_id channel_id user_id body", "channel_id"),
    "characters": TableLayout("id", "guild_id table_id name_key version body", "table_id"),
    "chronicle": TableLayout("id", "guild_id channel_id user_id audience body", "channel_id"),
    "mentions": TableLayout("home_id user_id body", "", "home_id"),
}


def concerning(table: str, user_id: int, homes: Collection[int]) -> str:
    """Return a condition for the rows that may name the user or be in these servers and DMs.

    It may match other rows too.
    """
    layout = TABLES[table]
    conditions = []
    if user_id:
        conditions += [f"{name} = {user_id:d}" for name in USER_COLUMNS if name in layout.columns]
        conditions += [f"{name} LIKE '%{user_id:d}%'" for name in _TEXT_COLUMNS if name in layout.columns]
    if homes:
        if "guild_id" not in layout.columns:
            return "TRUE"
        listed = ", ".join(f"{home:d}" for home in homes)
        if layout.place:
            conditions.append(f"coalesce(guild_id, {layout.place}) IN ({listed})")
        else:
            conditions.append(f"guild_id IS NULL OR guild_id IN ({listed})")
    return " OR ".join(conditions) or "FALSE"


def of_characters(character_ids: Collection[int]) -> str:
    """Return a condition for the rows that belong to these characters."""
    if not character_ids:
        return "FALSE"
    return f"character_id IN ({', '.join(f'{each:d}' for each in character_ids)})"


async def key_ranges(database: Database, table: str, first_key: int = LOWEST_KEY) -> AsyncIterator[KeyRange]:
    """Divide a table into batches, by the first column of its key."""
    key = TABLES[table].columns[0]
    batch = f"SELECT {key} FROM {table} WHERE {key} > ?1 ORDER BY {key} LIMIT {_AT_ONCE}"
    after = first_key - 1
    while True:
        ((last,),) = await database.fetch_slow(f"SELECT max({key}) FROM ({batch}) AS batch", after)
        if last is None:
            return
        yield after, last
        after = last


async def read(database: Database, table: str, key_range: KeyRange, condition: str) -> list[Record]:
    """Return the rows of one batch that meet a condition, in the order of their keys."""
    columns = TABLES[table].columns
    key = columns[0]
    sql = f"SELECT {', '.join(columns)} FROM {table} WHERE {key} > ?1 AND {key} <= ?2 AND ({condition})"
    sql += f" ORDER BY {', '.join(TABLES[table].key.split())}"
    return [dict(zip(columns, row, strict=True)) for row in await database.fetch_slow(sql, *key_range)]


async def scan(
    database: Database, table: str, condition: str, first_key: int = LOWEST_KEY
) -> AsyncIterator[Record]:
    """Yield all of a table's rows that meet a condition."""
    async for key_range in key_ranges(database, table, first_key):
        for row in await read(database, table, key_range, condition):
            yield row
            await asyncio.sleep(0)  # so that a roll waits for the work on one row at most


async def table_body(database: Database, table_id: int) -> str | None:
    """Return a table's settings, if it has any."""
    rows = await database.fetch_slow("SELECT body FROM tables WHERE id = ?1", table_id)
    return rows[0][0] if rows else None


async def possible_tables(database: Database, guild_id: int | None, channel_id: int) -> list[str | None]:
    """Return the settings of each table that a channel may play at.

    Older threads have no stored parent, so for a channel with no table of its own, that is every one.
    """
    places = await database.fetch_slow("SELECT table_id FROM places WHERE channel_id = ?1", channel_id)
    body = await table_body(database, places[0][0] if places else channel_id)
    if places or body or not guild_id:
        return [body]
    rows = await database.fetch_slow("SELECT body FROM tables WHERE guild_id = ?1", guild_id)
    return [each for (each,) in rows]


def add_request(user_id: int, guild_id: int, by: int) -> Write:
    """Note that someone has confirmed the deletion of a user's or a server's data."""
    return facts.remember(f"{_REQUEST} {user_id} {guild_id}", str(by))


def remove_request(user_id: int, guild_id: int) -> Write:
    """Note that a deletion has finished."""
    return _remove_fact(f"{_REQUEST} {user_id} {guild_id}")


async def requests(database: Database) -> list[tuple[int, int, int]]:
    """Return the user, the server and who confirmed it, for each deletion that has not finished."""
    found = []
    for name, by in await database.fetch("SELECT name, value FROM facts WHERE name LIKE ?1", f"{_REQUEST} %"):
        _, user_id, guild_id = name.split()
        found.append((int(user_id), int(guild_id), int(by)))
    return found


def remove(table: str, row: Record) -> Write:
    """Delete a row, if it is still as it was read."""
    guard, values = _unchanged(table, row)
    return Write(f"DELETE FROM {table} WHERE {guard}", values, Stale)


def rewrite(table: str, row: Record, changes: Record) -> Write:
    """Change some columns of a row, if it is still as it was read."""
    guard, values = _unchanged(table, row)
    if "version" in row:
        changes = changes | {"version": row["version"] + 1}
    settings = ", ".join(f"{column} = ?{n}" for n, column in enumerate(changes, len(values) + 1))
    return Write(f"UPDATE {table} SET {settings} WHERE {guard}", (*values, *changes.values()), Stale)


async def commit(database: Database, writes: Sequence[Write]) -> list[Row]:
    """Commit, and then pause for as long again, since SQLite keeps no queue for the bot to wait in."""
    began = time.monotonic()
    rows = await database.commit(writes)
    await asyncio.sleep(time.monotonic() - began)
    return rows


async def removable_systems(database: Database) -> set[str]:
    """Return the hashes of all stored files, but for the last version of each system ever installed."""
    sql = "SELECT hash FROM systems WHERE hash NOT IN (SELECT value FROM facts)"
    return {content_hash for (content_hash,) in await database.fetch_slow(sql)}


def remove_system(content_hash: str) -> Write:
    """Delete a system's files, unless it has just been uploaded again."""
    return Write(
        "DELETE FROM systems WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM uploads WHERE body LIKE ?2)",
        (content_hash, f"%{content_hash}%"),
    )


async def scrub(database: Database) -> None:
    """Clear deleted text out of SQLite's search index, and ask the bot to empty the write-ahead log."""
    if database.engine != "sqlite":
        return
    count_changes = Write("SELECT total_changes()", ())
    pages = -_PAGES_AT_ONCE  # below zero begins a merge of everything
    while True:
        merge = Write("INSERT INTO search (search, rank) VALUES ('merge', ?1)", (pages,))
        (before,), (after,) = await commit(database, [count_changes, merge, count_changes])
        if after - before < 2:  # how FTS5 says that there was nothing to do
            break
        pages = _PAGES_AT_ONCE
    await database.commit([facts.remember(_LOG_TO_EMPTY, "")])


async def leave_log_to_the_bot(database: Database) -> None:
    """Keep this process from checkpointing, which is not safe beside a bot: see `sqlite/log.py`."""
    if isinstance(database, Sqlite):
        await database.on_writer(log.stop_checkpoints)


async def empty_log_if_asked(database: Database) -> None:
    """Empty SQLite's write-ahead log if it may hold deleted text. Only the bot may call this."""
    if not isinstance(database, Sqlite) or await facts.recall(database, _LOG_TO_EMPTY) is None:
        return
    for pause in _PAUSES:
        await asyncio.sleep(pause)
        if await database.on_writer(log.empty_log):
            await database.commit([_remove_fact(_LOG_TO_EMPTY)])
            return


def _remove_fact(name: str) -> Write:
    return Write("DELETE FROM facts WHERE name = ?1", (name,))


def _unchanged(table: str, row: Record) -> tuple[str, Row]:
    """Return a condition, and its values, that finds this row only if nobody has changed it."""
    columns = TABLES[table].key.split()
    columns += [name for name in ("version", "text") if name in row]
    guard = " AND ".join(f"{column} = ?{n}" for n, column in enumerate(columns, 1))
    return guard, tuple(row[column] for column in columns)
