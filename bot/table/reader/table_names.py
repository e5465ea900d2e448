"""All that the reader knows of a table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import structs

from bot.dice.lazy import lazy
from bot.rules.formula import Scalar
from bot.rules.names import fold
from bot.rules.sheet import Sheet
from bot.table.caller import Person
from bot.table.characters.action_formulas import ActionFormulas
from bot.table.characters.character import Character
from bot.table.characters.roster import Roster
from bot.table.characters.sheets import HasStats, sheet_of
from bot.table.checks.model.request import ServerRole
from bot.table.context import Context
from bot.table.reader.people import EVERYONE, People
from bot.table.reader.pieces import name_key
from bot.table.reader.vocabulary import (
    Key,
    Kind,
    Vocabulary,
    game_names,
    input_names,
    names_of,
    rollable_spellings,
    specialisations,
)
from bot.table.turns.stored import stored_order
from bot.table.views.characters import may_see

if TYPE_CHECKING:
    from bot.table.reader.tokens import Tokenized

_AGAINST = ("vs", "versus", "against")


class TableNames:
    """The game, the people and the macros that some text is read against."""

    def __init__(self, people: People, macros: Mapping[str, str]) -> None:
        self.people = people
        self.context = people.context
        self.system = people.context.system
        self.macros = macros  # each one's text, by its name
        self.actions: frozenset[str] = frozenset()  # the macros that are a character's
        self.mention_is_target = False  # since whoever is mentioned lacks the action that is named
        self.saved_for: Character | None = None  # whose sheet every roll is read against, if anyone's
        self.stand_in_stats: dict[str, Scalar] = {}  # for any that a sheet lacks
        self.scanned: dict[tuple[str, bool], Tokenized] = {}  # what `tokenize` has found so far

    @lazy
    def undeclared_stats(self) -> list[str]:
        """The numbers that the game does not declare, on any sheet that the caller may see."""
        stored = self.people.roster.number_names.union(self.saved_for.number_names if self.saved_for else ())
        undeclared = {name for name in stored if fold(name) not in self.system.stat_named}
        if not undeclared:
            return []
        bearers = [each for each in self._characters if not undeclared.isdisjoint(each.number_names)]
        seen = [each.number_names for each in bearers if self._is_seen(each)]
        return sorted(undeclared & set().union(*seen))

    @property
    def _characters(self) -> list[Character]:
        return [*self.people.roster.characters, *filter(None, [self.saved_for])]

    def _is_seen(self, character: Character) -> bool:
        return character is self.saved_for or may_see(self.context, character)

    @lazy
    def tracks(self) -> dict[Key, str]:
        """What a cost can be paid from, by each of its names."""
        declared = self.system.by_every_name(self.system.track_stats)
        own_tracks = [track.name for each in filter(self._is_seen, self._characters) for track in each.tracks]
        own = {name_key(name): name for name in (*self.undeclared_stats, *own_tracks)}
        return own | {name_key(name): each.id for name, each in declared.items()}

    @lazy
    def vocabulary(self) -> Vocabulary:
        """Every name. A stat of someone's own gives way to the game's stats, but to nothing else."""
        return Vocabulary(
            names_of(Kind.STAT, *self.undeclared_stats),
            game_names(self.system),
            names_of(Kind.MACRO, *self.macros),
            names_of(Kind.PERSON, *EVERYONE, *self.people.names),
            input_names(self.system),
            specialisations(*self.undeclared_stats),
        )

    @lazy
    def spellings(self) -> tuple[str, ...]:
        """The names that a slip of the finger may have been meant for."""
        own = (" ".join(name_key(name)) for name in (*self.undeclared_stats, *self.macros))
        return (*rollable_spellings(self.system), *own)

    @property
    def rolls_pools(self) -> bool:
        """Whether a bonus is so many more dice, which people write as `+1d`."""
        return self.system.default_profile.bonus_to in ("dice", "pools")

    def sheet(self, holder: HasStats | None) -> Sheet:
        """Return the sheet that someone's dice are read against."""
        return sheet_of(self.system, self.saved_for or holder, self.stand_in_stats)

    @lazy
    def without_macros(self) -> "TableNames":
        """The names that a macro's own text is read against."""
        return self._with_macros({})

    def with_actions_of(self, character: Character | None) -> "TableNames":
        """Return the names with a character's actions, which win over macros that are called the same."""
        actions = ActionFormulas(self.system, character).actions() if character else {}
        taken = {name_key(name) for name in actions}
        others = {name: text for name, text in self.macros.items() if name_key(name) not in taken}
        names = self._with_macros(actions | others)
        names.actions = frozenset(actions)
        return names

    def _with_macros(self, macros: Mapping[str, str]) -> "TableNames":
        names = TableNames(self.people, macros)
        names.stand_in_stats = self.stand_in_stats
        names.saved_for = self.saved_for
        names.undeclared_stats = self.undeclared_stats  # which takes a look at every sheet
        return names

    def is_skill(self, stat_id: str) -> bool:
        """Return whether a stat is one of the game's skills."""
        return fold(stat_id) in self.system.skill_named


async def table_names(
    context: Context,
    macros: Mapping[str, str] | None = None,
    mentioned: Mapping[int, Person] | None = None,
    roles: Mapping[int, ServerRole] | None = None,
    *,
    posting: str = "",
) -> TableNames:
    """Return the names at the caller's table, with any members and roles that Discord resolved.

    Text that the caller is `posting` may aim at a hidden character by its whole name, which a GM has said
    aloud. Suggestions and odds may not, or a player could guess at names unseen.
    """
    roster = await context.roster()
    if roster.unknown and posting:
        roster = _showing_those_aimed_at(roster, name_key(posting))
    people = People(context, roster, mentioned or {}, roles or {})
    if len(roster.fights) > 1 and (order := await stored_order(context)):
        people.fight_here = order.id
    return TableNames(people, macros or {})


def _showing_those_aimed_at(roster: Roster, words: Key) -> Roster:
    """Return the roster of someone who knows each character whose whole name follows a `vs`."""
    longest = max(map(len, roster.with_key))
    aims = [words[at + 1 : at + 1 + longest] for at, word in enumerate(words) if word in _AGAINST]
    named = [roster.with_key.get(aim[:end], ()) for aim in aims for end in range(1, len(aim) + 1)]
    shown = roster.unknown.intersection(each.id for namesakes in named for each in namesakes)
    return structs.replace(roster, unknown=roster.unknown - shown) if shown else roster
