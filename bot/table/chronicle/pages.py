"""Reading a channel's chronicle, a page or a batch at a time."""

from collections.abc import Iterator
from itertools import islice
from typing import Self

import msgspec
from msgspec import Struct, structs

from bot.store import chronicle
from bot.store.writes import Row
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.context import Context
from bot.table.threads import Places

PAGE_SIZE = 10
# Each entry may have a public copy, and one more row shows that there are more.
ROWS_FOR_A_PAGE = 2 * PAGE_SIZE + 1
BATCH_SIZE = 200
NEWEST = 2**63 - 1  # above every entry's id

read_entry = msgspec.json.Decoder(ChronicleEntry).decode


class StoredEntry(Struct, frozen=True):
    """An entry, with what its row says about it."""

    id: int
    at: int
    entry: ChronicleEntry
    check_number: int | None
    hidden: bool = False  # from anyone at all
    channel_id: int = 0
    copy_id: int = 0  # of a later entry that this one stands for, such as its public copy

    @classmethod
    def from_row(cls, row: Row) -> Self:
        """Decode a row of `chronicle.readable`."""
        entry_id, at, body, number, hidden, channel_id = row
        return cls(entry_id, at, read_entry(body), number, bool(hidden), channel_id)

    @property
    def last_id(self) -> int:
        """The id to read on from, to get neither this entry nor its public copy again."""
        return self.copy_id or self.id


class ChroniclePage(Struct, frozen=True):
    """One page of a chronicle, or of a search's results."""

    entries: list[StoredEntry]  # in the direction of reading
    forwards: bool  # towards the present
    has_more: bool  # in that direction
    is_first: bool
    search_id: int = 0  # the memo that holds what was looked for
    names_places: bool = False  # it covers threads
    left_out_threads: bool = False  # it is empty, and the reader has threads that it did not cover

    @classmethod
    def from_rows(
        cls, rows: list[Row], start: int, forwards: bool, search_id: int = 0, places: Places | None = None
    ) -> Self:
        """Make a page of the rows that were read next to the entry `start`."""
        entries = list(islice(entries_in(rows, places or {}), PAGE_SIZE + 1))
        has_more = len(entries) > PAGE_SIZE
        shown = entries[:PAGE_SIZE]
        if not search_id:
            shown = _with_own_checks_once(shown) if forwards else _with_own_checks_once(shown[::-1])[::-1]
        return cls(shown, forwards, has_more, start == NEWEST, search_id, bool(places))

    @property
    def is_search(self) -> bool:
        """Whether it holds a search's results."""
        return bool(self.search_id)


async def page(context: Context, start: int = NEWEST, forwards: bool = False) -> ChroniclePage:
    """Return the page of entries that this reader may see, next to the entry `start`."""
    read = chronicle.after if forwards else chronicle.before
    rows = await read(context.database, context.reader, start, ROWS_FOR_A_PAGE)
    return ChroniclePage.from_rows(rows, start, forwards)


def entries_in(rows: list[Row], places: Places) -> Iterator[StoredEntry]:
    """Yield each entry once. One from a private thread elsewhere is marked as hidden."""
    for stored in _without_public_copies(rows):
        if stored.channel_id in places and places[stored.channel_id].is_closed:
            yield structs.replace(stored, hidden=True)
        else:
            yield stored


def _with_own_checks_once(entries: list[StoredEntry]) -> list[StoredEntry]:
    """Join a check to the roll that its asker made next, as if they had rolled at once. Oldest is first."""
    joined: list[StoredEntry] = []
    for stored in entries:
        if joined and _is_askers_roll(stored, of=joined[-1]):
            asked = joined[-1]
            entry = structs.replace(stored.entry, terms=asked.entry.changes)
            joined[-1] = structs.replace(stored, id=asked.id, copy_id=stored.last_id, entry=entry)
        else:
            joined.append(stored)
    return joined


def _is_askers_roll(roll: StoredEntry, *, of: StoredEntry) -> bool:
    if (of.entry.kind, roll.entry.kind) != ("check-asked", "check-rolled"):
        return False
    is_same_check = (roll.channel_id, roll.check_number) == (of.channel_id, of.check_number)
    is_same_roller = (roll.entry.by.id, roll.entry.subject) == (of.entry.by.id, of.entry.subject)
    return is_same_check and is_same_roller and roll.hidden == of.hidden


def _without_public_copies(rows: list[Row]) -> Iterator[StoredEntry]:
    """Yield the entries, sparing whoever may read a secret entry the public copy stored after it."""
    entries = map(StoredEntry.from_row, rows)
    current = next(entries, None)
    while current:
        following = next(entries, None)
        if following and _is_public_copy(following, of=current):
            yield structs.replace(current, copy_id=following.id)
            current = next(entries, None)
        elif following and _is_public_copy(current, of=following):
            yield structs.replace(following, copy_id=current.id)
            current = next(entries, None)
        else:
            yield current
            current = following


def _is_public_copy(copy: StoredEntry, *, of: StoredEntry) -> bool:
    if not of.hidden or copy.hidden or copy.id != of.id + 1:
        return False
    if (copy.channel_id, copy.check_number) != (of.channel_id, of.check_number):
        return False
    if copy.entry.kind == "secret-roll":
        return of.entry.kind in ("roll", "check-asked", "check-rolled")
    return bool(of.check_number) and copy.entry.kind == of.entry.kind
