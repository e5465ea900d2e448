"""`/table`, and the menus of its set-up panel."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from bot.locales import LANGUAGES, Refusal, own_name
from bot.rules.system import Engagement
from bot.table import setting_up, settings, suggestions
from bot.table.caller import Person
from bot.table.overview import overview
from bot.table.packages.suggestions import package_switches
from bot.table.settings import NewSettings
from bot.table.table import MOST_COUNTERS, ModelRole
from cogs.cards.parts import Reply
from cogs.cards.setting_up import GIVE_SEAT, LEAVE_SEAT, Picks, first_picks, setup_panel
from cogs.cards.table import overview_card, settings_change_card
from cogs.checks.pending import can_post_unasked, timed_span
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder, chosen_person


class TableCog(Cog):
    """The commands for a table's settings and GMs."""

    group = app_commands.Group(name="table", description="…")

    @group.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the table's settings."""
        responder = self.responder(interaction)
        await responder.post_private(overview_card(responder.own, await responder.do(overview)))

    @group.command()
    @autocomplete(system=suggest(suggestions.systems), package=suggest(package_switches))
    @app_commands.choices(language=[Choice(name=own_name(each), value=each) for each in LANGUAGES])
    async def setup(
        self,
        interaction: Interaction,
        system: Range[str, 1, 100] | None = None,
        engagement: Engagement | None = None,
        counters: Range[int, 0, MOST_COUNTERS] | None = None,
        language: str | None = None,
        like: app_commands.AppCommandChannel | app_commands.AppCommandThread | None = None,
        own: bool | None = None,
        package: Range[str, 1, 100] | None = None,
        remind: Range[str, 1, 100] | None = None,
        model: ModelRole | None = None,
    ) -> None:
        """Change the settings that are given. With none, offer menus for the main ones."""
        responder = self.responder(interaction)
        options_given = list(interaction.namespace)
        if not options_given:
            await _open_panel(responder)
            return
        if model == "gm" and not can_post_unasked(responder):
            raise Refusal("model-out-of-reach")
        wanted = NewSettings(
            system=system,
            engagement=engagement,
            counters=counters,
            language=language,
            package=package,
            remind=timed_span(responder, remind) if remind else None,
            model=model,
        )
        change = await responder.do(settings.set_up, wanted, like=like.id if like else None, own=own)
        await post_settings_change(responder, change)

    @group.command()
    async def gm(
        self, interaction: Interaction, member: discord.User | None = None, remove: bool = False
    ) -> None:
        """Give a GM's seat to a member, or take it away."""
        responder = self.responder(interaction)
        change = await responder.do(settings.change_gm, chosen_person(member), remove)
        await responder.post(settings_change_card(responder.shared, change))

    @on("setup-family")
    async def pick_family(self, responder: Responder, *picks: int) -> None:
        """Show a family's games."""
        await _redraw_panel(responder, replace(Picks(*picks), family=int(responder.picked[0])))

    @on("setup-game")
    async def pick_game(self, responder: Responder, *picks: int) -> None:
        """Note a game on the panel."""
        await _redraw_panel(responder, replace(Picks(*picks), game=int(responder.picked[0])))

    @on("setup-seat")
    async def pick_seat(self, responder: Responder, *picks: int) -> None:
        """Note on the panel whether its reader is to be a GM."""
        await _redraw_panel(responder, replace(Picks(*picks), seat=int(responder.picked[0]), gm=0))

    @on("setup-gm")
    async def pick_gm(self, responder: Responder, *picks: int) -> None:
        """Note on the panel who is to be given a GM's seat."""
        (member,) = responder.picked_members
        memo_id = await responder.do(setting_up.keep_gm, member)
        await _redraw_panel(responder, replace(Picks(*picks), gm=memo_id))

    @on("setup-language")
    async def pick_language(self, responder: Responder, *picks: int) -> None:
        """Note a language on the panel."""
        await _redraw_panel(responder, replace(Picks(*picks), language=int(responder.picked[0])))

    @on("setup-save")
    async def press_save(self, responder: Responder, *numbers: int) -> None:
        """Store all that was picked, and tell the table."""
        picks = Picks(*numbers)
        offer = await responder.do(setting_up.offer)
        game = picks.game_among(offer.games)
        if picks.game and not game:
            await _redraw_panel(responder, replace(picks, game=0))
            raise Refusal("setup-game-gone")
        if offer.is_new and picks.family and not game:
            raise Refusal("setup-pick-a-game")
        if picks.seat == GIVE_SEAT and not picks.gm:
            raise Refusal("setup-pick-a-gm")
        wanted = NewSettings(system=game.id if game else None, language=picks.language_code)
        if picks.seat:
            person = await _picked_gm(responder, picks) or responder.caller.person
            seated = picks.seat != LEAVE_SEAT
            change = await responder.do(settings.set_up_with_seat, wanted, person, seated=seated)
        else:
            change = await responder.do(settings.set_up, wanted)
        if not (change.entry.changes or change.seating):
            await responder.redraw(settings_change_card(responder.own, change, by_taps=True))
            return
        await responder.redraw(Reply(responder.own("setup-saved")))
        await responder.post(settings_change_card(responder.shared, change, by_taps=True))


async def _open_panel(responder: Responder) -> None:
    """Post the panel or, for someone who may not change the table, its settings and who may."""
    say = responder.own
    try:
        offer = await responder.do(setting_up.offer)
    except Refusal as refusal:
        card = overview_card(say, await responder.do(overview))
        await responder.post_private(replace(card, content=say.phrase(refusal.phrase)))
        return
    packages = await responder.do(setting_up.packages_for, None)
    await responder.post_private(setup_panel(say, offer, first_picks(say, offer), packages))


async def _redraw_panel(responder: Responder, picks: Picks) -> None:
    offer = await responder.do(setting_up.offer)
    packages = await responder.do(setting_up.packages_for, picks.game_among(offer.games))
    gm = await _picked_gm(responder, picks)
    await responder.redraw(setup_panel(responder.own, offer, picks, packages, gm))


async def _picked_gm(responder: Responder, picks: Picks) -> Person | None:
    return await responder.do(setting_up.kept_gm, picks.gm) if picks.gm else None


async def post_settings_change(responder: Responder, change: settings.SettingsChange) -> None:
    """Tell the table of new settings or, if nothing has changed, only the caller."""
    await responder.post(settings_change_card(responder.shared, change), private=not change.entry.changes)
