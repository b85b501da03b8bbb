"""A form that was sent, remembered so that sending it again makes nothing new."""

import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection, models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

LEASE = timedelta(minutes=1)  # a crash only lets it run out
POLL_SECONDS = 0.05


class Press(models.Model):
    """Also a lock: of the requests that carry one press, on whichever process, one may act."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    guest_proof = models.CharField(
        max_length=64,
        blank=True,
        help_text=_("If it made a guest: a digest of where it came from."),
    )
    location = models.TextField(blank=True, help_text=_("Where it led. Empty if it made nothing."))
    messages = models.JSONField(default=list, blank=True)
    answered_at = models.DateTimeField(null=True, blank=True)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Press {self.digest[:8]}"

    @classmethod
    def claim(cls, digest: str, *, arrived: datetime) -> "Press":
        """The press with its answer, or without one if it is now the caller's to answer.

        Waits while another request is at work on it.
        """
        while True:
            now = timezone.now()
            press, is_new = cls.objects.get_or_create(
                digest=digest, defaults={"expires_at": now + LEASE}
            )
            if is_new or (press.answered_at and press.expires_at >= arrived):
                return press
            if press.expires_at < now and press.reclaim():
                return press
            if not connection.in_atomic_block:
                connection.close()  # Pages have few connections between them.
            time.sleep(POLL_SECONDS)

    @classmethod
    def expired(cls) -> models.QuerySet["Press"]:
        return cls.objects.filter(expires_at__lt=timezone.now() - LEASE)

    def reclaim(self) -> bool:
        """Take it to answer afresh, unless another request has done so since it was read."""
        unchanged = Press.objects.filter(digest=self.digest, expires_at=self.expires_at)
        self.answered_at, self.expires_at = None, timezone.now() + LEASE
        self.guest_proof, self.location, self.messages = "", "", []
        return bool(unchanged.update(answered_at=None, expires_at=self.expires_at))

    def answer(self, *, kept_for: timedelta) -> None:
        self.answered_at = timezone.now()
        self.expires_at = self.answered_at + kept_for
        self.save()
