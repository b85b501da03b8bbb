"""Django's settings. What a host may change comes from the environment: see docs/settings.md."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from hearts_site.config import data_folder, environment, languages

# Lets generic classes such as ModelAdmin[Game] be subscripted at run time.
django_stubs_ext.monkeypatch()

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE_DIR = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE_DIR if (_PACKAGE_DIR / "templates").is_dir() else _PACKAGE_DIR.parent

# The game

HEARTS_PACE = environment.number("HEARTS_PACE", 1, least=0, most=100)
HEARTS_CARD_SECONDS = environment.number("HEARTS_CARD_SECONDS", 20, least=0.01, most=86400)
HEARTS_PASS_SECONDS = environment.number("HEARTS_PASS_SECONDS", 45, least=0.01, most=86400)
HEARTS_MATCH_SECONDS = environment.number("HEARTS_MATCH_SECONDS", 15, least=0, most=86400)
HEARTS_AUTO_REVIEW = environment.flag("HEARTS_AUTO_REVIEW", default=True)

# Where the site is

HEARTS_SITE_NAME = environment.line("HEARTS_SITE_NAME", longest=100)
_origin = environment.origin("HEARTS_ORIGIN")
_https = _origin is not None and _origin.scheme == "https"
HEARTS_ORIGIN: str | None = f"{_origin.scheme}://{_origin.netloc.lower()}" if _origin else None
HEARTS_PREFIX: str = _origin.path if _origin else ""  # Such as /hearts. `reverse` includes it.
HEARTS_LAN_ORIGIN: str | None = None  # `serve` fills this in when it listens on every interface.
HEARTS_PROXIES = environment.count("HEARTS_PROXIES")
HEARTS_CONTAINER = environment.flag("HEARTS_CONTAINER")
HEARTS_PRIVATE = environment.flag("HEARTS_PRIVATE")
HEARTS_PUSH_ORIGINS = environment.origins("HEARTS_PUSH_ORIGINS")
HEARTS_METRICS_TOKEN = environment.text("HEARTS_METRICS_TOKEN")

# Until the site is given an address it answers to any, so that a family needs no settings.
# That is safe because no link in an e-mail is ever built from the Host header.
ALLOWED_HOSTS = ["*"]
if _origin:
    _host = str(_origin.hostname)
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [HEARTS_ORIGIN] if HEARTS_ORIGIN else []
if _https and not HEARTS_PROXIES:
    raise ImproperlyConfigured(
        "An https HEARTS_ORIGIN needs a proxy that speaks HTTPS: set HEARTS_PROXIES=1 behind one."
    )

# Django

DEBUG = environment.flag("HEARTS_DEBUG")
HEARTS_DATA_DIR = environment.data_dir("HEARTS_DATA_DIR")
SECRET_KEY = environment.secret_key("HEARTS_SECRET_KEY", HEARTS_DATA_DIR)

INSTALLED_APPS = [
    "hearts_site",  # Before staticfiles, whose runserver it replaces.
    "games",
    "accounts",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "servestatic",
    "django_htmx",
]

MIDDLEWARE = [
    "hearts_site.proxies.middleware.ProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "hearts_site.backends.staticfiles.middleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "games.api.middleware.ApiMiddleware",
    "accounts.middleware.cookies.SiteCookiesMiddleware",
    "accounts.middleware.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.language.LanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.access.SiteAccessMiddleware",
    "accounts.middleware.sessions.GuestRenewalMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "hearts_site.urls"
ASGI_APPLICATION = "hearts_site.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
HEARTS_LANGUAGE = languages.from_environment("HEARTS_LANGUAGE")
LANGUAGE_CODE = languages.SOURCE  # What commands and logs speak, whatever the site's language.
LANGUAGES = languages.available()
LOCALE_PATHS = [languages.LOCALE_PATH]
TIME_ZONE = environment.time_zone("HEARTS_TIME_ZONE")

# With no `loaders` option, Django compiles each template once and keeps it.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            # Every template has these tags and filters without a `load`.
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.templatetags.bot_accounts",
                "games.templatetags.cards",
                "games.templatetags.faces",
                "games.templatetags.figures",
                "games.templatetags.page",
                "games.templatetags.sides",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.context",
            ],
        },
    },
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = f"{HEARTS_PREFIX}/static/"
STATIC_ROOT = HEARTS_DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "hearts_site.backends.staticfiles.HashedStorage"},
}

# Storage

HEARTS_BACKUP_HOURS = environment.number("HEARTS_BACKUP_HOURS", 24, least=0, most=8760)
HEARTS_BACKUP_KEEP = environment.count("HEARTS_BACKUP_KEEP", 14, least=1)

_database = environment.database("DATABASE_URL")
if _database:
    _database["OPTIONS"] = {
        "connect_timeout": 5,
        "pool": {
            "min_size": 2,
            "max_size": 16,
            "timeout": 3,
            # Left alone, the pool would wait twice as long after each failure to connect.
            "reconnect_timeout": 0.5,
            "reconnect_failed": lambda pool: pool.check(),
        },
        **_database.get("OPTIONS", {}),
    }
    _database["ENGINE"] = "hearts_site.backends.postgresql"
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": HEARTS_DATA_DIR / data_folder.DATABASE,
        "OPTIONS": {
            # A deferred transaction that starts to write fails at once if another is writing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
DATABASES = {"default": _database}

CHANNEL_LAYERS = {}  # One process reaches all its sockets directly.
REDIS_URL = environment.text("REDIS_URL")
if environment.url("REDIS_URL", "redis", "rediss", "unix"):
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }

# For template fragments. It is in memory, so that none outlives the templates that it came from.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends."
        + ("dummy.DummyCache" if DEBUG else "locmem.LocMemCache"),
        "OPTIONS": {"MAX_ENTRIES": 3_000},
    }
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
    {"NAME": "accounts.services.sessions.EndSessionsOnNewPassword"},
]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "home"
CSRF_FAILURE_VIEW = "hearts_site.proxies.forms.csrf_failure"

# A guest's games live in the session, so it lasts as long as browsers keep a cookie.
SESSION_COOKIE_AGE = int(timedelta(days=400).total_seconds())

# One name from one address is held up, never the rest of a household or the name elsewhere.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False  # accounts.admin.users lists the one model that is used.
AXES_CLIENT_IP_CALLABLE = "accounts.limits.client_address"
AXES_USERNAME_CALLABLE = "accounts.limits.attempted_name"
AXES_LOCKOUT_CALLABLE = "accounts.views.errors.locked_out"

_email = environment.email("EMAIL_URL")
if _email and not HEARTS_ORIGIN:
    raise ImproperlyConfigured("EMAIL_URL needs HEARTS_ORIGIN, for the links in the mail.")
EMAIL_BACKEND = (
    "hearts_site.backends.smtp.EmailBackend"
    if _email
    else "django.core.mail.backends.console.EmailBackend"
)
EMAIL_HOST = _email.get("EMAIL_HOST") or "localhost"
EMAIL_USE_TLS = bool(_email.get("EMAIL_USE_TLS"))
EMAIL_USE_SSL = bool(_email.get("EMAIL_USE_SSL"))
EMAIL_PORT = _email.get("EMAIL_PORT") or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
EMAIL_HOST_USER = _email.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD = _email.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text(
    "EMAIL_FROM", f"hearts@{_origin.hostname if _origin else 'localhost'}"
)

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "connect-src": [SELF],  # Covers this host's WebSockets.
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if HEARTS_PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_REDIRECT_EXEMPT = [rf"^{HEARTS_PREFIX[1:]}/?(healthz|metrics)$"]
SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds()) if _https else 0
# HSTS preloading is for a domain's owner to choose, and so are the subdomains of a shared domain.
SECURE_HSTS_INCLUDE_SUBDOMAINS = _https and not HEARTS_PREFIX
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP, browsers ignore this header and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "hearts_site.backends.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Django logs every 404 by its path, which may hold a room's code or a reset token.
        "django.request": {"level": "WARNING" if DEBUG else "ERROR"},
        # Anyone could fill the log with refused requests, whose paths and headers Django quotes.
        "django.security": {"level": "WARNING" if DEBUG else "CRITICAL"},
        # In an outage these complain at every retry. The relay and the scheduler report it.
        "channels_redis": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
        "accounts": {"level": "INFO"},
        "games": {"level": "INFO"},
    },
}
