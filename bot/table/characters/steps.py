"""One change to a sheet, in a form that can be made again on a sheet that has turned out otherwise."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from bot.rules import System
from bot.rules.formula import UNKNOWN, Read, Scalar, Scope, of_target
from bot.rules.names import fold
from bot.rules.offer import Offer, TrackChange
from bot.rules.profile import Profile
from bot.rules.sheet import MoveStat, SetStat, Sheet, StatEdit
from bot.rules.unknowns import known_value, surely_holds


class OfferOnTarget(Struct, frozen=True, omit_defaults=True):
    """An offer such as **Apply**, with all that it read of its check. What it does depends on the sheet."""

    profile: str
    offer: str
    values: tuple[Scalar | None, ...]  # of `Offer.read_for_target`, in order
    inputs: dict[str, int] = {}
    unknown: frozenset[str] = frozenset()


class Step(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Some edits of one sheet, under one version of a game's rules."""

    system_hash: str
    source: int = 0  # the id of the check that made it, or of the memo that undoes it
    part: str = ""  # which of a check's steps it is
    edits: tuple[StatEdit, ...] = ()
    offer: OfferOnTarget | None = None  # after the edits
    rest: str = ""  # the id of the rest that it is, in place of edits
    needs_profile: str = ""  # it is the result of a roll that only some sheets allow, such as a death save
    needs_zero_health: bool = False  # it is what a script does to someone who is down

    def is_allowed(self, sheet: Sheet) -> bool:
        """Return whether this sheet allows the roll that it comes from."""
        return not (self.needs_profile and sheet.obstacle_to(sheet.system.profile(self.needs_profile)))

    def edits_on(self, sheet: Sheet) -> list[StatEdit]:
        """Return what it does to a sheet of its own system."""
        if self.rest:
            return _edits_of_rest(self.rest, sheet)
        health = sheet.system.health
        if self.needs_zero_health and health and sheet.number(health.stat) > 0:
            return []
        if not self.is_allowed(sheet):
            return []
        return [*self.edits, *(_edits_on_target(self.offer, sheet) if self.offer else ())]


def offer_on_target(system: System, profile: Profile, offer: Offer, scope: Scope) -> OfferOnTarget:
    """Return an offer that a target has taken, given its check's scope with the target's stats."""
    values = tuple(map(scope.get, offer.read_for_target))
    inputs = inputs_for_rules(system, profile, scope)
    return OfferOnTarget(profile.id, offer.id, values, inputs, frozenset(scope.get(UNKNOWN, ())))


def inputs_for_rules(system: System, profile: Profile, scope: Scope) -> dict[str, int]:
    """Return those of a roll's inputs and offers that a track's rules may read."""
    names = [each.id for each in profile.inputs if each.type != "string"] + [
        each.id for each in profile.offers
    ]
    read = [name for name in names if fold(name) in system.read_by_track_rules and scope.get(name)]
    return {fold(name): int(scope[name]) for name in read}


def edits_from(changes: Iterable[TrackChange], scope: Scope, inputs: dict[str, int]) -> Iterator[StatEdit]:
    """Yield the edit for each of a profile's changes that applies."""
    for change in changes:
        amount = known_value(change.amount, scope) if surely_holds(change.when, scope) else None
        if amount is None:
            continue
        if change.absolute:
            yield SetStat(change.stat, int(amount))
        elif amount:
            yield MoveStat(change.stat, int(amount), inputs)


def _edits_of_rest(rest_id: str, sheet: Sheet) -> list[StatEdit]:
    """Return what a rest and those that it includes do to a sheet."""
    by_id = {each.id: each for each in sheet.system.rests}
    kinds = (*by_id[rest_id].includes, rest_id)
    edits: list[StatEdit] = []
    for change in (each for kind in kinds for each in by_id[kind].changes):
        if not change.amount or (change.when and not sheet.work_out(change.when)):
            continue
        amount = sheet.work_out(change.amount)
        edits.append(SetStat(change.stat, amount) if change.absolute else MoveStat(change.stat, amount))
        sheet = sheet.edited(edits[-1])
    return edits + [SetStat(each.name, each.size) for each in sheet.own_tracks if each.reset in kinds]


def _edits_on_target(taken: OfferOnTarget, sheet: Sheet) -> Iterator[StatEdit]:
    offer = next(each for each in sheet.system.profile(taken.profile).offers if each.id == taken.offer)
    pairs = zip(offer.read_for_target, taken.values, strict=True)
    scope: dict[str | Read, Any] = {name: value for name, value in pairs if value is not None}
    scope.update((of_target(name), value) for name, value in sheet.tracks.items())
    scope[UNKNOWN] = taken.unknown
    return edits_from(offer.to_target, scope, taken.inputs)
