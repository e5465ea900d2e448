"""The PostgreSQL engine."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from bot.store.database import BulkAccess
from bot.store.errors import Rejected, Stale, Unavailable, Unconfirmed
from bot.store.postgres import server
from bot.store.postgres.bulk import exclusive_access, snapshot
from bot.store.postgres.dialect import statement
from bot.store.schema import Engine
from bot.store.writes import Row, Write

_SECONDS = 2.5  # Discord waits three
_SECONDS_IF_SLOW = 30
_CONFLICTS = (asyncpg.UniqueViolationError, asyncpg.SerializationError, asyncpg.DeadlockDetectedError)


class Postgres:
    """A `Database` on a server, where each operation is its own transaction."""

    engine: Engine = "postgres"

    def __init__(self, url: str) -> None:
        self.place = server.place_of(url)
        self.on_commit: Callable[[], None] | None = None
        self._url = url
        self._pools: list[asyncpg.Pool] = []

    async def open(self) -> None:
        """Bring the schema up to date, and connect."""
        async with server.startup_lock(self._url) as connection:
            await server.migrate(connection, self._url)
            self._pool = await self._open_pool(min_size=1, max_size=8)
            self._slow_pool = await self._open_pool(min_size=0, max_size=2)

    async def close(self) -> None:
        """Disconnect, without waiting for a server that may have hung."""
        while self._pools:
            self._pools.pop().terminate()

    def fetch(self, sql: str, *values: object) -> Awaitable[list[Row]]:
        """Return the rows of a quick query."""
        return _read(self._pool, _SECONDS, sql, values)

    def fetch_slow(self, sql: str, *values: object) -> Awaitable[list[Row]]:
        """Return the rows of a query that may take a while."""
        return _read(self._slow_pool, _SECONDS_IF_SLOW, sql, values)

    async def commit(self, writes: Sequence[Write]) -> list[Row]:
        """Commit the writes in one transaction, and return the rows that they give."""
        if self.on_commit:
            self.on_commit()
        committing = False
        try:
            async with _borrow(self._pool, _SECONDS) as connection:
                await connection.execute("BEGIN")
                rows = []
                try:
                    for write in writes:
                        rows += await _apply(connection, write)
                except (Rejected, *_CONFLICTS):
                    await connection.execute("ROLLBACK")
                    raise
                committing = True
                await connection.execute("COMMIT")
                return rows
        except Unavailable as error:
            if committing:
                raise Unconfirmed(str(error)) from error
            raise

    async def examine(self) -> int:
        """Return the schema's version, changing nothing. Refuse a database that the bot could not use."""
        return await server.examine(self._url)

    def startup_lock(self) -> AbstractAsyncContextManager[object]:
        """Hold the lock that only one process may have at a time."""
        return server.startup_lock(self._url)

    def snapshot(self) -> AbstractAsyncContextManager[BulkAccess]:
        """Read the database as of one moment."""
        return snapshot(self._url)

    def exclusive_access(self) -> AbstractAsyncContextManager[BulkAccess]:
        """Rewrite the database, or refuse if a bot is using it."""
        return exclusive_access(self._url)

    async def _open_pool(self, *, min_size: int, max_size: int) -> asyncpg.Pool:
        pool = await asyncpg.create_pool(
            self._url,
            min_size=min_size,
            max_size=max_size,
            reset=_skip_reset,
            init=_set_up_session,
            server_settings={"application_name": server.APPLICATION},
            max_inactive_connection_lifetime=0,
        )
        self._pools.append(pool)
        return pool


async def _set_up_session(connection: asyncpg.Connection) -> None:
    """Keep a frozen process from holding its rows locked. PgBouncer refuses this as a start-up parameter."""
    await connection.execute("SET idle_in_transaction_session_timeout = '10s'")


async def _skip_reset(_: asyncpg.Connection) -> None:
    """Do nothing when a connection goes back to its pool. It keeps its settings, and saves a trip."""


@asynccontextmanager
async def _borrow(pool: asyncpg.Pool, seconds: float) -> AsyncIterator[PoolConnectionProxy]:
    """Lend a connection for so long. A lost race raises `Stale`, and an outage `Unavailable`."""
    if pool.is_closing():
        raise Unavailable("the bot has disconnected")
    try:
        async with asyncio.timeout(seconds), pool.acquire() as connection:
            try:
                yield connection
            except (Rejected, *_CONFLICTS):
                raise
            except BaseException as error:
                if not _is_lost(connection):
                    connection.terminate()  # a server that has hung would not answer a rollback
                elif isinstance(error, asyncpg.InterfaceError):
                    # On a live connection, the same error is a bug, such as a missing value.
                    raise Unavailable("the connection was lost") from error
                raise
    except _CONFLICTS as error:
        raise Stale from error
    except asyncpg.DataError as error:  # its message quotes the value, which may be a secret
        raise ValueError(type(error).__name__) from None
    except server.OUTAGES as error:
        raise Unavailable(str(error) or type(error).__name__) from error


def _is_lost(connection: PoolConnectionProxy) -> bool:
    try:
        return bool(connection.is_closed())
    except asyncpg.InterfaceError:  # the pool has already taken it back
        return True


async def _read(pool: asyncpg.Pool, seconds: float, sql: str, values: Row) -> list[Row]:
    async with _borrow(pool, seconds) as connection:
        return list(map(tuple, await connection.fetch(statement(sql), *values)))


async def _apply(connection: PoolConnectionProxy, write: Write) -> list[Row]:
    sql = statement(write.sql)
    rows = []
    if "RETURNING" in sql:
        rows = list(map(tuple, await connection.fetch(sql, *write.values)))
        changed = bool(rows)
    else:
        status = await connection.execute(sql, *write.values)  # such as "UPDATE 0"
        changed = not status.endswith(" 0")
    if write.otherwise and not changed:
        raise write.otherwise
    return rows
