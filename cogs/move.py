"""`/move`."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.locales import Refusal
from bot.table.packages import moves, suggestions
from cogs.cards.move import move_card, moves_card, question_form
from cogs.checks.answers import post_check
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder

Name = Range[str, 1, 100]


class MoveCog(Cog):
    """The command and buttons for moves."""

    @app_commands.command()
    @autocomplete(name=suggest(suggestions.move_names), stat=suggest(moves.suggest_stats, "name"))
    async def move(
        self,
        interaction: Interaction,
        name: Name | None = None,
        stat: Name | None = None,
        bonus: Range[str, 1, 400] | None = None,
    ) -> None:
        """List the moves, show one, or post its Roll card."""
        responder = self.responder(interaction)
        if name is None and (stat or bonus):
            raise Refusal("move-needs-name")
        if name is None:
            await responder.post_private(moves_card(responder.own, await responder.do(moves.list_moves)))
            return
        result = await responder.do(moves.show_or_roll, name, (stat or "").strip(), (bonus or "").strip())
        if isinstance(result, moves.MoveView):
            await _show(responder, result)
        else:
            await post_check(responder, result)

    @on("moves")
    async def pick_move(self, responder: Responder, _page: int) -> None:
        """Show the move that was picked from the list."""
        await _show(responder, await responder.do(moves.show_by_key, int(responder.picked[0])))

    @on("move")
    async def press_roll(self, responder: Responder, move_key: int, number: int, bonus_id: int) -> None:
        """Post the Roll card for one of a move's buttons, or for the form that it opened."""
        typed = responder.typed.get("value")
        result = await responder.do(moves.roll_from_button, move_key, number, bonus_id, typed)
        if isinstance(result, moves.MoveQuestion):
            await responder.open(question_form(responder.own, result, number, bonus_id))
        else:
            await post_check(responder, result)


async def _show(responder: Responder, view: moves.MoveView) -> None:
    if view.move.roll == "none":
        await responder.post(move_card(responder.shared, view))
    else:
        # Its buttons show one character's stats. The table will see the Roll card.
        await responder.post_private(move_card(responder.own, view))
