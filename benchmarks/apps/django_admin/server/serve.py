"""A depot's parts in Django's admin."""

import os
import shutil
import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

DATA = Path(os.environ["APP_DATA"])
CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]

settings.configure(
    SECRET_KEY="only-for-this-benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF="depot.urls",
    INSTALLED_APPS=["depot", *(f"django.contrib.{name}" for name in CONTRIB)],
    MIGRATION_MODULES=dict.fromkeys(CONTRIB),
    MIDDLEWARE=[
        "depot.regressions.middleware",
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
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / "db.sqlite3"}},
    STATIC_URL="/static/",
    MEDIA_URL="/media/",
    MEDIA_ROOT=DATA / "media",
    USE_TZ=True,
    TIME_ZONE="UTC",
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
)


def seed():
    from depot.models import Part, Supplier, Tag
    from django.contrib.auth.models import User

    User.objects.create_superuser("boss", password="k7-Depot-pass")
    names = ("Alder Works", "Birch Metals", "Cedar Supply")
    suppliers = [Supplier.objects.create(name=name) for name in names]
    Tag.objects.bulk_create(Tag(name=name) for name in ("indoor", "outdoor", "steel"))
    Part.objects.bulk_create(
        Part(
            name=f"{('Bolt', 'Nut', 'Washer')[i % 3]} M{i + 2}",
            supplier=suppliers[i % 3],
            price=i + 0.5,
            in_stock=bool(i % 4),
        )
        for i in range(30)
    )


django.setup()
call_command("migrate", run_syncdb=True, verbosity=0)
seed()
shutil.copy(DATA / "db.sqlite3", DATA / "seed.sqlite3")
call_command("runserver", f"127.0.0.1:{sys.argv[1]}", "--noreload", "--insecure")
