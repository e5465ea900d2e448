"""A table to play at in tests: a few people, the stand-in Discord, and the real bot."""

import asyncio
import logging
import re
import time
from datetime import timedelta
from pathlib import Path
from random import Random

from bot.client import Rollcard
from bot.rules.profile import Profile
from bot.settings import ModelSettings, Settings
from bot.store import Database
from bot.table import caller
from cogs.core.errand import Errand
from cogs.core.rate_limit import RateLimit
from tests.loopback import TOKEN, BotProcess, Channel, Faults, LoopbackDiscord, Person
from tests.loopback.world import Message
from tests.scripts.loaded_dice import LoadedDice


class Company:
    """The people and places of a test. The GM may manage the server, but has not taken the seat."""

    def __init__(self, discord: LoopbackDiscord) -> None:
        self.discord = discord
        self.general = discord.general
        self.gm = discord.user("Morgan", manage=True)
        self.kara = discord.user("Kara")
        self.bran = discord.user("Bran")
        self.visitor = discord.user("Visitor")

    def channel(self, name: str, *, guild: str = "main") -> Channel:
        return self.discord.channel(name, guild=guild)

    def thread(self, name: str = "thread", *, parent: Channel | None = None) -> Channel:
        return self.discord.thread(name, parent or self.general)

    def dm(self, person: Person) -> Channel:
        return self.discord.dm(person)

    def expect_error(self, text: str = "") -> None:
        """From now on, a logged error or a broken rule that mentions `text` does not fail the test."""
        self.discord.faults.expect(text)

    @property
    def errors(self) -> list[str]:
        """Every logged error and broken rule so far, expected or not."""
        return self.discord.faults.all


class Table(Company):
    """The bot runs in the test's own event loop, so its dice can be loaded and its work awaited."""

    def __init__(self, discord: LoopbackDiscord, folder: Path, database_url: str = "") -> None:
        super().__init__(discord)
        self.database_url = database_url
        self.data = folder / "data"
        self.download_site = discord.mirror_url
        self.model_settings: ModelSettings | None = None  # Change these, then restart.
        self.paced = False  # A test plays faster than a person may. Set this, then restart.
        self.seconds_ahead = 0  # of the real time
        self._faces = LoadedDice()
        self._running: asyncio.Task[None] | None = None

    def dice(self, *faces: int) -> None:
        """Queue the next faces that the bot draws."""
        self._faces.queued.extend(faces)

    def seed_dice(self, seed: str) -> None:
        """Make the faces that are not queued the same in every run."""
        self._faces.seeded = Random(seed)

    @property
    def database(self) -> Database:
        return self.bot.runner.services.database

    async def start(self) -> None:
        discord = self.discord
        settings = Settings(
            self.data,
            TOKEN,
            discord_api=discord.api_url,
            discord_gateway=discord.gateway_url,
            database_url=self.database_url,
            download_site=self.download_site,
            model=self.model_settings,
        )
        self.bot = Rollcard(settings, self._faces)
        if not self.paced:
            self.bot.tree.actions = self.bot.tree.keystrokes = RateLimit(burst=10**9, per_second=1)
        # discord.py would wait 2 s for more servers, in a task that outlives the bot.
        self.bot._connection.guild_ready_timeout = 0
        discord.bot_idle = self.bot.idle
        self._running = asyncio.create_task(self._run())
        online = asyncio.create_task(discord.gateway.online.wait())
        await asyncio.wait([online, self._running], timeout=60, return_when=asyncio.FIRST_COMPLETED)
        online.cancel()
        if not discord.gateway.online.is_set():
            await self.stop()
            raise AssertionError("the bot did not come online")

    async def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            if not running.done():
                await self.bot.close()
            self.discord.hang_up()
            await running

    async def restart(self) -> None:
        """A new bot on the same data."""
        await self.stop()
        await self.start()

    async def wait(self, **span: float) -> list[Message]:
        """Move the clock on, as by `hours=12`, and let the timer catch up. Return what it posted."""
        before = set(self.discord.world.messages)
        self.seconds_ahead += int(timedelta(**span).total_seconds())
        while not await self.bot.timer.step():
            pass
        return [each for key, each in self.discord.world.messages.items() if key not in before]

    def errand(self, person: Person, channel: Channel | None = None) -> Errand:
        """Something to run operations through, in a person's name."""
        channel = channel or self.general
        guild_id = int(channel.guild_id) if channel.guild_id else None
        parent_id = int(channel.parent_id) if channel.parent_id else None
        member = caller.Person(int(person.id), person.name)
        its_caller = caller.Caller(
            person=member, channel_id=int(channel.id), parent_id=parent_id, guild_id=guild_id, is_absent=True
        )
        return Errand(self.bot, self.bot.runner, its_caller, "test")

    async def model_plays(self, channel: Channel | None = None) -> Message:
        """Wait until a seated model owes nothing. Return the channel's newest message."""
        await self.bot.seated_model.idle()
        return (channel or self.general).messages[-1]

    def now(self) -> int:
        """The time by the bot's clock."""
        return int(time.time()) + self.seconds_ahead

    async def _run(self) -> None:
        try:
            await self.bot.start(TOKEN)
        except Exception:
            await self.bot.close()
            raise


class ProcessTable(Company, BotProcess):
    """The bot is `rollcard run` in a process of its own, which can be killed."""

    def __init__(self, discord: LoopbackDiscord, folder: Path, **settings: str) -> None:
        Company.__init__(self, discord)
        BotProcess.__init__(self, discord, "-m", "bot.cli", "run", folder=folder, **settings)


class LoggedErrors(logging.Handler):
    """Counts every error that is logged in this process as a fault of the bot's."""

    def __init__(self, faults: Faults) -> None:
        super().__init__(logging.ERROR)
        self._faults = faults

    def emit(self, record: logging.LogRecord) -> None:
        self._faults.add(f"The bot logged: {self.format(record)}")


async def upkeep(table: Table) -> None:
    """Restart, and wait for the upkeep that every start begins with."""
    await table.restart()
    await table.bot.get_cog("ChronicleCog")._upkeep._task


async def make_able(person: Person, profile: Profile, channel: Channel | None = None) -> None:
    """Knock a character down if the profile is only for someone who is, as a death save is."""
    if profile.requirements:
        dying = ", dying=1" if any("dying" in each.condition.stats for each in profile.requirements) else ""
        await person.slash("character set", stats=f"hp=0{dying}", channel=channel)


def without_ids(text: str) -> str:
    """Drop Discord's ids and times, in which any short number can stand by chance."""
    return re.sub(r"\d{10,}", "", text)
