"""**Act**: taking a turn from menus, with no typing."""

from bot.table.checks.operations.ask import InputsNeeded
from bot.table.rolls.roll import RollOutcome
from bot.table.turns import act
from bot.table.turns.act import PlaceInOrder, TargetMenu
from cogs.cards.act import act_menu, acted, target_menu
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder
from cogs.roll_answers import post_outcome


class ActCog(Cog):
    """The button and the menus of **Act**. A menu's id ends in its page, which only tells it apart."""

    @on("act")
    async def open_menu(self, responder: Responder, order_id: int, turn: int, key: int) -> None:
        """Show the actions of whoever has the turn."""
        menu = await responder.do(act.open_menu, PlaceInOrder(order_id, turn, key))
        await responder.post_private(act_menu(responder.own, menu))

    @on("act-again")
    async def back_to_menu(self, responder: Responder, order_id: int, turn: int, key: int) -> None:
        """Go back to the menu of actions."""
        menu = await responder.do(act.open_menu, PlaceInOrder(order_id, turn, key))
        await responder.redraw(act_menu(responder.own, menu), private=True)

    @on("act-anyway")
    async def open_whole_menu(self, responder: Responder, order_id: int, turn: int, key: int) -> None:
        """Show all the actions of someone who is down."""
        menu = await responder.do(act.open_menu, PlaceInOrder(order_id, turn, key), True)
        await responder.redraw(act_menu(responder.own, menu), private=True)

    @on("act-for")
    async def open_menu_out_of_turn(self, responder: Responder, order_id: int, _page: int) -> None:
        """Show the actions of the non-player character whom a GM has picked."""
        menu = await responder.do(act.open_menu, PlaceInOrder(order_id, 0, int(responder.picked[0])))
        await responder.redraw(act_menu(responder.own, menu), private=True)

    @on("act-with")
    async def pick_action(self, responder: Responder, order_id: int, turn: int, key: int, _page: int) -> None:
        """Ask whom an action is for or, if it takes no target, post its card."""
        place = PlaceInOrder(order_id, turn, key)
        outcome = await responder.do(act.pick_deed, place, int(responder.picked[0]))
        if isinstance(outcome, TargetMenu):
            await responder.redraw(target_menu(responder.own, outcome), private=True)
        else:
            await _post(responder, place, outcome)

    @on("act-on")
    async def pick_targets(
        self, responder: Responder, order_id: int, turn: int, key: int, deed: int, _page: int
    ) -> None:
        """Post an action's card."""
        place = PlaceInOrder(order_id, turn, key)
        targets = [int(each) for each in responder.picked]
        await _post(responder, place, await responder.do(act.pick_targets, place, deed, targets))

    @on("act-alone")
    async def pick_no_target(
        self, responder: Responder, order_id: int, turn: int, key: int, deed: int
    ) -> None:
        """Post the card of an action that is aimed at nobody."""
        place = PlaceInOrder(order_id, turn, key)
        await _post(responder, place, await responder.do(act.pick_targets, place, deed, []))


async def _post(responder: Responder, place: PlaceInOrder, outcome: RollOutcome) -> None:
    if not isinstance(outcome, InputsNeeded):  # a form can only be the first answer
        await responder.redraw(acted(responder.own, place), private=True)
    await post_outcome(responder, outcome)
