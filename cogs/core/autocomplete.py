"""Suggestions for a command's options, each from an operation."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, TypeVar

import discord
from discord import app_commands
from msgspec import Struct

from bot.table.suggestions import MOST, PhrasedSuggestion, Suggestion, is_labelled, matching
from cogs.core.labels import is_id_or_number, offerable, told_apart, value_meant
from cogs.core.responder import Responder

C = TypeVar("C", bound=Callable[..., Awaitable[None]])
Choices = list[app_commands.Choice[str]]
SuggestingOperation = Callable[..., Awaitable[Sequence[Suggestion | PhrasedSuggestion]]]


class Suggester(Struct, frozen=True):
    """Where one option's suggestions come from."""

    operation: SuggestingOperation
    other_options: tuple[str, ...]
    typed_out: bool

    async def choices(self, responder: Responder, typed: str) -> Choices:
        """Return as many suggestions as Discord takes."""
        suggestions = await self._suggestions(responder, typed)
        if is_labelled(self.operation):
            suggestions = matching(typed, suggestions)
        return [
            app_commands.Choice(name=label, value=value) for label, value in offerable(suggestions)[:MOST]
        ]

    async def value_of(self, responder: Responder, text: str) -> str:
        """Return the value that an option's text stands for."""
        if is_id_or_number(text) and not self.typed_out:
            return text
        return value_meant(text, await self._suggestions(responder, text))

    async def _suggestions(self, responder: Responder, typed: str) -> list[Suggestion]:
        other_values = [getattr(responder.interaction.namespace, option) for option in self.other_options]
        found = await responder.suggestions(self.operation, typed, *other_values)
        suggestions = [(responder.own.bare(label), value) for label, value in found]
        if is_labelled(self.operation):
            return told_apart(suggestions)
        return suggestions


def suggest(operation: SuggestingOperation, *options: str, typed_out: bool = False) -> Suggester:
    """Return suggestions that come from an operation, for `autocomplete`.

    The operation is given the typed text, and then the value of each of these other options. If it is
    `labelled`, the command gets a label's value in place of the label. With `typed_out`, that holds
    even for a label that is typed as one word in lower case, which is otherwise taken for an id.
    """
    return Suggester(operation, options, typed_out)


def autocomplete(**suggesters: Suggester) -> Callable[[C], C]:
    """Give some of a command's parameters their suggestions. Put it below the command's own decorator."""

    def mark(callback: C) -> C:
        callback.suggesters = suggesters  # type: ignore[attr-defined]
        callbacks = {name: _callback(each) for name, each in suggesters.items()}
        return app_commands.autocomplete(**callbacks)(callback)

    return mark


def labelled_options(command: app_commands.Command[Any, ..., Any]) -> dict[str, Suggester]:
    """Return the suggester of each option whose labels differ from its values, by the option's name."""
    suggesters: dict[str, Suggester] = getattr(command.callback, "suggesters", {})
    return {
        each.display_name: suggesters[each.name]
        for each in command.parameters
        if each.name in suggesters and is_labelled(suggesters[each.name].operation)
    }


def _callback(suggester: Suggester) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    async def choices(interaction: discord.Interaction, typed: str) -> Choices:
        command: Any = interaction.command
        return await suggester.choices(command.binding.responder(interaction), typed)

    return choices
