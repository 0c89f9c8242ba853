"""Python's own settings, for each of our processes."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def tune_interpreter() -> None:
    # A parse makes thousands of short-lived objects, and by default the collector would run several times in each.
    gc.set_threshold(20_000, 20, 100)
    # A quick request gives up the interpreter at each database call, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        # Each thread would get a heap of its own, which stays as large as the largest command that it ever ran.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
