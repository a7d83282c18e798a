"""The page's writes, and its reads that failed. A subject reads `POST /cart → 200`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.checks.check import ABSENT, Check, Difference, Terms, differences
from pytest_taskv3.page.changes import ChangeKind, Equality
from pytest_taskv3.page.state import CANCELLED, Effect

_EMPTY: tuple[Any, ...] = ("", None, [], {})


def address_of(request: Effect) -> str:
    """Its method and path."""
    return request.subject.rpartition(" → ")[0]


def answer_to(request: Effect) -> str:
    """Its status, or `failed`, `cancelled` or `no answer`."""
    return request.subject.rpartition(" → ")[2]


def has_failed(request: Effect) -> bool:
    return answer_to(request).startswith(("4", "5", "failed"))


class Requests(Check):
    kind = "request"
    change_kind = "request"
    section = "Repeated requests"

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        """A write that was recorded twice at once may, on a slower page, follow itself."""
        spread_out = []
        for new in live:
            once = replace(new, sent="once")
            twins = (old for old in recorded if self.is_same(old, once, terms.equality))
            times = sum(1 for _ in twins) if new.sent == "repeatedly" else 0
            spread_out += [once] * times if times > 1 else [new]
        return super().compare(recorded, spread_out, terms)

    def is_same(self, old: Effect, new: Effect, equality: Equality) -> bool:
        return not _is_newly_repeated(old, new) and super().is_same(old, new, equality)

    def has_same_subject(self, old: Effect, new: Effect, equality: Equality) -> bool:
        """Only timing decides whether a page that is leaving still gets its answer."""
        answers = {answer_to(old), answer_to(new)}
        if CANCELLED in answers and all(a == CANCELLED or a[0] in "23" for a in answers):
            return self.is_related(old, new, equality)
        return super().has_same_subject(old, new, equality)

    def is_related(self, old: Effect, new: Effect, equality: Equality) -> bool:
        return equality.same(address_of(old), address_of(new), self.kind)

    def in_recorded_terms(self, old: Effect, new: Effect, equality: Equality) -> Effect:
        respelled = super().in_recorded_terms(old, new, equality)
        return respelled if _is_newly_repeated(old, new) else replace(respelled, sent=old.sent)

    def kind_of_change(self, old: Effect | None, new: Effect | None) -> ChangeKind:
        """A form that gains an optional field sends it empty, and does nothing new."""
        if old and new and (old.subject, old.sent) == (new.subject, new.sent):
            found = differences(old, new)
            if all(then is ABSENT and now in _EMPTY for _, then, now in found):
                return "added"
        return self.change_kind

    def describe(self, old: Effect | None, new: Effect | None) -> tuple[str, str]:
        before, after = super().describe(old, new)
        is_told = old and new and _is_newly_repeated(old, new)
        return before, f"{after} (sent more than once)" if is_told else after

    def line(self, effect: Effect) -> str:
        return effect.line

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        """A snapshot lists every request anyway, but once. A reviewer must see a double charge."""
        return [effect.subject for effect in effects if effect.sent == "repeatedly"]


def _is_newly_repeated(old: Effect, new: Effect) -> bool:
    return (old.sent, new.sent) == ("once", "repeatedly")
