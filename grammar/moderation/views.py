"""A community's queue and audit log, and what moderators do about people."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body, parameters
from accounts.queries import user_named
from grammar.models import AuditEntry, Rule
from grammar.moderation.bans import ban, lift_ban, set_suspended
from grammar.moderation.queue import Concern, queued_rules
from grammar.moderation.rules import block_rules_of, restore_rules_of
from grammar.moderation.serializers import (
    AuditEntrySerializer,
    BanSerializer,
    OptionalReasonSerializer,
    QueuedRuleSerializer,
    QueueFilterSerializer,
    ReasonSerializer,
    RuleCountSerializer,
)
from grammar.views import ForModerators


@extend_schema_view(get=extend_schema(parameters=[QueueFilterSerializer]))
class Queue(ForModerators, generics.ListAPIView[Rule]):
    """The rules that were reported, wait for approval, are often offered and never accepted, or are blocked."""

    queryset = Rule.objects.none()
    serializer_class = QueuedRuleSerializer

    def get_queryset(self) -> QuerySet[Rule]:
        return queued_rules(self.community, Concern(parameters(self.request, QueueFilterSerializer)["concern"]))


class AuditLog(ForModerators, generics.ListAPIView[AuditEntry]):
    """What owners, moderators and organisers have done, newest first."""

    queryset = AuditEntry.objects.none()
    serializer_class = AuditEntrySerializer

    def get_queryset(self) -> QuerySet[AuditEntry]:
        return self.community.audit_log.select_related("actor", "user").order_by("-pk")


class Ban(ForModerators):
    @extend_schema(request=BanSerializer, responses={204: None})
    def post(self, request: Request, slug: str, username: str) -> Response:
        """Shut someone out of the community, and close their sockets in it."""
        ban(user_named(username), self.community, moderator=signed_in(request), **body(request, BanSerializer))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, username: str) -> Response:
        """Lift a ban."""
        lift_ban(user_named(username), self.community, moderator=signed_in(request))
        return Response(status=204)


class BlockRules(ForModerators):
    @extend_schema(request=ReasonSerializer, responses=RuleCountSerializer)
    def post(self, request: Request, slug: str, username: str) -> Response:
        """Block all of an author's rules."""
        options = body(request, ReasonSerializer)
        count = block_rules_of(user_named(username), self.community, moderator=signed_in(request), **options)
        return Response({"rules": count})


class RestoreRules(ForModerators):
    @extend_schema(request=OptionalReasonSerializer, responses=RuleCountSerializer)
    def post(self, request: Request, slug: str, username: str) -> Response:
        """Restore the rules of an author that were blocked all at once."""
        options = body(request, OptionalReasonSerializer)
        count = restore_rules_of(user_named(username), self.community, moderator=signed_in(request), **options)
        return Response({"rules": count})


class Suspension(APIView):
    @extend_schema(request=ReasonSerializer, responses={204: None})
    def post(self, request: Request, username: str) -> Response:
        """Shut someone out of the whole site. For superusers."""
        set_suspended(user_named(username), True, superuser=signed_in(request), **body(request, ReasonSerializer))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Reinstate a suspended account. For superusers."""
        set_suspended(user_named(username), False, superuser=signed_in(request))
        return Response(status=204)
