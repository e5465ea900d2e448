"""`/track`: clocks and progress tracks, on a character or the table."""

from fractions import Fraction

import msgspec
from msgspec import Struct, structs

from bot.locales import Refusal, Words
from bot.rules.names import fold, has_words, index, pick
from bot.rules.own_tracks import OwnTrack
from bot.store import Write, memos, to_json, tracks
from bot.table.characters import meters, own_tracks
from bot.table.characters.character import Character
from bot.table.characters.meters import Meter, TrackAtEnd
from bot.table.characters.operations import record_about
from bot.table.characters.rights import may_change, may_play, require_may_change
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.events import Asked, ProgressRead
from bot.table.checks.model.request import CheckRequest, Who
from bot.table.checks.model.terms import MoveText, Terms
from bot.table.checks.operations.ask import InputsNeeded, ask_for_check
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.save import CheckUpdate
from bot.table.chronicle.entry import Change, ChronicleEntry
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.views.characters import may_see

LONGEST_NAME = 80
_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
MOST_BOXES = 24
MOST_TRACKS = 200
DEFAULT_CLOCK_SIZE = 4
_OWN, _THE_TABLES, _ANYONES = range(3)


class Track(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A clock or a progress track, as it is stored."""

    id: int
    name: str
    size: int  # in boxes
    ticks_in_box: int = 1
    ticks_in_mark: int = 1
    rank: str = ""  # a clock has none
    ticks: int = 0
    character_id: int = 0  # 0 for the table's own
    gms_only: bool = False  # a GM's clock, which players see but do not tick
    version: int = 0  # the database column overrides this field

    @property
    def boxes(self) -> int:
        """How many boxes are full."""
        return self.ticks // self.ticks_in_box

    @property
    def spare_ticks(self) -> int:
        """How many ticks are in the box after the full ones."""
        return self.ticks % self.ticks_in_box

    @property
    def reading(self) -> str:
        """How full it is, such as `3 / 10` or `3½ / 10`."""
        if self.spare_ticks:
            return f"{self.boxes or ''}{_fraction(self.spare_ticks, self.ticks_in_box)} / {self.size}"
        return f"{self.boxes} / {self.size}"


def _fraction(part: int, whole: int) -> str:
    """Return a part of a box as `½` or `²⁄₅`, which cannot be taken for the slash that follows it."""
    reduced = str(Fraction(part, whole))
    above, below = reduced.split("/")
    return _FRACTIONS.get(reduced) or f"{above.translate(_RAISED)}⁄{below.translate(_LOWERED)}"


class OwnedTrack(Struct, frozen=True):
    """A track with its character, if it has one."""

    track: Track
    character: Character | None
    rollable: bool = False
    qualified_name: str = ""  # for one of the table's that has the name of a stat

    @property
    def label(self) -> str:
        """Its name, and its character's."""
        if self.character:
            return f"{self.track.name} ({self.character.name})"
        return self.qualified_name or self.track.name

    @property
    def id(self) -> str:
        """The same as its label. `pick` needs both."""
        return self.label


async def visible(context: Context) -> list[OwnedTrack]:
    """Return the tracks that the caller may see: their character's, then the table's, then the rest."""
    found = [each for each in await _all(context) if not each.character or may_see(context, each.character)]
    return sorted(found, key=lambda each: _closeness(context, each))


def _closeness(context: Context, owned: OwnedTrack) -> int:
    if not owned.character:
        return _THE_TABLES
    return _OWN if context.character and owned.character.id == context.character.id else _ANYONES


async def find(context: Context, name: str) -> OwnedTrack | Meter:
    """Return the first visible track with this name, or else the one with this label.

    Characters' own tracks count too. The caller's comes first, and anyone else's only if it is the one.
    Some words of a name will do, if only one clock or progress track has them.
    """
    found = await visible(context)
    everyones = await meters.of_everyone(context)
    namesakes = [each for each in everyones if fold(each.stat.label) == fold(name)]
    if namesakes and context.character and namesakes[0].view.character.id == context.character.id:
        return namesakes[0]
    if named := [each for each in found if fold(each.track.name) == fold(name)]:
        if len(named) > 1 and _closeness(context, named[0]) == _ANYONES:
            raise Refusal("track-whose", names=", ".join(each.label for each in named))
        return named[0]
    if len(namesakes) == 1:
        return namesakes[0]
    candidates: list[OwnedTrack | Meter] = [*everyones, *found]
    worded = [each for each in found if has_words(each.track.name, name)]
    if len(worded) == 1 and not namesakes and fold(name) not in index(candidates):
        return worded[0]
    return pick("track", name, candidates)


async def create(
    context: Context,
    name: str,
    size: int | None,
    rank: str | None,
    character_name: str | None,
    shared: bool,
    reset: str | None,
) -> OwnedTrack | Meter:
    """Make a progress track if it has a rank, or else a clock.

    With a reset, or a size that no clock can have, it is one of a character's own tracks. So is a new size
    for one of those. Another rank for a progress track changes its rank, and keeps its progress.
    """
    character = await _owner_of_new_track(context, character_name, rank, shared)
    bearer = character or (None if shared or rank else context.character)
    is_resized = bearer and size and sheet_of(context.system, bearer).own_track(name)
    if reset or is_resized or (size or 0) > MOST_BOXES:
        owner = character or (context.character if reset or is_resized else None)
        if rank or shared or not owner:
            raise Refusal("own-track-needs-character", most=MOST_BOXES)
        return await _create_own(context, owner, name, size, reset)
    track = _new_track(context, " ".join(name.split()), size, rank)
    if character:
        track = structs.replace(track, character_id=character.id)
    if rank and (ranked := await _with_new_rank(context, track)):
        return ranked
    owned = _with_owner(context, track, character)
    record = _record(context, owned, "track-created", "", track.reading)
    await context.commit(await _add(context, track), record)
    return owned


async def _with_new_rank(context: Context, wanted: Track) -> OwnedTrack | None:
    """Give the rank of a new track to its owner's progress track of that name, if that has another."""
    for owned in await _all(context):
        old = owned.track
        is_namesake = old.character_id == wanted.character_id and fold(old.name) == fold(wanted.name)
        if is_namesake and old.rank not in ("", wanted.rank) and old.ticks_in_box == wanted.ticks_in_box:
            _require_may_change_track(context, owned)
            new = structs.replace(old, rank=wanted.rank, ticks_in_mark=wanted.ticks_in_mark)
            owned = structs.replace(owned, track=new)
            record = _record(context, owned, "track-ranked", old.reading, new.reading)
            await context.commit(tracks.change(old.id, old.version, to_json(new)), record)
            return owned
    return None


async def spend_from(context: Context, track_id: int) -> Meter:
    """Turn a character's clock into a track of their own, which has its unticked segments left."""
    owned = await by_id(context, track_id)
    _require_may_change_track(context, owned)
    clock = owned.track
    if not owned.character or clock.rank:
        raise Refusal("own-track-needs-character", most=MOST_BOXES)
    removal = tracks.remove(clock.id, clock.version)
    track = OwnTrack(clock.name, clock.size)
    return await own_tracks.put(context, owned.character, track, clock.size - clock.boxes, [removal])


async def mark(context: Context, track_id: int, marks: int) -> OwnedTrack:
    """Mark a track, or with a negative number, unmark it. Refuse if it is already at that end."""
    owned = await by_id(context, track_id)
    _require_may_change_track(context, owned)
    track = owned.track
    most_ticks = track.size * track.ticks_in_box
    start = track.ticks
    if start == most_ticks:  # the last mark may not have fitted, and only what did is taken back
        start += -most_ticks % track.ticks_in_mark
    ticks = max(0, min(start + marks * track.ticks_in_mark, most_ticks))
    if ticks == track.ticks:
        raise TrackAtEnd(track.name, marks)
    marked = structs.replace(track, ticks=ticks)
    record = _record(context, owned, "track-marked", track.reading, marked.reading)
    await context.commit(tracks.change(track.id, track.version, to_json(marked)), record)
    return structs.replace(owned, track=marked)


async def remove(context: Context, track_id: int) -> tuple[OwnedTrack, int]:
    """Remove a track. Return it, with the id of the memo that can bring it back."""
    owned = await by_id(context, track_id)
    _require_may_change_track(context, owned)
    track = owned.track
    undo_id = new_id()
    record = _record(context, owned, "track-removed", track.reading, "")
    await context.commit(tracks.remove(track.id, track.version), context.save_memo(undo_id, track), record)
    return owned, undo_id


async def restore(context: Context, memo_id: int) -> OwnedTrack:
    """Bring back a track that was removed."""
    track = await context.read_memo(memo_id, Track)
    character = None
    if track.character_id:
        roster = await context.roster()
        character = roster.by_id(track.character_id)
    owned = _with_owner(context, track, character)
    _require_may_change_track(context, owned)
    record = _record(context, owned, "track-created", "", track.reading)
    await context.commit(memos.use_up(memo_id), await _add(context, track), record)
    return owned


async def rollable(context: Context) -> list[Track]:
    """Return the progress tracks that the caller may roll against."""
    found = []
    for owned in await visible(context):
        if owned.rollable and (not owned.character or may_play(context, owned.character)):
            found.append(owned.track)
    return found


async def roll(context: Context, track_id: int, move: MoveText | None = None) -> CheckUpdate | InputsNeeded:
    """Ask for a check against a progress track's full boxes."""
    owned = await by_id(context, track_id)
    if not (owned.rollable and context.system.progress):
        raise Refusal("track-cannot-be-rolled", name=owned.track.name)
    terms = Terms(
        profile=context.system.progress.profile,
        stakes=owned.track.name,
        inputs={"progress": owned.track.boxes},
    )
    actor = Who(character_id=owned.track.character_id)
    request = CheckRequest(terms=terms, actors=(actor,), move=move, track_id=track_id)
    return await ask_for_check(context, request)


async def with_present_progress(context: Context, loaded: LoadedCheck) -> LoadedCheck:
    """Return a progress roll with its track's boxes as they now stand, unless a GM has set the number."""
    check = loaded.check
    asked = check.events[0]
    assert isinstance(asked, Asked)
    stated = check.terms.inputs.get("progress")
    if not check.track_id or stated != asked.terms.inputs.get("progress"):
        return loaded
    for owned in await _all(context):
        if owned.track.id == check.track_id and owned.track.boxes != stated:
            return loaded.then(ProgressRead(context.person, owned.track.boxes))
    return loaded


async def _all(context: Context) -> list[OwnedTrack]:
    """Return the table's tracks. A removed character's are left out, and come back if the character does."""
    stored = []
    for version, body in await tracks.at_table(context.database, context.table_id):
        stored.append(structs.replace(msgspec.json.decode(body, type=Track), version=version))
    owners: dict[int, Character | None] = {0: None}
    if any(track.character_id for track in stored):
        roster = await context.roster()
        owners |= {each.id: each for each in roster.characters}
    present = [track for track in stored if track.character_id in owners]
    return [_with_owner(context, track, owners[track.character_id]) for track in present]


def _with_owner(context: Context, track: Track, character: Character | None) -> OwnedTrack:
    progress = context.system.progress
    qualified_name = ""
    if context.system.declares(track.name):
        qualified_name = Words(context.table.language).plain("track-of-the-table", name=track.name)
    return OwnedTrack(track, character, bool(track.rank and progress and progress.profile), qualified_name)


async def by_id(context: Context, track_id: int) -> OwnedTrack:
    """Return a track that the caller may see."""
    for owned in await visible(context):
        if owned.track.id == track_id:
            return owned
    raise Refusal("track-gone")


def _require_may_change_track(context: Context, owned: OwnedTrack) -> None:
    if owned.character:
        require_may_change(context, owned.character)
    elif owned.track.gms_only and context.table.gms and not context.is_gm:
        raise Refusal("track-is-the-gms", name=owned.track.name)


async def _owner_of_new_track(
    context: Context, name: str | None, rank: str | None, shared: bool
) -> Character | None:
    """Return the named character. With no name, a player's progress track is their character's."""
    if name:
        roster = await context.roster()
        character = roster.pick(name, (each for each in roster.characters if may_change(context, each)))
        require_may_change(context, character)
        if shared:
            raise Refusal("track-shared-or-own")
        return character
    if rank and not shared and context.character and not context.character.npc:
        return context.character
    return None


async def _create_own(
    context: Context, character: Character, name: str, size: int | None, reset: str | None
) -> Meter:
    """Make or change one of a character's own tracks. It takes the place of their clock of that name."""
    require_may_change(context, character)
    theirs = [each.track for each in await _all(context) if each.track.character_id == character.id]
    clock = next((each for each in theirs if fold(each.name) == fold(name)), None)
    if clock and clock.rank:
        raise Refusal("track-name-taken", name=clock.name)
    old = sheet_of(context.system, character).own_track(name) or OwnTrack(name, clock.size if clock else 1)
    reset = own_tracks.read_reset(context.system, reset) if reset else old.reset
    removals = [tracks.remove(clock.id, clock.version)] if clock else []
    return await own_tracks.put(context, character, OwnTrack(name, size or old.size, reset), None, removals)


def _new_track(context: Context, name: str, size: int | None, rank: str | None) -> Track:
    if not fold(name):
        raise Refusal("character-name-length", most=LONGEST_NAME)
    if not rank:
        return Track(id=new_id(), name=name, size=size or DEFAULT_CLOCK_SIZE, gms_only=context.is_gm)
    progress = context.system.progress
    if not progress:
        raise Refusal("system-has-no-ranks", name=context.system.name)
    if size:
        raise Refusal("track-size-or-rank")
    chosen = context.system.pick("rank", rank, progress.ranks)
    return Track(
        id=new_id(),
        name=name,
        size=progress.boxes,
        ticks_in_box=progress.ticks,
        ticks_in_mark=chosen.ticks,
        rank=chosen.label,
    )


async def _add(context: Context, track: Track) -> Write:
    """Return the write that adds a track. Refuse if its owner has one of that name, or the table is full."""
    others = [owned.track for owned in await _all(context)]
    key = fold(track.name)
    if any(each.character_id == track.character_id and fold(each.name) == key for each in others):
        raise Refusal("track-name-taken", name=track.name)
    if len(others) >= MOST_TRACKS:
        raise Refusal("tracks-too-many", most=MOST_TRACKS)
    guild_id = context.caller.guild_id
    return tracks.add(track.id, guild_id, context.table_id, track.character_id, key, to_json(track))


def _record(context: Context, owned: OwnedTrack, kind: str, before: str, after: str) -> Write:
    change = Change(before, after, term="progress" if owned.track.rank else "clock")
    notes = (owned.track.rank,) if owned.track.rank else ()
    entry = ChronicleEntry(kind, context.person, owned.label, changes=(change,), notes=notes)
    return record_about(context, owned.character, entry)
