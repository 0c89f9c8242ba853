"""The Django admin. It only shows rows: whatever it changes, it changes through the services that the API calls."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from accounts.models import User
from accounts.recovery import reset_path
from grammar.audit import audit
from grammar.engine.errors import Refusal
from grammar.models import AuditEntry, Community, Membership, Role, Rule
from grammar.moderation import bans, rules
from grammar.moderation.serializers import REASON_CHARACTERS
from grammar.people.services import change_settings, set_role

Row = TypeVar("Row", bound=Model)

admin.site.site_header = admin.site.site_title = "Naturalize"
admin.site.unregister(Group)
admin.site.disable_action("delete_selected")


class ReasonForm(ActionForm):
    reason = forms.CharField(required=False, max_length=REASON_CHARACTERS)


class ServiceAdmin(admin.ModelAdmin[Row]):
    action_form = ReasonForm
    ordering = ["-pk"]

    def get_fields(self, request: HttpRequest, obj: Row | None = None) -> list[Any]:
        """A row's page shows no more than its line in the list: no password hash, code or definition."""
        return list(self.list_display)

    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return isinstance(request.user, User) and request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False


def action(name: str, service: Callable[[Any, User, str], object], *, needs_reason: bool = False) -> Any:
    """An admin action that calls a service with each chosen row, the superuser, and the reason that they typed."""

    def run(page: ServiceAdmin[Any], request: HttpRequest, rows: QuerySet[Any]) -> None:
        assert isinstance(request.user, User)
        reason = request.POST.get("reason", "").strip()
        if needs_reason and not reason:
            page.message_user(request, "Give a reason.", messages.ERROR)
            return
        for row in rows:
            try:
                outcome = service(row, request.user, reason)
            except (Refusal, PermissionDenied) as refusal:
                page.message_user(request, f"{row}: {refusal}", messages.ERROR)
            else:
                page.message_user(request, f"{row}: {outcome if isinstance(outcome, str) else 'done'}")

    run.__name__ = name
    return run


def _reset_link(user: User, superuser: User, reason: str) -> str:
    audit(None, superuser, "make_reset_link", user=user, reason=reason)
    return f"have them open {reset_path(user)} on this site"


@admin.register(User)
class UserAdmin(ServiceAdmin[User]):
    list_display = ["username", "email", "is_active", "is_superuser", "date_joined", "last_login"]
    list_filter = ["is_active", "is_superuser"]
    search_fields = ["username", "email"]
    actions = [
        action(
            "suspend", lambda user, by, why: bans.set_suspended(user, True, superuser=by, reason=why), needs_reason=True
        ),
        action("reinstate", lambda user, by, why: bans.set_suspended(user, False, superuser=by, reason=why)),
        action("make_a_link_to_reset_the_password", _reset_link),
    ]


@admin.register(Community)
class CommunityAdmin(ServiceAdmin[Community]):
    list_display = ["slug", "name", "world", "public", "needs_approval", "founder", "created_at"]
    list_select_related = ["founder"]
    search_fields = ["slug", "name"]
    actions = [
        action("make_public", lambda community, by, why: change_settings(community, owner=by, public=True)),
        action("make_by_invitation", lambda community, by, why: change_settings(community, owner=by, public=False)),
    ]


def _role_action(role: Role) -> Any:
    return action(f"make_{role}", lambda member, by, why: set_role(member.user, member.community, role, owner=by))


@admin.register(Membership)
class MembershipAdmin(ServiceAdmin[Membership]):
    list_display = ["user", "community", "role", "banned"]
    list_filter = ["role", "banned"]
    search_fields = ["user__username", "community__slug"]
    actions = [
        action(
            "ban",
            lambda member, by, why: bans.ban(member.user, member.community, moderator=by, reason=why),
            needs_reason=True,
        ),
        action(
            "lift_ban", lambda member, by, why: bans.lift_ban(member.user, member.community, moderator=by, reason=why)
        ),
        *map(_role_action, Role),
    ]


@admin.register(Rule)
class RuleAdmin(ServiceAdmin[Rule]):
    list_display = ["pattern", "community", "author", "status", "offers", "created_at"]
    list_select_related = ["community", "author"]
    list_filter = ["status"]
    search_fields = ["pattern", "author__username", "community__slug"]
    actions = [
        action("block", lambda rule, by, why: rules.block_rule(rule, moderator=by, reason=why), needs_reason=True),
        action("restore", lambda rule, by, why: rules.restore_rule(rule, moderator=by, reason=why)),
        action("approve", lambda rule, by, why: rules.approve_rule(rule, moderator=by)),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rule]:
        return Rule.objects.moderated()


@admin.register(AuditEntry)
class AuditEntryAdmin(ServiceAdmin[AuditEntry]):
    list_display = ["created_at", "community", "actor", "action", "subject", "user", "reason"]
    list_select_related = ["community", "actor", "user"]
    list_filter = ["action"]
    search_fields = ["community__slug", "actor__username", "user__username", "subject"]
