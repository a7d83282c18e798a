"""Calls of `console.error`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from pytest_taskv3.browser.settings import BrowserSettings
from pytest_taskv3.page.cutting import cut
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

if TYPE_CHECKING:
    from playwright.async_api import ConsoleMessage

_LONGEST_MESSAGE = 300
_STACK_LINE = re.compile(r"\n\s*(at |\S*@\S+:\d+:\d+$).*", re.MULTILINE)
_SOURCE_POSITION = re.compile(r"(?<!\S)(\(?)\S*\.[cm]?[jt]sx?(\?\S*?)?:\d+(:\d+)?|(?<=/):\d+:\d+")


class ConsoleErrors:
    """An error that a timer repeats comes as often as time allows, so each counts once a run."""

    def __init__(self, settings: BrowserSettings, secrets: Secrets) -> None:
        self._settings, self._secrets = settings, secrets
        self._new: set[str] = set()
        self._read: set[str] = set()
        self._committed: set[str] = set()

    def on_message(self, message: ConsoleMessage) -> None:
        # The browser's own lines have no arguments. A failed request is compared as a request.
        if message.type != "error" or not message.args:
            return
        if not self._settings.ignores_url(message.location["url"]):
            self._new.add(without_positions(self._secrets.mask(message.text)))

    def effects(self) -> list[Effect]:
        self._read = self._new - self._committed
        return [Effect("console", text) for text in sorted(self._read)]

    def commit(self) -> None:
        self._committed |= self._read


def without_positions(text: str) -> str:
    """A new build moves every line of its scripts, and often renames the files."""
    text = _SOURCE_POSITION.sub(r"\1…", _STACK_LINE.sub("", text)[: 20 * _LONGEST_MESSAGE])
    return cut(" ".join(text.split()), _LONGEST_MESSAGE)
