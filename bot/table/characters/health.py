"""How hurt someone is, as a word that tells no number."""

from typing import Literal, TypeAlias

from bot.rules.sheet import Sheet

HealthWord: TypeAlias = Literal["", "unhurt", "hurt", "bloodied", "down"]


def health_word(sheet: Sheet) -> HealthWord:
    """Return how hurt a character is, or nothing in a game that cannot say. Half health is bloodied."""
    health = sheet.system.health
    if not (health and sheet.find(health.stat)):
        return ""
    now = sheet.number(health.stat)
    if now <= 0:
        return "down"
    if not health.max_stat:
        return ""
    full = sheet.number(health.max_stat)
    if now >= full:
        return "unhurt"
    return "bloodied" if 2 * now <= full else "hurt"
