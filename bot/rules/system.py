"""A game's rules, as play sees them."""

import pickle
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, wraps
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct, structs

from bot.dice import RANDOM, Effort, Given
from bot.locales import Words
from bot.rules.advancement import Advancement
from bot.rules.conditions import Concentration, ConditionRule, InitiativeCheck
from bot.rules.errors import RulesError
from bot.rules.formula import TOTAL, Apply, Formula, Scalar
from bot.rules.names import N, Named, fold, hint, index, notation_name, pick, split_specialisation
from bot.rules.odds import odds
from bot.rules.oracle import Oracle
from bot.rules.plan import RollInputs
from bot.rules.printed import printed_stats
from bot.rules.profile import Profile
from bot.rules.reference import CharacterTemplate
from bot.rules.resolve_arguments import as_rules_errors, faces_as_numbers, require_opposable, roll_inputs_for
from bot.rules.resolver import Result, contested, resolve
from bot.rules.rests import Rest
from bot.rules.short_form import ShortForm
from bot.rules.typed_text import whole_number
from bot.rules.variable import Variable
from bot.rules.wording import Wording

T = TypeVar("T")

MODES = ("do", "say", "story", "roll")

Engagement: TypeAlias = Literal["ask", "auto", "off"]


class Skill(Struct, frozen=True):
    """A skill, with the character's own rating in it and the stat that goes with it."""

    id: str
    label: str
    rating: Variable
    stat: str = ""


class Difficulty(Struct, frozen=True):
    """A named difficulty, such as Hard."""

    id: str
    label: str
    target: int


class Health(Struct, frozen=True):
    """The stats that hold hit points and their maximum, and what happens at zero."""

    stat: str
    max_stat: str = ""
    zero_effect: str = ""


class Rank(Struct, frozen=True):
    """How hard a progress track is to fill."""

    id: str
    label: str
    ticks: int  # in one mark


class Initiative(Struct, frozen=True):
    """What a turn order goes by."""

    dice: str = "1d20"
    lowest_first: bool = False
    ties: bool = True
    check: InitiativeCheck | None = None


class Progress(Struct, frozen=True):
    """A game's rules for progress tracks, such as vows."""

    boxes: int
    ticks: int  # in one box
    ranks: tuple[Rank, ...]
    profile: str = ""


class RuleSection(Struct, frozen=True):
    """A section of the rules, in its author's markdown."""

    label: str
    text: str

    @property
    def id(self) -> str:
        """Its heading, which is its only name."""
        return self.label


class System(Struct, frozen=True, eq=False, kw_only=True, dict=True):
    """A game: its stats, profiles and other rules, whichever format they were written in."""

    id: str
    name: str
    version: str = ""
    description: str = ""
    family: str = ""  # the group that it is listed in
    first_steps: tuple[str, ...] = ()  # commands to try
    hash: str = ""  # of its files
    variant_of: str = ""  # the id of the game that it varies
    engagement: Engagement = "ask"
    stats: tuple[Variable, ...] = ()
    tracks: frozenset[str] = frozenset()  # the stats that play raises and lowers, folded
    skills: tuple[Skill, ...] = ()
    freeform: bool = True
    main_stats: tuple[str, ...] = ()  # the ids of those that a new character is asked for, if the game says
    templates: tuple[CharacterTemplate, ...] = ()
    health: Health | None = None
    difficulties: tuple[Difficulty, ...] = ()
    profiles: tuple[Profile, ...] = ()
    default_profile: Profile
    has_only_moves: bool = False  # its author wrote no usual roll, so a check must say which move it is
    rules: tuple[RuleSection, ...] = ()
    modes: frozenset[str] = frozenset(MODES)
    script: str = ""
    wound_stats: tuple[str, ...] = ()  # those, other than health, that show how hurt someone is
    initiative: Initiative = Initiative()
    advancement: Advancement | None = None
    progress: Progress | None = None
    oracles: tuple[Oracle, ...] = ()
    conditions: tuple[ConditionRule, ...] = ()
    roll_groups: Mapping[str, tuple[str, ...]] = {}  # such as "saves", each with the ids of its rolls
    concentration: Concentration | None = None
    rests: tuple[Rest, ...] = ()
    aliases: Mapping[str, str] = {}  # other names that players type, each with the id that it stands for
    short_forms: tuple[ShortForm, ...] = ()
    translations: Mapping[str, Mapping[str, str]] = {}  # by language, then by English label
    language: str = "en"  # of its labels
    english: Mapping[tuple[str, str], str] = {}  # each translated label as it was, by id and label
    words: Wording = Wording()  # its positions, its effects and its zero effect

    @property
    def label(self) -> str:
        """Its name, so that it can be picked like anything else."""
        return self.name

    @cached_property
    def weight(self) -> int:
        """Its bytes when pickled, which is what a cache that holds it counts."""
        return len(pickle.dumps(self))

    @cached_property
    def translated(self) -> dict[str, "System"]:
        """This system in each language that has been asked for. Kept here, to be freed with it."""
        return {}

    @cached_property
    def rules_and_conditions(self) -> tuple[RuleSection, ...]:
        """The sections of its rules, and then one for each move and condition that has a description."""
        headings = {fold(each.label) for each in self.rules}
        described = [RuleSection(each.label, each.full_text) for each in self.profiles if each.full_text]
        described += [
            RuleSection(each.label, each.description) for each in self.conditions if each.description
        ]
        return (*self.rules, *(each for each in described if fold(each.label) not in headings))

    @cached_property
    def skill_ratings(self) -> tuple[Variable, ...]:
        """Each skill's rating as one more stat, unless a stat has that name already."""
        taken = self.by_every_name(self.stats)
        skills = [skill for skill in self.skills if fold(skill.id) not in taken]
        return tuple(structs.replace(skill.rating, label=skill.label) for skill in skills)

    @cached_property
    def stat_named(self) -> dict[str, Variable]:
        """The stats and skills, by each of their folded names."""
        return self.by_every_name((*self.skill_ratings, *self.stats))

    @cached_property
    def printed_named(self) -> dict[str, Variable]:
        """The numbers that a sheet can have printed, by each of their folded names."""
        return printed_stats(self)

    @cached_property
    def stat_aliases(self) -> dict[str, str]:
        """The folded id of each stat or skill that has an alias, by that folded alias."""
        return {fold(alias): fold(stat.id) for alias in self.aliases if (stat := self.declares(alias))}

    @cached_property
    def operand_named(self) -> dict[str, str]:
        """The id of each number, by each name that it has in dice notation."""
        named = self.by_every_name((*self.stats, *self.skill_ratings))
        return {notation_name(name): stat.id for name, stat in named.items() if stat.type == "number"}

    @cached_property
    def track_stats(self) -> list[Variable]:
        """The declared stats and skills that are tracks."""
        return [stat for stat in (*self.stats, *self.skill_ratings) if fold(stat.id) in self.tracks]

    @cached_property
    def ceilings(self) -> dict[str, str]:
        """The stat that holds a stat's maximum, by the folded id of each that has one."""
        ceilings = {fold(stat.id): stat.ceiling for stat in self.stats if stat.ceiling}
        if self.health and self.health.max_stat:
            ceilings[fold(self.health.stat)] = self.health.max_stat
        return ceilings

    @cached_property
    def stat_by_id(self) -> dict[str, Variable]:
        """The stats and then the skills, by their folded ids."""
        return {fold(stat.id): stat for stat in (*self.stats, *self.skill_ratings)}

    @cached_property
    def followers(self) -> dict[str, list[str]]:
        """The folded ids of the stats whose defaults read a stat, by its folded id."""
        reads = [(key, name) for key, stat in self.stat_by_id.items() for name in _read_by_formula(stat)]
        if self.health:
            reads.append((fold(self.health.stat), self.health.max_stat))
        followers: dict[str, list[str]] = {}
        for follower, name in reads:
            stat = self.declares(name)
            followers.setdefault(fold(stat.id if stat else name), []).append(follower)
        return followers

    @cached_property
    def read_by_track_rules(self) -> frozenset[str]:
        """The folded names that any track's rules read, among them a card's inputs and offers."""
        formulas = (each for stat in self.stats for rule in stat.rules for each in (rule.when, rule.amount))
        return frozenset(name for formula in formulas if formula for name in formula.stats)

    @cached_property
    def skill_named(self) -> dict[str, Skill]:
        """The skills, by each of their folded names."""
        return self.by_every_name(self.skills)

    @cached_property
    def profile_named(self) -> dict[str, Profile]:
        """The profiles, by each of their folded names."""
        return {"default": self.default_profile} | self.by_every_name(self.profiles)

    @cached_property
    def difficulty_named(self) -> dict[str, Difficulty]:
        """The difficulties, by each of their folded names."""
        return self.by_every_name(self.difficulties)

    @cached_property
    def defences(self) -> frozenset[str]:
        """The names of the stats that serve as a difficulty."""
        ids = {profile.difficulty_from for profile in self.profiles}
        return frozenset(name for name, stat in self.stat_named.items() if stat.id in ids)

    @cached_property
    def words_for_stakes(self) -> frozenset[str]:
        """The folded names of what a roll gains or costs, so that a number before one is seldom a bonus."""
        return frozenset(fold(alias) for alias, name in self.aliases.items() if name == "stakes")

    @cached_property
    def stance_named(self) -> dict[str, tuple[str, str]]:
        """Every position and effect, by each folded name: which of the two it is, and the profile's word."""
        stances = [("effect", word) for profile in self.profiles for word in profile.effects]
        stances += [("position", word) for profile in self.profiles for word in profile.positions]
        translated = {fold(self.words.label(word)): (kind, word) for kind, word in stances}
        own = {fold(word): (kind, word) for kind, word in stances}
        aliased = {fold(alias): own[fold(name)] for alias, name in self.aliases.items() if fold(name) in own}
        return aliased | translated | own

    @cached_property
    def touches_sheets(self) -> bool:
        """Whether a check may read or change a character's tracks of its own accord."""
        earnings = self.advancement.earnings if self.advancement else ()
        earns = any(earning.on in ("miss", "check_outcome") for earning in earnings)
        uses_stats = any(profile.offers or profile.changes or profile.stats_read for profile in self.profiles)
        return earns or uses_stats or bool(self.script)

    @cached_property
    def has_late_offers(self) -> bool:
        """Whether any offer ends with the roller's next check."""
        return any(offer.lapses for each in self.profiles for offer in each.offers)

    @cached_property
    def lapsing_tracks(self) -> frozenset[str]:
        """The tracks whose change ends some offer."""
        return frozenset(
            name for each in self.profiles for offer in each.offers for name in offer.while_unchanged
        )

    def names_of(self, thing: Named) -> tuple[str, str, str]:
        """Return a thing's label, its English label and its id, any of which a person may type."""
        return thing.label, self.english.get((thing.id, thing.label), thing.label), thing.id

    def value_label(self, variable: Variable, value: Scalar) -> str:
        """Return a stat's or an input's value as the table reads it, which can also be typed."""
        if isinstance(value, bool):
            return Words(self.language).plain("value-yes" if value else "value-no")
        words = variable.words
        return words.label(str(value)) if variable.choices else words.labels_in(str(value))

    def dice_label(self, notation: str) -> str:
        """Return dice, such as `2d6[fire]`, with their damage types as the table reads them."""
        for words in {each.damage.words for each in self.profiles}:
            notation = words.labels_in(notation)
        return notation

    def pick(self, kind: str, typed: str, things: Sequence[N]) -> N:
        """Return one of this system's things by any of its names, or refuse and offer the nearest."""
        key = tuple((thing.id, thing.label) for thing in things)
        if key not in self._positions:
            position_of = {id(thing): n for n, thing in enumerate(things)}
            self._positions[key] = {
                name: position_of[id(each)] for name, each in self.by_every_name(things).items()
            }
        position = self._positions[key].get(fold(typed))
        return pick(kind, typed, things) if position is None else things[position]

    @cached_property
    def _positions(self) -> dict[tuple[tuple[str, str], ...], dict[str, int]]:
        """For each list that has been picked from, known by its ids and labels: where each name is in it."""
        return {}

    def by_every_name(self, things: Sequence[N]) -> dict[str, N]:
        """Return things by every folded name. An id wins, then a label, an English label, and an alias."""
        by_id = {thing.id: thing for thing in things}
        by_alias = {fold(alias): by_id[name] for alias, name in self.aliases.items() if name in by_id}
        without_brackets = {}  # a check's words lose them: `Fighting (Brawl)`
        by_english = {}
        for thing in things:
            label, english, _ = self.names_of(thing)
            for name in (label, english):
                without_brackets[fold(re.sub(r"[()]", " ", name))] = thing
            by_english[fold(english)] = thing
        return by_alias | without_brackets | by_english | index(things)

    def declares(self, name: str) -> Variable | None:
        """Return the stat or skill with this name, if the system has one."""
        return self.stat_named.get(fold(name))

    def profile(self, name: str | None) -> Profile:
        """Return the profile with this name, or the default for no name. Refuse an unknown one."""
        if not name:
            return self.default_profile
        return self.profile_named.get(fold(name)) or pick("profile", name, self.profiles)

    def profile_of(self, *rolled: str) -> str:
        """Return the first profile that one of these skills or stats brings with it, or an empty name."""
        for name in filter(None, rolled):
            stat = self.declares(name)
            if stat is None and "(" in name:  # `Fighting (Sword)` is rolled as the game's own Fighting is
                stat = self.declares(split_specialisation(name)[0])
            if stat and stat.profile:
                return stat.profile
        return ""

    def is_healing(self, profile: Profile) -> bool:
        """Return whether a profile's amount helps its target: it adds its total to their health."""
        health = self.health.stat if self.health else ""
        changes = (change for offer in profile.target_offers for change in offer.to_target)
        return any(each.stat == health and _is_total(each.amount) for each in changes)

    def difficulty(self, profile: Profile, given: int | str) -> int:
        """Return the target that `given` stands for: a number, or a difficulty's name."""
        if profile.difficulty is None:
            raise RulesError("difficulty-has-no-place", profile=profile.label)
        if named := self.difficulty_named.get(fold(str(given))):
            return named.target
        if whole_number(str(given)) is None:
            labels = [each.label for each in self.difficulties]
            key = "unknown-difficulty" if labels else "difficulty-not-a-number"
            raise RulesError(key, name=str(given), hint=hint(str(given), labels))
        return int(Variable(id="difficulty", label="difficulty").read(given))

    def resolve(
        self,
        profile: str | None = None,
        bonus: int = 0,
        difficulty: int | str | None = None,
        inputs: Mapping[str, Scalar] | None = None,
        opponent_bonus: int | None = None,
        faces: Sequence[int | str] | None = None,
    ) -> Result:
        """Roll a check. An `opponent_bonus` makes it opposed; the opponent's faces follow the actor's."""
        actor, opponent = self._roll_inputs(profile, bonus, difficulty, inputs, opponent_bonus)
        with as_rules_errors():
            source = RANDOM if faces is None else Given(faces_as_numbers(actor, faces))
            result = resolve(actor, source, source)
            if opponent:
                result = contested(actor, result, resolve(opponent, source, source))
            if isinstance(source, Given):
                source.finish()
        return result

    def odds(
        self,
        profile: str | None = None,
        bonus: int = 0,
        difficulty: int | str | None = None,
        inputs: Mapping[str, Scalar] | None = None,
        opponent_bonus: int | None = None,
    ) -> dict[str | None, Fraction]:
        """Return the chance of each outcome, for the same arguments as `resolve`."""
        with as_rules_errors():
            actor, opponent = self._roll_inputs(profile, bonus, difficulty, inputs, opponent_bonus)
            return odds(actor, opponent, Effort.FULL).chances

    def _roll_inputs(
        self,
        name: str | None,
        bonus: int,
        difficulty: int | str | None,
        inputs: Mapping[str, Scalar] | None,
        opponent_bonus: int | None,
    ) -> tuple[RollInputs, RollInputs | None]:
        profile = self.profile(name)
        if opponent_bonus is not None:
            require_opposable(profile, has_difficulty=difficulty is not None)
        target = None if difficulty is None else self.difficulty(profile, difficulty)
        return roll_inputs_for(profile, bonus, target, inputs or {}, opponent_bonus)


def _read_by_formula(stat: Variable) -> tuple[str, ...]:
    return stat.formula.stats if stat.formula else ()


def _is_total(amount: Formula) -> bool:
    """Return whether a formula is the total, perhaps rounded."""
    return amount in (TOTAL, Apply("whole", (TOTAL,)))


def kept_with_system(work_out: Callable[[System], T]) -> Callable[[System], T]:
    """Have a function's result for a system kept as long as that system is, like a `cached_property`."""
    name = f"{work_out.__module__}.{work_out.__name__}"

    @wraps(work_out)
    def kept(system: System) -> T:
        known: dict[str, T] = system.__dict__
        if name not in known:
            known[name] = work_out(system)
        return known[name]

    return kept
