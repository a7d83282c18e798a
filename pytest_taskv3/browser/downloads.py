"""Files that the page hands over."""

from __future__ import annotations

import filecmp
import re
from collections.abc import Coroutine
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.sync_api import Error

from pytest_taskv3.support.secrets import Secrets

if TYPE_CHECKING:
    from playwright.async_api import Download

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 60


@dataclass(frozen=True)
class Saved:
    name: str
    path: Path | None
    """None when the download broke off."""
    is_repeat: bool = False


class SavedDownloads:
    def __init__(self, folder: Path, secrets: Secrets) -> None:
        self._folder, self._secrets = folder, secrets
        self._claimed: set[Path] = set()
        self.started = 0
        self.saved: list[Saved] = []

    @property
    def under_way(self) -> bool:
        return self.started > len(self.saved)

    @property
    def paths(self) -> list[Path]:
        return [saved.path for saved in self.saved if saved.path]

    def save(self, download: Download) -> Coroutine[Any, Any, None]:
        self.started += 1
        return self._save(download)

    async def _save(self, download: Download) -> None:
        name = safe_name(self._secrets.mask(download.suggested_filename))
        path = self._free_path(name)
        try:
            await download.save_as(path)
        except Error:
            self.saved.append(Saved(name, None))
            return
        earlier = [saved.path for saved in self.saved if saved.path and saved.name == name]
        is_repeat = any(old.exists() and filecmp.cmp(old, path, shallow=False) for old in earlier)
        self.saved.append(Saved(name, path, is_repeat))

    def _free_path(self, name: str) -> Path:
        """A second file of one name goes in a subfolder, so that it keeps its name."""
        folders = (self._folder / str(n) if n > 1 else self._folder for n in count(1))
        paths = (folder / name for folder in folders)
        path = next(path for path in paths if path not in self._claimed and not path.exists())
        self._claimed.add(path)
        return path


def safe_name(suggested: str) -> str:
    name = re.sub(r'[\x00-\x1f<>:"|?*]', "_", re.split(r"[/\\]", suggested)[-1]).strip(". ")
    path = Path(name or "download")
    name = path.stem[:_LONGEST_STEM] + path.suffix[:12]
    return f"_{name}" if _RESERVED_ON_WINDOWS.match(name) else name
