"""A condition that a character has."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from bot.rules.conditions import Effects, Modifier, TurnEdge, without_overlaps
from bot.rules.formula import Scalar
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.characters.health import health_word

MOST_CONDITIONS = 20
_BRIEF_ROUNDS = 10  # about a minute
BEARER = -1  # as the timer of a condition that is on nobody yet: whoever comes to bear it


class SaveToEnd(Struct, frozen=True):
    """A save that is offered on each of a bearer's turns, and ends the condition if it passes."""

    stat: str
    skill: str
    difficulty: int | None


class Condition(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One condition. It holds its own effects, so it outlasts a change of the game's rules."""

    id: str = ""  # given when it is put on someone
    name: str
    rule: str = ""  # its id in the game, unless it is the table's own
    value: int = 0
    effects: Effects = Effects()  # for a value of 1
    turns_left: int = 0  # of the timer's; 0 for no limit
    timer: int = 0  # the character whose turns count
    at: TurnEdge = "start"  # of such a turn
    in_last_turn: bool = False  # the turn at whose end it ends has begun
    save: SaveToEnd | None = None
    check_id: int = 0  # that put it on
    held_by: str = ""  # the concentration that it ends with
    concentrates_on: str = ""  # if it is concentration itself: what for

    @property
    def label(self) -> str:
        """Its name on a card."""
        if self.concentrates_on:
            return f"{self.name} ({self.concentrates_on})"
        return f"{self.name} {self.value}" if self.value else self.name

    @property
    def is_brief(self) -> bool:
        """Whether so few of its rounds are left that it outlasts neither a fight nor a rest."""
        return 0 < self.turns_left <= _BRIEF_ROUNDS

    @property
    def present_effects(self) -> Effects:
        """Its effects at its value."""
        return self.effects.times(self.value) if self.value > 1 else self.effects


class BorneCondition(Struct, frozen=True):
    """A condition with its bearer."""

    character_id: int
    condition: Condition


class Wound(Struct, frozen=True):
    """Damage that someone has taken while they concentrate."""

    character_id: int
    amount: int


def concentration_among(conditions: Iterable[Condition]) -> Condition | None:
    """Return the condition that is someone's concentration, if they are concentrating."""
    return next((each for each in conditions if each.concentrates_on), None)


def ended_by(system: System, conditions: Iterable[Condition], gained: Collection[str]) -> list[Condition]:
    """Return those of someone's conditions that end when they gain any of these, given by their ids."""
    ending = {each.id for each in system.conditions if any(name in gained for name in each.ends_on)}
    return [each for each in conditions if each.rule in ending]


def lost_when_down(system: System, conditions: Collection[Condition]) -> list[Condition]:
    """Return those of someone's conditions that end at 0 health. Concentration is one."""
    implied = [each.id for each in system.conditions if each.at_zero_health]
    return [each for each in conditions if each.concentrates_on] + ended_by(system, conditions, implied)


def in_force(conditions: Collection[Condition]) -> list[Condition]:
    """Return those of someone's conditions that none of the others suspends."""
    borne = {each.rule for each in conditions}
    return [each for each in conditions if borne.isdisjoint(each.effects.suspended_by)]


def conditions_in_check(
    sheet: Sheet, conditions: Collection[Condition], *, npc: bool
) -> tuple[Condition, ...]:
    """Return someone's conditions, and those that a player's character counts as having when down."""
    if npc or not sheet.system.conditions or health_word(sheet) != "down":
        return tuple(conditions)
    borne = {each.rule for each in conditions}
    implied = [
        Condition(name=each.label, rule=each.id, value=int(each.has_value), effects=each.effects)
        for each in sheet.system.conditions
        if each.at_zero_health and each.id not in borne
    ]
    return (*conditions, *implied)


def stats_with(sheet: Sheet, conditions: Collection[Condition]) -> dict[str, Scalar]:
    """Return each stat that these conditions change, with its new value."""
    changed: dict[str, Scalar] = {}
    numbers: dict[str, list[Modifier]] = {}
    for condition in in_force(conditions):
        for name, by in condition.present_effects.stats.items():
            stat = sheet.find(name)
            now = changed.get(stat.id, sheet.value(stat)) if stat else None
            if stat and type(now) is int and isinstance(by, int):
                modifier = Modifier(condition.label, by, condition.effects.bonus_type)
                numbers.setdefault(stat.id, []).append(modifier)
            elif stat and isinstance(now, str):
                changed[stat.id] = f"{now} {by}"
    for name, modifiers in numbers.items():
        changed[name] = sheet.number(name) + sum(each.amount for each in without_overlaps(modifiers))
    return changed
