"""**Make a character**, and all that follows from it."""

from bot.locales import Refusal
from bot.rules import System
from bot.rules.reference import CharacterTemplate
from bot.table.characters import making
from bot.table.characters.making import Draft
from bot.table.rolls.first_check import first_check
from bot.table.runner import Outage
from bot.table.systems.uploads import table_system
from cogs.cards.making import character_form, file_form, made_card, slip_card, start_card
from cogs.cards.parts import Reply, key_of
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder
from cogs.importing import import_file
from cogs.roll_answers import post_outcome


class MakingCog(Cog):
    """From the button to a first check."""

    @on("make")
    async def press_make(self, responder: Responder) -> None:
        """Open the form or, where the game has templates, offer those first."""
        system = await responder.do(table_system)
        if system.templates:
            await responder.post_private(start_card(responder.own, system))
        else:
            await _open_form(responder, None)

    @on("make-blank")
    async def press_blank(self, responder: Responder) -> None:
        """Open the form with the game's defaults."""
        await _open_form(responder, None)

    @on("make-from")
    async def pick_template(self, responder: Responder, game_key: int) -> None:
        """Open the form with a template's stats."""
        system = await responder.do(table_system)
        await _open_form(responder, _template_by_key(system, game_key, int(responder.picked[0])))

    @on("make-import")
    async def press_import(self, responder: Responder) -> None:
        """Open the form for a file."""
        await responder.open(file_form(responder.own))

    @on("made-from-file")
    async def submit_file(self, responder: Responder) -> None:
        """Import the form's file."""
        file = responder.uploaded
        if file is None:
            raise Refusal("attachment-gone")
        await import_file(responder, file)

    @on("made")
    async def submit_form(self, responder: Responder, game_key: int, template_key: int, memo_id: int) -> None:
        """Make the character and post the sheet, or keep what was typed so that it can be mended."""
        if responder.uploaded:
            await self.submit_file(responder)
            return
        system = await responder.do(table_system)
        template = _template_by_key(system, game_key, template_key)
        boxes = dict(responder.typed)
        draft = Draft(system.id, template.id if template else "", boxes.pop("name"), boxes)
        # Otherwise it came straight from a card that has more to say, such as a help page.
        is_from_own_panel = bool(memo_id or system.templates)
        try:
            view = await responder.do(making.submit, draft, memo_id)
        except Outage:
            raise
        except Refusal as refusal:
            card = slip_card(
                responder.own, await responder.do(making.keep_draft, draft, refusal.phrase, memo_id)
            )
            if memo_id:
                await responder.redraw(card, private=True)
            else:
                await responder.post_private(card)
            return
        if is_from_own_panel:
            done = responder.own("character-in-use", name=view.character.name)
            await responder.redraw(Reply(done), private=True)
        await responder.post(made_card(responder.shared, view))

    @on("make-mend")
    async def press_mend(self, responder: Responder, memo_id: int) -> None:
        """Open a refused form again, as it was sent."""
        draft = await responder.do(making.kept_draft, memo_id)
        sheet = await responder.do(making.starting_sheet, draft.template)
        template = making.find_template(sheet.system, draft.template) if draft.template else None
        await responder.open(character_form(responder.own, sheet, template, draft, memo_id))

    @on("first-check")
    async def press_first_check(self, responder: Responder, character_id: int) -> None:
        """Post a Roll card for a new character."""
        await post_outcome(responder, await responder.do(first_check, character_id))


async def _open_form(responder: Responder, template: CharacterTemplate | None) -> None:
    sheet = await responder.do(making.starting_sheet, template.id if template else "")
    await responder.open(character_form(responder.own, sheet, template))


def _template_by_key(system: System, game_key: int, key: int) -> CharacterTemplate | None:
    """Return the template that an id names, or None for 0. Refuse if the game is no longer as it was."""
    template = next((each for each in system.templates if key_of(each.id) == key), None)
    if key_of(system.id) != game_key or (key and not template):
        raise Refusal("make-game-changed", game=system.name)
    return template
