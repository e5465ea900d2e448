"""What people do. An action may be refused: that is as much a part of play as anything else."""

import json
import re

from bot.locales.languages import LANGUAGES
from tests import pdfs
from tests.games import GAMES
from tests.loopback import File
from tests.random_player import controls, secrets, typed
from tests.random_player.game import read_game
from tests.random_player.people import public_card

ACTIONS = {}

_CHARACTER_NAMES = ["Kara", "Bran", "Vex", "Wren"]
_NPC_NAMES = ["Ogre", "Goblin", "Barmaid"]
_SPANS = ["1h", "12 hours", "2 days", "off", "soon"]
_RECENT_MESSAGES = 4


def action(weight):
    """Add a function to the actions. If it returns an answer, its person may go on with what that opens."""

    def add(function):
        ACTIONS[function] = weight
        return function

    return add


async def act(play):
    """Take one action at random."""
    play.channel = play.channels[play.chance(0.1)]
    (chosen,) = play.random.choices(list(ACTIONS), list(ACTIONS.values()))
    if answer := await chosen(play):
        await controls.carry_on(play, answer)


async def sit_down(play):
    """Choose the game, seat a GM, and make two characters and an enemy."""
    table = play.table
    await play.slash(table.gm, "table setup", system=play.game.id)
    await _change_seat(play, table.gm, table.gm, remove=False)
    await _create_character(play, table.kara, "Kara")
    await _create_character(play, table.bran, "Bran")
    made = await _create_npc(play, table.gm, "Ogre")
    assert made.buttons, f"There is no enemy: {made}"


# Buttons, menus and forms


@action(30)
async def use_a_recent_control(play):
    usable = [versions[-1] for versions in play.versions.values() if versions[-1].raw["components"]]
    if picked := controls.pick_control(play, usable[-_RECENT_MESSAGES:]):
        return await controls.use_until_allowed(play, *picked)
    return None


@action(12)
async def use_any_control(play):
    if picked := controls.pick_control(play, [versions[-1] for versions in play.versions.values()]):
        return await controls.use_until_allowed(play, *picked)
    return None


@action(8)
async def use_a_control_that_has_gone(play):
    """Press on a state of a message that has since been replaced, as on a phone that missed the edit."""
    old = [version for versions in play.versions.values() for version in versions[:-1]]
    if picked := controls.pick_control(play, old):
        return await controls.use_until_allowed(play, *picked)
    return None


@action(3)
async def tap_twice(play):
    if picked := controls.pick_control(play, [versions[-1] for versions in play.versions.values()]):
        first = await controls.use_until_allowed(play, *picked)
        return await controls.use(play, first.person, *picked)
    return None


@action(4)
async def send_a_form_left_open(play):
    if not play.forms:
        return None
    opened = play.forms.pop(play.random.randrange(len(play.forms)))
    return await controls.submit(play, opened, controls.fill_in(play, opened))


# Rolls and checks


@action(2)
async def roll_dice(play):
    dice = play.pick([*typed.ROLLS, *typed.MACROS, f"1d20 + {typed.stat(play)}"])
    character = play.sometimes(0.2, typed.any_character(play))
    await play.slash(play.anyone(), "roll", dice=typed.sloppy(play, dice, 0.3), as_=character)


@action(4)
async def roll_a_check_at_once(play):
    return await play.slash(play.player(), "roll", dice=typed.sloppy(play, typed.terms(play)))


@action(4)
async def attack_an_npc(play):
    words = f"{typed.attack(play)} vs {typed.name(play, play.npcs)}"
    if play.chance(0.7):
        return await _follow_through(play, await play.slash(play.player(), "roll", dice=words))
    return await play.slash(play.player(), "check", what=words)


@action(2)
async def attack_as_an_npc(play):
    words = f"{typed.attack(play)} vs {typed.name(play, play.characters)}"
    answer = await play.slash(play.gm(), "roll", dice=words, as_=typed.name(play, play.npcs))
    return await _follow_through(play, answer)


async def _follow_through(play, answer):
    """Press the first button of an attack's card, such as Take, and then of any card that this posts."""
    for _ in range(2):
        card = public_card(answer)
        if not (card and card.buttons[1:]) or play.chance(0.2):
            break
        version = card.snapshot()
        answer = await controls.use_until_allowed(play, version, controls.controls_on(play, version)[0])
    return answer


@action(5)
async def ask_for_a_check(play):
    return await play.slash(
        play.pick([play.gm(), play.anyone()]),
        "check",
        what=typed.check(play),
        player=play.sometimes(0.8, play.player()),
        bonus=play.sometimes(0.15, typed.sloppy(play, play.pick(typed.BONUSES))),
        dice=play.sometimes(0.05, typed.sloppy(play, play.pick(typed.ROLLS))),
        inputs=play.sometimes(0.03, play.pick(typed.SLIPS)),
        deadline=play.sometimes(0.2, play.pick(_SPANS)),
    )


@action(2)
async def ask_for_a_targeted_check(play):
    return await play.slash(
        play.anyone(),
        "check",
        what=typed.check(play),
        player=play.player(),
        target=typed.any_character(play),
        opposed=play.sometimes(0.5, typed.stat(play)),
    )


@action(3)
async def ask_for_an_opposed_check(play):
    actor, opponent = play.random.sample(play.people[:3], 2)
    what = f"{typed.stat(play)} vs {opponent.mention}: {play.pick(typed.STAKES)}"
    return await play.slash(play.pick([actor, play.gm()]), "check", what=what, player=actor)


@action(3)
async def ask_for_a_group_check(play):
    opponent = play.pick(["", "", "", " vs @Bran", f" vs {typed.name(play, play.npcs)}"])
    if play.chance(0.3):
        return await play.slash(play.gm(), "check", what=typed.stat(play) + opponent, player=play.role)
    return await play.slash(play.gm(), "check", what=f"{typed.stat(play)} @everyone{opponent}: keep quiet")


@action(2)
async def argue_a_new_check(play):
    player = play.player()
    card = public_card(await play.slash(play.gm(), "check", what=typed.check(play), player=player))
    if card and "Argue" in card.buttons:
        return await controls.press(play, player, card.snapshot(), "Argue")
    return None


@action(3)
async def argue_in_words(play):
    player = play.player()
    card = public_card(await play.slash(play.gm(), "check", what=typed.check(play), player=player))
    if not (card and "Argue" in card.buttons):
        return None
    form = await controls.press(play, player, card.snapshot(), "Argue")
    if form.kind != "form":
        return None
    words = typed.sloppy(play, typed.argument(play))[:100]
    await controls.carry_on(play, await controls.submit(play, form, {next(iter(form.fields)): words}))
    if "Accept" in card.buttons and play.chance(0.6):
        return await controls.press(play, play.gm(), card.snapshot(), "Accept")
    return None


# Questions


@action(5)
async def type_something_unclear(play):
    words = typed.sloppy(play, typed.unclear(play))
    command = play.pick(["roll", "roll", "check", "check", "odds"])
    if command == "check":
        return await play.slash(play.anyone(), "check", what=words, player=play.sometimes(0.5, play.player()))
    return await play.slash(play.player(), command, dice=words)


@action(3)
async def answer_an_old_question(play):
    """Press on any question, though it has been answered or the table has changed since."""
    questions = [each[0] for each in play.versions.values() if controls.is_question(play, each[0])]
    if picked := controls.pick_control(play, questions):
        return await controls.use_until_allowed(play, *picked)
    return None


# Secrets


@action(1)
async def roll_in_secret(play):
    person = play.anyone()
    secret = secrets.plant_in_roll(play, person, "a secret roll")
    answer = await play.slash(person, "roll", dice=f"1d20+{secret.number} {secret.word}", secret=True)
    secrets.tie_to_card(secret, answer)


@action(1)
async def roll_a_check_in_secret(play):
    person = play.player()
    secret = secrets.plant_in_roll(play, person, "the stakes of a secret roll")
    answer = await play.slash(person, "roll", dice=f"{typed.terms(play)}: {secret.word}", secret=True)
    secrets.tie_to_card(secret, answer)


@action(3)
async def hide_a_difficulty(play):
    asker = play.gm()
    secret = secrets.plant_in_roll(play, asker, "a secret difficulty")
    who = play.pick(
        [play.table.kara.mention, play.table.bran.mention, "@everyone"]
    )  # so no question is asked
    answer = await play.slash(
        asker,
        "check",
        what=f"{typed.stat(play)} {who}: spot the trap",
        difficulty=str(secret.number),
        secret=play.pick(["difficulty", "result"]),
    )
    secrets.tie_to_card(secret, answer)


@action(1)
async def hide_a_total(play):
    """Ask for dice whose likeliest total is the secret, which their notation and range do not show."""
    asker = play.player()
    secret = secrets.plant_in_roll(play, asker, "a secret total")
    dice = f"1d{{0,10,10,10,10,100}}*{secret.number // 10}"
    secrets.tie_to_card(
        secret, await play.slash(asker, "check", what="Listen at the door", dice=dice, secret="result")
    )


@action(1)
async def hide_part_of_any_check(play):
    return await play.slash(
        play.gm(),
        "check",
        what=typed.check(play),
        player=play.player(),
        against=play.sometimes(0.4, play.player()),
        secret=play.pick(["difficulty", "result"]),
    )


@action(1)
async def attack_a_hidden_defence(play):
    """Make an enemy for one attack. Its defence is a secret until the dice fall."""
    players = [each for each in play.people if each not in play.gms]
    if not (play.game.defences and play.gms and players):
        return
    gm = play.pick(play.gms)
    name = f"Sentry{len(play.secrets)}"
    secret = secrets.plant_in_sheet(play, name, "defence")
    secret.ends_when = _has_been_rolled
    play.owners[name].add(gm)
    await play.slash(
        gm, "character create", name=name, stats=f"{play.game.defences[0]}={secret.number}", npc=True
    )
    await play.slash(gm, "character use")
    secrets.tie_to_card(
        secret, await play.slash(play.pick(players), "check", what=f"{typed.attack(play)} vs {name}")
    )


def _has_been_rolled(card):
    """Of several attacks on one card, the first to be rolled is enough."""
    is_settled = "More" in card.buttons and not {"Enter a roll", "Accept"} & set(card.buttons)
    return is_settled or bool(re.search(r"\dd\d+\S* \(\d+[,)]", card.text))


# Characters


@action(1)
async def create_a_character(play):
    await _create_character(play, play.anyone(), play.pick(_CHARACTER_NAMES))


@action(1)
async def create_an_npc(play):
    await _create_npc(play, play.gm(), play.pick(_NPC_NAMES))


@action(3)
async def change_stats(play):
    stats = typed.sloppy(play, typed.stat_change(play))
    if play.chance(0.5):
        await play.slash(play.player(), "character set", stats=stats)
    else:
        await play.slash(play.gm(), "character set", stats=stats, name=typed.any_character(play))


@action(1)
async def look_at_a_sheet(play):
    return await play.slash(play.anyone(), "character show", name=typed.any_character(play))


@action(1)
async def switch_character(play):
    await play.slash(play.anyone(), "character use", name=play.sometimes(0.8, typed.any_character(play)))


@action(1)
async def rename_a_character(play):
    names = play.pick([play.characters, play.npcs])
    old = typed.name(play, names)
    sheet = await play.slash(play.gm(), "character show", name=old)
    if old not in names or "Edit" not in sheet.buttons:
        return
    form = await controls.press(play, sheet.person, sheet.message.snapshot(), "Edit")
    if form.kind == "form":
        new = f"{secrets.first_name(old)} {play.pick(['the Bold', 'the *Younger*', 'II'])}"
        await controls.submit(play, form, {"Name": new})
        names[names.index(old)] = new


@action(2)
async def remove_a_character(play):
    """Remove someone. Half the time, that is undone at once."""
    answer = await play.slash(play.gm(), "character remove", name=typed.any_character(play))
    if "Undo" in answer.buttons and play.chance(0.5):
        await controls.press(play, answer.person, answer.message.snapshot(), "Undo")


@action(1)
async def give_a_character_away(play):
    name = typed.any_character(play)
    owner = play.anyone()
    play.owners[secrets.first_name(name)].add(owner)
    await _import(play, name, owner_id=owner.id, owner=owner.name)


@action(0.5)
async def make_a_character_an_npc(play):
    name = typed.name(play, play.characters)
    await _import(play, name, npc=True, stats=_secret_stats(play, name))


@action(0.5)
async def make_an_npc_a_character(play):
    name = typed.name(play, play.npcs)
    answer = await _import(play, name, npc=False)
    if public_card(answer) and answer.person in play.gms:
        secrets.note_made_public(play, name)


@action(1)
async def export_characters(play):
    await play.slash(play.anyone(), "character export", format=play.pick(["yaml", "json", "csv"]))


@action(1)
async def advance(play):
    player = play.player()
    if "xp" in play.game.tracks:
        await play.slash(player, "character set", stats="xp +5")
    return await play.slash(player, "character advance")


async def _create_character(play, person, name):
    play.owners[name].add(person)
    await play.slash(person, "character create", name=name, stats=typed.sheet(play.game))
    if name not in play.characters:
        play.characters.append(name)


async def _create_npc(play, person, name):
    play.owners[name].add(person)
    hidden = _secret_stats(play, name)
    usual = typed.sheet(play.game, npc=True).split(", ")
    stats = [each for each in usual if each.split()[0] not in hidden]  # A stat given twice is refused.
    stats += [f"{stat}={number}" for stat, number in hidden.items()]
    if name not in play.npcs:
        play.npcs.append(name)
    return await play.slash(person, "character create", name=name, stats=", ".join(stats), npc=True)


def _secret_stats(play, name):
    stat = typed.secret_stat(play.game)
    if not stat:
        return {}
    return {stat: secrets.plant_in_sheet(play, name, stat).number}


async def _import(play, name, **changes):
    person = play.gm()
    play.owners[secrets.first_name(name)].add(person)
    file = File("party.json", json.dumps({"name": name, **changes}).encode())
    return await play.slash(person, "character import", file=file)


@action(0.5)
async def import_a_pdf(play):
    person = play.anyone()
    name = play.random.choice(_CHARACTER_NAMES)
    play.owners[name].add(person)
    boxes = pdfs.OFFICIAL | {"CharacterName": name, "HPMax": str(play.random.randint(1, 30))}
    return await play.slash(person, "character import", file=File("sheet.pdf", pdfs.pdf(boxes)))


# The table


@action(1.5)
async def take_a_seat(play):
    await _change_seat(play, play.table.gm, play.anyone(), remove=False)


@action(1.5)
async def lose_a_seat(play):
    await _change_seat(play, play.gm(), play.gm(), remove=True)


@action(0.5)
async def change_the_game(play):
    game_id = play.pick(GAMES)
    if public_card(await play.slash(play.gm(), "table setup", system=game_id)):
        play.game = read_game(game_id)
        play.games_played.add(game_id)


@action(1)
async def change_a_setting(play):
    engagement = play.pick(["ask", "ask", "ask", "auto"])
    await play.slash(play.gm(), "table setup", engagement=engagement, counters=play.pick([0, 1, 3, 3]))


@action(0.2)
async def try_another_language(play):
    """Go back to English at once, since the other actions know buttons by their English labels."""
    gm = play.gm()
    await play.slash(gm, "table setup", language=play.pick(LANGUAGES))
    await play.slash(play.anyone(), "character show")
    await play.slash(gm, "table setup", language="en")


async def _change_seat(play, person, member, remove):
    if not public_card(await play.slash(person, "table gm", member=member, remove=remove)):
        return
    play.gms = [each for each in play.gms if each is not member]
    if not remove:
        play.gms.append(member)


# Tracks, turns and macros


@action(1.5)
async def start_a_track(play):
    person = play.anyone()
    ranks = await play.suggest(person, "track create", "rank")
    await play.slash(
        person,
        "track create",
        name=play.pick(typed.TRACKS),
        rank=play.sometimes(0.7, play.pick(ranks or [None])),
        size=play.sometimes(0.2, play.pick([1, 6, 24])),
        character=play.sometimes(0.3, typed.any_character(play)),
    )


@action(1.5)
async def mark_a_track(play):
    name = typed.name(play, typed.TRACKS + typed.OWN_TRACKS + play.game.tracks[:3])
    await play.slash(play.anyone(), "track mark", name=name, amount=play.pick([1, 2, -1, 0, 50, -50]))


@action(0.7)
async def remove_a_track(play):
    await play.slash(play.gm(), "track remove", name=play.pick(typed.TRACKS + typed.OWN_TRACKS[:1]))


@action(1.5)
async def start_a_fight(play):
    gm = play.gm()
    await play.slash(gm, "turn start", order=play.pick(["initiative", "joining"]))
    await play.slash(gm, "turn join", who=typed.name(play, play.npcs) + play.pick(["", " x2", " x2 +1"]))
    await play.slash(play.player(), "turn join")


@action(2)
async def change_the_turn_order(play):
    command = play.pick(["next", "next", "next", "join", "leave", "show", "tick", "end", "back", "move"])
    who = None
    if command in ("join", "leave", "move"):
        who = play.sometimes(
            1 if command == "move" else 0.7, typed.sloppy(play, typed.any_character(play))[:100]
        )
    await play.slash(play.gm(), f"turn {command}", who=who)


@action(1)
async def save_and_roll_a_macro(play):
    person = play.anyone()
    name = play.pick(typed.MACROS)
    dice = play.pick([typed.attack(play), f"1d8 + {typed.stat(play)}", play.pick(typed.ROLLS)])
    await play.slash(
        person, "macro save", name=name, dice=typed.sloppy(play, dice)[:200], table=play.chance(0.3)
    )
    return await play.slash(person, "roll", dice=name + play.pick(["", " +2", " adv", " vs Ogre"]))


@action(0.5)
async def add_or_remove_a_macro(play):
    if play.chance(0.2):
        await play.slash(play.anyone(), "macro add", name=play.pick(typed.MACROS))
    await play.slash(play.anyone(), "macro remove", name=play.pick(typed.MACROS))


# Fights


@action(3)
async def fight_a_round(play):
    """Begin a fight in which everyone has something to do, and take some turns by **Act** or by typing."""
    gm = play.gm()
    foe = typed.name(play, play.npcs)
    party = play.characters[:2]
    for name in (foe, *party):
        await _give_a_track(play, gm, name)
        await play.slash(gm, "macro save", character=name, name="Blast", dice=typed.deed(play))
        await play.slash(gm, "macro save", character=name, name="Ward", dice=typed.add_on_or_reaction(play))
    await play.slash(gm, "turn end")
    await play.slash(gm, "turn start")
    await play.slash(gm, "turn join", who=f"{foe} x2")
    for player in (play.table.kara, play.table.bran):
        await play.slash(player, "turn join")
    play.fighting = [*party, f"{foe} 1", f"{foe} 2"]
    for _ in range(3):
        await play.slash(gm, "turn next")
        await play.pick([act_from_the_menu, take_an_action])(play)


@action(3)
async def act_from_the_menu(play):
    notices = [each for each in play.channel.messages if "Act" in each.buttons and not each.private]
    if not notices:
        return
    version = play.pick(notices[-1:] * 4 + notices).snapshot()
    (button,) = [each for each in controls.controls_on(play, version) if each.get("label") == "Act"]
    answer = await controls.use_until_allowed(play, version, button)
    if answer.message and "Act anyway" in answer.message.buttons and play.chance(0.5):
        version = answer.message.snapshot()
        answer = await controls.use(play, answer.person, version, controls.controls_on(play, version)[-1])
    for _ in range(2):  # an action, and then its targets
        version = answer.message and answer.private and answer.message.snapshot()
        menus = [each for each in controls.controls_on(play, version) if "options" in each] if version else []
        if menus:
            answer = await controls.use(play, answer.person, version, play.pick(menus))
    await _see_an_action_through(play)


@action(5)
async def take_an_action(play):
    """Type an action that may have several targets, a cost and a condition."""
    words = typed.sloppy(play, f"{typed.deed(play)} vs {typed.targets(play)}", 0.05)
    person = play.pick([play.player(), play.gm()])
    who = typed.name(play, play.fighting[2:] or play.npcs) if person in play.gms else None
    if play.chance(0.7):
        answer = await play.slash(person, "roll", dice=words, as_=who)
    else:
        answer = await play.slash(person, "check", what=words, as_=who)
    if not public_card(answer):
        await controls.carry_on(play, answer)
    await _see_an_action_through(play)


@action(1.5)
async def learn_an_action(play):
    words = play.pick([typed.deed, typed.add_on_or_reaction])(play)
    name = play.pick(["Smite", "Blast", "Ward"])
    character = typed.any_character(play)
    await play.slash(play.gm(), "macro save", character=character, name=name, dice=typed.sloppy(play, words))


@action(1.5)
async def keep_a_track_on_a_sheet(play):
    await _give_a_track(play, play.anyone(), typed.any_character(play))


@action(3)
async def add_a_condition(play):
    is_own = not play.game.conditions or play.chance(0.3)
    await play.slash(
        play.pick([play.gm(), play.anyone()]),
        "condition add",
        name="Hex" if is_own else typed.name(play, play.game.conditions),
        on=play.sometimes(0.9, typed.sloppy(play, typed.targets(play), 0.05)),
        does=typed.sloppy(play, play.pick(typed.EFFECTS))[:200] if is_own else None,
        rounds=play.sometimes(0.3, play.pick([1, 2])),
        until=play.sometimes(0.2, play.pick(["start", "end", "their start", "their end"])),
        save=play.sometimes(0.2, f"{play.pick(play.game.saves or [typed.stat(play)])} DC 10"),
        held_by=play.sometimes(0.15, typed.any_character(play)),
    )


@action(1)
async def remove_a_condition(play):
    person = play.gm()
    names = await play.suggest(person, "condition remove", "name")
    on = play.sometimes(0.6, typed.targets(play))
    await play.slash(person, "condition remove", name=play.pick([*names, "Hex"]), on=on)


@action(1.5)
async def rest(play):
    kind = typed.name(play, play.game.rests)
    character = play.sometimes(0.3, typed.any_character(play))
    return await play.slash(play.anyone(), "rest", kind=kind, character=character)


async def _give_a_track(play, person, character):
    reset = play.pick([*play.game.rests, "turn", "recharge 5"])
    name = play.pick(typed.OWN_TRACKS)
    await play.slash(
        person, "track create", character=character, name=name, size=play.pick([1, 3, 500]), reset=reset
    )


async def _see_an_action_through(play):
    """Use the newest Roll card a few times: saves, blows, add-ons, reactions and the GM's tools."""
    for _ in range(play.random.randint(0, 3)):
        cards = [each for each in play.channel.messages if "More" in each.buttons and not each.private]
        if picked := controls.pick_control(play, [each.snapshot() for each in cards[-1:]]):
            await controls.carry_on(play, await controls.use_until_allowed(play, *picked))


# Narrating and reading


@action(1.5)
async def narrate(play):
    text = typed.sloppy(play, play.pick(typed.STAKES), 0.3)
    mode = play.pick(["do", "do", "say", "story"])
    name = play.sometimes(0.3, play.pick([*play.characters, "A passer-by"]))
    return await play.slash(play.anyone(), mode, text=play.sometimes(0.7, text), as_=name)


@action(1)
async def pick_a_move_or_ask_yes_or_no(play):
    return await play.slash(play.anyone(), play.pick(["move", "move", "oracle"]))


@action(1)
async def consult_an_oracle(play):
    person = play.anyone()
    if names := await play.suggest(person, "oracle", "name"):
        await play.slash(person, "oracle", name=play.pick(names))


@action(1)
async def set_up_by_taps(play):
    return await play.slash(play.anyone(), "table setup")


@action(1)
async def make_a_character_by_taps(play):
    person = play.anyone()
    shown = await play.slash(person, "table show")
    if shown.buttons:
        return await controls.press(play, person, shown.message.snapshot(), shown.buttons[0])
    return None


@action(2)
async def see_what_waits(play):
    return await play.slash(play.anyone(), "pending")


@action(1)
async def let_time_pass(play):
    await play.slash(play.gm(), "table setup", remind=play.pick(_SPANS))
    what = f"{typed.stat(play)} {play.pick(['@everyone', '@Kara vs @Bran', '@Bran'])}"
    await play.slash(play.gm(), "check", what=what, deadline=play.pick(_SPANS))
    await play.table.wait(hours=play.pick([1, 13, 50]))
    person = play.anyone()
    return await play.slash(person, "pending", channel=play.pick([play.channel, play.table.dm(person)]))


@action(1)
async def read_a_list(play):
    command = play.pick(
        ["chronicle show", "track show", "macro list", "table show", "system show", "luck", "rules", "help"]
    )
    return await play.slash(play.anyone(), command)


@action(1.5)
async def search_the_chronicle(play):
    words = [typed.any_character(play), play.pick(typed.SLIPS)[:100], "trap"]
    words += [secret.word for secret in play.secrets[-2:]]
    return await play.slash(
        play.anyone(),
        "chronicle search",
        text=play.pick(words),
        person=play.sometimes(0.2, play.anyone()),
        kind=play.sometimes(0.2, play.pick(["roll", "check", "nothing"])),
        threads=play.sometimes(0.3, True),
    )


@action(1)
async def read_a_recap(play):
    return await play.slash(play.anyone(), "chronicle recap", threads=play.sometimes(0.3, False))


@action(0.5)
async def export_the_chronicle(play):
    await play.slash(play.anyone(), "chronicle export", format=play.pick(["markdown", "html", "csv", "json"]))


@action(0.2)
async def erase_the_chronicle(play):
    return await play.slash(play.table.gm, "chronicle erase")


@action(4)
async def type_in_any_option(play):
    """Ask for suggestions in one of the options that Discord was told have them."""
    command, option = play.pick(list(options_with_suggestions(play.table.discord.world.commands[""])))
    text = play.pick(["", "o", typed.stat(play), f"{typed.attack(play)} vs {typed.any_character(play)}"])
    await play.suggest(play.anyone(), command, option, typed.sloppy(play, text, 0.2)[:100])


def options_with_suggestions(nodes, command=""):
    for node in nodes:
        if node.get("autocomplete"):
            yield command, node["name"]
        yield from options_with_suggestions(node.get("options", []), f"{command} {node['name']}".strip())
