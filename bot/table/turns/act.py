"""**Act**: choosing what a combatant does, and to whom."""

from collections.abc import Sequence

from msgspec import Struct

from bot.locales import Refusal
from bot.table.characters.character import Character
from bot.table.characters.rights import may_play
from bot.table.characters.standing import FightStanding, standing_of
from bot.table.context import Context
from bot.table.rolls.roll import RollOutcome
from bot.table.turns.deeds import Deed, aim_of, deeds_of, do_deed, own_actions
from bot.table.turns.order import TurnOrder
from bot.table.turns.stored import find_order
from bot.table.views.characters import may_see


class PlaceInOrder(Struct, frozen=True):
    """The combatant that a menu was made for, and the turn. With no turn, it holds out of turn."""

    order_id: int
    turn: int
    key: int


class ActMenu(Struct, frozen=True):
    """What a combatant can do."""

    place: PlaceInOrder
    name: str
    deeds: list[Deed]
    has_actions: bool  # of their own
    standing: FightStanding
    is_down: bool  # and so is offered only the rolls that are due


class PossibleTarget(Struct, frozen=True):
    """Someone in the order, as the one who acts may see them."""

    character_id: int
    name: str
    standing: FightStanding


class TargetMenu(Struct, frozen=True):
    """Whom a deed can be aimed at, the likeliest first, and how many of them it takes."""

    place: PlaceInOrder
    name: str
    deed: Deed
    targets: list[PossibleTarget]
    fewest: int
    most: int
    falls_on_actor: bool  # if nobody is picked


async def open_menu(context: Context, place: PlaceInOrder, even_if_down: bool = False) -> ActMenu:
    """Return what a combatant can do now, and last what they cannot pay for.

    Some games let someone fight on with no health, so their actions can still be asked for.
    """
    _, character = await _order_and_actor(context, place)
    deeds = sorted(await deeds_of(context, character), key=lambda deed: not deed.can_pay)
    standing = standing_of(context.system, character, with_numbers=may_see(context, character))
    is_down = standing.word == "down" and not even_if_down
    if is_down:
        deeds = [each for each in deeds if each.is_due]
    return ActMenu(place, character.name, deeds, bool(own_actions(character)), standing, is_down)


async def pick_deed(context: Context, place: PlaceInOrder, deed_id: int) -> TargetMenu | RollOutcome:
    """Return whom a deed can be aimed at or, if it takes no target, do it."""
    order, character = await _order_and_actor(context, place)
    deed = await _deed(context, character, deed_id)
    fewest, most, helps = await aim_of(context, character, deed)
    targets = await _possible_targets(context, order, character, helps=helps) if most else []
    if not targets:  # it takes none, or the foes have no sheets
        return await do_deed(context, character, deed, [])
    falls_on_actor = helps and (not fewest or bool(deed.costs))
    return TargetMenu(place, character.name, deed, targets, fewest, most, falls_on_actor)


async def pick_targets(
    context: Context, place: PlaceInOrder, deed_id: int, target_ids: Sequence[int]
) -> RollOutcome:
    """Do a deed to these characters."""
    order, character = await _order_and_actor(context, place)
    deed = await _deed(context, character, deed_id)
    if not set(target_ids) <= {each.character_id for each in order.combatants}:
        raise Refusal("act-target-gone")
    return await do_deed(context, character, deed, target_ids)


async def _order_and_actor(context: Context, place: PlaceInOrder) -> tuple[TurnOrder, Character]:
    """Return the order and who acts. Refuse a menu that is out of date, or that is not the caller's."""
    order = await find_order(context)
    if order is None or order.id != place.order_id:
        raise Refusal("turns-over")
    combatant = next((each for each in order.combatants if each.key == place.key), None)
    if place.turn and order.current and (place.turn != order.turn or combatant != order.current):
        raise Refusal("act-turn-over", name=order.current.name)
    roster = await context.roster()
    character = next(
        (each for each in roster.characters if combatant and each.id == combatant.character_id), None
    )
    if character is None:
        raise Refusal("act-actor-gone")
    if not (context.is_gm or may_play(context, character)):
        raise Refusal("act-not-yours", name=character.name)
    return order, character


async def _deed(context: Context, character: Character, deed_id: int) -> Deed:
    """Return a deed by its id. Refuse one that has changed, or that cannot be paid for."""
    deed = next((each for each in await deeds_of(context, character) if each.id == deed_id), None)
    if deed is None:
        raise Refusal("act-action-gone", name=character.name)
    for cost in deed.costs:
        if not cost.can_pay:
            key = "cost-has-no-room" if cost.marks else "cost-too-high"
            raise Refusal(key, name=character.name, track=cost.track)
    return deed


async def _possible_targets(
    context: Context, order: TurnOrder, actor: Character, *, helps: bool
) -> list[PossibleTarget]:
    """Return the combatants who have sheets: friends first for what helps, and else foes who still stand."""
    by_id = {each.id: each for each in (await context.roster()).characters}
    fighting = [by_id[each.character_id] for each in order.combatants if each.character_id in by_id]
    targets = [
        PossibleTarget(
            each.id, each.name, standing_of(context.system, each, with_numbers=may_see(context, each))
        )
        for each in fighting
    ]

    def rank(target: PossibleTarget) -> tuple[bool, ...]:
        is_friend = by_id[target.character_id].npc == actor.npc
        if helps:
            return (not is_friend,)
        return (target.standing.word == "down", is_friend, target.character_id == actor.id)

    if not helps and len(targets) == 1:  # nobody but the one who acts
        return []
    return sorted(targets, key=rank)
