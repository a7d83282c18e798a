"""Single-page apps, sockets, wider scopes, and machines that are set up differently."""

import mimetypes
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from babel import Locale

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.noise.languages import Language
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.noise.rules import Rules

ECHO = """
import sys
from websockets.sync.client import connect

sys.modules["websockets"] = None
from pytest_taskv3.serving.server import serve

async def app(scope, receive, send):
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": "Hello"})
        await receive()

with serve(app) as server, connect(server.url.replace("http", "ws"), proxy=None) as socket:
    print(socket.recv())
"""
NAMES = """
import os
from pytest_taskv3 import ScriptedModel, step

def test_it(taskv3, taskv3_serve, taskv3_snapshot):
    url = taskv3_serve(".").url.replace("127.0.0.1", os.environ["LOOPBACK"])
    model = ScriptedModel([step.navigate(url + "/?again"), step.finish(reason=url)])
    assert taskv3.run("Come back", url=url, model=model) == taskv3_snapshot
"""
SCOPES = """
import pytest

@pytest.fixture(scope="session")
def wide(taskv3_serve_session):
    return taskv3_serve_session(".").url

@pytest.fixture(scope="module")
def middle(taskv3_serve_module):
    return taskv3_serve_module(".").url

@pytest.mark.parametrize("run", [1, 2])
def test_it(wide, middle, taskv3_serve, _taskv3_served, run):
    own = taskv3_serve(".").url
    # The second module also finds the first one's session server, and no other.
    assert _taskv3_served[__name__ == "test_other" :] == [wide, middle, own]
"""


def get(url, accept="text/html"):
    try:
        response = build_opener(ProxyHandler({})).open(Request(url, headers={"Accept": accept}))
    except HTTPError as error:
        response = error
    with response:
        return response.status, response.headers.get_content_type()


def test_only_a_single_page_app_answers_a_deep_link(taskv3_serve, tmp_path):
    url = taskv3_serve(tmp_path).url
    (tmp_path / "index.html").write_text("<h1>Plain</h1>")
    assert get(url + "/orders/7")[0] == 404
    (tmp_path / "index.html").write_text("<script src=/app.js></script>")
    assert get(url + "/orders/7") == (200, "text/html")
    assert get(url + "/api/orders", accept="*/*")[0] == get(url + "/terms.pdf")[0] == 404
    (tmp_path / "offline.html").touch()
    assert get(url + "/orders/7") == (200, "text/html")
    (tmp_path / "index.html").write_text("<a href=offline.html>Go</a><script></script>")
    assert get(url + "/orders/7")[0] == 404


def test_a_script_keeps_its_type_whatever_the_system_says(taskv3_serve, tmp_path, monkeypatch):
    mimetypes.guess_type("app.js")
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("app.js")[0] == "text/plain"
    (tmp_path / "app.js").touch()
    assert get(taskv3_serve(tmp_path).url + "/app.js")[1].endswith("/javascript")


def test_an_asgi_app_has_sockets_without_the_websockets_package():
    done = subprocess.run([sys.executable, "-c", ECHO], capture_output=True, text=True, timeout=60)
    assert done.stdout == "Hello\n", done.stderr


def test_a_server_stays_within_the_agents_reach_for_its_scope(project):
    project.write(SCOPES)
    project.write(SCOPES, "test_other")
    project.run().assert_outcomes(passed=4)


@pytest.mark.parametrize("host", ["localhost", "[::1]", "127.0.0.1"])
def test_the_loopback_names_are_one_host(host):
    noise, stored = Noise(Rules.of()), "ws://127.0.0.1:<<port1>>/feed"
    assert noise.key(stored) == noise.key(f"ws://{host}:4000/feed")
    assert not noise.same(stored, "ws://example.test:4000/feed")
    assert noise.same(stored, f"ws://{host}:4000/feed")


def test_a_cassette_from_one_loopback_name_replays_on_another(project):
    project.write(NAMES)
    (project.path / "index.html").write_text(
        "<body><script>document.body.append(location.host, ' ', document.cookie);"
        "document.cookie = 'been=here'</script>"
    )
    project.run("--taskv3-record", LOOPBACK="127.0.0.1").assert_outcomes(passed=1)
    assert "been=here" in project.text("*.yaml") and "127.0.0.1" in project.text("*.md")
    project.run("--taskv3", LOOPBACK="localhost").assert_outcomes(passed=1)


def test_a_library_that_has_dropped_a_private_name_is_named(monkeypatch):
    monkeypatch.delattr(Locale, "_data")
    with pytest.raises(Taskv3Error, match=r"pytest-taskv3 \d.* with babel \d.*pip install 'babel"):
        Language("de")
