"""What a run's surroundings supply: pytest's fixtures, or a plain script's defaults."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_taskv3.loop.conversation import Model, Reply
from pytest_taskv3.loop.ports import Signals
from pytest_taskv3.replay.player import Player
from pytest_taskv3.support.secrets import Secrets


@dataclass(frozen=True)
class Environment:
    page: Any
    """A Playwright page, sync or async."""
    player: Player
    secrets: Secrets
    signals: Signals
    load_model: Callable[[Model | str | None], Model]
    """Called only once a live answer is needed."""
    download_dir: Path
    base_url: str | None = None
    served_urls: Sequence[str] = ()
    screenshots: bool = False
    before_ask: Callable[[Model], None] = lambda model: None
    after_ask: Callable[[Model, Reply], None] = lambda model, reply: None
    """Both are told of live requests only."""
