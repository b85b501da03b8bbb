"""E-mail addresses: confirming them, and queueing the account mail that may go to them."""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.utils import translation
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts import mail
from accounts.limits import RateLimit
from accounts.models import EmailState, OutgoingMail, User
from accounts.preferences import preferences_of

CONFIRM = "confirm-address"
CONFIRM_WITHIN = timedelta(days=3)
CONFIRMATIONS_TO_MAILBOX = RateLimit("confirmations-to", count=3, seconds=86400)
CONFIRMATIONS_FROM_ACCOUNT = RateLimit("confirmations-by", count=5, seconds=86400)
CONFIRMATIONS_FROM_NETWORK = RateLimit("confirmations-from", count=100, seconds=86400)


def change_address(*, user: User, address: str) -> None:
    """Store an address. A new one is unconfirmed, and mail queued for the old is dropped."""
    if address.casefold() != user.email.casefold():
        user.email_state = EmailState.PENDING
        user.outgoing_mail.all().delete()
    user.email = address
    user.save(update_fields=["email", "email_state"])


def needs_confirming(user: User) -> bool:
    is_unconfirmed = bool(user.email) and user.email_state != EmailState.CONFIRMED
    return is_unconfirmed and not mail.goes_to_console()


def ask_to_confirm(*, user: User, network: str) -> bool:
    """Queue a mail to confirm the user's address. Return False if a rate limit refuses it."""
    limits = [
        (CONFIRMATIONS_FROM_NETWORK, network),
        (CONFIRMATIONS_FROM_ACCOUNT, user.pk),
        (CONFIRMATIONS_TO_MAILBOX, mailbox(user.email)),
    ]
    if any(limit.exceeded(key) for limit, key in limits):
        return False
    if not all(limit.allow(key) for limit, key in limits):
        return False
    _queue(user, OutgoingMail.Purpose.CONFIRMATION)
    return True


def ask_to_reset(*, user: User, network: str) -> None:
    """Queue a password reset mail, or a confirmation mail if the address was never confirmed."""
    if user.email_state == EmailState.PENDING:
        ask_to_confirm(user=user, network=network)
    else:
        _queue(user, OutgoingMail.Purpose.RESET)


def confirm(*, user: User) -> None:
    # The filter keeps an address that was changed meanwhile unconfirmed.
    User.objects.filter(pk=user.pk, email=user.email).update(email_state=EmailState.CONFIRMED)


def language_of(user: User) -> str:
    """Return the user's preferred language, or else that of the current request."""
    preferred = preferences_of(user)["language"]
    return str(translation.get_language()) if preferred == "auto" else preferred


def mailbox(address: str) -> str:
    """Return a key that is the same for the usual aliases of one mailbox: case, dots and +tags."""
    name, _, domain = address.casefold().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def token_for(user: User, purpose: str) -> str:
    """Return a signed token for a link in mail. It stops working when the address changes."""
    return signing.TimestampSigner(salt=purpose, sep=".").sign(f"{user.pk}-{_digest(user)}")


def owner_of(token: str, purpose: str, *, max_age: timedelta | None = None) -> User | None:
    try:
        signed = signing.TimestampSigner(salt=purpose, sep=".").unsign(token, max_age)
    except signing.BadSignature:
        return None
    pk, _, digest = signed.partition("-")
    user = User.objects.filter(pk=pk).exclude(email="").first()
    return user if user and constant_time_compare(digest, _digest(user)) else None


def _digest(user: User) -> str:
    return salted_hmac(__name__, user.email.casefold(), algorithm="sha256").hexdigest()[:16]


@transaction.atomic
def _queue(user: User, purpose: str) -> None:
    user.outgoing_mail.filter(purpose=purpose).delete()  # One link is enough after an outage.
    user.outgoing_mail.create(purpose=purpose, address=user.email, language=language_of(user))
