"""`/roll` and `/odds`."""

from collections.abc import Awaitable

from discord import Interaction, app_commands

from bot.table import suggestions
from bot.table.rolls import odds, roll, secret_rolls, text_suggestions
from bot.table.rolls.odds import CheckOdds, DiceOdds
from bot.table.rolls.questions import Question
from bot.table.rolls.roll import PlainRoll
from cogs.cards.odds import check_odds_card, dice_odds_card
from cogs.cards.question import question_card
from cogs.cards.roll import roll_reply
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder
from cogs.roll_answers import post_in_place, post_outcome


class RollCog(Cog):
    """Rolling at once, and the odds of doing so."""

    @app_commands.command()
    @app_commands.rename(character="as")
    @autocomplete(
        dice=suggest(text_suggestions.dice, "as"), character=suggest(suggestions.playable_characters)
    )
    async def roll(
        self, interaction: Interaction, dice: str, character: str | None = None, secret: bool = False
    ) -> None:
        """Roll dice, a macro or a check in words."""
        responder = self.responder(interaction)
        await post_outcome(responder, await responder.do(roll.roll, dice, character, secret))

    @on("meant")
    async def answer_question(self, responder: Responder, question: int, choice: int) -> None:
        """Post the reading that was meant, and take the question away."""
        await post_in_place(
            responder, await responder.do(roll.answer_question, question, choice), "doubt-settled"
        )

    @on("meant-member")
    async def answer_with_member(self, responder: Responder, question: int) -> None:
        """Post what was typed, for the member whom its unknown name meant."""
        (member,) = responder.picked_members
        await post_in_place(
            responder, await responder.do(roll.answer_with_member, question, member), "doubt-settled"
        )

    @on("view-roll")
    async def view(self, responder: Responder, entry_id: int, _memo: int) -> None:
        """Show a secret roll to one of its keepers."""
        entry = await responder.do(secret_rolls.view, entry_id)
        await responder.post_private(roll_reply(responder.own, PlainRoll(entry_id, entry, secret=True)))

    @on("reveal-roll")
    async def reveal(self, responder: Responder, entry_id: int, memo: int) -> None:
        """Show a secret roll to the table."""
        entry = await responder.do(secret_rolls.reveal, entry_id, memo)
        await responder.redraw(roll_reply(responder.shared, PlainRoll(entry_id, entry, secret=True)))

    @on("again")
    async def roll_again(self, responder: Responder, entry_id: int) -> None:
        """Roll the same text for whoever presses."""
        await post_outcome(responder, await responder.do(roll.roll_again, entry_id))

    @app_commands.command()
    @autocomplete(dice=suggest(text_suggestions.dice))
    async def odds(self, interaction: Interaction, dice: str) -> None:
        """Show the odds of dice, a macro or a check in words."""
        responder = self.responder(interaction)
        await _post_odds(responder, responder.do(odds.report, dice))

    @on("meant-odds")
    async def answer_odds_question(self, responder: Responder, question: int, choice: int) -> None:
        """Show the odds of the reading that was meant."""
        await _post_odds(responder, responder.do(odds.report_on_choice, question, choice))


async def _post_odds(responder: Responder, work: Awaitable[DiceOdds | CheckOdds | Question]) -> None:
    found = await work
    if isinstance(found, Question):
        await responder.post_private(question_card(responder.own, found))
    elif isinstance(found, DiceOdds):
        await responder.post(dice_odds_card(responder.shared, found))
    elif found.is_private:
        await responder.post_private(check_odds_card(responder.own, found))
    else:
        await responder.post(check_odds_card(responder.shared, found))
