"""Reading the rests of `system.yaml`."""

import re
from collections.abc import Sequence

from bot.dice import parse
from bot.locales import Refusal
from bot.rules.formats.native.name_checks import note_repeated_ids
from bot.rules.formats.native.profile_names import ProfileNames
from bot.rules.formats.native.rest_schema import RestChangeFile, RestFile, RestOfferFile
from bot.rules.formats.native.sheet_formulas import SheetFormulas
from bot.rules.formats.references import Place
from bot.rules.names import hint, notation_name
from bot.rules.rests import Rest, RestOffer
from bot.rules.stat_formula import StatFormula
from bot.rules.variable import TrackRule, Variable


def read_rests(files: Sequence[RestFile], stats: Sequence[Variable], place: Place) -> tuple[Rest, ...]:
    """Return the rests, and note each name in them that stands for nothing."""
    note_repeated_ids(files, place)
    reader = _RestReader(files, stats)
    return tuple(reader.rest(each, place / n) for n, each in enumerate(files))


class _RestReader:
    def __init__(self, files: Sequence[RestFile], stats: Sequence[Variable]) -> None:
        self._files = {each.id: each for each in files}
        self._formulas = SheetFormulas(stats)
        self._operands = {notation_name(each.id): 1 for each in stats if each.type == "number"}
        self._names = ProfileNames(stats)

    def rest(self, file: RestFile, place: Place) -> Rest:
        for name in file.includes:
            if name not in self._files:
                (place / "includes").fault("fault-unknown-name", name=name, hint=hint(name, self._files))
        return Rest(
            id=file.id,
            label=file.label or file.id,
            includes=self._lesser(file),
            changes=tuple(self._change(each, place / "changes" / n) for n, each in enumerate(file.changes)),
            offers=tuple(self._offer(each, place / "offers" / n) for n, each in enumerate(file.offers)),
        )

    def _lesser(self, file: RestFile) -> tuple[str, ...]:
        """Return the rests that one includes, and those that they do, the least first."""
        found = [file.id]
        for name in found:
            included = dict.fromkeys(self._files[name].includes)
            found.extend([each for each in included if each in self._files and each not in found])
        return tuple(reversed(found[1:]))

    def _change(self, file: RestChangeFile, place: Place) -> TrackRule:
        if not file.stat and (file.by or file.to or not file.say):
            place.fault("fault-needs-key", other="stat")
        if file.stat and bool(file.by) == bool(file.to):
            place.fault("fault-one-of", keys="by, to")
        return TrackRule(
            when=self._formulas.read(file.when, place / "when"),
            stat=self._names.track(file.stat, place / "stat") if file.stat else "",
            amount=self._formulas.read(file.by or file.to, place / ("by" if file.by else "to")),
            absolute=not file.by,
            say=file.say,
        )

    def _offer(self, file: RestOfferFile, place: Place) -> RestOffer:
        return RestOffer(
            id=file.label,
            label=file.label,
            when=self._formulas.read(file.when, place / "when"),
            cost={self._names.track(name, place / "cost"): by for name, by in file.cost.items()},
            dice=self._dice(file.dice, place / "dice"),
            heals=self._names.track(file.heals, place / "heals"),
        )

    def _dice(self, text: str, place: Place) -> tuple[str | StatFormula, ...]:
        parts = re.split(r"\{([^{}]*)\}", text)  # every second one is a formula
        try:
            parse("2".join(parts[::2]), self._operands)
        except Refusal as refusal:
            place.document.fault(place.where, refusal.phrase)
        pieces: list[str | StatFormula] = list(parts)
        pieces[1::2] = [self._formulas.read(formula, place) or "" for formula in parts[1::2]]
        return tuple(pieces)
