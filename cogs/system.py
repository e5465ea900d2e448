"""`/system` and `/rules`."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.locales import Refusal
from bot.rules.files import require_small
from bot.table import settings
from bot.table.pacing import paced
from bot.table.packages import switches
from bot.table.packages.rules import RuleFound, find_rule, reference_by_key, rule_names
from bot.table.packages.suggestions import systems_and_packages, upload_names
from bot.table.packages.suitable import sources_to_offer
from bot.table.settings import NewSettings
from bot.table.systems import catalogue, uploads
from bot.table.systems.catalogue import Listing
from bot.table.systems.uploads import PackageStatus
from cogs.cards.chronicle import entry_summary
from cogs.cards.package import package_card, reference_card
from cogs.cards.parts import Reply, key_of, lines
from cogs.cards.system import listings_card, report_lines, rule_card, system_card, upload_card
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.callers import read_attachment
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder
from cogs.table import post_settings_change

Name = Range[str, 1, 100]


class SystemCog(Cog):
    """The commands and buttons for systems, packages and rules."""

    group = app_commands.Group(name="system", description="…")

    @group.command(name="list")
    async def list_systems(self, interaction: Interaction) -> None:
        """List the systems and packages on offer."""
        responder = self.responder(interaction)
        await responder.post_private(await _list_page(responder, 0))

    @group.command()
    @autocomplete(name=suggest(systems_and_packages))
    async def show(self, interaction: Interaction, name: Name | None = None) -> None:
        """Describe a system or a package."""
        responder = self.responder(interaction)
        found = await responder.do(uploads.look_up, name)
        if isinstance(found, PackageStatus):
            await responder.post_private(package_card(responder.own, found))
        else:
            await responder.post_private(system_card(responder.own, found))

    @group.command()
    async def upload(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Put a system or a package on offer in this server."""
        responder = self.responder(interaction)
        # Both are checked before the file is fetched, since that reads all of it into memory.
        await responder.do(uploads.require_uploader)
        require_small(file.filename, [file.size])
        uploaded = await responder.do(uploads.upload, file.filename, await read_attachment(file))
        say = responder.own
        if isinstance(uploaded, PackageStatus):
            heading = say("package-uploaded", name=uploaded.package.name, id=uploaded.package.id)
            await responder.post_private(package_card(say, uploaded, heading))
        else:
            report = await paced(report_lines(say, uploaded))
            await responder.post_private(upload_card(say, uploaded, report))

    @group.command()
    @autocomplete(name=suggest(systems_and_packages))
    async def download(self, interaction: Interaction, name: Name) -> None:
        """Send a system or a package as a file."""
        responder = self.responder(interaction)
        file = await responder.do(uploads.download, name)
        await responder.post_private(Reply(files=[file]))

    @group.command()
    async def new(
        self,
        interaction: Interaction,
        kind: Literal["sum", "pool", "keep", "compare", "table", "playbook"] = "sum",
    ) -> None:
        """Send a starter file from which to write a system."""
        from bot.authoring.starters import starter  # late, since few bots are ever asked

        responder = self.responder(interaction)
        file = ("system.yaml", starter(kind).encode())
        await responder.post_private(Reply(responder.own("starter"), files=[file]))

    @group.command()
    @autocomplete(name=suggest(upload_names))
    async def remove(self, interaction: Interaction, name: Name) -> None:
        """Take an upload off offer, and send its file back."""
        responder = self.responder(interaction)
        entry, file = await responder.do(uploads.remove, name)
        text = lines(entry_summary(responder.own, entry), responder.own("system-removed-note"))
        await responder.post_private(Reply(text, files=[file]))

    @app_commands.command()
    @autocomplete(name=suggest(rule_names))
    async def rules(self, interaction: Interaction, name: Name = "") -> None:
        """Show a section of the game's rules, or something from a package."""
        responder = self.responder(interaction)
        found = await responder.do(find_rule, name)
        if isinstance(found, RuleFound):
            await responder.post_private(rule_card(responder.own, found.rule, found.rules))
        else:
            await responder.post_private(reference_card(responder.own, found))

    @on("systems")
    async def turn_list_page(self, responder: Responder, page: int) -> None:
        """Show another page of the list."""
        await responder.redraw(await _list_page(responder, page))

    @on("system")
    async def turn_system_page(self, responder: Responder, hash_key: int, page: int) -> None:
        """Show another page of a system. The table's own is tried first, as it may not be on offer."""
        system = await responder.do(uploads.table_system)
        if key_of(system.hash) != hash_key:
            listing = await _listing_by_key(responder, hash_key)
            system = await responder.do(uploads.system_by_hash, listing.hash)
        await responder.redraw(system_card(responder.own, system, page))

    @on("rule")
    async def turn_rule_page(self, responder: Responder, label_key: int, page: int) -> None:
        """Show another section of the rules, or another page of one."""
        system = await responder.do(uploads.table_system)
        rules = system.rules_and_conditions
        for rule in rules:
            if key_of(rule.label) == label_key:
                await responder.redraw(rule_card(responder.own, rule, rules, page))
                return
        raise Refusal("system-changed")

    @on("reference")
    async def turn_reference_page(self, responder: Responder, key: int, page: int) -> None:
        """Show another page of something from a package."""
        await responder.redraw(reference_card(responder.own, await responder.do(reference_by_key, key), page))

    @on("play")
    async def press_play(self, responder: Responder, hash_key: int) -> None:
        """Move this table to a system that has been uploaded."""
        listing = await _listing_by_key(responder, hash_key)
        change = await responder.do(settings.set_up, NewSettings(system=listing.id))
        await post_settings_change(responder, change)

    @on("package")
    async def press_switch(self, responder: Responder, id_key: int, turn_on: int) -> None:
        """Turn a package on or off at this table."""
        package = await _package_id_by_key(responder, id_key)
        if not turn_on:
            package += switches.OFF_SUFFIX
        change = await responder.do(settings.set_up, NewSettings(package=package))
        await post_settings_change(responder, change)


async def _list_page(responder: Responder, page: int) -> Reply:
    systems = await responder.do(catalogue.system_listings)
    packages = await responder.do(switches.all_switches)
    suitable = await responder.do(sources_to_offer)
    return listings_card(responder.own, systems, packages, suitable, page)


async def _listing_by_key(responder: Responder, hash_key: int) -> Listing:
    for listing in await responder.do(catalogue.system_listings):
        if key_of(listing.hash) == hash_key:
            return listing
    raise Refusal("system-changed")


async def _package_id_by_key(responder: Responder, id_key: int) -> str:
    for switch in await responder.do(switches.all_switches):
        if key_of(switch.listing.id) == id_key:
            return switch.listing.id
    raise Refusal("package-gone")
