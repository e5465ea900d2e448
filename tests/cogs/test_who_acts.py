"""It is always plain who acts and who is hit, and rights are judged at the press."""

import pytest

from tests.loopback import File
from tests.systems.test_fifth_edition import button, hit_points


@pytest.fixture
async def game(table):
    await table.gm.slash("table setup", system="5e")
    await table.gm.slash("table gm")
    await table.kara.slash("character create", name="Kara", stats="str 16, max_hp 12")
    await table.gm.slash("character create", name="Goblin", stats="dex 14, max_hp 7", npc=True)
    return table


@pytest.fixture
async def order(game):
    """Goblin 1, Goblin 2 and Kara, with the turn at Goblin 1."""
    return await start_fight(game)


async def start_fight(game, channel=None):
    card = (await game.gm.slash("turn start", order="joining", channel=channel)).message
    await game.gm.slash("turn join", who="Goblin x2", channel=channel)
    await game.kara.slash("turn join", channel=channel)
    await game.gm.slash("turn next", channel=channel)
    return card


async def rolled_by(person, channel=None):
    return (await person.slash("roll", dice="Stealth", channel=channel)).text


async def rename(game, old, new):
    sheet = await game.gm.slash("character show", name=old)
    return await (await game.gm.press(sheet, "Edit")).submit(name=new)


async def exists(game, name):
    return "Edit" in (await game.gm.slash("character show", name=name)).buttons


async def hand_over(game, fields):
    await game.gm.slash("character import", file=File("party.yaml", f"- {{name: Kara, {fields}}}".encode()))


async def test_making_a_non_player_character_changes_nobodys_character(game):
    assert "Goblin" not in (await game.gm.slash("story", text="Night falls.")).text
    assert "Morgan" in (await game.gm.check("Stealth")).text

    await game.gm.slash("character create", name="Mira")
    await game.gm.slash("character create", name="Barmaid", npc=True)
    await game.gm.slash("character import", file=File("dragon.yaml", b"- {name: Dragon, npc: true}"))

    assert await exists(game, "Dragon") and "Mira" in await rolled_by(game.gm)


async def test_a_turn_is_played_only_in_its_channel_and_while_it_lasts(game, order):
    assert "Goblin 1" in await rolled_by(game.gm)
    assert "Goblin 1" in (await game.kara.check("Stealth @Morgan")).text
    assert "Goblin" not in await rolled_by(game.gm, game.thread())

    await game.gm.slash("turn next")
    await game.gm.slash("turn next")
    assert "Goblin" not in await rolled_by(game.gm)


async def test_choosing_a_character_holds_until_the_next_turn(game, order):
    await game.gm.slash("character create", name="Ogre", npc=True)
    await game.gm.slash("character use", name="Ogre")
    assert "Ogre" in await rolled_by(game.gm)

    await game.gm.slash("turn next")
    assert "Goblin 2" in await rolled_by(game.gm)
    await game.gm.slash("turn end")
    assert "Ogre" in await rolled_by(game.gm)


async def test_the_order_follows_its_characters(game, order):
    await game.gm.slash("character remove", name="Goblin 2")
    await rename(game, "Kara", "Vex")

    assert "Vex" in (await game.gm.slash("turn next")).text
    assert "▶ **Vex**" in order.text and "Goblin 2" not in order.text


async def test_nobody_rolls_for_one_removed_on_their_turn(game, order):
    await game.gm.slash("character remove", name="Goblin 1")
    assert "Goblin" not in await rolled_by(game.gm)

    await game.gm.slash("turn next")
    assert "▶ **Goblin 2**" in order.text and "Goblin 1" not in order.text


async def test_an_order_whose_characters_are_all_removed_is_empty(game, order):
    for name in ("Goblin 1", "Goblin 2", "Kara"):
        await game.gm.slash("character remove", name=name)

    assert "Nobody is in" in (await game.gm.slash("turn next")).text
    await game.gm.slash("turn join", who="Rat")
    await game.gm.slash("turn leave", who="Rat")
    await game.gm.slash("turn leave", who="Goblin 1")
    assert "Goblin 1" not in order.text


async def test_copies_go_with_a_fight_whose_thread_took_its_own_table(game):
    thread = game.thread()
    await start_fight(game, thread)
    await game.gm.slash("table setup", own=True, channel=thread)
    assert "Goblin 2" in (await game.gm.slash("turn next", channel=thread)).text

    await game.gm.slash("turn end", channel=thread)

    assert await exists(game, "Goblin") and not await exists(game, "Goblin 1")


async def test_no_undo_keeps_a_copy_past_its_fight(game, order):
    removed = await game.gm.slash("character remove", name="Goblin 1")
    renamed = await rename(game, "Goblin 2", "Snik")
    await game.gm.press(renamed.followups[0], "Undo")
    assert await exists(game, "Goblin 2")
    await game.gm.slash("turn end")

    assert "has ended" in (await game.gm.press(removed, "Undo")).text
    assert not await exists(game, "Goblin 1") and not await exists(game, "Goblin 2")


async def test_a_template_is_wounded_by_no_route(game):
    old = await game.gm.slash("roll", dice="Damage 3 vs Goblin")
    sheet = await game.gm.slash("character show", name="Goblin")
    await start_fight(game)

    answers = [
        await game.gm.press(old, button(old, "Apply →")),
        await game.gm.press(sheet, "Hit points −1"),
        await game.gm.slash("character set", name="Goblin", stats="hp -2"),
        await game.gm.slash("character import", file=File("g.yaml", b"- {name: Goblin, stats: {hp: 1}}")),
    ]

    assert all("never wounded" in each.text for each in answers)
    assert "Which" in (await game.gm.slash("check", what="Damage 3", target="Goblin")).text
    await game.gm.slash("character set", name="Goblin", stats="max_hp=5")
    assert "5 / 5" in await hit_points(game, "Goblin")


async def test_copies_are_born_unhurt_and_a_fighter_keeps_its_wounds(game):
    card = (await game.gm.slash("turn start", order="joining")).message
    await game.gm.slash("turn join", who="Goblin")
    await game.gm.slash("character set", name="Goblin", stats="hp -4")

    await game.gm.slash("turn join", who="Goblin x1")
    await game.gm.slash("turn join", who="Goblin")

    assert "` 1` Goblin 1 · bloodied\n` 2` Goblin 2 · unhurt\n` 3` Goblin 3 · unhurt" in card.text
    assert "3 / 7" in await hit_points(game, "Goblin 1")
    assert "7 / 7" in await hit_points(game, "Goblin 2")


async def test_copies_have_none_of_a_games_other_harm(game):
    await game.gm.slash("table setup", system="savage-worlds")
    await game.gm.slash("character set", name="Goblin", stats="wounds=2, standing=0, bennies=1")
    await start_fight(game)

    sheet = (await game.gm.slash("character show", name="Goblin 1")).text
    assert "**Wounds** 0" in sheet and "**Standing** 1" in sheet and "**Bennies** 1" in sheet


@pytest.mark.parametrize("change", ["npc: true", "owner_id: '{bran}', owner: Bran"])
async def test_old_buttons_go_with_a_character_that_changes_hands(game, change):
    changed = await game.kara.slash("character set", stats="str=18")
    card = await game.kara.check("Athletics")
    await hand_over(game, change.format(bran=game.bran.id))

    assert "Only the owner" in (await game.kara.press(changed, "Undo")).text
    assert (await game.kara.press(card, "Roll")).private
    await (game.gm if "npc" in change else game.bran).press(card, "Roll")
    assert "Roll" not in card.buttons


async def test_a_gm_who_lost_the_seat_plays_no_non_player_character(game, order):
    await game.gm.slash("character use", name="Goblin 2")
    card = await game.gm.check("Stealth")
    await game.gm.slash("turn next")
    await game.gm.slash("table gm", member=game.bran)
    await game.gm.slash("table gm", remove=True)

    assert "Goblin" not in (await game.bran.check("Stealth @Morgan")).text
    assert (await game.gm.press(card, "Roll")).private
    assert "Goblin 2" in await rolled_by(game.bran)


async def test_a_meter_wins_over_a_clock_of_its_name(game):
    await game.gm.slash("table setup", system="blades")
    await game.gm.slash("track create", name="Stress", size=6)

    assert "1 / 9" in (await game.kara.slash("track mark", name="Stress")).text
    assert "0 / 6" in (await game.kara.slash("track show", name="Stress (table)")).text


async def test_nothing_is_removed_on_a_near_match(game):
    for system_id, name in (("night-market", "First"), ("bazaar", "Night Market")):
        await game.gm.slash(
            "system upload", file=File("system.yaml", f"id: {system_id}\nname: {name}".encode())
        )

    assert "First" in (await game.gm.slash("system remove", name="night-market")).text
    again = await game.gm.slash("system remove", name="night-market")

    assert again.private and "bazaar" in again.text
    assert "removed" in (await game.gm.slash("system remove", name="Night Market")).text


async def test_an_oracles_exact_id_wins(game):
    system = """
id: omens
mechanics:
  oracles:
    - { id: even, label: 50/50, dice: 1d2, rows: [{ max: 2, text: Maybe }] }
    - { id: history, label: Historical Event, dice: 1d2, rows: [{ max: 2, text: War }] }
"""
    await game.gm.slash("system upload", file=File("system.yaml", system.encode()))
    await game.gm.slash("table setup", system="omens")

    assert "Maybe" in (await game.kara.slash("oracle", name="even")).text
