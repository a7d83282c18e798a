"""Where a run stands, read from what it has seen."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_taskv3.cassette.model import Event

_TROUBLES = {"failed_requests": "failed request", "page_errors": "page error"}


def url_of(seen: Event) -> str | None:
    page, url = seen.facts.get("page"), seen.facts.get("url")
    if isinstance(page, str) and page.startswith("url="):
        return page.partition("\n")[0].removeprefix("url=")
    return url if isinstance(url, str) else None


def last_url(past: Sequence[Event]) -> str | None:
    return next(filter(None, map(url_of, reversed(past))), None)


def last_action(past: Sequence[Event]) -> str | None:
    for seen in reversed(past):
        if "target" in seen.facts:
            return f"{seen.name} {seen.facts['target']}"
        if seen.name == "navigate" and "url" in seen.facts:
            return f"navigate {seen.facts['url']}"
    return None


def troubles(recorded: Event | None, live: Event | None) -> list[str]:
    """The failed requests and page errors that are new."""
    then, now = (seen.facts if seen else {} for seen in (recorded, live))
    return [
        f"{label}: {item}"
        for key, label in _TROUBLES.items()
        for item in now.get(key, ())
        if item not in then.get(key, ())
    ]
