"""Logging what failed, where, and what the host can do, with nothing that a person typed or rolled."""

import logging
import os
import socket
from typing import Any

import discord
from msgspec import Struct

from bot.locales import Refusal

log = logging.getLogger(__name__)


class Origin(Struct, frozen=True):
    """What the bot is working on, and where."""

    name: str  # as the log gives it, such as "/roll" or "the button mark"
    guild_id: int | None
    channel_id: int


def origin_of(interaction: discord.Interaction) -> Origin:
    """Return the origin of the work that an interaction asks for."""
    return Origin(_name_of(interaction), interaction.guild_id, interaction.channel_id or 0)


def log_failure(
    level: int, origin: Origin, what: str, advice: str, crash: BaseException | None = None
) -> None:
    """Log a failure with advice for the host and, for a crash, its traceback."""
    # Lines with the same key are shown once. An outage is one line, however many commands it hits.
    repeat_key = (what, origin.name if crash else "")
    log.log(
        level,
        "%s in %s, server %s, channel %s. %s",
        what,
        origin.name,
        origin.guild_id or "none",
        origin.channel_id or "none",
        advice,
        exc_info=crash,
        extra={"repeats": repeat_key},
    )


def log_crash(origin: Origin, error: BaseException) -> None:
    """Log a bug that has ended some work, or a part of it."""
    advice = "This is a bug in rollcard: please report it, with the lines below."
    log_failure(logging.ERROR, origin, f"A crash ({cause_of(error)})", advice, error)


def cause_of(error: BaseException) -> str:
    """Return an error's type and codes. Its message is left out, since it can quote a roll or a token."""
    kind = type(error).__name__
    match error:
        case discord.HTTPException():
            return f"{kind}: HTTP {error.status}, code {error.code}"
        case discord.ConnectionClosed():
            return f"{kind}: code {error.code}"
        case Refusal():
            return f"{kind}: {error.phrase.key}"
        case ImportError(name=str(name)):
            return f"{kind}: {name}"
        case OSError(errno=int(number)) if _has_system_errno(error):
            return f"{kind}: {os.strerror(number)}"
    database_code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
    if database_code:
        return f"{kind}: {database_code}"
    return kind


def _has_system_errno(error: OSError) -> bool:
    """Return whether `errno` is the operating system's. TLS and name look-ups have numbers of their own."""
    original = getattr(error, "os_error", error)
    return not isinstance(original, socket.gaierror) and "SSL" not in type(original).__name__


def _name_of(interaction: discord.Interaction) -> str:
    data: Any = interaction.data or {}
    if "custom_id" in data:
        handler_name, _, _ = data["custom_id"].partition(":")
        if interaction.type is discord.InteractionType.modal_submit:
            return f"the form {handler_name}"
        return f"the button {handler_name}"
    command_name = interaction.command.qualified_name if interaction.command else data.get("name")
    if interaction.type is discord.InteractionType.autocomplete:
        return f"autocomplete for /{command_name}"
    return f"/{command_name}"
