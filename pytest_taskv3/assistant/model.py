"""The model's side of a recording: it writes each request down, and waits for the turn."""

from __future__ import annotations

import io
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn, TextIO

from pytest_taskv3.assistant.answers import Answers
from pytest_taskv3.assistant.mailbox import POLL_SECONDS, WAITING, Mailbox
from pytest_taskv3.loop.conversation import ModelRequest, Reply, Usage
from pytest_taskv3.models.console import ConsoleModel

_ASTRAY = (
    "Not sent: the test was run again, and its page differs, so your answers from this turn on "
    "were dropped. Observe, and go on from here. If this recurs, the test lacks fresh data."
)


class AssistantModel(ConsoleModel):
    def __init__(
        self,
        name: str,
        mailbox: Mailbox,
        answers: Answers,
        output: TextIO,
        stop: Callable[[], NoReturn],
    ) -> None:
        self._request = io.StringIO()
        super().__init__(io.StringIO(), self._request, mailbox.folder)
        self.name = name
        self._mailbox, self._answers, self._output, self._stop = mailbox, answers, output, stop

    def complete(self, request: ModelRequest) -> Reply:
        # An estimate would be priced as if a model of this name had been paid for it.
        return replace(super().complete(request), usage=Usage())

    def read_line(self, awaited: str) -> str:
        """A request is shown only if it has no answer from an earlier process."""
        self.print(f"{WAITING} {awaited}: taskv3 answer '...'")
        request = self._request.getvalue()
        self._request.seek(0)
        self._request.truncate()
        if not self._answers.has_next():
            self._ask(request)
        while (line := self._answers.take(request)) is None:
            self._ask(request, f"{_ASTRAY}\n")
        return line

    def _ask(self, request: str, notice: str = "") -> None:
        print(notice + request, end="", file=self._output, flush=True)
        self._answers.ask(request)
        while True:
            is_answered = not self._mailbox.asking.exists()
            if self._mailbox.stop.exists() or not self._mailbox.is_supervised():
                self._stop()
            if is_answered:
                return
            time.sleep(POLL_SECONDS)
