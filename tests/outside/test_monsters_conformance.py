"""Every monster of both reference documents, held against its own text.

`ALL_MONSTERS=1` takes all of them to a table, where the default run takes a few.
"""

import json
import os
import re
from functools import cache
from random import Random

import pytest

from bot.dice import RANDOM
from bot.outside.fifth import monsters_2014, monsters_2024
from bot.table.caller import Caller, Person
from bot.table.character_files.imports import import_characters
from bot.table.ids import new_id
from bot.table.reader.options import CheckOptions
from bot.table.reader.roll_text import read_roll
from bot.table.reader.table_names import table_names
from bot.table.rolls.actions import targets_wanted
from bot.table.runner import OperationRunner
from bot.table.settings import NewSettings, set_up

GAMES = {"2014": "5e", "2024": "5e-2024"}
SAMPLE = 12

BONUS = re.compile(r"Attack(?: Roll)?: ([+-]\d+)")
SAVE = re.compile(r"DC (\d+) (\w{3})\w* (?:or \w+ )?saving throw|([A-Z]\w\w)[a-z]* Saving Throw:_? DC (\d+)")
DAMAGE = re.compile(r"(\d+) (?:\(([^)]*)\) )?(?:(\w+)(?: or \w+)? )?damage")
SOMETIMES = re.compile(
    r"(?:,? or|—or|, plus|,) \d+ \([^)]*\) \w+ damage (?:if|while|with|at range|in Small)[^,.—]*"
)


@cache
def read(folder):
    """Return an edition's monsters by name, and each printed action as a monster, a name and a text."""
    if folder.name == "2014":
        content = (folder / "5e-SRD-Monsters.json").read_bytes()
        entries = monsters_2014.read_monsters(content)
        printed = [
            (monster["name"], each["name"], each["desc"])
            for monster in json.loads(content)
            for part in ("actions", "reactions", "legendary_actions")
            for each in monster.get(part, [])
        ]
    else:
        files = [(folder / f"Creature{each}.json").read_bytes() for each in ("", "Action", "Trait")]
        entries = monsters_2024.read_monsters(*files)
        names = {each["pk"]: each["fields"]["name"] for each in json.loads(files[0])}
        rows = [each["fields"] for each in json.loads(files[1])]
        printed = [(names[each["parent"]], each["name"], each["desc"]) for each in rows]
    actions = []
    for monster, name, text in printed:
        own, *options = re.split(r"(?:\n| - )(\w+ (?:Breath|Roar))[.:] ", text)
        actions += [
            (monster, *each) for each in [(name, own), *zip(options[::2], options[1::2], strict=True)]
        ]
    return {each.name: each for each in entries}, actions


def dice_in(text):
    return " + ".join(
        f"{dice.replace(' ', '') or flat} {kind.lower()}".strip() for flat, dice, kind in DAMAGE.findall(text)
    )


def first_sentence(text):
    return re.split(r"\.(?:\s|$)", text)[0]


def expected_attack(text):
    hit = re.split(r"Hit: " if "Hit: " in text else r"(?:ft|feet)\. (?!or)", text, maxsplit=1)[1]
    always = SOMETIMES.sub("", first_sentence(hit).partition(" must ")[0])
    return f"Attack {BONUS.search(text)[1]}", dice_in(always), False


def expected_save(text):
    save = SAVE.search(text)
    after = text[save.end() :]
    failure = re.split(r"Failure:?|On a failed save,|On a failure,", after, maxsplit=1)
    at_once = re.match(r"[^.]*(?: or |taking )", after) and save[1]
    dice = dice_in(first_sentence(after if at_once else failure[-1]))
    roll = f"{(save[2] or save[3]).title()} save DC {save[1] or save[4]}"
    return roll, dice, bool(dice and re.search(r"[Hh]alf (as much|the \w* ?damage|damage)", after))


def meaning(action):
    """Return the roll, the damage and whether a save halves it, in the words of an action."""
    words = action.partition("#")[0]
    roll = re.search(r"Attack [+-]\d+|\w+ save DC \d+", words)
    dice = re.search(r"damage (.*?)(?= half| condition| cost| *$)", words)
    return roll and roll[0], dice[1] if dice else "", " half" in words


@pytest.mark.parametrize("edition", GAMES)
def test_each_bonus_difficulty_and_die_is_the_one_in_the_text(conformance, edition):
    monsters, printed = read(conformance / "srd" / edition)
    counted = 0
    only_text = []
    wrong = []
    for monster, title, text in printed:
        is_attack = BONUS.search(text)
        if not (is_attack or SAVE.search(text)):
            continue
        counted += 1
        actions = monsters[monster].sheet.actions
        name = title.partition("(")[0].strip()
        if meaning(actions[name])[0] is None:
            only_text.append((monster, name))
            continue
        expected = {name: expected_attack(text) if is_attack else expected_save(text)}
        if re.search(r"makes one bite attack", text):
            expected = {name: meaning(actions["Bite"])}
        elif is_attack and SAVE.search(text) and "the kraken must" not in text:
            expected[f"{name} save"] = expected_save(text)
        found = {each: meaning(actions.get(each, "")) for each in expected}
        if found != expected:
            wrong.append((monster, found, expected))

    print(f"{edition}: {counted - len(only_text)} of {counted} roll by themselves, and not {only_text}")
    assert not wrong, "\n".join(map(str, wrong))
    assert len(monsters) == {"2014": 334, "2024": 331}[edition]
    assert len(only_text) <= counted // 100


async def misread_actions(context, name):
    """Return the actions of a stored monster that do anything but what their words say."""
    character = (await context.roster()).find(name)
    names = (await table_names(context)).with_actions_of(character)
    wrong = []
    for action in character.actions:
        words, _, text = (each.strip() for each in action.text.partition("#"))
        if action.add_on or action.reaction:
            assert words.startswith(("add-on", "reaction"))
            continue
        readings = read_roll(names, names.sheet(character), CheckOptions(what=action.name, character=name))
        assert not (readings.doubt or readings.refusal), (name, action, readings)
        (reading,) = readings.found
        terms = reading.request.terms
        does = reading.request.action
        roll, dice, half = meaning(words)
        is_attack = terms.profile == "attack"
        found_roll = None
        if is_attack:
            found_roll = f"Attack {sum(each.amount for each in terms.bonuses):+}"
        elif terms.difficulty:
            found_roll = f"{terms.approach.skill[:3].title()} save DC {terms.difficulty}"
        found = (
            (does.name, terms.stakes, found_roll, does.half, reading.times),
            re.sub(r"[][ ]", "", terms.follow_up_dice),
            [each.name for each in does.conditions],
            [(each.amount, each.track.lower()) for each in does.costs],
            found_roll is None or (await targets_wanted(context, character, action))[1] > 0,
        )
        costs = re.findall(r"cost (?:(\d) )?(.*?)(?= cost |$)", words)
        expected = (
            (action.name, text, roll, half, int(words[0]) if words[:1].isdecimal() else 1),
            re.sub(r"([+-]\d+) ([a-z]+)", r"\2\1", dice).replace(" ", ""),  # a type labels its dice
            re.findall(r"condition (\w+)", words),
            [(int(amount or 1), track.lower()) for amount, track in costs],
            True,
        )
        if found != expected:
            wrong.append((name, action.name, found, expected))
    return wrong


@pytest.mark.parametrize("edition", GAMES)
async def test_a_table_takes_each_sheet_and_reads_each_action_as_it_is_meant(conformance, edition, tmp_path):
    monsters = list(read(conformance / "srd" / edition)[0].values())
    if not os.environ.get("ALL_MONSTERS"):
        monsters = Random(edition).sample(monsters, SAMPLE)
    runner = OperationRunner(tmp_path, RANDOM)
    await runner.open()
    wrong = []
    try:
        for at, monster in enumerate(monsters):
            gm = Caller(person=Person(1, "Morgan"), channel_id=1 + at // 20, alone=True, manages_channel=True)
            if at % 20 == 0:
                await runner.run(new_id(), gm, set_up, NewSettings(system=GAMES[edition]))
            sheet = monster.sheet
            name = f"Foe {at}"
            parts = {part: getattr(sheet, part) for part in ("stats", "tracks", "actions", "notes")}
            content = json.dumps({"name": name, "npc": True, **parts}).encode()
            await runner.run(new_id(), gm, import_characters, f"{monster.name}.json", content)
            wrong += (await runner.run(new_id(), gm, misread_actions, name)).result
    finally:
        await runner.close()

    assert not wrong, "\n".join(map(str, wrong))
