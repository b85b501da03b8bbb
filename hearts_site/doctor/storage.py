"""The checks of the data folder, the database and the backups."""

import os
import shutil
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import Error, connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from accounts.models import User
from hearts_site.config import data_folder
from hearts_site.doctor.findings import Finding, fault, first_line, note, ok
from hearts_site.storage import backups, preparation
from hearts_site.storage.automatic_backups import schedule
from hearts_site.storage.schema import Schema

SPARE_BYTES = 100 * 1024 * 1024
# The first backup follows the first player, and a late one follows a restart, within this time.
BACKUP_GRACE = timedelta(minutes=15)


def check_folder() -> Iterator[Finding]:
    folder, database = Path(settings.HEARTS_DATA_DIR), preparation.sqlite_file()
    for path in (folder, backups.backups_folder(), *data_folder.database_parts(database)):
        if os.access(path, os.F_OK) and not os.access(path, os.R_OK | os.W_OK):
            yield fault(
                _("The site cannot write to %(path)s.") % {"path": path},
                _("Make the site’s user the owner of the data folder and of everything in it."),
            )
    free = shutil.disk_usage(folder).free
    # A backup and an upgrade each copy the database.
    needed = SPARE_BYTES + 2 * (database.stat().st_size if database.exists() else 0)
    text = _("The data folder %(path)s has %(size)s free.")
    text %= {"path": folder, "size": filesizeformat(free)}
    if free >= needed:
        yield ok(text)
    else:
        cure = _("It needs %(size)s. Free some space, or lower `HEARTS_BACKUP_KEEP`.")
        yield fault(text, cure % {"size": filesizeformat(needed)})


def check_database() -> Iterator[Finding]:
    is_sqlite = connection.vendor == "sqlite"
    driver = connection.Database  # type: ignore[attr-defined]
    restore = _("Stop the site, and bring back a backup with `hearts restore`.")
    if (settings.HEARTS_DATA_DIR / data_folder.RESTORING).exists():
        yield fault(_("A restore was interrupted."), restore)
        return
    try:
        if is_sqlite:
            with connection.cursor() as cursor:
                cursor.execute("PRAGMA quick_check(1)")
                if (verdict := cursor.fetchone()[0]) != "ok":
                    raise Error(" ".join(verdict.split()))
        else:  # The pool would retry until it timed out, and then not say why.
            driver.connect(**connection.get_connection_params()).close()
        yield _schema_finding(Schema(connection))
    except (Error, driver.Error) as error:
        yield fault(
            _("The database cannot be used: %(error)s.") % {"error": first_line(error)},
            restore if is_sqlite else _("Start PostgreSQL, or correct `DATABASE_URL`."),
        )


def _schema_finding(schema: Schema) -> Finding:
    if schema.unknown:
        return fault(
            _("The database is from a newer version of Hearts."),
            _("Install that version, or restore a backup from before it."),
        )
    if schema.unapplied:
        return fault(
            _("The database has migrations to apply."),
            _("Restart the site. On PostgreSQL, run `hearts migrate` first."),
        )
    return ok(_("The database answers, and has every migration."))


def check_backups() -> Iterator[Finding]:
    if (report := schedule.report()) is None:
        yield note(_("The site makes no backups on PostgreSQL."), _("Use `pg_dump`."))
        return
    if report.latest:
        text = _("Time since the last backup: %(age)s.") % {"age": timesince(report.latest.made_at)}
        is_late = timezone.now() - report.latest.made_at > schedule.interval + BACKUP_GRACE
    else:
        text, is_late = _("There is no backup yet."), _has_had_players_for(BACKUP_GRACE)
    if not report.is_on:
        yield note(text, _("Automatic backups are off. `HEARTS_BACKUP_HOURS=24` turns them on."))
    elif is_late or report.failure:
        cure = _("Run `hearts backup`, which makes one or says why not. Keep the site running.")
        yield fault(text, cure)
    else:
        yield ok(text) if report.latest else note(text)


def _has_had_players_for(time: timedelta) -> bool:
    try:
        first = User.objects.order_by("pk").values_list("date_joined", flat=True).first()
    except Error:  # `check_database` reports it.
        return False
    return first is not None and timezone.now() - first > time
