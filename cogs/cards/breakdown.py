"""Dice, sums and changes, written the same way on every card and page."""

import re
from collections.abc import Iterable

from msgspec import structs

from bot.locales import Markdown, Words, escape, shorten
from bot.locales.languages import own_name
from bot.table.chronicle.entry import Change, RollBreakdown

_CUT_OFF = ", …)"
_BETWEEN_BONUSES = re.compile(r" (?=[+−])")


def breakdown_line(say: Words, roll: RollBreakdown, room: int = 700) -> Markdown:
    """Return a roll as `2d6 (4, 3) +2 Might = **9**`, with the dice cut to `room` and the total whole."""
    text = _dice_and_bonuses(say, roll, room)
    if roll.each_under:
        text += " " + _under(say, roll)
    if roll.total is not None:
        text = _with_total(say, text, roll, roll.total)
    if roll.under is not None and not roll.each_under:
        text += " · " + _under(say, roll)
    if roll.versus:
        text += " " + say("sum-versus", dice=Markdown(shorten(roll.versus, room)))
    if roll.total is not None and roll.against is not None:
        text += " " + _margin(say, roll.total, roll.against)
    if roll.manual:
        text += " · " + say("sum-implausible" if roll.implausible else "sum-manual")
    if roll.rolled_by:
        text += " · " + say("sum-rolled-for", gm=roll.rolled_by.name, name=roll.name)
    return Markdown(text.lstrip())


def with_fewer_bonuses(roll: RollBreakdown, room: int) -> RollBreakdown:
    """Return a roll with only the first of its bonuses, as many as fit in `room`."""
    if len(roll.bonuses) <= room:
        return roll
    end = max((gap.end() for gap in _BETWEEN_BONUSES.finditer(roll.bonuses) if gap.end() <= room), default=0)
    return structs.replace(roll, bonuses=roll.bonuses[:end] + "…")


def totals_of(rolls: Iterable[RollBreakdown]) -> Markdown:
    """Return only the totals of several rolls, each with ✓ or ✗ if it had a difficulty."""
    return Markdown(", ".join(number_text(each.total or 0) + _pass_or_fail(each) for each in rolls))


def change_line(say: Words, change: Change, room: int = 300) -> Markdown:
    """Return a change as `Hit points: 12 → 9`, with each value cut to `room`."""
    if not (change.before or change.after):
        return say(f"term-{change.term}")
    if change.term == "notes":  # the chronicle keeps only their names
        return say("notes-changed", names=_one_line(change.after, room))
    what = escape(change.stat) if change.stat else say(f"term-{change.term}")
    before = _one_line(value_of_term(say, change.term, change.before), room)
    after = _one_line(value_of_term(say, change.term, change.after), room)
    return say("change", what=what, before=before, after=after)


def value_of_term(say: Words, term: str, value: str) -> str:
    """Return a stored value in words, where it is one of rollcard's own, such as a language's code."""
    if term == "language":
        return own_name(value)
    if term in ("engagement", "npc") and value:
        return say.plain(f"value-{value}")
    return value


def term_row(say: Words, term: str, text: str) -> str:
    """Return a text after its bold heading, such as **Stakes**, or nothing if it is empty."""
    return f"**{say(f'term-{term}')}** {escape(text)}" if text else ""


def quoted_reason(reason: str) -> str:
    """Return a reason in quotes, to go on the end of a line, or nothing if there is none."""
    return f" “{escape(' '.join(reason.split()))}”" if reason else ""


def number_text(number: int) -> str:
    """Return a number as `3` or `−3`, with a true minus sign."""
    return str(number).replace("-", "−")


def signed_number(number: int) -> str:
    """Return a number as `+3` or `−3`, with a true minus sign."""
    return f"{number:+d}".replace("-", "−")


def _dice_and_bonuses(say: Words, roll: RollBreakdown, room: int) -> str:
    dice = _cut_dice(roll.dice, room)
    # When rolling under, the bonuses change the number to roll under, and are shown beside that.
    if not roll.bonuses or roll.under is not None:
        return dice
    if roll.in_pool:
        return say("sum-in-pool", dice=Markdown(dice), bonuses=Markdown(roll.bonuses))
    return f"{dice} {roll.bonuses}"


def _under(say: Words, roll: RollBreakdown) -> str:
    bonuses = f" ({roll.bonuses})" if roll.bonuses else ""
    number = "?" if roll.under_is_hidden else number_text(roll.under or 0)
    return say("sum-under", number=number) + bonuses


def _with_total(say: Words, text: str, roll: RollBreakdown, total: int) -> str:
    total_text = number_text(total)
    if roll.uncapped is not None:
        return text + " " + say("sum-capped", sum=number_text(roll.uncapped), total=total_text)
    if roll.counted:
        return text + " " + say("sum-counted", count=total, total=total_text)
    # A score with no dice, such as `Progress 6`, needs no `= 6`.
    label, _, last_word = text.rpartition(" ")
    if roll.versus and "(" not in text and last_word in (total_text, ""):
        return f"{label} **{total_text}**".lstrip()
    return f"{text} = **{total_text}**"


def _margin(say: Words, total: int, against: int) -> str:
    if total > against:
        key = "sum-beats"
    elif total == against:
        key = "sum-meets"
    else:
        key = "sum-falls-short"
    return say(key, against=number_text(against), margin=str(abs(total - against)))


def _pass_or_fail(roll: RollBreakdown) -> str:
    if roll.against is None or roll.total is None:
        return ""
    return "✓" if roll.total >= roll.against else "✗"


def _cut_dice(dice: str, room: int) -> str:
    """Cut a long list between two dice, so that no bold or strikethrough is left open."""
    if len(dice) <= room:
        return dice
    end = dice.rfind(", ", 0, room - len(_CUT_OFF))
    return dice[:end] + _CUT_OFF if end > 0 else shorten(dice, room)


def _one_line(text: str, room: int) -> str:
    return shorten(" ".join(text.split()), room) or "—"
