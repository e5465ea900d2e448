"""Reading who rolls a check, and against whom."""

from msgspec import Struct

from bot.locales import Phrase, Refusal
from bot.rules.profile import Profile
from bot.table.characters.character import Character
from bot.table.checks.model.action import MOST_TARGETS
from bot.table.checks.model.request import ServerRole, Who
from bot.table.reader.clauses import Clause, kinds_of
from bot.table.reader.doubts import Doubts
from bot.table.reader.named_dice import rolls_an_amount
from bot.table.reader.options import CheckOptions
from bot.table.reader.people import Somebody, as_opposite
from bot.table.reader.prose import as_words, has_unknown_words
from bot.table.reader.table_names import TableNames
from bot.table.reader.vocabulary import Kind

_AIMING_WORDS = ("on", "at", "to")
_NAMED = (Kind.PERSON, Kind.PLAYER)
_TARGETS = (Kind.VS, Kind.ALSO)


class NamedPeople(Struct, frozen=True):
    """Those whom the words and the options name."""

    actors: tuple[Who, ...]
    group: ServerRole | None
    other: Who | None  # the opponent or the target
    other_is_opponent: bool  # as far as the way in which they were named tells
    more_targets: tuple[Who, ...] = ()

    @property
    def targets(self) -> tuple[Who, ...]:
        """All whom the check is aimed at, each once."""
        return tuple(dict.fromkeys(self.as_listed))

    @property
    def as_listed(self) -> tuple[Who, ...]:
        """The targets as they were typed, where one may be named for each of several attacks."""
        return (self.other, *self.more_targets) if self.other else ()


def settle_names(
    names: TableNames, clauses: list[Clause], profile: Profile, doubts: Doubts, *, is_aimed: bool
) -> list[Clause]:
    """Make each name a PLAYER who rolls, someone that the check is VS, or mere words.

    `is_aimed` says that the words name a profile with a target, whose name then needs no `vs`.
    """
    kinds = kinds_of(clauses)
    if Kind.PERSON not in kinds and Kind.PLAYER not in kinds:
        return clauses
    has_other = Kind.VS in kinds
    found: list[Clause] = []
    for at, clause in enumerate(clauses):
        if is_aimed and clause.kind in _NAMED and found and found[-1].kind in _TARGETS:  # `vs @Kara @Bran`
            others = [clause] if clause.kind is Kind.PLAYER else []
            clause = doubts.choose(Phrase("doubt-meaning", word=clause.text), _as(Kind.ALSO, clause), *others)
        elif clause.kind is Kind.PERSON:
            so_far = [*found, *clauses[at:]]
            clause = _bare_name(names, so_far, at, doubts, is_target=is_aimed and not has_other)
        elif clause.kind is Kind.PLAYER and not has_other and _may_be_aimed_at(names, found, profile):
            doubt = Phrase("doubt-meaning", word=clause.text)
            clause = doubts.choose(doubt, _as(Kind.VS, clause), clause)
        has_other = has_other or clause.kind is Kind.VS
        found.append(clause)
    return found


def read_people(
    names: TableNames, clauses: list[Clause], options: CheckOptions, doubts: Doubts
) -> NamedPeople:
    """Return who rolls and against whom. Several players make a group."""
    people = names.people
    rollers: list[Somebody] = []
    if chosen := options.role or options.player:
        rollers.append(chosen)
    else:
        rollers += [people.roller(each.value, doubts) for each in clauses if each.kind is Kind.PLAYER]
    other, is_opponent = _read_other(names, clauses, options, doubts)
    more = _more_targets(names, clauses, options, doubts)
    roles = [each for each in rollers if isinstance(each, ServerRole)]
    if roles and rollers[1:] and clauses[0].text.casefold() == "group":  # `group Prowl @Kara @Bran`
        rollers = rollers[1:]
        roles = roles[1:]
    if len(roles) == len(rollers) and len({each.id for each in roles}) == 1:  # `group Prowl @everyone`
        rollers = rollers[:1]
    if options.character and (roles or len(rollers) > 1):
        raise Refusal("group-has-no-as")
    if roles and len(rollers) > 1:
        raise Refusal("group-is-one-role")
    if roles:
        return NamedPeople((), roles[0], other, is_opponent, more)
    players = [each for each in rollers if not isinstance(each, ServerRole)]
    actors = [people.actor(each, options.character) for each in players] or [
        people.actor(None, options.character)
    ]
    return NamedPeople(tuple(dict.fromkeys(actors)), None, other, is_opponent, more)


def _more_targets(
    names: TableNames, clauses: list[Clause], options: CheckOptions, doubts: Doubts
) -> tuple[Who, ...]:
    if options.target_ids or options.target or options.against:
        return tuple(Who(character_id=each) for each in options.target_ids[1:])
    listed = [name for each in clauses if each.kind is Kind.ALSO for name in each.value.split("\n")]
    if len(listed) >= MOST_TARGETS:
        raise Refusal("targets-too-many", most=MOST_TARGETS)
    return tuple(as_opposite(names.people.opposite(each, doubts)) for each in listed)


def _read_other(
    names: TableNames, clauses: list[Clause], options: CheckOptions, doubts: Doubts
) -> tuple[Who | None, bool]:
    people = names.people
    named = next((each.value for each in clauses if each.kind is Kind.VS), "")
    if options.target_ids:
        return Who(character_id=options.target_ids[0]), False
    if options.target:
        # Here a name that the table does not know is meant as it stands.
        found = people.find(options.target, doubts)
        character = found if isinstance(found, Character) else None
        if options.against and not (character and character.owner.id == options.against.id):
            raise Refusal("character-not-theirs", name=options.target, player=options.against.name)
        who = Who(options.against, character.id) if character else Who(name=options.target)
        return who, bool(options.against or named)
    if options.against:
        return Who(options.against), True
    if named:
        return as_opposite(people.opposite(named, doubts)), True
    return None, False


def _bare_name(
    names: TableNames, clauses: list[Clause], at: int, doubts: Doubts, *, is_target: bool
) -> Clause:
    clause = clauses[at]
    earlier = [each for each in clauses[:at] if each.kind not in (Kind.FILLER, Kind.COMMA)]
    if all(each.kind is Kind.PLAYER for each in earlier) and not has_unknown_words(clauses):
        return _as(Kind.PLAYER, clause)  # `Kara Stealth`
    if is_target:
        return _as(Kind.VS, clause)
    character = names.people.roster.find(clause.value)
    roles = [_as(Kind.VS, clause), _as(Kind.PLAYER, clause)]
    if not earlier or (names.context.is_gm and not (character and character.npc)):
        roles.reverse()
    return doubts.choose(Phrase("doubt-meaning", word=clause.text), *roles, as_words(clause))


def _may_be_aimed_at(names: TableNames, earlier: list[Clause], profile: Profile) -> bool:
    """Return whether a mention may be of a target, as in `Insight on @Bran` or `Ogre Melee @Kara`."""
    before = earlier[-1] if earlier else None
    if before is None or before.kind is Kind.COMMA:
        return False
    if before.kind is Kind.FILLER and before.text.split()[-1].casefold() in _AIMING_WORDS:
        return True
    if profile.aimed and profile.contest.rolls == "actor" and not names.context.is_gm:  # `aid @Bran`
        return True
    kinds = [each.kind for each in earlier if each.kind is not Kind.FILLER]
    follows_roller = kinds[:1] == [Kind.PLAYER] and kinds[-1] is not Kind.PLAYER
    return profile.takes_target and (follows_roller or rolls_an_amount(names.system, profile))


def _as(kind: Kind, clause: Clause) -> Clause:
    return Clause(kind, clause.tokens, clause.start, clause.end, clause.text, clause.value)
