"""Cassettes as a git revision has them."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.files import MAX_BYTES
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.support.errors import Taskv3Error

SUFFIX = ".cassette.yaml"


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

    def cassettes(self, under: Path) -> set[Path]:
        """Those at or below a path, then and now, that git does not take to be the same."""
        changed = ("diff", "--name-only", "--no-renames", "-z", self._commit)
        untracked = ("ls-files", "--others", "--exclude-standard", "-z")
        listings = (self._git(*command, "--", str(under)) for command in (changed, untracked))
        names = (
            os.fsdecode(name) for listing in listings for name in (listing or b"").split(b"\0")
        )
        return {self._root / name for name in names if name.endswith(SUFFIX)}

    def load(self, path: Path) -> Cassette | None:
        """None if the revision has no such file."""
        relative = path.relative_to(self._root).as_posix()
        raw = self._git("cat-file", "blob", f"{self._commit}:{relative}")
        if raw is None:
            return None
        source = f"{self._name}:{relative}"
        if len(raw) > MAX_BYTES:
            raise Taskv3Error(f"{source} is over the limit of {MAX_BYTES / 1e6:g} MB.")
        return files.from_text(raw.decode("utf-8-sig", "replace"), source)

    def _git(self, *arguments: str) -> bytes | None:
        # A cassette's name holds brackets, which git would read as a pattern.
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(command, cwd=self._root, capture_output=True, check=False)
        except OSError:
            raise Taskv3Error("git is not on PATH. Install it, or name two cassettes.") from None
        return None if done.returncode else done.stdout
