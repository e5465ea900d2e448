"""Conditions reach initiative, give way to one another, and show when someone should not be acting."""

import pytest

from tests.systems.seating import roll, seat, start


async def mark(table, on, *names):
    for name in names:
        await table.gm.slash("condition add", name=name, on=on)


@pytest.mark.parametrize(
    ("game", "conditions", "faces", "total"),
    [
        ("5e", ["Poisoned"], (15, 4), 4),
        ("5e", ["Exhaustion 1", "Guidance"], (15, 4, 3), 7),
        ("5e", ["Bless", "Invisible"], (15,), 15),
        ("5e-2024", ["Exhaustion 2", "Guidance"], (15,), 11),
        ("5e-2024", ["Invisible"], (4, 15), 15),
        ("5e-2024", ["Stunned"], (15, 4), 4),
        ("pathfinder-2e", ["Frightened 2", "Sickened 1"], (15,), 16),
        ("cypher", ["Dazed"], (15,), 12),
    ],
)
async def test_initiative_is_a_check_that_conditions_join(table, game, conditions, faces, total):
    await seat(table, game)
    await mark(table, "Kara", *conditions)
    assert f"= **{total}**" in (await roll(table, "initiative", *faces)).text

    order = await table.gm.slash("turn start")
    table.dice(*faces)
    await table.kara.press(order, "Join")

    assert f"= **{total}**" in table.general.messages[-1].text


async def test_typed_advantage_on_initiative_cancels_a_conditions_disadvantage(table):
    await seat(table, "5e")
    await mark(table, "Kara", "Poisoned")
    assert "1d20 (15) " in (await roll(table, "initiative adv", 15)).text

    await table.gm.slash("turn start")

    assert "= **15**" in (await table.kara.slash("turn join", who="adv", die="15")).text


async def test_only_the_better_cover_counts(table):
    await seat(table, "5e", "ac 10")
    await mark(table, "Kara", "Half cover", "Three-quarters cover")

    assert "**Difficulty** 15" in (await table.gm.slash("roll", dice="Attack +1 vs Kara")).text
    assert "= **15**" in (await roll(table, "Dex save", 10)).text


@pytest.mark.parametrize(
    ("condition", "dice"), [("Stunned", "2d20kh1"), ("Incapacitated", "1d20"), ("Deafened", "2d20kl1")]
)
async def test_dodge_is_lost_with_the_ability_to_act(table, condition, dice):
    await seat(table, "5e")
    await mark(table, "Kara", "Dodge", condition)

    assert f"**Roll** {dice} " in (await table.gm.slash("roll", dice="Attack +1 vs Kara")).text


@pytest.mark.parametrize("game", ["5e", "pathfinder-2e"])
async def test_an_attack_from_someone_who_is_down_says_so(table, game):
    await start(table, game, "max_hp 20", "max_hp 20")
    assert "unable to act" not in (await roll(table, "Melee damage 1d8 vs Foe")).text
    await table.kara.slash("character set", stats="hp -20")

    assert "unable to act: Unconscious" in (await roll(table, "Melee damage 1d8 vs Foe")).text
    assert "unable to act" not in (await roll(table, "Damage 1 vs Kara")).text


async def test_a_hit_die_is_for_the_stable_and_not_the_dying(table):
    await seat(table, "5e", "max_hp 20")
    await table.kara.slash("character set", stats="hp -20")
    rest = await table.gm.slash("rest", kind="short")
    assert (await table.kara.press(rest, "Spend a hit die")).private

    await table.kara.slash("character set", stats="saves_made +3")
    table.dice(4)

    assert "0 → 4" in (await table.kara.press(rest, "Spend a hit die")).text


async def test_a_gm_gives_those_who_save_advantage_in_words(table):
    await start(table, "5e", "max_hp 20", "max_hp 20")
    await table.kara.slash(
        "macro save", name="Scare", dice="Wis save DC 15 condition Frightened", character="Kara"
    )
    refusal = await table.kara.slash("roll", dice="scare vs Foe adv")
    assert refusal.private and "ask a GM to type the same words in `/check`" in refusal.text

    card = (await table.gm.slash("check", what="scare vs Foe adv", player=table.kara)).message
    table.dice(3, 18)
    await table.kara.press(card, "Roll")

    assert "(~~3~~, 18)" in card.text and "gains Frightened" not in card.text


@pytest.mark.parametrize(
    ("game", "command", "name", "typed"),
    [
        ("ironsworn", "add", "wounded", "wounded=yes"),
        ("starforged", "remove", "Shaken", "shaken=no"),
        ("pathfinder-2e", "add", "Doomed 2", "doomed=2"),
    ],
)
async def test_a_condition_that_is_on_the_sheet_points_there(table, game, command, name, typed):
    await seat(table, game)

    assert (
        f"/character set stats:{typed}`" in (await table.kara.slash(f"condition {command}", name=name)).text
    )
    assert not (await table.kara.slash("character set", stats=typed.replace("=no", "=yes"))).private


async def test_a_setback_die_joins_initiative(table):
    kara = await seat(table, "genesys")
    await mark(table, "Kara", "Disoriented")
    assert "Setback" in (await kara.check("turn_order cool")).text

    await table.gm.slash("turn start")

    assert "= **2**" in (await kara.slash("turn join", die="2 1 1")).text
