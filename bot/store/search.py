"""The chronicle's search index, whose queries differ between the engines.

Each token has a prefix for one channel and one audience, so a search never walks over
another channel's entries, or over those that its reader may not see.
"""

import json
from collections.abc import Awaitable, Collection, Mapping
from functools import lru_cache
from hashlib import blake2s

from bot.store import chronicle
from bot.store.chronicle import EVERYONE, Reader
from bot.store.database import Database
from bot.store.errors import Stale
from bot.store.writes import Row, Write

_FORWARDS = (">", "ASC")
_BACKWARDS = ("<", "DESC")
_NEAREST = 200
_WAITING = {
    "sqlite": "chronicle WHERE id > (SELECT up_to FROM search_mark)",
    "postgres": "search WHERE tokens IS NULL",
}


async def find(
    database: Database,
    reader: Reader,
    wanted: Collection[Collection[str]],
    start: int,
    forwards: bool,
    most: int,
) -> list[Row]:
    """Return the entries next to `start` that have a term of each group that is wanted.

    A term's only ASCII is letters and digits.
    """
    audiences = [EVERYONE, str(reader.user_id)]
    if reader.is_gm:
        audiences.append("gm")
    prefixes = [_prefix(channel_id, audience) for channel_id in reader.channels for audience in audiences]
    # An entry has the same terms under each of its prefixes, so any of them will do for each group.
    groups = [[prefix + term for prefix in prefixes for term in terms] for terms in wanted]
    beyond, order = _FORWARDS if forwards else _BACKWARDS
    if database.engine == "sqlite":
        entries = chronicle.readable(database, reader, "search s CROSS JOIN chronicle e ON e.id = s.rowid")
        sql = f"{entries} AND search MATCH ?6 AND s.rowid {beyond} ?4 ORDER BY s.rowid {order} LIMIT ?5"
        query = " AND ".join(map(_any_of, groups))
        return await database.fetch_slow(sql, *reader.values, start, most, query)
    matches = " AND ".join(f"tokens && ?{n}" for n in range(6, 6 + len(groups)))
    # The tokens' index gives all matches or none, so a common word is first sought in the nearest entries.
    nearest = chronicle.next_to(database, reader, beyond, order)
    is_match = f"SELECT {matches} FROM search WHERE search.id = nearest.id"
    sql = f"SELECT * FROM ({nearest}) AS nearest WHERE ({is_match}) ORDER BY id {order}"
    rows = await database.fetch_slow(sql, *reader.values, start, _NEAREST, *groups)
    if len(rows) >= most:
        return rows[:most]
    # The "+ 0" keeps the planner on the tokens' index: for a rare word, the ids' would be a walk over all.
    found = f"SELECT id FROM search WHERE {matches} AND id + 0 {beyond} ?4 ORDER BY id + 0 {order} LIMIT ?5"
    entries = chronicle.readable(database, reader, f"({found}) s JOIN chronicle e ON e.id = s.id")
    sql = f"{entries} ORDER BY e.id + 0 {order}"
    return await database.fetch_slow(sql, *reader.values, start, most, *groups)


def waiting(database: Database, most: int) -> Awaitable[list[Row]]:
    """Return the id, channel, audience and body of the oldest entries that are not in the index yet."""
    source = f"{_WAITING[database.engine]} ORDER BY id LIMIT ?1"
    if database.engine == "postgres":
        # With a join, the planner may walk the whole chronicle up to the first of them, for each batch.
        source = f"chronicle WHERE id = ANY (ARRAY(SELECT id FROM {source})) ORDER BY id"
    return database.fetch_slow(f"SELECT id, channel_id, audience, body FROM {source}", most)


async def count_waiting(database: Database) -> int:
    """Return how many entries are not in the index yet."""
    rows = await database.fetch_slow(f"SELECT count(*) FROM {_WAITING[database.engine]}")
    return int(rows[0][0])


def tokens(channel_id: int, audience: str, terms: Collection[str]) -> str:
    """Return an entry's terms as the index holds them: once for each part of its audience."""
    prefixes = [_prefix(channel_id, reader) for reader in audience.strip(",").split(",")]
    return " ".join([prefix + term for prefix in prefixes for term in terms])


def add(database: Database, tokens_by_id: Mapping[int, str]) -> list[Write]:
    """Put entries in the index, leaving out any that were erased meanwhile.

    On SQLite it is `Stale` if another task got there first.
    """
    span = (min(tokens_by_id), max(tokens_by_id))
    if database.engine == "postgres":
        # The span is for a planner that takes few entries to be waiting, and so would read them all.
        sql = """
            UPDATE search SET tokens = string_to_array(batch.words, ' ')
            FROM unnest(?1::bigint[], ?2::text[]) AS batch (id, words)
            WHERE search.id = batch.id AND tokens IS NULL AND search.id BETWEEN ?3 AND ?4
        """
        return [Write(sql, (list(tokens_by_id), list(tokens_by_id.values()), *span))]
    return [
        Write("UPDATE search_mark SET up_to = ?2 WHERE up_to < ?1", span, Stale),
        # One statement for all of them, since FTS5 would write a segment for each.
        Write(
            """
            INSERT INTO search (rowid, tokens) SELECT e.id, batch.value
            FROM json_each(?1) batch CROSS JOIN chronicle e ON e.id = CAST(batch.key AS INTEGER)
            """,
            (json.dumps(tokens_by_id, ensure_ascii=False),),
        ),
    ]


def replace(database: Database, entry_id: int, new_tokens: str) -> Write:
    """Replace the tokens of an entry whose words have changed."""
    sql = {
        "sqlite": "UPDATE search SET tokens = ?2 WHERE rowid = ?1",
        "postgres": "UPDATE search SET tokens = string_to_array(?2, ' ') WHERE id = ?1",
    }
    return Write(sql[database.engine], (entry_id, new_tokens))


def _any_of(tokens: list[str]) -> str:
    """Return the FTS5 query for entries that have any of these tokens."""
    quoted = [f'"{token}"' for token in tokens]
    return f"({' OR '.join(quoted)})"


@lru_cache(maxsize=4096)
def _prefix(channel_id: int, audience: str) -> str:
    return blake2s(f"{channel_id} {audience}".encode(), digest_size=5).hexdigest()
