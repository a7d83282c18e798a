"""Real time, also in a test that has frozen Python's clocks."""

from __future__ import annotations

import time

# freezegun replaces every module attribute that holds one of these, but not a tuple's items.
_REAL = (time.monotonic,)


def monotonic() -> float:
    return _REAL[0]()
