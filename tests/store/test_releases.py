"""What a release stored opens whole, and the buttons and forms that it left on Discord still work.

Each test goes on from a recording of `tests/store/versions/campaign.py`, which tells how things stand.
"""

import json
import re
import shutil
from contextlib import nullcontext

import pytest

from bot.store import backups, database_at, schema
from tests.playing import Table
from tests.store.versions import recording
from tests.store.versions.campaign import enter, press, tool
from tests.store.versions.recording import go_to


@pytest.fixture(params=sorted(recording.RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def _upgrading(release, tmp_path, monkeypatch):
    """Put the release's database and messages in place just before the bot first starts."""
    kept = {}
    start = Table.start

    async def start_on_the_old_database(table):
        if not kept:
            await install(release, table, tmp_path)
            kept.update(recording.load_discord(table, release))
            go_to(table, "general")
        await start(table)

    monkeypatch.setattr(Table, "start", start_on_the_old_database)
    return kept


@pytest.fixture
def old(_upgrading, table):
    """The release's messages and open forms, by name. Ask for it before `table`."""
    assert _upgrading, "the bot started before the old database was in place"
    return _upgrading


async def install(release, table, folder):
    """Restore the database under its own schema, so that the bot migrates it in place on either engine."""
    content = recording.load_database(release)
    backup = folder / "released.sqlite3"
    backup.write_bytes(content)
    version = int.from_bytes(content[60:64])  # SQLite's `user_version`
    migrations = shutil.copytree(schema.MIGRATIONS, folder / "migrations")
    for file in migrations.glob("[0-9]*"):
        if int(file.name[:3]) > version:
            file.unlink()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", migrations)
        database = database_at(table.data, table.database_url)
        await backups.restore(database, backup, None, lambda _: nullcontext(lambda _: None))


def shows(message, *parts):
    __tracebackhide__ = True
    for part in parts:
        assert part in message.text


def refuses(answer, cause):
    """Assert that the last thing said to whoever acted was private, and gave this cause."""
    __tracebackhide__ = True
    said = [answer.message, *answer.followups][-1]
    assert said.private
    assert cause in said.text


async def roll(table, person, card, *faces):
    table.dice(*faces)
    return await person.press(card, "Roll")


async def sheet(table, name):
    return await table.gm.slash("character show", name=name)


async def test_the_whole_chronicle_and_every_sheet_and_list_read_as_they_did(old, table, release):
    recorded = recording.load_readings(release)

    readings = await recording.read_everything(table)

    for question, answer in recorded.items():
        if "/character export" in question and "{" in answer:
            assert_export_holds_all_that_it_did(readings[question], answer)
        elif "/pending" in question:
            before = checks_awaited(answer)
            assert checks_awaited(readings[question])[: len(before)] == before, question
        else:
            answer = answer.replace("**Language** en", "**Language** English")
            assert said_once(readings[question]) == said_once(answer), question


def checks_awaited(text):
    """Return what each check in a list waits for. The list has gained links, times and rows."""
    return re.findall(r"[Cc]heck.*? (waits for [\w ]*\w)", text)


def said_once(text):
    """Return a reading's lines without what the release said twice: a name, and a secret roll."""
    text = re.sub(r"(\w+) asked for a check: \1 ⚔ ", r"\1 asked to roll against ", text)
    text = re.sub(r"(\w+) asked for a check: \1\b", r"\1 asked to roll", text)
    text = re.sub(r'.* rolled in secret\n\n|.*"kind":"secret-roll".*\n', "", text)
    return re.sub(r'"id":\d+(?=.*"hidden":true,"kind":"roll")', "", text).splitlines()


def assert_export_holds_all_that_it_did(now, then):
    """An export has gained others' hidden stats, and lost a fight's numbered copies."""
    new, old = (json.loads(text[text.index("{") :])["characters"] for text in (now, then))
    old = [each for each in old if not (each["npc"] and re.search(r" \d+$", each["name"]))]
    for after, before in zip(new, old, strict=True):
        assert after.pop("stats").items() >= before.pop("stats").items()
        assert after == before


def as_shown(card):
    """Return a card's embeds without the keys that Discord fills in by itself."""
    return [
        {key: value for key, value in embed.items() if key not in ("type", "flags")}
        for embed in card.raw["embeds"]
    ]


def without_new_lines(text):
    """Return a card's text without the line that a counter has gained: its roll, before and after."""
    return re.sub(r'(\n|\\n)Roll: .*? → .*?(?=\n|\\n|"|$)', "", text)


REWORDED = [
    (r"\nRolled by .*|\nRolled automatically", ""),
    (r"\*\*(Taken|Inputs)\*\*", "**With**"),
    (r"(?m)^(\*\*With\*\* .*)\n\*\*With\*\*", r"\1 ·"),
    (r"### (.*)\n(.* wins .*)\.", r"### \2\nKara: **\1**"),
    (r" · Melee · Attack", " · Melee"),
    (r" · → ", " → "),
]


def reworded(text):
    """Return a card's text with the changes of wording that have been made since the release."""
    for old, new in REWORDED:
        text = re.sub(old, new, text)
    return without_new_lines(text)


def frame_of(card):
    """Return a card's embeds without the two texts that may be reworded."""
    return without_new_lines(
        json.dumps(
            [{**each, "title": "", "description": ""} for each in as_shown(card)],
            sort_keys=True,
            ensure_ascii=False,
        )
    )


async def test_every_card_redrawn_reads_as_it_did(old, table):
    cards = recording.roll_cards(table)
    assert len(cards) > 50

    for card in cards:
        posted = card.snapshot()
        await recording.redraw(card.channel.recipient or table.gm, card)

        if card.text.endswith("Check 26"):  # the release showed her dice before her opponent had rolled
            assert card.text == posted.text.replace("1d20 (8) +2 Might = **10**", "🔒 ready, dice sealed")
            continue
        assert reworded(card.text) == reworded(posted.text)
        assert frame_of(card) == frame_of(posted)
        assert card.buttons == [reworded(each) for each in posted.buttons]

    await table.gm.press(old["before the void"], "More")
    shows(old["void"], "1d20 (5) +2 Might = **7**\n### Voided by Morgan")
    assert not old["void"].buttons


async def test_open_argued_and_opposed_checks_play_on(old, table):
    gm = table.gm
    kara = table.kara
    bran = table.bran

    refuses(await bran.press(old["open"], "Roll"), "This check is for Kara")
    seen = old["open"].snapshot()
    await roll(table, kara, seen, 7, 3)
    await kara.press(seen, "Roll")
    shows(old["open"], "1d20 (7) +2 Might +1 Athletics +2 rope", "= **15**", "### Success")

    await kara.press(old["before the edit"], "Roll")
    assert "Roll" in old["edited"].buttons
    await roll(table, kara, old["edited"], 15)
    shows(old["edited"], "= **17**", "**Difficulty** 18", "### Failure")

    await (await tool(gm, old["by hand"], "Correct")).submit(difficulty="13")
    shows(old["by hand"], "1d20 (11) +1 Wits = **12** · ✍️ manual", "### Failure")
    await (await tool(gm, old["corrected"], "Correct")).submit(bonus="+5 pulley")
    shows(old["corrected"], "1d20 (9) +2 Might +5 pulley = **16**", "terms 3")

    await kara.press(await enter(kara, old["unread"], "12"), "Confirm")
    shows(old["unread"], "1d20 (12) = **12** · ✍️ manual", "### Success")

    # Counters
    refuses(await kara.press(old["to accept"], "Accept"), "Nobody rules on their own counter")
    await gm.press(old["to accept"], "Accept")
    assert (await gm.press(old["to adjust"], "Adjust")).fields["Difficulty"] == "10"
    assert list((await gm.press(old["to hold"], "Hold")).fields) == ["Reason"]
    await old["adjust form"].submit(difficulty="11")
    await old["hold form"].submit("No")
    for name, total, difficulty, outcome in (
        ("to accept", "+2 Might = **10**", 10, "Success"),
        ("to adjust", "+2 Might = **10**", 11, "Failure"),
        ("to hold", "+1 Wits = **9**", 15, "Failure"),
        ("accepted", "+2 Might = **10**", 10, "Success"),
        ("adjusted", "+2 Might = **10**", 13, "Failure"),
    ):
        await roll(table, kara, old[name], 8)
        shows(old[name], f"{total}\n**Difficulty** {difficulty}\n### {outcome}")
    table.dice(13)
    await kara.press(old["to withdraw"], "Withdraw and roll")
    shows(old["to withdraw"], "+1 Wits = **14**\n**Difficulty** 15\n### Failure")
    assert "Difficulty" in (await kara.press(old["held"], "Argue")).fields
    await old["argue form"].submit(difficulty="14")
    shows(old["held"], "Difficulty: 15 → 14", "**Counters** 0 left")

    # Opposed checks
    refuses(await kara.press(old["sealed"], "Roll"), "ready already")
    assert "17" not in old["sealed"].text.partition("Kara vs Bran")[2]
    await roll(table, bran, old["sealed"], 15)
    shows(old["sealed"], "**Kara** 1d20 (17) +2 Might = **19** · ✍️ manual", "(15) +1 Might = **16**")
    shows(old["sealed"], "**Success**")
    await roll(table, kara, old["ready"], 4, 12)
    shows(old["ready"], "**Kara** 1d20 (4) +2 Might = **6**", "**Bran** 1d20 (12) +1 Might = **13**")
    await roll(table, kara, old["against the ogre"], 10, 6)
    shows(old["against the ogre"], "= **12**", "**Ogre** 1d20 (6) +7 Might = **13**", "**Failure**")
    await gm.press(old["unknown opponent"], "Use Ogre")
    shows(old["unknown opponent"], "**Ogre** 1d20 +7 Might")

    # Other places
    await roll(table, kara, old["in a thread"], 11)
    shows(old["in a thread"], "+1 Wits = **12**", "### Success")
    refuses(await kara.press(old["the ogre's"], "Roll"), "This check is for")
    await roll(table, gm, old["the ogre's"], 13)
    shows(old["the ogre's"], "1d20 (13) +7 Might = **20**", "### Success")
    await roll(table, bran, old["ready by itself"], 9, 8)
    shows(old["ready by itself"], "**Kara** 1d20 (9) +1 Wits = **10**", "+3 Wits = **11**", "**Failure**")
    await roll(table, kara, old["in a DM"], 2, 3)
    shows(old["in a DM"], "2d6 (2, 3) +2 = **7**", "### Fail")
    shows(await kara.check("Might: one more"), "Check 40")


async def test_groups_fill_in_and_secrets_stay_with_their_keepers(old, table):
    gm = table.gm
    kara = table.kara
    bran = table.bran

    refuses(await kara.press(old["everyone"], "Roll"), "rolled this check already")
    await roll(table, bran, old["everyone"], 9)
    shows(old["everyone"], "**Bran** 1d20 (9) +3 Wits = **12** → **Success**", "### 1 of 2 passed")

    refuses(await bran.press(old["role"], "Roll"), "This check is for Scouts")
    refuses(await kara.press(old["role"], "Roll"), "rolled this check already")
    await roll(table, table.visitor, old["role"], 11)
    await gm.press(old["role"], "Close")
    shows(old["role"], "**Visitor** 1d20 (11)", "= **16** → **Success**", "### 1 of 2 passed")

    await roll(table, table.visitor, old["group against the ogre"], 11)
    shows(old["group against the ogre"], "= **11** → **Failure**", "**Ogre** 1d20 (5) +7 Might = **12**")
    await roll(table, bran, old["group against Bran"], 10)
    shows(old["group against Bran"], "= **10** → **Failure**", "+1 Might = **11**", "### 0 of 1 passed")
    await (await tool(gm, old["closed"], "Correct")).submit(difficulty="15")
    shows(old["closed"], "**Bran** did not roll", "= **14** → **Failure**", "### 0 of 1 passed")
    await roll(table, kara, old["unrolled group"], 10)
    table.dice(11)
    await tool(gm, old["unrolled group"], "Roll for Bran")
    shows(old["unrolled group"], "Morgan rolled for Bran", "### 2 of 2 passed")

    # A GM who is seated later is no keeper.
    await gm.slash("table gm", member=bran)
    await roll(table, kara, old["secret difficulty"], 15)
    shows(old["secret difficulty"], "= **16**\n**Difficulty** 🔒 hidden\n### Failure")
    for name, hidden, keepers in (
        ("secret difficulty", "**Difficulty** 17", [gm]),
        ("secret result", "1d20 (18) +1 Wits = **19**", [gm]),
        ("secret roll", "**777**", [gm, kara]),
    ):
        card = old[name]
        for person in (gm, kara, bran):
            viewed = await person.press(card, "View")
            assert viewed.private
            assert (hidden in viewed.text) == (person in keepers), (name, person)
        assert (await bran.press(card, "Reveal")).private
        assert hidden not in card.text
        await gm.press(card, "Reveal")
        shows(card, hidden)
    shows(await table.visitor.slash("chronicle search", text="pocket"), "**777**")


async def test_private_panels_and_open_forms_still_work(old, table):
    gm = table.gm
    kara = table.kara

    await kara.press(old["preview"], "Confirm")
    shows(old["previewed"], "1d20 (13) +2 Might = **15** · ✍️ manual", "### Success")
    form = await kara.press(old["preview to change"], "Change")
    assert list(form.fields.values()) == ["2"]
    await kara.press(await form.submit("12"), "Confirm")
    shows(old["changing"], "1d20 (12) +2 Might = **14**")
    form = await kara.press(old["preview that wants more"], "Add dice")
    await kara.press(await form.submit("3"), "Confirm")
    shows(old["exploding"], "+2 Might = **11**", "### Success")
    await kara.press(await old["entry form"].submit("9"), "Confirm")
    shows(old["entering"], "1d20 (9) +2 Might = **11**", "### Failure")

    await old["edit form"].submit(difficulty="19")
    shows(old["editing"], "19+ **Success** 20%")
    assert (await gm.press(old["tools"], "Edit the terms")).fields["Stakes"] == "with tools"
    table.dice(10)
    await gm.press(old["tools"], "Roll for Kara")
    shows(old["with tools"], "= **12**", "Morgan rolled for Kara")
    voiding = old["tools after the dice"].snapshot()
    assert (await gm.press(voiding, "Correct")).fields["Difficulty"] == "12"
    await old["correction form"].submit(bonus="+2 lever")
    shows(old["correcting"], "1d20 (8) +2 Might +2 lever = **12**", "### Success")
    await gm.press(voiding, "Void")
    shows(old["correcting"], "Voided by Morgan")

    shows(await kara.press(old["pending"], "Post check 39 again"), "**Stakes** to take back", "Check 39")
    await kara.press(old["player's tools"], "Take back")
    assert not old["to take back"].buttons
    shows(await kara.press(old["pending"], "Next"), "waits for your roll")

    asked = await old["inputs form"].submit("stone")
    shows(asked, "the keep", "stone", "1d20 +2 Might +3 ram", "14+ **Success** 60%")
    assert asked.pings == {kara}
    shows(await old["group inputs form"].submit("wood"), "Scouts · Wits", "the sap", "wood")

    table.dice(4, 3)
    shows(await kara.press(old["roll"], "Roll again"), "2d4 (4, 3) + 2 [might] = **9**")
    table.dice(12)
    shows(await kara.slash("roll", dice="leap"), "+2 Might +1 Athletics = **15**", "### Success")
    call = await gm.press(old["action"], "Call for a check")
    shows(await call.submit(roll="Wits"), "**Stakes** I test the bridge")
    shows(await kara.press(old["help"], "Arguing"), "**Argue**")

    for name, older in (("chronicle", "previewed"), ("search", "the rope")):
        first_page = old[name].text
        await kara.press(old[name], "Older")
        assert older not in first_page
        shows(old[name], older)
        await kara.press(old[name], "Newer")
        assert said_once(old[name].text) == said_once(first_page)

    shows(await gm.slash("chronicle search", text="chasm"), "“the chasm”")
    await gm.press(old["erase"], "Erase")
    assert "“the chasm”" not in (await gm.slash("chronicle search", text="chasm")).text
    assert (await kara.press(old["open"], "Roll")).private
    shows(await gm.press(old["upload"], "Play it here"), "Harbour")


async def test_a_fight_goes_on(old, table):
    gm = table.gm
    kara = table.kara
    go_to(table, "dungeon")

    await roll(table, kara, old["attack"], 3, 10)
    shows(old["attack"], "2d20kh1 (~~3~~, 10)", "= **15**", "### Hit")
    if "hit" in old:  # Only the first release gave known dice a card of their own.
        table.dice(1, 2, 3, 4)
        shows(await kara.press(old["hit"], "Damage"), "→ Goblin 1", "4d6 (1, 2, 3, 4)", "= **13**")
    refuses(await kara.press(old["before its damage"], "Damage"), "taken Damage already")
    table.dice(4)
    shows(await old["damage form"].submit("1d6+2"), "→ Goblin 1", "= **6**")

    seen = old["unapplied"].snapshot()
    shows(await sheet(table, "Goblin 2"), "**Hit points** 7 / 7")
    only_a_gm = "Apply is for a GM" if "hit" in old else "That is for a GM"
    refuses(await table.visitor.press(seen, "Apply → Goblin 2"), only_a_gm)
    await gm.press(seen, "Apply → Goblin 2")
    await gm.press(seen, "Apply → Goblin 2")
    shows(await sheet(table, "Goblin 2"), "**Hit points** 2 / 7")

    shows(await sheet(table, "Kara"), "**Hit points** 7 / 12", "**Temp HP** 0")
    await tool(gm, old["applied"], "Void")
    shows(await sheet(table, "Kara"), "**Hit points** 12 / 12", "**Temp HP** 2")
    if "hit" not in old:
        await kara.press(old["blow to take"], "Take 3")
        shows(await sheet(table, "Kara"), "**Hit points** 11 / 12", "**Temp HP** 0")

    refuses(await kara.press(old["felled"], "Sheet"), "Only a GM")
    shows(await gm.press(old["felled"], "Sheet"), "**Hit points** 0 / 7")
    await tool(gm, old["felled"], "Void")
    shows(await sheet(table, "Goblin 3"), "**Hit points** 7 / 7")

    order = old["turn order"]
    seen = order.snapshot()
    await kara.press(old["turn notice"], "Next")
    await gm.press(seen, "Next")
    shows(order, "Round 1", "`11` ▶ **Goblin 1**")
    table.dice(5)
    await table.bran.press(seen, "Join")
    await gm.press(order, "Next")
    # In the first release, no blow landed by itself.
    health, word = (12, "unhurt") if "hit" in old else (11, "bloodied")
    shows(order, f"`20` Kara · {health}/12\n`11` Goblin 1 · {word}")
    shows(order, "`10` ▶ **Goblin 2** · bloodied\n` 9` Goblin 3")
    shows(order, "` 5` Bran · 10/10\n` 3` Wolf")
    await gm.slash("turn end")
    assert not order.buttons
    assert "Hit points" not in (await sheet(table, "Goblin 2")).text
    shows(await sheet(table, "Goblin"), "**Hit points** 7 / 7")


async def test_offers_clocks_and_packages_go_on(old, table):
    gm = table.gm
    kara = table.kara
    bran = table.bran
    go_to(table, "crew")

    await kara.press(old["assisted"], "✓ Push yourself")
    shows(old["assisted"], "**With** Assist (Bran)", "3d6kh1")
    await press(kara, old["assisted"], "Push yourself")
    await roll(table, kara, old["assisted"], 1, 2, 3, 6)
    shows(old["assisted"], "### Success", "Kara: Stress +2, now 5", "Bran: Stress +1, now 2")
    resistance = await kara.press(old["resist"], "Prowess 2")
    shows(resistance, "Resist: the wall", "2d6kh1")
    await tool(gm, old["paid"], "Void")
    shows(await sheet(table, "Kara"), "**Stress** 3 / 9")
    shows(await sheet(table, "Bran"), "**Stress** 1 / 9")
    await roll(table, bran, old["group with an offer"], 5)
    shows(old["group with an offer"], "**Bran** 1d6kh1 (5)", "Bran: Stress +2, now 3")
    shows(await bran.press(old["meter"], "Stress +1"), "4 / 9")
    await old["form with menus"].submit(position="controlled")
    shows(old["positioned"], "Position: risky → controlled")
    await press(kara, await gm.press(old["positioned"], "Accept"), "Push yourself")
    shows(old["positioned"], "**Position** controlled", "2d6kh1")

    shows(await gm.press(old["clock"], "Tick"), "Alarm", "2 / 6")
    shows(await gm.press(old["removed clock"], "Undo"), "Rivals", "3 / 8")
    shows(await gm.press(old["hidden clock"], "Tick"), "Betrayal", "1 / 4")
    assert "Betrayal" not in (await kara.slash("track show")).text
    await kara.press(old["order of joining"], "Join")
    shows(await gm.press(old["order of joining"], "Next"), "▶ **Bran**\n` 2` Kara")

    go_to(table, "sea")
    await press(kara, old["to burn"], "Burn")
    shows(old["to burn"], "### Weak hit", "Kara: Momentum −6, now 2")
    await tool(gm, old["burnt"], "Void")
    shows(await sheet(table, "Bran"), "**Momentum** 8")
    await roll(table, kara, old["move's check"], 3, 2, 9)
    shows(old["move's check"], "+1 Edge = **4**", "### Weak hit", "you cross wet", "A. Keeper")

    # This table rolls its checks at once.
    table.dice(3, 2, 6)
    shows(await kara.press(old["move"], "Iron +3"), "+3 Iron +1 rope = **7**", "you cross dry")
    table.dice(1, 9, 10)
    shows(await old["move form"].submit("4"), "+4 Hull = **5**", "### Miss")
    shows(await kara.press(old["vow"], "Mark progress"), "8 / 10")
    table.dice(7, 8)
    shows(await kara.press(old["vow"], "Roll"), "Reach port", "### Weak hit")

    table.dice(4, 12)
    shows(await bran.press(old["oracle"], "Roll again"), "**South**")
    shows(await kara.press(old["columns"], "Foul"), "**No**")
    await kara.press(old["asset"], "Mark 2")
    shows(await kara.press(old["assets"], "Gull"), "● It dives.")
    await gm.press(old["package"], "Turn off here")
    assert (await kara.slash("oracle", name="wind")).private


async def test_an_uploaded_script_and_its_characters_go_on(old, table):
    gm = table.gm
    kara = table.kara
    go_to(table, "harbour")

    for name, note in (("scripted", "The watch heard that."), ("scripted action", "A rat follows.")):
        refuses(await kara.press(old[name], "GM notes"), "for the GM")
        notes = await gm.press(old[name], "GM notes")
        assert notes.private
        shows(notes, note)

    refuses(await kara.press(old["secret outcome"], "View"), "This is a secret")
    table.dice(3)
    await gm.press(old["secret outcome"], "Reveal")
    shows(old["secret outcome"], "**Difficulty** 16", "### soaked", "Kara: Health −3, now 1")
    await tool(gm, old["scripted"], "Void")
    assert (await kara.press(old["sheet"], "Edit")).fields["Name"] == "Kara"
    shows(await kara.press(old["sheet"], "Health +1"), "**Health** 4 / 6")

    await kara.press(old["advancement"], "Stronger")
    shows(await sheet(table, "Kara"), "**Might** 2", "**Experience** 2", "Knight", "Stronger", "noble")

    await gm.press(old["removed character"], "Undo")
    shows(await sheet(table, "Mate"), "**Might** 3")
    await table.bran.press(old["changed character"], "Undo")
    shows(await sheet(table, "Bran"), "**Might** 1")
    await old["sheet form"].submit(name="Pippa", stats="might 2")
    shows(await sheet(table, "Pippa"), "**Might** 2", "Played by Visitor")
