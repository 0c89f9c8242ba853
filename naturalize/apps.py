from django.apps import AppConfig


class NaturalizeConfig(AppConfig):
    name = "naturalize"

    def ready(self) -> None:
        # Not in the package's __init__, where it would slow the commands that need no server.
        from naturalize.celery import app

        app.set_default()
