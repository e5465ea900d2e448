"""`/macro`."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.locales import Words, escape
from bot.table import suggestions, tracks
from bot.table.rolls import from_packages, macros, saved_actions
from bot.table.rolls.macros import LONGEST_NAME, Macro
from cogs.cards.added_action import addition_card
from cogs.cards.paging import paged
from cogs.cards.parts import Embed, Reply, lines
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.labels import LONGEST_CHOICE
from cogs.core.responder import Responder

Name = Range[str, 1, LONGEST_NAME]
NameOrLabel = Range[str, 1, LONGEST_CHOICE]


class MacroCog(Cog):
    """Saving rolls under a name. The table is told only of its own macros."""

    group = app_commands.Group(name="macro", description="…")

    @group.command()
    @autocomplete(character=suggest(suggestions.changeable_characters))
    async def save(
        self,
        interaction: Interaction,
        name: Name,
        dice: Range[str, 1, 1000],
        table: bool = False,
        character: NameOrLabel | None = None,
    ) -> None:
        """Save a macro, and say which it replaced."""
        responder = self.responder(interaction)
        if character and not table:
            for clock_id in await responder.do(saved_actions.clocks_to_pay_from, character, name, dice):
                await responder.do(tracks.spend_from, clock_id)
        if character:
            macro, replaced = await responder.do(saved_actions.save, character, name, dice, table)
        else:
            macro, replaced = await responder.do(macros.save, name, dice, table)
        say = responder.shared if table else responder.own
        saved = say(_saved_key(macro), name=macro.name, text=macro.text, character=macro.character)
        earlier = say("macro-replaced", text=replaced.text) if replaced else ""
        await responder.post(Reply(lines(saved, earlier)), private=not table)

    @group.command()
    @autocomplete(
        name=suggest(from_packages.suggest_names), character=suggest(suggestions.changeable_characters)
    )
    async def add(
        self, interaction: Interaction, name: NameOrLabel, character: NameOrLabel | None = None
    ) -> None:
        """Give a character a spell or a weapon from the table's packages."""
        responder = self.responder(interaction)
        addition = await responder.do(from_packages.add, name, character)
        await responder.post_private(addition_card(responder.own, addition))

    @on("add-over")
    async def add_over(self, responder: Responder, key: int, character_id: int) -> None:
        """Add it in place of the character's own action."""
        addition = await responder.do(from_packages.add_over, key, character_id)
        await responder.redraw(addition_card(responder.own, addition))

    @group.command(name="list")
    @autocomplete(character=suggest(suggestions.visible_character_names))
    async def list_macros(self, interaction: Interaction, character: NameOrLabel | None = None) -> None:
        """Show the first page of all that the caller can roll by name, or of one character's actions."""
        responder = self.responder(interaction)
        character_id, saved = await responder.do(saved_actions.listing, character)
        await responder.post_private(_listing(responder.own, saved, 0, character_id))

    @group.command()
    @autocomplete(
        name=suggest(saved_actions.suggest_names, "character"),
        character=suggest(suggestions.changeable_characters),
    )
    async def remove(
        self,
        interaction: Interaction,
        name: NameOrLabel,
        table: bool | None = None,
        character: NameOrLabel | None = None,
    ) -> None:
        """Remove a macro, and say what it was."""
        responder = self.responder(interaction)
        macro = await responder.do(saved_actions.remove, character, name, table)
        say = responder.shared if macro.shared else responder.own
        text = say("macro-removed", name=macro.name, text=macro.text)
        await responder.post(Reply(text), private=not macro.shared)

    @on("macros")
    async def turn_page(self, responder: Responder, page: int) -> None:
        """Show another page."""
        await self.turn_page_of_actions(responder, 0, page)

    @on("actions")
    async def turn_page_of_actions(self, responder: Responder, character_id: int, page: int) -> None:
        """Show another page of one character's actions."""
        saved = await responder.do(saved_actions.listing_by_id, character_id)
        await responder.redraw(_listing(responder.own, saved, page, character_id))


def _saved_key(macro: Macro) -> str:
    if macro.character:
        return "action-saved-as-button" if macro.is_button else "action-saved"
    return "macro-saved-for-table" if macro.shared else "macro-saved"


def _listing(say: Words, saved: list[Macro], page: int, character_id: int) -> Reply:
    rows = (_row(say, macro) for macro in saved)
    if character_id:
        text, buttons = paged(say, rows, page, "actions", character_id)
    else:
        text, buttons = paged(say, rows, page, "macros")
    return Reply(embed=Embed(say("macros-title"), text or say("macros-none")), rows=[buttons])


def _row(say: Words, macro: Macro) -> str:
    whose = f" {say('macro-of-table')}" if macro.shared else ""
    if macro.character:
        whose = f" ({escape(macro.character)})"
    return f"**{escape(macro.name)}**{whose} {escape(macro.text)}"
