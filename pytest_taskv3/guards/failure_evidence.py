from __future__ import annotations

from dataclasses import dataclass

from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Fact
from pytest_taskv3.loop.finish import Verdict
from pytest_taskv3.loop.guard import Guard, Hold

_SETTLE_TRIES = 11
"""About 8 s, at 0.7 s each."""


@dataclass
class FailureEvidence(Guard):
    """Holds `failed`, once a run, soon after a submit: the site's answer may be on its way."""

    failure_evidence_turns: int

    def start(self, run: LoopContext) -> None:
        self._submitted_in: int | None = None
        self._held = False

    def observe(self, fact: Fact, run: LoopContext) -> None:
        if isinstance(fact, Called) and (
            fact.call.traits.has_late_verdict or (fact.result.ok and fact.call.may_submit)
        ):
            self._submitted_in = run.turn

    async def before_finish(self, verdict: Verdict, run: LoopContext) -> Hold | None:
        if verdict.status != "failed" or self._held or self._submitted_in is None:
            return None
        if run.turn - self._submitted_in > self.failure_evidence_turns:
            return None
        if not (run.page.exists and await run.can_hold()):
            return None
        self._held = True
        await run.page.wait_until_settled(_SETTLE_TRIES)
        return Hold(
            "You submitted something just now, and the site may have answered since. "
            "Do not submit again. Read the page once more, then finish with what it shows.",
            facts={},
        )
