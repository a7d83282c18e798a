"""drag."""

from __future__ import annotations

import math
from typing import Any

from pytest_taskv3.browser.calls import Call
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import accepted_posts, run, run_if_present
from pytest_taskv3.browser.reports import Finding
from pytest_taskv3.browser.view import View
from pytest_taskv3.loop.tools import Report

# Libraries start a drag only once the pointer has gone a few pixels.
_NUDGE = 12
_STEPS = 4
_LEAST_MOVE = 3


async def drag(call: Call) -> Report:
    source, target = await call.target(), await call.target("target")
    if source.item.key == target.item.key:
        raise ToolError("bad_argument", "`selector` and `target` name the same element.")
    reader, mouse = call.browser.reader, call.page.mouse
    before, posts = await reader.current(), accepted_posts(call)
    end = await target.aim(even_disabled=True)
    aimed_at = await run(target, "drag.centre")
    start = await call.aim(source)
    was = await run(source, "drag.position")
    goal = await run(target, "drag.position")
    heading = math.atan2(goal["y"] - was["y"], goal["x"] - was["x"])
    across, down = math.cos(heading), math.sin(heading)
    await call.send(mouse.move(start.x, start.y))
    await call.send(mouse.down())
    try:
        await call.send(mouse.move(start.x + across * _NUDGE, start.y + down * _NUDGE, steps=2))
        await reader.quiet()
        centre = await run_if_present(target, "drag.bringIntoView") or aimed_at
        left, top, width, height = end.box
        x = left + width / 2 + centre["x"] - aimed_at["x"]
        y = top + height / 2 + centre["y"] - aimed_at["y"]
        await call.send(mouse.move(x, y, steps=_STEPS))
        # Just past the middle, which is where a sorted list makes room.
        await call.send(mouse.move(x + across, y + down))
        await reader.quiet()
    finally:
        await call.send(mouse.up())

    async def check(view: View) -> Finding:
        now = await run_if_present(source, "drag.position")
        if _has_moved(was, now) or _has_changed(before, view) or accepted_posts(call) > posts:
            return Finding(f"Dragged {source.label} onto {target.label}.", {"onto": target.label})
        advice = "It may have a handle to drag by, or belong elsewhere."
        message = f"{source.label} did not move to {target.label}. {advice}"
        raise ToolError("not_committed", message, onto=target.label)

    return call.report(check)


def _has_moved(was: dict[str, Any], now: dict[str, Any] | None) -> bool:
    if now is None or now["path"] != was["path"]:
        return True
    return math.hypot(now["x"] - was["x"], now["y"] - was["y"]) >= _LEAST_MOVE


def _has_changed(before: View, after: View) -> bool:
    """An alert is more likely a complaint than a sign of success."""

    def lines(view: View) -> list[str]:
        return [item.line() for item in view.items if item.role != "alert"]

    return lines(before) != lines(after)
