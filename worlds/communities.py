"""Founding a community. It is here, and not in `grammar`, because a starter phrasebook is a script for a world."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from accounts.models import User
from accounts.quotas import check_room
from accounts.services import system_author
from grammar.domains import installed_domains
from grammar.engine.entries import Entry
from grammar.engine.errors import Refusal
from grammar.engine.tokens import spelled
from grammar.log import append
from grammar.models import Community, Definition, DefinitionStatus, Role, Rule, RuleStatus
from worlds.language.starters import Lesson, starter_lessons

MOST_COMMUNITIES = 200


def found_community(
    *, slug: str, name: str, world: str, starter: bool, founder: User | None, public: bool = True
) -> Community:
    if founder:
        check_room(
            Community.objects.filter(founder=founder), MOST_COMMUNITIES, "communities", advice="Delete one first."
        )
    # Taught before the transaction begins, as on SQLite that holds up every other writer.
    lessons = starter_lessons(installed_domains()[world]) if starter else []
    with transaction.atomic():
        try:
            community = Community.objects.create(slug=slug, name=name, world=world, founder=founder, public=public)
        except IntegrityError:
            raise Refusal("slug_taken", f"There is already a community called “{slug}”.") from None
        if founder:
            community.memberships.create(user=founder, role=Role.OWNER)
        if lessons:
            _store(community, lessons)
    return community


def found_default_communities() -> None:
    """One for each domain, named after it."""
    for world in installed_domains():
        if not Community.objects.filter(slug=world).exists():
            found_community(slug=world, name=world.capitalize(), world=world, starter=True, founder=None)


def _store(community: Community, lessons: Sequence[Lesson]) -> None:
    """The rows and log entries that inducing each definition in turn would leave, in a few statements."""
    author = system_author()
    ours = {"community": community, "author": author}
    definitions = Definition.objects.bulk_create(
        Definition(
            **ours,
            phrase=lesson.phrase,
            steps=[step._asdict() for step in lesson.steps],
            status=DefinitionStatus.INDUCED,
        )
        for lesson in lessons
    )
    taught = list(zip(definitions, lessons, strict=True))
    rules = Rule.objects.bulk_create(
        Rule(
            **ours,
            definition=definition,
            pattern=spelled(rule.pattern),
            symbols=rule.pattern,
            meaning=rule.meaning,
            example=rule.example,
            status=RuleStatus.SHARED,
            created_at=definition.created_at,
        )
        for definition, lesson in taught
        for rule in lesson.added
    )
    ids = {number: rule.pk for number, rule in enumerate(rules, 1)}
    gives, uses = Definition.rules.through, Definition.builds_on.through
    gives.objects.bulk_create(
        gives(definition=definition, rule_id=ids[number])
        for definition, lesson in taught
        for number in set(lesson.defined.rules)
    )
    uses.objects.bulk_create(
        uses(definition=definition, rule_id=ids[number]) for definition, lesson in taught for number in lesson.builds_on
    )
    entries: list[Entry] = []
    for lesson in lessons:
        entries += (replace(rule, id=ids[rule.id], author=author.pk) for rule in lesson.added)
        entries.append(replace(lesson.defined, user=author.pk, rules=tuple(ids[each] for each in lesson.defined.rules)))
    append(community, entries)
