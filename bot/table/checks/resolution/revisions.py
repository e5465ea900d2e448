"""What a check comes to under revised terms, with the offers that their words take or switch off."""

from msgspec import structs

from bot.locales import Refusal
from bot.table.caller import Person
from bot.table.checks.model.events import Countered, OfferDropped, OfferTaken, Ruled
from bot.table.checks.model.participant import Participant, Role
from bot.table.checks.model.terms import Revision
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.offer_rules import position_and_effect, try_offer
from bot.table.chronicle.entry import Change
from bot.table.reader.forms import changes_between


def revision_of(counter: Countered) -> Revision:
    """Return what a counter proposes."""
    return Revision(counter.proposal, counter.take, counter.drop)


def if_accepted(loaded: LoadedCheck, side: Participant, revision: Revision) -> LoadedCheck:
    """Return the check as it would be if a side's proposal were accepted, or refuse what cannot be rolled."""
    by = side.member or loaded.check.asker
    return with_offers_changed(loaded.then(Ruled(by, "accepted", revision.terms)), side, revision, by)


def with_offers_changed(
    loaded: LoadedCheck, side: Participant, revision: Revision, by: Person
) -> LoadedCheck:
    """Take and switch off a revision's offers, for one side or, given a group's lead, for all actors."""
    offers = {each.id: each for each in loaded.profile.offers}
    for each in loaded.check.actors if side.role is Role.GROUP else [side]:
        for offer_id in revision.drop:
            if (each.id, offer_id) in loaded.check.state.taken:
                loaded = loaded.then(OfferDropped(by, each.id, offer_id))
        for offer in (offers[offer_id] for offer_id in revision.take):
            if (each.id, offer.id) in loaded.check.state.taken:
                continue
            if offer.cost and not each.is_played_by(by):
                raise Refusal("offer-is-the-rollers", offer=offer.label)
            taken = OfferTaken(by, each.id, offer.id, each.character_id)
            try_offer(loaded, {}, offer, taken)
            loaded = loaded.then(taken)
    return loaded


def changes_granted(
    before: LoadedCheck, after: LoadedCheck, side: Participant | None = None
) -> tuple[Change, ...]:
    """Return each term that differs. A position or an effect also says what a side's offers make of it."""
    changes = []
    for change in changes_between(before, before.check.terms, after.check.terms, side):
        old = change.before + _by_offers(before, side, change.term)
        new = change.after + _by_offers(after, side, change.term)
        changes.append(structs.replace(change, before=old, after=new))
    return tuple(changes)


def _by_offers(loaded: LoadedCheck, side: Participant | None, term: str) -> str:
    """Return what offers make of a term, such as ` (Push for effect: great)`, or nothing."""
    terms = loaded.check.terms
    setup = loaded.setups[side.id] if side else loaded.lead_setup
    position, effect = position_and_effect(loaded, setup.side.id)
    if term == "position" and position != terms.position:
        offers = ", ".join(each.label for each in setup.offers if each.positions)
        return f" ({offers}: {loaded.system.words.label(position)})"
    if term == "effect" and effect != terms.effect:
        offers = ", ".join(each.label for each in setup.offers if each.effects)
        return f" ({offers}: {loaded.system.words.label(effect)})"
    return ""
