"""Reading dice and bonuses, with a sheet's stats in them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import structs

from bot.dice import DIE_LETTERS, RANDOM, Expression, parse
from bot.locales import Refusal, shorten
from bot.rules.names import fold, hint
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.typed_text import whole_number
from bot.rules.variable import Variable
from bot.table.checks.model.terms import Bonus
from bot.table.reader.clauses import Clause, clauses_of
from bot.table.reader.pieces import name_key
from bot.table.reader.tokens import TextToken, tokenize, tokenize_with_sheet
from bot.table.reader.vocabulary import Kind

MOST_BONUSES = 10
LONGEST_LABEL = 40

_COUNTED_DICE = re.compile(rf"(?<=\d)(?:[{DIE_LETTERS}]| ?dic?e)(?![\w%{{])", re.IGNORECASE)  # the d of `+1d`


class StatOperands:
    """Writes the stats among some tokens as names that the dice can look up."""

    def __init__(self, sheet: Sheet, tokens: Iterable[TextToken]) -> None:
        self.values: dict[str, int] = {}
        self._sheet = sheet
        self._named = {token.value for token in tokens if token.kind is Kind.STAT}

    def spell(self, token: TextToken) -> str:
        """Return a token as notation. A skill brings its own stat, unless the sum names that too."""
        if token.kind is not Kind.STAT:
            return token.value if token.kind in (Kind.SIGN, Kind.OPERATOR) else token.text
        sheet = self._sheet
        stat = require_number(sheet, token.value)
        name = "_".join(word for word in name_key(token.text) if word.isalnum())
        if dice := sheet.dice_of(stat.id):
            return f"{dice}[{name}]" if " " not in dice else f"({dice})[{name}]"
        skill = sheet.system.skill_named.get(fold(stat.id))
        self.values[name] = sheet.modifier(stat.id)
        if skill and skill.stat and skill.stat != stat.id and skill.stat not in self._named:
            self.values[name] += sheet.modifier(skill.stat)
        return name

    def spell_all(self, tokens: Sequence[TextToken]) -> str:
        """Return some tokens as notation, spaced as they were typed."""
        text = ""
        for at, token in enumerate(tokens):
            is_spaced = at > 0 and tokens[at - 1].end < token.start
            text += (" " if is_spaced else "") + self.spell(token)
        return text


def require_number(sheet: Sheet, name: str) -> Variable:
    """Return the number on a sheet that has this name, or refuse."""
    stat = sheet.find(name)
    if stat is None:
        known = [each.label for each in sheet.variables if each.type == "number"]
        raise Refusal("unknown-stat" if known else "no-stats-yet", name=name, hint=hint(name, known))
    if stat.type != "number":
        raise Refusal("stat-is-not-a-number", name=stat.label)
    return stat


def sum_of(sheet: Sheet, amounts: Sequence[Clause]) -> Expression:
    """Return some amounts added up, each under its label."""
    amounts = list(amounts)
    for at in range(1, len(amounts)):
        before = amounts[at - 1]
        is_named_by_words = amounts[at].kind is not Kind.DICE and not amounts[at].has_bracketed_label
        if is_named_by_words and before.kind is Kind.DICE and not before.label:
            # In `1d8+3 slashing`, it is the dice that are slashing.
            amounts[at - 1] = structs.replace(before, label=amounts[at].label)
            amounts[at] = structs.replace(amounts[at], label="")
    operands = StatOperands(sheet, (token for each in amounts for token in each.tokens))
    terms = []
    for amount in amounts:
        label = f"[{without_brackets(amount.label)}]" if amount.label else ""
        terms.append((amount.sign or "+") + operands.spell_all(amount.tokens) + label)
    return parse("".join(terms).removeprefix("+"), operands.values)


def bonus_of(sheet: Sheet, amount: Clause) -> Bonus:
    """Return one amount as a named bonus."""
    label = without_brackets(amount.label)
    sign = amount.sign or "+"
    if len(label) > LONGEST_LABEL:
        raise Refusal("bonus-label-too-long", most=LONGEST_LABEL)
    if amount.kind is Kind.NUMBER and amount.value:
        if whole_number(amount.value) is None:
            raise Refusal("bonus-unreadable", text=amount.text)
        return Bonus(label, int(Variable(id="bonus", label=label or "bonus").read(sign + amount.value)))
    if any(one.value == "/" and other.kind is Kind.SIGN for one, other in pairwise(amount.tokens)):
        raise Refusal("bonuses-with-slashes")  # `+9/+4/-1`
    if amount.kind is Kind.STAT:
        label = f"{sheet.label(amount.value)} {label}".strip()[:LONGEST_LABEL]
        if dice := sheet.dice_of(amount.value):
            return Bonus(label, dice=sign + parse(f"({dice})" if " " in dice else dice).text)
    expression = sum_of(sheet, [structs.replace(amount, sign="", label="")])
    if expression.dice_count:
        dice = expression.text
        if not label and dice.endswith("]"):  # the stat of `1d4*wits` names the bonus
            dice, _, label = dice[:-1].rpartition("[")
        return Bonus(label, dice=sign + dice)
    total = expression.roll(RANDOM).total
    return Bonus(label, -total if sign == "-" else total)


def require_few(bonuses: Sequence[Bonus]) -> tuple[Bonus, ...]:
    """Return the bonuses, or refuse more than a check takes."""
    if len(bonuses) > MOST_BONUSES:
        raise Refusal("bonuses-too-many", most=MOST_BONUSES)
    return tuple(bonuses)


def read_bonuses(sheet: Sheet, text: str, profile: Profile | None = None) -> tuple[Bonus, ...]:
    """Read `+2 flanking, -1 dark, +1d4 blessed`. Between commas, labels all follow or all come first."""
    if (profile or sheet.system.default_profile).bonus_counts_dice:
        text = _COUNTED_DICE.sub("", text)
    tokenized = tokenize(text, None, whole=True)
    tokenized = structs.replace(tokenized, tokens=_with_hyphens_in_words(tokenized.tokens))
    parts: list[list[Clause]] = [[]]
    for clause in clauses_of(tokenized):
        if clause.kind is Kind.COMMA and clause.value != ":":
            parts.append([])
        elif clause.kind is not Kind.COMMA:
            parts[-1].append(clause)
    return require_few([bonus_of(sheet, each) for part in parts if part for each in _labelled(text, part)])


def read_dice(sheet: Sheet, text: str, *, flat: bool = False) -> str:
    """Return dice such as `1d8+str slashing` in the standard spelling. With `flat`, a number will do."""
    amounts: list[Clause] = []
    for clause in clauses_of(tokenize_with_sheet(text, sheet)):
        if clause.is_amount:
            amounts.append(clause)
        elif amounts and clause.kind is Kind.WORD and _is_label(clause.text):
            amounts[-1] = structs.replace(amounts[-1], label=clause.text)
        elif clause.kind is Kind.WORD or clause.text[0] in "+-*/":
            return _read_plain_dice(sheet, text)
    if not amounts or any(not each.sign and each.kind is not Kind.DICE for each in amounts[1:]):
        return _read_plain_dice(sheet, text)
    tokens = [token for each in amounts for token in each.tokens]
    if any(one.value == "/" and other.kind is Kind.DICE for one, other in pairwise(tokens)):
        raise Refusal("dice-are-two-amounts", text=shorten(text, 100))
    expression = sum_of(sheet, amounts)
    if not (flat or expression.first_dice):
        raise Refusal("notation-is-more-than-dice", text=text)
    return expression.text


def without_brackets(label: str) -> str:
    """Return a label that can stand between square brackets."""
    return " ".join(label.replace("[", " ").replace("]", " ").split())


def _read_plain_dice(sheet: Sheet, text: str) -> str:
    """Read what is more than a sum with labels, such as `1d20 adv`, or refuse it in the dice's own words."""
    expression = parse(text, sheet.operands)
    if expression.comment or expression.against is not None or not expression.first_dice:
        raise Refusal("notation-is-more-than-dice", text=shorten(text, 100))
    return expression.text


def _is_label(words: str) -> bool:
    return words[0].isalpha() and not any(each in ("adv", "dis", "vs", "dc") for each in name_key(words))


def _with_hyphens_in_words(tokens: list[TextToken]) -> list[TextToken]:
    """Read `level-3 spell` as words, though `dark-1` is a penalty."""
    tokens = list(tokens)
    for at in range(len(tokens) - 3):
        word, sign, number, after = tokens[at : at + 4]
        if word.kind is after.kind is Kind.WORD and sign.value == "-" and word.end == sign.start:
            tokens[at + 1 : at + 3] = [sign.as_kind(Kind.WORD), number.as_kind(Kind.WORD)]
    return tokens


def _labelled(text: str, part: list[Clause]) -> list[Clause]:
    in_order = part if part[0].is_amount else part[::-1]
    amounts: list[Clause] = []
    for clause in in_order:
        if clause.is_amount and (clause.sign or clause is part[0]):
            amounts.append(clause)
        elif amounts and not clause.is_amount and clause.text[0] not in "+-*/=%":
            amounts[-1] = structs.replace(amounts[-1], label=clause.text.strip(" :()[]"))
        else:
            raise Refusal("bonus-unreadable", text=text[part[0].start : part[-1].end])
    return amounts if part[0].is_amount else amounts[::-1]
