"""`python -m benchmarks.reader`: the time to read or refuse the longest text that can be typed."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from functools import _lru_cache_wrapper
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import click

from bot.dice import RANDOM
from bot.locales import Refusal
from bot.table import settings
from bot.table.caller import Caller, Person
from bot.table.characters import operations as characters
from bot.table.ids import new_id
from bot.table.reader.check_text import read_check_words
from bot.table.reader.options import CheckOptions
from bot.table.reader.roll_text import read_roll
from bot.table.reader.table_names import TableNames, table_names
from bot.table.runner import OperationRunner

_GOAL_MS = 10
_LENGTH = 1000
_ROW = "{:<22}{:<8}{:>8}{:>9}{:>9}  {}"
_KARA = Caller(person=Person(1, "Kara"), channel_id=1, alone=True)
_PROSE = "she leaps over the old broken bridge while guards shout and a rope frays under her weight"
_DICE = "1d20 2d6 1d8 4d6kh3 1d4 3 12"
_NAMES = "Athletics Stealth Dexterity Perception Advantage Hard Kara Ogre"
_MIXED = f"{_PROSE} {_DICE} {_NAMES} +2 +1d4 vs DC"

# Each kind of text: how it opens, its words, and what stands between them.
_TEXTS = {
    "prose": ("", _PROSE, " "),
    "a check with stakes": ("Athletics DC 15 +2 rope: ", _PROSE, " "),
    "a check, no colon": ("Athletcs 15 +2 rope ", _PROSE, " "),
    "dice with a comment": ("1d20+str ", _PROSE, " "),
    "dice only": ("", _DICE, " + "),
    "names only": ("", _NAMES, " "),
    "mixed": ("", _MIXED, " "),
    "mostly prose": ("", f"{_PROSE} " * 8 + _MIXED, " "),
}


def _as_roll(names: TableNames, text: str) -> object:
    return read_roll(names, names.sheet(names.context.character), CheckOptions(what=text))


def _as_check(names: TableNames, text: str) -> object:
    return read_check_words(names, CheckOptions(what=text))


@click.command()
@click.option("--texts", default=15, type=click.IntRange(1), help="Different texts of each kind.")
def main(texts: int) -> None:
    """Time `/roll` and `/check` on texts of 1,000 characters that the bot has never seen."""
    table = asyncio.run(_set_table())
    _as_roll(table, "Athletics DC 15 +1d4 @everyone")  # loads the grammars, the names and the language
    caches = _caches_of_texts()
    gc.freeze()  # or a collection of all that was imported is counted against some text
    random = Random(0)
    click.echo(f"CPU ms to read or refuse {_LENGTH:,} characters (goal: under {_GOAL_MS})\n")
    click.echo(_ROW.format("text", "command", "median", "slowest", "refused", "").rstrip())
    for kind, parts in _TEXTS.items():
        for command, read in (("/roll", _as_roll), ("/check", _as_check)):
            made = [_text(random, *parts) for _ in range(texts)]
            times, refusals = zip(*(_time(read, table, text, caches) for text in made), strict=True)
            verdict = "met" if max(times) < _GOAL_MS else "MISSED"
            click.echo(
                _ROW.format(
                    kind, command, f"{median(times):.1f}", f"{max(times):.1f}", sum(refusals), verdict
                )
            )


async def _set_table() -> TableNames:
    with TemporaryDirectory() as folder:
        runner = OperationRunner(Path(folder), RANDOM)
        await runner.open()
        try:
            await runner.run(new_id(), _KARA, settings.set_up, settings.NewSettings(system="5e"))
            await runner.run(new_id(), _KARA, characters.create, "Ogre", "ac 11", True)
            await runner.run(new_id(), _KARA, characters.create, "Kara", "str 16, dex 14", False)
            return (await runner.run(new_id(), _KARA, table_names, {"axe": "1d12+str"})).result
        finally:
            await runner.close()


def _caches_of_texts() -> list[_lru_cache_wrapper]:
    """Return the bounded caches of the reader and the dice. An unbounded one holds only a grammar."""
    return [
        each
        for each in gc.get_objects()
        if isinstance(each, _lru_cache_wrapper)
        and each.__module__.startswith(("bot.table.reader", "bot.dice"))
        and each.cache_info().maxsize
    ]


def _text(random: Random, opening: str, words: str, between: str) -> str:
    text = opening + between.join(random.choices(words.split(), k=_LENGTH))
    return text[:_LENGTH].rpartition(between)[0]


def _time(
    read: Callable[[TableNames, str], object], table: TableNames, text: str, caches: list[_lru_cache_wrapper]
) -> tuple[float, bool]:
    """Return the ms that a reading takes with empty caches, and whether the text was refused."""
    for cache in caches:
        cache.cache_clear()
    refused = True
    start = process_time()
    with suppress(Refusal):
        read(TableNames(table.people, table.macros), text)
        refused = False
    return (process_time() - start) * 1000, refused


if __name__ == "__main__":
    main()
