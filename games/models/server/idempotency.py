"""Stored idempotency keys, for `games.views.idempotency`."""

import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection, models
from django.utils import timezone

LEASE = timedelta(minutes=1)  # After this, the lock of a crashed request can be taken.
POLL_SECONDS = 0.05


class IdempotencyKey(models.Model):
    """A submitted form's fingerprint and response. The row also locks out its duplicates."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # If the sender had no session: a hash of their CSRF cookie and IP address.
    guest_proof = models.CharField(max_length=64, blank=True)
    location = models.TextField(blank=True)  # The redirect. Empty if the request was refused.
    messages = models.JSONField(default=list, blank=True)
    answered_at = models.DateTimeField(null=True, blank=True)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "games_press"  # Servers of the last release use it during a rolling upgrade.
        default_permissions = ()

    def __str__(self) -> str:
        return f"Idempotency key {self.digest[:8]}"

    @classmethod
    def claim(cls, digest: str, *, arrived: datetime) -> "IdempotencyKey":
        """Return the key, waiting while another request holds it.

        If it has no `answered_at`, the caller now holds it and must handle the request.
        """
        while True:
            now = timezone.now()
            key, is_new = cls.objects.get_or_create(
                digest=digest, defaults={"expires_at": now + LEASE}
            )
            if is_new or (key.answered_at and key.expires_at >= arrived):
                return key
            if key.expires_at < now and key.reclaim():
                return key
            if not connection.in_atomic_block:
                connection.close()  # Return it to the pool while waiting.
            time.sleep(POLL_SECONDS)

    @classmethod
    def expired(cls) -> models.QuerySet["IdempotencyKey"]:
        return cls.objects.filter(expires_at__lt=timezone.now() - LEASE)

    def reclaim(self) -> bool:
        """Lock the key again and clear its response. False if another request did so first."""
        unchanged = IdempotencyKey.objects.filter(digest=self.digest, expires_at=self.expires_at)
        self.answered_at, self.expires_at = None, timezone.now() + LEASE
        self.guest_proof, self.location, self.messages = "", "", []
        return bool(unchanged.update(answered_at=None, expires_at=self.expires_at))

    def save_response(self, *, kept_for: timedelta) -> None:
        self.answered_at = timezone.now()
        self.expires_at = self.answered_at + kept_for
        self.save()
