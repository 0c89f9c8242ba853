import os

import pytest


def missing(reason):
    """Skip for want of something that a laptop may lack. CI must have everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
