"""Faces from real dice, as a player types them."""

import re
import unicodedata

from bot.dice.errors import DiceError
from bot.dice.faces import Die

_DASHES = str.maketrans("−–—", "---")
_SUM_SPELT_OUT = re.compile(r"\s*=\s*[+-]?\d+\s*$")
_BETWEEN_FACES = re.compile(r"(?:[\s,;/&|+()\[\]`]|\band\b|\.(?!\d))*")
_NUMBER = re.compile(r"-?[0-9]{1,9}(?![0-9])")
_FUDGE = re.compile(r"[+-]?[1-9][0-9]{0,8}(?![0-9])|[-+0]")
_TENS = re.compile(r"[0-9]?0")
_LONE_SIGNS = {"+": "1", "-": "-1"}
_FACE_MARKED_ZERO = {"d10": 10, "d100": 100}


class MoreDiceNeeded(Exception):
    """The typed faces ran out, and the roll needs `count` more of `die`."""

    def __init__(self, die: Die, count: int) -> None:
        self.die = die
        self.count = count


def split_faces(text: str, *, fudge: bool) -> list[str]:
    """Return the numbers in text such as `4, 3` or `4+3`. With Fudge dice, a lone sign is a face too."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    plain = _SUM_SPELT_OUT.sub("", plain)
    pattern = _FUDGE if fudge else _NUMBER
    words = pattern.findall(plain)
    leftovers = pattern.sub(" ", plain)
    has_decimal = re.search(r"\d\.\d", plain)
    if not words or has_decimal or not _BETWEEN_FACES.fullmatch(leftovers):
        raise DiceError("entry-unreadable", text=text)
    return [_LONE_SIGNS.get(word, word) for word in words]


class ManualFaces:
    """A source that gives the faces that a player typed for a roll of so many `dice`.

    A face that the die does not have is accepted, and sets `implausible`. `left` holds the unused words.
    """

    def __init__(self, words: list[str], dice: int) -> None:
        self.left = list(words)
        self.faces: dict[str, list[int]] = {}
        self.implausible = False
        self.d10s_are_tens = False  # and may be typed as they are printed, from 00 to 90
        # Only a number beyond one for each die can be the units of a percentile pair.
        self._spare_words = len(words) - dice

    def draw(self, die: Die, count: int) -> list[int]:
        """Return the next `count` typed faces, or raise `MoreDiceNeeded`."""
        drawn: list[int] = []
        while len(drawn) < count and self.left:
            drawn.append(self._next_face(die))
        self.faces.setdefault(die.name, []).extend(drawn)
        if any(face not in die.faces for face in drawn):
            self.implausible = True
        if len(drawn) < count:
            raise MoreDiceNeeded(die, count - len(drawn))
        return drawn

    def _next_face(self, die: Die) -> int:
        word = self.left.pop(0)
        face = int(word)
        units_follow = self._spare_words > 0 and self.left and len(self.left[0]) == 1
        if die.name == "d100" and _TENS.fullmatch(word) and units_follow:
            self._spare_words -= 1
            face += int(self.left.pop(0))
        if die.name == "d10" and self.d10s_are_tens and _TENS.fullmatch(word):
            face //= 10
        if face == 0:
            return _FACE_MARKED_ZERO.get(die.name, 0)
        return face
