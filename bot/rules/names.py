"""Finding a thing by a name that someone typed."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from bot.locales import Phrase
from bot.rules.errors import RulesError

MOST_HINTED = 12

_SHORTEST_STEM = 4
_MOST_WORDS_SOUGHT = 5
_MOST_REMEMBERED = 8192
_LONGEST_REMEMBERED = 100
# A file can hold a NUL, which no key in PostgreSQL can, and which is typed back as U+FFFD.
_LOOK_ALIKE = str.maketrans({"_": " ", "-": " ", "’": "'", "\0": "\ufffd"})


class Named(Protocol):
    """Anything with an id and a label, by either of which it can be picked."""

    @property
    def id(self) -> str:
        """Its name in the system's file."""

    @property
    def label(self) -> str:
        """What players see."""


N = TypeVar("N", bound=Named)


class _Folded(dict[str, str]):
    """A cache of folded names. A check folds hundreds, and a known one costs no call of Python."""

    def __missing__(self, name: str) -> str:
        folded = " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKE).split())
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        if len(name) <= _LONGEST_REMEMBERED:
            self[name] = folded
        return folded


fold = _Folded().__getitem__
"""The form in which names are compared: `Sleight_of-Hand` is `sleight of hand`."""


def split_specialisation(name: str) -> tuple[str, str]:
    """Return the two folded parts of a name such as `Science (Biology)`. Any other has no second part."""
    family, _, special = fold(name).partition("(")
    return family.strip(), special.rstrip(") ")


def notation_name(name: str) -> str:
    """Return a stat's name as it is written in dice notation: `sleight_of_hand`."""
    return fold(name).replace(" ", "_")


def index(things: Iterable[N]) -> dict[str, N]:
    """Return things by their folded label and id. An id wins over another thing's label."""
    things = list(things)
    return {fold(thing.label): thing for thing in things} | {fold(thing.id): thing for thing in things}


def nearest(typed: str, names: Iterable[str], most: int = 3) -> list[str]:
    """Return the names that `typed` was most likely meant to be, best first."""
    by_folded = {fold(name): name for name in names}
    wanted = fold(typed)[:100]
    begun = [name for name in by_folded if wanted and name.startswith(wanted)]
    alike = difflib.get_close_matches(wanted, by_folded, most)
    return [by_folded[name] for name in dict.fromkeys(begun + alike)][:most]


def hint(typed: str, names: Iterable[str]) -> Phrase:
    """Return what to try instead of an unknown name: the nearest ones, or else the first few."""
    names = list(dict.fromkeys(names))
    if near := nearest(typed, names):
        return Phrase("hint-nearest", names=", ".join(near))
    if names:
        return Phrase("hint-choices", names=first_few(names, MOST_HINTED))
    return Phrase("hint-none")


def first_few(names: list[str], most: int, separator: str = ", ") -> str:
    """Join the first names, and end with an ellipsis if there are more."""
    listed = separator.join(names[:most])
    return f"{listed}…" if len(names) > most else listed


def pick(kind: str, typed: str, things: Iterable[N]) -> N:
    """Return the thing called `typed`, or refuse and offer the nearest."""
    things = list(things)
    if found := index(things).get(fold(typed)):
        return found
    raise RulesError(f"unknown-{kind}", name=typed, hint=hint(typed, (thing.label for thing in things)))


def has_words(name: str, typed: str) -> bool:
    """Return whether a name has every typed word, whole."""
    wanted = set(re.findall(r"\w+", fold(typed)))
    return bool(wanted) and wanted <= set(re.findall(r"\w+", fold(name)))


def pick_word(kind: str, typed: str, words: Iterable[str]) -> str:
    """Return the word as the system spells it, or refuse and offer the nearest."""
    words = list(words)
    for word in words:
        if fold(word) == fold(typed):
            return word
    raise RulesError(f"unknown-{kind}", name=typed, hint=hint(typed, words))


def covering(typed: str, texts: Mapping[str, str]) -> list[str]:
    """Return the names of the texts that use every typed word, in any form. Those that do most come first."""
    # Without its last letter, a long word also finds its singular.
    stems = [word[:-1] if len(word) > _SHORTEST_STEM else word for word in re.findall(r"\w+", fold(typed))]
    patterns = [re.compile(rf"\b{stem}") for stem in stems[:_MOST_WORDS_SOUGHT]]
    uses = {}
    for name, text in texts.items():
        folded = fold(text)
        uses[name] = min((len(pattern.findall(folded)) for pattern in patterns), default=0)
    return sorted(filter(uses.__getitem__, uses), key=lambda name: -uses[name])
