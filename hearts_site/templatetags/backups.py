"""The state of the automatic backups, for the admin panel's first page."""

from django import template

from hearts_site.storage.automatic_backups import schedule

register = template.Library()
register.simple_tag(schedule.report, name="backup_report")
