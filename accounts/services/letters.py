"""Composing password-reset and address-confirmation mail.

A mail is composed as it is sent, so the outbox stores no link.
"""

from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlsafe_base64_encode

from accounts import mail
from accounts.models import OutgoingMail, User
from accounts.services import addresses


def write(*, user: User, purpose: str, language: str, origin: str) -> EmailMessage:
    if purpose == OutgoingMail.Purpose.RESET:
        keys = [urlsafe_base64_encode(b"%d" % user.pk), default_token_generator.make_token(user)]
        path = reverse("accounts:password_reset_confirm", args=keys)
    else:
        token = addresses.token_for(user, addresses.CONFIRM)
        path = reverse("accounts:confirm_address", args=[token])
    with translation.override(language):
        return mail.compose(
            f"mail/{purpose}.txt", {"user": user, "link": origin + path}, to=user.email
        )
