"""Notes as they are typed: among the stats of a command, and in a sheet's form."""

import difflib
import re
from collections.abc import Iterable, Mapping

from bot.locales import Refusal
from bot.rules.names import fold, has_words
from bot.rules.sheet import Sheet
from bot.rules.variable import Variable
from bot.table.characters.notes import with_notes
from bot.table.characters.stat_text import StatSetting

_AMOUNT = re.compile(r"(?P<number>[+-]?[0-9]{1,30})(?P<unit> [^0-9]*)?")  # 100, or 100 gp
_LIKENESS = 0.75  # at which a name is taken for a slip: `strenght` is one, and `speed` is not `spell`
_SHORTEST_BEGINNING = 3
_ROOM_IN_FORM = 4000


def note_text(notes: Mapping[str, str], name: str) -> str | None:
    """Return the text of the note with this name, if there is one."""
    return next((text for each, text in notes.items() if fold(each) == fold(name)), None)


def is_amount(text: str) -> bool:
    """Return whether a note's text is a number that can be moved."""
    return bool(_AMOUNT.fullmatch(text))


def is_note(sheet: Sheet, notes: Mapping[str, str], name: str) -> bool:
    """Return whether a typed name is a note's. Where people may make up stats, a new name is a stat's."""
    if sheet.find(name):
        return False
    return note_text(notes, name) is not None or not sheet.system.freeform


def stat_near(sheet: Sheet, name: str) -> Variable | None:
    """Return the stat that a new note's name may be a slip for."""
    typed = fold(name)
    named = {fold(each.label): each for each in sheet.variables} | sheet.system.stat_named
    if len(typed) >= _SHORTEST_BEGINNING:
        for known, stat in named.items():
            if known.startswith(typed) or sorted(known) == sorted(typed):
                return stat
    named |= sheet.system.printed_named
    alike = difflib.get_close_matches(typed, named, 1, _LIKENESS)
    return named[alike[0]] if alike else None


def stat_with_word(sheet: Sheet, setting: StatSetting) -> Variable | None:
    """Return the game's only number whose label has a new number's name in it, such as Spot Hidden."""
    system = sheet.system
    numbers = [each for each in system.stat_by_id.values() if each.type == "number" and not each.hidden]
    having = [
        each for each in numbers if any(has_words(name, setting.name) for name in system.names_of(each))
    ]
    return having[0] if len(having) == 1 and len(setting.name) > 1 and is_amount(setting.value) else None


def notes_after(
    notes: Mapping[str, str], settings: Iterable[StatSetting], *, relative: bool
) -> dict[str, str]:
    """Return the notes after these settings. If `relative`, a signed number is added to the note's."""
    changed = dict(notes)
    for setting in settings:
        text = _moved(changed, setting) if relative and setting.signed else setting.value
        changed = with_notes(changed, [(setting.name, text)])
    return changed


def notes_as_lines(notes: Mapping[str, str]) -> dict[str, str]:
    """Return a form's line for each note, by name. One that cannot be a line, or has no room, is left out."""
    rows = {}
    room = _ROOM_IN_FORM
    for name, text in notes.items():
        row = f"{name} = {text}"
        if len(row) < room and "=" not in name and len(row.splitlines()) == 1:
            rows[name] = row
            room -= len(row) + len("\n")
    return rows


def notes_from_form(sheet: Sheet, notes: Mapping[str, str], text: str) -> dict[str, str]:
    """Return the notes as a form leaves them. One that the form could not show stays as it is."""
    given = {}
    for row in filter(str.strip, text.splitlines()):
        name, separator, value = row.partition("=" if "=" in row else ":")
        if not separator:
            raise Refusal("note-unreadable", text=row)
        if sheet.find(name) and note_text(notes, name) is None:
            raise Refusal("note-is-a-stat", name=sheet.label(name))
        given[fold(name)] = (name, value)
    deleted = [(name, "") for name in notes_as_lines(notes) if fold(name) not in given]
    return with_notes(notes, [*deleted, *given.values()])


def _moved(notes: Mapping[str, str], setting: StatSetting) -> str:
    text = note_text(notes, setting.name)
    if text is None and not setting.value.startswith("-"):
        text = "0"
    amount = _AMOUNT.fullmatch(text or "")
    if not (amount and is_amount(setting.value)):
        raise Refusal("note-not-a-number", name=setting.name)
    return f"{int(amount['number']) + int(setting.value)}{amount['unit'] or ''}"
