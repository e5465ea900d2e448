"""Turning those whom a request names into a check's participants, if the asker may name them."""

from msgspec import structs

from bot.locales import Refusal, Words
from bot.rules.formula import Scalar
from bot.rules.names import nearest
from bot.rules.sheet import is_reserved
from bot.rules.system import System
from bot.table.caller import Person
from bot.table.characters.character import Character
from bot.table.characters.condition import conditions_in_check
from bot.table.characters.rights import may_play, played_by
from bot.table.characters.roster import Roster
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.check import Check
from bot.table.checks.model.participant import MOST_IN_GROUP, Group, Participant, Role
from bot.table.checks.model.request import CheckRequest, ServerRole, Who
from bot.table.context import Context
from bot.table.views.characters import may_see


def lead_for(context: Context, roster: Roster, request: CheckRequest) -> Participant:
    """Return whose check a request is for: its one actor, or the participant that stands for its group."""
    if request.group or len(request.actors) > 1:
        return _group_lead(context, roster, request.group)
    if request.at_stake:
        return other_for(context, roster, request.actors[0], Role.ACTOR)
    return actor_for(context, roster, request.actors[0])


def named_group(
    context: Context, roster: Roster, named: tuple[Who, ...], other: Participant | None
) -> list[Participant]:
    """Return the actors of a group whose members were named one by one."""
    if len(named) > MOST_IN_GROUP:
        raise Refusal("group-too-large", most=MOST_IN_GROUP)
    actors = [actor_for(context, roster, who) for who in named]
    if other and other.role is Role.OPPONENT:
        for actor in actors:
            actor_facing(actor, other)  # which refuses someone who would oppose themselves
    return list({each.character_id or each.member: each for each in actors}.values())


def actor_for(context: Context, roster: Roster, who: Who) -> Participant:
    """Return the actor. A member rolls only a character that is theirs to play."""
    member = who.member or context.person
    if not who.character_id:
        return _as_they_play(context, roster, member)
    character = roster.by_id(who.character_id)
    if member.id == context.person.id:
        if not may_play(context, character):
            raise Refusal("character-not-yours-to-play", name=character.name)
    elif character.npc or character.owner.id != member.id:
        raise Refusal("character-not-theirs", name=character.name, player=member.name)
    return _as_character(context, character, member)


def other_for(context: Context, roster: Roster, who: Who, role: Role) -> Participant:
    """Return an opponent or a target. The bot rolls for a non-player character, whoever is playing it."""
    if who.character_id:
        character = roster.by_id(who.character_id)
        found = _as_character(context, character, who.member or character.owner)
    elif who.member:
        found = _as_they_play(context, roster, who.member)
    else:
        # An opponent's nearest name goes on the card, for anyone to read.
        known = [each for each in roster.known if role is Role.TARGET or not each.offstage]
        near = nearest(who.name, (each.name for each in known), 1)
        found = Participant(name=who.name, npc=True, unknown=True, nearest=near[0] if near else "")
    return structs.replace(found, role=role, member=None if found.npc else found.member)


def group_member(context: Context, roster: Roster, person: Person) -> Participant:
    """Return a member as an actor in a group, where nobody plays a non-player character."""
    actor = _as_they_play(context, roster, person)
    return Participant(name=person.name, member=person) if actor.npc else actor


def group_for(
    context: Context, roster: Roster, invited: ServerRole, other: Participant | None
) -> tuple[Group, list[Participant]]:
    """Return who is invited to a group check, and the actors who are known to be in it."""
    if not _is_whole_table(context, invited):
        return Group(invited.id, invited.may_ping), []
    players = [each for each in _party(context, roster) if not (other and other.character_id == each.id)]
    if len(players) > MOST_IN_GROUP:
        raise Refusal("group-too-large", most=MOST_IN_GROUP)
    if not players:  # with no characters to go by, anyone may join
        return Group(context.caller.home_id, whole_table=True), []
    return Group(whole_table=True), [_as_character(context, each, each.owner) for each in players]


def actor_facing(actor: Participant, opponent: Participant) -> Participant:
    """Return the actor of an opposed check. Against a player, the bot rolls for a non-player character."""
    if actor.character_id:
        is_same = actor.character_id == opponent.character_id
    else:
        is_same = not opponent.character_id and bool(opponent.member and actor.is_played_by(opponent.member))
    if is_same:
        raise Refusal("opposed-to-oneself")
    if actor.npc and not opponent.npc:
        return structs.replace(actor, member=None)
    return actor


async def with_present_players(context: Context, check: Check) -> Check:
    """Return a check with each side in the hands of whoever may play it now.

    Since it was asked for, a character may have been given away, or a GM may have left the seat.
    """
    for side in [*check.sides, *filter(None, [check.source])]:
        if not (side.member and side.character_id):
            continue
        present = _in_present_hands(context, side, await _present_character(context, side.character_id))
        if present != side:
            check = check.with_participant(present)
    return check


async def with_present_conditions(context: Context, system: System, check: Check) -> Check:
    """Return a check with the conditions that its characters have now, until dice have fallen under them."""
    if not check.is_open:
        return check
    waiting = check.participants
    if check.has_dice:
        waiting = tuple(each for each in check.actors if each.id not in check.state.rolled)
    for each in waiting:
        character = await _present_character(context, each.character_id) if each.character_id else None
        if character is None or not (character.conditions or each.conditions or system.conditions):
            continue
        present = conditions_in_check(sheet_of(system, character), character.conditions, npc=character.npc)
        left_out = {condition.label for condition in each.switched_off}
        conditions = tuple(condition for condition in present if condition.label not in left_out)
        if conditions != each.conditions:
            check = check.with_participant(structs.replace(each, conditions=conditions))
    return check


async def _present_character(context: Context, character_id: int) -> Character | None:
    """Return a character at this table. The caller's own is at hand, and needs no read."""
    if context.character and context.character.id == character_id:
        return context.character
    return (await context.roster()).with_id.get(character_id)


def _group_lead(context: Context, roster: Roster, invited: ServerRole | None) -> Participant:
    """Return the participant that stands for a group. It has each stat that any of the players has."""
    stats: dict[str, Scalar] = {}
    for character in _party(context, roster):
        for name, value in character.stats.items():
            if type(value) is int and not (context.system.declares(name) or is_reserved(name)):
                stats[name] = 0
    say = Words(context.table.language)
    if invited and _is_whole_table(context, invited):
        return Participant(role=Role.GROUP, name=say.plain("group-everyone"), stats=stats)
    name = invited.name if invited else ""
    return Participant(role=Role.GROUP, name=name or say.plain("group-unnamed"), stats=stats)


def _is_whole_table(context: Context, invited: ServerRole) -> bool:
    # A server's `@everyone` role has the server's own id.
    return invited.id in (0, context.caller.guild_id)


def _party(context: Context, roster: Roster) -> list[Character]:
    """Return the players' characters that their owners act as here."""
    on_turn = {user_id: each for user_id, each in context.on_turn.items() if each and not each.npc}
    played = roster.in_use | on_turn
    return [each for user_id, each in played.items() if not each.npc and each.owner.id == user_id]


def _as_they_play(context: Context, roster: Roster, person: Person) -> Participant:
    """Return a member as the character that they act as here, or else as themselves."""
    if character := played_by(context, person, roster.in_use.get(person.id)):
        return _as_character(context, character, person)
    return Participant(name=person.name, member=person)


def _in_present_hands(context: Context, side: Participant, character: Character | None) -> Participant:
    """Return a side with the member who may play it now."""
    if character and character.npc != side.npc:
        side = structs.replace(side, npc=character.npc, hidden=character.npc)
    table = context.table
    if side.npc and table.gms:
        is_a_gms = side.member and table.has_gm(side.member)
        return side if is_a_gms else structs.replace(side, member=table.gms[0])
    if character and not may_play(context, character, side.member):
        return structs.replace(side, member=character.owner)
    return side


def _as_character(context: Context, character: Character, member: Person) -> Participant:
    sheet = sheet_of(context.system, character)
    return Participant(
        name=character.name,
        member=member,
        character_id=character.id,
        stats=character.stats,
        conditions=conditions_in_check(sheet, character.conditions, npc=character.npc),
        add_ons=tuple(each.add_on for each in character.actions if each.add_on),
        reactions=tuple(each.reaction for each in character.actions if each.reaction),
        npc=character.npc,
        hidden=not may_see(context, character),
    )
