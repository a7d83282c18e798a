"""The time zone and locale of a test's browser, pinned unless the test chooses its own."""

from __future__ import annotations

from typing import Any

import pytest

_PINNED = {"timezone_id": "UTC", "locale": "en-US"}


def _chosen_by(request: pytest.FixtureRequest) -> dict[str, Any]:
    marker = request.node.get_closest_marker("browser_context_args")
    return {**request.getfixturevalue("browser_context_args"), **(marker.kwargs if marker else {})}


def context_settings(request: pytest.FixtureRequest) -> dict[str, Any]:
    return _PINNED | _chosen_by(request)


def pins_for(request: pytest.FixtureRequest) -> dict[str, str]:
    chosen = _chosen_by(request)
    return {name: value for name, value in _PINNED.items() if name not in chosen}
