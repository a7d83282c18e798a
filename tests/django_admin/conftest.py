"""Django's own admin over a database of books, fresh for each test."""

from types import SimpleNamespace

import pytest

APP = f"{__package__}.bookshop"
PASSWORD = "kettle-harbour-41"
CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]


@pytest.fixture(scope="session")
def django_app(tmp_path_factory):
    from django.conf import settings
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application

    database = tmp_path_factory.mktemp("django") / "bookshop.sqlite3"
    settings.configure(
        SECRET_KEY="only-for-these-tests",
        ALLOWED_HOSTS=["127.0.0.1", "localhost"],
        ROOT_URLCONF=f"{APP}.urls",
        STATIC_URL="/static/",
        TIME_ZONE="UTC",
        LOGGING_CONFIG=None,
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
        INSTALLED_APPS=[*(f"django.contrib.{name}" for name in CONTRIB), APP],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
        ],
        TEMPLATES=[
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
        ],
    )
    app = StaticFilesHandler(get_wsgi_application())
    with pytest.MonkeyPatch.context() as patch:
        _allow_queries_beside_playwright(patch)
        call_command("migrate", run_syncdb=True, verbosity=0)
    return app


def _allow_queries_beside_playwright(patch):
    """Playwright's sync API keeps an event loop running, which Django takes for async code."""
    patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")


@pytest.fixture
def bookshop(django_app, taskv3_serve, monkeypatch):
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.db import connection

    from .bookshop.models import Author, Book

    _allow_queries_beside_playwright(monkeypatch)
    call_command("flush", interactive=False, verbosity=0)
    User.objects.create_superuser("librarian", password=PASSWORD)
    for name, title, published in [
        ("Jane Austen", "Emma", "1815-12-23"),
        ("Mary Shelley", "Frankenstein", "1818-01-01"),
        ("Percy Shelley", "The Last Man", "1826-01-10"),
    ]:
        author = Author.objects.create(name=name)
        Book.objects.create(title=title, author=author, binding="hard", published=published)
    url = taskv3_serve(django_app).url.rstrip("/") + "/admin/"
    yield SimpleNamespace(url=url, password=PASSWORD, books=Book.objects)
    connection.close()
