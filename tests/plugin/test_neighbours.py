import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.model_server import ModelServer
from tests.plugin.scripts import ORDER_TEST, baker, live


def test_beside_pytest_recording_reruns_and_the_users_own_snapshots(project, plugins_path):
    plugins = plugins_path("pytest-recording==0.15.0", "pytest-rerunfailures==16.7")
    project.write("""
        from urllib.request import urlopen
        import pytest

        @pytest.mark.vcr
        def test_own_http(order, url, snapshot, taskv3_snapshot):
            assert order() == taskv3_snapshot
            assert urlopen(url).status == snapshot

        @pytest.mark.flaky(reruns=1)
        def test_flaky(order, request, taskv3_snapshot):
            assert order() == taskv3_snapshot
            assert request.node.execution_count == 2
    """)
    with ModelServer(baker()) as server:
        flags = ["--taskv3-record", "--snapshot-update", "--record-mode=once"]
        result = project.run(*flags, PYTHONPATH=plugins, **live(server))
    result.assert_outcomes(passed=2)
    assert result.parseoutcomes()["rerun"] == 1
    assert len(project.files()) == 4
    theirs = (project.path / "cassettes" / "test_it").glob("*.yaml")
    assert [path.read_text(encoding="utf-8").count("uri:") for path in theirs] == [1]
    assert "200" in (project.path / "__snapshots__" / "test_it.ambr").read_text(encoding="utf-8")


def test_an_async_page_plays_the_same_cassette(project, plugins_path):
    plugins = plugins_path("pytest-playwright-asyncio==0.10.0", "pytest-asyncio==1.5.0")
    project.write(ORDER_TEST)
    project.run("--taskv3-record").assert_outcomes(passed=1)
    recorded = project.files()
    project.write("""
        import pytest
        from conftest import GOAL, ordering

        @pytest.mark.asyncio(loop_scope="session")
        async def test_order(taskv3_async, url, app, taskv3_snapshot):
            assert await taskv3_async.run(GOAL, url=url, model=ordering()) == taskv3_snapshot
            assert app.orders == [{"name": "Ada", "city": "Oslo"}]
    """)
    for mode in ("--taskv3", "--taskv3-rerecord"):
        project.run(mode, "-p", "no:playwright", PYTHONPATH=plugins).assert_outcomes(passed=1)
    assert project.files() == recorded


@pytest.fixture
def remote_browser():
    command = [sys.executable, "-m", "playwright", "run-server", "--host=127.0.0.1", "--unsafe"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stdin=subprocess.PIPE, text=True
    ) as server:
        yield re.search(r"ws://\S+", server.stdout.readline())[0]
        server.terminate()


def test_a_remote_browser_records_and_replays(project, remote_browser):
    on_path = shutil.which("chromium-headless-shell")
    launch = {"x-playwright-launch-options": json.dumps({"executablePath": on_path})}
    project.write(f"""
import pytest

@pytest.fixture(scope="session")
def connect_options():
    return {{"endpoint": {remote_browser!r}, "headers": {launch if on_path else {}}}}
{ORDER_TEST}""")
    project.run("--taskv3-record").assert_outcomes(passed=1)
    project.run("--taskv3").assert_outcomes(passed=1)
