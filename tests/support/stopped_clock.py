"""Settings for a server whose clock stands at the time in a file. Tests are not installed, so no site can use them."""

from datetime import datetime

from django.utils import timezone

from naturalize.settings import *  # noqa: F403
from naturalize.settings import DATA_FOLDER

timezone.now = lambda: datetime.fromisoformat((DATA_FOLDER / "clock").read_text())
