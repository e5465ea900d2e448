"""From a request to a new check."""

from msgspec import structs

from bot.locales import Refusal
from bot.rules.names import hint
from bot.rules.profile import Profile
from bot.rules.resolve_arguments import require_opposable
from bot.rules.system import System
from bot.rules.variable import NOBODY
from bot.table.characters.roster import Roster
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.action import Action
from bot.table.checks.model.check import Check
from bot.table.checks.model.events import Asked
from bot.table.checks.model.participant import Group, Participant, Role
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.model.terms import Approach, Bonus, Secret, Terms
from bot.table.checks.new_action import as_action, participants_of
from bot.table.checks.participants import actor_facing, group_for, lead_for, named_group, other_for
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.reader.approach import approach_by_name
from bot.table.reader.saved_action import present_add_ons
from bot.table.views import secrets


def new_check(context: Context, roster: Roster, request: CheckRequest) -> Check:
    """Return the check that a request asks for, or refuse what the game or the asker's rights rule out."""
    request = _with_only_those_who_roll(context, roster, request)
    terms = _with_defaults(context.system, request)
    profile = context.system.profile(terms.profile)
    other = None
    if request.opponent:
        terms = _with_difficulty_as_bonus(context.system, profile, terms)
        require_opposable(profile, has_difficulty=terms.difficulty is not None)
        other = other_for(context, roster, request.opponent, Role.OPPONENT)
    targets = _targets(context, roster, request, profile, terms)
    is_alone = not (request.group or len(request.actors) > 1 or other)
    if not is_alone and (request.action != Action(name=request.action.name) or len(targets) > 1):
        raise Refusal("action-is-one-characters")
    doer = lead_for(context, roster, request)
    action = None
    if is_alone:
        if doer.add_ons and doer.character_id:
            add_ons = present_add_ons(context, roster, roster.by_id(doer.character_id))
            doer = structs.replace(doer, add_ons=add_ons)
        if request.action.costs and doer.character_id and not targets and context.system.is_healing(profile):
            targets = [structs.replace(doer, role=Role.TARGET)]  # what is paid for is not rolled for nobody
        action, terms = as_action(context.system, request.action, terms, doer, targets)
    if action:
        places = {who: at for at, who in enumerate(dict.fromkeys(request.targets))}
        aims = [places[who] for who in request.targets]
        group, participants = participants_of(profile, action, doer, targets, aims)
    else:
        faced = other or next(iter(targets), None)
        group, participants = _participants(context, roster, request, doer, faced)
    if request.secret == "difficulty" and (request.opponent or profile.difficulty is None):
        raise Refusal("secret-needs-difficulty")
    caller = context.caller
    return Check(
        id=new_id(),
        system_hash=context.system.hash,
        counter_limit=context.table.counters if caller.guild_id or context.model_is_gm else 0,
        participants=tuple(structs.replace(each, id=number) for number, each in enumerate(participants)),
        events=(Asked(caller.person, terms),),
        group=group,
        action=action,
        at_stake=request.at_stake,
        secret=Secret(request.secret, secrets.keepers(context)) if request.secret else None,
        parent_id=caller.parent_id,
        private_thread=caller.private_thread,
        typed="" if request.secret else request.typed,
        drafted=request.drafted,
        move=request.move,
        follows=request.follows.check_id if request.follows else 0,
        given=request.follows.given if request.follows else None,
        track_id=request.track_id,
        earns=context.is_gm or caller.person.is_model or not context.table.gms,
    )


def profile_for(system: System, terms: Terms) -> Profile:
    """Return the profile that some terms name, or else their skill's or stat's, or else the usual one."""
    return system.profile(terms.profile or system.profile_of(terms.approach.skill, terms.approach.stat))


def _with_only_those_who_roll(context: Context, roster: Roster, request: CheckRequest) -> CheckRequest:
    """Make the opponent a target, in a game where they would not roll."""
    if not request.opponent:
        return request
    profile = profile_for(context.system, request.terms)
    contest = profile.contest
    rolls = contest.rolls
    if rolls == "both":
        return request
    if rolls == "alone":
        other = other_for(context, roster, request.opponent, Role.OPPONENT)
        raise Refusal("rolled-alone", profile=profile.label, name=other.name)
    if rolls == "players" and other_for(context, roster, request.opponent, Role.OPPONENT).member:
        return request
    opposed = None if contest.passive is None else _with_defaults(context.system, request).opposed
    terms = structs.replace(request.terms, opposed=opposed)
    return structs.replace(request, terms=terms, opponent=None, targets=(request.opponent,))


def _with_defaults(system: System, request: CheckRequest) -> Terms:
    terms = request.terms
    profile = profile_for(system, terms)
    if profile.stats and len(profile.stats) == 1 and not (terms.approach.stat or terms.approach.skill):
        only = _approach_on(system, profile.stats[0])
        terms = structs.replace(terms, approach=structs.replace(only, words=terms.approach.words))
    opposed = terms.opposed
    if request.opponent and opposed is None:
        opposed = _usual_opposition(system, profile, terms.approach) or terms.approach
    return structs.replace(
        terms,
        profile=profile.id,
        opposed=opposed,
        position=terms.position or next(iter(profile.positions), ""),
        effect=terms.effect or next(iter(profile.effects), ""),
    )


def _with_difficulty_as_bonus(system: System, profile: Profile, terms: Terms) -> Terms:
    """Make a difficulty the actor's own bonus, in a game where that is all it is."""
    if terms.difficulty is None or not profile.difficulty_is_a_bonus:
        return terms
    label = next((each.label for each in system.difficulties if each.target == terms.difficulty), "")
    return structs.replace(terms, difficulty=None, bonuses=(*terms.bonuses, Bonus(label, terms.difficulty)))


def _usual_opposition(system: System, profile: Profile, approach: Approach) -> Approach | None:
    """Return what an opponent rolls, if the profile says, or else the actor's skill or stat."""
    rolled = system.declares(approach.skill or approach.stat)
    name = profile.opposed or (rolled.opposed if rolled else "")
    return None if name in ("", NOBODY) else _approach_on(system, name)


def _approach_on(system: System, name: str) -> Approach:
    """Return the approach for a stat or skill that a profile names, and that a sheet may lack."""
    if system.declares(name):
        return approach_by_name([sheet_of(system, None)], name, "")
    return Approach(name)


def _participants(
    context: Context, roster: Roster, request: CheckRequest, actor: Participant, other: Participant | None
) -> tuple[Group | None, list[Participant]]:
    others = [other] if other else []
    if request.group:
        group, actors = group_for(context, roster, request.group, other)
        return group, [actor, *actors, *others]
    if len(request.actors) > 1:
        return Group(), [actor, *named_group(context, roster, request.actors, other), *others]
    if other and other.role is Role.OPPONENT:
        actor = actor_facing(actor, other)
    return None, [actor, *others]


def _targets(
    context: Context, roster: Roster, request: CheckRequest, profile: Profile, terms: Terms
) -> list[Participant]:
    targets = [other_for(context, roster, who, Role.TARGET) for who in dict.fromkeys(request.targets)]
    if request.action.is_save or request.action.rolls_nothing:
        return targets
    return [_checked_target(profile, terms, each) for each in targets]


def _checked_target(profile: Profile, terms: Terms, target: Participant) -> Participant:
    """Return the target, with their stats only if the profile may come to read them."""
    is_read = profile.takes_target or bool(terms.opposed)
    if is_read and target.nearest:
        raise Refusal("unknown-character", name=target.name, hint=hint(target.name, [target.nearest]))
    if (profile.difficulty_from or terms.opposed) and not target.character_id and terms.difficulty is None:
        raise Refusal("target-needs-sheet", name=target.name)
    is_unnamed = terms.opposed is not None and not (terms.opposed.stat or terms.opposed.skill)
    if is_unnamed and profile.under is not None and terms.difficulty is None:
        raise Refusal("target-needs-stat", name=target.name)
    return target if is_read else structs.replace(target, stats={})
