"""Names, effects and dice as players say them, and not as a game's file does."""

import pytest

from tests.systems.cards import sheet
from tests.systems.seating import roll, seat


@pytest.mark.parametrize(
    ("does", "helped", "others"),
    [
        ("advantage on dex saves", ["Dex save"], ["Stealth", "Con save"]),
        ("advantage on dex and con saving throws", ["Dex save", "Con save"], ["Stealth", "Str save"]),
        ("advantage on strength checks", ["Strength", "Athletics"], ["Str save", "Melee", "Stealth"]),
        ("advantage on strength checks and strength saves", ["Athletics", "Str save"], ["Melee", "Dex save"]),
        ("advantage on melee attacks", ["Melee", "Finesse"], ["Ranged", "Athletics"]),
        ("advantage on stealth checks and wis saves", ["Stealth", "Wis save"], ["Perception"]),
    ],
)
async def test_a_condition_joins_only_the_rolls_that_it_names(table, does, helped, others):
    kara = await seat(table, "5e")
    await kara.slash("condition add", name="Boon", does=does)

    assert [each for each in helped + others if "2d20kh1" in (await kara.check(each)).text] == helped


@pytest.mark.parametrize(
    ("does", "said"),
    [
        ("ac +1, +2 to melee damage", "cannot tell “Melee Damage”"),
        ("advantage on stealth saves", "cannot tell “Stealth saves”"),
        ("advantage on strength checks and saves", "may mean all such rolls"),
        ("+1 to attacks, saves, advantage on, ac +1", "“advantage on” is not understood"),
        ("ac, +2 to attacks", "“ac” is not understood"),
        ("-1d to attacks", "not rolled with a pool"),
    ],
)
async def test_a_refused_effect_is_named(table, does, said):
    kara = await seat(table, "5e")

    refusal = await kara.slash("condition add", name="Boon", does=does)

    assert refusal.private and said in refusal.text


@pytest.mark.parametrize("does", ["-1d to skirmish", "skirmish -1d", "-1 die to skirmish"])
async def test_a_condition_takes_a_die_from_a_pool(table, does):
    kara = await seat(table, "blades", "skirmish 3, prowl 3")
    await kara.slash("condition add", name="Broken arm", does=does)

    assert "2d6" in (await kara.check("skirmish")).text
    assert "3d6" in (await kara.check("prowl")).text


async def test_a_bonus_field_takes_dice_for_a_pool(table):
    kara = await seat(table, "blades", "skirmish 2")
    assert "3d6" in (await kara.slash("check", what="skirmish", bonus="+1d")).text
    card = await roll(table, "skirmish", 2, 6)

    form = await table.gm.press(await table.gm.press(card, "More"), "Correct")
    await form.submit(bonus="-1d harm")

    assert "harm" in card.text and "Failure" in card.text


async def test_a_part_of_a_name_shows_a_sheet_and_is_suggested_for_a_change(table):
    kara = await seat(table, "5e")
    await kara.slash("character create", name="Sister Ilse of the Long Road")
    await table.gm.slash("character create", name="Ilse the Ghost", npc=True)

    assert "Sister Ilse" in (await kara.slash("character show", name="Ilse")).text
    refusal = await kara.slash("character set", name="ilse", stats="hp -1")
    assert "Did you mean Sister Ilse of the Long Road?" in refusal.text
    assert "Ilse the Ghost, Sister Ilse" in (await table.gm.slash("character show", name="Ilse")).text


async def test_a_word_of_a_skills_name_is_asked_about(table):
    kara = await seat(table, "percentile", "sneak 45")
    question = await kara.slash("character set", stats="shotgun 55, firearms 60, latin 30")
    assert question.private and "Firearms (Handgun), or is it a new one?" in question.text

    await kara.press(question, "Firearms (Handgun)")

    for what, skill in (("pistol", 60), ("rifle", 55), ("stealth", 45), ("latin", 30)):
        assert str(skill) in (await kara.check(what)).text
    await kara.press(await kara.slash("character set", stats="world 70"), "Add as a new stat")
    assert "world" in await sheet(table, "Kara")
    refusal = await kara.slash("character create", name="Ada", stats="firearms 60")
    assert refusal.private and "Did you mean Firearms (Handgun)?" in refusal.text


@pytest.mark.parametrize(
    ("typed", "total"),
    [("87 70", 77), ("87 7", 77), ("87 10", 17), ("87 00", 7), ("80 7 30", 37), ("50 00", 50)],
)
async def test_a_tens_die_is_typed_as_it_is_printed(table, typed, total):
    kara = await seat(table, "percentile")
    form = await kara.press(await kara.check("spot bonus1"), "Enter a roll")

    preview = await form.submit(typed)

    assert f"**{total}**" in preview.text and "⚠" not in preview.text


async def test_a_resistance_is_not_rolled_with_an_action(table):
    kara = await seat(table, "blades", "prowl 3")

    refusal = await kara.slash("roll", dice="resist prowl")

    assert refusal.private and "not rolled with Prowl. Use Insight, Prowess, Resolve" in refusal.text
    assert "2 stress" in (await roll(table, "resist prowess", 4)).text
    assert "1 stress" in (await roll(table, "resist +2", 4, 5)).text


async def test_a_move_that_marks_only_the_usual_experience_takes_any_stat(table):
    await seat(table, "dungeon-world")

    assert not (await roll(table, "hack dex")).private
