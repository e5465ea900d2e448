"""`/condition`, and the button for a save that ends one."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table.characters.character import LONGEST_NAME
from bot.table.conditions import operations, saves, suggestions
from bot.table.conditions.operations import ConditionOptions, ConditionUpdate
from bot.table.reader.condition_text import MOST_ROUNDS
from bot.table.suggestions import changeable_characters
from cogs.cards.turn import entry_card
from cogs.checks.answers import post_check
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder

Name = Range[str, 1, 100]
Names = Range[str, 1, 1000]


class ConditionCog(Cog):
    """Putting conditions on characters, and ending them."""

    group = app_commands.Group(name="condition", description="…")

    @group.command()
    @autocomplete(
        name=suggest(suggestions.condition_names),
        on=suggest(suggestions.bearer_list),
        held_by=suggest(changeable_characters),
    )
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        on: Names = "",
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        until: Literal["start", "end", "their start", "their end"] | None = None,
        does: Range[str, 1, 200] = "",
        save: Name = "",
        held_by: Range[str, 1, LONGEST_NAME] = "",
    ) -> None:
        """Put a condition on some characters."""
        responder = self.responder(interaction)
        options = ConditionOptions(
            name=name, on=on, rounds=rounds or 0, until=until or "", does=does, save=save, held_by=held_by
        )
        await _post(responder, await responder.do(operations.add, options))

    @group.command()
    @autocomplete(name=suggest(suggestions.borne_names, "on"), on=suggest(suggestions.bearer_list))
    async def remove(self, interaction: Interaction, name: Name, on: Names = "") -> None:
        """End a condition."""
        responder = self.responder(interaction)
        await _post(responder, await responder.do(operations.remove, name, on))

    @on("condition-save")
    async def press_save(self, responder: Responder, memo_id: int) -> None:
        """Ask for the save that a turn's message offers."""
        await post_check(responder, await responder.do(saves.save_to_end, memo_id))


async def _post(responder: Responder, update: ConditionUpdate) -> None:
    if update.has_hidden_names:
        await responder.post_private(entry_card(responder.own, update.entry))
    if not update.is_private:
        await responder.post(entry_card(responder.shared, update.entry))
