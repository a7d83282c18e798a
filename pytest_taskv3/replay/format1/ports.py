"""The browser as format 1 sees it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pytest_taskv3.loop.outcome import PageRequest
from pytest_taskv3.support.secrets import Secrets


@dataclass(frozen=True)
class EndState:
    page: list[str]
    """The URL and every line of the page, uncapped and without refs."""
    requests: list[PageRequest]
    page_errors: list[str]
    downloads: list[Path]


class Session(Protocol):
    @property
    def secrets(self) -> Secrets: ...

    @property
    def long_polls(self) -> set[str]: ...

    async def wait_quiet(self) -> None: ...

    async def is_busy(self) -> bool: ...

    async def end_state(self) -> EndState: ...
