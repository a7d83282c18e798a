"""The refs and marks in a call's arguments. They are for the model, and never reach a file."""

from __future__ import annotations

import re
from typing import Any

from pytest_taskv3.loop.tools import Args
from pytest_taskv3.page.element import parse_handle
from pytest_taskv3.support.jsondata import map_values

GONE = "gone"
"""The hint that numbers targets which were not on the page, so that they stay apart."""
_CONTROL_ARGUMENTS = ("selector", "target")
_SPELLED_OUT = re.compile(r"\b(ref|mark)=\d+( (?=[a-z-]+ \"))?")


def handles_in(args: Args, *, is_own_tool: bool = False) -> dict[str, str]:
    """Each argument that names a control by number, with its handle spelled `ref=N` or `mark=N`."""
    handles = {}
    for name, value in args.items():
        if name == "mark" and not is_own_tool:
            handle = parse_handle(f"mark={value}") if value and not args.get("selector") else None
        elif name in _CONTROL_ARGUMENTS and not is_own_tool:
            handle = parse_handle(str(value))
        else:
            is_spelled_out = isinstance(value, str) and _SPELLED_OUT.fullmatch(value.strip())
            handle = value.strip() if is_spelled_out and name != "text" else None
        if handle:
            handles[name] = handle
    return handles


def without_handles(data: Any) -> Any:
    """A control's line loses its handle, and a handle by itself its number."""
    return map_values(data, lambda text: _SPELLED_OUT.sub(lambda m: "" if m[2] else m[1], text))
