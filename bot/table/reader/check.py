"""From the clauses of a check, and its options, to the typed request."""

import re
from contextlib import suppress
from itertools import pairwise, takewhile
from math import ceil, prod

from msgspec import Struct, structs

from bot.dice.reading.shape import plain_form
from bot.locales import Phrase, Refusal
from bot.rules.manual_roll import dice_to_enter
from bot.rules.names import fold
from bot.rules.plan import RollInputs
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.typed_text import whole_number
from bot.table.checks.model.participant import Role
from bot.table.checks.model.request import CheckRequest
from bot.table.checks.model.terms import Approach, Terms
from bot.table.checks.new_check import profile_for
from bot.table.checks.participants import lead_for, other_for
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.action import ActionReader, ConditionWords, is_attack, phrases_in
from bot.table.reader.action_phrases import Word
from bot.table.reader.added_amounts import added_to_follow_up, is_bonus
from bot.table.reader.amounts import bonus_of, require_few, sum_of
from bot.table.reader.approach import approach_by_name, approach_of
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.inputs import read_inputs
from bot.table.reader.left_out import implied_move, implied_profile, implied_skill
from bot.table.reader.misplaced import refuse_misplaced
from bot.table.reader.named_dice import dice_named_by, has_stand_in_dice, refuse_faces_summed, rolls_an_amount
from bot.table.reader.named_numbers import counts_from_nothing, with_numbers_placed
from bot.table.reader.options import CheckOptions
from bot.table.reader.prose import NO_TERM, as_words, settle_words, stakes_in
from bot.table.reader.repeats import MOST_CHECKS_AT_ONCE, with_repeats_apart
from bot.table.reader.table_names import TableNames
from bot.table.reader.terms import read_term
from bot.table.reader.tracks import refuse_rest_dice, refuse_track_as_amount, with_tracks_settled
from bot.table.reader.two_amounts import TwoAmounts, cost_input, two_amounts
from bot.table.reader.vocabulary import Kind
from bot.table.reader.whom import NamedPeople, read_people, settle_names

_MOST_TERMS = 30
_LARGEST_USUAL_PENALTY = 4
_NUMBER_AFTER_NAME = re.compile(r"\s*(?:\(\s*([-+]?\d{1,3})\s*\)|([-+]\d{1,3})d?\b)")


class CheckReading(Struct, frozen=True):
    """A check, to be asked for so many times."""

    request: CheckRequest
    times: int = 1
    conditions: tuple[ConditionWords, ...] = ()  # as they were typed, to write them back
    pays_once: bool = False  # its several cards are one use of a saved action


class CheckReader:
    """Makes one reading of some clauses. Each step takes the clauses that it understands out of the list."""

    def __init__(
        self, names: TableNames, text: str, clauses: list[Clause], options: CheckOptions, doubts: Doubts
    ) -> None:
        self._names = names
        self._system = names.system
        self._text = text
        self._clauses = clauses
        self._options = options
        self._doubts = doubts

    def read(
        self, stakes: str, *, is_saved: bool = False, name: str = "", saved_span: range | None = None
    ) -> CheckReading:
        """Return the request. Words that turn out to be no term come before these `stakes`.

        `name` is that of the character's action which the clauses come from, and `saved_span` is where its
        own words, or a macro's, stand in the text.
        """
        options = self._options
        if len([each for each in self._clauses if each.kind not in NO_TERM]) > _MOST_TERMS:
            raise Refusal("too-many-terms")
        refuse_misplaced(self._system, self._text, self._clauses)
        self._clauses = with_repeats_apart(self._text, self._clauses, self._doubts)
        self._clauses = settle_words(self._text, self._clauses, self._doubts)
        action = ActionReader(self._names, self._clauses, options, name)
        self._clauses = action.without_amount_of_save(self._clauses, self._doubts)
        profile, is_named = self._profile()
        if not is_named:
            refuse_track_as_amount(self._system, profile, self._clauses)
        self._clauses = with_numbers_placed(self._system, profile, self._text, self._clauses, self._doubts)
        is_aimed = action.is_aimed or (is_named and profile.takes_target)
        self._clauses = settle_names(self._names, self._clauses, profile, self._doubts, is_aimed=is_aimed)
        self._keep_one(Kind.VS)
        people = read_people(self._names, self._clauses, options, self._doubts)
        request = CheckRequest(terms=Terms(), actors=people.actors, group=people.group)
        lead = lead_for(self._names.context, self._names.people.roster, request)
        sheet = self._names.sheet(lead)
        self._drop_restated_numbers(profile)
        terms = self._with_named_dice(Terms(profile=profile.id), profile, sheet)
        terms = self._with_loose_dice(terms, profile, sheet)
        terms = self._with_added_damage(terms, profile, sheet)
        self._clauses = with_tracks_settled(self._system, self._clauses, profile, self._doubts)
        terms = self._with_bare_numbers(terms, profile)
        self._settle_repeats(profile)
        self._free_label_of_approach()
        own, theirs = self._stats(profile)
        if is_named and not (own or terms.dice or is_saved or options.says_what_is_rolled):
            own = self._skill_left_out(profile)
        refuse_rest_dice(self._system, profile, own)
        terms = structs.replace(terms, approach=self._approach(sheet, own))
        if rolls_an_amount(self._system, profile):
            _refuse_dice_as_approach(sheet, own, profile)
        if not is_named:  # one of several skills may have been chosen, and bring its own
            profile = profile_for(self._system, structs.replace(terms, profile=""))
            terms = structs.replace(terms, profile=profile.id)
        terms = self._with_other_terms(terms, profile, sheet)
        leftover = stakes_in(self._text, self._clauses)
        stakes = ": ".join(filter(None, (leftover, stakes or options.stakes)))
        request = structs.replace(
            request,
            terms=structs.replace(terms, stakes=self._names.people.with_names(stakes)),
            offers=self._offers(profile),
            secret=options.secret,
            deadline=options.deadline,
            typed=options.what,
        )
        is_save = not theirs and action.is_save(profile, terms, len(people.targets), self._doubts)
        if is_save or action.rolls_nothing:
            request = structs.replace(request, targets=people.targets)
        else:
            request = self._with_other(request, profile, people, sheet, theirs)
        request = action.finish(request, lead, sheet, is_save=is_save)
        times = self._repeats(self._clauses) + action.more_attacks
        saved = [each for each in self._clauses if each.start in (saved_span or ())]
        in_one_use = self._repeats(saved) + action.more_attacks
        if is_attack(self._system, request):
            request = structs.replace(request, action=structs.replace(request.action, times=times))
            if saved_span:
                request = self._paid_for_each_use(request, saved_span, in_one_use)
            times = 1
        return CheckReading(request, times, tuple(action.conditions), pays_once=1 < times == in_one_use)

    def _paid_for_each_use(self, request: CheckRequest, saved_span: range, in_one_use: int) -> CheckRequest:
        """Multiply a saved attack's costs by how often it is used. A cost typed beside it is the total."""
        action = request.action
        typed = phrases_in([each for each in self._clauses if each.start not in saved_span])
        totals = {fold(named.partition(" ")[2]) for word, named in typed if word is Word.COST}
        uses = ceil(max(action.times, len(request.targets)) / in_one_use)
        costs = tuple(
            each if fold(each.track) in totals else structs.replace(each, amount=each.amount * uses)
            for each in action.costs
        )
        return structs.replace(request, action=structs.replace(action, costs=costs))

    def _of(self, *kinds: Kind) -> list[Clause]:
        return [each for each in self._clauses if each.kind in kinds]

    def _replace(self, old: Clause, *new: Clause) -> None:
        at = next(at for at, each in enumerate(self._clauses) if each is old)
        self._clauses = [*self._clauses[:at], *new, *self._clauses[at + 1 :]]

    def _keep_one(self, *kinds: Kind, among: list[Clause] | None = None) -> Clause | None:
        """Return the one clause of a kind. Of several that differ, one is chosen and the rest are words."""
        found = self._of(*kinds) if among is None else among
        if len(found) <= 1:
            return found[0] if found else None
        different = list({each.value: each for each in found}.values())
        if len(different) == 1:
            return found[0]
        doubt = Phrase("doubt-two", first=different[0].text, second=different[1].text)
        chosen = self._doubts.choose(doubt, *different)
        for clause in found:
            if clause is not chosen:
                self._replace(clause, as_words(clause))
        return chosen

    def _profile(self) -> tuple[Profile, bool]:
        """Return the profile to roll, and whether the words or the options said which."""
        system = self._system
        brought = self._options.profile or system.profile_of(*self._stats_named_first())
        chosen = self._profile_named(brought)
        name = self._options.profile or (self._leading_to(chosen) if chosen else brought)
        name = name or implied_profile(system, self._clauses, self._doubts)
        name = name or implied_move(system, self._stats_named_first(), self._doubts)
        return system.profile(name), bool(name)

    def _leading_to(self, name: Clause) -> str:
        """Return the profile that a name asks for. `Loss 1/1d6` is the check that decides between the two."""
        after = self._clauses[self._clauses.index(name) + 1 :]
        amounts = list(takewhile(lambda each: each.is_amount, after))
        if not any(token.value == "/" for each in amounts for token in each.tokens):
            return name.value
        for profile in filter(cost_input, self._system.profiles):
            offer = offer_rolling_named_dice(profile)
            leads = offer and offer.follow_up and offer.follow_up.profile == name.value
            if leads and two_amounts(self._text, amounts, profile):
                return profile.id
        return name.value

    def _stats_named_first(self) -> list[str]:
        """Return the skills and then the stats that may bring a profile: not those of an opponent."""
        stats = []
        for clause in self._of(Kind.STAT, Kind.VS):
            if clause.kind is Kind.STAT:
                stats.append(clause.value)
            elif stats:
                break
        stats = [*filter(None, (self._options.skill, self._options.stat)), *stats]
        return sorted(stats, key=self._names.is_skill, reverse=True)

    def _profile_named(self, brought: str) -> Clause | None:
        """Return the name of the profile to roll. One that follows another, as damage does, is not it."""
        system = self._system
        named = self._of(Kind.PROFILE)
        if not named:
            return None
        leading = [system.profile(each) for each in (brought, *(clause.value for clause in named)) if each]
        followers = {offer.follow_up.profile for each in leading for offer in each.offers if offer.follow_up}
        named = [each for each in named if each.value not in followers]
        checks = [each for each in named if not rolls_an_amount(system, system.profile(each.value))]
        return self._keep_one(among=checks or named)

    def _skill_left_out(self, profile: Profile) -> list[str]:
        skill = implied_skill(self._system, profile, self._clauses, self._doubts)
        if skill == "":  # With a bonus, it reads back with no doubt.
            end = len(self._text)
            self._clauses = [*self._clauses, Clause(Kind.NUMBER, [], end, end, "+0", "0", "+")]
        return [skill] if skill else []

    def _settle_repeats(self, profile: Profile) -> None:
        """Ask about `POW x5`, which in a game that rolls under is seldom five checks."""
        if profile.under is None:
            return
        for stat, times in pairwise(self._clauses):
            if (stat.kind, times.kind) == (Kind.STAT, Kind.TIMES):
                doubt = Phrase("doubt-meaning", word=times.text)
                self._replace(times, self._doubts.choose(doubt, as_words(times), times))

    def _drop_restated_numbers(self, profile: Profile) -> None:
        """Count `Average (+20)` once. Ask about `Average +20`, where the number may be a second bonus."""
        for name in self._of(Kind.LEVEL, Kind.OFFER):
            found = _NUMBER_AFTER_NAME.match(plain_form(self._text), name.end)
            if not found or int(found[1] or found[2]) != self._worth(name, profile):
                continue
            said = [each for each in self._clauses if name.end <= each.start < found.end()]
            if any(each.end > found.end() for each in said):  # it has a label, or is a part of more
                continue
            doubt = Phrase("doubt-meaning", word=found[0].strip())
            may_restate = name.kind is Kind.OFFER or profile.under is not None
            if found[1] or (may_restate and self._doubts.choose(doubt, True, False)):
                self._clauses = [each for each in self._clauses if each not in said]

    def _worth(self, name: Clause, profile: Profile) -> int | None:
        """Return the number that a named difficulty or an offer stands for."""
        if name.kind is Kind.LEVEL:
            return self._system.difficulty_named[fold(name.value)].target
        return next((each.bonus for each in profile.offers if each.id == name.value), None)

    def _with_named_dice(self, terms: Terms, profile: Profile, sheet: Sheet) -> Terms:
        """Take the dice that a profile's name stands with, for this roll or the one that follows it."""
        for setting in self._of(Kind.OTHER_DICE):
            terms = read_term(sheet, terms, "dice", setting.value.strip('"'))
        for name in self._of(Kind.PROFILE):
            offer = offer_rolling_named_dice(profile)
            named = self._system.profile(name.value)
            if offer and offer.follow_up and offer.follow_up.profile == named.id:
                terms = self._with_follow_up(terms, profile, name, sheet)
            elif named is not profile and not self._options.profile:
                raise Refusal("follow-up-has-no-place", profile=profile.label, other=named.label)
            elif named is profile and rolls_an_amount(self._system, profile):
                terms = self._with_own_amount(terms, profile, name, sheet)
        return terms

    def _with_follow_up(self, terms: Terms, profile: Profile, name: Clause, sheet: Sheet) -> Terms:
        found = dice_named_by(self._clauses, name, self._doubts)
        refuse_faces_summed(self._system.profile(name.value), found.amounts)
        if found.amounts and found.amounts[0].sign and found.amounts[0].start < name.start:
            # In `Fighting Strength + d6 damage`, the second stat may belong to either roll.
            before = self._clauses[self._clauses.index(found.amounts[0]) - 1]
            if any(before is each for each in self._of(Kind.STAT)[1:]):
                _refuse_dice_as_approach(sheet, [before.value], self._system.profile(name.value))
        self._clauses = found.rest
        if not found.amounts:
            self._doubts.choose(Phrase("doubt-no-dice", word=name.text), None)
            return terms
        if pair := two_amounts(self._text, found.amounts, profile):
            return self._with_two_amounts(terms, profile, sheet, pair)
        dice = sum_of(sheet, found.amounts).text
        if found.amounts[0].sign:  # it adds to the dice so far, or else to the sheet's
            dice = terms.follow_up_dice + (dice if dice.startswith("-") else f"+{dice}")
        return structs.replace(terms, follow_up_dice=dice)

    def _with_two_amounts(self, terms: Terms, profile: Profile, sheet: Sheet, pair: TwoAmounts) -> Terms:
        """Take `1/1d6`: so much on a success, and these dice otherwise. Of `1d8/1d10`, ask which."""
        doubt = Phrase("doubt-meaning", word=pair.words.text)
        input_id = cost_input(profile)
        if not input_id:
            chosen = self._doubts.choose(doubt, pair.first, pair.second)
            return structs.replace(terms, follow_up_dice=sum_of(sheet, chosen).text)
        self._doubts.choose(doubt, None)
        terms = structs.replace(terms, follow_up_dice=sum_of(sheet, pair.second).text)
        if pair.number is None:  # an input takes no dice, so they are left to the table
            self._clauses = sorted([*self._clauses, pair.words], key=lambda each: each.start)
            return terms
        return structs.replace(terms, inputs={input_id: pair.number})

    def _with_own_amount(self, terms: Terms, profile: Profile, name: Clause, sheet: Sheet) -> Terms:
        found = dice_named_by(self._clauses, name, self._doubts)
        refuse_faces_summed(profile, found.amounts)
        if not found.amounts or (found.amounts[0].sign and (terms.dice or not has_stand_in_dice(profile))):
            return terms
        if any(each.kind is Kind.STAT and self._names.is_skill(each.value) for each in found.rest):
            raise Refusal(
                "follow-up-has-no-place", profile=self._system.default_profile.label, other=profile.label
            )
        self._clauses = found.rest
        amounts = found.amounts
        if pair := two_amounts(self._text, amounts, profile):
            doubt = Phrase("doubt-meaning", word=pair.words.text)
            amounts = self._doubts.choose(doubt, pair.first, pair.second)
        return structs.replace(terms, dice=sum_of(sheet, amounts).text)

    def _with_loose_dice(self, terms: Terms, profile: Profile, sheet: Sheet) -> Terms:
        """Take dice with no sign. They are the game's own, or stand in for them, or were meant otherwise."""
        if offer_rolling_named_dice(profile) and not terms.follow_up_dice:
            for number in self._of(Kind.NUMBER)[:1]:  # `Sanity 0/1` has no dice at all
                if pair := two_amounts(self._text, [number], profile):
                    self._replace(number)
                    terms = self._with_two_amounts(terms, profile, sheet, pair)
        for dice in self._of(Kind.DICE):
            if not any(each is dice for each in self._clauses):
                continue
            at = self._clauses.index(dice)
            is_own = sum_of(sheet, [structs.replace(dice, label="")]).text == own_dice(profile)
            if dice.sign and not (is_own and at > 0 and self._clauses[at - 1].kind is Kind.STAT):
                continue
            run = [dice]
            for clause in self._clauses[at + 1 :]:
                if not (clause.is_amount and clause.sign):
                    break
                run.append(clause)
            terms = self._place_dice(terms, profile, sheet, run, is_own=is_own)
        return terms

    def _place_dice(
        self, terms: Terms, profile: Profile, sheet: Sheet, run: list[Clause], *, is_own: bool
    ) -> Terms:
        dice = run[0]
        doubt = Phrase("doubt-meaning", word=dice.text)
        stats = [each for each in self._of(Kind.STAT) if each not in run]
        if is_own:
            self._replace(dice, *([structs.replace(as_words(dice), text=dice.label)] if dice.label else []))
            # In `Stealth 1d20+5`, the 5 is most likely all that Stealth adds.
            is_whole_sum = len(run) > 1
            if stats and (is_whole_sum or dice.sign):
                is_whole_sum = self._doubts.choose(doubt, is_whole_sum, False)
            if is_whole_sum:
                for stat in stats:
                    self._replace(stat, as_words(stat))
            return terms
        follows = offer_rolling_named_dice(profile) and not terms.follow_up_dice
        if follows and (pair := two_amounts(self._text, run, profile)):
            self._clauses = [each for each in self._clauses if each not in run]
            return self._with_two_amounts(terms, profile, sheet, pair)
        places = ["follow_up_dice"] if follows else []
        places += ["bonus"] if stats or follows or terms.dice else []
        places += [] if terms.dice else ["dice"]
        at = self._clauses.index(dice)
        if stats and not follows and at > 0 and self._clauses[at - 1].kind is Kind.WORD:  # `or take 2d6`
            places.insert(0, "stakes")
        place = "dice" if places == ["dice"] else self._doubts.choose(doubt, *places)
        if place == "stakes":
            for clause in run:
                self._replace(clause, as_words(clause))
            return terms
        if place == "bonus":
            self._replace(dice, structs.replace(dice, sign="+"))
            return terms
        self._clauses = [each for each in self._clauses if each not in run]
        return structs.replace(terms, **{place: sum_of(sheet, run).text})

    def _with_added_damage(self, terms: Terms, profile: Profile, sheet: Sheet) -> Terms:
        has_dice = bool(terms.follow_up_dice)
        added = added_to_follow_up(self._system, profile, self._clauses, self._doubts, has_dice=has_dice)
        if not added:
            return terms
        self._clauses = [each for each in self._clauses if each not in added]
        return structs.replace(terms, follow_up_dice=f"{terms.follow_up_dice}+{sum_of(sheet, added).text}")

    def _with_bare_numbers(self, terms: Terms, profile: Profile) -> Terms:
        """Take each number that has neither a sign nor a `DC`."""
        for number in self._of(Kind.NUMBER):
            doubt = Phrase("doubt-meaning", word=number.text)
            if number.label and not is_bonus(profile, number, self._doubts):
                self._replace(number, as_words(number))
                continue
            if _counts_dice(number) and not profile.bonus_changes_dice:
                self._replace(number, self._doubts.choose(doubt, as_words(number), number))
                continue
            if number.sign and not (_may_follow_a_dash(number) and self._doubts.choose(doubt, False, True)):
                continue
            value = whole_number(number.value)
            if value is None:
                self._replace(number, self._doubts.choose(doubt, as_words(number)))
                continue
            meanings = self._meanings_of(number, value, profile)
            is_count = meanings[0].kind is Kind.TIMES and profile.takes_target
            label = [structs.replace(as_words(number), text=number.label)] if number.label else []
            meaning = meanings[0] if is_count else self._doubts.choose(doubt, *meanings, as_words(number))
            self._replace(number, meaning, *([] if meaning.kind in (Kind.NUMBER, Kind.WORD) else label))
        return terms

    def _meanings_of(self, number: Clause, value: int, profile: Profile) -> list[Clause]:
        """Return what a bare number may be, the likeliest first."""
        meanings = []
        if (
            number is self._clauses[0]
            and 1 < value <= MOST_CHECKS_AT_ONCE
            and self._of(Kind.STAT, Kind.PROFILE)
        ):
            meanings.append(structs.replace(number, kind=Kind.TIMES))
        required = [each.id for each in profile.inputs if each.required and each.type == "number"]
        rating = [profile.stat_input] if profile.stat_input and profile.under is not None else []
        meanings += [
            structs.replace(number, kind=Kind.INPUT, value=f"{each}={value}") for each in required + rating
        ]
        bonus = structs.replace(number, sign="+")
        if profile.difficulty is None or self._of(Kind.DC, Kind.LEVEL):
            return [*meanings, bonus]
        difficulty = structs.replace(number, kind=Kind.DC)
        is_pool = profile.bonus_changes_dice and not self._of(Kind.STAT)
        return [*meanings, bonus, difficulty] if is_pool else [*meanings, difficulty, bonus]

    def _free_label_of_approach(self) -> None:
        """Make stakes of the label in `Stealth [in the dark]`, or the skill would count as a bonus."""
        for stat in self._of(Kind.STAT)[:1]:
            if stat.label and not stat.sign:
                words = Clause(Kind.WORD, [], stat.end, stat.end, stat.label)
                self._replace(stat, structs.replace(stat, label=""), words)

    def _stats(self, profile: Profile) -> tuple[list[str], list[str]]:
        """Take the stats that the actor rolls, and those named after an opponent. Others stay as bonuses."""
        own: list[Clause] = []
        theirs: list[Clause] = []
        side = own
        for clause in self._of(Kind.STAT, Kind.VS):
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
            return self._doubts.choose(Phrase("doubt-meaning", word=stat.text), True, False)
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
            stats = [kept for among in (others, skills) if (kept := self._keep_one(among=among))]
        taken = [each for each in named if _is_rolled(each, stats)]
        self._clauses = [each for each in self._clauses if each not in taken]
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
            clause = self._keep_one(*kinds)
            if clause and not getattr(self._options, term):
                terms = read_term(sheet, terms, term, clause.value)
        bonuses = [bonus_of(sheet, each) for each in self._clauses if each.is_amount]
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
        for clause in self._of(Kind.INPUT, Kind.INITIATIVE):
            switches = [each.id for each in profile.inputs if each.type == "bool"]
            counts = [each.id for each in profile.inputs if counts_from_nothing(each)]
            if clause.kind is Kind.INPUT and ("=" in clause.value or clause.value in switches):
                settings.append(clause.value)
            elif clause.kind is Kind.INPUT and clause.value in counts:
                doubt = Phrase("doubt-meaning", word=clause.text)
                if self._doubts.choose(doubt, True, False):
                    settings.append(f"{clause.value}=1")
                else:
                    self._replace(clause, as_words(clause))
            else:
                doubt = Phrase("doubt-words", words=clause.text)
                self._replace(clause, self._doubts.choose(doubt, as_words(clause)))
        return settings

    def _offers(self, profile: Profile) -> tuple[str, ...]:
        named = self._of(Kind.OFFER)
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


def _refuse_dice_as_approach(sheet: Sheet, stats: list[str], amount: Profile) -> None:
    """Refuse a stat that stands for dice beside an amount, which would add its sides and roll nothing."""
    for stat in filter(sheet.dice_of, stats):
        raise Refusal("stat-dice-need-place", stat=sheet.label(stat), profile=amount.label)


def _players_resist(profile: Profile, request: CheckRequest, people: NamedPeople) -> bool:
    """Return whether a lone target rolls if they are a player's, since only the GM's set a difficulty."""
    is_resisted = bool(profile.opposed) and profile.contest.rolls == "players"
    return is_resisted and len(people.targets) == 1 and request.terms.difficulty is None


def _is_rolled(stat: Clause, rolled: list[Clause]) -> bool:
    """Return whether a stat is one of those rolled, or only names one of them again."""
    return any(each is stat or (each.value == stat.value and not stat.sign) for each in rolled)


def own_dice(profile: Profile) -> str:
    """Return the dice that a profile rolls with no bonus and no input, if it can be rolled so."""
    with suppress(Refusal):
        return ", ".join(each.text for each in dice_to_enter(RollInputs(profile)))
    return ""


def _counts_dice(number: Clause) -> bool:
    """Return whether a number is so many more dice, as `+2d` is in a game of pools."""
    return bool(number.sign and number.value) and number.tokens[-1].text[-1].isalpha()


def _may_follow_a_dash(number: Clause) -> bool:
    """Return whether a minus may be only a dash, as in `Athletics - 15` or `Perception - 3 goblins`."""
    is_spaced = number.sign == "-" and number.text[1:2].isspace()
    return is_spaced and (bool(number.label) or (whole_number(number.value) or 0) > _LARGEST_USUAL_PENALTY)
