"""Every table in one zip file, which either kind of database can write and either can read back."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DatabaseError, OperationalError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Model

from accounts.models import User
from grammar.engine.errors import Refusal

ROWS_AT_ONCE = 200
_MANIFEST = "manifest.json"


class _Table(msgspec.Struct):
    columns: list[str]
    rows: int


class _Manifest(msgspec.Struct):
    migrations: list[str]
    tables: dict[str, _Table]


def write_backup(file: IO[bytes]) -> int:
    """The database as of one moment, without holding up its writers. Returns the number of rows."""
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        tables = {model._meta.db_table: _write_table(archive, model) for model in _models()}
        archive.writestr(_MANIFEST, msgspec.json.encode(_Manifest(_migrations(), tables)))
    return sum(table.rows for table in tables.values())


def restore_backup(file: IO[bytes], *, replace: bool) -> int:
    """All of it or, if anything is wrong, none. Returns the number of rows."""
    if not replace and User.objects.filter(is_system=False).exists():
        raise Refusal("not_empty", "This database already has accounts. Add --replace to overwrite all that it holds.")
    try:
        with ZipFile(file) as archive:
            manifest = msgspec.json.decode(archive.read(_MANIFEST), type=_Manifest)
            _check_same_schema(manifest)
            with _alone():
                _empty_tables()
                for model in _models():
                    if _read_table(archive, model) != manifest.tables[model._meta.db_table].rows:
                        raise ValueError(f"rows of {model._meta.db_table} are missing")
                _continue_sequences()
                _gather_statistics()
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, ValidationError, DatabaseError) as error:
        raise Refusal("bad_backup", f"That is not a whole backup, and nothing was changed: {error}") from error
    return sum(table.rows for table in manifest.tables.values())


def _models() -> list[type[Model]]:
    """Login sessions are left out: they are no use without the secret key, which a backup does not hold."""
    everything = apps.get_models(include_auto_created=True)
    return [model for model in everything if not model._meta.proxy and model is not Session]


def _fields(model: type[Model]) -> list[Field[Any, Any]]:
    return [field for field in model._meta.local_fields if field.concrete and not field.generated]


def _columns(model: type[Model]) -> list[str]:
    return [str(field.column) for field in _fields(model)]


def _migrations() -> list[str]:
    return sorted(f"{app}.{name}" for app, name in MigrationRecorder(connection).applied_migrations())


def _write_table(archive: ZipFile, model: type[Model]) -> _Table:
    table = _Table(_columns(model), 0)
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in _fields(model)))
    with archive.open(f"{model._meta.db_table}.jsonl", "w", force_zip64=True) as member:
        for batch in _batches(rows.iterator(ROWS_AT_ONCE)):
            member.write(msgspec.json.Encoder().encode_lines(batch))
            table.rows += len(batch)
    return table


def _read_table(archive: ZipFile, model: type[Model]) -> int:
    """By plain SQL, as the ORM would stamp the rows with the present time."""
    fields, quote, rows = _fields(model), connection.ops.quote_name, 0
    database = transaction.get_connection()
    names, marks = ", ".join(map(quote, _columns(model))), ", ".join(["%s"] * len(fields))

    def stored(field: Field[Any, Any], value: Any) -> Any:
        if value is None and (field.null or not isinstance(field, JSONField)):
            return None
        return field.get_db_prep_value(field.to_python(value), database)

    with archive.open(f"{model._meta.db_table}.jsonl") as member, connection.cursor() as cursor:
        for batch in _batches(map(msgspec.json.decode, member)):
            values = [[stored(field, value) for field, value in zip(fields, row, strict=True)] for row in batch]
            cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({marks})", values)
            rows += len(batch)
    return rows


def _batches(rows: Iterable[Any]) -> Iterator[list[Any]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, ROWS_AT_ONCE)):
        yield batch


def _check_same_schema(manifest: _Manifest) -> None:
    theirs = {name: table.columns for name, table in manifest.tables.items()}
    if manifest.migrations != _migrations() or theirs != {model._meta.db_table: _columns(model) for model in _models()}:
        raise Refusal(
            "other_version", "Another version of Naturalize wrote that. Restore it with that one, then upgrade."
        )


def _empty_tables() -> None:
    tables = connection.introspection.django_table_names(only_existing=True)
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables, reset_sequences=True))


def _continue_sequences() -> None:
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), _models()):
            cursor.execute(statement)


def _gather_statistics() -> None:
    """Or PostgreSQL would plan its first minute's queries for empty tables."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


@contextmanager
def _one_moment() -> Iterator[None]:
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


@contextmanager
def _alone() -> Iterator[None]:
    """A transaction, unless a server is running: it would go on from the languages and builds in its memory."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
                " AND application_name LIKE 'naturalize %' AND application_name != current_setting('application_name')"
            )
            in_use = cursor.fetchone()[0] > 0
        else:
            try:
                for statement in "PRAGMA busy_timeout=0", "PRAGMA locking_mode=EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT":
                    cursor.execute(statement)
                in_use = False
            except OperationalError:
                in_use = True
    if in_use:
        raise Refusal("in_use", "Stop every `naturalize serve` and `naturalize worker` on this database first.")
    with transaction.atomic():
        yield
