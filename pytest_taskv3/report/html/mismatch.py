"""Where a run left a format 1 cassette. That format has no changes, only two texts."""

from __future__ import annotations

import difflib
from collections.abc import Iterator

from pytest_taskv3.replay.drift import Mismatch
from pytest_taskv3.report.diff import seen_lines
from pytest_taskv3.support.text import count

_CONTEXT = 2


def side_by_side(mismatch: Mismatch) -> Iterator[tuple[str, str, str]]:
    """Rows of a mark, the recorded line and the live one. Long equal stretches are folded."""
    old, new = seen_lines(mismatch.recorded), seen_lines(mismatch.live)
    for operation, a, b, c, d in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if operation != "equal":
            for at in range(max(b - a, d - c)):
                yield "!", old[a + at] if a + at < b else "", new[c + at] if c + at < d else ""
            continue
        head = _CONTEXT if a or c else 0
        tail = _CONTEXT if (b, d) != (len(old), len(new)) else 0
        lines, hidden = old[a:b], b - a - head - tail
        if hidden > 1:
            yield from (("=", line, line) for line in lines[:head])
            yield "…", f"{count(hidden, 'line')} the same", ""
            lines = lines[head + hidden :]
        yield from (("=", line, line) for line in lines)
