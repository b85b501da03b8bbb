"""The figures on the admin panel's first page."""

from datetime import datetime

from django import template
from django.utils.timesince import timesince

from games.models import Report
from games.services.ops import overview

register = template.Library()

register.simple_tag(overview.count_tables, name="table_counts")
register.simple_tag(overview.activity, name="site_activity")


@register.simple_tag
def open_reports() -> int:
    return Report.objects.filter(resolved_at=None).count()


@register.filter
def rough_age(moment: datetime) -> str:
    return timesince(moment, depth=1)
