"""The four formats. A file is an opening, some entries and a closing, so that each part stands alone."""

import csv
import html
import io
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from bot.locales import escape, readable
from bot.locales.prose import SPOILER
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.chronicle.pages import StoredEntry
from bot.table.threads import Places
from cogs.cards.chronicle import entry_words, heading, is_narration, place_name
from cogs.export.entry_text import UnabridgedWords, details, full_outcome
from cogs.export.markup import as_commonmark, as_html, as_plain, prose_as_commonmark

_STYLE = (Path(__file__).parent / "story.css").read_text(encoding="utf-8")
_CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'"  # so that the page fetches nothing
_COLUMNS = "id time kind check user_id user subject text total outcome manual hidden summary details"
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads accents
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


class EntryPosition(msgspec.Struct, frozen=True):
    """Where an entry stands in a chronicle, which is all that the next one needs to know of it."""

    id: int
    at: int
    channel_id: int


class ExportFormat:
    """How one kind of file is written. `place` is the channel's name, for the title."""

    extension: ClassVar[str]
    closing: ClassVar[str] = ""

    def __init__(self, say: UnabridgedWords, place: str) -> None:
        self.say = say
        self.place = place
        self.places: Places = {}  # if it covers threads

    def opening(self, part: int) -> str:
        """Return the start of the file numbered `part`."""
        raise NotImplementedError

    def entry(self, stored: StoredEntry, previous: EntryPosition | None) -> str:
        """Return one entry. `previous` is the entry before it in the same file."""
        raise NotImplementedError

    def _title(self, part: int) -> str:
        title = self.say("export-title", place=self.place)
        if part == 1:
            return title
        return f"{title} · {self.say('export-part', number=part)}"

    def _place(self, stored: StoredEntry) -> str:
        return place_name(self.say, self.places[stored.channel_id])

    def _new_place(self, stored: StoredEntry, previous: EntryPosition | None) -> str:
        """Return the entry's thread or channel if a heading should name it, or else ""."""
        if previous and previous.channel_id == stored.channel_id and not _new_day(stored, previous):
            return ""
        return self._place(stored) if self.places else ""

    def _heading(self, stored: StoredEntry) -> str:
        return heading(self.say, stored.entry, stored.check_number)


class MarkdownFormat(ExportFormat):
    """CommonMark, for notes and wikis."""

    extension = "md"

    def opening(self, part: int) -> str:
        """Return the title."""
        return f"# {' '.join(as_commonmark(self._title(part)))}\n\n{self.say('export-times')}\n"

    def entry(self, stored: StoredEntry, previous: EntryPosition | None) -> str:
        """Return a paragraph, under a heading if it is the first of its day."""
        entry = stored.entry
        lock = " 🔒" if stored.hidden else ""
        parts = [f"`{_time(stored):%H:%M}`{lock} {self._heading(stored)}"]
        needs_block = is_narration(entry) and (len(entry.text.splitlines()) > 1 or SPOILER in entry.text)
        if entry.text and not needs_block:
            parts.append(f"“{entry_words(entry)}”")
        parts += details(self.say, entry)
        if outcome := full_outcome(self.say, entry):
            parts.append(f"→ **{outcome}**")
        first, *rest = as_commonmark("\n".join(parts))
        if needs_block:
            first += f"\n{prose_as_commonmark(entry.text)}\n"
        paragraph = "  \n".join([first, *rest])
        if place := self._new_place(stored, previous):
            paragraph = f"### {' '.join(as_commonmark(escape(place)))}\n\n{paragraph}"
        if day := _new_day(stored, previous):
            return f"\n## {day}\n\n{paragraph}\n"
        return f"\n{paragraph}\n"


class HtmlFormat(ExportFormat):
    """A page that reads as a story, and needs no other file."""

    extension = "html"
    closing = "</main></body></html>\n"

    def opening(self, part: int) -> str:
        """Return the page's head, styles and title."""
        title = html.escape(as_plain(self._title(part)))
        return (
            f'<!doctype html>\n<html lang="{self.say.language}"><head><meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{_CONTENT_POLICY}">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{title}</title>\n<style>\n{_STYLE}</style></head>\n"
            f"<body><header><h1>{title}</h1><p>{as_html(self.say('export-times'))}</p></header><main>\n"
        )

    def entry(self, stored: StoredEntry, previous: EntryPosition | None) -> str:
        """Return an article, under a heading if it is the first of its day."""
        entry = stored.entry
        time = _time(stored)
        outcome = full_outcome(self.say, entry)
        title = as_html(self._heading(stored))
        if stored.hidden:
            title += f" <small>🔒 {as_html(self.say('export-hidden'))}</small>"
        parts = []
        if day := _new_day(stored, previous):
            parts.append(f"<h2>{day}</h2>\n")
        if place := self._new_place(stored, previous):
            parts.append(f'<h2 class="place">{html.escape(place)}</h2>\n')
        parts += [
            f'<article class="{_css_class(entry, outcome)}" style="--hue:{_hue(entry.by.id)}">',
            f'<time datetime="{time.isoformat()}">{time:%H:%M}</time>',
            f"<h3>{title}</h3>",
        ]
        if entry.text:
            parts.append(f'<blockquote dir="auto">{as_html(entry_words(entry))}</blockquote>')
        parts += [f"<p>{as_html(line)}</p>" for line in details(self.say, entry)]
        if outcome:
            parts.append(f"<strong>{as_html(outcome)}</strong>")
        return "".join(parts) + "</article>\n"


class CsvFormat(ExportFormat):
    """A spreadsheet, with a row for each entry."""

    extension = "csv"

    def opening(self, part: int) -> str:
        """Return the row of column names."""
        columns = _COLUMNS.split()
        if self.places:
            columns += ["channel_id", "channel"]
        return _BYTE_ORDER_MARK + ",".join(columns) + "\r\n"

    def entry(self, stored: StoredEntry, previous: EntryPosition | None) -> str:
        """Return one row."""
        entry = stored.entry
        total = entry.workings[0].total if len(entry.workings) == 1 else None
        cells = [
            stored.id,
            _time(stored).isoformat(),
            entry.kind,
            stored.check_number,
            str(entry.by.id),
            entry.by.name,
            readable(entry.subject),
            readable(entry.text),
            total,
            as_plain(full_outcome(self.say, entry)),
            any(roll.manual for roll in entry.workings),
            stored.hidden,
            as_plain(self._heading(stored)),
            as_plain("\n".join(details(self.say, entry))),
        ]
        if self.places:
            cells += [str(stored.channel_id), self._place(stored)]
        row = io.StringIO()
        csv.writer(row, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_never_a_formula, cells))
        return row.getvalue()


class JsonFormat(ExportFormat):
    """A list of the entries much as they are stored, for programs."""

    extension = "json"
    closing = "\n]\n"

    def opening(self, part: int) -> str:
        """Return the start of the list."""
        return "["

    def entry(self, stored: StoredEntry, previous: EntryPosition | None) -> str:
        """Return one object, with its markdown as plain text."""
        body: dict[str, Any] = msgspec.to_builtins(stored.entry)
        body.pop("gm_notes", None)  # a button's key
        for roll in body.get("workings", ()):
            for key in ("dice", "bonuses", "versus"):
                if key in roll:
                    roll[key] = as_plain(roll[key])
        for effect in body.get("happenings", ()):
            if effect["kind"] == "rolled":
                effect["text"] = as_plain(effect.get("text", ""))
        body["by"]["id"] = str(stored.entry.by.id)  # too large for JavaScript's numbers
        about: dict[str, Any] = {
            "id": stored.id,
            "time": _time(stored),
            "check": stored.check_number,
            "hidden": stored.hidden,
        }
        if self.places:
            about["channel"] = {"id": str(stored.channel_id), "name": self._place(stored)}
        separator = ",\n" if previous else "\n"
        return separator + msgspec.json.encode(about | body).decode()


# A button holds a format by its index, so a new one goes last.
FORMATS: dict[str, type[ExportFormat]] = {
    "markdown": MarkdownFormat,
    "html": HtmlFormat,
    "csv": CsvFormat,
    "json": JsonFormat,
}


def _time(stored: StoredEntry | EntryPosition) -> datetime:
    return datetime.fromtimestamp(stored.at, UTC)


def _new_day(stored: StoredEntry, previous: EntryPosition | None) -> str:
    """Return the entry's date if it is the first of that day in its file, or else ""."""
    day = _time(stored).date()
    if previous and _time(previous).date() == day:
        return ""
    return day.isoformat()


def _css_class(entry: ChronicleEntry, outcome: str) -> str:
    """Return an entry's look: dice are cards, what was said and done is prose, and bookkeeping is small."""
    if entry.workings or outcome:
        return "dice"
    if entry.kind.startswith("mode-"):
        return entry.kind.removeprefix("mode-")
    return "aside"


def _hue(user_id: int) -> int:
    """Return a person's colour, in degrees. Ids that are close get colours that are far apart."""
    return user_id % 359 * 137 % 360


def _never_a_formula(cell: object) -> object:
    """Quote text that a spreadsheet would otherwise run as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
