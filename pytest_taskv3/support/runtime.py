"""What differs between Playwright's sync and async APIs, so that one async core serves both.

Under the sync API the core's coroutines never suspend and `drive` steps them. The core may
therefore use no asyncio primitive: sleeping, blocking calls and callbacks go through a `Runtime`.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Runtime(Protocol):
    async def sleep(self, seconds: float) -> None:
        """Waits in real time while the browser's events keep being handled."""

    async def blocking(self, work: Callable[[], T]) -> T:
        """Runs `work` in a thread while the browser's events keep being handled."""

    def spawn(self, handler: Coroutine[Any, Any, None]) -> None:
        """Runs a coroutine from inside a browser event callback."""


def drive(coroutine: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine that never suspends."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    coroutine.close()
    raise RuntimeError(
        "A coroutine waited on asyncio under Playwright's sync API. "
        "Make it a plain function, or use the taskv3_async fixture."
    )
