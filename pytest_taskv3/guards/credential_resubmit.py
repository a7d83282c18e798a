from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

from pytest_taskv3.loop.calls import Call
from pytest_taskv3.loop.context import LoopContext
from pytest_taskv3.loop.facts import Called, Fact
from pytest_taskv3.loop.guard import Guard, Refuse
from pytest_taskv3.support.secrets import PLACEHOLDER, UNDECLARED


@dataclass
class CredentialResubmit(Guard):
    """Refuses to enter a secret that was submitted so often that one more try risks a lockout."""

    secret_submissions: int
    identifier_submissions: int
    identifiers: frozenset[str]

    def start(self, run: LoopContext) -> None:
        self._entered: set[str] = set()
        self._submitted: Counter[str] = Counter()

    def observe(self, fact: Fact, run: LoopContext) -> None:
        if not isinstance(fact, Called):
            return
        if fact.result.ok:
            self._entered |= _secrets(fact.call)
        if fact.call.may_submit:
            self._submitted.update(self._entered)
            self._entered.clear()

    def before_call(self, call: Call, run: LoopContext) -> Refuse | None:
        spent = sorted(filter(self._is_spent, _secrets(call)))
        if not spent:
            return None
        return Refuse(
            f"{', '.join(spent)} was already submitted, and more tries could lock the account. "
            "If the site rejected it, call finish and say so.",
            facts={"spent": spent},
        )

    def _is_spent(self, secret: str) -> bool:
        is_identifier = secret in self.identifiers
        most = self.identifier_submissions if is_identifier else self.secret_submissions
        return self._submitted[secret] >= most


def _secrets(call: Call) -> set[str]:
    _, arguments = call.key
    declared = PLACEHOLDER.findall(re.sub(UNDECLARED, "", arguments))
    return set(declared) if call.traits.enters_secrets else set()
