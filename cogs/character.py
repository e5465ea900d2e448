"""`/character`, and the buttons of a sheet."""

from discord import Attachment, Interaction, User, app_commands
from discord.app_commands import Range

from bot.locales import Refusal, Words
from bot.table import suggestions
from bot.table.character_files import exports, imports
from bot.table.character_files.formats import CharacterFormat
from bot.table.characters import advancement, making, operations
from bot.table.characters.advancement import AdvancementResult
from bot.table.characters.character import LONGEST_NAME
from bot.table.characters.operations import CharacterUpdate
from bot.table.characters.set_stats import (
    NameQuestion,
    SignQuestion,
    answer_names,
    answer_question,
    set_stats,
)
from bot.table.views.characters import SheetView
from cogs.cards.advancement import advancement_card
from cogs.cards.character import new_sheet_card, sheet_card, sheet_form, update_card
from cogs.cards.character_files import export_cards
from cogs.cards.import_preview import paste_form
from cogs.cards.parts import Reply, key_of
from cogs.cards.sign_question import name_question_card, sign_question_card
from cogs.cards.turn import entry_card
from cogs.checks.answers import ask_to_keep_concentrating
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder, chosen_person
from cogs.importing import import_file

Name = Range[str, 1, LONGEST_NAME]


class CharacterCog(Cog):
    """The `/character` commands, and the buttons and form of a sheet."""

    group = app_commands.Group(name="character", description="…")

    @group.command()
    @autocomplete(stats=suggest(suggestions.stat_list), template=suggest(making.template_names))
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        stats: str = "",
        npc: bool = False,
        template: Range[str, 1, 100] = "",
    ) -> None:
        """Make a character, and post the sheet."""
        responder = self.responder(interaction)
        view = await responder.do(making.create, name, stats, npc, template)
        await responder.post(new_sheet_card(_words_for(responder, view), view), private=view.is_private)

    @group.command(name="set")
    @autocomplete(stats=suggest(suggestions.stat_list), name=suggest(suggestions.changeable_characters))
    async def set_stats(self, interaction: Interaction, stats: str, name: Name | None = None) -> None:
        """Change some stats and notes, or ask privately what is meant."""
        responder = self.responder(interaction)
        result = await responder.do(set_stats, stats, name)
        if isinstance(result, SignQuestion):
            await responder.post_private(sign_question_card(responder.own, result))
        elif isinstance(result, NameQuestion):
            await responder.post_private(name_question_card(responder.own, result))
        else:
            await _post_update(responder, result)

    @group.command()
    @autocomplete(name=suggest(suggestions.visible_character_names))
    async def show(self, interaction: Interaction, name: Name | None = None) -> None:
        """Show a sheet privately."""
        responder = self.responder(interaction)
        view = await responder.do(operations.show, name)
        await responder.post_private(sheet_card(responder.own, view))

    @group.command()
    @autocomplete(name=suggest(suggestions.playable_characters))
    async def use(self, interaction: Interaction, name: Name | None = None) -> None:
        """Choose which character to play, or none."""
        responder = self.responder(interaction)
        character = await responder.do(operations.use, name)
        if character:
            text = responder.own("character-in-use", name=character.name)
        else:
            text = responder.own("character-put-down")
        await responder.post_private(Reply(text))

    @group.command()
    @autocomplete(name=suggest(suggestions.changeable_characters))
    async def remove(self, interaction: Interaction, name: Name | None = None) -> None:
        """Remove a character."""
        responder = self.responder(interaction)
        await _post_update(responder, await responder.do(operations.remove, name))

    @group.command()
    @autocomplete(
        unlock=suggest(advancement.unlock_names, "name"), name=suggest(suggestions.changeable_characters)
    )
    async def advance(
        self, interaction: Interaction, unlock: Range[str, 1, 150] | None = None, name: Name | None = None
    ) -> None:
        """Take an unlock, or with none named, list them."""
        responder = self.responder(interaction)
        options = await responder.do(advancement.options_by_name, name)
        if not unlock:
            await responder.post_private(advancement_card(responder.own, options))
            return
        result = await responder.do(advancement.advance, options.view.character.id, unlock)
        await _post_advancement(responder, result)

    @group.command(name="import")
    async def import_characters(
        self, interaction: Interaction, file: Attachment | None = None, player: User | None = None
    ) -> None:
        """Import a file or, with none, open a form to paste a stat block into."""
        responder = self.responder(interaction)
        person = chosen_person(player)
        if file is None:
            memo_id = await responder.do(imports.remember_player, person) if person else 0
            await responder.open(paste_form(responder.own, memo_id))
            return
        await import_file(responder, file, person)

    @group.command()
    @app_commands.rename(kind="format")
    @autocomplete(name=suggest(suggestions.visible_character_names))
    async def export(
        self, interaction: Interaction, kind: CharacterFormat = "yaml", name: Name | None = None
    ) -> None:
        """Send a file of characters privately."""
        responder = self.responder(interaction)
        export = await responder.do(exports.export_characters, kind, name)
        for card in export_cards(responder.own, export):
            await responder.post_private(card)

    @on("advance")
    async def press_unlock(self, responder: Responder, character_id: int, key: int, taken: int) -> None:
        """Take an unlock from the list. The list is redrawn even on a refusal, as it may be out of date."""
        options = await responder.do(advancement.options_by_id, character_id)
        unlock = next((each for each in options.career.rules.unlocks if key_of(each.id) == key), None)
        try:
            if unlock is None:
                raise Refusal("advance-unlock-gone")
            result = await responder.do(advancement.advance, character_id, unlock.id, taken)
        except Refusal:
            await self.press_unlocks_page(responder, character_id, 0)
            raise
        await responder.redraw(advancement_card(responder.own, result.options))
        await _post_advancement(responder, result)

    @on("advance-page")
    async def press_unlocks_page(self, responder: Responder, character_id: int, page: int) -> None:
        """Show a page of the list of unlocks."""
        options = await responder.do(advancement.options_by_id, character_id)
        await responder.redraw(advancement_card(responder.own, options, page))

    @on("sheet")
    async def press_sheet(self, responder: Responder, character_id: int) -> None:
        """Show a sheet privately."""
        view = await responder.do(operations.show_by_id, character_id)
        await responder.post_private(sheet_card(responder.own, view))

    @on("sheet-page")
    async def press_sheet_page(self, responder: Responder, character_id: int, page: int) -> None:
        """Show a page of a sheet."""
        view = await responder.do(operations.show_by_id, character_id)
        await responder.redraw(sheet_card(responder.own, view, page), private=view.is_private)

    @on("sheet-edit")
    async def press_edit(self, responder: Responder, character_id: int) -> None:
        """Open a sheet's form."""
        view = await responder.do(operations.for_editing, character_id)
        await responder.open(sheet_form(responder.own, view))

    @on("sheet-edited")
    async def submit_sheet(self, responder: Responder, character_id: int, version: int) -> None:
        """Store a sheet's form, redraw the sheet and say what changed."""
        name = responder.typed["name"]
        stats = responder.typed["stats"]
        notes = responder.typed.get("notes")
        update = await responder.do(operations.submit_form, character_id, version, name, stats, notes)
        await responder.redraw(sheet_card(responder.own, update.view), private=update.view.is_private)
        await _post_update(responder, update)

    @on("sign-set")
    async def press_set(self, responder: Responder, memo_id: int) -> None:
        """Take the signed numbers in question as new values."""
        await _answer_sign_question(responder, memo_id, add=False)

    @on("sign-add")
    async def press_add(self, responder: Responder, memo_id: int) -> None:
        """Add the signed numbers in question."""
        await _answer_sign_question(responder, memo_id, add=True)

    @on("names-stats")
    async def press_stats(self, responder: Responder, memo_id: int) -> None:
        """Take the names in question for the stats that they are near."""
        await _answer_name_question(responder, memo_id, means_stats=True)

    @on("names-notes")
    async def press_notes(self, responder: Responder, memo_id: int) -> None:
        """Take the names in question as new notes."""
        await _answer_name_question(responder, memo_id, means_stats=False)

    @on("undo")
    async def press_undo(self, responder: Responder, undo_id: int) -> None:
        """Take back a change or a removal."""
        update = await responder.do(operations.undo, undo_id)
        await responder.redraw(update_card(responder.shared, update), private=update.view.is_private)


def _words_for(responder: Responder, view: SheetView) -> Words:
    """Return the caller's language for a private message, or else the table's."""
    return responder.own if view.is_private else responder.shared


async def _post_update(responder: Responder, update: CharacterUpdate) -> None:
    view = update.view
    await responder.post(update_card(_words_for(responder, view), update), private=view.is_private)
    await ask_to_keep_concentrating(responder, update.wounds)


async def _answer_sign_question(responder: Responder, memo_id: int, *, add: bool) -> None:
    update = await responder.do(answer_question, memo_id, add=add)
    await responder.redraw(Reply(responder.own("sign-answered")))
    await _post_update(responder, update)


async def _answer_name_question(responder: Responder, memo_id: int, *, means_stats: bool) -> None:
    result = await responder.do(answer_names, memo_id, means_stats=means_stats)
    if isinstance(result, SignQuestion):
        await responder.redraw(sign_question_card(responder.own, result))
        return
    await responder.redraw(Reply(responder.own("sign-answered")))
    await _post_update(responder, result)


async def _post_advancement(responder: Responder, result: AdvancementResult) -> None:
    view = result.options.view
    await responder.post(entry_card(_words_for(responder, view), result.entry), private=view.is_private)
