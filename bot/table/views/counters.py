"""What a counter would do to its author's roll, for the table to see."""

from msgspec import structs

from bot.table.checks.model.own_terms import own_terms
from bot.table.checks.model.participant import Participant
from bot.table.checks.model.terms import Revision
from bot.table.checks.resolution.breakdown import unrolled_breakdown
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.revisions import changes_granted, if_accepted
from bot.table.checks.resolution.side_setup import SideSetup
from bot.table.chronicle.entry import RollBreakdown
from bot.table.views.check_view import ProposedRoll


def proposed_roll(loaded: LoadedCheck, side: Participant, revision: Revision) -> ProposedRoll:
    """Return what a side rolls now and would roll. A hidden side's numbers are left out."""
    accepted = if_accepted(loaded, side, revision)
    before = loaded.setups[side.id]
    after = accepted.setups[side.id]
    changes = changes_granted(loaded, accepted, side)
    old, new = (own_terms(terms, side).approach for terms in (loaded.check.terms, revision.terms))
    rolls_the_same = before.roll_inputs == after.roll_inputs and before.bonuses == after.bonuses
    is_same = rolls_the_same and (old.stat, old.skill) == (new.stat, new.skill)
    if side.hidden:
        return ProposedRoll(changes, None, None, is_same)
    return ProposedRoll(changes, _by_name(before), _by_name(after), is_same)


def _by_name(setup: SideSetup) -> RollBreakdown:
    """Return a side's roll, with the offers that it has taken as its flags."""
    return structs.replace(unrolled_breakdown(setup), flags=tuple(each.label for each in setup.offers))
