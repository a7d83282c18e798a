"""What a step's facts say, as lines for a person."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from pytest_taskv3.page.element import quote


def url_in(facts: Mapping[str, Any]) -> str | None:
    page, url = facts.get("page"), facts.get("url")
    if isinstance(page, str) and page.startswith("url="):
        return page.partition("\n")[0].removeprefix("url=")
    return url if isinstance(url, str) else None


def fact_lines(facts: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in facts.items():
        if isinstance(value, Mapping) and value:
            yield from fact_lines(value, f"{prefix}{key}.")
            continue
        label = "" if key == "page" else f"{prefix}{key}: "
        for item in value if isinstance(value, list) and value else [value]:
            text = item if isinstance(item, str) else quote(item)
            yield from (label + line for line in text.split("\n"))
