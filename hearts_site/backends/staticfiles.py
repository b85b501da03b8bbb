"""Static files: hashed names, compression, and automatic `collectstatic`."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from asgiref.sync import async_to_sync, sync_to_async
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import locks
from django.core.management import call_command
from django.http import HttpRequest, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware
from servestatic.storage import CompressedManifestStaticFilesStorage

View = Callable[[HttpRequest], HttpResponseBase]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Manifest storage that also rewrites the imports in `js/` to the hashed names."""

    # Every pass rewrites each file that matches, and no library's script imports another.
    patterns = (
        *(each for each in CompressedManifestStaticFilesStorage.patterns if each[0] == "*.css"),
        ("js/*.js", CompressedManifestStaticFilesStorage._js_module_import_aggregation_patterns[1]),
    )
    max_post_process_passes = 20  # Each link in a chain of imports takes one.


def middleware(get_response: View) -> View:
    """Serve static files with ServeStatic, and let other requests skip it.

    ServeStatic is async, so passing through it costs a request two thread switches.
    """
    serve = async_to_sync(ServeStaticMiddleware(sync_to_async(get_response)).__call__)

    def respond(request: HttpRequest) -> HttpResponseBase:
        is_file = request.path.startswith(str(settings.STATIC_URL))
        response: HttpResponseBase = serve(request) if is_file else get_response(request)
        return response

    return respond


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
