"""`/help`."""

from discord import Interaction, app_commands

from bot.locales import ENGLISH, Words
from bot.rules.names import covering, fold, pick_word
from bot.table.context import Context
from bot.table.suggestions import Suggestion, names
from cogs.cards.make_button import make_button
from cogs.cards.parts import Button, Colour, Embed, Reply, route
from cogs.core.autocomplete import autocomplete, suggest
from cogs.core.cog import Cog, on
from cogs.core.responder import Responder

# Buttons name a topic by its position, so add new ones at the end.
TOPICS = ("start", "dice", "checks", "arguing", "characters", "story", "table", "fights")


async def _suggest_topics(_context: Context, typed: str) -> list[Suggestion]:
    return [(topic, topic) for topic in _topics_about(typed, ENGLISH)] or names(typed, TOPICS)


def _topics_about(typed: str, say: Words) -> list[str]:
    """Return the topics whose name or title begins so, and then those whose text covers it."""
    wanted = fold(typed)
    named = [each for each in TOPICS if each.startswith(wanted)]
    titled = [each for each in TOPICS if wanted in fold(say(f"help-{each}-title"))]
    # The first page only points to the others.
    in_text = covering(typed, {each: say(f"help-{each}") for each in TOPICS})
    in_text.sort(key=lambda each: each == "start")
    return list(dict.fromkeys([*named, *titled, *in_text]))


class HelpCog(Cog):
    """The help pages."""

    @app_commands.command()
    @autocomplete(topic=suggest(_suggest_topics))
    async def help(self, interaction: Interaction, topic: str = "start") -> None:
        """Show the page on a topic."""
        responder = self.responder(interaction)
        say = responder.own
        found = [topic] if topic in TOPICS else _topics_about(topic, say) or _topics_about(topic, ENGLISH)
        await responder.post_private(
            _help_card(say, found[0] if found else pick_word("topic", topic, TOPICS))
        )

    @on("help")
    async def press_topic(self, responder: Responder, position: int) -> None:
        """Turn to another topic."""
        await responder.redraw(_help_card(responder.own, TOPICS[position]))


def _help_card(say: Words, topic: str) -> Reply:
    buttons = []
    for position, other in enumerate(TOPICS):
        if other != topic:
            buttons.append(Button(say.plain(f"help-{other}-title"), route("help", position)))
    embed = Embed(say(f"help-{topic}-title"), say(f"help-{topic}"), colour=Colour.OPEN)
    make = [make_button(say)] if topic == TOPICS[0] else []
    return Reply(embed=embed, rows=[make, buttons])
