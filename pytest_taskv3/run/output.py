"""The shape that a run's output must have."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from pytest_taskv3.support.errors import Taskv3Error

_MAX_PROBLEMS = 5


class OutputShape:
    """A pydantic model, a type or a JSON Schema. Its library is imported only when needed."""

    def __init__(self, output: Any) -> None:
        self._adapter: Any = None
        self._validator: Any = None
        self.schema = self._from_schema(output) if isinstance(output, Mapping) else self._of(output)

    def _from_schema(self, output: Mapping[str, Any]) -> dict[str, Any]:
        import jsonschema
        from referencing import Registry

        schema = dict(output)
        kind = jsonschema.validators.validator_for(schema)
        try:
            kind.check_schema(schema)
        except jsonschema.SchemaError as error:
            raise Taskv3Error(
                f"`output` is not a JSON Schema: at {error.json_path}, {error.message}."
            ) from None
        # An empty registry, so that no `$ref` is fetched from the network.
        self._validator = kind(schema, registry=Registry())
        return schema

    def _of(self, output: Any) -> dict[str, Any]:
        from pydantic import TypeAdapter

        try:
            self._adapter = TypeAdapter(output)
            schema: dict[str, Any] = self._adapter.json_schema()
        except Exception as error:
            raise Taskv3Error(
                f"`output` must be a pydantic model, a type or a JSON Schema, not {output!r:.80}."
            ) from error
        return schema

    def problem(self, value: Any) -> str | None:
        """What to tell the model if the value does not fit."""
        if self._validator:
            found = [
                (error.json_path, error.message) for error in self._validator.iter_errors(value)
            ]
        else:
            from pydantic import ValidationError

            try:
                self._adapter.validate_json(json.dumps(value))
                return None
            except ValidationError as error:
                found = [(".".join(map(str, ("$", *e["loc"]))), e["msg"]) for e in error.errors()]
        return "; ".join(f"{place}: {message}" for place, message in found[:_MAX_PROBLEMS]) or None

    def convert(self, value: Any) -> Any:
        """The typed value. What a run that did not complete left behind may stay as it is."""
        if self._adapter is None or self.problem(value):
            return value
        return self._adapter.validate_json(json.dumps(value))


def outline(schema: Any, root: Mapping[str, Any] | None = None, depth: int = 8) -> Any:
    """The names, types and descriptions of a schema, for matching a cassette.

    The rest (titles, key order, the pattern of a decimal) changes with pydantic's version.
    """
    if not isinstance(schema, Mapping) or not depth:
        return "any"
    root = root or schema
    if str(schema.get("$ref", "")).startswith("#/$defs/"):
        return outline(root.get("$defs", {}).get(schema["$ref"][8:]), root, depth - 1)
    if "properties" in schema:
        required = schema.get("required", ())
        return {
            name + ("" if name in required else "?"): outline(item, root, depth - 1)
            for name, item in schema["properties"].items()
        }
    if "items" in schema:
        return [outline(schema["items"], root, depth - 1)]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        parts = [outline(choice, root, depth - 1) for choice in choices]
        kind = " | ".join(part if isinstance(part, str) else json.dumps(part) for part in parts)
    else:
        kind = " | ".join(map(str, schema.get("enum") or [schema.get("type", "any")]))
    return f"{kind}: {schema['description']}" if "description" in schema else kind
