"""The model's side of a recording: it writes each request down, and waits for the turn."""

from __future__ import annotations

import io
import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn, TextIO

from pytest_taskv3.assistant.mailbox import POLL_SECONDS, WAITING, Mailbox
from pytest_taskv3.loop.conversation import ModelRequest, Reply, Usage
from pytest_taskv3.models.console import ConsoleModel


class AssistantModel(ConsoleModel):
    def __init__(
        self, name: str, mailbox: Mailbox, output: TextIO, stop: Callable[[], NoReturn]
    ) -> None:
        super().__init__(io.StringIO(), output, mailbox.folder)
        self.name = name
        self._mailbox = mailbox
        self._stop = stop
        self._supervisor = os.getppid()

    def complete(self, request: ModelRequest) -> Reply:
        # An estimate would be priced as if a model of this name had been paid for it.
        return replace(super().complete(request), usage=Usage())

    def read_line(self, awaited: str) -> str:
        mailbox = self._mailbox
        self.print(f"{WAITING} {awaited}: taskv3 answer '...'")
        mailbox.asking.touch()
        while not mailbox.answer.exists():
            if mailbox.stop.exists() or os.getppid() != self._supervisor:
                self._stop()
            time.sleep(POLL_SECONDS)
        line = mailbox.answer.read_text(encoding="utf-8")
        mailbox.answer.unlink()
        return line
