from rest_framework import serializers

from grammar.domains import installed_domains
from worlds.models import Build


class NewCommunitySerializer(serializers.Serializer[None]):
    slug = serializers.SlugField(max_length=50)
    name = serializers.CharField(max_length=100)
    world = serializers.ChoiceField(list(installed_domains()))
    starter = serializers.BooleanField(default=True, help_text="False begins with the bare core language.")
    public = serializers.BooleanField(default=True, help_text="False admits people only by invitation.")


class BuildSerializer(serializers.ModelSerializer[Build]):
    community = serializers.CharField(source="community.slug", read_only=True)
    world = serializers.CharField(source="community.world", read_only=True)
    owner = serializers.CharField(source="owner.username", read_only=True)

    class Meta:
        model = Build
        fields = ["id", "name", "community", "world", "owner", "version", "created_at", "updated_at"]
        read_only_fields = ["version", "updated_at"]
