"""Settings, all from the environment. docs/operating.md lists them."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

import django_stubs_ext
import environ
from platformdirs import user_data_path

from grammar.engine.errors import Refusal
from naturalize import domains
from naturalize.secret import stored_secret

django_stubs_ext.monkeypatch()
env = environ.Env()

# Naturalize

DATA_FOLDER = Path(env.str("NATURALIZE_DATA", "") or user_data_path("naturalize")).expanduser().resolve()
DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
WEB_FOLDER = Path(__file__).parent / "web"

DOMAINS = domains.DOMAINS
LIMITS = domains.LIMITS
RATE_LIMITS = env.bool("NATURALIZE_RATE_LIMITS", True)
SOCKETS_EACH = 32
SOCKET_RATES = {"connect": "300/minute", "request": "3000/minute", "finish": "120/minute"}
REQUEST_THREADS = env.int("NATURALIZE_THREADS", 32)
SNAPSHOT_ENTRIES = env.int("NATURALIZE_SNAPSHOT_ENTRIES", 5_000)
CHECKPOINT_BYTES = env.int("NATURALIZE_CHECKPOINT_BYTES", 50_000)
IMPORT_BYTES = env.int("NATURALIZE_IMPORT_BYTES", 16_000_000)
TIMELAPSE_BYTES = env.int("NATURALIZE_TIMELAPSE_BYTES", 30_000_000)
BODY_BYTES = IMPORT_BYTES + 1_000_000
SWEEP_SECONDS = env.float("NATURALIZE_SWEEP_SECONDS", 5)
STALL_SECONDS = env.float("NATURALIZE_STALL_SECONDS", 15 + SWEEP_SECONDS)
METRICS_TOKEN = env.str("NATURALIZE_METRICS_TOKEN", "")

# Security

DEBUG = env.bool("NATURALIZE_DEBUG", False)
SECRET_KEY = env.str("NATURALIZE_SECRET_KEY", "") or stored_secret(DATA_FOLDER / "secret-key")
ALLOWED_HOSTS = env.list("NATURALIZE_ALLOWED_HOSTS", default=[".localhost", "127.0.0.1", "[::1]"])
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = env.bool("NATURALIZE_HTTPS", False)
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SESSION_COOKIE_SECURE else 0
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 3600

# Email, which only resetting a password needs

PUBLIC_URL = env.str("NATURALIZE_URL", "").rstrip("/")
SENDS_EMAIL = bool(env.str("NATURALIZE_EMAIL_URL", ""))
if SENDS_EMAIL:
    if not PUBLIC_URL:
        raise Refusal("settings", "Set NATURALIZE_URL, the site's address, for the links in its emails.")
    globals().update(env.email_url("NATURALIZE_EMAIL_URL"))
    DEFAULT_FROM_EMAIL = env.str("NATURALIZE_EMAIL_FROM", f"naturalize@{urlsplit(PUBLIC_URL).hostname}")
    EMAIL_TIMEOUT = 20

# Django

INSTALLED_APPS = [
    "naturalize",  # First, so that its commands take the place of Django's.
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_filters",
    "drf_spectacular",
    "rest_framework",
    "servestatic",
    "accounts",
    "grammar",
    "usage",
    "worlds",
    "credit",
    "gallery",
    "games",
    "contests",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "naturalize.middleware.measured",
    "naturalize.middleware.secure_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "naturalize.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "naturalize.logs.JsonFormatter", "details": env.bool("NATURALIZE_LOG_TEXT", DEBUG)}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": env.str("NATURALIZE_LOG_LEVEL", "WARNING").upper()},
    "loggers": {"django": {"level": "ERROR"}, "celery": {"level": "WARNING"}, "uvicorn": {"level": "WARNING"}},
}

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_ROOT = WEB_FOLDER if WEB_FOLDER.is_dir() else None
SERVESTATIC_IMMUTABLE_FILE_TEST = r"^/assets/"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["naturalize.parsers.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "naturalize.api.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "naturalize.api.error_response",
    "DEFAULT_THROTTLE_CLASSES": ["accounts.throttles.Requests", "accounts.throttles.Writes"],
    # Those that count by address leave room for a classroom behind one.
    "DEFAULT_THROTTLE_RATES": {
        scope: rate if RATE_LIMITS else None
        for scope, rate in {
            "requests": "1200/minute",
            "sign_up": "600/hour",
            "log_in": "600/minute",
            "password": "20/minute",
            "emails": "20/hour",
            "friends": "300/hour",
            "reports": "60/hour",
            "moderation": "300/minute",
            "communities": "60/hour",
            "builds": "600/hour",
            "contests": "120/hour",
            "submissions": "20/minute",
            "renderings": "120/minute",
            "language_imports": "30/hour",
            "imports": "30/minute",
        }.items()
    },
    "NUM_PROXIES": 0,  # uvicorn has already resolved the headers of the proxies that it trusts.
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Naturalize",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
}

# Storage and messaging: embedded, or on PostgreSQL and Redis

DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
if bool(DATABASE_URL) != bool(REDIS_URL):
    raise Refusal("settings", "Set both DATABASE_URL and REDIS_URL for the full stack, or neither.")
EMBEDDED = not DATABASE_URL

DATABASES: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if EMBEDDED:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "naturalize.sqlite3",
            "CONN_MAX_AGE": None,
            # Without IMMEDIATE, a transaction that reads and then writes fails at once instead of waiting.
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"},
        }
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 9999}}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}
else:
    DATABASES = {"default": env.db_url_config(DATABASE_URL, engine="naturalize.postgresql")}
    DATABASES["default"]["OPTIONS"] = {
        # The pool waits twice as long after each failed attempt to connect, until it gives up and starts afresh.
        "pool": {
            "min_size": 2,
            "max_size": env.int("NATURALIZE_CONNECTIONS", 16),
            "timeout": 0.5,
            "reconnect_timeout": 1,
        },
        "connect_timeout": 5,
        "prepare_threshold": 0,  # It applies only to grammar.prepared.
        **DATABASES["default"].get("OPTIONS", {}),
        "application_name": f"naturalize {uuid4().hex[:8]}",  # By which `restore` knows that others are running.
    }
    REDIS_PREFIX = f"naturalize:{DATABASES['default']['NAME']}:"
    CACHES = {"default": {"BACKEND": "naturalize.cache.Cache", "LOCATION": REDIS_URL, "KEY_PREFIX": REDIS_PREFIX}}
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"global_keyprefix": REDIS_PREFIX, "socket_connect_timeout": 1, "max_retries": 0}

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # Pending work is a row, and the next sweep finds it.
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # None can be, but otherwise it warns.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 3
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": SWEEP_SECONDS, "options": {"expires": SWEEP_SECONDS + 5}}
    for task in [
        "naturalize.tasks.heartbeat",
        "grammar.tasks.sweep_definitions",
        "grammar.tasks.sweep_embargoes",
        "grammar.tasks.write_snapshots",
        "worlds.tasks.write_checkpoints",
        "contests.tasks.sweep_contests",
        "credit.tasks.run_imports",
    ]
}
