"""Posting whatever some typed text came to: dice, a Roll card, a script's answer, or a question."""

from bot.locales import Refusal
from bot.table.checks.operations.ask import InputsNeeded, post_new_check
from bot.table.checks.save import CheckUpdate
from bot.table.narration import Narration
from bot.table.rolls.questions import Question
from bot.table.rolls.roll import PlainRoll, RepeatedCheck, RollOutcome
from bot.table.turns.operations import TurnUpdate
from cogs.cards.narration import narration_cards
from cogs.cards.parts import Reply
from cogs.cards.question import question_card
from cogs.cards.roll import roll_reply, secret_card
from cogs.checks.answers import post_check
from cogs.core.responder import Responder
from cogs.turn_answers import post_turn_update


async def post_outcome(responder: Responder, outcome: RollOutcome) -> None:
    """Show the table what was rolled or asked for, or ask its author what they meant."""
    match outcome:
        case PlainRoll(secret=False):
            await responder.post(roll_reply(responder.shared, outcome))
        case PlainRoll():
            # Anyone can read the options of a command whose first answer is public.
            await responder.post_private(roll_reply(responder.own, outcome))
            await responder.post(secret_card(responder.shared, outcome))
        case Question():
            await responder.post_private(question_card(responder.own, outcome))
        case Narration():
            for card in narration_cards(responder.shared, outcome):
                await responder.post(card)
        case TurnUpdate():
            await post_turn_update(responder, outcome)
        case RepeatedCheck():
            await _post_repeated(responder, outcome)
        case CheckUpdate() | InputsNeeded():
            await post_check(responder, outcome)


async def post_in_place(responder: Responder, outcome: RollOutcome, done: str) -> None:
    """Replace the private message that was pressed with the message `done`, and post what came of it."""
    if isinstance(outcome, Question):  # more is in doubt
        await responder.redraw(question_card(responder.own, outcome), private=True)
        return
    if not isinstance(outcome, InputsNeeded):  # a form can only be the first answer
        await responder.redraw(Reply(responder.own(done)))
    await post_outcome(responder, outcome)


def refuse_if_inputs_needed(outcome: RollOutcome) -> None:
    """Refuse a form's check that waits on its inputs, since one form cannot open another."""
    if isinstance(outcome, InputsNeeded):
        names = ", ".join(each.label for each in outcome.missing)
        raise Refusal("call-needs-inputs", inputs=names, example=f"{outcome.missing[0].id}=1")


async def _post_repeated(responder: Responder, repeated: RepeatedCheck) -> None:
    """Make and post each of several checks. Make none that Discord would not let the table see."""
    await post_check(responder, repeated.first)
    messages_each = 2 if repeated.first.keepers_view else 1
    for made, request in enumerate(repeated.rest):
        left = len(repeated.rest) - made
        messages_needed = min(left * messages_each, messages_each + 1)  # all, or one and the refusal
        if not responder.can_follow_up(messages_needed):
            raise Refusal("checks-not-made", count=left)
        await post_check(responder, await responder.do(post_new_check, request))
