"""Every shipped game's opposed check: played both ways, with its odds worked out here from the rule."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from bot.rules import load_system
from bot.rules.errors import RulesError
from bot.rules.files import SHIPPED
from bot.rules.loading import systems_in
from bot.rules.manual_roll import dice_to_enter
from bot.rules.resolve_arguments import require_same_contest
from bot.table.checks.model.stored import read_check
from bot.table.checks.resolution.loaded_check import set_up_check
from tests.playing import make_able
from tests.systems import seating


class Faces:
    """Draws the face that lies some way along each die, and remembers it."""

    def __init__(self, along):
        self.along = along
        self.faces = []

    def draw(self, die, count):
        drawn = [die.faces[int(len(die.faces) * self.along)]] * count
        self.faces += drawn
        return drawn


def faces_for(roll_inputs, along):
    source = Faces(along)
    for dice in dice_to_enter(roll_inputs):
        dice.roll(source)
    return source.faces


def headings(card):
    return re.findall(r"^### (.*)", card.text, re.MULTILINE)


@pytest.mark.parametrize("game", [path.name for path in systems_in(SHIPPED)])
async def test_one_player_against_another_ends_alike_by_dice_and_by_manual_entry(table, game):
    system = load_system(game)
    profile = system.default_profile
    people = [table.kara, table.bran]
    await table.gm.slash("table setup", system=game)
    for person in people:
        await person.slash("character create", name=person.name)
        await make_able(person, profile)
    opposed = system.stats[0].id if profile.takes_target else None  # or else Bran would be a target
    rolled = await table.kara.check("a race", against=table.bran, opposed=opposed)
    entered = await table.kara.check("a race", against=table.bran, opposed=opposed)
    assert "Roll" in rolled.buttons and "%" in rolled.text and "≈" not in rolled.text, rolled.text

    ((body,),) = await table.database.fetch("SELECT body FROM checks ORDER BY id DESC LIMIT 1")
    setups = list(set_up_check(read_check(body), system, []).setups.values())
    assert len(setups) == (1 if profile.contest.rolls == "actor" else 2)
    faces = [faces_for(setup.roll_inputs, along) for setup, along in zip(setups, (0.7, 0.3), strict=False)]
    table.dice(*(face for own in faces for face in own))
    for person in people[: len(faces)]:
        await person.press(rolled, "Roll")
    for person, own in zip(people, faces, strict=False):
        if not own:  # a blank sheet has no dice in some games
            await person.press(entered, "Roll")
            continue
        preview = await (await person.press(entered, "Enter a roll")).submit(" ".join(map(str, own)))
        await person.press(preview, "Confirm")

    assert headings(rolled) and headings(rolled) == headings(entered), (rolled.text, entered.text)
    assert entered.text.count("manual") == sum(map(bool, faces))
    if len(faces) == 2 and profile.contest.steps:
        assert re.match("(Kara|Bran|Nobody) wins", headings(rolled)[0])
    elif len(faces) == 2:
        assert [each.split(":")[0] for each in headings(rolled)] == ["Kara", "Bran"]


def rolls(count, sides, read):
    """How many ways some dice give each reading."""
    return Counter(read(faces) for faces in product(range(1, sides + 1), repeat=count))


def summed(count, sides, bonus=0):
    return rolls(count, sides, lambda faces: sum(faces) + bonus)


def hits(count, sides, least):
    return rolls(count, sides, lambda faces: sum(face >= least for face in faces))


def binomial(count, hitting, missing):
    return Counter({n: comb(count, n) * hitting**n * missing ** (count - n) for n in range(count + 1)})


def chances(ours, theirs, judge):
    found = Counter()
    for (own, ways), (other, other_ways) in product(ours.items(), theirs.items()):
        found[judge(own, other)] += Fraction(ways * other_ways, ours.total() * theirs.total())
    return found


def higher(won, lost, tie):
    return lambda own, other: tie if own == other else won if own > other else lost


def percentile(skill):
    """Level of success, from 0 for a fumble to 5 for a critical, and the skill."""
    tops = [1, skill // 5, skill // 2, skill, 95 if skill < 50 else 99]
    return rolls(1, 100, lambda faces: (sum(faces[0] <= top for top in tops), skill))


def quick_contest(skill):
    return rolls(3, 6, lambda faces: (sum(faces) <= max(4, min(16, skill)), skill - sum(faces)))


def action_roll(stat):
    found = Counter()
    for die, one, other in product(range(1, 7), range(1, 11), range(1, 11)):
        found[(die + stat > one) + (die + stat > other), die + stat] += 1
    return found


def opposing_an_ally(own, other):
    return higher("won", "lost", "tie")(own, other) if own[0] or other[0] else "lost"


def interfered_with(own, other):
    total = own - (other >= 7) - (other >= 10)
    return "strong" if total >= 10 else "weak" if total >= 7 else "miss"


def cyberpunk(bonus):
    return rolls(2, 10, lambda faces: faces[0] + bonus + {10: faces[1], 1: -faces[1]}.get(faces[0], 0))


def duality(bonus):
    return rolls(2, 12, lambda faces: (faces[0] == faces[1], sum(faces) + bonus))


def storyteller(count):
    return rolls(count, 10, lambda faces: max(0, sum(face >= 6 for face in faces) - faces.count(1)))


def vampire(count):
    return rolls(count, 10, lambda faces: sum(face >= 6 for face in faces) + faces.count(10) // 2 * 2)


def under(count, sides, top):
    return rolls(count, sides, lambda faces: sum((face <= top) + (face == 1) for face in faces))


def own_result(*outcomes):
    return lambda own, _: outcomes[own]


def d20s(tie):
    return chances(summed(1, 20, 3), summed(1, 20, 1), higher("success", "fail", tie))


ACTOR = higher("success", "fail", "success")
DEFENDER = higher("success", "fail", "fail")
NEITHER = higher("success", "fail", "tie")
WINNER = higher("won", "lost", "tie")

# The actor has a bonus of 3 and the opponent one of 1, on top of what a blank sheet gives.
ODDS = {
    "2d20": lambda: chances(under(2, 20, 13), under(2, 20, 11), ACTOR),
    "3d6-under": lambda: chances(quick_contest(13), quick_contest(11), WINNER),
    "5e": lambda: d20s("tie"),
    "5e-2024": lambda: d20s("tie"),
    "blades": lambda: chances(
        rolls(3, 6, lambda faces: (max(faces) > 3) + (6 in faces) + (faces.count(6) > 1)),
        summed(1, 6),
        own_result("failure", "partial", "success", "critical"),
    ),
    "classic-d20": lambda: d20s("success"),
    "cyberpunk-red": lambda: chances(cyberpunk(3), cyberpunk(1), DEFENDER),
    "daggerheart": lambda: chances(
        duality(3), duality(1), lambda own, other: "success" if own[0] or own[1] > other[1] else "fail"
    ),
    "dice-pool": lambda: chances(binomial(8, 3, 7), binomial(6, 3, 7), higher("strong", "miss", "strong")),
    "fate": lambda: chances(summed(4, 3, 3), summed(4, 3, 1), NEITHER),
    "generic": lambda: chances(summed(2, 6, 3), summed(2, 6, 1), higher("pass", "fail", "pass")),
    "ironsworn": lambda: chances(action_roll(3), action_roll(1), opposing_an_ally),
    "lasers-and-feelings": lambda: chances(
        hits(4, 6, 4), hits(2, 6, 4), own_result("failure", "barely", "success", "critical", "critical")
    ),
    "pbta": lambda: chances(summed(2, 6, 3), summed(2, 6, 1), interfered_with),
    "percentile": lambda: chances(percentile(53), percentile(51), WINNER),
    "shadowrun": lambda: chances(hits(3, 6, 5), hits(1, 6, 5), DEFENDER),
    "starforged": lambda: chances(action_roll(3), action_roll(1), opposing_an_ally),
    "storyteller": lambda: chances(storyteller(3), storyteller(1), NEITHER),
    "vampire": lambda: chances(vampire(3), vampire(1), higher("win", "fail", "win")),
    "year-zero": lambda: chances(binomial(6, 1, 5), binomial(4, 1, 5), DEFENDER),
}


@pytest.mark.parametrize("game", ODDS)
def test_the_odds_of_a_contest_are_those_of_the_games_rule(game):
    odds = load_system(game).odds(bonus=3, opponent_bonus=1)

    assert +Counter(odds) == ODDS[game]()


def test_the_odds_of_a_savage_worlds_contest_count_critical_failures_and_the_need_for_a_4():
    def ace(sides):
        depths = range(6)
        ways = {sides * depth + face: sides ** (5 - depth) for depth in depths for face in range(1, sides)}
        return Counter(ways | {sides * 6: 1})

    def judge(own, other):
        return own >= 4 and own > other

    side = chances(ace(6), ace(6), lambda trait, wild: 0 if trait == wild == 1 else max(trait, wild))
    wins = sum(own * other for (a, own), (b, other) in product(side.items(), repeat=2) if judge(a, b))

    odds = load_system("savage-worlds").odds(inputs={"die": 6}, opponent_bonus=0)
    assert float(odds["success"]) == pytest.approx(float(wins), abs=1e-4)


async def contest(table, game, stats, words, *faces):
    """Play Kara against Bran, who have the same stats. Return the card, and its text before the dice."""
    await table.gm.slash("table setup", system=game)
    for person in (table.kara, table.bran):
        await person.slash("character create", name=person.name, stats=stats)
    card = await table.kara.check(words)
    before = card.text
    table.dice(*faces)
    await table.kara.press(card, "Roll")
    if "Roll" in card.buttons:
        await table.bran.press(card, "Roll")
    return card, before


@pytest.mark.parametrize(
    ("game", "stats", "words", "faces", "before", "after"),
    [
        (
            *("percentile", "stealth 60, listen 40", "Stealth vs @Bran Listen", (50, 35)),
            *("Better result → Higher skill", "### Kara wins\nHigher skill: 60 against 40"),
        ),
        (
            *("percentile", "brawl 60, dodge 40", "Brawl vs @Bran Dodge", (50, 35)),
            *("For Kara:", "### Bran wins\nA dodge wins a tie"),
        ),
        (
            *("percentile", "brawl 60", "Brawl vs @Bran Brawl", (40, 35)),
            *("For Kara, who wins a tie", "### Kara wins the tie"),
        ),
        (
            *("percentile", "brawl 60", "Brawl vs @Bran Brawl", (70, 99)),
            *("Both fail: 16%", "### Nobody wins\nBoth fail the roll"),
        ),
        (
            *("3d6-under", "stealth 12", "Stealth vs @Bran Perception", (6, 6, 1, 6, 6, 2)),
            *("Better margin", "### Kara wins by 3\nBetter margin: −1 against −4"),
        ),
        (
            *("3d6-under", "broadsword 12", "Broadsword vs @Bran Dodge", (1, 1, 2, 1, 1, 1)),
            *("**Hit** 55%", "### Kara wins\nA critical hit allows no defence"),
        ),
        (
            *("pbta", "cool 1", "Cool vs @Bran Sharp", (5, 5, 6, 4)),
            *("rolls to interfere", "−2 Interference = **9**"),
        ),
        (
            *("ironsworn", "iron 2, edge 3", "Iron vs @Bran Edge", (4, 1, 9, 4, 1, 9)),
            *("Higher action score", "### Bran wins\nHigher action score: 7 against 6\nKara: *Weak hit*"),
        ),
        ("d20-under", "str 12", "STR vs @Bran STR", (12,), "**Success** 60%", "### Success"),
        ("root", "cunning 1", "Cunning vs @Bran Might", (3, 3), "**Miss** 28%", "### Weak hit"),
        ("pathfinder-2e", "dex 3", "Stealth vs @Bran Perception", (10,), "**Failure** 40%", "### Success"),
    ],
)
async def test_the_card_gives_the_rule_and_then_the_reason(table, game, stats, words, faces, before, after):
    card, text = await contest(table, game, stats, words, *faces)

    assert before in text and after in card.text, (text, card.text)


async def test_whoever_wins_by_fighting_back_damages_the_attacker_with_their_own_dice(table):
    words = "Brawl vs @Bran Brawl damage 1d10"
    card, _ = await contest(table, "percentile", "brawl 60, damage=1d4", words, 50, 10)
    assert "Better result: Extreme success against Success" in card.text
    assert "Kara: Damage" not in card.buttons

    answer = await table.bran.press(card, "Bran: Damage")

    text = " ".join(each.text for each in (answer, *answer.followups))
    assert "1d4" in text and "→ Kara" in text


@pytest.mark.parametrize(
    ("game", "stats", "words", "after"),
    [
        ("pbta", "hard 3", "Cool vs Guard Hard", "### Weak hit"),
        ("pathfinder-2e", "wis 4", "Stealth vs Guard Perception", "**Difficulty** 17"),
    ],
)
async def test_a_non_player_character_who_would_not_roll_is_a_target_and_keeps_its_secrets(
    table, game, stats, words, after
):
    await table.gm.slash("table gm")
    await table.gm.slash("table setup", system=game)
    await table.gm.slash("character create", name="Guard", npc=True, stats=stats)
    await table.kara.slash("character create", name="Kara")
    card = await table.gm.check(words, player=table.kara)
    assert "**Target** Guard" in card.text and "Difficulty** 17" not in card.text
    table.dice(*[4] * (1 + (game == "pbta")))

    await table.kara.press(card, "Roll")

    assert card.text.count("= **") == 1 and after in card.text


def test_sides_cannot_roll_profiles_that_decide_differently():
    profile = load_system("percentile").profile
    require_same_contest(profile("attack"), profile("defend"))

    with pytest.raises(RulesError, match="decide a contest differently"):
        require_same_contest(profile("default"), profile("defend"))


@pytest.mark.parametrize(
    ("game", "stat", "faces", "outcomes"),
    [
        ("blades", "finesse", (2, 3, 6, 6), ("Failure", "Success")),
        ("percentile", "spot", (20, 12), ("Success", "Hard success")),
    ],
)
async def test_the_chronicle_gives_each_sides_own_outcome(table, game, stat, faces, outcomes):
    await seating.seat(table, game)
    await seating.contest(table, stat, *faces)
    both = "Kara: {}, Bran: {}".format(*outcomes)

    assert both in (await table.gm.slash("chronicle recap")).text
    for outcome in outcomes:
        assert both in (await table.gm.slash("chronicle search", outcome=outcome)).text
