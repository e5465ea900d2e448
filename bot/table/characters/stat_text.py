"""Reading and writing lists of names and values, such as `might 2, wits=1, cool -1`."""

import re
from collections.abc import Callable

from msgspec import Struct

from bot.locales import Refusal
from bot.rules.typed_text import plain_typing

_MOST_WORDS_IN_NAME = 5

_PART = re.compile(r'(?:["“][^"”\n]*["”]|[^,;\n])+')
# Not `\w`, which leaves out the vowel signs of many scripts.
_NAME = r'[^\W\d](?:[^=:+",;]{0,78}?[^\s=:+",;−–—-])??'
_SEPARATOR = r"(?:\s*(?P<separator>[=:])\s*|\s+|(?=[+-]))"
_DIGITS = r"(?:(?<=\b[Dd]ie )d)?(?P<digits>\d+)"  # `hit die d10`
_NAME_AND_NUMBER = re.compile(rf"\s*(?P<name>{_NAME}){_SEPARATOR}(?P<sign>[+-]?)\s*{_DIGITS}(?=\s|$)")
_ASSIGNMENT = re.compile(rf"\s*(?P<name>{_NAME})\s*[=:]\s*(?P<value>.*)")
_QUOTED = re.compile(r'["“](.*)["”]')


class StatSetting(Struct, frozen=True):
    """One name and its value, as typed and not yet checked."""

    name: str
    value: str  # empty puts the stat back to its default
    signed: bool = False  # written as `+2` or `-3` with no `=`


def read_settings(text: str, takes_text: Callable[[str], bool]) -> list[StatSetting]:
    """Return the settings in a text, or refuse a part that cannot be read.

    `takes_text` says whether a name's value is something other than a number. With it,
    `post pier 9` sets `post` to "pier 9", and not `post pier` to 9.
    """
    settings = []
    for part in split_settings(text):
        settings += _read_part(part, takes_text)
    return settings


def read_sheet_settings(text: str, type_of: Callable[[str], str]) -> list[StatSetting]:
    """Return the settings for a sheet. `type_of` gives a stat's type, "note" for a text note, or else "".

    A name that it has may end in a number, as in `slots 3 -1`. Words after a comma go on with the text
    before them, as in `resist=fire, cold`.
    """
    settings: list[StatSetting] = []
    end = 0
    for found in _PART.finditer(text):
        part = found[0].strip()
        follows_comma = text[end : found.start()] == ","
        end = found.end()
        if not part:
            continue
        whole = _NAME_AND_NUMBER.fullmatch(plain_typing(part))
        # A signed number never overwrites a note's text, as `gear +1` would.
        if whole and type_of(whole["name"]) in (("number", "note") if whole["sign"] else ("number",)):
            settings.append(_number_setting(whole))
            continue
        try:
            settings += _read_part(part, lambda name: type_of(name) in ("string", "bool", "note"))
        except Refusal:
            is_more = follows_comma and "=" not in part and not (type_of(part) or type_of(part.split()[0]))
            if not (is_more and settings and _is_text(settings[-1], type_of)):
                raise
            settings[-1] = StatSetting(settings[-1].name, f"{settings[-1].value}, {part}")
    return settings


def is_name(text: str) -> bool:
    """Return whether a text can be typed as a setting's name."""
    return bool(re.fullmatch(_NAME, text))


def split_settings(text: str) -> list[str]:
    """Split a text at each comma, semicolon and line break that is outside quotes."""
    return [part.strip() for part in _PART.findall(text) if part.strip()]


def write_setting(name: str, value: str) -> str:
    """Return one line that `read_settings` reads back."""
    if re.search(r"[,;=]", value):
        return f'{name} = "{value}"'
    return f"{name} = {value}"


def _read_part(part: str, takes_text: Callable[[str], bool]) -> list[StatSetting]:
    assignment = _ASSIGNMENT.fullmatch(part)
    if not assignment and (setting := _read_name_then_text(part, takes_text)):
        return [setting]

    assigns_text = assignment and takes_text(assignment["name"])
    numbers = _read_numbers(part)
    if numbers is not None and not assigns_text:
        return numbers

    if assignment:
        value = assignment["value"]
        if _QUOTED.fullmatch(value) or "=" not in value:
            return [StatSetting(assignment["name"].strip(), _unquoted(value))]
    raise Refusal("stats-unreadable", text=part)


def _read_name_then_text(part: str, takes_text: Callable[[str], bool]) -> StatSetting | None:
    """Read `post pier 9`, trying the longest name first."""
    words = part.split()
    longest = min(len(words) - 1, _MOST_WORDS_IN_NAME)
    for length in range(longest, 0, -1):
        name = " ".join(words[:length])
        if takes_text(name):
            return StatSetting(name, _unquoted(" ".join(words[length:])))
    return None


def _read_numbers(part: str) -> list[StatSetting] | None:
    """Read `might 2 wits 1`. Return None unless all of the part is names and numbers."""
    plain = plain_typing(part)
    settings = []
    end = 0
    while pair := _NAME_AND_NUMBER.match(plain, end):
        settings.append(_number_setting(pair))
        end = pair.end()
    return settings if end == len(plain) else None


def _number_setting(pair: re.Match[str]) -> StatSetting:
    signed = bool(pair["sign"]) and pair["separator"] != "="
    return StatSetting(pair["name"].strip(), pair["sign"] + pair["digits"], signed)


def _is_text(setting: StatSetting, type_of: Callable[[str], str]) -> bool:
    has_words = any(map(str.isalpha, setting.value))
    return has_words and type_of(setting.name) in ("string", "note", "")


def _unquoted(value: str) -> str:
    quoted = _QUOTED.fullmatch(value)
    return quoted[1] if quoted else value
