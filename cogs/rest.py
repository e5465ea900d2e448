"""`/rest`, and the buttons of its message."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table import suggestions
from bot.table.characters import rests
from bot.table.characters.character import LONGEST_NAME
from cogs.cards.character import update_card
from cogs.cards.chronicle import entry_summary
from cogs.cards.parts import Reply
from cogs.cards.rest import rest_card
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder


class RestCog(Cog):
    """The `/rest` command, its offers and its **Undo**."""

    @app_commands.command()
    @autocomplete(kind=suggest(suggestions.rests), character=suggest(suggestions.changeable_characters))
    async def rest(
        self,
        interaction: Interaction,
        kind: Range[str, 1, 150],
        character: Range[str, 1, LONGEST_NAME] | None = None,
    ) -> None:
        """Rest one character, or the party."""
        responder = self.responder(interaction)
        update = await responder.do(rests.take_rest, kind, character)
        await responder.post(rest_card(responder.shared, update), private=update.is_private)

    @on("rest-offer")
    async def press_offer(self, responder: Responder, memo_id: int, number: int) -> None:
        """Take one of a rest's offers."""
        update = await responder.do(rests.take_offer, memo_id, number)
        await responder.post(update_card(responder.shared, update), private=update.view.is_private)

    @on("rest-undo")
    async def press_undo(self, responder: Responder, memo_id: int) -> None:
        """Take a rest back."""
        entry, is_private = await responder.do(rests.undo_rest, memo_id)
        await responder.redraw(Reply(entry_summary(responder.shared, entry)), private=is_private)
