"""From the phrases of an action to its part of a request: what it costs, and what falls on its targets."""

from msgspec import Struct, structs

from bot.dice import parse
from bot.locales import Phrase, Refusal
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.characters.condition import MOST_CONDITIONS, Condition, SaveToEnd
from bot.table.characters.rights import may_change
from bot.table.checks.model.action import DOERS_CONCENTRATION, Action
from bot.table.checks.model.participant import Participant
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.model.terms import Terms
from bot.table.checks.new_action import damage_offer
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.action_phrases import CONDITIONS, DETAILS, Word, word_of
from bot.table.reader.amounts import sum_of
from bot.table.reader.clauses import Clause, kinds_of
from bot.table.reader.condition_text import read_condition
from bot.table.reader.costs import read_costs
from bot.table.reader.doubts import Doubts
from bot.table.reader.named_dice import dice_named_by, rolls_an_amount
from bot.table.reader.options import CheckOptions
from bot.table.reader.table_names import TableNames
from bot.table.reader.vocabulary import Kind

_LONGEST_NAME = 60
_ROLLED = (Kind.PROFILE, Kind.DC, Kind.LEVEL, Kind.OFFER, Kind.INPUT, Kind.OTHER_DICE)


class ConditionWords(Struct, frozen=True):
    """One condition, as it was typed."""

    name: str
    value: int
    details: dict[Word, str]

    def read(self, system: System, save: SaveToEnd | None) -> Condition:
        """Return the condition. `save` is the action's own, which `save ends` repeats."""
        condition = read_condition(
            system,
            self.name,
            value=self.value,
            rounds=int(self.details.get(Word.ROUNDS, "0")[:9]),
            until=self.details.get(Word.UNTIL, ""),
            does=self.details.get(Word.DOES, ""),
        )
        if Word.WHILE_CONCENTRATING in self.details:
            condition = structs.replace(condition, held_by=DOERS_CONCENTRATION)
        if Word.SAVE_ENDS not in self.details:
            return condition
        if save is None:
            raise Refusal("save-ends-needs-save")
        return structs.replace(condition, save=save)


def phrases_in(clauses: list[Clause]) -> list[tuple[Word, str]]:
    """Return what each phrase of an action says, and what it names."""
    return [word_of(each.value) for each in clauses if each.kind is Kind.ACTION]


def conditions_in(said: list[tuple[Word, str]]) -> list[ConditionWords]:
    """Return each condition with the details that follow it. Any before the first are the first's."""
    found: list[ConditionWords] = []
    details: dict[Word, str] = {}
    for word, named in said:
        if word in CONDITIONS:
            details = {} if found else details
            value, _, name = named.partition(" ")
            found.append(ConditionWords(name, int(value), details))
        elif word in DETAILS:
            details[word] = named
    if len(found) > MOST_CONDITIONS:
        raise Refusal("too-many-terms")
    return found


class ActionReader:
    """Reads what makes a check an action. `CheckReader` calls on it before and after its own steps."""

    def __init__(self, names: TableNames, clauses: list[Clause], options: CheckOptions, name: str) -> None:
        self._names = names
        self._options = options
        self._said = phrases_in(clauses)
        self._words = dict(self._said)
        self._name = " ".join(self._words.get(Word.NAME, name).split())[:_LONGEST_NAME]
        self._amount_profile = ""
        self._amounts: list[Clause] = []
        self.conditions = conditions_in(self._said)
        self.more_attacks = 0  # that a higher cost adds, once that has been read
        self.rolls_nothing = bool(self._said or name) and not _has_roll(clauses, options)
        if Word.ADD_ON in self._words:
            raise Refusal("add-on-is-a-button")
        if Word.REACTION in self._words and Word.HALF in self._words:
            raise Refusal("reaction-is-a-button")

    @property
    def is_aimed(self) -> bool:
        """Whether it is known to have targets, whose names then need no `vs`."""
        return self.rolls_nothing or bool(self._amount_profile or self.conditions)

    def without_amount_of_save(self, clauses: list[Clause], doubts: Doubts) -> list[Clause]:
        """Take the `damage 8d6` out of a save's clauses, so that the rest read as any other check."""
        name = self._amount_of_save(clauses, doubts)
        if name is None:
            return clauses
        found = dice_named_by(clauses, name, doubts)
        if not found.amounts:
            raise Refusal("save-needs-dice", word=name.text)
        self._amount_profile = name.value
        self._amounts = found.amounts
        return found.rest

    def is_save(self, profile: Profile, terms: Terms, targets: int, doubts: Doubts) -> bool:
        """Return whether the targets roll the check, and not whoever acts."""
        if self._amount_profile:
            return True
        if self.rolls_nothing or profile.takes_target:
            return False
        if Word.TARGETS_ROLL in self._words:
            return True
        if terms.difficulty is None:
            return profile.difficulty is None and bool(self.conditions) and not profile.opposed
        if self.conditions or targets > 1 or (targets and (self._said or self._name)):
            return True
        # A contest has no difficulty, so in `Con save DC 12 vs Kara`, only she can be meant to roll.
        is_contest = profile.contest.rolls == "both" and not profile.difficulty_is_a_bonus
        has_own_roll = profile is not self._names.system.default_profile and not profile.opposed
        may_be_save = targets and is_contest and has_own_roll and not self._options.against
        return bool(may_be_save) and doubts.choose(Phrase("doubt-meaning", word="vs"), True)

    def finish(
        self, request: CheckRequest, doer: Participant, sheet: Sheet, *, is_save: bool
    ) -> CheckRequest:
        """Return a request with its action, and with the dice that the action adds to its terms."""
        names = self._names
        terms = request.terms
        if not (self._said or self._name or is_save):
            return request
        if Word.HALF in self._words and not self._amount_profile:
            raise Refusal("half-needs-save")
        profile = names.system.profile(terms.profile)
        if (
            is_save
            and terms.difficulty is None
            and profile.difficulty is not None
            and not profile.assumes_difficulty
        ):
            raise Refusal("save-needs-difficulty")
        if self._amount_profile:
            terms = structs.replace(terms, follow_up_dice=sum_of(sheet, self._amounts).text)
        character = names.people.roster.by_id(doer.character_id) if doer.character_id else None
        payment = read_costs(names.sheet(character), self._said)
        costs = payment.costs
        self.more_attacks = payment.attacks
        name = self._name
        if Word.FREE in self._words:
            if not names.context.is_gm:
                raise Refusal("free-needs-gm")
            if self.rolls_nothing and costs and not (name or self.conditions):
                name = sheet.label(costs[0].track)  # or its card would say nothing at all
            costs = ()
        save = SaveToEnd(terms.approach.stat, terms.approach.skill, terms.difficulty) if is_save else None
        action = Action(
            name=name,
            costs=costs,
            is_save=is_save,
            rolls_nothing=self.rolls_nothing,
            amount_profile=self._amount_profile,
            half=Word.HALF in self._words,
            one_target=Word.ONE_TARGET in self._words,
            conditions=tuple(each.read(names.system, save) for each in self.conditions),
            concentration=Word.CONCENTRATION in self._words,
        )
        is_anothers = character and not (names.saved_for or may_change(names.context, character))
        if is_anothers and (costs or action.rolls_nothing or action.concentration):
            raise Refusal("character-not-yours-to-play", name=doer.name)
        if name and (request.opponent or request.group or len(request.actors) > 1):
            # Such a card has no place for an action's name.
            terms = structs.replace(terms, stakes=terms.stakes or name)
            action = structs.replace(action, name="")
        return structs.replace(request, terms=self._with_dice_added(terms, payment.dice), action=action)

    def _with_dice_added(self, terms: Terms, dice: str) -> Terms:
        if not dice:
            return terms
        profile = self._names.system.profile(terms.profile)
        if self._amount_profile or offer_rolling_named_dice(profile):
            if terms.follow_up_dice[:1] in ("", "+", "-"):  # they add to the sheet's
                return structs.replace(terms, follow_up_dice=terms.follow_up_dice + dice)
            return structs.replace(terms, follow_up_dice=parse(terms.follow_up_dice + dice).text)
        if not terms.dice:
            raise Refusal("save-needs-dice", word=Word.UPCAST.value)
        return structs.replace(terms, dice=parse(terms.dice + dice).text)

    def _amount_of_save(self, clauses: list[Clause], doubts: Doubts) -> Clause | None:
        """Return the name of the damage or healing, if it stands beside a roll that does not lead to it."""
        system = self._names.system
        options = self._options
        kinds = kinds_of(clauses)
        if Kind.PROFILE not in kinds or Kind.OTHER_DICE in kinds:
            return None
        profiles = [(each, system.profile(each.value)) for each in clauses if each.kind is Kind.PROFILE]
        amounts = [each for each, one in profiles if one.target_offers and rolls_an_amount(system, one)]
        if len(amounts) != 1 or system.is_healing(system.profile(amounts[0].value)):
            return None
        found = dice_named_by(clauses, amounts[0], Doubts())
        named = [each for each in found.rest if each.kind is Kind.STAT]
        stats = [each.value for each in named] if any(not each.sign for each in named) else []
        stats += filter(None, (options.skill, options.stat))
        others = [each.value for each, _ in profiles if each is not amounts[0]]
        if not (stats or others):
            return None
        stats.sort(key=lambda name: not self._names.is_skill(name))
        rolled = system.profile(options.profile or next(iter(others), "") or system.profile_of(*stats))
        leads_to = [each.follow_up.profile for each in rolled.offers if each.follow_up]
        if rolled.takes_target or rolled.requirements or amounts[0].value in leads_to:
            return None
        if options.difficulty or kinds & {Kind.DC, Kind.LEVEL} or Word.HALF in self._words:
            return amounts[0]
        is_skill = bool(others) or self._names.is_skill(stats[0])
        has_no_difficulty = rolled.difficulty is None or rolled.under is not None
        if not is_skill and (not found.amounts or found.amounts[0].sign):  # `Strength + d6 damage`
            return None
        is_usual = not is_skill or (rolled is system.default_profile and Kind.ALSO not in kinds)
        if named and is_usual and Kind.VS in kinds and (has_no_difficulty or rolled.assumes_difficulty):
            # The targets may roll that stat, or it may add to the damage, or be what the attack is made with.
            is_attack_likelier = rolled.under is not None and Kind.ALSO not in kinds
            meanings = [None, amounts[0]] if is_attack_likelier else [amounts[0], None]
            return doubts.choose(Phrase("doubt-meaning", word=named[0].text), *meanings)
        return amounts[0] if is_skill and (has_no_difficulty or Kind.VS in kinds) else None


def _has_roll(clauses: list[Clause], options: CheckOptions) -> bool:
    return options.says_what_is_rolled or any(each.is_amount or each.kind in _ROLLED for each in clauses)


def is_attack(system: System, request: CheckRequest) -> bool:
    """Return whether a request is one character's attack on someone, so that its repeats share a card."""
    if request.group or len(request.actors) > 1 or request.action.is_save or request.action.rolls_nothing:
        return False
    has_sheets = bool(request.targets) and not any(each.name for each in request.targets)
    profile = system.profile(request.terms.profile)
    return has_sheets and not profile.target_offers and damage_offer(system, profile) is not None
