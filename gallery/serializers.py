from rest_framework import serializers

from gallery.models import Item, Remix


class CreditSerializer(serializers.Serializer[Remix]):
    author = serializers.CharField(source="author.username", allow_null=True)
    key = serializers.CharField(source="public_source.key", allow_null=True)
    title = serializers.CharField(source="public_source.title", allow_null=True)


class ItemSerializer(serializers.ModelSerializer[Item]):
    author = serializers.CharField(source="author.username", read_only=True)
    community = serializers.CharField(source="build.community.slug", read_only=True)
    public = serializers.BooleanField(
        source="build.community.public", read_only=True, help_text="Otherwise only the community's members can see it."
    )
    likes = serializers.IntegerField(source="like_count", read_only=True)
    liked = serializers.BooleanField(read_only=True, help_text="By you.")
    remix_of = CreditSerializer(source="build.remix", read_only=True, allow_null=True)

    class Meta:
        model = Item
        read_only_fields = ["key", "title", "version", "size", "listed", "timelapse", "hidden", "published_at"]
        fields = [*read_only_fields, "author", "community", "public", "likes", "liked", "remix_of"]


class ItemDetailSerializer(ItemSerializer):
    helpers = serializers.SerializerMethodField(help_text="Who else took steps in it.")

    class Meta(ItemSerializer.Meta):
        fields = [*ItemSerializer.Meta.fields, "helpers"]

    def get_helpers(self, item: Item) -> list[str]:
        steps = item.build.steps.filter(version__lte=item.version, builder__isnull=False).exclude(builder=item.author)
        return sorted(steps.values_list("builder__username", flat=True).distinct())


class PublishingSerializer(serializers.Serializer[None]):
    title = serializers.CharField(max_length=100)
    listed = serializers.BooleanField(required=False, help_text="False shares it by its link alone.")
    timelapse = serializers.BooleanField(required=False, help_text="True shows its steps, and the words typed.")


class PublicationSerializer(serializers.Serializer[object]):
    item = ItemSerializer(allow_null=True)
