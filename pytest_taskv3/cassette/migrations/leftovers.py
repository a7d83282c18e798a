"""Files that only the cassettes of an earlier release needed."""

from __future__ import annotations

import subprocess
from contextlib import suppress
from pathlib import Path

from pytest_taskv3.cassette.migrations.format2 import parts


def unused_files(root: Path, cassettes: list[Path]) -> list[Path]:
    """The shared parts of a `__taskv3__` folder that none of these cassettes uses."""
    unused = {path.stem: path for path in (root / parts.FOLDER).glob(f"*{parts.SUFFIX}")}
    if not unused or _is_checked_out_in_part(root):
        return []
    users = list(cassettes)
    while users:
        # Any mention counts, so that even a damaged cassette keeps what it may need.
        text = users.pop().read_text(encoding="utf-8", errors="replace")
        users += [unused.pop(use[2]) for use in parts.USE.finditer(text) if use[2] in unused]
    return sorted(unused.values())


def _is_checked_out_in_part(root: Path) -> bool:
    """In a sparse checkout, a cassette that is not on the disk may still use a part."""
    with suppress(OSError):
        listing = subprocess.run(["git", "ls-files", "-t"], cwd=root, capture_output=True)
        return any(line.startswith(b"S ") for line in listing.stdout.splitlines())
    return False
