"""Turning typed stats, such as `hp -5, might 2`, into checked edits of a sheet."""

import re
from collections.abc import Sequence

from msgspec import structs

from bot.locales import Refusal
from bot.rules.formula import Scalar
from bot.rules.names import fold
from bot.rules.printed import PRINTED_PREFIX, printed_name
from bot.rules.sheet import (
    LONGEST_STAT_NAME,
    MOST_STATS,
    MoveStat,
    SetStat,
    Sheet,
    StatEdit,
    undeclared_stat,
    value_text,
)
from bot.rules.typed_text import whole_number
from bot.rules.variable import Variable
from bot.table.characters.signs import Doubt, doubt_about
from bot.table.characters.stat_text import StatSetting
from bot.table.reader.sheet_dice import require_rollable_dice

_DECIMAL_OR_FRACTION = re.compile(r"[+-]?\d+\s*[./]\s*\d+")


def edits_for_new_character(blank: Sheet, typed: Sequence[StatSetting], *, npc: bool) -> list[StatEdit]:
    """Return the edits that fill in a blank sheet. Every number is a value, whatever its sign."""
    for setting in typed:
        _refuse_modifier_as_score(blank, setting)
    return _edits(blank, [*typed, *_implied_maximums(blank, list(typed), npc=npc)], relative=False)


def edits_from_command(
    sheet: Sheet, typed: Sequence[StatSetting], *, set_in_doubt: bool = False
) -> list[StatEdit]:
    """Return the edits that `/character set` asks for, where a signed number is added.

    With `set_in_doubt`, one that could also be the stat's new value is taken as that.
    """
    settings = []
    for setting in typed:
        if set_in_doubt and _doubt(sheet, setting):
            settings.append(structs.replace(setting, signed=False))
        else:
            settings.append(setting)
    # A stat that is worked out from others is added to after they have changed.
    settings.sort(key=lambda each: each.signed and _has_formula(sheet, each))
    return _edits(sheet, settings, relative=True)


def doubts_in_command(sheet: Sheet, typed: Sequence[StatSetting]) -> tuple[Doubt, ...]:
    """Return the signed numbers of `/character set` that can be read in two ways."""
    doubts = (_doubt(sheet, setting) for setting in typed)
    return tuple(filter(None, doubts))


def edits_from_form(sheet: Sheet, typed: Sequence[StatSetting]) -> list[StatEdit]:
    """Return the edits made in a sheet's form, where a line left out puts a stat back to its default."""
    return _edits(sheet, changed_in_form(sheet, sheet.variables, typed), relative=False)


def changed_in_form(
    sheet: Sheet, prefilled: Sequence[Variable], typed: Sequence[StatSetting]
) -> list[StatSetting]:
    """Return the settings that differ from what a form showed, and a blank for each line left out."""
    settings = list(typed)
    if not prefilled:
        return settings
    listed = _values_by_stat_id(sheet, settings)
    settings += [StatSetting(stat.id, "") for stat in prefilled if stat.id not in listed]
    # Storing a line that was left alone would stop a default from following the game.
    return [each for each in settings if not _is_unchanged(sheet, each)]


def new_stat(name: str, example: Scalar) -> Variable:
    """Return a stat that the game does not declare, of the example's type. Refuse a long name."""
    if len(name) > LONGEST_STAT_NAME:
        raise Refusal("stat-name-too-long", most=LONGEST_STAT_NAME)
    return undeclared_stat(name, example)


def require_within_stat_limit(undeclared_count: int) -> None:
    """Refuse if a sheet would have too many stats that the game does not declare."""
    if undeclared_count > MOST_STATS:
        raise Refusal("stats-too-many", most=MOST_STATS)


def _edits(sheet: Sheet, settings: list[StatSetting], *, relative: bool) -> list[StatEdit]:
    """Check each setting against the sheet as the earlier ones leave it."""
    # Tracks come after their maximums, so that `hp 12, max_hp 12` can be given in either order.
    tracks_last = sorted(settings, key=lambda each: (_is_track(sheet, each), _has_ceiling(sheet, each)))
    before = sheet
    edits = []
    seen = set()
    for setting in tracks_last:
        stat = _stat_for(sheet, setting)
        if fold(stat.id) in seen:
            raise Refusal("stat-given-twice", name=stat.label)
        seen.add(fold(stat.id))
        try:
            edit = _edit(sheet, stat, setting, relative=relative)
        except Refusal as refusal:
            raise _with_printed_hint(sheet, stat, setting, refusal) from None
        edits.append(edit)
        sheet = sheet.edited(edit)
    require_within_stat_limit(len(sheet.undeclared))
    require_rollable_dice(before, sheet)
    return _with_losses_first(edits, before, sheet)


def _with_losses_first(edits: list[StatEdit], before: Sheet, after: Sheet) -> list[StatEdit]:
    """Put a track's loss before the fall of its maximum, or `hp -5, max hp -5` would take 10."""
    first = set()
    for edit in edits:
        ceiling = before.system.ceilings.get(fold(edit.stat))
        is_loss = isinstance(edit, MoveStat) and edit.by < 0
        if ceiling and is_loss and after.number(ceiling) < before.number(ceiling):
            first |= {edit.stat, before.find_or_undeclared(edit.stat).absorbed_by}
    return sorted(edits, key=lambda each: each.stat not in first)


def _with_printed_hint(sheet: Sheet, stat: Variable, setting: StatSetting, refusal: Refusal) -> Refusal:
    """Add how to set a printed number, to the refusal of a number that may have been read off a sheet."""
    number = whole_number(setting.value)
    is_skill = fold(stat.id) in sheet.system.skill_named
    if number is None or not (is_skill and sheet.find(PRINTED_PREFIX + stat.id)):
        return refusal
    return Refusal("printed-instead", problem=refusal.phrase, typed=f"{printed_name(stat.id)}={number}")


def _edit(sheet: Sheet, stat: Variable, setting: StatSetting, *, relative: bool) -> StatEdit:
    if not setting.value:
        return SetStat(stat.id, None)
    stat = sheet.bounded(stat)
    if not (relative and setting.signed and stat.type == "number"):
        return SetStat(stat.id, stat.read(setting.value))
    amount = _amount(stat, setting)
    # A track stops at its bounds. Any other stat refuses a total that it cannot have.
    if not sheet.is_track(stat):
        stat.read(int(sheet.value(stat)) + amount)
    return MoveStat(stat.id, amount)


def _amount(stat: Variable, setting: StatSetting) -> int:
    """Return a signed number, which need not be within the stat's bounds."""
    return int(undeclared_stat(stat.label, 0).read(setting.value))


def _doubt(sheet: Sheet, setting: StatSetting) -> Doubt | None:
    stat = sheet.find(setting.name)
    if setting.signed and stat and stat.type == "number":
        return doubt_about(sheet, stat, _amount(stat, setting))
    return None


def _refuse_modifier_as_score(blank: Sheet, setting: StatSetting) -> None:
    """Refuse `str +2` for a score from which the game works out such a modifier."""
    stat = blank.system.declares(setting.name)
    if not (stat and stat.modifier and setting.signed):
        return
    is_score = stat.low is not None and stat.low > 0
    if is_score and abs(_amount(stat, setting)) < int(blank.value(stat)):
        raise Refusal("score-not-modifier", name=stat.label, typed=f"{setting.name} {blank.value(stat)}")


def _implied_maximums(blank: Sheet, settings: list[StatSetting], *, npc: bool) -> list[StatSetting]:
    """Take a new character's health or pool as its maximum, unless that is given or the game works it out."""
    given = _values_by_stat_id(blank, settings)
    implied = []
    for name, max_name in _full_at_first(blank).items():
        current = blank.system.declares(name)
        maximum = blank.find(max_name)
        if not current or not maximum or maximum.id in given:
            continue
        if maximum.formula and not (npc and _is_health_from_defaults(blank, maximum, given)):
            continue
        amount = whole_number(given.get(current.id, "")) or 0
        if amount > 0 and maximum.clamp(amount) == amount:
            implied.append(StatSetting(maximum.id, str(amount)))
    return implied


def _is_health_from_defaults(blank: Sheet, maximum: Variable, given: dict[str, str]) -> bool:
    """Return whether this is health's maximum, and its formula has only defaults to go by."""
    health = blank.system.health
    if not (maximum.formula and health and health.max_stat == maximum.id):
        return False
    read = filter(None, map(blank.find, maximum.formula.stats))
    return not any(each.id in given or blank.is_set(each.id) for each in read)


def _full_at_first(blank: Sheet) -> dict[str, str]:
    """Return the maximum's name for health, and for each track that starts at a maximum kept only for it."""
    system = blank.system
    found = {}
    for track in system.track_stats:
        maximum = system.declares(track.ceiling)
        if not (maximum and maximum.hidden):
            continue
        # At 0 of 0, only a formula tells a pool that starts full from a track that starts empty.
        if blank.number(track.id) == blank.number(maximum.id) and (blank.number(track.id) or track.formula):
            found[track.id] = maximum.id
    if system.health:
        found[system.health.stat] = system.health.max_stat
    return found


def _values_by_stat_id(sheet: Sheet, settings: list[StatSetting]) -> dict[str, str]:
    """Return what was typed for each stat that the sheet already has."""
    values = {}
    for setting in settings:
        if stat := sheet.find(setting.name):
            values[stat.id] = setting.value
    return values


def _is_unchanged(sheet: Sheet, setting: StatSetting) -> bool:
    stat = sheet.find(setting.name)
    return stat is not None and setting.value == value_text(sheet.value(stat))


def _has_formula(sheet: Sheet, setting: StatSetting) -> bool:
    stat = sheet.find(setting.name)
    return stat is not None and stat.formula is not None


def _has_ceiling(sheet: Sheet, setting: StatSetting) -> bool:
    stat = sheet.find(setting.name)
    return stat is not None and bool(stat.ceiling)


def _is_track(sheet: Sheet, setting: StatSetting) -> bool:
    stat = sheet.find(setting.name)
    return stat is not None and sheet.is_track(stat)


def _stat_for(sheet: Sheet, setting: StatSetting) -> Variable:
    if stat := sheet.find(setting.name):
        return stat
    _refuse_initial(sheet, setting.name)
    return new_stat(setting.name, _example_of(setting.value))


def _refuse_initial(sheet: Sheet, name: str) -> None:
    """Refuse a new stat that is only the first letter of one of the game's main stats."""
    if len(name) != 1:
        return
    stats = filter(None, map(sheet.system.declares, sheet.system.main_stats))
    meant = [each.label for each in stats if fold(name) in (fold(each.id)[:1], fold(each.label)[:1])]
    if meant:
        raise Refusal("stat-is-an-initial", name=name, stats=", ".join(meant))


def _example_of(value: str) -> Scalar:
    """Return a value of the type that a new stat should have. `1.5` is a number, and is refused as one."""
    if whole_number(value) is not None or _DECIMAL_OR_FRACTION.fullmatch(value):
        return 0
    if fold(value) in ("yes", "no", "true", "false"):
        return False
    return ""
