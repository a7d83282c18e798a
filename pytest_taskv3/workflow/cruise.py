"""The planner's loop: look at the page, plan a block, run it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from pytest_taskv3.loop.outcome import GuardFiring
from pytest_taskv3.run import setup
from pytest_taskv3.run.output import OutputShape, outline
from pytest_taskv3.run.run import Run
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.jsondata import strings_in
from pytest_taskv3.support.text import count
from pytest_taskv3.workflow import addresses, prompts, templates
from pytest_taskv3.workflow.answers import Plan
from pytest_taskv3.workflow.blocks import (
    CURRENT_VALUE,
    NAME,
    Block,
    Extraction,
    ForLoop,
    Navigation,
    TaskBlock,
)
from pytest_taskv3.workflow.checks import RESERVED, values_problem
from pytest_taskv3.workflow.context import WorkflowContext
from pytest_taskv3.workflow.definition import FORMAT, Workflow
from pytest_taskv3.workflow.ending import BlockEnding, Halt, failed
from pytest_taskv3.workflow.outcomes import BlockOutcome, CruiseOutcome, Thought
from pytest_taskv3.workflow.planner import Planner
from pytest_taskv3.workflow.runner import Runner, Scope, last_output
from pytest_taskv3.workflow.tracking import Category

_LABEL = re.compile(r"(navigate|extract|values|loop|task)_\d+")
_SHORTEST_PARAMETER = 3


class Cruise:
    def __init__(self, run: Run, prompt: str, max_iterations: int) -> None:
        self._run = run
        self._max_iterations = max_iterations
        self._context = WorkflowContext(run)
        self._runner = Runner(self._context)
        options, secrets = run.options, run.environment.secrets
        setup.guards_for(options)
        self._shape = None if options.get("output") is None else OutputShape(options["output"])
        task = setup.task_facts(prompt, options, secrets.placeholders)
        task |= {"max_iterations": max_iterations}
        task |= {"url": options["url"]} if "url" in options else {}
        task |= {"output": outline(self._shape.schema)} if self._shape else {}
        self._task = secrets.mask_given(task)
        self._parameters = _as_parameters(self._task.get("data"))
        self._scope = Scope(dict(self._parameters), self._parameters)
        self._planner = Planner(self._context, self._task, self._parameters, self._try_out)
        self._title: str | None = None
        self._thoughts: list[Thought] = []
        self._blocks: list[Block] = []
        self._done: list[BlockOutcome] = []

    async def run(self) -> CruiseOutcome:
        self._run.see("task", self._task)
        output = None
        try:
            await self._start()
            ending = await self._iterate()
            if ending.status == "completed" and self._shape:
                output = await self._planner.compose(self._shape, ending.reason)
        except Halt as halt:
            ending = halt.ending
        return CruiseOutcome(
            **await self._context.close(ending, self._done),
            extracted_output=output if self._shape else last_output(self._blocks, self._done),
            thoughts=self._thoughts,
            workflow=self._workflow(),
        )

    async def _start(self) -> None:
        run, context = self._run, self._context
        url = setup.absolute_url(run.options.get("url"), run.environment.base_url)
        metadata = await self._planner.metadata(wants_url=url is None)
        self._title = metadata.title.strip() or None
        if url is None and metadata.url:
            url = setup.absolute_url(
                run.environment.secrets.reveal(metadata.url), run.environment.base_url
            )
            if url and "allowed_origins" not in run.options:
                run.allow(url)
        if url is None and not addresses.origin_of(context.page_url):
            raise Taskv3Error(
                "The cruise has no start URL: its prompt names no site, and no page is open. "
                "Pass one: cruise(prompt, url=...)."
            )
        context.site = run.environment.secrets.mask(url) if url else context.page_url
        status = await run.open(url and context.address(url))
        if status in (404, 410):
            guard = "navigation_dead_end"
            context.fire(GuardFiring(0, guard, "terminate"))
            reason = f"The start page {context.site} is gone: it answered {status}."
            raise Halt(BlockEnding("terminated", reason, Category.NAVIGATION_FAILURE, guard))

    async def _iterate(self) -> BlockEnding:
        for iteration in range(1, self._max_iterations + 1):
            plan = await self._planner.plan(iteration, self._max_iterations)
            self._thoughts.append(
                Thought(plan.observation, plan.thoughts, plan.achieved, plan.plan, plan.task_type)
            )
            if plan.achieved:
                return self._achieved(plan.thoughts)
            if plan.impossible:
                reason = plan.thoughts or "The planner found the goal impossible."
                return BlockEnding("terminated", reason, Category.UNKNOWN)
            await self._carry_out(plan, iteration)
            check = await self._planner.completion()
            if check.achieved:
                return self._achieved(check.reason)
        iterations = count(self._max_iterations, "iteration")
        reason = f"The goal was not achieved in {iterations}. Raise `max_iterations`."
        return BlockEnding("budget_exhausted", reason, Category.MAX_STEPS_EXCEEDED)

    def _achieved(self, reason: str) -> BlockEnding:
        """Values that failed are named, whether or not the model thought to."""
        partial = [
            f"{block.label}: {block.reason}"
            for block in self._done
            if any(task.status != "completed" for task in block.blocks)
        ]
        return BlockEnding("completed", " ".join([reason or "The goal is achieved.", *partial]))

    async def _carry_out(self, plan: Plan, number: int) -> None:
        if plan.task_type == "loop":
            await self._loop(plan, number)
            return
        label, goal = f"{plan.task_type}_{number}", self._template(plan.plan)
        if plan.task_type == "navigate":
            await self._run_block(Navigation(label=label, type="navigation", goal=goal), plan.plan)
        else:
            output = await self._planner.extraction_schema(plan.plan)
            block = Extraction(label=label, type="extraction", goal=goal, output=output)
            await self._run_block(block, plan.plan)

    async def _loop(self, plan: Plan, number: int) -> None:
        context, home = self._context, self._context.page_url
        goal, label = self._template(plan.loop_values), f"values_{number}"
        finder = Extraction(label=label, type="extraction", goal=goal, output=prompts.VALUES_SCHEMA)
        try:
            found = (await self._run_block(finder, plan.loop_values)).output
        except Halt as halt:
            if context.must_stop:
                raise
            reason = f"The values of the loop could not be read in {label!r}: {halt}"
            raise failed(Category.DATA_EXTRACTION_FAILURE, reason) from None
        values, links = found["values"], found["are_links"]
        if problem := values_problem(values, links=links):
            raise failed(Category.DATA_EXTRACTION_FAILURE, f"Block {label!r}: {problem}")
        task = await self._planner.loop_task(plan.plan, values, links)
        inner = TaskBlock(
            label=f"task_{number}",
            type="task",
            goal=self._template(task.goal, CURRENT_VALUE) or None,
            extract=self._template(task.extract, CURRENT_VALUE) or None,
            output=task.output or None,
            continue_on_failure=True,
        )
        loop = ForLoop(
            label=f"loop_{number}",
            type="for_loop",
            url=None if links or context.page_url == home else self._address(home),
            over=f"{{{{ {label}.values }}}}",
            links=links,
            blocks=[inner],
        )
        await self._run_block(loop, plan.plan)

    async def _run_block(self, block: Block, plan: str) -> BlockOutcome:
        (outcome,), ending = await self._runner.run_all([block], self._scope)
        self._blocks.append(block)
        self._done.append(outcome)
        self._planner.remember(plan, outcome)
        if ending.status != "completed":
            raise Halt(ending)
        return outcome

    def _template(self, text: str, *also: str) -> str:
        """A plan as a block keeps it: with parameters for the data, and no loopback port."""
        template = templates.from_prose(text.strip(), [*self._scope.names, *also])
        spelled_out = {
            name: value
            for name, value in self._parameters.items()
            if isinstance(value, str) and len(value.strip()) >= _SHORTEST_PARAMETER
        }
        template = templates.with_references(template, spelled_out)
        return addresses.portable(template, self._context.site)

    def _try_out(self, text: str) -> None:
        templates.render(self._template(text), self._scope.names)

    def _address(self, url: str) -> str:
        return templates.from_prose(addresses.portable(url, self._context.site), ())

    def _workflow(self) -> Workflow | None:
        if not self._blocks:
            return None
        site = self._context.site
        first, *rest = self._blocks
        return Workflow(
            taskv3_workflow=FORMAT,
            title=self._title and addresses.portable(self._title, site),
            parameters={
                name: None if any(map(addresses.holds_loopback, strings_in(value))) else value
                for name, value in self._parameters.items()
            },
            secrets=list(self._run.options.get("secrets") or ()),
            blocks=[first.model_copy(update={"url": self._address(site)}), *rest],
        )


def _as_parameters(data: Any) -> dict[str, Any]:
    """Each key of the data, if all can be parameters. Otherwise the whole, as `data`."""
    if data is None:
        return {}
    fits = isinstance(data, Mapping) and all(
        NAME.fullmatch(key) and key not in RESERVED and not _LABEL.fullmatch(key) for key in data
    )
    return {k: value for k, value in data.items() if value is not None} if fits else {"data": data}
