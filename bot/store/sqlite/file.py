"""Opening a file, and bringing it up to date."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.locales import Refusal
from bot.store import schema

log = logging.getLogger(__name__)

_APPLICATION_ID = int.from_bytes(b"roll")
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
# On macOS a plain fsync leaves a commit in the drive's cache. Other systems ignore this.
_FLUSH_THE_DRIVE = "PRAGMA fullfsync = ON"

# Without `secure_delete`, which only some builds turn on, a row's older versions would outlast
# `rollcard forget`. Without a size limit, the write-ahead log stays as large as it ever was.
WRITER_SETTINGS = f"""
    {_FLUSH_THE_DRIVE};
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = {16 * 2**20};
"""


@contextmanager
def refusing_errors(path: Path, refusal: str = "database-cannot-open") -> Iterator[None]:
    """Turn an error of SQLite's or the disk's into a refusal that names the file."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Refusal(refusal, path=str(path), problem=str(error)) from error


def connect(path: Path) -> closing[sqlite3.Connection]:
    """Open a blocking connection, which closes at the end of a `with`."""
    return closing(sqlite3.connect(path, isolation_level=None))


def version_of(path: Path, connection: sqlite3.Connection) -> int:
    """Return the schema's version, or 0 for an empty file. Refuse an unknown one, or another program's."""
    version, application, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and application != _APPLICATION_ID:
        raise Refusal("database-not-ours", path=str(path))
    schema.require_known(str(path), version, connection.execute(schema.SQLITE_COLUMNS).fetchall())
    return int(version)


def require_capable_sqlite() -> None:
    """Refuse a build of SQLite that is too old, or cannot search text."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Refusal("database-sqlite-too-old", found=sqlite3.sqlite_version)
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("CREATE VIRTUAL TABLE trial USING fts5(text)")
        except sqlite3.OperationalError as error:
            raise Refusal("database-sqlite-no-search") from error


def prepare(path: Path, connection: sqlite3.Connection) -> None:
    """Make a file ready for writing, with the newest schema."""
    require_capable_sqlite()
    version = version_of(path, connection)
    if 0 < version < schema.newest():
        _back_up_before_upgrade(path, connection, version)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.executescript(WRITER_SETTINGS)
    migrate(connection, version, schema.newest())


def _back_up_before_upgrade(path: Path, connection: sqlite3.Connection, version: int) -> None:
    copy = path.parent / "backups" / time.strftime(f"schema-{version}-%Y%m%d-%H%M%S.sqlite3")
    log.info("Copying the database to %s before upgrading it", copy)
    copy.parent.mkdir(exist_ok=True)
    with new_file(copy) as target:
        connection.backup(target)


def migrate(connection: sqlite3.Connection, found: int, wanted: int) -> None:
    """Run the migrations after version `found`, up to `wanted`, each in its own transaction."""
    for version in range(found + 1, wanted + 1):
        marks = f"PRAGMA user_version = {version}; PRAGMA application_id = {_APPLICATION_ID}"
        connection.executescript(f"BEGIN IMMEDIATE; {schema.script('sqlite', version)}; {marks}; COMMIT")


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """Create a database file, which gets its name only once it is complete.

    It holds secrets, so only its owner may read it.
    """
    unfinished = path.with_name(f"{path.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with connect(unfinished) as connection:
            connection.execute(_FLUSH_THE_DRIVE)
            yield connection
        unfinished.replace(path)
        _flush(path.parent)
        _flush(path.parent.parent)  # the folder may be new too
    finally:
        unfinished.unlink(missing_ok=True)


def _flush(folder: Path) -> None:
    """Flush a folder, so that a new name in it outlives a power cut. Windows has no way to do so."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
