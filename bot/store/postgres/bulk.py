"""Whole tables of a PostgreSQL database, for the command line."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import asyncpg

from bot.locales import Refusal
from bot.store import schema
from bot.store.postgres import server
from bot.store.writes import Row


class PostgresBulkAccess:
    """`BulkAccess` to a PostgreSQL database."""

    def __init__(self, connection: asyncpg.Connection, version: int) -> None:
        self.version = version
        self._connection = connection

    async def count(self, table: str) -> int:
        """Return the number of rows in a table."""
        return int(await self._connection.fetchval(f"SELECT count(*) FROM {table}"))

    async def read(self, table: str) -> AsyncIterator[list[Row]]:
        """Yield all of a table's rows, in batches."""
        # asyncpg's own cursor stays open until the transaction ends, which would forbid `clear`.
        await self._connection.execute(f"DECLARE of_{table} CURSOR FOR SELECT * FROM {table}")
        while rows := await self._connection.fetch(f"FETCH {schema.rows_at_once(table)} FROM of_{table}"):
            yield list(map(tuple, rows))
        await self._connection.execute(f"CLOSE of_{table}")

    async def clear(self, tables: Sequence[str]) -> None:
        """Empty these tables and the search index."""
        await self._connection.execute(f"TRUNCATE search, {', '.join(tables)}")

    async def write(self, table: str, rows: list[Row]) -> None:
        """Add rows to a table."""
        columns = (await self._connection.prepare(f"SELECT * FROM {table}")).get_attributes()
        booleans = [index for index, column in enumerate(columns) if column.type.name == "bool"]
        if booleans:
            rows = [_with_booleans(row, booleans) for row in rows]
        await self._connection.copy_records_to_table(table, records=rows)


@asynccontextmanager
async def snapshot(url: str) -> AsyncIterator[PostgresBulkAccess]:
    """Read the database as of one moment, while play goes on."""
    async with server.connect(url) as connection, connection.transaction(isolation="repeatable_read"):
        yield PostgresBulkAccess(connection, await server.version_of(connection, url))


@asynccontextmanager
async def exclusive_access(url: str) -> AsyncIterator[PostgresBulkAccess]:
    """Rewrite the database in one transaction, or refuse if it is in use.

    A bot that starts meanwhile waits.
    """
    async with server.startup_lock(url) as connection:
        if await connection.fetchval(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1",
            server.APPLICATION,
        ):
            raise Refusal("database-in-use")
        await server.migrate(connection, url)
        async with connection.transaction():
            yield PostgresBulkAccess(connection, schema.newest())
            await connection.execute(
                "SELECT setval(pg_get_serial_sequence('chronicle', 'id'), max(id)) FROM chronicle"
            )


def _with_booleans(row: Row, indexes: list[int]) -> Row:
    """Convert these columns from the 0 and 1 that SQLite keeps."""
    values = list(row)
    for index in indexes:
        values[index] = bool(values[index])
    return tuple(values)
