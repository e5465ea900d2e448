"""A sheet holds the whole character: their own tracks, rests, printed numbers and notes."""

import pytest

from tests.loopback import File


@pytest.fixture
async def wren(table):
    """Kara plays Wren, a wizard with two third-level slots, and Morgan is the GM."""
    await table.gm.slash("table setup", system="5e")
    await table.gm.slash("table gm")
    stats = "level 5, dex 14, con 14, max_hp 30, class=Wizard"
    await table.kara.slash("character create", name="Wren", stats=stats)
    await table.kara.slash("track create", character="Wren", name="Slots 3", size=2, reset="long")
    return table.kara


async def sheet(person, **options):
    return (await person.slash("character show", **options)).text


async def change(person, stats):
    return await person.slash("character set", stats=stats)


async def test_a_track_of_their_own_is_a_meter_like_any_other(table, wren):
    assert "**Slots 3** 2 / 2 ■■ ↻ Long rest" in await sheet(wren)
    spent = await change(wren, "slots 3 -1")
    assert "Slots 3: 2 → 1" in spent.text
    await wren.press(spent, "Undo")
    await wren.press(await wren.slash("character show"), "Slots 3 −1")
    assert "0 / 2" in (await table.gm.slash("track mark", name="Slots 3", amount=-5)).text
    assert "1 / 3" in (await wren.slash("track create", character="Wren", name="slots 3", size=3)).text
    assert "Slots 3 (Wren)" in (await table.bran.slash("track show")).text
    assert (await table.bran.slash("track remove", name="Slots 3")).private

    removed = await wren.slash("track remove", name="Slots 3")
    assert "Slots" not in await sheet(wren)
    await wren.press(removed, "Undo")
    assert "**Slots 3** 1 / 3 ■□□ ↻ Long rest" in await sheet(wren)

    huge = await wren.slash("track create", character="Wren", name="Hoard", size=1_000_000)
    assert "1000000 / 1000000" in huge.text
    for options, why in [
        ({"name": "Ki", "reset": "lnog"}, "long"),
        ({"name": "Hit points", "reset": "long"}, "another name"),
        ({"name": "a=b", "reset": "long"}, "with a letter"),
        ({"name": "Siege", "size": 25}, "Give `character`"),
    ]:
        assert why in (await wren.slash("track create", **options)).text


async def test_a_clock_that_pays_a_cost_becomes_a_supply_and_copies_have_their_own(table, wren, tool):
    gm = table.gm
    await gm.slash("character create", name="Archer", npc=True)
    clock = await gm.slash("track create", character="Archer", name="Arrows", size=5)
    assert "1 / 5" in (await gm.press(clock, "Tick")).text

    await gm.slash("macro save", character="Archer", name="Bow", dice="Attack +4 damage 1d6 costs Arrows")
    assert "**Arrows** 4 / 5" in await sheet(gm, name="Archer")
    await gm.slash("turn start")
    await gm.slash("turn join", who="Archer x2")
    shot = await gm.slash("roll", dice="Bow vs Wren", **{"as": "Archer 1"})

    assert "**Arrows** 4 / 5" in await sheet(gm, name="Archer 1")
    assert "**Arrows** 5 / 5" in await sheet(gm, name="Archer 2")
    await gm.slash("track create", character="Archer", name="Volley", reset="recharge 5-6")
    await tool(shot.message, "Void")
    assert "**Arrows** 5 / 5 ■■■■■\n**Volley** 1 / 1 ■ ↻ recharge 5+" in await sheet(gm, name="Archer 1")
    assert "Arrows" not in (await wren.slash("track show")).text


async def test_the_party_rests_spends_hit_dice_and_takes_a_rest_back(table, wren):
    await table.bran.slash("character create", name="Bran")
    await wren.slash("track create", name="Recovery", reset="short")
    await change(wren, "hp=5, slots 3=0, recovery 0, hit dice 1")

    short = await wren.slash("rest", kind="short")
    assert "**Wren** Recovery 0 → 1" in short.text
    assert "Bran" not in short.text
    assert "took this rest" in (await table.bran.press(short, "Spend a hit die")).text
    table.dice(6)
    assert "Hit points: 5 → 13" in (await wren.press(short, "Spend a hit die")).text
    assert "too little Hit dice" in (await wren.press(short, "Spend a hit die")).text

    await change(wren, "recovery 0")
    await table.gm.slash("condition add", name="Bless", on="Wren")
    before = await sheet(wren)
    long = await table.gm.slash("rest", kind="Long rest")
    line = "Hit points 13 → 30 · Hit dice 0 → 2 · Slots 3 0 → 2 · Recovery 0 → 1 · Bless ends"
    assert f"**Bran** rests\n**Wren** {line}" in long.text
    assert (await wren.press(long, "Undo")).private
    await table.gm.press(long, "Undo")
    assert await sheet(wren) == before
    assert "**Conditions** Bless" in before


async def test_a_printed_number_is_rolled_whatever_the_formula_gives(table, wren):
    assert "“stealth bonus=7”" in (await change(wren, "stealth 7")).text
    assert "Stealth bonus: 2 → 7" in (await change(wren, "stealth bonus=7, initiative=5")).text
    await change(wren, "dex 18")

    table.dice(10, 10, 10)
    assert "17" in (await wren.slash("roll", dice="Stealth")).text
    assert "17" in (await wren.slash("roll", dice="1d20 + stealth")).text
    await table.gm.slash("turn start")
    assert "15" in (await wren.slash("turn join")).text
    shown = await sheet(wren)
    assert "**Stealth** 0 (+7)" in shown
    assert "**Initiative** +5" in shown
    assert "Stealth bonus: 7 → 4" in (await change(wren, "stealth bonus=")).text


async def test_notes_are_typed_like_stats_and_stay_out_of_the_chronicle(table, wren, chronicle):
    assert "Set one first" in (await change(wren, "gold -15")).text
    await change(wren, "gold 100, gear=rope, torch, resist=fire, cold")
    assert "no number" in (await change(wren, "gear +1")).text
    paid = await change(wren, "gold -15")
    assert "gold: 100 → 85" in paid.text
    shown = await sheet(wren)
    assert "**Resistances** fire, cold\n" in shown
    assert "**gear** rope, torch" in shown
    assert "Immunities" not in shown
    assert "torch" not in await chronicle()
    await wren.press(paid, "Undo")

    await wren.press(await change(wren, "strenght 16"), "Strength")
    await wren.press(await change(wren, "armor=Leather"), "Keep as a note")
    await change(wren, "stealth bonus=7")
    form = await wren.press(await wren.slash("character show"), "Edit")
    assert form.fields["Notes"] == "class = Wizard\ngold = 100\ngear = rope, torch\narmor = Leather"
    await form.submit(notes="class = Bard\ngold = 100")

    shown = await sheet(wren)
    assert shown.count("**class** Bard\n**gold** 100") == 1
    assert "Leather" not in shown
    assert all(each in shown for each in ("**Strength** 16", "(+7)", "**Slots 3** 2 / 2"))
    await (await wren.press(await wren.slash("character show"), "Edit")).submit(notes="")
    assert "Notes" not in await sheet(wren)


async def test_the_whole_character_is_imported_equal_from_each_format(table, wren):
    await change(wren, "slots 3 -1, stealth bonus=7, initiative=-1, gold 100")
    for name, dice in [
        ("Fireball", "Dex save DC 15 damage 8d6 fire half costs Slots 3"),
        ("Hex", "add-on damage 1d6 necrotic"),
        ("Shield", "reaction condition Shield costs Slots 3"),
    ]:
        saved = await wren.slash("macro save", character="Wren", name=name, dice=dice)
        assert dice in saved.text
    await wren.slash("condition add", name="Prone", on="Wren")
    whole = await sheet(wren)
    assert all(
        each in whole for each in ("Actions\n**Fireball**", "Add-ons\n**Hex**", "Reactions\n**Shield**")
    )

    for kind in ("yaml", "json", "csv"):
        (file,) = (await wren.slash("character export", format=kind)).files
        await wren.slash("character remove")
        await wren.slash("character import", file=file)
        assert await sheet(wren) == whole

    bad = File("wren.yaml", b"name: Wren\ntracks: {Ki: 3}\nactions: {Zap: Attack +1 costs Mana}")
    assert "The action Zap" in (await wren.slash("character import", file=bad)).text
    assert await sheet(wren) == whole


async def test_an_export_names_what_its_file_does_not_hold(table, wren):
    await wren.slash("condition add", name="Prone", on="Wren")
    assert "Not in" not in (await wren.slash("character export")).text
    await wren.slash("condition add", name="Poisoned", on="Wren", rounds=600)
    await wren.slash("condition add", name="Cursed", on="Wren", does="ac -1")
    await wren.slash("track create", name="Study the tome", character="Wren")
    await table.gm.slash("track create", name="Alarm")
    await table.gm.slash("character create", name="Ogre", npc=True)
    await table.gm.slash("track create", name="Hunger", character="Ogre")

    exported = await wren.slash("character export")

    assert exported.text.splitlines()[1:] == [
        "Not in the file, and so to be added by hand at another table:",
        "- Wren: Poisoned, Cursed, Study the tome (0 / 4)",
    ]
    assert "- Ogre: Hunger (0 / 4)" in (await table.gm.slash("character export")).text
    whole = await sheet(wren)
    await wren.slash("character import", file=exported.files[0])
    assert await sheet(wren) == whole and "Study" in (await wren.slash("track show")).text


async def test_a_new_size_for_ones_own_track_makes_no_clock(table):
    await table.kara.slash("character create", name="Mei")
    await table.kara.slash("track create", name="Ki", size=2, reset="never")

    resized = await table.kara.slash("track create", name="Ki", size=3)

    assert "Mei" in resized.text and "Tick" not in resized.buttons


async def test_a_rests_offer_ends_with_the_next_rest(table):
    await table.gm.slash("table setup", system="5e")
    await table.kara.slash("character create", name="Kara", stats="level 3, max_hp 28")
    short = await table.kara.slash("rest", kind="short")
    long = await table.kara.slash("rest", kind="long")
    await table.kara.slash("character set", stats="hp -10")

    assert "that rest is over" in (await table.kara.press(short, short.buttons[0])).text
    await table.kara.press(long, "Undo")
    assert not (await table.kara.press(short, short.buttons[0])).private


async def test_a_dies_size_may_have_its_d(table):
    await table.gm.slash("table setup", system="5e")

    created = await table.kara.slash("character create", name="Kara", stats="level 3, hit die d10")

    assert "**Hit die** 10" in created.text
