"""Words that look like a bonus to the roll, and are a count, damage, or what the roll leads to."""

import pytest

from tests.reader.test_action_words import FIREBALL, fight, save, stats  # noqa: F401


@pytest.fixture
async def game(fight):  # noqa: F811
    await save(fight.kara, "Sword", "Melee damage 1d8+3 slashing")
    return fight


@pytest.mark.parametrize(
    "words", ["Attack +5 x2 damage 1d8+3", "Attack +5x2 damage 1d8+3", "Sword +0 x2", "Sword -0 X2"]
)
async def test_an_x_after_a_bonus_counts_attacks(game, words):
    game.dice(7, 6, 4)
    await game.kara.slash("roll", dice=f"{words} vs Goblin 1")

    assert await stats(game, "hp", "Goblin 1") == [33]


async def test_an_x_after_damage_is_asked_about(game, meant):
    words = "Attack +5 damage 1d8+4 x2 vs Goblin 1"
    question = await game.kara.slash("roll", dice=words)
    game.dice(10, 10, 1, 2)
    await meant(question)
    assert await stats(game, "hp", "Goblin 1") == [29]

    question = await game.kara.slash("roll", dice=words)
    game.dice(10, 1)
    await meant(question, 2)
    assert await stats(game, "hp", "Goblin 1") == [20]


@pytest.mark.parametrize(
    "words",
    ["Sword vs Goblin 1 +2d8 radiant", "Sword +1d8 fire +1d8 cold vs Goblin 1", "Sword +4 fire vs Goblin 1"],
)
async def test_an_amount_with_a_damage_type_adds_to_the_damage(game, words):
    game.dice(7, 1, 2, 2)
    card = await game.kara.slash("roll", dice=words)

    assert "= **12**" in card.text
    assert await stats(game, "hp", "Goblin 1") == [32]


@pytest.mark.parametrize(
    ("added", "faces"), [("+2d6 sneak attack", (1, 1)), ("+2d6", (1, 1)), ("+1d6 hex", (2,))]
)
async def test_other_dice_on_an_attack_are_asked_about(game, meant, added, faces):
    question = await game.kara.slash("roll", dice=f"Sword vs Goblin 1 {added}")
    game.dice(7, 1, *faces)
    await meant(question)

    assert await stats(game, "hp", "Goblin 1") == [34]


@pytest.mark.parametrize("added", ["+1d4", "+1d4 bless", "+1d4[luck]"])
async def test_a_bonus_die_still_adds_to_the_attack(game, added):
    game.dice(5, 2, 1)
    await game.kara.slash("roll", dice=f"Sword vs Goblin 1 {added}")

    assert await stats(game, "hp", "Goblin 1") == [36]


@pytest.mark.parametrize("words", ["Prowl +1 effect", "Prowl -1 effect", "Prowl +1 position"])
async def test_a_step_of_effect_is_no_die(play, words):
    table = await play("blades", "prowl 2")

    assert "would change the dice" in (await table.kara.slash("roll", dice=words)).text


async def test_an_effect_may_have_its_word_beside_it(play):
    table = await play("blades", "prowl 2")
    card = await table.kara.slash("check", what="Prowl, desperate position, great effect")

    assert not card.private
    assert "desperate" in card.text and "great" in card.text


async def test_harm_is_not_added_to_the_roll_unasked(play, meant):
    table = await play("ironsworn", "iron 3")
    question = await table.kara.slash("roll", dice="iron +1 harm")
    table.dice(2, 9, 9)

    assert "= **5**" in (await meant(question)).text


@pytest.mark.parametrize("words", ["Prowl push +1d", "Prowl +1d push"])
async def test_an_offers_own_bonus_is_not_counted_twice_unasked(play, meant, words):
    table = await play("blades", "prowl 2")

    assert "3d6" in (await meant(await table.kara.slash("roll", dice=words))).text


async def test_a_trap_asks_its_one_victim_to_save(game, meant):
    question = await game.gm.slash("check", what="con save dc 12 vs Bran")
    assert "not quite clear" in question.text
    assert "Bran" in (await meant(question)).text

    card = await game.gm.slash("check", what="con save dc 12 or be poisoned vs Bran")
    assert not card.private
    assert "Poisoned" in card.text


async def test_an_amount_may_follow_its_target(game):
    await game.gm.slash("roll", dice="damage Goblin 2 10")

    assert await stats(game, "hp", "Goblin 2") == [30]


@pytest.mark.parametrize("level", ["at 4th level", "4th level", "4th-level"])
async def test_a_slot_may_be_named_by_its_ordinal(game, level):
    await save(game.kara, "Fireball", FIREBALL)
    await game.kara.slash("roll", dice=f"Fireball {level} on Goblin 1")

    assert await stats(game, "Slots 4", "Kara") == [0]


async def test_me_is_whoever_the_roll_is_made_as(game):
    await game.gm.slash("character create", name="Priest", stats="max_hp 20, hp 5", npc=True)
    await game.gm.slash("character use", name="Goblin")
    await game.gm.slash("roll", dice="Healing 4 vs me", as_="Priest")

    assert await stats(game, "hp", "Priest") == [9]


async def test_me_is_asked_about_where_the_roller_has_a_hero_of_their_own(game):
    await game.gm.slash("character create", name="Squire")
    question = await game.gm.slash("roll", dice="Damage 4 vs me", as_="Goblin 1")

    assert "Which “me”?" in question.text


async def test_a_pools_own_die_is_one_more_die(play, meant):
    table = await play("blades", "prowl 2")

    assert "3d6" in (await meant(await table.kara.slash("check", what="Prowl +1d6"))).text


async def test_a_bonus_dies_name_spends_nothing_unasked(game, meant):
    await game.kara.slash("character set", stats="inspiration=1")
    question = await game.kara.slash("roll", dice="Athletics DC 15 +1d6 bardic inspiration")

    assert "2d20" not in (await meant(question)).text
    assert await stats(game, "inspiration", "Kara") == [1]


@pytest.mark.parametrize(("words", "effect"), [("-1d harm reduced effect", "limited"), ("no effect", "zero")])
async def test_a_games_other_names_for_an_effect_are_read(play, words, effect):
    table = await play("blades", "prowl 2")

    assert f"**Effect** {effect}" in (await table.kara.slash("check", what=f"Prowl {words}")).text


@pytest.mark.parametrize(
    ("system", "words"), [("blades", "Prowl devil's bargain +2 heat"), ("ironsworn", "iron +1 momentum")]
)
async def test_what_a_roll_gains_or_costs_is_no_bonus_unasked(play, system, words):
    table = await play(system)

    assert "Nothing is posted" in (await table.kara.slash("roll", dice=words)).text


@pytest.mark.parametrize(
    "words", ["melee attack +5", "spell attack +5", "Melee +5 to hit", "attack +5 melee"]
)
async def test_a_printed_bonus_is_not_added_to_the_sheets_unasked(game, meant, words):
    question = await game.kara.slash("roll", dice=f"{words} damage 1d8 vs Goblin 1")
    game.dice(6)

    assert "= **11**" in (await meant(question)).text


async def test_a_printed_ranged_attack_is_still_ranged(game, meant):
    await game.gm.slash("condition add", name="Prone", on="Goblin 1")
    question = await game.kara.slash("roll", dice="ranged attack +5 damage 1d8 vs Goblin 1")
    game.dice(15, 2)

    assert "= **7**" in (await meant(question)).text
