"""**Argue**: opening a counter, withdrawing it, and ruling on it."""

from collections.abc import Sequence

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal
from bot.store import Write, memos
from bot.table.checks import rights
from bot.table.checks.chronicle_entries import entry_about
from bot.table.checks.model.check import Check
from bot.table.checks.model.events import Countered, Ruled, Ruling, Withdrawn
from bot.table.checks.model.participant import Participant, Role
from bot.table.checks.model.terms import Revision
from bot.table.checks.operations.join_group import load_and_join
from bot.table.checks.operations.roll import roll_and_save
from bot.table.checks.resolution.loaded_check import LoadedCheck, load_check
from bot.table.checks.resolution.resolve import resolve_check
from bot.table.checks.resolution.revisions import (
    changes_granted,
    if_accepted,
    revision_of,
    with_offers_changed,
)
from bot.table.checks.save import CheckUpdate, notice_for, save_and_show
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.reader.doubts import every_reading
from bot.table.reader.forms import TermsText, changes_between, form_reader, write_terms
from bot.table.views.check_view import ProposedRoll, TermsForm
from bot.table.views.checks import view_terms
from bot.table.views.counters import proposed_roll

_ARGUABLE = ("approach", "stakes", "difficulty", "position", "effect")


class CounterQuestion(Struct, frozen=True):
    """A counter that can be read in several ways, each with what its author would then roll."""

    id: int
    doubt: Phrase
    readings: list[ProposedRoll]


class _UnsentCounter(Struct, frozen=True):
    stamp: int
    readings: Sequence[Revision]


async def counter_form(context: Context, check_id: int) -> TermsForm:
    """Return the terms that the caller may argue about, as they stand."""
    loaded, side = await _load_for_arguing(context, check_id)
    terms = write_terms(loaded, loaded.check.terms, side)
    if side.role is Role.OPPONENT:
        terms["approach"] = terms["opposed"]
    return view_terms(context, loaded, _arguable(loaded.check, terms))


async def open_counter(context: Context, check_id: int, typed: TermsText) -> CheckUpdate | CounterQuestion:
    """Open a counter, which stays open until it is ruled on or withdrawn. If it is unclear, ask first."""
    loaded, side = await _load_for_arguing(context, check_id)
    filled = {term: text for term, text in _arguable(loaded.check, typed).items() if text.strip()}
    if not filled:
        raise Refusal("counter-is-empty")
    if side.role is Role.OPPONENT and "approach" in filled:
        filled["opposed"] = filled.pop("approach")
    reader = await form_reader(context, loaded, side)
    readings = every_reading(lambda doubts: _checked(loaded, side, reader.counter(filled, doubts)))
    if not readings.doubt:
        return await _open(context, loaded, side, readings.found[0])
    question_id = new_id()
    await context.commit(context.save_memo(question_id, _UnsentCounter(loaded.check.stamp, readings.found)))
    return CounterQuestion(
        question_id, readings.doubt, [proposed_roll(loaded, side, each) for each in readings.found]
    )


async def open_chosen_counter(context: Context, check_id: int, question_id: int, choice: int) -> CheckUpdate:
    """Open the counter that its author says they meant."""
    unsent = await context.read_memo(question_id, _UnsentCounter)
    loaded, side = await _load_for_arguing(context, check_id)
    rights.require_terms_seen(loaded.check, unsent.stamp, side.id)
    revision = unsent.readings[choice]
    # Someone who joins a group by arguing has no id for good until that is stored.
    if any(
        each != side.id and own != loaded.check.terms.own.get(each)
        for each, own in revision.terms.own.items()
    ):
        raise Refusal("terms-have-changed")
    return await _open(context, loaded, side, _checked(loaded, side, revision), memos.use_up(question_id))


async def withdraw_and_roll(context: Context, check_id: int, stamp: int) -> CheckUpdate:
    """Take one's own counter back, and roll the terms as they were."""
    loaded = await load_check(context, check_id)
    counter = _counter_seen(loaded.check, stamp)
    if counter.by.id != context.person.id:
        raise Refusal("counter-not-yours-to-withdraw", name=counter.by.name)
    loaded = loaded.then(Withdrawn(context.person))
    entry = entry_about(loaded, "counter-withdrawn", context.person)
    return await roll_and_save(context, loaded, counter.side, first_entry=entry)


async def ruling_form(context: Context, check_id: int, stamp: int) -> TermsForm:
    """Return the proposed terms, for whoever rules on them to adjust."""
    loaded = await load_check(context, check_id)
    counter = counter_to_rule_on(context, loaded.check, stamp)
    side = loaded.check.participant(counter.side)
    return view_terms(context, loaded, write_terms(loaded, counter.proposal, side))


async def rule_on_counter(
    context: Context,
    check_id: int,
    stamp: int,
    ruling: Ruling,
    typed: TermsText,
    *writes: Write,
    drafted: bool = False,
) -> CheckUpdate:
    """Accept the open counter, adjust it, or hold to the terms as they were."""
    loaded = await load_check(context, check_id)
    check = loaded.check
    person = context.person
    counter = counter_to_rule_on(context, check, stamp)
    side = check.participant(counter.side)
    reason = typed.get("reason", "").strip()
    revision = await revision_ruled(context, loaded, counter, ruling, typed)
    terms = None if revision.terms == check.terms else revision.terms
    event = Ruled(person, ruling, terms, reason, drafted)
    ruled = with_offers_changed(loaded.then(event), side, revision, counter.by)
    resolved = await resolve_check(context, ruled)
    changes = changes_granted(loaded, ruled, side)
    entry = entry_about(
        resolved.loaded, f"counter-{ruling}", person, changes=changes, reason=reason, drafted=drafted
    )
    phrase = Phrase(f"notice-{ruling}", name=person.name)
    notice = notice_for(resolved.loaded.check.who_must_roll(), phrase, but=person)
    return await save_and_show(context, resolved, [entry], *writes, notice=notice)


async def revision_ruled(
    context: Context, loaded: LoadedCheck, counter: Countered, ruling: Ruling, typed: TermsText
) -> Revision:
    """Return the terms that a ruling comes to."""
    if ruling == "accepted":
        return revision_of(counter)
    if ruling == "adjusted":
        reader = await form_reader(context, loaded, loaded.check.participant(counter.side))
        rewritten = {term: text for term, text in typed.items() if term != "reason"}
        return reader.rewritten(revision_of(counter), rewritten)
    if not typed.get("reason", "").strip():
        raise Refusal("hold-needs-reason")
    return Revision(loaded.check.terms)


async def _open(
    context: Context, loaded: LoadedCheck, side: Participant, revision: Revision, *writes: Write
) -> CheckUpdate:
    person = context.person
    countered = Countered(person, side.id, revision.terms, revision.take, revision.drop)
    resolved = await resolve_check(context, loaded.then(countered))
    rulers = rights.who_may_rule(context.table, loaded.check, person)
    phrase = Phrase("notice-counter" if rulers else "notice-counter-anyone", name=person.name)
    changes = changes_granted(loaded, if_accepted(loaded, side, revision), side)
    entry = entry_about(resolved.loaded, "countered", person, changes=changes)
    if rights.model_rules(context, loaded.check, person):
        return structs.replace(await save_and_show(context, resolved, [entry], *writes), is_timed=True)
    notice = notice_for(rulers or [], phrase, but=person)
    return await save_and_show(context, resolved, [entry], *writes, notice=notice)


def _checked(loaded: LoadedCheck, side: Participant, revision: Revision) -> Revision:
    """Return a proposal, or refuse one that changes nothing, cannot be rolled or would tell a secret."""
    check = loaded.check
    if check.active_secret and revision.terms.difficulty != check.terms.difficulty:
        raise Refusal("difficulty-is-secret")
    if not changes_between(loaded, check.terms, revision.terms, side):
        raise Refusal("counter-changes-nothing")
    if_accepted(loaded, side, revision)
    return revision


async def _load_for_arguing(context: Context, check_id: int) -> tuple[LoadedCheck, Participant]:
    """Return the check and the caller's side, or refuse a counter from them."""
    loaded = await load_and_join(context, check_id)
    check = loaded.check
    rights.require_no_dice(check)
    side = rights.own_side(context, check)
    rights.require_no_counter(check)
    rulers = rights.who_may_rule(context.table, check, context.person)
    is_only_gm = rulers is not None and not rulers
    if is_only_gm and not rights.model_rules(context, check, context.person):
        raise Refusal("gm-edits-instead")
    if check.counters_left(side) <= 0:
        raise Refusal("no-counters-left", limit=check.counter_limit)
    return loaded, check.participant(side)


def _arguable(check: Check, terms: TermsText) -> dict[str, str]:
    """Keep the terms that can be argued. A counter is public, so a hidden difficulty cannot."""
    allowed = [term for term in _ARGUABLE if term != "difficulty" or not check.active_secret]
    return {term: text for term, text in terms.items() if term in allowed}


def _counter_seen(check: Check, stamp: int) -> Countered:
    """Return the open counter, or refuse if it is not the one that the pressed card showed."""
    rights.require_open(check)
    if not check.state.counter or check.state.counter_at >= stamp:
        raise Refusal("counter-is-closed")
    return check.state.counter


def counter_to_rule_on(context: Context, check: Check, stamp: int) -> Countered:
    """Return the open counter, or refuse if the caller may not rule on it."""
    counter = _counter_seen(check, stamp)
    if counter.by.id == context.person.id:
        raise Refusal("counter-is-your-own")
    if context.person.is_model:
        if not rights.model_rules(context, check, counter.by):
            raise Refusal("counter-is-closed")
        return counter
    rulers = rights.who_may_rule(context.table, check, counter.by)
    if rulers is not None and all(ruler.id != context.person.id for ruler in rulers):
        raise Refusal("counter-not-yours-to-rule", names=", ".join(each.name for each in rulers) or "GM")
    return counter
