"""A person's part in the gallery. Deleting the account takes their items and likes, and leaves others' remixes."""

from django.db.models import F

from accounts.models import User
from accounts.personal_data import exported
from gallery.models import ItemReport


@exported
def gallery_items(user: User) -> object:
    return list(user.gallery_items.order_by("pk").values("key", "build", "title", "listed", "hidden", "published_at"))


@exported
def likes(user: User) -> object:
    return [{"item": key, "at": at} for key, at in user.likes.order_by("pk").values_list("item__key", "created_at")]


@exported
def reports_of_items(user: User) -> object:
    return list(ItemReport.objects.filter(reporter=user).values("reason", "created_at", key=F("item__key")))
