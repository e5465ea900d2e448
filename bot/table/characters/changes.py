"""Changes to characters and all that follows from them, to be committed together or not at all."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from msgspec import structs

from bot.locales import Refusal
from bot.rules import System
from bot.rules.formula import Scalar
from bot.rules.names import fold
from bot.rules.sheet import MoveStat, Sheet, StatEdit
from bot.scripts.call import Hook, HookCall, HookEffects, ScriptFailed
from bot.store import Write, chronicle
from bot.table.characters import hooks
from bot.table.characters.character import Character, save_character
from bot.table.characters.condition import BorneCondition, Wound, concentration_among, lost_when_down
from bot.table.characters.differences import stat_differences
from bot.table.characters.history import MadeStep, SheetHistory
from bot.table.characters.sheets import sheet_of
from bot.table.characters.steps import Step
from bot.table.characters.templates import is_template, require_templates_unhurt
from bot.table.chronicle.entry import Change, ChronicleEntry, SideEffect
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.turns.outdated import note_outdated_orders
from bot.table.views.characters import is_private


class CharacterChanges:
    """One operation's changes to characters.

    Make them with `edit`, `revise`, `put` and `hook`, then `close` it and commit the writes that it returns.
    """

    def __init__(self, context: Context, system: System, characters: Mapping[int, Character]) -> None:
        self.characters = dict(characters)  # by id, with the changes so far
        self.error = ""  # of the last hook that failed
        self.wounds: list[Wound] = []  # other than by a check's result, which asks for its own saves
        self._context = context
        self.system = system
        self._originals = dict(characters)
        self._touched_ids: set[int] = set()
        self._histories: dict[int, SheetHistory] = {}
        self._has_everyone = False
        self._location = context.table.location
        self._side_effects: list[SideEffect] = []
        self._gm_side_effects: list[SideEffect] = []
        self._left_undone: list[SideEffect] = []
        self._revised: dict[tuple[int, int], None] = {}  # an ordered set of characters and sources
        self._at_zero = 0  # the character whose zero effect is being run

    @classmethod
    async def open(cls, context: Context) -> Self:
        """Start with all of the table's characters."""
        changes = cls(context, context.system, {})
        await changes.load_everyone()
        return changes

    @property
    def failed(self) -> bool:
        """Whether a hook has failed."""
        return bool(self.error)

    @property
    def left_undone(self) -> tuple[SideEffect, ...]:
        """What a void or a correction could not put right."""
        return tuple(self._left_undone)

    @property
    def told_to_gms(self) -> tuple[SideEffect, ...]:
        """What has happened that the table is not told."""
        return tuple(self._gm_side_effects)

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to store or to tell."""
        has_words = self._side_effects or self._gm_side_effects
        return not (has_words or self._changed() or self._location != self._context.table.location)

    def include(self, characters: Iterable[Character]) -> None:
        """Make more characters available to change. One that is here already stays as it is."""
        more = {each.id: each for each in characters if each.id not in self.characters}
        self._originals = more | self._originals
        self.characters.update(more)

    def edit(self, character_id: int, edits: Iterable[StatEdit], source: int = 0) -> None:
        """Change a character's stats. A `source` is an id by which `revise` can find the change again."""
        self._add(character_id, Step(system_hash=self.system.hash, source=source, edits=tuple(edits)))

    def rest(self, character_id: int, rest_id: str, source: int) -> None:
        """Give a character a rest, which is worked out again if an earlier step changes."""
        self._add(character_id, Step(system_hash=self.system.hash, source=source, rest=rest_id))

    def put(self, character: Character) -> None:
        """Change what is not a stat of a character: its name, owner, tags and so on."""
        stats = self.characters[character.id].stats
        self.characters[character.id] = structs.replace(character, stats=stats)
        self._touched_ids.add(character.id)

    def history(self, character_id: int) -> SheetHistory:
        """Return a character's history, to read. Only `edit` and `revise` change it."""
        if character_id not in self._histories:
            character = self.characters[character_id]
            self._histories[character_id] = SheetHistory(self._context, self.system, character)
        return self._histories[character_id]

    def revise(self, character_id: int, source: int, steps: Sequence[Step]) -> None:
        """Leave a sheet as if a source had made these steps from the start. Read back to it first."""
        history = self.history(character_id)
        history.revise(source, steps)
        self._take_stats(character_id)
        self._revised[character_id, source] = None

    def remove_conditions(
        self, character_id: int, condition_id: str, *, quietly: bool
    ) -> list[BorneCondition]:
        """Remove one condition and those that it holds up, among the characters here. Return them."""
        removed = []
        for character in list(self.characters.values()):
            ended = [
                each
                for each in character.conditions
                if each.held_by == condition_id or (character.id, each.id) == (character_id, condition_id)
            ]
            if ended:
                kept = tuple(each for each in character.conditions if each not in ended)
                self.put(structs.replace(character, conditions=kept))
            for condition in ended:
                removed.append(BorneCondition(character.id, condition))
                if not quietly:
                    self.say_of(character, "condition-ended", condition.label)
        return removed

    def tell_gms(self, side_effect: SideEffect) -> None:
        """Note something that a void or a correction could not put right."""
        self._left_undone.append(side_effect)
        self._gm_side_effects.append(side_effect)

    def earn(self, character_id: int, on: str) -> None:
        """Give a character the experience, if any, that the game awards on an occasion such as `turn_end`."""
        advancement = self.system.advancement
        if not advancement or character_id not in self.characters:
            return
        amount = sum(each.amount for each in advancement.earnings if each.on == on)
        if amount:
            self.edit(character_id, [MoveStat(advancement.currency, amount)])

    async def hook(
        self, hook: Hook, argument: Any, key: str = "", player: Character | None = None
    ) -> HookEffects | None:
        """Run a hook, if the script has it, and make its edits."""
        effects = await self.ask_script(hook, argument, key, player)
        for character_id, edits in self.edits_in(effects).items():
            is_down = character_id == self._at_zero
            self._add(
                character_id, Step(system_hash=self.system.hash, edits=edits, needs_zero_health=is_down)
            )
        return effects

    def edits_in(self, effects: HookEffects | None) -> dict[int, tuple[StatEdit, ...]]:
        """Return what a hook does to each character, by id. It does nothing to a template."""
        if not effects:
            return {}
        edits = effects.edits
        everyone = self.characters.values()
        changed = [each for each in everyone if hooks.script_id(each) in edits]
        ids = {hooks.script_id(each): each.id for each in changed if not is_template(each, everyone)}
        return {ids[name]: tuple(each) for name, each in edits.items() if name in ids}

    async def ask_script(
        self,
        hook: Hook,
        argument: Any,
        key: str = "",
        player: Character | None = None,
        stats: Mapping[int, dict[str, Scalar]] | None = None,
    ) -> HookEffects | None:
        """Run a hook, but leave its edits to the caller. If it fails, the GMs get its error.

        The script reads `stats`, by character, in place of those that stand.
        """
        context = self._context
        if not await context.services.scripts.has(self.system, hook, key, context.table_id):
            return None
        await self.load_everyone()
        call = HookCall(
            hook=hook,
            key=key,
            argument=hooks.hook_argument(hook, argument, player),
            sheets=hooks.script_sheets(self.characters.values(), stats or {}),
            location=self._location,
            faces=context.faces,
        )
        try:
            effects = await context.services.scripts.run(self.system, call, context.table_id)
        except ScriptFailed as failure:
            self.error = str(failure.problem)
            self._side_effects.append(SideEffect("script-failed"))
            self._gm_side_effects.append(SideEffect("script-error", text=self.error))
            return None
        if hook == "action" and hooks.NO_CHARACTER in effects.edits:
            raise Refusal("action-needs-character")
        self._apply_hook_effects(effects)
        return effects

    async def close(
        self, entry: ChronicleEntry, about: Character | None = None, check_id: int = 0
    ) -> tuple[ChronicleEntry, list[Write]]:
        """Return the entry with all that followed from it, and every write but the entry's own.

        The changes of the character that it is `about` go in the entry unnamed, even if they are
        secret, so record it for that character's audience. The offers of `check_id` stay open.
        """
        for character_id, source in self._revised:
            for made in self.history(character_id).of(source):
                self._announce(character_id, made)
        # A void may put back a wound that a template had before its fight.
        revised = {character_id for character_id, _ in self._revised}
        edited = {each.id: each for each in self._touched() if each.id not in revised}
        await require_templates_unhurt(self._context, self.system, self._originals, edited)
        await self._apply_zero_health()
        self._end_open_offers(except_check=check_id)
        changed = self._changed()
        await note_outdated_orders(self._context, self.system, self._originals, changed)
        writes = [save_character(each) for each in changed]
        for history in self._histories.values():
            writes += history.writes() if history.has_changed else []
        changes, secret_changes = await self._stat_changes(changed, about)

        table = self._context.table
        if self._location != table.location:
            changes.append(Change(table.location, self._location, term="location"))
            writes.append(self._context.save_table(structs.replace(table, location=self._location)))

        notes_id, notes_writes = self._write_gm_notes(entry, secret_changes)
        entry = structs.replace(
            entry,
            changes=(*entry.changes, *changes),
            happenings=(*entry.happenings, *self._side_effects),
            gm_notes=notes_id,
        )
        return entry, writes + notes_writes

    def _add(self, character_id: int, step: Step) -> None:
        if step.edits or step.rest:
            self._announce(character_id, self.history(character_id).add(step))
            self._take_stats(character_id)
            self._note_wound(character_id, step)

    def _note_wound(self, character_id: int, step: Step) -> None:
        health = self.system.health
        if not (health and concentration_among(self.characters[character_id].conditions)):
            return
        moves = [each for each in step.edits if isinstance(each, MoveStat)]
        lost = -sum(each.by for each in moves if fold(each.stat) == fold(health.stat))
        if lost > 0:
            self.wounds.append(Wound(character_id, lost))

    def _take_stats(self, character_id: int) -> None:
        stats = self.history(character_id).stats
        self.characters[character_id] = structs.replace(self.characters[character_id], stats=stats)
        self._touched_ids.add(character_id)

    def _touched(self) -> list[Character]:
        """Return those who may have changed, in their order. At a large table, that is few of them."""
        return [self.characters[each] for each in filter(self._touched_ids.__contains__, self.characters)]

    def _announce(self, character_id: int, made: MadeStep) -> None:
        for text in made.after.announcements:
            self.say_of(self.characters[character_id], "track-rule", text)

    def say_of(self, character: Character, kind: str, text: str) -> None:
        """Tell the table something of a character or, if it has not heard that name, only the GMs."""
        told = self._gm_side_effects if character.offstage else self._side_effects
        told.append(SideEffect(kind, character.name, text))

    def tell_readers_of(self, character: Character, side_effect: SideEffect) -> None:
        """Tell something to those who may read a character's sheet."""
        told = self._gm_side_effects if is_private(character) else self._side_effects
        told.append(side_effect)

    def _changed(self) -> list[Character]:
        """Return the characters to store. A step that moved nothing counts, as a void can give it room."""
        has_steps = {character_id for character_id, each in self._histories.items() if each.has_changed}
        return [each for each in self._touched() if each.id in has_steps or each != self._originals[each.id]]

    async def load_everyone(self) -> None:
        """Add the rest of the table's characters, since a hook may read or change any of them."""
        if self._has_everyone:
            return
        roster = await self._context.roster()
        self.include(roster.characters)
        self._has_everyone = True

    def _apply_hook_effects(self, effects: HookEffects) -> None:
        self._context.faces.catch_up(effects.faces)
        self._location = effects.location
        self._side_effects += hooks.public_side_effects(effects)
        self._gm_side_effects += hooks.gm_side_effects(effects)

    async def _apply_zero_health(self) -> None:
        """Run the game's zero effect once for each character who has dropped to 0 health.

        One character's effect may drop another, so it looks again after each.
        """
        health = self.system.health
        if not health:
            return
        kind = "zero-effect" if health.zero_effect else "zero"
        done: set[int] = set()
        while character := self._next_at_zero(health.stat, done):
            done.add(character.id)
            self.say_of(character, kind, self.system.words.label(health.zero_effect))
            for condition in lost_when_down(self.system, character.conditions):
                await self.load_everyone()
                self.remove_conditions(character.id, condition.id, quietly=False)
            self._at_zero = character.id
            await self.hook("health_zero", health.zero_effect)

    def _next_at_zero(self, health: str, done: set[int]) -> Character | None:
        for character in self._touched():
            if character.id in done or character.stats == self._originals[character.id].stats:
                continue
            before, after = self._sheets_before_and_after(character)
            if after.find(health) and after.number(health) <= 0 < before.number(health):
                return character
        return None

    def _end_open_offers(self, except_check: int) -> None:
        """End the offers on a character's last check if a track that they depend on has moved."""
        for character in self._touched():
            if character.last_check in (0, except_check):
                continue
            before, after = self._sheets_before_and_after(character)
            if any(before.number(name) != after.number(name) for name in self.system.lapsing_tracks):
                self.put(structs.replace(character, last_check=0))

    async def _stat_changes(
        self, changed: list[Character], about: Character | None
    ) -> tuple[list[Change], list[Change]]:
        """Return the changes that go in the entry, and those that only the GMs may read."""
        for_entry: list[Change] = []
        for_gms: list[Change] = []
        for character in changed:
            if character is not changed[0]:
                await asyncio.sleep(0)  # an import changes hundreds, and other tables are waiting
            differences = stat_differences(*self._sheets_before_and_after(character))
            if about and character.id == about.id:
                for_entry += differences
                continue
            named = [structs.replace(each, stat=stat_of(character, each.stat)) for each in differences]
            if is_private(character):
                for_gms += named
            else:
                for_entry += named
        return for_entry, for_gms

    def _write_gm_notes(self, entry: ChronicleEntry, secret_changes: list[Change]) -> tuple[int, list[Write]]:
        """Return the id of the memo behind a **GM notes** button, or 0 for no button, and the writes."""
        side_effects = tuple(self._gm_side_effects)
        if not (secret_changes or side_effects):
            return 0, []
        notes = ChronicleEntry("gm-notes", entry.by, changes=tuple(secret_changes), happenings=side_effects)
        record = self._context.record(notes, audience=chronicle.GMS)
        if all(each.kind == "logged" for each in side_effects):
            return 0, [record]
        memo_id = new_id()
        return memo_id, [record, self._context.save_memo(memo_id, notes)]

    def _sheets_before_and_after(self, character: Character) -> tuple[Sheet, Sheet]:
        original = self._originals[character.id]
        return sheet_of(self.system, original), sheet_of(self.system, character)


def stat_of(character: Character, label: str) -> str:
    """Return how an entry names a stat of a character whom it is not about."""
    return f"{character.name} · {label}"


async def read_gm_notes(context: Context, memo_id: int) -> ChronicleEntry:
    """Return the notes that `CharacterChanges.close` kept for the GMs. Refuse anyone else."""
    if not context.is_gm:
        raise Refusal("notes-are-for-gms")
    return await context.read_memo(memo_id, ChronicleEntry)
