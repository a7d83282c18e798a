"""A site that a command serves, such as `npm run dev`, for the length of a test."""

from __future__ import annotations

import http.client
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn, Self

from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.errors import Taskv3Error

Command = str | Sequence[str | os.PathLike[str]]

_HOSTS = ("127.0.0.1", "[::1]")
"""Node takes `localhost` to mean the second."""
_STILL_STARTING = (502, 503, 504)
_LINES_SHOWN = 40
_UNATTENDED = {"BROWSER": "none", "ASTRO_DEV_BACKGROUND": "0", "ASTRO_PREVIEW_BACKGROUND": "0"}
"""Otherwise a dev server may open the user's own browser, or detach under a coding assistant."""
_CRASHES_IN_A_ROW = 3


def is_command(target: object) -> bool:
    """A string is a folder, unless there is none and it is a program's path or command line."""
    if not isinstance(target, str):
        return isinstance(target, list | tuple)
    words = target.split()
    if not words or os.path.isdir(target):  # noqa: PTH112 (Path's raises on a long command)
        return False
    if len(words) == 1 and "/" not in target:
        return False
    is_shell_syntax = "&&" in words or "=" in words[0]
    return "{port}" in target or is_shell_syntax or bool(shutil.which(words[0].strip("\"'")))


class CommandServer:
    """A running command. It is told its port as `{port}` in its arguments, and as `PORT`."""

    def __init__(
        self,
        command: Command,
        *,
        cwd: str | os.PathLike[str] | None = None,
        env: Mapping[str, object] | None = None,
        timeout: float = 60,
    ) -> None:
        # Imported late: a test that serves a folder or an app has no use for psutil.
        from pytest_taskv3.support.processes import ProcessTree

        if not command:
            raise Taskv3Error("The command to serve is empty. Give a program and its arguments.")
        self._port = port = _free_port()
        is_shell = isinstance(command, str)
        words = [command] if isinstance(command, str) else command
        words = [str(word).replace("{port}", str(port)) for word in words]
        self._shown = " ".join(words)
        own = {name: str(value).replace("{port}", str(port)) for name, value in (env or {}).items()}
        # A file, since a pipe that nobody reads would block the server once it is full.
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        try:
            self._tree = ProcessTree(
                words[0] if is_shell else [shutil.which(words[0]) or words[0], *words[1:]],
                shell=is_shell,
                cwd=cwd and Path(cwd),
                env={**os.environ, **_UNATTENDED, "PORT": str(port), **own},
                # Some dev servers exit as soon as their input ends.
                stdin=subprocess.PIPE,
                stdout=self._output,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            self._output.close()
            raise Taskv3Error(
                f"Cannot run `{self._shown}`: {error}. Check the program's name and `cwd`."
            ) from None
        try:
            self.url = self._wait_for_answer(timeout)
            self._tree.note_members()
        except BaseException:
            self._stop()
            raise

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def fault(self, *arguments: Any, **options: Any) -> NoReturn:
        raise Taskv3Error(
            "A command's requests do not pass through taskv3, so it takes no faults. "
            "Use Playwright's page.route, or serve the app itself."
        )

    def close(self) -> None:
        """Stops the command and all that it started. Raises if it had died by itself."""
        if self._output.closed:
            return
        try:
            if status := self._tree.root.poll():
                raise self._error(f"died during the test, with status {status}.")
        finally:
            self._stop()

    def _stop(self) -> None:
        self._tree.stop()
        self._output.close()

    def _wait_for_answer(self, timeout: float) -> str:
        end = monotonic() + timeout
        crashes: list[bytes] = []
        while (left := end - monotonic()) > 0:
            printed, is_dropped = self._output.seek(0, os.SEEK_END), False
            for host in _HOSTS:
                try:
                    if _answers(f"{host}:{self._port}", left):
                        # Next.js serves its scripts to no other name. A browser tries both hosts.
                        return f"http://localhost:{self._port}"
                except ConnectionResetError:
                    is_dropped = True
            if (status := self._tree.root.poll()) is not None:
                raise self._error(f"ended with status {status} before it answered.")
            time.sleep(0.05)
            # A forwarded port also drops requests until its server is up. A crash differs in that
            # each request makes the command print the same thing, but for times and ports.
            self._output.seek(printed)
            trace = re.sub(rb"\d+", b"", self._output.read())
            crashes = [*crashes, trace] if is_dropped and b"\n" in trace else []
            if crashes.count(trace) >= _CRASHES_IN_A_ROW:
                raise self._error("crashes on every request, and sends no answer.")
        raise self._error(
            f"did not answer on port {self._port} within {timeout:g} s. Make it listen there, "
            "through {port} in the command or the variable PORT, or raise `timeout`."
        )

    def _error(self, problem: str) -> Taskv3Error:
        self._output.seek(0)
        lines = self._output.read().decode(errors="replace").splitlines()[-_LINES_SHOWN:]
        output = "\n  ".join(["Its last output:", *lines]) if lines else "It printed nothing."
        return Taskv3Error(f"`{self._shown}` {problem}\n{output}")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _answers(address: str, timeout: float) -> bool:
    """Asks for a page, since a dev server listens long before it has compiled one.

    Raises `ConnectionResetError` if the server takes the request and hangs up.
    """
    connection = http.client.HTTPConnection(address, timeout=timeout)
    try:
        connection.request("GET", "/")
        with connection.getresponse() as response:
            return response.status not in _STILL_STARTING
    except ConnectionResetError:
        raise
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
