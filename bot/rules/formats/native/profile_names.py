"""What a profile's formulas can name: its inputs, pools and values, and the character's stats."""

import ast
from collections.abc import Mapping, Sequence
from copy import copy

from bot.dice import parse
from bot.locales import Refusal
from bot.rules.errors import RulesError
from bot.rules.formats.references import Place
from bot.rules.formula import (
    APPROACH,
    BONUS,
    DEFENDING,
    DIFFICULTY,
    HAS_DIFFICULTY,
    LEAD,
    OPPOSED,
    OUTCOME,
    TOTAL,
    WON,
    Constant,
    Formula,
    Name,
    Read,
    apply,
    of_target,
)
from bot.rules.formula_reader import SIGNS, FormulaReader
from bot.rules.names import fold, hint
from bot.rules.profile import Pool
from bot.rules.variable import Variable

_ABOUT_THE_CHECK = {
    "opposed": OPPOSED,
    "defending": DEFENDING,
    "won": WON,
    "lead": LEAD,
    "approach": APPROACH,
    fold("has_difficulty"): HAS_DIFFICULTY,
}
_MOST_COMPARED = 5


class ProfileNames:
    """The names that a profile's formulas may use. It grows in the order in which a roll is worked out."""

    def __init__(self, stats: Sequence[Variable]) -> None:
        self.stats = {fold(stat.id): stat for stat in stats}
        self.known: dict[str, Formula] = {"bonus": BONUS, "difficulty": DIFFICULTY}
        self.known_before_dice = dict(self.known)
        self.choices: dict[Formula, Sequence[str]] = {
            APPROACH: ()
        }  # the names of texts, and what each can be
        self.pools: dict[str, Pool] = {}
        self.knows_target = False
        self.target_stats: set[str] = set()
        self.stats_read: dict[str, Variable] = {}

    def add(self, name: str, place: Place, formula: Formula | None = None) -> None:
        """Add a name that stands for `formula`, or else for its own value."""
        if fold(name) in self.known or fold(name) in ("total", "outcome") or name.startswith("$"):
            place.fault("fault-name-taken", name=name)
        self.known[fold(name)] = formula or Name(name)

    def add_input(self, variable: Variable, place: Place) -> None:
        """Add an input, which is known before the dice."""
        self.add(variable.id, place)
        self.known_before_dice[fold(variable.id)] = Name(variable.id)
        if variable.type == "string":
            self.choices[Name(variable.id)] = [str(choice) for choice in variable.choices]

    def add_under(self, formula: Formula, place: Place) -> None:
        """Add `under`, the number to roll at or under."""
        self.add("under", place, formula)
        self.known_before_dice["under"] = formula

    def add_pool(self, pool: Pool, place: Place) -> None:
        """Add a pool, whose name stands for its total."""
        self.add(pool.name, place, Read(pool.name))
        self.pools[fold(pool.name)] = pool

    def add_total(self) -> None:
        """Add `total`."""
        self.known["total"] = TOTAL

    def add_outcome(self, outcomes: Sequence[str]) -> None:
        """Add `outcome`, which can be any of these."""
        self.known["outcome"] = OUTCOME
        self.choices[OUTCOME] = outcomes

    def track(self, name: str, place: Place) -> str:
        """Return the id of the track with this name, and note a fault if there is none."""
        stat = self.stats.get(fold(name))
        if not (stat and stat.track and stat.type == "number"):
            tracks = [each.id for each in self.stats.values() if each.track and each.type == "number"]
            place.fault("fault-not-a-track", name=name, hint=hint(name, tracks))
        return stat.id if stat else name

    def moving_number(self, name: str, place: Place) -> str:
        """Return the id of a track, or of a number that is worked out from other stats."""
        stat = self.stats.get(fold(name))
        return stat.id if stat and stat.formula and stat.type == "number" else self.track(name, place)

    def holds_dice(self, name: str) -> bool:
        """Return whether this is the name of a stat that holds text, or that stands for dice."""
        stat = self.stats.get(fold(name))
        return stat is not None and (stat.type == "string" or bool(stat.dice))

    def without_the_dice(self) -> "ProfileNames":
        """Return the names that are known before the dice, and the total and the outcome."""
        fewer = copy(self)
        fewer.known = self.known_before_dice | {"total": TOTAL, "outcome": OUTCOME}
        return fewer

    def with_the_target(self) -> "ProfileNames":
        """Return the same names, and the target's stats too, such as `target.hp`."""
        wider = copy(self)
        wider.knows_target = True
        return wider

    def read(self, text: str, place: Place, *, before_dice: bool = False) -> Formula:
        """Return a formula or, with a fault noted, a stand-in that lets the rest be checked."""
        known = self.known_before_dice if before_dice else self.known
        try:
            return _ProfileFormulaReader(self, known).read(text)
        except Refusal as refusal:
            place.document.fault(place.where, refusal.phrase)
            return Constant(0)

    def optional(self, text: str | None, place: Place, *, before_dice: bool = False) -> Formula | None:
        """Return the formula of a key that may be left out."""
        return None if text is None else self.read(text, place, before_dice=before_dice)


class _ProfileFormulaReader(FormulaReader):
    def __init__(self, names: ProfileNames, known: Mapping[str, Formula]) -> None:
        super().__init__()
        self._names = names
        self._known = known  # at this formula's step of the roll

    def number_named(self, name: str) -> Formula | None:
        found = self._named(name)
        return None if found in self._names.choices else found

    def text_named(self, name: str, word: str) -> Formula:
        found = self._named(name)
        choices = self._names.choices.get(found)
        if choices is None or (choices and word not in choices):
            raise RulesError("value-not-a-choice", name=name, value=word, hint=hint(word, choices or ()))
        return found

    def extra_part(self, node: ast.expr, depth: int, exact: bool) -> Formula | None:
        match node:
            case ast.Attribute(ast.Name("target"), name) if self._names.knows_target:
                return self._target_stat(name)
            case ast.Call(ast.Name(function), operands, []):
                return self._dice_function(function.lower(), operands, depth, exact)
        return None

    def _dice_function(self, name: str, operands: list[ast.expr], depth: int, exact: bool) -> Formula | None:
        match name, operands:
            case "highest" | "lowest" | "size", [ast.Name(pool)]:
                return Read(self._pool(pool).name, name)
            case "count" | "rolled", [ast.Compare(ast.Name(pool), [test], [face])]:
                sign = SIGNS.get(type(test))
                if sign is None or sign == "!=":
                    return None
                reader = _ProfileFormulaReader(self._names, self._names.known_before_dice)
                number = reader.finish(reader.part(face, depth, exact=False))
                return Read(self._pool(pool).name, "count", sign, number, rolled=name == "rolled")
            case "below", [ast.Name(pool), score]:
                faces = _each_die(self._pool(pool))
                return apply("below", self.part(score, depth, exact), *faces)
        return None

    def _named(self, name: str) -> Formula:
        names = self._names
        key = fold(name)
        if key in self._known:
            return self._known[key]
        if key in ("true", "false"):
            return Constant(key == "true")
        if key in names.known or key in ("total", "outcome"):
            raise RulesError("fault-formula-too-early", name=name)
        if key in _ABOUT_THE_CHECK and key not in names.stats:
            return _ABOUT_THE_CHECK[key]
        if key not in names.stats:
            raise RulesError("fault-formula-name", name=name, hint=hint(name, [*self._known, *names.stats]))
        stat = names.stats[key]
        names.stats_read[key] = stat
        if stat.type == "string":
            names.choices[Name(stat.id)] = ()
        return Name(stat.id)

    def _target_stat(self, name: str) -> Formula:
        stat = self._names.stats.get(fold(name))
        if stat is None or stat.type == "string":
            raise RulesError("unknown-stat", name=name, hint=hint(name, self._names.stats))
        self._names.target_stats.add(stat.id)
        return Name(of_target(stat.id))

    def _pool(self, name: str) -> Pool:
        pools = self._names.pools
        if fold(name) not in pools:
            raise RulesError("fault-unknown-pool", name=name, hint=hint(name, pools))
        self._named(name)  # refuses a pool that has not been rolled at this step
        return pools[fold(name)]


def _each_die(pool: Pool) -> list[Read]:
    """Return a read of each die, for `below`. Refuse a pool that is not a few plain dice."""
    dice = parse(str(pool.notation[0]))
    count = dice.dice_count
    is_plain = dice.first_dice and dice.text == f"{count}{dice.first_dice[1].name}"
    if not is_plain or pool.count or pool.follows or count > _MOST_COMPARED:
        raise RulesError("fault-below-needs-plain-dice", name=pool.name, most=_MOST_COMPARED)
    if count == 2:  # the same dice in half as many summaries
        return [Read(pool.name, "lowest"), Read(pool.name, "highest")]
    return [Read(pool.name, "nth", number=Constant(n)) for n in range(count)]
