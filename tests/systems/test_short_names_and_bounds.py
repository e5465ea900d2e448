"""The shipped games know their players' short names, and which of their stats cannot be negative."""

import json

import pytest

from bot.rules import load_system
from bot.rules.files import SHIPPED
from bot.rules.loading import systems_in
from bot.store import Write
from bot.table.reader.pieces import name_key
from bot.table.reader.vocabulary import game_names


async def seat(table, game, stats=None):
    await table.gm.slash("table setup", system=game)
    await table.kara.slash("character create", name="Kara", stats=stats)


async def store_stats(table, **stats):
    """Give Kara stats that an earlier version of the game allowed."""
    ((body,),) = await table.database.fetch("SELECT body FROM characters")
    stored = json.dumps(json.loads(body) | {"stats": stats})
    await table.database.commit([Write("UPDATE characters SET body = ?", (stored,))])


@pytest.mark.parametrize("game", [path.name for path in systems_in(SHIPPED)])
def test_no_alias_is_hidden_by_another_name(game):
    system = load_system(game)
    names = game_names(system)
    aliases = {alias: name for alias, name in system.aliases.items() if name != "stakes"}

    assert {alias: names[name_key(alias)].id for alias in aliases} == aliases


@pytest.mark.parametrize(
    ("game", "typed", "shown"),
    [
        ("5e", "dex sv DC 12", "Dexterity save"),
        ("5e", "con saving throw", "Constitution save"),
        ("5e", "persuade disadv", "2d20kl1"),
        ("5e", "Melee atk dmg 1d8+2", "1d8+2"),
        ("pathfinder-2e", "fort save DC 18", "Fortitude"),
        ("classic-d20", "perc adv", "2d20kh1"),
        ("percentile", "spot 2 penalty dice", "Two penalty dice"),
        ("percentile", "listen penalty", "Penalty die"),
        ("savage-worlds", "Fighting wild atk", "+2 Wild Attack"),
        ("shadowrun", "sneak", "Sneaking"),
    ],
)
async def test_a_short_name_asks_for_its_check_at_once(table, game, typed, shown):
    await seat(table, game)

    card = await table.kara.check(typed)

    assert not card.private and shown in card.text


@pytest.mark.parametrize(
    ("game", "stats", "stat", "total"),
    [
        ("3d6-under", "parry 8", "parry", 9),
        ("blades", "hunt 1, study 1", "insight", 3),
        ("cyberpunk-red", "handgun 4", "handgun", 5),
        ("daggerheart", "major 4", "major", 5),
        ("percentile", None, "law", 6),
        ("savage-worlds", None, "toughness", 5),
        ("shadowrun", None, "physical_limit", 5),
        ("vampire", None, "max_willpower", 5),
    ],
)
async def test_a_signed_number_adds_to_a_stat_that_cannot_be_negative(table, game, stats, stat, total):
    await seat(table, game, stats)

    answer = await table.kara.slash("character set", stats=f"{stat} +1")

    assert f"{total - 1} → {total}" in answer.text.replace("*", "")


async def test_a_character_stored_with_a_stat_below_its_minimum_still_plays(table):
    await seat(table, "cyberpunk-red")
    await store_stats(table, stealth=-2)

    assert "Stealth" in (await table.kara.slash("character show")).text
    assert "−2 Stealth" in (await table.kara.check("Stealth DV 13")).text
    await table.kara.slash("character set", stats="dex=7")
    assert "+7 DEX −2 Stealth" in (await table.kara.check("Stealth DV 13")).text


async def test_a_stat_stored_under_what_is_now_an_alias_keeps_its_value(table):
    await seat(table, "percentile")
    await store_stats(table, Psych=70)

    assert "Psychology 70" in (await table.kara.check("psych")).text
