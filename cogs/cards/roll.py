"""The answer to `/roll`."""

from collections.abc import Iterator

from bot.locales import Words, escape, shorten
from bot.table.rolls.roll import PlainRoll
from cogs.cards.breakdown import breakdown_line, totals_of
from cogs.cards.parts import MOST_CONTENT, Button, Embed, Reply, lines, route

_LONGEST_COMMENT = 300
_LEAST_ROOM = 24  # for one roll's dice; any less would say nothing
_SHORTEST_LINE = 12


def roll_reply(say: Words, rolled: PlainRoll) -> Reply:
    """Show some rolls. Every total arrives. Dice that do not fit are cut short, and attached in full."""
    entry = rolled.entry
    rolls = entry.workings
    again = [] if rolled.secret else [[Button(say.plain("button-again"), route("again", rolled.entry_id))]]
    heading = f"**{escape(entry.subject or entry.by.name)}**"
    comments = {text: _comment(text) for text in {each.comment for each in rolls}}
    if len(set(comments.values())) == 1:
        heading += comments[rolls[0].comment]
        comments = dict.fromkeys(comments, "")
    note = _meanings_line(say, rolled)
    longest = max(len(each.dice) for each in rolls)
    for room in _rooms(longest, len(rolls)):
        sums = (breakdown_line(say, each, room) + comments[each.comment] for each in rolls)
        text = lines(heading, *sums, note)
        if len(text) <= MOST_CONTENT:
            is_whole = room >= longest and all(len(each.comment) <= _LONGEST_COMMENT for each in rolls)
            return Reply(text, rows=again, files=() if is_whole else _in_full(rolled))
    return Reply(lines(heading, note), Embed(description=totals_of(rolls)), again, files=_in_full(rolled))


def secret_card(say: Words, rolled: PlainRoll) -> Reply:
    """Tell the table that someone rolled in secret."""
    buttons = [
        Button(say.plain(f"button-{name}"), route(f"{name}-roll", rolled.entry_id, rolled.memo_id))
        for name in ("view", "reveal")
    ]
    return Reply(say("secret-roll", name=rolled.shown_name or rolled.entry.by.name), rows=[buttons])


def _rooms(longest: int, rolls: int) -> Iterator[int]:
    """Yield how many characters of each roll's dice to try to show, from all of them down."""
    if rolls * _SHORTEST_LINE > MOST_CONTENT:
        return
    room = min(longest, MOST_CONTENT)
    while True:
        yield room
        room = min(room // 2, MOST_CONTENT // rolls, 300)
        if room < _LEAST_ROOM:
            return


def _meanings_line(say: Words, rolled: PlainRoll) -> str:
    """Return a small line on spellings that other rollers read differently, if the faces showed it."""
    meanings = " ".join(map(say.phrase, rolled.meanings))
    return f"-# {meanings}" if meanings else ""


def _comment(text: str) -> str:
    return f" · {escape(shorten(text, _LONGEST_COMMENT))}" if text else ""


def _in_full(rolled: PlainRoll) -> list[tuple[str, bytes]]:
    stored = (f"{each.dice} = {each.total} {each.comment}" for each in rolled.entry.workings)
    text = "\n".join(rolled.in_full or stored)
    return [("dice.txt", f"{text}\n".encode())]
