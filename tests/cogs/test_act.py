"""A fight as its order's card shows it, and as it is played from the menus of Act."""

import pytest

from tests.loopback.world import SELECT
from tests.playing import without_ids


def options(answer):
    """Each line of an answer's menus, with its hint."""
    menus = answer.message.controls(SELECT)
    return {each["label"]: each.get("description", "") for menu in menus for each in menu["options"]}


@pytest.fixture
async def card(table):
    """Kara (20), two goblins (15) and Bran (10) are in the order, and no turn has begun."""
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="5e")
    await table.kara.slash("character create", name="Kara", stats="str 16, max_hp 30, damage=1d8+str")
    await table.bran.slash("character create", name="Bran", stats="dex 14, max_hp 9")
    await table.gm.slash("character create", name="Goblin", stats="max_hp 17, ac 12, damage=1d6", npc=True)
    card = (await table.gm.slash("turn start")).message
    await table.kara.slash("turn join", who="=20")
    await table.gm.slash("turn join", who="Goblin x2 together", die="15")
    await table.bran.slash("turn join", die="8")
    return card


async def test_a_turn_is_taken_in_three_taps_and_the_card_follows(table, card):
    turn = await table.gm.slash("turn next")
    assert "`20` ▶ **Kara** · 30/30\n`15` Goblin 1 · unhurt\n`15` Goblin 2 · unhurt\n`10` Bran" in card.text
    assert "Only Kara's player" in (await table.bran.press(turn, "Act")).text

    menu = await table.kara.press(turn, "Act")
    assert menu.private and "/macro save" in menu.text
    assert list(options(menu)) == ["Melee", "Finesse", "Ranged", "Spell attack"]
    targets = await table.kara.choose(menu, "Melee")
    assert list(options(targets).items())[:3] == [
        ("Goblin 1", "unhurt"),
        ("Goblin 2", "unhurt"),
        ("Bran", "9/9"),
    ]
    await table.restart()
    table.dice(15, 6)
    done = await table.kara.choose(targets, "Goblin 2")

    (attack,) = done.followups
    assert not attack.private and "Goblin 2" in attack.text and "Hit" in attack.text
    assert "Goblin 2 · bloodied" in card.text and "17" not in without_ids(card.text)
    assert "Goblin 2 · 8/17" in (await table.gm.press(card, "GM view")).text
    assert "for a GM" in (await table.kara.press(card, "GM view")).text

    await table.gm.slash("character set", name="Goblin 1", stats="hp=0")
    assert "~~Goblin 1~~ · down" in card.text
    await table.kara.press(done, "Next")
    assert "It is Goblin 2's turn now" in (await table.kara.press(turn, "Act")).text


async def test_a_gm_acts_out_of_turn_and_a_dying_player_gets_their_save(table, card):
    await table.bran.slash("character set", stats="hp=2")
    await table.gm.slash("turn move", who="Bran", after="Kara")
    turn = await table.gm.slash("turn next")
    menu = await table.gm.choose(await table.gm.press(turn, "GM view"), "Goblin 2")
    targets = await table.gm.choose(menu, "Melee")
    assert list(options(targets))[:2] == ["Kara", "Bran"]
    stale = targets.message.snapshot()
    table.dice(18, 4)
    (attack,) = (await table.gm.choose(targets, "Bran")).followups
    await table.bran.press(attack, "Take 4")
    assert "~~Bran~~ · 0/9 down" in card.text

    menu = await table.bran.press(await table.kara.press(turn, "Next"), "Act")
    assert next(iter(options(menu))) == "Death save"
    table.dice(4)
    await table.bran.choose(menu, "Death save")
    assert "Death saves failed 1" in card.text

    await table.gm.slash("turn leave", who="Bran")
    assert "One of those has left" in (await table.gm.choose(stale, "Bran")).text
    await table.gm.slash("turn leave", who="Goblin 2")
    assert "That character has left" in (await table.gm.choose(stale, "Kara")).text
    await table.gm.slash("turn end")
    assert "has ended" in (await table.gm.choose(stale, "Kara")).text


async def test_a_recharge_is_rolled_once_though_the_gm_steps_back(table, card):
    await table.gm.slash("track create", character="Goblin 1", name="Breath", size=1, reset="recharge 5")
    await table.gm.slash("character set", name="Goblin 1", stats="Breath=0")
    await table.gm.slash("turn next")
    assert "no earlier turn" in (await table.gm.slash("turn back")).text
    table.dice(2)
    turn = await table.kara.slash("turn next")
    assert "Breath" not in turn.text + card.text
    assert "Breath (🎲 2)" in (await table.gm.press(turn, "GM notes")).text
    assert "for a GM" in (await table.kara.slash("turn back")).text

    view = await table.gm.press(turn, "GM view")
    assert "Breath 0/1" in view.text
    back = await table.gm.press(view, "Back a turn")
    assert back.pings == {table.kara} and "stay as they are" in back.text and "Kara's turn" in card.text
    assert "That turn is over" in (await table.gm.press(view, "Back a turn")).text
    again = await table.kara.press(back, "Next")
    assert "Goblin 1" in again.text and "GM notes" not in again.buttons


async def test_joining_on_other_terms_and_being_moved(table, card):
    table.dice(3, 17, 3, 17)
    await table.gm.slash("turn join", who="Wolf x2 with advantage together +1")
    await table.gm.slash("turn join", who="Slug dis")
    await table.gm.slash("turn join", who="Lair =20")
    assert "`20` Lair\n`18` Wolf 1\n`18` Wolf 2" in card.text and "` 3` Slug" in card.text
    before = card.text
    for who, die in [("Bat =20 +1", None), ("Bat =x", None), ("Bat", "21"), ("Bat", "3 4"), ("Bat x2", "3")]:
        assert (await table.gm.slash("turn join", who=who, die=die)).private, who
    assert (await table.kara.slash("turn move", who="Bran")).private
    assert "already" in (await table.gm.slash("turn move", who="Kara")).text
    assert card.text == before

    await table.gm.slash("turn next")
    delayed = await table.gm.slash("turn move", who="Kara", after="Wolf 1")
    await table.gm.slash("turn join", who="Bat =18")
    assert "Lair" in delayed.text and "Act" not in delayed.buttons
    assert "`18` Wolf 1\n`18` Kara · 30/30\n`18` Wolf 2\n`18` Bat" in card.text


async def test_forty_with_long_names_and_conditions_fit(table, card):
    name = "The Shrieking Horror of the Bottomless Mere"
    await table.gm.slash("character create", name=name, npc=True)
    await table.gm.slash("turn join", who=f"{name} x18 =1")
    await table.gm.slash("turn join", who=f"{name} x18 =1")
    for curse in ("Creeping rot of the marrow", "Lingering dread of the dark", "Withering gaze"):
        for first in (1, 10, 19, 28):
            bearers = ", ".join(f"{name} {number}" for number in range(first, first + 9))
            await table.gm.slash("condition add", name=curse, on=bearers, does="+1 to attacks")

    assert card.text.count("unhurt") == 38
    assert " 36 · unhurt\n↳ Creeping rot of the marrow, +2" in card.text
    assert len(options(await table.gm.press(card, "GM view"))) == 38


async def test_an_attack_that_no_stat_brings_is_offered_with_each_trait(table):
    await table.kara.slash("table setup", system="daggerheart")
    await table.kara.slash("character create", name="Kara", stats="agility 2")
    await table.kara.slash("turn start")
    await table.kara.slash("turn join")
    menu = await table.kara.press(await table.kara.slash("turn next"), "Act")

    (attack,) = (await table.kara.choose(menu, next(iter(options(menu))))).followups

    assert "+2 Agility" in attack.text and "Hope" in attack.text


async def test_a_caster_picks_a_slot_and_several_targets(table, card):
    for slots in ("Slots 1", "Slots 2"):
        await table.kara.slash("track create", character="Kara", name=slots, size=1, reset="long")
    for name, words in {
        "Flames": "Dex save DC 15 damage 3d6 fire half cost Slots 1 upcast 1d6",
        "Mend": "Healing 1d8 cost Slots 2",
        "Sneak": "add-on damage 1d6 once",
    }.items():
        saved = await table.kara.slash("macro save", character="Kara", name=name, dice=words)
        assert "Saved" in saved.text
    turn = await table.gm.slash("turn next")
    menu = await table.kara.press(turn, "Act")
    first_menu = menu.message.snapshot()
    assert list(options(menu)) == ["Flames", "Mend", "Flames (Slots 2)"]
    assert options(menu)["Mend"].startswith("Slots 2: costs 1, 1 left")
    friends = await table.kara.choose(menu, "Mend")
    assert list(options(friends)) == ["Kara", "Bran", "Goblin 1", "Goblin 2"]

    foes = await table.kara.choose(await table.kara.press(friends, "Another action"), "Flames (Slots 2)")
    table.dice(5, 5, 5, 5, 1, 20)
    (flames,) = (await table.kara.choose(foes, "Goblin 1", "Goblin 2")).followups
    assert "~~Goblin 1~~ · down\n`15` Goblin 2 · bloodied" in card.text and not flames.private
    assert "too little Slots 2" in (await table.kara.choose(first_menu, "Mend")).text
    assert "has changed" in (await table.kara.choose(first_menu, "Flames (Slots 2)")).text

    for_kara = await table.gm.choose(await table.gm.press(turn, "Act"), "Flames")
    (waiting,) = (await table.gm.choose(for_kara, "Goblin 2")).followups
    assert "Kara" in waiting.text and "Roll" in waiting.buttons
