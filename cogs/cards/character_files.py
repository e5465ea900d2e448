"""What an import did, and the messages of an export."""

from msgspec import structs

from bot.locales import Phrase, Words, escape
from bot.table.character_files.exports import CharacterExport
from bot.table.character_files.import_plan import PlannedImport
from bot.table.chronicle.entry import ChronicleEntry
from cogs.cards.parts import Reply, lines
from cogs.cards.turn import entry_card

_MOST_REMARKS = 12
_MOST_FILES = 10
_MOST_BYTES = 24 * 2**20  # of a message: Discord takes no request over 25 MiB
_MOST_BYTES_AT_FIRST = 2**19  # a longer upload could miss the 3 seconds that a first answer has


def export_cards(say: Words, export: CharacterExport) -> list[Reply]:
    """Return the messages that carry an export's files. Large ones follow a message that has none."""
    text: str = say("party-exported", count=export.count)
    if len(export.files) > 1:
        text = say("party-exported-in-parts", characters=export.count, files=len(export.files))
    if export.left_out:
        rows = [f"- {escape(name)}: {escape(', '.join(parts))}" for name, parts in export.left_out.items()]
        text = lines(text, say("party-not-exported"), *rows)
    batches: list[list[tuple[str, bytes]]] = [[]]
    room = _MOST_BYTES_AT_FIRST
    for name, content in export.files:
        if len(content) > room or len(batches[-1]) == _MOST_FILES:
            batches.append([])
            room = _MOST_BYTES
        batches[-1].append((name, content))
        room -= len(content)
    return [Reply(text, files=batches[0]), *(Reply(files=each) for each in batches[1:])]


def remarks_card(say: Words, remarks: list[Phrase]) -> Reply:
    """Return the message that says what an import did not take just as the file has it."""
    rows = [say.phrase(each) for each in remarks[:_MOST_REMARKS]]
    if len(remarks) > _MOST_REMARKS:
        rows.append(say("party-more-faults", count=len(remarks) - _MOST_REMARKS))
    return Reply(lines(*rows))


def import_card(
    say: Words, by: str, plans: list[PlannedImport], entry: ChronicleEntry | None = None
) -> Reply:
    """Return the message that lists who was created, updated and left alone, and then the entry."""
    if not any(plan.changes_anything for plan in plans):
        return Reply(say("party-nothing-new"))
    rows = [say("party-imported", by=by)]
    for key in ("party-created", "party-updated", "party-unchanged"):
        names = [plan.character.name for plan in plans if _message_key(plan) == key]
        if names:
            rows.append(say(key, names=", ".join(names)))
    card = entry_card(say, entry) if entry else Reply()
    return structs.replace(card, content=lines(*rows, card.content))


def _message_key(plan: PlannedImport) -> str:
    if plan.old is None:
        return "party-created"
    return "party-updated" if plan.changes_anything else "party-unchanged"
