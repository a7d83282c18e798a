"""The state that a run leaves behind, which replay checks whether or not the model looked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pytest_taskv3.browser.session import BrowserSession, EndState
from pytest_taskv3.cassette.model import END, Event
from pytest_taskv3.loop.outcome import LoopOutcome, PageRequest
from pytest_taskv3.page.element import quote
from pytest_taskv3.replay.format1.player import Player

T = TypeVar("T")


async def read_end_state(
    outcome: LoopOutcome, session: BrowserSession, player: Player, before: EndState | None
) -> LoopOutcome:
    """Adds what the page did since `before` to the outcome, and puts it on the tape."""
    tape = player.tape
    await session.wait_quiet()
    await player.await_rest()

    async def read() -> tuple[LoopOutcome, Event]:
        state = await session.end_state()
        ended = replace(
            outcome,
            requests=_since(state.requests, before.requests if before else ()),
            page_errors=_since(state.page_errors, before.page_errors if before else ()),
            downloads=_since(state.downloads, before.downloads if before else ()),
        )
        return ended, Event(END, "", _facts(ended, "\n".join(state.page)))

    ended, seen = await player.until(read, lambda reading: tape.worth_waiting(reading[1]))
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
        "requests": [request_line(request) for request in outcome.requests],
        "page_errors": outcome.page_errors,
        "downloads": [_download_line(path) for path in outcome.downloads],
        "page": page,
    }
    return {name: value for name, value in facts.items() if value}


def _download_line(path: Path) -> str:
    return path.name if path.stat().st_size else f"{path.name} (empty)"


def request_line(request: PageRequest) -> str:
    fields = (f"{name}={quote(value)}" for name, value in request.fields.items())
    return " ".join([request.method, request.path, "→", str(request.status or "failed"), *fields])
