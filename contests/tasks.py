from celery import shared_task

from contests import boards
from contests.judging import judge_pending
from contests.models import Submission, Verdict
from contests.schedule import rounds_due, settle


@shared_task
def judge_submission(submission_id: int) -> None:
    judge_pending(Submission.objects.filter(pk=submission_id))


@shared_task
def refresh_standings(round_id: int) -> None:
    """It may have been waiting while the round closed, and must then leave the final standings alone."""
    boards.refresh(round_id, unless_closed=True)


@shared_task
def settle_contest(contest_id: int) -> None:
    settle(contest_id)


@shared_task
def sweep_contests() -> None:
    """Keeps time, and picks up what a crash, an outage or a lost message left undone."""
    for contest_id in set(rounds_due().values_list("contest", flat=True)):
        settle_contest.delay(contest_id)
    for round_id in boards.boards_due().values_list("pk", flat=True):
        refresh_standings.delay(round_id)
    for submission_id in Submission.objects.filter(verdict=Verdict.PENDING).values_list("pk", flat=True):
        judge_submission.delay(submission_id)
