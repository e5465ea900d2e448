"""`/character set`, and its questions: about a number such as `cool +1`, and a name such as `strenght`."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal
from bot.rules.names import fold
from bot.rules.sheet import Sheet
from bot.rules.typed_text import whole_number
from bot.store import Write, memos
from bot.table import tracks
from bot.table.characters.character import Character
from bot.table.characters.operations import CharacterUpdate, commit_edits, find, for_editing
from bot.table.characters.rights import require_may_change
from bot.table.characters.signs import Doubt
from bot.table.characters.stat_edits import doubts_in_command, edits_from_command
from bot.table.characters.stat_text import StatSetting
from bot.table.characters.typed_notes import notes_after
from bot.table.characters.typed_sheet import TypedSheet, read_typed_sheet
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.views.characters import SheetView


class SignQuestion(Struct, frozen=True):
    """Asks whether some signed numbers are new values or are to be added. Nothing has changed yet."""

    memo_id: int
    name: str  # the character's
    doubts: tuple[Doubt, ...]
    why_not_add: Phrase | None


class NameQuestion(Struct, frozen=True):
    """Asks whether some names are slips for stats, or are new. Nothing has changed yet."""

    memo_id: int
    slips: dict[str, str]  # the label of the stat that each is near
    would_be_notes: bool  # or else stats of the character's own


class _WaitingStats(Struct, frozen=True):
    character_id: int
    stats: str
    doubts: tuple[Doubt, ...]
    means_stats: bool = False  # by the names that are near a stat's


async def set_stats(
    context: Context, stats: str, name: str | None
) -> CharacterUpdate | SignQuestion | NameQuestion:
    """Change the stats and notes that were typed, such as `hp -5, class=Bard`, or first ask what is meant."""
    view = await find(context, name)
    character = view.character
    require_may_change(context, character)
    waiting = _WaitingStats(character.id, stats, ())
    typed = _read(view, waiting)
    await _refuse_clocks(context, character, notes_after(character.notes, typed.notes, relative=True))
    if not typed.slips:
        return await _set_or_ask(context, view, waiting)
    # Whatever else is wrong with the text is refused before anything is asked.
    edits_from_command(view.sheet, typed.stats, set_in_doubt=True)
    memo_id = new_id()
    await context.commit(context.save_memo(memo_id, waiting))
    return NameQuestion(
        memo_id, {name: stat.label for name, stat in typed.slips.items()}, not context.system.freeform
    )


async def answer_names(
    context: Context, memo_id: int, *, means_stats: bool
) -> CharacterUpdate | SignQuestion:
    """Go on with the command that was waiting, with the names in question as the game's stats or as new."""
    waiting = structs.replace(await context.read_memo(memo_id, _WaitingStats), means_stats=means_stats)
    view = await for_editing(context, waiting.character_id)
    return await _set_or_ask(context, view, waiting, [memos.use_up(memo_id)])


async def answer_question(context: Context, memo_id: int, *, add: bool) -> CharacterUpdate:
    """Carry out the command that was waiting. Refuse if the numbers that were asked about have changed."""
    waiting = await context.read_memo(memo_id, _WaitingStats)
    view = await for_editing(context, waiting.character_id)
    typed = _read(view, waiting)
    if doubts_in_command(view.sheet, typed.stats) != waiting.doubts:
        raise Refusal("sign-question-outdated", name=view.character.name)
    edits = edits_from_command(view.sheet, typed.stats, set_in_doubt=not add)
    notes = notes_after(view.character.notes, typed.notes, relative=True)
    return await commit_edits(context, view.character, edits, notes=notes, writes_too=[memos.use_up(memo_id)])


async def _set_or_ask(
    context: Context, view: SheetView, waiting: _WaitingStats, writes: Sequence[Write] = ()
) -> CharacterUpdate | SignQuestion:
    character = view.character
    typed = _read(view, waiting)
    # Whatever else is wrong with the text is refused before anything is asked.
    edits = edits_from_command(view.sheet, typed.stats, set_in_doubt=True)
    notes = notes_after(character.notes, typed.notes, relative=True)
    doubts = doubts_in_command(view.sheet, typed.stats)
    if not doubts:
        return await commit_edits(context, character, edits, notes=notes, writes_too=writes)
    memo_id = new_id()
    await context.commit(context.save_memo(memo_id, structs.replace(waiting, doubts=doubts)), *writes)
    return SignQuestion(memo_id, character.name, doubts, _why_not_add(view.sheet, typed.stats))


async def _refuse_clocks(context: Context, character: Character, notes: Mapping[str, str]) -> None:
    """Refuse a new number among the notes that has the name of a clock or a vow, which would not move."""
    new = {fold(name) for name, text in notes.items() if name not in character.notes and whole_number(text)}
    for owned in await tracks.visible(context) if new else ():
        if fold(owned.track.name) in new and owned.track.character_id in (0, character.id):
            raise Refusal("stat-is-a-track", name=owned.label)


def _read(view: SheetView, waiting: _WaitingStats) -> TypedSheet:
    typed = read_typed_sheet(view.sheet, view.character.notes, waiting.stats)
    return typed.with_slips_mended() if waiting.means_stats else typed


def _why_not_add(sheet: Sheet, settings: Sequence[StatSetting]) -> Phrase | None:
    try:
        edits_from_command(sheet, settings)
    except Refusal as refusal:
        return refusal.phrase
    return None
