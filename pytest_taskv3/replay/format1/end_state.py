"""The state that a run leaves behind, which replay checks whether or not the model looked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pytest_taskv3.cassette.model import END, Event
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.replay.format1.waiting import Format1Waiter
from pytest_taskv3.replay.ports import EndState, Session

T = TypeVar("T")


async def read_end_state(
    outcome: LoopOutcome, session: Session, waiter: Format1Waiter, before: EndState | None
) -> LoopOutcome:
    """Adds what the page did since `before` to the outcome, and puts it on the tape."""
    tape = waiter.tape
    await session.wait_quiet()
    await waiter.await_rest()

    async def read() -> tuple[LoopOutcome, Event]:
        state = await session.end_state()
        ended = replace(
            outcome,
            requests=_since(state.requests, before.requests if before else ()),
            page_errors=_since(state.page_errors, before.page_errors if before else ()),
            downloads=_since(state.downloads, before.downloads if before else ()),
        )
        return ended, Event(END, "", _facts(ended, "\n".join(state.page)))

    ended, seen = await waiter.until(read, lambda reading: tape.worth_waiting(reading[1]))
    tape.see(seen)
    return ended


def _since(now: Sequence[T], before: Sequence[T]) -> list[T]:
    new = list(now)
    for item in before:
        if item in new:
            new.remove(item)
    return new


def _facts(outcome: LoopOutcome, page: str) -> dict[str, Any]:
    facts = {
        "status": outcome.status,
        "requests": [request.line for request in outcome.requests],
        "page_errors": outcome.page_errors,
        "downloads": [_download_line(path) for path in outcome.downloads],
        "page": page,
    }
    return {name: value for name, value in facts.items() if value}


def _download_line(path: Path) -> str:
    return path.name if path.stat().st_size else f"{path.name} (empty)"
