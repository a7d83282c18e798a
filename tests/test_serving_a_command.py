import os
import shlex
import sys
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.support import processes

SERVER = """
import http.server, os, signal, subprocess, sys

class Page(http.server.BaseHTTPRequestHandler):
    starting = [503, 503]

    def do_GET(self):
        if self.path == "/crash":
            print("the disk is full", flush=True)
            os._exit(3)
        self.send_response(self.starting.pop() if self.starting else 200)
        self.end_headers()
        self.wfile.write(" ".join(map(str, pids)).encode())

SLEEP = [sys.executable, "-S", "-c", "import time; time.sleep(200)"]
signal.signal(signal.SIGTERM, signal.SIG_IGN)
pids = [os.getpid(), subprocess.Popen(SLEEP, start_new_session=True).pid]
pids.append(int(subprocess.check_output("sleep 200 >/dev/null & echo $!", shell=True)))
http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Page).serve_forever()
"""
DROPPING = """
import http.server, os, sys

class Page(http.server.BaseHTTPRequestHandler):
    silent = [None] * 8

    def do_GET(self):
        if sys.argv[1] == "crashes":
            raise AttributeError("no MultipartParser")
        if self.silent:
            return self.silent.pop()
        self.send_response(200)
        self.end_headers()

http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Page).serve_forever()
"""
PYTHON = shlex.quote(sys.executable)
posix_only = pytest.mark.skipif(os.name != "posix", reason="the server uses sh and signals")


def read(url):
    with build_opener(ProxyHandler({})).open(url, timeout=20) as response:
        return response.read().decode()


def running(pids):
    found = [psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)]
    return [process.pid for process in found if process.status() != psutil.STATUS_ZOMBIE]


@pytest.fixture
def stubborn(taskv3_serve, tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "_SECONDS_TO_END", 0.3)
    (tmp_path / "server.py").write_text(SERVER, encoding="utf-8")
    return taskv3_serve(f"{PYTHON} server.py; exit $?", cwd=tmp_path)


def test_a_command_gets_its_port_folder_and_variables(taskv3_serve, tmp_path):
    (tmp_path / "index.html").write_text("hello", encoding="utf-8")
    code = "import os, runpy; os.chdir(os.environ['SITE']); runpy.run_module('http.server', {}, '__main__')"  # noqa: E501
    command = [sys.executable, "-c", code, "--bind", "127.0.0.1", "{port}"]
    server = taskv3_serve(command, env={"SITE": tmp_path})
    assert read(server.url) == "hello"
    with pytest.raises(Taskv3Error, match=r"page\.route"):
        server.fault("/", status=500)


@posix_only
def test_the_whole_tree_stops_though_it_ignores_the_signal_or_has_left_its_parent(stubborn):
    pids = [int(pid) for pid in read(stubborn.url).split()]
    assert len(running(pids)) == 3
    stubborn.close()
    assert running(pids) == []


@posix_only
def test_a_death_during_the_test_shows_the_output_and_leaves_nothing(stubborn):
    pids = [int(pid) for pid in read(stubborn.url).split()]
    with pytest.raises(ConnectionError):
        read(f"{stubborn.url}/crash")
    stubborn._tree.root.wait()
    with pytest.raises(Taskv3Error, match=r"(?s)died during the test.*3.*the disk is full"):
        stubborn.close()
    assert running(pids) == []


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        (f"{PYTHON} -c \"exit('no database')\"", {}, r"(?s)ended with status 1.*no database"),
        ([sys.executable, "-c", "input()"], {"timeout": 0.2}, r"did not answer.*\{port\}"),
        ([sys.executable, "-c", DROPPING, "crashes"], {}, r"(?s)every request.*MultipartParser"),
        (["no-such-program"], {}, "Cannot run `no-such-program`"),
        ([], {}, "is empty"),
        ("no such folder", {}, "does not exist, as a folder or as a program"),
        (print, {"env": {}}, "Only a command takes env"),
    ],
    ids=["dies", "silent", "crashes", "missing", "empty", "neither", "app"],
)
def test_a_command_that_does_not_serve_says_why(taskv3_serve, command, options, message):
    with pytest.raises(Taskv3Error, match=message):
        taskv3_serve(command, **options)


def test_a_port_that_drops_requests_while_its_server_starts_is_waited_for(taskv3_serve):
    assert read(taskv3_serve([sys.executable, "-c", DROPPING, "starts"]).url) == ""
