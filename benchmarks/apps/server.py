"""Runs an app as a process of its own, on loopback.

An app's `server/serve.py` takes the port. It keeps its state in the folder APP_DATA: the database,
what it last saved, and the name of the planted regression, which it reads at every request.
"""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.apps import install
from benchmarks.apps.catalog import App

_START_SECONDS = 120


@dataclass(frozen=True)
class Server:
    url: str
    data: Path

    def reset(self, regression: str = "") -> None:
        (self.data / "regression").write_text(regression)
        (self.data / "saved").unlink(missing_ok=True)
        shutil.rmtree(self.data / "media", ignore_errors=True)
        if (self.data / "seed").is_dir():
            shutil.copytree(self.data / "seed", self.data / "media", dirs_exist_ok=True)
        if (seed := self.data / "seed.sqlite3").exists():
            with closing(sqlite3.connect(seed)) as source, self._database() as target:
                source.backup(target)

    def query(self, sql: str) -> list[tuple[Any, ...]]:
        with self._database() as database:
            return database.execute(sql).fetchall()

    def saved(self) -> Any:
        return json.loads((self.data / "saved").read_text())

    def _database(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self.data / "db.sqlite3"))


@contextmanager
def start(app: App, version: str, data: Path) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = Server(f"http://127.0.0.1:{port}", data)
    server.reset()
    python = install.python(app, version)
    settings = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    settings |= {"APP_DATA": str(data), "APP_HOME": str(install.home(app, version))}
    command = [python, app.folder / "server" / "serve.py", str(port)]
    with (data / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=data, env=settings, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _answers(port, app.start_path):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{app.title} did not start:\n{(data / 'log').read_text()}")
            time.sleep(0.05)
        yield server
    finally:
        process.kill()
        process.wait()


def _answers(port: int, path: str) -> bool:
    with closing(HTTPConnection("127.0.0.1", port, timeout=_START_SECONDS)) as connection:
        try:
            connection.request("GET", path)
            return bool(connection.getresponse().read())
        except OSError:
            return False
