"""`/character`: creating, showing, changing and removing characters."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from bot.locales import Refusal
from bot.rules.names import fold
from bot.rules.sheet import SetStat, Sheet, StatEdit
from bot.rules.variable import Variable
from bot.store import Write, characters, memos, to_json, turns
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.character import Character, clean_name
from bot.table.characters.condition import Condition, Wound
from bot.table.characters.condition_changes import add_condition
from bot.table.characters.differences import stat_differences
from bot.table.characters.history import SheetHistory
from bot.table.characters.notes import changed_notes, with_notes
from bot.table.characters.offstage import make_way_for
from bot.table.characters.rights import own_character, require_may_change
from bot.table.characters.roster import Roster
from bot.table.characters.sheets import edit_sheet, edits_between, sheet_of
from bot.table.characters.stat_edits import changed_in_form, edits_for_new_character, edits_from_form
from bot.table.characters.typed_notes import notes_after, notes_from_form
from bot.table.characters.typed_sheet import read_typed_sheet
from bot.table.chronicle.entry import Change, ChronicleEntry
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.packages.held_assets import asset_names
from bot.table.turns.acting import set_turn_aside
from bot.table.turns.outdated import note_orders_with
from bot.table.views.characters import SheetView, audience_of, named_or_in_use, view_sheet


class CharacterUpdate(Struct, frozen=True):
    """A character after something has happened to them, with the entry that says what."""

    view: SheetView
    entry: ChronicleEntry
    undo_id: int | None = None  # the memo behind an **Undo** button
    wounds: tuple[Wound, ...] = ()


class _UndoMemo(Struct, frozen=True):
    before: Character
    after: Character | None  # None if it was removed


async def create(
    context: Context,
    name: str,
    stats: str,
    npc: bool,
    *writes_too: Write,
    start: Character | None = None,
    prefilled: Sequence[Variable] = (),
) -> SheetView:
    """Make a character. The caller then has it in use, unless it is a non-player one.

    `start` has what a template gives. `prefilled` are the stats that a form showed with their values.
    """
    person = context.person
    roster = await context.roster()
    if npc and context.table.gms and not context.is_gm:
        raise Refusal("npc-needs-gm")
    namesake = roster.find(name)
    if namesake and namesake.owner.id == person.id:
        raise Refusal("character-is-yours-already", name=namesake.name)

    start = start or Character(new_id(), name, person)
    sheet = sheet_of(context.system, start)
    typed = read_typed_sheet(sheet, start.notes, stats)
    typed.require_no_slips()
    edits = edits_for_new_character(sheet, changed_in_form(sheet, prefilled, typed.stats), npc=npc)
    notes = notes_after(start.notes, typed.notes, relative=False)
    character = structs.replace(start, name=_unused_name(roster, name), npc=npc, notes=notes, offstage=npc)
    character = edit_sheet(context.system, character, edits)
    roster.require_room_for(1)

    view = view_sheet(context, structs.replace(character, version=1))
    changes = stat_differences(sheet_of(context.system, None), view.sheet)
    entry = ChronicleEntry("character-created", person, character.name, changes=changes)
    writes = [add_character(context, character), record_about(context, character, entry)]
    if not npc:
        writes += [characters.use(context.table_id, person.id, character.id), *await set_turn_aside(context)]
    await context.commit(*await make_way_for(context, character.name), *writes, *writes_too)
    return view


async def find(context: Context, name: str | None) -> SheetView:
    """Return the sheet of the character with this name, or of the one in use, without its assets."""
    character = await named_or_in_use(context, name)
    if character is None:
        raise Refusal("no-character-in-use")
    return view_sheet(context, character)


async def show(context: Context, name: str | None) -> SheetView:
    """Return the whole sheet of the character with this name or part of one, or of the one in use."""
    view = await find(context, name and (await context.roster()).whole_name(name))
    return await _view_with_assets(context, view.character)


async def show_by_id(context: Context, character_id: int) -> SheetView:
    """Return the whole sheet of the character that a button names."""
    roster = await context.roster()
    return await _view_with_assets(context, roster.by_id(character_id))


async def for_editing(context: Context, character_id: int) -> SheetView:
    """Return a character's sheet. Refuse unless the caller may change it."""
    roster = await context.roster()
    character = roster.by_id(character_id)
    require_may_change(context, character)
    return view_sheet(context, character)


async def submit_form(
    context: Context, character_id: int, version: int, name: str, stats: str, notes: str | None
) -> CharacterUpdate:
    """Take a name, stats and notes from a sheet's form. Refuse if the sheet changed while it was open."""
    view = await for_editing(context, character_id)
    character = view.character
    if character.version != version:
        raise Refusal("character-changed-meanwhile", name=character.name)
    typed = read_typed_sheet(view.sheet, character.notes, stats)
    typed.require_no_slips()
    edits = edits_from_form(view.sheet, typed.stats)
    kept = character.notes if notes is None else notes_from_form(view.sheet, character.notes, notes)
    kept = notes_after(kept, typed.notes, relative=False)
    name = _unused_name(await context.roster(), name, character)
    renamed = None
    if name != character.name:
        # A copy made for a fight outlives it once it has a name of its own.
        renamed = structs.replace(character, name=name, extra_in=0)
    return await commit_edits(context, character, edits, renamed=renamed, notes=kept)


async def use(context: Context, name: str | None) -> Character | None:
    """Play a character from now on, or with no name, play as oneself."""
    writes = await set_turn_aside(context)
    if not name:
        await context.commit(characters.stop_using(context.table_id, context.person.id), *writes)
        return None
    character = own_character(context, await context.roster(), name)
    await context.commit(characters.use(context.table_id, context.person.id, character.id), *writes)
    return character


async def remove(context: Context, name: str | None) -> CharacterUpdate:
    """Remove a character, keeping what **Undo** needs to bring them back."""
    view = await find(context, name)
    character = view.character
    require_may_change(context, character)
    entry = ChronicleEntry("character-removed", context.person, character.name)
    undo_id = new_id()
    await note_orders_with(context, {character.id})
    await context.commit(
        characters.remove(character.id, character.version),
        context.save_memo(undo_id, _UndoMemo(character, None)),
        record_about(context, character, entry),
    )
    return CharacterUpdate(view, entry, undo_id)


async def undo(context: Context, undo_id: int) -> CharacterUpdate:
    """Take back one change, and leave alone whatever else has changed since."""
    memo = await context.read_memo(undo_id, _UndoMemo)
    before = memo.before
    after = memo.after
    if after is None:
        require_may_change(context, before)
        await _require_fight_on(context, before)
        return await _restore(context, before, undo_id)

    roster = await context.roster()
    current = roster.by_id(before.id)
    require_may_change(context, current)
    edits = edits_between(after.stats, before.stats)
    sheet = sheet_of(context.system, current)
    history = SheetHistory(context, context.system, current)
    # A void may have changed what it came to, and it can still be taken out of the history.
    is_latest = await history.read_back_to(undo_id) and history.is_latest(undo_id)
    if not (is_latest or all(_can_undo(sheet, after, edit) for edit in edits)):
        raise Refusal("undo-too-late", name=current.name)
    renamed = None
    if before.name != after.name:
        if current.name != after.name:
            raise Refusal("undo-too-late", name=current.name)
        await _require_fight_on(context, before)
        name = _unused_name(roster, before.name, current)
        renamed = structs.replace(current, name=name, extra_in=before.extra_in if current.npc else 0)
    noted = changed_notes(before.notes, after.notes)
    if any(current.notes.get(name) != after.notes.get(name) for name in noted):
        raise Refusal("undo-too-late", name=current.name)
    notes = with_notes(current.notes, [(name, before.notes.get(name, "")) for name in noted])
    # Concentration stays ended, as what it held up on others is not in the memo.
    lost = [
        each
        for each in before.conditions
        if not (each in after.conditions or each.concentrates_on or each.held_by)
    ]
    return await commit_edits(
        context, current, edits, renamed=renamed, notes=notes, undoing=undo_id, regained=lost
    )


async def commit_edits(
    context: Context,
    character: Character,
    edits: Sequence[StatEdit],
    *,
    renamed: Character | None = None,
    notes: dict[str, str] | None = None,
    entry: ChronicleEntry | None = None,
    undoing: int | None = None,
    regained: Sequence[Condition] = (),
    writes_too: Sequence[Write] = (),
) -> CharacterUpdate:
    """Store edits to one character, with all that follows from them. Refuse if nothing changes.

    `renamed` is the character under a new name, and `notes` are all that they are to have. `entry` says
    what happened, if that is more than a change. `undoing` is the memo of an **Undo** being pressed, and
    `regained` the conditions that it gives back. `writes_too` are committed with the rest.
    """
    changes = CharacterChanges(context, context.system, {character.id: character})
    kind = "character-undone" if undoing else "character-changed"
    entry = entry or ChronicleEntry(kind, context.person, character.name)
    if renamed:
        changes.put(renamed)
        new_name = Change(character.name, renamed.name, term="name")
        entry = structs.replace(entry, subject=renamed.name, changes=(new_name,))
    if notes is not None:
        changes.put(structs.replace(changes.characters[character.id], notes=notes))
    undo_id = None if undoing else new_id()
    if undoing and await changes.history(character.id).read_back_to(undoing):
        changes.revise(character.id, undoing, ())
    else:
        changes.edit(character.id, edits, undo_id or 0)
    for condition in regained:
        await add_condition(changes, character.id, condition)
    entry, writes = await changes.close(entry, about=character)
    changed = changes.characters[character.id]
    recorded, entry = _with_note_changes(entry, character.notes, changed.notes)
    if not (entry.changes or entry.happenings):
        raise Refusal("character-unchanged", name=character.name)

    if renamed:
        writes = await make_way_for(context, renamed.name) + writes

    if undoing:
        writes.append(memos.use_up(undoing))
    if undo_id:
        writes.append(context.save_memo(undo_id, _UndoMemo(character, changed)))
    if changed != character:
        changed = structs.replace(changed, version=changed.version + 1)
    # The view comes first, so that nothing is stored if it is refused.
    view = await _view_with_assets(context, changed)
    await context.commit(record_about(context, changed, recorded), *writes, *writes_too)
    return CharacterUpdate(view, entry, undo_id, tuple(changes.wounds))


def add_character(context: Context, character: Character) -> Write:
    """Return the write that adds a character to the table. Ask `Roster.require_room_for` first."""
    return characters.add(
        character.id,
        context.caller.guild_id,
        context.table_id,
        fold(character.name),
        character.version,
        to_json(character),
    )


def record_about(context: Context, character: Character | None, entry: ChronicleEntry) -> Write:
    """Return the write that adds an entry to the chronicle, for those who may read about the character."""
    return context.record(entry, audience=audience_of(context, character))


def _with_note_changes(
    entry: ChronicleEntry, before: Mapping[str, str], after: Mapping[str, str]
) -> tuple[ChronicleEntry, ChronicleEntry]:
    """Return an entry for the chronicle, which only names the notes that changed, and one to show now."""
    names = changed_notes(before, after)
    if not names:
        return entry, entry
    named = Change("", ", ".join(names), term="notes")
    in_full = [Change(before.get(name, ""), after.get(name, ""), stat=name) for name in names]
    return (
        structs.replace(entry, changes=(*entry.changes, named)),
        structs.replace(entry, changes=(*entry.changes, *in_full)),
    )


async def _view_with_assets(context: Context, character: Character) -> SheetView:
    return view_sheet(context, character, await asset_names(context, character.id))


async def _restore(context: Context, character: Character, undo_id: int) -> CharacterUpdate:
    roster = await context.roster()
    _unused_name(roster, character.name)
    roster.require_room_for(1)
    view = view_sheet(context, character)
    entry = ChronicleEntry("character-restored", context.person, character.name)
    await note_orders_with(context, {character.id})
    await context.commit(
        *await make_way_for(context, character.name),
        memos.use_up(undo_id),
        add_character(context, character),
        record_about(context, character, entry),
    )
    return CharacterUpdate(view, entry)


async def _require_fight_on(context: Context, character: Character) -> None:
    """Refuse to bring back a copy whose fight is over."""
    if character.extra_in and not await turns.by_id(context.database, character.extra_in):
        raise Refusal("undo-fight-is-over", name=character.name)


def _can_undo(sheet: Sheet, after: Character, edit: SetStat) -> bool:
    """Return whether a stat is still as the change left it."""
    stat = sheet.system.declares(edit.stat)
    # After a change of game, the old stat's id may be the label of a different stat.
    if stat and fold(stat.id) != fold(edit.stat):
        return False
    return sheet.stats.get(edit.stat) == after.stats.get(edit.stat)


def _unused_name(roster: Roster, typed: str, renaming: Character | None = None) -> str:
    """Return a cleaned name. Refuse one that a character has, other than the one being renamed."""
    name = clean_name(typed)
    namesake = roster.find(name)
    if namesake and not (renaming and namesake.id == renaming.id):
        raise Refusal("character-name-taken", name=namesake.name)
    return name
