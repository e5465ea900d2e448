"""Reading from an interaction who is acting, where, and what they have sent.

Three private fields of discord.py are read here, for want of a public way. Tests pin them.
"""

from typing import Any

import discord

from bot.locales import Refusal, language_of
from bot.table.caller import Caller, Person
from cogs.cards.parts import Reply


def caller_of(interaction: discord.Interaction) -> Caller:
    """Return the person behind an interaction, with their channel and their permissions in it."""
    user = interaction.user
    channel = interaction.channel
    if channel is None:
        raise Refusal("channel-unknown")
    thread = channel if isinstance(channel, discord.Thread) else None
    permissions = interaction.permissions
    data: Any = interaction.data or {}
    return Caller(
        person=Person(user.id, user.display_name),
        channel_id=channel.id,
        language=language_of(interaction.locale.value),
        channel_name=getattr(channel, "name", None) or "",
        parent_id=thread.parent_id if thread else None,
        guild_id=interaction.guild_id,
        private_thread=thread is not None and thread.is_private(),
        roles=_role_ids(user),
        alone=interaction.guild_id is None and not interaction.context.private_channel,
        manages_channel=permissions.manage_channels or permissions.administrator,
        manages_server=permissions.manage_guild or permissions.administrator,
        mentions=resolved_names(data),
        mentioned=tuple(resolved_people(data).values()),
    )


def resolved_people(data: Any) -> dict[int, Person]:
    """Return the members whom an interaction's data describes: those picked, or mentioned in its text."""
    resolved = data.get("resolved")
    if not resolved:
        return {}
    nicknames = {key: member.get("nick") for key, member in resolved.get("members", {}).items()}
    return {
        int(key): Person(int(key), nicknames.get(key) or user.get("global_name") or user["username"])
        for key, user in resolved.get("users", {}).items()
    }


def resolved_names(data: Any) -> dict[int, str]:
    """Return the name of each member, role and channel that an interaction's data describes."""
    resolved = data.get("resolved")
    if not resolved:
        return {}
    names = {key: person.name for key, person in resolved_people(data).items()}
    for kind in ("roles", "channels"):
        names |= {int(key): each.get("name") or "" for key, each in resolved.get(kind, {}).items()}
    return names


def bot_sees_channel(interaction: discord.Interaction) -> bool:
    """Return whether the bot's permissions let it edit its own messages here. A DM has none to lack."""
    return interaction.guild_id is None or interaction.app_permissions.view_channel


def bot_may_post(interaction: discord.Interaction, reply: Reply) -> bool:
    """Return whether the bot's permissions let it post all of a reply here as an ordinary message."""
    if interaction.guild_id is None:
        return True
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = discord.Permissions(
        view_channel=True,
        send_messages=not in_thread,
        send_messages_in_threads=in_thread,
        embed_links=reply.embed is not None,
        attach_files=bool(reply.files),
    )
    return needed <= interaction.app_permissions


def picked_values(interaction: discord.Interaction) -> list[str]:
    """Return the values that were picked from a menu."""
    data: Any = interaction.data or {}
    return list(data.get("values", ()))


def picked_people(interaction: discord.Interaction) -> list[Person]:
    """Return those who were picked from a member menu. Refuse a bot, which cannot press buttons."""
    data: Any = interaction.data or {}
    people = resolved_people(data)
    keys = picked_values(interaction)
    for key in keys:
        if data["resolved"]["users"][key].get("bot"):
            raise Refusal("bot-cannot-play", name=people[int(key)].name)
    return [people[int(key)] for key in keys]


def uploaded_file(interaction: discord.Interaction) -> discord.Attachment | None:
    """Return the file that came with a form. discord.py hands it over only to a form that it has stored."""
    data: Any = interaction.data or {}
    for file in (data.get("resolved") or {}).get("attachments", {}).values():
        return discord.Attachment(data=file, state=interaction._state)
    return None


async def read_attachment(file: discord.Attachment) -> bytes:
    """Return a file's content, or refuse if Discord no longer has it. Check its size first."""
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("attachment-gone") from error


def is_user_install_only(interaction: discord.Interaction) -> bool:
    """Return whether an interaction reached the app only because some person installed it.

    The public `is_user_integration` misses anyone else who presses that person's buttons, and
    `is_guild_integration` is false in every DM and on the practice page.
    """
    return interaction._integration_owners.keys() == {discord.app_commands.AppInstallationType.USER}


def _role_ids(user: discord.User | discord.Member) -> frozenset[int]:
    """Return the ids of a member's roles.

    The public `Member.roles` looks each one up in a cache of the server. This bot keeps none, and a
    user-installed app cannot have one.
    """
    if isinstance(user, discord.Member):
        return frozenset(user._roles)
    return frozenset()
