"""`/turn`: starting, joining, moving, passing the turn and ending."""

from msgspec import Struct, structs

from bot.dice import Expression, Recording
from bot.locales import Refusal
from bot.rules.names import pick
from bot.store import Write, to_json, turns
from bot.table import clock
from bot.table.caller import Person
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.character import Character
from bot.table.characters.condition import Wound
from bot.table.characters.offstage import bring_into_play
from bot.table.characters.operations import record_about
from bot.table.characters.refills import refill_at_turn_start
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.suggestions import Suggestion, names
from bot.table.turns import fight_characters
from bot.table.turns.condition_timing import SaveOffer, end_with_fight, offer_saves, pass_time, unused_saves
from bot.table.turns.initiative import roll_initiative
from bot.table.turns.newcomers import JoinAdvice, Newcomers, newcomers_for, with_stand_in
from bot.table.turns.order import (
    Combatant,
    TurnOrder,
    next_turn,
    previous_turn,
    with_combatant,
    with_moved,
    without_combatant,
)
from bot.table.turns.rights import (
    may_remove,
    model_plays,
    players_of,
    plays,
    require_may_pass,
    require_may_run_turns,
)
from bot.table.turns.stored import brought_up_to_date, characters_near, find_order, read_order, save_order
from bot.table.views.characters import is_private
from bot.table.views.holdups import HoldupView, view_in_channel
from bot.table.views.turn_order import OrderView, view_order, view_order_in_private
from bot.table.waiting.check_waits import alarm_here, reminder_times
from bot.table.waiting.holdups import blows_untaken

_HIDDEN_DICE = "🎲"


class TurnUpdate(Struct, frozen=True):
    """The order after something has happened to it."""

    view: OrderView
    entry: ChronicleEntry
    new_turn: bool = False
    to_ping: tuple[Person, ...] = ()
    saves: tuple[SaveOffer, ...] = ()
    wounds: tuple[Wound, ...] = ()
    advice: JoinAdvice | None = None
    untaken: tuple[HoldupView, ...] = ()  # the blows that still wait as a turn begins

    @property
    def order(self) -> TurnOrder:
        """The order, with the version that was read."""
        return self.view.order


class OutdatedTurnCard(Refusal):
    """A press on a card that has fallen behind. `order` is None if the card's order is over."""

    def __init__(self, order: TurnOrder | None) -> None:
        if order is None:
            super().__init__("turns-over")
        elif order.current:
            super().__init__("act-turn-over", name=order.current.name)
        else:
            super().__init__("turn-card-outdated")


async def start(context: Context, rolled: bool) -> TurnOrder:
    """Start an empty turn order in this channel. If it is `rolled`, it goes by initiative."""
    require_may_run_turns(context)
    if await find_order(context):
        raise Refusal("turn-order-running")
    caller = context.caller
    lowest_first = context.system.initiative.lowest_first
    order = TurnOrder(id=new_id(), starter=caller.person, rolled=rolled, lowest_first=lowest_first)
    await context.commit(
        turns.add(order.id, caller.guild_id, context.table_id, caller.channel_id, to_json(order)),
        context.record(ChronicleEntry("turns-started", caller.person)),
    )
    return order


async def current_order(context: Context, order_id: int | None = None) -> TurnOrder:
    """Return this channel's order. A button gives the id of the one that it was made for."""
    order = await find_order(context)
    if order_id and not (order and order.id == order_id):
        raise OutdatedTurnCard(None)
    if order is None:
        raise Refusal("turn-no-order")
    return order


async def show(context: Context) -> OrderView:
    """Return this channel's order as the table may see it."""
    order = await current_order(context)
    return view_order(context, order, await characters_near(context, order))


async def show_by_id(context: Context, order_id: int) -> OrderView:
    """Return the order of any of the table's channels, as the table may see it."""
    rows = await turns.by_id(context.database, order_id)
    if not rows:
        raise OutdatedTurnCard(None)
    order = await brought_up_to_date(context, read_order(rows[0]))
    return view_order(context, order, await characters_near(context, order))


async def show_to_gm(context: Context, order_id: int) -> OrderView:
    """Return this channel's order with its hidden numbers."""
    require_may_run_turns(context)
    order = await current_order(context, order_id)
    return view_order_in_private(context, order, await characters_near(context, order))


async def remember_card(context: Context, order_id: int, card_id: int) -> None:
    """Store which message shows an order, so that later commands can keep it up to date."""
    await context.commit(turns.set_card(order_id, card_id))


async def join_with_roll(
    context: Context, character: Character | None, dice: Expression
) -> TurnUpdate | None:
    """Add the caller, as this character if any, rolling these dice in place of the game's.

    Return None if no order that goes by initiative is open in this channel.
    """
    order = await find_order(context)
    if order is None or not order.rolled:
        return None
    newcomers = newcomers_for(context, order, await context.roster(), character)
    return await add_newcomers(context, order, newcomers, dice)


async def leave(context: Context, name: str | None) -> TurnUpdate:
    """Remove the named combatant, or the caller's own. If it was their turn, the next one begins."""
    before = await current_order(context)
    leaver = pick("combatant", name, before.combatants) if name else _own_combatant(context, before)
    if not may_remove(context, leaver):
        raise Refusal("turn-not-yours-to-remove", name=leaver.name)
    after = without_combatant(before, leaver)
    entry = ChronicleEntry("turns-left", context.person, leaver.name)
    if after.turn != before.turn:
        return await _begin_turn(context, before, after, context.record(entry))
    return await _store(context, after, entry)


async def move(context: Context, name: str, after_name: str | None) -> TurnUpdate:
    """Put a combatant after another, or else first. If it was their turn, the next one begins."""
    require_may_run_turns(context)
    before = await current_order(context)
    mover = pick("combatant", name, before.combatants)
    leader = pick("combatant", after_name, before.combatants) if after_name else None
    after = with_moved(before, mover, leader)
    entry = ChronicleEntry("turns-moved", context.person, mover.name)
    if after.turn != before.turn:
        return await _begin_turn(context, before, after, context.record(entry))
    return await _store(context, after, entry)


async def step_back(context: Context, order_id: int | None = None, turn: int | None = None) -> TurnUpdate:
    """Give the turn back to whoever had it last. Nothing that has happened since is undone."""
    require_may_run_turns(context)
    before = await current_order(context, order_id)
    if turn is not None and turn != before.turn:
        raise OutdatedTurnCard(before)
    by_id = await characters_near(context, before)
    after = fight_characters.skip_defeated(context, previous_turn(before), by_id, previous_turn)
    after = structs.replace(after, stepped_back_from=(*before.stepped_back_from, before.current_key))
    return await _resume_turn(context, after, "turn-stepped-back")


async def pass_turn(context: Context, order_id: int | None = None, turn: int | None = None) -> TurnUpdate:
    """End this turn and begin the next. A button says which turn it ends, so two presses end one."""
    order = await current_order(context, order_id)
    if turn is not None and turn != order.turn:
        raise OutdatedTurnCard(order)
    require_may_pass(context, order)
    by_id = await characters_near(context, order)
    if all(each.character_id and each.character_id not in by_id for each in order.combatants):
        raise Refusal("turn-order-empty")
    after = fight_characters.skip_defeated(context, next_turn(order), by_id)
    if order.stepped_back_from[-1:] == (after.current_key,):
        after = structs.replace(after, stepped_back_from=order.stepped_back_from[:-1])
        return await _resume_turn(context, after, "turn-begun")
    return await _begin_turn(context, order, after)


async def tick(context: Context) -> ChronicleEntry:
    """Run the script's world tick, with or without a turn order."""
    require_may_run_turns(context)
    order = await find_order(context)
    changes = await CharacterChanges.open(context)
    await changes.hook("world_tick", {"turn": order.turn if order else 0})
    entry, writes = await changes.close(ChronicleEntry("world-ticked", context.person))
    await context.commit(context.record(entry), *writes)
    return entry


async def end(context: Context, everywhere: bool) -> tuple[TurnOrder | None, ChronicleEntry]:
    """End this channel's order, or all of the table's. Return this channel's, and the entry.

    `everywhere` reaches an order whose thread is gone, which would otherwise bar downtime for good.
    """
    require_may_run_turns(context)
    order = await find_order(context)
    ending = {order.id: order} if order else {}
    if everywhere:
        rows = await turns.at_table(context.database, context.table_id)
        ending |= {each.id: each for each in map(read_order, rows)}
    if not ending:
        raise Refusal("turn-no-order")
    entry = ChronicleEntry("turns-ended-everywhere" if everywhere else "turns-ended", context.person)
    entry, writes = await end_with_fight(context, list(ending.values()), entry)
    for each in ending.values():
        writes.append(turns.remove(each.id, each.version))
        writes += await fight_characters.remove_copies(context, each)
    await context.commit(*writes, context.record(entry))
    return order, entry


async def removable_names(context: Context, typed: str) -> list[Suggestion]:
    """Suggest combatants that the caller may remove."""
    order = await find_order(context)
    combatants = order.combatants if order else ()
    return names(typed, (each.name for each in combatants if may_remove(context, each)))


async def add_newcomers(
    context: Context, order: TurnOrder, newcomers: Newcomers, dice: Expression | None = None
) -> TurnUpdate:
    """Store the order with its newcomers, who roll initiative if it goes by that."""
    combatants = newcomers.combatants
    faces = Recording(context.faces)
    rolls = []
    if order.rolled:
        rolls = roll_initiative(context, order, newcomers, faces, dice)
        pairs = zip(combatants, rolls, strict=True)
        combatants = [structs.replace(combatant, initiative=roll.total) for combatant, roll in pairs]
    if newcomers.stand_in:
        order = with_stand_in(order, newcomers.stand_in)
    for combatant in combatants:
        order = with_combatant(order, combatant)

    subject = ", ".join(each.name for each in combatants)
    entry = ChronicleEntry("turns-joined", context.person, subject, workings=tuple(rolls), faces=faces.faces)
    writes = bring_into_play(newcomers.character)
    if rolls and is_private(newcomers.character) and newcomers.terms.place is None:
        # The dice beside the total would give away a hidden sheet's bonus.
        with_dice = structs.replace(entry, kind="turns-initiative")
        writes.append(record_about(context, newcomers.character, with_dice))
        totals = tuple(structs.replace(each, dice=_HIDDEN_DICE, bonuses="") for each in rolls)
        entry = structs.replace(entry, workings=totals, faces={})
    writes += await fight_characters.add_copies(context, newcomers.copies)
    by_id = await characters_near(context, order) | {each.id: each for each in newcomers.copies}
    await context.commit(save_order(context, order), context.record(entry), *writes)
    return TurnUpdate(view_order(context, order, by_id), entry, advice=newcomers.advice)


async def _store(context: Context, order: TurnOrder, entry: ChronicleEntry, *writes: Write) -> TurnUpdate:
    """Store a change to the order alone."""
    view = view_order(context, order, await characters_near(context, order))
    await context.commit(save_order(context, order), context.record(entry), *writes)
    return TurnUpdate(view, entry)


async def _resume_turn(context: Context, order: TurnOrder, kind: str) -> TurnUpdate:
    """Store a return to a turn that has begun once already, so that nothing happens twice."""
    order = await brought_up_to_date(context, order)  # a removed character may have been marking the place
    combatant = order.current
    assert combatant, "a turn passes only in an order that has someone in it"
    bearer = (await characters_near(context, order)).get(combatant.character_id)
    saves = await unused_saves(context, bearer, order) if bearer else ()
    untaken = await _untaken(context, order)
    entry = ChronicleEntry(kind, context.person, combatant.name)
    update = await _store(
        context, _timed(context, order), entry, *alarm_here(context, reminder_times(context))
    )
    to_ping = whom_to_ping(context, _timed(context, order), combatant)
    return structs.replace(update, new_turn=True, to_ping=to_ping, saves=saves, untaken=untaken)


async def _begin_turn(context: Context, before: TurnOrder, after: TurnOrder, *earlier: Write) -> TurnUpdate:
    """Store the change of turn and what its hooks do. `earlier` entries go first in the chronicle."""
    changes = await CharacterChanges.open(context)
    by_id = await characters_near(context, after)
    after = fight_characters.skip_defeated(context, structs.replace(after, stepped_back_from=()), by_id)
    combatant = after.current
    assert combatant, "a turn passes only in an order that has someone in it"
    await _end_turn(changes, before, after)
    await pass_time(context, changes, before, after)
    after = await brought_up_to_date(context, after)
    records = list(earlier)
    if after.round != before.round:
        records.append(context.record(ChronicleEntry("round-begun", context.person, str(after.round))))
        if before.round:
            await changes.hook("world_tick", {"turn": after.turn})
    refill_at_turn_start(changes, combatant.character_id, context.faces)
    character = changes.characters.get(combatant.character_id)
    await changes.hook("turn_begin", {"turn": after.turn}, player=character)

    entry, writes = await changes.close(ChronicleEntry("turn-begun", context.person, combatant.name))
    saves, memos = offer_saves(context, changes, after)
    untaken = await _untaken(context, after)
    after = _timed(context, after)
    writes += alarm_here(context, reminder_times(context))
    await context.commit(save_order(context, after), *records, context.record(entry), *writes, *memos)
    view = view_order(context, after, by_id | changes.characters)
    to_ping = whom_to_ping(context, after, combatant)
    return TurnUpdate(
        view,
        entry,
        new_turn=True,
        to_ping=to_ping,
        saves=saves,
        wounds=tuple(changes.wounds),
        untaken=untaken,
    )


def _timed(context: Context, order: TurnOrder) -> TurnOrder:
    """Return an order whose turn begins now, with what `/pending` needs to know of where it runs."""
    caller = context.caller
    return structs.replace(
        order, turn_since=clock.now(), parent_id=caller.parent_id, private_thread=caller.private_thread
    )


async def _untaken(context: Context, order: TurnOrder) -> tuple[HoldupView, ...]:
    return tuple(view_in_channel(await blows_untaken(context, order.id), yours=False))


async def _end_turn(changes: CharacterChanges, before: TurnOrder, after: TurnOrder) -> None:
    """Run the hook for the turn that ends. Its combatant earns from it, unless they are leaving."""
    combatant = before.current
    if combatant is None:
        return
    character = changes.characters.get(combatant.character_id)
    await changes.hook("turn_end", {"turn": before.turn}, player=character)
    if combatant in after.combatants:
        changes.earn(combatant.character_id, on="turn_end")


def whom_to_ping(context: Context, order: TurnOrder, combatant: Combatant) -> tuple[Person, ...]:
    """Return whom to tell that a combatant's turn has begun."""
    # A GM who is stepping through their own goblins needs no telling.
    if model_plays(context, order) or (combatant.npc and plays(context, combatant)):
        return ()
    return players_of(context, combatant)


def _own_combatant(context: Context, order: TurnOrder) -> Combatant:
    """Return the character in use if they are in the order, or else the caller's first combatant."""
    own = [each for each in order.combatants if not each.npc and plays(context, each)]
    if not own:
        raise Refusal("turn-not-in-order")
    for combatant in own:
        if context.character and combatant.character_id == context.character.id:
            return combatant
    return own[0]
