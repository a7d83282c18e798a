"""Which commit a checkout is at, so that results from another one can be refused."""

from __future__ import annotations

import re
import subprocess
from pathlib import Path


def commits_of(root: Path) -> list[str]:
    """The commit that is checked out, or nothing if git cannot tell.

    CI tests a pull request on a detached merge commit that nobody else has. The branch that was
    merged into it then counts too, and comes second.
    """
    head, _, branch = _git(root, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD").partition(
        "\n"
    )
    if branch != "HEAD":
        return [head] if head else []
    # A shallow clone hides the parents from every command but this one.
    header = _git(root, "cat-file", "commit", "HEAD").partition("\n\n")[0]
    return [head, *re.findall(r"^parent (\w+)$", header, re.MULTILINE)[1:]]


def _git(root: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode(errors="replace").strip()
