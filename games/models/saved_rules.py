"""A player's house rules, saved under a name."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.rules import Rules

LONGEST_NAME = 40
MOST_SAVED = 20


class SavedRules(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_rules")
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    house_rules = models.JSONField()
    changed_at = models.DateTimeField(_("last changed"), default=timezone.now)

    class Meta:
        verbose_name = verbose_name_plural = _("saved rules")
        default_permissions = ("view", "delete")
        constraints = [
            models.UniqueConstraint(fields=["owner", "name"], name="saved_rules_name_is_unique")
        ]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_dict(self.house_rules)
