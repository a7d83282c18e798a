"""What a project's test modules and stored files are, whether or not this run collected them."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

import pytest

from pytest_taskv3.plugin import names


class Module:
    """A test module as its source tells of it, without importing it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = names.folder_of(path)

    @cached_property
    def source(self) -> str | None:
        try:
            return self.path.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return None

    @cached_property
    def _functions(self) -> re.Pattern[str]:
        pattern = r"^\s*(?:async +)?(?:def|class) +(test\w*)"
        defined = re.findall(pattern, self.source or "", re.MULTILINE | re.IGNORECASE)
        choice = "|".join(map(names.function_of, defined))
        return re.compile(rf"(?:(?:{choice})_)*(?:{choice})")

    def defines(self, function: str) -> bool:
        """Whether it may have this test. A module that cannot be read may have any."""
        return self.source is None or bool(self._functions.fullmatch(function))

    def quotes(self, name: str) -> bool:
        """Whether it holds this string, as it does if it gives a cassette that name."""
        spelled = name.replace("_", r"[\W_]")
        return bool(re.search(rf"""["']{spelled}["']""", self.source or ""))

    @property
    def is_unrecorded(self) -> bool:
        """Whether it uses the plugin's agent, and has no files at all."""
        uses_agent = re.search(r"[(,]\s*taskv3(_async|_snapshot)?\s*[,):]", self.source or "")
        return bool(uses_agent) and not self.folder.exists()


def has_module(folder: Path) -> bool:
    """Whether the module that a folder under `__taskv3__` is named after is still there."""
    return any(folder.parents[1].glob(f"{glob.escape(folder.name)}.*"))


def stored_in(folder: Path) -> list[Path]:
    """The cassettes and snapshots in a module's folder."""
    return [] if folder.name.startswith("_") else [*filter(names.owner_of, folder.glob("*"))]


class Project:
    """Every test module and stored file under pytest's root directory."""

    def __init__(self, config: pytest.Config) -> None:
        self.modules: dict[Path, Module] = {}
        """By their folders under `__taskv3__`."""
        self.stored: list[Path] = []
        patterns = config.getini("python_files")
        for folder, files in _walk(config.rootpath.resolve(), config.getini("norecursedirs")):
            for name in files:
                if name.endswith(".py") and any(fnmatch(name, one) for one in patterns):
                    module = Module(folder / name)
                    self.modules[module.folder] = module
            if folder.parent.name == names.FOLDER:
                self.stored += stored_in(folder)


def _walk(root: Path, skipped: list[str]) -> Iterator[tuple[Path, list[str]]]:
    for folder, below, files in os.walk(root):
        if "pyvenv.cfg" in files or "conda-meta" in below:
            below.clear()
            continue
        below[:] = [name for name in below if not any(fnmatch(name, one) for one in skipped)]
        yield Path(folder), files
