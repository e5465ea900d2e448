"""Meters: the stats of a character that play moves up and down, such as hit points."""

from msgspec import Struct

from bot.locales import Refusal
from bot.rules.sheet import MoveStat
from bot.rules.variable import Variable
from bot.table.characters.operations import CharacterUpdate, commit_edits, for_editing
from bot.table.characters.rights import acting_character
from bot.table.context import Context
from bot.table.views.characters import SheetView, may_see, view_sheet


class Meter(Struct, frozen=True):
    """One meter of one character."""

    view: SheetView
    stat: Variable

    @property
    def label(self) -> str:
        """Its name, and its character's."""
        return f"{self.stat.label} ({self.view.character.name})"

    @property
    def id(self) -> str:
        """The same as its label. `pick` needs both."""
        return self.label


class TrackAtEnd(Refusal):
    """A track or a meter can go no further that way."""

    def __init__(self, name: str, by: int) -> None:
        super().__init__("track-is-full" if by > 0 else "track-is-empty", name=name)


async def own(context: Context) -> list[Meter]:
    """Return the meters of the character in use."""
    character = await acting_character(context, None)
    if character is None:
        return []
    view = view_sheet(context, character)
    return [Meter(view, stat) for stat in view.sheet.meters]


async def of_everyone(context: Context) -> list[Meter]:
    """Return the own tracks of each character whom the caller may see, the one in use first."""
    in_use = context.character.id if context.character else 0
    seen = [each for each in (await context.roster()).characters if each.tracks and may_see(context, each)]
    views = [view_sheet(context, each) for each in sorted(seen, key=lambda each: each.id != in_use)]
    return [Meter(view, track.stat) for view in views for track in view.sheet.own_tracks]


async def move(context: Context, character_id: int, stat_id: str, by: int) -> tuple[Meter, CharacterUpdate]:
    """Raise or lower a meter. Refuse if it is already at that end."""
    view = await for_editing(context, character_id)
    sheet = view.sheet
    stat = next((each for each in sheet.meters if each.id == stat_id), None)
    if stat is None:
        raise Refusal("track-gone")
    edit = MoveStat(stat.id, by)
    if sheet.edited(edit).stats == sheet.stats:
        raise TrackAtEnd(stat.label, by)
    update = await commit_edits(context, view.character, [edit])
    return Meter(update.view, stat), update
