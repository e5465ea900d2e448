"""The chronicle as files."""

import csv
import html
import io
import json
import re

import pytest
from markdown_it import MarkdownIt

from cogs.export import formats

FORMATS = ["markdown", "html", "csv", "json"]
NASTY = "=1+1 **b** ~~s~~ <script>x</script> [a](https://b.example) &amp; `c` \\\n# head\n- item\n1. one\n---"


def files_of(answer):
    return [file for message in (answer.message, *answer.followups) for file in message.files]


async def exported(person, style):
    answer = await person.slash("chronicle export", format=style)
    assert answer.private
    (file,) = files_of(answer)
    return file.data.decode("utf-8-sig")


async def test_users_text_stays_text_in_every_format(table):
    await table.kara.slash("story", text=NASTY)
    await table.kara.slash("roll", dice="4d6kh3*2 _so_ <i>")
    typed = json.loads(await exported(table.bran, "json"))[0]["text"]
    assert typed.split() == NASTY.split()

    story, roll = csv.DictReader(io.StringIO(await exported(table.bran, "csv")))
    assert story["text"] == f"'{typed}" and "_so_ <i>" in roll["details"]

    page = await exported(table.bran, "html")
    assert html.escape(typed).replace("**b** ~~s~~", "<b>b</b> <s>s</s>") in page
    assert "<script" not in page and "<i>" not in page

    page = MarkdownIt("gfm-like").render(await exported(table.bran, "markdown"))
    assert set(re.findall(r"<(\w+)", page)) == {"h1", "h2", "p", "br", "code", "strong", "s", "blockquote"}
    assert set(typed.split()[3:-1]) <= set(html.unescape(re.sub("<.*?>", "", page)).split())


async def test_nothing_is_shortened_and_nothing_hidden_reaches_a_player(game, ogre):
    await game.kara.slash("roll", dice="4 300d100")  # too long for a card, and not for the chronicle
    card = await game.gm.check("Jump", player=game.kara, profile="feat")
    await (await game.kara.press(card, "Argue")).submit(difficulty="6")
    form = await game.gm.press(card, "Hold")
    await form.submit(reason := "wide " * 55 + "indeed")

    for style in FORMATS:
        text = await exported(game.kara, style)
        assert "…" not in text and reason in text and text.count("300d100") >= 4
        assert "Ogre" not in text and "Ogre" in await exported(game.gm, style)


@pytest.mark.parametrize("style", FORMATS)
async def test_a_long_export_comes_in_whole_files_and_a_button_fetches_the_rest(table, monkeypatch, style):
    monkeypatch.setattr("tests.loopback.interaction.MAX_FILE", 6000)
    monkeypatch.setattr("cogs.export.upload._MOST_FILES", 2)
    monkeypatch.setattr("cogs.export.upload._MOST_SECONDS", -1)
    for n in range(25):
        await table.kara.slash("story", text=f"scene{n} " + "é" * 900)

    answer = await table.bran.slash("chronicle export", format=style)
    files = files_of(answer)
    assert answer.followups[-1].buttons == ["Send the rest"]
    while answer.followups and answer.followups[-1].buttons:
        answer = await table.bran.press(answer.followups[-1], "Send the rest")
        files += files_of(answer)

    texts = [file.data.decode("utf-8-sig") for file in files]
    assert [int(n) for n in re.findall(r"scene(\d+)", "".join(texts))] == list(range(25))
    assert all(len(file.data) <= 6000 for file in files)
    assert len({file.filename for file in files}) == len(files)
    assert len({text[:8] for text in texts}) == 1
    assert style != "json" or all(map(json.loads, texts))


@pytest.mark.parametrize("style", FORMATS)
async def test_a_long_export_is_written_by_a_worker_and_reads_the_same(game, monkeypatch, style):
    for n in range(4):
        await game.kara.slash("say", text=f"scene{n}")
        await game.gm.slash("roll", dice=f"1d6 # trap{n}", secret=True)
    in_one_batch = [await exported(each, style) for each in (game.gm, game.bran)]

    def note(self, stored, previous):
        written_by_the_bot.append(stored)
        return entry(self, stored, previous)

    written_by_the_bot = []
    entry = formats.FORMATS[style].entry
    monkeypatch.setattr(formats.FORMATS[style], "entry", note)
    monkeypatch.setattr("bot.table.chronicle.exports.BATCH_SIZE", 3)  # which parts a secret from its copy

    assert [await exported(each, style) for each in (game.gm, game.bran)] == in_one_batch
    assert in_one_batch[0].count("trap") >= 4 and "trap" not in in_one_batch[1]
    assert len(written_by_the_bot) <= 2 * 3  # only each reader's last batch


async def test_an_empty_chronicle_has_nothing_to_export(table):
    assert "Nothing has happened" in (await table.kara.slash("chronicle export")).text
