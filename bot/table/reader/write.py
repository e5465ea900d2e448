"""Writing a request back as words that read the same."""

from contextlib import suppress

from msgspec import structs

from bot.locales import Refusal
from bot.rules.names import Named
from bot.rules.sheet import value_text
from bot.table.checks.model.action import Action
from bot.table.checks.model.request import CheckRequest, Who
from bot.table.checks.model.terms import Bonus, Terms
from bot.table.checks.new_check import profile_for
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.action import ConditionWords
from bot.table.reader.action_phrases import OPENINGS, Word
from bot.table.reader.amounts import without_brackets
from bot.table.reader.approach import approach_names
from bot.table.reader.check import CheckReading
from bot.table.reader.check_text import read_check_words
from bot.table.reader.named_dice import rolls_an_amount
from bot.table.reader.options import CheckOptions
from bot.table.reader.pieces import name_key
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import tokenize
from bot.table.reader.vocabulary import Kind, condition_names


def write_check(names: TableNames, reading: CheckReading) -> str:
    """Return a check as it could be typed. Commas keep any term from running into the next."""
    request = reading.request
    terms = request.terms
    action = request.action
    system = names.system
    profile = system.profile(terms.profile)
    sheet = names.sheet(None)
    parts = [" + ".join(approach_names(sheet, terms.approach))]
    reads_as_save = terms.approach.skill or (terms.approach.stat and terms.difficulty is not None)
    amount = terms.dice if rolls_an_amount(system, profile) and not reads_as_save else ""
    if amount or not parts[0] or profile is not profile_for(system, Terms(approach=terms.approach)):
        parts.append(f"{_spelling(names, profile, Kind.PROFILE)} {amount}".strip())
        if parts[0] and names.vocabulary.find(name_key(" ".join(parts))):  # Together they name a skill.
            parts.reverse()
    if terms.dice and not amount:
        parts.append(_setting("dice", terms.dice))
    offer = offer_rolling_named_dice(profile)
    parts += [
        _bonus(names, each, in_action=action != Action(), has_damage=bool(offer)) for each in terms.bonuses
    ]
    if terms.difficulty is not None:
        parts.append(f"DC {terms.difficulty}")
    parts += [terms.position, terms.effect]
    parts += [
        _spelling(names, each, Kind.OFFER)
        for offer_id in request.offers
        for each in profile.offers
        if each.id == offer_id
    ]
    parts += [_setting(name, value_text(value)) for name, value in terms.inputs.items()]
    follower = action.amount_profile or (offer.follow_up.profile if offer and offer.follow_up else "")
    if terms.follow_up_dice and follower:
        parts.append(f"{_spelling(names, system.profile(follower), Kind.PROFILE)} {terms.follow_up_dice}")
    if action.rolls_nothing:
        parts = []
    parts += _action(names, reading)
    parts += _people(names, request)
    if (times := reading.times * action.times) > 1:
        parts.append(f"x{times}")
    parts = list(filter(None, parts))
    has_terms = terms.bonuses or request.offers or terms.difficulty is not None
    if parts[:1] == ["default"] and has_terms:  # which is no word of a player's
        parts[0] = "Check"
    return _with_stakes(names, ", ".join(parts), terms.stakes)


def write_briefly(names: TableNames, reading: CheckReading) -> str:
    """Return a check as it could be typed, and a saved action by its name where that reads the same."""
    request = reading.request
    if request.action.name in names.actions:
        times = reading.times * request.action.times
        parts = [request.action.name, *_people(names, request), *([f"x{times}"] if times > 1 else [])]
        brief = " ".join(parts)
        with suppress(Refusal):
            again = read_check_words(names, CheckOptions(what=brief))
            found = structs.replace(
                again.found[0].request, typed=request.typed, secret=request.secret, deadline=request.deadline
            )
            if not again.doubt and found == request:
                return brief
    return write_check(names, reading)


def _spelling(names: TableNames, thing: Named, kind: Kind) -> str:
    """Return a name of a thing that is not also the name of something else."""
    for name in names.system.names_of(thing):
        known = names.vocabulary.find(name_key(name))
        if known and known.kind is kind:
            return name
    return ""


def _action(names: TableNames, reading: CheckReading) -> list[str]:
    action = reading.request.action
    parts = ["half"] if action.half else []
    has_other_sign = action.amount_profile or action.name or action.costs or reading.conditions
    if action.is_save and not has_other_sign and len(reading.request.targets) <= 1:
        parts.append(Word.TARGETS_ROLL)
    parts += ["one target"] if action.one_target else []
    parts += [_condition(names, each) for each in reading.conditions]
    parts += ["concentration"] if action.concentration else []
    parts += [f"cost {each.amount} {each.track}" for each in action.costs]
    return [*parts, _setting(Word.NAME, action.name)] if action.name else parts


def _condition(names: TableNames, typed: ConditionWords) -> str:
    is_games = condition_names(names.system).get(name_key(typed.name))
    parts = [f"condition {typed.name}" if is_games else f'condition "{typed.name}"']
    parts += [str(typed.value)] if typed.value else []
    for word, named in typed.details.items():
        parts.append(_setting(word, named) if word is Word.DOES else f"{word} {named}".strip())
    return " ".join(parts)


def _bonus(names: TableNames, bonus: Bonus, *, in_action: bool, has_damage: bool) -> str:
    amount = bonus.dice or f"{bonus.amount:+d}"
    if not bonus.label:
        return amount
    tokens = tokenize(bonus.label, names, whole=True).tokens
    is_plain = len(tokens) <= 2 and all(each.kind is Kind.WORD and each.text[1:].isalpha() for each in tokens)
    may_be_phrase = in_action or not OPENINGS.isdisjoint(name_key(bonus.label))  # as "half" may
    is_plain = is_plain and names.system.words_for_stakes.isdisjoint(name_key(bonus.label))
    if is_plain and not may_be_phrase and not (bonus.dice and has_damage):
        return f"{amount} {bonus.label}"
    return f"{amount}[{without_brackets(bonus.label)}]"


def _setting(name: str, value: str) -> str:
    return f"{name}={value}" if value.lstrip("-").isalnum() else f'{name}="{value}"'


def _people(names: TableNames, request: CheckRequest) -> list[str]:
    found = [f"@{name}" for each in request.actors if (name := _name_of(names, each))]
    if request.group:
        found.append(f"<@&{request.group.id}>" if request.group.id else "@everyone")
    if others := (request.opponent,) if request.opponent else request.targets:
        listed = ", ".join(_name_of(names, each) for each in others)
        opposed = approach_names(names.sheet(None), request.terms.opposed) if request.terms.opposed else []
        found.append(f"vs {listed} {' + '.join(opposed)}".strip())
    return found


def _name_of(names: TableNames, who: Who) -> str:
    if who.character_id:
        return names.people.roster.by_id(who.character_id).name
    if who.member:
        return who.member.name
    return f'"{who.name}"' if who.name else ""


def _with_stakes(names: TableNames, terms: str, stakes: str) -> str:
    if not stakes:
        return terms or ":"
    is_prose = all(
        each.kind in (Kind.WORD, Kind.FILLER, Kind.COMMA)
        for each in tokenize(stakes, names, whole=True).tokens
    )
    return f"{terms}: {stakes}".strip() if is_prose else f"{terms} # {stakes}".strip()
