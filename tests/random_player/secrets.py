"""Words and numbers that appear nowhere by chance, and who may read each."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.random_player.people import card_key, public_card

_FIRST_NUMBER = 310_500
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d)[,\u00a0\u202f](?=\d{3}\b)")


@dataclass(eq=False)
class Secret:
    """A secret can be typed as its `word` or as its `number`."""

    about: str
    serial: int
    keepers: set  # They may read it for good.
    character: str = ""  # Whose number it is. Whoever is a GM at the time may read it too.
    card: object = None  # The `card_key` of the card that can reveal it.
    question: object = None  # The id of a message that asked what was meant, before there was a card.
    ends_when: Callable | None = None  # Given that card, says whether play has revealed it.
    revealed: bool = False

    @property
    def word(self):
        return f"zq{self.serial}xylo"

    @property
    def number(self):
        return _FIRST_NUMBER + 1000 * self.serial

    def is_in(self, text):
        """Look for the word, or any number near this one, such as what is left after damage."""
        if self.word in text:
            return True
        thousands = str(self.number // 1000)
        if thousands not in text:
            return False
        return bool(re.search(rf"(?<![\d.]){thousands}\d{{3}}(?!\d)", _THOUSANDS_SEPARATOR.sub("", text)))


def plant_in_roll(play, maker, about):
    """Make a secret that is kept by its maker and the GMs who are seated now."""
    secret = Secret(about, len(play.secrets), {maker, *play.gms})
    play.secrets.append(secret)
    return secret


def plant_in_sheet(play, name, about):
    """Make a secret that is one of a non-player character's numbers."""
    secret = Secret(f"{name}'s {about}", len(play.secrets), set(), character=first_name(name))
    play.secrets.append(secret)
    return secret


def first_name(name):
    """Give the part of a name that a character keeps when it is copied or renamed."""
    return name.split()[0]


def may_read(play, secret, person):
    if secret.revealed or person in secret.keepers:
        return True
    return bool(secret.character) and person in play.gms


def tie_to_card(secret, answer):
    """Record the card that an answer posted, or else the question that may yet post it."""
    if card := public_card(answer):
        secret.card = card_key(card)
    elif answer.message:
        secret.question = answer.message.id


def note_answered(play, question, answer):
    """Record the card that a question has posted. The GMs who are seated by then keep its secret too."""
    for secret in play.secrets:
        if secret.question == question.id and not secret.card and public_card(answer):
            tie_to_card(secret, answer)
            if not secret.character:
                secret.keepers.update(play.gms)


def note_reveal(play, person, card):
    """Record that someone has pressed Reveal, which counts only if the secret is theirs."""
    for secret in play.secrets:
        if secret.card == card and person in secret.keepers and not secret.character:
            secret.revealed = True


def note_made_public(play, name):
    """Record that a non-player character has become a player's, whose sheet anyone may read."""
    for secret in play.secrets:
        if secret.character == first_name(name):
            secret.revealed = True


def note_owners_without_gm(play):
    """Record that owners see their non-player characters while no GM is seated."""
    if play.gms:
        return
    for secret in play.secrets:
        secret.keepers.update(play.owners[secret.character])
