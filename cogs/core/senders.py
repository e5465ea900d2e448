"""The two ways to send a reply: straight to a channel, and with an interaction's token."""

import secrets
from typing import Any

import discord

from cogs.cards.parts import Form, Reply
from cogs.core import payloads
from cogs.core.delivery import Delivery, DiscordRequest, SendResult

_UNKNOWN_MEMBER = 10007


class ChannelSender:
    """Posts and edits messages in the channel of a delivery's origin, with no interaction.

    The bot must have access to the channel. A failure is logged, not raised. Make one for each job:

        sender = ChannelSender(bot, Delivery(Origin("the turn timer", guild_id, channel_id)))
    """

    def __init__(self, client: discord.Client, delivery: Delivery) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(delivery.origin.channel_id)
        self._delivery = delivery

    async def post(self, reply: Reply) -> int | None:
        """Post a reply for all to read. Return the message's id, or None if that failed."""
        nonce = secrets.randbits(64)  # so that Discord posts it once, however many tries arrive
        _, message = await self._delivery.send(
            lambda: self._channel.send(nonce=nonce, **payloads.new_message(reply))
        )
        return message.id if message else None

    async def edit(self, message_id: int, reply: Reply) -> bool:
        """Replace one of the bot's public messages, pinging nobody. Return whether that worked."""
        message = self._channel.get_partial_message(message_id)
        result, _ = await self._delivery.send(lambda: message.edit(**payloads.edited_message(reply)))
        return result is SendResult.SENT

    async def has_member(self, user_id: int) -> bool | None:
        """Return whether someone is in this thread, or None if Discord did not say."""

        async def ask() -> bool:
            try:
                await self._client.http.get_thread_member(self._channel.id, user_id)
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MEMBER:
                    raise
                return False
            return True

        _, is_member = await self._delivery.send(ask)
        return None if is_member is None else bool(is_member)


class InteractionSender:
    """Answers an interaction with its token, for as long as that is of any use."""

    def __init__(self, interaction: discord.Interaction, delivery: Delivery) -> None:
        self.posted_id: int | None = None  # of the message that `post` last sent, if known and public
        self.follow_ups = 0  # how many `post` has sent
        self._interaction = interaction
        self._delivery = delivery
        # Kept here, because discord.py does not know of an answer whose response was lost.
        self._acknowledged = False
        self._given_up: SendResult | None = None

    async def post(self, reply: Reply, *, private: bool) -> SendResult:
        """Send a reply as the first answer or, if there has been one, as a follow-up."""
        send: Any = self._interaction.response.send_message
        if self._acknowledged:
            send = self._interaction.followup.send
            self.follow_ups += 1
        result, response = await self._send(lambda: send(ephemeral=private, **payloads.new_message(reply)))
        if private or response is None:
            self.posted_id = None
        elif isinstance(response, discord.InteractionCallbackResponse):
            self.posted_id = response.message_id
        else:
            self.posted_id = response.id
        return result

    async def edit_pressed(self, reply: Reply) -> SendResult:
        """Answer by replacing the message whose button was pressed, or replace it again."""
        if self._acknowledged:
            return await self.edit_answer(reply)
        edit = self._interaction.response.edit_message
        result, _ = await self._send(lambda: edit(**payloads.edited_message(reply)))
        return result

    async def edit_answer(self, reply: Reply) -> SendResult:
        """Replace the first answer."""
        edit = self._interaction.edit_original_response
        result, _ = await self._send(lambda: edit(**payloads.edited_message(reply)))
        return result

    async def defer(self, *, thinking: bool) -> SendResult:
        """Answer with a private "thinking…" or, to a press, with nothing that shows."""
        defer = self._interaction.response.defer
        result, _ = await self._send(lambda: defer(ephemeral=True, thinking=thinking))
        return result

    async def open_form(self, form: Form) -> SendResult:
        """Answer with a form."""
        result, _ = await self._send(lambda: self._interaction.response.send_modal(payloads.modal(form)))
        return result

    async def suggest_nothing(self) -> None:
        """Answer autocomplete with no choices."""
        await self._send(lambda: self._interaction.response.autocomplete([]))

    async def _send(self, request: DiscordRequest) -> tuple[SendResult, Any]:
        if self._given_up:
            return self._given_up, None
        result, response = await self._delivery.send(request)
        if result is SendResult.SENT:
            self._acknowledged = True
        elif self._token_is_useless_after(result):
            self._given_up = result
        return result, response

    def _token_is_useless_after(self, result: SendResult) -> bool:
        if result is SendResult.FAILED:
            return not self._acknowledged
        return result in (SendResult.ALREADY_ANSWERED, SendResult.LATE)
