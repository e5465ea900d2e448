"""One entry of a chronicle. It holds all that is needed to show it, in any language."""

from msgspec import Struct

from bot.table.caller import Person


class Change(Struct, frozen=True, omit_defaults=True):
    """A value before and after. It is either a `term`, which the bot names, or a game's `stat`."""

    before: str
    after: str
    term: str = ""
    stat: str = ""


class RollBreakdown(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """How one roll came to its total. `dice` and `bonuses` are markdown."""

    name: str = ""
    dice: str
    bonuses: str = ""
    in_pool: bool = False  # the bonuses changed which dice were rolled, not the total
    total: int | None = None
    counted: bool = False  # the total is a number of successes, not a sum
    uncapped: int | None = None  # what the dice and bonuses came to, where the game counts less
    against: int | None = None
    under: int | None = None
    under_is_hidden: bool = False  # until the dice fall, and `under` is then 0
    each_under: bool = False  # the total counts the dice that are at or under that
    versus: str = ""  # markdown: dice that the total is compared with
    flags: tuple[str, ...] = ()
    comment: str = ""
    manual: bool = False
    implausible: bool = False
    rolled_by: Person | None = None  # set where a GM rolled for someone


class SideEffect(Struct, frozen=True, omit_defaults=True):
    """Something that followed from an entry. A roll's `text` is markdown."""

    kind: str
    name: str = ""
    text: str = ""
    total: int = 0


class OpponentDice(Struct, frozen=True, omit_defaults=True):
    """The dice of the opposing member in a contest, which count towards that member's luck."""

    by: Person
    faces: dict[str, list[int]] = {}
    manual_faces: dict[str, list[int]] = {}


class ChronicleEntry(Struct, frozen=True, omit_defaults=True):
    """Something that happened in a channel. `kind` picks its heading, the message `entry-<kind>`."""

    kind: str
    by: Person
    subject: str = ""  # the character, or the member, that it is about
    text: str = ""  # the stakes, or what was narrated
    terms: tuple[Change, ...] = ()  # of a check that was rolled as it was asked for
    changes: tuple[Change, ...] = ()
    workings: tuple[RollBreakdown, ...] = ()
    outcome: str = ""
    own_outcomes: tuple[str, ...] = ()  # of an opposed check's sides, to find it by, where each keeps one
    winner: int | None = None  # of an opposed check: which of the workings is theirs
    notes: tuple[str, ...] = ()  # such as the offers that were taken
    success: bool | None = None  # a script's verdict, where it named no outcome
    happenings: tuple[SideEffect, ...] = ()
    gm_notes: int = 0  # the id of the memo that holds them
    reason: str = ""
    typed: str = ""  # a roll, as it was asked for
    faces: dict[str, list[int]] = {}  # that the bot rolled, by kind of die
    manual_faces: dict[str, list[int]] = {}
    opponent: OpponentDice | None = None
    by_proxy: bool = False  # someone other than `by` brought it about
    drafted: bool = False  # a language model wrote it for `by`
    best_counts: bool = False  # the best of a group's results counts for all
    character: str = ""  # who acted, where `subject` is not a person
    profile: str = ""  # the kind of roll, to find it by, where `text` does not say
