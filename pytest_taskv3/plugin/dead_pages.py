"""A run that ends on a dead page shows nothing of the site, so it is never recorded."""

from __future__ import annotations

from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.page.state import PageState
from pytest_taskv3.support.errors import Taskv3Error

_DEAD = {
    "[page_crashed]": "has crashed",
    "[page_unresponsive]": "hangs",
    "[page_loading]": "is still waiting for its server",
    "chrome-error:": "cannot be reached",
    "about:neterror": "cannot be reached",
}
"""By how its address starts. A page that closes itself is doing its job, and is not among them."""


def refuse_dead_end(recording: Cassette) -> None:
    __tracebackhide__ = True
    ends = (step.page for step in reversed(recording.steps) if step.result.kind == "end")
    address = (next(ends, None) or PageState()).url
    for fault in (fault for start, fault in _DEAD.items() if address.startswith(start)):
        raise Taskv3Error(
            f"The run ended on a page that {fault}, so nothing was recorded. Mend the site or the "
            "browser, and record again. To test such a page on purpose, use --taskv3-live."
        )
