from rest_framework import serializers

from grammar.models import CommunityInvitation, Membership, Role


class MemberSerializer(serializers.ModelSerializer[Membership]):
    username = serializers.CharField(source="user.username", read_only=True)

    class Meta:
        model = Membership
        fields = ["username", "role", "banned", "ban_reason", "created_at"]
        read_only_fields = fields


class RoleSerializer(serializers.Serializer[None]):
    role = serializers.ChoiceField(Role.choices)


class CommunityInvitationSerializer(serializers.ModelSerializer[CommunityInvitation]):
    community = serializers.CharField(source="community.slug", read_only=True)
    community_name = serializers.CharField(source="community.name", read_only=True)
    username = serializers.CharField(source="user.username", read_only=True)
    sender = serializers.CharField(source="sender.username", allow_null=True, read_only=True)

    class Meta:
        model = CommunityInvitation
        fields = ["community", "community_name", "username", "sender", "created_at"]


class InvitationCodeSerializer(serializers.Serializer[None]):
    code = serializers.CharField(max_length=100, allow_blank=True, default="")
