"""`/condition`: putting conditions on characters and ending them by hand."""

from msgspec import Struct, structs

from bot.locales import Refusal
from bot.rules.names import fold, hint
from bot.rules.system import System
from bot.store import chronicle
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.character import Character
from bot.table.characters.condition import BEARER, Condition, concentration_among
from bot.table.characters.condition_changes import add_condition, end_condition
from bot.table.characters.rights import may_change, require_may_change
from bot.table.characters.templates import copies_of
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.packages.switches import table_compendium
from bot.table.reader.condition_text import (
    NOTHING,
    lasting,
    read_concentration,
    read_condition,
    refuse_if_on_the_sheet,
    with_save,
)
from bot.table.turns.order import TurnOrder
from bot.table.turns.stored import stored_order


class ConditionOptions(Struct, frozen=True, kw_only=True):
    """The options of `/condition add`, as they were typed."""

    name: str
    on: str = ""
    rounds: int = 0
    until: str = ""
    does: str = ""
    save: str = ""
    held_by: str = ""


class ConditionUpdate(Struct, frozen=True):
    """What `/condition` did."""

    entry: ChronicleEntry
    is_private: bool  # the table has not heard of any of its characters
    has_hidden_names: bool


async def add(context: Context, options: ConditionOptions) -> ConditionUpdate:
    """Put a condition on each character named, or on the caller's."""
    condition = _read(context.system, await _with_package_effects(context, options))
    bearers = await _bearers(context, options.on)
    if fold(options.name) in context.system.by_every_name(context.system.conditions):
        _refuse_if_borne_with_value(condition, bearers)
    order = await stored_order(context)
    changes = await CharacterChanges.open(context)
    holder = await _holder(context, options.held_by)
    causer = holder.id if holder else _whose_turn(order)
    for bearer in [*bearers, holder] if holder else bearers:
        if condition.concentrates_on:
            require_may_change(context, bearer)
        if copies := copies_of(bearer, changes.characters.values()):
            raise Refusal("condition-on-template", name=bearer.name, copy=copies[0].name)
    held_by = await _hold(changes, holder.id, condition) if holder else ""
    for bearer in bearers:
        timed = _timed(condition, causer, bearer.id, options)
        await add_condition(changes, bearer.id, structs.replace(timed, id=str(new_id()), held_by=held_by))
    entry = ChronicleEntry("condition-added", context.person, text=options.does.strip())
    return await _commit(context, changes, entry)


async def remove(context: Context, name: str, on: str) -> ConditionUpdate:
    """End a condition for each character named who has it, or for the caller's."""
    bearers = await _bearers(context, on)
    changes = await CharacterChanges.open(context)
    borne = [(bearer, each) for bearer in bearers for each in bearer.conditions]
    found = [(bearer, each) for bearer, each in borne if _is_called(context.system, each, name)]
    if not found:
        if fold(name) not in context.system.by_every_name(context.system.conditions):
            refuse_if_on_the_sheet(context.system, name, ending=True)
        raise Refusal("condition-not-borne", name=name, hint=hint(name, (each.label for _, each in borne)))
    for bearer, condition in found:
        if condition.concentrates_on:
            require_may_change(context, bearer)
        await end_condition(changes, bearer.id, condition.id)
    entry = ChronicleEntry("condition-removed", context.person)
    return await _commit(context, changes, entry)


async def markable(context: Context) -> list[Character]:
    """Return whose conditions the caller may change: their own characters', and foes' in the fight."""
    roster = await context.roster()
    order = await stored_order(context)
    in_fight = {each.character_id for each in order.combatants} if order else set()
    return [each for each in roster.known if may_change(context, each) or (each.npc and each.id in in_fight)]


async def _with_package_effects(context: Context, options: ConditionOptions) -> ConditionOptions:
    """Fill in what a condition does, if the game does not define it and one of the table's packages does."""
    system = context.system
    if options.does or fold(options.name) in system.by_every_name(system.conditions):
        return options
    entry = (await table_compendium(context)).conditions.find(options.name)
    return structs.replace(options, name=entry.name, does=entry.does or NOTHING) if entry else options


def _read(system: System, options: ConditionOptions) -> Condition:
    concentration = read_concentration(system, options.name)
    if concentration is None:
        condition = read_condition(
            system, options.name, rounds=options.rounds, until=options.until, does=options.does
        )
        return with_save(system, condition, options.save) if options.save else condition
    if options.does or options.save or options.held_by:
        raise Refusal("condition-concentration-plain")
    return lasting(concentration, options.rounds, options.until)


def _refuse_if_borne_with_value(condition: Condition, bearers: list[Character]) -> None:
    """Ask for the number of a condition that someone has already, since games differ on adding them up."""
    for bearer in bearers:
        for old in bearer.conditions:
            if old.value and old.rule == condition.rule:
                typed = f"{condition.name} {old.value + 1}"
                raise Refusal("condition-needs-value", name=bearer.name, borne=old.label, typed=typed)


async def _bearers(context: Context, names: str) -> list[Character]:
    """Return the characters in a list of names. Refuse any whose conditions the caller may not change."""
    roster = await context.roster()
    allowed = await markable(context)
    if whole := roster.find(names):  # a name may have a comma in it
        bearers = [whole]
    else:
        bearers = [roster.pick(each.strip(), allowed) for each in names.split(",") if each.strip()]
    if not bearers and context.character:
        bearers = [roster.by_id(context.character.id)]
    if not bearers:
        raise Refusal("condition-needs-bearer")
    for bearer in bearers:
        if bearer not in allowed:
            raise Refusal("condition-not-yours", name=bearer.name)
    return list({each.id: each for each in bearers}.values())


async def _holder(context: Context, name: str) -> Character | None:
    if not name:
        return None
    if context.system.concentration is None:
        raise Refusal("concentration-not-in-game", name=context.system.name)
    roster = await context.roster()
    holder = roster.pick(name, await markable(context))
    require_may_change(context, holder)
    return holder


async def _hold(changes: CharacterChanges, holder: int, held: Condition) -> str:
    """Have a character concentrate on a condition, unless they do already. Return that concentration's id."""
    assert changes.system.concentration
    present = concentration_among(changes.characters[holder].conditions)
    if present and fold(present.concentrates_on) == fold(held.name):
        return present.id
    concentration = Condition(
        id=str(new_id()), name=changes.system.concentration.label, concentrates_on=held.name
    )
    if held.timer != BEARER:
        concentration = structs.replace(concentration, turns_left=held.turns_left, at=held.at, timer=holder)
    await add_condition(changes, holder, concentration)
    return concentration.id


def _whose_turn(order: TurnOrder | None) -> int:
    return order.current.character_id if order and order.current else 0


def _timed(condition: Condition, causer: int, bearer: int, options: ConditionOptions) -> Condition:
    """Return a condition whose rounds count from this turn or, outside anyone's, are its bearer's turns."""
    if condition.timer == BEARER:
        return structs.replace(condition, timer=bearer)
    if causer:
        return structs.replace(condition, timer=causer)
    return structs.replace(condition, timer=bearer, at=condition.at if options.until else "end")


def _is_called(system: System, condition: Condition, name: str) -> bool:
    if condition.concentrates_on and read_concentration(system, name):
        return True
    rule = system.by_every_name(system.conditions).get(fold(name))
    is_of_rule = rule is not None and rule.id == condition.rule
    return is_of_rule or fold(name) in (fold(condition.name), fold(condition.label))


async def _commit(context: Context, changes: CharacterChanges, entry: ChronicleEntry) -> ConditionUpdate:
    entry, writes = await changes.close(entry)
    is_private = not entry.happenings
    if is_private:  # it is about characters whom the table has not heard of, so the caller is told it all
        entry = structs.replace(entry, happenings=changes.told_to_gms, gm_notes=0)
    audience = chronicle.GMS if is_private else chronicle.EVERYONE
    await context.commit(context.record(entry, audience=audience), *writes)
    # Anyone can read the options of a command whose first answer is public.
    return ConditionUpdate(entry, is_private, has_hidden_names=bool(changes.told_to_gms))
