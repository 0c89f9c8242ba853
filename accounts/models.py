from typing import ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Greatest, Least, Lower

SYSTEM_USERNAME = "naturalize"


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.alias(folded=Lower("username")).get(folded=Lower(models.Value(username)))


class User(auth.AbstractUser):
    is_system = models.BooleanField(default=False, help_text="The author of the starter phrasebooks.")
    timezone = models.CharField(max_length=64, default="UTC", help_text="An IANA name, such as Europe/Paris.")
    about = models.CharField(max_length=500, blank=True)
    circle_stamp = models.UUIDField(null=True, editable=False, help_text="Changes with their friends and mutes.")

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_unique_in_any_case")]


class Token(models.Model):
    """An API key. Only its hash is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"token {self.pk}"


class Friendship(models.Model):
    """A friend request, and the friendship that it becomes."""

    sender = models.ForeignKey(User, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(User, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("sender", "receiver"), Greatest("sender", "receiver"), name="one_friendship_a_pair"
            )
        ]

    def __str__(self) -> str:
        return f"friendship {self.pk}"


class Mute(models.Model):
    """The user is offered none of the author's rules."""

    user = models.ForeignKey(User, models.CASCADE, related_name="mutes", db_index=False)
    author = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "author"], name="one_mute_a_pair")]

    def __str__(self) -> str:
        return f"mute {self.pk}"
