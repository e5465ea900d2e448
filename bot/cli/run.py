"""`rollcard run`."""

import gc

import click

from bot.locales import Refusal


@click.command()
def run() -> None:
    """Connect to Discord and serve until stopped.

    Reads DISCORD_TOKEN and ROLLCARD_DATA from the environment, or from .env in this folder.
    """
    from bot.cli.model_support import require_model_support
    from bot.settings import Settings

    settings = Settings.read()
    if not settings.token:
        raise Refusal("cli-token-missing")
    require_model_support(settings)

    gc.disable()  # until it has logged in: what it loads stays, so sweeping would only slow the start
    from bot.cli.allocator import keep_one_small_heap
    from bot.cli.light_start import load_libraries

    keep_one_small_heap()
    load_libraries()
    from bot.cli.connection import connect
    from bot.cli.process import run_until_stopped, start_logging

    start_logging("INFO", settings)
    run_until_stopped(connect(settings))
