"""Turn orders, one to a channel."""

from collections.abc import Awaitable

from bot.store.database import Database
from bot.store.errors import Stale
from bot.store.writes import Row, Write


def in_channel(database: Database, channel_id: int) -> Awaitable[list[Row]]:
    """Return the table, version, card id and body of a channel's turn order, if it has one."""
    return database.fetch(
        "SELECT table_id, version, card_id, body FROM turn_orders WHERE channel_id = ?1", channel_id
    )


def at_table(database: Database, table_id: int) -> Awaitable[list[Row]]:
    """Return the same of each turn order at a table."""
    return database.fetch(
        "SELECT table_id, version, card_id, body FROM turn_orders WHERE table_id = ?1", table_id
    )


def elsewhere(database: Database, table_id: int, channel_id: int) -> Awaitable[list[Row]]:
    """Return the body of each turn order at a table that is not this channel's."""
    return database.fetch(
        "SELECT body FROM turn_orders WHERE table_id = ?1 AND channel_id <> ?2", table_id, channel_id
    )


def channel_of(database: Database, order_id: int) -> Awaitable[list[Row]]:
    """Return the channel of a turn order, or no row if it has ended."""
    return database.fetch("SELECT channel_id FROM turn_orders WHERE id = ?1", order_id)


def by_id(database: Database, order_id: int) -> Awaitable[list[Row]]:
    """Return the same of one turn order, or no row if it has ended."""
    return database.fetch("SELECT table_id, version, card_id, body FROM turn_orders WHERE id = ?1", order_id)


def stamp(database: Database, order_id: int) -> Awaitable[list[Row]]:
    """Return the sum of an order's version and those of its table's characters, or no row if it has ended."""
    return database.fetch(
        """
        SELECT o.version + coalesce((SELECT sum(version) FROM characters WHERE table_id = o.table_id), 0)
        FROM turn_orders o WHERE o.id = ?1
        """,
        order_id,
    )


def add(order_id: int, guild_id: int | None, table_id: int, channel_id: int, body: str) -> Write:
    """Start a turn order. It is `Stale` if the channel has just been given one."""
    return Write(
        """
        INSERT INTO turn_orders (id, guild_id, table_id, channel_id, card_id, version, body)
        VALUES (?1, ?2, ?3, ?4, 0, 1, ?5) ON CONFLICT DO NOTHING
        """,
        (order_id, guild_id, table_id, channel_id, body),
        Stale,
    )


def change(order_id: int, version: int, table_id: int, body: str) -> Write:
    """Replace a turn order's table and body, if it is still at this version."""
    return Write(
        "UPDATE turn_orders SET version = ?2 + 1, table_id = ?3, body = ?4 WHERE id = ?1 AND version = ?2",
        (order_id, version, table_id, body),
        Stale,
    )


def outdate(table_id: int, channel_id: int) -> Write:
    """Add one to the version of a channel's turn order, and of all those at a table."""
    return Write(
        "UPDATE turn_orders SET version = version + 1 WHERE table_id = ?1 OR channel_id = ?2",
        (table_id, channel_id),
    )


def set_card(order_id: int, card_id: int) -> Write:
    """Record which message shows a turn order."""
    return Write("UPDATE turn_orders SET card_id = ?2 WHERE id = ?1", (order_id, card_id))


def remove(order_id: int, version: int) -> Write:
    """Delete a turn order, if it is still at this version."""
    return Write(
        "DELETE FROM turn_orders WHERE id = ?1 AND version = ?2", (order_id, version), Stale, frees_space=True
    )
