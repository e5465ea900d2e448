"""Cutting a very large roll down to what the chronicle keeps of it."""

from collections import Counter

from msgspec import structs

from bot.locales import shorten
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.pacing import paced

_MOST_TEXT = 6000  # characters of dice and comments, which is three times what a message shows
_MOST_FACES = 1000


async def abridged(entry: ChronicleEntry) -> ChronicleEntry:
    """Return an entry with every total, but with only the first of its dice if there are very many."""
    lengths = [len(text) for each in entry.workings for text in (each.dice, each.comment)]
    if sum(lengths) <= _MOST_TEXT:
        return entry
    room = _MOST_TEXT
    counts = Counter(lengths)  # thousands of repeats have only a few lengths
    while sum(min(length, room) * count for length, count in counts.items()) > _MOST_TEXT:
        room = room * 3 // 4
    workings = await paced(
        structs.replace(each, dice=_first_dice(each.dice, room), comment=shorten(each.comment, room))
        for each in entry.workings
    )
    # The first faces are as fair a sample for `/luck` as all of them.
    faces_each = _MOST_FACES // max(len(entry.faces), 1)
    faces = {die: drawn[:faces_each] for die, drawn in entry.faces.items()}
    return structs.replace(entry, workings=tuple(workings), faces=faces)


def _first_dice(markdown: str, room: int) -> str:
    """Cut between two dice, and close any mark that is left open."""
    if len(markdown) <= room:
        return markdown
    kept, _, _ = markdown[:room].rpartition(" ")
    closing = "".join(mark for mark in ("**", "__", "~~") if kept.count(mark) % 2)
    return f"{kept}{closing} …"
