"""`/table show`: a table's settings, and what is amiss with them."""

from typing import TYPE_CHECKING

from msgspec import Struct

from bot.locales import Phrase
from bot.rules import System
from bot.table.context import Context
from bot.table.packages import switches
from bot.table.sharing import shared_from
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.table.model_gm.budget import Allowance


class TableOverview(Struct, frozen=True, kw_only=True):
    """What `/table show` tells of a table."""

    table: Table
    system: System
    shared_from: int | None  # the channel whose table this is, if not this one
    character_names: list[str]
    package_names: list[str]
    warnings: list[Phrase]
    tokens: "Allowance | None"  # if a model is on


async def overview(context: Context) -> TableOverview:
    """Return the table's settings and its players' characters."""
    roster = await context.roster()
    compendium = await switches.table_compendium(context)
    return TableOverview(
        table=context.table,
        system=context.system,
        shared_from=shared_from(context),
        character_names=[each.name for each in roster.characters if not each.npc],
        package_names=[each.name for each in compendium.packages],
        warnings=switches.missing_package_warnings(compendium) + model_warnings(context),
        tokens=await _tokens_left(context),
    )


def model_warnings(context: Context) -> list[Phrase]:
    """Return a warning if the model is to draft for a GM at a table that has none."""
    if context.table.model != "assist" or context.table.gms or context.caller.alone:
        return []
    return [Phrase("drafts-need-a-gm")]


async def _tokens_left(context: Context) -> "Allowance | None":
    if context.services.model is None or context.table.model == "off":
        return None
    from bot.table.model_gm.budget import allowance  # a bot with no model never loads it

    return await allowance(context)
