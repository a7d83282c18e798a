"""hover and scroll."""

from __future__ import annotations

from typing import Any

from pytest_taskv3.browser import script
from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.invocation import INTEGER, STRING, Invocation, browser_tool
from pytest_taskv3.browser.reports import ToolFinding
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.loop.tools import Report, Tool

_DIRECTIONS = {
    "down": ("y", 1),
    "up": ("y", -1),
    "left": ("x", -1),
    "right": ("x", 1),
    "top": ("y", -1),
    "bottom": ("y", 1),
}


def pointer_tools(browser: Browser) -> list[Tool]:
    return [
        browser_tool(
            browser,
            "hover",
            "Point at an element, to show a menu or a tooltip.",
            {"selector": STRING},
            ["selector"],
            _hover,
        ),
        browser_tool(
            browser,
            "scroll",
            "Scroll the page, or the list at selector, to load more content. Other tools "
            "scroll by themselves. amount is in pixels.",
            {
                "direction": {**STRING, "enum": list(_DIRECTIONS)},
                "amount": INTEGER,
                "selector": STRING,
            },
            ["direction"],
            _scroll,
        ),
    ]


async def _hover(call: Invocation) -> Report:
    target = await call.target()
    spot = await call.aim(target, even_disabled=True, hovers=True)
    await call.send(call.page.mouse.move(spot.x, spot.y))
    return call.report(f"Pointing at {target.label}.")


async def _scroll(call: Invocation) -> Report:
    direction = call.args["direction"]
    axis, sign = _DIRECTIONS[direction]
    options = {
        "axis": axis,
        "sign": sign,
        "amount": abs(call.args.get("amount", 0)),
        "toEnd": direction in ("top", "bottom"),
    }
    target = await call.optional_target()
    scrolled = await call.send(_scroll_content(call, target, options))

    async def check(view: Capture) -> ToolFinding:
        if not scrolled:
            return ToolFinding("There is nothing to scroll that way.", {"at_end": True})
        if await call.browser.tabs.ask(_has_room(scrolled, options)):
            return ToolFinding(f"Scrolled {direction}; there is more.")
        return ToolFinding(f"Scrolled {direction}, to the end.", {"at_end": True})

    return call.report(check)


async def _scroll_content(call: Invocation, target: Target | None, options: dict[str, Any]) -> Any:
    """Tries the target's surroundings, or else the page and then each of its frames."""
    if target:
        found = await target.evaluate("(el, o, api) => api.scrollAround(el, o)", options)
        if found:
            return target.frame, found["id"]
    view = await call.browser.reader.current()
    for frame in dict.fromkeys([call.page.main_frame, *(item.frame for item in view.items)]):
        if found := await script.run(frame, "(api, o) => api.scrollPage(o)", options):
            return frame, found["id"]
    return None


async def _has_room(scrolled: Any, options: dict[str, Any]) -> bool:
    frame, node = scrolled
    asking = "(api, [id, o]) => api.elementOf(id) && api.hasRoom(api.elementOf(id), o)"
    return bool(await script.run(frame, asking, [node, options]))
