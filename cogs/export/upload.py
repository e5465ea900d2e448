"""Cutting an export into files and messages, holding no more than a message's worth at a time."""

import io
import time
from functools import partial

from bot.locales import Refusal
from bot.table.chronicle.exports import ExportBatch, next_batch, write_batch
from bot.table.threads import readable_places
from cogs.cards.parts import Button, ButtonStyle, Reply, lines, route
from cogs.core.responder import Responder
from cogs.export.entry_text import UnabridgedWords
from cogs.export.formats import FORMATS
from cogs.export.writing import write_entries

_MOST_FILES = 10
_MOST_BYTES = 24 * 2**20  # of a message: Discord takes no request over 25 MiB
_MOST_BYTES_AT_FIRST = 2**19  # a longer upload could miss the 3 seconds that a first answer has
_MOST_FOLLOW_UPS = 5  # where only the member has the app installed
_MOST_SECONDS = 12 * 60  # an interaction can be answered for 15 minutes


class Export:
    """Sends a chronicle as files. It begins after the entry `after`, with the file numbered `part`."""

    def __init__(
        self, responder: Responder, format_index: int, after: int = 0, part: int = 1, *, threads: bool = False
    ) -> None:
        place = getattr(responder.interaction.channel, "name", None) or responder.caller.person.name
        format_class = list(FORMATS.values())[format_index]
        self._format = format_class(UnabridgedWords(responder.own.language), place)
        self._format_index = format_index
        self._responder = responder
        self._threads = threads
        self._after = after
        self._part = part
        self._file_limit = min(responder.interaction.filesize_limit, _MOST_BYTES)
        self._batch: ExportBatch | None = None  # read, and not yet written
        self._has_secrets = False

    async def send(self) -> None:
        """Send as many messages as this interaction allows. If more is left, the last has a button for it."""
        responder = self._responder
        deadline = time.time() + _MOST_SECONDS
        if self._threads:
            self._format.places = await responder.do(readable_places)
        if not await self._has_more():
            raise Refusal("chronicle-empty")
        reply = await self._next_message(first=True, last=False)
        follow_ups = int(responder.only_follows_up)
        size = sum(len(content) for _, content in reply.files)
        if size > _MOST_BYTES_AT_FIRST and not responder.interaction.response.is_done():
            await responder.post_private(Reply(reply.content))
            reply = Reply(files=reply.files)
            follow_ups += 1
        await responder.post_private(reply)
        last = False
        while not last and await self._has_more():
            follow_ups += 1
            last = (responder.is_guest and follow_ups == _MOST_FOLLOW_UPS) or time.time() > deadline
            await responder.post_private(await self._next_message(first=False, last=last))

    async def _next_message(self, *, first: bool, last: bool) -> Reply:
        files: list[tuple[str, bytes]] = []
        most_files = min(_MOST_FILES, _MOST_BYTES // self._file_limit)
        self._has_secrets = False
        while len(files) < most_files and await self._has_more():
            files.append(await self._next_file())
        has_more = await self._has_more()

        say = self._responder.own
        notes = []
        if first:
            files_so_far = self._part - 1
            notes.append(say("export-in-parts" if has_more or files_so_far > 1 else "export-ready"))
        if self._has_secrets:
            notes.append(say("export-has-secrets"))
        if not (last and has_more):
            return Reply(lines(*notes), files=files)
        rest = route("export-rest", self._format_index, self._after, self._part, int(self._threads))
        button = Button(say.plain("button-export-rest"), rest, ButtonStyle.PRIMARY)
        return Reply(lines(*notes, say("export-has-more")), rows=[[button]], files=files)

    async def _next_file(self) -> tuple[str, bytes]:
        """Return the name and content of the next file."""
        file = io.BytesIO()
        file.write(self._format.opening(self._part).encode())
        closing = self._format.closing.encode()
        last = None
        full = False
        while not full and (batch := await self._next_batch()):
            room = self._file_limit - file.tell() - len(closing)
            write = partial(write_entries, self._format, last, room)
            written = await self._responder.do(write_batch, write, batch)
            file.write(written.content)
            self._has_secrets |= written.has_secrets
            self._after = written.last.id
            self._batch = None  # what did not fit is read again for the next file
            last = written.last
            full = written.file_is_full
        file.write(closing)
        name = "chronicle"
        if full or self._part > 1:
            name += f"-{self._part:03}"
        self._part += 1
        return f"{name}.{self._format.extension}", file.getvalue()

    async def _has_more(self) -> bool:
        return await self._next_batch() is not None

    async def _next_batch(self) -> ExportBatch | None:
        """Return the entries that are to be written next, if any are left."""
        if self._batch is None:
            self._batch = await self._responder.do(next_batch, self._after, self._format.places)
        return self._batch
