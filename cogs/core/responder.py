"""Running operations for an interaction, and answering it."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, ParamSpec, TypeVar

import aiohttp
import discord
from msgspec.structs import replace

from bot.dice.lazy import lazy
from bot.locales import ENGLISH, Markdown, Refusal, Words, escape, language_of
from bot.rules import BrokenSystem
from bot.table.caller import Caller, Person
from bot.table.ids import new_id
from bot.table.packages.downloads import DownloadFailed
from bot.table.packages.suitable import PackageWanted
from bot.table.runner import LookUp, Operation, OperationRunner
from cogs.cards.getting import failed_download_card, wanted_card
from cogs.cards.make_button import buttons_for_refusal
from cogs.cards.parts import MOST_CONTENT, Form, Reply, lines
from cogs.core.callers import (
    bot_may_post,
    bot_sees_channel,
    caller_of,
    is_user_install_only,
    picked_people,
    picked_values,
    uploaded_file,
)
from cogs.core.delivery import Delivery, SendResult
from cogs.core.error_log import cause_of, log_crash, log_failure, origin_of
from cogs.core.late_forms import LateForm, LateForms
from cogs.core.no_echo import echo_wanted
from cogs.core.senders import ChannelSender, InteractionSender

P = ParamSpec("P")
T = TypeVar("T")

_SECONDS_BEFORE_DEFERRING = 1.5  # Discord waits three
_MOST_FOLLOW_UPS = 5  # that Discord allows a guest
_FILE_BOX = discord.ComponentType.file_upload.value
_ANSWERED = (SendResult.SENT, SendResult.ALREADY_ANSWERED)
_TOKEN_FAILED = (SendResult.LATE, SendResult.FAILED)  # the channel may still work


def chosen_person(user: discord.User | discord.Member | None) -> Person | None:
    """Return the member whom an option names, if any. Refuse a bot, which cannot press buttons."""
    if user is None:
        return None
    if user.bot:
        raise Refusal("bot-cannot-play", name=user.display_name)
    return Person(user.id, user.display_name)


class Responder:
    """What a cog uses to handle one interaction: `do` runs an operation, and the rest answer.

    No method raises a failure to send. Each logs it, and tries another way to show the reply, though
    never to more readers than it was meant for.
    """

    def __init__(self, interaction: discord.Interaction, runner: OperationRunner) -> None:
        self.interaction = interaction
        self.own = Words(language_of(interaction.locale.value))  # the reader's language, for private replies
        self.shared = ENGLISH  # the table's language, once an operation has run
        self.order_is_behind = False  # the card of this channel's turn order, after what was done
        self.orders_elsewhere: set[int] = set()  # the ids of other channels' orders that are behind
        self.calls_model = False  # it has stored something at a table where a model has a seat
        self._runner = runner
        # The first commit goes under the interaction's id, so that a second delivery changes nothing.
        self._operation_id = interaction.id
        self._delivery = Delivery(origin_of(interaction))
        self._sender = InteractionSender(interaction, self._delivery)
        self._is_thinking = False
        self._timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[None] | None = None
        self._late_forms: LateForms | None = None
        self._card_sender: InteractionSender | None = None  # see `resume`

    @classmethod
    def of(cls, interaction: discord.Interaction, runner: OperationRunner) -> "Responder":
        """Return an interaction's one responder, so that a command's error handler knows what it sent."""
        if "responder" not in interaction.extras:
            interaction.extras["responder"] = cls(interaction, runner)
        responder: Responder = interaction.extras["responder"]
        return responder

    @lazy
    def caller(self) -> Caller:
        """Who is acting, and where."""
        return caller_of(self.interaction)

    @lazy
    def typed(self) -> dict[str, str]:
        """A submitted form's text, by the id of each field."""
        data: Any = self.interaction.data or {}
        texts = {}
        for label in data.get("components", []):
            if "component" in label and label["component"]["type"] != _FILE_BOX:
                field = label["component"]
                menu_choices = field.get("values") or ()
                texts[field["custom_id"]] = field.get("value") or "".join(menu_choices)
        return texts

    @property
    def uploaded(self) -> discord.Attachment | None:
        """The file that came with a submitted form."""
        return uploaded_file(self.interaction)

    @property
    def picked(self) -> list[str]:
        """The values that were picked from a `Menu`."""
        return picked_values(self.interaction)

    @property
    def picked_members(self) -> list[Person]:
        """Those who were picked from a `MemberMenu`."""
        return picked_people(self.interaction)

    @property
    def is_guest(self) -> bool:
        """Whether the app is here only because a person installed it, who need not be the caller."""
        return is_user_install_only(self.interaction)

    @property
    def reaches_channel(self) -> bool:
        """Whether the bot may try to post and edit here by itself. A guest can only answer."""
        return (not self.is_guest or self.caller.alone) and bot_sees_channel(self.interaction)

    @property
    def only_follows_up(self) -> bool:
        """Whether a slow press was acknowledged unseen, so that even its first reply is a follow-up."""
        return self._deferral is not None and self.interaction.message is not None

    def can_follow_up(self, times: int) -> bool:
        """Return whether Discord will take so many more messages, after the first answer."""
        return not self.is_guest or self._sender.follow_ups + times <= _MOST_FOLLOW_UPS

    async def do(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run an operation for this person, and return its result."""
        completed = await self._runner.run(self._operation_id, self.caller, operation, *args, **kwargs)
        if completed.committed:
            self._operation_id = new_id()
            self.order_is_behind |= completed.outdates_order
            self.orders_elsewhere |= completed.orders_elsewhere
            self.calls_model |= completed.table.model == "gm"
        self.shared = Words(completed.table.language)
        return completed.result

    async def look_up(self, look_up: LookUp, row_id: int) -> int:
        """Read one number about a row, which is cheaper than any operation."""
        return await self._runner.look_up(look_up, row_id)

    async def suggestions(
        self, operation: Operation[P, Sequence[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> Sequence[T]:
        """Run an operation for autocomplete. An error gives no suggestions, as it cannot be shown."""
        try:
            return await self.do(operation, *args, **kwargs)
        except Exception as error:
            self._log_unless_refusal(error)
            return ()
        finally:
            if self.interaction.type is discord.InteractionType.autocomplete:
                await self.stop_clock()

    async def suggest_nothing(self) -> None:
        """Answer autocomplete with no choices."""
        await self.stop_clock()
        await self._sender.suggest_nothing()

    def start_clock(self, late_forms: LateForms) -> None:
        """Defer the interaction unless an answer is on its way in good time. The router calls this."""
        self._late_forms = late_forms
        self._timer = asyncio.get_running_loop().call_later(_SECONDS_BEFORE_DEFERRING, self._time_is_up)

    def cancel_clock(self) -> None:
        """Begin no deferral from now on."""
        if self._timer:
            self._timer.cancel()

    async def stop_clock(self) -> None:
        """Begin no deferral, and wait for one that has begun, so that an answer cannot overtake it."""
        self.cancel_clock()
        if self._deferral:
            await self._deferral

    def resume(self, late: LateForm) -> None:
        """Treat a late form's submission as coming from what was first pressed, not from the offer."""
        self.interaction.message = late.interaction.message
        self._card_sender = late.sender

    async def post(self, reply: Reply, *, private: bool = False) -> None:
        """Answer with a new message, or follow up with one if there has been an answer."""
        await self.stop_clock()
        if self._is_thinking:
            still_to_send = await self._replace_thinking(reply, private)
            if not still_to_send:
                return
        result = await self._sender.post(reply, private=private)
        if result not in _ANSWERED:
            await self._post_another_way(reply, private, result)

    async def post_to_keep(self, reply: Reply) -> int | None:
        """Post a public reply. Return its message's id, if known, so that it can be edited later."""
        echo_wanted.set(True)
        await self.post(reply)
        return self._sender.posted_id

    async def post_private(self, reply: Reply) -> None:
        """Post a reply that only the caller sees."""
        await self.post(reply, private=True)

    async def replace_private(self, reply: Reply) -> None:
        """Replace the private message with which a press was answered, or else post another."""
        # The first answer to a slow press is the pressed message itself, which may be public.
        if self.only_follows_up or await self._sender.edit_answer(reply) not in _ANSWERED:
            await self.post_private(reply)

    async def open(self, form: Form) -> None:
        """Answer with a form. Discord allows that only as the first answer, so a late one gets a button."""
        await self.stop_clock()
        if self._deferral and self._late_forms:
            late = LateForm(form, self.interaction, self._sender)
            await self.post_private(self._late_forms.offer(self.own, late))
        elif await self._sender.open_form(form) is SendResult.REFUSED:
            await self.post_private(Reply(self.own("discord-refused-form")))

    async def redraw(self, reply: Reply, *, private: bool = False) -> None:
        """Replace the message that was pressed or, where Discord refuses that, answer with a new one.

        A `private` reply never replaces a public message, such as the sheet of a character since hidden.
        Call this as the first answer, and after that only to redraw the same message again.
        """
        await self.stop_clock()
        pressed = self.interaction.message
        if pressed is None or (private and not pressed.flags.ephemeral):
            await self.post_private(reply)
            return
        if self._card_sender:
            await self._sender.edit_pressed(Reply(self.own("answered-below")))
        result = await (self._card_sender or self._sender).edit_pressed(reply)
        if result in _ANSWERED:
            return
        if pressed.flags.ephemeral:
            await self.post_private(reply)
        elif result in _TOKEN_FAILED:
            await self.redraw_elsewhere(pressed.id, reply)
        else:
            await self.post(reply)

    async def redraw_elsewhere(self, message_id: int, reply: Reply) -> None:
        """Replace any public message of the bot's in this channel or, failing that, post a new one.

        Answer before calling this, because it can wait on a rate limit.
        """
        if not (self.is_guest or self.reaches_channel):
            # The card is still there, and catches up at its next press. So this has no buttons of its own.
            note = self.shared("card-out-of-reach", link=Markdown(self.link(message_id)))
            await self.post(_with_note(replace(reply, rows=(), pings=(), role_ping=0), note))
        elif not await self.try_to_edit(message_id, reply):
            await self.post(reply)

    async def try_to_edit(self, message_id: int, reply: Reply) -> bool:
        """Replace a public message of the bot's in this channel, after answering. Return if that worked."""
        channel = self._channel_sender()
        return channel is not None and await channel.edit(message_id, reply)

    async def try_to_edit_in(self, channel_id: int, message_id: int, reply: Reply) -> bool:
        """Replace a public message of the bot's in another channel. Return whether that worked."""
        delivery = Delivery(replace(self._delivery.origin, channel_id=channel_id))
        return await ChannelSender(self.interaction.client, delivery).edit(message_id, reply)

    def link(self, message_id: int) -> str:
        """Return the address of a message in this channel."""
        return self.caller.link(message_id)

    async def send_error(self, error: BaseException) -> None:
        """Tell the caller of a refusal or a crash, in private."""
        self._log_unless_refusal(error)
        await self.post_private(_error_reply(self.own, _refusal_for(error), list(self.typed.values())))

    def _log_unless_refusal(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            return
        origin = self._delivery.origin
        if _is_network_error(error):
            what = f"Discord could not be reached ({cause_of(error)})"
            log_failure(logging.WARNING, origin, what, "If it goes on, check this machine's network.")
        elif isinstance(error, ChildProcessError):
            advice = "If it goes on, check this machine's memory and load."
            log_failure(logging.WARNING, origin, f"A worker process was lost ({error})", advice)
        else:
            log_crash(origin, error)

    def _channel_sender(self) -> ChannelSender | None:
        """Return the way to this channel, or None where the bot can only answer."""
        if not self.reaches_channel:
            return None
        return ChannelSender(self.interaction.client, self._delivery)

    def _time_is_up(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        """Acknowledge the interaction, showing nothing to anyone else: the answer may yet be a secret."""
        if self.interaction.type is discord.InteractionType.autocomplete:
            await self._sender.suggest_nothing()  # it cannot be deferred
        elif self.interaction.message:
            await self._sender.defer(thinking=False)
        else:
            self._is_thinking = await self._sender.defer(thinking=True) is SendResult.SENT

    async def _replace_thinking(self, reply: Reply, private: bool) -> bool:
        """Replace the "thinking…" message. Return True if the reply must still be sent on its own.

        That message is private and stays so, so a note replaces it if the reply is for everyone.
        """
        replacement = reply if private else Reply(self.own("answered-below"))
        result = await self._sender.edit_answer(replacement)
        if result is SendResult.DELETED:
            self._is_thinking = False
            return True
        if result is not SendResult.SENT:
            # Discord also puts the first follow-up in the place of "thinking…".
            result = await self._sender.post(replacement, private=True)
        if result is SendResult.SENT:
            self._is_thinking = False
            return not private
        return private or not await self._post_in_channel(reply)

    async def _post_another_way(self, reply: Reply, private: bool, result: SendResult) -> None:
        """Show a reply that could not be sent, or at least say so, because what was done still stands."""
        if not private:
            if result in _TOKEN_FAILED and await self._post_in_channel(reply):
                return
            with_note = _with_note(reply, self.own("discord-refused-public"))
            if await self._sender.post(replace(with_note, rows=()), private=True) in _ANSWERED:
                return
        await self._sender.post(Reply(self.own("discord-lost-answer")), private=True)

    async def _post_in_channel(self, reply: Reply) -> bool:
        """Post a lost answer as an ordinary message. Return whether that worked."""
        channel = self._channel_sender()
        if channel is None or not bot_may_post(self.interaction, reply):
            return False
        note = self.shared("discord-late-answer", name=self.caller.person.name)
        return await channel.post(_with_note(reply, note)) is not None


def _is_network_error(error: BaseException) -> bool:
    return isinstance(error, aiohttp.ClientError | discord.DiscordServerError)


def _refusal_for(error: BaseException) -> Refusal:
    """Return what to tell a person of an error."""
    if isinstance(error, Refusal):
        return error
    if _is_network_error(error):
        return Refusal("discord-faltered")
    if isinstance(error, ChildProcessError):
        return Refusal("worker-lost")
    return Refusal("crashed")


def _error_reply(say: Words, refusal: Refusal, form_texts: list[str]) -> Reply:
    """Return a refusal as a reply. It hands back what was typed in a form, which Discord has closed."""
    if isinstance(refusal, PackageWanted):
        return wanted_card(say, refusal)
    if isinstance(refusal, DownloadFailed):
        return failed_download_card(say, refusal)
    faults = []
    if isinstance(refusal, BrokenSystem):
        faults = [fault.phrase for fault in refusal.faults]
    text = lines(say.phrase(refusal.phrase), *map(say.phrase, faults))
    quoted = [f"> {escape(line)}" for line in lines(*form_texts).strip().splitlines()]
    if quoted:
        text = lines(text, say("you-wrote"), *quoted)
    if len(text) > MOST_CONTENT:
        in_full = lines(*map(say.bare, faults), *form_texts)
        if in_full:
            return Reply(text, files=[("in-full.txt", in_full.encode())])
    return Reply(text, rows=[buttons_for_refusal(say, refusal)])


def _with_note(reply: Reply, note: str) -> Reply:
    """Return the reply with a note in small print, unless that would make it too long."""
    content = lines(reply.content, f"-# {note}")
    if len(content) > MOST_CONTENT:
        return reply
    return replace(reply, content=content)
