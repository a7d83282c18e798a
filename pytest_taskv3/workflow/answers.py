"""The answers that a cruise asks for. Their descriptions are shown to the model."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from pytest_taskv3.workflow.asking import AnswerForm, decoded

JsonObject = Annotated[dict[str, Any], BeforeValidator(decoded)]


class Metadata(AnswerForm):
    title: str
    url: str | None = Field(default=None, description="The start URL, if you are asked for it.")


class Plan(AnswerForm):
    observation: str = Field(
        default="", description="What you see on the page that matters to the goal."
    )
    thoughts: str = Field(
        default="", description="What is done and what is left, or why it is all done."
    )
    achieved: bool
    impossible: bool = Field(default=False, description="The site will not allow the goal: stop.")
    task_type: Literal["navigate", "extract", "loop"] | None = Field(
        default=None, description="Needed unless the goal is achieved or impossible, as `plan` is."
    )
    plan: str = Field(default="", description="The agent's goal for the next block.")
    loop_values: str = Field(
        default="", description="For a loop: which values to collect, and where."
    )


class ExtractionSchema(AnswerForm):
    output: JsonObject = Field(description="A JSON Schema.")


class LoopTask(AnswerForm):
    goal: str = ""
    extract: str = ""
    output: JsonObject | None = Field(default=None, description="A JSON Schema.")


class Completion(AnswerForm):
    reason: str = Field(
        default="", description="One sentence: what shows it, or what is left to do."
    )
    achieved: bool
