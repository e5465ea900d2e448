"""The private menus of **Act**: what to do, and then to whom."""

from collections.abc import Sequence

from bot.locales import Words, escape, shorten
from bot.table.turns.act import ActMenu, PlaceInOrder, TargetMenu
from bot.table.turns.deeds import Deed
from cogs.cards.parts import Button, ButtonStyle, MenuOption, Reply, lines, menus, route
from cogs.cards.turn import standing_parts

_LONGEST_NAME = 24
_ROOM_FOR_STANDING = 300


def act_menu(say: Words, menu: ActMenu) -> Reply:
    """Return the menu of what a character can do, under how they stand."""
    options = [MenuOption(each.label, str(each.id), _hint(say, each)) for each in menu.deeds]
    hint = "" if menu.has_actions or menu.is_down else say("act-how-to-save", name=menu.name)
    standing = shorten(_joined(standing_parts(say, menu.standing)), _ROOM_FOR_STANDING)
    anyway = Button(say.plain("button-act-anyway"), _route("act-anyway", menu.place))
    picker = menus(say.plain("act-pick-action"), _route("act-with", menu.place), options)
    return Reply(
        lines(say("act-is-down" if menu.is_down else "act-what", name=menu.name), escape(standing), hint),
        rows=[picker, [anyway] if menu.is_down else []],
    )


def target_menu(say: Words, menu: TargetMenu) -> Reply:
    """Return the menu of those whom an action can be aimed at."""
    options = [
        MenuOption(each.name, str(each.character_id), _joined(standing_parts(say, each.standing)))
        for each in menu.targets
    ]
    placeholder = say.plain("act-pick-targets", most=min(menu.most, len(options)))
    if menu.most >= len(options) > 1:  # "up to 9" would read as the action's own limit
        placeholder = say.plain("act-pick-any-targets")
    picker = menus(
        placeholder, _route("act-on", menu.place, menu.deed.id), options, max(menu.fewest, 1), menu.most
    )
    alone = say.plain("button-no-target")  # for a foe who has no sheet, or an action that needs nobody
    if menu.falls_on_actor:
        alone = say.plain("button-on-oneself", name=shorten(menu.name, _LONGEST_NAME))
    buttons = [
        Button(alone, _route("act-alone", menu.place, menu.deed.id)),
        Button(say.plain("button-other-action"), _route("act-again", menu.place)),
    ]
    return Reply(say("act-on-whom", name=menu.name, action=menu.deed.label), rows=[picker, buttons])


def acted(say: Words, place: PlaceInOrder) -> Reply:
    """Return what replaces the menus once the action's card is on its way."""
    buttons = [Button(say.plain("button-other-action"), _route("act-again", place))]
    if place.turn:
        done = route("turn-done", place.order_id, place.turn)
        buttons.append(Button(say.plain("button-next-turn"), done, ButtonStyle.PRIMARY))
    return Reply(say("act-done"), rows=[buttons])


def _route(name: str, place: PlaceInOrder, *more: int) -> str:
    return route(name, place.order_id, place.turn, place.key, *more)


def _hint(say: Words, deed: Deed) -> str:
    """Return an action's costs before its words, since a phone cuts the line short."""
    costs = [say.plain("act-cost", track=each.track, cost=each.amount, left=each.left) for each in deed.costs]
    hint = _joined([*costs, deed.summary])
    return hint if deed.can_pay else f"🚫 {hint}"


def _joined(parts: Sequence[str]) -> str:
    return " · ".join(filter(None, parts))
