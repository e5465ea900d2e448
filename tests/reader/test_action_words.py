"""The words of an action, and actions that are saved on a character."""

import pytest

from bot.table.caller import Caller, Person
from bot.table.ids import new_id
from bot.table.reader.check_text import read_check_words
from bot.table.reader.options import CheckOptions
from bot.table.reader.write import write_check
from bot.table.rolls import actions
from bot.table.rolls.names import names_for
from tests.reader.test_properties import meaning_of

FIREBALL = "Dex save DC 15 damage 2d6 fire half cost Slots 3 upcast +1d6"


@pytest.fixture
async def fight(play):
    """Kara and Bran face three goblins. Kara has one slot each of levels 1, 3 and 4, and 3 Ki."""
    table = await play("5e", "str 16, max_hp 30")
    await table.bran.slash("character create", name="Bran", stats="max_hp 30")
    for name, size in [("Slots 1", 1), ("Slots 3", 1), ("Slots 4", 1), ("Ki", 3)]:
        await table.kara.slash("track create", character="Kara", name=name, size=size, reset="long")
    await table.gm.slash("character create", name="Goblin", stats="max_hp 40, ac 12", npc=True)
    await table.gm.slash("turn start")
    await table.gm.slash("turn join", who="Goblin x3")
    return table


async def save(person, name, dice, character="Kara"):
    answer = await person.slash("macro save", character=character, name=name, dice=dice)
    assert answer.text.startswith("Saved"), answer
    return answer


async def run(table, operation, *arguments):
    kara = Caller(
        person=Person(int(table.kara.id), "Kara"),
        channel_id=int(table.general.id),
        guild_id=int(table.general.guild_id),
    )
    return (await table.bot.runner.run(new_id(), kara, operation, *arguments)).result


async def character(table, name):
    return (await run(table, lambda context: context.roster())).find(name)


async def stats(table, stat, *names):
    return [(await character(table, name)).stats.get(stat) for name in names]


async def test_damage_and_healing_reach_every_target_listed(fight):
    await fight.kara.slash("roll", dice="Damage 7 fire vs Goblin 1-3")
    await fight.kara.slash("roll", dice="Healing 2 vs Goblin 1 and Goblin 2")
    await fight.kara.slash("roll", dice="Damage 1 vs gob 2, 3")

    assert await stats(fight, "hp", "Goblin 1", "Goblin 2", "Goblin 3") == [35, 34, 32]


async def test_two_attacks_share_a_card_under_the_actions_name(fight):
    await fight.kara.slash("macro save", name="greatsword", dice="1d4")
    await save(fight.kara, "Greatsword", "Attack +7 damage 2d6+4 slashing")

    fight.dice(15, 15, 1, 1, 1, 1)
    card = await fight.kara.slash("roll", dice="2 Greatsword vs Goblin 1")

    assert card.text.count("Greatsword") == 1
    assert not card.followups
    assert await stats(fight, "hp", "Goblin 1") == [28]


async def test_a_template_means_its_copies_in_this_channels_fight(fight):
    elsewhere = fight.channel("elsewhere")
    await fight.gm.slash("table setup", like=fight.general, channel=elsewhere)
    await fight.gm.slash("turn start", channel=elsewhere)
    await fight.gm.slash("turn join", who="Goblin x2", channel=elsewhere)
    await save(fight.kara, "Greatsword", "Attack +7 damage 2d6+4 slashing")

    question = await fight.kara.slash("roll", dice="Greatsword vs Goblin", channel=elsewhere)

    assert question.buttons == ["1. Greatsword vs Goblin 4", "2. Greatsword vs Goblin 5"]


async def test_a_spell_from_a_higher_slot_has_more_dice_and_a_gm_can_waive_it(fight):
    await save(fight.kara, "Fireball", FIREBALL)

    fight.dice(4, 4, 4, 2, 19)
    card = await fight.kara.slash("roll", dice="Fireball at 4 vs Goblin 1, Goblin 2")
    assert "Slots 4" in card.text
    assert await stats(fight, "hp", "Goblin 1", "Goblin 2") == [28, 34]

    for text, refusal in [
        ("Fireball cost Slots 4 vs Goblin 1", "too little Slots 4"),
        ("Fireball level 1 vs Goblin 1", "needs Slots 3 or higher"),
        ("Fireball at 5 vs Goblin 1", "no track called “Slots 5”"),
        ("Fireball free vs Goblin 1", "Only a GM"),
        ("Fireball", "who must save"),
    ]:
        assert refusal in (await fight.kara.slash("roll", dice=text)).text
    waived = await fight.gm.slash("check", what="Fireball at 4 free @Kara vs Goblin 3")
    assert not waived.private
    assert "Kara" in waived.text and "Slots" not in waived.text


async def test_a_blessing_rolls_nothing_and_only_its_owner_casts_it(fight):
    await save(fight.kara, "Bless", "condition Bless concentration cost Slots 1")

    assert "no odds" in (await fight.kara.slash("odds", dice="Bless vs Bran")).text
    assert (await fight.bran.slash("check", what="Bless @Kara vs Bran")).private
    await fight.kara.slash("roll", dice="Bless vs Kara, Bran")

    assert [each.name for each in (await character(fight, "Bran")).conditions] == ["Bless"]
    assert "Concentrati" in (await character(fight, "Kara")).conditions[0].name


async def test_add_ons_and_reactions_are_saved_as_they_were_read(fight):
    await save(fight.kara, "Sneak Attack", "add-on damage 3d6 once")
    await save(fight.kara, "Heavy blow", "add-on -5 damage +10")
    await save(fight.kara, "Smite", "add-on damage 2d8 radiant cost Slots 1")
    await save(fight.kara, "Shield", "reaction condition Shield cost Slots 1")
    await save(fight.kara, "Dodge", "reaction half")

    sneak, heavy, smite, shield, dodge = (await character(fight, "Kara")).actions
    assert (sneak.add_on.dice, sneak.add_on.once) == ("+3d6[Sneak Attack]", True)
    assert (heavy.add_on.bonus, heavy.add_on.dice) == (-5, "+10[Heavy blow]")
    assert (smite.add_on.dice, smite.add_on.costs) == ("+2d8[radiant]", shield.reaction.costs)
    assert dodge.reaction.halves
    for text in ("Melee vs Goblin 1 Sneak Attack", "Sneak Attack", "Heavy blow", "Dodge"):
        assert "is a button" in (await fight.kara.slash("roll", dice=text)).text
    await fight.kara.slash("roll", dice="Shield")
    assert [each.name for each in (await character(fight, "Kara")).conditions] == ["Shield"]


async def test_an_action_that_could_never_be_used_is_not_saved(fight):
    for dice, refusal in [
        ("Damage 2d6 cost Kii", "Ki"),
        ("2d6 cost Ki", "Plain dice"),
        ("condition Pron cost Ki", "Prone"),
        ("Melee condition Prone save ends", "has none"),
        ("Melee damage 1d6 half", "belongs to a save"),
        ("Dex save damage 1d6 half", "a difficulty"),
        ("add-on once", "An add-on takes"),
        ("reaction cost Ki", "A reaction takes"),
    ]:
        answer = await fight.kara.slash("macro save", character="Kara", name="Trick", dice=dice)
        assert refusal in answer.text and "Saved" not in answer.text, dice
    await fight.bran.slash("macro save", character="Kara", name="Trick", dice="1d6")

    assert not (await character(fight, "Kara")).actions


async def test_a_monsters_actions_reach_its_copies_and_no_player(fight):
    await save(fight.gm, "Scimitar", "Attack +4 damage 1d6+2", "Goblin")

    assert "Scimitar" in (await fight.gm.slash("roll", dice="Scimitar vs Kara", as_="Goblin 2")).text
    assert not (await fight.gm.slash("roll", dice="Goblin 3 Scimitar vs Kara")).private
    assert await fight.gm.suggest("roll", "dice", dice="", as_="Goblin 1")
    seen = [
        await fight.kara.suggest("roll", "dice", dice="", as_="Goblin 1"),
        await fight.kara.suggest("check", "what", what="@Goblin 1 Sc"),
        await fight.kara.suggest("macro remove", "name", name="", character="Goblin"),
        (await fight.kara.slash("macro list", character="Goblin")).text,
        (await fight.kara.slash("chronicle show")).text.count("saved an action") * "1d6+2",
    ]
    assert "1d6+2" not in str(seen) and "1 Scimitar" not in str(seen)

    assert "Scimitar" in (await fight.gm.slash("macro list", character="Goblin 1")).text
    await fight.gm.slash("macro remove", character="Goblin", name="scimitar")
    assert not (await character(fight, "Goblin 1")).actions


async def test_an_action_is_used_on_targets_picked_from_a_menu(fight):
    wanted = {
        "1d6+2": (0, 0, False),
        "2 Melee damage 1d8": (1, 2, False),
        FIREBALL: (1, 20, False),
        "Healing 1d8": (1, 20, True),
        "Bless cost Slots 1": (0, 20, True),
        "Damage 5 cost 2 Ki": (1, 20, False),
    }
    kara = await character(fight, "Kara")
    for text, expected in wanted.items():
        action = await run(fight, actions.read_action, kara, "Trick", text)
        kara_with_it = type(kara)(kara.id, kara.name, kara.owner, stats=kara.stats, actions=(action,))
        assert await run(fight, actions.targets_wanted, kara_with_it, action) == expected, text

    await save(fight.kara, "Trick", "Damage 5 cost 2 Ki")
    goblins = [(await character(fight, f"Goblin {number}")).id for number in (1, 3)]
    await run(fight, actions.act, kara.id, "Trick", goblins)
    assert await stats(fight, "hp", "Goblin 1", "Goblin 3") == [35, 35]


async def test_the_odds_of_an_action_are_its_checks_whatever_is_left_to_pay(fight):
    await save(fight.kara, "Bolt", "Attack +4 damage 4d6 cost 9 Ki")
    await save(fight.kara, "Fireball", FIREBALL)

    assert "50%" in (await fight.kara.slash("odds", dice="Bolt DC 14")).text
    assert "70% to fail" in (await fight.kara.slash("odds", dice="Fireball vs Bran")).text


async def test_an_action_written_back_reads_the_same(fight):
    await save(fight.kara, "Fireball", FIREBALL)
    names = await run(fight, names_for, CheckOptions(what=""))

    def only(text):
        readings = read_check_words(names, CheckOptions(what=text))
        assert not readings.doubt, text
        return readings.found[0]

    for text in [
        "Fireball level 4 vs Goblin 1-2, Bran: boom",
        "Dex save DC 15 +2 half cover damage 8d6 fire half on a save vs Goblin 1 & Bran",
        "Attack +7 damage 2d6+4 slashing + 1d6 fire vs Goblin 1 x2 adv",
        "Wis save DC 13 condition Prone save ends concentration vs Goblin 1",
        "Dex save DC 15 damage 8d6 half damage vs Bran and the Goblin 2",
        "Str save DC 13 Prone vs Goblin 1",
        'condition Lucky Star does="+1d4 to attacks" 10 rounds condition Prone until their end vs Bran',
        "Melee condition Prone until start cost Ki 2 vs Goblin 2",
        "Prone vs @Bran, @Kara",
        "cost inspiration",
    ]:
        reading = only(text)
        assert reading.request.action != type(reading.request.action)(), text
        assert meaning_of(only(write_check(names, reading))) == meaning_of(reading), text

    for label in ("bless", "concentration", "half cover", "free"):
        assert only(f"Con save +1d4 {label}").request.terms.bonuses[0].label == label


@pytest.mark.parametrize("rate", ["+1d6 per level", "+1d6 per slot", "+ 1d6 for each slot level above 3rd"])
async def test_dice_for_each_level_are_upcast(fight, rate):
    await save(fight.kara, "Fireball", f"Dex save DC 15 damage 2d6 fire half costs Slots 3, {rate}")

    fight.dice(4, 4, 4, 2)
    card = await fight.kara.slash("roll", dice="Fireball at 4 vs Goblin 1")

    assert "Level" not in card.text
    assert await stats(fight, "hp", "Goblin 1") == [28]


async def test_a_stat_after_per_is_asked_about(fight):
    question = await fight.kara.slash("roll", dice="Athletics DC 15 +1 per level")

    assert question.private and "per level" in question.text


async def test_a_stat_before_damage_may_be_the_targets_roll(play, meant):
    table = await play("savage-worlds", "agility 8")
    await table.gm.slash("character create", name="Boss", npc=True)

    question = await table.gm.slash("roll", dice="Agility damage 2d6! vs Boss, Kara")

    assert "“Agility” is not quite clear" in question.text
    assert "Roll" in (await meant(question)).buttons


async def test_persistent_damage_points_to_a_condition(play):
    table = await play("pathfinder-2e")

    answer = await table.gm.slash("roll", dice="Damage 1d6 persistent fire vs Kara")

    assert answer.private and "/condition add" in answer.text


@pytest.mark.parametrize("words", ["half recharge 5", "half, recharge 5-6", "half (Recharge 5-6)"])
async def test_a_recharge_among_an_actions_words_points_to_a_track(fight, words):
    dice = f"Dex save DC 15 damage 7d6 fire {words}"

    answer = await fight.gm.slash("macro save", character="Goblin", name="Breath", dice=dice)

    assert "reset:recharge 5" in answer.text


async def test_a_label_of_acts_menu_can_be_typed(fight):
    await save(fight.kara, "Fireball", FIREBALL)

    fight.dice(4, 4, 4, 2)
    await fight.kara.slash("roll", dice="Fireball (Slots 4) vs Goblin 1")

    assert await stats(fight, "hp", "Goblin 1") == [28]
