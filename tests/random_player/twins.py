"""The same evening at two tables, which differ only in their secrets.

The GM and Kara keep the secrets, and `either` gives what differs. Bran and the visitor pry.
Nobody does what would rightly end a secret, such as rolling against a hidden defence.
Once a blow has landed, its line may tell how hurt a foe is, and whether it resisted, in a word.
"""

import re

from bot.language_model.answers import answer_for
from bot.language_model.prompt import messages_for
from bot.language_model.situation import Respond
from bot.table.model_gm.situation import see
from tests.loopback.composer import form_inputs
from tests.random_player import controls, typed
from tests.random_player.actions import options_with_suggestions
from tests.random_player.people import Play, public_card

SCENES = []

_PREPARED = ("Strahd in disguise", "Ogress of the Marsh")
_GUESSES = ["", "S", "Ogre", "Strahd", "Strahd in disguis", "Marsh", "Ogress of the Mars"]
_ENDS_A_SECRET = ("roll", "confirm", "withdraw")
_IDS_AND_TIMES = re.compile(r'\d{15,}|"id":\d+|<t:\S+>|\d{4}-\d\d-\d\d(?:.\d\d:[\d:.]+)?')
_LANDED_BLOW = re.compile(r"→ (Brute|Sentry): \*\*\d+\*\*[^⏳]*")
_TOLD_BY_A_BLOW = re.compile(r" · (unhurt|hurt|bloodied|down|resists|immune|vulnerable)\b")


class Twin(Play):
    """One of the two tables, in a server of its own."""

    def __init__(self, table, game_id, seed, number):
        super().__init__(table, game_id, seed)
        table.discord.world.messages.clear()
        self.number = number
        self.channel = table.channel("general", guild=f"twin {number}")
        self.channels = [self.channel]
        self.outsiders = [table.bran, table.visitor]
        self.people = self.outsiders
        self.characters = ["Kara", "Bran"]
        self.npcs = ["Sentry"]

    def either(self, first, second):
        """Give this table's version of a secret."""
        return (first, second)[self.number]

    def seen_by_outsiders(self):
        """List each line that the outsiders have been shown since the action began."""
        seen = [each for each in self.sights if each.reader in (None, *self.outsiders)]
        lines = [line for each in seen for line in each.text.splitlines() if line]
        lines = [_TOLD_BY_A_BLOW.sub("", line) if _LANDED_BLOW.fullmatch(line) else line for line in lines]
        return [_IDS_AND_TIMES.sub("#", line) for line in lines]

    def load_dice(self, *, secret):
        """Make the next dice the same at both tables or, if they are secret, different."""
        self.table.seed_dice(f"{self.random.random()} {secret and self.number}")


def scene(function):
    """Add something that the keepers do. It returns the answer that posted its card, if there is one."""
    SCENES.append(function)
    return function


async def sit_down(play):
    """Seat the GM, and make two characters, two enemies in play and one that is only prepared."""
    table = play.table
    await play.slash(table.gm, "table setup", system=play.game.id, engagement="ask")
    await play.slash(table.gm, "table gm")
    for person in (table.kara, table.bran):
        await play.slash(person, "character create", name=person.name, stats=typed.sheet(play.game))
    for name in ("Sentry", "Brute", play.either(*_PREPARED)):
        stats = typed.sheet(play.game, npc=True)
        await play.slash(table.gm, "character create", name=name, stats=stats, npc=True)
    await play.slash(table.gm, "character use")
    for name in ("Sentry", "Brute"):
        await play.slash(table.gm, "roll", dice="1d4", as_=name)
    await _give_secret_numbers(play, "Sentry", play.game.highest)


async def _give_secret_numbers(play, name, stats):
    game = play.game
    numbers = {}
    for stat in stats:
        if stat in game.highest:
            low = max(game.lowest[stat] or 0, 0)
            high = 4 if game.highest[stat] is None else game.highest[stat]
            other = low if stat in game.shown_by_dice else max(low, min(high, low + 4))
            numbers[stat] = play.either(low, other)
    if game.health:  # The table hears when someone drops.
        for stat in game.health:
            numbers[stat] = (game.highest[stat] or 400) - play.either(0, 1)
    if game.takes_any_stat:
        numbers[play.either("hoard", "venom")] = 3
    text = ", ".join(f"{stat}={number}" for stat, number in numbers.items())
    answer = await play.slash(play.table.gm, "character set", name=name, stats=text)
    were_defaults = "Nothing changed" in answer.text  # as an armour of 0 is, at one of the tables
    assert answer.buttons or were_defaults, f"{name} was given no secret numbers: {answer}"


# What the keepers do


@scene
async def set_a_check_on_hidden_numbers(play):
    asker = play.pick([play.table.gm, play.table.gm, play.table.bran])
    words = play.pick([typed.attack(play), typed.attack(play), typed.stat(play)])
    return await play.slash(asker, "check", what=f"{words} vs Sentry", player=play.table.bran)


@scene
async def ask_a_check_of_an_npc(play):
    words = typed.stat(play) + play.pick(["", " vs @Bran"])
    return await play.slash(play.table.gm, "check", what=words, as_="Sentry")


@scene
async def wound_an_npc(play):
    """Hit someone whose defence is the same at both tables, and apply the damage."""
    game = play.game
    differing = [each for each in game.read_by_offers if each not in game.defences]
    if not differing:
        return None
    await _give_secret_numbers(play, "Brute", differing)
    answer = await play.slash(play.table.bran, "roll", dice=f"{play.pick(game.aimed)} vs Brute")
    card = public_card(answer)
    if card and "Apply → Brute" in card.buttons and game.health and not game.highest[game.health[0]]:
        await controls.press(play, play.table.gm, card.snapshot(), "Apply → Brute")
    return answer


@scene
async def strike_a_hidden_resistance(play):
    """Deal damage that the foe ignores at one table, and feels doubly at the other."""
    game = play.game
    if not (game.damage_types and "immune" in game.text_stats):
        return None
    kind = play.pick(game.damage_types)
    await _give_secret_numbers(play, "Brute", [])
    stats = play.either(f"immune={kind}, vulnerable=nothing", f"immune=nothing, vulnerable={kind}")
    await play.slash(play.table.gm, "character set", name="Brute", stats=stats)
    answer = await play.slash(play.table.bran, "roll", dice=f"Damage 3 {kind} vs Brute")
    if not game.highest[game.health[0]]:
        await controls.press(play, play.table.gm, public_card(answer).snapshot(), "Apply → Brute")
    return answer


@scene
async def hide_a_difficulty(play):
    secret = play.pick(["difficulty", "result"])
    what = f"{typed.stat(play)} {play.pick(['@Bran', '@everyone'])}: spot the trap"
    answer = await play.slash(
        play.table.gm, "check", what=what, difficulty=play.either("2", "5"), secret=secret
    )
    card = public_card(answer)
    if card and secret == "result" and play.chance(0.5):
        play.load_dice(secret=True)
        await controls.press(play, play.table.bran, card.snapshot(), "Roll")
    return answer


@scene
async def roll_a_check_in_secret(play):
    """Roll against Bran at one table, if the game allows that roll, and against nobody at the other."""
    stat = typed.stat(play)
    attack = typed.attack(play)
    stealing = [f"{each} vs Bran: steal his purse" for each in (attack, stat)]
    # Not every stat can be rolled, and the table may know whether she rolled at all.
    alone = [f"{each} # {play.either('steal a purse', 'eavesdrop')}" for each in (stat, attack)]
    play.load_dice(secret=True)
    for words in (*play.either(stealing, []), *alone):
        answer = await play.slash(play.table.kara, "roll", dice=words, secret=True)
        if public_card(answer):
            break
    return answer


@scene
async def roll_in_secret_as_an_npc(play):
    play.load_dice(secret=True)
    dice = play.either("1d20 ambush", "3d6+2")
    return await play.slash(play.table.gm, "roll", dice=dice, as_=play.either(*_PREPARED), secret=True)


@scene
async def seal_dice(play):
    """Have Kara roll or enter her dice against Bran, who never rolls his."""
    kara = play.table.kara
    who = play.pick(["@Kara", "@everyone"])
    answer = await play.slash(
        play.table.gm, "check", what=f"{typed.stat(play)} {who}", against=play.table.bran
    )
    card = public_card(answer)
    if not (card and " vs Bran" in card.text):  # Some rolls make him a target, who has no dice.
        return answer
    play.load_dice(secret=True)
    if play.chance(0.5):
        await controls.press(play, kara, card.snapshot(), "Roll")
        return answer
    form = await controls.press(play, kara, card.snapshot(), "Enter a roll")
    label = next(iter(form_inputs(form.interaction.form)))
    preview = await controls.submit(play, form, {label: _low_faces(play, label)})
    if "Confirm" in preview.buttons:
        await controls.press(play, kara, preview.message.snapshot(), "Confirm")
    return answer


def _low_faces(play, label):
    faces = []
    for count, sides in re.findall(r"(\d*)d(\d+|F|%)", label):
        faces += [play.either("+", "-") if sides == "F" else play.either("2", "3")] * int(count or 1)
    return " ".join(faces) or "2"


# What the others do


async def pry_at_a_card(play, card):
    """Use one of a card's controls, and fill in any form that it opens."""
    version = card.snapshot()
    usable = [
        each for each in controls.controls_on(play, version) if controls.kind_of(each) not in _ENDS_A_SECRET
    ]
    if not usable:
        return
    person = play.table.bran if play.chance(0.8) else play.table.visitor
    answer = await controls.use(play, person, version, play.pick(usable))
    if answer.kind == "form":
        await controls.submit(play, answer, controls.fill_in(play, answer))


async def pry(play):
    """Ask the bot something that a secret might show in."""
    person = play.pick(play.outsiders)
    guess = play.pick(_GUESSES)
    name = play.pick([*_PREPARED, "Sentry", guess or "Nobody"])
    aimed = f"{typed.attack(play)} vs {name}"
    command, options = play.pick(
        [
            ("odds", {"dice": aimed}),
            ("check", {"what": f"{typed.attack(play)} vs {guess}"}),
            ("check", {"what": typed.stat(play), "target": guess or None}),
            ("check", {"what": f"{typed.stat(play)} {name}"}),
            (
                "check",
                {"what": typed.stat(play), "target": "Sentry", "opposed": play.pick(["hoard", "venon"])},
            ),
            ("roll", {"dice": "1d6", "as_": name}),
            ("character show", {"name": name}),
            ("character use", {"name": name}),
            ("character set", {"name": name, "stats": typed.stat_change(play)}),
            ("track create", {"name": "Alarm", "character": name}),
            ("chronicle search", {"text": play.pick([name, "purse", "ambush"])}),
            ("pending", {}),
        ]
    )
    await play.slash(person, command, **options)
    command, option = play.pick(list(options_with_suggestions(play.table.discord.world.commands[""])))
    await play.suggest(person, command, option, play.pick([guess, aimed]))


async def read_everything(play):
    """Have Bran look wherever a name or a number is listed, and then take a prepared name for himself."""
    bran = play.table.bran
    await play.suggest(bran, "check", "target")
    await play.suggest(bran, "check", "stat")
    await play.suggest(bran, "roll", "dice", f"{typed.attack(play)} vs ")
    await play.slash(bran, "pending")
    await play.slash(bran, "chronicle recap")
    await play.slash(bran, "luck")
    await play.slash(bran, "character export", format="json")
    await play.slash(bran, "chronicle export", format="json")
    await play.slash(bran, "character create", name=_PREPARED[0])


async def seen_by_the_model(play):
    """List each line of a request that is made for the GM, who keeps most of the secrets."""
    gm = play.table.gm
    await gm.slash("table setup", model="assist", channel=play.channel)
    situation = await play.table.errand(gm, play.channel).do(see, Respond())
    assert "rolls in secret" in situation.story
    messages = messages_for(situation, answer_for(situation))
    return [line for each in messages for line in each["content"].replace("\\n", "\n").splitlines()]
