"""Which paths a result, which is not trusted, may name."""

from __future__ import annotations

import os
from pathlib import Path, PurePosixPath, PureWindowsPath

from pytest_taskv3.cassette import files

_LONGEST_NAME = 255


def inside(root: Path, given: str) -> Path | None:
    """The path under `root`, unless it is absolute or climbs out, as written on any system."""
    steps = PurePosixPath(given).parts
    if steps != PureWindowsPath(given).parts or ":" in given or not given.isprintable():
        return None
    is_plain = all(s not in ("..", "/") and len(s.encode()) <= _LONGEST_NAME for s in steps)
    return root.joinpath(*steps) if is_plain and len(given) < 4 * _LONGEST_NAME else None


def target(root: Path, given: str, suffix: str) -> Path | None:
    """The path, if it is a file of that kind in a module's folder under `__taskv3__`."""
    path = inside(root, given)
    if path is None or not path.name.endswith(suffix) or path.name.startswith("."):
        return None
    if PurePosixPath(given).parts[-3:-2] != (files.ROOT,):
        return None
    # A link in the checkout must not lead a write elsewhere.
    real = Path(os.path.realpath(path.parents[1])) / path.parent.name / path.name
    return real if Path(os.path.realpath(path)) == real else None
