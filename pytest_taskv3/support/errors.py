"""The errors that a user meets."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches


class Taskv3Error(Exception):
    """Bad input or a broken set-up. The message names the cause and the remedy."""


class Abort(BaseException):
    """Carries `error` out through the loop, which turns a plain `Exception` into a result."""

    def __init__(self, error: Exception) -> None:
        super().__init__(error)
        self.error = error


def nearest(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known name, or all of them."""
    names = sorted(known)
    close = get_close_matches(wrong, names, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(names)}."
