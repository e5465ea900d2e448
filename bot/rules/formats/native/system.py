"""Reading `system.yaml`, the native format, into a system."""

from collections.abc import Sequence

from bot.dice import DiceError, parse
from bot.locales import Phrase
from bot.rules.formats.document import Document
from bot.rules.formats.native.advancement import read_advancement
from bot.rules.formats.native.conditions import ConditionReader
from bot.rules.formats.native.name_checks import note_faulty_names
from bot.rules.formats.native.new_characters import with_new_characters
from bot.rules.formats.native.profile import ProfileReader
from bot.rules.formats.native.profile_schema import ProfileFile
from bot.rules.formats.native.rests import read_rests
from bot.rules.formats.native.short_forms import read_short_forms
from bot.rules.formats.native.stats import read_stats
from bot.rules.formats.native.system_schema import MechanicsFile, OracleFile, ProgressFile, SystemFile
from bot.rules.formats.native.track_rules import with_track_rules
from bot.rules.formats.references import Place, References
from bot.rules.formats.validation import validate
from bot.rules.formula import LARGEST
from bot.rules.names import fold, nearest, notation_name
from bot.rules.oracle import Oracle, OracleRow
from bot.rules.system import MODES, Difficulty, Health, Initiative, Progress, Rank, Skill, System
from bot.rules.variable import Variable

# A stored file may have a key of its own that is near `family`, so no key is taken for a slip for that.
_MISSPELLABLE = [key for key in SystemFile.model_fields if key != "family"]
_BLOCKS = [key for key in _MISSPELLABLE if key not in ("id", "name", "version", "description")]
_LONGEST_FAMILY = 80
# Never add to these: a stored file may use a newer key's name for a block of its own.
_SURELY_MISPLACED = (
    *("engagement", "stats", "skills", "aliases", "allow_freeform_state", "health", "checks", "progress"),
    *("oracles", "initiative", "advancement", "profiles"),
)


def read_native(document: Document, references: References) -> System:
    """Return the system in a `system.yaml`, and note its faults in the document."""
    _drop_authors_own_keys(document)
    ProfileFile.model_rebuild()  # first, so that pydantic works its schema out once and not twice
    file = validate(document, SystemFile)
    name = file.name or file.id
    mechanics = file.mechanics
    checks = mechanics.checks
    health = mechanics.health
    place = Place(document, ("mechanics",))
    note_faulty_names(mechanics, place)

    tracks = _implied_tracks(mechanics)
    stats, ratings = read_stats(mechanics, tracks, place)
    stats = with_track_rules(mechanics, stats, ratings, place)
    reader = ProfileReader(document, checks, [*ratings, *stats], references)
    profiles = tuple(reader.profile(key, profile) for key, profile in checks.profiles.items())
    default_id = fold(checks.default or "default")
    default = next((profile for profile in profiles if fold(profile.id) == default_id), None)
    has_usual_roll = default or checks.model_fields_set & {"notation", "outcome", "difficulty"}
    conditions = ConditionReader(mechanics, place)
    system = System(
        id=file.id,
        name=name,
        version=file.version,
        variant_of=file.variant_of,
        description=file.description,
        family=file.family,
        first_steps=tuple(file.try_first),
        aliases=mechanics.aliases,
        short_forms=read_short_forms(mechanics.short_forms, place / "short_forms"),
        conditions=conditions.conditions(),
        roll_groups=conditions.roll_groups(),
        concentration=conditions.concentration(),
        rests=read_rests(mechanics.rests, [*ratings, *stats], place / "rests"),
        engagement=mechanics.engagement,
        modes=_modes(file),
        wound_stats=_wound_stats(mechanics.wound_stats, stats, place / "wound_stats"),
        initiative=Initiative(
            _initiative(mechanics.initiative, [*ratings, *stats], place / "initiative"),
            lowest_first=mechanics.initiative_order.first == "lowest",
            ties=mechanics.initiative_order.ties,
            check=conditions.initiative_check(),
        ),
        advancement=read_advancement(mechanics, profiles, place / "advancement"),
        stats=tuple(stats),
        tracks=frozenset(map(fold, tracks | {stat.id for stat in stats if stat.track})),
        progress=_progress(mechanics.progress) if mechanics.progress else None,
        oracles=tuple(
            read_oracle(each, name, place / "oracles" / n) for n, each in enumerate(mechanics.oracles)
        ),
        skills=tuple(
            Skill(each.id, each.label or each.id, rating, each.stat)
            for each, rating in zip(mechanics.skills, ratings, strict=True)
        ),
        freeform=mechanics.allow_freeform_state or not mechanics.stats,
        health=Health(health.stat, health.max_stat, health.zero_effect) if health else None,
        difficulties=tuple(
            Difficulty(each.id, each.label or each.id, each.target) for each in checks.difficulty
        ),
        profiles=profiles,
        default_profile=default or reader.fallback_profile(),
        has_only_moves=not has_usual_roll and any(each.full_text for each in profiles),
    )
    return with_new_characters(system, mechanics, place)


def _implied_tracks(mechanics: MechanicsFile) -> set[str]:
    """Return the stats that are tracks without saying so: health and experience."""
    tracks = set()
    if mechanics.health:
        tracks.add(mechanics.health.stat)
    if mechanics.advancement:
        tracks.add(mechanics.advancement.currency.stat)
    return tracks


def _drop_authors_own_keys(document: Document) -> None:
    """Remove top-level keys such as `author:`, or a block of anchors.

    A misplaced key of ours is a fault, and a misspelt one is left for `validate` to report.
    """
    if not isinstance(document.data, dict):
        return
    family = document.data.get("family")
    if not (isinstance(family, str) and 0 < len(family) <= _LONGEST_FAMILY):
        document.data.pop("family", None)  # a stored file's own block
    for key, value in list(document.data.items()):
        if key in SystemFile.model_fields:
            continue
        might_be = _BLOCKS if isinstance(value, dict | list) else _MISSPELLABLE
        if key in _SURELY_MISPLACED:
            parent = "mechanics.checks" if key == "profiles" else "mechanics"
            document.fault((key,), Phrase("fault-misplaced-key", parent=parent))
            del document.data[key]
        elif not nearest(str(key), might_be):
            del document.data[key]


def _modes(file: SystemFile) -> frozenset[str]:
    if isinstance(file.modes, dict):
        return frozenset(MODES) - {mode for mode, on in file.modes.items() if not on}
    return frozenset(MODES if file.modes is None else file.modes)


def _wound_stats(names: list[str], stats: Sequence[Variable], place: Place) -> tuple[str, ...]:
    numbers = {fold(stat.id) for stat in stats if stat.type == "number"}
    for position, name in enumerate(names):
        if fold(name) not in numbers:
            place.document.fault((place / position).where, Phrase("fault-not-a-number-stat", name=name))
    return tuple(names)


def _initiative(notation: str, stats: Sequence[Variable], place: Place) -> str:
    numbers = [name for stat in stats if stat.type == "number" for name in (stat.id, stat.label)]
    try:
        parse(notation, dict.fromkeys(map(notation_name, numbers), 1))
    except DiceError as error:
        place.document.fault(place.where, error.phrase)
    return notation


def read_oracle(file: OracleFile, credit: str, place: Place) -> Oracle:
    """Return an oracle, and note its faults."""
    try:
        low, high = parse(file.dice).bounds()
    except DiceError as error:
        place.document.fault((*place.where, "dice"), error.phrase)
        low = 1
        high = file.rows[-1].max
    rows = []
    start = -LARGEST if low is None else low
    for row in file.rows:
        rows.append(OracleRow(start, row.max, row.text))
        start = row.max + 1
    if any(row.low > row.high for row in rows) or high is None or rows[-1].high < high:
        (place / "rows").fault("fault-oracle-rows", dice=file.dice)
    return Oracle(
        id=f"system:{file.id}",  # kept apart from any package's
        name=file.label or file.id,
        credit=credit,
        dice=file.dice,
        rows=tuple(rows),
        doubles=file.doubles,
    )


def _progress(file: ProgressFile) -> Progress:
    ranks = tuple(Rank(each.id, each.label or each.id, each.ticks) for each in file.ranks)
    return Progress(file.boxes, file.ticks, ranks, file.profile)
