"""Layout faults that a person would see, and regions that are squeezed or stretched."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pytest_taskv3.checks.check import Check, Difference, Terms
from pytest_taskv3.checks.measures import Finding, label_of, percents_in, spelled
from pytest_taskv3.page.changes import Equality
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

_FAULTS = {
    "covered": "{} is under another element",
    "overlap": "{} overlaps {}",
    "clipped": "{} is cut off by its container",
    "unreadable": "{} cannot be read against its background",
    "sideways": "the page scrolls sideways",
}
UNSURE = "unsure"
"""Marks a fault that may be passing, or the font's doing. It never fails a replay."""
WIDTHS = "widths"
"""The subject of the finding that has the regions' widths, in percent of the window."""

_ONE_OF_MANY = "one_of_many"
"""Marks the new faults of a kind after the first few, which are all shown as one change."""
_MOST_LISTED = 3
_QUOTED = re.compile(r'[a-z]+ "(?:[^"\\]|\\.)*"')
_SQUEEZED = 0.5
"""Fonts differ in width by up to a third, and so do the regions that fit their text."""
_LEAST_SQUEEZE = 15


class Layout(Check):
    kind = name = "layout"
    change_kind = "layout"
    is_measured = True
    section = "Layout faults"
    outcome_field = "layout_faults"

    def findings(self, measured: Mapping[str, Any], secrets: Secrets) -> Iterable[Effect]:
        for fault in measured["faults"]:
            labels = (label_of(item["role"], item["name"], secrets) for item in fault["items"])
            subject, fields = _FAULTS[fault["fault"]].format(*labels), {UNSURE: fault["unsure"]}
            yield Finding(
                self.kind, subject, fields if fault["unsure"] else {}, box=fault.get("box")
            )
        if widths := measured["widths"]:
            yield Effect(
                self.kind, WIDTHS, {name: spelled(widths[name]) for name in sorted(widths)}
            )

    def compare(
        self, recorded: Sequence[Effect], live: Sequence[Effect], terms: Terms
    ) -> Iterator[Difference]:
        """A fault that has been mended is no change."""
        for fault in _new_faults(_all_faults(recorded), _all_faults(live), terms.equality):
            yield None, fault
        old, new = (next((f for f in s if f.subject == WIDTHS), None) for s in (recorded, live))
        if old and new and _resized(old, new := self.in_recorded_terms(old, new, terms.equality)):
            yield old, new

    def describe(self, old: Effect | None, new: Effect | None) -> tuple[str, str]:
        assert new
        if old:
            return "", f"layout: {_resized(old, new)}"
        text = f"and more: {_form_of(new)}" if _ONE_OF_MANY in new.fields else new.subject
        return "", f"layout: {text}"

    def snapshot_lines(self, effects: Sequence[Effect]) -> Iterable[str]:
        return dict.fromkeys(fault.subject for fault in faults_in(effects))


def faults_in(findings: Sequence[Effect]) -> list[Effect]:
    """The layout faults that a person would surely see."""
    return [fault for fault in _all_faults(findings) if not fault.fields.get(UNSURE)]


def _all_faults(findings: Sequence[Effect]) -> list[Effect]:
    return [found for found in findings if found.kind == Layout.kind and found.subject != WIDTHS]


def _form_of(fault: Effect) -> str:
    return _QUOTED.sub("…", fault.subject)


def _new_faults(recorded: list[Effect], live: list[Effect], equality: Equality) -> Iterator[Effect]:
    """A fault is named by a text, which may be noise or differ with the font. So an old fault
    that is gone accounts for one new fault of its form."""
    unmatched, new = list(recorded), defaultdict[str, list[Effect]](list)
    for fault in live:
        key = equality.key(fault.subject, fault.kind)
        twins = (old for old in unmatched if equality.key(old.subject, old.kind) == key)
        if twin := next(twins, None):
            unmatched.remove(twin)
        elif not fault.fields.get(UNSURE):
            new[_form_of(fault)].append(fault)
    for form, faults in new.items():
        gone = sum(_form_of(old) == form for old in unmatched)
        for number, fault in enumerate(faults[gone:]):
            fields = {_ONE_OF_MANY: True} if number >= _MOST_LISTED else {}
            yield Effect(fault.kind, fault.subject, fields)


def _resized(old: Effect, new: Effect) -> str:
    """Says which regions are squeezed or stretched. Empty if none is."""
    regions = defaultdict(list)
    for region, now in new.fields.items():
        if how := _resizing(region, percents_in(old.fields.get(region)), percents_in(now)):
            regions[how].append(region)
    return "; ".join(f"{how} the width: {', '.join(names)}" for how, names in regions.items())


def _resizing(region: str, before: list[int], after: list[int]) -> str | None:
    # Where regions came or went, there is no telling which is which, and a new one may be wider.
    are_the_same = len(before) == len(after) and region != "text"
    if are_the_same:
        pairs = list(zip(before, after, strict=True))
    else:
        pairs = [(max(before), max(after))] if 0 < len(before) <= len(after) else []
    for was, now in pairs:
        if now < _SQUEEZED * was and was - now >= _LEAST_SQUEEZE:
            return "squeezed to under half"
        if was < _SQUEEZED * now and now - was >= _LEAST_SQUEEZE and are_the_same:
            return "stretched to over twice"
    return None
