"""The routes under `/api/rules/ID/` that change a rule's standing."""

from functools import cached_property

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body
from grammar.authoring import share_rule, withdraw_rule
from grammar.models import Community, Role, Rule
from grammar.moderation import rules
from grammar.moderation.serializers import (
    BlockSerializer,
    OptionalReasonSerializer,
    ReasonSerializer,
    RelatedRulesSerializer,
    RestoreSerializer,
    RuleStandingSerializer,
)
from grammar.roles import holds, require


class OnRule(APIView):
    throttle_scope = "moderation"

    @cached_property
    def rule(self) -> Rule:
        user = signed_in(self.request)
        named = Rule.objects.filter(pk=self.kwargs["pk"], community__in=Community.objects.open_to(user))
        rule = get_object_or_404(named.select_related("community"))
        if named.visible_to(user).exists() or (holds(user, rule.community, Role.MODERATOR) and named.moderated()):
            return rule
        raise Http404


class OnModeratedRule(OnRule):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        require(signed_in(request), self.rule.community, Role.MODERATOR)


def _standing(rule: Rule) -> Response:
    return Response(RuleStandingSerializer(rule).data)


class Share(OnRule):
    @extend_schema(request=None, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Share a rule of yours. If an equal one is shared already, yours merges into it, and that is the answer."""
        return _standing(share_rule(self.rule, author=signed_in(request)))


class Withdraw(OnRule):
    @extend_schema(request=None, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Take a rule of yours out of the language."""
        return _standing(withdraw_rule(self.rule, author=signed_in(request)))


class Report(OnRule):
    throttle_scope = "reports"

    @extend_schema(request=ReasonSerializer, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Ask the moderators to look at a rule."""
        return _standing(rules.report_rule(self.rule, reporter=signed_in(request), **body(request, ReasonSerializer)))


class Block(OnModeratedRule):
    @extend_schema(responses=RelatedRulesSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The rules that a block can take along."""
        related = {"siblings": rules.siblings_of(self.rule), "dependants": rules.dependants_of(self.rule)}
        listed = {name: found.select_related("author").order_by("pk") for name, found in related.items()}
        return Response(RelatedRulesSerializer(listed).data)

    @extend_schema(request=BlockSerializer, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Block a rule."""
        return _standing(rules.block_rule(self.rule, moderator=signed_in(request), **body(request, BlockSerializer)))


class Restore(OnModeratedRule):
    @extend_schema(request=RestoreSerializer, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Undo a block."""
        options = body(request, RestoreSerializer)
        return _standing(rules.restore_rule(self.rule, moderator=signed_in(request), **options))


class Approve(OnModeratedRule):
    @extend_schema(request=None, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Share a rule that is waiting for approval."""
        return _standing(rules.approve_rule(self.rule, moderator=signed_in(request)))


class Decline(OnModeratedRule):
    @extend_schema(request=OptionalReasonSerializer, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Leave a rule that is waiting for approval to its author alone."""
        options = body(request, OptionalReasonSerializer)
        return _standing(rules.decline_rule(self.rule, moderator=signed_in(request), **options))


class Keep(OnModeratedRule):
    @extend_schema(request=OptionalReasonSerializer, responses=RuleStandingSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Take a rule off the queue, and leave it in the language."""
        options = body(request, OptionalReasonSerializer)
        return _standing(rules.keep_rule(self.rule, moderator=signed_in(request), **options))
