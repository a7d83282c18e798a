import os

import pytest

from tests.project import Project

# Hundreds of inner pytest runs would each compile every plugin afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def no_hosted_model(monkeypatch):
    """Whatever the developer's shell holds, no test can reach a paid model."""
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    for name in ("OPENAI_API_KEY", "TASKV3_MODEL", "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def project(pytester, monkeypatch):
    return Project(pytester, monkeypatch)
