"""Checking a model's arguments. What is plainly meant, such as 5 for "5", is accepted."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.loop.tools import Args
from pytest_taskv3.page.element import quote


def refuse_unknown(args: Args, properties: Mapping[str, Any]) -> None:
    """To go on without one would do something else than was asked, and call it done."""
    for name, value in args.items():
        if name not in properties and value not in (None, ""):
            known = f"It takes: {', '.join(properties)}." if properties else "It takes none."
            message = f"This tool has no argument {quote(name)}. {known}"
            raise ToolError("bad_argument", message, argument=name)


def checked(args: Args, properties: Mapping[str, Any], required: Sequence[str]) -> dict[str, Any]:
    values = {}
    for name, schema in properties.items():
        value = args.get(name)
        is_filler = value == "" and (schema["type"] != "string" or "enum" in schema)
        if value is None or is_filler:
            if name in required:
                raise ToolError("bad_argument", f"`{name}` is required.", argument=name)
            continue
        values[name] = _as(value, schema)
        if values[name] is None:
            wanted = " or ".join(schema.get("enum", [f"of type {schema['type']}"]))
            raise ToolError("bad_argument", f"`{name}` must be {wanted}.", argument=name)
    return values


def _as(value: Any, schema: Mapping[str, Any]) -> Any:
    kind = schema["type"]
    if kind == "array":
        given = value if isinstance(value, list) else [value]
        items = [_as(item, schema["items"]) for item in given]
        return None if None in items else items
    if not isinstance(value, str | int | float):
        return None
    text = str(value)
    if kind == "boolean":
        return {"true": True, "1": True, "false": False, "0": False}.get(text.lower())
    if kind in ("integer", "number"):
        if not re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", text.strip()):
            return None
        return int(float(text)) if kind == "integer" else float(text)
    if "enum" in schema:
        return text.lower() if text.lower() in schema["enum"] else None
    # Half of a surrogate pair cannot be sent to the browser.
    return None if isinstance(value, bool) else text.encode("utf-8", "replace").decode("utf-8")
