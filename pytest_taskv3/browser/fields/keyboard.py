"""Getting text into a field with real input events, in as few as the field allows."""

from __future__ import annotations

import re
from typing import Any

from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import run, run_if_present
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.targets import Target

_MOST_KEYS = 200
_MOST_EMPTYINGS = 3


def fits_overwrite(text: str) -> bool:
    return 1 < len(text) <= _MOST_KEYS and "\n" not in text[:-1]


async def write(
    call: Invocation,
    field: Target,
    text: str,
    *,
    clear: bool = True,
    is_editor: bool = False,
    begun: dict[str, Any] | None = None,
) -> str:
    """Returns what the field held before. `begun` is the answer of `overwrite`, if that has run.

    All but the last character go in at once, and that one as a key if the page listens to
    keys. If the field alters the first part it has a mask, and gets every key. Nothing is
    typed again after the last character, at which a page may already have sent the text.
    """
    head, rest = text[:-1], text[-1:]
    if is_editor or len(text) > _MOST_KEYS:
        head, rest = text, ""
    if clear and not is_editor and fits_overwrite(text):
        found = begun or await _in_focus(call, field, "overwrite", [head, rest])
        if found["is_whole"]:
            return str(found["before"])
        before, held = found["before"], found["held"]
    else:
        before = await _insert(
            call, field, head, clear=clear, is_editor=is_editor, empties=not text
        )
        held = await run(field, "textIfFocused") if head and rest else None
    kept = "" if clear else before
    if head and rest and held != kept + head:
        await _insert(call, field, "", empties=True)
        rest = kept + text
    await _press_keys(call, rest)
    return str(before)


async def _insert(
    call: Invocation,
    field: Target,
    text: str,
    *,
    clear: bool = True,
    is_editor: bool = False,
    empties: bool = False,
) -> str:
    keyboard = call.page.keyboard
    before: str = await _in_focus(call, field, "focusAndSelect")
    if before and is_editor:
        # An editor keeps a selection of its own, which only the key is sure to reach.
        await call.send(keyboard.press("ControlOrMeta+a"))
    if before and not clear:
        await call.send(keyboard.press("ArrowRight"))
    elif before and (is_editor or empties):
        await call.send(keyboard.press("Delete"))
        if is_editor:
            await _finish_emptying(call, field)
    if text:
        await call.send(keyboard.insert_text(text))
    return before


async def _finish_emptying(call: Invocation, field: Target) -> None:
    """An editor that is still taking the focus puts its caret back, and the selection is lost."""
    last = None
    for _ in range(_MOST_EMPTYINGS):
        left = await run(field, "textOnceDrawn")
        # What will not go is a placeholder.
        if not left.strip() or left == last:
            return
        last = left
        await call.send(call.page.keyboard.press("ControlOrMeta+a"))
        await call.send(call.page.keyboard.press("Delete"))


async def paste(call: Invocation, field: Target, text: str, *, clear: bool) -> str:
    """For a code editor, which would indent typed lines and close their brackets."""
    before = await _insert(call, field, "", clear=clear, is_editor=True)
    if text and not await call.send(run(field, "paste", text)):
        await call.send(call.page.keyboard.insert_text(text))
    return before


async def overtype(call: Invocation, field: Target, text: str) -> str:
    """For one part of a date. It starts afresh at the first key, and takes only keys."""
    before: str = await _in_focus(call, field, "focusAfresh")
    await (_press_keys(call, text) if text else call.send(call.page.keyboard.press("Delete")))
    return before


async def _in_focus(call: Invocation, field: Target, function: str, argument: Any = None) -> Any:
    result = await call.send(run_if_present(field, function, argument))
    if result is None:
        advice = "Click it, observe, and type into the field that opens."
        raise ToolError("not_editable", f"{field.label} does not keep the focus. {advice}")
    return result


async def _press_keys(call: Invocation, text: str) -> None:
    keyboard = call.page.keyboard
    for piece in filter(None, re.split(r"([\n\t])", text)):
        # As keys, these would send the form or leave the field.
        sending = keyboard.insert_text(piece) if piece in "\n\t" else keyboard.type(piece)
        await call.send(sending, len(piece) * call.browser.timeouts.key)
