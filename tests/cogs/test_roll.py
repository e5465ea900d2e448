import asyncio
import re
from time import thread_time

import pytest


async def test_a_roll_shows_who_rolled_each_die_and_the_total(game):
    game.dice(3, 5, 1, 6)

    answer = await game.kara.slash("roll", dice="4D6 k3 strength")

    assert answer.text == "**Kara** · strength\n4d6kh3 (3, 5, ~~1~~, 6) = **14**"
    assert not answer.private


@pytest.mark.parametrize(
    ("face", "verdict"), [(14, "**success** by 6"), (8, "**success**, exactly"), (7, "**failure** by 1")]
)
async def test_a_roll_against_a_number_gives_the_margin(table, face, verdict):
    table.dice(face)

    assert f"**{face + 4}** vs 12: {verdict}" in (await table.kara.slash("roll", dice="1d20+4 vs 12")).text


async def test_each_roll_carries_its_own_rollers_current_name(table):
    table.kara.nick = "Captain"
    in_server = await table.kara.slash("roll", dice="d8")
    in_dm = await table.bran.slash("roll", dice="d8", channel=table.dm(table.bran))

    assert in_server.text.startswith("**Captain**") and in_dm.text.startswith("**Bran**")


async def test_stats_stand_in_a_roll_and_roll_again_uses_the_pressers(game, chronicle):
    game.dice(10, 10)

    first = await game.kara.slash("roll", dice="1d20 + Might + sleight_of_hand")
    second = await game.bran.press(first, "Roll again")

    assert "= **13**" in first.text  # the skill brings Wits
    assert second.text.startswith("**Bran**") and "= **14**" in second.text
    assert "= **13**" in first.message.text
    assert (await chronicle()).count("1d20 (10)") == 2


async def test_roll_again_keeps_the_character_after_a_restart(game, ogre):
    first = await game.gm.slash("roll", dice="1d4+might", as_="ogre")
    await game.restart()
    game.dice(2)

    again = await game.gm.press(first, "Roll again")

    assert again.text.startswith("**Ogre**") and "= **5**" in again.text


async def test_an_unknown_stat_is_refused_with_the_nearest(game):
    answer = await game.kara.slash("roll", dice="1d20+mihgt")

    assert answer.private and "might" in answer.text


async def test_several_rolls_keep_their_own_comments(table):
    table.dice(15, 2, 4)

    answer = await table.kara.slash("roll", dice="1d20+5 attack; 2d6+3 damage")

    assert answer.text.splitlines()[1:] == [
        "1d20 (15) + 5 = **20** · attack",
        "2d6 (2, 4) + 3 = **9** · damage",
    ]


@pytest.mark.parametrize(
    ("text", "rolls"), [("12 400d100", 12), ("100 100d1000000", 100), ("100 1d6; 100 1d8 vs 4", 200)]
)
async def test_every_total_of_a_long_roll_arrives_with_the_dice_attached(table, chronicle, text, rolls):
    answer = await table.kara.slash("roll", dice=text)

    (file,) = answer.files
    totals = re.findall(r"= (\d+)", file.data.decode())
    assert len(totals) == rolls
    assert (re.findall(r"= \*\*(\d+)", answer.text) or re.findall(r"\d+", answer.text)) == totals
    assert totals[0] in await chronicle()


async def test_thousands_of_repeats_do_not_hold_up_other_tables(table):
    async def longest_share():
        """Return the share of the roll's CPU that it took in one turn of the event loop."""
        rolling = asyncio.create_task(table.kara.slash("roll", dice=";".join(["100 1d6"] * 45)))
        turns = []
        while not rolling.done():
            began = thread_time()
            await asyncio.sleep(0)
            turns.append(thread_time() - began)
        assert rolling.result().files[0].data.count(b"\n") == 4500
        return max(turns) / sum(each for each in turns if each > 0.0002)  # the rest is this loop, spinning

    assert min([await longest_share() for _ in range(3)]) < 0.3


async def test_too_many_dice_are_refused_with_the_limit(table, chronicle):
    answer = await table.kara.slash("roll", dice="8000000d500000")

    assert answer.private and "10,000" in answer.text
    assert "Nothing has happened" in await chronicle()


async def test_a_check_in_words_is_rolled_at_once(game):
    game.dice(12)

    answer = await game.kara.slash("roll", dice="Feat Athletics DC 15")

    assert "= **15**" in answer.text and "Success" in answer.text


async def test_a_check_in_words_for_someone_else_waits_for_them(game):
    answer = await game.gm.slash("roll", dice="Might @Kara")

    assert "Roll" in answer.buttons and answer.pings == {game.kara}


async def test_typing_says_whether_the_text_can_be_rolled(game):
    valid = await game.kara.suggest("roll", "dice", dice="4D6 k3 + might")
    invalid = await game.kara.suggest("roll", "dice", dice="2d6>=7")

    assert valid[0].name.endswith("⟶ 4d6kh3+2[might]") and valid[0].value == "4D6 k3 + might"
    assert invalid[0].name.startswith("❓") and invalid[0].value == "2d6>=7"


async def test_typing_offers_macros_and_only_ones_own_recent_rolls(game):
    await game.kara.slash("macro save", name="Axe", dice="1d12+might")
    await game.kara.slash("roll", dice="2d8 healing")
    await game.bran.slash("roll", dice="3d4 darts")

    assert [each.value for each in await game.kara.suggest("roll", "dice")] == ["Axe", "2d8 healing"]
    assert (await game.kara.suggest("roll", "dice", dice="ax"))[0].value == "Axe"
