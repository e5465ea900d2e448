"""Writing a batch of entries for one file. A worker may do it, so nothing here imports `discord`."""

from msgspec import Struct

from bot.table.chronicle.exports import ExportBatch
from cogs.export.formats import EntryPosition, ExportFormat


class Written(Struct, frozen=True):
    """The entries of a batch that fit in a file."""

    content: bytes
    last: EntryPosition  # in the file, which may be from an earlier batch
    has_secrets: bool
    file_is_full: bool


def write_entries(
    export_format: ExportFormat, last: EntryPosition | None, room: int, batch: ExportBatch
) -> Written:
    """Write as many entries as fit in `room` bytes, after the entry `last`. A file's first always fits."""
    content = bytearray()
    has_secrets = False
    for stored in batch.entries():
        written = export_format.entry(stored, last).encode()
        if last and len(content) + len(written) > room:
            return Written(bytes(content), last, has_secrets, file_is_full=True)
        content += written
        has_secrets |= stored.hidden
        last = EntryPosition(stored.id, stored.at, stored.channel_id)
    assert last, "a batch is never empty"
    return Written(bytes(content), last, has_secrets, file_is_full=False)
