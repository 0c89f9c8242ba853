"""Python's own settings, for each of our processes."""

import ctypes
import gc
import platform
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def tune_interpreter() -> None:
    # A parse makes thousands of short-lived objects, and by default the collector would run several times in each.
    gc.set_threshold(20_000, 20, 100)
    # A quick request gives up the interpreter at each database call, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        _give_memory_back()


def _give_memory_back() -> None:
    """By default each thread gets a heap of its own, which stays as large as the largest command that it ever ran."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_ARENA_MAX, 1)
    mallopt(_M_MMAP_THRESHOLD, 1 << 19)
    mallopt(_M_TRIM_THRESHOLD, 1 << 22)
