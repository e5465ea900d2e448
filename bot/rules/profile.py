"""A profile: one named way of turning dice into an outcome, whichever format it was written in."""

import pickle
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from bot.rules.contest import Contest
from bot.rules.damage import DamageRules
from bot.rules.formula import (
    BONUS,
    DIFFICULTY,
    TOTAL,
    UNKNOWN,
    Apply,
    Formula,
    Name,
    Read,
    Scalar,
    Scope,
    apply,
    parts,
    reads_in,
)
from bot.rules.offer import Offer, TrackChange
from bot.rules.stat_formula import StatFormula
from bot.rules.symbols import SymbolDie
from bot.rules.unknowns import known_truth, known_value
from bot.rules.variable import Variable
from bot.rules.wording import Wording

Ties: TypeAlias = Literal["actor", "opponent", "none"]
Details: TypeAlias = tuple["Detail", ...]


class Pool(Struct, frozen=True):
    """Dice that are rolled together. The notation is text, with formulas where inputs go."""

    name: str
    notation: tuple[str | Formula, ...]
    count: Formula | None = None  # replaces the number of dice in the notation, and may be none at all
    success_on: str = ""
    when: Formula | None = None
    faces: tuple[str, ...] = ()  # the words on a die that has no numbers
    against: bool = False  # the total is compared with it, rather than made from it
    shown_as: str | None = None
    sides: Formula | None = None  # replaces those of the first die in the notation
    follows: Literal["", "dice", "offer"] = ""  # what it waits for, if it is rolled after the rest
    symbols: SymbolDie = ()  # formulas read their tallies, and never the pool itself

    @property
    def formulas(self) -> tuple[Formula | None, ...]:
        """The formulas that decide whether it is rolled, and with which dice."""
        in_notation = [part for part in self.notation if isinstance(part, Formula)]
        return (self.count, self.when, self.sides, *in_notation)

    @property
    def label(self) -> str:
        """Its name on a card."""
        # A leading "+" keeps an extra pool apart from one of the same name.
        return self.name.removeprefix("+") if self.shown_as is None else self.shown_as


class Band(Struct, frozen=True):
    """An outcome, for totals from `low` to `high` where `when` holds."""

    outcome: str
    low: Formula | None = None
    high: Formula | None = None
    when: Formula | None = None
    where: tuple[str | int, ...] = ()  # in its file

    def holds(self, total: int, scope: Scope) -> bool:
        """Return whether a roll with this total has this outcome."""
        return (
            (self.low is None or total >= self.low.value(scope))
            and (self.high is None or total <= self.high.value(scope))
            and (self.when is None or bool(self.when.value(scope)))
        )

    def known_to_hold(self, scope: Scope) -> bool | None:
        """Return whether the roll has this outcome, or None if that depends on something unknown."""
        conditions = [self.when] if self.when else []
        if self.low:
            conditions.append(apply(">=", TOTAL, self.low))
        if self.high:
            conditions.append(apply("<=", TOTAL, self.high))
        return known_truth("and", [known_value(each, scope) for each in conditions])


class Detail(Struct, frozen=True):
    """A named fact that a result carries, or a group of them."""

    name: str
    content: Formula | Details
    when: Formula | None = None


class Requirement(Struct, frozen=True):
    """What must hold of a character who rolls, and the reason to give if it does not."""

    condition: StatFormula
    reason: str


class ProfileVariant(Struct, frozen=True, dict=True):
    """A profile's dice, total and outcomes, for the inputs on which `when` holds.

    The first band that holds gives the outcome.
    """

    pools: tuple[Pool, ...]
    total: Formula
    bands: tuple[Band, ...] = ()
    values: tuple[tuple[str, Formula], ...] = ()
    flags: tuple[tuple[str, Formula], ...] = ()
    details: Details = ()
    addends: tuple[tuple[str, Formula], ...] = ()  # what `total` adds besides dice and the bonus, by name
    when: Formula | None = None

    @cached_property
    def total_reads(self) -> list[Read]:
        """All that the total reads from the dice, itself or through `values`."""
        values = dict(self.values)
        formulas = [self.total]
        for formula in formulas:  # which grows by each value that the total depends on
            names = [part.name for part in parts(formula) if isinstance(part, Name)]
            formulas += [values.pop(name) for name in names if name in values]
        return reads_in(formulas)

    @cached_property
    def outcome_reads(self) -> dict[str, list[Read]]:
        """All that the bands of each outcome read from the dice themselves."""
        outcomes = {band.outcome for band in self.bands}
        return {each: reads_in(band.when for band in self.bands if band.outcome == each) for each in outcomes}


class Profile(Struct, frozen=True, eq=False, kw_only=True, dict=True):
    """One named way to roll a check, such as an attack or a move."""

    id: str
    label: str
    variants: tuple[ProfileVariant, ...]  # the first whose `when` holds; one always does
    outcomes: tuple[str, ...] = ()  # best first, where `ranked`
    ranked: bool = True
    labels: Mapping[str, str] = {}
    description: str = ""  # its author's markdown, not yet safe to show
    outcome_texts: Mapping[str, str] = {}  # likewise, by outcome
    stats: tuple[str, ...] | None = None  # those that it is rolled with, if its author lists them
    inputs: tuple[Variable, ...] = ()
    bonus_to: Literal["total", "dice", "pools", "under", "input", "nowhere"] = "total"
    bonus_input: str = ""
    stat_input: str = ""  # takes a check's stat, which is then no part of its bonus
    by_score: bool = False  # that input takes the stat's value, and not its modifier
    skill_input: str = ""
    earlier_input: str = ""  # takes the number of attacks before this one on its card
    under: Formula | None = None  # the number to roll at or under
    inputs_from_target: tuple[tuple[str, str], ...] = ()  # each input, and the stat that fills it
    difficulty_from: str = ""  # a stat of the target
    aimed: bool = False  # it has a target, if only to hand on to a follow-up
    adjustments: tuple[tuple[str, Formula], ...] = ()  # to the bonus, by label
    has_total: bool = True
    difficulty: int | None = None  # None where the profile takes no difficulty
    assumes_difficulty: bool = True  # at a table, a check that is given none has that one
    positions: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    opposed: str = ""
    ties: Ties = "actor"
    contest: Contest = Contest()
    failures: tuple[str, ...] = ()  # besides the worst
    best_counts_for_all: bool = False  # in a group check
    won_and_lost: tuple[str, ...] = ()  # in an opposed check, if not the best and the worst
    offers: tuple[Offer, ...] = ()
    changes: tuple[TrackChange, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    damage: DamageRules = DamageRules()
    stats_read: tuple[Variable, ...] = ()  # by its formulas
    target_stats: tuple[str, ...] = ()  # the target's stats that its formulas read
    flag_labels: Mapping[str, Mapping[str, str]] = {}  # by flag, then by outcome or else ""
    words: Wording = Wording()  # the names of its pools, faces, addends and details
    where: tuple[str | int, ...] = ()  # in its file

    @cached_property
    def planned_reads(self) -> dict[object, Any]:
        """What `plan` has found that its formulas read. Kept here, to be freed with it."""
        return {}

    @cached_property
    def weight(self) -> int:
        """Its bytes when pickled, which is what a cache that holds it counts."""
        return len(pickle.dumps(self))

    @cached_property
    def added_inputs(self) -> frozenset[str]:
        """The inputs that are simply added to the total."""
        addends = (formula for variant in self.variants for _, formula in variant.addends)
        return frozenset(formula.name for formula in addends if isinstance(formula, Name))

    @cached_property
    def bonus_counts_dice(self) -> bool:
        """Whether a bonus of 1 is one more die, which players write as `+1d`."""
        return self.bonus_changes_dice and self.under is None

    @cached_property
    def bonus_changes_dice(self) -> bool:
        """Whether the bonus must be known before the dice are picked up."""
        if self.bonus_to != "input":
            return self.bonus_to in ("dice", "pools", "under")
        choosing = [variant.when for variant in self.variants]
        choosing += [each for variant in self.variants for pool in variant.pools for each in pool.formulas]
        names = {part.name for formula in choosing for part in parts(formula) if isinstance(part, Name)}
        return self.bonus_input in names or self.bonus_input not in self.added_inputs

    @property
    def difficulty_is_a_bonus(self) -> bool:
        """Whether the difficulty is added to the number to roll under, just as the bonus is."""
        return any({BONUS, DIFFICULTY} <= set(_summands(part)) for part in parts(self.under))

    @cached_property
    def stat_is_target_number(self) -> bool:
        """Whether a check's stat is what the total must meet, and is no part of the roll."""
        if not self.stat_input or self.skill_input == self.stat_input or self.under is not None:
            return False
        rolled = [each for variant in self.variants for pool in variant.pools for each in pool.formulas]
        rolled += [variant.total for variant in self.variants]
        rolled += [formula for _, formula in self.adjustments]
        judging = [band.when for variant in self.variants for band in variant.bands]
        judging += [formula for variant in self.variants for _, formula in variant.values]
        stat = Name(self.stat_input)
        is_rolled = any(stat in parts(each) for each in rolled)
        return not is_rolled and any(stat in parts(each) for each in judging)

    @property
    def takes_any_bonus(self) -> bool:
        """Whether a bonus of any size fits, as it may not in a bounded input."""
        return self.bonus_to not in ("input", "nowhere")

    @property
    def takes_target(self) -> bool:
        """Whether whoever is named against it is its target, and so does not roll."""
        return self.aimed or bool(self.difficulty_from) or bool(self.target_offers)

    @cached_property
    def adjusted_by_difficulty(self) -> frozenset[str]:
        """The labels of the adjustments that read the difficulty."""
        return frozenset(label for label, formula in self.adjustments if DIFFICULTY in parts(formula))

    @cached_property
    def difficulty_chooses_dice(self) -> bool:
        """Whether the dice to pick up depend on the difficulty, which then cannot be hidden."""
        formulas = [each for variant in self.variants for pool in variant.pools for each in pool.formulas]
        if any(DIFFICULTY in parts(each) for each in formulas):
            return True
        return bool(self.adjusted_by_difficulty) and any(BONUS in parts(each) for each in formulas)

    @cached_property
    def difficulty_is_in_sum(self) -> bool:
        """Whether the number to roll under, or an adjustment, depends on the difficulty."""
        return DIFFICULTY in parts(self.under) or bool(self.adjusted_by_difficulty)

    @cached_property
    def target_offers(self) -> tuple[Offer, ...]:
        """The ways in which its result can fall on a target, such as **Apply**."""
        return tuple(offer for offer in self.offers if offer.to_target)

    @property
    def counts_dice(self) -> bool:
        """Whether its total or one of its values counts the dice that meet a condition."""
        formulas = []
        for variant in self.variants:
            formulas.append(variant.total)
            formulas += [formula for _, formula in variant.values]
        return any(read.kind == "count" for read in reads_in(formulas))

    def opponents_inputs(self, actors: Mapping[str, Scalar]) -> dict[str, Scalar]:
        """Return an opponent's inputs: the actor's, but for those that are added or are the actor's own."""
        own = {each.id for each in self.inputs if each.own and not each.required}
        shared = {name: value for name, value in actors.items() if name not in own}
        nothing_added = {each.id: each.clamp(0) for each in self.inputs if each.id in self.added_inputs}
        return {**shared, **nothing_added}

    def flag_label(self, flag: str, outcome: str | None, scope: Scope) -> str:
        """Return a flag's label for this outcome, with each `{name}` in it filled in."""

        def filled(blank: re.Match[str]) -> str:
            name = blank[1]
            if {name, f"${name}"} & set(scope.get(UNKNOWN, ())):
                return "?"
            built_in = scope.get(f"${name}", blank[0])
            return str(scope.get(name, built_in))

        labels = self.flag_labels[flag]
        return re.sub(r"\{(\w+)\}", filled, labels.get(outcome or "", labels[""]))

    def passes(self, outcome: str | None) -> bool:
        """Return whether an outcome counts as a pass."""
        return outcome not in (self.worst, self.contest_outcome(-1), "tie", *self.failures)

    @property
    def best(self) -> str:
        """The outcome of whoever wins a contest."""
        return self._contest_outcomes[0]

    @property
    def worst(self) -> str:
        """The outcome of whoever loses a contest."""
        return self._contest_outcomes[1]

    @cached_property
    def failing(self) -> tuple[str, ...]:
        """The outcomes that do not pass, the mildest first."""
        worst = self.worst
        return tuple(each for each in self.outcomes if each == worst or each in self.failures) or (worst,)

    def label_of(self, outcome: str) -> str:
        """Return what players see for an outcome."""
        return self.labels.get(outcome, outcome)

    @property
    def full_text(self) -> str:
        """Its description, and then each outcome's under its label."""
        outcomes = [f"**{self.label_of(each)}**\n{text}" for each, text in self.outcome_texts.items()]
        return "\n\n".join(filter(None, [self.description, *outcomes]))

    def contest_outcome(self, sign: int, *, defending: bool = False) -> str:
        """Return the outcome of a side that is ahead (1), behind (-1) or level (0)."""
        won, lost = ("won", "lost") if self.contest.own_outcomes else self._contest_outcomes
        if sign:
            return won if sign > 0 else lost
        if self.ties == "none":
            return "tie"
        return won if defending == (self.ties == "opponent") else lost

    @property
    def _contest_outcomes(self) -> tuple[str, ...]:
        if self.won_and_lost:
            return self.won_and_lost
        if self.ranked and self.outcomes:
            return self.outcomes[0], self.outcomes[-1]
        return "won", "lost"

    def read_inputs(self, given: Mapping[str, Scalar]) -> dict[str, Scalar]:
        """Return `given` by each input's id, checked, with the defaults filled in."""
        values = {wanted.id: wanted.default for wanted in self.every_input if wanted.default is not None}
        return values | Variable.read_all("input", self.every_input, given)

    @cached_property
    def every_input(self) -> tuple[Variable, ...]:
        """Its inputs, with the stats that it reads and its offers, which the resolver treats alike."""
        offers = (Variable(id=each.id, label=each.id, type="bool", default=False) for each in self.offers)
        return (*self.stats_read, *offers, *self.inputs)


def _summands(formula: Formula) -> list[Formula]:
    if isinstance(formula, Apply) and formula.operator == "+":
        return [each for operand in formula.operands for each in _summands(operand)]
    return [formula]
