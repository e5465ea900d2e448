"""Doing long work on the event loop in short stretches, so that other tables are answered in between."""

import asyncio
from collections.abc import Iterable
from time import perf_counter
from typing import TypeVar

# An answer takes a dozen turns of the loop, and waits this long at each.
_SECONDS_AT_A_STRETCH = 0.0003

T = TypeVar("T")


async def paced(work: Iterable[T]) -> list[T]:
    """Return all that a lazy iterable yields. If that takes long, let others run between its items."""
    done = []
    pause_at = perf_counter() + _SECONDS_AT_A_STRETCH
    for item in work:
        done.append(item)
        if perf_counter() > pause_at:
            await asyncio.sleep(0)
            pause_at = perf_counter() + _SECONDS_AT_A_STRETCH
    return done
