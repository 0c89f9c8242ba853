"""Python's own settings, for each of our processes."""

import gc
import sys


def tune_interpreter() -> None:
    # A parse makes thousands of short-lived objects, and by default the collector would run several times in each.
    gc.set_threshold(20_000, 20, 100)
    # A quick request gives up the interpreter at each database call, and waits this long to get it back.
    sys.setswitchinterval(0.001)
