"""What holds for any text at any table, checked on seeded random ones."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import structs

from bot.dice import RANDOM
from bot.locales import ENGLISH, Refusal
from bot.rules.names import fold
from bot.table.caller import Caller, Person
from bot.table.characters import operations as characters
from bot.table.checks.resolution.offer_rules import offer_rolling_named_dice
from bot.table.ids import new_id
from bot.table.reader.check_dice import own_dice
from bot.table.reader.check_text import read_check_words
from bot.table.reader.doubts import every_reading
from bot.table.reader.options import CheckOptions
from bot.table.reader.plain_dice import DiceReading
from bot.table.reader.proposal import PresentTerms, read_proposal
from bot.table.reader.roll_text import read_roll
from bot.table.reader.table_names import table_names
from bot.table.reader.terms import read_term
from bot.table.reader.vocabulary import Kind, game_names
from bot.table.rolls import macros
from bot.table.rolls.questions import spelling_of
from bot.table.runner import OperationRunner
from bot.table.settings import NewSettings, set_up
from tests.random_player import typed
from tests.random_player.game import read_game

GAMES = ["5e", "blades", "percentile", "ironsworn", "savage-worlds", "generic"]
TEXTS = 150
PROSE = ["rope", "high ground", "quickly", "clear the chasm", "with", "the", "for my", "I use", "instead of"]
MARKS = [*",:#;+-*/()[]{}=!?@\"'`<>%.\n", "vs", "DC", "x", "x2", "2x", "adv", "kh1", "init", "0", "1", "d"]
ACTION_WORDS = (
    "Dex save DC 15|DC 12|damage 2d6 fire|Healing 2|Melee|+2|+1d4|half|free|concentration|cost inspiration|"
    "cost 2 hp|cost|upcast +1d6|at 4|condition Prone|Prone|Bless|condition|rounds 3|until end|save ends|"
    'condition Lucky does="+1 to saves"|vs Bran|vs Bran, Kara|and Young Dragon|@Bran|x2|reaction|add-on|once|'
    "gambit|action=Trick|rope|,|:"
)


@dataclass(frozen=True)
class Term:
    """Some typed words, and the die, number or name in them that a reading must account for."""

    text: str
    kind: Kind = Kind.WORD
    core: str = ""
    id: str = ""


class Seat:
    """Kara's place at a table, where she types the table's own words in any order."""

    def __init__(self, names):
        self.names = names
        self.sheet = names.sheet(names.context.character)
        self.random = Random(names.system.id)
        known = [*game_names(names.system).values(), *filter(None, map(names.vocabulary.find, self._own()))]
        self._by_kind = {}
        for each in dict.fromkeys(known):
            if names.vocabulary.find(tuple(fold(each.label).split())) == each:
                self._by_kind.setdefault(each.kind, []).append(each)

    def _own(self):
        own = (*self.names.undeclared_stats, *self.names.macros, *self.names.people.names)
        return [tuple(fold(each).split()) for each in own]

    def roll(self, text):
        return read_roll(self.names, self.sheet, CheckOptions(what=text))

    def check(self, text):
        return read_check_words(self.names, CheckOptions(what=text))

    def argue(self, text):
        standing = PresentTerms(sheet=self.sheet, profile=self.names.system.default_profile)
        return every_reading(lambda doubts: read_proposal(self.names, standing, text, doubts))

    def terms(self):
        """Make up a few terms. No number comes twice, so that none can stand in for another."""
        numbers = self.random.sample(["7", "9", "13", "17", "19", "23"], 6)
        return [self._term(number) for number in numbers[: self.random.randint(1, 6)]]

    def phrase(self):
        return text_of(self.terms())

    def jumble(self):
        """Make up terms with stray marks among them, some run together or cut short."""
        pick = self.random.choice
        words = [each.text for each in self.terms()] + self.random.sample(MARKS, self.random.randint(1, 4))
        self.random.shuffle(words)
        return "".join(pick([word] * 9 + [word[:-1]]) + pick([" ", " ", ""]) for word in words).strip()

    def action(self):
        """Make up some words of an action, in any order."""
        return " ".join(self.random.sample(ACTION_WORDS.split("|"), self.random.randint(1, 6)))

    def _term(self, number):
        pick = self.random.choice
        kind = pick([Kind.STAT, Kind.STAT, Kind.DICE, Kind.NUMBER, Kind.WORD, *[pick([*self._by_kind])] * 3])
        if kind is Kind.DICE:
            return Term(pick(["", "1", "2", "+1", "+ ", "-1"]) + f"d{number}", kind, f"d{number}")
        if kind is Kind.NUMBER:
            return Term(pick(["", "+", "+", "-", "- ", "DC ", "vs "]) + number, kind, number)
        if kind not in self._by_kind or kind in (Kind.FILLER, Kind.DC, Kind.VS):
            return Term(pick([*PROSE, ",", ":", "#"]))
        name = pick(self._by_kind[kind])
        before = {Kind.STAT: ["", "", "+"], Kind.PERSON: ["", "@", "vs "]}.get(kind, [""])
        return Term(pick(before) + name.label, kind, name.label, name.id)


def text_of(terms):
    return " ".join(each.text for each in terms)


async def names_at(context):
    return await table_names(context, await macros.texts(context))


async def sit_down(runner, game, kara):
    """Set a game up in Kara's channel, with two characters, an enemy and two macros."""
    kara = structs.replace(kara, manages_channel=True)
    bran = structs.replace(kara, person=Person(2, "Bran"))
    gm = structs.replace(kara, person=Person(3, "Morgan"))
    stats = typed.sheet(read_game(game))
    await runner.run(new_id(), gm, set_up, NewSettings(system=game))
    await runner.run(new_id(), gm, characters.create, "Young Dragon", "", True)
    await runner.run(new_id(), bran, characters.create, "Bran", stats, False)
    await runner.run(new_id(), kara, characters.create, "Kara", stats, False)
    await runner.run(new_id(), kara, macros.save, "axe", "1d12+4", False)
    await runner.run(new_id(), kara, macros.save, "gambit", f"{stats.split()[0]} +1 knack", False)
    return (await runner.run(new_id(), kara, names_at)).result


@pytest.fixture(scope="module")
def names_by_game(tmp_path_factory):
    """Reading needs no database once the names are known, so these tables are set up only once."""

    async def set_all_up():
        runner = OperationRunner(tmp_path_factory.mktemp("data"), RANDOM)
        await runner.open()
        try:
            return {
                game: await sit_down(
                    runner, game, Caller(person=Person(1, "Kara"), channel_id=at, guild_id=1)
                )
                for at, game in enumerate(GAMES, 1)
            }
        finally:
            await runner.close()

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as loop:
        return loop.run(set_all_up())


@pytest.fixture(params=GAMES)
def seat(request, names_by_game):
    return Seat(names_by_game[request.param])


def readings_of(read, text):
    with suppress(Refusal):
        return read(text).found
    return []


# Any text is answered


def assert_answered(seat, text):
    for read in (seat.roll, seat.check, seat.argue):
        try:
            readings = read(text)
        except Refusal as refusal:
            assert ENGLISH.phrase(refusal.phrase), text
            continue
        assert readings.found, text
        assert ENGLISH.phrase(readings.doubt) if readings.doubt else len(readings.found) == 1, text


def test_any_text_gives_a_request_a_question_or_a_refusal(seat):
    @settings(
        max_examples=30,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.text())
    def holds(text):
        assert_answered(seat, text)
        assert_answered(seat, f"{seat.phrase()} {text}")

    holds()
    for _ in range(TEXTS):
        assert_answered(seat, seat.jumble())


# Nothing typed is lost


def shown_of(reading):
    """Return the dice, numbers and free text that a reading's card shows."""
    if isinstance(reading, DiceReading):
        rolls = [f"{each.text} {reading.comment_on(each)}" for each in reading.expressions]
        return " ".join([*rolls, str(len(rolls))])
    request = reading.request
    terms = request.terms
    parts = [terms.stakes, terms.dice, terms.follow_up_dice, *terms.bonuses, terms.difficulty]
    parts.append(reading.times * request.action.times)
    parts += terms.inputs.values()
    parts += [each.name for each in (request.opponent, *request.targets) if each]
    return " ".join(map(str, parts))


def is_shown(term, reading):
    shown = fold(shown_of(reading).replace("_", " "))
    if term.kind in (Kind.DICE, Kind.NUMBER):
        return re.search(rf"{term.core}(?!\d)", shown)
    return any(fold(name) in shown for name in (term.core, term.id))


def is_rolled(seat, term, reading):
    """Return whether a name has its own place in a reading."""
    system = seat.names.system
    if isinstance(reading, DiceReading):
        is_advantage = term.kind is Kind.PROFILE and any(each.size.advantage for each in reading.expressions)
        return is_advantage or (term.kind is Kind.MACRO and term.id == reading.macro)
    request = reading.request
    terms = request.terms
    profile = system.profile(terms.profile)
    match term.kind:
        case Kind.STAT:
            sides = filter(None, (terms.approach, terms.opposed))
            costs = [cost.stat for each in profile.offers if each.id in request.offers for cost in each.cost]
            return term.id in costs or any(term.id in (each.stat, each.skill) for each in sides)
        case Kind.PROFILE:
            offer = offer_rolling_named_dice(profile)
            if term.id == request.action.amount_profile:
                return True
            return term.id == profile.id or (offer and term.id == offer.follow_up.profile)
        case Kind.OFFER:
            return term.id in request.offers
        case Kind.LEVEL:
            with suppress(Refusal):
                return read_term(seat.sheet, terms, "difficulty", term.id) == terms
        case Kind.POSITION | Kind.EFFECT:
            return term.id in (terms.position, terms.effect)
        case Kind.INPUT:
            return term.id in terms.inputs
        case Kind.MACRO:
            saved = seat.names.macros[term.id]
            return all(each in shown_of(reading) for each in re.split(r"[ +]+", saved)[-2:])
        case Kind.PERSON:
            named = filter(None, (*request.actors, request.opponent, *request.targets))
            return any(term.id in names_of(seat, each) for each in named)
        case Kind.DICE:
            return own_dice(profile).endswith(term.core)
    return False


def names_of(seat, who):
    character = who.character_id and seat.names.people.roster.by_id(who.character_id)
    return [each.name for each in (who.member, character) if each]


def assert_nothing_lost(seat, terms):
    text = text_of(terms)
    for read in (seat.roll, seat.check):
        for reading in readings_of(read, text):
            for term in terms:
                is_kept = is_shown(term, reading) or is_rolled(seat, term, reading)
                assert is_kept, f"/{read.__name__} {text!r} loses {term.text!r}: {reading}"


def test_no_die_number_or_name_is_lost(seat):
    for _ in range(TEXTS):
        assert_nothing_lost(seat, seat.terms())


# Writing back


def meaning_of(reading):
    """Return a reading without the record of how it was typed."""
    if isinstance(reading, DiceReading):
        return [(each.text, reading.comment_on(each)) for each in reading.expressions]
    return structs.replace(reading.request, typed=""), reading.times


def outcome_of(read, text):
    try:
        readings = read(text)
    except Refusal as refusal:
        return "refused", ENGLISH.phrase(refusal.phrase)
    return "asked" if readings.doubt else "read", [meaning_of(each) for each in readings.found]


def assert_reads_back(seat, text):
    for read in (seat.roll, seat.check):
        for reading in readings_of(read, text):
            spelling = spelling_of(seat.names, reading)
            again = outcome_of(read, spelling)
            assert again == ("read", [meaning_of(reading)]), f"/{read.__name__} {text!r} as {spelling!r}"


def test_a_reading_written_back_reads_the_same(seat):
    for _ in range(TEXTS // 2):
        assert_reads_back(seat, seat.phrase())
        assert_reads_back(seat, seat.jumble())


def test_an_action_is_answered_and_reads_back(names_by_game):
    seat = Seat(names_by_game["5e"])
    for _ in range(TEXTS):
        text = seat.action()
        assert_answered(seat, text)
        assert_reads_back(seat, text)


@pytest.mark.parametrize("game", GAMES[:3])
async def test_a_suggestions_label_reads_as_its_value(table, game):
    kara = Caller(
        person=Person(int(table.kara.id), "Kara"),
        channel_id=int(table.general.id),
        guild_id=int(table.general.guild_id),
    )
    seat = Seat(await sit_down(table.bot.runner, game, kara))
    texts = ["", "a", "axe vs ", "axe @"]
    for _ in range(6):
        long = f"{seat.phrase()}: {'and so on ' * 10}"
        texts += [
            seat.phrase()[:100],
            seat.jumble()[:100],
            seat.phrase()[:4],
            long[: seat.random.randint(90, 100)].strip(),
        ]

    for text in texts:
        for command, option, read in (("roll", "dice", seat.roll), ("check", "what", seat.check)):
            for choice in await table.kara.suggest(command, option, **{option: text}):
                assert outcome_of(read, choice.name) == outcome_of(read, choice.value), (command, choice)
