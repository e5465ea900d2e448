from collections import Counter
from fractions import Fraction

import pytest

from bot.rules import load_system
from tests.systems.cards import press

MISS = Fraction(5, 6)


@pytest.fixture(scope="module")
def system():
    return load_system("alien")


@pytest.mark.parametrize(
    ("profile", "bonus", "dice"), [("default", 3, 5), ("default", -1, 1), ("attack", 2, 4)]
)
def test_odds_at_stress_2(system, profile, bonus, dice):
    assert system.odds(profile, bonus, inputs={"stress": 2})["fail"] == MISS**dice


def test_odds_of_a_death_roll(system):
    assert system.odds("death", inputs={"attribute": 3, "skill": 1})["fail"] == MISS**4


def test_odds_of_panic_when_already_panicking(system):
    odds = system.odds("panic", inputs={"stress": 5, "panic_level": 9})
    sixths = {"fumbling": 1, "rooted": 4, "hiding": 1}  # 6, 7 and 8 become 10

    assert Counter(odds) == Counter({outcome: Fraction(each, 6) for outcome, each in sixths.items()})


@pytest.mark.parametrize("profile", ["protection", "air_roll", "food_roll", "water_roll", "power_roll"])
def test_one_face_in_six_counts_for_armor_and_supplies(system, profile):
    totals = [system.resolve(profile, 1, faces=[face]).total for face in range(1, 7)]

    assert totals == [face == (6 if profile == "protection" else 1) for face in range(1, 7)]


@pytest.fixture
async def kara(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="alien")
    await table.kara.slash("character create", name="Kara", stats="agility 2, stress 1, air 8, armor 2")
    return table.kara


async def test_a_push_wins_a_tied_contest_and_its_new_stress_die_brings_panic(table, kara):
    await table.gm.slash("character create", name="Guard", npc=True)
    table.dice(6, 2, 3, 6, 2, 2, 6, 2, 1, 5)
    card = await kara.slash("roll", dice="Mobility vs Guard Observation")
    assert "Guard wins the tie" in card.text

    await press(kara, card, "Push")
    assert "Kara wins by 1" in card.message.text and "Stress +1, now 2" in card.message.text
    panic = (await press(kara, card, "Roll for panic")).message
    await kara.press(panic, "Roll")

    assert "### Jittery" in panic.text and "Stress +1, now 3" in panic.text


async def test_air_runs_out_damage_adds_stress_and_a_stress_1_cannot_be_pushed(table, kara):
    table.dice(1, 1, 2, 3, 4, 6, 6, 2, 2, 1)

    assert "Air −2, now 6" in (await kara.slash("roll", dice="Air")).text
    hurt = await kara.slash("roll", dice="Armor damage=3")
    assert "Health −2, now 1" in hurt.text and "Stress +1, now 2" in hurt.text
    assert (await kara.slash("roll", dice="alien1s1")).buttons == ["Roll for panic", "More"]


async def test_apply_on_an_armored_npc_says_what_to_roll(table, kara):
    await table.gm.slash("character create", name="Guard", npc=True, stats="armor 2, health 3")
    card = await kara.check("Close Combat +1", target="Guard")
    table.dice(6, 2, 2, 2, 2)
    await kara.press(card, "Roll")

    assert "`/roll Guard Armor damage=1`" in (await press(table.gm, card, "Apply")).text
    table.dice(2, 2)
    assert "Guard" in (await table.gm.slash("roll", dice="Guard Armor damage=1")).text
