"""Cards for systems: their list, one in full, its rules, and the report on an upload."""

from collections.abc import Iterator, Sequence

from bot.locales import Words, escape, shorten
from bot.packages.sources import PackageSource
from bot.rules import System
from bot.rules.profile import Profile
from bot.rules.system import RuleSection
from bot.rules.variable import Variable
from bot.table.packages.switches import Switch
from bot.table.systems.catalogue import Listing
from bot.table.systems.uploads import UploadedSystem
from cogs.cards.families import families_of
from cogs.cards.getting import add_buttons
from cogs.cards.paging import paged
from cogs.cards.parts import MOST_DESCRIPTION, Button, ButtonStyle, Colour, Embed, Reply, key_of, lines, route

_MOST_SECTION_BUTTONS = 15  # three rows
_MOST_CHOICES_SHOWN = 25
_MOST_LISTED = 80  # games and packages on a page
_LONGEST_RULE_LINE = 1500
_BLANK_LINE = "\u200b"  # a line with nothing on it would be dropped


def listings_card(
    say: Words, systems: list[Listing], packages: list[Switch], suitable: list[PackageSource], page: int
) -> Reply:
    """Return a page of the systems and packages on offer, with a button for each that suits the game."""
    rows = []
    for family in families_of(say, systems):
        first, *others = (_game_row(say, game) for game in family.games)
        rows += [f"### {escape(family.label)}\n{first}", *others]  # so that no page ends on a heading
    if packages:
        rows.append(f"\n{say('packages-heading')}")
        rows += [_package_row(say, switch) for switch in packages]
        rows.append(_BLANK_LINE)
    text, buttons = paged(say, rows, page, "systems", length=2, most_rows=_MOST_LISTED)
    embed = Embed(say("systems-title"), lines(text, say("table-choose")))
    return Reply(embed=embed, rows=[buttons, add_buttons(say, suitable)])


def system_card(say: Words, system: System, page: int = 0) -> Reply:
    """Return a page of a system's stats, skills, difficulties and profiles."""
    text, buttons = paged(say, _system_rows(say, system), page, "system", key_of(system.hash))
    title = escape(f"{system.name} {system.version}")
    return Reply(embed=Embed(title, text, footer=system.id, colour=Colour.OPEN), rows=[buttons])


def rule_card(say: Words, rule: RuleSection, rules: Sequence[RuleSection], page: int = 0) -> Reply:
    """Return a page of one section of the rules, with a button for each of the other sections."""
    # This text is not escaped, because its author wrote it as markdown.
    text, page_buttons = paged(say, _split_long_lines(rule.text), page, "rule", key_of(rule.label))
    other_labels = list(dict.fromkeys(each.label for each in rules if each.label != rule.label))
    section_buttons = []
    for label in other_labels[:_MOST_SECTION_BUTTONS]:
        section_buttons.append(Button(shorten(label, 40), route("rule", key_of(label), 0)))
    embed = Embed(escape(rule.label), text, colour=Colour.OPEN)
    return Reply(embed=embed, rows=[page_buttons, section_buttons])


def report_lines(say: Words, uploaded: UploadedSystem) -> Iterator[tuple[str, str]]:
    """Yield each warning and each profile's odds, as markdown and as plain text. There may be hundreds."""
    review = uploaded.review
    for phrase in [warning.phrase for warning in review.warnings] + review.odds:
        yield say.phrase(phrase), say.bare(phrase)


def upload_card(say: Words, uploaded: UploadedSystem, report: list[tuple[str, str]]) -> Reply:
    """Return the `report_lines` of an uploaded system, with a button to play it."""
    review = uploaded.review
    text = lines(*(markdown for markdown, _ in report))
    embed = Embed(description=text, colour=Colour.GOOD) if text else None
    files = []
    if len(text) > MOST_DESCRIPTION:
        files.append(("report.txt", lines(*(plain for _, plain in report)).encode()))
    if uploaded.in_play:
        return Reply(say("upload-in-play", name=review.name, id=review.id), embed, files=files)
    play = Button(say.plain("button-play"), route("play", key_of(review.hash)), ButtonStyle.GOOD)
    return Reply(say("upload-done", name=review.name, id=review.id), embed, [[play]], files=files)


def allowed_values(say: Words, variable: Variable) -> str:
    """Return the values that an input takes, in plain text."""
    if variable.choices:
        return ", ".join(map(str, variable.choices[:_MOST_CHOICES_SHOWN]))
    if variable.type == "number" and (variable.low is not None or variable.high is not None):
        return say.bare(variable.bounds)
    return say.plain(f"takes-{variable.type}")


def _game_row(say: Words, listing: Listing) -> str:
    return f"**{escape(listing.id)}** {escape(listing.label)}{_uploaded_by(say, listing)}"


def _package_row(say: Words, switch: Switch) -> str:
    listing = switch.listing
    state = say("package-is-on" if switch.on else "package-is-off")
    return f"**{escape(listing.id)}** {escape(listing.label)}{_uploaded_by(say, listing)} · {state}"


def _uploaded_by(say: Words, listing: Listing) -> str:
    if listing.uploader is None:
        return ""
    return " " + say("system-uploaded-by", name=listing.uploader.name)


def _split_long_lines(text: str) -> Iterator[str]:
    """Yield a text's lines, blank ones too, in pieces that fit on a page."""
    for line in text.splitlines():
        if not line:
            yield line
        for start in range(0, len(line), _LONGEST_RULE_LINE):
            yield line[start : start + _LONGEST_RULE_LINE]


def _system_rows(say: Words, system: System) -> Iterator[str]:
    if system.description:
        yield escape(shorten(system.description, 600))
    if system.stats:
        yield _list_row(say("term-stats"), [stat.label for stat in system.stats])
    if system.skills:
        yield _list_row(say("term-skills"), [skill.label for skill in system.skills])
    if system.difficulties:
        difficulties = [f"{each.label} {each.target}" for each in system.difficulties]
        yield _list_row(say("term-difficulty"), difficulties)
    for profile in dict.fromkeys((system.default_profile, *system.profiles)):
        yield _profile_text(say, profile)
    if system.short_forms:
        yield say("short-forms-heading")
        for each in system.short_forms:
            yield f"{escape(each.form)} → {escape(each.meaning)}"


def _list_row(heading: str, items: list[str]) -> str:
    return f"**{heading}** {escape(shorten(', '.join(items), 800))}"


def _profile_text(say: Words, profile: Profile) -> str:
    name = profile.id
    if profile.label != profile.id:
        name = f"{profile.label} ({profile.id})"
    outcomes = ", ".join(map(profile.label_of, profile.outcomes))
    summary = " → ".join(part for part in (_fixed_dice(profile), outcomes) if part)
    rows = [f"### {escape(name)}", escape(shorten(summary, 400))]
    if profile.inputs:
        inputs = "; ".join(f"{each.id}: {allowed_values(say, each)}" for each in profile.inputs)
        rows.append(f"**{say('term-inputs')}** {escape(shorten(inputs, 400))}")
    return lines(*rows)


def _fixed_dice(profile: Profile) -> str:
    """Return the dice that a profile usually rolls, or nothing if they depend on a formula."""
    pools = profile.variants[-1].pools
    if all(pool.count is None and len(pool.notation) == 1 for pool in pools):
        return " · ".join(f"{pool.notation[0]}{pool.success_on}" for pool in pools)
    return ""
