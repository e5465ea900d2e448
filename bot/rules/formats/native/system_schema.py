"""The keys of `system.yaml`. Their docstrings are what an editor shows while someone writes one."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from bot.rules.formats.native.condition_schema import ConcentrationFile, ConditionFile, InitiativeCheckFile
from bot.rules.formats.native.profile_schema import (
    DescribedFile,
    FormulaText,
    LabelledFile,
    ProfileFile,
    ValueFile,
)
from bot.rules.formats.native.rest_schema import RestFile
from bot.rules.formats.randsum.spec_schema import Definitions
from bot.rules.formats.validation import MOST_PROFILES, MOST_ROWS, Number, Section, Text, Word


class RolledFile(LabelledFile):
    """What stats and skills have in common."""

    modifier: FormulaText = ""
    """What it adds to a roll, if not its value: a formula on `value` and other stats."""
    dice: FormulaText = ""
    """The dice that it stands for inside dice notation, with formulas in braces: 1d{value}!"""
    profile: Word = ""
    """The profile for a check on it that names none."""
    opposed: Word = ""
    """The stat or skill that an opponent meets it with, if neither the check nor its profile says."""


class TrackRuleFile(DescribedFile):
    """What follows when a track is moved. Formulas read `change`, and the stats as they stood before."""

    when: FormulaText = ""
    stat: Word = ""
    """A track to move by an amount, or to set to one."""
    by: FormulaText = ""
    to: FormulaText = ""
    say: Text = Field(default="", max_length=200)
    """What the table is told."""


class StatFile(RolledFile, ValueFile):
    """A value on every character's sheet."""

    max_stat: Word = ""
    """The stat that holds this one's maximum."""
    formula: FormulaText = ""
    """Work it out from other stats, such as floor((strength - 10) / 2)."""
    hidden: bool = False
    """Leave it off the sheet."""
    track: bool = False
    """Play raises and lowers it, so `hp -3` subtracts."""
    absorbed_by: Word = ""
    """The track that a loss comes off first, such as temporary hit points."""
    on_change: list[TrackRuleFile] = Field(default=[], max_length=10)
    """What follows when it is moved, whether by a card, a command, a button or a script."""


class SkillFile(RolledFile):
    """A skill, in which each character has a rating."""

    default: Number | None = None
    min: Number | None = None
    max: Number | None = None
    stat: Word = ""
    """The stat that goes with it, unless the check names another."""


class HealthFile(DescribedFile):
    """The stats that hold hit points and their maximum."""

    stat: Word
    max_stat: Word = ""
    zero_effect: Text = ""


class DifficultyFile(LabelledFile):
    """A name for a total to meet."""

    target: Number


class ChecksFile(DescribedFile):
    """How checks are rolled."""

    notation: Text = "2d6"
    outcome: list[Word] = []
    """The words for passing and failing where no profile is named."""
    labels: dict[str, Word] = {}
    """What players see for each outcome, in every profile."""
    difficulty: list[DifficultyFile] = Field(default=[], max_length=200)
    assume_dc: bool = True
    """If false, the game has no usual difficulty, and a check that is given none shows only its total."""
    default: Word = ""
    """The profile for a check that names none, if that is not the one called `default`."""
    profiles: dict[Word, ProfileFile] = Field(default={}, max_length=MOST_PROFILES)


class CurrencyFile(DescribedFile):
    """The stat that holds experience."""

    stat: Word
    label: Word | None = None


class EffectFile(DescribedFile):
    """One thing that an unlock or a level gives."""

    type: Literal["stat_increase", "set_stat", "grant_tag", "hook"]
    stat: Word = ""
    tag: Word = ""
    hook: Word = ""
    amount: Number | None = None
    max: Number | None = None


class EarnFile(DescribedFile):
    """One way to earn experience."""

    on: Literal["miss", "check_outcome", "turn_end", "hook"]
    outcome: Word = ""
    amount: Number = 1


class UnlockFile(LabelledFile):
    """Something that experience buys."""

    cost: Number = 0
    requires: list[Word] = []
    effects: list[EffectFile] = []


class LevelFile(DescribedFile):
    """What a character gains at this much experience."""

    at: Number
    label: Word | None = None
    effects: list[EffectFile] = []


class AdvancementFile(DescribedFile):
    """How experience is earned, and what it buys."""

    currency: CurrencyFile
    mode: Literal["spend", "track", "threshold"] = "spend"
    track_size: Number | None = None
    gate: Literal["downtime"] | None = None
    earn: list[EarnFile] = []
    unlocks: list[UnlockFile] = []
    levels: list[LevelFile] = []


class RankFile(LabelledFile):
    """How hard a progress track is to fill."""

    ticks: int = Field(ge=1, le=1000)
    """What one mark adds."""


class ProgressFile(DescribedFile):
    """Tracks that fill by rank, such as vows."""

    boxes: int = Field(default=10, ge=1, le=24)
    ticks: int = Field(default=1, ge=1, le=12)
    """In one box."""
    ranks: list[RankFile] = Field(min_length=1, max_length=25)
    profile: Word = ""
    """Rolls against a track. Its input called `progress` is given the full boxes."""


class OracleRowFile(Section):
    """One answer of an oracle."""

    max: Number
    """The row runs from just above the one before it up to this."""
    text: Text = Field(min_length=1, max_length=1000)


class OracleFile(LabelledFile):
    """A table for /oracle."""

    dice: Text = "1d100"
    rows: list[OracleRowFile] = Field(min_length=1, max_length=MOST_ROWS)
    doubles: Text = Field(default="", max_length=200)
    """Said as well when a d100 shows 11, 22 and so on."""


def _off_if_false(value: Any) -> Any:
    """Read `false` as `off`, since a tool that rewrites YAML turns one into the other."""
    return "off" if value is False else value


class InitiativeOrderFile(DescribedFile):
    """How a turn order ranks initiative."""

    first: Literal["highest", "lowest"] = "highest"
    """Which result goes first."""
    ties: bool = True
    """With false, a result that someone has is rolled again, as if cards were drawn."""


class SheetFile(Section):
    """The sections that a character has in a file."""

    stats: dict[Word, bool | Number | Text] = Field(default={}, max_length=200)
    tracks: dict[Word, Text] = Field(default={}, max_length=50)
    actions: dict[Word, Text] = Field(default={}, max_length=50)
    notes: dict[Word, Text] = Field(default={}, max_length=100)


class TemplateFile(LabelledFile, SheetFile):
    """A start for a character, such as a playbook. Its description says what is left to fill in."""


class MechanicsFile(DescribedFile):
    """The game's rules."""

    engagement: Annotated[Literal["ask", "auto", "off"], BeforeValidator(_off_if_false)] = "ask"
    """Post a Roll card, roll at once, or refuse checks."""
    stats: list[StatFile] = Field(default=[], max_length=200)
    skills: list[SkillFile] = Field(default=[], max_length=200)
    aliases: dict[Word, Word] = Field(default={}, max_length=200)
    """Other names that players type, each with the id of a stat, skill, profile, offer or difficulty."""
    short_forms: dict[Word, Annotated[Text, Field(max_length=250)]] = Field(default={}, max_length=50)
    """What players type in other bots, with a blank for each number, and our words: pool{n}: +{n}"""
    allow_freeform_state: bool = False
    """Characters may have stats that are not declared."""
    main_stats: list[Word] = Field(default=[], max_length=50)
    """The stats that a new character's form asks for. If left out, all but formulas and tracks."""
    templates: list[TemplateFile] = Field(default=[], max_length=25)
    """What a new character can start from."""
    health: HealthFile | None = None
    roll_groups: dict[Word, list[Word]] = Field(default={}, max_length=20)
    """Names for several rolls at once, such as saves, each with its profiles, stats and skills."""
    conditions: list[ConditionFile] = Field(default=[], max_length=200)
    concentration: ConcentrationFile | None = None
    rests: list[RestFile] = Field(default=[], max_length=25)
    """The kinds of rest that /rest takes."""
    checks: ChecksFile = Field(default_factory=ChecksFile)
    progress: ProgressFile | None = None
    """Tracks that fill by rank, such as vows."""
    oracles: list[OracleFile] = Field(default=[], max_length=200)
    """Tables for /oracle."""
    wound_stats: list[str] = Field(default=[], max_length=50)
    """The stats, other than health, that show wounds. Copies for a fight start with their defaults."""
    initiative: FormulaText = "1d20"
    """What /turn rolls for each who joins. It may name stats."""
    initiative_check: InitiativeCheckFile | None = None
    """The check that it counts as, so that conditions join it."""
    initiative_order: InitiativeOrderFile = InitiativeOrderFile()
    """How those rolls are ranked."""
    advancement: AdvancementFile | None = None


Mode = Literal["do", "say", "story", "roll"]


class SystemFile(DescribedFile, Definitions):
    """A game for rollcard."""

    id: Word
    name: Word | None = None
    version: Text = ""
    family: Word = ""
    """The group that /table setup lists it in: d20, story, pool, under, generic, or a name of your own."""
    variant_of: Word = ""
    """A shipped game's id. This file then holds only what differs from that game's."""
    try_first: list[Annotated[Text, Field(max_length=250)]] = Field(default=[], max_length=6)
    """Commands that a table is shown once it has chosen this game."""
    modes: list[Mode] | dict[Mode, bool] | None = None
    """Which action modes are on; all if left out."""
    mechanics: MechanicsFile = Field(default_factory=MechanicsFile)
