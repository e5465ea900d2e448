"""Reading what a profile of `system.yaml` adds around its dice: flags, offers and changes to tracks."""

from collections.abc import Iterator

from msgspec import structs

from bot.locales import Refusal
from bot.rules.damage import AMOUNT, DEFENCES, SAVE, SAVED, DamageRules
from bot.rules.formats.native.contest import read_contest
from bot.rules.formats.native.profile_names import ProfileNames
from bot.rules.formats.native.profile_schema import ChangeFile, OfferFile, ProfileFile
from bot.rules.formats.references import Place
from bot.rules.names import fold, hint
from bot.rules.offer import FollowUp, Offer, TrackChange
from bot.rules.profile import Profile, Requirement
from bot.rules.stat_formula import read_stat_formula


def with_offers(profile: Profile, file: ProfileFile, names: ProfileNames, place: Place) -> Profile:
    """Return the profile with its flags, offers and changes, which can read the total and the outcome."""
    names.add_total()
    outcomes = [*profile.outcomes, *(file.won_and_lost or ())]
    if file.ties == "none":
        outcomes.append("tie")
    names.add_outcome(outcomes)
    contest = read_contest(profile, file, names, place)
    flags = []
    for name, flag in file.flags.items():
        flags.append((name, names.read(flag.when, place / "flags" / name / "when")))
        names.add(name, place / "flags" / name)
    return structs.replace(
        profile,
        contest=contest,
        variants=tuple(structs.replace(each, flags=tuple(flags)) for each in profile.variants),
        flag_labels={name: {"": flag.label or name} | flag.labels for name, flag in file.flags.items()},
        offers=tuple(_offer(name, file, names, place / "offers" / name) for name in file.offers),
        changes=tuple(_change(each, names, place / "changes" / n) for n, each in enumerate(file.changes)),
        requirements=tuple(_requirements(file, names, place / "requires")),
        damage=_damage_rules(file, place / "taken"),
        stats_read=tuple(names.stats_read.values()),
        target_stats=tuple(sorted(names.target_stats)),
    )


def _damage_rules(file: ProfileFile, place: Place) -> DamageRules:
    numbers = [AMOUNT, SAVED, *DEFENCES, *map(fold, [*file.inputs, *file.values])]
    try:
        return DamageRules(
            tuple(file.types), read_stat_formula(file.taken, numbers, [SAVE]) if file.taken else None
        )
    except Refusal as refusal:
        place.document.fault(place.where, refusal.phrase)
        return DamageRules()


def _requirements(file: ProfileFile, names: ProfileNames, place: Place) -> Iterator[Requirement]:
    numbers = [name for name, stat in names.stats.items() if stat.type != "string"]
    for n, each in enumerate(file.requires):
        try:
            yield Requirement(read_stat_formula(each.when, numbers, names.stats), each.otherwise)
        except Refusal as refusal:
            place.document.fault((*place.where, n, "when"), refusal.phrase)


def _offer(name: str, profile: ProfileFile, names: ProfileNames, place: Place) -> Offer:
    file = profile.offers[name]
    after = file.after or bool(file.roll or file.to_target)
    with_target = names.with_the_target() if file.to_target else names
    for key, word, known in _references(file, profile):
        if word not in known:
            (place / key).fault("fault-unknown-name", name=word, hint=hint(word, known))
    cost = []
    for stat, text in file.cost.items():
        track = names.track(stat, place / "cost")
        cost.append(TrackChange(track, names.read(text, place / "cost" / stat, before_dice=not after)))
    if file.roll and (cost or file.bonus or file.to_target):
        place.fault("fault-follow-up-is-free")
    excluded_by = {other for other, offer in profile.offers.items() if name in offer.excludes}
    return Offer(
        id=name,
        label=file.label or name,
        after=after,
        by_other=file.by == "other",
        players_only=file.players_only,
        when=with_target.optional(file.when, place / "when", before_dice=not after),
        cost=tuple(cost),
        bonus=file.bonus,
        excludes=frozenset(file.excludes) | excluded_by,
        positions=file.position,
        effects=file.effect,
        while_unchanged=tuple(
            names.moving_number(stat, place / "while_unchanged") for stat in file.while_unchanged
        ),
        usual=file.usual,
        follow_up=_follow_up(file, names, place),
        to_target=tuple(
            _change(each, with_target, place / "to_target" / n) for n, each in enumerate(file.to_target)
        ),
    )


def _follow_up(file: OfferFile, names: ProfileNames, place: Place) -> FollowUp | None:
    if not file.roll:
        for key in sorted(
            file.model_fields_set & {"inputs", "dice", "dice_times", "maximum", "most_to", "at_once", "again"}
        ):
            (place / key).fault("fault-needs-key", other="roll")
        return None
    if file.dice and not names.holds_dice(file.dice):
        (place / "dice").fault("fault-not-a-text-stat", name=file.dice)
    for key in ("dice_times", "maximum", "most_to"):
        if getattr(file, key) and not file.dice:
            (place / key).fault("fault-needs-key", other="dice")
    return FollowUp(
        profile=file.roll,
        stats=tuple(file.stats),
        inputs=tuple((key, names.read(text, place / "inputs" / key)) for key, text in file.inputs.items()),
        dice=file.dice,
        dice_times=names.optional(file.dice_times, place / "dice_times"),
        maximum=names.optional(file.maximum, place / "maximum"),
        most_to=file.most_to,
        at_once=file.at_once,
        again=file.again,
    )


def _references(file: OfferFile, profile: ProfileFile) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each key that names something, with the name and what it may be."""
    if file.most_to:
        yield "most_to", file.most_to, list(file.inputs)
    for word in file.excludes:
        yield "excludes", word, list(profile.offers)
    for word in (*file.position, *file.position.values()):
        yield "position", word, profile.position
    for word in (*file.effect, *file.effect.values()):
        yield "effect", word, profile.effect


def _change(file: ChangeFile, names: ProfileNames, place: Place) -> TrackChange:
    if (file.by is None) == (file.to is None):
        place.fault("fault-one-of", keys="by, to")
    amount = names.read(file.by or file.to or "0", place / ("by" if file.by else "to"))
    when = names.optional(file.when, place / "when")
    return TrackChange(names.track(file.stat, place / "stat"), amount, absolute=file.by is None, when=when)
