"""`/move`: showing a move, and asking for its check."""

import re
from zlib import crc32

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal
from bot.packages.compendium import Compendium
from bot.packages.package import Addend, Move, Package, RollOption
from bot.packages.sources import package_sources
from bot.packages.system_moves import ways_to_roll
from bot.rules.names import fold, has_words, hint
from bot.rules.oracle import Oracle
from bot.rules.sheet import Sheet
from bot.rules.variable import Variable
from bot.table import tracks
from bot.table.characters.rights import acting_character
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model import terms
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.operations import ask
from bot.table.checks.operations.ask import InputsNeeded
from bot.table.checks.save import CheckUpdate
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.packages.suitable import with_suitable
from bot.table.packages.switches import missing_package_warnings, table_compendium
from bot.table.reader.amounts import LONGEST_LABEL, read_bonuses
from bot.table.reader.approach import approach_by_name
from bot.table.suggestions import Suggestion, names
from bot.table.systems.catalogue import system_listings

NO_TRACK = 0
_MOST_UPLOADS_TRIED = 10  # when looking for a system that suits a move, since each may have to be built


class MoveButton(Struct, frozen=True):
    """A button that rolls a move."""

    label: Phrase
    number: int  # one of `_numbered_options` for an action move, or a track's id for a progress move


class MoveView(Struct, frozen=True):
    """A move to show, with a button for each way in which the caller can roll it."""

    move: Move
    buttons: list[MoveButton]
    oracles: list[Oracle]
    notes: list[Phrase]
    bonus_id: int = 0  # of the memo that holds a typed bonus


class MoveQuestion(Struct, frozen=True):
    """A move that cannot be rolled until a form gives a number, such as a companion's health."""

    move: Move
    name: str  # of that number


async def list_moves(context: Context) -> list[tuple[str, Move]]:
    """Return the table's moves, each after its label. Those of another game's package are left out."""
    compendium = await table_compendium(context)
    packages = [each for each in compendium.packages if _is_another_games(context, each)]
    left_out = {move.id for each in packages for move in each.moves}
    labelled = compendium.moves.labelled
    moves = [(label, move) for label, move in labelled if move.id not in left_out] or labelled
    if not moves:
        raise await with_suitable(context, "move", Refusal("no-moves-here"))
    return moves


async def show_by_key(context: Context, move_key: int) -> MoveView:
    """Show the move that was picked from the list."""
    compendium = await table_compendium(context)
    return await _view(context, compendium, await _by_key(context, compendium, move_key))


async def show_or_roll(
    context: Context, name: str, stat: str = "", bonus: str = ""
) -> MoveView | CheckUpdate | InputsNeeded:
    """Show a move or, if the stat or bonus settles how it is rolled, ask for its check.

    For a progress move, `stat` names the track. A stat's name in place of a move's asks for its check.
    """
    compendium = await table_compendium(context)
    if not (stat or compendium.moves.find(name)) and (found := await _way_named(context, compendium, name)):
        return await _roll_way(context, *found, bonus)
    move = await _with_ways(context, await _pick(context, compendium, name))
    if not (stat or bonus):
        return await _view(context, compendium, move)
    await _require_suitable_system(context, move)
    if move.roll == "none":
        raise Refusal("move-has-no-roll", name=move.name)
    if move.roll == "progress":
        if bonus:
            raise Refusal("move-takes-no-bonus", name=move.name)
        return await _roll_track(context, move, await _find_track_id(context, move, stat))
    option = _option_for(move, stat)
    if option:
        return await _roll_way(context, move, option, bonus)
    read_bonuses(await _sheet(context), bonus)  # to refuse a bad one now, not when a button is pressed
    bonus_id = new_id()
    await context.commit(context.save_memo(bonus_id, bonus))
    return await _view(context, compendium, move, bonus, bonus_id)


async def roll_from_button(
    context: Context, move_key: int, number: int, bonus_id: int, typed: str | None = None
) -> CheckUpdate | InputsNeeded | MoveQuestion:
    """Ask for the check of a `MoveButton`. Whoever presses rolls, with the stats that they have now.

    `typed` is the answer to a `MoveQuestion`.
    """
    move = await _by_key(context, await table_compendium(context), move_key)
    await _require_suitable_system(context, move)
    if move.roll == "progress":
        return await _roll_track(context, move, number)

    option = _numbered_options(move).get(number)
    if option is None:
        raise Refusal("move-has-changed" if move.profile else "package-gone")
    question = _question_in(option)
    answer = 0
    if question:
        if typed is None:
            return MoveQuestion(move, question)
        answer = int(Variable(id="value", label=question).read(typed))
    bonus = await context.read_memo(bonus_id, str) if bonus_id else ""
    return await _roll_way(context, move, option, bonus, answer)


async def suggest_stats(context: Context, typed: str, name: str | None) -> list[Suggestion]:
    """Suggest what the `stat` option can be for this move, its own stats first."""
    try:
        compendium = await table_compendium(context)
        move = await _with_ways(context, compendium.moves.pick(name or ""))
    except Refusal:
        return []
    if move.roll == "none":
        return []
    if move.roll == "progress":
        return names(typed, (track.name for track in await _rollable_tracks(context, move)))
    sheet = await _sheet(context)
    labels = []
    for option in move.roll_options:
        labels += [sheet.label(addend.name) for addend in option.addends if addend.kind != "asked"]
    labels += [variable.label for variable in sheet.variables if variable.type == "number"]
    return names(typed, labels)


def _is_another_games(context: Context, package: Package) -> bool:
    """Return whether it has moves to roll, none of which the table's game can."""
    rolled = [move for move in package.moves if move.roll == "action" and move.stats]
    return bool(rolled) and not any(move.suits(context.system) for move in rolled)


async def _pick(context: Context, compendium: Compendium, name: str) -> Move:
    if not compendium.moves.by_id:
        raise await with_suitable(context, "move", Refusal("no-moves-here"))
    try:
        return compendium.moves.pick(name)
    except Refusal as refusal:
        if any(each.moves for each in compendium.packages):
            raise
        # The one that was meant may be in the game's package.
        raise await with_suitable(context, "move", refusal) from None


async def _way_named(context: Context, compendium: Compendium, name: str) -> tuple[Move, RollOption] | None:
    """Return the system's move that a stat is usually rolled with, and that way to roll it."""
    stat = (await _sheet(context)).find(name)
    if stat is None:
        return None
    profile = context.system.profile(context.system.profile_of(stat.id))
    way = RollOption((Addend("stat", stat.id),))
    for move in compendium.moves.by_id.values():
        if move.profile == profile.id and way in (found := await _with_ways(context, move)).roll_options:
            return found, way
    return None


async def _by_key(context: Context, compendium: Compendium, move_key: int) -> Move:
    if move_key not in compendium.moves.by_key:
        raise Refusal("move-has-changed")
    return await _with_ways(context, compendium.moves.by_key[move_key])


async def _with_ways(context: Context, move: Move) -> Move:
    """Give one of the system's own moves its ways to roll, for the caller's character."""
    if not move.profile:
        return move
    ways = ways_to_roll(context.system.profile(move.profile), await _sheet(context))
    return structs.replace(move, roll_options=ways)


async def _view(
    context: Context, compendium: Compendium, move: Move, bonus: str = "", bonus_id: int = 0
) -> MoveView:
    known_oracles = compendium.oracles.by_id
    oracles = [known_oracles[oracle_id] for oracle_id in move.oracles if oracle_id in known_oracles]
    notes = []
    if bonus:
        notes.append(Phrase("move-with-bonus", bonus=bonus))
    if len(oracles) < len(move.oracles):
        notes += missing_package_warnings(compendium)
    buttons: list[MoveButton] = []
    if not move.suits(context.system):
        notes.append(await _advice_on_system(context, move))
    elif move.roll == "progress":
        buttons = await _track_buttons(context, move)
    elif move.roll == "action":
        sheet = await _sheet(context)
        for number, option in _numbered_options(move).items():
            label = _own_way_label(sheet, move, option) if move.profile else _option_label(sheet, option)
            buttons.append(MoveButton(label, number))
    return MoveView(move, buttons, oracles, notes, bonus_id)


async def _require_suitable_system(context: Context, move: Move) -> None:
    if not move.suits(context.system):
        advice = await _advice_on_system(context, move)
        raise Refusal(advice.key, **advice.values)


async def _advice_on_system(context: Context, move: Move) -> Phrase:
    """Name a system on offer that can roll this move, or else say what one would need."""
    listings = await system_listings(context)
    installed = [each for each in listings if not each.uploader]
    # Trying a game builds it, so those that have packages go first.
    likely = {game for source in package_sources().values() for game in source.games}
    installed.sort(key=lambda each: each.id not in likely)
    uploads = [each for each in listings if each.uploader]
    for listing in installed + uploads[:_MOST_UPLOADS_TRIED]:
        if move.suits(await context.services.systems.by_hash(listing.hash)):
            return Phrase("move-needs-system", system=context.system.name, id=listing.id)
    needed = ", ".join([*sorted(move.stats), *move.outcomes])
    return Phrase("move-suits-no-system", system=context.system.name, needed=needed)


def _on_card(move: Move) -> terms.MoveText:
    """Return the parts of a move that its Roll card shows."""
    return terms.MoveText(name=move.name, texts=move.outcomes, credit=move.credit)


# Action moves


def _roll_options(move: Move) -> tuple[RollOption, ...]:
    """Return the ways to roll a move. One that lists none is rolled with +0."""
    return move.roll_options or (RollOption((Addend("fixed", ""),)),)


def _numbered_options(move: Move) -> dict[int, RollOption]:
    """Return the ways by their buttons' numbers. A profile's vary with the sheet, so they go by name."""
    if move.profile:
        return {crc32(way.addends[0].name.encode(errors="replace")): way for way in _roll_options(move)}
    return dict(enumerate(_roll_options(move)))


def _question_in(option: RollOption) -> str:
    """Return the name of the number that the player must give for this option, if there is one."""
    return " / ".join(addend.name for addend in option.addends if addend.kind == "asked")


def _option_for(move: Move, stat: str) -> RollOption | None:
    """Return the option that rolls this stat or, with no stat, the only one. None leaves it to a button.

    A stat that the move does not list is allowed, since assets often say to roll another.
    """
    options = _roll_options(move)
    if not stat:
        if len(options) == 1 and not _question_in(options[0]):
            return options[0]
        return None
    with_stat = []
    for option in options:
        addend_names = [fold(addend.name) for addend in option.addends]
        if fold(stat) in addend_names and not _question_in(option):
            with_stat.append(option)
    if with_stat:
        return min(with_stat, key=lambda option: len(option.addends))
    return RollOption((Addend("stat", stat),))


async def _sheet(context: Context) -> Sheet:
    """Return the sheet of the character as whom the caller acts."""
    return sheet_of(context.system, await acting_character(context, None))


def _chosen(sheet: Sheet, option: RollOption, answer: int = 0) -> tuple[Addend, int]:
    """Return the highest or lowest of an option's addends, whichever it takes, with its value."""

    def value_of(addend: Addend) -> int:
        if addend.kind == "stat":
            return sheet.number(addend.name)
        if addend.kind == "asked":
            return answer
        return addend.value

    if option.pick == "highest":
        addend = max(option.addends, key=value_of)
    else:
        addend = min(option.addends, key=value_of)
    return addend, value_of(addend)


def _option_label(sheet: Sheet, option: RollOption) -> Phrase:
    if _question_in(option):
        return Phrase("move-way-asks", names=" / ".join(sheet.label(each.name) for each in option.addends))
    addend, value = _chosen(sheet, option)
    name = sheet.label(addend.name) if addend.kind == "stat" else addend.name
    pick = option.pick if len(option.addends) > 1 else "only"
    return Phrase("move-way", name=name, value=f"{value:+d}", pick=pick)


def _own_way_label(sheet: Sheet, move: Move, option: RollOption) -> Phrase:
    name = option.addends[0].name
    if not name:
        return Phrase("button-roll")
    profile = sheet.system.profile(move.profile)
    is_added = profile.bonus_to == "total" and not profile.stat_input
    value = format(sheet.rolled(name), "+d" if is_added else "d")
    return Phrase("move-way", name=sheet.label(name), value=value, pick="only")


async def _roll_way(
    context: Context, move: Move, way: RollOption, bonus: str, answer: int = 0
) -> CheckUpdate | InputsNeeded:
    sheet = await _sheet(context)
    addend, value = _chosen(sheet, way, answer)
    if move.profile:
        approach = terms.Approach(addend.name)  # which may be a stat that this sheet lacks, or none
        if addend.name and (sheet.find(addend.name) or way not in move.roll_options):
            approach = approach_by_name([sheet], addend.name, "")
        asked = terms.Terms(profile=move.profile, approach=approach, bonuses=read_bonuses(sheet, bonus))
        return await ask.ask_for_check(context, CheckRequest(terms=asked))
    if addend.kind == "stat":
        asked = terms.Terms(
            approach=approach_by_name([sheet], addend.name, ""), bonuses=read_bonuses(sheet, bonus)
        )
    else:
        # Letters only, since a GM's form reads the label back, and anything else could be more bonuses.
        label = " ".join(re.findall(r"[^\W\d_]+", addend.name))[:LONGEST_LABEL].strip()
        asked = terms.Terms(bonuses=(terms.Bonus(label, value), *read_bonuses(sheet, bonus)))
    on_card = _on_card(move)
    if len(way.addends) > 1 and all(each.kind == "stat" for each in way.addends):
        stats = tuple(sheet.find_or_undeclared(each.name).id for each in way.addends)
        on_card = structs.replace(on_card, best_of=stats, takes_lowest=way.pick == "lowest")
    return await ask.ask_for_check(context, CheckRequest(terms=asked, move=on_card))


# Progress moves


async def _rollable_tracks(context: Context, move: Move) -> list[tracks.Track]:
    """Return the tracks that the caller can roll. A move that names some takes only those."""
    rollable = await tracks.rollable(context)
    if not move.tracks:
        return rollable
    named = {fold(name) for name in move.tracks}
    return [track for track in rollable if fold(track.name) in named]


async def _track_buttons(context: Context, move: Move) -> list[MoveButton]:
    """Return a button for each track and, if a track is missing, one that rolls without it."""
    buttons = []
    for track in await _rollable_tracks(context, move):
        buttons.append(MoveButton(Phrase("move-track", name=track.name, boxes=track.boxes), track.id))
    if not buttons or len(buttons) < len(move.tracks):
        buttons.append(MoveButton(Phrase("move-no-track"), NO_TRACK))
    return buttons


async def _find_track_id(context: Context, move: Move, name: str) -> int:
    rollable = await _rollable_tracks(context, move)
    for track in rollable:
        if fold(track.name) == fold(name):
            return track.id
    worded = [track for track in rollable if has_words(track.name, name)]
    if len(worded) == 1:
        return worded[0].id
    raise Refusal("move-unknown-track", name=name, hint=hint(name, (track.name for track in rollable)))


async def _roll_track(context: Context, move: Move, track_id: int) -> CheckUpdate | InputsNeeded:
    if track_id != NO_TRACK:
        return await tracks.roll(context, track_id, _on_card(move))
    assert context.system.progress, "the move suits the system"
    asked = terms.Terms(profile=context.system.progress.profile)
    return await ask.ask_for_check(context, CheckRequest(terms=asked, move=_on_card(move)))
