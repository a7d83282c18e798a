import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.project import REAL_HOME, ROOT, Project

# Hundreds of inner pytest runs would each compile every plugin, and Playwright's driver, afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("NODE_COMPILE_CACHE", str(ROOT / "build" / "node-cache"))

_SLOW_FIXTURES = {"playwright", "chromium", "pytester", "plugins_path"}


def pytest_collection_modifyitems(items):
    """`make quick` leaves out what starts a browser or another pytest."""
    for item in items:
        if _SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def no_hosted_model(monkeypatch):
    """Whatever the developer's shell holds, no test can reach a paid model."""
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    for name in ("OPENAI_API_KEY", "TASKV3_MODEL", "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def project(pytester, monkeypatch):
    return Project(pytester, monkeypatch)


@pytest.fixture(scope="session")
def plugins_path():
    """Installs other pytest plugins apart, since they would load into every run of this suite."""

    def install(*requirements):
        target = ROOT / "build" / "plugins" / "+".join(requirements)
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.exists():
                pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
                environment = os.environ | REAL_HOME
                subprocess.run(
                    [*pip, "--target", target, *requirements], check=True, env=environment
                )
        return str(target)

    return install
