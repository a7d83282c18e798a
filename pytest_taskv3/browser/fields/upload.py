"""file_upload."""

from __future__ import annotations

import base64
import contextlib
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.sync_api import Error

from pytest_taskv3.browser import results
from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import accepted_posts, related, run, run_if_present
from pytest_taskv3.browser.fields.patience import answered
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.reports import ToolFinding
from pytest_taskv3.browser.runtimes import subscribe
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.loop.tools import Report
from pytest_taskv3.page.element import quote
from pytest_taskv3.support.waiting import Wait

if TYPE_CHECKING:
    from playwright.async_api import ElementHandle, FileChooser

_FILE_NAMES = "(input) => Array.from(input.files, (file) => file.name)"
_SPARE_INPUT = "() => Object.assign(document.createElement('input'), { type: 'file' })"
_ADVICE = "Name the file input, its label or the drop zone."


async def file_upload(call: Invocation) -> Report:
    target = await call.target()
    path = _file_named(call, call.args["file"])
    before, posts = await call.browser.reader.current(), accepted_posts(call)
    found = await run(target, "inspectUpload")
    element = await _input_behind(call, target, found, is_listed=target.item.key in before.by_key)
    if element:
        accept = await call.browser.tabs.ask(element.get_attribute("accept"))
        await _refuse_unless_accepted(call, target, path, accept or "")
        await call.send(element.set_input_files(path))
    else:
        await _drop(call, target, path)

    async def check(view: Capture) -> ToolFinding:
        new = results.new_items(before, view)
        is_named = any(path.stem in item.line(whole=True) for item in new)
        has_alert = any(item.role == "alert" for item in new)
        if (
            await _holds(call, element, path.name)
            or ((is_named or accepted_posts(call) > posts) and not has_alert)
            or (await run_if_present(target, "previews") or 0) > found["previews"]
        ):
            return ToolFinding(f"Gave {quote(path.name)} to {target.label}.", {"file": path.name})
        message = f"The page shows no sign of having taken {quote(path.name)}. Observe to see why."
        raise ToolError("file_not_accepted", message, file=path.name)

    return call.report(check)


async def _input_behind(
    call: Invocation, target: Target, found: dict[str, Any], *, is_listed: bool
) -> ElementHandle | None:
    if found["disabled"]:
        raise ToolError("disabled", f"{target.label} is disabled. Something must come first.")
    if found["input"]:
        if is_listed:
            await call.aim(target)
        return await related(call, target, found["input"]).handle()
    if found["leaves"]:
        raise ToolError(
            "wrong_control", f"{target.label} would submit or leave the page. {_ADVICE}"
        )
    return await _open_picker(call, target)


async def _holds(call: Invocation, element: ElementHandle | None, name: str) -> bool:
    with contextlib.suppress(Error):
        if element:
            return name in await call.browser.tabs.ask(element.evaluate(_FILE_NAMES))
    return False


def _file_named(call: Invocation, name: str) -> Path:
    files = call.browser.settings.files
    path = files.get(name) or {path.name: path for path in files.values()}.get(name)
    if path is None:
        known = f"The files are: {quote(list(files))}" if files else "This task has no files."
        raise ToolError("unknown_file", f"There is no file {quote(name)}. {known}")
    if not path.is_file():
        raise ToolError("unknown_file", f"The file {quote(name)} is missing. Finish and say so.")
    return path


async def _type_of(call: Invocation, target: Target, path: Path) -> str:
    """Python's table differs from the browser's, and from one machine to the next."""
    ask = call.browser.tabs.ask
    spare = (await ask(target.frame.evaluate_handle(_SPARE_INPUT))).as_element()
    assert spare
    await ask(spare.set_input_files(path))
    return str(await ask(spare.evaluate("(input) => input.files[0].type")))


async def _refuse_unless_accepted(
    call: Invocation, target: Target, path: Path, accept: str
) -> None:
    """The browser's picker would not offer the file."""
    kinds = [kind.strip().lower() for kind in accept.split(",") if "/" in kind or "." in kind]
    endings = tuple(kind for kind in kinds if kind.startswith("."))
    if not kinds or path.name.lower().endswith(endings):
        return
    types = [kind for kind in kinds if kind not in endings]
    media_type = await _type_of(call, target, path) if types else ""
    if not any(not media_type or fnmatchcase(media_type, kind) for kind in types):
        message = f"{target.label} takes only {quote(accept)}. Give it another file."
        raise ToolError("file_not_accepted", message, file=path.name, accept=accept)


async def _open_picker(call: Invocation, target: Target) -> ElementHandle | None:
    """The input behind the picker that a click on `target` opens."""
    if target.item.role == "dropzone":
        return None
    pickers: list[FileChooser] = []
    unsubscribe = subscribe(call.page, "filechooser", pickers.append)
    try:
        await call.click(target)
        await answered(call)
        timeouts, sleep = call.browser.timeouts, call.browser.runtime.sleep
        await Wait(timeouts, sleep, timeouts.file_picker).until_true(lambda: pickers)
    finally:
        unsubscribe()
    return pickers[0].element if pickers else None


async def _drop(call: Invocation, target: Target, path: Path) -> None:
    await call.aim(target)
    content = base64.b64encode(path.read_bytes()).decode()
    file = {"name": path.name, "type": await _type_of(call, target, path), "base64": content}
    if not await call.send(run(target, "drop", file)):
        raise ToolError("wrong_control", f"{target.label} takes no files. {_ADVICE}")
