"""`/rest`, its **Undo**, and what a rest offers."""

from msgspec import Struct, structs

from bot.dice import Recording, parse
from bot.locales import Refusal
from bot.rules.rests import Rest, RestOffer
from bot.rules.sheet import MoveStat, Sheet
from bot.store import memos
from bot.table.characters.changes import CharacterChanges
from bot.table.characters.character import Character
from bot.table.characters.condition import BorneCondition, concentration_among
from bot.table.characters.condition_changes import end_on_rest
from bot.table.characters.differences import stat_differences
from bot.table.characters.operations import CharacterUpdate, commit_edits, find, record_about
from bot.table.characters.rights import may_change, require_may_change
from bot.table.characters.sheets import sheet_of
from bot.table.chronicle.entry import Change, ChronicleEntry, RollBreakdown
from bot.table.context import Context
from bot.table.ids import new_id
from bot.table.views.characters import is_private


class Rested(Struct, frozen=True):
    """What a rest did for one character."""

    name: str
    changes: tuple[Change, ...]
    ended: tuple[str, ...]  # conditions


class RestUpdate(Struct, frozen=True):
    """A rest that has been taken."""

    rest: Rest
    rested: list[Rested]
    entry: ChronicleEntry
    memo_id: int
    is_private: bool


class _RestMemo(Struct, frozen=True):
    rest: str
    character_ids: tuple[int, ...]
    ended: tuple[BorneCondition, ...]


async def take_rest(context: Context, kind: str, name: str | None) -> RestUpdate:
    """Rest the named character. With no name, a GM rests the party, and a player their own character."""
    system = context.system
    if not system.rests:
        raise Refusal("system-has-no-rests", name=system.name)
    rest = system.pick("rest", kind, system.rests)
    resting = await _who_rests(context, name)
    changes = await CharacterChanges.open(context)
    before = dict(changes.characters)
    memo_id = new_id()
    for character in resting:
        for words in _said_of(sheet_of(system, character), rest):
            changes.say_of(character, "track-rule", words)
        changes.put(structs.replace(changes.characters[character.id], last_rest=memo_id))
        changes.rest(character.id, rest.id, memo_id)
        for rest_id in (*rest.includes, rest.id):
            end_on_rest(changes, character.id, rest_id)

    names = ", ".join(each.name for each in resting)
    entry = ChronicleEntry("rested", context.person, names, notes=(rest.label,))
    entry, writes = await changes.close(entry, about=resting[0] if len(resting) == 1 else None)
    ended = [each for old in before.values() for each in _ended(old, changes.characters[old.id])]
    memo = _RestMemo(rest.id, tuple(each.id for each in resting), tuple(ended))
    await context.commit(record_about(context, resting[0], entry), context.save_memo(memo_id, memo), *writes)
    rested = [_rested(context, before[each.id], changes.characters[each.id]) for each in resting]
    return RestUpdate(rest, rested, entry, memo_id, is_private(resting[0]))


async def undo_rest(context: Context, memo_id: int) -> tuple[ChronicleEntry, bool]:
    """Leave each sheet as if there had been no rest. Return the entry, and whether it is private."""
    memo = await context.read_memo(memo_id, _RestMemo)
    changes = await CharacterChanges.open(context)
    rested = [changes.characters[each] for each in memo.character_ids if each in changes.characters]
    if not rested:
        raise Refusal("button-used-up")
    for character in rested:
        require_may_change(context, character)
        if character.last_rest == memo_id:
            changes.put(structs.replace(character, last_rest=0))
        if not await changes.history(character.id).read_back_to(memo_id):
            raise Refusal("undo-too-late", name=character.name)
        changes.revise(character.id, memo_id, ())
    _bring_back(changes, memo.ended)
    entry = ChronicleEntry("rest-undone", context.person, ", ".join(each.name for each in rested))
    entry, writes = await changes.close(entry, about=rested[0] if len(rested) == 1 else None)
    await context.commit(record_about(context, rested[0], entry), memos.use_up(memo_id), *writes)
    return entry, any(map(is_private, rested))


async def take_offer(context: Context, memo_id: int, number: int) -> CharacterUpdate:
    """Take one of a rest's offers for the caller's character: pay for it, roll, and heal."""
    memo = await context.read_memo(memo_id, _RestMemo)
    offers = next((each.offers for each in context.system.rests if each.id == memo.rest), ())
    if number >= len(offers):
        raise Refusal("button-used-up")
    offer = offers[number]
    character = await _who_takes(context, memo, offer)
    if character.last_rest not in (0, memo_id):
        raise Refusal("rest-is-over", name=character.name)
    sheet = sheet_of(context.system, character)
    if not _helps(context, offer, character):
        raise Refusal("offer-changes-nothing", offer=offer.label)
    for track, amount in offer.cost.items():
        if not sheet.can_pay(track, amount):
            raise Refusal("rest-offer-costs-too-much", name=character.name, track=sheet.label(track))

    faces = Recording(context.faces)
    roll = parse(sheet.notation(offer.dice), sheet.operands).roll(faces)
    healed = max(roll.total, 0)
    edits = [MoveStat(track, amount) for track, amount in offer.cost.items()]
    edits.append(MoveStat(offer.heals, -healed if offer.heals in context.system.wound_stats else healed))
    breakdown = RollBreakdown(dice=str(roll.dice_text), total=roll.total, comment=offer.label)
    entry = ChronicleEntry(
        "rest-offer", context.person, character.name, workings=(breakdown,), faces=faces.faces
    )
    return await commit_edits(context, character, edits, entry=entry)


async def _who_rests(context: Context, name: str | None) -> list[Character]:
    if context.is_gm and not name:
        party = [each for each in (await context.roster()).characters if not each.npc]
        if party:
            return party
    if not (name or context.character or context.is_gm):
        raise Refusal("rest-needs-character-or-seat")
    character = (await find(context, name)).character
    require_may_change(context, character)
    return [character]


async def _who_takes(context: Context, memo: _RestMemo, offer: RestOffer) -> Character:
    """Return the caller's character among those who rested, or the only one of theirs whom it would help."""
    roster = await context.roster()
    rested = [
        each for each in roster.characters if each.id in memo.character_ids and may_change(context, each)
    ]
    in_use = [each for each in rested if context.character and each.id == context.character.id]
    owned = [each for each in rested if each.owner.id == context.person.id]
    theirs = owned or rested
    helped = [each for each in theirs if _helps(context, offer, each)]
    for candidates in ([each for each in in_use if _helps(context, offer, each)], helped, theirs):
        if len(candidates) == 1:
            return candidates[0]
    if theirs and not helped:
        raise Refusal("offer-changes-nothing", offer=offer.label)
    if in_use:
        raise Refusal("rest-offer-not-for", offer=offer.label, name=in_use[0].name)
    raise Refusal("rest-offer-whose", offer=offer.label)


def _helps(context: Context, offer: RestOffer, character: Character) -> bool:
    return not offer.when or bool(sheet_of(context.system, character).work_out(offer.when))


def _said_of(sheet: Sheet, rest: Rest) -> list[str]:
    """Return what a rest says of someone who begins it with this sheet, such as why it will not heal."""
    return [each.say for each in rest.changes if each.say and (not each.when or sheet.work_out(each.when))]


def _ended(before: Character, after: Character) -> list[BorneCondition]:
    """Return the conditions that a character has lost, or that have lessened, as they were."""
    return [BorneCondition(before.id, each) for each in before.conditions if each not in after.conditions]


def _bring_back(changes: CharacterChanges, ended: tuple[BorneCondition, ...]) -> None:
    """Put conditions back as they were, but not what a character held up if they now concentrate anew."""
    present = [each for each in ended if each.character_id in changes.characters]
    replaced = {
        each.condition.id
        for each in present
        if each.condition.concentrates_on
        and concentration_among(changes.characters[each.character_id].conditions)
    }
    for borne in present:
        condition = borne.condition
        if not replaced & {condition.id, condition.held_by}:
            character = changes.characters[borne.character_id]
            others = (each for each in character.conditions if each.name != condition.name)
            changes.put(structs.replace(character, conditions=(*others, condition)))
            changes.say_of(character, "condition-began", condition.label)


def _rested(context: Context, before: Character, after: Character) -> Rested:
    changes = stat_differences(sheet_of(context.system, before), sheet_of(context.system, after))
    kept = {each.id for each in after.conditions}  # one that has only lessened is told of in the entry
    return Rested(after.name, changes, tuple(each.label for each in before.conditions if each.id not in kept))
