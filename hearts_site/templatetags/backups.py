"""The state of the automatic backups, for the admin panel's first page."""

from django import template

from hearts_site.storage.automatic_backups import Report, schedule

register = template.Library()


@register.simple_tag
def backup_report() -> Report | None:
    return schedule.report()
