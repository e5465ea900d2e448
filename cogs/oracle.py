"""`/oracle`."""

from collections.abc import Awaitable

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table.packages import oracles, suggestions
from cogs.cards.oracle import answer_card, columns_card
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder


class OracleCog(Cog):
    """The command and buttons for oracles."""

    @app_commands.command()
    @autocomplete(name=suggest(suggestions.oracle_names))
    async def oracle(self, interaction: Interaction, name: Range[str, 1, 100] | None = None) -> None:
        """Roll on an oracle."""
        responder = self.responder(interaction)
        await _post_result(responder, responder.do(oracles.roll_by_name, name))

    @on("oracle")
    async def press_oracle(self, responder: Responder, key: int, question_id: int = 0) -> None:
        """Roll on the oracle that a button names."""
        await _post_result(responder, responder.do(oracles.roll_by_key, key, question_id))


async def _post_result(
    responder: Responder, work: Awaitable[oracles.OracleResult | oracles.ColumnChoice]
) -> None:
    result = await work
    if isinstance(result, oracles.ColumnChoice):
        await responder.post_private(columns_card(responder.own, result))
    else:
        await responder.post(answer_card(responder.shared, result))
