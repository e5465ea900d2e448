import asyncio

import pytest


@pytest.fixture
async def quest(table):
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Kara", stats="iron 2")
    return table


async def test_a_gms_clock_fills_and_only_a_gm_ticks_it(game, chronicle):
    card = (await game.gm.slash("track create", name="Alarm", size=3)).message
    assert "GM's clock" in (await game.kara.press(card, "Tick")).text
    await game.restart()

    await asyncio.gather(*(game.gm.press(card, "Tick") for _ in range(2)))
    full = await game.gm.slash("track mark", name="alarm", amount=5)

    assert "■■■\n3 / 3 · **full**" in full.text
    assert "highest" in (await game.gm.press(card, "Tick")).followups[0].text
    assert "Clock: 2 / 3 → 3 / 3" in await chronicle()


@pytest.mark.parametrize(
    ("rank", "reading"),
    [
        ("troublesome", "9 /"),
        ("Dangerous", "6 /"),
        ("formidable", "3 /"),
        ("extreme", "1½ /"),
        ("epic", "¾ /"),
    ],
)
async def test_three_marks_of_each_rank(quest, rank, reading):
    await quest.kara.slash("track create", name="Avenge my kin", rank=rank)

    assert f"\n{reading} 10" in (await quest.kara.slash("track mark", name="Avenge my kin", amount=3)).text


async def test_a_progress_roll_uses_the_full_boxes(quest, enter):
    vow = (
        await quest.kara.slash("track create", name="Avenge my kin", rank="extreme", character="Kara")
    ).message
    await quest.kara.slash("track mark", name="avenge my kin", amount=15)

    card = (await quest.kara.press(vow, "Roll")).message
    await quest.kara.press(await enter(quest.kara, card, "6 7"), "Confirm")

    assert "Progress **7** against 2d10 (6, 7)" in card.text and "### Weak hit" in card.text
    assert (await quest.bran.press(vow, "Mark progress")).private


async def test_a_removed_track_can_be_brought_back(game):
    await game.kara.slash("track create", name="Rope", size=6)
    await game.bran.slash("track mark", name="Rope", amount=2)

    removed = await game.kara.slash("track remove", name="rope")
    assert "no clocks" in (await game.kara.slash("track show")).text
    await game.kara.press(removed, "Undo")

    assert "■■□□□□ 2 / 6" in (await game.kara.slash("track show")).text


async def test_a_non_player_characters_track_is_for_gms_alone(game, ogre, chronicle):
    assert (await game.gm.slash("track create", name="Betrayal", character="Ogre")).private

    seen = [(await game.kara.slash("track show")).text, await chronicle()]
    seen += [
        (await game.kara.slash("track show", name="Betray")).text,
        str(await game.kara.suggest("track mark", "name")),
    ]

    assert not any("Betrayal" in each for each in seen)


async def test_a_sheet_and_a_meters_card_have_buttons_that_move_it(quest, chronicle):
    sheet = await quest.kara.slash("character show")
    await quest.kara.press(sheet, "Health −1")
    meter = (await quest.kara.slash("track show", name="health")).message
    await quest.kara.press(meter, "Health −1")

    assert "**Health** 4 / 5 ■■■■□" in sheet.message.text and "3 / 5 ■■■□□" in meter.text
    assert (await quest.bran.press(meter, "Health +1")).private
    assert "Health: 4 → 3" in await chronicle()


@pytest.mark.parametrize(
    ("options", "said"),
    [({"rank": "dangerus"}, "Did you mean Dangerous"), ({"rank": "epic", "size": 4}, "only one")],
)
async def test_a_track_that_cannot_be_is_refused(quest, options, said):
    assert said in (await quest.kara.slash("track create", name="Vow", **options)).text


async def test_a_press_on_an_older_card_goes_by_the_clock_as_it_stands(table):
    older = (await table.kara.slash("track create", name="Alarm")).message
    await table.kara.slash("track mark", name="Alarm", amount=2)

    await table.kara.press(older, "Tick")

    assert "3 / 4" in older.text


@pytest.mark.parametrize(
    ("command", "options", "name", "button", "now"),
    [
        ("track create", {"name": "Alarm"}, "Alarm", "Tick", "4 / 4"),
        ("track show", {"name": "Momentum"}, "Momentum", "Momentum +1", "10 / 10"),
        ("character show", {}, "Momentum", "Momentum +1", "10 / 10"),
    ],
)
async def test_an_older_card_catches_up_when_its_press_is_refused(quest, command, options, name, button, now):
    older = (await quest.kara.slash(command, **options)).message
    await quest.kara.slash("track mark", name=name, amount=20)

    (refused,) = (await quest.kara.press(older, button)).followups

    assert "highest" in refused.text and refused.private
    assert now in older.text


@pytest.fixture
async def crew(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="blades")
    for person, name in ((table.kara, "Vex"), (table.bran, "Stone")):
        await person.slash("character create", name=name)
        await person.slash("track create", name="Healing", size=4, character=name)
    return table


async def test_a_clock_that_several_characters_have_is_not_picked_for_the_gm(crew):
    refused = await crew.gm.slash("track mark", name="Healing")
    assert refused.private and "Healing (Stone)" in refused.text

    assert "1 / 4" in (await crew.gm.slash("track mark", name="Healing (Stone)")).text
    assert "Vex" in (await crew.kara.slash("track mark", name="Healing")).text


async def test_a_clocks_name_makes_no_note(crew):
    assert "/track mark" in (await crew.kara.slash("character set", stats="healing +2")).text

    await crew.kara.slash("character set", stats="coin +2")
    assert "Notes changed: coin" in (await crew.kara.slash("chronicle show")).text


async def test_a_vow_takes_a_new_rank_and_keeps_its_progress(table):
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Eira")
    await table.kara.slash("track create", name="The crown", rank="troublesome")
    await table.kara.slash("track mark", name="The crown")

    await table.kara.slash("track create", name="The crown", rank="dangerous")

    assert "5 / 10" in (await table.kara.slash("track mark", name="The crown")).text
    assert "changed the rank" in (await table.kara.slash("chronicle show")).text
