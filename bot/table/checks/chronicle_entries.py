"""What the chronicle says of a check."""

from msgspec import structs

from bot.table.caller import Person
from bot.table.checks.model.check import Check
from bot.table.checks.model.events import AmountRolled
from bot.table.checks.model.participant import Participant
from bot.table.checks.resolution.loaded_check import LoadedCheck
from bot.table.checks.resolution.resolve import ResolvedCheck
from bot.table.checks.resolution.victory import victory_in
from bot.table.chronicle.entry import Change, ChronicleEntry, OpponentDice


def entry_about(loaded: LoadedCheck, kind: str, by: Person, **details: object) -> ChronicleEntry:
    """Return an entry that names the check, with these further fields."""
    check = loaded.check
    named = check.move or check.action
    title = named.name if named else ""
    profile = loaded.profile.label
    if not title and loaded.profile is not loaded.system.default_profile:
        title = profile
        profile = ""
    text = ": ".join(filter(None, (title, check.terms.stakes)))
    subject = f"{check.lead.name} ⚔ {check.opponent.name}" if check.opponent else check.lead.name
    return structs.replace(ChronicleEntry(kind, by, subject, text, profile=profile), **details)


def entry_with_result(resolved: ResolvedCheck, kind: str, by: Person, **details: object) -> ChronicleEntry:
    """Return an entry that names the check, and gives its result if it has one."""
    entry = entry_about(resolved.loaded, kind, by)
    if resolved.results:
        own = _own_outcomes(resolved)
        entry = structs.replace(
            entry,
            workings=tuple([each.breakdown for each in resolved.results.values()]),
            outcome=_outcome(resolved, own),
            own_outcomes=tuple(own.values()),
            winner=_winner(resolved),
            notes=offers_taken(resolved.loaded),
            best_counts=bool(resolved.loaded.check.group) and resolved.loaded.profile.best_counts_for_all,
        )
    return structs.replace(entry, **details)


def entries_for_new_check(
    resolved: ResolvedCheck, terms: tuple[Change, ...], by: Person
) -> list[ChronicleEntry]:
    """Return the entries for asking, and for any dice that fell at once.

    The asker's own roll is one entry, which keeps the terms.
    """
    check = resolved.loaded.check
    rolled = entries_for_roll(resolved, list(resolved.results), by) if resolved.results else []
    if rolled and rolled[0].by.id == by.id and not check.group:
        return [structs.replace(rolled[0], terms=terms, drafted=check.drafted)]
    return [entry_about(resolved.loaded, "check-asked", by, changes=terms, drafted=check.drafted), *rolled]


def entries_for_roll(resolved: ResolvedCheck, sides: list[int], by: Person) -> list[ChronicleEntry]:
    """Return the entries for these sides' dice and, if they were a group's last, for its end."""
    entries = entries_for_dice(resolved, sides, by)
    check = resolved.loaded.check
    if check.group and not (check.is_open or check.action):
        entries.append(entry_with_result(resolved, "group-ended", by, workings=()))
    return entries


def entries_for_dice(resolved: ResolvedCheck, sides: list[int], by: Person) -> list[ChronicleEntry]:
    """Return one entry for these sides' dice or, in a group, one for each side."""
    check = resolved.loaded.check
    if check.group:
        return [_entry_for_side(resolved, check.participant(side), by) for side in sides]
    members = [(member, _luck(check, side)) for side in sides if (member := check.participant(side).member)]
    (roller, faces), *others = members or [(by, {})]
    opponent = None
    for member, their_faces in others:
        opponent = OpponentDice(member, **their_faces)
    return [entry_with_result(resolved, "check-rolled", roller, opponent=opponent, **faces)]


def entries_for_amounts(resolved: ResolvedCheck, by: Person) -> list[ChronicleEntry]:
    """Return an entry for each roll of damage or healing that has just been made, or added to."""
    loaded = resolved.loaded
    sides = dict.fromkeys(each.side for each in loaded.new_events if isinstance(each, AmountRolled))
    if not sides:
        return []
    amounts = resolved.action.amounts
    earlier = loaded.check.events[: loaded.stored_stamp]
    entries = []
    for side in (each for each in sides if each in amounts):
        amount = amounts[side]
        roller = loaded.check.participant(side)
        entry = entry_about(loaded, "check-rolled", roller.member or by, workings=(amount.breakdown,))
        entry = structs.replace(entry, subject=roller.name, text=amount.setup.roll_inputs.profile.label)
        # Dice count towards luck once.
        if not any(isinstance(each, AmountRolled) and each.side == side for each in earlier):
            field = "manual_faces" if amount.dice.manual else "faces"
            entry = structs.replace(entry, **{field: amount.dice.faces})
        entries.append(entry)
    return entries


def offers_taken(loaded: LoadedCheck) -> tuple[str, ...]:
    """Return each offer that was taken, with who took it where that is not plain."""
    check = loaded.check
    if not check.state.taken:
        return ()
    labels = {offer.id: offer.label for offer in loaded.profile.offers}
    found = []
    for taken in check.state.taken.values():
        needs_name = taken.helping or check.group or check.opponent
        found.append(f"{labels[taken.offer]} ({taken.by.name})" if needs_name else labels[taken.offer])
    return tuple(dict.fromkeys(found))


def _outcome(resolved: ResolvedCheck, own: dict[int, str]) -> str:
    check = resolved.loaded.check
    if not (check.group or own):
        return resolved.results[check.lead.id].label
    decided = own or {side: each.label for side, each in resolved.results.items() if each.label}
    text = ", ".join(f"{check.participant(side).name}: {label}" for side, label in decided.items())
    lead = resolved.results.get(check.lead.id)
    return f"{text} · {lead.label}" if lead and lead.roll.verdict and lead.outcome == "tie" else text


def _own_outcomes(resolved: ResolvedCheck) -> dict[int, str]:
    """Return the outcome of each of two opposed sides, if each keeps its own."""
    loaded = resolved.loaded
    if loaded.check.group or not loaded.check.opponent:
        return {}
    labels = {}
    for side, result in resolved.results.items():
        profile = loaded.setups[side].roll_inputs.profile
        own = result.roll.own_outcome
        is_by_dice = result.outcome in (None, result.roll.outcome)
        labels[side] = (
            profile.label_of(own) if own and is_by_dice and profile.contest.own_outcomes else result.label
        )
    return labels if len(labels) > 1 and all(labels.values()) else {}


def _winner(resolved: ResolvedCheck) -> int | None:
    victory = victory_in(resolved.loaded, resolved.results)
    if victory is None or victory.side is None:
        return None
    return list(resolved.results).index(victory.side)


def _entry_for_side(resolved: ResolvedCheck, side: Participant, by: Person) -> ChronicleEntry:
    result = resolved.results[side.id]
    faces = _luck(resolved.loaded.check, side.id) if side.member else {}
    entry = entry_about(resolved.loaded, "check-rolled", side.member or by, **faces)
    return structs.replace(entry, subject=side.name, workings=(result.breakdown,), outcome=result.label)


def _luck(check: Check, side: int) -> dict[str, dict[str, list[int]]]:
    """Return the fields that count towards a member's luck.

    The bonus dice of a manual roll may be the bot's, so they are left out.
    """
    dice = check.state.rolled[side].dice
    if dice.manual:
        return {"manual_faces": dice.faces}
    with_bonus = {die: [*dice.faces.get(die, ()), *faces] for die, faces in dice.bonus_faces.items()}
    return {"faces": dice.faces | with_bonus}
