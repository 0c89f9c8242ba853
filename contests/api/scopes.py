"""What a contest route is about, found as its caller may see it."""

from functools import cached_property

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.views import APIView

from accounts.authentication import viewer_of
from accounts.models import User
from contests.models import Contest, Round
from contests.schedule import keep_time

PAGE_OF_A_CATEGORY = [OpenApiParameter("category"), OpenApiParameter("page", int), OpenApiParameter("page_size", int)]


class Watchable(APIView):
    """A public contest can be read without an account."""

    permission_classes = [IsAuthenticatedOrReadOnly]

    @property
    def viewer(self) -> User | None:
        return viewer_of(self.request)

    def found(self, contest_id: int) -> Contest:
        contests = Contest.objects.visible_to(self.viewer).select_related("community", "organiser")
        contest = contests.filter(pk=contest_id).first()
        if contest is None:
            raise Http404 if self.viewer else NotAuthenticated
        keep_time(contest)
        return contest


class InContest(Watchable):
    @cached_property
    def contest(self) -> Contest:
        return self.found(self.kwargs["id"])


class InRound(InContest):
    @cached_property
    def round(self) -> Round:
        return get_object_or_404(self.contest.rounds, number=self.kwargs["number"])
