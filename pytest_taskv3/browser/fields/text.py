"""type."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields import formats, keyboard
from pytest_taskv3.browser.fields.controls import gone, reach, related, run, run_if_present, shown
from pytest_taskv3.browser.fields.stepper import step_to
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.reports import ToolFinding
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.loop.tools import Report
from pytest_taskv3.page.element import quote

_DATE_LIKE = re.compile(r"\d[-/.:]\d|\b\d{4}\b")
_OTHER_TOOLS = {
    "combobox": "Use select_combobox on it.",
    "listbox": "Use select_option on it.",
    "file": "Use file_upload on it.",
}


@dataclass
class Typing:
    """Text on its way into a field, or into a row of boxes that act as one."""

    call: Invocation
    label: str
    fields: list[Target]
    text: str
    is_secret: bool = False
    is_password: bool = False
    is_code: bool = False
    """A page sends a code at its last character, and may then empty the field."""
    longest: int | None = None
    before: str = ""

    async def read_back(self, view: Capture | None = None) -> ToolFinding:
        done = f"Typed into {self.label}"
        if view and self._is_plain_in(view):
            return ToolFinding(f"{done}.")
        parts = [await run_if_present(field, "textIn") for field in self.fields]
        if None in parts:
            return ToolFinding(gone(done), {"gone": True})
        held = "".join(parts)
        if formats.is_same(self.text, held):
            return ToolFinding(f"{done}.")
        if self.is_code and not held and view:
            return ToolFinding(f"{done}, and the page then emptied it.", {"value": ""})
        is_private = (self.is_secret or self.is_password) and held != ""
        facts = {} if is_private else {"value": shown(self.call, held)}
        holds = "something else" if is_private else quote(facts["value"])
        if formats.is_reformatted(self.text, held, self.before) and not self.is_password:
            holds = "" if is_private else f" as {holds}"
            return ToolFinding(
                f"{done}. The page reformatted it{holds}.", {"altered": True, **facts}
            )
        advice = "Try another format, without the parts that it adds itself, or observe."
        if self.longest and len(self.text) > self.longest:
            advice = f"It takes at most {self.longest} characters."
        message = f"{self.label} did not keep the text: it holds {holds}. {advice}"
        raise ToolError("text_not_held", message, **facts)

    def _is_plain_in(self, view: Capture) -> bool:
        """Spares the usual case a round trip."""
        item = view.by_key.get(self.fields[0].item.key)
        return item is not None and item.state.get("value") == self.text


async def type_text(call: Invocation) -> Report:
    return await enter(call, await call.target(), call.args["text"])


async def enter(call: Invocation, target: Target, given: str) -> Report:
    revealed = await call.reveal(given, target.frame)
    text = revealed.replace("\r\n", "\n").replace("\r", "\n")
    found, begun = await _inspect(call, target, text, is_secret=revealed != given)
    _tell_secrets(call, found or {}, given, revealed)
    _refuse_unless_editable(target, found, text)
    field = related(call, target, found["inner"]) if found.get("inner") else target
    entry = Typing(call, target.label, [field], text, is_secret=revealed != given)
    entry.is_password, entry.longest = found.get("password", False), found.get("longest")
    kind = found["kind"]
    if kind in formats.PICKER_FORMS:
        await _set_picker(entry, target, kind)
    elif kind == "stepper":
        await step_to(call, target, text)
    elif found["boxes"]:
        await _spread(entry, target, found["boxes"])
    else:
        await _write(entry, target, found, begun)
    if not call.args.get("press_enter"):
        return call.report(entry.read_back)
    # Enter may empty the field or leave the page, and must not send text that was not kept.
    finding = await entry.read_back()
    if "gone" in finding.facts:
        return call.report(entry.read_back)
    await call.send(call.page.keyboard.press("Enter"))
    return report_after_enter(call, finding)


def _tell_secrets(call: Invocation, found: dict[str, Any], given: str, revealed: str) -> None:
    """Before the first key, since the page may show or send what it gets at once."""
    secrets = call.browser.secrets
    if found.get("password"):
        secrets.learn_typed(given)
    elif found:
        secrets.typed.in_the_open += f"\n{given}"
    if 0 < (found.get("longest") or 0) < len(revealed):
        secrets.learn_start(revealed, found["longest"])


async def _inspect(
    call: Invocation, target: Target, text: str, *, is_secret: bool
) -> tuple[Any, dict[str, Any] | None]:
    """What kind of field it is. Replay seldom meets a refusal, so it begins to type at once."""
    browser, length = call.browser, len(formats.significant(text))
    needs_care = (
        is_secret or "\n" in text or _DATE_LIKE.search(text) or browser.settings.screenshots
    )
    overwrites = call.args.get("clear", True) and keyboard.fits_overwrite(text)
    if browser.reader.held and overwrites and not needs_care and not call.touched:
        pieces = [length, text[:-1], text[-1]]
        answer = await call.send(run_if_present(target, "inspectAndOverwrite", pieces))
        call.touched = bool(answer and answer["begun"]) or call.page.is_closed()
        if answer:
            return answer["found"], answer["begun"]
    return await run(target, "inspect", length), None


def report_after_enter(call: Invocation, finding: ToolFinding) -> Report:
    async def check(view: Capture) -> ToolFinding:
        return ToolFinding(f"{finding.text} Pressed Enter.", finding.facts)

    return call.report(check)


def _refuse_unless_editable(target: Target, found: dict[str, Any] | None, text: str) -> None:
    other_tool = _OTHER_TOOLS.get(target.item.role)
    if found is None:
        advice = other_tool or "Name a text field, or open one: click this, with count=2 if a cell."
        raise ToolError("not_editable", f"{target.label} takes no text. {advice}")
    if found.get("disabled"):
        advice = "Something else must be done first, such as filling a required field."
        raise ToolError("disabled", f"{target.label} is disabled. {advice}")
    if found.get("readonly"):
        advice = other_tool or "If it has a picker, click it and choose there."
        raise ToolError("not_editable", f"{target.label} is read-only. {advice}")
    if found["kind"] == "line" and "\n" in text:
        message = f"{target.label} takes one line. To send it, pass press_enter=true."
        raise ToolError("bad_argument", message, argument="text")


async def _write(
    entry: Typing, target: Target, found: dict[str, Any], begun: dict[str, Any] | None
) -> None:
    call, field, text = entry.call, entry.fields[0], entry.text
    clear = call.args.get("clear", True)
    may_be_date = found["kind"] == "line" and not entry.is_password and _DATE_LIKE.search(text)
    if may_be_date:
        # A calendar that opens under the resting pointer previews that day in the field.
        spot = await reach(call, target)
        await call.send(call.page.mouse.move(spot.x, spot.y))
    elif not found["in_reach"] or call.browser.settings.screenshots:
        await reach(call, target)
    try:
        if found["kind"] == "code":
            before = await keyboard.paste(call, field, text, clear=clear)
        elif found["kind"] == "segment":
            before = await keyboard.overtype(call, field, text)
        else:
            is_editor = found["kind"] == "editor"
            before = await keyboard.write(
                call, field, text, clear=clear, is_editor=is_editor, begun=begun
            )
    finally:
        if entry.is_secret and not entry.is_password:
            await run_if_present(field, "guardSecret", text)
    was_concealed = "filled" in field.item.state and not entry.is_password
    if was_concealed and clear and not entry.is_secret:
        await run_if_present(field, "unguard", before)
    entry.is_secret |= was_concealed and (not clear or bool(before))
    entry.is_code = found["code"] and len(text) == (entry.longest or len(text))
    entry.before, entry.text = (before, text) if clear else ("", before + text)


async def _spread(entry: Typing, target: Target, boxes: list[dict[str, Any]]) -> None:
    call = entry.call
    sizes = [box.pop("capacity") for box in boxes]
    entry.fields = [related(call, target, box) for box in boxes]
    entry.text, entry.longest = formats.significant(entry.text), None
    await reach(call, target)
    start = 0
    for box, size in zip(entry.fields, sizes, strict=True):
        if box is entry.fields[-1]:
            earlier = [await run(field, "textIn") for field in entry.fields[:-1]]
            entry.is_code = all(earlier)
        await run(box, "conceal", entry.is_secret)
        await keyboard.write(call, box, entry.text[start : start + size])
        start += size


async def _set_picker(entry: Typing, target: Target, kind: str) -> None:
    field = entry.fields[0]
    given, entry.text = entry.text, formats.for_picker(kind, entry.text)
    if not await run(field, "acceptsWhole", entry.text):
        message = f"{target.label} is a {kind} field: give {formats.PICKER_FORMS[kind]}."
        raise ToolError("bad_argument", message, argument="text")
    await reach(entry.call, target)
    await entry.call.send(run(field, "setWhole", entry.text))
    if entry.is_secret:
        await run_if_present(field, "guardSecret", given)
