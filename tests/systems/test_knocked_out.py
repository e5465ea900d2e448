"""What ends when someone drops, what being stable clears, and why a rest does not help."""

import pytest

from tests.systems.cards import press, sheet
from tests.systems.seating import seat


async def strike(table, amount):
    return (await table.gm.slash("roll", dice=f"Damage {amount} fire vs Kara")).message


async def void(table, card):
    await table.gm.press(await table.gm.press(card, "More"), "Void")


@pytest.mark.parametrize("game", ["5e", "5e-2024"])
@pytest.mark.parametrize("rages_first", [True, False])
async def test_rage_ends_at_0_hit_points_and_a_void_gives_it_back(table, game, rages_first):
    kara = await seat(table, game, "max_hp 20")
    if rages_first:
        await kara.slash("condition add", name="Rage")
    card = await strike(table, 25)
    if not rages_first:
        await kara.slash("condition add", name="Rage")
    await press(kara, card, "Take")
    await kara.slash("character set", stats="hp +5")
    assert "Rage" not in await sheet(table, "Kara")

    await void(table, card)

    assert "Rage" in await sheet(table, "Kara")


async def test_undoing_a_mistyped_wound_gives_rage_back(table):
    kara = await seat(table, "5e", "max_hp 20")
    await kara.slash("condition add", name="Rage")
    wound = await kara.slash("character set", stats="hp -22")
    assert "Rage ends" in wound.text

    await kara.press(wound, "Undo")

    assert "Rage" in await sheet(table, "Kara")


@pytest.mark.parametrize(("game", "ends"), [("5e", False), ("5e-2024", True)])
async def test_being_stunned_ends_rage_by_the_2024_rules(table, game, ends):
    kara = await seat(table, game)
    await kara.slash("condition add", name="Rage")

    assert ("Rage ends" in (await kara.slash("condition add", name="Stunned")).text) == ends


@pytest.mark.parametrize("typed", ["death saves made 3", "saves_made +3"])
async def test_being_steadied_by_hand_clears_the_failures(table, typed):
    kara = await seat(table, "5e", "max_hp 20")
    await kara.slash("character set", stats="hp -20")
    await kara.slash("character set", stats="saves_failed +2")
    steadied = await kara.slash("character set", stats=typed)
    assert "2 → 0" in steadied.text and "Most" not in steadied.text

    assert "Death saves failed: 0 → 1" in (await kara.slash("character set", stats="hp -1")).text


@pytest.mark.parametrize(
    ("game", "rest", "stats", "why"),
    [
        ("5e", "long", "hp=0", "nobody at 0 hit points"),
        ("5e-2024", "long", "hp=0", "nobody at 0 hit points"),
        ("cyberpunk-red", "day", "hp=0", "nobody at 0 hit points"),
        ("percentile", "night", "hp=2, major_wound=1", "such a wound"),
        ("d20-under", "long", "deprived=yes", "deprived"),
    ],
)
async def test_a_rest_says_why_it_does_not_heal(table, game, rest, stats, why):
    kara = await seat(table, game)
    assert why not in (await kara.slash("rest", kind=rest)).text
    await kara.slash("character set", stats=stats)

    assert why in (await table.gm.slash("rest", kind=rest)).text


async def test_a_condition_that_has_a_number_already_needs_its_new_one(table):
    kara = await seat(table, "5e")
    await kara.slash("condition add", name="exhaustion")

    again = await kara.slash("condition add", name="exhaustion")

    assert again.private and "nothing changed" in again.text and "`name:Exhaustion 2`" in again.text
    assert "gains Exhaustion 2" in (await kara.slash("condition add", name="Exhaustion 2")).text


async def test_an_action_does_not_lower_a_condition(table):
    kara = await seat(table, "5e")
    await kara.slash("condition add", name="Exhaustion 3")

    assert "gains Exhaustion 3" in (await kara.slash("roll", dice="condition Exhaustion")).text


async def test_a_hit_die_goes_to_the_one_of_a_players_characters_who_is_hurt(table):
    kara = await seat(table, "5e", "max_hp 20")
    await kara.slash("character create", name="Wynn", stats="max_hp 20")
    await kara.slash("character create", name="Ilse", stats="max_hp 20")
    for name in ("Kara", "Wynn"):
        await kara.slash("character set", name=name, stats="hp -10")
    rest = await table.gm.slash("rest", kind="short")
    refusal = await kara.press(rest, "Spend a hit die")
    assert refusal.private and "nothing for Ilse" in refusal.text and "/character use" in refusal.text

    await kara.slash("character set", name="Kara", stats="hp +10")
    table.dice(4)
    healed = await kara.press(rest, "Spend a hit die")

    assert "Wynn" in healed.text and "10 → 14" in healed.text
