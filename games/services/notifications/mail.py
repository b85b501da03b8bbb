"""Delivery of notifications by e-mail, to confirmed addresses only."""

from collections.abc import Collection, Iterable
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy

from accounts import mail
from accounts.models import EmailState, User
from accounts.services import addresses
from games.models import NotificationKind

from .base import Outgoing, PermanentError, TemporaryError, Way, release_connection

UNSUBSCRIBE = "unsubscribe"


class MailWay(Way):
    name = "mail"
    label = gettext_lazy("By e-mail")
    template = "notifications/_mail.html"
    off_by_default = frozenset({NotificationKind.ONE_MORE})  # It is stale within minutes.
    wait_if_here = timedelta(minutes=5)
    gap = timedelta(hours=3)
    daily_limit = 20

    def is_available(self) -> bool:
        return not mail.goes_to_console()

    def targets(self, player_ids: Collection[int]) -> Iterable[tuple[int, str]]:
        return [(pk, "") for pk in _confirmed(player_ids).values_list("pk", flat=True)]

    def send(self, outgoing: Outgoing) -> None:
        if not (self.is_available() and (player := _confirmed([outgoing.player.pk]).first())):
            return
        origin = str(settings.HEARTS_ORIGIN)
        token = addresses.token_for(player, UNSUBSCRIBE)
        unsubscribe_link = origin + reverse("unsubscribe", args=[token])
        context = {
            "title": outgoing.title,
            "body": outgoing.body,
            "link": origin + outgoing.url,
            "settings_link": origin + reverse("notifications"),
            "unsubscribe_link": unsubscribe_link,
        }
        message = mail.compose("mail/notification.txt", context, to=player.email)
        message.extra_headers |= {
            "List-Unsubscribe": f"<{unsubscribe_link}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
        hand_over(message)


def hand_over(message: EmailMessage) -> None:
    """Send a message to the mail server, and raise `TemporaryError` or `PermanentError` on failure.

    Only the server's final refusal of this message is permanent.
    """
    release_connection()
    try:
        message.send()
    except SMTPRecipientsRefused as refusal:
        raise _refusal(*next(iter(refusal.recipients.values()))) from None
    except SMTPDataError as refusal:
        raise _refusal(refusal.smtp_code, refusal.smtp_error) from None
    except OSError as error:  # Also a wrong password or certificate, which the host can correct.
        raise TemporaryError(f"{type(error).__name__}: {error}") from None
    except ValueError as error:  # An address that cannot be encoded.
        raise PermanentError(str(error)) from None


def _refusal(code: int, reply: bytes | str) -> Exception:
    text = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    # A spam filter may quote the link that it dislikes.
    words = ("[link]" if "/" in word else word for word in text.split())
    return (PermanentError if code >= 500 else TemporaryError)(f"{code} {' '.join(words)}")


def _confirmed(player_ids: Collection[int]) -> QuerySet[User]:
    return User.objects.filter(pk__in=player_ids, email_state=EmailState.CONFIRMED).exclude(
        email=""
    )
