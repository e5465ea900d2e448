"""Cards for a table's settings, and for a change to them."""

from bot.locales import Words, escape, shorten
from bot.locales.languages import own_name
from bot.rules import System
from bot.table.overview import TableOverview
from bot.table.settings import SettingsChange
from bot.table.waiting.spans import write_span
from cogs.cards.chronicle import entry_summary
from cogs.cards.getting import add_buttons, holdings
from cogs.cards.make_button import make_button
from cogs.cards.parts import Colour, Embed, Reply, lines


def overview_card(say: Words, overview: TableOverview) -> Reply:
    """Return a table's settings."""
    table = overview.table
    system = overview.system
    settings = {
        "system": escape(f"{system.name}: {system.description}".rstrip(": ")),
        "packages": _name_list(overview.package_names),
        "gms": escape(", ".join(gm.name for gm in table.gms)) or say("table-no-gm"),
        "engagement": say(f"engagement-{table.engagement or system.engagement}"),
        "counters": str(table.counters),
        "language": own_name(table.language),
        "remind": escape(write_span(say, table.remind)) if table.remind else "",
        "characters": _name_list(overview.character_names) or say("table-no-characters"),
    }
    rows = [f"**{say(f'term-{term}')}** {text}" for term, text in settings.items() if text]
    if tokens := overview.tokens:
        rows.append(f"**{say('term-model')}** {table.model}")
        rows.append(say("model-tokens-left", left=tokens.left, most=tokens.cap))
    rows += [say.phrase(warning) for warning in overview.warnings]
    rows.append(sharing_note(say, overview.shared_from))
    return Reply(embed=Embed(say("table-title"), lines(*rows), colour=Colour.OPEN), rows=[[make_button(say)]])


def settings_change_card(say: Words, change: SettingsChange, *, by_taps: bool = False) -> Reply:
    """Return what has changed at a table and, after a choice of system, what to try and to add.

    A table that was set up `by_taps` is pointed to a button, not to commands.
    """
    rows = []
    if change.entry.changes or not change.seating:
        rows.append(entry_summary(say, change.entry))
    if change.seating:
        rows.append(entry_summary(say, change.seating))
    if change.model_host:
        rows.append(say("model-turned-on", host=change.model_host))
    rows += [say.phrase(warning) for warning in change.warnings]
    rows.append(sharing_note(say, change.shared_from))
    if by_taps:
        rows.append(say("setup-next"))
    elif change.new_system:
        rows.append(first_steps(say, change.new_system))
    if change.suitable:
        rows.append("\n" + holdings(say, change.suitable))
    make = [make_button(say)] if by_taps or change.new_system else []
    return Reply(lines(*rows), rows=[make + add_buttons(say, change.suitable)])


def first_steps(say: Words, system: System) -> str:
    """Return the commands that a system suggests trying first, or else point to the button."""
    if not system.first_steps:
        return say("setup-next")
    return lines(say("table-try-first"), *(f"- {_as_code(step)}" for step in system.first_steps))


def _as_code(text: str) -> str:
    """Return text as one line of code, or escaped if a backtick in it would end the code early."""
    line = " ".join(text.split())
    if "`" in line:
        return escape(line)
    return f"`{line}`"


def _name_list(names: list[str]) -> str:
    return escape(shorten(", ".join(names), 600))


def sharing_note(say: Words, shared_from: int | None) -> str:
    """Return the line that names the channel whose table this is, if that is another."""
    if not shared_from:
        return ""
    return say("table-is-shared", channel=str(shared_from))
