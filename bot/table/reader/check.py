"""From the clauses of a check, and its options, to the typed request."""

from math import ceil, prod

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.variable import NOBODY
from bot.table.checks.model.participant import Role
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.model.terms import Approach, Terms
from bot.table.checks.new_check import profile_for
from bot.table.checks.participants import lead_for, other_for
from bot.table.reader.action import ActionReader, ConditionWords, is_attack, phrases_in
from bot.table.reader.action_phrases import Word
from bot.table.reader.amounts import bonus_of, require_few
from bot.table.reader.approach import approach_by_name, approach_of, or_specialisation
from bot.table.reader.check_dice import CheckDiceReader, refuse_dice_as_approach, refuse_rating_as_amount
from bot.table.reader.check_numbers import (
    drop_restated_numbers,
    settle_bare_numbers,
    settle_repeats,
    settle_whole_bonus,
)
from bot.table.reader.check_profile import choose_profile
from bot.table.reader.clauses import Clause
from bot.table.reader.damage_text import with_damage_settled
from bot.table.reader.doubts import Doubts
from bot.table.reader.inputs import read_inputs
from bot.table.reader.left_out import implied_skill
from bot.table.reader.misplaced import refuse_misplaced
from bot.table.reader.named_dice import rolls_an_amount
from bot.table.reader.named_numbers import counts_from_nothing, with_numbers_placed
from bot.table.reader.options import CheckOptions
from bot.table.reader.prose import NO_TERM, as_words, settle_words, stakes_in
from bot.table.reader.repeats import MOST_CHECKS_AT_ONCE, with_repeats_apart
from bot.table.reader.table_names import TableNames
from bot.table.reader.terms import read_term
from bot.table.reader.tracks import (
    refuse_rest_dice,
    refuse_track_as_amount,
    refuse_unlisted_stat,
    with_tracks_settled,
)
from bot.table.reader.unread import Unread
from bot.table.reader.vocabulary import Kind
from bot.table.reader.whom import NamedPeople, read_people, settle_names

_MOST_TERMS = 30


class CheckReading(Struct, frozen=True):
    """A check, to be asked for so many times."""

    request: CheckRequest
    times: int = 1
    conditions: tuple[ConditionWords, ...] = ()  # as they were typed, to write them back
    pays_once: bool = False  # its several cards are one use of a saved action


class CheckReader:
    """Makes one reading of some clauses, a step at a time."""

    def __init__(
        self, names: TableNames, text: str, clauses: list[Clause], options: CheckOptions, doubts: Doubts
    ) -> None:
        self._names = names
        self._system = names.system
        self._unread = Unread(names.system, text, clauses, doubts)
        self._options = options

    def read(
        self, stakes: str, *, is_saved: bool = False, name: str = "", saved_span: range | None = None
    ) -> CheckReading:
        """Return the request. Words that turn out to be no term come before these `stakes`.

        `name` is that of the character's action which the clauses come from, and `saved_span` is where its
        own words, or a macro's, stand in the text.
        """
        unread = self._unread
        options = self._options
        unread.saved = saved_span or range(0)
        _settle_spellings(unread)
        action = ActionReader(self._names, unread.clauses, options, name)
        unread.clauses = action.without_amount_of_save(unread.clauses, unread.doubts)
        profile, is_named = choose_profile(unread, self._names, options)
        if not is_named:
            refuse_track_as_amount(self._system, profile, unread.clauses)
        unread.clauses = with_numbers_placed(
            self._system, profile, unread.text, unread.clauses, unread.doubts
        )
        is_aimed = action.is_aimed or (is_named and profile.takes_target)
        unread.clauses = settle_names(self._names, unread.clauses, profile, unread.doubts, is_aimed=is_aimed)
        unread.keep_one(Kind.VS)
        people = read_people(self._names, unread.clauses, options, unread.doubts)
        request = CheckRequest(terms=Terms(), actors=people.actors, group=people.group)
        lead = lead_for(self._names.context, self._names.people.roster, request)
        sheet = self._names.sheet(lead)
        drop_restated_numbers(unread, profile)
        dice = CheckDiceReader(unread, self._names, profile, sheet, is_profile_given=bool(options.profile))
        terms = dice.read()
        unread.clauses = with_tracks_settled(self._system, unread.clauses, profile, unread.doubts)
        settle_bare_numbers(unread, profile)
        settle_repeats(unread, profile)
        settle_whole_bonus(unread, profile, sheet)
        self._free_label_of_approach()
        own, theirs = self._stats(profile)
        if is_named and not (own or terms.dice or is_saved or options.says_what_is_rolled):
            own = self._skill_left_out(profile)
        own = [or_specialisation(sheet, each, unread.doubts) for each in own]
        refuse_rest_dice(self._system, profile, own)
        terms = structs.replace(terms, approach=self._approach(sheet, own))
        if rolls_an_amount(self._system, profile):
            refuse_dice_as_approach(sheet, own, profile)
            refuse_rating_as_amount(self._system, own, profile)
        if not is_named:  # one of several skills may have been chosen, and bring its own
            profile = profile_for(self._system, structs.replace(terms, profile=""))
            terms = structs.replace(terms, profile=profile.id)
        refuse_unlisted_stat(sheet, profile, terms.approach)
        terms = self._with_other_terms(terms, profile, sheet)
        leftover = stakes_in(unread.text, unread.clauses)
        stakes = ": ".join(filter(None, (leftover, stakes or options.stakes)))
        request = structs.replace(
            request,
            terms=structs.replace(terms, stakes=self._names.people.with_names(stakes)),
            offers=self._offers(profile),
            secret=options.secret,
            deadline=options.deadline,
            typed=options.what,
        )
        is_save = not theirs and action.is_save(profile, terms, len(people.targets), unread.doubts)
        if is_save or action.rolls_nothing:
            request = structs.replace(request, targets=people.targets)
        else:
            request = self._with_other(request, profile, people, sheet, theirs)
        request = action.finish(request, lead, sheet, is_save=is_save)
        times = self._repeats(unread.clauses) + action.more_attacks
        saved = [each for each in unread.clauses if each.start in unread.saved]
        in_one_use = self._repeats(saved) + action.more_attacks
        if is_attack(self._system, request):
            if len(people.as_listed) > len(people.targets):
                times = max(times, len(people.as_listed))
                request = structs.replace(request, targets=people.as_listed)
            request = structs.replace(request, action=structs.replace(request.action, times=times))
            if saved_span:
                request = self._paid_for_each_use(request, saved_span, in_one_use)
            times = 1
        elif times > 1 and profile.target_offers and request.targets:
            request = structs.replace(request, targets=people.as_listed)
        return CheckReading(request, times, tuple(action.conditions), pays_once=1 < times == in_one_use)

    def _paid_for_each_use(self, request: CheckRequest, saved_span: range, in_one_use: int) -> CheckRequest:
        """Multiply a saved attack's costs by how often it is used. A cost typed beside it is the total."""
        action = request.action
        typed = phrases_in([each for each in self._unread.clauses if each.start not in saved_span])
        totals = {fold(named.partition(" ")[2]) for word, named in typed if word is Word.COST}
        uses = ceil(max(action.times, len(request.targets)) / in_one_use)
        costs = tuple(
            each if fold(each.track) in totals else structs.replace(each, amount=each.amount * uses)
            for each in action.costs
        )
        return structs.replace(request, action=structs.replace(action, costs=costs))

    def _skill_left_out(self, profile: Profile) -> list[str]:
        skill = implied_skill(self._system, profile, self._unread.clauses, self._unread.doubts)
        if skill == "":  # With a bonus, it reads back with no doubt.
            end = len(self._unread.text)
            self._unread.clauses = [*self._unread.clauses, Clause(Kind.NUMBER, [], end, end, "+0", "0", "+")]
        return [skill] if skill else []

    def _free_label_of_approach(self) -> None:
        """Make stakes of the label in `Stealth [in the dark]`, or the skill would count as a bonus."""
        for stat in self._unread.of(Kind.STAT)[:1]:
            if stat.label and not stat.sign:
                words = Clause(Kind.WORD, [], stat.end, stat.end, stat.label)
                self._unread.replace(stat, structs.replace(stat, label=""), words)

    def _stats(self, profile: Profile) -> tuple[list[str], list[str]]:
        """Take the stats that the actor rolls, and those named after an opponent. Others stay as bonuses."""
        own: list[Clause] = []
        theirs: list[Clause] = []
        side = own
        for clause in self._unread.of(Kind.STAT, Kind.VS):
            if clause.kind is Kind.VS:
                side = theirs if own else own
            elif side is theirs and clause.sign and not theirs:
                continue
            elif not self._is_added(clause, side, profile):
                side.append(clause)
        return self._one_approach(own), self._one_approach(theirs)

    def _is_added(self, stat: Clause, earlier: list[Clause], profile: Profile) -> bool:
        """Return whether a signed stat is a bonus, and not one of the two that are rolled."""
        if stat.sign == "-" or (stat.sign and len(earlier) > 1) or stat.label:
            return True
        if not (stat.sign and earlier) or profile.bonus_changes_dice or self._names.is_skill(stat.value):
            return False
        skill = self._system.skill_named.get(earlier[0].value)
        if skill and skill.stat not in ("", stat.value):  # `Stealth + wis`
            return self._unread.doubts.choose(Phrase("doubt-meaning", word=stat.text), True, False)
        return False

    def _one_approach(self, stats: list[Clause]) -> list[str]:
        """Take a stat, a skill, one of each, or two with a plus between them."""
        if not stats:
            return []
        named = stats
        is_sum = len(stats) == 2 and stats[1].sign and stats[0].value != stats[1].value
        if len(stats) > 1 and not is_sum:
            skills = [each for each in stats if self._names.is_skill(each.value)]
            others = [each for each in stats if each not in skills]
            stats = [kept for among in (others, skills) if (kept := self._unread.keep_one(among=among))]
        taken = [each for each in named if _is_rolled(each, stats)]
        self._unread.remove(taken)
        return [each.value for each in stats]

    def _approach(self, sheet: Sheet, names: list[str]) -> Approach:
        options = self._options
        if not (options.stat or options.skill):
            return approach_of([sheet], names)
        skills = [each for each in names if self._names.is_skill(each)]
        stats = [each for each in names if each not in skills]
        return approach_by_name(
            [sheet], options.stat or next(iter(stats), ""), options.skill or next(iter(skills), "")
        )

    def _with_other_terms(self, terms: Terms, profile: Profile, sheet: Sheet) -> Terms:
        """Take the difficulty, position, effect, bonuses and inputs. An option overrides the words."""
        for term, kinds in (
            ("difficulty", (Kind.DC, Kind.LEVEL)),
            ("position", (Kind.POSITION,)),
            ("effect", (Kind.EFFECT,)),
        ):
            clause = self._unread.keep_one(*kinds)
            if clause and not getattr(self._options, term):
                terms = read_term(sheet, terms, term, clause.value)
        bonuses = [bonus_of(sheet, each) for each in self._unread.clauses if each.is_amount]
        settings = ", ".join(self._settings(profile))
        inputs = terms.inputs | (read_inputs(profile, sheet, settings) if settings else {})
        terms = structs.replace(terms, bonuses=require_few(bonuses), inputs=inputs)
        for term in ("difficulty", "position", "effect", "bonus", "inputs", "dice"):
            if text := getattr(self._options, term):
                terms = read_term(sheet, terms, term, text)
        return terms

    def _settings(self, profile: Profile) -> list[str]:
        """Return the inputs that the words set. A name alone sets a switch, and may mean one of a count."""
        settings = []
        for clause in self._unread.of(Kind.INPUT, Kind.INITIATIVE):
            switches = [each.id for each in profile.inputs if each.type == "bool"]
            counts = [each.id for each in profile.inputs if counts_from_nothing(each)]
            if clause.kind is Kind.INPUT and ("=" in clause.value or clause.value in switches):
                settings.append(clause.value)
            elif clause.kind is Kind.INPUT and clause.value in counts:
                doubt = Phrase("doubt-meaning", word=clause.text)
                if self._unread.doubts.choose(doubt, True, False):
                    settings.append(f"{clause.value}=1")
                else:
                    self._unread.replace(clause, as_words(clause))
            else:
                doubt = Phrase("doubt-words", words=clause.text)
                self._unread.replace(clause, self._unread.doubts.choose(doubt, as_words(clause)))
        return settings

    def _offers(self, profile: Profile) -> tuple[str, ...]:
        named = self._unread.of(Kind.OFFER)
        if not named:
            return ()
        offers = [each for each in profile.offers if each.can_be_named]
        by_id = {each.id: each for each in offers}
        found = [by_id.get(each.value) or self._system.pick("offer", each.text, offers) for each in named]
        return tuple(dict.fromkeys(each.id for each in found))

    def _with_other(
        self, request: CheckRequest, profile: Profile, people: NamedPeople, sheet: Sheet, stats: list[str]
    ) -> CheckRequest:
        """Make whoever the check is against its opponent or its target."""
        stats = [each.strip() for each in self._options.opposed.split("+")[:2] if each.strip()] or stats
        if people.other is None:
            if stats:
                raise Refusal("opposed-needs-opponent")
            return request
        is_opponent = not profile.takes_target and (people.other_is_opponent or profile.opposed)
        rolled = self._system.declares(request.terms.approach.skill or request.terms.approach.stat)
        if rolled and rolled.opposed == NOBODY and not self._options.against:  # `First Aid vs Harvey`
            is_opponent = False
        if not (stats or is_opponent or _players_resist(profile, request, people)):
            return structs.replace(request, targets=people.targets)
        if len(people.targets) > 1:
            raise Refusal("one-opponent-only")
        if stats:
            opponent = other_for(self._names.context, self._names.people.roster, people.other, Role.OPPONENT)
            opposed = approach_of([sheet, self._names.sheet(None if opponent.hidden else opponent)], stats)
            request = structs.replace(request, terms=structs.replace(request.terms, opposed=opposed))
        return structs.replace(request, opponent=people.other)

    def _repeats(self, clauses: list[Clause]) -> int:
        times = prod(int(each.value[:9]) for each in clauses if each.kind is Kind.TIMES)
        if not 1 <= times <= MOST_CHECKS_AT_ONCE:
            raise Refusal("too-many-checks", most=MOST_CHECKS_AT_ONCE)
        return times


def _settle_spellings(unread: Unread) -> None:
    """Bring the clauses into the form that every later step reads, whichever profile is rolled."""
    if len([each for each in unread.clauses if each.kind not in NO_TERM]) > _MOST_TERMS:
        raise Refusal("too-many-terms")
    refuse_misplaced(unread.system, unread.text, unread.clauses)
    unread.clauses = with_repeats_apart(unread.text, unread.clauses, unread.doubts)
    unread.clauses = settle_words(unread.text, unread.clauses, unread.doubts)
    unread.clauses = with_damage_settled(unread)


def _players_resist(profile: Profile, request: CheckRequest, people: NamedPeople) -> bool:
    """Return whether a lone target rolls if they are a player's, since only the GM's set a difficulty."""
    is_resisted = bool(profile.opposed) and profile.contest.rolls == "players"
    return is_resisted and len(people.targets) == 1 and request.terms.difficulty is None


def _is_rolled(stat: Clause, rolled: list[Clause]) -> bool:
    """Return whether a stat is one of those rolled, or only names one of them again."""
    return any(each is stat or (each.value == stat.value and not stat.sign) for each in rolled)
