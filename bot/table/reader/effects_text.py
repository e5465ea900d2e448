"""Reading what a table's own condition does, such as `+1d4 to attacks and saves`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from msgspec import Struct, structs

from bot.dice import parse
from bot.locales import Refusal
from bot.rules.conditions import INITIATIVE_ROLL, EachTurn, Effects, RollEffect
from bot.rules.damage import DEFENCES
from bot.rules.formula import TOTAL
from bot.rules.names import Named, fold, hint
from bot.rules.profile import Profile
from bot.rules.system import System

_MOST_WORDS = 40
_LONGEST_NAME = 6  # in words
_AMOUNT = r"(?:\d*d\d+|\d+)"
_PIECE = re.compile(
    r"(?P<count>[+-] ?\d+)(?:d| ?dic?e)(?!\w)"
    rf"|(?P<amount>(?:[+-] ?)?{_AMOUNT}(?:[+-]{_AMOUNT})*)(?!\w)|[,;]|\w[\w']*(?:-[^\W\d]+)*|\S"
)


class _Kind(StrEnum):
    """What a word is. Its value is its letter in `effects.lark`."""

    AMOUNT = "1"
    SIGNED = "+"
    NAME = "n"
    SWITCH = "s"
    LIST = "l"
    TYPE = "y"
    HEALS = "h"
    EACH_START = "e"
    EACH_END = "z"
    AND = ","
    TO = "t"
    AGAINST = "a"
    HAVE = "v"
    FILLER = ""


_KEYWORDS = {
    _Kind.FILLER: ("a", "an", "the", "all", "it", "them", "their", "roll", "rolls", "check", "checks"),
    _Kind.AND: ("and", ",", ";"),
    _Kind.TO: ("to", "on", "for"),
    _Kind.AGAINST: ("against",),
    _Kind.HAVE: ("have", "has", "get", "gets", "take", "takes"),
    _Kind.HEALS: ("heal", "heals", "regains"),
    _Kind.EACH_START: ("each turn", "every turn", "per turn", "at the start of each turn"),
    _Kind.EACH_END: ("at the end of each turn",),
}


class _Word(Struct, frozen=True):
    kind: _Kind
    text: str
    ids: tuple[str, ...] = ()  # all that a name stands for
    within: tuple[str, ...] = ()  # the rolls that it is narrowed to, as by the second word of `dex saves`
    counts_dice: bool = False  # it was written as `+1d`


def read_effects(system: System, text: str) -> Effects:
    """Return the effects that some words describe. Refuse words that are not understood."""
    words = _phrases(system, text)
    if len(words) > _MOST_WORDS:
        raise _unclear(text)
    tree = _parsed(words)
    if tree is None:
        raise _unclear(_unclear_part(system, text))
    effects = Effects()
    for clause in tree.children:
        assert isinstance(clause, Tree)
        own = [words[each.start_pos or 0] for each in clause.children if isinstance(each, Token)]
        effects = _with_clause(system, effects, clause.data, own)
    return effects


@cache
def _parser() -> Lark:
    # Earley, because "and" joins both names and whole effects.
    return Lark(Path(__file__).with_name("effects.lark").read_text(encoding="utf-8"), parser="earley")


def _unclear(text: str) -> Refusal:
    return Refusal("effect-unclear", text=text)


def _parsed(words: list[_Word]) -> Tree[Token] | None:
    try:
        return _parser().parse("".join(each.kind for each in words))
    except UnexpectedInput:
        return None


def _unclear_part(system: System, text: str) -> str:
    """Return the part of a list that follows all that is understood of it."""
    for part in reversed(list(re.finditer(r"[^,;\s][^,;]*", text))):
        if not part.start() or _parsed(_phrases(system, text[: part.start()].rstrip(",; "))):
            return part[0].strip()
    return text


def _phrases(system: System, text: str) -> list[_Word]:
    """Return the words that count. Two names side by side, such as `dex saves`, become one."""
    found: list[_Word] = []
    for word in _words(system, text):
        if found and found[-1].kind is word.kind is _Kind.NAME:
            first = found.pop()
            if not _can_narrow(system, first, word.ids):
                raise Refusal("effect-no-such-roll", text=f"{first.text} {word.text}", name=word.text)
            found.append(_Word(_Kind.NAME, f"{first.text} {word.text}", first.ids, within=word.ids))
        elif word.kind is not _Kind.FILLER:
            found.append(word)
    return found


def _can_narrow(system: System, name: _Word, rolls: tuple[str, ...]) -> bool:
    """Return whether a name is of a stat or skill that some of these rolls are made with."""
    stat = system.declares(name.ids[0])
    if not stat or name.within or len(name.ids) > 1:
        return False
    ways = [stat.id, *(each.id for each in system.skills if each.stat == stat.id)]
    made = [system.profile(system.profile_of(each)).id for each in ways]
    made += [each.id for each in system.profiles if stat.id in (each.stats or ())]
    return any(each in rolls for each in (*ways, *made))


def _narrowed_alike(system: System, names: list[_Word]) -> list[_Word]:
    """Read `dex and con saves` as two saves. Refuse `dex checks and saves`, which may mean every save."""
    found = list(names)
    for at in reversed(range(len(found) - 1)):
        name = found[at]
        after = found[at + 1]
        if after.within and _can_narrow(system, name, after.within):
            found[at] = structs.replace(name, within=after.within)
        elif name.within and not after.within and not system.declares(after.ids[0]):
            raise Refusal("effect-rolls-unclear", first=name.text, second=after.text)
    return found


def _words(system: System, text: str) -> Iterator[_Word]:
    """Yield the amounts and the longest names in a text."""
    known = _vocabulary(system)
    pieces = list(_PIECE.finditer(text.casefold().replace("−", "-")))
    while pieces:
        if amount := pieces[0]["amount"] or pieces[0]["count"]:
            kind = _Kind.SIGNED if amount[0] in "+-" else _Kind.AMOUNT
            yield _Word(kind, amount.replace(" ", ""), counts_dice=bool(pieces[0]["count"]))
            del pieces[0]
            continue
        for length in range(_LONGEST_NAME, 0, -1):
            name = fold(" ".join(each[0] for each in pieces[:length]))
            if name in known:
                yield known[name]
                del pieces[:length]
                break
        else:
            names = [each.text for each in known.values() if each.ids or each.kind is _Kind.TYPE]
            raise Refusal("effect-unknown-word", name=pieces[0][0], hint=hint(name, names))


def _vocabulary(system: System) -> dict[str, _Word]:
    """Return every word by its folded spelling. Each kind here gives way to those after it."""
    known = {word: _Word(kind, word) for kind, words in _KEYWORDS.items() for word in words}
    for profile in system.profiles:
        for each in profile.damage.types:
            known[fold(each)] = known[fold(profile.damage.words.label(each))] = _Word(_Kind.TYPE, each)
    for name, stat in system.stat_named.items():
        if stat.type == "number":
            known[name] = _Word(_Kind.NAME, stat.label, (stat.id,))
        elif stat.id in DEFENCES:
            known[name] = _Word(_Kind.LIST, stat.label, (stat.id,))
    for name, profile in system.profile_named.items():
        if name not in known or known[name].kind is _Kind.FILLER:
            word = _Word(_Kind.NAME, profile.label, (profile.id,))
            known = {f"{name}s": word} | known
            known.setdefault(name, word)
    for name, ids in system.roll_groups.items():
        known[fold(name)] = _Word(_Kind.NAME, fold(name), ids)
        singular = fold(name).removesuffix("s")
        if singular not in known or known[singular].kind is _Kind.FILLER:
            known[singular] = known[fold(name)]
    if system.initiative.check:
        known.setdefault(INITIATIVE_ROLL, _Word(_Kind.NAME, INITIATIVE_ROLL, (INITIATIVE_ROLL,)))
    for profile in system.profiles:
        # A condition cannot pay for an offer.
        switches: list[Named] = [each for each in profile.offers if each.can_be_named and not each.cost]
        switches += [each for each in profile.inputs if each.type == "bool"]
        for name, switch in system.by_every_name(switches).items():
            known[name] = _Word(_Kind.SWITCH, switch.label, (switch.id,))
    return known


def _with_clause(system: System, effects: Effects, rule: str, words: list[_Word]) -> Effects:
    if rule == "each_turn":
        if effects.each_turn:
            raise Refusal("effect-once-a-turn")
        return structs.replace(effects, each_turn=_each_turn(system, words))
    if rule == "listed":
        types = [str(effects.stats.get(words[0].ids[0], "")), *(each.text for each in words[1:])]
        return structs.replace(effects, stats=effects.stats | {words[0].ids[0]: " ".join(types).strip()})
    changes = [each for each in words if each.kind is not _Kind.NAME]
    counted = next((each for each in changes if each.counts_dice), None)
    rolled: dict[tuple[str, ...], tuple[str, ...]] = {}  # by what they are narrowed to
    for name in _narrowed_alike(system, [each for each in words if each.kind is _Kind.NAME]):
        if counted and not _rolls_a_pool(system, name):
            raise Refusal("effect-not-a-pool", name=name.text, number=counted.text)
        if rule != "against" and _is_stat_change(system, name, is_named_first=rule == "stat" and not counted):
            effects = _with_stat(system, effects, name, changes)
        else:
            rolled[name.within] = rolled.get(name.within, ()) + name.ids
    made = tuple(
        structs.replace(_roll_effect(to, each), within=within)
        for within, to in rolled.items()
        for each in changes
    )
    if rule == "against":
        return structs.replace(effects, against=effects.against + made)
    return structs.replace(effects, rolls=effects.rolls + made)


def _rolls_a_pool(system: System, name: _Word) -> bool:
    """Return whether a bonus is a number of dice in every roll that a name stands for."""
    by_id = {each.id: each for each in system.profiles}
    profiles = (
        by_id.get(each) or system.profile(system.profile_of(each)) for each in name.within or name.ids
    )
    return all(each.bonus_counts_dice for each in profiles)


def _is_stat_change(system: System, name: _Word, *, is_named_first: bool) -> bool:
    """Return whether a stat itself changes, as in `str +2`, and not the rolls of it, as in `+2 to str`."""
    key = fold(name.ids[0])
    if name.within or len(name.ids) != 1 or key not in system.stat_named or key in system.skill_named:
        return False
    return is_named_first or key in system.defences or key in system.tracks


def _with_stat(system: System, effects: Effects, name: _Word, changes: list[_Word]) -> Effects:
    stat = name.ids[0]
    if fold(stat) in system.tracks:
        raise Refusal("effect-on-track", name=name.text)
    if not all(re.fullmatch(r"[+-]?\d{1,6}", each.text) for each in changes):
        raise Refusal("effect-needs-number", name=name.text)
    by = int(effects.stats.get(stat, 0)) + sum(int(each.text) for each in changes)
    return structs.replace(effects, stats=effects.stats | {stat: by})


def _roll_effect(to: tuple[str, ...], change: _Word) -> RollEffect:
    if change.kind is _Kind.SWITCH:
        return RollEffect(to=to, switches=change.ids)
    if re.fullmatch(r"[+-]?\d{1,6}", change.text):
        return RollEffect(to=to, bonus=int(change.text))
    dice = parse(change.text.removeprefix("+")).text
    return RollEffect(to=to, dice=dice if dice.startswith("-") else f"+{dice}")


def _each_turn(system: System, words: list[_Word]) -> EachTurn:
    by_kind = {each.kind: each for each in words}
    named = by_kind.get(_Kind.NAME)
    damage_type = by_kind.get(_Kind.TYPE)
    profiles = [each for each in system.profiles if each.target_offers]
    if named:
        profiles = [each for each in profiles if each.id in named.ids or fold(each.label) == fold(named.text)]
    if _Kind.HEALS in by_kind or not named:
        profiles = [each for each in profiles if _heals(system, each) == (_Kind.HEALS in by_kind)]
    if damage_type:
        profiles = [each for each in profiles if damage_type.text in each.damage.types]
    if not profiles:
        raise Refusal("effect-not-in-game", name=system.name)
    dice = by_kind[_Kind.AMOUNT].text + (f"[{damage_type.text}]" if damage_type else "")
    return EachTurn(profiles[0].id, parse(dice).text, "end" if _Kind.EACH_END in by_kind else "start")


def _heals(system: System, profile: Profile) -> bool:
    """Return whether a greater total leaves a profile's target with more health."""
    for change in profile.target_offers[0].to_target:
        if system.health and change.stat == system.health.stat:
            scopes: list[dict[Any, int]] = [defaultdict(int, {TOTAL.name: total}) for total in (1, 100)]
            little, much = (int(change.amount.value(scope)) for scope in scopes)
            return much > little
    return False
