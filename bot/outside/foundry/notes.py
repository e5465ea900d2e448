"""An actor's text, as notes."""

import html
import re

from bot.outside.foundry.shape import GEAR
from bot.outside.foundry.values import ActorValues
from bot.outside.loose_json import found_at

_LONGEST_TEXT = 4000  # of a description, before its markup is taken out


def notes_of(values: ActorValues) -> dict[str, str]:
    """Return the notes by name. Some may be blank."""
    system = values.system
    classes = [f"{taken.name} {level}" for taken, level in values.classes]
    gear = (f"{each.name} ×{each.system.quantity}".removesuffix(" ×1") for each in values.items(*GEAR))
    notes = {
        "Class": ", ".join([*classes, *(each.name for each in values.items("subclass"))]),
        "Race": _origin(values, "race"),
        "Background": _origin(values, "background"),
        "Challenge": str(system.details.get("cr", "")),
        "Languages": ", ".join(
            filter(None, (*system.traits.languages.value, system.traits.languages.custom))
        ),
        "Features": ", ".join(each.name for each in values.items("feat")),
        "Gear": "; ".join(gear),
        "Coins": ", ".join(f"{count} {coin}" for coin, count in system.currency.items() if count),
    }
    for key in ("trait", "ideal", "bond", "flaw", "appearance"):
        notes[key.title()] = _plain(system.details.get(key, ""))
    notes["Biography"] = _plain(found_at(system.details, "biography", "value") or "")
    if values.is_monster:
        # What its attacks and features do beyond their dice is only in their text.
        notes |= {each.name: _plain(each.system.description.value) for each in values.items("feat", "weapon")}
    return notes


def _origin(values: ActorValues, kind: str) -> str:
    """Return the race or the background, which is an item or, in older files, a text."""
    return ", ".join(each.name for each in values.items(kind)) or str(values.system.details.get(kind, ""))


def _plain(markup: object) -> str:
    """Return some HTML as text, with each of Foundry's links as its label."""
    text = re.sub(r"</(?:p|li|h\d)>|<br ?/?>", "\n", str(markup)[:_LONGEST_TEXT])
    text = html.unescape(re.sub(r"<[^<>]*>", "", text))
    text = re.sub(r"(?:[@&]\w+\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"&\w+\[(\w*)[^\[\]]*\]", r"\1", text)
    text = re.sub(r"\[\[[^\[\]]*\]\]|@\w+\[[^\[\]]*\]", "…", text)
    return "\n".join(filter(None, map(str.strip, text.splitlines())))
