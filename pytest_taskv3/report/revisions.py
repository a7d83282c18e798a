"""Cassettes as a git revision has them."""

from __future__ import annotations

import os
import subprocess
from functools import cache
from pathlib import Path

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.support.errors import Taskv3Error


class Revision:
    """A commit of the repository that holds `near`, which need not exist any more."""

    def __init__(self, name: str, near: Path) -> None:
        self._name = name
        self._root = next(folder for folder in (near, *near.parents) if folder.is_dir())
        top = self._git("rev-parse", "--show-toplevel")
        if top is None:
            raise Taskv3Error(f"{near} is in no git repository. Name two cassettes to compare.")
        self._root = Path(os.fsdecode(top).strip()).resolve()
        commit = self._git("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
        if commit is None:
            raise Taskv3Error(f"git knows no revision {name!r}. Fetch it, or check its spelling.")
        self._commit = commit.decode().strip()
        self._cached_text = cache(self._text)

    def cassettes(self, under: Path) -> set[Path]:
        """Those at or below a path, then and now, that git takes to have changed."""
        changed = ("diff", "--name-only", "--no-renames", "-z", self._commit)
        untracked = ("ls-files", "--others", "--exclude-standard", "-z")
        found = set()
        for command in (changed, untracked):
            listing = self._git(*command, "--", str(under)) or b""
            found |= {self._root / os.fsdecode(name) for name in listing.split(b"\0")}
        return {path for path in found if path.name.endswith(files.SUFFIX)}

    def load(self, path: Path) -> Cassette | None:
        """None if the revision has no such file."""
        text = self._text(path)
        if text is None:
            return None
        return files.from_text(text, self._source(path), path, self._cached_text)

    def _source(self, path: Path) -> str:
        return f"{self._name}:{path.relative_to(self._root).as_posix()}"

    def _text(self, path: Path) -> str | None:
        relative = path.relative_to(self._root).as_posix()
        raw = self._git("cat-file", "blob", f"{self._commit}:{relative}")
        if raw is not None and len(raw) > files.MAX_BYTES:
            limit = f"{files.MAX_BYTES / 1e6:g} MB"
            raise Taskv3Error(f"{self._source(path)} is over the limit of {limit}.")
        return None if raw is None else raw.decode("utf-8-sig", "replace")

    def _git(self, *arguments: str) -> bytes | None:
        # A cassette's name holds brackets, which git would read as a pattern.
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(command, cwd=self._root, capture_output=True, check=False)
        except OSError:
            raise Taskv3Error("git is not on PATH. Install it, or name two cassettes.") from None
        return None if done.returncode else done.stdout
