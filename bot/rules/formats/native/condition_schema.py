"""The keys of a condition in `system.yaml`."""

from typing import Literal

from pydantic import Field

from bot.rules.formats.native.profile_schema import DescribedFile, FormulaText, LabelledFile
from bot.rules.formats.validation import Number, Section, Text, Word


class RollEffectFile(Section):
    """What a condition adds to some rolls."""

    to: list[Word] = Field(min_length=1, max_length=50)
    """Profiles, stats, skills, `initiative`, or names from `roll_groups`."""
    not_to: list[Word] = Field(default=[], max_length=50)
    """Profiles, stats and skills to leave out of those."""
    bonus: Number = 0
    dice: Text = ""
    """Dice to add, such as +1d4."""
    switches: list[Word] = []
    """Offers and inputs to switch on, such as advantage."""
    from_value: int = Field(default=0, ge=0, le=1000)
    """It applies only once the condition's number has reached this."""


class EachTurnFile(Section):
    """Damage or healing on each of the bearer's turns."""

    profile: Word
    dice: Text
    at: Literal["start", "end"] = "start"


class ConditionFile(LabelledFile):
    """A lasting state of a character, such as Prone."""

    rolls: list[RollEffectFile] = Field(default=[], max_length=10)
    """What it does to its bearer's rolls."""
    against: list[RollEffectFile] = Field(default=[], max_length=10)
    """What it does to rolls that have its bearer as their target."""
    stats: dict[Word, Number | Word] = Field(default={}, max_length=10)
    """What it adds to its bearer's stats in a check, such as {ac: 5} or {resist: fire}."""
    each_turn: EachTurnFile | None = None
    bonus_type: Word = ""
    """Of the conditions of one type, only the best bonus and the worst penalty count."""
    suspended_by: list[Word] = Field(default=[], max_length=50)
    """Other conditions. While its bearer has any of them, it changes no roll and no stat."""
    has_value: bool = False
    """It has a number, as in Frightened 2, by which its own numbers are multiplied."""
    fades: bool = False
    """That number drops by one at the end of each of its bearer's turns."""
    rounds: int = Field(default=0, ge=0, le=100_000)
    """How long it lasts, unless that is given."""
    ends_on: list[Word] = []
    """The rests that end it or lower its number by one, and the conditions whose coming ends it."""
    breaks_concentration: bool = False
    stops_acting: bool = False
    """Its bearer cannot act, and the card of an attack or a spell of theirs says so."""
    at_zero_health: bool = False
    """In a check, a player's character at 0 health counts as having it."""


class ConcentrationFile(DescribedFile):
    """Holding conditions up, until a failed save or 0 health ends them."""

    label: Word = "Concentrating"
    save: Word
    """The stat or skill that damage calls for."""
    dc: FormulaText
    """Its difficulty: a formula on `damage`."""
    ends_on: list[Word] = []
    """The rests that end it."""


class InitiativeCheckFile(DescribedFile):
    """The check that initiative counts as, so that conditions join it."""

    stat: Word
    """Its stat or skill."""
    better: Word = ""
    """The switch with which the better of two rolls counts."""
    worse: Word = ""
    """The switch with which the worse does."""
