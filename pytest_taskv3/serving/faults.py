"""Routes that misbehave on purpose, in front of any served app."""

from __future__ import annotations

import asyncio
import math
from dataclasses import dataclass
from fnmatch import fnmatchcase

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from pytest_taskv3.support.errors import Taskv3Error


@dataclass
class Fault:
    path_glob: str
    status: int | None = None
    delay: float | None = None
    hang: bool = False
    method: str | None = None
    times: int | None = None
    hits: int = 0
    """How many requests have met it."""

    def __post_init__(self) -> None:
        if problem := self._problem():
            raise Taskv3Error(f"The fault on {self.path_glob!r} {problem}.")

    def lift(self) -> None:
        """Lets later requests through."""
        self.times = self.hits

    def applies_to(self, method: str, path: str) -> bool:
        return (
            (self.times is None or self.hits < self.times)
            and (self.method is None or self.method.upper() == method)
            and fnmatchcase(path, self.path_glob)
        )

    def _problem(self) -> str | None:
        if not isinstance(self.path_glob, str) or not self.path_glob.startswith(("/", "*")):
            return "needs a path with no host, such as '/checkout' or '/api/*'"
        if self.status is None and self.delay is None and not self.hang:
            return "does nothing: give status=, delay= or hang=True"
        if self.hang and (self.status is not None or self.delay is not None):
            return "never answers, so it takes no status= or delay="
        if self.status is not None and self.status not in range(200, 600):
            return f"needs a status from 200 to 599, not {self.status!r}"
        if self.delay is not None and not _is_duration(self.delay):
            return f"needs a delay in seconds, 0 or more, not {self.delay!r}"
        if self.method is not None and not str(self.method).isalpha():
            return f"needs one method, such as 'POST', not {self.method!r}"
        if self.times is not None and (not isinstance(self.times, int) or self.times < 1):
            return f"needs times= to be 1 or more, not {self.times!r}"
        return None


class FaultyRoutes:
    """ASGI middleware. Of the faults that apply to a request, the newest wins."""

    def __init__(self, app: ASGIApp) -> None:
        self.faults: list[Fault] = []
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":
            fault = self._meet(scope["method"], scope["path"])
            if fault and fault.delay:
                await asyncio.sleep(fault.delay)
            if fault and fault.hang:
                app = _never_answer
            elif fault and fault.status:
                body = "" if fault.status in (204, 205, 304) else f"HTTP {fault.status}"
                app = PlainTextResponse(body, fault.status)
        await app(scope, receive, send)

    def _meet(self, method: str, path: str) -> Fault | None:
        for fault in reversed(self.faults):
            if fault.applies_to(method, path):
                fault.hits += 1
                return fault
        return None


async def _never_answer(scope: Scope, receive: Receive, send: Send) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _is_duration(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < math.inf
