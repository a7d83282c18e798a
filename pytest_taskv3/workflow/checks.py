"""Finding a workflow's mistakes before any block runs, each with its place."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from pytest_taskv3.run.output import OutputShape
from pytest_taskv3.support.errors import Taskv3Error, nearest
from pytest_taskv3.support.validation import Place
from pytest_taskv3.workflow import templates
from pytest_taskv3.workflow.blocks import (
    CURRENT_VALUE,
    MAX_LOOP_VALUES,
    TYPES,
    Block,
    ForLoop,
    TaskBlock,
    templates_of,
)

MAX_DEPTH = 32
MAX_NESTED_LOOPS = 3
RESERVED = (CURRENT_VALUE, "true", "false", "none", "True", "False", "None", "self", "not")

_EXPECTED = {
    "string_type": "text. Put it in quotes",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_type": "a whole number",
    "greater_than": "a number above 0",
    "list_type": "a list",
    "dict_type": "a mapping of keys and values",
    "model_attributes_type": "a block, with a `label` and a `type`",
    "invalid-json-value": "JSON data",
}


class Mistake(Exception):
    def __init__(self, place: Place, problem: str) -> None:
        self.place = place
        self.problem = problem

    def describe(self, data: Any) -> str:
        """`block 'login', key `goal`: ...`, from the data that the mistake was found in."""
        block, keys = "", list(self.place)
        while keys[:1] == ["blocks"] and keys[1:] and isinstance(number := keys[1], int):
            data, keys = data["blocks"][number], keys[2:]
            label = data.get("label") if isinstance(data, Mapping) else None
            block = f"block {label!r:.70}" if isinstance(label, str) else f"block {number + 1}"
        key = f"key `{'.'.join(map(str, keys)):.100}`" if keys else ""
        where = ", ".join(filter(None, [block, key]))
        return f"{where}: {self.problem}" if where else self.problem


def check_depth(data: Any, place: Place = ()) -> None:
    if len(place) > MAX_DEPTH:
        raise Mistake(place, f"nested past the limit of {MAX_DEPTH} levels.")
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            check_depth(item, (*place, key))


def mistake_in(error: ValidationError, top_keys: Collection[str]) -> Mistake:
    # A misspelt key is also a missing one, and the spelling is the cause.
    found = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place: Place = ()
    known, rest = top_keys, list(found["loc"])
    while rest[:1] == ["blocks"] and len(rest) > 2:
        place, known, rest = (*place, *rest[:2]), TYPES[str(rest[2])].model_fields, rest[3:]
    place = (*place, *(key for key in rest if key != "[key]"))
    given = found["input"]
    match found["type"]:
        case "extra_forbidden":
            return Mistake(place, f"unknown key. {nearest(str(place[-1]), known)}")
        case "missing":
            return Mistake(place, "it is missing.")
        case "union_tag_not_found":
            return Mistake((*place, "type"), f"it is missing. Choose from: {', '.join(TYPES)}.")
        case "union_tag_invalid":
            kind = f"{given['type']!s:.40}"
            return Mistake((*place, "type"), f"unknown type {kind!r}. {nearest(kind, TYPES)}")
        case "string_pattern_mismatch" if given.strip():
            return Mistake(place, f"{given!r:.70} is not a name. Use letters, digits and _.")
        case kind if given is None or kind in ("too_short", "string_pattern_mismatch"):
            return Mistake(place, "it is empty.")
        case "string_type" if isinstance(given, dict):
            return Mistake(place, "expected text. Put quotes around one that holds : or {{ }}.")
        case kind if kind in _EXPECTED:
            return Mistake(place, f"expected {_EXPECTED[kind]}.")
    return Mistake(place, f"{found['msg'].lower()}.")


def check_meaning(blocks: Sequence[Block], parameters: Collection[str]) -> None:
    """What the JSON Schema cannot say: names, templates, limits."""
    for name in set(parameters).intersection(RESERVED):
        raise Mistake(("parameters", name), "that name is reserved. Choose another.")
    taken = dict.fromkeys(RESERVED, "a reserved word") | dict.fromkeys(parameters, "a parameter")
    _check_blocks(blocks, (), list(parameters), taken)


def _check_blocks(
    blocks: Sequence[Block], outer: Place, bound: list[str], taken: dict[str, str]
) -> None:
    for number, block in enumerate(blocks):
        place = (*outer, "blocks", number)
        if block.label in taken:
            problem = f"the label is repeated: it is already {taken[block.label]}. Choose another."
            raise Mistake((*place, "label"), problem)
        taken[block.label] = "an earlier block's"
        for key, problem in _problems(block, bound):
            raise Mistake((*place, key), problem)
        if isinstance(block, ForLoop):
            if place.count("blocks") > MAX_NESTED_LOOPS:
                raise Mistake(place, f"loops are nested past the limit of {MAX_NESTED_LOOPS}.")
            _check_blocks(block.blocks, place, [*bound, CURRENT_VALUE], taken)
        bound = [*bound, block.label]


def _problems(block: Block, bound: list[str]) -> Iterator[tuple[str, str]]:
    for key, template in templates_of(block).items():
        try:
            unbound = [name for name in templates.names_in(template) if name not in bound]
        except templates.TemplateError as error:
            yield key, str(error)
        for name in unbound:
            hint = nearest(name, bound) if bound else "Add it under `parameters`."
            yield key, f"{name!r} is unbound: no parameter or earlier block has that name. {hint}"
    if block.url and "{" not in block.url and not _may_be_web_address(block.url):
        yield "url", f"{block.url!r:.100} is not an http or https address, nor a relative one."
    if isinstance(block, TaskBlock) and not (block.goal or block.extract):
        yield "goal", "a task needs `goal`, `extract` or both."
    if (schema := getattr(block, "output", None)) is not None and (bad := schema_problem(schema)):
        yield "output", bad
    if isinstance(block, ForLoop):
        if isinstance(block.over, str) and templates.is_expression(block.over):
            return
        if not isinstance(block.over, list):
            yield "over", 'expected a list, or one expression in quotes: "{{ label.key }}".'
        elif bad := values_problem(block.over, block.links, block.allow_empty):
            yield "over", bad


def _may_be_web_address(url: str) -> bool:
    try:
        return urlsplit(url).scheme in ("", "http", "https")
    except ValueError:
        return False


def values_problem(values: Any, links: bool, allow_empty: bool = False) -> str | None:
    if not isinstance(values, list):
        return f"a loop needs a list, and this gives {templates.as_text(values)!r:.80}."
    if len(values) > MAX_LOOP_VALUES:
        return f"{len(values):,} values are over the limit of {MAX_LOOP_VALUES:,} for a loop."
    if not values and not allow_empty:
        return "the loop is empty: there are no values to go over."
    if links and not all(isinstance(value, str) and value.strip() for value in values):
        return "with `links`, every value must be a URL."
    return None


def schema_problem(schema: Mapping[str, Any]) -> str | None:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    try:
        shape = OutputShape(schema)
        resolver = Registry[Any]().resolver_with_root(DRAFT202012.create_resource(schema))
        for reference in _references(schema):
            resolver.lookup(reference)
        shape.problem(None)
    except Taskv3Error as error:
        return str(error).replace("`output` is", "this is", 1)
    except Unresolvable as error:
        return f"the schema's $ref {error.ref!r:.80} points at nothing in it."
    except RecursionError:
        return "the schema refers to itself without end."
    return None


def _references(data: Any) -> Iterator[str]:
    if isinstance(data, Mapping) and isinstance(data.get("$ref"), str):
        yield data["$ref"]
    if isinstance(data, Mapping | list):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _references(item)
