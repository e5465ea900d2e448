"""Putting "Someone" in a user's place in stored JSON.

It works on plain JSON and not on structs, so that rows of every age and shape are covered. A user's id,
a `Person`, a mention and a name beside its character's id are found wherever they are. A name with no id
beside it is found only in the fields listed here. `tests/hosting/test_forget_fields.py` fails until each
stored text field has been considered.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct, structs

from bot.locales import ENGLISH
from bot.table.caller import MODEL_ID

# No Discord account has this id. It is not 0, which is a stranger to `/luck` and the whole table to a macro.
NOBODY = 1
_LOWEST_DISCORD_ID = 10**15

# A name that the bot wrote comes first, or follows one of these.
_BEFORE_NAME = r"^| ⚔ |, | \("
# By field, what comes after it.
_END_OF_NAME = r"$| ⚔ |, |\)$"  # Kara ⚔ Bran; Kara, Bran; Vow (Kara)
_AFTER_NAME = {
    "subject": _END_OF_NAME,
    "nearest": _END_OF_NAME,
    "target": _END_OF_NAME,
    "as": _END_OF_NAME,
    "character": _END_OF_NAME,
    "outcome": ": ",  # Kara: Miss, Bran: Hit
    "stat": " · ",  # Kara · Stress
    "notes": r"\)$",  # Assist (Kara)
}
# The objects under these keys have a person's or a character's `name`, with no id.
_KEYS_OF_NAMED = ("workings", "happenings", "actor", "actors", "opponent", "target", "targets")
# A model cannot write "@", so where it wrote these, a name is found anywhere in them.
_PROSE = ("text", "reason", "stakes")
# The `subject` of these kinds of entry is not a name, even if it looks like one.
_KINDS_WITHOUT_NAMES = ("round-begun", "oracle-rolled", "system-")
# Nor is a change to one of these terms. Any other may be, such as "owner" or "opponent".
_TERMS_WITHOUT_NAMES = {
    *("approach", "opposed", "stakes", "difficulty", "position", "effect", "bonus", "inputs", "dice"),
    *("system", "packages", "engagement", "counters", "language", "location", "remind"),
    *("npc", "unlocks", "tags", "assets", "clock", "progress"),
}


def values_in(value: Any) -> list[Any]:
    """Return a JSON value and everything inside it."""
    found = [value]
    for each in found:  # which grows meanwhile
        if isinstance(each, dict):
            found += each.values()
        elif isinstance(each, list):
            found += each
    return found


def objects_in(value: Any) -> Iterator[dict[str, Any]]:
    """Yield every JSON object in a value, at any depth."""
    return (each for each in values_in(value) if isinstance(each, dict))


def is_person(value: Any) -> bool:
    """Return whether a JSON value is a `Person`, and not something else with an id and a name."""
    if not isinstance(value, dict) or value.keys() != {"id", "name"}:
        return False
    return isinstance(value["id"], int) and value["id"] > _LOWEST_DISCORD_ID


def player_of(value: dict[str, Any]) -> int | None:
    """Return the id of the player, if this is a player's character, participant or combatant."""
    if "name" not in value or value.get("npc"):
        return None
    for field in ("owner", "member", "player"):
        if is_person(value.get(field)):
            return int(value[field]["id"])
    return None


class Anonymiser(Struct, frozen=True):
    """Replaces one user, and their characters, in the rows of one place."""

    user_id: int
    names: Collection[str]  # that can mean only them, or a character of theirs, in this place
    characters: Collection[int]
    by_model: bool = False  # a model wrote the part that is being read

    def json(self, value: Any, field: str = "") -> Any:
        """Return a JSON value without them. `field` is the key that it is stored under."""
        if isinstance(value, dict):
            return self._for_author_of(value)._object(value, field)
        if isinstance(value, list):
            return [self.json(item, field) for item in value]
        if isinstance(value, str):
            if field in _AFTER_NAME:
                value = self._without_names(value, _AFTER_NAME[field])
            if self.by_model and field in _PROSE:
                value = self._without_bare_names(value)
            return self.text(value)
        if value == self.user_id:
            return NOBODY
        return value

    def text(self, text: str) -> str:
        """Return any text without their id, and without a name that follows "@" or "vs"."""
        if "@" in text or "vs" in text.lower():
            for name in self._longest_first():
                text = re.sub(rf"(?i)(@|\bvs\.? +){re.escape(name)}(?!\w)", _someone_after_prefix, text)
        return self._without_id(text)

    def _object(self, old: dict[str, Any], field: str) -> dict[str, Any]:
        if is_person(old):
            if old["id"] == self.user_id:
                return {"id": NOBODY, "name": _someone()}
            return old
        new = {self._without_id(key): self.json(value, key) for key, value in old.items()}
        if "name" in old and self._is_theirs(old):
            new["name"] = _someone()
        for key in _other_name_fields(old, field):
            if isinstance(new.get(key), str):
                new[key] = self._without_names(new[key], _END_OF_NAME)
        if self.by_model and old.get("term") in _PROSE:
            new |= {key: self._without_bare_names(new[key]) for key in ("before", "after") if key in new}
        if "subject" in old and str(old.get("kind")).startswith(_KINDS_WITHOUT_NAMES):
            new["subject"] = old["subject"]
        return new

    def _for_author_of(self, value: dict[str, Any]) -> "Anonymiser":
        """Return the anonymiser for an object, which may say that a model or a member wrote it."""
        author = value.get("by") or value.get("asker")
        if not isinstance(author, dict):
            return self
        return structs.replace(self, by_model=author.get("id") == MODEL_ID or bool(value.get("drafted")))

    def _without_bare_names(self, text: str) -> str:
        for name in self._longest_first():
            text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", _someone(), text)
        return text

    def _is_theirs(self, value: dict[str, Any]) -> bool:
        return player_of(value) == self.user_id or value.get("character_id") in self.characters

    def _without_id(self, text: str) -> str:
        """Replace their id in a mention or an audience, but not in a role's or a channel's mention."""
        if str(self.user_id) not in text:
            return text
        return re.sub(rf"(?<![\d&#]){self.user_id}(?!\d)", str(NOBODY), text)

    def _without_names(self, text: str, after: str) -> str:
        for name in self._longest_first():
            if name in text:
                text = re.sub(rf"({_BEFORE_NAME}){re.escape(name)}(?={after})", _someone_after_prefix, text)
        return text

    def _longest_first(self) -> list[str]:
        """Return the names in an order in which none is replaced inside another."""
        return sorted(self.names, key=len, reverse=True)


def _other_name_fields(value: dict[str, Any], field: str) -> tuple[str, ...]:
    """Return the fields that hold a name in this object, though they do not in every object."""
    if field in _KEYS_OF_NAMED or value.get("unknown"):
        return ("name",)
    if "term" in value and value["term"] not in _TERMS_WITHOUT_NAMES:
        return ("before", "after")
    return ()


def _someone() -> str:
    return ENGLISH.plain("forget-nobody")


def _someone_after_prefix(match: re.Match[str]) -> str:
    return match[1] + _someone()
