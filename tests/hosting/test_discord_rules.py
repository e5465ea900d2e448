"""What Discord's documentation asks of an application, where ordinary play would not show it."""

import json

import discord
import pytest

from cogs.cards.parts import Button, ButtonStyle, Embed, Field, Form, Reply
from cogs.core import payloads
from cogs.core.callers import caller_of, is_user_install_only
from tests.loopback import Channel, File
from tests.loopback.limits import check_form, check_mentions, command_size
from tests.loopback.world import Role


def offered(table):
    commands = table.discord.world.commands[""]
    return {(*each["integration_types"], "in", *each["contexts"]) for each in commands}


async def next_interaction(table, action):
    """Return the interaction that an action sends, as discord.py reads it."""
    received = []

    async def on_interaction(interaction):
        received.append(interaction)

    table.bot.add_listener(on_interaction)
    await action
    return received[0]


async def test_commands_follow_whether_user_install_is_ticked(table):
    table.discord.world.user_install = False
    await table.restart()

    assert offered(table) == {(0, "in", 0, 1)}
    assert "= **" in (await table.kara.slash("roll", dice="1d20+1", channel=table.dm(table.kara))).text

    table.discord.world.user_install = True
    await table.restart()

    assert offered(table) == {(0, 1, "in", 0, 1, 2)}


async def test_no_translation_can_make_a_command_too_large(table):
    def at_its_wordiest(part):
        return part | {"description": "x" * 100, "options": [*map(at_its_wordiest, part.get("options", []))]}

    assert max(command_size(at_its_wordiest(each)) for each in table.discord.world.commands[""]) <= 8000


async def test_a_thread_can_be_chosen_with_only_the_fields_that_are_promised(table):
    assert (await table.gm.slash("table setup", like=table.thread(), channel=table.channel("other"))).text


async def test_a_guest_stays_out_of_the_channel_whoever_presses(table):
    away = table.channel("away", guild="without the bot")
    away.has_bot = away.bot_access = False
    card = await table.kara.check("the chasm", player=table.bran, channel=away)

    table.discord.lose_next_reply()
    await table.bran.press(card, "Roll")

    assert not [request for request in table.discord.requests if "/channels/" in request]


@pytest.mark.parametrize(
    ("dice", "secret", "made", "not_made"),
    [("Athletics x6", False, 6, 0), ("6 Athletics", False, 4, 2), ("Athletics x6", True, 2, 4)],
)
async def test_a_guest_makes_no_more_checks_than_it_can_post(table, dice, secret, made, not_made):
    away = table.channel("away", guild="without the bot")
    away.has_bot = away.bot_access = False
    await table.kara.slash("table setup", system="5e", channel=away)

    answer = await table.kara.slash("roll", dice=dice, secret=secret, channel=away)
    if "1. Athletics, x6" in answer.buttons:  # which takes the first answer, so each card is a follow-up
        answer = await table.kara.press(answer, "1. Athletics, x6")

    assert await table.database.fetch("SELECT count(*) FROM checks") == [(made,)]
    assert (f"not made: {not_made}" in answer.followups[-1].text) == bool(not_made)


async def test_half_a_surrogate_pair_in_a_file_can_be_quoted_back(table):
    actor = {"type": "\ud83c", "name": "Kara", "system": {}, "items": [], "_stats": {"systemId": "swade"}}

    refused = await table.kara.slash("character import", file=File("kara.json", json.dumps(actor).encode()))

    assert "Foundry (swade, ?)" in refused.text


async def test_a_members_roles_are_read_with_no_cache_of_the_server(table):
    scouts = Role("Scouts")
    table.kara.roles = (scouts,)

    interaction = await next_interaction(table, table.kara.slash("help"))

    assert caller_of(interaction).roles == {int(scouts.id)}
    assert int(scouts.id) not in [role.id for role in interaction.user.roles], "use the public way"


@pytest.mark.parametrize(
    ("owners", "expected"),
    [({"1": "77"}, True), ({"0": "0"}, False), ({"0": "0", "1": "77"}, False), ({}, False)],
)
async def test_a_user_install_is_told_from_who_authorised_the_interaction(table, owners, expected):
    payload = table.kara.compose().command("help", {}).payload()
    payload["authorizing_integration_owners"] = owners

    interaction = discord.Interaction(data=payload, state=table.bot._connection)

    assert is_user_install_only(interaction) is expected


async def test_discord_py_keeps_no_buttons_or_forms(table):
    card = await table.kara.check("Leap")
    await table.kara.press(card, "Argue")
    await table.kara.press(card, "Roll")

    assert not table.bot.persistent_views
    assert payloads.modal(Form("Edit", "edit", [])).is_finished()


async def test_buttons_wrap_and_stop_at_five_rows():
    buttons = [Button("x" * 100, str(number)) for number in range(40)]

    view = payloads.new_message(Reply(rows=[buttons[:2], [], buttons[2:9], buttons[9:]]))["view"]

    rows = [row["components"] for row in view.to_components()]
    assert [len(row) for row in rows] == [2, 5, 2, 5, 5]
    assert {len(button["label"]) for row in rows for button in row} == {80}


@pytest.mark.parametrize("style", ButtonStyle)
async def test_a_button_is_written_as_discord_py_would(style):
    theirs = discord.ui.View()
    theirs.add_item(discord.ui.Button(label="Roll", custom_id="roll:1", style=discord.ButtonStyle(style)))
    (expected,) = theirs.to_components()
    del expected["components"][0]["disabled"]  # false unless it is given

    view = payloads.new_message(Reply(rows=[[Button("Roll", "roll:1", style)]]))["view"]

    assert view.to_components() == [expected]


def test_an_embed_is_cut_to_fit():
    embed = Embed("x" * 300, "x" * 5000, [("x" * 300, "x" * 2000)] * 30, footer="x" * 300)

    assert 5700 < len(payloads.new_message(Reply(embed=embed))["embed"]) <= 6000


async def test_channels_of_an_unknown_kind_do_not_share_a_table(table, monkeypatch):
    monkeypatch.setattr(Channel, "payload", lambda channel: {"id": channel.id, "type": 99})
    await table.kara.slash("character create", name="Vesna")

    assert "Vesna" in (await table.kara.slash("roll", dice="1d20")).text
    assert "Vesna" not in (await table.kara.slash("roll", dice="1d20", channel=table.channel("other"))).text


def test_nobody_is_listed_twice_to_be_pinged():
    for pings in ([1, 2, 1], range(1, 200)):
        check_mentions(payloads.new_message(Reply("Roll", pings=pings))["allowed_mentions"].to_dict())


def test_a_form_holds_no_more_than_an_input_can():
    check_form(payloads.modal(Form("Edit", "edit", [Field(id="a", label="A", value="x" * 5000)])).to_dict())


async def test_only_a_card_that_is_edited_later_is_echoed(table):
    await table.kara.slash("roll", dice="1d20")
    await table.kara.press(await table.kara.check("Leap"), "Roll")
    assert table.discord.echoes == 0

    card = (await table.gm.slash("turn start")).message
    assert table.discord.echoes == 1
    await table.kara.slash("turn join")
    assert "Kara" in card.text
