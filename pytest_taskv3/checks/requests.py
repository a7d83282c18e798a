"""The page's writes, and its reads that failed. A subject reads `POST /cart → 200`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pytest_taskv3.checks.check import ABSENT, WHOLE_TRAFFIC, Check, Difference, Terms, differences
from pytest_taskv3.page.changes import ChangeKind, Equality
from pytest_taskv3.page.digests import BYTES, is_about_as_large
from pytest_taskv3.page.payloads import FILE
from pytest_taskv3.page.state import CANCELLED, ORDER, TIMES, Effect

_EMPTY: tuple[Any, ...] = ("", None, [], {})


def address_of(request: Effect) -> str:
    """Its method and path."""
    return request.subject.rpartition(" → ")[0]


def answer_to(request: Effect) -> str:
    """Its status, or `failed`, `cancelled` or `no answer`."""
    return request.subject.rpartition(" → ")[2]


def has_failed(request: Effect) -> bool:
    return answer_to(request).startswith(("4", "5", "failed"))


def counted(request: Effect, times: Any) -> Effect:
    """The same request, sent this often."""
    fields = {name: value for name, value in request.fields.items() if name != TIMES}
    return replace(request, fields=fields if times == 1 else {**fields, TIMES: times})


def ordered(request: Effect, order: int) -> Effect:
    """The same request, at this place in a chain of writes."""
    fields = {name: value for name, value in request.fields.items() if name != ORDER}
    return replace(request, fields=fields if order == 1 else {**fields, ORDER: order})


def _order_of(request: Effect) -> int:
    order = request.fields.get(ORDER)
    return order if isinstance(order, int) else 1


class Requests(Check):
    kind = "request"
    change_kind = "request"
    section = "Repeated requests"

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        changed = list(self._compare_each(recorded, live, terms))
        yield from changed or self._out_of_order(recorded, live, terms.equality)

    def _out_of_order(
        self, recorded: Sequence[Effect], live: Sequence[Effect], equality: Equality
    ) -> Iterator[Difference]:
        """Writes that have traded places, or that no longer wait for the one before them.

        A lower place alone says nothing, as a write may wait for whichever answer comes last.
        """
        if not any(ORDER in one.fields for one in recorded):
            return
        free = sorted((one for one in live if TIMES not in one.fields), key=_order_of)
        moves = []
        for old in sorted((one for one in recorded if TIMES not in one.fields), key=_order_of):
            if new := next((new for new in free if self.is_same(old, new, equality)), None):
                free.remove(new)
                moves.append((old, _order_of(old), _order_of(new), new.follows_answers))
        places = {then for _, then, _, _ in moves}
        for old, then, now, answers in moves:
            has_traded = any((then - was) * (now - is_) < 0 for _, was, is_, _ in moves)
            is_early = answers is not None and answers < then - 1 and {*range(1, then)} <= places
            if then != now and (has_traded or is_early):
                yield old, ordered(old, now)

    def _compare_each(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        is_same = partial(self.is_same, equality=terms.equality)
        if any(TIMES in effect.fields for effect in (*recorded, *live)):
            # Two writes that differ only in their noise, such as the time, are now and then equal.
            then, now = one_by_one(recorded), one_by_one(live)
            if len(then) == len(now) and all(map(is_same, then, now)):
                return
        for old, new in super().compare(recorded, live, terms):
            # Where writes were not counted, two that were sent at once may now be listed as one.
            is_uncounted = not new and WHOLE_TRAFFIC not in terms.checks
            if not (old and is_uncounted and any(is_same(old, other) for other in live)):
                yield old, new

    def is_same(self, old: Effect, new: Effect, equality: Equality) -> bool:
        return super().is_same(*_with_counts(old, ordered(new, _order_of(old))), equality)

    def tolerates(self, recorded: Any, live: Any, field: str) -> bool:
        is_size = field.startswith(f"request:{FILE}") and field.endswith(f".{BYTES}")
        return is_size and is_about_as_large(recorded, live)

    def has_same_subject(self, old: Effect, new: Effect, equality: Equality) -> bool:
        """Only timing decides whether a page that is leaving still gets its answer."""
        answers = {answer_to(old), answer_to(new)}
        if CANCELLED in answers and all(a == CANCELLED or a[0] in "23" for a in answers):
            return self.is_related(old, new, equality)
        return super().has_same_subject(old, new, equality)

    def is_related(self, old: Effect, new: Effect, equality: Equality) -> bool:
        return equality.same(address_of(old), address_of(new), self.kind)

    def in_recorded_terms(self, old: Effect, new: Effect, equality: Equality) -> Effect:
        new = ordered(new, _order_of(old))
        respelled = super().in_recorded_terms(*_with_counts(old, new), equality)
        # Accepting a second charge must not make a poll of it.
        return replace(counted(respelled, respelled.fields.get(TIMES, 1)), sent=old.sent)

    def kind_of_change(self, old: Effect | None, new: Effect | None) -> ChangeKind:
        """A form that gains an optional field sends it empty, and does nothing new."""
        if old and new and old.subject == new.subject:
            found = differences(old, new)
            if all(then is ABSENT and now in _EMPTY for _, then, now in found):
                return "added"
        return self.change_kind

    def describe(self, old: Effect | None, new: Effect | None) -> tuple[str, str]:
        if old and new and _order_of(old) != _order_of(new):
            old, new = (replace(e, fields={**e.fields, ORDER: _order_of(e)}) for e in (old, new))
        return super().describe(*_with_counts(old, new) if old and new else (old, new))

    def line(self, effect: Effect) -> str:
        return effect.line

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        """A snapshot lists every request anyway, but once. A reviewer must see a double charge."""
        return [f"{e.subject} {TIMES}={e.fields[TIMES]}" for e in effects if _is_repeated(e)]


def _is_repeated(request: Effect) -> bool:
    return TIMES in request.fields and request.sent == "counted"


def _with_counts(old: Effect, new: Effect) -> tuple[Effect, Effect]:
    """Both say how often they were sent if either does, unless they are a poll."""
    if TIMES not in old.fields and TIMES not in new.fields:
        return old, new
    if old.sent != "counted" or new.sent == "until done":
        return counted(old, 1), counted(new, 1)
    then, now = (replace(e, fields={**e.fields, TIMES: e.fields.get(TIMES, 1)}) for e in (old, new))
    return then, now


def one_by_one(requests: Sequence[Effect]) -> list[Effect]:
    """Each as often as it was sent. A count that varies is stored as a name, and is left so."""
    listed = []
    for request in requests:
        times = request.fields.get(TIMES)
        listed += [counted(request, 1)] * times if isinstance(times, int) else [request]
    return listed
