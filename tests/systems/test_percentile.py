from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bot.rules import load_system


@pytest.mark.parametrize(
    ("skill", "level", "offer", "tens", "keep"),
    [
        (60, 1, None, 1, min),
        (45, 1, "bonus1", 2, min),
        (80, 2, "bonus2", 3, min),
        (70, 3, "penalty2", 3, max),
    ],
)
def test_odds_match_real_tens_and_units_dice(skill, level, offer, tens, keep):
    needed, found = skill // {1: 1, 2: 2, 3: 5}[level], Counter()
    for units, *dice in product(range(10), repeat=tens + 1):
        roll = keep(10 * die + units or 100 for die in dice)
        tops = {"critical": 1, "extreme": skill // 5, "hard": min(skill // 2, needed), "success": needed}
        tops |= {"fail": 95 if needed < 50 else 99, "fumble": 100}
        found[next(name for name, top in tops.items() if roll <= top)] += Fraction(1, 10 ** (tens + 1))

    inputs = {"skill": skill} | ({offer: True} if offer else {})
    assert Counter(load_system("percentile").odds(difficulty=level, inputs=inputs)) == found


@pytest.fixture
async def ada(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="percentile")
    await table.kara.slash("character create", name="Ada", stats="pow 65, luck 20, spot 60, damage=1d8")
    return table.kara


async def test_a_failure_is_pushed_or_bought_but_not_both(table, ada):
    assert "≈" not in (await ada.check("Spot Hidden bonus2")).text
    table.dice(37, 70, 80, 81, 100)
    bought = (await ada.slash("roll", dice="Spot Hidden hard")).message
    await ada.press(bought, next(each for each in bought.buttons if each.startswith("Spend Luck")))
    assert "### Hard success" in bought.text and "now 13" in bought.text and bought.buttons == ["More"]
    assert "(37) = **37**" in bought.text and "37 count as 30" in bought.text

    pushed = (await ada.slash("roll", dice="Spot Hidden")).message
    await ada.press(pushed, "Push")
    assert "dire consequence" in pushed.text and pushed.buttons == ["More"]
    assert (await ada.slash("roll", dice="Spot Hidden")).buttons == ["Push", "More"]
    assert (await ada.slash("roll", dice="Spot Hidden")).buttons == ["More"]


async def test_sanity_is_lost_and_a_great_loss_calls_for_int(table, ada):
    table.dice(66, 5, 50, 60)
    loss = await ada.press(await ada.slash("roll", dice="Sanity loss 1d6"), "Lose Sanity")
    assert "Sanity −5, now 60" in loss.text
    assert "### Temporary insanity" in (await ada.press(loss, "Insanity check")).text

    card = await ada.check("Sanity", inputs="least 1")
    await ada.press(card, "Roll")
    assert "Sanity −1, now 59" in card.text


async def test_a_blow_goes_through_armour_and_leaves_a_major_wound(table, ada):
    await table.gm.slash("character create", name="Cultist", stats="armour 1", npc=True)
    table.dice(20, 6)
    damage = await ada.slash("roll", dice="Brawl vs Cultist")
    await table.gm.press(damage, next(each for each in damage.buttons if each.startswith("Apply")))

    sheet = (await table.gm.slash("character show", name="Cultist")).text
    assert "**Hit points** 5 / 10" in sheet and "**Major wound** 1" in sheet


async def test_the_names_on_a_printed_sheet_are_understood(table, ada):
    await ada.slash("character set", stats="Cthulhu Mythos 3, int 70, Fighting (Brawl) 45")
    skills = {"Brawl": 45, "Handgun": 20, "Mythos": 3, "Idea": 70}
    for what, under in skills.items():
        assert f"at or under **{under}**" in (await ada.check(what)).text, what
    assert "/ 96" in (await ada.slash("character show")).text


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("Sanity loss 1/1d6", 5),
        ("Sanity loss (1/1d6)", 5),
        ("Sanity loss 1d4/1d10", 5),
        ("Sanity 1d4+1/1d6+2", 7),
        ("SAN loss 0/1", 1),
        ("Sanity 0/1", 1),
    ],
)
async def test_a_slash_in_a_loss_divides_nothing(table, ada, words, lost):
    table.dice(80)
    answer = await ada.slash("roll", dice=words)
    assert answer.private == ("d" in words.partition("/")[0]), "only dice on a success are asked about"
    if answer.private:
        await ada.press(answer, answer.buttons[0])
    table.dice(*[5] if lost > 1 else [])

    loss = await ada.press(table.general.messages[-1], "Lose Sanity")

    assert f"Sanity −{lost}, now {65 - lost}" in table.general.messages[-1].text, loss


async def test_a_fumbled_sanity_roll_takes_the_most(table, ada):
    table.dice(100)
    card = await ada.slash("roll", dice="Sanity loss 1d6+1")

    await ada.press(card, "Lose Sanity")

    assert "Sanity −7, now 58" in table.general.messages[-1].text


async def test_an_extreme_hit_does_its_maximum_until_it_is_corrected(table, ada):
    await table.gm.slash("character create", name="Ghoul", stats="hp 20", npc=True)
    table.dice(4)
    card = await ada.slash("roll", dice="Handgun damage 1d10+2 vs Ghoul")
    assert "Ghoul: **12**" in card.text

    form = await table.gm.press(await table.gm.press(card, "More"), "Correct")
    table.dice(3)
    await form.submit(bonus="-10")

    assert "Ghoul: **5**" in card.message.text


@pytest.mark.parametrize(
    ("stats", "shown"), [("hp 20", "20 / 20"), ("hp 4", "4 / 4"), ("con 70, hp 4", "4 / 12")]
)
async def test_hit_points_alone_are_a_monsters_maximum(table, ada, stats, shown):
    sheet = await table.gm.slash("character create", name="Ghoul", stats=stats, npc=True)

    assert f"**Hit points** {shown}" in sheet.text


@pytest.fixture
async def ghoul(table, ada):
    await table.gm.slash("character create", name="Ghoul", stats="hp 20, brawl 40, damage=1d6", npc=True)


async def test_the_keeper_rolls_damage_for_a_monster_that_fights_back_and_wins(table, ada, ghoul):
    table.dice(90, 30)
    card = await ada.slash("roll", dice="Brawl vs Ghoul Brawl")
    assert (await ada.press(card, "Damage")).private
    table.dice(3)

    await table.gm.press(card, "Damage")

    assert "Hit points −3, now 7" in (await ada.press(table.general.messages[-1], "Take 3")).text


async def test_luck_turns_a_failed_dodge_and_takes_back_the_wound(table, ada, ghoul):
    card = await table.gm.check("Brawl vs Ada Dodge", as_="Ghoul")
    table.dice(35, 30, 3)
    await ada.press(card, "Roll")
    await table.gm.press(card, "Damage")
    await ada.press(table.general.messages[-1], "Take 3")

    await ada.press(card, next(each for each in card.buttons if "Luck" in each))

    assert "Ada wins" in card.text and "Luck −5, now 15" in card.text
    assert "**Hit points** 10 / 10" in (await ada.slash("character show")).text


async def test_a_maximum_waits_for_no_real_dice(table, ada, ghoul):
    card = await ada.check("Handgun damage 1d10 vs Ghoul")
    preview = await (await ada.press(card, "Enter a roll")).submit("4")

    await ada.press(preview, "Confirm")

    assert "Ghoul: **10**" in card.text


async def test_a_correction_refunds_luck_sooner_than_take_more(table, ada):
    await ada.slash("character set", stats="luck 55")
    table.dice(68)
    card = (await ada.slash("roll", dice="Spot Hidden")).message
    await ada.press(card, next(each for each in card.buttons if each.startswith("Spend Luck")))
    assert "now 47" in card.text

    await (await table.gm.press(await table.gm.press(card, "More"), "Correct")).submit(difficulty="Hard")

    assert "### Failure" in card.text and "**Luck** 55" in (await ada.slash("character show")).text
    await ada.press(card, next(each for each in card.buttons if each.startswith("Spend Luck")))
    assert "### Hard success" in card.text and "now 17" in card.text

    await (await table.gm.press(await table.gm.press(card, "More"), "Correct")).submit(difficulty="Regular")

    assert "### Success" in card.text and "now 47" in card.text


@pytest.mark.parametrize("words", ["rifle", "firearms (rifle/shotgun)", "biology", "sword"])
async def test_a_skill_may_be_typed_as_the_sheet_prints_it(table, ada, words):
    await ada.slash(
        "character set", stats="firearms (rifle/shotgun) 55, science (biology) 55, fighting (sword) 55"
    )

    assert "at or under **55**" in (await ada.slash("check", what=words)).text


async def test_a_specialisation_is_rolled_as_its_family_is(table, ada):
    await ada.slash("character set", stats="science (biology) 60, fighting (sword) 45")

    assert "at or under **60**" in (await ada.slash("roll", dice="science")).text.partition("**2.**")[0]
    table.dice(99)
    assert "Push" not in (await ada.slash("roll", dice="sword")).buttons


async def test_both_losses_typed_into_the_form_are_not_divided(table, ada):
    table.dice(90)
    form = await ada.press(await ada.slash("roll", dice="Sanity"), "Lose Sanity")

    assert "would be divided" in (await form.submit("1/1d6")).text


async def test_a_loss_is_no_contest(table, ada):
    assert (await table.gm.slash("roll", dice="Loss 1d4 vs Ada")).private
