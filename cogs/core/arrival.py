"""Tidying each interaction as Discord sent it, before discord.py reads it."""

from typing import Any

import discord

from bot.table.mentions import with_names
from cogs.core.callers import resolved_names

_KNOWN_INTERACTIONS = {kind.value for kind in discord.InteractionType}
_KNOWN_CHANNELS = {kind.value for kind in discord.ChannelType}
# In these a mention can say who rolls, so the reader needs its id. It names the others itself.
_READ_AS_TERMS = ("dice", "what", "target")


def tidy_on_arrival(client: discord.Client) -> None:
    """Have a client tidy each interaction, and pass over those of a type that is newer than the bot."""
    # discord.py has no public hook before it parses an event, and it drops what it does not know.
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def tidy_and_parse(payload: Any) -> None:
        if payload["type"] not in _KNOWN_INTERACTIONS:
            return
        if "\\x00" in repr(_typed_parts(payload)):  # far quicker than a walk through them
            for part in payload.keys() & {"data", "member", "user"}:
                payload[part] = _without_nul(payload[part])
        _fill_in_channel(payload)
        data = payload.get("data") or {}
        if data.get("resolved"):
            _fill_in_thread_fields(data)
            _name_mentions(data.get("options", ()), resolved_names(data))
        parse(payload)

    parsers["INTERACTION_CREATE"] = tidy_and_parse


def _typed_parts(payload: Any) -> tuple[Any, ...]:
    """Return what the caller has typed: the interaction's data, and their own names."""
    member = payload.get("member") or {}
    user = member.get("user") or payload.get("user") or {}
    return payload.get("data"), member.get("nick"), user.get("global_name"), user.get("username")


def _without_nul(value: Any) -> Any:
    """Put U+FFFD for each NUL, which PostgreSQL cannot store. No text is left empty by that."""
    if isinstance(value, str):
        return value.replace("\0", "\ufffd")
    if isinstance(value, dict):
        return {key: _without_nul(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_without_nul(each) for each in value]
    return value


def _fill_in_channel(payload: Any) -> None:
    """Describe a channel that is missing, or of a new type, as the nearest kind that discord.py knows."""
    channel = payload.get("channel") or {}
    if channel.get("type") in _KNOWN_CHANNELS:
        return
    message = payload.get("message") or {}
    channel_id = channel.get("id") or payload.get("channel_id") or message.get("channel_id")
    if not channel_id:
        payload.pop("channel", None)
        return
    if not payload.get("guild_id"):
        kind = discord.ChannelType.private
    elif "thread_metadata" in channel:
        kind = discord.ChannelType.private_thread  # the safer guess
    else:
        kind = discord.ChannelType.text
    needed = {"name": "", "position": 0, "owner_id": 0, "member_count": 0, "message_count": 0}
    payload["channel"] = needed | channel | {"id": channel_id, "type": kind.value}


def _fill_in_thread_fields(data: Any) -> None:
    """Add three fields of a chosen thread that discord.py needs and Discord does not promise to send."""
    for channel in data["resolved"].get("channels", {}).values():
        for field in ("owner_id", "member_count", "message_count"):
            channel.setdefault(field, 0)


def _name_mentions(options: Any, names: dict[int, str]) -> None:
    for option in options:
        _name_mentions(option.get("options", ()), names)
        if isinstance(option.get("value"), str) and option["name"] not in _READ_AS_TERMS:
            option["value"] = with_names(option["value"], names)
