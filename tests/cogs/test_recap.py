"""`/chronicle recap`, and reading across threads."""

import json
import re

import pytest

from bot.store import Write, schema


def scenes(text):
    return [int(n) for n in re.findall(r"scene(\d+)", text)]


async def everywhere(person, **where):
    """The scenes that a recap, a search and an export have, which must agree."""
    recap = await person.slash("chronicle recap", **where)
    found = await person.slash("chronicle search", kind="story", threads=True, **where)
    export = await person.slash("chronicle export", format="json", threads=True, **where)
    assert recap.private and found.private and export.private
    exported = " ".join(each.get("text", "") for each in json.loads(export.files[0].data))
    assert scenes(recap.text) == scenes(found.text)[::-1] == scenes(exported)
    return scenes(recap.text)


async def test_a_recap_tells_each_check_once_as_it_ended_since_the_reader_last_acted(game, tool, argue):
    await game.gm.slash("story", text="scene1")
    game.dice(10, 10, 5)
    earlier = await game.bran.slash("roll", dice="Feat Wits DC 12: scene2")
    await game.bran.slash("say", text="scene3")
    assert "Nothing has happened" in (await game.bran.slash("chronicle recap")).text

    argued = await game.gm.check("Feat Might DC 15: scene4", player=game.kara)
    await argue(game.kara, argued, difficulty="11")
    await game.gm.press(argued, "Accept")
    await game.kara.press(argued, "Roll")
    await tool(await game.gm.check("Feat: scene5", player=game.bran), "Roll for Bran")
    await tool(await game.gm.check("Feat: scene6", player=game.kara), "Void")
    await (await tool(earlier, "Correct")).submit(difficulty="19", reason="fog")
    await game.bran.slash("character set", stats="might 1")
    recap = await game.bran.slash("chronicle recap")

    assert recap.private and scenes(recap.text) == [4, 5, 6, 2]
    _, won, _, void, corrected = recap.text.split("**Check")
    assert "Difficulty 11" in won and "Success" in won and "argued" not in won
    assert "voided" in void and "changed" not in recap.text
    assert all(each in corrected for each in ("corrected", "Difficulty 19", "Failure", "fog"))
    recap = await game.bran.press(recap, "Earlier")
    assert scenes(recap.text) == [1, 3]


async def test_damage_is_part_of_its_attack_and_goes_with_the_hit(table, tool):
    await table.gm.slash("table setup", system="5e")
    await table.gm.slash("table gm")
    await table.kara.slash("character create", name="Kara")
    table.dice(12, 4)
    card = await table.gm.slash("roll", dice="Melee vs Kara damage 1d6")
    await table.kara.press(card, "Take 4")

    hit = (await table.kara.slash("chronicle recap")).text
    await (await tool(card, "Correct")).submit(bonus="-9")
    missed = (await table.kara.slash("chronicle recap")).text

    assert hit.count("Check 1") == 1 and "**4** · Damage" in hit and "10 → 6" in hit
    assert "Miss" in missed and "Damage" not in missed and "Hit points" not in missed


async def test_long_narration_is_paged_whole_and_a_spoiler_stays_one(table):
    words = " # ".join(f"scene{n}" for n in range(80))
    await table.gm.slash("story", text="scene999")
    await table.gm.slash("story", text=f"||{words}||")
    # Each mark is escaped, which doubles it, so this is longer than a page.
    await table.database.commit(
        [Write("UPDATE chronicle SET body = replace(body, '#', ?1) WHERE body LIKE '%#%'", ("[" * 50,))]
    )

    page = await table.bran.slash("chronicle recap")
    pages = [page.text]
    while "Read on" in page.buttons:
        page = await table.bran.press(page, "Read on")
        pages.append(page.text)
    page = await table.bran.press(page, "Earlier")

    assert len(pages) == 3 and page.text == pages[1]
    assert scenes(" ".join(pages)) == [999, *range(80)]
    assert [each.count("||") for each in pages] == [2, 2, 2]


async def test_a_private_thread_counts_only_while_discord_says_that_the_reader_is_in_it(game):
    crypt, cellar, aside = (game.thread(name) for name in ("Crypt", "Cellar", "Aside"))
    cellar.private = True
    cellar.members.append(game.kara)
    annex = game.channel("annex")
    await game.gm.slash("table setup", own=True, channel=aside)
    await game.gm.slash("table setup", like=game.general, channel=annex)
    for n, channel in enumerate((crypt, game.general, cellar, aside, annex, crypt)):
        await game.gm.slash("story", text=f"scene{n}", channel=channel)

    assert await everywhere(game.kara) == [0, 1, 2, 5]
    assert await everywhere(game.bran, channel=crypt) == [0, 1, 5]
    assert await everywhere(game.bran, channel=aside) == [3]
    recap = await game.kara.slash("chronicle recap")
    assert recap.text.count(crypt.mention) == 2 and recap.text.count("🔒") == 1
    assert scenes((await game.kara.slash("chronicle recap", threads=False)).text) == [1]
    cellar.members.clear()
    assert await everywhere(game.kara) == [0, 1, 5]
    cellar.bot_access = False
    assert await everywhere(game.kara) == [0, 1, 5]
    assert await everywhere(game.kara, channel=cellar) == [0, 1, 2, 5]


async def test_a_keepers_recap_has_the_secret_roll_and_not_its_public_note(game):
    crypt = game.thread("Crypt")
    await game.kara.slash("roll", dice="Feat Might DC 731: scene4", secret=True, channel=crypt)

    kept = (await game.gm.slash("chronicle recap", channel=crypt, threads=False)).text
    assert "731" in kept and "in secret" not in kept
    assert (await game.gm.slash("chronicle show", channel=crypt)).text.count("Check 1") == 1


async def test_a_hidden_result_is_told_once_it_is_revealed(game):
    asked = await game.gm.slash("check", what="Feat DC 731: vault", player=game.kara, secret="result")
    card = asked.followups[-1]
    game.dice(17, 5)
    await game.kara.press(card, "Roll")
    rolled = await game.kara.slash("roll", dice="1d6", secret=True)
    hidden = (await game.bran.slash("chronicle recap")).text
    await game.gm.press(card, "Reveal")
    await game.gm.press(rolled.followups[-1], "Reveal")
    told = (await game.bran.slash("chronicle recap")).text

    assert "result is secret" in hidden and "rolled in secret" in hidden and "1d" not in hidden
    assert told.count("1d20 (17)") == told.count("1d6 (5)") == 1 and "731" in told and "secret" not in told


async def test_older_threads_are_learned_from_their_checks_and_when_next_used(game):
    checked, told, closed = game.thread("Checked"), game.thread("Told"), game.thread("Closed")
    closed.private = True
    await game.gm.check("Feat: scene1", player=game.kara, channel=checked)
    await game.gm.slash("story", text="scene2", channel=told)
    await game.gm.check("Feat: scene3", player=game.kara, channel=closed)
    learn = (schema.MIGRATIONS / f"002_threads_from_checks.{game.database.engine}.sql").read_text()
    await game.database.commit([Write("DELETE FROM threads", ()), Write(learn, ())])

    assert scenes((await game.bran.slash("chronicle recap")).text) == [1]
    await game.kara.slash("character show", channel=told)
    assert scenes((await game.bran.slash("chronicle recap")).text) == [1, 2]


async def test_search_finds_a_rank_a_match_a_kind_of_roll_and_who_asked_an_oracle(table):
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Sigrun", stats="iron 2")
    await table.kara.slash("track create", name="Avenge", rank="formidable")
    table.dice(33, 4, 5, 5)
    await table.kara.slash("oracle", name="likely")
    await table.kara.slash("roll", dice="Iron: climb")

    async def found(**options):
        return (await table.bran.slash("chronicle search", **options)).text

    assert "Avenge" in await found(text="formidable")
    assert "Sigrun asked the oracle" in await found(text="sigrun match", kind="oracle")
    assert "climb" in await found(text="action match", kind="roll")
    assert "Strong hit, Weak hit, Miss" in await found(outcome="success")
    assert "Nothing that you can read" in await found(outcome="miss")


async def test_posting_in_one_thread_hides_nothing_in_another(game):
    docks, tower, crypt = (game.thread(name) for name in ("Docks", "Tower", "Crypt"))
    await game.gm.slash("story", text="scene1", channel=crypt)
    await game.kara.slash("say", text="scene2", channel=tower)
    await game.gm.slash("story", text="scene3", channel=tower)
    await game.wait(days=8)
    for n, channel in ((4, docks), (5, crypt)):
        await game.gm.slash("story", text=f"scene{n}", channel=channel)
    await game.kara.slash("say", text="scene6", channel=docks)
    await game.gm.slash("story", text="scene7", channel=docks)
    assert scenes((await game.kara.slash("chronicle recap")).text) == [3, 5, 7]

    for n in (8, 9, 10):
        await game.gm.slash("story", text=f"scene{n} " + "word " * 380, channel=tower)
    await game.kara.slash("say", text="scene11", channel=docks)
    await game.gm.slash("story", text="scene12", channel=docks)
    read, skipped = [await game.kara.slash("chronicle recap") for _ in range(2)]
    first_page = scenes(read.text)
    read = await game.kara.press(read, "Read on")
    skipped = await game.kara.press(skipped, "Skip to my last post")
    assert first_page[:3] == [3, 5, 8] and scenes(read.text)[0] == first_page[-1] + 1
    assert scenes(skipped.text) == [12]


@pytest.mark.parametrize(("bonus", "left"), [("-10", 8), ("-38", 10)])
async def test_damage_that_is_corrected_with_its_attack_is_told_as_it_ended(table, tool, bonus, left):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="percentile")
    await table.kara.slash("character create", name="Ada")
    await table.gm.slash("character create", name="Ghoul", stats="brawl 40, damage=1d5", npc=True)
    table.dice(8, 90)
    card = await table.gm.slash("roll", dice="Ghoul Brawl vs Ada Dodge")
    await table.kara.press(card, "Roll")
    await table.gm.press(card, "Damage")
    await table.kara.press(table.general.messages[-1], "Take 5")
    table.dice(*[2] if left < 10 else [])

    await (await tool(card, "Correct")).submit(bonus=bonus)

    attack, damage = sorted((await table.kara.slash("chronicle recap")).text.split("**Check")[1:])
    assert "Hit points" not in attack and "Dice 5" not in damage
    assert (f"10 → {left}" in damage) == (left < 10)
