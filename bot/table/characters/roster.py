"""A table's characters."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, structs

from bot.dice.lazy import lazy
from bot.locales import Phrase, Refusal
from bot.rules.names import MOST_HINTED, first_few, fold, has_words, hint
from bot.rules.sized_cache import SizedCache
from bot.store.writes import Row
from bot.table.caller import Person
from bot.table.characters.character import Character, read_character
from bot.table.reader.pieces import name_key

MOST_CHARACTERS = 200

_BYTES_FOR_A_STORED_BYTE = 8


class Roster(Struct, frozen=True, dict=True):
    """Every character at a table, hidden ones too, and who is using which."""

    characters: list[Character] = []
    in_use: dict[int, Character] = {}  # by user id
    unknown: frozenset[int] = frozenset()  # the ids of those whose names are kept from the caller

    @lazy
    def with_id(self) -> dict[int, Character]:
        """Every character, by id."""
        return {each.id: each for each in self.characters}

    @lazy
    def with_key(self) -> dict[tuple[str, ...], list[Character]]:
        """Every character, by the form in which typed text is searched for a name."""
        found: dict[tuple[str, ...], list[Character]] = {}
        for each in self.characters:
            found.setdefault(name_key(each.name), []).append(each)
        return found

    @lazy
    def owners(self) -> list[Person]:
        """Everyone who has a character."""
        return list({each.owner: None for each in self.characters})

    @lazy
    def fights(self) -> set[int]:
        """The turn orders for which characters have been made."""
        return {each.extra_in for each in self.characters} - {0}

    @lazy
    def number_names(self) -> frozenset[str]:
        """The names of all the numbers that are stored on anyone's sheet."""
        return frozenset().union(*[each.number_names for each in self.characters])

    @lazy
    def onstage(self) -> "Roster":
        """The roster of someone who knows of no offstage character."""
        return self.hiding([each for each in self.characters if each.offstage])

    @lazy
    def known(self) -> list[Character]:
        """The characters whose names the caller may know."""
        return [each for each in self.characters if each.id not in self.unknown]

    def hiding(self, characters: Iterable[Character]) -> Self:
        """Return the roster of someone who may not know of these characters."""
        return structs.replace(self, unknown=frozenset([each.id for each in characters]))

    def find(self, name: str) -> Character | None:
        """Return the character with this name, if the caller may know of one."""
        return self._with_name.get(fold(name))

    def pick(self, name: str, suggested: Iterable[Character]) -> Character:
        """Return the character with this name, or refuse with the nearest names in `suggested`."""
        if found := self.find(name):
            return found
        names = [each.name for each in suggested]
        having = [each for each in names if has_words(each, name)]
        near = Phrase("hint-nearest", names=first_few(having, MOST_HINTED)) if having else hint(name, names)
        raise Refusal("unknown-character", name=name, hint=near)

    def whole_name(self, name: str) -> str:
        """Return the name of the only known character who has these words in theirs, or else the words."""
        having = [each.name for each in self.known if has_words(each.name, name)]
        return having[0] if len(having) == 1 and not self.find(name) else name

    def by_id(self, character_id: int) -> Character:
        """Return the character with this id, or refuse if it has been removed."""
        if character := self.with_id.get(character_id):
            return character
        raise Refusal("character-gone")

    def require_room_for(self, count: int) -> None:
        """Refuse if this many new characters would take the table past its limit."""
        if count and len(self.characters) + count > MOST_CHARACTERS:
            raise Refusal("characters-too-many", most=MOST_CHARACTERS)

    @lazy
    def _with_name(self) -> dict[str, Character]:
        return {fold(each.name): each for each in self.known}


class _LastRead(Struct, frozen=True):
    rows: list[Row] = []
    characters: dict[Row, Character] = {}
    roster: Roster = Roster()


class RosterCache:
    """Keeps each table's roster between operations, so that only a character who has changed is decoded.

    The rows are still read every time, and compared whole, so it is never out of date.
    """

    def __init__(self) -> None:
        self._tables: SizedCache[int, _LastRead] = SizedCache(most=1024, room=16 << 20)

    def roster(self, table_id: int, rows: list[Row]) -> Roster:
        """Return the roster that the rows of `characters.at_table` hold."""
        last = self._tables.get(table_id) or _LastRead()
        if rows == last.rows:
            return last.roster
        read = {row: last.characters.get(row) or read_character(row[0], row[1]) for row in rows}
        # The rows repeat a character for each user who has it in use.
        by_id = {each.id: each for each in read.values()}
        in_use = {row[2]: by_id[each.id] for row, each in read.items() if row[2]}
        roster = Roster(list(by_id.values()), in_use)
        weight = _BYTES_FOR_A_STORED_BYTE * sum([len(row[1]) for row in rows])
        return self._tables.keep(table_id, _LastRead(rows, read, roster), weight).roster
