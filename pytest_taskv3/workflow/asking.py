"""The planner's and the repair's questions: validated, sent back once, and paid for."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError, model_validator

from pytest_taskv3.loop.asking import Asker
from pytest_taskv3.loop.conversation import ModelError, ModelRequest, Reply
from pytest_taskv3.loop.ports import World
from pytest_taskv3.loop.question import Question, QuestionAnswer, ask_question
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.workflow.context import WorkflowContext
from pytest_taskv3.workflow.ending import BlockEnding, Halt, failed
from pytest_taskv3.workflow.tracking import Category

T = TypeVar("T")
_MOST_PROBLEMS = 3


class AnswerForm(BaseModel):
    """The shape of an answer."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Some servers fill every optional field with null or an empty text."""
        if not isinstance(data, Mapping):
            return data
        return {key: value for key, value in data.items() if value not in (None, "")}

    @classmethod
    def for_model(cls) -> dict[str, Any]:
        """Its JSON Schema, in the plain form that the most servers take."""
        schema = cls.model_json_schema()
        plain: dict[str, Any] = _plain(schema, schema.pop("$defs", {}))
        plain.pop("description", None)
        return plain


def _plain(schema: dict[str, Any], definitions: Mapping[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    # An optional field is simply left out.
    schema = {**schema.get("anyOf", [{}])[0], **schema}
    plain = {key: item for key, item in schema.items() if key not in ("title", "default", "anyOf")}
    if "properties" in plain:
        plain["properties"] = {k: _plain(v, definitions) for k, v in plain["properties"].items()}
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    return plain


def decoded(value: Any) -> Any:
    """Models often send a nested object as a string of JSON."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


async def ask(
    context: WorkflowContext,
    question: Question,
    read: Callable[[Mapping[str, Any]], T],
    place: str,
    *,
    secondary: bool = False,
) -> T:
    """`read` raises if it cannot use the answer. `place` names the question for a person."""
    problem = ""
    for _ in range(2):
        context.check()
        answer = await _ask_once(context, question, secondary, place)
        try:
            if answer.data is None:
                raise Taskv3Error("it is not a JSON object.")
            return read(answer.data)
        except ValidationError as error:
            problem = _problems(error)
        except Taskv3Error as error:
            problem = str(error)
        question = question.again(answer, problem)
    raise failed(Category.LLM_ERROR, f"The model's answer for {place} was invalid twice: {problem}")


def _problems(error: ValidationError) -> str:
    told = []
    for found in error.errors()[:_MOST_PROBLEMS]:
        given = "" if isinstance(found["input"], Mapping) else f", not {found['input']!r:.60}"
        told.append(f"`{'.'.join(map(str, found['loc']))}`: {found['msg']}{given}.")
    return " ".join(told)


async def _ask_once(
    context: WorkflowContext, question: Question, secondary: bool, place: str
) -> QuestionAnswer:
    """With the retries of a turn of the loop."""
    run = context.run

    async def send(request: ModelRequest) -> Reply:
        asked = replace(request, purpose=question.purpose, facts=question.facts)
        return await run.ask(asked, secondary=secondary)

    world = World(send, run.clock, None, run.environment.signals)
    asker = Asker(world, frozenset(run.player.run.optional_parameters))
    try:
        answer = await ask_question(lambda it: asker.turn(it.messages, it.tools), question)
    except ModelError as error:
        reason = f"The model could not be asked for {place}: {error}"
        raise Halt(BlockEnding("loop_error", reason, Category.LLM_ERROR)) from None
    context.budget.charge_question(answer.usage)
    return answer
