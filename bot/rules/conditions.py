"""What a game's conditions do: to their bearer's rolls, to rolls against them, and to their stats."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from bot.rules.stat_formula import StatFormula

DAMAGE = "damage"  # what the formula for a concentration save's difficulty calls the loss
INITIATIVE_ROLL = "initiative"  # what a condition calls the roll for a turn order

TurnEdge: TypeAlias = Literal["start", "end"]


class RollEffect(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What a condition adds to some rolls."""

    to: tuple[str, ...]  # ids of profiles, stats and skills
    within: tuple[str, ...] = ()  # if any, the roll must also be one of these: the saves of `dex saves`
    not_to: tuple[str, ...] = ()  # and none of these
    bonus: int = 0
    dice: str = ""  # signed, such as `+1d4`
    switches: tuple[str, ...] = ()  # ids of offers and inputs to switch on, such as advantage
    from_value: int = 0  # the least value of its condition at which it applies

    def applies(self, rolled: Collection[str]) -> bool:
        """Return whether it applies to a roll of this profile, stat and skill."""
        is_within = not self.within or any(each in rolled for each in self.within)
        is_spared = any(each in rolled for each in self.not_to)
        return is_within and not is_spared and any(each in rolled for each in self.to)


class EachTurn(Struct, frozen=True, omit_defaults=True):
    """Damage or healing that a condition brings on each of its bearer's turns."""

    profile: str
    dice: str
    at: TurnEdge = "start"


class Effects(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that one condition does."""

    rolls: tuple[RollEffect, ...] = ()
    against: tuple[RollEffect, ...] = ()
    stats: dict[str, int | str] = {}  # to add; text joins a list such as resistances
    each_turn: EachTurn | None = None
    bonus_type: str = ""  # see `without_overlaps`
    suspended_by: tuple[str, ...] = ()  # ids of conditions, beside any of which it does nothing

    def times(self, value: int) -> "Effects":
        """Return the effects of a condition with a value, such as Frightened 2: each number so many times."""
        return structs.replace(
            self,
            rolls=tuple(structs.replace(each, bonus=each.bonus * value) for each in self.rolls),
            against=tuple(structs.replace(each, bonus=each.bonus * value) for each in self.against),
            stats={name: by * value if isinstance(by, int) else by for name, by in self.stats.items()},
        )


class ConditionRule(Struct, frozen=True, kw_only=True):
    """A condition as a game defines it."""

    id: str
    label: str
    description: str = ""
    effects: Effects = Effects()
    has_value: bool = False  # as in Frightened 2
    fades: bool = False  # its value drops by one at the end of each of its bearer's turns
    rounds: int = 0  # how long it lasts, unless that is given
    ends_on: tuple[str, ...] = ()  # ids of rests, and of conditions whose coming ends it
    breaks_concentration: bool = False
    stops_acting: bool = False  # the card of an attack or a spell of its bearer's says so
    at_zero_health: bool = False  # a player's character counts as having it then


class Concentration(Struct, frozen=True):
    """How a character holds conditions up, and the save that damage calls for."""

    label: str
    save: str  # a stat or skill
    difficulty: StatFormula
    ends_on: tuple[str, ...] = ()  # ids of rests

    def difficulty_for(self, damage: int) -> int:
        """Return the difficulty of the save after so much damage."""
        return self.difficulty.work_out(lambda _: damage)


class InitiativeCheck(Struct, frozen=True):
    """The check that initiative counts as, for conditions."""

    stat: str  # or a skill
    better: str  # the switch with which the better of two rolls counts
    worse: str


class Modifier(Struct, frozen=True):
    """A number that a condition adds to one roll or one stat."""

    name: str
    amount: int
    bonus_type: str


def without_overlaps(modifiers: list[Modifier]) -> list[Modifier]:
    """Keep the best bonus and the worst penalty of each type, and all that have no type."""
    greatest: dict[tuple[str, bool], Modifier] = {}
    for each in sorted(modifiers, key=lambda each: -abs(each.amount)):
        greatest.setdefault((each.bonus_type, each.amount > 0), each)
    return [
        each
        for each in modifiers
        if not each.bonus_type or each is greatest[each.bonus_type, each.amount > 0]
    ]
