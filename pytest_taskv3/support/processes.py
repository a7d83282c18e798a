"""A process and everything that it starts."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psutil

from pytest_taskv3.support.clock import monotonic

_SECONDS_TO_END = 5.0


class ProcessTree:
    def __init__(self, command: str | Sequence[str], **options: Any) -> None:
        # Its own session, by which a child is still known once its parent has gone.
        self.root = subprocess.Popen(command, start_new_session=True, **options)
        own = psutil.Process(self.root.pid)
        self._members, self._started = {own}, own.create_time()

    def note_members(self) -> None:
        """One that leaves the session, as a browser does, is found only while its parent lives."""
        self._members = set(filter(is_alive, self._members))
        known = {member.pid for member in self._members}
        # Windows reuses ids, so an older process may name one of ours as its parent.
        everything = psutil.process_iter(["ppid", "create_time"])
        others = [p for p in everything if (p.info["create_time"] or 0) >= self._started]
        found = [process for process in others if _session_of(process) == self.root.pid]
        while found := [p for p in found if p.pid not in known] or [
            p for p in others if p.info["ppid"] in known and p.pid not in known
        ]:
            self._members.update(found)
            known.update(process.pid for process in found)

    def stop(self) -> None:
        """Asks each member to end, and kills those that have not done so in a few seconds."""
        for end in (psutil.Process.terminate, psutil.Process.kill):
            self.note_members()
            for member in self._members:
                with suppress(psutil.Error):
                    end(member)
            deadline = monotonic() + _SECONDS_TO_END
            while any(map(is_alive, self._members)) and monotonic() < deadline:
                time.sleep(0.01)
        if self.root.stdin:
            self.root.stdin.close()
        self.root.wait()


def is_alive(process: psutil.Process) -> bool:
    """In a container with no init, an orphan that has ended stays a zombie."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _session_of(process: psutil.Process) -> int | None:
    if sys.platform != "win32":
        with suppress(OSError):
            return os.getsid(process.pid)
    return None
