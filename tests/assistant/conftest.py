import tempfile

import pytest

from pytest_taskv3.assistant import recording


@pytest.fixture(autouse=True)
def own_mailboxes(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)


@pytest.fixture
def project(project):
    yield project
    recording.stop()
