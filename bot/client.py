"""The Discord client, which loads the cogs and gives them the operation runner."""

import asyncio
from typing import TYPE_CHECKING, Any

import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot.dice import RANDOM, FaceSource
from bot.settings import ModelSettings, Settings
from bot.table.reader.clauses import request_parser
from bot.table.runner import OperationRunner
from cogs.act import ActCog
from cogs.asset import AssetCog
from cogs.character import CharacterCog
from cogs.checks.actions import ActionButtonsCog
from cogs.checks.buttons import CheckButtonsCog
from cogs.checks.command import CheckCog
from cogs.checks.counters import CounterCog
from cogs.checks.gm_tools import GmToolsCog
from cogs.checks.pending import PendingCog
from cogs.chronicle import ChronicleCog
from cogs.condition import ConditionCog
from cogs.core.cog import Cog
from cogs.core.no_echo import stop_asking_for_echoes
from cogs.core.router import BUTTONS_AND_FORMS, Router
from cogs.core.thread_members import ThreadMembers
from cogs.getting import GettingCog
from cogs.help import HelpCog
from cogs.importing import ImportingCog
from cogs.macro import MacroCog
from cogs.making import MakingCog
from cogs.move import MoveCog
from cogs.narration import NarrationCog
from cogs.oracle import OracleCog
from cogs.privacy import PrivacyCog
from cogs.rest import RestCog
from cogs.roll import RollCog
from cogs.system import SystemCog
from cogs.table import TableCog
from cogs.timer import Timer
from cogs.track import TrackCog
from cogs.turn import TurnCog

if TYPE_CHECKING:
    from cogs.model_gm.seat import SeatedModel

COGS = (
    RollCog,
    MacroCog,
    CheckCog,
    CheckButtonsCog,
    ActionButtonsCog,
    CounterCog,
    GmToolsCog,
    PendingCog,
    NarrationCog,
    CharacterCog,
    ImportingCog,
    MakingCog,
    TrackCog,
    RestCog,
    TurnCog,
    ActCog,
    ConditionCog,
    TableCog,
    SystemCog,
    GettingCog,
    MoveCog,
    OracleCog,
    AssetCog,
    ChronicleCog,
    PrivacyCog,
    HelpCog,
)


class Rollcard(commands.Bot):
    """The bot."""

    tree: Router  # type: ignore[assignment]

    def __init__(self, settings: Settings, faces: FaceSource = RANDOM, **options: Any) -> None:
        # discord.py has no public way to use a stand-in for Discord.
        if settings.discord_api:
            discord.http.Route.BASE = settings.discord_api.rstrip("/")
        if settings.discord_gateway:
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway)
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Router,
            intents=discord.Intents.none(),  # an interaction brings all it needs, so no server is cached
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.runner = OperationRunner(settings.data, faces, settings.database_url, settings.download_site)
        self.runner.services.is_in_thread = ThreadMembers(self).has
        self.tree.runner = self.runner
        self.timer = Timer(self, self.runner)
        self.seated_model: SeatedModel | None = None
        self._cog_classes: tuple[type[Cog], ...] = COGS
        if settings.model:
            self._add_model(settings.model)
        self._host = settings.host

    def _add_model(self, settings: ModelSettings) -> None:
        """Wire in the host's model. Its code is imported here, so that a bot with none never loads it."""
        from bot.language_model.server import ModelServer
        from cogs.model_gm import drafts, retry, seat

        self.runner.services.model = ModelServer(settings)
        self.seated_model = seat.SeatedModel(self, self.runner)
        self.tree.wake_model = self.seated_model.wake
        self._cog_classes += (drafts.DraftsCog, retry.RetryCog)

    async def setup_hook(self) -> None:
        """Open the database, load the cogs and sync the commands, before any interaction can arrive."""
        await self.runner.open()
        request_parser()  # or the first check would hold everyone up while it is built
        for cog_class in self._cog_classes:
            cog = cog_class(self.runner)
            await self.add_cog(cog)
            if isinstance(cog, PrivacyCog):
                await cog.start(self._host)
            self.tree.routes |= cog.routes()
        await self.tree.sync_if_changed()

    async def connect(self, *, reconnect: bool = True) -> None:
        """Receive interactions until the bot is closed or, if cancelled, until those in hand are answered."""
        stop_asking_for_echoes()
        self.timer.start()
        if self.seated_model:
            self.seated_model.start()
        receiving = asyncio.create_task(super().connect(reconnect=reconnect))
        try:
            await asyncio.shield(receiving)
        except asyncio.CancelledError:
            await self._finish()
            raise
        finally:
            receiving.cancel()
            await asyncio.wait([receiving])

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """Announce an event. Buttons and forms get one of their own, since each listener costs a task."""
        super().dispatch(event_name, *args, **kwargs)
        if event_name == "interaction" and args[0].type in BUTTONS_AND_FORMS:
            super().dispatch("button_or_form", *args)

    async def on_button_or_form(self, interaction: discord.Interaction) -> None:
        """Pass a button or a form to the router. discord.py itself passes it the commands."""
        await self.tree.route(interaction)

    async def idle(self) -> None:
        """Wait until no interaction is being handled."""
        await self.tree.idle()

    async def close(self) -> None:
        """Answer the interactions that are being handled, then disconnect and close the database."""
        await self._finish()
        await super().close()
        await self.runner.close()

    async def _finish(self) -> None:
        await self.tree.finish()
        await self.timer.stop()
        if self.seated_model:
            await self.seated_model.stop()


class ShardedRollcard(Rollcard, discord.AutoShardedClient):
    """The same bot, with a connection to Discord for each of its shards."""


def client_for(settings: Settings) -> Rollcard:
    """Return the bot, sharded if the settings ask for that."""
    if settings.shards is None:
        return Rollcard(settings)
    return ShardedRollcard(settings, shard_ids=list(settings.shards.own), shard_count=settings.shards.count)
