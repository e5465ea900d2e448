"""Prepared names, secret rolls in words, non-player characters' numbers, and a group's sealed dice."""

import pytest

from tests.loopback import File

STRAHD = "Strahd in disguise"


@pytest.fixture
async def castle(table):
    """Kara and Bran play fifth edition, and the GM has prepared someone."""
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="5e")
    for person in (table.kara, table.bran):
        await person.slash("character create", name=person.name, stats="str 16, dex 14")
    await table.gm.slash("character create", name=STRAHD, stats="ac 27, max_hp 144", npc=True)
    await table.gm.slash("character use")
    return table


async def targets(person):
    return [choice.value for choice in await person.suggest("check", "target")]


async def test_a_prepared_name_is_suggested_and_hinted_at_only_to_gms(castle):
    assert STRAHD in await targets(castle.gm)
    assert await targets(castle.kara) == ["Bran", "Kara"]
    for typed in ("Melee vs Strahd", "Melee vs Strahd in disguis"):
        assert "disguise" not in (await castle.kara.slash("roll", dice=typed)).text
    assert "no character called" in (await castle.kara.slash("character show", name=STRAHD)).text
    assert "disguise" not in (await castle.gm.check("Athletics @Kara", target="Strahd in disguis")).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"dice": "1d20", "as_": STRAHD}),
        ("check", {"what": "Melee @Kara vs Strahd"}),
        ("turn join", {"who": STRAHD}),
        ("turn join", {"who": f"{STRAHD} x2"}),
        ("say", {"text": "Good evening"}),
    ],
)
async def test_showing_a_name_brings_it_into_play(castle, command, options):
    await castle.gm.slash("turn start")
    await castle.gm.slash("character use", name=STRAHD if command == "say" else None)
    assert STRAHD not in await targets(castle.kara)

    await castle.gm.slash(command, **options)

    assert STRAHD in await targets(castle.kara)


async def test_a_player_who_was_told_the_whole_name_can_aim_at_it(castle):
    assert STRAHD in (await castle.kara.check(f"Melee vs {STRAHD}")).text
    assert STRAHD in await targets(castle.bran)


async def test_a_player_who_takes_a_prepared_name_is_not_told(castle, chronicle):
    assert "now plays" in (await castle.kara.slash("character create", name=STRAHD)).text
    assert "144" in (await castle.gm.slash("character show", name=f"{STRAHD} (2)")).text
    assert "(2)" in await chronicle(castle.gm) and "(2)" not in await chronicle(castle.kara)


async def test_an_imported_name_is_hidden_and_gives_way_too(castle):
    await castle.gm.slash("character import", file=File("a.json", b'{"name": "Rahadin", "npc": true}'))
    assert "Rahadin" not in await targets(castle.kara)

    await castle.kara.slash("character import", file=File("b.json", b'{"name": "Rahadin"}'))

    assert {"Rahadin", "Rahadin (2)"} <= set(await targets(castle.gm))


async def test_a_secret_roll_in_words_shows_only_who_rolled(castle, chronicle):
    answer = await castle.kara.slash("roll", dice="Sleight of Hand vs Bran: steal his purse", secret=True)
    (card,) = answer.followups

    assert answer.private and "purse" in answer.text
    assert card.text == "Kara\n🔒 **Kara** rolled in secret.\nCheck 1" and not card.pings
    assert "Kara** rolled in secret" in await chronicle() and "Sleight" not in await chronicle()
    assert "steal" not in (await castle.bran.slash("chronicle search", text="purse")).text

    await castle.gm.press(card, "Reveal")
    assert "purse" in card.text and "Bran" in card.text and "purse" in await chronicle()


async def test_a_gm_seated_later_cannot_read_a_secret_roll_in_the_correction_form(castle):
    (card,) = (await castle.kara.slash("roll", dice="Stealth DC 12", secret=True)).followups
    await castle.gm.slash("table gm", member=castle.bran)
    answer = await castle.bran.press(await castle.bran.press(card, "More"), "Correct")
    assert "This is a secret" in answer.text


async def test_a_player_cannot_roll_in_secret_for_others(castle):
    answer = await castle.kara.slash("roll", dice="Stealth @Bran", secret=True)
    assert "cannot wait for other players" in answer.text and not answer.followups


@pytest.mark.parametrize("dice", ["1d20", "Stealth"])
async def test_a_gms_secret_roll_names_their_character_only_once_revealed(castle, chronicle, dice):
    (card,) = (await castle.gm.slash("roll", dice=dice, as_=STRAHD, secret=True)).followups
    assert "Morgan" in card.text
    assert STRAHD not in card.text + await chronicle() and STRAHD not in await targets(castle.kara)

    await castle.gm.press(card, "Reveal")
    assert STRAHD in card.text and STRAHD in await targets(castle.kara)


async def test_a_hidden_difficulty_is_refused_in_the_stakes(castle, tool):
    options = {"difficulty": "18", "secret": "difficulty"}
    refused = await castle.gm.slash("check", what="Perception @Kara: the trap, DC 18", **options)
    assert refused.private and not refused.followups and "Everyone would read" in refused.text

    card = await castle.gm.check("Perception @Kara: a hard look", **options)
    edited = await (await tool(card, "Edit the terms")).submit(stakes="the trap, DC 18")
    assert "Everyone would read" in edited.text and "DC 18" not in card.text


async def test_a_gms_check_shows_armour_class_only_with_the_dice(castle):
    card = await castle.gm.check(f"Melee @Kara vs {STRAHD}")
    assert "**Difficulty** 🔒 hidden" in card.text and "%" not in card.text
    assert "27" in (await castle.gm.slash("odds", dice=f"Melee @Kara vs {STRAHD}")).text

    await castle.kara.press(card, "Roll")
    assert "**Difficulty** 27" in card.text


async def test_a_groups_dice_are_sealed_until_its_opponent_has_rolled(castle, chronicle):
    card = await castle.gm.check("Athletics @everyone vs @Bran")
    castle.dice(17, 4)
    await castle.kara.press(card, "Roll")
    assert "sealed" in card.text and "(17)" not in card.text and "(17)" not in await chronicle()

    await castle.bran.press(card, "Roll")
    assert "(17)" in card.text and (await chronicle()).count("(17)") == 1


async def test_what_sealed_dice_do_to_a_sheet_waits_until_they_show(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="dungeon-world")
    await table.kara.slash("character create", name="Kara")
    await table.bran.slash("character create", name="Bran")
    card = await table.gm.check("dex @everyone", against=table.bran)
    table.dice(1, 1, 6, 6)
    await table.kara.press(card, "Roll")
    assert "sealed" in card.text and "Experience" not in card.text

    await table.bran.press(card, "Roll")
    assert "Kara: Experience +1, now 1" in card.text


async def test_the_armour_button_shows_for_an_enemy_with_none_left(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="daggerheart")
    await table.kara.slash("character create", name="Kara")
    await table.gm.slash("character create", name="Bandit", stats="armor=0, max_hp 5", npc=True)
    card = (await table.kara.slash("roll", dice="Damage vs Bandit")).message
    before = card.snapshot()

    refused = await table.gm.press(card, "Apply with armour → Bandit")

    assert refused.private and "not on offer" in refused.text and card.raw == before.raw


async def test_a_preview_does_not_count_dice_against_a_hidden_difficulty(table, enter):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="storyteller")
    await table.kara.slash("character create", name="Kara", stats="strength 3")
    card = await table.gm.check("Strength @Kara", difficulty="7", secret="difficulty")

    preview = await enter(table.kara, card, "6 7 8")

    assert "(6, 7, 8)" in preview.text and "= **" not in preview.text and "Confirm" in preview.buttons


@pytest.mark.parametrize("words", ["Brawl vs Ogre", "Attack vs Ogre"])
async def test_dice_that_a_hidden_sheet_sets_cannot_be_seen_in_private(table, words):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="chronicles")
    await table.kara.slash("character create", name="Kara", stats="strength 4, brawl 3")
    await table.gm.slash("character create", name="Ogre", stats="defense 4", npc=True)
    await table.gm.slash("roll", dice="1d4", as_="Ogre")

    assert "−4 Defense" in (await table.gm.slash("odds", dice=words)).text
    assert "d10" not in (await table.kara.slash("odds", dice=words)).text
