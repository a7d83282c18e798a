"""The loop's questions about the page."""

from __future__ import annotations

import re

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.observation import digest, whole_page
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import resolve
from pytest_taskv3.loop.tools import Args

_WORK_UNDER_WAY = re.compile(
    r"\w+ing\b.*(…|\.\.\.)\s*$|please wait|"
    r"^\W*(sending|saving|submitting|loading|processing|uploading|working)\W*$",
    re.IGNORECASE,
)
_CLOCK_LIKE = re.compile(r"\d:\d\d|\d ?(s|secs?|seconds?)\b", re.IGNORECASE)


def _counters(view: Capture) -> list[str]:
    """A clock runs for ever, but any other number that climbs is work under way."""
    return [item.name for item in view.items if not _CLOCK_LIKE.search(item.name)]


class BrowserProbes:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._last: tuple[Capture, str] | None = None

    async def fingerprint(self) -> str:
        view = await self._browser.reader.current()
        if self._last and (view is self._last[0] or view.looks_like(self._last[0])):
            self._last = view, self._last[1]
        else:
            self._last = view, digest(whole_page(view))
        return self._last[1]

    async def identity(self) -> str:
        return (await self._browser.reader.current()).document

    async def in_flight(self, selector: str) -> str | None:
        try:
            item = (await resolve(self._browser, selector)).item
        except ToolError as error:
            if error.error_class not in ("stale_ref", "not_found"):
                raise
            return await self._relabelled_in_flight(selector)
        return item.name if "busy" in item.state or _WORK_UNDER_WAY.search(item.name) else None

    async def _relabelled_in_flight(self, selector: str) -> str | None:
        """A button that now reads "Sending…" no longer answers to its ref."""
        number = re.search(r"\d+", selector)
        ref = int(number[0]) if number else 0
        old = self._browser.refs.recall(ref)
        view = await self._browser.reader.current()
        if old is None or view.document != self._browser.refs.document_of(ref):
            return None
        same = view.by_key.get(old.key)
        heirs = [same] if same else [item for item in view.controls if item.role == old.role]
        return next((item.name for item in heirs if _WORK_UNDER_WAY.search(item.name)), None)

    async def is_toggle(self, args: Args) -> bool:
        selector = str(args.get("selector") or f"mark={args.get('mark')}")
        try:
            target = await resolve(self._browser, selector)
            return bool(await target.evaluate("(el, _, api) => api.isToggle(el)"))
        except ToolError:
            return False

    async def is_settled(self) -> bool:
        reader = self._browser.reader
        before = await reader.current()
        if not await reader.is_busy():
            return (await reader.quiet()).looks_like(before)
        await reader.let_time_pass(self._browser.timeouts.settling)
        after = await reader.now()
        return after.looks_like(before) and _counters(after) == _counters(before)

    async def has_download(self) -> bool:
        return bool(self._browser.downloads.paths)

    async def reload(self) -> None:
        browser = self._browser
        browser.reader.begin_action()
        browser.reader.note_input()
        await browser.tabs.ask(browser.page.reload(wait_until="commit"))
        await browser.reader.quiet()
