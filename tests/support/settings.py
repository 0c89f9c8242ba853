"""For the tests that use Django in their own process. They must never touch a real installation's data."""

import os
from tempfile import TemporaryDirectory

_folder = TemporaryDirectory(prefix="naturalize-tests-")
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)
os.environ["NATURALIZE_DATA"] = _folder.name
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # Playwright leaves an event loop running in the main thread.

from naturalize.settings import *  # noqa: E402, F403
