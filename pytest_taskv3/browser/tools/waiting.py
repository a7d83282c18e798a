"""wait."""

from __future__ import annotations

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.invocation import INTEGER, STRING, Invocation, browser_tool
from pytest_taskv3.browser.reports import Finding
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import is_handle, matches, resolve
from pytest_taskv3.loop.tools import Report, Tool
from pytest_taskv3.page.element import quote
from pytest_taskv3.support.clock import monotonic

_LONGEST_MS = 30_000
_DEFAULT_TIMEOUT_MS = 10_000
_DEFAULT_TIME_MS = 1000
_POLL = 0.05
_STATES = ["visible", "hidden", "attached", "detached", "enabled"]


def waiting_tools(browser: Browser) -> list[Tool]:
    description = (
        "Wait for selector to reach a state, or for time_ms; 30 s at most. Only for slow work: "
        "every action already waits for the page."
    )
    properties = {
        "selector": STRING,
        "state": {**STRING, "enum": _STATES},
        "timeout_ms": INTEGER,
        "time_ms": INTEGER,
    }
    return [browser_tool(browser, "wait", description, properties, [], _wait)]


def _seconds(call: Invocation, names: list[str], default_ms: int) -> float:
    given: int = next((call.args[n] for n in names if call.args.get(n, 0) > 0), default_ms)
    return min(given, _LONGEST_MS) / 1000


async def _wait(call: Invocation) -> Report:
    browser, selector = call.browser, call.args.get("selector", "").strip()
    if not selector:
        seconds = _seconds(call, ["time_ms", "timeout_ms"], _DEFAULT_TIME_MS)
        if not browser.skip_waits:
            await browser.reader.let_time_pass(seconds)
        return call.report(f"Waited {seconds:g} s.", waited=seconds)

    state = call.args.get("state", "visible")
    seconds = _seconds(call, ["timeout_ms", "time_ms"], _DEFAULT_TIMEOUT_MS)
    deadline = monotonic() + (0 if browser.skip_waits else seconds)
    while not await _holds(browser, selector, state) and monotonic() < deadline:
        await browser.reader.let_time_pass(_POLL)

    async def check(view: Capture) -> Finding:
        if await _holds(browser, selector, state):
            return Finding(f"{quote(selector)} is {state}.")
        message = f"{quote(selector)} was not {state} after {seconds:g} s. Observe the page."
        raise ToolError("timeout", message)

    return call.report(check, waited=seconds)


async def _holds(browser: Browser, selector: str, state: str) -> bool:
    if is_handle(selector):
        try:
            items = [(await resolve(browser, selector)).item]
        except ToolError as error:
            if error.error_class != "stale_ref":
                raise
            items = []
        shown = total = len(items)
    else:
        found = await matches(browser, await browser.reader.current(), selector)
        items, shown, total = found.items, found.shown, found.total
    enabled = shown > 0 and any("disabled" not in item.state for item in items)
    return dict(zip(_STATES, (shown > 0, not shown, total > 0, not total, enabled), strict=True))[
        state
    ]
