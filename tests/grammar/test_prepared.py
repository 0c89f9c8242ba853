import pytest
from django.db.models import F
from django.utils import timezone

from accounts.services import sign_up
from grammar import prepared
from grammar.models import Community

pytestmark = pytest.mark.django_db


def with_founders(ids, since):
    return Community.objects.filter(pk__in=ids, created_at__lte=since).select_related("founder").order_by("pk")


def fields(community):
    rows = [community, community.founder]
    return [row and [getattr(row, field.attname) for field in row._meta.concrete_fields] for row in rows]


def test_prepared_statements_do_what_the_orm_does(django_assert_num_queries):
    ada = sign_up("ada", "a password")
    prepared.insert([Community(slug=f"c{n}", name="%s'", founder=ada if n % 2 else None) for n in range(120)])
    ids, select = tuple(Community.objects.values_list("pk", flat=True)), prepared.select(with_founders)
    advance = prepared.update(
        lambda id, by: (Community.objects.filter(pk=id), {"log_position": F("log_position") + by})
    )

    assert [advance(ids[0], 2), advance(ids[0], 2**40), advance(0, 1)] == [1, 1, 0]
    assert (len(ids), Community.objects.get(pk=ids[0]).log_position) == (120, 2 + 2**40)
    for some in ids[:3], ids[5:8], ids[:1]:
        with django_assert_num_queries(1):
            found = list(map(fields, select(some, timezone.now())))
        assert found == list(map(fields, with_founders(some, timezone.now())))
        assert len(found) == len(some)
