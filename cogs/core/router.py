"""The command tree, through which every command, button and form passes."""

import asyncio
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.locales import Refusal
from bot.locales.languages import fingerprint
from bot.table.runner import OperationRunner
from cogs.core.arrival import tidy_on_arrival
from cogs.core.cog import ORDER_IS_BEHIND, Handler
from cogs.core.descriptions import localised
from cogs.core.late_forms import OPEN_LATE_FORM, LateForms
from cogs.core.payloads import CONTENTS_MARK
from cogs.core.rate_limit import RateLimit
from cogs.core.responder import Responder

BUTTONS_AND_FORMS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(app_commands.CommandTree):
    """Admits each interaction, passes it to its handler, and answers for a handler that fails."""

    runner: OperationRunner

    def __init__(self, client: discord.Client, **options: Any) -> None:
        super().__init__(client, **options)
        tidy_on_arrival(client)
        self.routes: dict[str, Handler] = {}
        self.actions = RateLimit(burst=120, per_second=2)
        self.keystrokes = RateLimit(burst=600, per_second=10)
        self.wake_model: Callable[[], None] | None = None
        self._stopping = False
        self._late_forms = LateForms()
        self._running: dict[int, asyncio.Task[object]] = {}  # by the interaction's id

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Return whether to handle an interaction.

        Not if the bot is stopping, another delivery of it is being handled, or its person is too fast.
        """
        task = asyncio.current_task()
        if task is None or interaction.id in self._running:
            return False
        responder = Responder.of(interaction, self.runner)
        self._running[interaction.id] = task
        task.add_done_callback(lambda _: self._after_handler(responder))
        responder.start_clock(self._late_forms)
        if interaction.type is discord.InteractionType.autocomplete:
            if not self._stopping and self.keystrokes.allows(interaction.user.id):
                return True
            await responder.suggest_nothing()
        elif self._stopping:
            await responder.send_error(Refusal("stopping"))
        else:
            if self.actions.allows(interaction.user.id):
                return True
            await responder.send_error(Refusal("too-fast"))
        return False

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answer for a command that raised an error."""
        cause: BaseException = error
        if isinstance(error, app_commands.CommandInvokeError):
            cause = error.original
        if isinstance(cause, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("command-outdated")
        await Responder.of(interaction, self.runner).send_error(cause)

    async def route(self, interaction: discord.Interaction) -> None:
        """Handle a button, menu or form. Its id alone picks the handler, so it works after a restart."""
        if not await self.interaction_check(interaction):
            return
        responder = Responder.of(interaction, self.runner)
        data: Any = interaction.data
        route, _, _ = data["custom_id"].partition(CONTENTS_MARK)
        name, *numbers = route.split(":")
        try:
            if late := self._late_forms.offered_by(interaction.message):
                responder.resume(late)
                if name == OPEN_LATE_FORM:
                    await responder.open(late.form)
                    return
            if name not in self.routes:
                raise Refusal("button-unknown")
            await self.routes[name](responder, *map(int, numbers))
        except Exception as error:
            await responder.send_error(error)

    async def idle(self) -> None:
        """Wait until no interaction is being handled."""
        while self._running:
            await self._wait_for_those_in_hand()

    async def finish(self) -> None:
        """Wait for what is in hand, while play goes on. Then refuse anything new, and wait for the rest."""
        await self._wait_for_those_in_hand()
        self._stopping = True
        await self._wait_for_those_in_hand()

    async def sync_if_changed(self) -> None:
        """Send the commands to Discord, unless it already has them as they are."""
        application = self.client.application
        assert application, "not logged in"
        # A command may name only the ways to install that are ticked in the developer portal.
        users_can_install = application.user_integration_config is not None
        self.allowed_installs = app_commands.AppInstallationType(guild=True, user=users_can_install)
        self.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=users_can_install
        )
        commands = [command.to_dict(self) for command in self.get_commands()]

        async def sync() -> None:
            # The public `sync` cannot be given a payload.
            payload: Any = localised(commands)
            await self.client.http.bulk_upsert_global_commands(application.id, payload)

        # The language files' fingerprint stands in for the descriptions, so a usual start parses none.
        state = json.dumps([application.id, commands, fingerprint()], sort_keys=True)
        await self.runner.when_changed("commands", hashlib.sha256(state.encode()).hexdigest(), sync)

    def _after_handler(self, responder: Responder) -> None:
        """Redraw any turn order that an interaction has outdated, and then forget the interaction."""
        responder.cancel_clock()
        if responder.order_is_behind or responder.orders_elsewhere:
            redrawing = asyncio.create_task(self._redraw_orders(responder))
            self._running[responder.interaction.id] = redrawing
            redrawing.add_done_callback(lambda _: self._forget(responder))
        else:
            self._forget(responder)

    async def _redraw_orders(self, responder: Responder) -> None:
        try:
            await self.routes[ORDER_IS_BEHIND](responder)
        except Exception as error:
            await responder.send_error(error)

    async def _wait_for_those_in_hand(self) -> None:
        for interaction_id in list(self._running):
            while task := self._running.get(interaction_id):  # a second one, if an order is redrawn
                await asyncio.wait([task])

    def _forget(self, responder: Responder) -> None:
        interaction = responder.interaction
        if responder.calls_model and self.wake_model:  # only now, so that its word follows the answer
            self.wake_model()
        del self._running[interaction.id]
        # Its responder and its response refer back to it, which would keep it until garbage is collected.
        interaction.extras.clear()
        with suppress(AttributeError):
            del interaction._cs_response  # type: ignore[attr-defined]
