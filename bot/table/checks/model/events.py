"""What can happen to a check. Events are only ever added.

Each is stored under its tag, with its fields' names, so neither may change. A `side` is a participant's id.
"""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from bot.rules.formula import Scalar
from bot.rules.resolver import StoredDice
from bot.rules.sheet import StatEdit
from bot.table.caller import Person
from bot.table.characters.condition import BorneCondition
from bot.table.characters.health import HealthWord
from bot.table.checks.model.terms import Terms
from bot.table.chronicle.entry import SideEffect

Ruling: TypeAlias = Literal["accepted", "adjusted", "held"]


class _Event(Struct, frozen=True, omit_defaults=True):
    by: Person


class Asked(_Event, frozen=True, tag="asked"):
    """The check was asked for. This is always the first event."""

    terms: Terms


class Edited(_Event, frozen=True, tag="edited"):
    """A GM changed the terms before the dice."""

    terms: Terms


class Countered(_Event, frozen=True, tag="countered"):
    """A player argued for other terms."""

    side: int
    proposal: Terms
    take: tuple[str, ...] = ()  # offers, by id
    drop: tuple[str, ...] = ()


class Ruled(_Event, frozen=True, tag="ruled"):
    """Someone ruled on the open counter."""

    verdict: Ruling
    terms: Terms | None = None  # None where they stay as they were
    reason: str = ""
    drafted: bool = False  # a language model wrote it for them


class Withdrawn(_Event, frozen=True, tag="withdrawn"):
    """A player took their counter back."""


class Readied(_Event, frozen=True, tag="readied"):
    """A side waits for the other, with any dice that it entered sealed."""

    side: int
    sealed: StoredDice | None = None
    notation: str = ""  # what those dice were entered for
    automatic: bool = False


class ProgressRead(_Event, frozen=True, tag="progress"):
    """A progress track had moved by the time that the dice fell."""

    boxes: int


class StatChosen(_Event, frozen=True, tag="chosen"):
    """Another of a move's stats had become the highest, or the lowest, by the time that the dice fell."""

    stat: str


class Rolled(_Event, frozen=True, tag="fell"):
    """A side's dice fell, or more were added to them."""

    side: int
    dice: StoredDice = field(name="throw")
    automatic: bool = False
    tracks: dict[str, Scalar] = {}  # the side's, as they stood


class OfferTaken(_Event, frozen=True, tag="took"):
    """Someone took an offer on a side's roll."""

    side: int
    offer: str
    payer: int | None = None  # the character whose tracks it draws on
    helping: bool = False
    tracks: dict[str, Scalar] = {}  # the target's as they stood, if the offer is theirs


class OfferDropped(_Event, frozen=True, tag="dropped"):
    """An offer that was taken was switched off again."""

    side: int
    offer: str


class FollowUpAsked(_Event, frozen=True, tag="followed"):
    """An offer led to a new check. An older event does not say which."""

    side: int
    offer: str
    check_id: int = 0
    dice: str = ""  # that it rolls, before a critical hit multiplies them


class FollowUpVoided(_Event, frozen=True, tag="unfollowed"):
    """The check that an offer led to is void, so the offer can be taken again."""

    check_id: int


class Begun(_Event, frozen=True, tag="begun"):
    """The caster of a save has pressed, so its costs are due and its targets roll."""


class AmountRolled(_Event, frozen=True, tag="amount"):
    """The damage or healing of an attack or a save was rolled, or more dice were added to it."""

    side: int
    dice: StoredDice


class BlowLanded(_Event, frozen=True, tag="landed"):
    """What an action does to one target has reached them."""

    blow: int
    offer: str = ""  # such as **Apply**; empty where it has only conditions
    tracks: dict[str, Scalar] = {}  # the target's, as they stood


class BlowUndone(_Event, frozen=True, tag="undone"):
    """A GM took a blow back off its target."""

    blow: int


class AddOnSwitched(_Event, frozen=True, tag="add-on"):
    """An attacker took one of their add-ons, or switched it off again."""

    side: int
    add_on: int  # its position among theirs
    on: bool = True


class Reacted(_Event, frozen=True, tag="reacted"):
    """A target used one of their reactions."""

    side: int
    reaction: int  # its position among theirs
    blow: int = 0  # the one that it halves, if it does
    is_held: bool = False  # they had its conditions already, from a reaction to another check


class CostsWaived(_Event, frozen=True, tag="waived"):
    """A GM made an action free."""


class ConditionChange(Struct, frozen=True, omit_defaults=True):
    """One condition that a check put on or ended, with all that ended through that."""

    character_id: int
    condition_id: str
    is_added: bool
    ended: tuple[BorneCondition, ...] = ()


class ConditionsChanged(_Event, frozen=True, tag="conditions"):
    """All that the check has done to conditions so far."""

    changes: tuple[ConditionChange, ...]


class TrackDelta(Struct, frozen=True, omit_defaults=True):
    """How far a check has moved one track of one character."""

    character_id: int
    name: str
    stat: str
    applied: int
    now: int  # just after that
    npc: bool = False


class TracksChanged(_Event, frozen=True, tag="paid"):
    """All that the check has done to tracks so far."""

    deltas: tuple[TrackDelta, ...]
    characters: tuple[int, ...] = ()  # whose sheets' histories have steps of the check
    health: dict[int, HealthWord] = {}  # of each, just after them


class ScriptRan(_Event, frozen=True, tag="scripted"):
    """What `onCheck` made of a side's result as it then stood."""

    side: int
    outcome: str = ""
    edits: dict[int, tuple[StatEdit, ...]] = {}  # by character
    faces: dict[str, list[int]] = {}
    moves: tuple[tuple[int, str, int], ...] = ()  # in older checks: a character, a stat, and how far


class SideEffectsNoted(_Event, frozen=True, tag="happened"):
    """What else came of the result, such as a script's words or someone reaching 0 hit points."""

    happenings: tuple[SideEffect, ...]
    gm_notes: int = 0


class Corrected(_Event, frozen=True, tag="corrected"):
    """A GM changed the terms after the dice."""

    terms: Terms
    reason: str = ""


class DeadlineSet(_Event, frozen=True, tag="deadline"):
    """The time at which the bot rolls was set, put off or, with none, lifted."""

    at: int = 0
    span: int = 0  # the seconds that the GM allowed


class TimedOut(_Event, frozen=True, tag="timed-out"):
    """The deadline passed, and the bot pressed for a side."""

    side: int


class Closed(_Event, frozen=True, tag="closed"):
    """A group check ended without waiting for the rest."""


class Revealed(_Event, frozen=True, tag="revealed"):
    """The secret was shown to the table."""


class Voided(_Event, frozen=True, tag="voided"):
    """A GM voided the check, or its asker took it back."""

    taken_back: bool = False


Event: TypeAlias = (
    Asked
    | Edited
    | Countered
    | Ruled
    | Withdrawn
    | Readied
    | ProgressRead
    | StatChosen
    | Rolled
    | OfferTaken
    | OfferDropped
    | FollowUpAsked
    | FollowUpVoided
    | Begun
    | AmountRolled
    | BlowLanded
    | BlowUndone
    | AddOnSwitched
    | Reacted
    | CostsWaived
    | ConditionsChanged
    | TracksChanged
    | ScriptRan
    | SideEffectsNoted
    | Corrected
    | DeadlineSet
    | TimedOut
    | Closed
    | Revealed
    | Voided
)
