"""The loop that plays for a model in the GM's seat, apart from every interaction."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from msgspec import structs

from bot.language_model.acts import Act
from bot.locales import Phrase, Refusal
from bot.table.caller import MODEL_ID, Person
from bot.table.model_gm import carry_out, claims, duties
from bot.table.model_gm.carry_out import Done
from bot.table.model_gm.claims import SeatClaim, Unavailable
from bot.table.model_gm.duties import Duty, Outdated, Ruling, Turn
from bot.table.runner import OperationRunner, Outage
from bot.table.turns.operations import TurnUpdate
from cogs.cards.model_seat import fault_card
from cogs.core.errand import Errand
from cogs.core.error_log import log_crash
from cogs.model_gm.asking import ask_model
from cogs.model_gm.holding import Stopping, renewing, unless_stopping
from cogs.model_gm.posting import NotPosted, require_posted, show_unshown
from cogs.turn_answers import redraw_orders

log = logging.getLogger(__name__)

_MOST_TABLES_AT_ONCE = 16
_SECONDS_BETWEEN_LOOKS = 15  # for work that no interaction of this process has brought


class SeatedModel:
    """Claims each table where the model is called, and does one duty there at a time."""

    def __init__(self, client: discord.Client, runner: OperationRunner) -> None:
        self._client = client
        self._runner = runner
        self._database = runner.services.database
        self._woken = asyncio.Event()
        self._stopping = asyncio.Event()
        self._claiming = asyncio.Lock()
        self._working: set[asyncio.Task[None]] = set()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Begin to look for work."""
        self._task = self._task or asyncio.create_task(self._run())

    def wake(self) -> None:
        """Look for work now."""
        self._woken.set()

    async def stop(self) -> None:
        """Give up the requests that are under way, but finish showing whatever has been done."""
        self._stopping.set()
        self.wake()
        if self._task:
            await asyncio.wait([self._task])
        if self._working:
            await asyncio.wait(self._working)

    async def idle(self) -> None:
        """Wait until there is no work that this process could claim, and none in hand."""
        while True:
            await self._claim_work()
            if not self._working:
                return
            await asyncio.wait(self._working)

    async def _run(self) -> None:
        while not self._stopping.is_set():
            self._woken.clear()
            try:
                await self._claim_work()
            except Unavailable as error:
                log.warning("The model's work will be tried again, since the database says: %s", error)
            except Exception:
                log.exception("Looking for the model's work failed, and will be tried again")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _SECONDS_BETWEEN_LOOKS)

    async def _claim_work(self) -> None:
        async with self._claiming:
            while len(self._working) < _MOST_TABLES_AT_ONCE and not self._stopping.is_set():
                claim = await claims.claim(self._database)
                if claim is None:
                    return
                task = asyncio.create_task(self._work(claim))
                self._working.add(task)
                task.add_done_callback(self._working.discard)
                task.add_done_callback(lambda _: self.wake())

    async def _work(self, claim: SeatClaim) -> None:
        """Do a seat's next duty. After an outage the claim is left to lapse, and the work is tried again."""
        errand = Errand(self._client, self._runner, claim.caller, "the model")
        is_finished = True
        try:
            async with renewing(self._runner, claim):
                await self._attend(errand, claim)
        except (Outage, Unavailable, NotPosted):
            return
        except Stopping:
            is_finished = False
        except Refusal:
            pass
        except Exception as error:
            log_crash(errand.origin, error)
        await claims.release(self._database, claim, claim.seat if is_finished else None)

    async def _attend(self, errand: Errand, claim: SeatClaim) -> None:
        await show_unshown(errand)  # whatever a kill or an outage kept from the table
        await redraw_orders(errand)
        duty = await errand.do(duties.next_duty, claim.seat)
        if duty is None:
            return
        model = Person(MODEL_ID, errand.shared.plain("model-name"))
        errand.caller = structs.replace(errand.caller, person=model)
        try:
            done = await self._do(errand, duty)
        except (Outage, Unavailable, Outdated, Stopping):
            raise
        except Refusal as fault:
            await _tell_fault(errand, duty, fault.phrase)
            return
        except Exception:
            # Or the table would wait in silence, and pay again at every roll.
            with suppress(Refusal, NotPosted):
                await _tell_fault(errand, duty, Phrase("crashed"))
            raise
        await show_unshown(errand, done, is_ruling=isinstance(duty.matter, Ruling))
        await redraw_orders(errand)

    async def _do(self, errand: Errand, duty: Duty) -> Done | TurnUpdate:
        """Ask the model and store its acts, or pass a turn that it has taken."""
        matter = duty.matter
        if matter.task is None:
            assert isinstance(matter, Turn), "only a turn can have no task"
            return await errand.do(carry_out.end_turn, duty, matter)
        asking = ask_model(errand, matter.task, partial(_vet, errand, duty))
        decision = await unless_stopping(self._stopping, asking)
        if not decision.acts:
            raise Outdated
        return await errand.do(carry_out.do_acts, duty, decision.acts)


async def _tell_fault(errand: Errand, duty: Duty, fault: Phrase) -> None:
    """Offer **Retry**, unless the table has just been told the same. Only then does the model wait for it."""
    await errand.do(duties.require_still_owed, duty)
    if fault.key != duty.fault_told:
        await errand.post(fault_card(errand.shared, fault))
        require_posted(errand)
    await errand.do(duties.note_fault, duty, fault.key)


async def _vet(errand: Errand, duty: Duty, acts: Sequence[Act]) -> None:
    """Refuse acts that could not be carried out. If the duty has lapsed, a second request would be wasted."""
    with suppress(Outdated):
        await errand.do(duties.require_still_owed, duty)
        if not acts:
            raise Refusal("model-act-out-of-place")
        for act in acts:
            await errand.do(carry_out.try_act, duty, act)
