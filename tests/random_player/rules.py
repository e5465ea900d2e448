"""What must hold, whatever people do. A rule fails by asserting."""

from bot.locales import Words
from bot.locales.languages import LANGUAGES
from tests.random_player import controls, secrets
from tests.random_player.people import card_key, check_number

AFTER_EACH_ACTION = []
AT_THE_END = []

_MORE = {Words(each).plain("button-more") for each in LANGUAGES}


def after_each_action(rule):
    """Add a rule. They run in the order of this file, so each sees what earlier ones had shown."""
    AFTER_EACH_ACTION.append(rule)
    return rule


def at_the_end(rule):
    """Add a rule that runs once, as a last action."""
    AT_THE_END.append(rule)
    return rule


# Cards


@after_each_action
async def an_edited_roll_card_is_as_stored(play):
    """Press More on a card's first state, which makes the bot draw it afresh, and expect no change.

    An earlier step's card is left out, since its odds and offers follow sheets that may have moved since.
    """
    edited = {card_key(each): each for each in play.just_changed if _is_roll_card(each)}
    for card in edited.values():
        first = play.versions[card][0]
        if first.raw != card.raw and "More" in first.buttons:
            shown = card.snapshot()
            await controls.press(play, play.table.visitor, first, "More")
            if not _only_late_offers_have_lapsed(play, shown, card):
                _assert_same(shown, card)


@at_the_end
async def no_roll_card_is_left_behind(play):
    """Press More, which redraws a card only if it is behind. Of several copies, one must be current."""
    copies = {}
    for card in play.versions:
        if _is_roll_card(card):
            copies.setdefault(card_key(card), []).append(card)
    for cards in copies.values():
        shown = [card.snapshot() for card in cards]
        for card in shown:
            for more in _MORE.intersection(card.buttons):
                await controls.press(play, play.table.visitor, card, more)
        is_current = any(before.raw == card.raw for before, card in zip(shown, cards, strict=True))
        if not (is_current or _only_late_offers_have_lapsed(play, shown[-1], cards[-1])):
            _assert_same(shown[-1], cards[-1])


@after_each_action
async def the_turn_order_card_is_as_stored(play):
    """After a step in a turn order, expect `/turn show` to post what its newest card shows already."""
    stepped = [answer for answer in play.answers if _moves_the_turn_order(answer)]
    if not stepped:
        return
    channel = stepped[-1].interaction.channel
    cards = [each.snapshot() for each in channel.messages if _is_turn_order_card(each)]
    fresh = await play.slash(play.table.visitor, "turn show", channel=channel)
    if _is_turn_order_card(fresh.message):
        matching = [each for each in cards if each.text == fresh.text]
        _assert_same((matching or cards)[-1], fresh.message)


@after_each_action
async def a_pressed_sheet_is_as_stored(play):
    """After a press has redrawn a sheet, expect `/character show` to give the same."""
    answer = play.answers[-1] if play.answers else None
    if answer and answer.kind == "update" and "Edit" in answer.buttons and "Previous" not in answer.buttons:
        name = answer.text.splitlines()[0]
        fresh = await play.slash(answer.person, "character show", name=name)
        _assert_same(answer.message, fresh.message)


def _only_late_offers_have_lapsed(play, shown, stored):
    """A late offer lapses when its character next rolls, which does not redraw the older card."""
    late = play.game.late_offers
    lapsed = [
        each for each in shown.buttons if each.startswith(late) or each.partition(": ")[2].startswith(late)
    ]
    kept = [each for each in shown.buttons if each in stored.buttons or each not in lapsed]
    return shown.text == stored.text and kept == stored.buttons


def _is_roll_card(message):
    return not message.private and check_number(message) is not None


def _is_turn_order_card(message):
    return "Join" in message.buttons


def _moves_the_turn_order(answer):
    data = answer.interaction.data
    return data.get("name", data.get("custom_id", "")).startswith("turn") and not answer.private


def _assert_same(shown, stored):
    same = shown.text == stored.text and shown.buttons == stored.buttons
    assert same, f"A card is not as it is stored.\nIt showed {shown}\nAfresh it is {stored}"


# Secrets


@at_the_end
async def everyone_reads_all_that_they_can(play):
    """Export everything for each person, which gives the next rule all that is stored to look through."""
    for person in play.people:
        await play.slash(person, "character export", format="json")
        for channel in play.channels:
            await play.slash(person, "chronicle export", channel=channel, format="json")


@after_each_action
@at_the_end
async def no_secret_reaches_another_reader(play):
    secrets.note_owners_without_gm(play)
    for secret in play.secrets:
        if secret.ends_when:
            cards = [each for each in play.changed if card_key(each) == secret.card and not each.private]
            secret.revealed |= any(secret.ends_when(each) for card in cards for each in play.versions[card])
        for sight in play.sights:
            if secret.revealed or not secret.is_in(sight.text):
                continue
            lines = [line for line in sight.text.splitlines() if secret.is_in(line)]
            assert sight.reader, f"Everyone was shown {secret.about}: {lines}"
            allowed = secrets.may_read(play, secret, sight.reader) or secret.is_in(sight.sent)
            assert allowed, f"{sight.reader.name} was shown {secret.about}: {lines}"


# Answers


@after_each_action
async def a_question_is_private(play):
    for message in play.changed:
        assert message.private or not controls.is_question(play, message), f"Everyone was asked {message}"


@after_each_action
@at_the_end
async def every_interaction_is_answered(play):
    """Expect something to see. The fixtures raise on a logged crash, or if Discord refuses an answer."""
    for answer in play.answers:
        shown = answer.kind in ("form", "choices") or answer.text or answer.files or answer.followups
        assert shown, f"{answer.person.name} got no answer: {answer}"
