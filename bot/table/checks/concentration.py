"""The save that damage calls for from someone who concentrates."""

from msgspec import structs

from bot.rules.system import System
from bot.table.characters.character import Character
from bot.table.characters.condition import concentration_among
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.action import ConditionAtStake
from bot.table.checks.model.events import BlowLanded, Corrected
from bot.table.checks.model.request import CheckRequest, Follows, Who
from bot.table.checks.model.terms import Terms
from bot.table.checks.resolution.blows import Blow, damage_dealt
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.resolve import ResolvedCheck
from bot.table.reader.approach import approach_by_name


def concentration_save(system: System, character: Character, damage: int) -> CheckRequest | None:
    """Return the save that this damage calls for, if the character concentrates."""
    rules = system.concentration
    held = concentration_among(character.conditions)
    if not (rules and held and damage > 0):
        return None
    terms = Terms(
        stakes=held.label,
        approach=approach_by_name([sheet_of(system, character)], rules.save),
        difficulty=rules.difficulty_for(damage),
    )
    at_stake = ConditionAtStake(character.id, held.id, ends_on_pass=False)
    return CheckRequest(terms=terms, actors=(Who(character_id=character.id),), at_stake=at_stake)


def saves_due(resolved: ResolvedCheck) -> tuple[CheckRequest, ...]:
    """Return a save for each blow that has hurt someone who concentrates, unless it has had one."""
    check = resolved.loaded.check
    requests = []
    for blow in resolved.action.blows:
        character = resolved.changes and resolved.changes.characters.get(blow.target.character_id or 0)
        if not (character and concentration_among(character.conditions) and _has_just_hurt(resolved, blow)):
            continue
        request = concentration_save(resolved.loaded.system, character, damage_dealt(resolved.loaded, blow))
        if request:
            given = Terms(difficulty=request.terms.difficulty)
            follows = Follows(check.id, check.stamp, blow.id, "", "", given)
            requests.append(structs.replace(request, follows=follows))
    return tuple(requests)


def _has_just_hurt(resolved: ResolvedCheck, blow: Blow) -> bool:
    """Return whether a blow has landed or been softened just now, and has lowered its target's tracks."""
    check = resolved.loaded.check
    is_new = blow.id in _just_landed(resolved.loaded) or _is_spared(resolved.loaded, blow)
    if not (is_new and resolved.changes and blow.target.character_id):
        return False
    steps = resolved.changes.history(blow.target.character_id).of(check.id)
    health = resolved.loaded.system.health
    own = [each for each in steps if each.step.part == f"blow {blow.id}"]
    moves = [(name, by) for made in own for name, by in made.moves.items()]
    is_healing = health is not None and any(name == health.stat and by > 0 for name, by in moves)
    return not is_healing and any(by < 0 for _, by in moves)


def _just_landed(loaded: LoadedCheck) -> set[int]:
    return {each.blow for each in loaded.new_events if isinstance(each, BlowLanded)}


def _is_spared(loaded: LoadedCheck, blow: Blow) -> bool:
    """Return whether a correction finds the target not concentrating, as when the blow had felled them."""
    before = loaded.characters_as_read.get(blow.target.character_id or 0)
    is_corrected = any(isinstance(each, Corrected) for each in loaded.new_events)
    return is_corrected and before is not None and not concentration_among(before.conditions)
