"""Custom model fields."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.db import models


class SitePathField(models.CharField[str, str]):
    """A path on this site. It is stored without the site's prefix, which a host may change."""

    def from_db_value(self, value: str | None, *context: object) -> str | None:
        return value and settings.HEARTS_PREFIX + value

    def get_prep_value(self, value: Any) -> Any:
        path = super().get_prep_value(value)
        return path and path.removeprefix(settings.HEARTS_PREFIX)

    def deconstruct(self) -> tuple[str, str, Sequence[Any], dict[str, Any]]:
        """The column is a CharField's, so migrations need not import this class."""
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs
