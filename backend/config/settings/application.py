"""The apps, the middleware and the API."""

from backend.config.settings.site import SITE_URL
from backend.runtime import environment

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.gis",
    "django.contrib.postgres",
    "backend.web",  # Before drf_spectacular, one of whose templates it overrides.
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "backend.places",
    "backend.accounts",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "backend.trips",
    "backend.sharing",
    "backend.chat",
    "backend.traces",
    "backend.pictures",
    "backend.expenses",
    "backend.checklists",
    "backend.exchange",
    "backend.fetching",
    "backend.transit",
    "backend.watching",
    "backend.profiles",
    "backend.collections",
    "backend.embeddings",
    "backend.library",
    "backend.knowledge",
    "backend.judging",
    "backend.mcp",
    "backend.runtime",
]

MIDDLEWARE = [
    "backend.telemetry.requests.middleware",
    "backend.sharing.repeating.middleware",
    "backend.web.policies.PolicyMiddleware",
    "backend.web.hosts.middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "backend.api.gate.middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "backend.api.language.middleware",
    "backend.api.outages.OutageMiddleware",
]

ROOT_URLCONF = "backend.config.urls"
WSGI_APPLICATION = "backend.config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "backend.api.authentication.TokenAuthentication",
        "backend.api.authentication.CookieAuthentication",
    ],
    "DEFAULT_PARSER_CLASSES": ["backend.api.payloads.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["backend.api.payloads.JsonRenderer"],
    "DEFAULT_SCHEMA_CLASS": "backend.api.schema.AutoSchema",
    "EXCEPTION_HANDLER": "backend.api.errors.handle",
    # We speak no TLS ourselves, so an https site has a proxy in front.
    "NUM_PROXIES": environment.number("TRIPWRIGHT_PROXIES", int(SITE_URL.startswith("https:")), least=0, most=9),
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tripwright",
    "DESCRIPTION": "Plan, edit, check and share trips. No account is needed: a session cookie keeps your trips.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"
USE_TZ = True

# Files are served from the apps' own folders, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/app/assets/"
