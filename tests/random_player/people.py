"""The people at the table, what they have been shown, and the record of what they did."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random

from bot.locales import LANGUAGES, Words
from tests.loopback import Channel, File, Person, Role
from tests.loopback.interaction import COMMAND
from tests.random_player.game import read_game

_FOOTERS = {Words(each).plain("card-footer", number=1).replace("1", r"(\d+)") for each in LANGUAGES}
_NEVER_SHOWN = ("id", "custom_id", "url", "proxy_url")


@dataclass
class Sight:
    """Text that was put in front of one person or, with no `reader`, in front of everyone."""

    text: str
    reader: Person | None
    sent: str = ""  # What the reader had just typed, which a refusal may hand back.


class Play:
    """One run. Everything that anyone does goes through `slash`, `suggest` or `do`."""

    def __init__(self, table, game_id, seed):
        self.random = Random(f"{game_id} {seed}")
        self.table = table
        self.game = read_game(game_id)
        self.games_played = {game_id}
        self.people = [table.gm, table.kara, table.bran, table.visitor]
        self.channels = [table.general, table.thread()]
        self.channel = table.general  # Where commands are typed just now.
        self.role = Role("Scouts")
        table.kara.roles = (self.role,)
        table.bran.roles = (self.role,)
        self.gms = []
        self.characters = []  # Names. Those that were removed stay, since people go on typing them.
        self.npcs = []
        self.fighting = []  # The names in the latest fight.
        self.owners = defaultdict(set)  # All who may have owned a character, by its first name.
        self.secrets = []

        self.versions = {}  # Every state in which each message was seen, oldest first.
        self.forms = []  # Answers whose form is still open.
        self.answers = []  # These three hold what has happened since the action began.
        self.sights = []
        self.changed = []
        self.just_changed = []  # By the last interaction.

        self.steps = []
        self.pressed = Counter()  # By kind of button.
        table.seed_dice(f"dice {game_id} {seed}")

    # Choosing

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, things):
        return self.random.choice(things)

    def sometimes(self, probability, value):
        """Give the value or else None, which leaves an option out."""
        return value if self.chance(probability) else None

    def anyone(self):
        return self.pick(self.people)

    def player(self):
        return self.pick([self.table.kara, self.table.bran])

    def gm(self):
        """Pick a seated GM or, now and then, someone who may have no right to act as one."""
        if self.gms and self.chance(0.9):
            return self.pick(self.gms)
        return self.anyone()

    # Acting

    async def slash(self, person, command, /, channel=None, **options):
        channel = channel or self.channel
        self._write(f"{person.name} in #{channel.name}: /{command} {_spell(options)}")
        return self._look(await person.slash(command, channel=channel, **options))

    async def suggest(self, person, command, option, typed=""):
        """Type in an option, and return the values that autocomplete offers."""
        self._write(f"{person.name} types {typed!r} in {option} of /{command}")
        typing = person.compose(self.channel).command(command, {option: typed}, option)
        self._look(await person.do(typing))
        return [choice["value"] for choice in typing.choices]

    async def do(self, person, interaction, description):
        self._write(f"{person.name} {description}")
        return self._look(await person.do(interaction))

    def begin_action(self):
        self.answers = []
        self.sights = []
        self.changed = []

    # Seeing

    def live(self, version):
        """Give the message as it is now."""
        return self.table.discord.world.messages[version.id]

    def name_of(self, version):
        """Name a message as the steps do: `m7.2` is the second state of the seventh message."""
        live = self.live(version)
        place = list(self.versions).index(live) + 1
        states = [each.raw for each in self.versions[live]]
        return f"m{place}.{states.index(version.raw) + 1}"

    def _look(self, answer):
        """Take in all that an interaction has shown to anyone."""
        interaction = answer.interaction
        sent = _text_in(interaction.data)
        self.answers.append(answer)
        self.just_changed = []
        for message in self.table.discord.world.messages.values():
            versions = self.versions.setdefault(message, [])
            if versions and versions[-1].raw == message.raw:
                continue
            versions.append(message.snapshot())
            self.changed.append(message)
            self.just_changed.append(message)
            self.sights.append(Sight(_all_of(message), message.only_for, sent))
            self._write(f"    {self.name_of(message)} {_summary(message)}")
        if interaction.form:
            self._write(f"    form {answer.title!r}")
        self.sights.append(Sight(_text_in([interaction.form, interaction.choices]), answer.person))
        if interaction.type == COMMAND and answer.message and not answer.private:
            self.sights.append(Sight(sent, None))  # Discord shows the options with a public answer.
        return answer

    def _write(self, step):
        for person in self.people:
            step = step.replace(person.mention, f"<@{person.name}>")
        self.steps.append(step)


def public_card(answer):
    """Give the public message that an answer posted, if there is one."""
    messages = [answer.message, *answer.followups]
    return next((each for each in messages if each and not each.private), None)


def check_number(message):
    """Read the number in a Roll card's footer, in any language. Any other message has none."""
    for embed in message.raw["embeds"]:
        for footer in _FOOTERS:
            if found := re.match(footer, embed.get("footer", {}).get("text", "")):
                return int(found[1])
    return None


def card_key(message):
    """Give a value that is the same for every copy of a card."""
    return (message.channel, check_number(message) or message.id)


def _all_of(message):
    parts = [message.raw[part] for part in ("content", "embeds", "components")]
    files = [file.data.decode(errors="ignore") for file in message.files if ".png" not in file.filename]
    return _text_in([parts, files])


def _text_in(value):
    """Join every string in some JSON, except those that Discord never shows."""
    if isinstance(value, dict):
        return _text_in([each for key, each in value.items() if key not in _NEVER_SHOWN])
    if isinstance(value, list):
        return "\n".join(_text_in(each) for each in value)
    return value if isinstance(value, str) else ""


def _summary(message):
    audience = "private" if message.private else "public"
    text = re.sub(r"\(https://\S+\)|<t:\S+>", "", message.text)
    return f"{audience} {text[:120]!r} {message.buttons[:8]}"


def _spell(options):
    given = {name.rstrip("_"): value for name, value in options.items() if value is not None}
    return " ".join(f"{name}:{_spell_value(value)}" for name, value in given.items())


def _spell_value(value):
    if isinstance(value, File):
        return repr(value.data.decode(errors="replace"))
    if isinstance(value, Person | Channel | Role):
        return value.name
    return repr(value)
