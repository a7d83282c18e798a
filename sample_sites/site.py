"""A sample site that is being served."""

from __future__ import annotations

from typing import Any

from starlette.types import ASGIApp

from pytest_taskv3.serving.server import Server


class Site(Server):
    def __init__(self, app: ASGIApp, state: Any, port: int = 0) -> None:
        super().__init__(app, port)
        self.state = state
        """What the server holds, for a test to read or set."""
