"""The blocks of a workflow. Their descriptions are those of the published JSON Schema."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints

CURRENT_VALUE = "current_value"
MAX_LOOP_VALUES = 1000
STEP_CAP = 10
NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")

Name = Annotated[str, StringConstraints(pattern=f"^{NAME.pattern}$")]
FilledText = Annotated[str, StringConstraints(pattern=r"\S")]


class _Block(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: Name = Field(description="Unique. Later blocks use its output as {{ label }}.")
    type: str
    url: FilledText | None = Field(
        default=None, description="A page to open first, whole or relative."
    )
    continue_on_failure: bool = Field(
        default=False, description="Go on with the next block or value."
    )


class _Run(_Block):
    max_action_steps: int | None = Field(
        default=None, strict=True, gt=0, description=f"The step cap, {STEP_CAP} unless given."
    )


class Navigation(_Run):
    """Reaches a goal."""

    type: Literal["navigation"]
    goal: FilledText = Field(description="What to do, and how to tell that it is done.")


class Extraction(_Run):
    """Reads data. It may click, and fills in nothing."""

    type: Literal["extraction"]
    goal: FilledText = Field(description="What to read.")
    output: dict[str, JsonValue] | None = Field(
        default=None, description="A JSON Schema of the data."
    )


class TaskBlock(_Run):
    """Reaches a goal, then reads data. It needs at least one of the two."""

    type: Literal["task"]
    goal: FilledText | None = Field(
        default=None, description="What to do, and how to tell that it is done."
    )
    extract: FilledText | None = Field(default=None, description="What to read afterwards.")
    output: dict[str, JsonValue] | None = Field(
        default=None, description="A JSON Schema of the data."
    )


class ForLoop(_Block):
    """Runs its blocks once for each value, which they know as {{ current_value }}."""

    type: Literal["for_loop"]
    over: JsonValue = Field(
        description="A list, or one expression that gives a list: '{{ label.key }}'.",
        json_schema_extra={"type": ["array", "string"]},
    )
    links: bool = Field(
        default=False, description="The values are links, and each is opened first."
    )
    allow_empty: bool = Field(default=False, description="Having no values is not a failure.")
    blocks: list[Block] = Field(min_length=1)


RunBlock = Navigation | Extraction | TaskBlock
Block = Annotated[RunBlock | ForLoop, Field(discriminator="type")]
ForLoop.model_rebuild()

TYPES: dict[str, type[BaseModel]] = {
    "navigation": Navigation,
    "extraction": Extraction,
    "task": TaskBlock,
    "for_loop": ForLoop,
}


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, those inside loops too, in the order of the file."""
    for block in blocks:
        yield block
        if isinstance(block, ForLoop):
            yield from walk(block.blocks)


def extracts(block: Block) -> bool:
    if isinstance(block, ForLoop):
        return any(map(extracts, block.blocks))
    if isinstance(block, TaskBlock):
        return block.extract is not None or block.output is not None
    return isinstance(block, Extraction)


def templates_of(block: Block) -> dict[str, str]:
    """The block's own texts that may hold `{{ }}`, by key."""
    texts: dict[str, Any] = {k: getattr(block, k, None) for k in ("url", "goal", "extract", "over")}
    return {key: text for key, text in texts.items() if isinstance(text, str)}
