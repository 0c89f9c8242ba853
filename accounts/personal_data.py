"""Exporting and deleting all that is kept about one person. Each app adds its part in a module named `own_data`."""

from collections.abc import Callable

from django.db import transaction
from django.utils.module_loading import autodiscover_modules

from accounts.models import User
from accounts.news import access_changed

Exporter = Callable[[User], object]
Eraser = Callable[[User], None]

_exporters: list[Exporter] = []
_erasers: list[Eraser] = []


def exported(exporter: Exporter) -> Exporter:
    """What the function returns goes into the export as JSON, under the function's name."""
    _exporters.append(exporter)
    return exporter


def before_deletion(eraser: Eraser) -> Eraser:
    """For what foreign keys do not see to. It runs in the deletion's transaction, and may refuse."""
    _erasers.append(eraser)
    return eraser


def export_data(user: User) -> dict[str, object]:
    autodiscover_modules("own_data")
    return {exporter.__name__: exporter(user) for exporter in _exporters}


@transaction.atomic
def delete_account(user: User) -> None:
    autodiscover_modules("own_data")
    # Outer apps first. That is the order in which all else takes locks, and the innermost hold up every community.
    for erase in reversed(_erasers):
        erase(user)
    access_changed(user.pk)
    user.delete()
