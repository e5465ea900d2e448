"""Text with a slip, or with two readings, posts nothing until its author presses what they meant."""

import pytest

from tests.playing import without_ids

ATHLETICS = "1d20 +3 Strength +2 Athletics"


def public(table):
    return [each for each in table.general.messages if not each.private]


@pytest.mark.parametrize(
    ("what", "shown"),
    [
        ("Athletics DC 15 @Kara clear the chasm", ["**Stakes** clear the chasm", f"{ATHLETICS} ("]),
        ("Athletics DC 15 rope +2 @Kara: x", ["**Stakes** x", f"{ATHLETICS} +2 rope ("]),
        ("Athletics DC 15 +2 rope Kara: jump", ["**Stakes** jump", f"{ATHLETICS} +2 rope ("]),
        ("Athletcs DC 15 @Kara: jump", ["**Stakes** jump", f"{ATHLETICS} ("]),
        ("Athletics +2 hard hat @Kara: x", [f"{ATHLETICS} +2 hard hat ("]),
        ("Athletics DC 15 @Kara <:nat20:123456789012345678>", [f"{ATHLETICS} (", ":nat20:"]),
        ("Jump the gap: Athletics DC 15 @Kara", ["**Stakes** Jump the gap", f"{ATHLETICS} ("]),
    ],
)
async def test_the_best_reading_is_one_press_away(dungeon, meant, what, shown):
    before = public(dungeon)

    question = await dungeon.gm.slash("check", what=what)
    assert ATHLETICS in question.text and public(dungeon) == before
    card = await meant(question)

    assert card.pings == {dungeon.kara} and all(each in card.text for each in shown), card.text


@pytest.mark.parametrize(
    "later", ["DC 15", "vs 15", "target 15", "AC 15", "+2", "-2", "plus 2", "advantage", "dex", "@Bran"]
)
async def test_any_kind_of_term_after_the_colon_is_asked_about(dungeon, later):
    question = await dungeon.gm.slash("check", what=f"Athletics: {later}", player=dungeon.kara)

    assert question.private and later in question.text, question


async def test_a_question_is_answered_once_even_after_a_restart(dungeon, meant):
    question = await dungeon.kara.slash("roll", dice="Athletics quickly")
    unanswered = question.message.snapshot()
    await dungeon.restart()
    await meant(question)
    before = public(dungeon)

    again = await dungeon.kara.press(unanswered, unanswered.buttons[0])

    assert again.private and public(dungeon) == before


async def test_a_secret_roll_stays_secret_through_a_question(dungeon, meant):
    dungeon.dice(17)

    shown = await meant(await dungeon.kara.slash("roll", dice="+d20", secret=True), 2)

    assert "17" not in without_ids(shown.text)


async def test_several_players_are_a_group(dungeon):
    card = await dungeon.gm.check("Dex save DC 17 @Kara @Bran")

    assert card.pings == {dungeon.kara, dungeon.bran}
    assert "**Kara** 1d20 +2" in card.text and "**Bran** 1d20 +4" in card.text


async def test_a_loss_as_the_book_writes_it(play):
    table = await play("percentile", "pow 60, sanity 60")
    card = (await table.gm.slash("check", what="Sanity 1/1d6 @everyone")).message
    table.dice(10)

    await table.kara.press(card, "Roll")

    assert "Sanity −1, now 59" in card.text


async def test_a_position_in_the_tables_language(play):
    table = await play("blades", "prowl 2", language="de")

    card = await table.kara.check("Schleichen verzweifelt: x")

    assert "2d6" in card.text and "verzweifelt" in card.text


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("Ogre (large)", "Ogre (large)"),
        ("dragon", "Young Red Dragon"),
        ("goblin1", "Goblin 1"),
        ("gob 2", "Goblin 2"),
    ],
)
async def test_any_name_or_a_part_that_fits_one_is_a_target(dungeon, typed, target):
    await dungeon.gm.slash("character create", name="Ogre (large)", npc=True)
    await dungeon.gm.slash("turn start")
    await dungeon.gm.slash("turn join", who="Goblin x4")

    assert f"**Target** {target}\n" in (await dungeon.kara.check(f"Melee vs {typed}")).text


@pytest.mark.parametrize(("typed", "nearest"), [("Ogr", "Ogre"), ("Goblin 9", "Goblin")])
async def test_an_unknown_target_is_blamed_with_the_nearest(dungeon, typed, nearest):
    answer = await dungeon.kara.slash("roll", dice=f"Melee vs {typed}")

    assert answer.private and f"“{typed}”" in answer.text and f"Did you mean {nearest}" in answer.text


async def test_one_of_several_in_the_fight_is_asked_for(dungeon, meant):
    await dungeon.gm.slash("turn start")
    await dungeon.gm.slash("turn join", who="Goblin x4")

    question = await dungeon.kara.slash("roll", dice="Melee vs Goblin")

    assert [label[-8:] for label in question.buttons] == [f"Goblin {number}" for number in range(1, 5)]
    assert "**Target** Goblin 3" in (await meant(question, 3)).text


async def test_roll_completes_a_target_as_it_is_typed(dungeon):
    choices = await dungeon.kara.suggest("roll", "dice", dice="longsword vs dr")

    assert choices[0].value == "longsword vs Young Red Dragon"


async def test_every_suggestions_label_rolls_as_its_value(dungeon):
    for typed in ("4D6 k3 + str", "long", "longsword vs og", "Athletics DC 15: jump"):
        for choice in await dungeon.kara.suggest("roll", "dice", dice=typed):
            shown = [
                (await dungeon.kara.slash("odds", dice=each)).text for each in (choice.name, choice.value)
            ]

            assert shown[0] == shown[1], choice


@pytest.mark.parametrize(
    ("system", "text", "likeliest"),
    [
        ("5e", "fireball 8d6", "8d6 # fireball"),
        ("5e", "d20+4 disadv bc prone", "1d20+4 dis # bc prone"),
        ("5e", "4d6 drop lowest x6", "6x 4d6dl1"),
        ("5e", "d20+5 twice", "2x 1d20+5"),
        ("5e", "1d20+5 x2", "2x 1d20+5"),
        ("5e", "2d6+4 halved", "(2d6+4)/2"),
        ("pathfinder-2e", "d20+11 fortune", "Check, +11, Fortune"),
        ("savage-worlds", "d8+1 tn 6", "1d8+1 vs 6"),
        ("5e", "attack Bran", "Melee, vs Bran"),
        ("5e", "sword 1d8+3 vs Bran", "Melee, Damage 1d8+3, vs Bran: sword"),
        ("5e", "stealth no adv", "Stealth # no adv"),
        ("5e", "Strength +1d4", "(strength)+1d4"),
        ("blades", "prowl desprate", "Prowl, desperate"),
        ("blades", "3d", "Action, +3"),
        ("percentile", "d100 vs 45", "Skill roll, skill=45"),
        ("percentile", "pow x5", "POW # x5"),
        ("percentile", "san 1/1d4+1", "Sanity, least=1, Lose Sanity 1d4+1"),
        ("percentile", "SAN 1d3/1d10", "Sanity, Lose Sanity 1d10 # 1d3/1d10"),
        ("savage-worlds", "wild attack on Bran", "Fighting, Wild Attack, vs Bran"),
    ],
)
async def test_the_likeliest_meaning_of_a_roll_is_offered_first(play, system, text, likeliest):
    table = await play(system)
    await table.bran.slash("character create", name="Bran")

    question = await table.kara.slash("roll", dice=text)

    assert question.private and question.buttons[0] == f"1. {likeliest}"


@pytest.mark.parametrize(
    ("what", "likeliest"),
    [
        ("Perception DC 12 everybody", "Perception, DC 12, @everyone"),
        ("kara jump the chasm", "Ability check, @Kara: jump the chasm"),
        ("ogre melee @Kara", "Melee, @Ogre, vs Kara"),
        ("dex save @Kara or take 2d6+1 fire", "Dexterity save, @Kara # or take 2d6+1 fire"),
    ],
)
async def test_the_likeliest_meaning_of_a_gms_words_is_offered_first(dungeon, what, likeliest):
    question = await dungeon.gm.slash("check", what=what)

    assert question.private and question.buttons[0] == f"1. {likeliest}"


@pytest.mark.parametrize("what", ["everyone perception dc 12", "kara and bran dex save dc17"])
async def test_those_named_first_roll(dungeon, what):
    assert (await dungeon.gm.check(what)).pings == {dungeon.kara, dungeon.bran}


async def test_a_chosen_sum_is_rolled_again_with_the_pressers_own_stats(dungeon, meant):
    dungeon.dice(1, 1)
    rolled = await meant(await dungeon.kara.slash("roll", dice="Strength +1d4"))

    again = await dungeon.bran.press(rolled, "Roll again")

    assert "= **4**" in rolled.text and "= **0**" in again.text
