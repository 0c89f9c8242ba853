from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.validators import RegexValidator
from rest_framework import serializers

from accounts.models import Token, User
from accounts.queries import find_user


def _password(*validators: Any) -> serializers.CharField:
    return serializers.CharField(max_length=1_000, trim_whitespace=False, validators=list(validators))


@cache
def _zones() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones()}


class TimeZoneField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        zone = _zones().get(super().to_internal_value(data).casefold().replace(" ", "_"))
        if zone is None:
            raise serializers.ValidationError("Give a time zone by its IANA name, such as Europe/Paris.")
        return zone


class SignUpSerializer(serializers.Serializer[None]):
    username = serializers.CharField(
        max_length=40,
        # A name of dots alone could not be part of an address.
        validators=[UnicodeUsernameValidator(), RegexValidator(r"\w", "A name needs a letter or a digit.")],
    )
    password = _password(validate_password)
    token = serializers.BooleanField(default=True, help_text="False makes none, for a browser that will log in.")


class CredentialsSerializer(serializers.Serializer[None]):
    username = serializers.CharField(max_length=150)
    password = _password()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        user = authenticate(username=User.normalize_username(attrs["username"]), password=attrs["password"])
        if user is None:
            raise serializers.ValidationError("That username and password do not match.")
        return {**attrs, "user": user}


class NewTokenSerializer(CredentialsSerializer):
    name = serializers.CharField(max_length=100, allow_blank=True, default="", help_text="What the token is for.")


class IssuedTokenSerializer(serializers.ModelSerializer[Token]):
    class Meta:
        model = Token
        fields = read_only_fields = ["id", "name", "created_at"]


class TokenSerializer(serializers.Serializer[None]):
    token = serializers.CharField()


class SignedUpSerializer(serializers.Serializer[None]):
    token = serializers.CharField(allow_null=True)


class UserSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = read_only_fields = ["id", "username", "is_superuser", "timezone"]


class SessionSerializer(serializers.Serializer[dict[str, User | None]]):
    user = UserSerializer(allow_null=True)


class UsernameSerializer(serializers.Serializer[None]):
    """Names someone else."""

    username = serializers.CharField(max_length=150)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        user = find_user(attrs["username"])
        if user is None:
            raise serializers.ValidationError({"username": "Nobody has that name."})
        return {"user": user}


class ProfileSerializer(serializers.ModelSerializer[User]):
    friendship = serializers.ChoiceField(["none", "sent", "received", "friends"], read_only=True)
    muted = serializers.BooleanField(read_only=True)

    class Meta:
        model = User
        fields = ["username", "about", "date_joined", "is_active", "is_system", "friendship", "muted"]
        read_only_fields = fields


class OwnProfileSerializer(serializers.ModelSerializer[User]):
    timezone = TimeZoneField()

    class Meta:
        model = User
        fields = ["username", "email", "about", "timezone"]
        read_only_fields = ["username", "email"]


class PasswordSerializer(serializers.Serializer[None]):
    password = _password()

    def validate_password(self, password: str) -> str:
        if not self.context["request"].user.check_password(password):
            raise serializers.ValidationError("That is not your password.")
        return password


class PasswordChangeSerializer(PasswordSerializer):
    new_password = _password(validate_password)


class EmailChangeSerializer(PasswordSerializer):
    email = serializers.EmailField(max_length=254, allow_blank=True)


class ResetRequestSerializer(serializers.Serializer[None]):
    email = serializers.EmailField(max_length=254)


class ResetSerializer(serializers.Serializer[None]):
    key = serializers.CharField(max_length=100, help_text="What follows the # in the link.")
    new_password = _password(validate_password)
