"""A typed, bounded value that a person provides: a character's stat or a profile's input."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from bot.locales import Phrase
from bot.rules.errors import RulesError
from bot.rules.formula import LARGEST, Scalar
from bot.rules.names import fold, hint, pick
from bot.rules.stat_formula import StatFormula
from bot.rules.typed_text import whole_number
from bot.rules.wording import Wording

LONGEST_TEXT = 200

_YES = ("true", "yes", "on", "1", "ja", "si", "sí", "oui", "sim", "да")
_NO = ("false", "no", "off", "0", "nein", "non", "nao", "não", "нет")
_TRUTH = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)

NOBODY = "nobody"
"""The `opposed` of a skill that is used for someone, and not against them."""


class TrackRule(Struct, frozen=True, kw_only=True):
    """What follows from a move of a track: a change to some track, words for the table, or both."""

    when: StatFormula | None = None
    stat: str = ""
    amount: StatFormula | None = None
    absolute: bool = False  # set the stat to the amount, rather than move it by that much
    say: str = ""


class Variable(Struct, frozen=True, kw_only=True):
    """A stat or an input: its name, its type and the values that it allows."""

    id: str
    label: str
    type: Literal["number", "string", "bool"] = "number"
    default: Scalar | None = None
    low: int | None = None
    high: int | None = None
    choices: tuple[Scalar, ...] = ()
    required: bool = False
    own: bool = False  # an input that an opponent does not share
    description: str = ""
    track: bool = False  # a stat that play changes, and so that a check reads when its dice fall
    ceiling: str = ""  # the stat that holds its maximum
    absorbed_by: str = ""  # the track that a loss comes off first
    rules: tuple[TrackRule, ...] = ()
    formula: StatFormula | None = None  # what it is worked out from, unless it has been set
    hidden: bool = False  # left off the sheet
    modifier: StatFormula | None = None  # what it adds to a roll, where that is not its value
    dice: tuple[str | StatFormula, ...] = ()  # the notation that it stands for, with formulas for numbers
    profile: str = ""  # for a check on it that names none
    opposed: str = ""  # what an opponent meets it with, if nothing else says
    words: Wording = Wording()  # its choices, or the damage types that it lists

    @property
    def scale(self) -> tuple[Scalar | None, ...]:
        """Its default and bounds, which stats of one kind have in common."""
        return self.default, self.low, self.high

    def read(self, given: Scalar) -> Scalar:
        """Return `given` as this variable's type, or refuse it and say what is allowed."""
        value = self._typed(given)
        if not self.choices:
            return self.words.english_in(value) if isinstance(value, str) else value
        if isinstance(value, str):
            value = self.words.english(value)
        for form in (str, str.casefold, fold):  # the closest spelling first, so that `A` is not `A-`
            for choice in self.choices:
                if form(str(choice)) == form(str(value)):
                    return choice
        choices = [self.words.label(str(choice)) for choice in self.choices]
        raise RulesError(
            "value-not-a-choice", name=self.label, value=str(given), hint=hint(str(given), choices)
        )

    @property
    def bounds(self) -> Phrase:
        """Its range, in words."""
        if self.low is None and self.high is not None:
            return Phrase("range-up-to", high=self.high)
        if self.low is not None and self.high is None:
            return Phrase("range-from", low=self.low)
        return Phrase("range-between", low=self.clamp(-LARGEST), high=self.clamp(LARGEST))

    def clamp(self, number: int) -> int:
        """Return the number, brought within its bounds."""
        number = min(number, LARGEST if self.high is None else self.high)
        return max(number, -LARGEST if self.low is None else self.low)

    def _typed(self, given: Scalar) -> Scalar:
        if self.type == "string":
            if len(str(given)) > LONGEST_TEXT:
                raise RulesError("value-too-long", name=self.label, most=LONGEST_TEXT)
            return str(given)
        if self.type == "bool":
            truth = _TRUTH.get(fold(str(given)))
            if truth is None:
                raise RulesError("value-not-yes-or-no", name=self.label, value=str(given))
            return truth
        number = given if type(given) is int else whole_number(str(given))
        if number is None:
            raise RulesError("value-not-a-number", name=self.label, value=str(given))
        if number != self.clamp(number):
            raise RulesError("value-out-of-range", name=self.label, value=str(number), range=self.bounds)
        return number

    @staticmethod
    def read_all(
        kind: str, variables: Iterable["Variable"], given: Mapping[str, Scalar]
    ) -> dict[str, Scalar]:
        """Return each given value by id, read by the variable that its name picks."""
        by_id = {variable.id: variable for variable in variables}
        values = {}
        for name, value in given.items():
            variable = by_id.get(name) or pick(kind, name, by_id.values())
            values[variable.id] = variable.read(value)
        return values
