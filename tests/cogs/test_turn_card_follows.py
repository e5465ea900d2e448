"""A turn order's card follows its characters and its table, without waiting for the next turn."""

import asyncio
from pathlib import Path

import pytest

from tests.loopback import File

LANCER = Path(__file__).parents[2] / "systems" / "lancer" / "system.yaml"


@pytest.fixture(params=["channel", "thread"])
async def card(table, request):
    """Kara's Wren is in an order, in the channel where the tests then act or in its thread."""
    channel = table.thread() if request.param == "thread" else table.general
    await table.gm.slash("table setup", system="lancer")
    await table.kara.slash("character create", name="Wren", stats="hp 7, max_hp 14")
    card = (await table.gm.slash("turn start", order="joining", channel=channel)).message
    await table.kara.press(card, "Join")
    assert "Wren · 7/14" in card.text
    return card


async def test_a_new_name_shows_and_so_does_its_undoing(table, card):
    sheet = await table.kara.slash("character show")
    form = await table.kara.press(sheet, "Edit")
    renamed = await form.submit(name="Moth")
    assert "Moth" in card.text and "Wren" not in card.text

    await table.kara.press(renamed.followups[0], "Undo")
    assert "Wren" in card.text


async def test_a_removed_character_drops_out_until_brought_back(table, card):
    removed = await table.kara.slash("character remove", name="Wren")
    assert "Wren" not in card.text

    await table.kara.press(removed, "Undo")
    assert "Wren · 7/14" in card.text


async def test_another_game_shows_health_in_its_own_way(table, card):
    await table.gm.slash("table setup", system="genesys")

    assert "Wren" in card.text and "7/14" not in card.text


async def test_another_language_shows(table, card):
    await table.gm.slash("table setup", language="fr")

    assert "Rejoindre" in card.buttons


async def test_a_channel_that_moves_to_another_table_takes_its_language(table, card):
    other = table.channel("other")
    await table.gm.slash("table gm")
    await table.gm.slash("table gm", channel=other)
    await table.gm.slash("table setup", language="fr", channel=other)

    await table.gm.slash("table setup", like=other, channel=card.channel)

    assert "Rejoindre" in card.buttons


async def test_a_new_version_of_the_game_shows(table, card):
    await table.gm.slash("table gm")
    rules = LANCER.read_text(encoding="utf-8").replace("id: lancer", "id: mechs")
    await table.gm.slash("system upload", file=File("system.yaml", rules.encode()))
    await table.gm.slash("table setup", system="mechs")
    assert "7/14" in card.text

    no_maximum = rules.replace(" max_stat: max_hp,", "")
    await table.gm.slash("system upload", file=File("system.yaml", no_maximum.encode()))

    assert "7/14" not in card.text


@pytest.mark.parametrize("setting", [{"system": "genesys"}, {"language": "fr"}])
async def test_a_change_of_setting_outlasts_a_late_press_of_next(table, card, setting):
    press = table.kara.compose(card.channel).press(card.snapshot(), "Next")

    async with table.discord.delaying("answer", press):
        await table.gm.slash("table setup", **setting)
        redrawn = card.text

    assert "7/14" not in redrawn or "Rejoindre" in card.buttons
    assert "▶ **Wren**" in card.text and card.text == redrawn


async def test_a_move_to_another_table_outlasts_a_late_press_of_next(table, card):
    other = table.channel("other")
    await table.gm.slash("table gm")
    await table.gm.slash("table gm", channel=other)
    await table.gm.slash("table setup", language="fr", channel=other)
    press = table.gm.compose(card.channel).press(card.snapshot(), "Next")

    async with table.discord.delaying("answer", press):
        await table.gm.slash("table setup", like=other, channel=card.channel)

    assert "Rejoindre" in card.buttons


async def test_a_stopping_bot_waits_for_the_card_to_be_redrawn(table, card):
    edit = table.discord.delay_next("channel")
    wounding = asyncio.create_task(table.kara.slash("character set", stats="hp=3"))
    await edit.sent.wait()

    stopping = asyncio.create_task(table.bot.tree.finish())
    await asyncio.sleep(0.05)
    assert not stopping.done()
    edit.over.set()
    await asyncio.gather(stopping, wounding)

    assert "3/14" in card.text
