import shutil
from pathlib import Path

import pytest

from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.cli.main import main
from tests.project import INI, REAL_HOME


@pytest.fixture
def project(pytester, monkeypatch):
    """A user's project around the tea shop. `project.go` runs pytest in a process of its own."""
    # pytester moves HOME, and with it Playwright's browsers.
    for name, value in REAL_HOME.items():
        monkeypatch.setenv(name, value)
    shutil.copy(Path(__file__).with_name("teashop.py"), pytester.path / "conftest.py")
    pytester.makeini(INI)

    def go(*arguments, **environment):
        with monkeypatch.context() as patch:
            for name, value in environment.items():
                patch.setenv(name, value)
            return pytester.runpytest_subprocess("-q", *arguments, timeout=240)

    pytester.go = go
    return pytester


@pytest.fixture
def command(capsys):
    """The `taskv3` command: its status, output and errors."""

    def run(*arguments):
        capsys.readouterr()
        status = main([*map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def chromium(playwright):
    browser = launch_with_fallback(playwright.chromium.launch)
    yield browser
    browser.close()


@pytest.fixture
def viewer(chromium):
    """For a report, which may not throw, break its own policy, open a dialog or use the network."""
    page, troubles = chromium.new_page(permissions=["clipboard-read", "clipboard-write"]), []
    for event in ("pageerror", "console", "dialog"):
        page.on(event, lambda trouble: troubles.append(trouble))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or troubles.append(r))
    yield page
    page.close()
    assert troubles == []


def summary_of(result):
    """The plugin's part of the terminal summary."""
    lines = result.outlines
    start = next(
        at for at, line in enumerate(lines) if line.startswith("taskv3: ") and " run" in line
    )
    rest = lines[start:-1]
    end = next((at for at, line in enumerate(rest) if line.startswith("=====")), len(rest))
    return rest[:end]
