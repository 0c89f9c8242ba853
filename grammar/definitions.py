"""From a finished definition to rules in the community's log."""

import logging
from collections.abc import Collection, Sequence

from django.db import transaction

from accounts.news import user_group
from grammar.announcements import announce
from grammar.domains import is_private
from grammar.engine.entries import RuleAdded
from grammar.engine.errors import Refusal
from grammar.engine.induction import Induction, Proposal, Step
from grammar.engine.language import Language
from grammar.log import append
from grammar.models import UNSHARED, Community, Definition, DefinitionStatus, Embargo, Rule, RuleStatus
from grammar.queries import rule_summary, speaker_of
from grammar.queueing import queue
from grammar.replicas import language_of
from grammar.statuses import ENGINE_STATUS, first_status, lock

logger = logging.getLogger(__name__)


@transaction.atomic(savepoint=False)
def record_definition(
    community: Community,
    author_id: int,
    phrase: str,
    steps: Sequence[Step],
    dropped: Sequence[str] = (),
    embargo: Embargo | None = None,
) -> Definition:
    # Locked so that ids follow the order of commits, which is the order of induction.
    lock(community)
    return community.definitions.create(
        author_id=author_id,
        phrase=phrase,
        steps=[{"words": step.words, "formula": step.formula} for step in steps],
        dropped=list(dropped),
        embargo=embargo if embargo and embargo.pins_language else None,
    )


def request_induction(community_id: int) -> None:
    queue("grammar.tasks.induce_definitions", community_id)


def induce_pending(community_id: int) -> None:
    """Oldest first, since a definition may use the phrases before it. Any number of workers may run this at once."""
    pending = Definition.objects.filter(community=community_id, status=DefinitionStatus.PENDING)
    while definition := pending.select_related("community").order_by("pk").first():
        induce(definition, language_of(definition.community))


def induce(definition: Definition, language: Language) -> None:
    """A definition that cannot be induced is marked as failed, so that it never holds up those behind it."""
    if definition.author is None:
        return _fail(definition, "Its author has left.")
    speaker = speaker_of(definition.author, definition.embargo)
    try:
        induction = language.induce(speaker, definition.phrase, [Step(**step) for step in definition.steps])
    except Refusal as refusal:
        return _fail(definition, refusal.message)
    except Exception:
        logger.exception("Could not induce %s", definition)
        return _fail(definition, "The server could not make rules from it.")
    return _store(definition, induction)


def induced_rules(definition_id: int) -> list[dict[str, object]] | None:
    """None while the definition is pending."""
    definition = Definition.objects.defer("steps").get(pk=definition_id)
    if definition.status == DefinitionStatus.FAILED:
        raise Refusal("induction_failed", f"Your steps are kept, but the phrase was not taught. {definition.failure}")
    return _usable_rules(definition) if definition.status == DefinitionStatus.INDUCED else None


def _usable_rules(definition: Definition) -> list[dict[str, object]]:
    rules = Rule.objects.usable_by(definition.author_id).filter(pk__in=definition.rules.values("pk")).order_by("pk")
    return [rule_summary(*row) for row in rules.values_list("pk", "pattern", "author")]


def _settle(definition: Definition, status: DefinitionStatus, failure: str = "") -> bool:
    """False if another worker got there first."""
    still_pending = Definition.objects.filter(pk=definition.pk, status=DefinitionStatus.PENDING)
    return bool(still_pending.update(status=status, failure=failure))


def _fail(definition: Definition, failure: str) -> None:
    _settle(definition, DefinitionStatus.FAILED, failure)


@transaction.atomic
def _store(definition: Definition, induction: Induction) -> None:
    if definition.author is None or not _settle(definition, DefinitionStatus.INDUCED):
        return
    status = RuleStatus.PRIVATE if _held_back(definition) else first_status(definition.community, definition.author)
    kept = [proposal for proposal in induction.proposals if proposal.key not in definition.dropped]
    added, rule_ids = add_rules(definition, kept, induction.builds_on, status)
    if added and not definition.author.is_system:  # A starter phrasebook is taught before anyone is there to hear.
        _announce(definition, status)
    append(definition.community, [*added, induction.defined(rule_ids)])


def add_rules(
    definition: Definition, proposals: Sequence[Proposal], builds_on: Collection[int], status: RuleStatus
) -> tuple[list[RuleAdded], list[int]]:
    """The entries, which the caller must log, for the rules that are new; and the ids of all that it gives."""
    logged = ENGINE_STATUS[status]
    # Made of sample values, so that sharing a rule shares none of the titles, names and places that it was taught with.
    masked = is_private(definition.community) and status == RuleStatus.PRIVATE
    added = []
    rule_ids = []
    for proposal in proposals:
        if proposal.existing:
            if proposal.existing.status != "blocked":
                rule_ids.append(proposal.existing.id)
            continue
        rule = Rule.objects.create(
            community=definition.community,
            definition=definition,
            author_id=definition.author_id,
            pattern=proposal.text,
            symbols=proposal.pattern,
            meaning=proposal.meaning,
            example=proposal.example if masked else definition.phrase,
            status=status,
            created_at=definition.created_at,
        )
        rule_ids.append(rule.pk)
        added.append(RuleAdded(rule.pk, proposal.pattern, rule.meaning, rule.author_id, rule.example, logged))
    definition.rules.add(*rule_ids)
    definition.builds_on.add(*builds_on)
    return added, rule_ids


def _held_back(definition: Definition) -> bool:
    if definition.embargo_id is None:
        return False
    # Locked so that an embargo that is being lifted either finds these rules or is seen to be over.
    lock(definition.community)
    return Embargo.objects.filter(pk=definition.embargo_id, lifted=False).exists()


def _announce(definition: Definition, status: RuleStatus) -> None:
    author_alone = status in UNSHARED and definition.author_id
    group = user_group(author_alone) if author_alone else definition.community.group
    announce(group, definition.community_id, definition.author_id, definition.phrase, _usable_rules(definition))
