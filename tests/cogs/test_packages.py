"""Packages at a table: uploading them, and their oracles, moves and assets."""

import io
import json
import re
import zipfile

import pytest

from bot.packages.loading import build_package
from tests.almanac import almanac, as_file, collection, move, oracle, row, stat
from tests.loopback import File
from tests.loopback.world import SELECT

WHOLE = json.dumps(almanac()).encode()


async def install(table, folder, name, content):
    (table.data / folder).mkdir(exist_ok=True)
    (table.data / folder / name).write_bytes(content)
    await table.restart()


async def play(table):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system="ironsworn")
    await table.kara.slash("character create", name="Kara", stats="edge 1, iron 3")


@pytest.fixture
async def sea(table):
    """The host has the package in the data folder, and Kara has a character."""
    await install(table, "packages", "almanac.json", WHOLE)
    await play(table)
    return table


async def test_an_upload_is_on_at_its_table_and_on_offer_in_its_server(table):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("tide/almanac.json", WHOLE)
    other, elsewhere = table.channel("other"), table.channel("general", guild="elsewhere")

    answer = await table.gm.slash("system upload", file=File("tide.zip", packed.getvalue()))
    await table.restart()

    assert "8 moves" in answer.text and "CC BY-NC-SA 4.0" in answer.text
    assert "Tide Almanac" in (await table.kara.slash("table show")).text
    assert not (await table.kara.slash("oracle", name="wind")).private
    assert (await table.kara.slash("oracle", name="wind", channel=other)).private
    assert "off here" in (await table.kara.slash("system list", channel=other)).text
    assert "almanac" not in (await table.kara.slash("system list", channel=elsewhere)).text

    await table.kara.press(
        await table.kara.slash("system show", name="almanac", channel=other), "Turn on here"
    )
    assert not (await table.kara.slash("oracle", name="wind", channel=other)).private


async def test_only_its_uploader_downloads_or_removes_a_package_and_tables_go_on(table):
    await table.bran.slash("table gm")
    answer = await table.bran.slash("system upload", file=as_file(almanac()))

    assert "uploaded by Bran" in (await table.kara.slash("system remove", name="almanac")).text
    assert (await table.bran.slash("system download", name="almanac")).files
    assert "removed" in (await table.bran.slash("system remove", name="package/almanac")).text
    assert not (await table.kara.slash("oracle", name="wind")).private

    await table.bran.press(answer, "Turn off here")
    assert (await table.kara.slash("oracle", name="wind")).private


async def test_a_bad_package_is_refused_with_the_cause(table):
    bad_dice = almanac(oracles=collection("Sea", oracle("Wind", dice="lots")))
    for content, cause in (
        (WHOLE[:900], "cut short"),
        (WHOLE.replace(b"], ", b"] ", 1), "not valid JSON"),
        (WHOLE.replace(b"0.0.10", b"9.0.0"), "version 9.0.0"),
        (json.dumps(bad_dice).encode(), "dice"),
    ):
        answer = await table.gm.slash("system upload", file=File("almanac.json", content))
        assert "package cannot be used" in answer.text and cause in answer.text
    assert "almanac" not in (await table.gm.slash("system list")).text


async def test_an_expansion_says_that_its_ruleset_is_off(table):
    reef = almanac(_id="reef", type="expansion", ruleset="almanac", title="Reef", moves={}, oracles={})

    assert "“almanac”, which is not on" in (await table.gm.slash("system upload", file=as_file(reef))).text
    await table.gm.slash("system upload", file=as_file(almanac()))
    assert "not on" not in (await table.gm.slash("table show")).text


async def test_the_hosts_package_is_on_where_it_suits_until_it_is_turned_off(table):
    await install(table, "systems", "almanac.json", WHOLE)
    assert not table.bot.runner.services.systems.broken
    assert "No package with moves" in (await table.kara.slash("move", name="ford")).text

    await play(table)
    assert (await table.kara.slash("move", name="ford")).buttons

    refused = await table.kara.press(await table.kara.slash("system show", name="almanac"), "Turn off here")
    assert refused.private and "GM" in refused.text
    await table.gm.press(await table.gm.slash("system show", name="almanac"), "Turn off here")
    assert "no move called “ford”" in (await table.kara.slash("move", name="ford")).text


async def test_oracles_follow_their_rows(sea):
    for name, faces, expected in (
        ("wind", [6], ["No row has this number"]),
        ("catch", [5, 1, 2, 6, 3], ["Roll twice", "1 Cod", "3 Eel"]),
        ("trouble", [5, 1, 2], ["1 Cod", "2 Cod (again: make it worse)"]),
        ("voyage", [1, 4], ["Follow the Wind", "Wind: South"]),
        ("ship", [1, 3, 1], ["Eel of North"]),
        ("crew", [4], ["Given: Bo", "Family: Salt"]),
        ("fair", [44], ["Yes", "A twist."]),
        ("whirlpool", [], ["stopped 5 links deep"]),
        ("swarm", [], ["stopped after 30"]),
        ("abroad", [], ["cannot roll here: Lost Coast"]),
    ):
        sea.dice(*faces)
        answer = await sea.kara.slash("oracle", name=name)
        text = answer.text.replace("*", "").replace("`", "")
        assert not answer.private and all(each in text for each in expected), answer
        assert "A. Keeper · CC BY-NC-SA 4.0" in text


async def test_an_oracle_is_chronicled_and_rolls_again_after_a_restart(sea, chronicle):
    sea.dice(1, 4)
    first = await sea.kara.slash("oracle", name="wind")
    await sea.restart()

    assert "South" in (await sea.bran.press(first, "Roll again")).text
    assert "North" in await chronicle() and "South" in await chronicle()


async def test_columns_of_odds_are_chosen_first(sea):
    columns = await sea.kara.slash("oracle", name="omen")
    sea.dice(12)

    assert columns.buttons == ["Fair", "Foul"]
    assert "**No**" in (await sea.kara.press(columns, "Foul")).text


async def test_a_systems_own_tables_need_no_package(table):
    await play(table)
    choices = await table.kara.suggest("oracle", "name")

    assert choices and not (await table.kara.slash("oracle", name=choices[0].value)).private


async def test_a_wrong_name_gets_the_nearest(sea):
    assert "Did you mean Brace" in (await sea.kara.slash("move", name="brase")).text
    assert [each.value for each in await sea.kara.suggest("oracle", "name", name="sea wi")] == ["Wind (Sea)"]
    assert (await sea.kara.suggest("move", "stat", name="ford"))[0].value == "Edge"


async def test_a_move_offers_its_stats_and_its_card_tells_the_outcome(sea):
    shown = await sea.kara.slash("move", name="ford", bonus="+1 rope")
    assert shown.buttons == ["Edge +1", "Iron +3"]
    await sea.restart()

    card = (await sea.kara.press(shown, "Iron +3")).message
    sea.dice(3, 2, 9)
    await sea.kara.press(card, "Roll")

    assert not card.private
    assert all(each in card.text for each in ("Ford", "+3 Iron", "+1 rope", "cross wet", "A. Keeper"))


async def test_a_move_takes_the_highest_or_the_lowest(sea):
    assert (await sea.kara.slash("move", name="brace")).buttons == ["Iron +3 (highest)"]
    assert (await sea.kara.slash("move", name="mend")).buttons == ["Edge +1 (lowest)"]
    assert "+1 Edge" in (await sea.kara.slash("move", name="mend", stat="iron")).text
    assert "+2 days" in (await sea.kara.slash("move", name="wait", bonus="+1")).text


async def test_a_number_from_an_asset_is_asked_for(sea):
    form = await sea.kara.press(await sea.kara.slash("move", name="tend"), "Edge / Hull…")

    assert "+4 Hull" in (await form.submit("4")).text


async def test_a_progress_move_with_no_track_asks_for_the_number(sea):
    for name in ("land", "retire"):
        form = await sea.kara.press(await sea.kara.slash("move", name=name), "Enter progress…")
        card = (await form.submit("7")).message
        sea.dice(2, 3)
        await sea.kara.press(card, "Roll")
        assert "cross dry" in card.text


async def test_a_progress_move_offers_tracks_and_a_special_one_only_its_own(sea):
    for name in ("Reach port", "Friends"):
        await sea.kara.slash("track create", name=name, rank="dangerous")
    await sea.kara.slash("track mark", name="Reach port")

    shown = await sea.kara.slash("move", name="land")
    card = await sea.kara.press(shown, "Reach port (2)")

    assert not card.private and "Land" in card.text and "Reach port" in card.text
    assert (await sea.kara.slash("move", name="retire")).buttons == ["Friends (0)"]
    assert not (await sea.kara.slash("move", name="land", stat="reach port")).private


async def test_a_move_with_no_roll_shows_with_its_oracles(sea):
    shown = await sea.kara.slash("move", name="sink")

    assert not shown.private and "See Ford." in shown.text and "{{" not in shown.text
    assert not (await sea.kara.press(shown, "Oracle: Wind")).private
    assert "has no roll" in (await sea.kara.slash("move", name="sink", stat="edge")).text


async def test_a_table_that_cannot_roll_a_move_is_told_which_system_can(table):
    await table.gm.slash("system upload", file=as_file(almanac()))

    for options in ({}, {"stat": "edge"}):
        answer = await table.kara.slash("move", name="ford", **options)
        assert answer.private and not answer.buttons and "ironsworn" in answer.text


async def test_a_strangers_text_stays_text(table):
    nasty = "@everyone <@1> [click](https://example.invalid) https://example.invalid ||a ```b"
    moves = collection("M", move(nasty, "no_roll", text=nasty))
    oracles = collection("O", oracle(nasty, row(1, 6, nasty * 200)))
    await table.gm.slash("system upload", file=as_file(almanac(moves=moves, oracles=oracles)))

    for command in ("move", "oracle"):
        answer = await table.kara.slash(command, name="click")
        assert not answer.private and not answer.pings
        assert not any(each in answer.raw_text for each in (" <@1>", "](", "https://", "||", "```"))


async def test_an_asset_is_added_marked_and_removed_by_its_owner(sea, chronicle):
    card = (await sea.kara.slash("asset add", name="gull")).message
    assert "already" in (await sea.kara.slash("asset add", name="gull")).text
    assert "Only the owner" in (await sea.bran.press(card, "Mark 2")).text
    assert "Only the owner" in (await sea.bran.slash("asset remove", name="gull", character="Kara")).text

    await sea.restart()
    await sea.kara.press(card, "Mark 2")
    assert "●●" in (await sea.bran.slash("asset show", character="Kara")).text
    assert "○ It dives" in (await sea.bran.slash("asset show", name="gull")).text

    await sea.gm.slash("asset remove", name="gull", character="Kara")
    assert "no longer" in (await sea.kara.press(card, "Clear 2")).text
    assert (await chronicle()).count("Gull") == 3


async def test_a_non_player_characters_assets_are_hidden(sea, chronicle):
    await sea.gm.slash("character create", name="Siren", npc=True)

    assert (await sea.gm.slash("asset add", name="gull", character="Siren")).private
    assert "no character called" in (await sea.kara.slash("asset show", character="Siren")).text
    assert await sea.kara.suggest("asset remove", "name", character="Siren") == []
    assert "Gull" not in await chronicle()


async def test_every_published_oracle_rolls_and_every_move_opens(table, conformance):
    """The stand-in fails the test for any reply that breaks one of Discord's limits."""
    await play(table)
    packages = []
    for path in sorted((conformance / "datasworn").glob("*.json")):
        packages.append(build_package({path.name: path.read_bytes()}))
        await table.gm.slash("system upload", file=File(path.name, path.read_bytes()))
    assert len(packages) == 2

    for package in packages:
        for each in package.oracles:
            answer = await table.kara.slash("oracle", name=each.id)
            assert answer.buttons and answer.private == each.is_choice, answer
            assert not any(mark in answer.text for mark in ("(id:", "{{", "cannot roll", "No row")), answer
        for each in package.moves:
            answer = await table.kara.slash("move", name=each.id)
            assert each.name in answer.text and "Shawn Tomkin" in answer.text, answer
            assert not any(mark in answer.text for mark in ("(id:", "{{", "__", "cannot roll")), answer
            assert answer.buttons or each.roll == "none"


async def test_files_with_a_nul_in_every_name_can_be_played(table):
    gm = table.gm
    package = re.sub(rb'("name": "\w)', rb"\1\\u0000", WHOLE).replace(b"/gull", rb"/g\u0000ull")
    system = File("system.yaml", rb'{id: "ho\0me", name: "Ho\0me", mechanics: {}}')
    await gm.slash("table gm")
    assert not (await gm.press(await gm.slash("system upload", file=system), "Play it here")).private
    await gm.slash("system upload", file=File("almanac.json", package))
    await gm.slash("character create", name="Kara")

    for command in ("asset add", "oracle"):
        first, *_ = await gm.suggest(command, "name")
        assert not (await gm.slash(command, name=first.value)).private
    ((asset_id,),) = await table.database.fetch("SELECT asset_id FROM assets")
    assert "\ufffd" in asset_id


async def test_a_move_named_in_a_roll_or_a_check_is_that_move(sea):
    by_button = (await sea.kara.press(await sea.kara.slash("move", name="ford"), "Iron +3")).message
    asked = await sea.kara.slash("check", what="iron: ford")
    assert asked.text.splitlines()[:3] == by_button.text.splitlines()[:3]
    sea.dice(6, 1, 2, 6, 1, 2)
    await sea.kara.press(by_button, "Roll")

    typed = await sea.kara.slash("roll", dice="ford iron")

    assert not typed.private and typed.text.splitlines()[:4] == by_button.text.splitlines()[:4]
    assert "ford the river" in (await sea.kara.slash("check", what="iron: ford the river")).text


async def test_a_move_with_no_stat_asks_which_or_points_to_its_buttons(sea):
    question = await sea.kara.slash("check", what="ford +1")
    assert question.private and question.buttons == ["1. Edge, +1", "2. Iron, +1"]
    await sea.kara.press(question, "2. Iron, +1")
    assert "Ford · Iron" in sea.general.messages[-1].text

    assert "Ford · Iron" in (await sea.kara.check("ford iron")).text
    assert "Brace is a move" in (await sea.kara.slash("check", what="brace")).text
    assert "Land is a move" in (await sea.kara.slash("roll", dice="land +iron")).text
    assert "**Stakes** ford the river" in (await sea.kara.check("ford the river")).text


async def test_a_stat_in_a_moves_name_is_not_what_is_rolled(table):
    moves = collection("M", move("Bend the Iron Bar", "action_roll", ("player_choice", stat("edge"))))
    await play(table)
    await table.gm.slash("system upload", file=as_file(almanac(moves=moves)))

    for words in ("bend the iron bar", "bend the iron bar edge", "Kara bend the iron bar to get out +1"):
        card = await table.kara.slash("roll", dice=words)
        assert "Bend the Iron Bar · Edge" in card.text and "+1 Edge" in card.text
    assert "**Stakes** to get out" in card.text

    assert "+1 Edge" in (await table.kara.slash("odds", dice="bend the iron bar")).text
    await table.kara.slash("macro save", name="heave", dice="bend the iron bar: get out")
    card = await table.kara.slash("roll", dice="heave +2")
    assert "Bend the Iron Bar · Edge" in card.text and "Edge +2" in card.text and "get out" in card.text
    question = await table.kara.slash("roll", dice="bend the iron bar to find the iron")
    assert [each[:7] for each in question.buttons] == ["1. Edge", "2. Iron"]


async def test_a_package_left_on_from_another_game_does_not_crowd_the_list_of_moves(table):
    await play(table)
    await table.gm.slash("system upload", file=as_file(almanac()))
    await table.gm.slash("table setup", system="blades")

    (menu,) = (await table.kara.slash("move")).message.controls(SELECT)

    assert {each["label"] for each in menu["options"]} == {
        "Action",
        "Resistance",
        "Fortune",
        "Engagement",
        "Indulge vice",
    }
    assert "ironsworn" in (await table.kara.slash("move", name="ford")).text


async def test_a_named_move_keeps_the_stakes_that_follow_it(sea):
    card = await sea.kara.slash("check", what="Ford +iron: hold the line")

    assert "Kara · Ford · Iron" in card.text and "**Stakes** hold the line" in card.text
