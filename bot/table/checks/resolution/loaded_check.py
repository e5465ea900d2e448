"""A check as an operation works on it: with its rules, and the characters that it touches."""

from collections.abc import Iterable

from msgspec import Struct, structs

from bot.dice.lazy import lazy
from bot.locales import Refusal
from bot.rules.names import fold
from bot.rules.profile import Profile
from bot.rules.resolver import StoredDice
from bot.rules.system import System
from bot.rules.translation import in_language
from bot.store import checks
from bot.table.caller import Person
from bot.table.characters.character import Character
from bot.table.checks.model.check import Check
from bot.table.checks.model.events import (
    DeadlineSet,
    Event,
    FollowUpVoided,
    OfferDropped,
    OfferTaken,
    Revealed,
    Rolled,
    ScriptRan,
    SideEffectsNoted,
    TracksChanged,
)
from bot.table.checks.model.participant import Participant
from bot.table.checks.model.stored import read_check
from bot.table.checks.participants import with_present_conditions, with_present_players
from bot.table.checks.resolution.side_setup import Setups, SideSetup, set_up_sides, with_offers_taken
from bot.table.context import Context

# These only edit the card. Any other event comes with a message, which pushes the card up the channel.
_SILENT = (
    DeadlineSet
    | FollowUpVoided
    | OfferTaken
    | OfferDropped
    | Rolled
    | TracksChanged
    | ScriptRan
    | SideEffectsNoted
    | Revealed
)


class LoadedCheck(Struct, frozen=True, dict=True):
    """A check with all that is needed to roll it. Changing it stores nothing."""

    check: Check
    system: System
    setups: Setups
    characters: dict[int, Character]  # as they stand; empty where the check has no use for them
    originals: dict[int, Character] = {}  # of those that have changed since they were read
    number: int = 0
    version: int = 0  # 0 until it is stored
    stored_stamp: int = 0
    buried: bool = False  # the bot has posted in the channel since its card

    @property
    def lead_setup(self) -> SideSetup:
        """The setup of the one actor, or of the group."""
        return self.setups[self.check.lead.id]

    @lazy
    def profile(self) -> Profile:
        """The profile that every side rolls."""
        return self.lead_setup.roll_inputs.profile

    @property
    def new_events(self) -> tuple[Event, ...]:
        """What has happened to it in this operation."""
        return self.check.events[self.stored_stamp :]

    @property
    def characters_as_read(self) -> dict[int, Character]:
        """The characters before this operation changed any."""
        return self.characters | self.originals

    def character_of(self, participant: Participant | None) -> Character | None:
        """Return a participant's character as it stands, if it has one that still exists."""
        if participant and participant.character_id:
            return self.characters.get(participant.character_id)
        return None

    def then(self, *events: Event) -> "LoadedCheck":
        """Return it after these events."""
        return self.with_check(self.check.then(*events))

    def with_check(self, check: Check) -> "LoadedCheck":
        """Return it with a changed check, setting the sides up again only if that is needed."""
        setups = self.setups
        is_same = check.terms is self.check.terms and check.participants is self.check.participants
        if not is_same or check.state.add_ons != self.check.state.add_ons:
            setups = set_up_sides(self.system, check, check.terms, self.characters)
        elif check.state.taken != self.check.state.taken:
            setups = with_offers_taken(setups, check)
        return structs.replace(self, check=check, setups=setups)

    def entered_dice(self, side: int) -> StoredDice | None:
        """Return the dice that a side has entered. They stand for as long as its notation does."""
        for readied in self.check.sealed(side):
            if readied.notation == self.setups[side].notation:
                return readied.sealed
        return None

    def with_character(self, character: Character) -> "LoadedCheck":
        """Return it with a changed character, who will be stored with the check."""
        originals = {character.id: self.characters[character.id]} | self.originals
        characters = self.characters | {character.id: character}
        return structs.replace(self, characters=characters, originals=originals)


def set_up_check(check: Check, system: System, characters: Iterable[Character]) -> LoadedCheck:
    """Return a check with its sides set up."""
    by_id = {each.id: each for each in characters} if _needs_characters(check, system) else {}
    return LoadedCheck(check, system, set_up_sides(system, check, check.terms, by_id), by_id)


async def load_check(context: Context, check_id: int) -> LoadedCheck:
    """Read a check of this channel, under the version of the rules that it was asked for in."""
    rows = await checks.by_id(context.database, check_id, context.caller.channel_id)
    if not rows:
        raise Refusal("check-gone")
    number, version, body, newest_in_channel = rows[0]
    check = await with_present_players(context, _under_current_name(read_check(body), context.person))
    system = in_language(await context.services.systems.by_hash(check.system_hash), context.table.language)
    check = await with_present_conditions(context, system, check)
    characters = await _characters_for(context, check, system)
    if newest_in_channel != check.id:  # a group's next dice will be the newest entry, so this is stored
        check = structs.replace(check, buried=True)
    buried = check.buried or not all(isinstance(event, _SILENT) for event in check.events[1:])
    loaded = set_up_check(check, system, characters)
    return structs.replace(loaded, number=number, version=version, stored_stamp=check.stamp, buried=buried)


async def _characters_for(context: Context, check: Check, system: System) -> list[Character]:
    """Return the characters that a check may touch. Most touch only the presser's, which is at hand."""
    if not _needs_characters(check, system):
        return []
    own = [context.character] if context.character else []
    touched = {each.character_id for each in check.participants}
    touched.update(check.state.characters_changed)
    touched |= {each.character_id for each in check.state.condition_changes}
    touched |= {each.payer for each in check.state.taken.values()}
    if touched <= {None, *(each.id for each in own)} and not system.script:  # a script can touch anyone
        return own
    return (await context.roster()).characters


def _needs_characters(check: Check, system: System) -> bool:
    terms = check.terms
    approaches = (terms.approach, terms.opposed, *(each.approach for each in terms.own.values()))
    return (
        system.touches_sheets
        or bool(check.action or check.at_stake)
        or any(each and fold(each.stat) in system.tracks for each in approaches)
    )


def _under_current_name(check: Check, person: Person) -> Check:
    """Rename the presser's sides that have no character, since each press brings a member's name afresh."""
    for side in check.sides_of(person):
        if side.character_id is None and side.name != person.name:
            check = check.with_participant(structs.replace(side, name=person.name, member=person))
    return check
