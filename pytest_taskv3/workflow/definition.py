"""A workflow, and its YAML."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, JsonValue, PrivateAttr, ValidationError

from pytest_taskv3.support import yamlio
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.files import write_together
from pytest_taskv3.support.validation import Place
from pytest_taskv3.workflow import checks
from pytest_taskv3.workflow.blocks import Block, FilledText, Name
from pytest_taskv3.workflow.checks import Mistake

FORMAT: Final = 1
MAX_BYTES = 1_000_000
_VERSION_KEY = "taskv3_workflow"
_UNNAMED = "The workflow"


class Workflow(BaseModel):
    """Blocks that pytest-taskv3 runs in order, on one page."""

    model_config = ConfigDict(extra="forbid")

    taskv3_workflow: Literal[1] = Field(description="The version of this format.")
    title: FilledText | None = None
    parameters: dict[Name, JsonValue] = Field(
        default_factory=dict, description="Names and their defaults. One with none must be given."
    )
    secrets: list[FilledText] = Field(
        default_factory=list, description="The names of the secrets that must be given."
    )
    blocks: list[Block] = Field(min_length=1)
    _document: yamlio.Document | None = PrivateAttr(None)

    def __eq__(self, other: object) -> bool:
        """Where it was read from is no part of it."""
        return self.to_dict() == other.to_dict() if isinstance(other, Workflow) else NotImplemented

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Workflow:
        """Reads a file. A mistake in it is named by file, line, block and key."""
        __tracebackhide__ = True
        return _parse(yamlio.read_text(Path(path), MAX_BYTES), str(path))

    @classmethod
    def from_yaml(cls, text: str) -> Workflow:
        __tracebackhide__ = True
        if len(text) > MAX_BYTES:
            raise Taskv3Error(f"{_UNNAMED} is over the limit of {MAX_BYTES / 1e6:g} MB.")
        return _parse(text, _UNNAMED)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Workflow:
        __tracebackhide__ = True
        return _validated(dict(data), None)

    def to_dict(self) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude_defaults=True, warnings=False)
        return {key: value for key, value in data.items() if key in type(self).model_fields}

    def to_yaml(self) -> str:
        return yamlio.dump(self.to_dict())

    def save(self, path: str | os.PathLike[str]) -> None:
        __tracebackhide__ = True
        write_together({Path(path): checked(self).to_yaml()})


def checked(given: object) -> Workflow:
    """A sound workflow of its own, from a path or from one that may have been changed."""
    __tracebackhide__ = True
    if isinstance(given, Workflow):
        return _validated(given.to_dict(), given._document)
    if isinstance(given, str | os.PathLike) and "\n" not in str(given):
        return Workflow.load(given)
    raise Taskv3Error(
        f"Expected a Workflow or the path of one, not {given!r:.60}. For text or a dict, use "
        "Workflow.from_yaml or Workflow.from_dict."
    )


def error_at(workflow: Workflow, place: Place, problem: str) -> Taskv3Error:
    return _error(Mistake(place, problem), workflow.to_dict(), workflow._document)


def _error(mistake: Mistake, data: Any, document: yamlio.Document | None) -> Taskv3Error:
    problem = mistake.describe(data)
    return document.error(mistake.place, problem) if document else Taskv3Error(problem)


def _parse(text: str, source: str) -> Workflow:
    document = yamlio.load(text, source)
    # Read again as bare text, which is safe now that aliases and deep nesting are ruled out.
    spelled = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return _validated(_as_spelled(document.data, spelled), document)


def _as_spelled(data: Any, spelled: Any) -> Any:
    """`1.10` is a version or a price, and must not be typed as `1.1`. Schemas keep numbers."""
    if isinstance(data, dict) and isinstance(spelled, dict):
        is_block = "label" in data and "type" in data
        return {
            key: item if is_block and key == "output" else _as_spelled(item, spelled.get(key))
            for key, item in data.items()
        }
    if isinstance(data, list) and isinstance(spelled, list):
        return [_as_spelled(*pair) for pair in zip(data, spelled, strict=True)]
    return spelled if isinstance(data, float) and repr(data) != spelled else data


def _validated(data: Any, document: yamlio.Document | None) -> Workflow:
    __tracebackhide__ = True
    try:
        _check_version(data)
        checks.check_depth(data)
        try:
            workflow = Workflow.model_validate(data)
        except ValidationError as error:
            raise checks.mistake_in(error, Workflow.model_fields) from None
        checks.check_meaning(workflow.blocks, workflow.parameters)
    except Mistake as mistake:
        raise _error(mistake, data, document) from None
    workflow._document = document
    return workflow


def _check_version(data: Any) -> None:
    if not isinstance(data, dict) or _VERSION_KEY not in data:
        raise Mistake((), f"this is not a workflow: it lacks `{_VERSION_KEY}: {FORMAT}`.")
    version = data[_VERSION_KEY]
    if type(version) is not int:
        raise Mistake((_VERSION_KEY,), f"expected the number {FORMAT}, without quotes.")
    if version != FORMAT:
        raise Mistake(
            (_VERSION_KEY,),
            f"it is {version!r:.20}, and this release reads {FORMAT}. "
            "If a newer release wrote it, upgrade pytest-taskv3.",
        )
