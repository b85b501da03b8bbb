"""The outbox of account mail."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from .users import User


class OutgoingMail(models.Model):
    """A password reset or confirmation in the outbox. It is deleted once it is sent."""

    class Purpose(models.TextChoices):
        RESET = "reset", gettext_lazy("Password reset")
        CONFIRMATION = "confirmation", gettext_lazy("Confirmation link")

    user = models.ForeignKey(
        User, models.CASCADE, related_name="outgoing_mail", verbose_name=gettext_lazy("player")
    )
    address = models.EmailField(gettext_lazy("E-mail address"))
    purpose = models.CharField(gettext_lazy("kind"), max_length=12, choices=Purpose)
    language = models.CharField(max_length=12)
    created_at = models.DateTimeField(gettext_lazy("queued"), default=timezone.now)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(gettext_lazy("attempts"), default=0)
    attempted_at = models.DateTimeField(null=True)
    error = models.CharField(gettext_lazy("last error"), max_length=300, blank=True)

    class Meta:
        verbose_name = gettext_lazy("unsent account mail")
        verbose_name_plural = gettext_lazy("outbox of account mail")
        default_permissions = ("view", "change", "delete")

    def __str__(self) -> str:
        return self.get_purpose_display()
