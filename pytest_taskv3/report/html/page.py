"""What the report shows of one run, as plain data."""

from __future__ import annotations

import base64
import difflib
import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.tools import Screenshot
from pytest_taskv3.replay.drift import Mismatch
from pytest_taskv3.replay.format1.explain import headline, lines_of
from pytest_taskv3.report.diff import seen_lines
from pytest_taskv3.report.timeline import Place, TimelineEntry, steps_of
from pytest_taskv3.support.text import count, one_line

_LONGEST_LINE = 2000
_LONGEST_PAGE = 3000
_MOST_ROWS = 200
_CONTEXT = 2


def page_of(
    live: Cassette,
    outcomes: Sequence[LoopOutcome],
    screenshots: Mapping[Place, Screenshot],
    mismatch: Mismatch | None,
    mask: Callable[[str], str],
) -> tuple[dict[str, Any], dict[str, str]]:
    """Returns the page, and the JPEGs that it names in base64."""

    def clean(text: str, width: int = _LONGEST_LINE) -> str:
        return "\n".join(map(one_line, mask(text).split("\n")))[:width]

    images: dict[str, str] = {}

    def picture(place: Place | None) -> dict[str, Any]:
        screenshot = screenshots.get(place) if place else None
        if screenshot is None:
            return {}
        key = hashlib.sha256(screenshot.jpeg).hexdigest()[:16]
        images[key] = base64.b64encode(screenshot.jpeg).decode()
        return {"image": key, "box": screenshot.box}

    firings = [[*map(str, outcome.guard_firings)] for outcome in outcomes]
    # The rest are a repair's own, or those of a run that drifted at its very end.
    rest = Counter(live.firings) - Counter(firing for run in firings for firing in run)
    firings.append([*rest.elements()])
    steps = [_step(step, clean) | picture(step.place) for step in steps_of(live, firings)]
    if mismatch:
        turn, position = len(live.turns) - 1, len(live.turns[-1].saw)
        if steps and steps[-1]["state"] == "pending":
            first = next(step for step in steps if step["state"] == "pending")
            first["title"] = first["title"].removesuffix(" → not run")
            first |= {"state": "drifted"} | picture((turn, position))
        drift = {"kind": "drift", "turn": mismatch.turn, "title": clean(headline(mismatch))}
        rows = _side_by_side(seen_lines(mismatch.recorded), seen_lines(mismatch.live))
        drift["rows"] = [[row[0], *map(clean, row[1:])] for row in rows][:_MOST_ROWS]
        drift["details"] = [*map(clean, mismatch.troubles)]
        steps.append(drift | (picture((turn, position + 1)) or picture((turn, position))))
    return {"steps": steps}, images


def _step(step: TimelineEntry, clean: Callable[..., str]) -> dict[str, Any]:
    seen = step.seen
    is_read = seen is not None and "page" in seen.facts
    return {
        "kind": step.kind,
        "turn": step.turn,
        "title": clean(step.title),
        "details": [*map(clean, step.details)],
        "state": seen.kind if seen else "pending" if step.call else "",
        "healed": step.healed,
        "saw": clean("\n".join(lines_of(seen)[1:]), _LONGEST_PAGE) if is_read else "",
    }


def _side_by_side(old: list[str], new: list[str]) -> Iterator[list[str]]:
    """Rows of a mark, the recorded line and the live one. Long equal stretches are folded."""
    for operation, a, b, c, d in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if operation != "equal":
            for at in range(max(b - a, d - c)):
                yield ["!", old[a + at] if a + at < b else "", new[c + at] if c + at < d else ""]
            continue
        head, tail = (
            (_CONTEXT if a or c else 0),
            (_CONTEXT if (b, d) != (len(old), len(new)) else 0),
        )
        lines, hidden = old[a:b], b - a - head - tail
        if hidden > 1:
            yield from (["=", line, line] for line in lines[:head])
            yield ["…", f"{count(hidden, 'line')} the same", ""]
            lines = lines[head + hidden :]
        yield from (["=", line, line] for line in lines)
