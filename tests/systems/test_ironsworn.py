import pytest


@pytest.fixture
async def kara(table):
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Kara", stats="iron 3, heart 2")
    return table.kara


async def test_a_move_is_written_as_the_book_does(kara):
    vow = await kara.check("Swear an Iron Vow +heart +1: avenge my kin")

    assert "**Stakes** Swear an Iron Vow: avenge my kin" in vow.text and "1d6 +2 Heart +1" in vow.text
    assert "1d6 +3 Iron" in (await kara.check("Face Danger +iron")).text
    assert "“irony” looks like Iron" in (await kara.slash("check", what="Face Danger +irony")).text


async def test_a_sum_says_when_it_is_capped(table, kara):
    table.dice(6, 2, 10, 6, 2, 10)

    assert "= 12, which counts as **10**" in (await kara.slash("roll", dice="Iron +3")).text
    assert "+1 = **10**" in (await kara.slash("roll", dice="Iron +1")).text


async def test_a_progress_roll_names_its_score_even_at_nothing(table, kara):
    card = await kara.press(await kara.slash("track create", name="Vow", rank="Epic"), "Roll")
    assert "Progress 0 against 2d10" in card.text
    table.dice(3, 4)

    rolled = await kara.press(card, "Roll")

    assert "Progress **0** against 2d10 (3, 4)" in rolled.text


async def test_unmark_takes_back_only_what_fitted(kara):
    vow = await kara.slash("track create", name="Vow", rank="Troublesome")
    for _ in range(4):
        await kara.press(vow, "Mark progress")
    assert "10 / 10" in vow.message.text

    await kara.press(vow, "Unmark")

    assert "9 / 10" in vow.message.text


async def test_a_progress_roll_reads_the_boxes_when_the_dice_fall(table, kara):
    vow = await kara.slash("track create", name="Vow", rank="Troublesome")
    card = await kara.press(vow, "Roll")
    await kara.press(vow, "Mark progress")
    assert "**3**" in (await (await kara.press(card, "Enter a roll")).submit("1 2")).text
    await kara.press(vow, "Mark progress")
    table.dice(3, 4)

    rolled = await kara.press(card, "Roll")

    assert "Progress **6** against 2d10 (3, 4)" in rolled.text


async def test_a_vow_is_found_by_a_word_that_only_it_has(table):
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Kara")
    for name in ("Find my sister", "Find the road"):
        await table.kara.slash("track create", name=name, rank="formidable")

    marked = await table.kara.slash("track mark", name="sister")

    assert "Find my sister" in marked.text and "1 / 10" in marked.text
    assert (await table.kara.slash("track mark", name="find")).private


async def test_real_dice_can_be_entered_as_they_are_said(table):
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Kara")
    card = await table.kara.check("edge")

    async def entered(text):
        return (await (await table.kara.press(card, "Enter a roll")).submit(text)).text

    assert "Weak hit" in await entered("4 vs 3 7")
    for text in ("3 7 vs 4", "four"):
        refusal = await entered(text)
        assert "each die of 1d6, 2d10" in refusal and "total" not in refusal
