"""Applying active effects, which change an actor's or an item's data by its path."""

import operator
import re
from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import Any, TypeAlias

from msgspec import Struct, field

from bot.locales import Phrase
from bot.outside.foundry.shape import GEAR, Written
from bot.outside.loose_json import found_at, shaped

SOURCE = "Foundry dnd5e"

Document: TypeAlias = dict[str, Any]

_SETS = r"traits\.(?:d[riv]|ci|languages|weaponProf)\.(?:value|bypasses)|properties|damage\.base\.types"
_FORMULAS = (
    r"bonuses\.\w+\.\w+|(?:abilities|skills)\.\w+\.bonuses\.(?:check|save)|attributes\.hp\.bonuses\.\w+"
    r"|attributes\.(?:ac|init)\.bonus|damage\.base\.(?:bonus|custom\.formula)|uses\.max"
)
_PLAIN = (
    r"abilities\.\w+\.(?:value|proficient)|skills\.\w+\.(?:value|ability)|attributes\.ac\.(?:calc|flat|formula|min)"
    r"|attributes\.(?:init\.ability|spellcasting)|spells\.\w+\.override|proficient|attunement"
    r"|(?:armor\.)?magicalBonus|armor\.(?:value|dex)|damage\.base\.(?:number|denomination|custom\.enabled)"
)
_READ = re.compile(rf"system\.(?:(?P<set>{_SETS})|(?P<formula>{_FORMULAS})|{_PLAIN})|name|flags\.dnd5e\.\w+")
_NO_NUMBER = re.compile(
    r"img|ATL\..*|system\.(?:attributes\.(?:movement|senses|encumbrance|attunement)|traits\.(?:armorProf|toolProf|size"
    r"|weaponProf\.mastery|languages)|tools|description|price|rarity|weight|strength|activation|range|method).*"
)


class ChangeMode(IntEnum):
    """How a change meets the value that is there."""

    ADD = 2
    DOWNGRADE = 3
    UPGRADE = 4
    OVERRIDE = 5


_COMBINED: dict[int, Callable[[float, float], float]] = {
    ChangeMode.ADD: operator.add,
    ChangeMode.DOWNGRADE: min,
    ChangeMode.UPGRADE: max,
}


class EffectChange(Struct, frozen=True):
    """One change. Newer versions name its mode as its `type`."""

    key: str = ""
    value: bool | Written | list[object] | dict[str, object] = ""
    mode: int = 0
    type: str = ""
    priority: float | None = None

    @property
    def how(self) -> int:
        """Its mode."""
        return ChangeMode.__members__.get(self.type.upper(), self.mode)


class ActiveEffect(Struct, frozen=True):
    """Some changes under a name."""

    id: str = field(name="_id", default="")
    name: str = ""
    label: str = ""
    type: str = ""
    origin: str = ""
    disabled: bool = False
    transfer: bool = True
    changes: tuple[EffectChange, ...] = ()
    duration: dict[str, object] = {}
    system: dict[str, object] = {}


def apply_effects(actor: Document) -> list[Phrase]:
    """Change an actor's data by its lasting effects, and its items' by their enchantments. List the rest."""
    remarks: list[Phrase] = []
    items = [each for each in actor["items"] if isinstance(each, dict)]
    for item in items:
        if item.get("type") != "spell":
            remarks += _enchant(item)
    lasting = []
    for effect in _on_the_actor(actor, items):
        is_passing = any(effect.duration.get(unit) for unit in ("seconds", "rounds", "turns", "value"))
        # A stat block's own armour class can count a spell, such as Mage Armor.
        is_in_stat_block = actor.get("type") == "npc" and all(
            each.key.endswith("ac.calc") for each in effect.changes
        )
        if is_passing and not is_in_stat_block:
            remarks += [
                _remark(effect, each) for each in _changes_of(effect) if not _NO_NUMBER.fullmatch(_key(each))
            ]
        else:
            lasting.append(effect)
    return remarks + _apply(actor, lasting)


def _enchant(item: Document) -> list[Phrase]:
    """Apply each enchantment wholly, or else list it and take away the activities that came with it."""
    remarks = []
    whole = []
    for effect in filter(_is_given_enchantment, _effects_of(item)):
        keys = [_key(each) for each in _changes_of(effect)]
        if all(_READ.fullmatch(key) or _NO_NUMBER.fullmatch(key) for key in keys):
            whole.append(effect)
            continue
        remarks.append(Phrase("outside-not-applied", name=str(item.get("name", "")), what=effect.name))
        activities = found_at(item, "system", "activities")
        for key, activity in list(activities.items()) if isinstance(activities, dict) else ():
            if found_at(activity, "flags", "dnd5e", "dependentOn") == effect.id:
                del item["system"]["activities"][key]
    return remarks + _apply(item, whole)


def _effects_of(document: Document) -> tuple[ActiveEffect, ...]:
    return shaped(document.get("effects", ()), tuple[ActiveEffect, ...], SOURCE)


def _changes_of(effect: ActiveEffect) -> tuple[EffectChange, ...]:
    return effect.changes or shaped(effect.system.get("changes", ()), tuple[EffectChange, ...], SOURCE)


def _is_given_enchantment(effect: ActiveEffect) -> bool:
    """Return whether an item has been given an enchantment. One that it only offers has no origin."""
    return effect.type == "enchantment" and bool(effect.origin) and not effect.disabled


def _on_the_actor(actor: Document, items: list[Document]) -> Iterator[ActiveEffect]:
    own = _effects_of(actor)
    unused = {str(each.get("_id")) for each in items if not _is_in_use(each)}
    yield from (each for each in own if not each.disabled and each.origin.rpartition(".")[2] not in unused)
    # Older versions copy an item's effect to the actor, and only the copy counts.
    copied = {each.name or each.label for each in own}
    for item in filter(_is_in_use, items):
        riders = found_at(item, "flags", "dnd5e", "riders", "effect")
        for effect in _effects_of(item):
            is_offered = effect.type == "enchantment" or (isinstance(riders, list) and effect.id in riders)
            if effect.transfer and not (
                effect.disabled or is_offered or (effect.name or effect.label) in copied
            ):
                yield effect


def _is_in_use(item: Document) -> bool:
    if item.get("type") not in GEAR:
        return True
    needs_attuning = found_at(item, "system", "attunement") in (1, "required")
    is_unattuned = needs_attuning and not found_at(item, "system", "attuned")
    return found_at(item, "system", "equipped") is not False and not is_unattuned


def _apply(document: Document, effects: list[ActiveEffect]) -> list[Phrase]:
    changes = [(effect, change) for effect in effects for change in _changes_of(effect) if change.key]
    changes.sort(key=lambda each: each[1].how * 10 if each[1].priority is None else each[1].priority)
    return [
        _remark(effect, change)
        for effect, change in changes
        if not (_make(document, change) or _NO_NUMBER.fullmatch(_key(change)))
    ]


def _key(change: EffectChange) -> str:
    return re.sub(r"^data\.", "system.", change.key)


def _remark(effect: ActiveEffect, change: EffectChange) -> Phrase:
    what = f"{_key(change).removeprefix('system.')} {change.value}"
    return Phrase("outside-not-applied", name=effect.name or effect.label, what=what)


def _make(document: Document, change: EffectChange) -> bool:
    """Make a change to something that is read. Return whether it was made."""
    found = _READ.fullmatch(_key(change))
    if not found or isinstance(change.value, list | dict):
        return False
    *path, last = found[0].split(".")
    for key in path:
        document = document.setdefault(key, {})
        if not isinstance(document, dict):
            return False
    text = str(change.value).strip().strip('"')
    new: object
    if found["set"]:
        new = _changed_set(document.get(last, []), change.how, text)
    elif found["formula"] and change.how == ChangeMode.ADD:
        new = f"{document.get(last) or 0} + {text}"
    else:
        new = _changed_value(document.get(last), change.how, text, is_number=last in ("value", "proficient"))
    if new is not None:
        document[last] = new
    return new is not None


def _changed_set(old: object, how: int, text: str) -> list[object] | None:
    if not isinstance(old, list) or how not in (ChangeMode.ADD, ChangeMode.OVERRIDE):
        return None
    if text.startswith("-"):
        return [each for each in old if each != text[1:]]
    return [*(old if how == ChangeMode.ADD else ()), text]


def _changed_value(old: object, how: int, text: str, *, is_number: bool) -> object:
    if text.lower() in ("true", "false") and not is_number:
        return text.lower() == "true"
    if not re.fullmatch(r"[+-]?[0-9]{1,6}(?:\.5)?", text):
        return text.replace("{}", str(old or "")) if how == ChangeMode.OVERRIDE and not is_number else None
    number = float(text)
    if how != ChangeMode.OVERRIDE and old not in (None, ""):
        if not re.fullmatch(r"[+-]?[0-9]{1,6}(?:\.[05])?", str(old)):
            return None
        was = float(str(old))
        number = _COMBINED[how](was, number) if how in _COMBINED else number
    if how not in tuple(ChangeMode):
        return None
    return int(number) if number.is_integer() else number
