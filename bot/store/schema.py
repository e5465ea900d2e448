"""The numbered migrations. `001_x.sql` is for both engines, and `001_x.sqlite.sql` for that one alone."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Literal, TypeAlias

from bot.locales import Refusal

Engine: TypeAlias = Literal["sqlite", "postgres"]

MIGRATIONS = Path(__file__).parent / "migrations"
SQLITE_COLUMNS = """
    SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND tables.rootpage > 0 AND tables.name <> 'sqlite_sequence'
"""


def newest() -> int:
    """Return the newest version of the schema."""
    return max(int(file.name[:3]) for file in MIGRATIONS.glob("*.sql"))


def require_known(place: str, version: int, columns: Iterable[tuple[str, str]]) -> None:
    """Refuse a database that a newer rollcard has migrated, or that lacks a column of its version.

    Each of `columns` is a table's name and a column's.
    """
    if version > newest():
        raise Refusal("database-too-new", found=version, known=newest())
    if missing := _shared_columns(version).difference(columns):
        tables = ", ".join(sorted({table for table, _ in missing}))
        raise Refusal("database-incomplete", path=place, version=version, tables=tables)


def _shared_columns(version: int) -> set[tuple[str, str]]:
    """Return the columns that a version has on both engines."""
    with closing(sqlite3.connect(":memory:")) as connection:
        for each in range(1, version + 1):
            connection.executescript(script(None, each))
        return set(connection.execute(SQLITE_COLUMNS))


def script(engine: Engine | None, version: int) -> str:
    """Return the SQL that brings the version before this one up to it: with no engine, what both share."""
    files = sorted(MIGRATIONS.glob(f"{version:03}_*.sql"))
    chosen = (file for file in files if file.suffixes[:-1] in ([], [f".{engine}"]))
    return "\n".join(file.read_text(encoding="utf-8") for file in chosen)


def rows_at_once(table: str) -> int:
    """Return how many rows to copy in one batch. A row of `systems` can hold megabytes."""
    if table == "systems":
        return 1
    return 1000
