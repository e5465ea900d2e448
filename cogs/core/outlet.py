"""What redrawing a card needs, whether or not an interaction led to it."""

from typing import ParamSpec, Protocol, TypeVar

from bot.locales import Words
from bot.table.runner import LookUp, Operation
from cogs.cards.parts import Reply

P = ParamSpec("P")
T = TypeVar("T")


class Outlet(Protocol):
    """Runs operations in a channel, and edits the bot's messages: a `Responder`, or an `Errand`."""

    shared: Words
    order_is_behind: bool
    orders_elsewhere: set[int]

    @property
    def reaches_channel(self) -> bool:
        """Whether the bot may try to post and edit here by itself."""

    async def do(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run an operation, and return its result."""

    async def look_up(self, look_up: LookUp, row_id: int) -> int:
        """Read one number about a row."""

    async def try_to_edit(self, message_id: int, reply: Reply) -> bool:
        """Replace a message in this channel. Return whether that worked."""

    async def try_to_edit_in(self, channel_id: int, message_id: int, reply: Reply) -> bool:
        """Replace a message in another channel. Return whether that worked."""
