"""The initiative of those who join an order: rolled, read from real dice, or fixed."""

import re

from msgspec import structs

from bot.dice import Expression, FaceSource, Given, parse
from bot.dice.model.spelling import spell
from bot.dice.rolling.manual_faces import split_faces
from bot.rules.conditions import INITIATIVE_ROLL
from bot.rules.system import System
from bot.table.characters.character import Character
from bot.table.characters.condition import conditions_in_check
from bot.table.characters.sheets import sheet_of
from bot.table.checks.resolution.condition_effects import FromConditions, from_conditions
from bot.table.chronicle.entry import RollBreakdown
from bot.table.context import Context
from bot.table.reader.approach import approach_by_name
from bot.table.reader.plain_dice import DiceReading
from bot.table.turns.join_text import InitiativeTerms
from bot.table.turns.newcomers import Newcomers
from bot.table.turns.order import TurnOrder

_MOST_DRAWS = 100  # for an initiative that nobody has
_LONGEST_LABEL = 30


def roll_initiative(
    context: Context, order: TurnOrder, newcomers: Newcomers, faces: FaceSource, dice: Expression | None
) -> list[RollBreakdown]:
    """Return each newcomer's initiative, in order, by these dice or else the game's."""
    terms = newcomers.terms
    combatants = newcomers.combatants
    if terms.place is not None:
        return [RollBreakdown(name=each.name, dice="📌", total=terms.place) for each in combatants]
    rule = context.system.initiative
    sheet = sheet_of(context.system, newcomers.character)
    dice = dice or parse(sheet.initiative, sheet.operands)
    # A copy starts without the conditions of its template.
    dice = _as_rolled(context.system, None if newcomers.copies else newcomers.character, dice, terms.edge)
    count = 1 if terms.together else len(combatants)
    if terms.real_dice:
        given = Given(map(int, split_faces(terms.real_dice, fudge=False)))
        rolls = _rolls(order, terms, dice, given, count, redraws=0)
        given.finish()
    else:
        rolls = _rolls(order, terms, dice, faces, count, redraws=0 if rule.ties else _MOST_DRAWS)
    if terms.together:
        rolls *= len(combatants)
    return [structs.replace(roll, name=each.name) for each, roll in zip(combatants, rolls, strict=True)]


def dice_with_conditions(
    system: System, character: Character | None, reading: DiceReading
) -> tuple[Expression, ...]:
    """Return the rolls that were typed, with the character's conditions if they are of initiative."""
    if not reading.is_initiative:
        return reading.expressions
    return tuple(_as_rolled(system, character, each) for each in reading.expressions)


def _as_rolled(system: System, character: Character | None, dice: Expression, edge: str = "") -> Expression:
    """Return a roll of initiative with a character's conditions, and with an edge that was asked for."""
    check = system.initiative.check
    edges = {edge} - {""}
    added = []
    named = []
    if character and check:
        given = _from_conditions(system, character, check.stat)
        added = [f"{each.dice or format(each.amount, '+d')}{_as_label(each.label)}" for each in given.bonuses]
        for name, switch in (("better", check.better), ("worse", check.worse)):
            if switch in given.switches:
                edges.add(name)
                named.append(given.switches[switch])
    if not (added or edges):
        return dice
    keywords = {"adv" if (each == "better") != system.initiative.lowest_first else "dis" for each in edges}
    keywords |= {dice.size.advantage} - {""}
    cancel_out = len(keywords) > 1
    changed = parse(" ".join([spell(dice.tree), *added, *(() if cancel_out else keywords)]))
    comment = ", ".join(filter(None, (dice.comment, *named)))
    return structs.replace(changed, comment=comment, against=dice.against)


def _from_conditions(system: System, character: Character, stat: str) -> FromConditions:
    sheet = sheet_of(system, character)
    approach = approach_by_name([sheet], stat)
    profile = system.profile(system.profile_of(approach.skill, approach.stat))
    conditions = conditions_in_check(sheet, character.conditions, npc=character.npc)
    return from_conditions(profile, (INITIATIVE_ROLL, approach.skill, approach.stat), conditions)


def _as_label(name: str) -> str:
    """Return a condition's name as a label in dice notation, without any mark that would be read as more."""
    words = " ".join(re.findall(r"\w+", name))[:_LONGEST_LABEL]
    return f"[{words}]" if words[:1].isalpha() else ""


def _rolls(
    order: TurnOrder, terms: InitiativeTerms, dice: Expression, faces: FaceSource, count: int, *, redraws: int
) -> list[RollBreakdown]:
    """Roll so many times. With `redraws`, a result that someone has is rolled again while any seems free."""
    bonus = terms.bonus
    bonus_text = f"{bonus:+d}".replace("-", "−") if bonus else ""
    taken = {each.initiative for each in order.combatants}
    breakdowns = []
    for _ in range(count):
        roll = dice.roll(faces)
        for _ in range(redraws):
            if roll.total + bonus not in taken:
                break
            roll = dice.roll(faces)
        total = roll.total + bonus
        if total in taken:
            redraws = 0
        taken.add(total)
        is_real = bool(terms.real_dice)
        breakdowns.append(
            RollBreakdown(
                dice=str(roll.dice_text),
                bonuses=bonus_text,
                total=total,
                manual=is_real,
                comment=dice.comment,
            )
        )
    return breakdowns
