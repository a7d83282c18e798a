"""The traits of the built-in tools."""

from __future__ import annotations

from dataclasses import replace

from pytest_taskv3.loop.tools import Args, Traits

_SUBMITTING_KEYS = {"enter", "return", "numpadenter", "space"}


def _presses_submitting_key(args: Args) -> bool:
    key = str(args.get("key") or "")
    last = key.rpartition("+")[2]
    return last == " " or last.strip().lower() in _SUBMITTING_KEYS


def _presses_enter(args: Args) -> bool:
    return bool(args.get("press_enter"))


_FILL = Traits(action=True, fills=True, enters_secrets=True)

TRAITS: dict[str, Traits] = {
    "observe": Traits(read=True, issues_handles=True),
    "look": Traits(read=True, issues_handles=True, issues_marks=True),
    "get_html": Traits(read=True),
    "click": Traits(action=True, may_submit=True, clicks=True),
    "type": replace(_FILL, may_submit=_presses_enter),
    "select_option": _FILL,
    "select_combobox": replace(_FILL, may_submit=_presses_enter),
    "file_upload": Traits(action=True, fills=True),
    "press_key": Traits(action=True, may_submit=_presses_submitting_key),
    "hover": Traits(action=True, changes_page=True),
    "drag": Traits(action=True),
    "navigate": Traits(recorded=True, navigates=True, changes_page=True),
    "go_back": Traits(action=True, changes_page=True),
    "solve_captcha": Traits(recorded=True, has_late_verdict=True),
    "scroll": Traits(),
    "wait": Traits(),
    "switch_tab": Traits(),
    "get_verification_code": Traits(),
    "open_verification_link": Traits(),
}

RUNS_CODE = Traits(action=True, may_submit=True, enters_secrets=True)
"""Of a tool that runs the model's code, as the conformance scenarios have. None is shipped."""
