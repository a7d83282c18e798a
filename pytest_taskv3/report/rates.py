"""Pass rates of live trials, by test and model."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from pytest_taskv3.report.prices import Cost, dollars
from pytest_taskv3.report.results import Cause, Result, Trial

COLUMNS = ("test", "model", "passed", "rate", "95% interval", "turns", "tokens", "cost", "verdict")
_Z_95 = 1.959964


def wilson(passed: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest at few trials and at rates of 0 and 1."""
    spread = _Z_95 * math.sqrt(passed * (trials - passed) / trials + _Z_95**2 / 4)
    middle, scale = passed + _Z_95**2 / 2, trials + _Z_95**2
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def meets(passed: int, trials: int, least: float) -> bool:
    return passed / trials >= least


@dataclass
class Rate:
    trial: Trial
    trials: int = 0
    passed: int = 0
    turns: int = 0
    bill: Cost = Cost()
    answered_by: set[str] = field(default_factory=set)
    causes: Counter[Cause] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.trials += 1
        self.passed += result.verdict == "passed"
        self.turns += sum(run.turns for run in result.runs)
        self.bill += result.spent
        self.answered_by.update(name for run in result.runs for name in run.answered_by)
        if cause := result.cause:
            same = (known for known in self.causes if known.signature == cause.signature)
            self.causes[next(same, cause)] += 1

    @property
    def model(self) -> str:
        """Who really answered: a test's own `model=` outranks the command line."""
        return " + ".join(sorted(self.answered_by)) or self.trial.model or "none"

    @property
    def is_acceptable(self) -> bool:
        least = self.trial.least
        return meets(self.passed, self.trials, 1 if least is None else least)

    @property
    def verdict(self) -> str:
        if self.passed == self.trials:
            return "passes"
        if self.passed:
            return "flaky"
        return "broken" if self.trials > 1 and len(self.causes) == 1 else "fails"

    def cells(self) -> list[str]:
        """For `COLUMNS`. Turns, tokens and cost are means."""
        low, high = wilson(self.passed, self.trials)
        bill, verdict = self.bill, self.verdict
        cost = "unknown" if bill.cost is None else dollars(bill.cost / self.trials)
        if self.trial.least is not None:
            verdict += f", {'meets' if self.is_acceptable else 'below'} {self.trial.least * 100:g}%"
        return [
            self.trial.test,
            self.model,
            f"{self.passed}/{self.trials}",
            f"{self.passed / self.trials:.0%}",
            f"{low:.0%}-{high:.0%}",
            f"{self.turns / self.trials:.1f}",
            f"{bill.tokens / self.trials:,.0f}" if bill.calls else "-",
            cost if bill.calls else "-",
            verdict,
        ]

    def as_data(self) -> dict[str, Any]:
        return {
            "test": self.trial.test,
            "model": self.model,
            "trials": self.trials,
            "passed": self.passed,
            "pass_rate": self.passed / self.trials,
            "interval": [round(end, 4) for end in wilson(self.passed, self.trials)],
            "least_pass_rate": self.trial.least,
            "acceptable": self.is_acceptable,
            "verdict": self.verdict,
            "turns": self.turns,
            "tokens": self.bill.tokens,
            "cost": self.bill.cost,
            "failures": [asdict(cause) | {"count": n} for cause, n in self.causes.most_common()],
        }
