"""The error for a cassette that is too old to replay."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pytest_taskv3.support.errors import Taskv3Error

if TYPE_CHECKING:
    from pytest_taskv3.cassette.migrations import StandIn
    from pytest_taskv3.noise.noise import Noise


class Outdated(Taskv3Error):
    """`stand_in` makes what `--taskv3-upgrade` needs to record the same run again."""

    def __init__(self, origin: str, stand_in: Callable[[Noise], StandIn]) -> None:
        super().__init__(
            f"{origin}, and must be upgraded. That needs no model: pytest --taskv3-upgrade"
        )
        self.stand_in = stand_in
