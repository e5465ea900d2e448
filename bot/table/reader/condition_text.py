"""Reading a condition from its name, how long it lasts and what it does."""

import re

from msgspec import structs

from bot.locales import Refusal
from bot.rules.conditions import ConditionRule, Effects, TurnEdge
from bot.rules.names import fold, hint
from bot.rules.sheet import value_text
from bot.rules.system import System
from bot.rules.typed_text import whole_number
from bot.table.characters.condition import BEARER, Condition, SaveToEnd
from bot.table.characters.sheets import sheet_of
from bot.table.reader.approach import approach_by_name
from bot.table.reader.effects_text import read_effects
from bot.table.reader.vocabulary import DIFFICULTY_WORDS

LONGEST_NAME = 60
MOST_ROUNDS = 100_000
_MOST_VALUE = 99
NOTHING = "nothing"  # what a plain marker does

_UNTIL: dict[str, tuple[int, TurnEdge]] = {
    "": (0, "start"),
    "start": (0, "start"),
    "end": (0, "end"),
    "their start": (BEARER, "start"),
    "their end": (BEARER, "end"),
}
_WITH_VALUE = re.compile(r"(.+) (\d{1,9})")
_SAVE = re.compile(rf"(.+?)(?: (?:{'|'.join(DIFFICULTY_WORDS.split())}))? ?(\d{{1,6}})")


def read_condition(
    system: System, name: str, *, value: int = 0, rounds: int = 0, until: str = "", does: str = ""
) -> Condition:
    """Return a condition that is on nobody yet. Refuse an unknown name, unless `does` says what it does.

    `until` is "start" or "end" of the causer's next turn, or "their start" or "their end" of the bearer's.
    The name may end in the value, as in `Frightened 2`.
    """
    rules = system.by_every_name(system.conditions)
    name = " ".join(name.split())
    if fold(name) not in rules and (valued := _WITH_VALUE.fullmatch(name)):
        name = valued[1]
        value = whole_number(valued[2]) or 0
    if not fold(name) or len(name) > LONGEST_NAME:
        raise Refusal("condition-name-length", most=LONGEST_NAME)
    rule = rules.get(fold(name))
    if not (rule or does.strip()):
        refuse_if_on_the_sheet(system, name, value)
        raise Refusal(
            "unknown-condition", name=name, hint=hint(name, (each.label for each in rules.values()))
        )
    if rule and value and not rule.has_value:
        raise Refusal("condition-has-no-value", name=rule.label)
    if not (0 <= value <= _MOST_VALUE and 0 <= rounds <= MOST_ROUNDS):
        raise Refusal("condition-too-large", value=_MOST_VALUE, rounds=MOST_ROUNDS)
    rule = rule or ConditionRule(id="", label=name)
    condition = Condition(
        name=rule.label,
        rule=rule.id,
        value=value or int(rule.has_value),
        effects=_effects(system, rule, does),
        turns_left=rule.rounds,
    )
    return lasting(condition, rounds, until)


def refuse_if_on_the_sheet(system: System, name: str, value: int = 0, *, ending: bool = False) -> None:
    """Say what to type, for a condition's name that the game keeps as a track or a box to mark."""
    stat = system.declares(name)
    if stat and stat.type == "bool":
        raise Refusal("condition-is-a-stat", name=stat.label, typed=f"{stat.id}={value_text(not ending)}")
    if stat and stat.track:
        amount = f"={value}" if value or ending else " +1"
        raise Refusal("condition-is-a-stat", name=stat.label, typed=stat.id + amount)


def lasting(condition: Condition, rounds: int, until: str) -> Condition:
    """Return a condition that lasts this long, in the words of `read_condition`, if either is given."""
    if fold(until) not in _UNTIL:
        raise Refusal("condition-until-unclear", text=until)
    timer, at = _UNTIL[fold(until)]
    turns = rounds or (1 if until else condition.turns_left)
    return structs.replace(condition, turns_left=turns, timer=timer, at=at)


def read_concentration(system: System, name: str) -> Condition | None:
    """Return the concentration that a name such as `Concentrating on Fly` stands for, if it does."""
    if system.concentration is None:
        return None
    label = system.concentration.label
    words = rf"(?:{re.escape(label)}|concentrating|concentration)(?:\W+(?:on )?(.*?)\)?)?"
    found = re.fullmatch(words, name.strip(), re.IGNORECASE | re.DOTALL)
    return Condition(name=label, concentrates_on=(found[1] or "…")[:LONGEST_NAME]) if found else None


def with_save(system: System, condition: Condition, text: str) -> Condition:
    """Return a condition that a save such as `Wis save DC 13` ends."""
    found = _SAVE.fullmatch(" ".join(text.casefold().split()))
    approach = approach_by_name([sheet_of(system, None)], found[1] if found else text)
    profile = system.profile(system.profile_of(approach.skill, approach.stat))
    difficulty = system.difficulty(profile, found[2]) if found else None
    if difficulty is None and profile.difficulty is not None and not profile.assumes_difficulty:
        raise Refusal("condition-save-needs-difficulty", text=text)
    return structs.replace(condition, save=SaveToEnd(approach.stat, approach.skill, difficulty))


def _effects(system: System, rule: ConditionRule, does: str) -> Effects:
    if fold(does) == NOTHING:
        return Effects()
    return read_effects(system, does) if does.strip() else rule.effects
