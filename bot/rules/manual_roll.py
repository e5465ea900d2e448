"""Reading what a player typed into **Enter a roll** as one side's dice."""

import contextlib
import re
from itertools import takewhile

from msgspec import Struct, structs

from bot.dice import Effort, Expression, Recording, TooSlow, distribution
from bot.dice.errors import DiceError
from bot.dice.rolling.manual_faces import ManualFaces, MoreDiceNeeded, split_faces
from bot.rules.errors import RulesError
from bot.rules.names import pick_word
from bot.rules.plan import RollInputs, plan
from bot.rules.resolver import DiceMissing, StoredDice, replay, roll_pools
from bot.rules.typed_symbols import face_numbers

_VERSUS = re.compile(r"versus|vs?\.?|against|gegen|contr[ae]|против", re.IGNORECASE)


class ManualRoll(Struct, frozen=True):
    """The dice that a player typed, and what is wrong with them, if anything."""

    throw: StoredDice
    missing: str = ""  # the dice still to be typed, such as `1d6`
    needs_faces: bool = False  # a total was typed, but the profile reads each die
    counted_twice: bool = False  # implausible, but not with the bonuses taken off
    left_over: str = ""  # the faces that were typed in excess, and are not counted


def dice_to_enter(roll_inputs: RollInputs) -> tuple[Expression, ...]:
    """Return what the player rolls at the table: the dice, without any number added to them."""
    return tuple(pool.expression.split_constant()[0] for pool in plan(roll_inputs).pools)


def read_manual_roll(roll_inputs: RollInputs, text: str) -> ManualRoll:
    """Read typed faces, or one typed total where the profile needs no more."""
    roll_plan = plan(roll_inputs)
    dice = dice_to_enter(roll_inputs)
    words = _words(roll_inputs, text)
    count = sum(each.dice_count for each in dice)
    if not count:
        raise RulesError("entry-has-no-dice")
    is_a_total = len(words) == 1 and count > 1 and not roll_plan.pools[0].pool.symbols
    if is_a_total and not roll_plan.reads_only_total:
        missing = ", ".join(each.text for each in dice)
        return ManualRoll(StoredDice(manual=True), missing=missing, needs_faces=True)

    typed = _read_faces(roll_inputs, dice, ManualFaces(words, count))
    if len(words) == 1 and roll_plan.reads_only_total and (count > 1 or typed.throw.implausible):
        total = int(words[0])
        typed = ManualRoll(StoredDice(total=total, manual=True, implausible=not _can_give(dice[0], total)))

    if typed.throw.implausible and len(dice) == 1 and not dice[0].counts:
        added = _added_to_the_dice(roll_inputs)
        counted_twice = added != 0 and _can_give(dice[0], sum(map(int, words)) - added)
        return structs.replace(typed, counted_twice=counted_twice)
    return typed


def _added_to_the_dice(roll_inputs: RollInputs) -> int:
    roll_plan = plan(roll_inputs)
    _, constant = roll_plan.pools[0].expression.split_constant()
    return roll_inputs.bonus + constant + sum(amount for _, amount in roll_plan.addends)


def _words(roll_inputs: RollInputs, text: str) -> list[str]:
    """Split the text into faces. A face that is a word or symbols becomes its number on the die."""
    roll_plan = plan(roll_inputs)
    if roll_plan.pools[0].pool.symbols:
        return face_numbers(text, roll_plan.symbol_dice, roll_inputs.profile.words)
    if faces := roll_plan.pools[0].pool.faces:
        named = [pick_word("face", word, faces) for word in re.split(r"\s*[,;]\s*", text.strip())]
        return [str(faces.index(word) + 1) for word in named]
    first_dice = [pool.expression.first_dice for pool in roll_plan.pools]
    has_negative_faces = any(die.faces[0] < 0 for _, die in filter(None, first_dice))
    try:
        return split_faces(_without_versus(roll_inputs, text), fudge=has_negative_faces)
    except DiceError:
        if roll_plan.reads_only_total:
            raise
        dice = ", ".join(each.text for each in dice_to_enter(roll_inputs))
        raise RulesError("entry-unreadable-faces", text=text, dice=dice) from None


def _without_versus(roll_inputs: RollInputs, text: str) -> str:
    """Drop the `vs` of `4 vs 3 7`, if it stands where the dice that are rolled against begin."""
    pools = plan(roll_inputs).pools
    own = list(takewhile(lambda each: not each.pool.against, pools))
    before, *after = _VERSUS.split(text, maxsplit=1)
    is_in_place = len(re.findall(r"\d+", before)) == sum(each.expression.dice_count for each in own)
    return " ".join([before, *after]) if is_in_place and len(own) < len(pools) else text


def _read_faces(roll_inputs: RollInputs, dice: tuple[Expression, ...], typed: ManualFaces) -> ManualRoll:
    faces = typed.faces
    later_faces: dict[str, dict[str, list[int]]] = {}

    def later(pool: str) -> ManualFaces:
        later_faces[pool] = {}
        typed.faces = later_faces[pool]
        return typed

    # Beside a d100 that is rolled under, a d10 is another tens die.
    first = dice[0].first_dice
    typed.d10s_are_tens = (
        roll_inputs.profile.under is not None and first is not None and first[1].name == "d100"
    )
    try:
        for each in dice:
            each.roll(typed)
        if plan(roll_inputs).following:
            roll_pools(plan(roll_inputs), Recording(typed, faces), StoredDice(), later)
    except MoreDiceNeeded as need:
        so_far = StoredDice(faces, manual=True, implausible=typed.implausible)
        return ManualRoll(so_far, missing=f"{need.count}{need.die.name}")

    typed.faces = {}
    typed.d10s_are_tens = False
    if not roll_inputs.profile.bonus_changes_dice:
        with contextlib.suppress(MoreDiceNeeded):  # the bot rolls the bonus dice that are left out
            for each in roll_inputs.bonus_dice:
                each.roll(typed)
    bonus_faces = {name: list(drawn) for name, drawn in typed.faces.items() if drawn}

    entered = StoredDice(faces, bonus_faces, later_faces, manual=True, implausible=typed.implausible)
    if typed.left:
        return _with_surplus(roll_inputs, entered, dice[-1], typed)
    return ManualRoll(entered)


def _with_surplus(
    roll_inputs: RollInputs, entered: StoredDice, last_pool: Expression, typed: ManualFaces
) -> ManualRoll:
    """Add the faces that are left to the last pool, so that what was typed is what is counted.

    Where they would call for yet more dice, as by exploding, they are set aside for the preview to name.
    """
    entered = structs.replace(entered, implausible=True)
    set_aside = ManualRoll(entered, left_over=", ".join(typed.left))
    if plan(roll_inputs).following or not last_pool.first_dice:
        return set_aside
    _, die = last_pool.first_dice
    surplus = []
    while typed.left:
        surplus += typed.draw(die, 1)
    faces = entered.faces | {die.name: [*entered.faces.get(die.name, ()), *surplus]}
    joined = structs.replace(entered, faces=faces, surplus=len(surplus))
    try:
        replay(structs.replace(roll_inputs, bonus_dice=()), joined)
    except DiceMissing:
        return set_aside
    return ManualRoll(joined)


def _can_give(dice: Expression, total: int) -> bool:
    """Return whether the dice can come to this total, or True if that takes too long to tell."""
    low, high = dice.bounds()
    if (low is not None and total < low) or (high is not None and total > high):
        return False
    try:
        totals = distribution(dice, Effort.QUICK)
    except TooSlow:
        return True
    return total in totals or total > max(totals)  # past the depth to which explosions are followed
