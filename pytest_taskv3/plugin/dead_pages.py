"""A run that ends on a dead page shows nothing of the site, so it is never recorded."""

from __future__ import annotations

from pytest_taskv3.cassette.model import END, Cassette
from pytest_taskv3.support.errors import Taskv3Error

_DEAD = {
    "[page_crashed]": "has crashed",
    "[page_unresponsive]": "hangs",
    "[page_loading]": "is still waiting for its server",
    "chrome-error:": "cannot be reached",
    "about:neterror": "cannot be reached",
}
"""By how its address starts. A page that closes itself is doing its job, and is not among them."""


def refuse_dead_end(recording: Cassette, old: Cassette) -> None:
    """Release 0.1 wrote such cassettes, and one of those may still be healed or upgraded."""
    __tracebackhide__ = True
    if (fault := _fault(recording)) and fault != _fault(old):
        raise Taskv3Error(
            f"The run ended on a page that {fault}, so nothing was recorded. Mend the site or the "
            "browser, and record again. To test such a page on purpose, use --taskv3-live."
        )


def _fault(cassette: Cassette) -> str | None:
    end = next((event for event in reversed(cassette.events) if event.kind == END), None)
    if end is None:
        return None
    page = end.checkpoint and end.checkpoint.page
    address = page.url if page else end.facts.get("page", "").removeprefix("url=")
    return next((fault for start, fault in _DEAD.items() if address.startswith(start)), None)
