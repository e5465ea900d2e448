"""The names that mean something at a table: the game's, its people's and their macros'."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from bot.rules.names import split_specialisation
from bot.rules.system import System, kept_with_system
from bot.table.reader.pieces import name_key

Key = tuple[str, ...]

_SHORTEST_BEGINNING = 3
_LIKENESS = 0.8


class Kind(StrEnum):
    """What a token is. `request.lark` knows most of these by their value."""

    STAT = "STAT"  # or a skill
    PROFILE = "PROFILE"
    OFFER = "OFFER"
    LEVEL = "LEVEL"  # a named difficulty
    POSITION = "POSITION"
    EFFECT = "EFFECT"
    INPUT = "INPUT"
    OTHER_DICE = "OTHER_DICE"  # `dice=2d10`, in place of a profile's own
    MACRO = "MACRO"
    INITIATIVE = "INITIATIVE"
    PERSON = "PERSON"  # named with no `@`
    PLAYER = "PLAYER"  # named with one
    ALSO = "ALSO"  # more targets after the first, one to a line of its value
    ACTION = "ACTION"  # a phrase of `action_phrases.py`
    DC = "DC"
    VS = "VS"
    TIMES = "REPEAT"
    COMMA = "COMMA"
    FILLER = "FILLER"  # a word or a mark that changes no roll, such as "with"
    WORD = "WORD"  # any other
    # Dice notation.
    NUMBER = "number"
    DICE = "dice"
    SIGN = "sign"
    OPERATOR = "operator"
    OPEN = "open"
    CLOSE = "close"
    SUFFIX = "suffix"  # a modifier or a label


_SURE = (Kind.STAT, Kind.OFFER, Kind.DC, Kind.VS)  # names that may be terms even among the stakes


class KnownName(Struct, frozen=True):
    """What a name stands for: its kind, its id, and how the table spells it."""

    kind: Kind
    id: str
    label: str


class Names(dict[Key, KnownName]):
    """What some names stand for. They never change."""

    def __init__(self, names: Mapping[Key, KnownName]) -> None:
        super().__init__(names)
        self.beginnings = frozenset(key[: at + 1] for key in names for at in range(len(key)))
        self.sure_openings = frozenset(key[0] for key, known in names.items() if key and known.kind in _SURE)


DIFFICULTY_WORDS = "dc dn dv tn difficulty schwierigkeit dificultad difficulté dificuldade сложность"
_KEYWORDS = {
    Kind.DC: DIFFICULTY_WORDS,
    Kind.VS: "vs versus against",
    Kind.INITIATIVE: "initiative init",
}
# These are too short, or too like other words, to be read at a table of another language.
_LOCAL_KEYWORDS = {
    "de": {Kind.DC: "sg sw", Kind.VS: "gegen"},
    "es": {Kind.DC: "cd", Kind.VS: "contra"},
    "fr": {Kind.DC: "dd nd", Kind.VS: "contre"},
    "pt-BR": {Kind.DC: "cd", Kind.VS: "contra"},
    "ru": {Kind.DC: "сл кс", Kind.VS: "против"},
}
_FILLER = (
    "roll rolls check checks test make makes a an the my me with w using use and at on to for please pls"
)


class Vocabulary:
    """Several layers of names. Of two with one spelling, the earlier wins."""

    def __init__(self, *layers: Names) -> None:
        self._layers = tuple(filter(None, layers))

    def has_beginning(self, key: Key) -> bool:
        """Return whether some pieces are a name, or the first of a name's."""
        for layer in self._layers:  # noqa: SIM110, as `any` is slower and every piece asks
            if key in layer.beginnings:
                return True
        return False

    def may_have_sure_name(self, keys: Collection[str]) -> bool:
        """Return whether any of some pieces is the first of a stat, an offer, a `DC` or a `vs`."""
        return not all(layer.sure_openings.isdisjoint(keys) for layer in self._layers)

    def find(self, key: Key) -> KnownName | None:
        """Return what a name stands for, if anything."""
        for layer in self._layers:
            if known := layer.get(key):
                return known
        return None

    def find_kind(self, key: Key, kind: Kind) -> KnownName | None:
        """Return the name of this kind, even where one of another kind is spelt the same."""
        for layer in self._layers:
            known = layer.get(key)
            if known and known.kind is kind:
                return known
        return None


@lru_cache(maxsize=512)
def names_of(kind: Kind, *names: str) -> Names:
    """Return names that are their own ids, such as people's. A table's seldom change between two rolls."""
    return Names({name_key(name): KnownName(kind, name, name) for name in names})


@lru_cache(maxsize=512)
def specialisations(*stats: str) -> Names:
    """Return the short names of some stats, such as `Biology` for `Science (Biology)`."""
    short = {name_key(split_specialisation(stat)[1]): stat for stat in stats}
    return Names({key: KnownName(Kind.STAT, stat, stat) for key, stat in short.items() if key})


@kept_with_system
def game_names(system: System) -> Names:
    """Return the names that a game gives, each also without its spaces."""
    names = _spaced_names(system)
    without_spaces: dict[Key, KnownName] = {
        ("".join(key),): known for key, known in names.items() if "".join(key).isalpha()
    }
    stances = [(key, known) for key, known in names.items() if known.kind in (Kind.POSITION, Kind.EFFECT)]
    with_term = {(*key, known.kind.lower()): known for key, known in stances}  # `great effect`
    with_term |= {(known.kind.lower(), *key): known for key, known in stances}
    return Names(with_term | without_spaces | names)


def _spaced_names(system: System) -> dict[Key, KnownName]:
    """Return a game's names as it spells them. Each kind here gives way to those after it."""
    names = {**names_of(Kind.FILLER, *_FILLER.split()), **input_names(system)}
    for name, (kind, word) in system.stance_named.items():
        names[name_key(name)] = KnownName(Kind(kind.upper()), word, system.words.label(word))
    offers = system.by_every_name(
        [each for one in system.profiles for each in one.offers if each.can_be_named]
    )
    stats = {name: stat for name, stat in system.stat_named.items() if stat.type == "number"}
    # To name a track that is also an offer is to spend from it.
    spent = {name: offer for name, offer in offers.items() if name in system.tracks}
    # A profile called "Check" is not chosen by the "check" of `Stealth check`.
    profiles = {name: each for name, each in system.profile_named.items() if name not in _FILLER.split()}
    for kind, things in (
        (Kind.OFFER, offers),
        (Kind.LEVEL, system.difficulty_named),
        (Kind.PROFILE, profiles),
        (Kind.STAT, stats),
        (Kind.STAT, system.skill_named),
        (Kind.OFFER, spent),
    ):
        names |= {name_key(name): KnownName(kind, each.id, each.label) for name, each in things.items()}
    # Folding took the hyphen out of `9-again`, where it reads as a minus.
    for offer in offers.values():
        for label in system.names_of(offer)[:2]:
            names.setdefault(name_key(label), KnownName(Kind.OFFER, offer.id, offer.label))
    for kind, words in (*_KEYWORDS.items(), *_LOCAL_KEYWORDS.get(system.language, {}).items()):
        names = {**names_of(kind, *words.split()), **names}
    for alias, name in system.aliases.items():
        if name == "difficulty":
            names.setdefault(name_key(alias), KnownName(Kind.DC, name, alias))
    return names


@kept_with_system
def input_names(system: System) -> Names:
    """Return the inputs of all of a game's profiles."""
    inputs = [each for profile in (system.default_profile, *system.profiles) for each in profile.inputs]
    named = system.by_every_name(inputs).items()
    return Names({name_key(name): KnownName(Kind.INPUT, each.id, each.label) for name, each in named})


@kept_with_system
def condition_names(system: System) -> Mapping[Key, str]:
    """Return the label of each of a game's conditions by its names, and nothing by a name's first word."""
    names = {name_key(name): each.label for name, each in system.by_every_name(system.conditions).items()}
    return {key[:1]: "" for key in names} | names


@kept_with_system
def rollable_spellings(system: System) -> tuple[str, ...]:
    """Return the names in which a slip changes what is rolled."""
    kinds = (Kind.STAT, Kind.PROFILE, Kind.OFFER, Kind.POSITION, Kind.EFFECT)
    hidden = {stat.id for stat in system.stats if stat.hidden}
    names = _spaced_names(system).items()
    return tuple(" ".join(key) for key, known in names if known.kind in kinds and known.id not in hidden)


@lru_cache(maxsize=1024)
def likely_meant(typed: str, spellings: tuple[str, ...], *, cut_short: bool) -> list[str]:
    """Return the spellings that some words are a slip for or, if `cut_short`, the beginning of."""
    if len(typed) < _SHORTEST_BEGINNING:
        return []
    alike = [each for each in spellings if each[:1] == typed[0]]  # "right" is no slip for Might
    begun = [each for each in alike if cut_short and each.startswith(typed)]
    return begun or get_close_matches(typed, alike, 2, _LIKENESS)
