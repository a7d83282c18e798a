import os
from pathlib import Path

from datasette import hookimpl


def planted():
    return Path(os.environ["APP_DATA"], "regression").read_text()


@hookimpl
def extra_body_script():
    return "console.error('Price feed failed')" if planted() == "console" else ""


@hookimpl
def render_cell(value, column):
    return str(value * 10) if planted() == "grid" and column == "units" else None
