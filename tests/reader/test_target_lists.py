"""Several targets, as people list them."""

import pytest

from tests.reader.test_action_words import character, fight, save, stats  # noqa: F401


@pytest.fixture
async def game(fight):  # noqa: F811
    await save(fight.kara, "Rays", "Attack +5 x3 damage 1d6 fire cost Ki")
    return fight


async def test_each_attack_goes_to_the_target_in_its_place(game):
    game.dice(10, 10, 10, 1, 2, 4)
    await game.kara.slash("roll", dice="Rays vs Goblin 1, Goblin 2, Goblin 2")

    assert await stats(game, "hp", "Goblin 1", "Goblin 2") == [39, 34]
    assert await stats(game, "Ki", "Kara") == [2]


async def test_a_count_after_the_last_target_does_not_repeat_the_cost_unasked(game, meant):
    question = await game.kara.slash("roll", dice="Rays vs Goblin 1, Goblin 2 x2")
    game.dice(10, 10, 10, 1, 2, 4)
    await meant(question)

    assert await stats(game, "hp", "Goblin 1", "Goblin 2") == [39, 34]
    assert await stats(game, "Ki", "Kara") == [2]


@pytest.mark.parametrize("targets", ["@Kara @Bran", "Kara Bran", "{kara} {bran}"])
async def test_a_second_name_with_no_comma_does_not_become_the_attacker(game, meant, targets):
    named = targets.format(kara=game.kara.mention, bran=game.bran.mention)
    card = await meant(await game.gm.slash("roll", dice=f"Damage 7 fire vs {named}"))

    assert {"Take 7 → Kara", "Take 7 → Bran"} <= set(card.buttons)


async def test_a_mention_after_ones_own_action_does_not_lose_that_action(game):
    await save(game.kara, "Healing Word", "Healing 1d4 cost Slots 1")
    await game.kara.slash("roll", dice="healing word @Bran")

    assert await stats(game, "Slots 1", "Kara") == [0]


async def test_a_made_up_condition_may_have_one_of_the_games_words_in_its_name(game):
    await save(game.kara, "Inspire", "condition Bardic Inspiration does=nothing cost Ki")
    await game.kara.slash("roll", dice="Inspire vs Bran")

    assert [each.label for each in (await character(game, "Bran")).conditions] == ["Bardic Inspiration"]


@pytest.mark.parametrize(
    ("targets", "left"), [("Goblin 1-3", [38, 37, 36]), ("Goblin 1, Goblin 1, Goblin 2", [35, 36, None])]
)
async def test_counted_damage_is_shared_among_its_targets(game, targets, left):
    await save(game.kara, "Darts", "Damage 1d4+1 force x3 cost Ki")
    game.dice(1, 2, 3)
    await game.kara.slash("roll", dice=f"Darts vs {targets}")

    assert await stats(game, "hp", "Goblin 1", "Goblin 2", "Goblin 3") == left
    assert await stats(game, "Ki", "Kara") == [2]


@pytest.mark.parametrize("words", ["Rays", "Rays at"])
async def test_names_after_an_action_need_no_vs(game, words):
    game.dice(10, 10, 10, 1, 2, 4)
    await game.kara.slash("roll", dice=f"{words} goblin 1 and goblin 2")
    assert await stats(game, "hp", "Goblin 1", "Goblin 2") == [35, 38]

    await save(game.kara, "Taunt", "cost Ki")
    assert (await game.kara.slash("roll", dice="Taunt Bran")).text.startswith("Kara")


@pytest.mark.parametrize("words", ["Rays captain", "Rays vs captain, Goblin 1"])
async def test_a_part_of_a_name_finds_its_bearer(game, words):
    await game.gm.slash("character create", name="Goblin Captain", stats="max_hp 40, ac 12", npc=True)
    await game.gm.slash("turn join", who="Goblin Captain")
    game.dice(10, 2, 2, 6)
    await game.kara.slash("roll", dice=words)

    assert await stats(game, "hp", "Goblin Captain") == [34]


async def test_an_ordinal_after_a_name_is_no_part_of_it(game):
    await save(game.kara, "Mend", "Healing 1d4 cost Slots 1 upcast 1d4")
    await game.kara.slash("roll", dice="mend bran 3rd level")

    assert await stats(game, "Slots 3", "Kara") == [0]


async def test_the_word_group_may_stand_before_players_who_are_named(game):
    card = await game.gm.slash("check", what="group Stealth @Kara @Bran")

    assert card.pings == {game.kara, game.bran}


async def test_a_lookout_meets_stealth_with_perception(game):
    await game.gm.slash("character set", name="Goblin 1", stats="dex=20, wis=6")
    game.dice(10, 10)

    assert "Kara wins by 2" in (await game.kara.slash("roll", dice="Stealth vs Goblin 1")).text


async def test_a_number_of_hit_dice_points_to_the_rest(game):
    assert "Spend a hit die" in (await game.kara.slash("roll", dice="2 hit dice")).text
