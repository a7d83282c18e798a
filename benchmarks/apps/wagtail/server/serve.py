"""A blog in Wagtail."""

import os
import shutil
import sys
from pathlib import Path

from django.core.management import execute_from_command_line

for name in ("db.sqlite3", "seed.sqlite3"):
    shutil.copy(Path(os.environ["APP_HOME"], "db.sqlite3"), Path(os.environ["APP_DATA"], name))
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
address = f"127.0.0.1:{sys.argv[1]}"
execute_from_command_line(["serve", "runserver", address, "--noreload", "--skip-checks"])
