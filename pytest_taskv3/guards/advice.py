"""The ways out that a nudge offers, drawn from the tools that the run has."""

from __future__ import annotations

from collections.abc import Callable

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.tools import Traits


def ways_out(run: LoopContext, but: str = "") -> str:
    def offer(way: str, has: Callable[[Traits], bool]) -> list[str]:
        names = [name for name, tool in run.tools.items() if has(tool.traits) and name != but]
        return [f"{way} ({', '.join(names)})"] if names else []

    ways = [
        *offer("read the page for an error or a blocker", lambda traits: traits.read),
        *(["act on another control"] if any(t.traits.action for t in run.tools.values()) else []),
        *offer("go to another page", lambda traits: traits.navigates),
        "if the goal cannot be reached, call finish and say what is in the way",
    ]
    return f"Instead: {'; '.join(ways)}."
