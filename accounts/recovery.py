"""Getting back into an account whose password is forgotten."""

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from rest_framework.exceptions import ValidationError

from accounts.models import User
from accounts.services import set_password
from accounts.tasks import send_email

_LETTER = """\
Someone asked to reset the password of {username} on Naturalize. To choose a new one, open this link:

{link}

It works once, for {hours} hours. If you did not ask for it, you need do nothing.
"""


def reset_path(user: User) -> str:
    """The secret is in the fragment, which browsers send to no server and no log."""
    return f"/reset-password#{user.pk}.{default_token_generator.make_token(user)}"


def request_reset(email: str) -> None:
    """It answers alike whether or not an account has the address."""
    if not settings.SENDS_EMAIL:
        raise ValidationError("This site sends no email. Ask its administrator for a link to reset your password.")
    for user in User.objects.filter(email__iexact=email, is_active=True):
        link = settings.PUBLIC_URL + reset_path(user)
        text = _LETTER.format(username=user.username, link=link, hours=settings.PASSWORD_RESET_TIMEOUT // 3600)
        send_email.delay(user.email, "Reset your Naturalize password", text)


def reset_password(*, key: str, new_password: str) -> User:
    user_id, _, token = key.partition(".")
    user = User.objects.filter(pk=int(user_id), is_active=True).first() if user_id.isdecimal() else None
    if user is None or not default_token_generator.check_token(user, token):
        raise ValidationError("That link has expired or has been used. Ask for another.")
    set_password(user, new_password)
    return user
