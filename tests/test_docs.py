"""The manual's examples run, its links lead somewhere, and its generated parts are current."""

import asyncio
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from discord import AppCommandOptionType

from bot.cli import main
from bot.cli.practice.typed_commands import read_command, with_mentions
from bot.rules import load_system
from bot.rules.files import SHIPPED
from bot.rules.loading import systems_in
from bot.table.reader.short_forms import find_form
from bot.table.systems.short_form_review import names_at_empty_table
from cogs.core.responder import Responder
from docs import generate
from tests.games import GAMES, shipped_game
from tests.loopback import File

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")))
}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"`([^`\n]+)`")
GAME_OR_COMMAND = re.compile(r"<!-- examples: (\S+) -->|(?:^|(?<![\w/])`)(/[a-z][^`\n]*)", re.MULTILINE)
FOLDERS = re.compile(r"/(home|root|data)\b|/\w+/")


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return [body for kind, body in FENCED.findall(text_of(page)) if kind == language]


def rows(page, heading, table=0):
    """The code in each cell of each row, of a table under this heading."""
    section = text_of(page).split(f"## {heading}\n")[1].split("\n## ")[0]
    lines = re.findall(r"(?:^\|.*\n)+", section, re.MULTILINE)[table].splitlines()[2:]
    return [[CODE.findall(cell) for cell in line.split("|")[1:-1]] for line in lines]


def rollcard(line):
    return CliRunner().invoke(main, shlex.split(line, comments=True)[1:], input="\n" * 10)


@pytest.fixture(scope="module")
def tree():
    return asyncio.run(generate.command_tree())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


# Pages


def test_generated_files_are_current(tree):
    stale = [path.name for path, text in generate.files(tree).items() if path.read_text("utf-8") != text]

    assert not stale, "run `make docs`"


def test_the_games_page_says_which_were_checked():
    checked = [game for row in rows("games.md", "How far to trust them") for game in row[0]]

    assert checked == sorted(path.name for path in systems_in(SHIPPED))


def test_every_game_with_short_forms_has_examples_that_it_reads():
    table = rows("notation.md", "A game's short forms")
    examples = {game: [text for cell in row[1:] for text in cell] for row in table for game in row[0]}

    assert examples.keys() == {game for game in GAMES if shipped_game(game).short_forms}
    for game, texts in examples.items():
        system = shipped_game(game)
        names = names_at_empty_table(system)
        assert [text for text in texts if not find_form(names, system.short_forms, text)] == [], game


def test_every_link_and_anchor_resolves():
    broken = []
    for page, path in PAGES.items():
        prose = CODE.sub("", FENCED.sub("", text_of(page)))
        for link in re.findall(r'(?:\]\(|src=")(?!https://)([^)"]+)', prose):
            name, _, anchor = link.partition("#")
            target = path.parent / name if name else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page, link))

    assert not broken


def anchors(path):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", path.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_links_every_page_and_every_picture_is_shown():
    manual = "".join(map(text_of, PAGES))

    assert [page for page in PAGES if f"{page})" not in text_of("README.md")] == ["README.md"]
    assert all(f"pictures/{path.name}" in manual for path in ROOT.glob("docs/pictures/*.png"))


def test_the_files_and_make_targets_that_it_names_exist():
    manual = "".join(map(text_of, PAGES))
    paths = re.findall(r"`((?:bot|cogs|docs|deploy|tests)/[\w/-]+(?:/|\.py))`", manual)
    targets = re.findall(r"(?:^|`)make ([a-z-]+)", manual, re.MULTILINE)
    makefile = (ROOT / "Makefile").read_text()

    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert [target for target in targets if f"\n{target}:" not in makefile] == []


# Files and the terminal


def test_terminal_commands_and_python_run(folder, monkeypatch):
    """The author tools run. The others need a bot or its data, so only their options are read."""
    monkeypatch.syspath_prepend(folder)
    for page in PAGES:
        for line in "".join(blocks(page, "sh")).splitlines():
            if line.startswith("rollcard "):
                result = rollcard(line if "rollcard system" in line else f"{line.split('#')[0]} --help")
                assert result.exit_code == 0, (line, result.output)
        for code in blocks(page, "python"):
            exec(compile(code, page, "exec"), {})
    del sys.modules["moves"]


def test_console_blocks_show_what_is_printed(folder):
    shutil.copytree(SHIPPED / "classic-d20", "my-game", ignore=shutil.ignore_patterns("tests"))
    (folder / "my-game/tests").mkdir()
    (folder / "my-game/tests/rest.yaml").write_text(blocks("author-tools.md", "yaml")[0])

    for page in PAGES:
        for block in blocks(page, "console"):
            line, _, printed = block.partition("\n")
            assert rollcard(line.removeprefix("$ ")).output == printed


@pytest.mark.parametrize(
    "system",
    [
        pytest.param(text, id=text.split()[1])
        for page in PAGES
        for text in blocks(page, "yaml")
        if text[:3] == "id:"
    ],
)
def test_a_whole_system_has_no_fault(folder, system):
    (folder / "system.yaml").write_text(system, encoding="utf-8")

    assert "No faults, no warnings" in rollcard("rollcard system check system.yaml").output


def test_the_translation_fits_its_system(folder):
    (folder / "translations").mkdir()
    (folder / "system.yaml").write_text(blocks("systems.md", "yaml")[0], encoding="utf-8")
    (folder / "translations/de.yaml").write_text(blocks("languages.md", "yaml")[0], encoding="utf-8")

    assert "No faults, no warnings" in rollcard("rollcard system check .").output


def test_the_script_plays(folder):
    (folder / "tests").mkdir()
    (folder / "system.yaml").write_text("id: scripted\nmechanics: {}")
    (folder / "mechanics.js").write_text(blocks("scripts.md", "js")[0])
    (folder / "tests/slip.yaml").write_text(
        "name: a slip\nsetup: { player: { stats: { might: 1, hp: 5 } } }\n"
        "steps: [{ action: do, input: leap, faces: [1, 2], expect: { total: 4, state: { hp: 3 } } }]"
    )

    assert "1 passed, 0 failed" in rollcard("rollcard system test .").output


# At the table


class Reader:
    """Types the manual's commands, as a GM who plays Kara, beside Bran and an Ogre."""

    def __init__(self, table, tree):
        self.table = table
        self.refusals = []
        self.commands = dict(generate.commands_in(tree))
        self._people = {"kara": int(table.kara.id), "bran": int(table.bran.id)}
        self._listed = [
            {
                "path": name.split(),
                "invocation": name,
                "options": [
                    {
                        "choices": [],
                        **each,
                        "type": AppCommandOptionType(each["type"]).name,
                        "required": False,
                    }
                    for each in command.get("options", [])
                ],
            }
            for name, command in self.commands.items()
        ]

    def read(self, text):
        """As the practice page would, but a required option may be left out."""
        command, options = read_command(with_mentions(text, self._people), self._listed, self._people, {})
        return command["invocation"], options

    def is_whole(self, text):
        name, options = self.read(text)
        specs = self.commands[name].get("options", [])
        return all(each["name"] in options for each in specs if each.get("required"))

    async def sit_down(self, game):
        table = self.table
        self.channel = table.channel(f"{game}-{len(table.discord.world.channels)}")
        await self.play("/table gm")
        await self.play(f"/table setup system:{game}")
        await table.bran.slash("character create", channel=self.channel, name="Bran")
        await self.play("/character create name:Ogre npc:True")
        await self.play(load_system(game).first_steps[0])

    async def answer(self, text):
        name, options = self.read(text)
        for each in self.commands[name].get("options", []):
            if each["type"] == AppCommandOptionType.integer.value and each["name"] in options:
                options[each["name"]] = int(options[each["name"]])
        self.refusals.clear()
        return await self.table.gm.slash(name, channel=self.channel, **options)

    async def play(self, text):
        answer = await self.answer(text)
        assert not self.refusals and "is not a term" not in answer.text, (text, answer)
        return answer


@pytest.fixture
def reader(table, tree, monkeypatch):
    reader, send_error = Reader(table, tree), Responder.send_error

    async def noted(visit, error):
        reader.refusals.append(error)
        await send_error(visit, error)

    monkeypatch.setattr(Responder, "send_error", noted)
    return reader


async def test_slash_commands_exist_and_those_after_a_games_name_play(reader, tree):
    families = {f"/{node['name']}" for node in tree}
    for page in PAGES:
        seated = False
        prose = FENCED.sub(lambda block: block[2] if block[1] == "text" else "", text_of(page))
        for game, text in GAME_OR_COMMAND.findall(prose):
            if game:
                seated = game != "none"
                if seated:
                    await reader.sit_down(game)
            elif text not in families and not FOLDERS.match(text) and reader.is_whole(text) and seated:
                await reader.play(text)


async def test_the_words_of_a_check_read_as_terms(reader):
    for _, examples, (game,) in rows("running-a-table.md", "Asking for a check"):
        await reader.sit_down(game)
        for words in examples:
            assert "**Stakes** a deed" in (await reader.play(f"/check what:{words}: a deed")).text


async def test_the_words_of_a_fight_play(reader):
    def examples(heading):
        return [text for row in rows("fights.md", heading) for text in row[0]]

    await reader.sit_down("5e")
    await reader.play("/character create name:Goblin stats:max_hp 99 npc:True")
    await reader.play("/turn start")
    for who in examples("Turn order")[2:]:
        await reader.play(f"/turn join who:{who}")
    for words in examples("Actions"):
        await reader.play(f"/roll {words}")
    for effect in examples("Conditions"):
        await reader.play(f"/condition add name:Hexed does:{effect}")

    for level in (1, 2, 3):
        await reader.play(f"/track create character:Kara name:Slots {level} size:9 reset:long")
    for words in examples("Saving an action"):
        await reader.play(f"/macro save character:Kara name:Trick dice:{words}")


async def test_a_package_of_your_own_uploads(reader):
    await reader.sit_down("5e")
    file = File("fen.yaml", blocks("packages.md", "yaml")[0].encode())
    await reader.table.gm.slash("system upload", channel=reader.channel, file=file)
    await reader.play("/turn start")
    await reader.play("/turn join who:Bog Hag")

    assert "Claw" in (await reader.play("/roll dice:Claw vs Kara as:Bog Hag")).text


async def test_character_files_import(reader):
    await reader.sit_down("generic")
    for kind in ("yaml", "csv"):
        file = File(f"party.{kind}", blocks("characters-in-files.md", kind)[0].encode())
        answer = await reader.table.gm.slash("character import", channel=reader.channel, file=file)
        assert not reader.refusals, answer


async def test_notation_rolls_or_is_refused_as_its_tables_say(reader):
    def column(heading, index):
        return [text for row in rows("notation.md", heading) for text in row[index]]

    await reader.sit_down("generic")
    whole = column("Dice and arithmetic", 0) + column("Whole rolls", 0)
    rolled = [text for text in whole if re.search(r"d[\d%F{]", text)]
    rolled += column("Coming from another roller", 0) + column("Coming from another roller", 3)
    rolled += column("When you are asked", 1)
    for text in rolled:
        await reader.play(f"/roll {text}")

    for modifier in column("Modifiers", 0):
        for optional in ("", r"\1"):
            text = re.sub(r"\[(.)\]", optional, modifier).replace("N", "2").replace("C", "=2")
            await reader.play(f"/roll 4d10{'>=8' if text[0] == 'f' else ''}{text} + 1")

    for typed, meant in rows("notation.md", "When you are asked"):
        for text in typed:
            answer = await reader.answer(f"/roll {text}")
            shown = answer.text.replace("\\", "")
            assert answer.private and any(each in shown for each in meant), (text, answer)
