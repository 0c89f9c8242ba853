"""Moderation and accounts.

Over HTTP on an embedded server, in a new community and in the study's. The rule is the one that most definitions build
on, and the author the one with most rules. Lists and single blocks are medians of 9; the rest are timed once.
"""

import json
import tempfile
from functools import partial

from benchmarks.crowd.study import SLUG, study_backup
from benchmarks.rows import Row, median_ms, milliseconds
from tests.support.builders import PASSWORD, Builder, Person, unique
from tests.support.community import make_superuser
from tests.support.servers import Server

PREPARE = """
import json
from django.db.models import Count
from accounts.services import issue_token, set_password
rules = Rule.objects.filter(community__slug={slug!r})
rule = rules.annotate(uses=Count("dependent_definitions")).latest("uses")
author = User.objects.get(pk=rules.values("author").annotate(count=Count("*")).latest("count")["author"])
User.objects.filter(pk=author.pk).update(is_active=True)
set_password(author, {password!r})
rules.update(offers=10)
Report.objects.bulk_create(Report(rule=each, reporter=author, reason="Odd.") for each in rules)
print(json.dumps([rule.pk, author.username, issue_token(author), rules.count(), rules.filter(author=author).count()]))
"""


def moderating(moderator: Builder) -> list[Row]:
    prepared = moderator.server.shell(PREPARE.format(slug=moderator.community, password=PASSWORD))
    rule_id, name, token, rules, own_rules = json.loads(prepared)
    author = Person(moderator.server, name, token)
    community, rule = f"/api/communities/{moderator.community}", f"/api/rules/{rule_id}"
    size, authors_size = f"{rules:,} rules", f"{own_rules:,} of {rules:,} rules"

    def block_and_restore(**options: bool) -> None:
        moderator.post(f"{rule}/block/", reason="Timing.", **options)
        moderator.post(f"{rule}/restore/")

    repeated = {
        "queue of reported rules": partial(moderator.get, f"{community}/queue/", concern="reported"),
        "queue of rules never accepted": partial(moderator.get, f"{community}/queue/", concern="ignored"),
        "list a rule's dependants": partial(moderator.get, f"{rule}/block/"),
        "block and restore a rule": block_and_restore,
        "block and restore it with its dependants": partial(block_and_restore, dependants=True),
        "audit log": partial(moderator.get, f"{community}/audit-log/"),
    }
    rows = [Row(feature, "HTTP", size, median_ms(work)) for feature, work in repeated.items()]
    member = f"{community}/members/{name}"
    for feature, interface, work in [
        (
            "ban, blocking all their rules",
            "HTTP",
            partial(moderator.post, f"{member}/ban/", reason="Timing.", block_rules=True),
        ),
        ("the next query after that", "socket", partial(moderator.says, "add red")),
        ("restore all their rules", "HTTP", partial(moderator.post, f"{member}/restore-rules/")),
        ("export an account", "HTTP", partial(author.get, "/api/me/export/")),
        ("delete an account", "HTTP", partial(author.post, "/api/me/deletion/", password=PASSWORD)),
    ]:
        rows.append(Row(feature, interface, authors_size, *milliseconds(work)))
    moderator.leaves()
    return rows


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        server.manage("restore", str(study_backup()))
        with server:
            root = Person(server, unique("root"))
            make_superuser(root)
            pupil = Builder(server, unique("pupil"), root.founds())
            pupil.teaches("dot", "add red")
            pupil.teaches("pair", "dot", "select left", "dot")
            pupil.leaves()
            moderators = (Builder(server, root.name, slug, root.token) for slug in (pupil.community, SLUG))
            return [row for moderator in moderators for row in moderating(moderator)]
