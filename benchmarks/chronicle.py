"""`python -m benchmarks.chronicle`: reading a long chronicle, beside reading a short one."""

import asyncio
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import click

from benchmarks.engines import ENGINES, empty_database
from bot.dice import RANDOM
from bot.locales import ENGLISH
from bot.store import Database, to_json
from bot.store import chronicle as stored
from bot.table.caller import Caller, Person
from bot.table.chronicle import pages, search, story, upkeep
from bot.table.chronicle.entry import ChronicleEntry, RollBreakdown
from bot.table.chronicle.search import Search
from bot.table.ids import new_id
from bot.table.runner import OperationRunner
from cogs.cards.chronicle import page_card
from cogs.cards.recap import recap_card
from cogs.export.formats import FORMATS
from cogs.export.upload import Export

_SHORT = 1000
_CHANNEL = 1
_THREADS = range(101, 151)
_KARA = Person(1, "Kara")
_BRAN = Person(2, "Bran")
_GUEST = Person(3, "Guest")
_SEARCHES = {
    "common word": Search("stealth"),
    "rare word": Search("basilisk"),
    "absent word": Search("unicorn"),
    "common and rare": Search("stealth basilisk"),
    "once common word": Search("torch"),
    "hidden word": Search("ambush"),
    "rare person": Search(person_id=_GUEST.id),
    "absent outcome": Search(outcome="Fail"),
    "filters never meet": Search(person_id=_KARA.id, kind="say"),
    "words never meet": Search("stealth onwards"),
}


@click.command()
@click.option("--entries", default=1_000_000, type=click.IntRange(_SHORT), help="In the long chronicle.")
@click.option("--export", is_flag=True, help="Measure an export's memory instead, which takes minutes.")
@click.option("--engine", default="sqlite", type=click.Choice(ENGINES), help="PostgreSQL takes minutes.")
def main(entries: int, export: bool, engine: str) -> None:
    """Time each read from the operation to its card. Discord's own time, the same for both, is left out."""
    asyncio.run(_measure(entries, export, engine))


async def _measure(entries: int, export: bool, engine: str) -> None:
    async with AsyncExitStack() as stack:
        runners = []
        for count in (_SHORT, entries):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            url = await stack.enter_async_context(empty_database(engine))
            runner = OperationRunner(folder, RANDOM, url)
            await _fill(runner.services.database, count)
            stack.push_async_callback(runner.close)
            await runner.open()
            runners.append(runner)
        if export:
            await _export(runners[1])
        else:
            await _read(runners, entries)


async def _read(runners: list[OperationRunner], entries: int) -> None:
    began = time.perf_counter()
    for runner in runners:
        await upkeep.index(runner.services.database)
    click.echo(f"Indexing: {(time.perf_counter() - began) / (entries + _SHORT) * 1e6:.0f} µs an entry\n")
    click.echo(f"{'median ms':<20}{_SHORT:>8,}{entries:>11,}{'ratio':>8}")
    reads = {
        "newest page": (pages.page,),
        "old page": (pages.page, _SHORT // 2),
        **{name: (search.begin, query) for name, query in _SEARCHES.items()},
        "common, in threads": (search.begin, Search("stealth", threads=True)),
        "rare, in threads": (search.begin, Search("basilisk", threads=True)),
        "recap": (story.recap, False),
        "recap with threads": (story.recap, True),
    }
    for name, read in reads.items():
        # They take turns, so that a busy moment on the machine weighs on both.
        rounds = [[await _seconds(runner, *read) for runner in runners] for _ in range(41)]
        short, long = (1000 * median(each) for each in zip(*rounds, strict=True))
        click.echo(f"{name:<20}{short:>8.2f}{long:>11.2f}{long / short:>7.2f}×")


async def _seconds(runner: OperationRunner, *read) -> float:
    began = time.perf_counter()
    page = (await runner.run(new_id(), _caller(), *read)).result
    draw = recap_card if read[0] is story.recap else page_card
    draw(ENGLISH, page)
    return time.perf_counter() - began


async def _export(runner: OperationRunner) -> None:
    """Print the peak memory after each message, which should stop rising."""
    sent = 0

    async def do(*read):
        return (await runner.run(new_id(), _caller(), *read)).result

    async def post_private(reply) -> None:
        nonlocal sent
        sent += sum(len(content) for _, content in reply.files)
        click.echo(f"sent {sent >> 20:>5} MiB, peak {tracemalloc.get_traced_memory()[1] >> 20:>4} MiB")

    interaction = SimpleNamespace(
        channel=None,
        filesize_limit=10 << 20,
        response=SimpleNamespace(is_done=lambda: True),
    )
    responder = SimpleNamespace(
        interaction=interaction,
        caller=_caller(),
        own=ENGLISH,
        is_guest=False,
        do=do,
        post_private=post_private,
        only_follows_up=False,
    )
    tracemalloc.start()
    await Export(responder, list(FORMATS).index("json")).send()


def _caller() -> Caller:
    return Caller(person=_KARA, channel_id=_CHANNEL, guild_id=1)


async def _fill(database: Database, count: int) -> None:
    rows = (
        (n + 1, 1, _place(n), 1_800_000_000 + n, entry.by.id, entry.kind, None, audience, to_json(entry))
        for n, (entry, audience) in enumerate(_campaign(count))
    )
    async with database.exclusive_access() as tables:
        await tables.write("threads", [(each, 1, _CHANNEL, False, f"Scene {each}") for each in _THREADS])
        while batch := list(islice(rows, 1000)):
            await tables.write("chronicle", batch)


def _place(n: int) -> int:
    """Return where the nth entry is made: of each two, one in the channel and one in a thread."""
    if n < 3 or n % 2 == 0:
        return _CHANNEL
    return _THREADS[n // 2 % len(_THREADS)]


def _campaign(count: int) -> Iterator[tuple[ChronicleEntry, str]]:
    """Yield entries and their audiences. Rare ones come first, furthest from where a search begins."""
    for n in range(count):
        if n < 3:
            yield ChronicleEntry("mode-do", _GUEST, text="Uses stealth on the basilisk"), stored.EVERYONE
        elif n % 10 == 0:
            yield ChronicleEntry("gm-notes", _BRAN, text="An ambush"), stored.GMS
        elif n % 3 == 0:
            light = "torch" if n < count // 2 else "lamp"
            text = f"Onwards, to room {n % 5000}, by {light}"
            yield ChronicleEntry("mode-say", _BRAN, text=text), stored.EVERYONE
        else:
            working = RollBreakdown(dice="1d20 (12) + 5", total=17, comment="stealth")
            yield ChronicleEntry("roll", _KARA, workings=(working,), typed="1d20+5 stealth"), stored.EVERYONE


if __name__ == "__main__":
    main()
