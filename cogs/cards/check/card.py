"""The Roll card: its frame, and the terms that it shows in every state."""

from collections.abc import Iterator

from msgspec import structs

from bot.locales import Words, escape, shorten
from bot.table.views.check_view import CheckView
from cogs.cards.breakdown import term_row, with_fewer_bonuses
from cogs.cards.check.action import action_terms
from cogs.cards.check.buttons import card_buttons
from cogs.cards.check.counter import counter_fields
from cogs.cards.check.group import action_group_body, group_body
from cogs.cards.check.open import open_body, switched_on_text
from cogs.cards.check.settled import colour_of, consequences, settled_body, void_body
from cogs.cards.parts import MOST_DESCRIPTION, Colour, Embed, Reply, lines
from cogs.cards.waiting import deadline_lines

_ROOMS_FOR_BONUSES = (160, 80, 40, 0)  # tried in turn, until a card fits


def roll_card(say: Words, view: CheckView) -> Reply:
    """Draw a check's card, which mentions those who must roll."""
    description, colour = _description(say, view)
    for room in _ROOMS_FOR_BONUSES:
        if len(description) > MOST_DESCRIPTION:
            description, colour = _description(say, _with_fewer_bonuses(view, room))
    embed = Embed(
        _title(say, view),
        description,
        list(counter_fields(say, view)),
        _footer(say, view),
        colour,
    )
    pings = list(dict.fromkeys(side.member.id for side in view.sides if side.member and side.is_awaited))
    if action := view.action:
        waiting = [each.member for each in action.blows if each.choices] + [
            action.awaited and action.awaited[1]
        ]
        pings = list(dict.fromkeys([*pings, *(member.id for member in waiting if member)]))
    mentions = [f"<@{each}>" for each in pings]
    role = 0
    if view.group and view.group.ping_role and view.is_open:
        role = view.group.role_id
        mentions.append(f"<@&{role}>")
    return Reply(" ".join(mentions), embed, card_buttons(say, view), pings, role_ping=role)


def _description(say: Words, view: CheckView) -> tuple[str, Colour]:
    body, colour = _body(say, view)
    return lines(*_terms(say, view), *_extra_terms(say, view), *deadline_lines(say, view), *body), colour


def _with_fewer_bonuses(view: CheckView, room: int) -> CheckView:
    """Cut each side's list of bonuses, so that a large group loses no name, total or outcome."""
    sides = [
        structs.replace(
            side,
            to_roll=side.to_roll and with_fewer_bonuses(side.to_roll, room),
            rolled=side.rolled and with_fewer_bonuses(side.rolled, room),
        )
        for side in view.sides
    ]
    return structs.replace(view, sides=sides)


def _body(say: Words, view: CheckView) -> tuple[Iterator[str], Colour]:
    open_colour = Colour.WAITING if view.counter else Colour.OPEN
    if view.voided:
        return void_body(say, view, view.voided), Colour.QUIET
    if view.hides == "everything":
        return iter([say("secret-roll", name=view.name)]), Colour.QUIET
    if view.action and view.action.rolls_nothing:
        return consequences(say, view), Colour.GOOD
    if view.action and view.group:
        return action_group_body(say, view, view.action), open_colour if view.is_open else Colour.QUIET
    if view.group:
        return group_body(say, view, view.group), open_colour if view.is_open else Colour.QUIET
    if view.has_dice:
        return settled_body(say, view), colour_of(view)
    return open_body(say, view), open_colour


def _title(say: Words, view: CheckView) -> str:
    who: str = escape(view.name)
    if view.opponent:
        who = say("card-versus", actor=view.name, opponent=view.opponent.name)
    approach = view.terms.approach
    if view.action and view.action.name:
        about = [view.action.name]
    elif view.action and view.action.rolls_nothing:
        about = list(view.action.conditions)
    elif view.move_name:
        about = [view.move_name, approach]
    elif view.is_usual_profile:
        about = [approach]
    elif view.profile.label.startswith(approach):
        about = [view.profile.label]
    else:
        about = [approach, view.profile.label]
    return " · ".join([who, *(escape(each) for each in about if each)])


def _terms(say: Words, view: CheckView) -> Iterator[str]:
    terms = view.terms
    if view.action and view.action.name:  # its words after `#` say what it does
        yield escape(terms.stakes)
    else:
        yield term_row(say, "stakes", terms.stakes)
    yield term_row(say, "approach", terms.approach_words)
    yield term_row(say, "opposed", terms.opposed_words)
    if not _blows_name_every_target(view):
        yield term_row(say, "target", terms.target)
    if terms.follow_up:
        label, dice = terms.follow_up
        yield f"**{escape(label)}** {escape(dice)}"
    stance = (term_row(say, "position", terms.position), term_row(say, "effect", terms.effect))
    yield " · ".join(filter(None, stance))
    used = shorten(" · ".join(view.action.used), 200) if view.action else ""
    yield term_row(say, "with", " · ".join(filter(None, (*terms.offers_taken, *terms.inputs, used))))


def _blows_name_every_target(view: CheckView) -> bool:
    blows = view.action.blows if view.action else []
    return view.terms.target == ", ".join(each.name for each in blows if each.amount is not None)


def _extra_terms(say: Words, view: CheckView) -> Iterator[str]:
    if view.unable and not view.voided:
        name, reason = view.unable
        yield say("card-unable", name=name, reason=reason)
    if view.action:
        yield from action_terms(say, view.action)
    if not (view.group or (view.action and view.action.rolls_nothing)):
        for side in view.sides:
            yield switched_on_text(side, named=view.opponent is not None)


def _footer(say: Words, view: CheckView) -> str:
    key = "card-footer-revised" if view.revision > 1 else "card-footer"
    footer = say.plain(key, number=str(view.number), terms=view.revision)
    mark = say.plain("model-mark") if view.asked_by_model else ""
    drafted = say.plain("drafted-by-model") if view.is_drafted else ""
    return " · ".join(filter(None, [footer, view.move_credit, mark, drafted]))
