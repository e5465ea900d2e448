"""Keeping the bot on Discord, and saying plainly why it could not get there."""

import asyncio
import gc
import sys

import click
import discord

from bot.cli import systemd
from bot.cli.allocator import give_back_freed_memory
from bot.cli.heartbeat import Heartbeat
from bot.cli.invite import invite_link
from bot.cli.network import NETWORK_ERRORS, gateway_unreachable, unreachable
from bot.client import Rollcard, client_for
from bot.locales import ENGLISH, Refusal, shorten
from bot.settings import Settings

_AUTHENTICATION_FAILED = 4004
_WRONG_SHARDS = (4010, 4011)


async def connect(settings: Settings) -> None:
    """Serve until cancelled, then finish the interactions in hand."""
    try:
        async with client_for(settings) as bot:
            await bot.login(settings.token)
            _print_invite_link(bot)
            _collect_garbage_less_often()
            give_back_freed_memory()
            # An answer lets go of the GIL many times, and would wait 5 ms at each while an export runs.
            sys.setswitchinterval(0.0005)
            await _serve(bot, settings)
    except discord.LoginFailure as error:
        raise Refusal("cli-token-wrong") from error
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Refusal("cli-token-wrong") from error
        if error.code in _WRONG_SHARDS:
            raise Refusal("cli-shards-refused") from error
        raise Refusal("cli-discord-hung-up", code=str(error.code)) from error
    except discord.HTTPException as error:
        # Shortened, because a proxy or a firewall answers with a whole web page.
        raise Refusal("cli-discord-refused", reason=shorten(str(error), 300)) from error
    except NETWORK_ERRORS as error:
        raise unreachable(error) from error


async def _serve(bot: Rollcard, settings: Settings) -> None:
    """Stay connected, and meanwhile tell `rollcard health` and systemd that the bot is alive."""
    tasks = [
        asyncio.create_task(Heartbeat(bot, settings).run()),
        asyncio.create_task(systemd.notify_until_cancelled()),
    ]
    try:
        await _stay_connected(bot)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


def _print_invite_link(bot: Rollcard) -> None:
    assert bot.application_id is not None, "known once logged in"
    link = invite_link(bot.application_id)
    database = bot.runner.services.database
    click.echo(ENGLISH.plain("cli-running", name=str(bot.user), link=link, database=database.place))


def _collect_garbage_less_often() -> None:
    """Turn the garbage collector on, with a high threshold.

    What is loaded by now stays for good, and nearly all that a roll makes is freed without a sweep.
    """
    gc.freeze()
    gc.enable()
    gc.set_threshold(10_000)


async def _stay_connected(bot: Rollcard) -> None:
    # In a task of its own, because on Python 3.11 `connect` can swallow a cancellation as its socket opens.
    listening = asyncio.create_task(bot.connect())
    try:
        await asyncio.shield(listening)
    except AttributeError as error:
        # When the very first connection fails, discord.py tries to resume a socket that it never had.
        if error.name == "sequence" and error.obj is None:
            raise gateway_unreachable(error.__context__) from error
        raise
    finally:
        listening.cancel()
