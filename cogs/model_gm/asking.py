"""Asking the model: within the day's tokens, with its summary up to date, and with no operation open."""

import logging

from bot.language_model.acts import Decision, Narrate
from bot.language_model.decide import Vet, decide, most_tokens_for
from bot.language_model.faults import ModelFault
from bot.language_model.situation import Situation, Task
from bot.locales import Refusal
from bot.table.model_gm import budget, summary
from bot.table.model_gm.access import model_for_channel
from bot.table.model_gm.situation import see
from cogs.core.outlet import Outlet

log = logging.getLogger(__name__)


async def ask_model(outlet: Outlet, task: Task, vet: Vet | None = None) -> Decision:
    """Return the model's acts for a task.

    Raise a `ModelFault` if the model fails, and another `Refusal` if it may not be asked here or today.
    """
    situation = await outlet.do(see, task)
    if await _update_summary(outlet, spare=most_tokens_for(situation)):
        situation = await outlet.do(see, task)
    return await _ask(outlet, situation, vet)


async def _ask(outlet: Outlet, situation: Situation, vet: Vet | None = None) -> Decision:
    server = await outlet.do(model_for_channel)
    reserved = await outlet.do(budget.reserve, most_tokens_for(situation))
    try:
        decision = await decide(server, situation, vet)
    except ModelFault as fault:
        await outlet.do(budget.settle, reserved, fault.tokens)
        raise
    await outlet.do(budget.settle, reserved, decision.tokens)
    return decision


async def _update_summary(outlet: Outlet, spare: int) -> bool:
    """Have a summary written if one is due and `spare` tokens would be left. Return whether one was due.

    Play goes on without it if that fails, on the old summary and the newest beats.
    """
    due = await outlet.do(summary.begin_summary)
    if due is None:
        return False
    try:
        await outlet.do(budget.require_tokens, spare + most_tokens_for(due.situation))
        decision = await _ask(outlet, due.situation)
    except Refusal as refusal:
        log.info("A summary was not written: %s", refusal.phrase.key)
        return True
    text = "\n".join(act.text for act in decision.acts if isinstance(act, Narrate))
    await outlet.do(summary.save_summary, due, text)
    return True
