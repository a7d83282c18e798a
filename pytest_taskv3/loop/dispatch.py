"""Tells the guards facts, asks them questions, and records what they decide."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from inspect import isawaitable
from typing import TYPE_CHECKING, Any

from pytest_taskv3.loop.decisions import (
    Decision,
    Hold,
    Nudge,
    Overrule,
    Refuse,
    Reload,
    Skip,
    SkipRest,
    Stop,
)
from pytest_taskv3.loop.facts import Fact
from pytest_taskv3.loop.guard import Guard, Move
from pytest_taskv3.support.errors import Taskv3Error

if TYPE_CHECKING:
    from pytest_taskv3.loop.context import LoopContext

DECISIONS: dict[str, tuple[type[Decision], ...]] = {
    "before_turn": (Nudge, Stop),
    "before_call": (Nudge, Refuse, Skip, SkipRest, Reload, Stop),
    "after_call": (Nudge, SkipRest, Reload, Stop),
    "after_batch": (Nudge, Stop),
    "before_finish": (Nudge, Hold, Overrule, Stop),
}
HOOKS = ("start", "observe", *DECISIONS, "objection")


async def resolved(answer: Any) -> Any:
    """What a plain or an async function returned."""
    return await answer if isawaitable(answer) else answer


def has_hook(guard: Guard, hook: str) -> bool:
    return getattr(getattr(guard, hook), "__func__", None) is not getattr(Guard, hook)


class Dispatcher:
    def __init__(self, guards: Sequence[Guard], run: LoopContext) -> None:
        for guard in guards:
            if not isinstance(guard, Guard):
                raise Taskv3Error(
                    f"{guard!r} is not a guard. Pass an instance of a subclass of Guard."
                )
        self._run = run
        self._hooks: dict[str, list[tuple[Guard, Callable[..., Any]]]] = {
            hook: [(guard, getattr(guard, hook)) for guard in guards if has_hook(guard, hook)]
            for hook in HOOKS
        }
        self._nudges: list[tuple[Guard, Decision]] = []

    async def start(self) -> None:
        for _, start in self._hooks["start"]:
            await resolved(start(self._run))

    async def tell(self, fact: Fact) -> None:
        for guard, observe in self._hooks["observe"]:
            answer = observe(fact, self._run)
            if answer is not None and isinstance(await resolved(answer), Decision):
                raise Taskv3Error(
                    f"{type(guard).__name__}.observe returned a decision, but it only counts. "
                    f"Decide in one of: {', '.join(DECISIONS)}."
                )

    async def ask(self, hook: str, *about: object) -> Decision | None:
        """The first decision, which has been recorded. Nudges wait for `take_nudges`."""
        for guard, method in self._hooks[hook]:
            answer = method(*about, self._run)
            if answer is None:
                continue
            for decision in _decisions(guard, hook, await resolved(answer)):
                if guard.shadow:
                    await self._run.record(decision.guard, "shadow", decision.action)
                elif isinstance(decision, Nudge):
                    self._nudges.append((guard, decision))
                else:
                    # A reload's firing says whether it worked, so it is recorded afterwards.
                    if not isinstance(decision, Reload):
                        await self._record(guard, decision)
                    return decision
        return None

    async def take_nudges(self) -> list[Decision]:
        """A nudge fires only when it is sent, which it is not if the run ends first."""
        due, self._nudges = self._nudges, []
        for guard, nudge in due:
            await self._record(guard, nudge)
        return [nudge for _, nudge in due]

    async def objections(self, to: Move) -> list[str]:
        reasons = []
        for guard, objection in self._hooks["objection"]:
            reason = await resolved(objection(to, self._run))
            if reason and not guard.shadow:
                reasons.append(str(reason))
        return reasons

    async def _record(self, guard: Guard, decision: Decision) -> None:
        if not guard.silent:
            await self._run.record(decision.guard, decision.action, decision.detail)


def _decisions(guard: Guard, hook: str, answer: Any) -> list[Decision]:
    if answer is None:
        return []
    decisions = answer if isinstance(answer, list | tuple) else [answer]
    for decision in decisions:
        if not isinstance(decision, DECISIONS[hook]):
            allowed = ", ".join(kind.__name__ for kind in DECISIONS[hook])
            raise Taskv3Error(
                f"{type(guard).__name__}.{hook} returned {decision!r}. "
                f"Return None or one of: {allowed}."
            )
    return [replace(decision, guard=decision.guard or guard.name) for decision in decisions]
