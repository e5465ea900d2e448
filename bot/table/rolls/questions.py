"""Asking someone, in private, which reading of their text they meant. Nothing is guessed in public."""

import re
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal
from bot.rules.plan import InputsMissing
from bot.store import Write
from bot.table.caller import Person
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.operations.ask import prepare_check
from bot.table.checks.resolution.breakdown import unrolled_breakdown
from bot.table.chronicle.entry import RollBreakdown
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.reader.doubts import Readings
from bot.table.reader.options import CheckOptions
from bot.table.reader.plain_dice import DiceReading
from bot.table.reader.roll_text import TextReading
from bot.table.reader.table_names import TableNames
from bot.table.reader.write import write_briefly
from bot.table.views import secrets

T = TypeVar("T")


class Purpose(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What is to be done with the reading that is chosen."""

    at_once: bool = False  # it was typed into `/roll`
    for_odds: bool = False
    character: str = ""
    secret: bool = False
    called_on: int = 0  # the entry of the `/do` that a GM calls for a check on


class StoredChoice(Struct, frozen=True, omit_defaults=True):
    """One reading: a check's request, or else dice as text."""

    text: str = ""
    spelling: str = ""  # with stats by name, for whoever rolls it again
    request: CheckRequest | None = None
    times: int = 1
    is_initiative: bool = False


class _StoredQuestion(Struct, frozen=True):
    purpose: Purpose
    choices: list[StoredChoice]
    typed: CheckOptions | None = None  # kept where a member may be picked for an unknown name
    unknown: str = ""


class ChoiceView(Struct, frozen=True):
    """One reading as it could be typed and, for a check, who would roll what."""

    spelling: str
    name: str = ""
    to_roll: RollBreakdown | None = None


class Question(Struct, frozen=True):
    """What is in doubt, and the readings to choose from. `refusal` is why the likeliest is not among them."""

    id: int
    doubt: Phrase
    refusal: Phrase | None
    choices: list[ChoiceView]
    for_odds: bool
    unknown: str = ""  # an `@Name` for which a member may be picked instead


async def ask_which(
    names: TableNames,
    readings: Readings[TextReading],
    purpose: Purpose,
    typed: CheckOptions | None = None,
    *writes: Write,
) -> Question:
    """Keep the readings that can be rolled, for a button to choose from. If none can, refuse."""
    assert readings.doubt
    context = names.context
    refusal = readings.refusal
    choices = []
    views = []
    for reading in readings.found:
        try:
            views.append(await _view(names, reading))
        except Refusal as error:
            refusal = refusal or (None if views else error)
            continue
        choices.append(_stored(reading))
    unknown = _unknown_name(typed, readings.doubt)
    if refusal and not (choices or unknown):
        raise refusal
    stored = _StoredQuestion(purpose, choices, typed if unknown else None, unknown)
    question_id = new_id()
    await context.commit(context.save_memo(question_id, stored), *writes)
    refused = refusal.phrase if refusal else None
    doubt = readings.doubt
    if doubt.key == "doubt-meaning" and len(choices) == 1 and not refused:
        doubt = Phrase("doubt-guess", **doubt.values)
    return Question(question_id, doubt, refused, views, purpose.for_odds, unknown)


def or_unknown_name(read: Callable[[], Readings[T]], typed: CheckOptions) -> Readings[T]:
    """Return some text's readings. An `@Name` that is nobody's gives a doubt with none, not a refusal."""
    try:
        return read()
    except Refusal as refusal:
        if not _unknown_name(typed, refusal.phrase):
            raise
        return Readings([], refusal.phrase)


async def with_member(context: Context, question_id: int, member: Person) -> tuple[Purpose, CheckOptions]:
    """Return what a question was for, and what was typed, with a member in the unknown name's place."""
    question = await context.read_memo(question_id, _StoredQuestion)
    typed = question.typed
    assert typed, "only such a question has a menu"
    what = _as_typed(question.unknown).sub(f"<@{member.id}>", typed.what, count=1)
    return question.purpose, structs.replace(
        typed, what=what, mentioned={**typed.mentioned, member.id: member}
    )


async def chosen(context: Context, question_id: int, number: int) -> tuple[Purpose, StoredChoice]:
    """Return what a question was for, and one of its readings. Refuse one that has been answered."""
    question = await context.read_memo(question_id, _StoredQuestion)
    return question.purpose, question.choices[number]


def spelling_of(names: TableNames, reading: TextReading) -> str:
    """Return text that has only this reading."""
    return reading.spelling if isinstance(reading, DiceReading) else write_briefly(names, reading)


def _unknown_name(typed: CheckOptions | None, doubt: Phrase) -> str:
    """Return the `@Name` that a doubt is about, if it was typed so and is nobody's."""
    if typed is None or doubt.key not in ("unknown-player", "unknown-character"):
        return ""
    name = "@" + str(doubt.values["name"]).removeprefix("@")
    return name if _as_typed(name).search(typed.what) else ""


def _as_typed(name: str) -> re.Pattern[str]:
    return re.compile(rf"{re.escape(name)}(?!\w)", re.IGNORECASE)


def _stored(reading: TextReading) -> StoredChoice:
    if isinstance(reading, DiceReading):
        return StoredChoice(reading.text, reading.spelling, is_initiative=reading.is_initiative)
    return StoredChoice(request=reading.request, times=reading.times)


async def _view(names: TableNames, reading: TextReading) -> ChoiceView:
    spelling = spelling_of(names, reading)
    if isinstance(reading, DiceReading):
        return ChoiceView(spelling)
    try:
        loaded = await prepare_check(names.context, reading.request)
    except InputsMissing:  # a form will ask for them
        return ChoiceView(spelling)
    lead = loaded.check.lead
    if reading.request.action.rolls_nothing:
        return ChoiceView(spelling)
    if secrets.dice_tell_hidden_number(loaded):
        return ChoiceView(spelling)
    return ChoiceView(spelling, lead.name, None if lead.hidden else unrolled_breakdown(loaded.lead_setup))
