"""Turning replies and forms into discord.py's objects, cut to Discord's limits."""

import io
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

import discord

from bot.locales import readable, shorten
from bot.locales.markdown import MENTION
from cogs.cards.parts import (
    MOST_CONTENT,
    MOST_DESCRIPTION,
    MOST_FIELD,
    MOST_INPUT,
    Button,
    Control,
    Embed,
    Field,
    Form,
    MemberMenu,
    Menu,
    Reply,
    key_of,
)

CONTENTS_MARK = ":~"
"""In a form's id, this ends the route. What follows it stands for the form's contents."""

_MOST_PINGS = 100
_MOST_ROWS = 5
_MOST_BUTTONS_IN_ROW = 5
_MOST_EMBED_FIELDS = 25
_MOST_FORM_FIELDS = 5
_MOST_MENU_CHOICES = 25

# In characters.
_LONGEST_BUTTON_LABEL = 80
_LONGEST_EMBED = 6000
_LONGEST_EMBED_HEADING = 256
_LONGEST_FORM_HEADING = 45
_LONGEST_HINT = 100
_LONGEST_MENU_CHOICE = 100

_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value


def new_message(reply: Reply) -> dict[str, Any]:
    """Return the keyword arguments for any of discord.py's ways to send a message."""
    arguments: dict[str, Any] = {"content": _content(reply)}
    if reply.embed:
        arguments["embed"] = _embed(reply.embed)
    if any(reply.rows):
        arguments["view"] = _Controls(reply.rows)
    if reply.pings or reply.role_ping:
        arguments["allowed_mentions"] = _allowed_mentions(reply)
    if reply.files:
        arguments["files"] = _files(reply)
    return arguments


def edited_message(reply: Reply) -> dict[str, Any]:
    """Return the keyword arguments for any of discord.py's ways to edit a message.

    The old text, embed and buttons go, even if the reply has none. The old files stay unless it has some.
    """
    arguments: dict[str, Any] = {"content": _content(reply), "embed": None, "view": None}
    if reply.embed:
        arguments["embed"] = _embed(reply.embed)
    if any(reply.rows):
        arguments["view"] = _Controls(reply.rows)
    if reply.files:
        arguments["attachments"] = _files(reply)
    return arguments


def modal(form: Form) -> discord.ui.Modal:
    """Return a form as a modal. discord.py does not keep it: `Router` takes its submission, by its id."""
    # Phones show the first form that they saw with an id, so other contents need another id.
    form_id = f"{form.id}{CONTENTS_MARK}{key_of(repr(form)):x}"
    built = discord.ui.Modal(title=_plain(form.title, _LONGEST_FORM_HEADING), custom_id=form_id)
    for field in form.fields[:_MOST_FORM_FIELDS]:
        label = _plain(field.label, _LONGEST_FORM_HEADING)
        hint = _plain(field.hint, _LONGEST_HINT) or None
        built.add_item(discord.ui.Label(text=label, description=hint, component=_form_input(field)))
    built.stop()
    return built


def _content(reply: Reply) -> str | None:
    return _cut(reply.content, MOST_CONTENT) or None


def _files(reply: Reply) -> list[discord.File]:
    return [discord.File(io.BytesIO(content), name) for name, content in reply.files]


def _allowed_mentions(reply: Reply) -> discord.AllowedMentions:
    """Return who may be pinged. discord.py merges this over the client's setting, which allows nobody."""
    user_ids = list(dict.fromkeys(reply.pings))  # Discord refuses a list with someone in it twice
    users = [discord.Object(user_id) for user_id in user_ids[:_MOST_PINGS]]
    if reply.role_ping:
        return discord.AllowedMentions(users=users, roles=[discord.Object(reply.role_ping)])
    return discord.AllowedMentions(users=users, roles=False)


def _embed(embed: Embed) -> discord.Embed:
    title = _heading(embed.title)
    description = _cut(embed.description, MOST_DESCRIPTION)
    footer = _plain(embed.footer, _LONGEST_EMBED_HEADING)
    built = discord.Embed(title=title, description=description, colour=embed.colour.value)
    if footer:
        built.set_footer(text=footer)
    if embed.image:
        built.set_image(url=f"attachment://{embed.image}")

    room = _LONGEST_EMBED - len(title) - len(description) - len(footer)
    for name, value in embed.fields[:_MOST_EMBED_FIELDS]:
        name = _heading(name)
        room_for_value = min(MOST_FIELD, room - len(name))
        if room_for_value > 1:
            value = _cut(value, room_for_value)
            built.add_field(name=name, value=value, inline=False)
            room -= len(name) + len(value)
    return built


class _Controls:
    """Buttons and menus, as the JSON that Discord takes. `Router` takes each use, by its id.

    It stands in for a `discord.ui.View`, which is slow to build, and has only what discord.py asks of one
    that it sends. Not all of that is public, so `test_discord_rules.py` pins it.
    """

    __discord_ui_view__ = True
    timeout = 0

    def __init__(self, rows: Sequence[Sequence[Control]]) -> None:
        self._rows = _wrap_rows(rows)[:_MOST_ROWS]

    def to_components(self) -> list[dict[str, Any]]:
        """Return the rows. discord.py calls this to make the request."""
        return [{"type": _ROW, "components": [_component(each) for each in row]} for row in self._rows]

    def has_components_v2(self) -> bool:
        """Return False, since these go with a message's text and embed."""
        return False

    def is_finished(self) -> bool:
        """Return True, so that discord.py does not keep it."""
        return True


def _wrap_rows(rows: Sequence[Sequence[Control]]) -> list[Sequence[Control]]:
    """Split each row that is too long, give each menu its own, and drop empty rows and menus."""
    wrapped: list[Sequence[Control]] = []
    for row in filter(None, rows):
        for are_buttons, run in groupby(row, lambda each: isinstance(each, Button)):
            controls = [each for each in run if not isinstance(each, Menu) or each.options]
            width = _MOST_BUTTONS_IN_ROW if are_buttons else 1
            wrapped += [controls[start : start + width] for start in range(0, len(controls), width)]
    return wrapped


def _component(control: Control) -> Mapping[str, Any]:
    if not isinstance(control, Button):
        return _menu(control).to_component_dict()
    label = _plain(control.label, _LONGEST_BUTTON_LABEL)
    return {"type": _BUTTON, "style": int(control.style), "label": label, "custom_id": control.id}


def _menu(menu: Menu | MemberMenu) -> discord.ui.Item[Any]:
    placeholder = _plain(menu.placeholder, _LONGEST_HINT) or None
    most = min(menu.most, _MOST_MENU_CHOICES)
    if isinstance(menu, MemberMenu):
        return discord.ui.UserSelect(
            custom_id=menu.id, placeholder=placeholder, min_values=menu.least, max_values=most
        )
    options = [
        discord.SelectOption(
            label=_plain(each.label, _LONGEST_MENU_CHOICE),
            value=each.value,
            description=_plain(each.hint, _LONGEST_HINT) or None,
            default=each.picked,
        )
        for each in menu.options[:_MOST_MENU_CHOICES]
    ]
    most = min(most, len(options))
    return discord.ui.Select(
        custom_id=menu.id,
        placeholder=placeholder,
        options=options,
        min_values=min(menu.least, most),
        max_values=most,
    )


def _cut(text: str, most: int) -> str:
    """Shorten text, and mend any half of a surrogate pair, which a file can spell but is no character."""
    return shorten(text, most).encode(errors="replace").decode()


def _heading(text: str) -> str:
    """Return an embed's title or a field's name, where Discord draws emoji but no mention."""
    return _cut(MENTION.sub(lambda found: readable(found[0]), text), _LONGEST_EMBED_HEADING)


def _plain(text: str, most: int) -> str:
    """Return text for a place that shows no markdown."""
    return _cut(readable(text), most)


def _form_input(field: Field) -> discord.ui.Item[Any]:
    """Return a file box, a menu if the field's choices fit in one, or else a text box."""
    if field.file:
        return discord.ui.FileUpload(
            custom_id=field.id, required=field.required, min_values=int(field.required), max_values=1
        )
    placeholder = _plain(field.placeholder, _LONGEST_HINT) or None
    if _fit_in_menu(field.choices):
        options = [discord.SelectOption(label=each, default=each == field.value) for each in field.choices]
        return discord.ui.Select(
            custom_id=field.id, options=options, required=field.required, placeholder=placeholder
        )
    longest = max(field.most, len(field.value))
    return discord.ui.TextInput(
        custom_id=field.id,
        default=_cut(field.value, MOST_INPUT) or None,
        placeholder=placeholder,
        required=field.required,
        style=discord.TextStyle.long if field.long else discord.TextStyle.short,
        max_length=min(longest, MOST_INPUT),
    )


def _fit_in_menu(choices: Sequence[str]) -> bool:
    has_repeats = len(set(choices)) < len(choices)
    if not choices or has_repeats or len(choices) > _MOST_MENU_CHOICES:
        return False
    return all(0 < len(choice) <= _LONGEST_MENU_CHOICE for choice in choices)
