"""One worker process, as the bot sees it."""

import io
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar, cast

from bot.locales import Refusal
from bot.workers.environment import worker_environment

_SECONDS_TO_START = 60

T = TypeVar("T")


class _InterruptibleReader(io.BytesIO):
    """Bytes to unpickle while the event loop goes on.

    `pickle.loads` keeps the GIL to its end, which takes 20 ms for a large package. With this it calls back
    into Python for each 64 kB, and there another thread can take over.
    """

    def read(self, size: int | None = -1, /) -> bytes:
        """Return the next bytes."""
        return super().read(size)


class Worker:
    """A process that runs one call at a time until it is killed. Every method but `kill` blocks."""

    def __init__(self, cache: Path | None = None) -> None:
        self.killed = False
        self.last_used = time.monotonic()
        self._cache = cache
        self._timed_out = False
        self._call_has_begun = False
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, function: Callable[..., T], args: tuple[object, ...], seconds: float) -> T:
        """Call `function(*args)` in the process, and return or raise what it does.

        Refuse a call that takes more than `seconds`. Raise `ChildProcessError` if the process dies.
        """
        request = pickle.dumps((function, args, seconds))
        try:
            answer = self._exchange(request, seconds)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            self.kill()
            if self._timed_out and self._call_has_begun:  # a slow start is not the call's fault
                raise Refusal("too-slow") from None
            raise ChildProcessError("the worker ended without answering") from error
        finally:
            self.last_used = time.monotonic()
            if self.killed:
                self.close()
        value, raised = pickle.load(_InterruptibleReader(answer))
        if raised:
            raise value
        return cast(T, value)

    def kill(self) -> None:
        """Kill the process, from any thread. The worker cannot be used again."""
        self.killed = True
        process = self._process  # read once, since another thread may close it
        if process:
            process.kill()

    def close(self) -> None:
        """End the process and release its pipes."""
        process = self._process
        self._process = None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _exchange(self, request: bytes, seconds: float) -> bytes:
        """Send a request, starting the process if need be, and return its answer."""
        self._call_has_begun = False
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = _start_process(self._cache)
        if self.killed:  # `kill` came before there was a process
            raise EOFError
        requests = self._process.stdin
        answers = self._process.stdout
        assert requests and answers
        with self._kill_after(_SECONDS_TO_START):
            pickle.dump(request, requests)
            requests.flush()
            pickle.load(answers)  # It has imported the function, and its time starts now.
        self._call_has_begun = True
        with self._kill_after(seconds):
            return cast(bytes, pickle.load(answers))

    @contextmanager
    def _kill_after(self, seconds: float) -> Iterator[None]:
        # A thread, because the event loop's clock stands still on the practice page.
        timer = threading.Timer(seconds, self._time_out)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()

    def _time_out(self) -> None:
        self._timed_out = True
        self.kill()


def _start_process(cache: Path | None) -> subprocess.Popen[bytes]:
    """Start an interpreter at low priority, in a process group that the terminal's Ctrl-C does not reach."""
    command = [sys.executable, "-P", "-m", "bot.workers"]
    env = worker_environment(cache)
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, creationflags=flags)
    else:
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, process_group=0)
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, 10)
    return process
