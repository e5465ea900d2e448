"""The base class of every cog, and the decorator for buttons."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.table.runner import OperationRunner
from cogs.core.autocomplete import Suggester, labelled_options
from cogs.core.responder import Responder

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

ORDER_IS_BEHIND = "order-is-behind"
"""The route of the handler that runs after any interaction which has outdated a turn order's card."""


def on(name: str) -> Callable[[H], H]:
    """Mark a method as the handler of each button or form whose id is `route(name, *numbers)`.

    It is called with a `Responder`, and then those numbers.
    """

    def mark(handler: H) -> H:
        handler.route = name  # type: ignore[attr-defined]
        return handler

    return mark


class Cog(commands.Cog):
    """Some related commands, with the handlers of their buttons and forms."""

    def __init__(self, runner: OperationRunner) -> None:
        self.runner = runner

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Replace each suggestion's label with its value. discord.py calls this before every command."""
        command: Any = interaction.command
        for option, suggester in self._labelled_options[command].items():
            if text := getattr(interaction.namespace, option):
                value = await suggester.value_of(self.responder(interaction), text)
                setattr(interaction.namespace, option, value)
        return True

    def responder(self, interaction: discord.Interaction) -> Responder:
        """Return the responder through which a command runs operations and answers."""
        return Responder.of(interaction, self.runner)

    def routes(self) -> dict[str, Handler]:
        """Return the methods that are marked with `on`, by the name that it was given."""
        handlers = {}
        for name, member in vars(type(self)).items():
            if hasattr(member, "route"):
                handlers[member.route] = getattr(self, name)
        return handlers

    @cached_property
    def _labelled_options(self) -> dict[object, dict[str, Suggester]]:
        commands = (each for each in self.walk_app_commands() if isinstance(each, app_commands.Command))
        return {command: labelled_options(command) for command in commands}
