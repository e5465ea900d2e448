"""`/odds`."""

import asyncio

from msgspec import Struct, structs

from bot.dice import Effort, Expression, TooSlow, parse_many
from bot.dice.display.odds_report import OddsReport, odds_reports, to_compare
from bot.dice.display.odds_text import odds_sentences, odds_table
from bot.locales import Phrase, Refusal
from bot.table.characters.rights import acting_character
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.operations.ask import prepare_check
from bot.table.context import Context
from bot.table.reader.options import CheckOptions
from bot.table.reader.plain_dice import DiceReading, read_without_names
from bot.table.reader.roll_text import read_roll
from bot.table.rolls.named_moves import read_move
from bot.table.rolls.names import names_for
from bot.table.rolls.questions import Purpose, Question, ask_which, chosen
from bot.table.turns.initiative import dice_with_conditions
from bot.table.views import secrets
from bot.table.views.check_view import CheckView
from bot.table.views.checks import view_check

_MOST_ROWS = 21
_SECONDS_EACH = 8


class DiceOdds(Struct, frozen=True):
    """The odds of some rolls, in words and as a picture."""

    sections: list[tuple[Expression, list[Phrase]]]
    rows: list[tuple[str, str, str]]  # for one roll with few totals
    chart: bytes


class CheckOdds(Struct, frozen=True):
    """A check that nobody has asked for, as its card would show it."""

    view: CheckView
    is_private: bool  # its odds follow from a non-player character's numbers


async def report(context: Context, text: str) -> DiceOdds | CheckOdds | Question:
    """Return the odds of dice, a macro or a check in words."""
    if plain := read_without_names(context.system, text):
        return await _of_dice(context, plain.expressions)
    options = CheckOptions(what=text)
    names = await names_for(context, options)
    character = await acting_character(context, None)
    sheet = names.sheet(character)
    readings = await read_move(names, options) or read_roll(names, sheet, options)
    if readings.doubt:
        return await ask_which(names, readings, Purpose(for_odds=True))
    (reading,) = readings.found
    if isinstance(reading, DiceReading):
        return await _of_dice(context, dice_with_conditions(context.system, character, reading))
    return await _of_check(context, reading.request)


async def report_on_choice(context: Context, question_id: int, number: int) -> DiceOdds | CheckOdds:
    """Return the odds of the reading that someone says they meant."""
    _, choice = await chosen(context, question_id, number)
    if choice.request:
        return await _of_check(context, choice.request)
    reading = DiceReading(parse_many(choice.text), is_initiative=choice.is_initiative)
    character = await acting_character(context, None)
    return await _of_dice(context, dice_with_conditions(context.system, character, reading))


async def _of_check(context: Context, request: CheckRequest) -> CheckOdds:
    if request.action.rolls_nothing:
        raise Refusal("action-has-no-odds")
    # Nothing is spent, and each of several attacks has the same odds.
    action = structs.replace(request.action, costs=(), times=1)
    loaded = await prepare_check(context, structs.replace(request, action=action))
    if secrets.dice_tell_hidden_number(loaded):
        raise Refusal("odds-are-hidden")
    return CheckOdds(
        await view_check(context, loaded, {}), any(each.npc for each in loaded.check.participants)
    )


async def _of_dice(context: Context, rolls: tuple[Expression, ...]) -> DiceOdds:
    expressions = to_compare(rolls)
    try:
        found = odds_reports(expressions, Effort.QUICK)
    except TooSlow:
        seconds = _SECONDS_EACH * len(expressions)
        workers = context.services.workers
        return await workers.run(_work_out_at_length, expressions, seconds=seconds, queue=context.person.id)
    # In a thread, not a worker, so that everyday odds never queue behind someone's heavy ones.
    return await asyncio.to_thread(_with_chart, found)


def _work_out_at_length(expressions: tuple[Expression, ...]) -> DiceOdds:
    return _with_chart(odds_reports(expressions, Effort.FULL))


def _with_chart(found: list[OddsReport]) -> DiceOdds:
    from bot.chart import chart_of  # Pillow is loaded only once someone wants a picture

    has_few_totals = len(found) == 1 and len(found[0].chances) <= _MOST_ROWS
    return DiceOdds(
        [(each.expression, odds_sentences(each)) for each in found],
        odds_table(found[0]) if has_few_totals else [],
        chart_of(found),
    )
