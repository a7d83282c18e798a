"""file_upload."""

from __future__ import annotations

import base64
import mimetypes
from fnmatch import fnmatchcase
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from pytest_taskv3.browser import news, script
from pytest_taskv3.browser.calls import Call
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields.controls import accepted_posts, related, run, run_if_present
from pytest_taskv3.browser.lines import quote
from pytest_taskv3.browser.reports import Finding
from pytest_taskv3.browser.runtimes import subscribe
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.browser.view import View
from pytest_taskv3.loop.tools import Report

if TYPE_CHECKING:
    from playwright.async_api import ElementHandle, FileChooser

_PICKER_PATIENCE = 0.5
_POLL = 0.01
_DESCRIBE = f"(el) => [el.isConnected && {script.API}.describe(el), el.accept]"


async def file_upload(call: Call) -> Report:
    target = await call.target()
    path = _file_named(call, call.args["file"])
    before = await call.browser.reader.current()
    found = await run(target, "upload.inspect")
    sent_before = accepted_posts(call)
    holder = target
    if field := found["input"]:
        if field["disabled"]:
            raise ToolError("disabled", f"{target.label} is disabled. Something must come first.")
        holder = related(call, target, field["control"])
        _refuse_unless_accepted(target, path, field["accept"])
        if target.item.key in before.by_key:
            await call.aim(target)
        await call.send((await holder.handle()).set_input_files(path))
    elif found["leaves"]:
        advice = "Name the file input, its label or the drop zone."
        raise ToolError("wrong_control", f"{target.label} would submit or leave the page. {advice}")
    elif element := await _open_picker(call, target):
        described, accept = await call.browser.tabs.ask(element.evaluate(_DESCRIBE))
        holder = related(call, target, described) if described else target
        _refuse_unless_accepted(target, path, accept)
        await call.send(element.set_input_files(path))
    else:
        await _drop(call, target, path)

    async def check(view: View) -> Finding:
        now = await run_if_present(holder, "upload.evidence")
        new = news.new_items(before, view)
        is_held = now and (path.name in now["files"] or now["pictures"] > found["pictures"])
        is_taken = accepted_posts(call) > sent_before or any(
            path.stem in item.line(whole=True) for item in new
        )
        if is_held or (is_taken and not any(item.role == "alert" for item in new)):
            return Finding(f"Gave {quote(path.name)} to {target.label}.", {"file": path.name})
        message = f"The page shows no sign of having taken {quote(path.name)}. Observe to see why."
        raise ToolError("file_not_accepted", message, file=path.name)

    return call.report(check)


def _file_named(call: Call, name: str) -> Path:
    files = call.browser.settings.files
    path = files.get(name) or {path.name: path for path in files.values()}.get(name)
    if path is None:
        known = f"The files are: {quote(list(files))}" if files else "This task has no files."
        raise ToolError("unknown_file", f"There is no file {quote(name)}. {known}")
    if not path.is_file():
        raise ToolError("unknown_file", f"The file {quote(name)} is missing. Finish and say so.")
    return path


def _type_of(path: Path) -> str:
    return mimetypes.guess_type(path.name)[0] or ""


def _refuse_unless_accepted(target: Target, path: Path, accept: str) -> None:
    """The browser's picker would not offer the file."""
    kinds = [kind.strip().lower() for kind in accept.split(",") if "/" in kind or "." in kind]
    name, media_type = path.name.lower(), _type_of(path)

    def admits(kind: str) -> bool:
        if kind.startswith("."):
            return name.endswith(kind)
        return not media_type or fnmatchcase(media_type, kind)

    if kinds and not any(map(admits, kinds)):
        message = f"{target.label} takes only {quote(accept)}. Give it another file."
        raise ToolError("file_not_accepted", message, file=path.name, accept=accept)


async def _open_picker(call: Call, target: Target) -> ElementHandle | None:
    """The input behind the picker that a click on `target` opens."""
    if target.item.role == "dropzone":
        return None
    pickers: list[FileChooser] = []
    unsubscribe = subscribe(call.page, "filechooser", pickers.append)
    try:
        await call.click(target)
        await call.browser.reader.quiet()
        deadline = monotonic() + _PICKER_PATIENCE
        while not pickers and monotonic() < deadline:
            await call.browser.runtime.sleep(_POLL)
    finally:
        unsubscribe()
    return pickers[0].element if pickers else None


async def _drop(call: Call, target: Target, path: Path) -> None:
    await call.aim(target)
    content = base64.b64encode(path.read_bytes()).decode()
    file = {"name": path.name, "type": _type_of(path), "base64": content}
    if not await call.send(run(target, "upload.drop", file)):
        advice = "Name the file input, its label or the drop zone."
        raise ToolError("wrong_control", f"{target.label} takes no files. {advice}")
