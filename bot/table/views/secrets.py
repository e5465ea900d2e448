"""Who keeps a secret, what it covers, and what the chronicle tells everyone else."""

from collections.abc import Iterator

from msgspec import structs

from bot.locales import Refusal
from bot.store import chronicle
from bot.table.checks.model.check import Check
from bot.table.checks.model.terms import Secret
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.side_setup import target_setting_difficulty
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.context import Context


def keepers(context: Context) -> tuple[int, ...]:
    """Return who will keep a new secret: whoever makes it, and the GMs seated at that moment."""
    return tuple(dict.fromkeys((context.person.id, *(gm.id for gm in context.table.gms))))


def audience(people: tuple[int, ...]) -> str:
    """Return the chronicle's audience for these members alone."""
    return f",{','.join(map(str, people))},"


def may_see_secret(context: Context, check: Check) -> bool:
    """Return whether the check hides nothing from the caller."""
    return check.active_secret is None or context.person.id in check.active_secret.keepers


def require_keeper(context: Context, check: Check) -> Secret:
    """Return the check's secret, or refuse if there is none or the caller does not keep it."""
    if check.active_secret is None:
        raise Refusal("already-revealed")
    if not may_see_secret(context, check):
        raise Refusal("secret-is-not-yours")
    return check.active_secret


def hides_outcome(secret: Secret | None) -> bool:
    """Return whether a secret covers who succeeded."""
    return secret is not None and secret.hides != "difficulty"


def hides_dice(secret: Secret | None) -> bool:
    """Return whether a secret covers the faces and totals."""
    return secret is not None and secret.hides in ("result", "everything")


def target_hides_difficulty(loaded: LoadedCheck) -> bool:
    """Return whether the difficulty is a non-player character's number, which shows only with the dice."""
    target = target_setting_difficulty(loaded.check, loaded.profile, loaded.check.terms)
    if target is None or loaded.profile.difficulty_chooses_dice:
        return False
    if len(loaded.check.targets) > 1:
        return loaded.check.is_open and any(each.hidden for each in loaded.check.targets)
    return target.hidden and not loaded.check.has_dice


def dice_tell_hidden_number(loaded: LoadedCheck) -> bool:
    """Return whether the dice to roll follow from a hidden sheet. Only a public card may show those."""
    profile = loaded.profile
    if profile.difficulty_chooses_dice and loaded.lead_setup.meets_hidden_number:
        return True
    faced = [*loaded.check.targets, *filter(None, [loaded.check.opponent])]
    return bool(profile.inputs_from_target) and any(each.hidden for each in faced)


def entry_for_each_audience(
    entry: ChronicleEntry, check: Check, *, is_first: bool
) -> Iterator[tuple[ChronicleEntry, str]]:
    """Yield the whole entry for the keepers if it holds a secret, then the rest of it for everyone."""
    if check.dice_are_sealed:
        entry = _sealed(entry)
    secret = check.active_secret
    if secret and check.is_wholly_secret:
        yield entry, audience(secret.keepers)
        if is_first:
            yield ChronicleEntry("secret-roll", check.asker, secret_rollers_name(check)), chronicle.EVERYONE
        elif entry.kind in ("check-corrected", "check-voided"):
            yield ChronicleEntry(entry.kind, entry.by, secret_rollers_name(check)), chronicle.EVERYONE
        return
    public = _without_secret(entry, secret) if secret else entry
    if secret and public != entry:
        yield entry, audience(secret.keepers)
    yield public, chronicle.EVERYONE


def secret_rollers_name(check: Check) -> str:
    """Return who the table is told has rolled in secret: the asker's own character, or else the asker."""
    lead = check.lead
    return lead.name if lead.is_played_by(check.asker) and not lead.npc else check.asker.name


def _sealed(entry: ChronicleEntry) -> ChronicleEntry:
    kind = "dice-sealed" if entry.kind == "check-rolled" else entry.kind
    return structs.replace(entry, kind=kind, workings=(), faces={}, manual_faces={})


def _without_secret(entry: ChronicleEntry, secret: Secret) -> ChronicleEntry:
    entry = structs.replace(
        entry,
        terms=tuple(each for each in entry.terms if each.term != "difficulty"),
        changes=tuple(each for each in entry.changes if each.term != "difficulty"),
        workings=tuple(structs.replace(each, flags=()) for each in entry.workings),
        outcome="" if hides_outcome(secret) else entry.outcome,
        winner=None if hides_outcome(secret) else entry.winner,
    )
    if hides_dice(secret):
        return structs.replace(entry, workings=(), faces={}, manual_faces={}, opponent=None)
    return entry
