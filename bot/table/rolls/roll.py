"""`/roll` and `/check`: doing what some text asks for, or asking what it means."""

from itertools import cycle, islice
from typing import TypeAlias

from msgspec import Struct, structs

from bot.dice import Recording, Roll, disputed_meanings, parse_many, roll_lazily
from bot.locales import Phrase, Refusal
from bot.rules import System
from bot.store import Write, memos
from bot.table import narration
from bot.table.caller import Person
from bot.table.characters.character import Character
from bot.table.characters.offstage import bring_into_play
from bot.table.characters.rights import acting_character
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.operations.ask import InputsNeeded, ask_for_check, post_new_check, require_checks_on
from bot.table.checks.save import CheckUpdate
from bot.table.chronicle.abridge import abridged
from bot.table.chronicle.entry import ChronicleEntry, RollBreakdown
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.mentions import named
from bot.table.narration import Narration
from bot.table.pacing import paced
from bot.table.reader.check import CheckReading
from bot.table.reader.check_text import read_check_words
from bot.table.reader.doubts import Readings
from bot.table.reader.options import CheckOptions
from bot.table.reader.plain_dice import DiceReading, read_without_names
from bot.table.reader.roll_text import TextReading, is_in_words, read_roll
from bot.table.reader.table_names import TableNames
from bot.table.rolls.named_moves import read_move, refuse_if_a_move, with_move
from bot.table.rolls.names import names_for
from bot.table.rolls.not_added import refuse_if_not_added
from bot.table.rolls.questions import Purpose, Question, ask_which, chosen, or_unknown_name, with_member
from bot.table.turns.initiative import dice_with_conditions
from bot.table.turns.operations import TurnUpdate, join_with_roll
from bot.table.views import secrets
from bot.table.views.characters import name_on_secret_roll
from bot.table.views.entries import readable_entry
from bot.table.waiting.spans import refuse_typed_deadline

_ALWAYS_SHOWN_WHOLE = 100  # characters, so that no file of the dice is needed


class PlainRoll(Struct, frozen=True):
    """Some dice that were rolled, and their entry in the chronicle."""

    entry_id: int
    entry: ChronicleEntry
    in_full: list[str] = []  # each roll as plain text, which is at hand only as they fall
    meanings: list[Phrase] = []  # of spellings that other rollers read differently
    secret: bool = False
    shown_name: str = ""  # all that the table reads of a secret roll
    memo_id: int = 0  # which stands for a secret roll's being unrevealed


class RepeatedCheck(Struct, frozen=True):
    """The first of several checks, and the requests for the rest, which are operations of their own."""

    first: CheckUpdate
    rest: list[CheckRequest]


RollOutcome: TypeAlias = (
    PlainRoll | CheckUpdate | RepeatedCheck | InputsNeeded | Narration | TurnUpdate | Question
)


async def roll(
    context: Context, text: str, character_name: str | None = None, secret: bool = False
) -> RollOutcome:
    """Roll dice, a macro or a check in words, at once."""
    character = await acting_character(context, character_name)
    if plain := read_without_names(context.system, text):
        return await _roll_dice(context, plain, text, character, secret)
    options = CheckOptions(what=text, character=character_name or "", secret="result" if secret else "")
    names = await names_for(context, options, is_posted=True)
    is_for_script = not secret and await _script_takes_roll(names, text)
    if is_for_script and (narrated := await narration.let_script_roll(context, text, character_name)):
        return narrated
    return await roll_words(names, character, options)


async def check(context: Context, options: CheckOptions, called_on: int = 0, *writes: Write) -> RollOutcome:
    """Post the Roll card that some words and options describe. `called_on` is the `/do` that it answers."""
    require_checks_on(context)
    if not options.deadline:
        refuse_typed_deadline(options.what)
    return await _check_words(await names_for(context, options, is_posted=True), options, called_on, *writes)


async def answer_with_member(context: Context, question_id: int, member: Person) -> RollOutcome:
    """Read a question's text again, with a member for its unknown name. A question is answered once."""
    purpose, options = await with_member(context, question_id, member)
    names = await names_for(context, options, is_posted=True)
    used_up = memos.use_up(question_id)
    if purpose.at_once:
        character = await acting_character(context, purpose.character or None)
        return await roll_words(names, character, options, used_up)
    require_checks_on(context)
    return await _check_words(names, options, purpose.called_on, used_up)


async def answer_question(context: Context, question_id: int, number: int) -> RollOutcome:
    """Do what someone says that they meant. A question is answered once."""
    purpose, choice = await chosen(context, question_id, number)
    writes = (memos.use_up(question_id), *await narration.mark_called(context, purpose.called_on))
    if choice.request:
        return await _ask(
            context, CheckReading(choice.request, choice.times), *writes, at_once=purpose.at_once
        )
    character = await acting_character(context, purpose.character)
    reading = DiceReading(parse_many(choice.text), is_initiative=choice.is_initiative)
    return await _roll_dice(context, reading, choice.spelling, character, purpose.secret, *writes)


async def call_for_check(
    context: Context, entry_id: int, words: str, stakes: str, *writes: Write, drafted: bool = False
) -> RollOutcome:
    """Ask whoever did something for the check that a GM's words describe."""
    entry = await narration.action_to_call_on(context, entry_id)
    options = CheckOptions(what=words, stakes=stakes, player=entry.by, drafted=drafted)
    if entry.subject:
        character = (await context.roster()).pick(entry.subject, ())
        options = structs.replace(
            options, player=None if character.npc else character.owner, character=character.name
        )
    return await check(context, options, entry_id, *writes)


async def roll_again(context: Context, entry_id: int) -> RollOutcome:
    """Roll the same text for whoever presses: with their character, and so their stats."""
    entry = await readable_entry(context, entry_id)
    if entry is None or not entry.typed:
        raise Refusal("roll-gone")
    is_same_roller = entry.by.id == context.person.id
    return await roll(context, entry.typed, entry.subject if is_same_roller else None)


async def roll_words(
    names: TableNames, character: Character | None, options: CheckOptions, *writes: Write
) -> RollOutcome:
    """Roll text that needs the table's names, or ask what it means."""
    secret = bool(options.secret)
    readings = await read_move(names, options) or await _read_roll(names, character, options)
    if readings.doubt:
        await refuse_if_not_added(names, options.what)
        purpose = Purpose(at_once=True, character=options.character, secret=secret)
        return await ask_which(names, readings, purpose, options, *writes)
    (reading,) = readings.found
    if isinstance(reading, DiceReading):
        return await _roll_dice(names.context, reading, options.what, character, secret, *writes)
    return await _ask(names.context, reading, *writes, at_once=True)


async def _read_roll(
    names: TableNames, character: Character | None, options: CheckOptions
) -> Readings[TextReading]:
    try:
        readings = or_unknown_name(lambda: read_roll(names, names.sheet(character), options), options)
    except Refusal:
        await refuse_if_not_added(names, options.what)
        await refuse_if_a_move(names.context, options.what)
        raise
    return await with_move(names.context, readings)


async def _check_words(
    names: TableNames, options: CheckOptions, called_on: int, *writes: Write
) -> RollOutcome:
    readings = await read_move(names, options)
    if readings is None:
        readings = or_unknown_name(lambda: read_check_words(names, options), options)
        readings = await with_move(names.context, readings)
    if options.drafted:
        readings = structs.replace(readings, found=[_as_drafted(each) for each in readings.found])
    if readings.doubt:
        return await ask_which(names, readings, Purpose(called_on=called_on), options, *writes)
    called = await narration.mark_called(names.context, called_on)
    return await _ask(names.context, readings.found[0], *writes, *called, at_once=False)


def _as_drafted(reading: CheckReading) -> CheckReading:
    return structs.replace(reading, request=structs.replace(reading.request, drafted=True))


async def _script_takes_roll(names: TableNames, text: str) -> bool:
    context = names.context
    if not (context.system.script and is_in_words(names, text)):
        return False
    return await context.services.scripts.has(context.system, "action", "roll", context.table_id)


async def _ask(context: Context, reading: CheckReading, *writes: Write, at_once: bool) -> RollOutcome:
    if at_once:
        narration.require_mode(context, "roll")
    request = structs.replace(reading.request, at_once=at_once)
    if at_once and request.secret:
        request = structs.replace(request, secret="everything")
    if reading.times == 1:
        return await ask_for_check(context, request, *writes)
    first, *rest = _shared_among_targets(context.system, request, reading.times)
    if reading.pays_once:
        rest = [structs.replace(each, action=structs.replace(each.action, costs=())) for each in rest]
    return RepeatedCheck(await post_new_check(context, first, *writes), rest)


def _shared_among_targets(system: System, request: CheckRequest, times: int) -> list[CheckRequest]:
    """Return a request so many times. Several targets of damage take one each in turn, as of attacks."""
    if not (request.targets and system.profile(request.terms.profile).target_offers):
        return [request] * times
    if len(request.targets) > times:
        raise Refusal("targets-too-many", most=times)
    return [structs.replace(request, targets=(who,)) for who in islice(cycle(request.targets), times)]


async def _roll_dice(
    context: Context,
    reading: DiceReading,
    typed: str,
    character: Character | None,
    secret: bool,
    *writes: Write,
) -> PlainRoll | TurnUpdate:
    may_join = reading.is_initiative and len(reading.expressions) == 1 and not secret
    if may_join and (joined := await join_with_roll(context, character, reading.expressions[0])):
        return joined
    faces = Recording(context.faces)
    rolls = await paced(roll_lazily(dice_with_conditions(context.system, character, reading), faces))
    breakdowns = await _breakdowns(context, rolls, reading)
    is_short = len(rolls) == 1 and len(typed) + len(breakdowns[0].dice) <= _ALWAYS_SHOWN_WHOLE
    in_full = [] if is_short else await paced(map(str, rolls))
    meanings = disputed_meanings(rolls)
    name = character.name if character else ""
    entry = ChronicleEntry("roll", context.person, name, workings=breakdowns, typed=typed, faces=faces.faces)
    to_store = await abridged(entry)
    if not secret:
        record = context.record(to_store, returning_id=True)
        ((entry_id,),) = await context.commit(record, *writes, *bring_into_play(character))
        return PlainRoll(entry_id, entry, in_full, meanings)
    kept = context.record(to_store, audience=secrets.audience(secrets.keepers(context)), returning_id=True)
    shown_name = name_on_secret_roll(character)
    for_everyone = context.record(ChronicleEntry("secret-roll", entry.by, shown_name))
    memo_id = new_id()
    ((entry_id,),) = await context.commit(kept, for_everyone, context.save_memo(memo_id, None), *writes)
    return PlainRoll(entry_id, entry, in_full, meanings, secret=True, shown_name=shown_name, memo_id=memo_id)


async def _breakdowns(context: Context, rolls: list[Roll], reading: DiceReading) -> tuple[RollBreakdown, ...]:
    comments = [reading.comment_on(each.expression) for each in rolls]
    with_names = {each: await named(context, each) for each in set(comments)}
    breakdowns = (_breakdown(rolled, with_names[each]) for rolled, each in zip(rolls, comments, strict=True))
    return tuple(await paced(breakdowns))


def _breakdown(rolled: Roll, comment: str) -> RollBreakdown:
    against = rolled.expression.against
    return RollBreakdown(dice=str(rolled.dice_text), total=rolled.total, against=against, comment=comment)
