"""Reading what a player argues for, in their own words: `I use Dexterity instead`, `+2 for my rope`."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec import Struct, structs

from bot.locales import Phrase
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.table.checks.model.terms import Approach, Bonus
from bot.table.reader.added_amounts import is_bonus
from bot.table.reader.amounts import LONGEST_LABEL, bonus_of
from bot.table.reader.clauses import Clause, clauses_of
from bot.table.reader.cues import FRAME_WORDS, Cue, cue_of, denies, label_after, words_before
from bot.table.reader.doubts import Doubts
from bot.table.reader.pieces import name_key
from bot.table.reader.slips import mend_slips
from bot.table.reader.table_names import TableNames
from bot.table.reader.tokens import tokenize
from bot.table.reader.vocabulary import DIFFICULTY_WORDS, Kind

T = TypeVar("T")

_MOST_WORDS_IN_A_LABEL = 3
_TERMS = {"difficulty": (Kind.DC, Kind.LEVEL), "position": (Kind.POSITION,), "effect": (Kind.EFFECT,)}


class PresentTerms(Struct, frozen=True, kw_only=True):
    """What a side would roll if it did not argue."""

    sheet: Sheet
    profile: Profile
    approach: Approach = Approach()
    bonuses: tuple[Bonus, ...] = ()
    offers: frozenset[str] = frozenset()  # those taken, by id
    terms: Mapping[str, str] = {}  # as text, without any that is hidden


class Proposal(Struct, kw_only=True):
    """What some words would change. With nothing here, they change only the story."""

    stats: list[str] = []
    bonuses: list[Bonus] = []
    dropped_bonuses: list[Bonus] = []
    profile: str = ""
    take: list[str] = []  # offers, by id
    drop: list[str] = []
    terms: dict[str, str] = {}  # the difficulty, position or effect, as text
    is_only_names: bool = False  # the words say no more than the stats do


def read_proposal(names: TableNames, standing: PresentTerms, text: str, doubts: Doubts) -> Proposal:
    """Return what an approach proposes."""
    clauses = clauses_of(tokenize(text, names, whole=True))
    if len(clauses) == 1 and clauses[0].kind is Kind.WORD:
        mended = _without_slip(names, text, doubts)
        if mended != text:
            clauses = clauses_of(tokenize(mended, names, whole=True))
    return _ProposalReader(names, standing, clauses, doubts).read()


def are_interchangeable(one: Profile, other: Profile) -> bool:
    """Return whether a check can change from one profile to the other, as to a roll with advantage."""
    return (
        one.outcomes == other.outcomes
        and (one.difficulty is None) == (other.difficulty is None)
        and not any(
            (each.offers or each.inputs or each.changes or each.takes_target) for each in (one, other)
        )
    )


class _ProposalReader:
    """Makes one reading of an approach. It asks only where the answer would change the roll."""

    def __init__(
        self, names: TableNames, standing: PresentTerms, clauses: list[Clause], doubts: Doubts
    ) -> None:
        self._names = names
        self._system = names.system
        self._standing = standing
        self._clauses = clauses
        self._doubts = doubts
        self._proposal = Proposal()

    def read(self) -> Proposal:
        for at, clause in enumerate(self._clauses):
            if clause.kind is Kind.OFFER:
                self._read_offer(clause, cue_of(self._clauses, at))
            elif clause.kind is Kind.INPUT:
                self._read_input(clause, cue_of(self._clauses, at))
            elif clause.kind is Kind.PROFILE:
                self._read_profile(clause, cue_of(self._clauses, at))
            elif clause.kind is Kind.WORD:
                self._drop_bonuses_named(clause)
            elif clause.is_amount and (clause.kind is not Kind.STAT or clause.sign == "-"):
                self._read_amount(at)
        for term in _TERMS:
            self._read_term(term)
        self._read_stats()
        return self._proposal

    def _of(self, *kinds: Kind) -> Iterator[tuple[Clause, Cue]]:
        for at, clause in enumerate(self._clauses):
            if clause.kind in kinds:
                yield clause, cue_of(self._clauses, at)

    def _choose(self, word: str, *options: T) -> T:
        return self._doubts.choose(Phrase("doubt-meaning", word=word), *options)

    def _switches(self, clause: Clause, cue: Cue, *, is_on: bool) -> bool:
        """Return whether the words turn something off that is on, or on that is off."""
        if cue in (Cue.WANTED, Cue.DENIED):
            return is_on == (cue is Cue.DENIED)
        return self._choose(clause.text, True, False)

    def _read_offer(self, clause: Clause, cue: Cue) -> None:
        offers = {each.id: each for each in self._standing.profile.offers if each.can_be_named}
        offer = offers.get(clause.value)
        is_on = clause.value in self._standing.offers
        if offer is None or offer.id in (*self._proposal.take, *self._proposal.drop):
            return
        if not self._switches(clause, cue, is_on=is_on):
            return
        if is_on:
            self._proposal.drop.append(offer.id)
            return
        self._proposal.take.append(offer.id)
        rivals = [
            each.id for each in offers.values() if each.id in offer.excludes or offer.id in each.excludes
        ]
        self._proposal.drop += [each for each in rivals if each in self._standing.offers]

    def _read_input(self, clause: Clause, cue: Cue) -> None:
        """Read one of an input as the offer that is named for it: `with accuracy` as Add Accuracy."""
        name, _, value = clause.value.partition("=")
        profile = self._standing.profile
        words = next((set(name_key(each.label)) for each in profile.inputs if each.id == name), None)
        offers = [each for each in profile.offers if words and words <= set(name_key(each.label))]
        if len(offers) == 1 and value in ("", "1"):
            self._read_offer(structs.replace(clause, value=offers[0].id), cue)

    def _read_profile(self, clause: Clause, cue: Cue) -> None:
        current = self._standing.profile
        is_on = clause.value == current.id
        other = self._system.default_profile if is_on else self._system.profile(clause.value)
        if other.id == current.id or not are_interchangeable(current, other):
            return
        if not (is_on and self._proposal.profile) and self._switches(clause, cue, is_on=is_on):
            self._proposal.profile = other.id

    def _read_amount(self, at: int) -> None:
        """Add the bonus that an amount is, or take away the one that it denies."""
        amount = self._clauses[at]
        cue = cue_of(self._clauses, at)
        if not (amount.sign or _may_be_a_bonus(self._clauses, at)):
            return
        label = label_after(self._clauses, at)
        if not amount.label and len(label) <= _MOST_WORDS_IN_A_LABEL:
            amount = structs.replace(amount, label=" ".join(label)[:LONGEST_LABEL])
        if not is_bonus(self._system, self._standing.profile, amount, self._doubts):
            return
        bonus = bonus_of(self._standing.sheet, amount)
        alike = [
            each for each in self._standing.bonuses if (each.amount, each.dice) == (bonus.amount, bonus.dice)
        ]
        named = [each for each in alike if bonus.label and fold(each.label) == fold(bonus.label)]
        existing = (named or alike)[:1]
        is_dash = amount.sign == "-" and amount.text[1:2].isspace()
        if cue is Cue.DENIED:
            meaning = "drop"
        elif existing and cue is Cue.DISPUTED:
            meaning = self._choose(amount.text, "drop", "story")
        elif named:
            meaning = "story"
        elif existing and not bonus.label:
            meaning = self._choose(amount.text, "story", "add", "drop")
        elif cue is Cue.DISPUTED or is_dash or not amount.sign:
            meaning = self._choose(amount.text, "add", "story")
        else:
            meaning = "add"
        if meaning == "add":
            self._proposal.bonuses.append(bonus)
        elif meaning == "drop":
            self._proposal.dropped_bonuses += existing

    def _drop_bonuses_named(self, prose: Clause) -> None:
        """Take away each bonus that the words deny by its name, as `ignore the darkness` does."""
        words = name_key(prose.text)
        for bonus in self._standing.bonuses:
            is_penalty = str(bonus).startswith("-")
            for name in filter(None, (name_key(bonus.label), ("penalty",) if is_penalty else ("bonus",))):
                starts = [at for at in range(len(words)) if words[at : at + len(name)] == name]
                if not any(denies(words[:at]) for at in starts):
                    continue
                # `no rope` may be only the story, but nobody argues to keep a penalty.
                if is_penalty or self._choose(" ".join(name), True, False):
                    self._proposal.dropped_bonuses.append(bonus)
                break

    def _read_term(self, term: str) -> None:
        """Propose a difficulty, a position or an effect. Ask about one that is not surely meant."""
        current = self._standing.terms.get(term)
        choices = self._choices(term)
        mentions = list(self._of(*_TERMS[term]))
        if term == "difficulty" and self._standing.profile.difficulty is not None:
            mentions += self._loose_difficulties()
        others = [
            (clause, cue)
            for clause, cue in mentions
            if cue is not Cue.DENIED and self._as_text(clause) != current
        ]
        sure = {self._as_text(clause) for clause, cue in others if _is_sure(clause, cue)}
        refused = [clause for clause, cue in mentions if cue in (Cue.DENIED, Cue.DISPUTED)]
        if len(sure) == 1:
            value = sure.pop()
        elif others and (choices or term in self._standing.terms):
            named = dict.fromkeys(self._as_text(clause) for clause, _ in others)
            value = self._choose(others[0][0].text, *named, "")
        elif choices and refused and self._as_text(refused[0]) == current:  # but what in its place?
            value = self._choose(refused[0].text, *(each for each in choices if each != current), "")
        else:
            value = ""
        if value:
            self._proposal.terms[term] = value

    def _choices(self, term: str) -> tuple[str, ...]:
        """Return the values of a term that have a name."""
        profile = self._standing.profile
        if term != "difficulty":
            return profile.positions if term == "position" else profile.effects
        if profile.difficulty is None:
            return ()
        return tuple(str(each.target) for each in self._system.difficulties)

    def _as_text(self, term: Clause) -> str:
        """Return a term as a form shows it, which for a named difficulty is its number."""
        level = self._system.difficulty_named.get(fold(term.value))
        return str(level.target) if level and term.kind in _TERMS["difficulty"] else term.value

    def _loose_difficulties(self) -> list[tuple[Clause, Cue]]:
        """Return the bare numbers that may be a difficulty, as in `the DC should be 12`."""
        words = {word for each in self._clauses for word in name_key(each.text)}
        is_about_difficulty = not words.isdisjoint(DIFFICULTY_WORDS.split())
        found = []
        for at, clause in enumerate(self._clauses):
            if clause.kind is not Kind.NUMBER or not clause.text.isdecimal():
                continue
            is_led = words_before(self._clauses, at)[-1:] in (("be",), ("it",))
            if is_about_difficulty or is_led or len(self._clauses) == 1:
                is_denied = cue_of(self._clauses, at) is Cue.DENIED
                found.append((clause, Cue.DENIED if is_denied else Cue.UNSURE))
        return found

    def _read_stats(self) -> None:
        sheet = self._standing.sheet
        old = self._standing.approach
        sure = []
        unsure = []
        denied = []
        for clause, cue in self._of(Kind.STAT):
            if clause.sign == "-" or not _can_be_rolled(sheet, clause.value, is_sure=cue is Cue.WANTED):
                continue
            if cue is Cue.DENIED:
                denied.append(clause.value)
            elif self._is_added(clause):
                self._proposal.bonuses.append(bonus_of(sheet, clause))
            elif cue is Cue.WANTED:
                sure.append(clause.value)
            elif clause.value not in (old.stat, old.skill):
                unsure.append(clause.value)
        if unsure and set(sure) <= {old.stat, old.skill}:
            sure = []
        stats = self._one_approach(list(dict.fromkeys(sure)), list(dict.fromkeys(unsure)))
        is_only_stats = all(each.kind is Kind.STAT for each in self._clauses)
        self._proposal.is_only_names = is_only_stats and not self._proposal.bonuses
        self._proposal.stats = self._with_what_stays(stats, denied)

    def _is_added(self, stat: Clause) -> bool:
        """Return whether a stat comes on top of those rolled, as it may in `+wis` or `add my Wisdom`."""
        old = self._standing.approach
        if not (old.stat or old.skill) or stat.value in (old.stat, old.skill):
            return False
        at = self._clauses.index(stat)
        is_paired = at > 0 and self._clauses[at - 1].kind is Kind.STAT  # `Wits + Stealth`
        may_add = (stat.sign and not is_paired) or "add" in words_before(self._clauses, at)
        return bool(may_add) and self._choose(stat.text, True, False)

    def _one_approach(self, sure: list[str], unsure: list[str]) -> list[str]:
        """Return the one or two stats to roll. Ask about any that may be only a word, or are too many."""
        old = self._standing.approach
        skills = [each for each in sure if self._names.is_skill(each)]
        if len(sure) == len(unsure) == 1 and len(skills) + self._names.is_skill(unsure[0]) == 1:
            return self._choose(self._standing.sheet.label(unsure[0]), sure + unsure, sure)
        if len(sure) == 1 or (len(sure) == 2 and len(skills) == 1):
            return sure
        named = [each for each in sure or unsure if each not in (old.stat, old.skill)]
        if not named:
            return []
        together = [sure] if len(sure) == 2 and not skills else []
        return self._choose(self._standing.sheet.label(named[0]), *together, *([each] for each in named), [])

    def _with_what_stays(self, stats: list[str], denied: list[str]) -> list[str]:
        """Return the stats with the old skill, where the words replace or repeat only its stat."""
        old = self._standing.approach
        if len(stats) != 1 or self._proposal.is_only_names or old.skill in denied:
            return stats
        if stats[0] in (old.stat, old.skill) and old.stat not in denied:
            says_instead = any("instead" in name_key(each.text) for each in self._clauses)
            may_drop_skill = old.skill and stats[0] != old.skill and (says_instead or self._proposal.bonuses)
            return self._choose(self._standing.sheet.label(stats[0]), stats, []) if may_drop_skill else []
        if self._names.is_skill(stats[0]) or not (old.skill and old.stat in denied):
            return stats
        # A skill that is named for its stat, such as a Dexterity save, gives way to its twin.
        label = self._standing.sheet.label
        twin = label(old.skill).replace(label(old.stat), label(stats[0]))
        skill = self._system.skill_named.get(fold(twin))
        return [stats[0], skill.id if skill else old.skill]


def _without_slip(names: TableNames, text: str, doubts: Doubts) -> str:
    """Return the text with a near name mended, where that is its first word or all that it asks for."""
    asked = [word for word in text.split() if not FRAME_WORDS.issuperset(name_key(word))]
    if len(asked) == 1:
        return text.replace(asked[0], mend_slips(names, asked[0], doubts), 1)
    return mend_slips(names, text, doubts)


def _may_be_a_bonus(clauses: list[Clause], at: int) -> bool:
    """Return whether an amount with no sign is more than prose: `1d4`, `2 dice`, `add 2`."""
    amount = clauses[at]
    if amount.kind is Kind.DICE or (amount.value and amount.text[-1].isalpha()):
        return True
    return amount.text.isdecimal() and words_before(clauses, at)[-1:] in (("add",), ("extra",))


def _is_sure(term: Clause, cue: Cue) -> bool:
    return cue is Cue.WANTED or (term.kind is Kind.DC and cue is Cue.UNSURE)


def _can_be_rolled(sheet: Sheet, name: str, *, is_sure: bool) -> bool:
    """Return whether a name may be meant as a stat. Experience never is, and a track only if `is_sure`."""
    stat = sheet.find(name)
    advancement = sheet.system.advancement
    if stat is None or (advancement and fold(advancement.currency) == fold(stat.id)):
        return False
    return is_sure or not (stat.hidden or sheet.is_track(stat))
