"""One round of a fifth-level fight, played by typing and by **Act**, with its effort counted."""

import pytest

from bot.rules import load_system
from bot.table.characters.character import read_character
from bot.table.characters.sheets import sheet_of
from tests.scenes import play_scene


class Round:
    """The people of the practice scene, whose commands and presses are counted."""

    def __init__(self, table, people, by_act):
        self.table = table
        self.people = people
        self.by_act = by_act
        self.commands = 0
        self.presses = 0
        self.first_message = len(self.public()) - 1  # the first turn's

    def public(self):
        return [each for each in self.table.general.messages if not each.private]

    def turn_message(self):
        return next(each for each in reversed(self.public()) if "Act" in each.buttons)

    async def act(self, who, action, *targets, dice=()):
        person = self.people[who]
        self.table.dice(*dice)
        earlier = len(self.public())
        if self.by_act:
            actions = await self.press(who, self.turn_message(), "Act")
            await person.choose(await person.choose(actions, action), *targets)
            self.presses += 2
        else:
            await person.slash("roll", dice=f"{action} vs {', '.join(targets)}")
            self.commands += 1
        return self.public()[earlier]

    async def press(self, who, message, start, dice=()):
        self.table.dice(*dice)
        self.presses += 1
        return await self.people[who].press(
            message, next(each for each in message.buttons if each.startswith(start))
        )

    async def end_turn(self, who):
        await self.press(who, self.turn_message(), "Next")

    async def characters(self):
        rows = await self.table.database.fetch("SELECT version, body FROM characters")
        return {each.name: each for each in (read_character(*row) for row in rows)}

    async def numbers(self, stat):
        system = load_system("5e")
        return {name: sheet_of(system, each).number(stat) for name, each in (await self.characters()).items()}

    async def conditions(self):
        everyone = (await self.characters()).items()
        return {name: [each.label for each in one.conditions] for name, one in everyone if one.conditions}


@pytest.mark.parametrize(("by_act", "most_commands", "most_presses"), [(False, 7, 17), (True, 0, 38)])
async def test_the_reference_round(table, by_act, most_commands, most_presses):
    people, _ = await play_scene(table, "5e")
    play = Round(table, people, by_act)

    await play.act("Mira", "Bless", "Mira", "Kara", "Bran")
    await play.end_turn("Mira")

    fireball = await play.act(
        "Wren", "Fireball", "Goblin 1", "Goblin 2", "Bugbear", dice=[3] * 7 + [6, 7, 15, 11]
    )
    assert [each in fireball.text for each in ("= **27**", "**13** · down", "**27** · hurt")] == [True] * 3
    await play.end_turn("Wren")

    swings = await play.act("Kara", "Two Swings", "Dragon", dice=[9, 1, 20, 2, 3, 4, 1, 2, 3, 4])
    assert "+1d4 (1) Bless = **17** → **Hit**" in swings.text and "**Critical hit**" in swings.text
    await play.end_turn("Kara")

    stab = await play.act("Bran", "Rapier", "Bugbear", dice=[12, 2, 5])
    await play.press("Bran", stab, "Sneak Attack", dice=[1, 2, 3])
    assert "Bugbear: **15** · bloodied" in stab.text
    await play.end_turn("Bran")

    slash = await play.act("GM", "Rusty Blade", "Wren", dice=[10, 4])
    assert "Take 6" in slash.buttons
    await play.press("Wren", slash, "Shield")
    assert "### Miss" in slash.text
    await play.end_turn("GM")

    club = await play.act("GM", "Spiked Club", "Mira", dice=[16, 2, 3])
    await play.press("Mira", club, "Take 8")
    await play.press("Mira", play.public()[-1], "Roll", dice=[6, 2])
    assert await play.conditions() == {
        "Mira": ["Concentrating (Bless)", "Bless"],
        "Kara": ["Bless"],
        "Bran": ["Bless"],
        "Wren": ["Shield"],
    }
    await play.end_turn("GM")

    breath = await play.act("GM", "Fire Breath", "Mira", "Wren", "Kara", "Bran", dice=[4] * 6 + [1])
    for who, faces in (("Wren", [13]), ("Kara", [5, 1]), ("Bran", [7, 1]), ("Mira", [3, 1])):
        await play.press(who, breath, "Roll", dice=faces)
    save = play.public()[-1]
    await play.press("Mira", save, "Roll", dice=[8, 1])

    assert "**Difficulty** 12" in save.text and await play.conditions() == {"Wren": ["Shield"]}
    assert await play.numbers("hp") == {
        "Mira": 38 - 8 - 25,
        "Wren": 32 - 12,
        "Kara": 49 - 12,
        "Bran": 38 - 12,
        "Goblin": 8,
        "Goblin 1": 0,
        "Goblin 2": 0,
        "Goblin 3": 8,
        "Bugbear": 60 - 27 - 15,
        "Dragon": 120 - 11 - 14,
    }
    slots = [await play.numbers(name) for name in ("Slots 1", "Slots 3", "Flame")]
    assert (slots[0]["Mira"], slots[0]["Wren"], slots[1]["Wren"], slots[2]["Dragon"]) == (3, 3, 1, 0)
    assert play.commands <= most_commands and play.presses <= most_presses
    assert len(play.public()) - play.first_message <= 16
    print(play.commands, play.presses, len(play.public()) - play.first_message)
