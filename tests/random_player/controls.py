"""Pressing buttons, picking from menus and filling in forms."""

from bot.locales import LANGUAGES, Words
from bot.table.overview import overview
from tests.loopback import File
from tests.loopback.composer import form_inputs, prefilled
from tests.loopback.world import BUTTON, FILE_UPLOAD, SELECT, TEXT_INPUT, USER_SELECT
from tests.random_player import secrets, typed
from tests.random_player.people import card_key

_REVEAL = {Words(language).plain("button-reveal") for language in LANGUAGES}
_MOST_IN_A_ROW = 4


def controls_on(play, version):
    return [each for each in version.controls(BUTTON, SELECT, USER_SELECT) if "custom_id" in each]


def kind_of(control):
    return control["custom_id"].partition(":")[0]


def is_question(play, version):
    """Return whether a message asks which reading of some words was meant."""
    return any(kind_of(each).startswith("meant") for each in controls_on(play, version))


def pick_control(play, versions):
    """Pick a message and a control on it. Kinds that have been used least come up most."""
    pairs = [(version, control) for version in versions for control in controls_on(play, version)]
    if not pairs:
        return None
    kinds = [kind_of(control) for _, control in pairs]
    weights = [1 / (1 + play.pressed[kind]) / kinds.count(kind) for kind in kinds]
    return play.random.choices(pairs, weights)[0]


def likely_users(play, version):
    """List all who can see a message, in a random order that favours those whom it concerns."""
    if version.private:
        return [version.only_for]
    concerned = [each for each in play.people if each in version.pings or each is version.answering]
    concerned += play.gms
    play.random.shuffle(concerned)
    everyone = play.random.sample(play.people, len(play.people))
    if play.chance(0.2):
        return everyone
    return list(dict.fromkeys(concerned + everyone))


async def press(play, person, version, label):
    interaction = person.compose(version.channel).press(version, label)
    if label in _REVEAL:
        secrets.note_reveal(play, person, card_key(version))
    answer = await play.do(person, interaction, f"presses {label!r} on {play.name_of(version)}")
    secrets.note_answered(play, version, answer)
    if label == "Save":
        await _note_seats(play)
    return answer


async def _note_seats(play):
    """Learn who the GMs are, since the set-up panel can seat and unseat them."""
    table = (await play.table.errand(play.table.visitor).do(overview)).table
    seated = {gm.id for gm in table.gms}
    play.gms = [each for each in play.people if int(each.id) in seated]


async def use(play, person, version, control):
    """Press a button, or pick from a menu."""
    play.pressed[kind_of(control)] += 1
    if control["type"] == BUTTON:
        return await press(play, person, version, control.get("label") or control["emoji"]["name"])
    offered = [option["label"] for option in control.get("options", [])] or play.people
    fewest = max(control.get("min_values", 1), 1)
    most = min(control.get("max_values", 1), len(offered))
    values = play.random.sample(offered, play.random.randint(fewest, max(fewest, most)))
    interaction = person.compose(version.channel).choose(version, values)
    return await play.do(person, interaction, f"picks {values} on {play.name_of(version)}")


async def use_until_allowed(play, version, control):
    """Have one person after another use a control, until one is not simply refused."""
    for person in likely_users(play, version):
        answer = await use(play, person, version, control)
        if not is_refusal(answer):
            break
    return answer


def is_refusal(answer):
    if not (answer.kind == "message" and answer.private):
        return False
    return not (answer.message.raw["components"] or answer.message.raw["embeds"])


async def carry_on(play, answer):
    """Go on through the forms and private panels that an answer opens, or leave one open for later."""
    for _ in range(_MOST_IN_A_ROW):
        if answer.kind == "form":
            if play.chance(0.2):
                play.forms.append(answer)
                return
            answer = await submit(play, answer, fill_in(play, answer))
            continue
        panels = [each for each in (answer.message, *answer.followups) if each and each.private]
        picked = pick_control(play, [each.snapshot() for each in panels])
        if not picked or play.chance(0.5 if answer.kind == "update" else 0.2):
            return
        answer = await use(play, answer.person, *picked)


async def submit(play, opened, answers):
    interaction = opened.person.compose(opened.interaction.channel).submit(opened.interaction, answers)
    source = opened.interaction.source
    origin = play.name_of(source) if source else "a command"
    play.pressed[kind_of(opened.interaction.form)] += 1
    return await play.do(opened.person, interaction, f"sends {opened.title!r} from {origin} with {answers}")


def fill_in(play, opened):
    """Make up answers for the fields that a form needs, and for some of the others."""
    answers = {}
    for label, field in form_inputs(opened.interaction.form).items():
        needed = field.get("required", True) and not prefilled(field)
        if not needed and play.chance(0.5):
            continue
        if field["type"] == FILE_UPLOAD:
            answers[label] = File("new.yaml", play.pick([b"name: Moth", b"name: [", b"\x89PNG"]))
            continue
        if field["type"] != TEXT_INPUT:
            answers[label] = play.pick(field["options"])["label"]
            continue
        text = _text_for(play, label, field)
        answers[label] = text[: field.get("max_length") or 4000].ljust(field.get("min_length") or 0)
    return answers


def _text_for(play, label, field):
    words = label.lower()
    if words == "name":
        # Secrets follow a character's first name, so renaming has its own action.
        return prefilled(field) or play.pick(["Moth", "Ash"])
    if words == "stats":
        return f"{prefilled(field)}\n{typed.sloppy(play, typed.stat_change(play), 0.3)}"
    if field["custom_id"] == "faces":
        return typed.faces(play, label)
    if not field.get("required", True) and play.chance(0.1):
        return ""
    if "approach" in words:
        text = play.pick([typed.stat, typed.argument])(play)
    elif "difficulty" in words:
        text = typed.difficulty(play)
    elif "bonus" in words:
        text = play.pick(typed.BONUSES)
    elif "stakes" in words or "reason" in words:
        text = play.pick(typed.STAKES)
    else:
        text = play.pick(["1", "3", "1d6", "2d6+1", typed.stat(play)])
    return typed.sloppy(play, text, 0.25)
