"""Keeping glibc's allocator from holding on to what the bot has freed. Other systems are left alone."""

import ctypes
import gc
import platform

# From malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8

_LARGE = 512 * 1024  # more than asyncio takes for each read of a socket, and less than a chart


def keep_one_small_heap() -> None:
    """Have all threads share one heap, and keep large blocks out of it. Call it before any thread starts.

    Otherwise each thread has a heap of its own, which grows to fit the largest job that it ever had.
    """
    if libc := _glibc():
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE)


def give_back_freed_memory() -> None:
    """Return the heap's unused pages to the system, now and after each sweep for garbage.

    By itself glibc returns only those at the heap's end, which one small block there prevents.
    """
    libc = _glibc()
    if libc is None:
        return

    def trim_after_sweep(phase: str, _: object) -> None:
        if phase == "stop":
            libc.malloc_trim(0)

    libc.malloc_trim(0)
    gc.callbacks.append(trim_after_sweep)


def _glibc() -> ctypes.CDLL | None:
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        return ctypes.CDLL(None)
    return None
