"""Migrates and seeds a database once, at installation, since that takes longer than the tests."""

import os
from pathlib import Path

import django
from django.core.management import call_command


def seed():
    from blog.models import Post
    from django.contrib.auth.models import User
    from wagtail.models import Page, Site

    boss = User.objects.create_superuser("boss", password="k7-Depot-pass")
    Site.objects.update(hostname="127.0.0.1")
    for title in ("Spring fair", "Summer camp", "Autumn walk"):
        post = Post(title=title, intro=f"<p>About the {title}.</p>")
        Page.objects.get(depth=2).add_child(instance=post)
        post.save_revision(user=boss, log_action=True).publish(user=boss)


Path(os.environ["APP_DATA"], "db.sqlite3").unlink(missing_ok=True)
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
django.setup()
call_command("migrate", verbosity=0)
seed()
