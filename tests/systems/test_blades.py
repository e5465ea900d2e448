import pytest

from bot.rules import load_system
from bot.rules.names import fold
from bot.rules.translation import in_language


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt-BR", "ru"])
def test_every_position_and_effect_has_a_translated_name_of_its_own(language):
    system = in_language(load_system("blades"), language)
    action = system.default_profile

    for kind, words in (("position", action.positions), ("effect", action.effects)):
        for word in words:
            translated = fold(system.words.label(word))
            assert system.stance_named[translated] == system.stance_named[word] == (kind, word)
            assert not system.declares(translated)


async def test_an_attribute_named_alone_is_a_resistance_roll(table):
    await table.gm.slash("table setup", system="blades")
    await table.kara.slash("character create", name="Kara", stats="prowl 2")
    table.dice(4)

    card = await table.kara.slash("roll", dice="Prowess")

    assert "Stress +2, now 2" in card.text and "Position" not in card.text


async def test_every_section_of_the_rules_is_one_press_away(table):
    await table.gm.slash("table setup", system="blades")

    section = await table.kara.press(await table.kara.slash("rules"), "Group actions")

    assert "The best result counts" in section.text and "Clocks" in section.buttons


@pytest.fixture
async def vex(table):
    await table.gm.slash("table setup", system="blades")
    stats = "prowl 2, finesse 1, hunt 1, study 1, sway 1, stress 6"
    await table.kara.slash("character create", name="Vex", stats=stats)
    return table.kara


async def test_resist_is_a_resistance_roll_unless_it_is_prose(vex):
    assert "Prowess · Resistance" in (await vex.check("resist with prowess")).text
    assert (await vex.slash("check", what="resist")).buttons[:3] == ["1. Insight", "2. Prowess", "3. Resolve"]
    assert (await vex.slash("check", what="Sway to resist the urge")).buttons[
        0
    ] == "1. Sway # to resist the urge"


async def test_a_pool_among_other_words_is_never_silently_no_dice(vex):
    for words in ("gather information 2d", "2d"):
        question = await vex.slash("check", what=words)
        assert question.private and "2d6kh1" in question.text

    assert "2d6kh1" in (await vex.check("fortune +2")).text


async def test_a_group_action_may_say_twice_that_it_is_for_everyone(vex):
    assert "Everyone · Prowl" in (await vex.check("group action prowl @everyone")).text


async def test_a_vice_clears_stress_with_the_lowest_attribute(table, vex):
    table.dice(4, 3)

    relieved = await vex.slash("roll", dice="indulge vice")
    too_much = await vex.slash("roll", dice="indulge vice prowess")

    assert "1d6kh1 (4)" in relieved.text and "relieved" in relieved.text and "now 2" in relieved.text
    assert "1d6kh1 (3)" in too_much.text and "overindulge" in too_much.text and "now 0" in too_much.text


@pytest.mark.parametrize(("asked", "other"), [("Prowl", "Prowess"), ("Prowess", "Prowl")])
async def test_new_terms_cannot_swap_an_action_and_an_attribute(table, vex, asked, other):
    await table.gm.slash("table gm")
    card = await table.gm.check(asked, player=vex)
    before = card.text

    edit = await table.gm.press(await table.gm.press(card, "More"), "Edit the terms")
    for form in (edit, await vex.press(card, "Argue")):
        answer = await form.submit(approach=other)
        assert f"{other} is rolled as" in answer.text and "`/check`" in answer.text
    assert card.text == before


async def test_a_recap_says_that_a_groups_best_result_counts(table, vex):
    await table.bran.slash("character create", name="Bran", stats="prowl 1")
    card = await table.gm.check("Prowl @Vex @Bran")
    table.dice(6, 2, 1)
    for person in (vex, table.bran):
        await person.press(card, "Roll")

    assert "The best result counts for all" in (await table.gm.slash("chronicle recap")).text


@pytest.mark.parametrize(
    ("words", "faces", "position"),
    [
        ("engagement", (4,), "Risky position"),
        ("engagement +1d", (6, 2), "Controlled position"),
        ("engagement +1d", (6, 6), "Controlled position, and past the first obstacle"),
        ("engagement -1d", (6, 2), "Desperate position"),
    ],
)
async def test_engagement_starts_from_one_die_and_gives_the_position(table, vex, words, faces, position):
    table.dice(*faces)

    assert f"### {position}\n" in (await vex.slash("roll", dice=words)).text


async def test_the_fourth_trauma_is_the_last(vex):
    await vex.slash("character set", stats="trauma=3")

    fourth = await vex.slash("character set", stats="stress +3")
    fifth = await vex.slash("character set", stats="stress +9")

    assert "Fourth trauma: time to retire" in fourth.text
    assert "time to retire" in fifth.text and "is marked" not in fifth.text


async def test_a_counter_shows_the_effect_that_a_push_makes_of_it(table, vex):
    await table.gm.slash("table gm")
    card = (await table.gm.slash("check", what="prowl", player=vex)).message
    await vex.press(card, next(each for each in card.buttons if each.startswith("Push for effect")))

    await (await vex.press(card, "Argue")).submit(effect="great")
    assert "standard (Push for effect: great) → great (Push for effect: extreme)" in card.text

    await table.gm.press(card, "Accept")
    assert "**Effect** extreme" in card.text


async def test_vice_among_other_words_is_prose(vex):
    assert "Indulge" not in (await vex.slash("check", what="sway the vice lord")).text


async def test_the_gm_is_told_when_a_void_takes_back_a_later_trauma(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="blades")
    await table.kara.slash("character create", name="Vex", stats="wreck 1, stress 6")
    first = await table.kara.slash("roll", dice="Wreck push")
    await table.kara.slash("roll", dice="Wreck push")

    voided = await table.gm.press(await table.gm.press(first, "More"), "Void")

    assert "a trauma is marked, and stress is cleared”, which no longer holds" in voided.text
