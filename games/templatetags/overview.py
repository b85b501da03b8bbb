"""The figures on the admin panel's first page."""

from datetime import datetime, timedelta

from django import template
from django.db import connection
from django.utils import timezone
from django.utils.timesince import timesince

from accounts.models import OutgoingMail
from games.live.jobs import process_stats, scheduler
from games.models import Delivery, Report
from games.services.ops import overview

register = template.Library()

register.simple_tag(overview.count_tables, name="table_counts")


@register.simple_tag
def site_activity() -> overview.Activity:
    """A server on SQLite is the only one, and saves no figures: they are read from its memory."""
    if connection.vendor == "sqlite" and scheduler.is_healthy():
        return overview.activity(process_stats.own_process())
    return overview.activity()


@register.simple_tag
def open_reports() -> int:
    return Report.objects.filter(resolved_at=None).count()


@register.simple_tag
def failed_messages() -> dict[str, int]:
    recent = Delivery.objects.filter(attempted_at__gt=timezone.now() - timedelta(days=1))
    return {
        "mail": OutgoingMail.objects.exclude(error="").count(),
        "notifications": recent.exclude(error="").count(),
    }


@register.filter
def rough_age(moment: datetime) -> str:
    return timesince(moment, depth=1)
