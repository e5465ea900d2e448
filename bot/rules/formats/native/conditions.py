"""Reading the conditions of `system.yaml`, and its rules for concentration."""

from collections.abc import Collection

from bot.dice import parse
from bot.locales import Refusal
from bot.rules.conditions import (
    DAMAGE,
    INITIATIVE_ROLL,
    Concentration,
    ConditionRule,
    EachTurn,
    Effects,
    InitiativeCheck,
    RollEffect,
)
from bot.rules.formats.native.condition_schema import ConditionFile, RollEffectFile
from bot.rules.formats.native.name_checks import note_repeated_ids
from bot.rules.formats.native.system_schema import MechanicsFile
from bot.rules.formats.references import Place
from bot.rules.names import hint
from bot.rules.stat_formula import read_stat_formula


class ConditionReader:
    """Reads one system's conditions, and notes each name in them that stands for nothing."""

    def __init__(self, mechanics: MechanicsFile, place: Place) -> None:
        profiles = mechanics.checks.profiles
        self._mechanics = mechanics
        self._place = place
        self._stats = [each.id for each in (*mechanics.stats, *mechanics.skills)]
        self._rolls = ["default", INITIATIVE_ROLL, *profiles, *self._stats]
        self._switches = [name for each in profiles.values() for name in (*each.offers, *each.inputs)]

    def roll_groups(self) -> dict[str, tuple[str, ...]]:
        """Return the names for several rolls at once."""
        for name, members in self._mechanics.roll_groups.items():
            _note_unknown(members, self._rolls, self._place / "roll_groups" / name)
        return {name: tuple(members) for name, members in self._mechanics.roll_groups.items()}

    def conditions(self) -> tuple[ConditionRule, ...]:
        """Return the conditions."""
        place = self._place / "conditions"
        note_repeated_ids(self._mechanics.conditions, place)
        return tuple(self._condition(each, place / n) for n, each in enumerate(self._mechanics.conditions))

    def concentration(self) -> Concentration | None:
        """Return the rules for concentration, if the game has any."""
        file = self._mechanics.concentration
        place = self._place / "concentration"
        if file is None:
            return None
        _note_unknown([file.save], self._stats, place / "save")
        _note_unknown(file.ends_on, [each.id for each in self._mechanics.rests], place / "ends_on")
        try:
            difficulty = read_stat_formula(file.dc, [DAMAGE], ())
            return Concentration(file.label, file.save, difficulty, tuple(file.ends_on))
        except Refusal as refusal:
            place.document.fault((*place.where, "dc"), refusal.phrase)
            return None

    def initiative_check(self) -> InitiativeCheck | None:
        """Return the check that initiative counts as, if it does as any."""
        file = self._mechanics.initiative_check
        place = self._place / "initiative_check"
        if file is None:
            return None
        _note_unknown([file.stat], self._stats, place / "stat")
        _note_unknown([each for each in (file.better, file.worse) if each], self._switches, place)
        return InitiativeCheck(file.stat, file.better, file.worse)

    def _condition(self, file: ConditionFile, place: Place) -> ConditionRule:
        _note_unknown(file.stats, self._stats, place / "stats")
        _note_unknown(
            file.suspended_by, [each.id for each in self._mechanics.conditions], place / "suspended_by"
        )
        each_turn = None
        if turn := file.each_turn:
            _note_unknown([turn.profile], self._mechanics.checks.profiles, place / "each_turn" / "profile")
            each_turn = EachTurn(turn.profile, _dice(turn.dice, place / "each_turn" / "dice"), turn.at)
        effects = Effects(
            rolls=tuple(self._effect(each, place / "rolls" / n) for n, each in enumerate(file.rolls)),
            against=tuple(self._effect(each, place / "against" / n) for n, each in enumerate(file.against)),
            stats=dict(file.stats),
            each_turn=each_turn,
            bonus_type=file.bonus_type,
            suspended_by=tuple(file.suspended_by),
        )
        return ConditionRule(
            id=file.id,
            label=file.label or file.id,
            description=file.description,
            effects=effects,
            has_value=file.has_value or file.fades,
            fades=file.fades,
            rounds=file.rounds,
            ends_on=tuple(file.ends_on),
            breaks_concentration=file.breaks_concentration,
            stops_acting=file.stops_acting,
            at_zero_health=file.at_zero_health,
        )

    def _effect(self, file: RollEffectFile, place: Place) -> RollEffect:
        groups = self._mechanics.roll_groups
        _note_unknown(file.to, [*groups, *self._rolls], place / "to")
        _note_unknown(file.not_to, self._rolls, place / "not_to")
        _note_unknown(file.switches, self._switches, place / "switches")
        dice = _dice(file.dice, place / "dice") if file.dice else ""
        return RollEffect(
            to=tuple(each for name in file.to for each in groups.get(name, [name])),
            not_to=tuple(file.not_to),
            bonus=file.bonus,
            dice=dice if dice[:1] in ("", "-") else f"+{dice}",
            switches=tuple(file.switches),
            from_value=file.from_value,
        )


def _note_unknown(names: Collection[str], known: Collection[str], place: Place) -> None:
    for name in names:
        if name not in known:
            place.fault("fault-unknown-name", name=name, hint=hint(name, known))


def _dice(text: str, place: Place) -> str:
    try:
        return parse(text).text
    except Refusal as refusal:
        place.document.fault(place.where, refusal.phrase)
        return ""
