"""What contests keep about a person."""

from accounts.models import User
from accounts.personal_data import before_deletion, exported
from contests.boards import refresh_all
from contests.models import Contest, Entrant, Entry, Mark, Round, Submission, Vote
from contests.receivers import protect_ended_rounds
from contests.schedule import lock


@exported
def contests(user: User) -> dict[str, object]:
    where = ("entry__round__contest__name", "entry__round__name", "entry__category")
    submissions = Submission.objects.filter(entry__entrant__user=user)
    return {
        "joined": list(
            Entrant.objects.filter(user=user).values("contest__name", "joined_at", "disqualified", "reason")
        ),
        "submissions": list(submissions.values(*where, "submitted_at", "commands", "verdict", "reason", "words")),
        "votes": list(Vote.objects.filter(voter=user).values(*where, "entry")),
        "marks": list(Mark.objects.filter(judge=user).values(*where, "entry", "value")),
    }


@before_deletion
def leave_contests(user: User) -> None:
    """Final places stay, without the name or the work, so that nobody else's result changes."""
    protect_ended_rounds(user_id=user.pk)
    # Bans go with the account, which must not make these count again.
    barring = user.memberships.filter(banned=True).values("community")
    barred = Round.objects.filter(closed=False, contest__community__in=barring)
    Vote.objects.filter(voter=user, round__in=barred).delete()
    Mark.objects.filter(judge=user, entry__round__in=barred).delete()
    for contest in Contest.objects.filter(entrants__user=user).order_by("pk"):
        lock(contest)
        Entry.objects.filter(entrant__user=user, round__contest=contest, round__closed=False).delete()
        submissions = Submission.objects.filter(entry__entrant__user=user, entry__round__contest=contest)
        submissions.update(commands="[]", bill=None, timelapse=b"", picture=b"")
        contest.entrants.filter(user=user).update(user=None, reason="")
        refresh_all(contest)
