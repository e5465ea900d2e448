"""`/do`, `/say` and `/story`."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table import narration, suggestions
from bot.table.characters import changes
from bot.table.narration import LONGEST_TEXT
from bot.table.rolls import roll
from cogs.cards.narration import FORM_MODES, call_form, notes_card, writing_form
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder
from cogs.roll_answers import post_outcome, refuse_if_inputs_needed

Text = Range[str, 1, LONGEST_TEXT]


class NarrationCog(Cog):
    """Narration in a character's name, and the buttons under it."""

    @app_commands.command()
    @app_commands.rename(character="as")
    @autocomplete(character=suggest(suggestions.playable_characters))
    async def do(
        self, interaction: Interaction, text: Text | None = None, character: str | None = None
    ) -> None:
        """Post what a character does."""
        await _narrate_or_ask(self.responder(interaction), "do", text, character)

    @app_commands.command()
    @app_commands.rename(character="as")
    @autocomplete(character=suggest(suggestions.playable_characters))
    async def say(
        self, interaction: Interaction, text: Text | None = None, character: str | None = None
    ) -> None:
        """Post what a character says."""
        await _narrate_or_ask(self.responder(interaction), "say", text, character)

    @app_commands.command()
    @app_commands.rename(character="as")
    @autocomplete(character=suggest(suggestions.playable_characters))
    async def story(
        self, interaction: Interaction, text: Text | None = None, character: str | None = None
    ) -> None:
        """Post what happens."""
        await _narrate_or_ask(self.responder(interaction), "story", text, character)

    @on("written")
    async def written(self, responder: Responder, mode: int) -> None:
        """Post what was written in the form for a long post."""
        typed = responder.typed
        await _narrate(responder, FORM_MODES[mode], typed["text"], typed.get("as"))

    @on("call")
    async def call_for_check(self, responder: Responder, entry_id: int) -> None:
        """Ask the GM what is to be rolled."""
        entry = await responder.do(narration.action_to_call_on, entry_id)
        await responder.open(call_form(responder.own, entry_id, entry))

    @on("called")
    async def called(self, responder: Responder, entry_id: int) -> None:
        """Post the check from that form."""
        typed = responder.typed
        outcome = await responder.do(roll.call_for_check, entry_id, typed["what"], typed["stakes"])
        refuse_if_inputs_needed(outcome)
        await post_outcome(responder, outcome)

    @on("notes")
    async def notes(self, responder: Responder, memo: int) -> None:
        """Show a GM what a script told them."""
        await responder.post_private(
            notes_card(responder.own, await responder.do(changes.read_gm_notes, memo))
        )


async def _narrate_or_ask(responder: Responder, mode: str, text: str | None, name: str | None) -> None:
    if text is None:
        speaker = await responder.do(narration.speakers_name, mode, name)
        await responder.open(writing_form(responder.own, mode, speaker))
    else:
        responder.typed["text"] = text  # so that a refusal hands it back, as it does a form's
        await _narrate(responder, mode, text, name)


async def _narrate(responder: Responder, mode: str, text: str, name: str | None) -> None:
    await post_outcome(responder, await responder.do(narration.narrate, mode, text, name))
