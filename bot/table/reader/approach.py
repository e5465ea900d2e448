"""The stat and skill that a side rolls, from their names and back."""

from bot.locales import Phrase
from bot.rules.names import fold, pick, split_specialisation
from bot.rules.sheet import Sheet
from bot.table.checks.model.terms import Approach
from bot.table.reader.amounts import require_number
from bot.table.reader.doubts import Doubts


def approach_by_name(sheets: list[Sheet], stat: str, skill: str = "") -> Approach:
    """Return what these names roll. A skill brings its own stat, unless one is named.

    A name that any of the sheets knows will do, and two stats can be rolled together.
    """
    system = sheets[0].system
    if not skill and fold(stat) in system.skill_named:
        return approach_by_name(sheets, "", stat)
    if stat and skill and fold(skill) not in system.skill_named and sheets[0].find(skill):
        return Approach(_stat_id(sheets, stat), _stat_id(sheets, skill))
    if not skill:
        return Approach(_stat_id(sheets, stat) if stat else "")
    chosen = system.skill_named.get(fold(skill)) or pick("skill", skill, system.skills)
    stat_id = _stat_id(sheets, stat) if stat else chosen.stat
    return Approach(stat_id, "" if chosen.id == stat_id else chosen.id)


def approach_of(sheets: list[Sheet], names: list[str]) -> Approach:
    """Return what one or two names roll, in whichever order a stat and a skill were typed."""
    skills = sheets[0].system.skill_named
    if len(names) == 2 and fold(names[0]) in skills and fold(names[1]) not in skills:
        names = names[::-1]
    return approach_by_name(sheets, *names) if names else Approach()


def or_specialisation(sheet: Sheet, name: str, doubts: Doubts) -> str:
    """Ask which is meant by `Science`, of someone who has only `Science (Biology)`."""
    if sheet.is_set(name) or fold(name) not in sheet.system.skill_named:
        return name
    family = fold(sheet.label(name))
    own = [each.id for each in sheet.undeclared if split_specialisation(each.id)[0] in (family, fold(name))]
    return doubts.choose(Phrase("doubt-which", name=sheet.label(name)), *own, name) if own else name


def approach_names(sheet: Sheet, approach: Approach) -> list[str]:
    """Return the labels of an approach. A skill stands for its own stat too."""
    skill = sheet.system.skill_named.get(fold(approach.skill))
    ids = [approach.skill] if skill and skill.stat == approach.stat else [approach.stat, approach.skill]
    return [sheet.label(each) for each in ids if each]


def approach_label(sheet: Sheet, approach: Approach) -> str:
    """Return an approach as a card's title names it."""
    return " ".join(approach_names(sheet, approach))


def _stat_id(sheets: list[Sheet], name: str) -> str:
    sheet = next((each for each in sheets if each.find(name)), sheets[0])
    return require_number(sheet, name).id
