"""`/track`, and the buttons of clocks, progress tracks and meters."""

from collections.abc import Callable

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.locales import Refusal
from bot.rules.names import fold, index
from bot.rules.own_tracks import LARGEST_TRACK
from bot.table import posted_cards, suggestions, tracks
from bot.table.characters import meters, operations, own_tracks
from bot.table.characters.meters import Meter, TrackAtEnd
from bot.table.characters.operations import CharacterUpdate
from bot.table.tracks import LONGEST_NAME, OwnedTrack
from bot.table.views.characters import SheetView, is_private
from cogs.cards.character import sheet_card, update_card
from cogs.cards.parts import Reply, key_of
from cogs.cards.track import meter_card, removed_track_card, track_card, track_list_card
from cogs.checks.answers import ask_to_keep_concentrating, post_check
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.catching_up import Drawing, catch_up
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder

Name = Range[str, 1, 150]


class TrackCog(Cog):
    """The `/track` commands, and the buttons of tracks and meters."""

    group = app_commands.Group(name="track", description="…")

    @group.command()
    @autocomplete(
        rank=suggest(suggestions.ranks),
        character=suggest(suggestions.changeable_characters),
        reset=suggest(suggestions.resets),
    )
    async def create(
        self,
        interaction: Interaction,
        name: Range[str, 1, LONGEST_NAME],
        size: Range[int, 1, LARGEST_TRACK] | None = None,
        rank: Name | None = None,
        character: Name | None = None,
        shared: bool = False,
        reset: Name | None = None,
    ) -> None:
        """Make a clock, a progress track, or one of a character's own tracks."""
        responder = self.responder(interaction)
        await _post_either(
            responder, await responder.do(tracks.create, name, size, rank, character, shared, reset)
        )

    @group.command()
    @autocomplete(name=suggest(suggestions.tracks_and_meters))
    async def mark(
        self, interaction: Interaction, name: Name, amount: Range[int, -LARGEST_TRACK, LARGEST_TRACK] = 1
    ) -> None:
        """Mark a track, or move a meter of the character in use."""
        responder = self.responder(interaction)
        found = await _find_track_or_meter(responder, name)
        if isinstance(found, Meter):
            meter, update = await responder.do(meters.move, found.view.character.id, found.stat.id, amount)
            await _post_meter(responder, meter)
            await _post_side_effects(responder, update)
        else:
            await _post_track(responder, await responder.do(tracks.mark, found.track.id, amount))

    @group.command()
    @autocomplete(name=suggest(suggestions.tracks_and_meters))
    async def show(self, interaction: Interaction, name: Name | None = None) -> None:
        """Post a track or a meter, or with no name, list the tracks privately."""
        responder = self.responder(interaction)
        if not name:
            await responder.post_private(await _list_card(responder, 0))
            return
        await _post_either(responder, await _find_track_or_meter(responder, name))

    @group.command()
    @autocomplete(name=suggest(suggestions.track_names))
    async def remove(self, interaction: Interaction, name: Name) -> None:
        """Remove a track."""
        responder = self.responder(interaction)
        found = await responder.do(tracks.find, name)
        if isinstance(found, Meter):
            update = await responder.do(own_tracks.remove, found.view.character.id, found.stat.id)
            await responder.post(update_card(responder.shared, update), private=update.view.is_private)
            return
        removed, undo_id = await responder.do(tracks.remove, found.track.id)
        card = removed_track_card(responder.shared, responder.caller.person.name, removed, undo_id)
        await responder.post(card, private=is_private(removed.character))

    @on("mark")
    async def press_mark(self, responder: Responder, track_id: int, marks: int) -> None:
        """Mark or unmark a track from its card."""
        try:
            marked = await responder.do(tracks.mark, track_id, marks)
        except TrackAtEnd:
            owned = await responder.do(tracks.by_id, track_id)
            await _redraw_if_behind(
                responder, track_card(responder.shared, owned), is_private(owned.character)
            )
            raise
        await _redraw_marked_track(responder, marked)

    @on("track-roll")
    async def press_roll(self, responder: Responder, track_id: int) -> None:
        """Ask for a progress roll."""
        await post_check(responder, await responder.do(tracks.roll, track_id))

    @on("track-undo")
    async def press_undo(self, responder: Responder, memo_id: int) -> None:
        """Bring back a track that was removed."""
        restored = await responder.do(tracks.restore, memo_id)
        await responder.redraw(track_card(responder.shared, restored), private=is_private(restored.character))

    @on("tracks")
    async def press_page(self, responder: Responder, page: int) -> None:
        """Show a page of the list of tracks."""
        await responder.redraw(await _list_card(responder, page))

    @on("meter")
    async def press_meter(self, responder: Responder, character_id: int, key: int, by: int) -> None:
        """Move a meter from its own card."""
        await _move_from_card(responder, character_id, key, by, meter_card)

    @on("sheet-meter")
    async def press_sheet_meter(self, responder: Responder, character_id: int, key: int, by: int) -> None:
        """Move a meter from a sheet."""
        await _move_from_card(
            responder, character_id, key, by, lambda meter: sheet_card(responder.own, meter.view)
        )


async def _find_track_or_meter(responder: Responder, name: str) -> OwnedTrack | Meter:
    """Return the meter of this name that the caller's character has, or failing that, a track."""
    own = await responder.do(meters.own)
    if stat := index(meter.stat for meter in own).get(fold(name)):
        return next(meter for meter in own if meter.stat is stat)
    return await responder.do(tracks.find, name)


async def _move_from_card(
    responder: Responder, character_id: int, key: int, by: int, card: Callable[[Meter], Reply]
) -> None:
    """Move a meter, and redraw the card that was pressed."""
    before = await responder.do(operations.for_editing, character_id)
    stat = next((each for each in before.sheet.meters if key_of(each.id) == key), None)
    if stat is None:
        raise Refusal("track-gone")
    try:
        _, update = await responder.do(meters.move, character_id, stat.id, by)
    except TrackAtEnd:
        await _redraw_if_behind(responder, card(Meter(before, stat)), before.is_private)
        raise
    await _redraw_moved_meter(responder, update.view, lambda view: card(Meter(view, stat)))
    await _post_side_effects(responder, update)


async def _redraw_if_behind(responder: Responder, card: Reply, private: bool) -> None:
    """Redraw an older card whose press is refused, or it would show room that the track no longer has."""
    pressed = responder.interaction.message
    assert pressed and card.embed, "a track's buttons come with its card"
    if card.embed.description not in (each.description for each in pressed.embeds):
        await responder.redraw(card, private=private)


async def _redraw_marked_track(responder: Responder, marked: OwnedTrack) -> None:
    """Redraw a track's card, and again if it has been marked meanwhile."""
    track_id = marked.track.id
    private = is_private(marked.character)

    async def afresh() -> Drawing:
        nonlocal private
        owned = await responder.do(tracks.by_id, track_id)
        private = is_private(owned.character)
        return Drawing(track_card(responder.shared, owned), owned.track.version)

    async def draw(reply: Reply) -> None:
        await responder.redraw(reply, private=private)

    # The track still has the version that was read, and storing it added one.
    shown = Drawing(track_card(responder.shared, marked), marked.track.version + 1)
    await draw(shown.reply)
    await catch_up(shown, draw, lambda: responder.look_up(posted_cards.track_version, track_id), afresh)


async def _redraw_moved_meter(
    responder: Responder, view: SheetView, card: Callable[[SheetView], Reply]
) -> None:
    """Redraw a meter's card or a sheet, and again if the character has changed meanwhile."""
    owner_id = view.character.id

    async def afresh() -> Drawing:
        nonlocal view
        view = await responder.do(operations.for_editing, owner_id)
        return Drawing(card(view), view.character.version)

    async def draw(reply: Reply) -> None:
        await responder.redraw(reply, private=view.is_private)

    shown = Drawing(card(view), view.character.version)
    await draw(shown.reply)
    await catch_up(shown, draw, lambda: responder.look_up(posted_cards.character_version, owner_id), afresh)


async def _list_card(responder: Responder, page: int) -> Reply:
    found = await responder.do(tracks.visible)
    return track_list_card(responder.own, found, await responder.do(meters.of_everyone), page)


async def _post_either(responder: Responder, found: OwnedTrack | Meter) -> None:
    if isinstance(found, Meter):
        await _post_meter(responder, found)
    else:
        await _post_track(responder, found)


async def _post_track(responder: Responder, owned: OwnedTrack) -> None:
    await responder.post(track_card(responder.shared, owned), private=is_private(owned.character))


async def _post_meter(responder: Responder, meter: Meter) -> None:
    await responder.post(meter_card(meter), private=meter.view.is_private)


async def _post_side_effects(responder: Responder, update: CharacterUpdate) -> None:
    """Announce a meter's move only if something came of it, such as health reaching zero."""
    if update.entry.happenings or update.entry.gm_notes:
        await responder.post(update_card(responder.shared, update), private=update.view.is_private)
    await ask_to_keep_concentrating(responder, update.wounds)
