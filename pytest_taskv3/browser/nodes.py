"""Turns what the page's script says of a line or a control into a `Node`, with secrets masked."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from pytest_taskv3.browser.capture import Node
from pytest_taskv3.page.element import TEXT_ROLES
from pytest_taskv3.support.credentials import below_labels
from pytest_taskv3.support.jsondata import map_values
from pytest_taskv3.support.secrets import PREFIX, Secrets
from pytest_taskv3.support.text import replace_all

if TYPE_CHECKING:
    from playwright.async_api import Frame

_TEXTS = frozenset(["name", "state", "within", "near", "ticking", "hints"])


def nodes_of(frame: Frame, page: dict[str, Any], secrets: Secrets) -> list[Node]:
    """All that one frame shows. A credential on a line of its own is known by the line before."""
    items = page["items"]
    lines = (each["name"] if each["role"] in TEXT_ROLES else "" for each in items)
    if found := below_labels(lines, secrets.mask):
        items = map_values(items, partial(replace_all, found))
    return [node_of(frame, {**each, "document": page["document"]}, secrets) for each in items]


def node_of(frame: Frame, fields: dict[str, Any], secrets: Secrets) -> Node:
    masked = {key: map_values(fields[key], secrets.mask) for key in fields if key in _TEXTS}
    node = Node(frame=frame, **{**fields, **masked})
    if node.role == "textbox" and isinstance(value := node.state.get("value"), str):
        node.state["value"] = secrets.mask_value(value, node.hints.get("name", ""), node.name)
    node.shows_secret = PREFIX in f"{node.name} {node.state}" or (
        "filled" in node.state and node.state.get("type") != "password"
    )
    return node
