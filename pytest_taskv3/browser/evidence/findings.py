"""Puts into words what js/findings.js found."""

from __future__ import annotations

from collections import Counter
from typing import Any

from pytest_taskv3.checks.layout import FAULTS, UNSURE, WIDTHS
from pytest_taskv3.checks.measures import Finding
from pytest_taskv3.page.cutting import cut
from pytest_taskv3.page.element import quote
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

_LONGEST_NAME = 50


def findings_of(found: dict[str, Any], secrets: Secrets) -> list[Effect]:
    def label(role: str, name: str) -> str:
        return f"{role} {quote(cut(secrets.mask(name), _LONGEST_NAME))}"

    findings: list[Effect] = []
    for fault in found["faults"]:
        subject = FAULTS[fault["fault"]].format(*(label(**item) for item in fault["items"]))
        fields: dict[str, Any] = {UNSURE: True} if fault["unsure"] else {}
        findings.append(Finding("layout", subject, fields, box=fault.get("box")))
    if widths := found["widths"]:
        fields = {kind: _spelled(widths[kind]) for kind in sorted(widths)}
        findings.append(Effect("layout", WIDTHS, fields))
    for chart in found["charts"]:
        series, seen = {}, Counter[str]()
        for name, values in chart["series"]:
            name = secrets.mask(name)
            seen[name] += 1
            series[name if seen[name] == 1 else f"{name}_{seen[name]}"] = _spelled(values)
        subject = label("chart", chart["name"]) if chart["name"] else "chart"
        findings.append(Finding("chart", subject, series, box=chart["box"]))
    return findings


def _spelled(percents: list[int]) -> str:
    """One text, so that a series takes one line of a cassette."""
    return " ".join(map(str, percents))
