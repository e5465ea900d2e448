"""Running operations and posting in a channel with no interaction, as the timer and a model do."""

from collections.abc import Sequence
from typing import ParamSpec, TypeVar

import discord
from msgspec.structs import replace

from bot.locales import ENGLISH, Words
from bot.table.caller import Caller
from bot.table.ids import new_id
from bot.table.runner import LookUp, Operation, OperationRunner
from cogs.cards.parts import Reply
from cogs.core.delivery import Delivery, SendResult
from cogs.core.error_log import Origin
from cogs.core.senders import ChannelSender

P = ParamSpec("P")
T = TypeVar("T")


class Errand:
    """Some work in one channel that no interaction asked for. Once a post has failed, it sends no more."""

    def __init__(self, client: discord.Client, runner: OperationRunner, caller: Caller, name: str) -> None:
        self.caller = caller
        self.shared = ENGLISH  # the table's language, once an operation has run
        self.reaches_channel = True
        self.order_is_behind = False
        self.orders_elsewhere: set[int] = set()
        self.origin = Origin(name, caller.guild_id, caller.channel_id)
        self._client = client
        self._runner = runner
        self._delivery = Delivery(self.origin)
        self._sender = ChannelSender(client, self._delivery)

    @property
    def may_get_through_later(self) -> bool:
        """Whether it has stopped sending for a reason that passes, such as an outage at Discord."""
        is_passing = self._delivery.last_failure in (SendResult.FAILED, SendResult.BLOCKED)
        return is_passing and not self.reaches_channel

    @property
    def channel_is_gone(self) -> bool:
        """Whether Discord has said that the channel is deleted."""
        return self._delivery.last_failure is SendResult.NO_CHANNEL

    async def do(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run an operation for `caller`, and return its result."""
        completed = await self._runner.run(new_id(), self.caller, operation, *args, **kwargs)
        if completed.committed:
            self.order_is_behind |= completed.outdates_order
            self.orders_elsewhere |= completed.orders_elsewhere
        self.shared = Words(completed.table.language)
        return completed.result

    async def look_up(self, look_up: LookUp, row_id: int) -> int:
        """Read one number about a row."""
        return await self._runner.look_up(look_up, row_id)

    async def present(self, user_ids: Sequence[int]) -> list[int]:
        """Return those who may be pinged here. A ping would bring someone back into a private thread."""
        if not self.caller.private_thread:
            return list(user_ids)
        found = []
        for user_id in user_ids:
            is_member = await self._sender.has_member(user_id) if self.reaches_channel else None
            self.reaches_channel = is_member is not None
            if is_member:
                found.append(user_id)
        return found

    async def post(self, reply: Reply) -> int | None:
        """Post a message. Return its id, or None if that failed."""
        message_id = await self._sender.post(reply) if self.reaches_channel else None
        self.reaches_channel = message_id is not None
        return message_id

    async def try_to_edit(self, message_id: int, reply: Reply) -> bool:
        """Replace a message in this channel. Return whether that worked."""
        return self.reaches_channel and await self._sender.edit(message_id, reply)

    async def try_to_edit_in(self, channel_id: int, message_id: int, reply: Reply) -> bool:
        """Replace a message in another channel. Return whether that worked."""
        delivery = Delivery(replace(self.origin, channel_id=channel_id))
        return await ChannelSender(self._client, delivery).edit(message_id, reply)
