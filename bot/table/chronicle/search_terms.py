"""The terms that an entry is indexed under, and those that a search looks up.

A term that begins with "w" is a word. One that begins with "f" is a filter by person, kind and outcome.
Terms are stored, so their spelling must not change.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise, product

from bot.table.chronicle.entry import ChronicleEntry

KINDS = ("roll", "check", "counter", "do", "say", "story", "character", "track", "turn", "oracle", "table")

# A kind's family is its first word, but for these.
_FAMILIES = {
    "countered": "counter",
    **dict.fromkeys(("offer", "dice"), "check"),
    **dict.fromkeys(("asset", "ability"), "character"),
    **dict.fromkeys(("turns", "round", "world"), "turn"),
    **dict.fromkeys(("gm", "system", "chronicle"), "table"),
}
_ROLLS = ("roll", "check-rolled", "secret-roll")  # all that a search for rolls finds
_NO_FILTER = "f0··"  # which every entry would have
_SHORTEST_PREFIX = 4
_LONGEST_PREFIX = 12
_LONGEST_WORD = 60
# Scripts that put no spaces between words, such as Thai and Chinese, are searched by pairs of letters.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
)
_EMOJI = "\u2600-\u27bf\U0001f000-\U0001faff"
_WORD = rf"([{_UNSPACED}]+)|([{_EMOJI}]|(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+)"
# All of a custom emoji but its name. A mention that has no name keeps its id, by which it is found.
_EMOJI_ID = re.compile(r"<a(?=:\w+:\d)|(?<=\w:)\d{15,20}>")
_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u00ad\u200c\u200d]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def terms_of(entry: ChronicleEntry) -> set[str]:
    """Return every term that a search should find this entry by."""
    terms: set[str] = set()
    for text in " ".join(_texts(entry)).split():
        if len(text) <= _LONGEST_WORD:
            terms.update(_cached_terms_of_text(text))
        else:
            terms.update(_terms_of_text(text))
    for outcome in outcomes(entry) or [""]:
        for suffix in _filter_suffixes(entry.kind, outcome):
            terms.add(f"f0{suffix}")
            terms.add(f"f{entry.by.id}{suffix}")
    terms.discard(_NO_FILTER)
    return terms


def word_terms(text: str) -> set[str]:
    """Return the terms to look up for a search's words."""
    terms: set[str] = set()
    for unspaced, word in _words(text):
        if word:
            terms.add(word[:_LONGEST_WORD])
        else:
            terms.update(_pairs(unspaced) or [unspaced])
    return {f"w{term}" for term in terms}


def filter_terms(person_id: int, kind: str, outcome: str) -> list[str]:
    """Return the terms for a search's filters, of which an entry must have one. 0 or "" means any.

    Each term holds all three, so that filters which never meet are as quick as a word that is absent.
    """
    kinds = _ROLLS if _as_one_word(kind) == "roll" else (kind,)
    return [f"f{person_id}{_filter_suffix(each, outcome)}" for each in kinds]


def is_same_outcome(first: str, second: str) -> bool:
    """Return whether a search for one outcome finds the other."""
    return _as_one_word(first) == _as_one_word(second)


def family(kind: str) -> str:
    """Return the broad kind that people search for, such as "check" for "offer-taken"."""
    first_word = kind.removeprefix("mode-").partition("-")[0]
    return _FAMILIES.get(first_word, first_word)


def outcomes(entry: ChronicleEntry) -> list[str]:
    """Return an entry's outcome as the game names it.

    A script's verdict, and each roll against a number, is "success" or "failure".
    """
    verdicts = set()
    if entry.success is not None:
        verdicts.add(entry.success)
    elif entry.outcome:
        return list(entry.own_outcomes or [entry.outcome])
    else:
        for roll in entry.workings:
            if roll.total is not None and roll.against is not None:
                verdicts.add(roll.total >= roll.against)
    return ["success" if verdict else "failure" for verdict in sorted(verdicts)]


def _texts(entry: ChronicleEntry) -> list[str]:
    texts = [entry.by.name, entry.subject, entry.text, entry.outcome, entry.reason, entry.typed, *entry.notes]
    texts += (entry.character, entry.profile)
    for roll in entry.workings:
        texts += (roll.name, roll.comment, roll.bonuses, *roll.flags)
    for change in (*entry.terms, *entry.changes):
        texts += (change.stat, change.before, change.after)
    for effect in entry.happenings:
        texts += (effect.name, effect.text)
    return texts


def _terms_of_text(text: str) -> tuple[str, ...]:
    """Return the terms for each word and its prefixes.

    Prefixes are terms of their own, because a prefix query would read every entry that it matches.
    """
    terms: list[str] = []
    for unspaced, word in _words(text):
        if word:
            terms.append(word[:_LONGEST_WORD])
        else:
            terms += [*unspaced, *_pairs(unspaced)]
        if word.isalpha():
            longest = min(len(word) - 1, _LONGEST_PREFIX)
            terms += [word[:length] for length in range(_SHORTEST_PREFIX, longest + 1)]
    return tuple([f"w{term}" for term in terms])


# The same short words come up again and again.
_cached_terms_of_text = lru_cache(maxsize=4096)(_terms_of_text)


@lru_cache(maxsize=1024)
def _filter_suffixes(kind: str, outcome: str) -> tuple[str, ...]:
    """Return the suffix of each choice of kind and outcome that such an entry matches."""
    choices = product(("", kind, family(kind)), ("", outcome))
    return tuple({_filter_suffix(*choice) for choice in choices})


def _filter_suffix(kind: str, outcome: str) -> str:
    return f"·{_as_one_word(kind)}·{_as_one_word(outcome)}"


def _words(text: str) -> list[tuple[str, str]]:
    """Split text, without its letter case and accents, into pairs of which one half is empty.

    The first half is a run of a script that has no spaces, and the second is an ordinary word.
    """
    text = _EMOJI_ID.sub("", text) if ">" in text else text
    if not text.isascii():
        unaccented = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold()
        text = unicodedata.normalize("NFC", unaccented).translate(_PLAIN_LETTERS)
    return _word_pattern().findall(text.lower())


def _pairs(letters: str) -> list[str]:
    return [first + second for first, second in pairwise(letters)]


def _as_one_word(text: str) -> str:
    """Return a kind or an outcome as part of a term. Symbols count, since `Success +` is not `Success`."""
    words = "".join(unspaced or word for unspaced, word in _words(text))[:_LONGEST_WORD]
    symbols = re.sub(r"[^+!?*]", "", text).encode().hex()[:8]
    if words or symbols:
        return words + symbols
    return text.encode().hex()[:_LONGEST_WORD]


@cache
def _word_pattern() -> re.Pattern[str]:
    """Compile the pattern at its first use, since its long ranges take 3 ms."""
    return re.compile(_WORD)
