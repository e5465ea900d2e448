"""A result follows what really happened: the damage dealt, the sheet as it stands, a check since voided."""

import pytest

from tests.almanac import almanac, as_file, collection, move, stat
from tests.systems.seating import roll, seat


async def press(person, card, start):
    return await person.press(card, next(each for each in card.buttons if each.startswith(start)))


async def tool(table, card, name):
    return await press(table.gm, await table.gm.press(card, "More"), name)


async def change(table, stats):
    return await table.kara.slash("character set", stats=stats)


async def sheet(table):
    return (await table.kara.slash("character show")).text


async def hurt(table, text, button="Take"):
    card = (await table.gm.slash("roll", dice=text)).message
    await press(table.kara, card, button)
    return card


@pytest.mark.parametrize(
    ("damage", "button", "stats", "difficulty"),
    [(30, "Apply half", "", 10), (50, "Apply half", "", 12), (30, "Take", "temp hp 20", 15)],
)
async def test_concentration_is_tested_by_what_the_blow_dealt(table, damage, button, stats, difficulty):
    await seat(table, "5e", f"max_hp 60, {stats}")
    await table.kara.slash("condition add", name="Concentrating on Fly")

    await hurt(table, f"Damage {damage} vs Kara", button)

    assert f"**Difficulty** {difficulty}\n" in table.general.messages[-1].text


async def test_correcting_a_blow_corrects_its_concentration_save(table):
    await seat(table, "5e", "max_hp 60")
    await table.kara.slash("condition add", name="Concentrating on Fly")
    table.dice(15)
    blow = await hurt(table, "Attack +6 damage 30 vs Kara")
    save = table.general.messages[-1]
    table.dice(12)
    await table.kara.press(save, "Roll")
    assert "Fly" not in await sheet(table)

    await (await tool(table, blow, "Correct")).submit(damage_or_healing="12")

    assert "**Difficulty** 10" in save.text and "Success" in save.text
    assert "Fly" in await sheet(table)


@pytest.mark.parametrize(
    ("game", "stats", "healed"),
    [
        ("5e", "hp=0, saves_failed=2", 7),
        ("5e-2024", "hp=0, saves_failed=2", 7),
        ("pathfinder-2e", "hp=0, dying=3", 7),
        ("old-school", "hp=2", 9),
    ],
)
async def test_voiding_a_killing_blow_lets_later_healing_count(table, game, stats, healed):
    await seat(table, game, "max_hp 20")
    for each in stats.split(","):
        await change(table, each)
    blow = await hurt(table, "Damage 5 vs Kara")
    await table.gm.slash("roll", dice="Healing 7 vs Kara")
    assert "** 0 / 20" in await sheet(table)

    await tool(table, blow, "Void")

    assert f"** {healed} / 20" in await sheet(table)


async def test_voiding_a_blow_lets_a_later_rest_count(table):
    await seat(table, "5e", "max_hp 20")
    await change(table, "hp=5")
    blow = await hurt(table, "Damage 5 vs Kara")
    await table.gm.slash("rest", kind="long")
    assert "** 0 / 20" in await sheet(table)

    await tool(table, blow, "Void")

    assert "** 20 / 20" in await sheet(table)


@pytest.mark.parametrize(
    ("start", "typed", "left"),
    [
        ("max_hp=33", "hp -5, max hp -5", "28 / 28"),
        ("hp=33", "max hp -5, hp -5", "28 / 28"),
        ("hp=20", "max hp -5, hp -5", "15 / 28"),
        ("hp=33", "max hp -9, hp -5", "24 / 24"),
        ("hp=33", "hp +5, max hp +5", "38 / 38"),
        ("max_hp=33", "max hp +5, hp +5", "38 / 38"),
        ("hp=20", "max hp +5, hp +5", "25 / 38"),
        ("hit dice=5", "level -1, hit dice -1", "4 / 4"),
    ],
)
async def test_a_track_and_its_maximum_move_together(table, start, typed, left):
    await seat(table, "5e", "max_hp 33, level 5")
    await change(table, start)

    await change(table, typed)

    assert left in await sheet(table)


@pytest.mark.parametrize("game", ["ironsworn", "starforged"])
async def test_momentum_is_not_burned_down_to_a_reset_that_has_changed(table, game):
    await seat(table, game, "iron 3, momentum 8")
    card = await roll(table, "iron", 1, 6, 7)
    await change(table, "wounded yes, shaken yes")

    await press(table.kara, card, "Burn momentum")

    assert "too late" in table.general.messages[-1].text
    assert "Miss" in card.text and "8 / 8" in await sheet(table)


@pytest.mark.parametrize(
    ("pick", "start", "then", "rolled"),
    [
        ("highest", 5, 1, "+3 Iron"),
        ("highest", 1, 5, "+5 Health"),
        ("highest", 5, 4, "+4 Health"),
        ("lowest", 5, 1, "+1 Health"),
        ("lowest", 1, 5, "+3 Iron"),
    ],
)
async def test_a_move_chooses_its_stat_when_the_dice_fall(table, pick, start, then, rolled):
    await seat(table, "ironsworn", f"iron 3, health {start}")
    moves = collection("Harm", move("Endure", "action_roll", (pick, stat("iron"), stat("health"))))
    await table.gm.slash("system upload", file=as_file(almanac(moves=moves)))
    card = (
        await table.kara.press(shown := await table.kara.slash("move", name="endure"), shown.buttons[0])
    ).message
    await change(table, f"health={then}")

    await table.kara.press(card, "Roll")

    assert rolled in card.text


@pytest.mark.parametrize(("die", "is_told"), [(4, True), (1, False)])
async def test_a_gm_is_told_when_a_void_would_change_a_later_result(table, die, is_told):
    await seat(table, "blades", "hunt 1, prowl 1, sway 1, stress 1")
    resistance = await roll(table, "resist resolve", 1)
    assert "Stress is relieved" in (await roll(table, "vice", die)).text

    answer = await tool(table, resistance, "Void")

    assert ("2 Indulge vice" in answer.text) == is_told


@pytest.mark.parametrize("game", ["ironsworn", "starforged"])
@pytest.mark.parametrize("track", ["health", "spirit"])
async def test_harm_that_a_track_cannot_take_comes_off_momentum(table, game, track):
    kara = await seat(table, game, f"{track} 4, momentum 3")

    assert "3 → 1" in (await kara.slash("character set", stats=f"{track} -6")).text
