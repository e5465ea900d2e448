"""The warning that someone attacks or casts who should not be able to. The table decides what holds."""

from bot.table.characters.health import health_word
from bot.table.characters.sheets import sheet_of
from bot.table.checks.resolution.loaded_check import LoadedCheck


def unable_doer(loaded: LoadedCheck) -> tuple[str, str] | None:
    """Return who acts though they cannot, and the condition that stops them or else their zero effect."""
    check = loaded.check
    system = loaded.system
    if (check.group and not check.action) or not _is_a_deed(loaded):
        return None
    doer = check.doer
    stopping = {each.id for each in system.conditions if each.stops_acting}
    for condition in doer.conditions:
        if condition.rule in stopping:
            return doer.name, condition.label
    if doer.npc or not (doer.character_id and system.health and system.health.zero_effect):
        return None
    if health_word(sheet_of(system, doer)) == "down":
        return doer.name, system.words.label(system.health.zero_effect)
    return None


def _is_a_deed(loaded: LoadedCheck) -> bool:
    """Return whether a check is an attack, or an action that is more than an amount falling on someone."""
    action = loaded.check.action
    if action and (action.costs or action.concentration or (action.is_save and action.name)):
        return True
    return any(each.follow_up and each.follow_up.dice for each in loaded.profile.offers)
