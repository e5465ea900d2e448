"""`python -m benchmarks.chores`: backups, forgetting, imports and packages, at a usual size and ten times."""

import asyncio
import json
import os
import re
import sqlite3
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import psutil

from benchmarks import tour
from benchmarks.bench import bench, cpu_seconds
from benchmarks.engines import empty_database, engine_option, server_pid
from benchmarks.scenarios import Seat
from tests.loopback import File
from tests.outside import made_up
from tests.store.versions import recording

_CAMPAIGNS = 50  # each has 18 characters, 59 checks and 184 entries
_SERVER = 1324965100171296769  # in the recorded campaign
_PLAYER = 1324965100171296772
_MEMBERS = range(1324965100171296771, 1324965100171296775)
_COPIED = "tables places characters characters_in_use checks chronicle memos macros uploads tracks assets"
_ID = re.compile(r"\b\d{16,}\b")
_ROW = "{:<24}{:>8}{:>8}{:>8}{:>10}{:>8}{:>10}{:>8}"

_random = Random()  # with no seed, so that nothing can be tuned to its files


class Spent(NamedTuple):
    cpu_seconds: float  # with the workers' and PostgreSQL's
    seconds: float
    most_bytes: int  # in the largest process


@click.command()
@engine_option
def main(engines: tuple[str, ...]) -> None:
    """Measure the rare, large jobs. A command's figures include starting Python."""
    for engine in engines:
        spent = asyncio.run(_measure(engine))
        click.echo(_ROW.format(engine, "CPU s", "at 10×", "ratio", "wall s", "at 10×", "peak MB", "at 10×"))
        for name, (usual, large) in spent.items():
            cpu = [f"{each.cpu_seconds:.2f}" for each in (usual, large)]
            wall = [f"{each.seconds:.2f}" for each in (usual, large)]
            peak = [each.most_bytes // 10**6 for each in (usual, large)]
            click.echo(_ROW.format(name, *cpu, f"{large.cpu_seconds / usual.cpu_seconds:.1f}×", *wall, *peak))


async def _measure(engine: str) -> dict[str, list[Spent]]:
    results = defaultdict(list)
    for size in (1, 10):
        for jobs in (_commands, _uploads):
            async with empty_database(engine) as url:
                async for name, spent in jobs(url, size):
                    results[name].append(spent)
    return results


async def _commands(url: str, size: int) -> AsyncIterator[tuple[str, Spent]]:
    with TemporaryDirectory() as folder:
        _write_campaigns(Path(folder, "old"), _CAMPAIGNS * size)
        env = os.environ | {
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "ROLLCARD_DATA": str(Path(folder, "data")),
            "ROLLCARD_DATABASE_URL": url,
        }

        async def run(command: str) -> None:
            pipe = asyncio.subprocess.PIPE
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                "bot.cli",
                *command.split(),
                cwd=folder,
                env=env,
                stdout=pipe,
                stderr=pipe,
            )
            said, errors = await process.communicate()
            assert not process.returncode, errors
            assert "forget" not in command or b"chronicle" in said, said

        for name, command in {
            "restore, upgrading": "restore old",
            "backup": "backup new",
            "forget a passer-by": f"forget --yes --user {_MEMBERS[-1]}",
            "forget a player": f"forget --yes --user {_PLAYER}",
            "forget a server": f"forget --yes --server {_SERVER}",
        }.items():
            yield name, await _spent(url, run, command)


async def _uploads(url: str, size: int) -> AsyncIterator[tuple[str, Spent]]:
    async with bench("-m", "benchmarks.unpaced", seats=0, ROLLCARD_DATABASE_URL=url) as bot:

        async def upload(seat: Seat, command: str, file: File, proof: str) -> None:
            sent = seat.slash(seat.gm, command, file=file)
            await bot.discord.send(sent)
            await sent.answered.wait()
            for _ in range(6000):  # a slow answer is deferred
                if said := [each.text for each in (sent.message, *sent.followups) if each and each.text]:
                    break
                await asyncio.sleep(0.01)
            assert proof in "".join(said), said

        for name, (game, command, make, proof) in _UPLOADS.items():
            for scale in (1, size):  # the first only starts a worker and loads the game
                seat = Seat(bot.discord, 10 * len(bot.seats))  # in a server of its own
                bot.seats.append(seat)
                await bot.play([seat.slash(seat.gm, "table gm")])
                await bot.play([seat.slash(seat.gm, "table setup", system=game)])
                spent = await _spent(url, upload, seat, command, make(scale), proof, pid=bot.process.pid)
            yield name, spent


async def _spent(url: str, job: Callable[..., Awaitable[None]], *arguments: object, pid: int = 0) -> Spent:
    """Do a job, which takes place in the process `pid` or else in a new one."""
    pids = [each for each in (pid, await server_pid(url)) if each]

    def cpu() -> float:
        return os.times().children_user + os.times().children_system + sum(map(cpu_seconds, pids))

    cpu_before = cpu()
    began = time.perf_counter()
    most_bytes = 0
    task = asyncio.ensure_future(job(*arguments))
    while not task.done():
        await asyncio.wait([task], timeout=0.02)
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                most_bytes = max(most_bytes, process.memory_info().rss)
    task.result()
    return Spent(cpu() - cpu_before, time.perf_counter() - began, most_bytes)


def _write_campaigns(path: Path, many: int) -> None:
    """Write a backup of many copies of a released campaign.

    A tenth of them are in one server, and another tenth have the same people, so those grow with the rest.
    """
    path.write_bytes(recording.load_database(recording.RELEASES / "de8d0cd"))
    with closing(sqlite3.connect(path)) as backup, backup:
        for table in _COPIED.split():
            rows = backup.execute(f"SELECT * FROM {table}").fetchall()
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
            if table == "chronicle":
                rows = [(None, *row[1:]) for row in rows]
            for copy in range(1, many):
                backup.executemany(insert, json.loads(_with_new_ids(json.dumps(rows), copy)))


def _with_new_ids(text: str, copy: int) -> str:
    kept = {0: (_SERVER,), 1: _MEMBERS}.get(copy % 10, ())
    return _ID.sub(lambda old: old[0] if int(old[0]) in kept else str(int(old[0]) + (copy << 36)), text)


def _party(size: int) -> File:
    rows = ["name,npc,str,dex,con,int,wis,cha,max_hp,notes.Past,actions.Strike"]
    for number in range(20 * size):
        scores = ",".join(str(_random.randint(6, 20)) for _ in range(7))
        strike = f"Attack +{_random.randint(2, 9)} damage {_random.randint(1, 4)}d8 slashing"
        rows.append(f"{tour.words(1)} {number},yes,{scores},{tour.words(60)},{strike}")
    return File("party.csv", "\n".join(rows).encode())


def _sheet(size: int) -> File:
    """Another program's character, with 10 weapons and 40 other things at the usual size."""
    things = [made_up.weapon(tour.words(2), _random.choice((4, 6, 8)), number=n) for n in range(10 * size)]
    for number in range(len(things), 50 * size):
        bonus = made_up.modifier("bonus", _random.choice(("stealth", "initiative", "history")), 1)
        things.append(made_up.gear(tour.words(2), bonus, number=number, description=tour.words(150)))
    return File("ash.json", json.dumps(made_up.beyond(inventory=things)).encode())


def _oracles(size: int) -> File:
    return File("almanac.json", tour.package(size))


def _monsters(size: int) -> File:
    """A package can hold ten times these 140 monsters and 140 spells."""
    package = json.loads(tour.bestiary(2))
    package |= {kind: _random.sample(package[kind], 140 * size) for kind in ("monsters", "spells")}
    return File("beasts.json", json.dumps(package).encode())


_UPLOADS = {
    "import a party": ("5e", "character import", _party, "New:"),
    "import a sheet": ("5e", "character import", _sheet, "Ash"),
    "add oracles": ("ironsworn", "system upload", _oracles, "oracles"),
    "add monsters": ("5e", "system upload", _monsters, "monsters"),
}


if __name__ == "__main__":
    main()
