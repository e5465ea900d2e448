"""Damage by type, and what a target takes of it after a save and their resistances."""

import re
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from bot.dice import Expression, FaceSource
from bot.rules.formula import Scalar
from bot.rules.names import fold
from bot.rules.stat_formula import StatFormula
from bot.rules.wording import Wording

DEFENCES = ("immune", "resist", "vulnerable")
"""The text stats that list types. To the game's formula each is the number listed with a type, or 1."""

AMOUNT = "amount"
SAVED = "saved"
SAVE = "save"

_LISTED = re.compile(r"([^\W\d]+)\s*(\d{1,9})?")


class DamageRules(Struct, frozen=True):
    """A profile's damage types, and the formula for what a target takes of each."""

    types: tuple[str, ...] = ()
    taken: StatFormula | None = None
    words: Wording = Wording()  # its types

    def by_type(self, dice: Expression, faces: FaceSource | None, total: int) -> dict[str, int]:
        """Split a total by type. A bare term has the type before it, and a named bonus the first."""
        typed = [(self.type_in(labels), term, labels) for term, labels in dice.terms()]
        first = next((name for name, _, _ in typed if name), "")
        amounts = {first: total}
        if faces and any(name not in ("", first) for name, _, _ in typed):
            current = first
            for name, term, labels in typed:
                if labels:
                    current = name or first
                rolled = term.roll(faces).total
                amounts[first] -= rolled
                amounts[current] = amounts.get(current, 0) + rolled
        return amounts

    def count_types(self, dice: Expression) -> int:
        """Return how many types some dice have."""
        return len({self.type_in(labels) for _, labels in dice.terms()} - {""})

    def taken_of(
        self, amounts: Mapping[str, int], known: Mapping[str, Scalar], listed: Mapping[str, str]
    ) -> int:
        """Return what a target takes. `known` has the save and the inputs, and `listed` their defences."""
        if self.taken is None:
            total = sum(amounts.values())
            return total // 2 if known.get(SAVED) else total
        total = 0
        for name, amount in amounts.items():
            values: defaultdict[str, Scalar] = defaultdict(int, known)
            values[AMOUNT] = amount
            for each in DEFENCES:
                values[each] = defence(listed[each], name) if each in listed else 0
            total += self.taken.work_out(values.__getitem__)
        return total

    def type_in(self, labels: tuple[str, ...]) -> str:
        """Return the type that some labels name, if any."""
        words = [word for label in labels for word in fold(self.words.english_in(label)).split()]
        return next((each for each in self.types if fold(each) in words), "") if words else ""


def defence(listed: str, damage_type: str) -> int:
    """Return how far a list such as `fire 5, cold` or `all` covers a type: its number, 1, or else 0."""
    wanted = (fold(damage_type), "all")
    return max(
        (int(number or 1) for word, number in _LISTED.findall(listed) if fold(word) in wanted), default=0
    )
