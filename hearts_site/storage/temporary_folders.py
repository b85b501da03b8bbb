"""Hidden folders for unfinished copies of a site, and the removal of abandoned ones."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.files import locks

BACKUP, RESTORE = ".backup-", ".restore-"
_LOCK = "lock"


@contextmanager
def draft_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """Yield an empty private folder, which is deleted afterwards unless it has been moved."""
    remove_abandoned(parent)
    with (
        tempfile.TemporaryDirectory(dir=parent, prefix=prefix) as scratch,
        (Path(scratch) / _LOCK).open("ab") as lock,
    ):
        locks.lock(lock, locks.LOCK_EX)
        draft = Path(scratch) / "draft"
        draft.mkdir(mode=0o700)
        yield draft


def remove_abandoned(parent: Path) -> None:
    """Delete the temporary folders that killed processes left, which are those not locked."""
    for prefix in (BACKUP, RESTORE):
        for folder in parent.glob(prefix + "?" * 8):
            with suppress(OSError):  # It has just been finished, or is another user's.
                if _is_abandoned(folder):
                    shutil.rmtree(folder)


def _is_abandoned(folder: Path) -> bool:
    # The parent may be any folder of the host's, so the name alone is not enough.
    ours = (_LOCK, "draft", "hearts.sqlite3", "secret-key")
    if folder.is_symlink() or not all(each.name.startswith(ours) for each in folder.iterdir()):
        return False
    with (folder / _LOCK).open("ab") as lock:
        return locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)
