"""The dice in a check: its own, a bonus, or those of the roll that follows it."""

from contextlib import suppress

from msgspec import structs

from bot.locales import Phrase, Refusal
from bot.rules.manual_roll import dice_to_enter
from bot.rules.plan import RollInputs
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.checks.model.terms import Terms
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.reader.added_amounts import added_to_follow_up, as_dice_of_pool
from bot.table.reader.amounts import sum_of
from bot.table.reader.clauses import Clause
from bot.table.reader.named_dice import dice_named_by, has_stand_in_dice, refuse_faces_summed, rolls_an_amount
from bot.table.reader.prose import as_words
from bot.table.reader.table_names import TableNames
from bot.table.reader.terms import read_term
from bot.table.reader.two_amounts import TwoAmounts, cost_input, two_amounts
from bot.table.reader.unread import Unread
from bot.table.reader.vocabulary import Kind


class CheckDiceReader:
    """Takes the dice out of a check's clauses, but for those that are a bonus."""

    def __init__(
        self, unread: Unread, names: TableNames, profile: Profile, sheet: Sheet, *, is_profile_given: bool
    ) -> None:
        self._unread = unread
        self._names = names
        self._system = names.system
        self._profile = profile
        self._sheet = sheet
        self._is_profile_given = is_profile_given  # by an option

    def read(self) -> Terms:
        """Return the profile's terms with those dice."""
        unread = self._unread
        terms = self._with_named_dice(Terms(profile=self._profile.id))
        unread.clauses = [as_dice_of_pool(self._profile, each, unread.doubts) for each in unread.clauses]
        return self._with_added_damage(self._with_loose_dice(terms))

    def _with_named_dice(self, terms: Terms) -> Terms:
        """Take the dice that a profile's name stands with, for this roll or the one that follows it."""
        for setting in self._unread.of(Kind.OTHER_DICE):
            terms = read_term(self._sheet, terms, "dice", setting.value.strip('"'))
        for name in self._unread.of(Kind.PROFILE):
            offer = offer_rolling_named_dice(self._profile)
            named = self._system.profile(name.value)
            if offer and offer.follow_up and offer.follow_up.profile == named.id:
                terms = self._with_follow_up(terms, name)
            elif named is not self._profile and not self._is_profile_given:
                raise Refusal("follow-up-has-no-place", profile=self._profile.label, other=named.label)
            elif named is self._profile and rolls_an_amount(self._system, self._profile):
                terms = self._with_own_amount(terms, name)
        return terms

    def _with_follow_up(self, terms: Terms, name: Clause) -> Terms:
        found = dice_named_by(self._unread.clauses, name, self._unread.doubts)
        refuse_faces_summed(self._system.profile(name.value), found.amounts)
        if found.amounts and found.amounts[0].sign and found.amounts[0].start < name.start:
            # In `Fighting Strength + d6 damage`, the second stat may belong to either roll.
            before = self._unread.clauses[self._unread.clauses.index(found.amounts[0]) - 1]
            if any(before is each for each in self._unread.of(Kind.STAT)[1:]):
                refuse_dice_as_approach(self._sheet, [before.value], self._system.profile(name.value))
        self._unread.clauses = found.rest
        if not found.amounts:
            self._unread.doubts.choose(Phrase("doubt-no-dice", word=name.text), None)
            return terms
        if pair := two_amounts(self._unread.text, found.amounts, self._profile):
            return self._with_two_amounts(terms, pair)
        dice = sum_of(self._sheet, found.amounts).text
        if found.amounts[0].sign:  # it adds to the dice so far, or else to the sheet's
            dice = terms.follow_up_dice + (dice if dice.startswith("-") else f"+{dice}")
        return structs.replace(terms, follow_up_dice=dice)

    def _with_two_amounts(self, terms: Terms, pair: TwoAmounts) -> Terms:
        """Take `1/1d6`: so much on a success, and these dice otherwise. Of `1d8/1d10`, ask which."""
        doubt = Phrase("doubt-meaning", word=pair.words.text)
        input_id = cost_input(self._profile)
        if not input_id:
            chosen = self._unread.doubts.choose(doubt, pair.first, pair.second)
            return structs.replace(terms, follow_up_dice=sum_of(self._sheet, chosen).text)
        terms = structs.replace(terms, follow_up_dice=sum_of(self._sheet, pair.second).text)
        if pair.number is None:  # an input takes no dice, so they are left to the table
            self._unread.doubts.choose(doubt, None)
            self._unread.clauses = sorted([*self._unread.clauses, pair.words], key=lambda each: each.start)
            return terms
        return structs.replace(terms, inputs={input_id: pair.number})

    def _with_own_amount(self, terms: Terms, name: Clause) -> Terms:
        found = dice_named_by(self._unread.clauses, name, self._unread.doubts)
        refuse_faces_summed(self._profile, found.amounts)
        has_dice = terms.dice or not has_stand_in_dice(self._profile)
        if not found.amounts or (found.amounts[0].sign and has_dice):
            return terms
        if any(each.kind is Kind.STAT and self._names.is_skill(each.value) for each in found.rest):
            raise Refusal(
                "follow-up-has-no-place",
                profile=self._system.default_profile.label,
                other=self._profile.label,
            )
        self._unread.clauses = found.rest
        amounts = found.amounts
        if pair := two_amounts(self._unread.text, amounts, self._profile):
            doubt = Phrase("doubt-meaning", word=pair.words.text)
            amounts = self._unread.doubts.choose(doubt, pair.first, pair.second)
        return structs.replace(terms, dice=sum_of(self._sheet, amounts).text)

    def _with_loose_dice(self, terms: Terms) -> Terms:
        """Take dice with no sign. They are the game's own, or stand in for them, or were meant otherwise."""
        if offer_rolling_named_dice(self._profile) and not terms.follow_up_dice:
            for number in self._unread.of(Kind.NUMBER)[:1]:  # `Sanity 0/1` has no dice at all
                if pair := two_amounts(self._unread.text, [number], self._profile):
                    self._unread.replace(number)
                    terms = self._with_two_amounts(terms, pair)
        for dice in self._unread.of(Kind.DICE):
            if not any(each is dice for each in self._unread.clauses):
                continue
            at = self._unread.clauses.index(dice)
            notation = sum_of(self._sheet, [structs.replace(dice, label="")]).text
            is_own = not terms.dice and notation == own_dice(self._profile)
            if dice.sign and not (is_own and self._unread.kind_before(dice) is Kind.STAT):
                continue
            run = [dice]
            for clause in self._unread.clauses[at + 1 :]:
                if not (clause.is_amount and clause.sign):
                    break
                run.append(clause)
            terms = self._place_dice(terms, run, is_own=is_own)
        return terms

    def _place_dice(self, terms: Terms, run: list[Clause], *, is_own: bool) -> Terms:
        dice = run[0]
        doubt = Phrase("doubt-meaning", word=dice.text)
        stats = [each for each in self._unread.of(Kind.STAT) if each not in run]
        if is_own:
            label = [structs.replace(as_words(dice), text=dice.label)] if dice.label else []
            self._unread.replace(dice, *label)
            # In `Stealth 1d20+5`, the 5 is most likely all that Stealth adds.
            is_whole_sum = len(run) > 1
            if stats and (is_whole_sum or dice.sign):
                is_whole_sum = self._unread.doubts.choose(doubt, is_whole_sum, False)
            if is_whole_sum:
                for stat in stats:
                    self._unread.replace(stat, as_words(stat))
            return terms
        follows = offer_rolling_named_dice(self._profile) and not terms.follow_up_dice
        if follows and (pair := two_amounts(self._unread.text, run, self._profile)):
            self._unread.remove(run)
            return self._with_two_amounts(terms, pair)
        places = ["follow_up_dice"] if follows else []
        places += ["bonus"] if stats or follows or terms.dice else []
        places += [] if terms.dice else ["dice"]
        if stats and not follows and self._unread.kind_before(dice) is Kind.WORD:  # `or take 2d6`
            places.insert(0, "stakes")
        place = "dice" if places == ["dice"] else self._unread.doubts.choose(doubt, *places)
        if place == "stakes":
            for clause in run:
                self._unread.replace(clause, as_words(clause))
            return terms
        if place == "bonus":
            self._unread.replace(dice, structs.replace(dice, sign="+"))
            return terms
        self._unread.remove(run)
        return structs.replace(terms, **{place: sum_of(self._sheet, run).text})

    def _with_added_damage(self, terms: Terms) -> Terms:
        added = added_to_follow_up(self._unread, self._profile, has_dice=bool(terms.follow_up_dice))
        if not added:
            return terms
        self._unread.remove(added)
        dice = sum_of(self._sheet, added).text
        return structs.replace(terms, follow_up_dice=f"{terms.follow_up_dice}+{dice}")


def own_dice(profile: Profile) -> str:
    """Return the dice that a profile rolls with no bonus and no input, if it can be rolled so."""
    with suppress(Refusal):
        return ", ".join(each.text for each in dice_to_enter(RollInputs(profile)))
    return ""


def refuse_dice_as_approach(sheet: Sheet, stats: list[str], amount: Profile) -> None:
    """Refuse a stat that stands for dice beside an amount, which would add its sides and roll nothing."""
    for stat in filter(sheet.dice_of, stats):
        raise Refusal("stat-dice-need-place", stat=sheet.label(stat), profile=amount.label)


def refuse_rating_as_amount(system: System, stats: list[str], amount: Profile) -> None:
    """Refuse `POW loss 1d6`, in a game where a stat is a number to roll under."""
    if stats and system.default_profile.under is not None and amount.stats is None:
        raise Refusal("follow-up-has-no-place", profile=system.default_profile.label, other=amount.label)
