"""The site's own settings, in a scratch data folder and without waits.

Only DATABASE_URL is heeded, so that the tests can be run on PostgreSQL. REDIS_URL is not:
rate limits would be counted there, and carry over from test to test.
"""

import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="hearts-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith(("HEARTS_", "EMAIL_", "REDIS_"))]:
    del os.environ[_name]
os.environ.update(HEARTS_DATA_DIR=_data_dir, HEARTS_PACE="0", HEARTS_AUTO_REVIEW="0")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its spinning threads would starve the other workers.

from hearts_site.settings import *  # noqa: E402, F403
from hearts_site.settings import DATABASES, HEARTS_DATA_DIR, STATIC_ROOT, STORAGES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads share it.
    DATABASES["default"]["TEST"] = {"NAME": str(HEARTS_DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# Django's test client knows cookies only by their plain names. Real servers do rename them.
MIDDLEWARE.remove("accounts.middleware.cookies.SiteCookiesMiddleware")  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT.mkdir()
