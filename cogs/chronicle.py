"""`/chronicle` and `/luck`."""

from contextlib import suppress
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.table.chronicle import erase, luck, pages, search, story, upkeep
from bot.table.chronicle.search import Search
from bot.table.runner import Outage
from cogs.cards.chronicle import erase_card, page_card
from cogs.cards.luck import luck_card
from cogs.cards.parts import Reply
from cogs.cards.recap import recap_card
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder, chosen_person


class ChronicleCog(Cog):
    """The commands that read and erase a channel's chronicle."""

    group = app_commands.Group(name="chronicle", description="…")

    async def cog_load(self) -> None:
        """Start the chronicle's upkeep."""
        self._upkeep = upkeep.Upkeep(self.runner.services.database)

    async def cog_unload(self) -> None:
        """Stop the chronicle's upkeep."""
        await self._upkeep.stop()

    @group.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the newest page, privately."""
        responder = self.responder(interaction)
        page = await responder.do(pages.page)
        await responder.post_private(page_card(responder.own, page))

    @group.command()
    async def recap(self, interaction: Interaction, threads: bool = True) -> None:
        """Tell what has happened since the caller last acted, privately."""
        responder = self.responder(interaction)
        recap = await responder.do(story.recap, threads)
        await responder.post_private(recap_card(responder.own, recap))

    @on("recap")
    async def turn_recap(
        self,
        responder: Responder,
        threads: int,
        last_act: int,
        beat_id: int,
        part: int = 0,
        way: int = 0,
    ) -> None:
        """Turn to the page before or after a part of the story."""
        recap = await responder.do(story.recap, bool(threads), last_act)
        await responder.redraw(recap_card(responder.own, recap, (beat_id, part), way))

    @group.command()
    @autocomplete(
        kind=suggest(search.kinds, typed_out=True), outcome=suggest(search.outcomes, typed_out=True)
    )
    async def search(
        self,
        interaction: Interaction,
        text: Range[str, 1, 200] = "",
        person: discord.User | None = None,
        kind: Range[str, 1, 100] = "",
        outcome: Range[str, 1, 100] = "",
        threads: bool = False,
    ) -> None:
        """Show the newest entries that match, privately."""
        responder = self.responder(interaction)
        query = Search(text.strip(), person.id if person else 0, kind.strip(), outcome.strip(), threads)
        page = await responder.do(search.begin, query)
        await responder.post_private(page_card(responder.own, page))

    @on("older")
    async def older(self, responder: Responder, than: int, search_id: int = 0) -> None:
        """Turn to the page before an entry."""
        await _turn_page(responder, than, search_id, forwards=False)

    @on("newer")
    async def newer(self, responder: Responder, than: int, search_id: int = 0) -> None:
        """Turn to the page after an entry."""
        await _turn_page(responder, than, search_id, forwards=True)

    @group.command()
    async def export(
        self,
        interaction: Interaction,
        format: Literal["markdown", "html", "csv", "json"] = "html",
        threads: bool = False,
    ) -> None:
        """Send the chronicle as files, privately."""
        # Imported late, since an export is rare.
        from cogs.export.formats import FORMATS
        from cogs.export.upload import Export

        await Export(self.responder(interaction), list(FORMATS).index(format), threads=threads).send()

    @on("export-rest")
    async def export_rest(
        self, responder: Responder, format_index: int, after: int, part: int, threads: int = 0
    ) -> None:
        """Go on with an export that was too long for one interaction."""
        from cogs.export.upload import Export

        await Export(responder, format_index, after, part, threads=bool(threads)).send()

    @group.command()
    async def erase(self, interaction: Interaction) -> None:
        """Ask whether to erase the chronicle."""
        responder = self.responder(interaction)
        await responder.post_private(erase_card(responder.own, await responder.do(erase.ask_to_confirm)))

    @on("erase")
    async def confirm_erasing(self, responder: Responder, memo_id: int) -> None:
        """Erase the chronicle."""
        await responder.do(erase.erase, memo_id)
        await responder.redraw(Reply(responder.own("erase-done")))
        with suppress(Outage):  # it is erased already, and upkeep will delete the rest
            await responder.do(erase.sweep)

    @on("erase-cancel")
    async def cancel_erasing(self, responder: Responder) -> None:
        """Leave the chronicle as it is."""
        await responder.redraw(Reply(responder.own("erase-cancelled")))

    @app_commands.command()
    async def luck(self, interaction: Interaction, member: discord.User | None = None) -> None:
        """Post how recent dice compare with fair ones."""
        responder = self.responder(interaction)
        person = chosen_person(member)
        report = await responder.do(luck.report, person)
        await responder.post(luck_card(responder.shared, report, person))


async def _turn_page(responder: Responder, start: int, search_id: int, *, forwards: bool) -> None:
    if search_id:
        page = await responder.do(search.turn_page, search_id, start, forwards)
    else:
        page = await responder.do(pages.page, start, forwards)
    await responder.redraw(page_card(responder.own, page))
