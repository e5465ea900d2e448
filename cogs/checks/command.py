"""`/check`."""

from typing import Any, Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table import suggestions
from bot.table.checks.model.request import ServerRole
from bot.table.checks.model.terms import LONGEST_STAKES
from bot.table.checks.operations import ask
from bot.table.reader.options import CheckOptions
from bot.table.rolls import roll, text_suggestions
from cogs.checks.answers import post_check
from cogs.checks.pending import timed_span
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.callers import resolved_people
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder, chosen_person
from cogs.roll_answers import post_outcome

Name = Range[str, 1, 100]
Text = Range[str, 1, 400]


class CheckCog(Cog):
    """Asking for a check."""

    @app_commands.command()
    @app_commands.rename(character="as")
    @autocomplete(
        what=suggest(text_suggestions.what),
        character=suggest(suggestions.playable_characters),
        profile=suggest(suggestions.profiles),
        stat=suggest(suggestions.stats),
        skill=suggest(suggestions.skills),
        difficulty=suggest(suggestions.difficulties),
        target=suggest(suggestions.targets),
        opposed=suggest(suggestions.stats),
        position=suggest(suggestions.positions, "profile"),
        effect=suggest(suggestions.effects, "profile"),
        inputs=suggest(suggestions.inputs, "profile", "what"),
    )
    async def check(
        self,
        interaction: Interaction,
        what: Range[str, 1, LONGEST_STAKES],
        player: discord.Member | discord.User | discord.Role | None = None,
        character: Name = "",
        profile: Name = "",
        stat: Name = "",
        skill: Name = "",
        difficulty: Name = "",
        bonus: Text = "",
        dice: Text = "",
        against: discord.User | None = None,
        target: Name = "",
        opposed: Name = "",
        position: Name = "",
        effect: Name = "",
        inputs: Text = "",
        secret: Literal["difficulty", "result"] | None = None,
        deadline: Name = "",
    ) -> None:
        """Post a Roll card."""
        responder = self.responder(interaction)
        roles = _roles(interaction)
        options = CheckOptions(
            what=what,
            player=None if isinstance(player, discord.Role) else chosen_person(player),
            role=roles[player.id] if isinstance(player, discord.Role) else None,
            character=character.strip(),
            against=chosen_person(against),
            target=target.strip(),
            opposed=opposed.strip(),
            profile=profile.strip(),
            stat=stat.strip(),
            skill=skill.strip(),
            difficulty=difficulty.strip(),
            position=position.strip(),
            effect=effect.strip(),
            bonus=bonus.strip(),
            inputs=inputs.strip(),
            dice=dice.strip(),
            secret=secret or "",
            deadline=timed_span(responder, deadline) if deadline else 0,
            mentioned=resolved_people(interaction.data),
            roles_mentioned=roles,
        )
        await post_outcome(responder, await responder.do(roll.check, options))

    @on("inputs")
    async def inputs_given(self, responder: Responder, request: int) -> None:
        """Post the card that was waiting for this form."""
        await post_check(responder, await responder.do(ask.ask_with_inputs, request, responder.typed))


def _roles(interaction: Interaction) -> dict[int, ServerRole]:
    """Return the roles that Discord resolved. One is pinged only if the asker and the bot both may."""
    data: Any = interaction.data or {}
    may_ping_any = interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    return {
        int(key): ServerRole(int(key), role["name"], bool(role.get("mentionable")) or may_ping_any)
        for key, role in (data.get("resolved") or {}).get("roles", {}).items()
    }
