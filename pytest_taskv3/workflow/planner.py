"""A cruise's questions. Their facts are small: all that they show is on the tape already."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from pytest_taskv3.loop.question import Question
from pytest_taskv3.run import setup
from pytest_taskv3.run.output import OutputShape
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.workflow import answers, prompts
from pytest_taskv3.workflow.asking import ask, decoded
from pytest_taskv3.workflow.checks import Mistake, check_depth, schema_problem
from pytest_taskv3.workflow.context import WorkflowContext
from pytest_taskv3.workflow.ending import failed
from pytest_taskv3.workflow.outcomes import BlockOutcome
from pytest_taskv3.workflow.tracking import Category

T = TypeVar("T")
_LONGEST_OUTPUT = 4000
_VALUES_SHOWN = 5


class Planner:
    def __init__(
        self,
        context: WorkflowContext,
        task: Mapping[str, Any],
        data: Mapping[str, Any],
        check_text: Callable[[str], object],
    ) -> None:
        """`check_text` raises for a plan that names a value which is not there."""
        self._context = context
        self._check_text = check_text
        now = setup.pinned_time(context.run.options)
        self._brief = {
            "Goal": task["goal"],
            "Instructions": task.get("instructions"),
            "Data": data,
            "Secrets, to be named as they are": task.get("secrets"),
            "Files that may be uploaded": task.get("files"),
            "Output wanted at the end": task.get("output"),
            "Read-only": task.get("read_only") and "No block can fill in a field.",
            # Not among the facts, so that the cassette still holds tomorrow.
            "Today": f"{now or date.today():%A %Y-%m-%d}",
        }
        self._history: list[tuple[str, BlockOutcome]] = []
        self._page = ""
        self._place = "the title and start URL"

    def remember(self, plan: str, block: BlockOutcome) -> None:
        self._history.append((plan, block))

    def _told(self, most: int | None = _LONGEST_OUTPUT) -> str:
        lines = []
        for plan, block in self._history:
            lines += [
                f"{block.label}: {plan}",
                f"  {block.status}: {prompts.as_json(block.reason)}",
            ]
            if files := [path.name for run in block.runs for path in run.downloads]:
                lines.append(f"  downloaded: {prompts.as_json(files, most)}")
            if block.output is not None:
                lines.append(f"  output: {prompts.as_json(block.output, most)}")
        return "\n".join(lines) or "No block has run yet."

    async def _ask(
        self,
        purpose: str,
        instructions: str,
        parts: Mapping[str, Any],
        schema: Mapping[str, Any],
        read: Callable[[Mapping[str, Any]], T],
        image: bytes | None = None,
    ) -> T:
        text = prompts.sections({**self._brief, **parts})
        question = Question(purpose, instructions, text, schema, image=image)
        place = f"`{purpose}` ({self._place})"
        return await ask(self._context, question, read, place, secondary=purpose == "metadata")

    async def metadata(self, wants_url: bool) -> answers.Metadata:
        def read(data: Mapping[str, Any]) -> answers.Metadata:
            answer = answers.Metadata.model_validate(data)
            if wants_url:
                setup.absolute_url(answer.url, self._context.run.environment.base_url)
            return answer

        parts = {"Wanted": "The title and the start URL." if wants_url else "The title only."}
        schema = answers.Metadata.for_model()
        return await self._ask("metadata", prompts.METADATA, parts, schema, read)

    async def plan(self, iteration: int, most: int) -> answers.Plan:
        run = self._context.run
        self._place = f"iteration {iteration}"
        self._context.check()
        self._page = (await run.view()).text
        parts = {
            "History": self._told(),
            "Iteration": f"{iteration} of at most {most}",
            "The page now": self._page,
        }
        schema = answers.Plan.for_model()
        return await self._ask("plan", prompts.PLAN, parts, schema, self._plan, await run.image())

    def _plan(self, data: Mapping[str, Any]) -> answers.Plan:
        if data.get("achieved") is True:
            # What stands in for "none" here does not matter.
            data = {**data, "task_type": None}
        plan = answers.Plan.model_validate(data)
        if plan.achieved or plan.impossible:
            return plan
        needed = ["task_type", "plan", *(["loop_values"] if plan.task_type == "loop" else [])]
        for name in needed:
            if not (getattr(plan, name) or "").strip():
                raise Taskv3Error(f"`{name}` is missing, and the goal is not achieved.")
        self._check_text(plan.loop_values if plan.task_type == "loop" else plan.plan)
        return plan

    async def extraction_schema(self, plan: str) -> dict[str, Any]:
        def read(data: Mapping[str, Any]) -> dict[str, Any]:
            return _sound(answers.ExtractionSchema.model_validate(data).output)

        parts = {"What this step reads": plan, "The page now": self._page}
        schema = answers.ExtractionSchema.for_model()
        return await self._ask("extraction_schema", prompts.EXTRACTION_SCHEMA, parts, schema, read)

    async def loop_task(self, plan: str, values: list[str], are_links: bool) -> answers.LoopTask:
        def read(data: Mapping[str, Any]) -> answers.LoopTask:
            task = answers.LoopTask.model_validate(data)
            if not (task.goal + task.extract).strip():
                raise Taskv3Error("give `goal`, `extract` or both.")
            self._check_text(f"{task.goal}\n{task.extract}")
            _sound(task.output or {})
            return task

        starts = "the value's own page, already open" if are_links else "the page below"
        parts = {
            "What to do for each value": plan,
            f"The first of the {len(values):,} values": values[:_VALUES_SHOWN],
            "The agent starts on": starts,
            "The page where the loop begins": self._page,
        }
        schema = answers.LoopTask.for_model()
        return await self._ask("loop_task", prompts.LOOP_TASK, parts, schema, read)

    async def completion(self) -> answers.Completion:
        form = answers.Completion
        parts = {"History": self._told()}
        return await self._ask(
            "completion", prompts.COMPLETION, parts, form.for_model(), form.model_validate
        )

    async def compose(self, shape: OutputShape, conclusion: str) -> Any:
        def read(data: Mapping[str, Any]) -> tuple[Any, str]:
            output = data.get("output")
            for candidate in (output, decoded(output)):
                if not (problem := shape.problem(candidate)):
                    return shape.convert(candidate), ""
            if data.get("missing") and not output:
                return None, str(data["missing"])
            raise Taskv3Error(f"`output` does not fit: {problem}")

        parts = {"History": self._told(None), "Conclusion": conclusion}
        schema = _holding(shape.schema)
        output, missing = await self._ask("compose", prompts.COMPOSE, parts, schema, read)
        if missing:
            reason = f"The output could not be composed from the blocks' results: {missing}"
            raise failed(Category.DATA_EXTRACTION_FAILURE, reason)
        return output


def _sound(schema: dict[str, Any]) -> dict[str, Any]:
    try:
        check_depth(schema, ("blocks", 0, "blocks", 0, "output"))
    except Mistake as mistake:
        raise Taskv3Error(f"`output` is {mistake.problem}") from None
    if problem := schema_problem(schema):
        raise Taskv3Error(f"`output`: {problem}")
    return schema


def _holding(output: Mapping[str, Any]) -> dict[str, Any]:
    """References are resolved from the root of a tool's schema, so definitions move there."""
    inner = {key: value for key, value in output.items() if key != "$schema"}
    definitions = {key: inner.pop(key) for key in output if key in ("$defs", "definitions")}
    properties = {"output": inner, "missing": {"type": "string"}}
    return {"type": "object", "properties": properties, **definitions}
