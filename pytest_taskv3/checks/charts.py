"""SVG charts. Each series is kept as the sizes of its marks, in percent of the chart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from pytest_taskv3.checks.check import Check, Difference, Terms
from pytest_taskv3.checks.measures import Finding, label_of, percents_in, spelled
from pytest_taskv3.page.changes import Equality, whole_lines
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

_TOLERANCE = 3


class Charts(Check):
    kind = "chart"
    name = "charts"
    change_kind = "state"
    is_measured = True
    section = "Charts"
    outcome_field = "charts"

    def findings(self, measured: Mapping[str, Any], secrets: Secrets) -> Iterable[Effect]:
        for chart in measured["charts"]:
            series, seen = {}, Counter[str]()
            for name, values in chart["series"]:
                seen[name] += 1
                series[name if seen[name] == 1 else f"{name}_{seen[name]}"] = spelled(values)
            subject = label_of("chart", chart["name"], secrets) if chart["name"] else "chart"
            yield Finding(self.kind, subject, series, box=chart["box"])

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        """Charts are paired in the order of the page, unless one has come or gone."""
        old, new = list(recorded), list(live)
        for chart in recorded if len(old) != len(new) else ():
            if twin := next((n for n in new if self.is_same(chart, n, terms.equality)), None):
                old.remove(chart)
                new.remove(twin)
        for then, now in zip_longest(old, new):
            if not (then and now):
                yield then, now
            elif not self.is_same(then, now, terms.equality):
                yield then, self.in_recorded_terms(then, now, terms.equality)

    def is_same(self, old: Effect, new: Effect, equality: Equality) -> bool:
        def is_same_series(series: str) -> bool:
            then, now = old.fields[series], new.fields[series]
            before, after = percents_in(then), percents_in(now)
            is_close = len(before) == len(after) and all(
                abs(was - is_) <= _TOLERANCE for was, is_ in zip(before, after, strict=True)
            )
            return is_close or equality.same(then, now, f"{self.kind}:{series}")

        return old.fields.keys() == new.fields.keys() and all(map(is_same_series, old.fields))

    def describe(self, old: Effect | None, new: Effect | None) -> tuple[str, str]:
        return whole_lines(old, new)

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        return dict.fromkeys(effect.line for effect in effects)
