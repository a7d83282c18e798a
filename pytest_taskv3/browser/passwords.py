"""What the test's own code has put into the page's password boxes."""

from __future__ import annotations

from contextlib import suppress

from playwright.sync_api import Error

from pytest_taskv3.browser import script
from pytest_taskv3.browser.state import Browser

_VALUES = "(api) => api.queryAll('input[type=password]').map((box) => box.value)"


async def learn_passwords(browser: Browser) -> None:
    """Asked only after the test's code has run, so that the page's pace has no say in it."""
    for frame in browser.page.frames:
        if frame.url.startswith("about:") or browser.origins.is_own(frame.url):
            with suppress(Error, TimeoutError):
                asking = script.run(frame, _VALUES)
                values = await browser.runtime.bounded(asking, browser.timeouts.frame)
                browser.secrets.learn_passwords(values or ())
