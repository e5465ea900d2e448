"""A character, as it is stored."""

import msgspec
from msgspec import Struct, structs

from bot.dice.lazy import lazy
from bot.locales import Refusal
from bot.rules.formula import Scalar
from bot.rules.names import fold
from bot.rules.own_tracks import OwnTrack, own_tracks_in
from bot.rules.sheet import is_reserved
from bot.store import Write, characters, to_json
from bot.table.caller import Person
from bot.table.characters.action import CharacterAction, UsedOnce
from bot.table.characters.condition import Condition

LONGEST_NAME = 60


class Character(Struct, frozen=True, omit_defaults=True, dict=True):
    """A player's character or a non-player one. Read and change its stats through `sheets.py`."""

    id: int
    name: str
    owner: Person
    npc: bool = False
    stats: dict[str, Scalar] = {}  # only those that were set; the system supplies the rest
    last_check: int = 0  # kept only in games whose offers outlast the dice
    last_rest: int = 0  # the id of that rest's memo, since an earlier rest's offers have ended
    unlocks: tuple[str, ...] = ()  # ids of unlocks and levels, once for each time taken
    tags: tuple[str, ...] = ()
    notes: dict[str, str] = {}  # by name; change them through `notes.py`
    actions: tuple[CharacterAction, ...] = ()
    conditions: tuple[Condition, ...] = ()  # change them through `condition_changes.py`
    used: dict[str, UsedOnce] = {}  # by the name of the add-on
    extra_in: int = 0  # for a copy or a package's monster, the turn order that it ends with
    copy_of: int = 0  # for such a copy, its template
    offstage: bool = False  # a non-player character whose name the table has not been shown
    imported: dict[int, int] = {}  # checksums of what another program's file brought: names and values
    version: int = 0  # the database column overrides this field

    @lazy
    def tracks(self) -> tuple[OwnTrack, ...]:
        """Their own tracks, which are kept among the stats."""
        return own_tracks_in(self.stats)

    @lazy
    def number_names(self) -> frozenset[str]:
        """The names of the numbers that are stored for them, other than tracks and printed numbers."""
        numbers = {name for name, value in self.stats.items() if type(value) is int and not is_reserved(name)}
        return frozenset(numbers - {each.name for each in self.tracks})


_decode = msgspec.json.Decoder(Character).decode


def read_character(version: int, body: str) -> Character:
    """Return the character that a database row holds."""
    return structs.replace(_decode(body), version=version)


def save_character(character: Character) -> Write:
    """Return the write that updates a character, unless someone has changed it since it was read."""
    return characters.change(character.id, fold(character.name), character.version, to_json(character))


def clean_name(typed: str) -> str:
    """Return a character's name with single spaces. Refuse one that is blank or too long."""
    name = " ".join(typed.split())
    if not fold(name) or len(name) > LONGEST_NAME:
        raise Refusal("character-name-length", most=LONGEST_NAME)
    return name
