"""A package's monster as a character of this table."""

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.packages.package import Package
from bot.rules.reference import ReferenceEntry
from bot.table.character_files.cells import Unquoted, example_of, text_of
from bot.table.character_files.import_plan import plan_import
from bot.table.character_files.record import FileProblem
from bot.table.character_files.written import record_of
from bot.table.characters.character import Character
from bot.table.characters.roster import Roster
from bot.table.characters.sheets import edit_sheet
from bot.table.context import Context

_MOST_TRIED = 100
_MOST_WARNINGS = 8


async def character_from(context: Context, monster: ReferenceEntry) -> Character:
    """Return a new non-player character, not yet stored. Refuse a sheet that the game cannot take."""
    problems: list[FileProblem] = []
    try:
        plan = await plan_import(context, Roster(), record_of(monster.name, monster.sheet), problems)
    except Refusal as refusal:
        raise Refusal("monster-does-not-fit", name=monster.name, problem=refusal.phrase) from None
    if problems:
        raise Refusal("monster-does-not-fit", name=monster.name, problem=problems[0].phrase)
    # A stat that the game lacks would become a note, and the monster would fight without it.
    if unknown := [name for name in plan.new_notes if name in monster.sheet.stats]:
        problem = Phrase("monster-stats-unknown", names=", ".join(unknown[:5]), game=context.system.name)
        raise Refusal("monster-does-not-fit", name=monster.name, problem=problem)
    return structs.replace(edit_sheet(context.system, plan.character, plan.edits), npc=True)


async def misfits(context: Context, package: Package) -> list[Phrase]:
    """Try a package's first monsters in this table's game, and return what is wrong with any of them."""
    found = []
    for monster in package.of_kind("monster")[:_MOST_TRIED]:
        try:
            await character_from(context, monster)
        except Refusal as refusal:
            found.append(refusal.phrase)
        else:
            found += _doubtful_switches(context, monster)
        if len(found) == _MOST_WARNINGS:
            break
    return found


def _doubtful_switches(context: Context, monster: ReferenceEntry) -> list[Phrase]:
    """Warn of each yes or no that the game has no such stat for, since a number may have been meant."""
    stats = monster.sheet.stats
    undeclared = {name: each for name, each in stats.items() if not context.system.declares(name)}
    names = [
        name for name, each in undeclared.items() if isinstance(example_of(Unquoted(text_of(each))), bool)
    ]
    return [Phrase("monster-stats-yes-or-no", name=monster.name, names=", ".join(names[:5]))] if names else []
