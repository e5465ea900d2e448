"""The letters that other languages write for `d` and `x`: `2W6`, `3к6`, `2д6х3`."""

import re
from collections.abc import Container

_LOCAL_DIE_LETTERS = "wкд"
DIE_LETTERS = "d" + _LOCAL_DIE_LETTERS
"""Every letter that means "die", in lower case."""

_DIE = f"[{_LOCAL_DIE_LETTERS}{_LOCAL_DIE_LETTERS.upper()}]"
_USUAL_SIDES = r"(?:(?:[3468]|1[02]|20|100)(?!\d)|%|f\b)"
# Only one that sides may follow, so that a comment such as `longsword` is spared the slower patterns.
LOCAL_LETTER = re.compile(rf"{_DIE}(?=\s*[\d%{{]|f\b)|[хХ]")

_TIMES = re.compile(rf"[\d)\]}}%!]\s*[хХ](?=\s+\S|[\d(]|(?:d|{_DIE})[\d%])")
# The letter could also begin a name or a comment, so the further it stands from a count, the more
# the sides must look like a die's. It is never the `d` that drops dice.
_DICE = re.compile(
    rf"""
      ^\s*\d+\s*{_DIE}(?=\s*\d+(?![\dd]|\s+[^\W\d]{{3}}))
    | (?:(?<![\w.])|(?<=[\d\s)]x)) (?:\d+{_DIE}(?=\s*[\d%{{]|f\b) | \d+\s+{_DIE}(?={_USUAL_SIDES}))
    | \){_DIE}(?={_USUAL_SIDES})
    | (?:^|[-+*/(,{{\#<>=]|(?<=[\d\s)])x) \s* (?P<no_count>{_DIE})(?={_USUAL_SIDES})
    """,
    re.VERBOSE,
)
_NAME = re.compile(r"\w+")


def with_usual_letters(plain: str, stats: Container[str]) -> str:
    """Return the text with `d` and `x` for the letters that stand for them. A stat called `w6` is left."""
    plain = _TIMES.sub(lambda found: found[0][:-1] + "x", plain)

    def with_d(found: re.Match[str]) -> str:
        name = _NAME.match(plain, found.end() - 1)
        if found["no_count"] and name and name[0].casefold() in stats:
            return found[0]
        return found[0][:-1] + "d"

    return _DICE.sub(with_d, plain)
