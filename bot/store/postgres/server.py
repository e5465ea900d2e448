"""Reaching the server, and bringing its schema up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, urlsplit

import asyncpg

from bot.locales import Refusal
from bot.store import schema
from bot.store.postgres import dialect

APPLICATION = "rollcard"
OUTAGES = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,  # shutting down, or starting up
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.ReadOnlySQLTransactionError,  # a standby, during a failover
    asyncpg.InvalidAuthorizationSpecificationError,  # the password was changed
    asyncpg.InvalidCatalogNameError,
    asyncpg.InsufficientPrivilegeError,
    asyncpg.LockNotAvailableError,  # the server has a lock_timeout
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InternalClientError,  # the server hung up on an idle connection
)
_USABLE_ENCODINGS = ("UTF8", "SQL_ASCII")  # the second keeps bytes as they come
_STARTUP_LOCK = int.from_bytes(b"rollcard")
_COLUMNS = """
    SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relkind IN ('r', 'p') AND attnum > 0 AND pg_table_is_visible(pg_class.oid)
"""


def place_of(url: str) -> str:
    """Return the URL without its user, password and options, or refuse one that is malformed."""
    try:
        parts = urlsplit(url)
        port = parts.port
        parse_qs(parts.query, strict_parsing=True)  # as asyncpg does
    except ValueError:
        raise Refusal("database-url-wrong") from None
    # Part of a password with a bare @, /, ? or # would be taken for the host, and so be shown and looked up.
    if url.count("@") > 1 or ("@" in url and "@" not in parts.netloc):
        raise Refusal("database-url-wrong")
    host = parts.hostname or ""
    if port:
        host += f":{port}"
    return f"postgresql://{host}{parts.path}"


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[asyncpg.Connection]:
    """Open a connection outside the pools, for a job whose failure a host reads in the terminal."""
    try:
        connection = await asyncpg.connect(url, timeout=10)
        try:
            encoding = connection.get_settings().server_encoding
            if encoding not in _USABLE_ENCODINGS:
                raise Refusal("database-wrong-encoding", path=place_of(url), encoding=encoding)
            await _require_ours(connection, url)
            yield connection
        finally:
            connection.terminate()
    except (*OUTAGES, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        problem = str(error) or type(error).__name__
        raise Refusal("database-cannot-open", path=place_of(url), problem=problem) from error


@asynccontextmanager
async def startup_lock(url: str) -> AsyncIterator[asyncpg.Connection]:
    """Open a connection that holds the lock which only one process may have at a time.

    The lock goes with the connection, so a process that is killed holds up no other.
    """
    async with connect(url) as connection:
        await connection.execute("SELECT pg_advisory_lock($1)", _STARTUP_LOCK)
        yield connection


async def _require_ours(connection: asyncpg.Connection, url: str) -> None:
    """Refuse the database of another program that also keeps a table called `schema_version`."""
    theirs = "SELECT to_regclass('schema_version') IS NOT NULL AND to_regclass('chronicle') IS NULL"
    if await connection.fetchval(theirs):
        raise Refusal("database-not-ours", path=place_of(url))


async def version_of(connection: asyncpg.Connection, url: str) -> int:
    """Return the schema's version, or 0 for an empty database. Refuse an unknown one."""
    if not await connection.fetchval("SELECT to_regclass('schema_version')"):
        return 0
    version: int = await connection.fetchval("SELECT max(version) FROM schema_version")
    schema.require_known(place_of(url), version, map(tuple, await connection.fetch(_COLUMNS)))
    return version


async def examine(url: str) -> int:
    """Return the schema's version, or 0 for an empty database. Refuse one that the bot could not use."""
    async with connect(url) as connection, connect(url) as other:
        # Only a pooler that is not in session mode gives two open connections the same process.
        process = "SELECT pg_backend_pid()"
        if await connection.fetchval(process) == await other.fetchval(process):
            raise Refusal("database-pooler-mode", path=place_of(url))
        if await connection.fetchval("SHOW transaction_read_only") == "on":
            raise Refusal("database-read-only", path=place_of(url))
        version = await version_of(connection, url)
        may_create = await connection.fetchval("SELECT has_schema_privilege(current_schema(), 'CREATE')")
        if version < schema.newest() and not may_create:
            raise Refusal("database-cannot-create", path=place_of(url))
        return version


async def migrate(connection: asyncpg.Connection, url: str) -> None:
    """Run the migrations that are due, each in its own transaction."""
    for version in range(await version_of(connection, url) + 1, schema.newest() + 1):
        async with connection.transaction():
            await connection.execute(dialect.migration(schema.script("postgres", version)))
            await connection.execute(
                "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)"
            )
            await connection.execute("INSERT INTO schema_version VALUES ($1)", version)
