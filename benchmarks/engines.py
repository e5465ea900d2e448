"""Running a measurement on either database engine."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
import click
import psutil

from tests.postgres import new_database, server

ENGINES = ("sqlite", "postgres")

engine_option = click.option(
    "--engine", "engines", type=click.Choice(ENGINES), multiple=True, default=ENGINES, help="Not both."
)


@asynccontextmanager
async def empty_database(engine: str) -> AsyncIterator[str]:
    """What `ROLLCARD_DATABASE_URL` is to be. PostgreSQL syncs to disk, as it would for a host."""
    if engine == "sqlite":
        yield ""
        return
    with server(durable=True) as postgres:
        async with new_database(postgres.url) as url:
            yield url


async def server_pid(url: str) -> int:
    """Return the id of the process that is the parent of all of PostgreSQL's, or 0 for SQLite."""
    if not url:
        return 0
    connection = await asyncpg.connect(url)
    try:
        return psutil.Process(connection.get_server_pid()).ppid()
    finally:
        await connection.close()
