"""Starting a Chromium from PATH when Playwright's own is not installed."""

from __future__ import annotations

import shutil
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from playwright.sync_api import Error

from pytest_taskv3.support.errors import Taskv3Error

T = TypeVar("T")

_HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
_FULL_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_QUIET_NETWORK = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)


def launch_with_fallback(
    launch: Callable[..., T], browser_name: str = "chromium", /, **options: Any
) -> T:
    try:
        return launch(**options)
    except Error as error:
        fallback = _fallback_options(error, browser_name, options)
    return launch(**fallback)


async def launch_with_fallback_async(
    launch: Callable[..., Awaitable[T]], browser_name: str = "chromium", /, **options: Any
) -> T:
    try:
        return await launch(**options)
    except Error as error:
        fallback = _fallback_options(error, browser_name, options)
    return await launch(**fallback)


def _fallback_options(error: Error, browser_name: str, options: dict[str, Any]) -> dict[str, Any]:
    if "Executable doesn't exist" not in error.message:
        raise error
    install = f"Run `python -m playwright install {browser_name}`"
    if browser_name != "chromium":
        raise Taskv3Error(f"Playwright's {browser_name} is not installed. {install}.") from None
    headless = options.get("headless") is not False
    names = (*_HEADLESS_SHELLS, *_FULL_BROWSERS) if headless else _FULL_BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise Taskv3Error(
            f"No browser was found. {install}, or put one on PATH "
            f"(on Debian: `apt install {names[0]}`)."
        ) from None
    return {**options, "executable_path": path, "args": [*options.get("args", ()), *_QUIET_NETWORK]}
