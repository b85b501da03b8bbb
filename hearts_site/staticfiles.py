"""Static files: named by their content, compressed, and collected without anyone asking."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import locks
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Also rewrites the imports of JavaScript modules, so that those too are cached for ever."""

    support_js_module_import_aggregation = True


def collect_if_stale() -> None:
    """Bring STATIC_ROOT up to date. Old files stay, for the tabs that are still open."""
    root = Path(settings.STATIC_ROOT)
    fingerprint = _fingerprint()
    # The stamp is also the lock, for processes that share a data folder and start together.
    with root.with_suffix(".stamp").open("a+") as stamp:
        locks.lock(stamp, locks.LOCK_EX)
        stamp.seek(0)
        if stamp.read() == fingerprint and (root / "staticfiles.json").exists():
            return
        stamp.truncate(0)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write(fingerprint)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode())
            digest.update(Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
