"""The assistant's side of a recording: starting it, answering it and stopping it."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from pytest_taskv3.assistant.mailbox import POLL_SECONDS, WAITING, Mailbox
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.processes import is_alive

NAME = "assistant"
IDLE_SECONDS = 1800.0
WAIT_SECONDS = 100.0
"""Assistants give up on a shell command after about two minutes."""

_MODES = {"--taskv3-record", "--taskv3-rerecord", "--taskv3-heal", "--taskv3-live"}
_STOP_SECONDS = 60
_NONE = (
    "No recording is under way in this folder: it has ended, or was left idle for too long. "
    "Start one with `taskv3 record`."
)


@dataclass(frozen=True)
class Progress:
    """What has happened since the assistant last looked."""

    text: str
    status: int = 0
    """pytest's exit status once it has ended, 2 if a turn was not sent, and otherwise 0."""
    screenshots: Sequence[Path] = ()


def start(
    arguments: Sequence[str],
    name: str = NAME,
    *,
    mode: str = "--taskv3-record",
    idle_seconds: float = IDLE_SECONDS,
    wait: float = WAIT_SECONDS,
) -> Progress:
    if not name.strip() or not name.isprintable() or name in ("scripted", "console"):
        raise Taskv3Error(
            f"--as takes the name of whoever answers, such as a model's, not {name!r}."
        )
    if not idle_seconds > 0:
        raise Taskv3Error("--idle-timeout must be seconds above 0.")
    mailbox = _new_mailbox()
    pytest = [sys.executable, "-m", "pytest", "-p", "pytest_taskv3.plugin.assistant"]
    pytest += [f"--assistant-mailbox={mailbox.folder}", f"--taskv3-model={name}"]
    pytest += [mode] * _MODES.isdisjoint(arguments)
    pytest += ["-q", "--color=no", "--tb=short", *arguments]
    supervise = [sys.executable, "-P", "-m", "pytest_taskv3.assistant.supervisor"]
    # pytest-timeout would count the time that the assistant takes to think.
    settings = {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8", "PYTEST_TIMEOUT": "0"}
    with mailbox.output.open("ab") as output, warnings.catch_warnings():
        # It is meant to outlive this process.
        warnings.simplefilter("ignore", ResourceWarning)
        pid = subprocess.Popen(
            [*supervise, mailbox.folder, str(idle_seconds), *pytest],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        ).pid
    mailbox.put(mailbox.supervisor, str(pid))
    return _await_progress(mailbox, wait)


def answer(turn: str, wait: float = WAIT_SECONDS) -> Progress:
    """Sends a turn. With none, it only waits for the next request or the result."""
    mailbox = _find()
    if mailbox is None:
        raise Taskv3Error(_NONE)
    turn = turn.strip()
    if "\n" in turn and not turn.startswith(("{", "[")):
        raise Taskv3Error(
            'Not sent: a turn is one line. Put ; between calls, and write "a\\nb" for a line break.'
        )
    if turn and not _send(mailbox, turn):
        progress = _await_progress(mailbox, wait)
        text = f"Not sent: you have not seen what follows yet.\n{progress.text}"
        return Progress(text, progress.status or 2, progress.screenshots)
    return _await_progress(mailbox, wait)


def stop() -> str:
    mailbox = _find()
    if mailbox is None:
        return "No recording is under way in this folder."
    # It removes the mailbox, and with it its id, a moment before it ends.
    supervisor = _supervisor(mailbox)
    with suppress(FileNotFoundError):
        mailbox.stop.touch()
    deadline = time.monotonic() + _STOP_SECONDS
    while supervisor and is_alive(supervisor):
        if time.monotonic() > deadline:
            raise Taskv3Error("The recording is still tearing down. Run `taskv3 stop` again.")
        time.sleep(POLL_SECONDS)
    shutil.rmtree(mailbox.folder, ignore_errors=True)
    return "The recording is stopped. Nothing was saved for a test that had not finished."


def _new_mailbox() -> Mailbox:
    mailbox = _find()
    if mailbox and _supervisor(mailbox) and not mailbox.status.exists():
        raise Taskv3Error(
            "A recording is already under way here. Go on with `taskv3 answer`, or end it with "
            "`taskv3 stop`."
        )
    mailbox = Mailbox.of(Path.cwd())
    shutil.rmtree(mailbox.folder, ignore_errors=True)
    mailbox.folder.mkdir(mode=0o700)
    mailbox.put(mailbox.shown, "0")
    return mailbox


def _find() -> Mailbox | None:
    """An assistant may have changed to a folder inside the project since it began."""
    mailboxes = map(Mailbox.of, (Path.cwd(), *Path.cwd().parents))
    return next((mailbox for mailbox in mailboxes if mailbox.folder.is_dir()), None)


def _supervisor(mailbox: Mailbox) -> psutil.Process | None:
    """None once it has ended."""
    with suppress(FileNotFoundError, psutil.Error):
        process = psutil.Process(int(mailbox.supervisor.read_bytes()))
        # After a crash, its id may have gone to another process. It has no command for a moment
        # as it starts, and again as it ends.
        command = process.cmdline()
        if is_alive(process) and (not command or str(mailbox.folder) in command):
            return process
    return None


def _send(mailbox: Mailbox, turn: str) -> bool:
    """A turn is sent only in answer to a request that the assistant has been shown."""
    try:
        if WAITING.encode() in _unseen(mailbox):
            return False
        mailbox.asking.unlink()
    except FileNotFoundError:
        return False
    mailbox.put(mailbox.answer, turn)
    return True


def _unseen(mailbox: Mailbox) -> bytes:
    with mailbox.output.open("rb") as output:
        output.seek(int(mailbox.shown.read_bytes()))
        return output.read()


def _await_progress(mailbox: Mailbox, wait: float) -> Progress:
    deadline = time.monotonic() + wait
    try:
        while (supervisor := _supervisor(mailbox)) and not mailbox.asking.exists():
            if time.monotonic() > deadline:
                return Progress("pytest is still running. Wait for it with: taskv3 answer")
            os.utime(mailbox.shown)
            time.sleep(POLL_SECONDS)
        unseen = _unseen(mailbox)
        mailbox.put(mailbox.shown, str(int(mailbox.shown.read_bytes()) + len(unseen)))
    except FileNotFoundError:
        raise Taskv3Error(_NONE) from None
    text = unseen.decode(errors="replace").strip()
    if not supervisor:
        return _result(mailbox, text)
    screenshots = [file for file in mailbox.folder.glob("*.jpg") if file.name in text]
    status = 2 if text.startswith("Not sent:") else 0
    return Progress(text or "The last request still waits for your answer.", status, screenshots)


def _result(mailbox: Mailbox, text: str) -> Progress:
    status = int(mailbox.status.read_bytes()) if mailbox.status.exists() else -1
    shutil.rmtree(mailbox.folder, ignore_errors=True)
    if status < 0:
        return Progress(f"{text}\n--- the recording was killed. Start it again.".lstrip(), 2)
    return Progress(f"{text}\n--- pytest has ended with status {status}".lstrip(), status)
