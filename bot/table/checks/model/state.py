"""Where a check's events have brought it."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct, structs

from bot.rules.resolver import StoredDice
from bot.table.characters.health import HealthWord
from bot.table.checks.model.events import (
    AddOnSwitched,
    AmountRolled,
    Asked,
    Begun,
    BlowLanded,
    BlowUndone,
    Closed,
    ConditionChange,
    ConditionsChanged,
    Corrected,
    CostsWaived,
    Countered,
    DeadlineSet,
    Edited,
    Event,
    FollowUpAsked,
    FollowUpVoided,
    OfferDropped,
    OfferTaken,
    ProgressRead,
    Reacted,
    Readied,
    Revealed,
    Rolled,
    Ruled,
    ScriptRan,
    SideEffectsNoted,
    StatChosen,
    TimedOut,
    TrackDelta,
    TracksChanged,
    Voided,
    Withdrawn,
)
from bot.table.checks.model.terms import Approach, Terms

K = TypeVar("K")
V = TypeVar("V")


class CheckState(Struct, kw_only=True):
    """The present state of a check, worked out by going through its events in order.

    A later state shares this one's collections, so an event replaces one and never changes it.
    """

    stamp: int = 0  # how many events there have been
    terms: Terms = Terms()
    revision: int = 0  # how many sets of terms there have been
    counter: Countered | None = None
    ruling: Ruled | None = None
    corrected: Corrected | None = None
    voided: Voided | None = None
    deadline: DeadlineSet | None = None
    timed_out: tuple[int, ...] = ()  # the sides that the bot pressed for
    closed: bool = False
    revealed: bool = False
    side_effects: SideEffectsNoted | None = None
    track_deltas: tuple[TrackDelta, ...] = ()
    characters_changed: tuple[int, ...] = ()
    health: Mapping[int, HealthWord] = {}  # by character
    condition_changes: tuple[ConditionChange, ...] = ()
    # Of an action.
    begun: bool = False
    is_free: bool = False
    amounts: Mapping[int, StoredDice] = {}  # by side
    landed: Mapping[int, BlowLanded] = {}  # by blow
    undone: frozenset[int] = frozenset()
    add_ons: tuple[tuple[int, int], ...] = ()  # each side and position
    reactions: tuple[Reacted, ...] = ()
    # By side.
    ready: Mapping[int, Readied] = {}
    rolled: Mapping[int, Rolled] = {}
    scripted: Mapping[int, ScriptRan] = {}
    # By side and offer.
    taken: Mapping[tuple[int, str], OfferTaken] = {}
    follow_ups: tuple[FollowUpAsked, ...] = ()  # that are not void
    # The positions of the events that make an earlier press stale.
    terms_at: int = 0
    counter_at: int = 0
    offers_at: Mapping[int, int] = {}

    def after(self, events: tuple[Event, ...]) -> "CheckState":
        """Return the state after some further events."""
        later = structs.replace(self, stamp=self.stamp + len(events))
        for position, event in enumerate(events, self.stamp):
            later._apply(position, event)
        return later

    def has_followed(self, side: int, offer: str) -> bool:
        """Return whether an offer has led to a check that still stands."""
        return any((each.side, each.offer) == (side, offer) for each in self.follow_ups)

    def _apply(self, position: int, event: Event) -> None:
        match event:
            case Asked():
                self._set_terms(position, event.terms)
            case ProgressRead():
                self.terms = structs.replace(self.terms, inputs=self.terms.inputs | {"progress": event.boxes})
            case StatChosen():
                self.terms = structs.replace(self.terms, approach=Approach(event.stat))
            case Rolled():
                self.rolled = {**self.rolled, event.side: event}
            case Readied():
                self.ready = {**self.ready, event.side: event}
            case OfferTaken():
                self._take_offer(position, event)
            case OfferDropped():
                self.taken = _without(self.taken, (event.side, event.offer))
                self.offers_at = {**self.offers_at, event.side: position}
                self.ready = {}
            case FollowUpAsked():
                self.follow_ups += (event,)
            case FollowUpVoided():
                self.follow_ups = tuple(each for each in self.follow_ups if each.check_id != event.check_id)
            case ScriptRan():
                self.scripted = {**self.scripted, event.side: event}
            case SideEffectsNoted():
                self.side_effects = event
            case TracksChanged():
                self.track_deltas = event.deltas
                self.health = event.health
                changed = (*event.characters, *(each.character_id for each in event.deltas))
                self.characters_changed = tuple(dict.fromkeys(changed))
            case Countered():
                self.counter = event
                self.counter_at = position
                self.ruling = None
            case Ruled():
                self.counter = None
                self.ruling = event
                if event.terms:
                    self._set_terms(position, event.terms)
            case Withdrawn():
                self.counter = None
            case Edited():
                self.ruling = None
                self._set_terms(position, event.terms)
            case Corrected():
                self.corrected = event
                self.scripted = {}
                self.side_effects = None
                self._set_terms(position, event.terms)
            case DeadlineSet():
                self.deadline = event if event.at else None
            case TimedOut():
                self.timed_out += (event.side,)
            case Closed():
                self.counter = None
                self.closed = True
            case Revealed():
                self.revealed = True
            case Voided():
                self.counter = None
                self.voided = event
            case _:
                self._apply_to_action(position, event)

    def _apply_to_action(self, position: int, event: Event) -> None:
        match event:
            case Begun():
                self.begun = True
            case AmountRolled():
                self.amounts = {**self.amounts, event.side: event.dice}
            case BlowLanded():
                self.landed = {**self.landed, event.blow: event}
            case BlowUndone():
                self.landed = _without(self.landed, event.blow)
                self.undone |= {event.blow}
                self.side_effects = None
            case AddOnSwitched():
                key = (event.side, event.add_on)
                others = tuple(each for each in self.add_ons if each != key)
                self.add_ons = (*others, key) if event.on else others
                self.offers_at = {**self.offers_at, event.side: position}
            case Reacted():
                self.reactions += (event,)
            case CostsWaived():
                self.is_free = True
            case ConditionsChanged():
                self.condition_changes = event.changes

    def _set_terms(self, position: int, terms: Terms) -> None:
        self.terms = terms
        self.terms_at = position
        self.revision += 1
        self.ready = {}

    def _take_offer(self, position: int, event: OfferTaken) -> None:
        self.taken = {**self.taken, (event.side, event.offer): event}
        self.ready = {}
        if not event.helping:  # free help makes no press stale
            self.offers_at = {**self.offers_at, event.side: position}
        if event.side in self.rolled:  # the result is another now
            self.side_effects = None
            self.scripted = _without(self.scripted, event.side)


def _without(values: Mapping[K, V], key: K) -> dict[K, V]:
    return {other: value for other, value in values.items() if other != key}
