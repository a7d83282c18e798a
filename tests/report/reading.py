"""Making a report, and reading it in a browser."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.project import INI


def project_with(suite, folder):
    """A function that runs pytest on the suite, and gives its output."""
    shutil.copy(Path(__file__).with_name("teashop.py"), folder / "conftest.py")
    (folder / "test_it.py").write_text(suite, encoding="utf-8")
    (folder / "pytest.ini").write_text(INI, encoding="utf-8")

    def run(*flags, **environment):
        environment = os.environ | {"PYTHONIOENCODING": "utf-8", "TASKV3_MODEL": ""} | environment
        command = [sys.executable, "-m", "pytest", *flags]
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
        ).stdout

    run.folder = folder
    return run


def open_run(report, name):
    report.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(report.locator(".test")).to_contain_text(name)


def outlined(holder, selector):
    """An outline's x, y, width and height, as shares of the image that it is drawn on."""
    image, box = holder.locator("img").bounding_box(), holder.locator(selector).bounding_box()
    return (
        (box["x"] - image["x"]) / image["width"],
        (box["y"] - image["y"]) / image["height"],
        box["width"] / image["width"],
        box["height"] / image["height"],
    )
