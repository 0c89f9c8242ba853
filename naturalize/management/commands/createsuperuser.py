from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from naturalize.startup import prepare_database


class Command(createsuperuser.Command):
    """Django's, except that it also works before the first `serve`."""

    def execute(self, *args: Any, **options: Any) -> Any:
        prepare_database()
        return super().execute(*args, **options)
