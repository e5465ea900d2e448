import pytest

from bot.locales import Refusal
from bot.rules import load_system
from bot.table.characters.character import read_character
from bot.table.reader.condition_text import read_condition
from tests.playing import without_ids


@pytest.fixture
async def fight(table):
    """The order is Kara, Goblin 1, Goblin 2 and Bran, and it is Kara's turn. The Lich is offstage."""
    gm = table.gm
    await gm.slash("table gm")
    await gm.slash("table setup", system="5e")
    await table.kara.slash("character create", name="Kara", stats="max_hp 30, damage=1d8, resist=fire")
    await table.bran.slash("character create", name="Bran", stats="max_hp 40")
    await gm.slash("character create", name="Goblin", stats="max_hp 20, ac 12", npc=True)
    await gm.slash("character create", name="Lich", stats="max_hp 90", npc=True)
    await gm.slash("turn start", order="joining")
    await table.kara.slash("turn join")
    await gm.slash("turn join", who="Goblin x2")
    await table.bran.slash("turn join")
    await gm.slash("turn next")
    return table


async def stored(table, name):
    rows = await table.database.fetch("select version, body from characters")
    return next(each for each in (read_character(*row) for row in rows) if each.name == name)


async def borne(table, name):
    return [each.label for each in (await stored(table, name)).conditions]


async def turns(table, count=1):
    return [await table.gm.slash("turn next") for _ in range(count)]


async def test_who_may_mark_whom_and_what_stays_hidden(fight):
    kara = fight.kara
    added = await kara.slash("condition add", name="prone", on="Goblin 1, goblin 2")
    assert not added.private and "**Goblin 2** gains Prone" in added.text
    assert "Only a GM" in (await kara.slash("condition add", name="Prone", on="Kara, Bran")).text
    assert "no character" in (await kara.slash("condition add", name="Prone", on="Lich")).text
    assert "does:nothing" in (await kara.slash("condition add", name="Pron")).text
    assert "has copies" in (await fight.gm.slash("condition add", name="Prone", on="Goblin")).text
    assert await borne(fight, "Kara") == []

    hidden = await fight.gm.slash("condition add", name="Plotting", on="Lich", does="nothing")
    assert hidden.private and "Plotting" in hidden.text
    assert (await fight.gm.slash("condition add", name="Prone", on="Lich, Bran")).private
    assert not any("Lich" in each.text for each in fight.general.messages if not each.private)
    assert "Lich" not in (await kara.slash("chronicle show")).text
    bearers = await kara.suggest("condition add", "on", on="Kara, ")
    assert [each.value for each in bearers] == ["Kara, Goblin 1", "Kara, Goblin 2"]
    assert [each.value for each in await kara.suggest("condition remove", "name")] == ["Prone"]

    await kara.slash("condition remove", name="Prone", on="Goblin 1")
    assert (await borne(fight, "Goblin 1"), await borne(fight, "Goblin 2")) == ([], ["Prone"])
    await fight.gm.slash("turn join", who="Lich x2")
    assert await borne(fight, "Lich 1") == []
    assert "cannot go nearer" in (await kara.slash("rules", name="Frightened")).text


async def test_each_ends_at_its_own_moment_also_after_a_restart(fight):
    lengths = {
        "A": {"rounds": 1},
        "B": {"until": "end"},
        "C": {"until": "their start"},
        "D": {"until": "their end"},
    }
    for name, length in lengths.items():
        await fight.gm.slash("condition add", name=name, on="Goblin 1", does="nothing", **length)
    await fight.restart()
    ended = [[name for name in lengths if f"{name} ends" in each.text] for each in await turns(fight, 5)]
    assert ended == [["C"], ["D"], [], ["A"], ["B"]]


async def test_rounds_count_on_when_their_causer_is_down_or_gone(fight):
    for name in ("Slimed", "Webbed"):
        await turns(fight)
        await fight.gm.slash("condition add", name=name, on="Bran", does="nothing", rounds=1)
    await turns(fight)
    await fight.gm.slash("character set", name="Goblin 1", stats="hp=0")
    await fight.gm.slash("turn leave", who="Goblin 2")
    karas, brans = await turns(fight, 2)
    assert "ends" not in karas.text
    assert "Slimed ends" in brans.text and "Webbed ends" in brans.text


async def test_damage_each_turn_goes_by_the_games_rules_and_tests_concentration(fight):
    kara = fight.kara
    await kara.slash("character set", stats="temp_hp=1")
    await kara.slash("condition add", name="Bless", on="Goblin 2", held_by="Kara")
    await kara.slash("condition add", name="Burning", does="2d6 fire each turn", rounds=1)
    await kara.slash("condition add", name="Mending", on="Goblin 1", does="heals 5 each turn")
    await fight.gm.slash("character set", name="Goblin 1", stats="hp=3")
    fight.dice(6, 5)
    goblins, *_, karas = await turns(fight, 4)
    assert (await stored(fight, "Goblin 1")).stats["hp"] == 8
    assert "8" not in without_ids(goblins.text.split("\n", 1)[1])
    assert "Burning: 2d6 fire → 11" in karas.text and "Burning ends" in karas.text
    assert (await stored(fight, "Kara")).stats["hp"] == 26

    fight.dice(2)
    await kara.press(karas.followups[0], "Roll")
    assert await borne(fight, "Kara") == await borne(fight, "Goblin 2") == []


async def test_a_save_is_offered_once_on_each_of_the_bearers_turns(fight):
    await fight.gm.slash("condition add", name="Poisoned", on="Goblin 1, Bran", save="Con save DC 13")
    goblins, _, brans = await turns(fight, 3)
    assert (await fight.kara.press(brans, "Save against Poisoned")).private
    fight.dice(3)
    await fight.gm.press(goblins, "Save against Poisoned")
    assert (await fight.gm.press(goblins, "Save against Poisoned")).private
    card = await fight.bran.press(brans, "Save against Poisoned")
    fight.dice(13)
    await fight.bran.press(card, "Roll")
    assert (await borne(fight, "Goblin 1"), await borne(fight, "Bran")) == (["Poisoned"], [])


async def test_typed_damage_asks_for_concentration_and_a_fights_end_clears_what_is_brief(fight):
    bran = fight.bran
    await bran.slash("condition add", name="Concentrating on Fly")
    assert not (await bran.slash("character set", stats="hp=39")).followups
    sheet = await bran.slash("character show")
    small = (await bran.press(sheet, next(each for each in sheet.buttons if "1" in each))).followups[0]
    fight.dice(15)
    await bran.press(small, "Roll")
    save = (await bran.slash("character set", stats="hp -26")).followups[0]
    assert "Concentrating (Fly)" in save.text and "13" in save.text
    assert not (await bran.slash("character set", stats="hp -1")).followups
    await bran.slash("condition remove", name="concentration")
    await fight.gm.slash("condition add", name="Concentrating", on="Lich")
    fight.dice(1)
    await fight.gm.slash("character set", name="Lich", stats="hp -9")
    assert await borne(fight, "Lich") == []
    assert not any("Lich" in each.text for each in fight.general.messages if not each.private)

    await bran.slash("condition add", name="Bless")
    await bran.slash("condition add", name="Exhaustion 2")
    await bran.slash("condition add", name="Armoured", does="ac +3", rounds=600)
    await fight.gm.slash("condition add", name="Charmed", on="Bran", held_by="Goblin 1")
    ended = await fight.gm.slash("turn end")
    assert "Bless ends" in ended.text
    assert await borne(fight, "Bran") == ["Exhaustion 2", "Armoured"]
    await bran.slash("rest", kind="long")
    assert await borne(fight, "Bran") == ["Exhaustion 1", "Armoured"]


async def test_a_gm_switches_a_condition_off_before_or_after_the_dice(fight):
    gm, kara = fight.gm, fight.kara
    await kara.slash("condition add", name="Hex", does="+3 to attacks, +1d6 to damage")
    card = await kara.check("Melee vs Goblin 1")
    await gm.press(await gm.press(card, "More"), "Without Hex (Kara)")
    assert "Hex" not in card.text
    fight.dice(8)
    await kara.press(card, "Roll")
    assert "Miss" in card.text
    fight.dice(4, 5)
    await gm.press(await gm.press(card, "More"), "With Hex (Kara)")
    assert (await stored(fight, "Goblin 1")).stats["hp"] == 11

    fight.dice(20, 1, 1, 2, 2)
    await kara.slash("roll", dice="Melee vs Goblin 2")
    assert (await stored(fight, "Goblin 2")).stats["hp"] == 14

    await fight.bran.slash("condition add", name="Slick", does="-2 to Athletics against, +1 to Athletics")
    contest = await kara.check("Athletics vs Bran")
    assert contest.text.count("Slick") == 2


async def test_a_value_fades(table):
    await table.gm.slash("table setup", system="pathfinder-2e")
    await table.gm.slash("character create", name="Kara")
    await table.gm.slash("turn start", order="joining")
    await table.gm.slash("turn join")
    await table.gm.slash("condition add", name="Frightened 2")
    _, second, third = await turns(table, 3)
    assert "is now Frightened 1" in second.text and "Frightened 1 ends" in third.text


@pytest.mark.parametrize(
    "does",
    [
        "flies",
        "ac",
        "+2",
        "hp +5",
        "ac +1d4",
        "advantage on ac",
        "1d0 each turn",
        "heals 5 fire each turn",
        "a",
    ],
)
def test_an_effect_that_is_not_understood_is_refused(does):
    with pytest.raises(Refusal):
        read_condition(load_system("5e"), "Odd", does=does)


async def test_stepping_back_offers_a_save_again_unless_it_was_made(fight):
    await fight.gm.slash("condition add", name="Poisoned", on="Goblin 1", save="Con save DC 13")
    await turns(fight, 2)

    again = await fight.gm.slash("turn back")
    fight.dice(3)
    assert not (await fight.gm.press(again, "Save against Poisoned")).private

    await turns(fight)
    assert "Save against Poisoned" not in (await fight.gm.slash("turn back")).buttons


async def test_a_wound_in_a_thread_shows_on_the_channels_order(fight):
    order = await fight.gm.slash("turn show")

    await fight.kara.slash("character set", stats="hp -7", channel=fight.thread())

    assert "23/30" in order.message.text


async def test_an_action_with_no_roll_shows_nothing_that_changes_rolls(fight):
    await fight.gm.slash("condition add", name="Frightened", on="Kara")

    card = await fight.kara.slash("roll", dice="condition Bless vs Bran")

    assert "Bless" in card.text and "Disadvantage" not in card.text


async def test_a_condition_for_someone_with_no_sheet_asks_for_no_difficulty(fight):
    await fight.gm.slash("turn join", who="Ogre x2")

    answer = await fight.kara.slash("roll", dice="condition Prone vs Ogre 2")

    assert "/character create" in answer.text and "difficulty" not in answer.text


async def test_a_condition_counts_as_it_stands_when_the_dice_fall(fight):
    await fight.gm.slash("condition add", name="Poisoned", on="Kara")
    card = (await fight.gm.slash("check", what="Persuasion DC 12 @Kara")).message
    await fight.gm.slash("condition remove", name="Poisoned", on="Kara")
    await fight.gm.slash("condition add", name="Guidance", on="Kara")
    fight.dice(9, 3)
    await fight.kara.press(card, "Roll")
    assert "### Success" in card.text

    await fight.gm.slash("condition remove", name="Guidance", on="Kara")
    await fight.gm.press(card, "More")
    assert "Guidance = **12**" in card.text


async def test_a_target_who_dodges_while_the_card_is_open_is_harder_to_hit(fight):
    card = (await fight.kara.slash("check", what="Melee vs Goblin 1")).message
    await fight.gm.slash("condition add", name="Dodge", on="Goblin 1")
    fight.dice(19, 2)
    await fight.kara.press(card, "Roll")

    assert "### Miss" in card.text


async def test_a_nights_sleep_ends_concentration(fight):
    await fight.kara.slash("condition add", name="Concentrating on Fly")
    await fight.kara.slash("rest", kind="short")
    assert await borne(fight, "Kara")

    await fight.kara.slash("rest", kind="long")
    assert not await borne(fight, "Kara")


@pytest.mark.parametrize(
    ("words", "dice"), [("Melee", "2d20kh1"), ("Attack +5", "2d20kh1"), ("Ranged", "1d20")]
)
async def test_a_condition_can_spare_some_of_its_rolls(fight, words, dice):
    await fight.kara.slash("condition add", name="Reckless")

    assert f"**Roll** {dice}" in (await fight.kara.slash("check", what=f"{words} vs Goblin 1")).text


async def test_a_rest_does_not_say_that_a_lessened_condition_ends(fight):
    await fight.kara.slash("condition add", name="Exhaustion 2")

    rested = await fight.kara.slash("rest", kind="long")

    assert "Exhaustion 1" in rested.text and "Exhaustion 2" not in rested.text
