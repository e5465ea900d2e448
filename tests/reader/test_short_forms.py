"""What players type in other bots."""

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.rules.short_form import form_opening, read_short_form


async def playing(table, game):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system=game)
    return table.kara


async def test_a_vampire_rolls_the_hunger_that_was_typed(table):
    kara = await playing(table, "vampire")

    table.dice(10, 2, 10, 7, 3)
    card = await kara.slash("roll", dice="2VMF3+2 ! feed")

    assert "Messy critical" in card.text and "feed" in card.text


async def test_a_form_is_read_wherever_a_check_is(table):
    kara = await playing(table, "percentile")
    await kara.slash("macro save", name="peek", dice="CC<=60h")

    asked = await kara.check("cc <= 60h: search the study")
    odds = await kara.slash("odds", dice="CC<=60")
    table.dice(31)
    saved = await kara.slash("roll", dice="peek")

    assert "search the study" in asked.text and "Roll" in " ".join(asked.buttons)
    assert "60" in odds.text and "%" in odds.text
    assert "Failure" in saved.text


async def test_words_after_a_form_are_kept_and_a_skill_there_is_asked_about(table):
    kara = await playing(table, "shadowrun")

    plain = await kara.slash("roll", dice="sr6 past the drones")
    skill = await kara.slash("roll", dice="sr6 Sneaking")
    more = await kara.slash("roll", dice="sr6+2")

    assert not plain.private and "past the drones" in plain.text
    assert skill.private and len(skill.buttons) == 2
    assert more.private and more.buttons


async def test_a_macro_wins_over_a_form(table):
    kara = await playing(table, "shadowrun")
    await kara.slash("macro save", name="sr6", dice="1d4+100")

    table.dice(3)

    assert "103" in (await kara.slash("roll", dice="sr6")).text


async def test_another_games_form_that_is_only_dice_is_rolled_with_one_press(table):
    asked = await table.kara.slash("roll", dice="2cod9")
    assert asked.private and "Chronicles of Darkness" in asked.text

    table.dice(9, 7, 8)
    (rolled,) = (await table.kara.press(asked, asked.buttons[0])).followups

    assert "**2" in rolled.text and not rolled.private


async def test_another_games_form_is_answered_with_what_to_type(table):
    kara = await playing(table, "blades")

    for answer in (
        await kara.slash("roll", dice="vtm7h2"),
        await kara.slash("check", what="vtm7h2: feed"),
        await kara.slash("odds", dice="vtm7h2"),
        await kara.slash("roll", dice="vtm7h2", channel=table.dm(kara)),
    ):
        assert (
            answer.private
            and "system:vampire" in answer.text
            and "+7 red_dice=2" in answer.text.replace("\\", "")
        )
    assert "3d6>=4" in (await kara.slash("roll", dice="3wh4+")).text
    assert not (await kara.check("1st floor window")).private


async def test_the_games_forms_are_listed(table):
    kara = await playing(table, "blades")

    assert "fitd{dice} → +{dice}" in (await kara.slash("system show")).text


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2y1g", "+3 green=1"),
        ("1G 2Y # go", "+3 green=1"),
        ("2y", "+2"),
        ("2y1g3y", None),
        ("2 goblins", None),
        ("", None),
    ],
)
def test_optional_parts_come_in_any_order_and_once(typed, words):
    found = form_opening([read_short_form("[{y}y][{g}g]", "+{y + g} [green={g}]")], typed)

    assert (found and found.words) == words


@pytest.mark.parametrize(
    ("form", "meaning", "told"),
    [
        ("go{n", "+1", "cannot be a short form"),
        ("go{a}{b}", "+{a + b}", "cannot be a short form"),
        ("go{n}", "+1", "would be lost"),
        ("go{n}", "+{m}", "“m”"),
        ("{n}d6", "+{n}", "already reads as dice"),
        ("nerve{n}", "+{n}", "already a name"),
        ("go{n}", "speed={n}", "cannot be rolled"),
    ],
)
def test_an_author_is_told_of_a_form_that_would_not_work(tmp_path, form, meaning, told):
    file = tmp_path / "system.yaml"
    file.write_text(
        f'id: x\nmechanics:\n  stats: [{{ id: nerve }}]\n  short_forms:\n    "{form}": "{meaning}"\n'
    )

    printed = CliRunner().invoke(main, ["system", "check", str(file)]).output

    assert told in printed and "5" in printed
