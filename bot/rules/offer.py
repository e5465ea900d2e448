"""Choices that a profile gives around the dice, and what a result does to tracks."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from bot.dice.lazy import lazy
from bot.rules.formula import Formula, Name, Read, Scope, parts
from bot.rules.unknowns import known_value, surely_holds


class TrackChange(Struct, frozen=True):
    """A change to one track, made if `when` holds."""

    stat: str
    amount: Formula
    absolute: bool = False  # set it to the amount, rather than move it by that much
    when: Formula | None = None


class FollowUp(Struct, frozen=True, kw_only=True):
    """The new check that an offer asks for."""

    profile: str
    stats: tuple[str, ...] = ()  # to choose from
    inputs: tuple[tuple[str, Formula], ...] = ()
    dice: str = ""  # a stat of dice. If set, the check rolls the dice that were named, or else these
    dice_times: Formula | None = None
    maximum: Formula | None = None  # when it holds, the dice give their most and are not rolled
    most_to: str = ""  # an input, which is multiplied by the most that the dice alone could roll
    at_once: bool = False
    again: bool = False  # it can be asked for more than once


class Offer(Struct, frozen=True, kw_only=True, dict=True):
    """A choice that is a button on the Roll card.

    To the profile's formulas, it is an input that is true once it is taken.
    """

    id: str
    label: str
    after: bool = False  # it is offered once the dice have fallen
    by_other: bool = False
    players_only: bool = False  # no non-player character has it
    when: Formula | None = None
    cost: tuple[TrackChange, ...] = ()  # must fit on the taker's tracks
    bonus: int = 0
    excludes: frozenset[str] = frozenset()
    positions: Mapping[str, str] = {}  # what each becomes
    effects: Mapping[str, str] = {}
    while_unchanged: tuple[str, ...] = ()  # it lapses when one of these numbers moves
    follow_up: FollowUp | None = None
    to_target: tuple[TrackChange, ...] = ()  # such an offer is the target's to take
    usual: bool = False  # of several such, the one that needs no choice

    @property
    def can_be_named(self) -> bool:
        """Whether it can be taken by naming it among a check's words."""
        return not (self.after or self.by_other)

    @property
    def lapses(self) -> bool:
        """Whether it ends with the roller's next check."""
        return self.after and not (self.follow_up or self.to_target)

    @lazy
    def read_by_condition(self) -> frozenset[Name]:
        """The names that its condition reads."""
        return frozenset(part for part in parts(self.when) if isinstance(part, Name))

    @lazy
    def read_for_target(self) -> tuple[str | Read, ...]:
        """All that its changes to its target read. Stored steps depend on this order."""
        formulas = (formula for change in self.to_target for formula in (change.amount, change.when))
        found = (part for formula in formulas for part in parts(formula) if isinstance(part, Name | Read))
        return tuple(dict.fromkeys(part.name if isinstance(part, Name) else part for part in found))

    def applies(self, scope: Scope) -> bool:
        """Return whether its condition holds and its cost is known."""
        costs = [known_value(change.amount, scope) for change in self.cost]
        return surely_holds(self.when, scope) and None not in costs

    def formulas(self) -> Iterator[Formula | None]:
        """Yield each of its formulas, or None for one that is left out."""
        yield self.when
        for change in (*self.cost, *self.to_target):
            yield change.amount
            yield change.when
        if self.follow_up:
            yield self.follow_up.dice_times
            yield self.follow_up.maximum
            yield from (formula for _, formula in self.follow_up.inputs)
