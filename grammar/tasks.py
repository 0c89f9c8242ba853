from celery import shared_task

from grammar.definitions import induce_pending, request_induction
from grammar.embargoes import share_held_back
from grammar.log import communities_due_a_snapshot
from grammar.models import Definition, DefinitionStatus
from grammar.queueing import sweep
from grammar.replicas import write_snapshot


@shared_task
def induce_definitions(community_id: int) -> None:
    induce_pending(community_id)


@shared_task
def sweep_definitions() -> None:
    """Picks up what a crash or a lost message left pending."""
    pending = Definition.objects.filter(status=DefinitionStatus.PENDING)
    for community_id in pending.values_list("community", flat=True).distinct():
        request_induction(community_id)


@shared_task
def sweep_embargoes() -> None:
    share_held_back()


@shared_task
def write_snapshots() -> None:
    sweep(write_snapshot, communities_due_a_snapshot())
