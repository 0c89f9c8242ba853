from django.urls import URLPattern, URLResolver, include, path

from contests.api import contests, entries, plans

_round = [
    path("target/", contests.RoundTarget.as_view()),
    path("standings/", contests.Standings.as_view()),
    path("ballot/", entries.Ballot.as_view()),
    path("entries/", entries.YourEntries.as_view()),
    path("end-phase/", plans.EndPhase.as_view()),
]
_contest: list[URLPattern | URLResolver] = [
    path("", contests.ContestDetail.as_view()),
    path("plan/", plans.ContestPlan.as_view()),
    path("results.csv", contests.Results.as_view()),
    path("entrants/", plans.Entrants.as_view()),
    path("entrants/<int:entrant>/disqualify/", plans.DisqualifyEntrant.as_view()),
    path("rounds/<int:number>/", include(_round)),
]
_entry = [
    path("", entries.EntryDetail.as_view()),
    path("progress/", entries.Progress.as_view()),
    path("submissions/", entries.Submissions.as_view()),
    path("picture/", entries.Picture.as_view()),
    path("timelapse/", entries.TimeLapse.as_view()),
    path("vote/", entries.YourVote.as_view()),
    path("mark/", entries.YourMark.as_view()),
    path("disqualify/", entries.DisqualifyAuthor.as_view()),
]
urlpatterns = [
    path("communities/<slug:slug>/contests/", plans.NewContest.as_view()),
    path("contest-templates/", plans.Templates.as_view()),
    path("targets/", plans.Targets.as_view()),
    path("contests/", contests.ContestList.as_view()),
    path("contests/<int:id>/", include(_contest)),
    path("builds/<int:pk>/entry/", entries.EntryOfBuild.as_view()),
    path("entries/<uuid:entry>/", include(_entry)),
]
