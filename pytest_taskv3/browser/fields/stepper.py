"""Sliders and spin buttons that have no text box, and move by the arrow keys."""

from __future__ import annotations

import math

from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import reach, run
from pytest_taskv3.browser.fields.patience import patiently
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.targets import Target

_MOST_STEPS = 500


async def step_to(call: Invocation, target: Target, text: str) -> None:
    try:
        wanted = float(text)
    except ValueError:
        wanted = math.nan
    if not math.isfinite(wanted):
        raise ToolError("bad_argument", f"{target.label} takes a number.", argument="text")
    await reach(call, target)
    await call.send(run(target, "takeFocus"))
    value = await run(target, "stepperValue")
    sign, key, end = (1, "ArrowUp", "max") if wanted > value else (-1, "ArrowDown", "min")
    for _ in range(_MOST_STEPS):
        if (wanted - value) * sign <= 0:
            break
        await call.send(call.page.keyboard.press(key))
        last, value = value, await run(target, "stepperValue")
        if value == last and target.item.state.get(end) != f"{last:g}":
            value = await _late_value(call, target, last)
        if value == last:
            break


async def _late_value(call: Invocation, target: Target, last: float) -> float:
    """Some widgets move only at their next frame, or once their server has agreed."""
    value = last

    async def has_moved() -> bool:
        nonlocal value
        value = await run(target, "stepperValue")
        return bool(value != last)

    await patiently(call, call.browser.timeouts.rows, has_moved)
    return value
