"""Making a character from a form or a template, and keeping a form that was refused."""

from msgspec import Struct

from bot.locales import Phrase, Refusal
from bot.rules import System
from bot.rules.reference import CharacterTemplate
from bot.rules.sheet import Sheet
from bot.store import Write, memos
from bot.table.character_files.import_plan import plan_import
from bot.table.character_files.record import FileProblem
from bot.table.character_files.written import record_of
from bot.table.characters import operations
from bot.table.characters.character import Character
from bot.table.characters.main_stats import stats_by_box
from bot.table.characters.roster import Roster
from bot.table.characters.sheets import edit_sheet, sheet_of
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.suggestions import Suggestion, names
from bot.table.views.characters import SheetView


class Draft(Struct, frozen=True):
    """A new character's form as it was sent."""

    game: str  # the system's id
    template: str  # its id, if there is one
    name: str
    boxes: dict[str, str]


class Slip(Struct, frozen=True):
    """Why a form was refused, and the memo that holds what was typed in it."""

    cause: Phrase
    memo_id: int


async def create(context: Context, name: str, stats: str, npc: bool, template: str) -> SheetView:
    """Make a character from typed stats, on top of a template if one is named."""
    return await operations.create(context, name, stats, npc, start=await _start_from(context, template))


async def starting_sheet(context: Context, template: str) -> Sheet:
    """Return the sheet that a form starts from: a template's, or with none named, a blank one."""
    return sheet_of(context.system, await _start_from(context, template))


async def submit(context: Context, draft: Draft, memo_id: int) -> SheetView:
    """Make a character from a form. `memo_id` holds an earlier try at it, if there was one."""
    if not draft.name.strip():
        raise Refusal("make-needs-name")
    start = await _start_from(context, draft.template)
    boxes = stats_by_box(sheet_of(context.system, start))
    prefilled = [stat for box in draft.boxes for stat in boxes[box]]
    stats = "\n".join(draft.boxes.values())
    writes = await _drop_draft(context, memo_id)
    return await operations.create(
        context, draft.name, stats, False, *writes, start=start, prefilled=prefilled
    )


async def keep_draft(context: Context, draft: Draft, cause: Phrase, memo_id: int) -> Slip:
    """Store a refused form, in place of the earlier try that `memo_id` holds."""
    slip = Slip(cause, new_id())
    await context.commit(*await _drop_draft(context, memo_id), context.save_memo(slip.memo_id, draft))
    return slip


async def kept_draft(context: Context, memo_id: int) -> Draft:
    """Return a refused form. Refuse if the table has since changed its game."""
    draft = await context.read_memo(memo_id, Draft)
    if draft.game != context.system.id:
        raise Refusal("make-game-changed", game=context.system.name)
    return draft


async def template_names(context: Context, typed: str) -> list[Suggestion]:
    """Suggest the game's templates."""
    return names(typed, [each.label for each in context.system.templates])


def find_template(system: System, name: str) -> CharacterTemplate:
    """Return one of a game's templates, or refuse."""
    if not system.templates:
        raise Refusal("make-no-templates", game=system.name)
    return system.pick("template", name, system.templates)


async def _start_from(context: Context, name: str) -> Character | None:
    """Return a template as a character of the caller's, not yet named or stored."""
    if not name:
        return None
    template = find_template(context.system, name)
    problems: list[FileProblem] = []
    try:
        plan = await plan_import(context, Roster(), record_of("New", template.sheet), problems)
    except Refusal as refusal:
        raise Refusal("make-template-broken", name=template.label, problem=refusal.phrase) from None
    if problems:
        raise Refusal("make-template-broken", name=template.label, problem=problems[0].phrase)
    return edit_sheet(context.system, plan.character, plan.edits)


async def _drop_draft(context: Context, memo_id: int) -> list[Write]:
    if memo_id and await memos.by_id(context.database, memo_id, context.caller.channel_id):
        return [memos.use_up(memo_id)]
    return []
