"""A sheet's history: its steps in order, which are gone through again when one of them changes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec import Struct

from bot.rules import System
from bot.rules.formula import Scalar
from bot.rules.sheet import MoveStat, SetStat, Sheet, StatEdit
from bot.rules.translation import in_language
from bot.store import Write, sheet_history, to_json
from bot.table.characters.character import Character
from bot.table.characters.sheets import sheet_of
from bot.table.characters.steps import Step
from bot.table.context import Context


class _StoredStep(Struct, frozen=True):
    step: Step
    before: dict[str, Scalar]


class MadeStep(Struct, frozen=True):
    """A step, with the sheet before it and after it."""

    step: Step
    before: Sheet
    after: Sheet

    @property
    def changed(self) -> set[str]:
        """The stats that it gave another stored value, or none."""
        return {name for name, _ in self.after.stats.items() ^ self.before.stats.items()}

    @property
    def moves(self) -> dict[str, int]:
        """How far each number that it stored has moved."""
        moves = {name: self.after.number(name) - self.before.number(name) for name in self.changed}
        return {name: moves[name] for name in self.after.stats if moves.get(name)}


class SheetHistory:
    """The end of one character's history, as far back as an operation has needed it."""

    def __init__(self, context: Context, system: System, character: Character) -> None:
        self.stats = character.stats
        self.steps: list[MadeStep] = []
        self.has_changed = False
        self._context = context
        self._character_id = character.id
        self._systems = {system.hash: system}
        self._first_number: int | None = None  # of the stored steps that are among `steps`

    def add(self, step: Step) -> MadeStep:
        """Make a step after all the others."""
        made = self._made(step, self.stats)
        self.steps.append(made)
        self.stats = made.after.stats
        self.has_changed = True
        return made

    async def read_back_to(self, source: int) -> bool:
        """Read the steps since a source's first. Return False if it has none, or they are too far back."""
        rows = await sheet_history.since(self._context.database, self._character_id, source)
        earlier = []
        for number, body in rows:
            if self._first_number is None or number < self._first_number:
                stored = msgspec.json.decode(body, type=_StoredStep)
                await self._read_system(stored.step.system_hash)
                earlier.append(self._made(stored.step, stored.before))
        if earlier:
            self.steps[:0] = earlier
            self._first_number = rows[0][0]
        return bool(rows)

    def of(self, source: int) -> list[MadeStep]:
        """Return a source's steps, among those that have been read."""
        return [each for each in self.steps if each.step.source == source]

    def set_since(self, source: int) -> set[str]:
        """Return the stats that a source moved, and that someone has since given a value outright."""
        moved: set[str] = set()
        overwritten = set()
        for made in self.steps:
            if made.step.source == source:
                moved.update(made.moves)
            elif not (made.step.part or made.step.rest):  # a later check or rest is simply worked out again
                edits = made.step.edits_on(made.before)
                overwritten |= moved & {each.stat for each in edits if isinstance(each, SetStat)}
        return overwritten

    def is_latest(self, source: int) -> bool:
        """Return whether nothing has changed the stats that a source changed, since it did."""
        own = [number for number, each in enumerate(self.steps) if each.step.source == source]
        changed = {name for each in self.of(source) for name in each.changed}
        return bool(own) and not any(changed & each.changed for each in self.steps[own[-1] + 1 :])

    def announced(self, but: int) -> Counter[str]:
        """Return what the tracks' rules said of the steps of every source but one."""
        others = [each for each in self.steps if each.step.source != but]
        return Counter(text for each in others for text in each.after.announcements)

    def revise(self, source: int, wanted: Sequence[Step]) -> None:
        """Make these a source's steps. Each takes the place of its earlier self, and a new one comes last."""
        by_part = {each.part: each for each in wanted}
        old = [each.step for each in self.steps]
        kept = [by_part.pop(each.part, None) if each.source == source else each for each in old]
        if kept != old:
            self.stats = self.steps[0].before.stats
            self.steps = []
            self.has_changed = True
            for step in filter(None, kept):
                self.add(step)
        for step in by_part.values():
            self.add(step)

    def writes(self) -> list[Write]:
        """Return the writes that store it. Commit them with the character."""
        character_id = self._character_id
        guild_id = self._context.caller.guild_id
        writes = (
            []
            if self._first_number is None
            else [sheet_history.remove_from(character_id, self._first_number)]
        )
        for made in self.steps:
            body = to_json(_StoredStep(made.step, made.before.stats))
            writes.append(sheet_history.add(character_id, guild_id, made.step.source, body))
        return writes

    def _made(self, step: Step, stats: Mapping[str, Scalar]) -> MadeStep:
        return make_step(step, sheet_of(self._systems[step.system_hash], None, stats))

    async def _read_system(self, system_hash: str) -> None:
        if system_hash not in self._systems:
            system = await self._context.services.systems.by_hash(system_hash)
            self._systems[system_hash] = in_language(system, self._context.table.language)


def make_step(step: Step, before: Sheet) -> MadeStep:
    """Return what a step does to a sheet."""
    return MadeStep(step, before, before.edited(*step.edits_on(before)))


def make_steps(steps: Iterable[Step], sheet: Sheet) -> list[MadeStep]:
    """Return what some steps do to a sheet, one after another."""
    made = []
    for step in steps:
        made.append(make_step(step, sheet))
        sheet = made[-1].after
    return made


def plain_moves(amounts: Mapping[str, int]) -> tuple[StatEdit, ...]:
    """Return edits that move these numbers, and that no track's rule follows from."""
    return tuple(MoveStat(name, by, without_rules=True) for name, by in amounts.items() if by)
