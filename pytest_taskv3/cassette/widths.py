"""The widths of a page's regions on one line, which names only the kinds that have changed."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pytest_taskv3.page.findings import WIDTHS
from pytest_taskv3.page.state import Effect

Widths = dict[str, str]

_GONE = "-"
_ENTRY = re.compile(r"(\w+)=([^,]+)")


def split(findings: tuple[Effect, ...]) -> tuple[tuple[Effect, ...], Widths]:
    """Widths that the line could not give back exactly stay among the findings."""
    for at, found in enumerate(findings):
        rest = findings[:at] + findings[at + 1 :]
        widths = {kind: str(value) for kind, value in found.fields.items()}
        is_plain = all(_ENTRY.fullmatch(f"{k}={v}") and v != _GONE for k, v in widths.items())
        if found.subject == WIDTHS and is_plain and joined(rest, widths) == findings:
            return rest, widths
    return findings, {}


def joined(others: tuple[Effect, ...], widths: Widths) -> tuple[Effect, ...]:
    """They stand after the layout faults, and before the charts."""
    if not widths:
        return others
    at = sum(found.kind == "layout" for found in others)
    return (*others[:at], Effect("layout", WIDTHS, dict(sorted(widths.items()))), *others[at:])


def write(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    kinds = (kind for kind in sorted({*before, *after}) if before.get(kind) != after.get(kind))
    return ", ".join(f"{kind}={after.get(kind, _GONE)}" for kind in kinds)


def read(before: Mapping[str, str], line: str) -> Widths:
    """Raises `ValueError`."""
    after = dict(before)
    for entry in line.split(", "):
        if not (found := _ENTRY.fullmatch(entry)):
            raise ValueError(f"`{entry[:80]}` is not a region's width, such as `nav=100 22`.")
        after[found[1]] = found[2]
    return {kind: value for kind, value in after.items() if value != _GONE}
