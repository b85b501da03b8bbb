"""Scheduled backups of an SQLite site.

The schedule's only state is the backup folders' names, so it survives a restart or a restore.
"""

import asyncio
import logging
import shutil
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from accounts.models import User
from games.live.runtime.tasks import every
from hearts_site.config import data_folder
from hearts_site.storage import backups, preparation

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=10)


class Failure(NamedTuple):
    at: datetime
    reason: str


class Report(NamedTuple):
    is_on: bool
    latest: backups.Backup | None
    failure: Failure | None


class Schedule:
    """Runs the automatic backups. It keeps the last failure in memory, as the disk may be full."""

    failure: Failure | None = None

    @property
    def interval(self) -> timedelta:
        return timedelta(hours=settings.HEARTS_BACKUP_HOURS)

    @property
    def is_on(self) -> bool:
        return connection.vendor == "sqlite" and bool(self.interval)

    async def run(self) -> None:
        """Make a backup whenever one is due, until cancelled."""
        seconds = min(max(self.interval.total_seconds() / 4, 1), 60)
        # Not on a database thread of the tables, which a long copy would block.
        await every(seconds, lambda: asyncio.to_thread(self.back_up_if_due))

    def back_up_if_due(self) -> None:
        if not self._is_due():
            return
        folder = backups.new_folder(backups.backups_folder(), backups.AUTOMATIC)
        try:
            backups.back_up(folder)
        except CommandError as error:
            self.failure = Failure(timezone.now(), str(error))
            logger.error("The automatic backup failed. %s", error)
            return
        self.failure = None
        try:
            _prune(newest=folder)
        except OSError as error:
            logger.warning("Cannot delete an old backup: %s", error)

    def report(self) -> Report | None:
        """Return the state of the backups, or None on PostgreSQL, which the host backs up."""
        if connection.vendor != "sqlite":
            return None
        made = backups.existing(backups.AUTOMATIC, backups.BY_HAND)
        return Report(self.is_on, made[-1] if made else None, self.failure)

    def _is_due(self) -> bool:
        now = timezone.now()
        if not self.is_on:
            return False
        if self.failure and now - self.failure.at < min(RETRY_AFTER, self.interval):
            return False
        # One from the future, left by a clock that was wrong, must not put off all the others.
        made = backups.existing(backups.AUTOMATIC)
        if not made:
            return not _is_unused()
        return not any(now - self.interval < each.made_at <= now for each in made)


def _is_unused() -> bool:
    try:
        return not User.objects.exists()
    except Error:  # The backup will report it.
        return False
    finally:
        connection.close()  # This thread is not one of those that keep a connection.


def _prune(*, newest: Path) -> None:
    older = [each.folder for each in reversed(backups.existing(backups.AUTOMATIC))]
    older = [folder for folder in older if folder != newest and _is_untouched(folder)]
    for folder in older[settings.HEARTS_BACKUP_KEEP - 1 :]:
        shutil.rmtree(folder)


def _is_untouched(folder: Path) -> bool:
    """Return whether the folder holds only a backup's files, and so is safe to delete."""
    parts = data_folder.database_parts(preparation.sqlite_file())
    ours = {data_folder.SECRET_KEY, data_folder.COMPRESSED_DATABASE, *(file.name for file in parts)}
    if folder.is_symlink() or not folder.is_dir():
        return False
    return {file.name for file in folder.iterdir()} <= ours


schedule = Schedule()
