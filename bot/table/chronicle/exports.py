"""Reading a chronicle for an export, a batch at a time, and writing each batch away from the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct, structs

from bot.store import chronicle
from bot.store.writes import Row
from bot.table.chronicle.pages import BATCH_SIZE, StoredEntry, entries_in
from bot.table.context import Context
from bot.table.threads import Places

T = TypeVar("T")

_MOST_TEXT_FOR_A_THREAD = 50_000
_SECONDS_TO_WRITE = 300  # a batch of the very largest rolls can take half a minute


class ExportBatch(Struct, frozen=True):
    """Some rows of a chronicle, not yet decoded."""

    rows: list[Row]
    places: Places
    is_full: bool  # more rows may follow

    @property
    def text_length(self) -> int:
        """How many characters its entries take as they are stored."""
        return sum(len(body) for _, _, body, *_ in self.rows)

    def entries(self) -> list[StoredEntry]:
        """Return its entries, oldest first. The next batch begins after the last one's id."""
        entries = list(entries_in(self.rows, self.places))
        if self.is_full and not entries[-1].copy_id:
            entries.pop()  # its public copy may be in the next batch
        return [structs.replace(entry, id=entry.last_id) for entry in entries]


async def next_batch(context: Context, after: int, places: Places) -> ExportBatch | None:
    """Return what this reader may see after the entry `after`, or None if that is nothing."""
    rows = await chronicle.after(context.database, context.reader.also_in(places), after, BATCH_SIZE + 1)
    return ExportBatch(rows, places, is_full=len(rows) > BATCH_SIZE) if rows else None


async def write_batch(context: Context, write: Callable[[ExportBatch], T], batch: ExportBatch) -> T:
    """Return `write(batch)`, from a worker unless it is soon done. Both `write` and its result must pickle.

    A thread shares the interpreter with play, so a long export in one would slow every answer.
    """
    if batch.is_full or batch.text_length > _MOST_TEXT_FOR_A_THREAD:
        workers = context.services.workers
        return await workers.run(write, batch, seconds=_SECONDS_TO_WRITE, queue=context.person.id)
    # Not in a worker, so that a short export neither starts one nor queues behind heavy work.
    return await asyncio.to_thread(write, batch)
