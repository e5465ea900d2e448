"""Giving a number to the name that it stands beside: `2 setback`, `SL -1`, `+1 forward`, `+1 asset`."""

from msgspec import structs

from bot.locales import Phrase
from bot.rules.formula import Name, parts
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.system import System
from bot.rules.typed_text import whole_number
from bot.rules.variable import Variable
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.prose import as_words
from bot.table.reader.vocabulary import DIFFICULTY_WORDS, Kind

_MOST_THAT_AN_OFFER_ADDS = 4


def with_numbers_placed(
    system: System, profile: Profile, text: str, clauses: list[Clause], doubts: Doubts
) -> list[Clause]:
    """Return the clauses with each number that belongs to an input, a stat or an offer joined to it."""
    return _Placer(system, profile, text, doubts).place(clauses)


def counts_from_nothing(wanted: Variable) -> bool:
    """Return whether an input is a number that is 0 unless it is given, such as levels of effort."""
    return wanted.type == "number" and not (wanted.default or wanted.required)


class _Placer:
    """Goes through the clauses once. Each name looks at the number before it, or else the one after."""

    def __init__(self, system: System, profile: Profile, text: str, doubts: Doubts) -> None:
        self._system = system
        self._profile = profile
        self._text = text
        self._doubts = doubts
        self._numeric = {each.id: each for each in profile.inputs if each.type == "number"}
        self._done: list[Clause] = []
        self._ahead: list[Clause] = []

    def place(self, clauses: list[Clause]) -> list[Clause]:
        self._ahead = list(clauses)
        while self._ahead:
            clause = self._ahead.pop(0)
            if clause.kind is Kind.INPUT:
                placed = self._input(clause)
            elif clause.kind is Kind.STAT:
                placed = self._stat(clause)
            elif clause.kind is Kind.OFFER:
                placed = self._offer(clause)
            elif clause.kind is Kind.DC and self._profile.difficulty is None:
                placed = [_difficulty_as_input(clause, self._numeric)]
            else:
                placed = [clause]
            self._done += placed
        return self._done

    def _number_before(self) -> Clause | None:
        return self._done[-1] if self._done and _is_plain_number(self._done[-1]) else None

    def _input(self, clause: Clause) -> list[Clause]:
        """Make a setting of an input and its number."""
        name, _, written = clause.value.partition("=")
        wanted = self._numeric.get(name)
        number = self._number_before()
        if wanted and number and number.sign != "-" and written and self._took_next_count(clause):
            self._ahead.insert(0, structs.replace(number, value=written, sign="", start=clause.end))
            self._done.pop()
            return [structs.replace(clause, value=f"{name}={number.value}")]
        if wanted and not written and self._takes_a_number(wanted):
            if number:
                return [self._paired(self._done.pop(), clause, wanted)]
            goes_both_ways = wanted.default == 0 and (wanted.low or 0) < 0
            if goes_both_ways and self._ahead and self._ahead[0].sign and _is_plain_number(self._ahead[0]):
                return [structs.replace(clause, value=f"{name}={_signed(self._ahead.pop(0))}")]
        return [_input_or_difficulty(clause, self._profile, self._numeric, self._doubts)]

    def _takes_a_number(self, wanted: Variable) -> bool:
        """Return whether a number beside an input is its value, and not a named bonus as `+10 skill` is."""
        profile = self._profile
        is_rated = wanted.id in (profile.stat_input, profile.skill_input, profile.bonus_input)
        return not is_rated or self._is_count(wanted.id)

    def _is_count(self, name: str) -> bool:
        wanted = self._numeric.get(name)
        return wanted is not None and wanted.low == 0 and counts_from_nothing(wanted)

    def _took_next_count(self, setting: Clause) -> bool:
        """Return whether an input's number is the next one's, as the 2 of `1 boost 2 setback` is."""
        if not self._is_count(setting.value.partition("=")[0]):
            return False
        for clause in (setting, *self._ahead):
            if clause.kind is not Kind.INPUT or "=" in clause.text:
                return False
            if self._is_count(clause.value):
                return True
        return False

    def _paired(self, number: Clause, name: Clause, wanted: Variable) -> Clause:
        """Return a number with the input after it: as a setting, or as a named bonus."""
        signed = _signed(number)
        value = signed if wanted.clamp(signed) == signed else abs(signed)  # `-1 difficulty` is one of them
        typed = self._text[number.start : name.end]
        tokens = number.tokens + name.tokens
        setting = Clause(Kind.INPUT, tokens, number.start, name.end, typed, f"{wanted.id}={value}")
        bonus = structs.replace(number, label=name.text, end=name.end)
        doubt = Phrase("doubt-meaning", word=typed.strip())
        if wanted.clamp(value) != value:
            return self._doubts.choose(doubt, bonus)
        if number.sign and self._done and self._done[-1].kind is Kind.DICE:  # `1d6+2 piercing`
            return self._doubts.choose(doubt, bonus, setting)
        if value != signed or (number.sign and int(wanted.default or 0) > 0):
            return self._doubts.choose(doubt, setting, bonus)
        return setting

    def _stat(self, stat: Clause) -> list[Clause]:
        """Keep a stat that the roll adds by itself, as in `+1 forward`, from being rolled unasked."""
        if not _is_only_read(self._system, self._profile, stat):
            return [stat]
        last = self._done[-1] if self._done else None
        if last and last.kind is Kind.NUMBER and last.sign and not last.label:
            return [structs.replace(self._done.pop(), label=stat.text, end=stat.end)]
        if last and last.kind is Kind.PROFILE and len(self._profile.stats or ()) == 1:  # it would oust that
            return [self._doubts.choose(Phrase("doubt-meaning", word=stat.text), as_words(stat), stat)]
        return [stat]

    def _offer(self, offer: Clause) -> list[Clause]:
        """Keep a number that only counts an offer, or repeats its bonus, from being added unasked."""
        last = self._done[-1] if self._done else None
        if last and last.kind is Kind.DICE and last.sign and _has_a_cost(self._profile, offer):
            label = f"{last.label} {offer.text}".strip()  # `+1d6 bardic inspiration`
            labelled = structs.replace(last, label=label, end=offer.end)
            doubt = Phrase("doubt-meaning", word=offer.text)
            return self._doubts.choose(doubt, [labelled], [self._done.pop(), offer])
        number = self._number_before()
        if not (number and _may_be_worth(self._profile, offer, number)):
            return [offer]
        if number.sign:
            doubt = Phrase("doubt-meaning", word=f"{number.text} {offer.text}")
            return self._doubts.choose(doubt, [offer], [self._done.pop(), offer])
        if number.value == "1":  # `1 edge`
            self._done.pop()
        return [offer]


def _is_plain_number(clause: Clause) -> bool:
    return clause.kind is Kind.NUMBER and not clause.label and whole_number(clause.value) is not None


def _signed(number: Clause) -> int:
    return int(number.value) * (-1 if number.sign == "-" else 1)


def _input_or_difficulty(
    clause: Clause, profile: Profile, numeric: dict[str, Variable], doubts: Doubts
) -> Clause:
    """Settle `difficulty 2`, in a game that has both a difficulty and an input of that name."""
    name, _, written = clause.value.partition("=")
    value = whole_number(written)
    word = clause.text.casefold().removesuffix(written).strip(" =:")
    if profile.difficulty is None or value is None or word not in DIFFICULTY_WORDS.split():
        return clause
    if profile.stat_input == name or (name in numeric and value < profile.difficulty):
        return clause
    difficulty = structs.replace(clause, kind=Kind.DC, value=written)
    if name in numeric and numeric[name].clamp(value) == value:
        return doubts.choose(Phrase("doubt-meaning", word=clause.text), difficulty, clause)
    return difficulty


def _difficulty_as_input(clause: Clause, numeric: dict[str, Variable]) -> Clause:
    """Read `DC 12` as `tn=12`, for a profile that has such an input in place of a difficulty."""
    name = next((each for each in numeric if fold(each) in DIFFICULTY_WORDS.split()), "")
    if not name or whole_number(clause.value) is None:
        return clause
    return structs.replace(clause, kind=Kind.INPUT, value=f"{name}={clause.value}")


def _is_only_read(system: System, profile: Profile, stat: Clause) -> bool:
    """Return whether the profile's formulas read a stat that it is not rolled with."""
    if stat.sign or profile.stats is None or stat.value in profile.stats:
        return False
    return not system.profile_of(stat.value) and any(each.id == stat.value for each in profile.stats_read)


def _has_a_cost(profile: Profile, name: Clause) -> bool:
    return any(each.cost for each in profile.offers if each.id == name.value)


def _may_be_worth(profile: Profile, name: Clause, number: Clause) -> bool:
    """Return whether a number may only count an offer, or repeat its bonus: `+1 asset`, `+2 skilled`."""
    offer = next((each for each in profile.offers if each.id == name.value), None)
    if offer is None:
        return False
    amount = _signed(number)
    if offer.bonus:
        return amount in (1, offer.bonus)
    read = [part for _, formula in profile.adjustments for part in parts(formula)]
    is_in_the_bonus = any(isinstance(part, Name) and part.name == offer.id for part in read)
    return is_in_the_bonus and abs(amount) <= _MOST_THAT_AN_OFFER_ADDS
