"""What a search for one kind of noise gives back."""

from __future__ import annotations

from typing import NamedTuple


class Found(NamedTuple):
    """A stretch of the text that was searched."""

    start: int
    end: int
    sure: bool = True
    """False if it only has the form of noise. It is then stored as it stands, and yet may take
    the place of noise that was recorded."""
    needs_context: bool = False
    """Only the words beside it make it noise. So it is not noise when a model types it alone."""
