"""Statements that are compiled once, for the few that run on every command.

The ORM takes ten times as long to write one of them as the database does to run it. A function decorated here is
called once, with placeholders for its arguments, so it may only pass them on to the ORM, and may not read the clock.
Arguments are integers, times, lists (as JSON) and tuples of integers (for `__in`).
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import Any, ParamSpec, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.postgresql.base import ServerBindingCursor
from django.db.backends.utils import CursorWrapper
from django.db.models.query import get_related_populators
from django.db.models.sql import UpdateQuery

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
Change: TypeAlias = tuple["models.QuerySet[Any]", dict[str, Any]]
"""Some rows of one table, and their new values."""

ROWS_AN_INSERT = 50

_FIELDS: dict[type, "models.Field[Any, Any]"] = {
    int: models.BigIntegerField(),
    datetime: models.DateTimeField(),
    list: models.JSONField(),
}


@contextmanager
def executed(sql: str, parameters: Sequence[Any]) -> Iterator[CursorWrapper]:
    """PostgreSQL keeps the plan as well, which it cannot do for Django's usual cursor."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.cursor = ServerBindingCursor(connection.connection)  # type: ignore[call-arg]
        cursor.execute(sql, parameters)
        yield cursor


class _Placeholder(models.Expression):
    def __init__(self, place: int, kind: type, item: int | None = None) -> None:
        super().__init__(_FIELDS[kind])
        self.place, self.item = place, item

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]

    def value_in(self, arguments: Sequence[Any], connection: Any) -> Any:
        value = arguments[self.place] if self.item is None else arguments[self.place][self.item]
        return self.output_field.get_db_prep_value(value, connection)


class _Statement:
    def __init__(self, query: Any) -> None:
        self.compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self.compiler.as_sql()
        if any(isinstance(each, datetime) for each in self._parameters):
            raise TypeError("A prepared statement must take the time as an argument.")

    def executed(self, arguments: Sequence[Any]) -> Any:
        connection = connections[DEFAULT_DB_ALIAS]
        values = [p.value_in(arguments, connection) if isinstance(p, _Placeholder) else p for p in self._parameters]
        return executed(self._sql, values)


class _Select(_Statement):
    def __init__(self, queryset: "models.QuerySet[Any, Any]") -> None:
        super().__init__(queryset.query)
        columns, self._model = self.compiler.select, None if queryset.query.selected else queryset.model
        self._converters = self.compiler.get_converters([column for column, _, _ in columns])
        if self._model:
            self._names = [columns[place][0].target.attname for place in self.compiler.klass_info["select_fields"]]
            self._related = get_related_populators(self.compiler.klass_info, columns, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def results(self, arguments: Sequence[Any]) -> list[Any]:
        with self.executed(arguments) as cursor:
            rows = self.compiler.apply_converters(cursor.fetchall(), self._converters)
        return list(map(self._instance if self._model else tuple, rows))

    def _instance(self, row: Sequence[Any]) -> Any:
        assert self._model
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._names, row[: len(self._names)])
        for related in self._related:
            related.populate(row, instance)
        return instance


def _once_for_each_shape(compile: Callable[..., Row]) -> Callable[[Sequence[Any]], Row]:
    @lru_cache(maxsize=100)
    def compiled(*shape: type | int) -> Row:
        return compile(
            *(
                [_Placeholder(place, int, item) for item in range(kind)]
                if isinstance(kind, int)
                else _Placeholder(place, kind)
                for place, kind in enumerate(shape)
            )
        )

    def shape_of(argument: Any) -> Any:
        return len(argument) if isinstance(argument, tuple) else type(argument)

    return lambda arguments: compiled(*map(shape_of, arguments))


def select(queryset: Callable[Arguments, "models.QuerySet[Any, Row]"]) -> Callable[Arguments, list[Row]]:
    """For a function that returns a queryset of models, with any `select_related`, or of `values_list` tuples."""
    statement = _once_for_each_shape(lambda *placeholders: _Select(queryset(*placeholders)))  # type: ignore[call-arg]
    return lambda *arguments, **_: statement(arguments).results(arguments)


def update(change: Callable[Arguments, Change]) -> Callable[Arguments, int]:
    """The function then makes its change, and returns the number of rows."""

    def compile(*placeholders: Any) -> _Statement:
        rows, values = change(*placeholders)  # type: ignore[call-arg]
        query: Any = rows.query.chain(UpdateQuery)
        query.add_update_values(values)
        return _Statement(query)

    statement = _once_for_each_shape(compile)

    def run(*arguments: Any, **_: Any) -> int:
        with statement(arguments).executed(arguments) as cursor:
            return int(cursor.rowcount)

    return run


def insert(rows: Sequence[models.Model]) -> None:
    """As `bulk_create`, except that the rows do not learn their ids."""
    connection = connections[DEFAULT_DB_ALIAS]
    for first in range(0, len(rows), ROWS_AN_INSERT):
        batch = rows[first : first + ROWS_AN_INSERT]
        sql, fields = _insert(type(batch[0]), len(batch))
        values = [field.get_db_prep_save(field.pre_save(row, True), connection) for row in batch for field in fields]
        with executed(sql, values):
            pass


@lru_cache(maxsize=200)
def _insert(model: type[models.Model], rows: int) -> tuple[str, list["models.Field[Any, Any]"]]:
    fields = [field for field in model._meta.local_fields if field is not model._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    row = f"({', '.join(['%s'] * len(fields))})"
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES {", ".join([row] * rows)}', fields
