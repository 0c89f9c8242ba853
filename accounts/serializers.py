from typing import Any

from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from rest_framework import serializers

from accounts.models import User


class SignUpSerializer(serializers.Serializer[None]):
    username = serializers.CharField(max_length=40, validators=[UnicodeUsernameValidator()])
    password = serializers.CharField(max_length=1_000, trim_whitespace=False, validators=[validate_password])


class CredentialsSerializer(serializers.Serializer[None]):
    username = serializers.CharField(max_length=150)
    password = serializers.CharField(max_length=1_000, trim_whitespace=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        user = authenticate(username=User.normalize_username(attrs["username"]), password=attrs["password"])
        if user is None:
            raise serializers.ValidationError("That username and password do not match.")
        return {"user": user}


class TokenSerializer(serializers.Serializer[None]):
    token = serializers.CharField()


class UserSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = read_only_fields = ["id", "username", "is_superuser"]


class SessionSerializer(serializers.Serializer[dict[str, User | None]]):
    user = UserSerializer(allow_null=True)
