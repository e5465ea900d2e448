"""`/character`, its sheet, its form and Undo."""

import pytest

from bot.store import Write


async def stats_of(person, name=None):
    """The sheet as its form has it."""
    form = await person.press(await person.slash("character show", name=name), "Edit")
    return dict(line.split(" = ", 1) for line in form.fields["Stats"].splitlines())


@pytest.fixture
async def vesna(table):
    """Kara's character, at a d20 table with a GM."""
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="classic-d20")
    return await table.kara.slash("character create", name="Vesna", stats="strength 2, max_hp 12")


async def test_stats_are_read_as_people_type_them(table):
    usual = {"might": "2", "wits": "1", "cool": "-1"}
    for n, (typed, expected) in enumerate(
        [
            ("might 2, wits=1, cool -1", usual),
            ("might 2 wits 1 cool -1", usual),
            ("might: +2; wits: 1; cool: −1", usual),
            (" might+2,wits = 1 ,cool-1, ", usual),
            ("sleight of hand 3, Stärke 1", {"sleight of hand": "3", "Stärke": "1"}),
            ("job=night guard, armed=yes", {"job": "night guard", "armed": "yes"}),
            ("motto=“first in, last out”", {"motto": '"first in, last out"'}),
        ]
    ):
        await table.kara.slash("character create", name=f"Hero {n}", stats=typed)
        assert await stats_of(table.kara) == expected, typed


async def test_stats_that_cannot_be_read_make_no_character(table):
    for typed in ("might", "might 1.5", "might=1.5", "might 1, Might 2", "gold 1,000", "hp 7/10"):
        assert (await table.kara.slash("character create", name="Vesna", stats=typed)).private, typed
    assert "not using a character" in (await table.kara.slash("character show")).text


async def test_a_pasted_page_of_text_is_refused_in_words(table):
    answer = await table.kara.slash("character create", name="Vesna", stats="(once upon a time) " * 150)

    assert answer.private and "cannot read" in answer.text


async def test_a_new_character_is_the_one_who_rolls(table, vesna):
    card = await table.kara.check("Athletics DC 15: clear the chasm")

    assert not vesna.private
    assert "Vesna" in card.text and "+2 Strength" in card.text and "40%" in card.text


async def test_use_switches_between_ones_own_characters(table, vesna):
    await table.kara.slash("character create", name="Odo")
    assert "Odo" in (await table.kara.slash("roll", dice="d6")).text
    await table.kara.slash("character use", name="VESNA")
    assert "Vesna" in (await table.kara.slash("roll", dice="d6")).text
    await table.kara.slash("character use")
    assert "Kara" in (await table.kara.slash("roll", dice="d6")).text

    assert "not yours" in (await table.bran.slash("character use", name="Vesna")).text
    assert "Did you mean Vesna" in (await table.kara.slash("character use", name="Vensa")).text
    assert "already a character" in (await table.bran.slash("character create", name="vesna")).text


async def test_a_signed_number_moves_a_track_as_far_as_its_bounds(table, vesna):
    for typed, change in [
        ("hp -3", "12 → 9"),
        ("Hit points +1", "9 → 10"),
        ("hp +9", "10 → 12"),
        ("hp 5", "12 → 5"),
        ("hp=+2", "5 → 2"),
        ("hp −30", "2 → 0"),
        ("strength=+1", "2 → 1"),
    ]:
        answer = await table.kara.slash("character set", stats=typed)
        assert change in answer.text and answer.buttons == ["Undo"], typed


async def test_minus_equals_is_never_taken_for_an_assignment(table, vesna):
    answer = await table.kara.slash("character set", stats="hp -= 3")

    assert (await stats_of(table.kara))["hp"] == ("12" if answer.private else "9")


async def test_one_wrong_stat_changes_none(table, vesna):
    before = await stats_of(table.kara)

    misspelt = await table.kara.slash("character set", stats="hp -3, strenght 3")
    too_high = await table.kara.slash("character set", stats="hp -3, strength 18")

    assert misspelt.private and "Did you mean Strength" in misspelt.text
    assert too_high.private and "-5 to 10" in too_high.text.replace("−", "-")
    assert await stats_of(table.kara) == before


async def test_only_the_owner_or_a_gm_changes_a_character(table, vesna):
    hurt = await table.gm.slash("character set", name="vesna", stats="hp -3")

    for answer in (
        await table.bran.slash("character set", name="Vesna", stats="hp -3"),
        await table.bran.slash("character remove", name="Vesna"),
        await table.bran.press(vesna, "Edit"),
        await table.bran.press(hurt, "Undo"),
    ):
        assert answer.private and "Only the owner" in answer.text
    assert "9 / 12" in (await table.bran.slash("character show", name="Vesna")).text
    assert "Morgan changed **Vesna**" in (await table.bran.slash("chronicle show")).text


async def test_undo_takes_back_one_change_once_even_after_a_restart(table, vesna):
    hurt = await table.kara.slash("character set", stats="hp -3")
    on_another_device = hurt.message.snapshot()
    await table.kara.slash("character set", stats="wisdom 3")
    await table.restart()

    assert "9 → 12" in (await table.kara.press(hurt, "Undo")).text
    assert "already been used" in (await table.kara.press(on_another_device, "Undo")).text
    assert (await stats_of(table.kara)).items() >= {"hp": "12", "wisdom": "3"}.items()


async def test_undo_does_not_wipe_out_a_later_wound(table, vesna):
    first = await table.kara.slash("character set", stats="hp -3")
    await table.kara.slash("character set", stats="hp -4")

    assert (await table.kara.press(first, "Undo")).private
    assert (await stats_of(table.kara))["hp"] == "5"


async def test_a_wound_delivered_twice_hurts_once(table, vesna):
    await (await table.kara.slash("character set", stats="hp -3")).redeliver()

    assert (await stats_of(table.kara))["hp"] == "9"


async def test_a_removed_character_can_be_brought_back(table, vesna):
    removed = await table.kara.slash("character remove")
    assert "removed" in (await table.kara.press(vesna, "Edit")).text
    assert "Kara" in (await table.kara.slash("roll", dice="d6")).text

    await table.kara.press(removed, "Undo")

    assert (await stats_of(table.kara))["strength"] == "2"


async def test_the_form_renames_sets_and_drops_stats(table):
    sheet = await table.kara.slash("character create", name="Vesna", stats="might 2, wits 1, hp 8")
    form = await table.kara.press(sheet, "Edit")
    await table.restart()

    await form.submit(name="Vesna the Red", stats="might = 3\nhp = 8\njob = guard")

    assert "Vesna the Red" in sheet.message.text
    assert await stats_of(table.kara) == {"might": "3", "hp": "8", "job": "guard"}


async def test_a_form_opened_before_a_wound_does_not_heal_it(table, vesna):
    form = await table.kara.press(vesna, "Edit")
    await table.gm.slash("character set", name="Vesna", stats="hp -3")

    answer = await form.submit(name="Vesna the Red")

    assert answer.private and "has changed" in answer.text and "Vesna the Red" in answer.text
    assert (await stats_of(table.kara))["hp"] == "9"


async def test_an_edit_can_be_undone_after_a_stat_that_it_left_alone_has_changed(table, vesna):
    form = await table.kara.press(vesna, "Edit")
    edited = await form.submit(stats=form.fields["Stats"].replace("strength = 2", "strength = 4"))
    await table.kara.slash("character set", stats="hp -3")

    await table.kara.press(edited.followups[0], "Undo")

    assert (await stats_of(table.kara)).items() >= {"strength": "2", "hp": "9"}.items()


async def test_stats_outlive_a_change_of_system(table, vesna):
    await table.gm.slash("table setup", system="pbta")
    await table.kara.slash("character set", stats="cool 1")
    await table.gm.slash("table setup", system="classic-d20")

    assert (await stats_of(table.kara))["strength"] == "2"


async def test_a_non_player_characters_sheet_is_for_gms_alone(table):
    await table.gm.slash("table gm")
    made = await table.gm.slash("character create", name="Ogre", stats="venom 4", npc=True)
    changed = await table.gm.slash("character set", stats="venom 5", name="Ogre")
    await (await table.gm.press(made, "Edit")).submit(stats="venom = 6")

    for command, options in [("show", {}), ("use", {}), ("remove", {}), ("set", {"stats": "hp 1"})]:
        answer = await table.kara.slash(f"character {command}", name="Ogre", **options)
        assert answer.private and "venom" not in answer.text and not answer.buttons
    assert made.private and changed.private
    assert not any("venom" in each.text for each in table.general.messages if not each.private)
    assert "Ogre" not in (await table.kara.slash("table show")).text
    assert "Ogre" not in (await table.kara.slash("chronicle show")).text
    assert "venom" not in (await table.kara.slash("check", what="Hide", stat="venon")).text
    page = await table.gm.slash("chronicle show")
    assert page.private and "5 → 6" in page.text
    assert "Only a GM" in (await table.kara.slash("character create", name="Imp", npc=True)).text


async def test_a_gm_who_has_left_the_seat_no_longer_sees_their_monsters(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table gm", member=table.bran)
    sheet = await table.bran.slash("character create", name="Ogre", stats="venom 4", npc=True)
    await table.bran.slash("character use", name="Ogre")
    await table.bran.slash("table gm", remove=True)

    assert (await table.bran.press(sheet, "Edit")).kind != "form"
    assert "venom" not in (await table.bran.slash("character show")).text
    assert "venom" not in (await table.bran.slash("chronicle show")).text


async def test_a_long_sheet_is_paged(table):
    names = [f"knowledge of the old kingdom no{n:02}x" for n in range(100)]
    sheet = await table.kara.slash("character create", name="Sage", stats=", ".join(f"{n} 1" for n in names))

    pages = [sheet.text]
    while "Next" in sheet.message.buttons:
        pages.append((await table.kara.press(sheet, "Next")).text)

    assert len(pages) > 1 and all("".join(pages).count(name) == 1 for name in names)
    assert (await table.kara.press(sheet, "Previous")).text in pages[-2]


async def test_undoing_an_old_rename_leaves_a_newer_name_alone(table, vesna):
    first = await (await table.kara.press(vesna, "Edit")).submit(name="Vesna the Red")
    await (await table.kara.press(vesna, "Edit")).submit(name="Queen Vesna")

    await table.kara.press(first.followups[0], "Undo")

    assert "Queen Vesna" in (await table.kara.slash("character show")).text


@pytest.mark.parametrize("name", ["Сила", "筋力", "शक्ति"])
async def test_a_stat_can_be_named_in_any_script(table, name):
    answer = await table.kara.slash("character create", name="Vesna", stats=f"{name} 2")

    assert not answer.private and await stats_of(table.kara) == {name: "2"}


async def test_a_sheet_that_another_program_rewrites_is_read_afresh_even_at_the_same_version(table):
    await table.kara.slash("character create", name="Kara", stats="luck 3")
    assert "luck" in (await table.kara.slash("roll", dice="1d4+luck")).text

    await table.database.commit([Write("UPDATE characters SET body = replace(body, 'luck', 'grit')", ())])

    assert "Grit" in (await table.gm.slash("check", what="grit @Kara")).text.title()
    assert (await table.kara.slash("roll", dice="luck")).private
