import re

import pytest

from tests.model_server import ModelServer
from tests.plugin.scripts import ORDER_TEST, baker, live

KEY = "sk-right-0123456789"
CASSETTE, SNAPSHOT = "test_order[chromium].cassette.yaml", "test_order[chromium].md"


@pytest.fixture
def server():
    with ModelServer(baker(), api_key=KEY) as server:
        yield server


def test_a_run_recorded_through_the_sdk_replays_on_another_port_with_no_key(project, server):
    project.write(ORDER_TEST)
    project.run("--taskv3-record", **live(server)).assert_outcomes(passed=1)
    recorded = project.files()
    assert list(recorded) == [CASSETTE, SNAPSHOT]
    assert not re.search(rf"{KEY}|127\.0\.0\.1:\d|csrf_token=.\w{{32}}", project.text("*.yaml"))
    assert 'type "Name" ← Ada' in project.text("*.md")
    assert "ref=" not in project.text("*.md")

    project.write(ORDER_TEST + "    assert 'openai' not in __import__('sys').modules")
    project.run("--taskv3", "-o", "filterwarnings=error").assert_outcomes(passed=1)
    project.write(ORDER_TEST)
    project.run("--taskv3-record", **live(server)).assert_outcomes(passed=1)
    assert len(server.requests) == 3
    project.run("--taskv3-rerecord", **live(server)).assert_outcomes(passed=1)
    assert len(server.requests) == 6
    assert project.files() == recorded


def test_recording_resumes_at_the_drift_and_is_not_paid_for_twice(project, server):
    project.write(ORDER_TEST)
    project.run("--taskv3-record", **live(server)).assert_outcomes(passed=1)
    recorded = project.files()

    result = project.run("--taskv3-record", CHANGED="price", **live(server))
    assert re.search(r'(?s)-"4.50".*\+"5.50".*--snapshot-update', result.failures["test_order"])
    assert "truncated" not in result.failures["test_order"]
    assert len(server.requests) == 3 + 2
    assert project.files() == recorded

    result = project.run("--taskv3-record", "--snapshot-update", CHANGED="price", **live(server))
    result.assert_outcomes(passed=1)
    assert len(server.requests) == 3 + 2
    assert "5.50" in project.text("*.yaml")
    assert "5.50" in project.text("*.md")


def test_a_wrong_key_fails_at_once_and_leaves_the_old_cassette(project, server):
    project.write(ORDER_TEST)
    project.run("--taskv3-record").assert_outcomes(passed=1)
    recorded = project.files()
    result = project.run("--taskv3-rerecord", **live(server, key="sk-wrong-0123456789"))
    assert "OPENAI_API_KEY" in result.failures["test_order"]
    assert "sk-wrong" not in result.stdout.str()
    assert len(server.requests) <= 1
    assert project.files() == recorded


def test_a_recording_replays_under_another_base_url(project):
    project.write("""
        import os
        import pytest

        @pytest.fixture(scope="session")
        def base_url():
            from bakery import create_app
            from pytest_taskv3.serving.server import serve

            with serve(create_app()) as server:
                yield server.url.replace("127.0.0.1", os.environ["HOST"])

        def test_order(order, taskv3_snapshot):
            assert order(url="/") == taskv3_snapshot
    """)
    project.run("--taskv3-record", HOST="127.0.0.1").assert_outcomes(passed=1)
    project.run("--taskv3", HOST="localhost").assert_outcomes(passed=1)


def test_the_console_model_reads_standard_input_under_capture(project):
    project.write("def test_look(order): assert order().reason == 'It costs 4.50'")
    typed = b'observe\nfinish {"status": "completed", "reason": "It costs 4.50"}\n'
    result = project.run("--taskv3-record", stdin=typed, TASKV3_MODEL="console")
    result.assert_outcomes(passed=1)
    assert "Price: $4.50" in result.stdout.str()
    assert "answered_by: console" in project.text("*.yaml")
