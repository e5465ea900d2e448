"""Trying a system's short forms on the reader, for a review."""

from collections.abc import Iterator
from typing import cast

from bot.authoring.static_checks import Finding
from bot.dice import RANDOM, Recording
from bot.locales import Phrase, Refusal
from bot.rules import System
from bot.rules.short_form import ShortForm
from bot.table.caller import Caller, Person
from bot.table.characters.roster import Roster
from bot.table.context import Context, Services
from bot.table.reader.check import CheckReading
from bot.table.reader.options import CheckOptions
from bot.table.reader.people import People
from bot.table.reader.roll_text import read_roll
from bot.table.reader.short_forms import find_form, is_dice
from bot.table.reader.table_names import TableNames
from bot.table.table import Table

SAMPLE_NUMBERS = (4, 3, 6, 2, 1, 10, 50)  # a blank's range is not known, so one that reads will do


def short_form_warnings(system: System) -> Iterator[Finding]:
    """Yield a warning for each short form that would not be rolled."""
    names = names_at_empty_table(system)
    for form in system.short_forms:
        problems = (problem_with(names, form, number) for number in SAMPLE_NUMBERS)
        first = next(problems)
        if first and all(problems):
            yield ("mechanics", "short_forms", form.form), first


def names_at_empty_table(system: System) -> TableNames:
    """Return the names at a table of this game that has no characters and no macros."""
    services = cast(Services, None)  # reading text uses none
    caller = Caller(person=Person(1, ""), channel_id=0)
    context = Context(services, 0, caller, Recording(RANDOM), 0, 0, Table(), system)
    return TableNames(People(context, Roster([], {}), {}, {}), {})


def problem_with(names: TableNames, form: ShortForm, number: int) -> Phrase | None:
    """Return why a form is not rolled at once with this number in each blank, if it is not."""
    numbers = dict.fromkeys(form.blanks, number)
    text = form.example(numbers)
    words = form.words(numbers)
    if is_dice(text):
        return Phrase("review-short-form-is-dice", text=text)
    if find_form(names, [form], text) is None:
        return Phrase("review-short-form-is-name", text=text)
    try:
        readings = read_roll(names, names.sheet(None), CheckOptions(what=words))
    except Refusal as refusal:
        return Phrase("review-short-form-unread", text=text, words=words, cause=refusal.phrase)
    cause = readings.doubt
    reading = readings.found[0]
    if isinstance(reading, CheckReading) and reading.request.terms.stakes and not set(words) & set(":#"):
        cause = Phrase("doubt-words", words=reading.request.terms.stakes)
    return Phrase("review-short-form-unread", text=text, words=words, cause=cause) if cause else None
