"""What goes into the page's password boxes other than through the `type` tool."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from playwright.sync_api import Error

from pytest_taskv3.browser import script
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.tools.keys import chord_of
from pytest_taskv3.loop.tools import Args

_VALUES = "(api) => api.queryAll('input[type=password]').map((box) => box.value)"
_HAS_FOCUS = "(api) => api.queryAll('input[type=password]:focus').length"


async def learn_passwords(browser: Browser, said: Collection[str] = ()) -> None:
    """Asked only after the test's code has run, so that the page's pace has no say in it.

    `said` holds the arguments that the model gave to that code.
    """
    for values in await _ask_frames(browser, _VALUES):
        for value in values or ():
            if value in said:
                browser.secrets.learn_typed(value)
        browser.secrets.learn_passwords(values or ())


async def has_password_focus(browser: Browser) -> bool:
    return any(await _ask_frames(browser, _HAS_FOCUS))


class PasswordKeys:
    """Gathers the keys that are pressed in a password box into the password that they spell."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._calls: list[Any] = []

    def before(self, tool: str, args: Args) -> None:
        """Any other call ends the password, and may well send it."""
        if not _character(tool, args):
            self.end()

    async def after(self, tool: str, args: Args) -> None:
        if _character(tool, args) and await has_password_focus(self._browser):
            self._calls.append(args)

    def end(self) -> None:
        """Puts a placeholder for each key into its call, which the transcript shares."""
        calls, self._calls = self._calls, []
        password = "".join(_character("press_key", args) for args in calls)
        if placeholder := self._browser.secrets.learn_typed(password):
            for number, args in enumerate(calls, start=1):
                args["key"] = f"{placeholder}_key_{number}"


def _character(tool: str, args: Args) -> str:
    return character_of(str(args.get("key"))) if tool == "press_key" else ""


def character_of(keys: str) -> str:
    """What pressing them types, if anything."""
    try:
        chord = chord_of(keys)
    except ToolError:
        return ""
    key = re.sub(r"^(Shift\+)?(Key|Digit|Numpad)?", "", chord.replace("Space", " "))
    return "" if len(key) != 1 else key.lower() if chord.startswith("Key") else key


async def _ask_frames(browser: Browser, function: str) -> list[Any]:
    answers = []
    for frame in browser.page.frames:
        if frame.url.startswith("about:") or browser.origins.is_own(frame.url):
            with suppress(Error, TimeoutError):
                asking = script.run(frame, function)
                answers.append(await browser.runtime.bounded(asking, browser.timeouts.frame))
    return answers
