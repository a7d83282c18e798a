"""Getting text into a field with real input events, in as few as the field allows."""

from __future__ import annotations

import re

from pytest_taskv3.browser.calls import Call
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import run, run_if_present
from pytest_taskv3.browser.targets import Target

_MOST_KEYS = 200
_SECONDS_A_KEY = 0.1


async def write(
    call: Call, field: Target, text: str, *, clear: bool = True, is_editor: bool = False
) -> str:
    """Returns what the field held before.

    All but the last character go in at once, and that one as a key, for pages that listen to
    keys. If the field alters the first part it has a mask, and gets every key. Nothing is
    typed again after the last character, at which a page may already have sent the text.
    """
    keyboard = call.page.keyboard
    before = await _select_all(call, field, is_editor)
    if before and not clear:
        await call.send(keyboard.press("ArrowRight"))
    elif before and (is_editor or not text):
        await call.send(keyboard.press("Delete"))
    kept = "" if clear else before
    head, rest = text[:-1], text[-1:]
    if is_editor or len(kept + text) > _MOST_KEYS:
        head, rest = text, ""
    if head:
        await call.send(keyboard.insert_text(head))
    if head and rest and await run(field, "text.textIfFocused") != kept + head:
        if await _select_all(call, field, is_editor):
            await call.send(keyboard.press("Delete"))
        rest = kept + text
    await _press_keys(call, rest)
    return before


async def _select_all(call: Call, field: Target, is_editor: bool) -> str:
    text: str | None = await call.send(run_if_present(field, "text.focusAndSelect"))
    if text is None:
        advice = "Click it, observe, and type into the field that opens."
        raise ToolError("not_editable", f"{field.label} does not keep the focus. {advice}")
    if is_editor and text:
        # An editor keeps a selection of its own, which only the key is sure to reach.
        await call.send(call.page.keyboard.press("ControlOrMeta+a"))
    return text


async def _press_keys(call: Call, text: str) -> None:
    keyboard = call.page.keyboard
    for piece in filter(None, re.split(r"([\n\t])", text)):
        # As keys, these would send the form or leave the field.
        sending = keyboard.insert_text(piece) if piece in "\n\t" else keyboard.type(piece)
        await call.send(sending, len(piece) * _SECONDS_A_KEY)
