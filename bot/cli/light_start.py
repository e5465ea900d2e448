"""Loading libraries without the parts that the bot never uses.

Each switch holds for the whole process, so they are for `rollcard run`, and not for importing the bot.
"""

import os
import sys

_SWITCHES = {
    "PYDANTIC_DISABLE_PLUGINS": "__all__",  # or it searches every installed package
    "PYTZ_SKIPEXISTSCHECK": "1",  # or it opens the file of every time zone
    "FROZENLIST_NO_EXTENSIONS": "1",  # or a few empty lists of aiohttp's bring in the C++ library
}


def load_libraries() -> None:
    """Set the switches and load the reader's parser. The client, imported next, reuses what that frees."""
    for name, value in _SWITCHES.items():
        os.environ.setdefault(name, value)
    sys.modules.setdefault("regex", None)  # type: ignore[arg-type]  # or lark loads the practice page's
    from bot.table.reader.clauses import request_parser

    if sys.modules["regex"] is None:
        del sys.modules["regex"]
    request_parser()
