"""wait."""

from __future__ import annotations

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.invocation import INTEGER, STRING, Invocation, browser_tool
from pytest_taskv3.browser.reports import ToolFinding
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import is_handle, matches, resolve
from pytest_taskv3.loop.tools import Report, Tool
from pytest_taskv3.page.element import quote
from pytest_taskv3.support.waiting import Look, Wait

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


def _seconds(call: Invocation, names: list[str], default: float) -> float:
    given: float = next((call.args[n] / 1000 for n in names if call.args.get(n, 0) > 0), default)
    return min(given, call.browser.timeouts.longest_wait)


async def _wait(call: Invocation) -> Report:
    browser, selector = call.browser, call.args.get("selector", "").strip()
    if not selector:
        seconds = _seconds(call, ["time_ms", "timeout_ms"], browser.timeouts.wait_time)
        if not browser.skip_waits:
            await browser.reader.let_time_pass(seconds)
        return call.report(f"Waited {seconds:g} s.", waited=seconds)

    state = call.args.get("state", "visible")
    seconds = _seconds(call, ["timeout_ms", "time_ms"], browser.timeouts.wait_timeout)

    async def look() -> Look:
        return Look(await _holds(browser, selector, state))

    sleep = browser.reader.let_time_pass
    await Wait(browser.timeouts, sleep, 0 if browser.skip_waits else seconds).until(look)

    async def check(view: Capture) -> ToolFinding:
        if await _holds(browser, selector, state):
            return ToolFinding(f"{quote(selector)} is {state}.")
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
