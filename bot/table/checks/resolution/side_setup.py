"""What each side rolls under some terms."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from bot.dice import parse
from bot.locales import Refusal
from bot.rules.formula import Scalar
from bot.rules.manual_roll import dice_to_enter
from bot.rules.offer import Offer
from bot.rules.plan import RollInputs, no_place_for_a_bonus, plan
from bot.rules.profile import Profile
from bot.rules.resolve_arguments import require_same_contest
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.characters.character import Character
from bot.table.characters.condition import stats_with
from bot.table.characters.sheets import sheet_of
from bot.table.checks.model.check import Check
from bot.table.checks.model.own_terms import own_terms
from bot.table.checks.model.participant import Participant, Role
from bot.table.checks.model.terms import Approach, Bonus, Terms
from bot.table.checks.resolution.condition_effects import from_conditions


class SideSetup(Struct, frozen=True):
    """All that one side brings to the dice."""

    side: Participant
    own_bonuses: tuple[Bonus, ...]  # besides its offers'
    roll_inputs: RollInputs
    offers: tuple[Offer, ...]  # those taken
    tracks: dict[str, Scalar]  # as they stand or, once the dice have fallen, as they stood
    ratings: tuple[Bonus, ...]  # the stat and skill, where they fill inputs instead of being bonuses
    switched_on: dict[str, str] = {}  # each offer or input that a condition gives, with its name
    meets_hidden_number: bool = False  # its difficulty is a non-player character's stat

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """Everything that is added, by name."""
        offers = self.offers
        if self.switched_on:
            every = self.roll_inputs.profile.offers
            offers = tuple(each for each in every if each in offers or each.id in self.switched_on)
        return (*self.own_bonuses, *[Bonus(offer.label, offer.bonus) for offer in offers if offer.bonus])

    @property
    def difficulty(self) -> int | None:
        """The number to meet, if the check has one."""
        if self.roll_inputs.lacks_difficulty:
            return None
        chosen = self.roll_inputs.difficulty
        return self.roll_inputs.profile.difficulty if chosen is None else chosen

    @property
    def notation(self) -> str:
        """The dice that this side would enter."""
        return ", ".join(dice.text for dice in dice_to_enter(self.roll_inputs))

    @property
    def dice_count(self) -> int:
        """How many dice it picks up."""
        return sum(pool.expression.dice_count for pool in plan(self.roll_inputs).pools)


Setups: TypeAlias = dict[int, SideSetup]
"""By participant. A group's own stands for a member who has nothing on their sheet."""


def set_up_sides(system: System, check: Check, terms: Terms, characters: Mapping[int, Character]) -> Setups:
    """Return each side's setup. Terms that cannot be rolled are refused here, before anything is stored."""
    rolling = [each for each in check.participants if each.role not in (Role.TARGET, Role.SOURCE)]
    setups = {each.id: set_up_roll(system, check, each, terms, characters) for each in rolling}
    if check.opponent:
        for setup in setups.values():
            require_same_contest(setup.roll_inputs.profile, setups[check.opponent.id].roll_inputs.profile)
    return with_offers_taken(setups, check)


def with_offers_taken(setups: Setups, check: Check) -> Setups:
    """Return the setups with exactly those offers that the check has taken."""
    changed = {side: _with_offers(setup, check) for side, setup in setups.items()}
    for setup in changed.values():
        try:
            _require_rollable(setup.roll_inputs)
        except Refusal:
            if setup.side.hidden:  # the reason would give its number away
                raise Refusal("hidden-side-cannot-roll", name=setup.side.name) from None
            raise
    return changed


def sheet_in_check(system: System, who: Participant, tracks: Mapping[str, Scalar] | None = None) -> Sheet:
    """Return a participant's sheet with these tracks, and with what their conditions add to their stats."""
    sheet = sheet_of(system, who, tracks)
    changed = stats_with(sheet, who.conditions) if who.conditions else {}
    return sheet_of(system, who, {**(tracks or {}), **changed}) if changed else sheet


def target_setting_difficulty(
    check: Check, profile: Profile, terms: Terms, side: Participant | None = None
) -> Participant | None:
    """Return a side's target, or else the first, if it is their stat that must be met."""
    target = check.target_of(side) if side else check.target
    is_read = profile.difficulty_from or _is_passive(profile, terms)
    if target and target.character_id and is_read and terms.difficulty is None:
        return target
    return None


def difficulty_set_by(sheet: Sheet, profile: Profile, terms: Terms) -> int:
    """Return the number that a target with this sheet must be met by."""
    if profile.contest.passive is None or terms.opposed is None:
        return sheet.number(profile.difficulty_from)
    return profile.contest.passive + sum(
        each.amount for each, _ in _stats_rolled(profile, sheet, terms.opposed)
    )


def _is_passive(profile: Profile, terms: Terms) -> bool:
    return profile.contest.passive is not None and terms.opposed is not None


def _with_offers(setup: SideSetup, check: Check) -> SideSetup:
    """Make each offer that the side has taken one more input, after the rest."""
    inputs = setup.roll_inputs
    offers = tuple([each for each in inputs.profile.offers if (setup.side.id, each.id) in check.state.taken])
    if not (offers or setup.offers):
        return setup
    own = inputs.inputs[: len(inputs.inputs) - len(setup.offers)]
    inputs = structs.replace(inputs, inputs=(*own, *[(offer.id, True) for offer in offers]))
    return structs.replace(setup, roll_inputs=inputs, offers=offers)


def _require_rollable(inputs: RollInputs) -> None:
    plan(inputs)
    if inputs.bonus_dice and inputs.profile.bonus_to == "input":
        bounds = [dice.bounds() for dice in inputs.bonus_dice]
        plan(inputs, sum(low or 0 for low, _ in bounds))
        plan(inputs, sum(high or 0 for _, high in bounds))


def set_up_roll(
    system: System,
    check: Check,
    side: Participant,
    terms: Terms,
    characters: Mapping[int, Character],
    dice_times: int = 1,
) -> SideSetup:
    """Return what one participant rolls, before any offer. `dice_times` multiplies conditions' dice."""
    own = own_terms(terms, side)
    profile = system.profile(own.profile)
    tracks = _tracks(system, check, side, characters)
    sheet = sheet_in_check(system, side, tracks)
    is_opponent = side.role is Role.OPPONENT
    stats = [] if side.unknown else _stats_rolled(profile, sheet, own.approach)
    bonuses = [bonus for bonus, input_id in stats if not input_id]
    if len(bonuses) == 2 and not bonuses[1].amount and own.approach == terms.approach:
        del bonuses[1]  # the card's title names the skill, and `+0` says no more
    bonuses += own.bonuses
    if profile.id == check.terms.profile:
        add_ons = [side.add_ons[number] for whose, number in check.state.add_ons if whose == side.id]
        bonuses += [Bonus(each.name, each.bonus) for each in add_ons if each.bonus]
    switches = {}
    counts: Mapping[str, int] = {}
    other = _facing(check, side, profile)
    if side.conditions or (other and other.conditions):
        rolled = (own.approach.skill, own.approach.stat)
        given = from_conditions(profile, rolled, side.conditions, other.conditions if other else ())
        bonuses += [_multiplied(each, dice_times) for each in given.bonuses]
        switches = given.switches
        counts = given.counts
    inputs = _inputs(profile, sheet, terms, stats, is_opponent=is_opponent, has_bonus=bool(bonuses))
    if profile.earlier_input and (earlier := _earlier_attacks(check, side)):
        inputs[profile.earlier_input] = int(inputs.get(profile.earlier_input, 0)) + earlier
    if other and other.character_id and profile.inputs_from_target:
        inputs = _from_target(profile, sheet_in_check(system, other)) | inputs
    target = target_setting_difficulty(check, profile, terms, side)
    roll_inputs = RollInputs(
        profile,
        sum(bonus.amount for bonus in bonuses),
        tuple(parse(bonus.dice) for bonus in bonuses if bonus.dice),
        difficulty_set_by(sheet_in_check(system, target), profile, terms) if target else terms.difficulty,
        tuple((inputs | dict.fromkeys(switches, True) | _counted(profile, inputs, counts)).items()),
        parse(terms.dice) if terms.dice else None,
        _part_in_contest(check, side),
        at_table=True,
        approach=(own.approach.skill or own.approach.stat) if other or check.opponent else "",
    )
    overridden = () if is_opponent else terms.inputs
    ratings = tuple(bonus for bonus, input_id in stats if input_id and input_id not in overridden)
    is_hidden = target is not None and target.hidden
    return SideSetup(side, tuple(bonuses), roll_inputs, (), tracks, ratings, switches, is_hidden)


def _counted(profile: Profile, inputs: Mapping[str, Scalar], counts: Mapping[str, int]) -> dict[str, Scalar]:
    """Return the inputs that conditions count towards, each with their number added."""
    return {
        each.id: each.clamp(int(inputs.get(each.id, each.default or 0)) + counts[each.id])
        for each in profile.inputs
        if each.id in counts
    }


def _from_target(profile: Profile, target: Sheet) -> dict[str, Scalar]:
    """Return the inputs that the target's stats fill, each within its bounds."""
    stats = dict(profile.inputs_from_target)
    return {each.id: each.clamp(target.number(stats[each.id])) for each in profile.inputs if each.id in stats}


def _earlier_attacks(check: Check, side: Participant) -> int:
    """Return how many of an action's attacks come before this side's."""
    if not check.action or check.source:
        return 0
    return sum(each.id < side.id for each in check.actors)


def _facing(check: Check, side: Participant, profile: Profile) -> Participant | None:
    """Return whom a side rolls against. One roll of damage for several targets is against none of them."""
    if check.opponent:
        return check.lead if side.role is Role.OPPONENT else check.opponent
    if profile.target_offers and len(check.targets) > 1 and not side.aims_at:
        return None
    return check.target_of(side)


def _multiplied(bonus: Bonus, times: int) -> Bonus:
    if times == 1 or not bonus.dice.startswith("+"):
        return bonus
    return structs.replace(bonus, dice=f"+{parse(bonus.dice[1:]).with_dice_multiplied(times).text}")


def _tracks(
    system: System, check: Check, side: Participant, characters: Mapping[int, Character]
) -> dict[str, Scalar]:
    """Return a side's tracks as they stood when its dice fell, or else as they stand."""
    if rolled := check.state.rolled.get(side.id):
        return rolled.tracks
    character = characters.get(side.character_id or 0)
    return sheet_of(system, character).tracks if character else {}


def _stats_rolled(profile: Profile, sheet: Sheet, approach: Approach) -> list[tuple[Bonus, str]]:
    """Return the stat and the skill, each with the input that it fills, if it fills one."""
    places = (
        (approach.stat, sheet.number if profile.by_score else sheet.modifier, profile.stat_input),
        (approach.skill, sheet.modifier, profile.skill_input),
    )
    return [(Bonus(sheet.label(name), read(name)), input_id) for name, read, input_id in places if name]


def _part_in_contest(check: Check, side: Participant) -> Literal["", "actor", "opponent"]:
    if not check.opponent:
        return ""
    return "opponent" if side.role is Role.OPPONENT else "actor"


def _inputs(
    profile: Profile,
    sheet: Sheet,
    terms: Terms,
    stats: list[tuple[Bonus, str]],
    *,
    is_opponent: bool,
    has_bonus: bool,
) -> dict[str, Scalar]:
    """Return the profile's inputs: those that were given, then those that the sheet fills."""
    if has_bonus and profile.bonus_to == "nowhere":
        raise no_place_for_a_bonus(profile)
    inputs = profile.opponents_inputs(terms.inputs) if is_opponent else dict(terms.inputs)
    if profile.bonus_to == "input":
        # A stat is the input, in place of its default. A named bonus only adds to that.
        required = any(each.required for each in profile.inputs if each.id == profile.bonus_input)
        if stats and is_opponent:
            inputs[profile.bonus_input] = 0
        elif stats or (required and (has_bonus or is_opponent)):
            inputs.setdefault(profile.bonus_input, 0)
    if is_opponent:  # their own stat and skill fill these
        inputs.pop(profile.stat_input, None)
        inputs.pop(profile.skill_input, None)
    for _, input_id in stats:
        if input_id and input_id not in inputs:
            inputs[input_id] = sum(bonus.amount for bonus, fills in stats if fills == input_id)
    for stat in profile.stats_read:
        inputs[stat.id] = stat.clamp(sheet.number(stat.id)) if stat.type == "number" else sheet.value(stat)
    return inputs
