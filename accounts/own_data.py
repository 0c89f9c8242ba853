from accounts.models import User
from accounts.personal_data import exported
from accounts.queries import friend_ids


@exported
def account(user: User) -> object:
    fields = ["username", "email", "about", "timezone", "date_joined", "last_login"]
    return {field: getattr(user, field) for field in fields}


@exported
def tokens(user: User) -> object:
    return list(user.tokens.values("name", "created_at"))


@exported
def friends(user: User) -> object:
    return sorted(User.objects.filter(pk__in=friend_ids(user.pk)).values_list("username", flat=True))


@exported
def muted(user: User) -> object:
    return sorted(user.mutes.values_list("author__username", flat=True))
