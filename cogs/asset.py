"""`/asset`."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table.packages import assets, suggestions
from bot.table.suggestions import changeable_characters, visible_character_names
from cogs.cards.asset import asset_list_card, held_asset_card, printed_asset_card
from cogs.cards.chronicle import entry_summary
from cogs.cards.parts import Reply
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder

Name = Range[str, 1, 100]


class AssetCog(Cog):
    """The commands and buttons for characters' assets."""

    group = app_commands.Group(name="asset", description="…")

    @group.command()
    @autocomplete(name=suggest(suggestions.printed_assets), character=suggest(changeable_characters))
    async def add(self, interaction: Interaction, name: Name, character: Name | None = None) -> None:
        """Give a character an asset."""
        responder = self.responder(interaction)
        view = await responder.do(assets.add, name, character)
        await responder.post(held_asset_card(responder.shared, view), private=view.character.npc)

    @group.command()
    @autocomplete(
        name=suggest(suggestions.any_assets, "character"), character=suggest(visible_character_names)
    )
    async def show(
        self, interaction: Interaction, name: Name | None = None, character: Name | None = None
    ) -> None:
        """Show a character's assets, or one asset."""
        responder = self.responder(interaction)
        found = await responder.do(assets.show, name, character)
        if isinstance(found, assets.AssetList):
            await responder.post_private(asset_list_card(responder.own, found))
        elif isinstance(found, assets.AssetView):
            await responder.post_private(held_asset_card(responder.own, found))
        else:
            await responder.post_private(printed_asset_card(found))

    @group.command()
    @autocomplete(
        name=suggest(suggestions.held_assets, "character"), character=suggest(changeable_characters)
    )
    async def remove(self, interaction: Interaction, name: Name, character: Name | None = None) -> None:
        """Take an asset from a character."""
        responder = self.responder(interaction)
        view = await responder.do(assets.remove, name, character)
        assert view.entry
        await responder.post(Reply(entry_summary(responder.shared, view.entry)), private=view.character.npc)

    @on("asset")
    async def press_asset(self, responder: Responder, character_id: int, held_id: int) -> None:
        """Show one asset from a character's list."""
        view = await responder.do(assets.show_held, character_id, held_id)
        await responder.post_private(held_asset_card(responder.own, view))

    @on("ability")
    async def press_ability(
        self, responder: Responder, character_id: int, held_id: int, position: int, marked: int
    ) -> None:
        """Mark or clear an ability."""
        view = await responder.do(assets.mark, character_id, held_id, position, bool(marked))
        await responder.redraw(held_asset_card(responder.shared, view), private=view.character.npc)
