"""Making one entry of all that a reader may know of a check.

It reads the entries and not the stored check, so their audiences decide what it can say.
"""

from msgspec import structs

from bot.table.chronicle.entry import Change, ChronicleEntry, RollBreakdown, SideEffect
from bot.table.chronicle.pages import StoredEntry

_SET_TERMS = (
    *("check-asked", "check-edited", "check-corrected", "check-revealed"),
    *("counter-accepted", "counter-adjusted"),
)
_BEFORE_DICE = (
    "check-asked",
    "check-edited",
    "check-revealed",
    "counter",
    "condition",
    "dice-sealed",
    "check-deadline",
    "check-timed-out",
)
_NEWS = ("check-rolled", "check-voided", "check-corrected", "group-ended")


def check_as_it_ended(entries: list[StoredEntry], last_act: int) -> StoredEntry | None:
    """Return a check as one entry, or None if it was taken back.

    It stands where its dice fell. If that was before `last_act` and it has changed since, it stands there.
    """
    told = _ToldCheck(entries[0].entry, _subject_of([each.entry for each in entries]))
    hidden = False
    for stored in entries:
        if stored.entry.kind == "check-taken-back":
            return None
        told.add(stored.entry)
        hidden = stored.hidden or (hidden and stored.entry.kind != "check-revealed")
    news = [each for each in entries if each.entry.workings or each.entry.kind in _NEWS] or entries
    place = next((each for each in news if each.id > last_act), news[0])
    return structs.replace(place, entry=told.entry(), hidden=hidden)


def _subject_of(entries: list[ChronicleEntry]) -> str:
    """Return whose check it is. Some of its entries are about only one side, or a target."""
    naming = (each for each in reversed(entries) if each.kind in (*_SET_TERMS, "group-ended"))
    return next(naming, entries[0]).subject


class _ToldCheck:
    """A check, as far as its entries have been read."""

    def __init__(self, first: ChronicleEntry, subject: str) -> None:
        self._subject = subject
        self._text = first.text
        self._result = first  # the latest entry that gave the whole result
        self._kind = "secret-roll" if first.kind == "secret-roll" else "check-told"
        self._is_open = True
        self._has_dice = False
        self._reason = ""
        self._terms: dict[str, Change] = {}
        self._rolls: dict[str, tuple[RollBreakdown, ...]] = {}  # by who rolled
        self._amounts: dict[str, RollBreakdown] = {}  # of damage or healing, likewise
        self._outcomes: dict[str, str] = {}  # by side, or under "" for the whole check
        self._notes: dict[str, None] = {}
        self._changes: dict[str, Change] = {}
        self._happenings: dict[SideEffect, None] = {}
        self._timed_out: dict[str, None] = {}  # the names that the bot rolled for

    def add(self, entry: ChronicleEntry) -> None:
        """Read the next entry."""
        if self._kind == "secret-roll" and entry.kind in ("check-rolled", "check-revealed"):
            self._kind = "check-told"
            self._text = entry.text
        if self._is_amount(entry):
            self._amounts[entry.subject] = structs.replace(entry.workings[0], comment=entry.text)
        else:
            self._text = entry.text
            self._add_result(entry)
        self._is_open &= entry.kind.startswith(_BEFORE_DICE) and not entry.workings
        self._has_dice |= entry.kind == "check-rolled"
        self._add_changes(entry)
        self._happenings |= dict.fromkeys(entry.happenings)
        if entry.kind == "check-timed-out":
            self._timed_out[entry.subject] = None
        elif entry.kind == "check-voided":
            self._kind = "check-told-void"
        elif entry.kind == "check-corrected" and self._kind in ("check-told", "check-told-corrected"):
            self._kind = "check-told-corrected"
            self._reason = entry.reason

    def entry(self) -> ChronicleEntry:
        """Return the check as it now stands."""
        if self._kind in ("check-told-void", "secret-roll"):
            return ChronicleEntry(self._kind, self._result.by, self._subject, self._text)
        outcomes = [f"{side}: {label}" if side else label for side, label in self._outcomes.items() if label]
        rolls = [roll for each in self._rolls.values() for roll in each]
        timed_out = [SideEffect("timed-out", ", ".join(self._timed_out))] if self._timed_out else []
        return structs.replace(
            self._result,
            kind=self._present_kind(),
            subject=self._subject,
            text=self._text,
            terms=tuple(each for each in self._terms.values() if each.after),
            workings=(*rolls, *self._amounts.values()),
            outcome=", ".join(outcomes),
            winner=self._result.winner if self._result.workings else None,
            notes=tuple(self._notes),
            changes=tuple(each for each in self._changes.values() if each.before != each.after),
            happenings=(*self._happenings, *timed_out),
            reason=self._reason,
        )

    def _present_kind(self) -> str:
        if self._is_open and not self._changes:
            return "check-told-open"
        if self._has_dice and not (self._rolls or self._amounts):
            return "check-told-hidden"
        return self._kind

    def _is_amount(self, entry: ChronicleEntry) -> bool:
        """Return whether an entry is the check's damage or healing, which has a name of its own."""
        is_one_roll = entry.kind == "check-rolled" and len(entry.workings) == 1
        return is_one_roll and not entry.outcome and entry.text != self._text

    def _add_result(self, entry: ChronicleEntry) -> None:
        if not (entry.workings or entry.outcome):
            return
        self._notes |= dict.fromkeys(entry.notes)
        if entry.kind == "check-rolled" and entry.subject != self._subject:  # one of a group
            self._rolls[entry.subject] = entry.workings
            self._outcomes[entry.subject] = entry.outcome
            return
        has_new_winner = bool(self._result.workings) and self._result.winner != entry.winner
        has_new_outcome = self._outcomes.get("", entry.outcome) != entry.outcome
        if entry.kind != "group-ended" and (has_new_outcome or has_new_winner):
            # What followed from the old outcome was undone with it.
            self._amounts.clear()
            self._happenings.clear()
        self._result = entry
        self._outcomes = {"": entry.outcome}
        if entry.workings:
            self._rolls = {}
            for roll in entry.workings:
                self._rolls[roll.name] = (*self._rolls.get(roll.name, ()), roll)

    def _add_changes(self, entry: ChronicleEntry) -> None:
        for change in (*entry.terms, *entry.changes):
            if change.stat:
                earlier = self._changes.get(change.stat)
                self._changes[change.stat] = _combined(earlier, change) if earlier else change
            elif change.term != "stakes" and (entry.terms or entry.kind in _SET_TERMS):
                self._terms[change.term] = change


def _combined(first: Change, second: Change) -> Change:
    """Return two changes to a stat as one, without whatever else moved it between them."""
    try:
        after = str(int(first.after) + int(second.after) - int(second.before))
    except ValueError:
        after = second.after
    return structs.replace(first, after=after)
