"""Every schema that was ever stored keeps opening, and no other is touched."""

import shutil
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from bot.locales import Refusal
from bot.store import Write, backups, database_at, facts, schema
from tests.store.versions import make, recording

VERSIONS = Path(make.__file__).parent


def silently(_):
    return nullcontext(lambda _: None)


@pytest.mark.parametrize("version", range(1, schema.newest() + 1))
async def test_an_evening_stored_under_each_version_plays_on(table, version):
    """After adding a migration, run `python -m tests.store.versions.make`."""
    await table.stop()
    database = database_at(table.data, table.database_url)
    await backups.restore(database, VERSIONS / f"{version}.sqlite3", None, silently)
    make.seat(table)
    await table.start()

    assert "Momentum** 5" in (await table.kara.slash("character show")).text
    assert "Find the crown" in (await table.kara.slash("track show")).text
    assert "Kara" in (await table.gm.slash("turn next")).text
    assert "2d4" in (await table.kara.slash("roll", dice="stab")).text
    assert "homebrew" in (await table.gm.slash("system list")).text
    for reader, sees in ((table.gm, True), (table.kara, False)):
        assert ("1d12" in (await reader.slash("chronicle search", text="ambush")).text) == sees
    export = (await table.gm.slash("chronicle export", format="markdown")).files[0].data.decode()
    assert all(moment in export for moment in ("the chasm", "argued", "manual", "the gate"))
    card = await table.kara.press(await table.kara.slash("pending"), "Post check 2 again")
    assert "= **" in (await table.kara.press(card, "Roll")).text


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Call it to have one more migration."""

    def upgrade(sql):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / f"{schema.newest() + 1:03}_next.sql").write_text(sql)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return upgrade


async def opened(data, url, *writes):
    database = database_at(data, url)
    try:
        await database.open()
        await database.commit(writes)
        return await database.fetch("SELECT * FROM facts")
    finally:
        await database.close()


async def test_a_file_is_backed_up_before_it_is_migrated_and_that_restores(
    tmp_path, database_url, next_release
):
    await opened(tmp_path / "old", "", facts.remember("a", "b"))
    next_release("ALTER TABLE facts ADD COLUMN more INTEGER DEFAULT 7;")

    assert await opened(tmp_path / "old", "") == [("a", "b", 7)]

    (copy,) = (tmp_path / "old" / "backups").iterdir()
    await backups.restore(database_at(tmp_path / "new", database_url), copy, None, silently)
    assert await opened(tmp_path / "new", database_url) == [("a", "b", 7)]
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute("SELECT * FROM facts").fetchall() == [("a", "b")]


async def test_a_migration_that_fails_leaves_the_old_schema(
    tmp_path, database_url, next_release, monkeypatch
):
    await opened(tmp_path, database_url, facts.remember("a", "b"))
    next_release("DELETE FROM facts; SELECT nonsense FROM nowhere;")

    with pytest.raises(Refusal, match="cannot be opened"):
        await opened(tmp_path, database_url)

    monkeypatch.undo()
    assert await opened(tmp_path, database_url) == [("a", "b")]


async def test_a_newer_database_is_refused_untouched(tmp_path, database_url, next_release, monkeypatch):
    data = tmp_path / "data"
    next_release("SELECT 1;")
    await opened(data, database_url)
    monkeypatch.undo()
    before = {path: path.read_bytes() for path in data.glob("*")}

    with pytest.raises(Refusal, match="newer rollcard"):
        await opened(data, database_url)
    with pytest.raises(Refusal, match="newer rollcard"):
        await backups.restore(
            database_at(data, database_url), VERSIONS / "1.sqlite3", data / "kept", silently
        )

    assert {path: path.read_bytes() for path in data.glob("*")} == before


@pytest.mark.parametrize("change", ["DROP TABLE summaries", "ALTER TABLE summaries DROP COLUMN told_to"])
async def test_a_database_that_lacks_part_of_its_schema_is_refused_untouched(tmp_path, database_url, change):
    await opened(tmp_path, database_url, facts.remember("a", "b"), Write(change, ()))
    database = database_at(tmp_path, database_url)
    before = {path: path.read_bytes() for path in tmp_path.glob("*")}

    for use in (
        lambda: opened(tmp_path, database_url),
        database.examine,
        lambda: backups.back_up(database, tmp_path / "backup", silently),
        lambda: backups.restore(database, VERSIONS / "1.sqlite3", tmp_path / "kept", silently),
    ):
        with pytest.raises(Refusal, match=r"these tables: summaries\."):
            await use()

    assert {path: path.read_bytes() for path in tmp_path.glob("*")} == before


async def test_a_backup_of_the_first_schema_comes_through_row_for_row(tmp_path, database_url):
    released = tmp_path / "released"
    released.write_bytes(recording.load_database(recording.RELEASES / "de8d0cd"))
    database = database_at(tmp_path, database_url)

    await backups.restore(database, released, None, silently)
    await backups.back_up(database, tmp_path / "upgraded", silently)

    with closing(sqlite3.connect(released)) as old, closing(sqlite3.connect(tmp_path / "upgraded")) as new:
        columns = defaultdict(list)
        for table, column in old.execute(schema.SQLITE_COLUMNS):
            if not table.startswith("search"):
                columns[table].append(column)
        for table, names in columns.items():
            rows = f"SELECT {', '.join(names)} FROM {table}"
            assert Counter(new.execute(rows)) == Counter(old.execute(rows)), table
        assert {"checks", "chronicle", "systems"} <= columns.keys()


async def test_a_file_that_is_not_ours_is_named_and_untouched(tmp_path):
    path = tmp_path / "rollcard.sqlite3"
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE recipes (name)")

    for content in (path.read_bytes(), b"Shopping list\n" * 100):
        path.write_bytes(content)
        with pytest.raises(Refusal) as refusal:
            await opened(tmp_path, "")
        assert str(path) in str(refusal.value)
        assert path.read_bytes() == content and list(tmp_path.iterdir()) == [path]
