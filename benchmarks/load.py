"""`python -m benchmarks.load`: how long ordinary play waits while the heaviest legal work runs beside it."""

import asyncio
import gc
import json
from collections.abc import Callable, Iterator
from itertools import chain, count, cycle, repeat
from statistics import median, quantiles
from time import perf_counter

import click

from benchmarks.bench import Bench, bench
from benchmarks.scenarios import SCENARIOS, Action, Seat
from benchmarks.tour import package, words
from benchmarks.unpaced import STRETCHES
from tests.loopback import File, Interaction

_PER_SECOND = 200
_TARGET_MS = 30
_BYSTANDER_TARGET_MS = 100
_PAUSE = 0.5  # between one person's heavy jobs: the pace that the limit on actions allows
_ENTRIES = 20_000  # in the chronicle that is exported
_serial = count()

_RUNAWAY = {
    "system.yaml": "id: runaway",
    "mechanics.js": "onAction('do', () => { const hoard = []; for (;;) hoard.push(Math.random()) })",
}


def _huge_system() -> File:
    """As many profiles and rows as a system may have."""
    ladder = [{"min": n, "outcome": f"result {n}"} for n in range(250)]
    profiles = {f"p{n}": {"notation": "25d10", "ladder": ladder} for n in range(199)}
    system = {"id": "huge", "version": next(_serial), "mechanics": {"checks": {"profiles": profiles}}}
    return File("huge.json", json.dumps(system).encode())


_DICE = cycle(("10000d6", "100 100d1000000kh50", "4000d6rr1!sd", ";".join(["100 1d6"] * 45)))
_ODDS = cycle(("2000d6", "d1000*d1000", "4d6kh3; 3d6; 1d20", "300d20kh150"))
_UPLOADS = cycle((_huge_system, lambda: File("almanac.json", package(10))))
HEAVY: dict[str, Action] = {
    "dice": lambda seat: seat.slash(seat.player, "roll", dice=next(_DICE)),
    "odds": lambda seat: seat.slash(seat.player, "odds", dice=f"{next(_ODDS)}+{next(_serial)}"),
    "script": lambda seat: seat.slash(seat.player, "do", text="run away"),
    "upload": lambda seat: seat.slash(seat.gm, "system upload", file=next(_UPLOADS)()),
    "export": lambda seat: seat.slash(seat.player, "chronicle export"),
}


def _import_party(seat: Seat) -> list[Interaction]:
    """As many characters and stats as a table may have, every number a new one, and 4 MB with the notes."""
    serial = next(_serial)
    stats = [f"stat{n}" for n in range(100)]
    notes = [f"note{n}" for n in range(10)]
    rows = [["name", *stats, *(f"notes.{each}" for each in notes)]]
    for number in range(200):
        values = [str((serial + n) % 90) for n in range(len(stats))]
        rows.append([f"Hero {number}", *values, *("long ago " * 210 for _ in notes)])
    file = File("party.csv", "\n".join(map(",".join, rows)).encode())
    return [seat.slash(seat.gm, "character import", file=file)]


def _type_at_party(seat: Seat) -> list[Interaction]:
    """Ten keystrokes at once in each of three options, at the table that `_import_party` fills."""
    options = (("roll", "dice"), ("check", "what"), ("character set", "stats"))
    return [
        seat.gm.compose(seat.channel).command(command, {option: f"stat{n}x"}, option)
        for command, option in options
        for n in range(10)
    ]


BURSTS: dict[str, Callable[[Seat], list[Interaction]]] = {
    "nothing": lambda _: [],
    "import": _import_party,
    "autocomplete": _type_at_party,
    "100 rolls": lambda seat: [seat.slash(seat.gm, "roll", dice="10000d1000000000") for _ in range(100)],
}


@click.command()
@click.option("--seconds", default=15, help="For each row.")
@click.option("--bursts", is_flag=True, help="Time one bystander beside one person's bursts instead.")
def main(seconds: int, bursts: bool) -> None:
    """Send rolls, checks and presses at a steady rate, whether or not earlier ones have been answered."""
    asyncio.run(_measure_bursts() if bursts else _measure(seconds))


async def _measure_bursts() -> None:
    async with bench("-m", "benchmarks.unpaced", seats=1) as real:
        heavy = Seat(real.discord, 100_000)
        await real.set_up(list(SCENARIOS["check"].once))
        await real.play([heavy.slash(heavy.gm, "table gm")])
        # The first check builds the reader's parser, once for the whole process.
        await real.play([SCENARIOS["check"].action(real.seats[0])])
        click.echo("Time to a bystander's answer, and the most CPU in one turn of the event loop\n")
        click.echo(f"{'beside':<16}{'median':>8}{'worst':>8}{'held':>8}  ms")
        with (real.process.data / STRETCHES).open() as stretches:
            for label, burst in BURSTS.items():
                stretches.read()
                waits = []
                for _ in range(3):
                    waits += await _roll_beside(real, burst(heavy))
                held = max(map(float, stretches.read().split()), default=0)
                verdict = "met" if max(waits) < _BYSTANDER_TARGET_MS else "MISSED"
                click.echo(f"{label:<16}{median(waits):>8.1f}{max(waits):>8.1f}{held:>8.1f}  {verdict}")


async def _roll_beside(real: Bench, burst: list[Interaction]) -> list[float]:
    """Send a burst, and roll in another server until the bot has had nothing else to do for a while."""
    for each in burst:
        await real.discord.send(each)
    waits = []
    quiet_since = perf_counter()
    while perf_counter() - quiet_since < _PAUSE:
        roll = SCENARIOS["roll"].action(real.seats[0])
        await real.discord.send(roll)
        await roll.answered.wait()
        waits.append(1000 * roll.seconds)
        await asyncio.sleep(0.01)
        if not all(each.answered.is_set() for each in burst):
            quiet_since = perf_counter()
    # A public answer that took a while leaves a private "Done." in place of "thinking…".
    private = [each.message for each in burst if each.message and each.message.private]
    if refused := [each for each in private if each.text != "Done."]:
        raise AssertionError(f"a heavy job was answered with {refused[0]}")
    return waits


async def _measure(seconds: int) -> None:
    files = {f"systems/runaway/{name}": text.encode() for name, text in _RUNAWAY.items()}
    async with bench("-m", "benchmarks.unpaced", seats=_PER_SECOND * seconds // 3, files=files) as real:
        busy = {name: Seat(real.discord, 100_000 + 10 * n) for n, name in enumerate(HEAVY)}
        await real.set_up(list(SCENARIOS["check"].once))
        scripted = busy["script"]
        long = busy["export"]
        await real.play([scripted.slash(scripted.gm, "table setup", system="runaway")])
        await real.play([long.slash(long.player, "say", text=words(20)) for _ in range(_ENTRIES)])

        click.echo(f"Time to an answer at {_PER_SECOND} interactions a second, for {seconds} s\n")
        click.echo(f"{'beside':<16}{'median':>8}{'99%':>8}{'worst':>8}{'held':>8}  ms   heavy jobs done")
        rows = {"nothing": [], **{name: [name] for name in HEAVY}, "all of them": list(HEAVY)}
        with (real.process.data / STRETCHES).open() as stretches:
            for label, names in rows.items():
                await real.set_up(list(SCENARIOS["press"].before))
                jobs = [_heavy_jobs(HEAVY[each], busy[each], seconds) for each in names]
                stretches.read()
                waits, done = await _play_beside(real, jobs)
                held = max(map(float, stretches.read().split()), default=0)
                percentiles = quantiles(waits, n=100)
                verdict = "met" if percentiles[98] < _TARGET_MS else "MISSED"
                times = f"{percentiles[49]:>8.1f}{percentiles[98]:>8.1f}{max(waits):>8.1f}{held:>8.1f}"
                click.echo(f"{label:<16}{times}{done:>22}  {verdict}")


def _heavy_jobs(action: Action, seat: Seat, seconds: int) -> Iterator[Interaction]:
    """Return endless jobs, with enough for one row made in advance.

    The stand-in takes up to 70 ms to make a file, and hears no answer meanwhile.
    """
    ready = [action(seat) for _ in range(round(seconds / _PAUSE))]
    return chain(ready, map(action, repeat(seat)))


async def _play_beside(real: Bench, jobs: list[Iterator[Interaction]]) -> tuple[list[float], int]:
    """Return the wait for each ordinary answer, and how many heavy jobs were done meanwhile."""
    # The stand-in keeps every message, so a sweep of its own garbage would count as the bot's slowness.
    gc.disable()
    try:
        playing = asyncio.create_task(_play_steadily(real))
        done = await asyncio.gather(*(_keep_busy(real, each, playing) for each in jobs))
        return await playing, sum(done)
    finally:
        gc.enable()


async def _play_steadily(real: Bench) -> list[float]:
    actions = [SCENARIOS[name].action for name in ("press", "roll", "check")]
    interactions = [action(seat) for seat in real.seats for action in actions]
    began = perf_counter()
    for n, interaction in enumerate(interactions):
        await asyncio.sleep(began + n / _PER_SECOND - perf_counter())
        await real.discord.send(interaction)
    await asyncio.gather(*(each.answered.wait() for each in interactions))
    if refused := [each.message for each in interactions if not each.message or each.message.private]:
        raise AssertionError(f"ordinary play was answered with {refused[0]}")
    return [1000 * each.seconds for each in interactions]


async def _keep_busy(real: Bench, jobs: Iterator[Interaction], until: asyncio.Task[list[float]]) -> int:
    done = 0
    while not until.done():
        interaction = next(jobs)
        await real.discord.send(interaction)
        await interaction.answered.wait()
        await asyncio.sleep(_PAUSE)
        done += 1
    return done


if __name__ == "__main__":
    main()
