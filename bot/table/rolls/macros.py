"""`/macro`: rolls and checks saved under a name."""

from contextlib import suppress

from msgspec import Struct

from bot.dice import DiceError, parse, parse_many
from bot.locales import Refusal
from bot.rules.names import fold, hint
from bot.rules.plan import InputsMissing, RollInputs, plan
from bot.store import macros
from bot.table.context import Context
from bot.table.reader.check import CheckReading
from bot.table.reader.options import CheckOptions
from bot.table.reader.roll_text import TextReading, read_roll
from bot.table.reader.table_names import TableNames, table_names
from bot.table.rolls.named_moves import read_move
from bot.table.rolls.questions import spelling_of

LONGEST_NAME = 40
MOST_MACROS = 100  # for each person at a table, and again for the table


class Macro(Struct, frozen=True):
    """Some text to roll, under a name."""

    name: str
    text: str
    user_id: int
    character: str = ""  # whose action it is, if anyone's
    is_button: bool = False  # it is an add-on or a reaction

    @property
    def shared(self) -> bool:
        """Whether it is the whole table's."""
        return self.user_id == macros.WHOLE_TABLE


async def available(context: Context) -> list[Macro]:
    """Return the caller's own macros, then the table's."""
    return [
        Macro(*row)
        for row in await macros.available_to(context.database, context.table_id, context.person.id)
    ]


async def texts(context: Context) -> dict[str, str]:
    """Return each macro's text by its name. The caller's own wins over the table's."""
    rows = await macros.available_to(context.database, context.table_id, context.person.id)
    by_key = {fold(name): (name, text) for name, text, _ in reversed(rows)}
    return dict(by_key.values())


async def save(context: Context, name: str, text: str, shared: bool) -> tuple[Macro, Macro | None]:
    """Save a macro. Return it, with the one of that name that it replaced."""
    macro = Macro(" ".join(name.split()), text.strip(), _owner(context, shared))
    require_free_name(macro.name)
    await _require_rollable(context, macro.text)
    key = fold(macro.name)
    others = [each for each in await available(context) if each.user_id == macro.user_id]
    replaced = next((each for each in others if fold(each.name) == key), None)
    if not replaced and len(others) >= MOST_MACROS:
        raise Refusal("macros-too-many", most=MOST_MACROS)
    guild_id = context.caller.guild_id
    await context.commit(macros.save(guild_id, context.table_id, macro.user_id, key, macro.name, macro.text))
    return macro, replaced


async def remove(context: Context, name: str, shared: bool | None) -> Macro:
    """Remove a macro: the caller's own, unless `shared` says otherwise or they have none of that name."""
    among = [each for each in await available(context) if shared in (None, each.shared)]
    macro = next((each for each in among if fold(each.name) == fold(name)), None)
    if macro is None:
        raise Refusal("unknown-macro", name=name, hint=hint(name, (each.name for each in among)))
    await context.commit(macros.remove(context.table_id, _owner(context, macro.shared), fold(macro.name)))
    return macro


def _owner(context: Context, shared: bool) -> int:
    if shared and not context.is_gm:
        raise Refusal("table-macro-needs-gm")
    return macros.WHOLE_TABLE if shared else context.person.id


def require_free_name(name: str) -> None:
    """Refuse a name that would change what real dice mean."""
    if not fold(name)[:1].isalpha() or "+" in name:
        raise Refusal("macro-name-unusable", name=name)
    with suppress(DiceError):
        parse_many(name)
        raise Refusal("macro-name-is-dice", name=name)


async def _require_rollable(context: Context, text: str) -> None:
    """Refuse text that can never be rolled, or that has more than one reading."""
    names = await table_names(context)
    # A macro is read anew for whoever rolls it, so any stat that someone has will do, whatever its value.
    plain_numbers = [each.id for each in context.system.stats if each.type == "number" and not each.modifier]
    names.stand_in_stats = dict.fromkeys([*plain_numbers, *names.undeclared_stats], 1)
    move = await read_move(names, CheckOptions(what=text))
    if move and move.refusal:
        raise move.refusal
    if not move:  # one with several stats asks which when it is rolled
        only_reading(names, text)


def only_reading(names: TableNames, text: str) -> TextReading:
    """Return what a text to be saved means. Refuse one that is in doubt, or that can never be rolled."""
    readings = read_roll(names, names.sheet(None), CheckOptions(what=text))
    if readings.refusal:
        raise readings.refusal
    if readings.doubt:
        spellings = " · ".join(f"“{spelling_of(names, each)}”" for each in readings.found[:3])
        raise Refusal("macro-is-unclear", doubt=readings.doubt, spellings=spellings)
    (reading,) = readings.found
    if isinstance(reading, CheckReading) and reading.request.terms.dice:
        terms = reading.request.terms
        with suppress(InputsMissing):
            plan(RollInputs(names.system.profile(terms.profile), dice=parse(terms.dice)))
    return reading
