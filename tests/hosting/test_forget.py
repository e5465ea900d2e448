"""`rollcard forget`, beside a running bot."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks import tour
from benchmarks.scenarios import Seat
from bot.cli import main
from bot.store import Unavailable, memos, model_seats, schema, summaries
from bot.store import forget as stored
from bot.store.sqlite.file import WRITER_SETTINGS, migrate
from bot.table.chronicle.upkeep import index
from tests.almanac import almanac
from tests.cogs.conftest import game, leaderless, trial_file  # noqa: F401
from tests.loopback import File
from tests.outside.made_up import beyond

TABLES = set(
    re.findall(r"CREATE (?:VIRTUAL )?TABLE (\w+)", "".join(map(Path.read_text, schema.MIGRATIONS.iterdir())))
)
NOBODYS = {"facts", "interactions", "model_tokens", "search_mark"}
EAGER = "PRAGMA wal_autocheckpoint = 1;"
PACKAGE = File("almanac.json", json.dumps(almanac()).encode())


def game_file(name, dice="1d12"):
    return File("system.yaml", f"id: {name}\nmechanics:\n  checks:\n    notation: {dice}\n".encode())


@pytest.fixture
def forget(table, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    env = {"ROLLCARD_DATA": str(table.data), "ROLLCARD_DATABASE_URL": table.database_url}

    async def run(*args, typed=None):
        return await asyncio.to_thread(
            CliRunner().invoke, main, ["forget", *args], typed, env, catch_exceptions=False
        )

    return run


async def everything(table):
    await index(table.database)
    return {
        (name, repr(row))
        for name in TABLES - NOBODYS
        for row in await table.database.fetch(f"SELECT {'hash' if name == 'systems' else '*'} FROM {name}")
    }


async def traces(table, *signs):
    return [row for row in await everything(table) if any(sign.lower() in row[1].lower() for sign in signs)]


@pytest.fixture
async def evening(game):  # noqa: F811
    """Kara has had a hand in everything. Gives the cards that are still open."""
    gm = game.gm
    kara = game.kara
    bran = game.bran
    side = game.channel("side")
    await gm.slash("system upload", file=PACKAGE)
    await kara.slash("character create", name="Vexa")
    await kara.slash("asset add", name="gull")
    await kara.slash("track create", name="Avenge", size=4, character="Vexa")
    await gm.slash("character remove", name="Vexa")
    await kara.slash("character use", name="Kara")
    await kara.slash("asset add", name="gull")
    await gm.slash("character set", stats="might 3", name="Kara")
    await kara.slash("macro save", name="axe", dice="1d12")
    await bran.slash("macro save", name="bow", dice="1d8")
    await kara.slash("roll", dice="1d20", secret=True)
    await kara.press(await kara.check("Might: alone"), "Roll")
    await kara.slash("story", text="A private grief")
    await gm.slash("story", text=f"A raven lands by {kara.mention}")
    await bran.slash("say", text="Down here", channel=game.thread("The cellar"))
    for person in (gm, bran):
        await person.slash("roll", dice="1d6")
    duel = await bran.check(f"Might vs {kara.mention}: arm wrestling")
    race = await kara.check("Might vs @Bran: footrace")
    watch = await gm.check("Wits @everyone")
    for card in (duel, race, watch):
        await kara.press(card, "Roll")
        await bran.press(card, "Roll")
    argued = await gm.check("Feat Might: the gate", player=kara)
    await (await kara.press(argued, "Argue")).submit(difficulty="6")
    order = (await gm.slash("turn start")).message
    game.dice(15, 8)
    await kara.press(order, "Join")
    await bran.press(order, "Join")
    await gm.press(order, "Next")
    await gm.slash("table gm", member=kara)
    await kara.slash("character create", name="Ogre", npc=True)
    await gm.slash("character set", stats="might 5", name="Ogre")
    await gm.slash("roll", dice="1d4 ambush", secret=True)
    secret = await kara.check("Feat Wits DC 14: the vault", player=bran, secret="difficulty")
    await kara.slash("system upload", file=game_file("heist"))
    await bran.slash("table setup", system="heist", channel=side)
    await gm.slash("table setup", remind="1h")
    await gm.check("Wits: the long watch", player=kara, deadline="9 days", channel=game.thread())
    await kara.press(
        next(each for each in await game.wait(hours=2) if kara in each.pings), "Mute my reminders"
    )
    await gm.slash("chronicle search", person=kara)

    alone = {"channel": game.dm(kara)}
    await kara.slash("system upload", file=PACKAGE, **alone)
    await kara.slash("system upload", file=game_file("diary"), **alone)
    await kara.slash("character create", name="Shade", npc=True, **alone)
    await kara.slash("asset add", name="gull", character="Shade", **alone)
    await kara.slash("track create", name="Dread", size=4, **alone)
    await kara.slash("turn start", **alone)
    await gm.slash("table setup", channel=game.channel("annex"), like=game.general)
    await _leave_what_a_model_would(game)
    assert {name for name, _ in await everything(game)} >= TABLES - NOBODYS - {"erasures"}
    return argued, secret, order, side


async def _leave_what_a_model_would(table):
    channel_id, guild_id = int(table.general.id), int(table.general.guild_id)
    await table.database.commit(
        [
            summaries.claim(channel_id, guild_id, summaries.StoredSummary(), 1, 1),
            summaries.save(channel_id, 1, 1, "Kara did all of it."),
            model_seats.call(channel_id, channel_id, guild_id, 0, 1),
            model_seats.claim(channel_id, guild_id, 1, 1, 2),
        ]
    )


def signs_of_kara(table):
    return (
        table.kara.id,
        table.dm(table.kara).id,
        "Kara",
        "Vexa",
        "Avenge",
        "Shade",
        "grief",
        "alone",
        '"gull',
    )


async def test_a_user_is_gone_and_the_others_play_on(evening, table, forget):
    argued, secret, order, side = evening
    gm = table.gm
    bran = table.bran
    files = len(await table.database.fetch("SELECT hash FROM systems"))

    assert "Forgotten" in (await forget("--user", table.kara.id, typed="y\n")).output

    assert await traces(table, *signs_of_kara(table)) == []
    assert await table.database.fetch("SELECT id FROM assets") == []
    assert len(await table.database.fetch("SELECT hash FROM systems")) == files - 1
    assert "Nothing is stored" in (await forget("--user", table.kara.id)).output
    await table.restart()
    assert "Nothing" in (await gm.slash("chronicle search", text="kara")).text
    assert "Someone" in (await gm.slash("chronicle search", text="wrestling")).text
    assert "Someone" in (await bran.slash("chronicle search", text="footrace")).text
    assert "ambush" in (await gm.slash("chronicle search", text="ambush")).text
    assert "Nothing" in (await bran.slash("chronicle search", text="ambush")).text
    await gm.press(argued, "Accept")
    await gm.press(await gm.press(argued, "More"), "Roll for Someone")
    await bran.press(secret, "Roll")
    await gm.press(order, "Next")
    assert "Roll" not in argued.buttons + secret.buttons and "Bran's turn" in order.text
    assert "Ogre" in (await gm.slash("character show", name="Ogre")).text
    assert "1d8" in (await bran.slash("roll", dice="bow")).text
    assert "1d12" in (await bran.check("Try", channel=side)).text


@pytest.mark.parametrize("make_tour", tour.TOURS)
@pytest.mark.parametrize("who", ["player", "gm"])
async def test_no_trace_is_left_after_a_tour_of_every_feature(table, forget, make_tour, who):
    """A feature that is added to the benchmarks' tour is covered here too."""
    (table.data / "packages").mkdir()
    (table.data / "packages" / "almanac.json").write_bytes(tour.package(1))
    await table.restart()
    seat = Seat(table.discord, 7777)
    setup, steps = make_tour(1, 1)
    for action in [*setup, *(step.action for step in steps)]:
        seat.last = action(seat)
        await table.discord.send(seat.last)
        await seat.last.answered.wait()
        await table.bot.idle()
    person = getattr(seat, who)
    signs = [person.id, person.name]
    if who == "player":
        signs += ["Kara", "Passer-by"]
    assert await traces(table, seat.gm.name)

    await forget("--user", person.id, "--yes")

    assert await traces(table, *signs) == []


async def test_no_trace_is_left_in_what_others_did_with_their_character(table, forget):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="blades")
    await table.kara.slash("character create", name="Vexa", stats="prowl 2")
    await table.bran.slash("character create", name="Bran", stats="prowl 1")
    helped = await table.bran.check("Prowl: the rooftops")
    await table.kara.press(helped, next(label for label in helped.buttons if label.startswith("Assist")))
    await table.bran.press(helped, "Roll")
    await table.gm.check("Prowl @vexa: the gate")
    await table.gm.slash("table setup", system="generic")
    await table.bran.check("Race", target="Kara")  # her own name, which no character has
    await table.gm.slash("table gm", member=table.kara)
    await table.gm.slash("macro save", name="duel", dice="1d20 vs Vexa")
    assert len(await traces(table, "Vexa")) > 5

    await forget("--user", table.kara.id, "--yes")

    assert await traces(table, table.kara.id, "Kara", "Vexa") == []
    assert "Assist (Someone)" in (await table.bran.slash("chronicle search", text="rooftops")).text


async def test_a_memo_goes_if_it_names_their_character_by_id(game, forget):  # noqa: F811
    ids = dict(await game.database.fetch("SELECT name_key, id FROM characters"))
    place = (int(game.general.guild_id), int(game.general.id), int(game.gm.id))
    for memo_id, name in enumerate(("kara", "bran")):
        body = json.dumps({"request": {"targets": [{"anything": ids[name]}]}})
        await game.database.commit([memos.add(memo_id, *place, body)])

    await forget("--user", game.kara.id, "--yes")

    assert await game.database.fetch("SELECT id FROM memos") == [(1,)]


async def test_a_server_is_gone_and_no_other_is_touched(game, forget):  # noqa: F811
    far = {"channel": game.channel("far", guild="elsewhere")}
    await game.gm.slash("system upload", file=game_file("shared"), **far)
    await game.gm.slash("table setup", system="shared", **far)
    await game.gm.check("Try", **far)
    await game.gm.slash("table setup", system="generic", **far)
    await game.gm.slash("system remove", name="shared", **far)
    (game.data / "packages").mkdir()
    (game.data / "packages" / "almanac.json").write_text(json.dumps(almanac()))
    await game.restart()
    before = await everything(game)
    guild = game.general.guild_id
    for file in (PACKAGE, game_file("shared"), game_file("own"), game_file("own", "1d4")):
        await game.gm.slash("system upload", file=file)
    await game.kara.slash("asset add", name="gull")
    await game.kara.slash("character remove")
    await game.gm.check("Might", player=game.bran)

    await forget("--server", guild, "--yes")

    ours = {row for row in before if guild in row[1] or row[0] in ("characters_in_use", "search")}
    # A person's total of bytes is for all servers, and has risen with their play in this one.
    changed = {row for row in await everything(game) if row[0] != "search"} ^ (before - ours)
    assert all(name == "usage" and ", 0, " in row for name, row in changed)
    assert await traces(game, guild, "Kara", "Bran") == []


async def test_a_run_that_is_cut_off_anywhere_can_be_run_again(evening, table, forget, monkeypatch):
    commit = stored.commit
    allowed = []

    async def once(database, writes):
        if not allowed:
            raise Unavailable("disk full")
        allowed.pop()
        return await commit(database, writes)

    monkeypatch.setattr(stored, "commit", once)
    monkeypatch.setattr(stored, "_AT_ONCE", 20)
    while "again" in (output := (await forget("--user", table.kara.id, "--yes")).output):
        allowed[:] = [True] * (9 if "Nothing is stored" in output else 1)

    assert await traces(table, *signs_of_kara(table)) == []


async def test_only_the_bot_checkpoints_and_it_does_so_soon(table, forget, monkeypatch):
    if table.database_url:
        pytest.skip("only SQLite has such a log")
    file = table.data / "rollcard.sqlite3"
    await table.kara.slash("story", text="A private grief")
    await table.restart()
    before = file.read_bytes()
    assert b"grief" in before
    with monkeypatch.context() as patch:
        # Every commit of the command's would checkpoint, unless it turns that off.
        patch.setattr("bot.store.sqlite.database.WRITER_SETTINGS", WRITER_SETTINGS + EAGER)
        await forget("--user", table.kara.id, "--yes")
    assert file.read_bytes() == before

    monkeypatch.setattr("bot.table.chronicle.upkeep._COMMITS_BETWEEN", 1)
    await table.bran.slash("roll", dice="1d6")
    await table.bot.get_cog("ChronicleCog")._upkeep._task

    assert not any(b"grief" in path.read_bytes() for path in table.data.glob("rollcard.sqlite3*"))


async def test_a_namesake_keeps_their_name(game, forget):  # noqa: F811
    other = game.channel("other")
    await game.bran.slash("character create", name="Kara", channel=other)
    await game.bran.slash("roll", dice="1d6", channel=other)
    before = await traces(game, other.id)

    await forget("--user", game.kara.id, "--yes")

    assert set(await traces(game, other.id)) == set(before)


async def test_nothing_goes_without_one_id_and_a_yes(game, forget):  # noqa: F811
    before = await everything(game)
    kara = game.kara.id

    assert "characters: 1 to delete" in (await forget("--user", kara, typed="n\n")).output
    assert "either" in (await forget("--user", kara, "--server", kara, "--yes")).output
    for wrong in ("0", "1", "Kara", "9" * 19):
        assert "not a Discord id" in (await forget("--user", wrong, "--yes")).output
    assert "Nothing is stored" in (await forget("--server", kara, "--yes")).output
    assert "Nothing is stored" in (await forget("--user", game.general.guild_id, "--yes")).output
    assert await everything(game) == before


def test_every_table_is_accounted_for():
    page = (Path(__file__).parents[2] / "docs" / "what-is-stored.md").read_text(encoding="utf-8")

    assert {*stored.TABLES, "systems", "search", *NOBODYS} == TABLES
    assert [name for name in TABLES if f"`{name}`" not in page] == []


def test_every_column_is_read_or_needs_no_reading():
    no_person = {
        "erasures": "first_kept interaction_id",
        "assets": "asset_id",
        "threads": "parent_id is_private",
        "usage": "bytes",
        "upload_versions": "unused_since",
        "sheet_history": "source_id",
        "turn_orders": "card_id",
        "checks": "number is_open card_id waiting_since",
        "alarms": "parent_id due_at version",
        "chronicle": "at kind check_id",
        "summaries": "claim tried_at told_to text",  # It goes with any change to its chronicle.
        "model_seats": "table_id parent_id called_at calls answered shown turn_taken failed_at fault version",
        "model_claims": "holder lapses_at",
    }
    # These go with their row if it is the user's, and are otherwise what someone called a thing.
    names_of_things = {"macros": "name", "threads": "name"}
    with closing(sqlite3.connect(":memory:")) as connection:
        migrate(connection, 0, schema.newest())
        for name, layout in stored.TABLES.items():
            columns = {
                column for (column,) in connection.execute(f"SELECT name FROM pragma_table_info('{name}')")
            }
            unread = [*no_person.get(name, "").split(), *names_of_things.get(name, "").split()]

            assert columns == {*layout.columns, *unread}, name


async def test_a_sheet_that_a_gm_is_importing_for_them_goes_too(table, forget):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="5e")
    sheet = File("ash.json", json.dumps(beyond(name="Zephyrine")).encode())
    await table.gm.slash("character import", file=sheet, player=table.kara)
    assert await traces(table, "Zephyrine")

    await forget("--user", table.kara.id, typed="y\n")

    assert not await traces(table, "Zephyrine")
