"""`/check`: asking for a check."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct, structs

from bot.locales import Refusal
from bot.rules.names import pick
from bot.rules.plan import InputsMissing
from bot.rules.system import Engagement
from bot.rules.variable import Variable
from bot.store import Write, memos
from bot.table import clock
from bot.table.characters.sheets import sheet_of
from bot.table.characters.templates import require_no_template
from bot.table.checks import rights
from bot.table.checks.chronicle_entries import entries_for_new_check
from bot.table.checks.concentration import saves_due
from bot.table.checks.going_public import with_names_in_play, with_numbers_hidden
from bot.table.checks.model.action import Action
from bot.table.checks.model.events import Closed, DeadlineSet, FollowUpAsked
from bot.table.checks.model.request import CheckRequest, Follows
from bot.table.checks.model.terms import MoveText, Revision, Secret, Terms
from bot.table.checks.new_check import new_check, profile_for
from bot.table.checks.participants import lead_for
from bot.table.checks.resolution.amounts import amount_setups
from bot.table.checks.resolution.dice import begin, make_ready, require_able, require_room_for_action
from bot.table.checks.resolution.loaded_check import LoadedCheck, load_check, set_up_check
from bot.table.checks.resolution.resolve import resolve_check
from bot.table.checks.resolution.revisions import with_offers_changed
from bot.table.checks.resolution.script_hook import has_check_hook
from bot.table.checks.save import CheckUpdate, change_check, save_check
from bot.table.chronicle.entry import Change
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.reader.check_text import difficulty_in, read_check_words
from bot.table.reader.forms import TermsText, write_terms
from bot.table.reader.inputs import input_value
from bot.table.reader.options import CheckOptions
from bot.table.reader.table_names import table_names
from bot.table.turns.stored import stored_order
from bot.table.views.checks import view_check

_MOST_INPUTS_ASKED_FOR = 5  # as many as a form holds


class InputsNeeded(Struct, frozen=True):
    """A request that waits on a form for its profile's required inputs."""

    request_id: int
    missing: list[Variable]


class _WaitingRequest(Struct, frozen=True):
    request: CheckRequest
    missing: list[str]


async def ask_for_check(
    context: Context, request: CheckRequest, *writes: Write
) -> CheckUpdate | InputsNeeded:
    """Store a new check, with these writes. If it lacks required inputs, keep the request for a form."""
    try:
        return await post_new_check(context, request, *writes)
    except InputsMissing as error:
        if len(error.missing) > _MOST_INPUTS_ASKED_FOR:
            raise
        request_id = new_id()
        waiting = _WaitingRequest(request, [each.id for each in error.missing])
        await context.commit(context.save_memo(request_id, waiting))
        return InputsNeeded(request_id, error.missing)


async def ask_with_inputs(context: Context, request_id: int, answers: TermsText) -> CheckUpdate:
    """Ask for a check that was waiting for the answers to its form."""
    waiting = await _waiting_request(context, request_id)
    request = waiting.request
    roster = await context.roster()
    sheet = sheet_of(context.system, lead_for(context, roster, request))
    profile = profile_for(context.system, request.terms)
    inputs = dict(request.terms.inputs)
    for number, name in enumerate(waiting.missing):
        inputs[name] = input_value(pick("input", name, profile.inputs), sheet, answers[str(number)].strip())
    request = structs.replace(request, terms=structs.replace(request.terms, inputs=inputs))
    return await post_new_check(context, request, memos.use_up(request_id))


async def _waiting_request(context: Context, request_id: int) -> _WaitingRequest:
    """Return a stored request. One that was stored as the text of its options is read first."""
    with suppress(msgspec.ValidationError):
        return await context.read_memo(request_id, _WaitingRequest)
    memo = await context.read_memo(request_id, dict[str, Any])
    stored = memo["request"]
    options = msgspec.convert(stored.pop("options") | stored, CheckOptions, str_keys=True)
    names = await table_names(context, None, options.mentioned, options.roles_mentioned)
    request = read_check_words(names, options).found[0].request
    request = structs.replace(
        request,
        terms=structs.replace(request.terms, stakes=stored["stakes"] or request.terms.stakes),
        move=msgspec.convert(stored["move"], MoveText | None),
        at_once=stored["at_once"],
    )
    return _WaitingRequest(request, memo["missing"])


async def prepare_check(context: Context, request: CheckRequest) -> LoadedCheck:
    """Return the check that a request asks for, or refuse it. Nothing is rolled or stored."""
    roster = await context.roster()
    loaded = set_up_check(new_check(context, roster, request), context.system, roster.characters)
    if loaded.check.action:
        loaded = await _with_action_checked(context, loaded, loaded.check.action)
    if not (loaded.check.group or request.action.rolls_nothing):
        require_able(loaded, loaded.check.actors)
    if request.offers:
        check = loaded.check
        _require_may_name_offer(context, loaded, request.offers[0])
        loaded = with_offers_changed(
            loaded, check.lead, Revision(check.terms, request.offers), context.person
        )
    if loaded.check.secret:
        loaded = await _with_secret_checked(context, loaded, loaded.check.secret)
    return loaded


def _require_may_name_offer(context: Context, loaded: LoadedCheck, offer_id: str) -> None:
    """Refuse an offer among a check's words, where it is not the asker's to take for those who roll."""
    check = loaded.check
    offer = context.system.pick("offer", offer_id, loaded.profile.offers)
    if check.group and check.group.role_id:  # nobody is in it yet to take it
        raise Refusal("offer-is-the-rollers", offer=offer.label)
    foes = [each.name for each in check.actors if each.npc] if check.source else []
    if foes and context.table.gms and not (context.is_gm or context.person.is_model):
        raise Refusal("offer-for-savers-needs-gm", offer=offer.label, names=", ".join(foes))


def _require_concentration(loaded: LoadedCheck) -> None:
    """Refuse a later roll of a spell that has ended. It can still be saved as an action."""
    action = loaded.check.action
    if action and action.needs_concentration and not action.own_concentration(loaded.check.doer.conditions):
        raise Refusal("concentration-has-ended", name=loaded.check.doer.name, spell=action.spell or "…")


async def post_new_check(context: Context, request: CheckRequest, *writes: Write) -> CheckUpdate:
    """Store a new check, with these writes, and roll for whoever needs no press."""
    require_checks_on(context)
    loaded = with_numbers_hidden(await prepare_check(context, request))
    _require_concentration(loaded)
    loaded = await with_names_in_play(context, loaded)
    if request.deadline:
        if not rights.has_gm_tools(context, loaded.check):
            raise Refusal("deadline-needs-gm")
        loaded = loaded.then(DeadlineSet(context.person, clock.now() + request.deadline, request.deadline))
    resolved = await resolve_check(context, _with_automatic_rolls(context, loaded, request))
    entries = entries_for_new_check(resolved, _stated_terms(loaded), context.person)
    if request.follows:
        writes = (*writes, await _note_on_followed_check(context, request.follows, loaded.check.id))
    saved = await save_check(context, resolved, entries, *writes)
    update = CheckUpdate(
        await view_check(context, saved, resolved.results, resolved.action),
        also_changed=(request.follows.check_id,) if request.follows else (),
        saves_due=saves_due(resolved),
        is_timed=bool(saved.check.waits and (request.deadline or context.table.remind)),
    )
    if saved.check.secret:
        keepers_view = await view_check(context, saved, resolved.results, as_keeper=True)
        return structs.replace(update, keepers_view=keepers_view)
    return update


async def _note_on_followed_check(context: Context, follows: Follows, check_id: int) -> Write:
    """Return the write that ties a follow-up to its check. Refuse if that has changed since the press."""
    followed = await load_check(context, follows.check_id)
    state = followed.check.state
    # A save for concentration needs only its blow to stand, whoever has pressed since.
    is_due = follows.side in state.landed and not (state.voided or state.has_followed(follows.side, ""))
    if not (followed.check.stamp == follows.stamp if follows.offer else is_due):
        raise Refusal("follow-up-outdated")
    asked = FollowUpAsked(context.person, follows.side, follows.offer, check_id, follows.dice)
    return change_check(followed.then(asked))


async def _with_action_checked(context: Context, loaded: LoadedCheck, action: Action) -> LoadedCheck:
    """Refuse an action that cannot be paid for or that aims at a template, and note whose turn it is."""
    check = loaded.check
    require_room_for_action(loaded, check.doer.id)
    amount_setups(loaded, {})  # which refuses damage that cannot be rolled
    for each in check.actors if check.source else check.targets:
        if character := loaded.character_of(each):
            require_no_template(character, loaded.characters.values())
    order = await stored_order(context) if any(each.once for each in check.doer.add_ons) else None
    if order is None:
        return loaded
    return loaded.with_check(
        structs.replace(check, action=structs.replace(action, turn=f"{order.id} {order.turn}"))
    )


def _engagement(context: Context) -> Engagement:
    return context.table.engagement or context.system.engagement


def require_checks_on(context: Context) -> None:
    """Refuse at a table that has switched checks off."""
    if _engagement(context) == "off":
        raise Refusal("checks-are-off")


def _stated_terms(loaded: LoadedCheck) -> tuple[Change, ...]:
    terms = write_terms(loaded, loaded.check.terms)
    terms["target"] = ", ".join(each.name for each in loaded.check.targets)
    return tuple(Change("", text, term=term) for term, text in terms.items() if text and term != "stakes")


def _with_automatic_rolls(context: Context, loaded: LoadedCheck, request: CheckRequest) -> LoadedCheck:
    """Roll for each actor who needs no press: the asker on `/roll`, or everyone at a table that says so."""
    check = loaded.check
    if check.action and check.action.rolls_nothing:
        return loaded.then(Closed(context.person))
    if check.source:
        is_own_roll = request.at_once and check.source.is_played_by(context.person)
        if not (is_own_roll or check.is_wholly_secret or _engagement(context) == "auto"):
            return loaded
        loaded = begin(loaded, context.person, context.faces)
    if check.at_stake and not check.lead.member:
        return make_ready(loaded, check.lead.id, context.person, context.faces, automatic=True)
    if check.is_wholly_secret:  # asking anyone to press would tell them
        for side in check.waiting_for():
            is_own_roll = side.is_played_by(context.person)
            loaded = make_ready(loaded, side.id, context.person, context.faces, automatic=not is_own_roll)
        return loaded
    if check.opponent and check.opponent.nearest:  # a likely slip in their name is worth one press
        return loaded
    for actor in check.actors:
        is_own_roll = request.at_once and actor.is_played_by(context.person) and not check.source
        if actor.member and (is_own_roll or _engagement(context) == "auto"):
            loaded = make_ready(loaded, actor.id, context.person, context.faces, automatic=not is_own_roll)
    return loaded


async def _with_secret_checked(context: Context, loaded: LoadedCheck, secret: Secret) -> LoadedCheck:
    """Refuse a secret that the card would give away, and widen one that waits on a script."""
    check = loaded.check
    if check.is_wholly_secret:
        is_own = all(actor.npc or actor.is_played_by(context.person) for actor in check.actors)
        if (check.group and check.group.role_id) or not (is_own or context.is_gm):
            raise Refusal("secret-roll-needs-others")
        return loaded
    terms = check.terms
    if terms.difficulty is None and secret.hides == "result":
        return loaded  # the usual difficulty is no secret
    if loaded.profile.difficulty_chooses_dice or loaded.profile.difficulty_is_in_sum:
        raise Refusal("secret-shows-in-dice", profile=loaded.profile.label)
    await require_difficulty_not_in_stakes(context, terms)
    if secret.hides == "difficulty" and await has_check_hook(context, loaded):
        # The script waits for Reveal, and until it has spoken there is no outcome to show.
        return loaded.with_check(structs.replace(loaded.check, secret=Secret("outcome", secret.keepers)))
    return loaded


async def require_difficulty_not_in_stakes(context: Context, terms: Terms) -> None:
    """Refuse stakes that state a difficulty, for a check that hides its own."""
    if words := difficulty_in(await table_names(context), terms.stakes, by_name=terms.difficulty is None):
        raise Refusal("secret-is-in-stakes", words=words)
