"""click, hover and scroll."""

from __future__ import annotations

from typing import Any

from pytest_taskv3.browser import script
from pytest_taskv3.browser.capture import Capture, Node
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.invocation import INTEGER, STRING, Invocation, browser_tool
from pytest_taskv3.browser.reports import Finding
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import Spot, Target
from pytest_taskv3.loop.tools import Report, Tool
from pytest_taskv3.page.element import quote

_TOGGLES = {"checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"}
_RETRIES = 2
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
            "click",
            'Click a control. A selector is a ref from observe ("ref=4"), CSS, or text="Exact '
            'text"; a mark is a number from look.',
            {"selector": STRING, "mark": INTEGER},
            [],
            _click,
        ),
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


async def _click(call: Invocation) -> Report:
    target = await call.target()
    if "options" in target.item.state and await target.evaluate("(el) => !el.list"):
        raise ToolError("wrong_control", f"{target.label} is a list: use select_option on it.")
    spot = await call.aim(target, guard=True)
    toggle = await _toggle_behind(call, target, spot)
    pickers = call.browser.tabs.file_pickers
    await call.send(call.page.mouse.click(spot.x, spot.y))
    # Hovering can move things. A press that missed was held back, so it is safe to repeat.
    for _ in range(_RETRIES):
        view = await call.browser.reader.peek()
        if view is None or target.item.document not in view.missed_in:
            break
        await call.click(target)

    async def check(view: Capture) -> Finding:
        if target.item.document in view.missed_in:
            message = f"{target.label} moved or was covered as the pointer arrived. Try again."
            raise ToolError("covered", message)
        if toggle:
            return _read_toggle(toggle, view)
        clicked = f"Clicked {target.label}."
        if call.browser.tabs.file_pickers > pickers:
            advice = "It opens a file picker: use file_upload on it."
            return Finding(f"{clicked} {advice}", {"file_picker": True})
        if spot.blockers and target.item.key in view.by_key:
            fields = ", ".join(map(quote, spot.blockers))
            return Finding(f"{clicked} Its form is invalid: {fields}", {"invalid": spot.blockers})
        return Finding(clicked)

    return call.report(check)


async def _toggle_behind(call: Invocation, target: Target, spot: Spot) -> Target | None:
    if spot.toggle:
        view = await call.browser.reader.current()
        item = view.by_key.get((target.item.document, spot.toggle))
        return Target(call.browser, item) if item else None
    return target if target.item.role in _TOGGLES else None


def _read_toggle(toggle: Target, view: Capture) -> Finding:
    before = toggle.item
    after = toggle.find_in(view)
    if after is None or after.document != before.document or not _is_same_row(before, after):
        return Finding(f"Clicked {toggle.label}, which is no longer on the page.")
    checked = after.state.get("checked", False)
    state = {True: "checked", False: "not checked"}.get(checked, "partly checked")
    if checked == before.state.get("checked", False) and not (checked and "radio" in after.role):
        message = f"{toggle.label} was clicked but is still {state}. Observe to see why."
        raise ToolError("not_toggled", message, checked=checked)
    return Finding(f"Clicked {toggle.label}: it is now {state}.", {"checked": checked})


def _is_same_row(before: Node, after: Node) -> bool:
    """A list that drops a ticked row may reuse its checkbox for the next one."""
    same_label = (before.name, before.within) == (after.name, after.within)
    return same_label or before.state.get("checked") != after.state.get("checked")


async def _hover(call: Invocation) -> Report:
    target = await call.target()
    spot = await call.aim(target, even_disabled=True)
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

    async def check(view: Capture) -> Finding:
        if not scrolled:
            return Finding("There is nothing to scroll that way.", {"at_end": True})
        if await call.browser.tabs.ask(_has_room(scrolled, options)):
            return Finding(f"Scrolled {direction}; there is more.")
        return Finding(f"Scrolled {direction}, to the end.", {"at_end": True})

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
