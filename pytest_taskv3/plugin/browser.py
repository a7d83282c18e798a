"""Wraps pytest-playwright's fixtures: a browser from PATH, a pinned time zone and locale."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import pytest

from pytest_taskv3.browser.launch import launch_with_fallback, launch_with_fallback_async
from pytest_taskv3.plugin.fixtures import is_agent_test

_PINNED = {"timezone_id": "UTC", "locale": "en-US"}


@pytest.fixture
def new_context(
    new_context: Callable[..., Any],
    request: pytest.FixtureRequest,
    browser_context_args: Mapping[str, Any],
) -> Callable[..., Any]:
    if not is_agent_test(request.node):
        return new_context
    marker = request.node.get_closest_marker("browser_context_args")
    chosen = {*browser_context_args, *(marker.kwargs if marker else ())}
    pins = {name: value for name, value in _PINNED.items() if name not in chosen}
    return lambda **arguments: new_context(**{**pins, **arguments})


@pytest.fixture(scope="session")
def launch_browser(
    launch_browser: Callable[..., Any],
    browser_type_launch_args: Mapping[str, Any],
    browser_name: str,
) -> Callable[..., Any]:
    is_async = inspect.iscoroutinefunction(launch_browser)
    launch: Any = launch_with_fallback_async if is_async else launch_with_fallback
    return lambda **given: launch(
        launch_browser, browser_name, **{**browser_type_launch_args, **given}
    )
