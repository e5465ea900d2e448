"""Sorting what is typed for a sheet, such as `str 16, class=Bard`, into stats and notes."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct, structs

from bot.locales import Refusal
from bot.rules.sheet import Sheet
from bot.rules.variable import Variable
from bot.table.characters.stat_text import StatSetting, read_sheet_settings
from bot.table.characters.typed_notes import is_amount, is_note, note_text, stat_near, stat_with_word


class TypedSheet(Struct, frozen=True):
    """Some settings of stats and of notes, not yet checked."""

    stats: list[StatSetting]
    notes: list[StatSetting]
    slips: dict[str, Variable]  # the new names that are near a stat's, each with that stat

    def with_slips_mended(self) -> Self:
        """Return the settings with each such name taken for its stat's."""
        meant = [
            structs.replace(each, name=self.slips[each.name].id)
            for each in (*self.stats, *self.notes)
            if each.name in self.slips
        ]
        notes = [each for each in self.notes if each.name not in self.slips]
        stats = [each for each in self.stats if each.name not in self.slips]
        return structs.replace(self, stats=stats + meant, notes=notes, slips={})

    def require_no_slips(self) -> None:
        """Refuse a name that is near a stat's, where there is no asking about it."""
        for name, stat in self.slips.items():
            as_note = any(each.name == name for each in self.notes)
            raise Refusal("note-near-stat" if as_note else "stat-near-stat", name=name, stat=stat.label)


def read_typed_sheet(sheet: Sheet, notes: Mapping[str, str], text: str) -> TypedSheet:
    """Return the settings in a text, for a character with this sheet and these notes."""

    def type_of(name: str) -> str:
        if stat := sheet.find(name):
            return stat.type
        note = note_text(notes, name)
        if note is None:
            return ""
        return "number" if is_amount(note) else "note"

    typed = TypedSheet([], [], {})
    for setting in read_sheet_settings(text, type_of):
        as_note = is_note(sheet, notes, setting.name)
        (typed.notes if as_note else typed.stats).append(setting)
        if type_of(setting.name):
            continue
        near = stat_near(sheet, setting.name) if as_note else None
        if near := near or stat_with_word(sheet, setting):
            typed.slips[setting.name] = near
    return typed
