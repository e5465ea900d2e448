"""The keys of a profile in `system.yaml`, and those that the rest of the file shares with it."""

from typing import Annotated, Literal

from pydantic import Field, Tag

from bot.rules.formats.randsum.spec_schema import BY_SHAPE, RollFile
from bot.rules.formats.validation import MOST_ROWS, Number, Section, Text, Word

FormulaText = Annotated[Text, Field(max_length=500)]


class DescribedFile(Section):
    """A section that may have a description."""

    description: Text = ""


class LabelledFile(DescribedFile):
    """A section with an id and a label."""

    id: Word
    label: Word | None = None
    """What players see; the id if left out."""


class ValueFile(DescribedFile):
    """The type, default and bounds of a stat or an input."""

    label: Word | None = None
    type: Literal["number", "string", "bool"] = "number"
    default: bool | Number | str | None = None
    min: Number | None = None
    max: Number | None = None
    choices: list[Number | Word] = Field(default=[], max_length=25)


class ProfileInputFile(ValueFile):
    """A value that a check provides."""

    required: bool = False
    own: bool = False
    """It is the roller's own. In an opposed check the opponent has its default, and not what was given."""


class RungFile(DescribedFile):
    """The outcome for totals from min to max."""

    min: Number | None = None
    max: Number | None = None
    """In a pool's outcomes, -1 means no upper end."""
    outcome: Word
    label: Word | None = None


class ResultFile(DescribedFile):
    """An outcome, and when it holds."""

    outcome: Word
    label: Word | None = None
    min: FormulaText | None = None
    max: FormulaText | None = None
    when: FormulaText | None = None


class NamedPoolFile(DescribedFile):
    """Dice that are rolled together."""

    dice: Text
    label: Text | None = None
    count: FormulaText | None = None
    """How many dice, in place of the number in `dice`."""
    sides: FormulaText | None = None
    """How many sides, in place of those in `dice`."""
    success_on: Text = ""
    when: FormulaText | None = None
    """Roll it only if this holds."""
    against: bool = False
    """The total is compared with these dice, rather than made from them."""


class SymbolsFile(Section):
    """Dice that show symbols in place of numbers."""

    worth: dict[Word, Annotated[dict[Word, Number], Field(max_length=10)]] = Field(max_length=20)
    """What each symbol adds to some tallies, which formulas read by name."""
    faces: dict[Word, Annotated[list[FormulaText], Field(min_length=2, max_length=100)]]
    """By pool: the symbols on each face of its die, with spaces between them."""


class FlagFile(DescribedFile):
    """Something that a result can be besides its outcome, such as a critical."""

    when: FormulaText
    label: Text = Field(default="", max_length=200)
    labels: dict[str, Annotated[Text, Field(max_length=200)]] = {}
    """Another label for some outcomes."""


class ChangeFile(DescribedFile):
    """Moves a track by an amount, or sets it to one."""

    stat: Word
    by: FormulaText | None = None
    to: FormulaText | None = None
    when: FormulaText | None = None


class RequirementFile(DescribedFile):
    """Something that must hold of a character, or the check is refused."""

    when: FormulaText
    otherwise: Text = Field(min_length=1, max_length=200)
    """The reason that is given for the refusal."""


class OfferFile(DescribedFile):
    """A choice that is a button on the Roll card."""

    label: Word | None = None
    after: bool = False
    """Offer it once the dice have fallen, instead of before."""
    by: Literal["self", "other"] = "self"
    """Whether the roller takes it, or one other player."""
    players_only: bool = False
    """No non-player character is offered it."""
    when: FormulaText | None = None
    cost: dict[Word, FormulaText] = Field(default={}, max_length=5)
    """What it adds to the taker's tracks, such as {luck: -1}. It must fit."""
    bonus: Number = 0
    excludes: list[Word] = []
    position: dict[Word, Word] = {}
    """What each position becomes."""
    effect: dict[Word, Word] = {}
    """What each effect becomes."""
    while_unchanged: list[Word] = []
    """After the dice, it lapses when one of these tracks, or worked-out stats, moves."""
    roll: Word = ""
    """A profile: taking the offer asks for a new check."""
    stats: list[Word] = Field(default=[], max_length=20)
    """The stats to choose from for that check."""
    inputs: dict[Word, FormulaText] = Field(default={}, max_length=25)
    """That check's inputs."""
    dice: Word = ""
    """That check rolls the dice that this one names, or else this stat's: its text, or its `dice`."""
    dice_times: FormulaText | None = None
    """How many times as many of those dice."""
    maximum: FormulaText | None = None
    """When this holds, those dice give the most that they could, and are not rolled."""
    most_to: Word = ""
    """One of `inputs`, which is multiplied by the most that those dice alone could roll."""
    at_once: bool = False
    """Roll that check with the same press."""
    again: bool = False
    """That check can be asked for more than once."""
    to_target: list[ChangeFile] = Field(default=[], max_length=10)
    """What it does to the target's tracks. Its owner or a GM takes it, after the dice."""
    usual: bool = False
    """Of several offers with `to_target`, the one that lands when nobody is asked to choose."""


class StepFile(DescribedFile):
    """One thing that the sides of a contest compare."""

    higher: FormulaText | None = None
    """The side for which this is higher wins. `outcome` compares the sides' own outcomes."""
    lower: FormulaText | None = None
    """The side for which this is lower wins."""
    label: Word = ""
    """The reason on the card, such as "Higher skill". `outcome` and `total` need none."""
    margin: bool = False
    """The difference here is what the winner wins by, which formulas call `lead`."""


class HindersFile(DescribedFile):
    """What an opponent's roll does to the actor's."""

    by: FormulaText
    """A formula on the opponent's roll, which comes off the actor's total."""
    label: Word


class ContestFile(DescribedFile):
    """How an opposed check is decided."""

    compare: list[StepFile] = Field(default=[], max_length=6)
    """The first step at which the sides differ decides. With none, each side keeps its own outcome."""
    needs: FormulaText | None = None
    """A side for which this is false cannot win, so both can lose."""
    hinders: HindersFile | None = None
    rolls: Literal["both", "players", "actor", "alone"] = "both"
    """Who rolls. Anyone else who is named against the actor is only a target, or with `alone` is refused."""
    passive: Number | None = None
    """The opponent does not roll: this, plus what they would add, is the actor's difficulty."""
    own_outcomes: bool = False
    """The winner is named, but each side keeps its own outcome, on the card and in formulas."""


PoolOrDice = Annotated[Annotated[Text, Tag("plain")] | Annotated[NamedPoolFile, Tag("keys")], BY_SHAPE]


class ProfileFile(DescribedFile):
    """One named way to roll a check."""

    label: Word | None = None
    stats: list[Word] | None = Field(default=None, max_length=25)
    """The stats or skills that /move offers. If there is one, a check that names none rolls it."""
    notation: Text | None = None
    """The dice; the system's notation if left out."""
    ladder: list[RungFile] = Field(default=[], max_length=MOST_ROWS)
    """The highest rung that the total reaches gives the outcome."""
    dc: Number | None = None
    """The total to meet, unless the check names a difficulty."""
    assume_dc: bool | None = None
    """Whether a check that is given no difficulty is judged against `dc`; as under `checks` if left out."""
    dc_from: Word = ""
    """The stat of the check's target that is its difficulty."""
    aimed: bool = False
    """Whoever is named after `vs` is a target to hand on to a follow-up, and does not roll."""
    adjust: dict[Word, FormulaText] = Field(default={}, max_length=10)
    """What joins the bonus by itself, under these labels: {Wounds: -wounds}."""
    under: FormulaText | None = None
    """The number to roll at or under."""
    stat_to: Word = ""
    """An input that takes the check's stat, which is then no part of the bonus."""
    by_score: bool = False
    """`stat_to` takes the stat's own value, and not its modifier."""
    skill_to: Word = ""
    """The same for its skill."""
    from_target: dict[Word, Word] = Field(default={}, max_length=5)
    """Inputs that a stat of the target fills, unless the check gives them: {tier: armour}."""
    earlier_to: Word = ""
    """An input that counts up by one with each of several attacks on one card."""
    success_on: Text = ""
    """Count the dice that meet this, such as ">=8"."""
    outcomes: list[RungFile] = Field(default=[], max_length=MOST_ROWS)
    """A pool's outcomes, by its count of successes."""
    inputs: dict[Word, ProfileInputFile] = Field(default={}, max_length=25)
    """Values that a check provides, for formulas to read."""
    pools: dict[Word, PoolOrDice] = Field(default={}, max_length=10)
    """Several sets of dice by name, in place of the notation."""
    symbols: SymbolsFile | None = None
    """The faces of pools whose dice show symbols, and what those are worth."""
    values: dict[Word, FormulaText] = Field(default={}, max_length=30)
    """Named steps on the way to the total."""
    total: FormulaText | None = None
    """The dice plus the bonus, if left out."""
    results: list[ResultFile] = Field(default=[], max_length=100)
    """The first that holds gives the outcome."""
    ranking: list[Word] = []
    """The outcomes from best to worst, if that is not their written order."""
    flags: dict[Word, FlagFile] = Field(default={}, max_length=20)
    """What else a result can be, besides its outcome."""
    offers: dict[Word, OfferFile] = Field(default={}, max_length=10)
    """Choices that are buttons on the Roll card."""
    changes: list[ChangeFile] = Field(default=[], max_length=20)
    """What a result does to the roller's tracks."""
    types: list[Word] = Field(default=[], max_length=50)
    """The damage types that can label its dice."""
    taken: FormulaText = ""
    """What a target takes of each type: a formula on amount, saved, save, resist, immune and vulnerable."""
    requires: list[RequirementFile] = Field(default=[], max_length=10)
    """What must hold of a character who rolls it."""
    roll: RollFile | None = None
    """A RANDSUM roll, in place of the notation and its outcomes."""
    bonus: Literal["total", "dice"] | None = None
    """Where bonuses go: the total, or (on a pool, by default) the number of dice."""
    labels: dict[str, Word] = {}
    """What players see for each outcome."""
    position: list[Word] = Field(default=[], max_length=25)
    effect: list[Word] = Field(default=[], max_length=25)
    opposed: Word = ""
    """The stat that an opponent rolls."""
    failures: list[Word] = []
    """The outcomes that do not pass a group check, besides the worst."""
    group: Literal["each", "best"] = "each"
    """In a group check, each side has its own outcome, or the best counts for all."""
    won_and_lost: list[Word] | None = Field(default=None, min_length=2, max_length=2)
    """The two outcomes of an opposed check, if not the best and the worst."""
    contest: ContestFile | None = None
    """How an opposed check is decided, if not by the higher total."""
    standing: FormulaText | None = None
    """In an opposed check, the higher standing wins whatever the totals."""
    ties: Literal["actor", "opponent", "none"] = "actor"
