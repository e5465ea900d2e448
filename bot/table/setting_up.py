"""The set-up panel: what it offers. No setting changes until its choices are saved."""

from msgspec import Struct

from bot.packages.sources import PackageSource
from bot.rules.names import fold
from bot.table.caller import Person
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.overview import TableOverview, overview
from bot.table.packages.suitable import suitable_sources
from bot.table.systems.catalogue import Listing, system_listings
from bot.table.table import require_may_change_table


class SetupOffer(Struct, frozen=True, kw_only=True):
    """What someone who may change a table can choose from."""

    overview: TableOverview
    games: list[Listing]
    in_play: Listing | None  # None if the table's game is no longer on offer
    is_new: bool  # nothing has been set here yet
    is_seated: bool | None  # the caller; None in their own DM, which has no seats


async def offer(context: Context) -> SetupOffer:
    """Return what can be chosen here. Refuse a caller who may not change the table."""
    require_may_change_table(context.table, context.caller)
    games = await system_listings(context)
    return SetupOffer(
        overview=await overview(context),
        games=games,
        in_play=next((each for each in games if _is_in_play(context, each)), None),
        is_new=not context.table_version,
        is_seated=None if context.caller.alone else context.table.has_gm(context.person),
    )


async def packages_for(context: Context, game: Listing | None) -> list[PackageSource]:
    """Return the packages that would suit a game or, with none, the table's."""
    system = await context.services.systems.by_hash(game.hash) if game else None
    return await suitable_sources(context, system)


async def keep_gm(context: Context, member: Person) -> int:
    """Keep who was picked as a GM, since a panel's ids have no room for a name. Return the memo's id."""
    require_may_change_table(context.table, context.caller)
    memo_id = new_id()
    await context.commit(context.save_memo(memo_id, member))
    return memo_id


async def kept_gm(context: Context, memo_id: int) -> Person:
    """Return who was picked as a GM."""
    return await context.read_memo(memo_id, Person)


def _is_in_play(context: Context, game: Listing) -> bool:
    is_same_kind = bool(game.uploader) == bool(context.table.upload)
    return is_same_kind and fold(game.installed_id or game.id) == fold(context.table.system)
