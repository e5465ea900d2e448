"""Damage as stat blocks print it and as people type it."""

import pytest

from tests.reader.test_action_words import fight, stats  # noqa: F401


@pytest.fixture
def game(fight):  # noqa: F811
    return fight


@pytest.mark.parametrize(
    ("words", "faces", "dealt"),
    [
        ("damage 1d6 fire, 1d6 cold", (3, 4), 7),
        ("damage 1d6 fire and 1d6 cold", (3, 4), 7),
        ("damage 1d6 fire, 1d8+2 cold", (3, 4), 9),
        ("Dex save DC 13 damage 1d6 piercing, 2d10 fire half", (3, 4, 5, 12), 12),
        ("Attack +5 damage 1d8+3 piercing, 2d6 poison", (10, 1, 2, 3), 9),
        ("Attack +5 damage 7 (1d8+3) piercing", (10, 1), 4),
        ("Attack +5, 7 (1d8 + 3) piercing damage", (10, 1), 4),
        ("damage 7 (2d6) fire plus 3 (1d6) cold", (1, 1, 2), 4),
        ("damage 5 hp", (), 5),
        ("dex save dc 13 2d6 fire half on success", (4, 5, 20), 4),
        ("damage 2d6/2", (4, 5), 4),
    ],
)
async def test_every_part_of_some_damage_counts_once(game, words, faces, dealt):
    game.dice(*faces)
    await game.kara.slash("roll", dice=f"{words} vs Goblin 1")

    assert await stats(game, "hp", "Goblin 1") == [40 - dealt]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("damage 10 half", "change nothing"),
        ("damage 2d6 fire crit", "change nothing"),
        ("healing 5 temp hp", "/character set stats:temp hp +5"),
        ("damage 8 posion", "looks like poison"),
        ("damage 2d6, 1d6", "Nothing is posted"),
    ],
)
async def test_a_word_beside_an_amount_is_not_passed_over(game, words, said):
    answer = await game.kara.slash("roll", dice=f"{words} vs Goblin 1")

    assert answer.private
    assert said in answer.text


async def test_a_skill_is_not_lost_beside_the_stat_that_is_argued_for(game):
    card = await game.gm.slash("check", what="Persuasion DC 15 @Kara")
    form = await game.kara.press(card, "Argue")
    answer = await form.submit(approach="intimidation using my strength instead")

    assert "Intimidation" in answer.text.partition("2.")[0]


@pytest.fixture
async def horror(play):
    table = await play("percentile", "pow 65, sword 55, throw 40")
    await table.bran.slash("character create", name="Harvey")
    return table


@pytest.mark.parametrize(("words", "under"), [("sword", 55), ("throw", 40)])
async def test_a_rating_beside_damage_is_what_the_attack_is_rolled_under(horror, meant, words, under):
    question = await horror.kara.slash("roll", dice=f"{words} vs Harvey damage 1d4")
    horror.dice(99)
    card = await meant(question)

    assert "Kara" in card.text.splitlines()[0]
    assert f"at or under **{under}**" in card.text


async def test_an_attack_with_ones_own_skill_can_be_dodged(horror):
    card = await horror.kara.slash("check", what="sword vs Harvey dodge damage 1d8")

    assert "1d100 · at or under **55**" in card.text


@pytest.mark.parametrize("words", ["pow loss 1d6", "first aid healing 1 vs Harvey", "con healing 1d3"])
async def test_a_rating_is_never_added_to_an_amount(horror, words):
    answer = await horror.kara.slash("roll", dice=words)

    assert answer.private
    assert not answer.buttons


async def test_a_patient_does_not_oppose_their_own_treatment(horror):
    horror.dice(25)

    assert "### Success" in (await horror.kara.slash("roll", dice="first aid vs Harvey")).text


@pytest.mark.parametrize("label", ["long range", "aiming"])
async def test_words_after_damage_that_may_bear_on_the_roll_are_asked_about(horror, label):
    answer = await horror.kara.slash("roll", dice=f"handgun vs Harvey damage 1d10 {label}")

    assert f"“{label}” is not a term" in answer.text


async def test_a_healing_skill_is_a_contest_only_if_both_skills_are_named(horror):
    assert "wins" not in (await horror.kara.slash("roll", dice="medicine vs Harvey")).text
    assert "Enter a roll" in (await horror.kara.slash("roll", dice="medicine vs Harvey medicine")).buttons


@pytest.mark.parametrize("words", ["Strength instead, +4 crowbar", "Str +4 for my crowbar"])
async def test_a_skill_is_not_kept_unasked_when_its_stat_alone_is_argued_for(game, words):
    card = await game.gm.slash("check", what="Athletics DC 15 @Kara")
    answer = await (await game.kara.press(card, "Argue")).submit(approach=words)

    assert answer.private
    assert "could mean more than one thing" in answer.text
