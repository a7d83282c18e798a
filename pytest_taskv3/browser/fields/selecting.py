"""select_option and select_combobox. Either takes a native list or a custom one."""

from __future__ import annotations

from typing import Any

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import gone, reach, related, run, run_if_present, shown
from pytest_taskv3.browser.fields.patience import answered
from pytest_taskv3.browser.fields.picker import Picker
from pytest_taskv3.browser.fields.rows import ListRow, the_one
from pytest_taskv3.browser.fields.text import enter, report_after_enter
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.reports import ResultCheck, ToolFinding
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.loop.tools import Report
from pytest_taskv3.page.element import quote

_ARGUMENTS = ("labels", "label", "values", "value")


async def select_option(call: Invocation) -> Report:
    # Some servers fill every optional argument with nothing, so an empty one counts last.
    given = [name for name in _ARGUMENTS if name in call.args]
    if not given:
        raise ToolError("bad_argument", "Give `label`, `value`, `labels` or `values`.")
    name = next((name for name in given if any(call.args[name])), given[0])
    wanted = call.args[name] if name.endswith("s") else [call.args[name]]
    return await _select(call, wanted, by_value=name.startswith("value"))


async def select_combobox(call: Invocation) -> Report:
    return await _select(call, [call.args["value"]], by_value=False)


async def _select(call: Invocation, given: list[str], *, by_value: bool) -> Report:
    target = await call.target()
    wanted = [await call.reveal(text, target.frame) for text in dict.fromkeys(given)]
    native = await run(target, "inspectSelect")
    offered = [ListRow(**fields) for fields in native["rows"]] if native else []
    if native and not native["select"]:
        # An input with a datalist, whose rows the browser draws outside the page.
        row = the_one(call, target.label, offered, "".join(wanted[:1]), by_value=by_value)
        return await enter(call, target, row.value or row.label)
    if native and not native["widget"]:
        check = await _choose(call, target, native, wanted, by_value)
    elif native:
        labels = {row.value: row.label for row in offered if by_value}
        wanted = [labels.get(text, text) for text in wanted]
        check = await _pick(call, related(call, target, native["widget"]), wanted, by_value)
    else:
        check = await _pick(call, target, wanted, by_value)
    if not call.args.get("press_enter"):
        return call.report(check)
    finding = await check(await answered(call))
    await call.send(call.page.keyboard.press("Enter"))
    return report_after_enter(call, finding)


async def _pick(call: Invocation, widget: Target, wanted: list[str], by_value: bool) -> ResultCheck:
    if not wanted or not all(text.strip() for text in wanted):
        raise ToolError("bad_argument", f"Name the row to choose in {widget.label}.")
    if not await run(widget, "mayOpenList"):
        raise ToolError("wrong_control", f"{widget.label} is not a list. Use click on it.")
    search = await call.reveal(call.args.get("search", ""), widget.frame)
    choices = [await Picker(call, widget, text, search, by_value).pick() for text in wanted]

    async def check(view: Capture) -> ToolFinding:
        findings = [await choice.read_back(view) for choice in choices]
        if len(findings) == 1:
            return findings[0]
        labels = [finding.facts["value"] for finding in findings]
        return ToolFinding(f"Chose {quote(labels)} in {widget.label}.", {"value": labels})

    return check


async def _choose(
    call: Invocation, target: Target, native: dict[str, Any], wanted: list[str], by_value: bool
) -> ResultCheck:
    select = related(call, target, native["select"])
    await reach(call, select)
    if len(wanted) != 1 and not native["multiple"]:
        raise ToolError("bad_argument", f"{target.label} takes exactly one choice.")
    offered = [ListRow(**fields) for fields in native["rows"]]
    rows = {the_one(call, target.label, offered, text, by_value=by_value) for text in wanted}
    labels = [row.label for row in sorted(rows, key=lambda row: row.place)]
    await call.send(run(select, "choose", [row.place for row in rows]))

    def told(labels: list[str]) -> str | list[str]:
        listed = [shown(call, label) for label in labels]
        return listed if native["multiple"] else "".join(listed)

    async def check(view: Capture) -> ToolFinding:
        done = f"Chose {quote(told(labels))} in {target.label}"
        item = view.by_key.get(select.item.key)
        if item and item.state.get("value") in (labels, *labels[:1]):
            return ToolFinding(f"{done}.", {"value": told(labels)})
        held = await run_if_present(select, "chosen")
        if held is None:
            return ToolFinding(gone(done), {"value": told(labels), "gone": True})
        if held != labels:
            message = f"{target.label} went back to {quote(told(held))}. Observe to see why."
            raise ToolError("not_committed", message, value=told(held))
        return ToolFinding(f"{done}.", {"value": told(labels)})

    return check
