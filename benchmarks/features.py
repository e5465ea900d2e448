"""`python -m benchmarks.features`: every feature's CPU, at its usual size and at ten times that."""

import asyncio
import json
import re
from collections import defaultdict
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from statistics import median

import click

from benchmarks import tour
from benchmarks.bench import IN_FLIGHT, Bench, Cost, bench
from benchmarks.scenarios import NOTHING, Seat
from tests.loopback import Interaction

_SIZES = {"usual": (1, 1), "crowded": (1, 10), "10×": (10, 10)}  # of all else, and of the characters
_MOST_FOR_A_CROWD = 1.15
_ROW = "{:<22}{:>8}{:>9}{:>8}{:>8}{:>10}  {}"

Costs = dict[tuple[str, float | None], list[Cost]]
"""By a step's name and target. Each cost's CPU is a multiple of the do-nothing bot's in that round."""


@click.command()
@click.option("--rounds", default=3, type=click.IntRange(1), help="Rounds to take the median of.")
@click.option("--seats", default=64, type=click.IntRange(IN_FLIGHT), help="Tables that take each step.")
def main(rounds: int, seats: int) -> None:
    """Measure each step of a tour, as a multiple of a discord.py command that does nothing."""
    usual, crowded, large = asyncio.run(_measure(rounds, seats))
    click.echo(f"CPU beside the do-nothing bot: median of {rounds} rounds of {seats}, {IN_FLIGHT} in flight")
    click.echo("Crowded is the cost with ten times the characters, as a multiple of the usual cost.\n")
    click.echo(_ROW.format("", *_SIZES, "target", "requests", "").rstrip())
    for step in usual:
        click.echo(_row(*step, usual[step], crowded[step], large[step]).rstrip())


def _row(name: str, target: float | None, usual: list[Cost], crowded: list[Cost], large: list[Cost]) -> str:
    ratio = median(cost.cpu_seconds for cost in usual)
    growth = median(many.cpu_seconds / few.cpu_seconds for few, many in zip(usual, crowded, strict=True))
    checks = {"usual": target and ratio > target, "crowded": target and growth > _MOST_FOR_A_CROWD}
    missed = [size for size, is_over in checks.items() if is_over]
    return _ROW.format(
        name,
        f"{ratio:.1f}×",
        f"{growth:.2f}",
        f"{median(cost.cpu_seconds for cost in large):.1f}×",
        f"{target:g}×" if target else "",
        f"{median(cost.requests for cost in usual):.1f}",
        f"MISSED: {', '.join(missed)}" if missed else "",
    )


async def _measure(rounds: int, seats: int) -> list[Costs]:
    """Return the costs at each size. The sizes take turns, so that a busy moment weighs on all."""
    results: list[Costs] = [defaultdict(list) for _ in _SIZES]
    async with AsyncExitStack() as stack:
        nothing = await stack.enter_async_context(bench("-m", "benchmarks.do_nothing", seats=1600))
        bots = [await stack.enter_async_context(_real_bot(size)) for size, _ in _SIZES.values()]
        for n, make in enumerate(tour.TOURS):
            tours = []
            for real, sizes in zip(bots, _SIZES.values(), strict=True):
                real.seats = [Seat(real.discord, n * seats + number) for number in range(seats)]
                setup, steps = make(*sizes)
                await real.set_up(setup)
                tours.append(steps)
            for round_ in range(1 + rounds):  # the first only warms up
                baseline = (await nothing.measure(NOTHING)).cpu_seconds
                for same_steps in zip(*tours, strict=True):
                    for real, step, costs in zip(bots, same_steps, results, strict=True):
                        cpu, requests = await _measure_step(real, step)
                        if round_ > 0:
                            costs[step.name, step.target].append(Cost(cpu / baseline, requests))
    return results


def _real_bot(size: int) -> AbstractAsyncContextManager[Bench]:
    files = {"packages/almanac.json": tour.package(size), "packages/beasts.json": tour.bestiary(size)}
    return bench("-m", "benchmarks.unpaced", seats=0, files=files)


async def _measure_step(real: Bench, step: tour.Step) -> Cost:
    cost = await real.cost_of(step.action)
    for seat in real.seats:
        shown = _answer_text(seat.last)
        if not re.search(step.proof, shown):
            raise AssertionError(f"{step.name} was answered with {shown}")
    return cost


def _answer_text(interaction: Interaction) -> str:
    if message := interaction.message:
        return f"{message.text} {message.buttons}"
    return json.dumps(interaction.form or interaction.choices, ensure_ascii=False)


if __name__ == "__main__":
    main()
