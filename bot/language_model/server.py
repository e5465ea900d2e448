"""The host's model server: asking it for JSON, within a time limit, and asking again when that may help."""

import asyncio
import json
import logging
import os
import random
from asyncio import sleep
from collections.abc import Mapping
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING, Any, Self

from bot.language_model.dialect import ApiDialect, Messages
from bot.language_model.faults import ModelFault
from bot.language_model.replies import Completion, ServerReply, guess_tokens
from bot.settings import ModelSettings

if TYPE_CHECKING:
    from bot.language_model.connection import ModelConnection

__all__ = ["MOST_SECONDS", "Completion", "Messages", "ModelFault", "ModelServer"]

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # a command with no log, such as the doctor, reports faults itself

MOST_SECONDS = 180
"""How long one call of `complete` can take, with all its tries."""

_FAILED = "The model at %s gave no answer (%s, %s). If it goes on, run rollcard doctor."
_TRIES = 3
_LONGEST_PAUSE = 20  # a table is told of any longer wait, and can retry after it
_LONGEST_BUSY = 600
_SHORTEST_KEY = 8  # a shorter one is a stand-in such as "ollama", and may be an ordinary word


class ModelServer:
    """A server that speaks the OpenAI chat API. Nothing is imported or sent until it is first asked."""

    def __init__(self, settings: ModelSettings) -> None:
        self.settings = settings
        self._connection: ModelConnection | None = None
        self._connecting = asyncio.Lock()
        self._dialect = ApiDialect()
        self._busy_until = 0.0  # because the server asked, with Retry-After

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def complete(self, messages: Messages, schema: Mapping[str, Any], most_tokens: int) -> Completion:
        """Ask for an answer of at most `most_tokens` that fits a JSON Schema, or raise `ModelFault`.

        The answer is whole, but the caller must still validate it.
        """
        try:
            return await self._complete_in_time(messages, schema, most_tokens)
        except ModelFault as fault:
            kind = fault.phrase.key.removeprefix("model-server-")
            log.warning(_FAILED, self.settings.host, kind, fault.detail.partition(":")[0] or "no status")
            raise

    async def close(self) -> None:
        """Drop the connection, if one was ever made."""
        if self._connection:
            await self._connection.close()
            self._connection = None

    async def _complete_in_time(
        self, messages: Messages, schema: Mapping[str, Any], most_tokens: int
    ) -> Completion:
        tokens_sent = guess_tokens("".join(each["content"] for each in messages) + json.dumps(schema))
        most_cost = tokens_sent + most_tokens
        try:
            async with asyncio.timeout(MOST_SECONDS):
                reply = await self._send_until_answered(messages, schema, most_tokens, most_cost)
        except TimeoutError:
            # The server may have done the work, and may charge for it.
            raise ModelFault("model-server-slow", tokens=most_cost) from None
        return reply.completion(tokens_sent)

    async def _send_until_answered(
        self, messages: Messages, schema: Mapping[str, Any], most_tokens: int, most_cost: int
    ) -> ServerReply:
        connection = await self._connect()
        await self._wait_while_busy()
        dialect = self._dialect
        failures = 0
        schema_at_fault = False
        while True:
            request = dialect.request(messages, schema, most_tokens)
            reply = self._without_key(await connection.send(request, most_cost))
            if reply.status == 200:
                # One game's schema may be too much for a server that takes every other's.
                self._dialect = replace(dialect, format=self._dialect.format) if schema_at_fault else dialect
                return reply
            if other := dialect.after(reply):
                dialect = other
                schema_at_fault |= reply.blames_schema
                continue
            if not reply.may_pass:
                raise reply.fault()
            failures += 1
            pause = self._pause_after(reply, failures)
            if failures == _TRIES or pause > _LONGEST_PAUSE:
                raise reply.fault()
            await sleep(pause)

    def _pause_after(self, reply: ServerReply, failures: int) -> float:
        """Return how long to wait before the next try. A wait that the server names binds every table."""
        asked = reply.seconds_to_wait
        if asked is None:
            return random.uniform(0.75, 1) * 2.0**failures
        self._busy_until = max(self._busy_until, monotonic() + min(asked, _LONGEST_BUSY))
        return asked

    async def _wait_while_busy(self) -> None:
        left = self._busy_until - monotonic()
        if left > _LONGEST_PAUSE:
            raise ModelFault("model-server-busy")
        if left > 0:
            await sleep(left)

    def _without_key(self, reply: ServerReply) -> ServerReply:
        """Return a reply with the key hidden, in case the server repeats it."""
        if len(self.settings.key) < _SHORTEST_KEY:
            return reply
        return replace(reply, body=reply.body.replace(self.settings.key.encode(), b"[hidden]"))

    async def _connect(self) -> "ModelConnection":
        async with self._connecting:
            if self._connection is None:
                _forget_openai_variables()
                self._connection = await asyncio.to_thread(_new_connection, self.settings)
            return self._connection


def _forget_openai_variables() -> None:
    """Drop this process's `OPENAI_*` variables, from which the client would add keys and headers."""
    for name in list(os.environ):
        if name.startswith("OPENAI_"):
            del os.environ[name]


def _new_connection(settings: ModelSettings) -> "ModelConnection":
    """Import the client, which takes half a second, and make a connection."""
    try:
        from bot.language_model.connection import ModelConnection
    except ImportError:
        raise ModelFault("model-server-not-installed") from None
    logging.getLogger("httpx2").setLevel(logging.WARNING)  # or it logs every request
    return ModelConnection(settings)
