"""A repair's answer, and what it does to a workflow."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, Literal

from pydantic import Field

from pytest_taskv3.support.errors import Taskv3Error, nearest
from pytest_taskv3.support.jsondata import map_values
from pytest_taskv3.workflow import addresses, templates
from pytest_taskv3.workflow.answers import JsonObject
from pytest_taskv3.workflow.asking import AnswerForm
from pytest_taskv3.workflow.blocks import extracts, walk
from pytest_taskv3.workflow.definition import Workflow


class BlockEdit(AnswerForm):
    action: Literal["change", "insert_before", "insert_after", "remove"]
    label: str = Field(description="The block to change or remove, or to insert beside.")
    block: JsonObject = Field(
        default_factory=dict,
        description="To change: only the keys that change, null to drop one. To insert: a block.",
    )


class Mend(AnswerForm):
    diagnosis: str = Field(default="", description="Why the attempt failed, in a sentence or two.")
    edits: list[BlockEdit] = Field(description="Applied in order.")
    impossible: bool = Field(default=False, description="No edit can help: stop.")


def edited(workflow: Workflow, edits: Sequence[BlockEdit], site: str) -> Workflow:
    data = workflow.to_dict()
    for edit in edits:
        siblings, at = _find(data["blocks"], edit.label)
        block = map_values(edit.block, lambda text: addresses.portable(text, site))
        if edit.action == "remove":
            del siblings[at]
        elif edit.action == "change":
            merged = siblings[at] | block
            siblings[at] = {key: value for key, value in merged.items() if value is not None}
        else:
            siblings.insert(at + (edit.action == "insert_after"), block)
    # The start URL belongs to whichever block is first.
    first, start = next(iter(data["blocks"]), None), workflow.blocks[0]
    if first and start.url and "url" not in first and first.get("label") != start.label:
        first["url"] = start.url
        for block in data["blocks"][1:]:
            if (block.get("label"), block.get("url")) == (start.label, start.url):
                del block["url"]
    mended = Workflow.from_dict(data)
    if any(map(extracts, workflow.blocks)) and not any(map(extracts, mended.blocks)):
        raise Taskv3Error("the edits leave no block that reads the data which the goal needs.")
    return mended


def _find(blocks: list[Any], label: str) -> tuple[list[Any], int]:
    pending, labels = [blocks], []
    while pending:
        siblings = pending.pop()
        for at, block in enumerate(siblings):
            if not isinstance(block, dict):
                continue
            if block.get("label") == label:
                return siblings, at
            labels.append(str(block.get("label")))
            if isinstance(block.get("blocks"), list):
                pending.append(block["blocks"])
    raise Taskv3Error(f"there is no block {label!r}. {nearest(label, labels)}")


def first_change(old: Workflow, new: Workflow) -> int:
    """The position of the first block that differs, or the number that they share."""
    pairs = enumerate(zip(old.blocks, new.blocks, strict=False))
    shared = min(len(old.blocks), len(new.blocks))
    return next((at for at, (before, after) in pairs if before != after), shared)


def settings_of(workflow: Workflow) -> dict[str, Any]:
    """Each block without its output wiring: its label, and references to other blocks."""
    labels = {block.label for block in walk(workflow.blocks)}
    return {block["label"]: _unwired(block, labels) for block in workflow.to_dict()["blocks"]}


def _unwired(block: dict[str, Any], labels: Collection[str]) -> dict[str, Any]:
    own = {key: value for key, value in block.items() if key not in ("label", "blocks")}
    settings = map_values(own, lambda text: templates.without_references(text, labels))
    return {**settings, "blocks": [_unwired(inner, labels) for inner in block.get("blocks", ())]}
