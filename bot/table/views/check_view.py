"""A check as one reader may see it. What is hidden from them is absent, so no card can show it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from bot.rules.odds import Odds
from bot.rules.offer import Offer
from bot.rules.profile import Profile
from bot.table.caller import Person
from bot.table.characters.health import HealthWord
from bot.table.checks.model.events import Ruling, TrackDelta, Voided
from bot.table.checks.model.participant import Group
from bot.table.checks.model.terms import Hidden
from bot.table.checks.model.victory import Victory
from bot.table.chronicle.entry import Change, RollBreakdown, SideEffect

Readiness: TypeAlias = Literal["bot-rolls", "waiting", "waiting-sealed", "ready", "ready-sealed"]


class SideView(Struct, frozen=True, kw_only=True):
    """Someone who rolls."""

    id: int
    name: str
    member: Person | None
    readiness: Readiness
    counters_left: int
    is_awaited: bool
    has_rolled: bool
    to_roll: RollBreakdown | None = None  # while the check is open, unless their numbers are hidden
    odds: Odds | None = None  # their own, in a group
    position: str = ""  # in a group, where their own offers have changed it
    effect: str = ""  # likewise
    rolled: RollBreakdown | None = None
    outcome: str | None = None
    label: str = ""  # of the outcome
    text: str = ""  # markdown: what the game says of that outcome
    conditions: tuple[tuple[str, str], ...] = ()  # each that switches something on, with that thing's label


class TermsView(Struct, frozen=True, kw_only=True):
    """The terms, in the table's language."""

    approach: str = ""
    approach_words: str = ""
    opposed_words: str = ""
    stakes: str = ""
    target: str = ""
    follow_up: tuple[str, str] | None = None  # the offer's label, and the dice that it will roll
    position: str = ""
    effect: str = ""
    offers_taken: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    has_difficulty: bool = False
    difficulty: int | None = None  # None where it is hidden
    difficulty_name: str = ""


class ProposedRoll(Struct, frozen=True):
    """What a counter changes, and what its side rolls before and after, with its offers as the flags."""

    changes: tuple[Change, ...]
    before: RollBreakdown | None
    after: RollBreakdown | None
    is_same: bool  # the side would roll just what it does now


class CounterView(Struct, frozen=True):
    """The open counter, and its side's odds if it were accepted."""

    by: Person
    name: str  # the side's
    proposed: ProposedRoll
    odds: Odds | None


class OfferView(Struct, frozen=True, kw_only=True):
    """An offer's button: what it costs, and what would come of it."""

    side: int
    index: int  # among the profile's offers
    offer: Offer
    whose: str  # the side's name, where the check has several
    taken: bool
    cost: tuple[tuple[str, int], ...] = ()  # each track's label, and how far it moves
    new_result: str = ""  # the outcome that it would give or, if that is the same, the total
    new_words: tuple[str, ...] = ()  # the position or effect that it would give
    odds: Odds | None = None


class BlowView(Struct, frozen=True, kw_only=True):
    """What an action does to one target. A non-player character's amount is as it was rolled."""

    id: int
    name: str
    member: Person | None  # who is to take it
    amount: int | None
    defences: tuple[str, ...]
    has_landed: bool
    health: HealthWord  # of a non-player character, once it has landed
    choices: tuple[tuple[int, str], ...]  # each way to take it, by position; the usual one has no label


class ExtraView(Struct, frozen=True):
    """An add-on or a reaction that has a button."""

    side: int
    position: int
    name: str
    whose: str = ""  # where the card has several who could
    is_on: bool = False


class ActionView(Struct, frozen=True, kw_only=True):
    """All that an action's card has besides its check."""

    name: str
    is_save: bool
    rolls_nothing: bool
    half: bool
    heals: bool
    conditions: tuple[str, ...]
    costs: tuple[tuple[str, int], ...]  # until they are paid
    amount_label: str
    amounts: dict[int, RollBreakdown] = {}  # by side
    awaited: tuple[str, Person | None] | None = None  # who is to set a save off, or to roll damage
    aims: dict[int, str] = {}  # each attack's target, where they differ
    blows: list[BlowView] = []
    add_ons: list[ExtraView] = []
    reactions: list[ExtraView] = []
    used: tuple[str, ...] = ()  # the add-ons and reactions that were taken


class ActionTools(Struct, frozen=True, kw_only=True):
    """What a GM can do to an action, and what its non-player characters could add to it."""

    landed: list[tuple[int, str]]  # each blow and its target's name
    add_ons: list[ExtraView]
    reactions: list[ExtraView]
    has_costs: bool


class CheckView(Struct, frozen=True, kw_only=True):
    """All that a Roll card is drawn from."""

    id: int
    stamp: int
    number: int
    revision: int
    name: str  # the actor's, or the group's
    profile: Profile
    is_usual_profile: bool  # the game's own, or the one that the skill is always rolled with
    move_name: str
    move_credit: str
    terms: TermsView
    sides: list[SideView]  # the actors, then any opponent
    opponent: SideView | None
    group: Group | None
    is_open: bool
    has_dice: bool
    can_be_argued: bool
    has_secret: bool  # which can be viewed and revealed
    hides: Hidden | None  # from this reader
    is_drafted: bool = False  # by a language model
    asked_by_model: bool = False
    # Before the dice.
    odds: Odds | None = None
    odds_are_hidden: bool = False
    takes_real_dice: bool = True  # what is still to be rolled has dice
    has_range: bool = False  # the totals are worth showing as a range
    group_roll: RollBreakdown | None = None  # what a group rolls, while nobody is in it
    counter: CounterView | None = None
    ruling: tuple[Ruling, Person, str] | None = None  # with who made it, and why
    ruling_is_drafted: bool = False
    offers_draft: bool = False  # of a ruling
    unable: tuple[str, str] | None = None  # who acts though they should not be able to, and why
    unknown_opponent: tuple[str, str] | None = None  # their name, and the one that was probably meant
    unread: str = ""
    script_decides: bool = False
    shows_counters: bool = False
    offers: list[OfferView] = []
    deadline: int = 0  # when the bot rolls, unless a counter is open
    # After them.
    timed_out: tuple[str, ...] = ()  # the names of those whom the bot rolled for at the deadline
    details: tuple[str, ...] = ()
    victory: Victory | None = None
    rolled_by: tuple[str, ...] = ()  # who pressed for a side of someone else's, unless its dice say so
    rolled_unasked: bool = False  # the bot rolled for a player who did not ask for the check
    script_decided: bool = False
    track_changes: tuple[TrackDelta, ...] = ()  # of players' characters, with each track by its label
    side_effects: tuple[SideEffect, ...] = ()
    gm_notes: int = 0
    sheet_to_open: int | None = None  # a character's id
    corrected: tuple[Person, str] | None = None  # by whom, and why
    action: ActionView | None = None
    voided: Voided | None = None
    unsealed: tuple[RollBreakdown, ...] = ()  # the dice that were entered for a void check

    @property
    def actor(self) -> SideView:
        """The one actor of a check that is no group's."""
        return self.sides[0]

    @property
    def hides_outcome(self) -> bool:
        """Whether the reader may not know who succeeded."""
        return self.hides in ("outcome", "result", "everything")


class TermsForm(Struct, frozen=True):
    """Terms as text for a form, with the choices that some of them have."""

    stamp: int
    terms: dict[str, str]
    choices: dict[str, tuple[str, ...]]
