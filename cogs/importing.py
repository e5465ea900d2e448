"""Importing characters: from a file or a pasted stat block, through its preview."""

from discord import Attachment

from bot.table.caller import Person
from bot.table.character_files import imports, previews
from bot.table.character_files.previews import ImportPreview
from bot.table.character_files.saving import ImportResult
from bot.table.character_files.upload import PASTED, require_importable
from cogs.cards.character_files import import_card, remarks_card
from cogs.cards.import_preview import outdated_preview_card, pasted_text, preview_card, saved_card
from cogs.cards.parts import Reply
from cogs.core.callers import read_attachment
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder


class ImportingCog(Cog):
    """The form for a stat block, and the buttons of a preview."""

    @on("import-pasted")
    async def submit_stat_block(self, responder: Responder, memo_id: int) -> None:
        """Import what was pasted into the form. A memo says whom it is for."""
        player = await responder.do(imports.remembered_player, memo_id) if memo_id else None
        await _import(responder, PASTED, pasted_text(responder.typed).encode(errors="replace"), player)

    @on("import-page")
    async def press_preview_page(self, responder: Responder, memo_id: int, page: int) -> None:
        """Show a page of an import's preview."""
        preview = await responder.do(previews.show, memo_id)
        await responder.redraw(preview_card(responder.own, preview, page), private=True)

    @on("import-confirm")
    async def press_confirm(
        self, responder: Responder, memo_id: int, character_id: int, file_wins: int
    ) -> None:
        """Save a previewed character."""
        result = await responder.do(previews.confirm, memo_id, character_id, file_wins=bool(file_wins))
        if isinstance(result, ImportPreview):
            await responder.redraw(outdated_preview_card(responder.own, result), private=True)
            return
        await responder.redraw(saved_card(responder.own, result.plans[0]), private=True)
        await _tell_table_of_import(responder, result)

    @on("import-cancel")
    async def press_cancel(self, responder: Responder, memo_id: int) -> None:
        """Drop a previewed character."""
        await responder.do(previews.cancel, memo_id)
        await responder.redraw(Reply(responder.own("import-cancelled")), private=True)


async def import_file(responder: Responder, file: Attachment, person: Person | None = None) -> None:
    """Download a file of characters, and import it for this member or else for the caller."""
    require_importable(file.size)
    await _import(responder, file.filename, await read_attachment(file), person)


async def _import(responder: Responder, filename: str, content: bytes, player: Person | None) -> None:
    """Import a file of our own at once, or show a preview of another program's."""
    result = await responder.do(imports.import_characters, filename, content, player)
    if isinstance(result, ImportPreview):
        await responder.post_private(preview_card(responder.own, result))
        return
    changes_nothing = not any(plan.changes_anything for plan in result.plans)
    if changes_nothing or any(plan.is_private for plan in result.plans):
        await responder.post_private(import_card(responder.own, responder.caller.person.name, result.plans))
    await _tell_table_of_import(responder, result)
    if result.remarks:
        await responder.post_private(remarks_card(responder.own, result.remarks))


async def _tell_table_of_import(responder: Responder, result: ImportResult) -> None:
    """Name the players' characters that changed, if any did."""
    if public := [plan for plan in result.plans if plan.changes_anything and not plan.is_private]:
        await responder.post(
            import_card(responder.shared, responder.caller.person.name, public, result.entry)
        )
