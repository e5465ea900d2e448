"""The list behind `/pending`, a reminder, and what is said of deadlines and of blows that wait."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from bot.locales import Markdown, Words, escape, shorten
from bot.table.views.check_view import CheckView
from bot.table.views.holdups import HoldupView
from bot.table.waiting.holdups import Whereabouts
from bot.table.waiting.pending import PendingList
from bot.table.waiting.reminders import Reminder
from cogs.cards.parts import Button, Embed, Reply, lines, route

_PAGE = 4  # a row of buttons for each, and one to turn the page
_PAGE_OF_LINKS = 10  # where no row has buttons
_MOST_LINES = 5  # in a message that nobody asked for
_LONGEST_NAMES = 80


class TimeUp(Struct, frozen=True):
    """A check whose deadline has passed, as the bot left it."""

    view: CheckView
    where: Whereabouts
    rolled_for: tuple[str, ...]
    has_failed: bool


def pending_card(say: Words, pending: PendingList, start: int, channel_id: int) -> Reply:
    """Draw one page of the list. Only a check of this channel can be posted again from here."""
    found = pending.rows
    size = _PAGE if any(_is_repostable(each, channel_id) for each in found) else _PAGE_OF_LINKS
    if start >= len(found):
        start = 0
    shown = found[start : start + size]
    # A check may have two rows, such as a save of the reader's and a blow for someone else.
    by_check = {each.check_id: each for each in shown if _is_repostable(each, channel_id)}
    turns = {"previous": max(start - size, 0) if start else -1, "next": start + size}
    last_row = [
        Button(say.plain(f"button-{key}"), route("pending", to))
        for key, to in turns.items()
        if 0 <= to < len(found)
    ]
    text = lines(*(_listed(say, each, channel_id) for each in shown)) or say("pending-none")
    if pending.is_muted:
        text = lines(text, f"-# {say('reminders-are-muted')}")
        last_row.append(Button(say.plain("button-unmute"), route("unmute")))
    rows = [_buttons(say, each) for each in by_check.values()]
    return Reply(embed=Embed(say("pending-title"), text), rows=[*rows, last_row])


def reminder_card(say: Words, reminder: Reminder) -> Reply:
    """Return the one message that tells a person all that they hold up in a channel."""
    text = lines(
        f"<@{reminder.user_id}> {say('reminder')}", *_some(say, [_row(say, each) for each in reminder.rows])
    )
    return Reply(text, rows=[[Button(say.plain("button-mute"), route("mute"))]], pings=[reminder.user_id])


def time_up_card(say: Words, ended: Sequence[TimeUp], left: Sequence[HoldupView], pings: list[int]) -> Reply:
    """Return the one message for all the deadlines that have passed in a channel, and what they leave."""
    rows: list[str] = []
    for each in ended:
        key = "time-up-rolled" if each.rolled_for else "time-up"
        check = _link(say("card-footer", number=str(each.view.number)), each.where)
        rows.append(
            say("time-up-failed" if each.has_failed else key, check=check, names=_names(each.rolled_for))
        )
    rows += [_row(say, each) for each in left]
    return Reply(lines(" ".join(f"<@{each}>" for each in pings), *_some(say, rows)), pings=pings)


def deadline_lines(say: Words, view: CheckView) -> Iterator[str]:
    """Yield a Roll card's lines on when the bot will roll, and for whom it has."""
    if view.timed_out and not view.voided:
        yield say("card-timed-out", names=_names(view.timed_out))
    if view.deadline and view.counter:
        yield say("card-deadline-paused")
    elif view.deadline:
        key = "card-deadline-closes" if view.group and view.group.role_id else "card-deadline"
        yield say(key, time=Markdown(f"<t:{view.deadline}:f> (<t:{view.deadline}:R>)"))


def untaken_lines(say: Words, blows: Sequence[HoldupView]) -> str:
    """Return the lines of a turn's message on the blows that still wait."""
    return lines(*_some(say, [f"-# {_row(say, each)}" for each in blows]))


def _is_repostable(row: HoldupView, channel_id: int) -> bool:
    return bool(row.check_id) and row.where.channel_id == channel_id


def _listed(say: Words, row: HoldupView, channel_id: int) -> str:
    where = "" if row.where.channel_id == channel_id else f" · <#{row.where.channel_id}>"
    stakes = escape(shorten(" ".join(row.stakes.split()), 80))
    return lines(_row(say, row) + where, stakes and f"“{stakes}”")


def _row(say: Words, row: HoldupView) -> str:
    if row.kind == "turn":
        label = say("turns-title")
    else:
        label = say("card-footer", number=str(row.number)) if row.number else say("waits-a-check")
    card = _link(Markdown(f"**{label}**"), row.where)
    whose = "yours" if row.yours else "theirs"
    names = _names(row.names) or say.plain("waits-someone")
    parts = [say(f"waits-{row.kind}-{whose}", card=card, names=names), f"<t:{row.since}:R>"]
    if row.others:
        parts.insert(1, say("waits-others-too", names=_names(row.others)))
    if row.deadline:
        parts.append(say("waits-deadline", time=Markdown(f"<t:{row.deadline}:R>")))
    return " · ".join(parts)


def _some(say: Words, rows: Sequence[str]) -> list[str]:
    """Return the first few lines, and a count of the rest."""
    rest = len(rows) - _MOST_LINES
    return [*rows[:_MOST_LINES], *([say("waits-more", count=rest)] if rest > 0 else [])]


def _names(names: Sequence[str]) -> str:
    return shorten(", ".join(names), _LONGEST_NAMES)


def _link(label: Markdown, where: Whereabouts) -> Markdown:
    server = where.guild_id or "@me"
    return Markdown(f"[{label}](https://discord.com/channels/{server}/{where.channel_id}/{where.message_id})")


def _buttons(say: Words, row: HoldupView) -> list[Button]:
    number = str(row.number)
    again = Button(say.plain("button-post-again", number=number), route("repost", row.check_id, 0))
    nudge = Button(say.plain("button-nudge", number=number), route("repost", row.check_id, 1))
    return [again, nudge] if row.can_be_nudged else [again]
