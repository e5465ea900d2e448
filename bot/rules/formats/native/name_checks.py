"""Names in `system.yaml` that are given twice, or that stand for nothing."""

from collections.abc import Iterable, Iterator, Sequence

from bot.rules.formats.native.profile_schema import LabelledFile
from bot.rules.formats.native.system_schema import MechanicsFile
from bot.rules.formats.references import Place
from bot.rules.names import fold, hint
from bot.rules.variable import NOBODY


def note_faulty_names(mechanics: MechanicsFile, place: Place) -> None:
    """Note each id that is given twice, and each reference to something that is not declared."""
    note_repeated_ids(mechanics.stats, place / "stats")
    note_repeated_ids(mechanics.skills, place / "skills")
    note_repeated_ids(mechanics.checks.difficulty, place / "checks" / "difficulty")
    _note_unknown_stats(mechanics, place)
    _note_repeats((name, place / "checks" / "profiles" / name) for name in mechanics.checks.profiles)
    _note_unknown_profiles(mechanics, place)
    _note_unknown_aliases(mechanics, place / "aliases")
    _note_unknown_inputs(mechanics, place / "checks" / "profiles")


def _note_unknown_profiles(mechanics: MechanicsFile, place: Place) -> None:
    profiles = mechanics.checks.profiles
    for name, at in _profile_references(mechanics, place):
        if name and name not in profiles:
            at.fault("unknown-profile", name=name, hint=hint(name, profiles))
    progress = mechanics.progress.profile if mechanics.progress else ""
    if progress in profiles and "progress" not in profiles[progress].inputs:
        (place / "progress" / "profile").fault("fault-progress-input", profile=progress)


def _profile_references(mechanics: MechanicsFile, place: Place) -> Iterator[tuple[str, Place]]:
    for name, profile in mechanics.checks.profiles.items():
        for key, offer in profile.offers.items():
            yield offer.roll, place / "checks" / "profiles" / name / "offers" / key / "roll"
    for n, stat in enumerate(mechanics.stats):
        yield stat.profile, place / "stats" / n / "profile"
    for n, skill in enumerate(mechanics.skills):
        yield skill.profile, place / "skills" / n / "profile"
    if mechanics.progress:
        yield mechanics.progress.profile, place / "progress" / "profile"
    yield mechanics.checks.default, place / "checks" / "default"


def _note_unknown_aliases(mechanics: MechanicsFile, place: Place) -> None:
    checks = mechanics.checks
    ids = [
        each.id for each in (*mechanics.stats, *mechanics.skills, *checks.difficulty, *mechanics.conditions)
    ]
    ids += [*checks.profiles, *(offer for profile in checks.profiles.values() for offer in profile.offers)]
    ids += ["difficulty", "stakes"]
    ids += [each for profile in checks.profiles.values() for each in profile.inputs]
    ids += [each for profile in checks.profiles.values() for each in (*profile.position, *profile.effect)]
    for alias, name in mechanics.aliases.items():
        if name not in ids:
            (place / alias).fault("fault-unknown-name", name=name, hint=hint(name, ids))


def _note_unknown_inputs(mechanics: MechanicsFile, place: Place) -> None:
    profiles = mechanics.checks.profiles
    numbers = [stat.id for stat in mechanics.stats if stat.type == "number"]
    for name, profile in profiles.items():
        named = [
            (profile.stat_to, profile, place / name / "stat_to"),
            (profile.skill_to, profile, place / name / "skill_to"),
            (profile.earlier_to, profile, place / name / "earlier_to"),
            *((each, profile, place / name / "from_target" / each) for each in profile.from_target),
        ]
        for each, stat in profile.from_target.items():
            if stat not in numbers:
                at = place / name / "from_target" / each
                at.fault("fault-unknown-name", name=stat, hint=hint(stat, numbers))
        for key, offer in profile.offers.items():
            if offer.roll in profiles:
                at = place / name / "offers" / key / "inputs"
                named += [(each, profiles[offer.roll], at / each) for each in offer.inputs]
        for each, owner, at in named:
            if each and (each not in owner.inputs or owner.inputs[each].type == "string"):
                at.fault("fault-unknown-name", name=each, hint=hint(each, owner.inputs))


def note_repeated_ids(things: Sequence[LabelledFile], place: Place) -> None:
    """Note a fault at each thing whose id repeats an earlier one's."""
    _note_repeats((thing.id, place / n / "id") for n, thing in enumerate(things))


def _note_repeats(names: Iterable[tuple[str, Place]]) -> None:
    """Note a fault at each name that repeats an earlier one."""
    seen = set()
    for name, place in names:
        if fold(name) in seen:
            place.fault("fault-repeated-id", name=name)
        seen.add(fold(name))


def _note_unknown_stats(mechanics: MechanicsFile, place: Place) -> None:
    if mechanics.allow_freeform_state or not mechanics.stats:
        return
    known = [stat.id for stat in mechanics.stats if stat.type == "number"]
    known += [skill.id for skill in mechanics.skills]
    for name, at in _stat_references(mechanics, place):
        if name and name not in known:
            at.fault("unknown-stat", name=name, hint=hint(name, known))


def _stat_references(mechanics: MechanicsFile, place: Place) -> Iterator[tuple[str, Place]]:
    for n, stat in enumerate(mechanics.stats):
        yield stat.max_stat, place / "stats" / n / "max_stat"
        if stat.opposed != NOBODY:
            yield stat.opposed, place / "stats" / n / "opposed"
    for n, skill in enumerate(mechanics.skills):
        if skill.opposed != NOBODY:
            yield skill.opposed, place / "skills" / n / "opposed"
        yield skill.stat, place / "skills" / n / "stat"
    if mechanics.health:
        yield mechanics.health.stat, place / "health" / "stat"
        yield mechanics.health.max_stat, place / "health" / "max_stat"
    for name, profile in mechanics.checks.profiles.items():
        at = place / "checks" / "profiles" / name
        for choice in profile.stats or ():
            yield choice, at / "stats"
        yield profile.opposed, at / "opposed"
        yield profile.dc_from, at / "dc_from"
        for key, offer in profile.offers.items():
            for choice in offer.stats:
                yield choice, at / "offers" / key / "stats"
