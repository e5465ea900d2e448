"""`python -m benchmarks.soak`: whether memory stays flat through a long day, and what the day costs."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random
from typing import NamedTuple

import asyncpg
import click
import psutil

from benchmarks.bench import IN_FLIGHT, Bench, bench, cpu_seconds
from benchmarks.engines import empty_database, engine_option, server_pid
from benchmarks.scenarios import SCENARIOS, Action, Seat

_MB = 1_000_000
_MOST_IDLE = 90 * _MB
_MOST_GROWTH = 2 * _MB  # over the second half, by when the caches have filled
_SECONDS_TO_SETTLE = 3  # discord.py waits 2 s for more servers
_SERVERS = 25_000
_BOT = ("-m", "bot.cli", "run")

_random = Random(0)
_OCCASIONAL_ACTIONS: tuple[Action, ...] = (
    SCENARIOS["hook"].action,
    lambda seat: seat.slash(seat.player, "say", text=f"I have {_random.randint(2, 10**6)} reasons to stay"),
    lambda seat: seat.slash(seat.player, "odds", dice=f"{_random.randint(1, 6)}d6+{_random.randint(1, 9)}"),
    lambda seat: seat.slash(seat.player, "chronicle show"),
    lambda seat: seat.slash(seat.player, "chronicle search", text="gold"),
    lambda seat: seat.slash(seat.gm, "chronicle export", format="html"),
    lambda seat: seat.player.compose(seat.channel).command("check", {"what": "Ath"}, "what"),
)
_ROLL = SCENARIOS["roll"].action
_CHECK = SCENARIOS["check"].action
_PRESS = SCENARIOS["press"].action
_EVENING: tuple[Action, ...] = (
    *SCENARIOS["check"].once,
    *(_ROLL, _CHECK, _PRESS) * 2,
    _ROLL,
    lambda seat: _random.choice(_OCCASIONAL_ACTIONS)(seat),
)


class Usage(NamedTuple):
    bot_cpu: float
    postgres_cpu: float
    stored: int


@click.command()
@engine_option
@click.option("--channels", default=10_000, type=click.IntRange(10), help="Each gets ten interactions.")
def main(engines: tuple[str, ...], channels: int) -> None:
    """Play in ever more channels. Fails if the idle bot holds 90 MB, or if its memory goes on growing."""
    faults = [fault for engine in engines for fault in asyncio.run(_soak(engine, channels))]
    click.echo(f"Each 1,000 servers in READY: {asyncio.run(_bytes_for_a_server()) * 1000 / _MB:.2f} MB")
    if faults:
        raise click.ClickException("\n".join(faults))


async def _soak(engine: str, channels: int) -> list[str]:
    async with empty_database(engine) as url, bench(*_BOT, seats=0, ROLLCARD_DATABASE_URL=url) as bot:
        click.echo(f"{engine}, {IN_FLIGHT} in flight\ninteractions  channels  bot MB  workers  their MB")
        await asyncio.sleep(_SECONDS_TO_SETTLE)
        held = [_report_memory(bot, 0)]
        before = await _usage(bot, url)
        seconds = 0.0
        for tenth in range(1, 11):
            # New channels and people to the end, so that a leak for each of those shows too.
            seats = [Seat(bot.discord, number) for number in range(len(bot.seats), channels * tenth // 10)]
            bot.seats += seats
            for action in _EVENING:
                interactions = [action(seat) for seat in seats]
                seconds += await bot.play(interactions)
                if unanswered := [each.data for each in interactions if not each.kind]:
                    raise AssertionError(f"never answered: {unanswered[0]}")
            held.append(_report_memory(bot, len(bot.seats)))
        _report_costs(before, await _usage(bot, url), channels * len(_EVENING), seconds)

    faults = []
    if held[0] >= _MOST_IDLE:
        faults.append(f"On {engine} the idle bot holds {held[0] / _MB:.1f} MB.")
    growth = held[10] - held[5]
    if growth > _MOST_GROWTH:
        faults.append(f"On {engine} the bot grew by {growth / _MB:.1f} MB in the second half.")
    return faults


def _report_memory(bot: Bench, channels: int) -> int:
    held = _resident(bot)
    workers = psutil.Process(bot.process.pid).children(recursive=True)
    theirs = sum(each.memory_info().rss for each in workers)
    so_far = f"{channels * len(_EVENING):>12,}{channels:>10,}"
    click.echo(f"{so_far}{held / _MB:>8.1f}{len(workers):>9}{theirs / _MB:>10.1f}")
    return held


def _report_costs(before: Usage, after: Usage, interactions: int, seconds: float) -> None:
    each = Usage(*((late - early) / interactions for early, late in zip(before, after, strict=True)))
    click.echo(f"{interactions / seconds:,.0f} interactions a second, beside the stand-in. For each:")
    click.echo(f"  {each.bot_cpu * 1000:.2f} ms of CPU in the bot and its workers")
    if each.postgres_cpu:
        click.echo(f"  {each.postgres_cpu * 1000:.2f} ms of CPU in PostgreSQL")
    click.echo(f"  {each.stored:,.0f} bytes stored, with indexes\n")


async def _usage(bot: Bench, url: str) -> Usage:
    own = cpu_seconds(bot.process.pid)
    if not url:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        with closing(sqlite3.connect(bot.process.data / "rollcard.sqlite3")) as file:
            return Usage(own, 0, file.execute(size).fetchone()[0])
    connection = await asyncpg.connect(url)
    try:
        stored = await connection.fetchval("SELECT pg_database_size(current_database())")
        return Usage(own, cpu_seconds(await server_pid(url)), stored)
    finally:
        await connection.close()


async def _bytes_for_a_server() -> float:
    async with bench(*_BOT, seats=0) as bot:
        held = []
        for servers in (0, _SERVERS):
            await bot.process.kill()
            for number in range(servers):
                bot.discord.channel("general", guild=f"server-{number}")
            await bot.process.start()
            await asyncio.sleep(_SECONDS_TO_SETTLE)
            await bot.discord.user("Kara").slash("roll", dice="1d20")  # so READY has been read
            held.append(_resident(bot))
    return (held[1] - held[0]) / _SERVERS


def _resident(bot: Bench) -> int:
    return psutil.Process(bot.process.pid).memory_info().rss


if __name__ == "__main__":
    main()
