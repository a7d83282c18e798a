import os
import time

import pytest

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.assistant import recording
from pytest_taskv3.assistant.mailbox import Mailbox
from tests.assistant.shell import processes_in, ref, taskv3

LOGIN_TEST = """
import pytest

@pytest.fixture
def tidy(pytestconfig):
    yield
    pytestconfig.rootpath.joinpath("torn-down").touch()

def test_login(tidy, taskv3, url, taskv3_snapshot):
    secrets = {"password": "hunter2-is-secret"}
    assert taskv3.run("Log in", url=url + "/login", secrets=secrets) == taskv3_snapshot
"""
ORDER_TEST = """
def test_order(taskv3, url, app, taskv3_snapshot):
    assert taskv3.run("Order a bread for Ada in Oslo", url=url) == taskv3_snapshot
    assert app.orders == [{"name": "Ada", "city": "Oslo"}]
"""


def test_an_assistant_records_and_resumes_at_the_drift(project):
    project.write(ORDER_TEST)
    first = taskv3(
        "record", "-n", "2", "--as", "gpt-4o", "--taskv3-max-cost=0.000001", "-k", "order"
    )
    assert "test_it.py::test_order" in first and "Goal: Order a bread" in first
    assert "already under way" in taskv3("record", status=2)
    assert "Did you mean 'click'" in taskv3("answer", "clcik 1", status=2)
    assert "one line" in taskv3("answer", "-", input="type 1 Ada\nclick 3", status=2)

    name, city, order = (ref(first, label) for label in ("Name", "City", "Order"))
    inside = project.pytester.mkdir("inside")
    assert "Goal:" not in taskv3("answer", f"type {name} Ada; type {city} Oslo", cwd=inside)
    assert "Thank you, Ada" in taskv3("answer", f"click {order}; observe")
    result = taskv3("answer", "finish", "completed", "Ordered")
    assert "1 passed" in result and "$" not in result
    assert "answered_by: gpt-4o" in project.text("*.yaml")
    assert "No recording" in taskv3("answer", "observe", status=2)

    recorded = project.files()
    resumed = taskv3("record", env=os.environ | {"CHANGED": "last_page"})
    assert "Many thanks" in resumed and "waiting for turn 3" in resumed
    taskv3("stop")
    assert (project.files(), processes_in(project.path)) == (recorded, [])


def test_secrets_are_masked_and_an_abandoned_recording_ends_by_itself(project):
    project.write(LOGIN_TEST)
    seen = recording.start([], idle_seconds=600).text
    placeholder = next(word for word in seen.split('"') if word.startswith("placeholder_"))
    turn = f"type {ref(seen, 'Password')} {placeholder}; click {ref(seen, 'Log in')}; observe"
    assert recording.answer(turn, wait=0).text.startswith("pytest is still running")
    hasty = recording.answer("finish completed unseen")
    assert hasty.status == 2 and f"Your key is {placeholder}" in hasty.text
    mailbox = Mailbox.of(project.path)
    assert b"hunter2" not in mailbox.output.read_bytes()
    assert mailbox.folder.parent.stat().st_mode & 0o077 == 0

    os.utime(mailbox.shown, (0, time.time() - 601))
    deadline = time.monotonic() + 60
    while processes_in(project.path) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert (processes_in(project.path), project.files()) == ([], {})
    assert (project.path / "torn-down").exists() and not mailbox.folder.exists()


def test_pytests_own_complaint_and_status_come_back(project):
    assert "not found: missing.py" in taskv3("record", "missing.py", status=4)
    assert "No recording" in taskv3("stop")


@pytest.mark.skipif(os.name != "posix", reason="there, the temporary folder is the user's own")
def test_a_folder_that_others_can_open_is_refused(tmp_path):
    Mailbox.of(tmp_path).folder.parent.chmod(0o777)
    with pytest.raises(Taskv3Error, match="only you can open"):
        recording.answer("observe")


@pytest.mark.parametrize("name", ["", "two\nlines", "scripted"])
def test_a_name_that_would_mislead_is_refused(name):
    with pytest.raises(Taskv3Error, match="--as takes"):
        recording.start([], name)
