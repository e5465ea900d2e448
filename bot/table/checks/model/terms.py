"""A check's terms: what is rolled, against what, and for what."""

from typing import Literal, TypeAlias

from msgspec import Struct

from bot.rules.formula import Scalar

LONGEST_STAKES = 1000

Hidden: TypeAlias = Literal["difficulty", "outcome", "result", "everything"]
"""What a secret hides. Each of these takes in those before it."""


class Approach(Struct, frozen=True, omit_defaults=True):
    """The stat and skill that a side rolls, by id."""

    stat: str = ""
    skill: str = ""
    words: str = ""  # how a player put it, where that says more than the stat or skill


class Bonus(Struct, frozen=True, omit_defaults=True):
    """A number or some dice to add, under a name."""

    label: str = ""
    amount: int = 0
    dice: str = ""  # signed, such as `+1d4`

    def __str__(self) -> str:
        return f"{self.dice or format(self.amount, '+d')} {self.label}".strip()


class OwnTerms(Struct, frozen=True, omit_defaults=True):
    """What one side rolls, where that differs from the rest."""

    approach: Approach
    bonuses: tuple[Bonus, ...]
    profile: str


class Terms(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that a counter, an edit or a correction can change."""

    profile: str = ""
    stakes: str = ""
    approach: Approach = Approach()
    opposed: Approach | None = None  # the opponent's approach, on an opposed check
    dice: str = ""  # in place of the profile's
    bonuses: tuple[Bonus, ...] = ()
    difficulty: int | None = None
    position: str = ""
    effect: str = ""
    inputs: dict[str, Scalar] = {}
    follow_up_dice: str = ""  # such as an attack's damage; with a sign, they add to the sheet's
    own: dict[int, OwnTerms] = {}  # by side


class MoveText(Struct, frozen=True, omit_defaults=True):
    """The move of a content package that a check is made for."""

    name: str
    texts: dict[str, str] = {}  # markdown, by outcome
    credit: str = ""
    best_of: tuple[str, ...] = ()  # the stats, if it rolls whichever is highest when the dice fall
    takes_lowest: bool = False  # of those


class Secret(Struct, frozen=True):
    """What a check hides, and the members who may see it."""

    hides: Hidden
    keepers: tuple[int, ...]


class Revision(Struct, frozen=True, omit_defaults=True):
    """New terms, and the offers to take or to switch off with them."""

    terms: Terms
    take: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
