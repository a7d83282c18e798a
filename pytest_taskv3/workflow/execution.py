"""Running a saved workflow: its parameters, its site and its outcome."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pytest_taskv3.run import setup
from pytest_taskv3.run.options import Options
from pytest_taskv3.run.output import OutputShape
from pytest_taskv3.run.run import Run
from pytest_taskv3.support.errors import Taskv3Error, nearest
from pytest_taskv3.support.jsondata import leaves_in, plain
from pytest_taskv3.workflow import addresses, prompts, templates
from pytest_taskv3.workflow.blocks import Block, ForLoop, extracts, walk
from pytest_taskv3.workflow.checks import values_problem
from pytest_taskv3.workflow.context import WorkflowContext
from pytest_taskv3.workflow.definition import Workflow, checked, error_at
from pytest_taskv3.workflow.ending import BlockEnding
from pytest_taskv3.workflow.outcomes import BlockOutcome, WorkflowOutcome
from pytest_taskv3.workflow.runner import Runner, Scope, last_output
from pytest_taskv3.workflow.tracking import Category, Failure


@dataclass(frozen=True)
class Bound:
    """A workflow that has all that it needs to run."""

    workflow: Workflow
    parameters: dict[str, Any]
    own_url: str | None
    """The first block's."""
    start: str | None

    @property
    def title(self) -> str:
        return self.workflow.title or self.workflow.blocks[0].label


def bind(given: object, parameters: object, options: Options) -> Bound:
    """Refuses whatever can be refused before the browser is touched."""
    __tracebackhide__ = True
    workflow = checked(given)
    values = _parameters(workflow, parameters)
    for name in workflow.secrets:
        if name not in (options.get("secrets") or {}):
            problem = f"the secret {name!r} is not given. Pass secrets={{{name!r}: ...}}."
            raise error_at(workflow, ("secrets",), problem)
    for number, block in enumerate(workflow.blocks):
        if isinstance(block, ForLoop) and _sources(block) <= values.keys():
            _check_loop(workflow, number, block, values)
    try:
        own_url = templates.render(workflow.blocks[0].url or "", values) or None
    except templates.TemplateError as error:
        raise error_at(workflow, ("blocks", 0, "url"), str(error)) from None
    return Bound(workflow, values, own_url, addresses.start_url(own_url, options.get("url")))


def _parameters(workflow: Workflow, given: object) -> dict[str, Any]:
    __tracebackhide__ = True
    if not isinstance(given, Mapping | None):
        raise Taskv3Error(f"`parameters` must be a dict, not {type(given).__name__}.")
    try:
        supplied = plain(dict(given or {}))
    except (TypeError, ValueError, RecursionError) as error:
        raise Taskv3Error(f"`parameters` must hold JSON data: {error}") from None
    known = workflow.parameters
    for name in supplied.keys() - known.keys():
        hint = nearest(name, known) if known else "It has none."
        raise error_at(workflow, ("parameters",), f"there is no parameter {name!r}. {hint}")
    values = known | {name: value for name, value in supplied.items() if value is not None}
    for name, value in values.items():
        if value is None:
            problem = f"it is unbound, having no default. Pass parameters={{{name!r}: ...}}."
            raise error_at(workflow, ("parameters", name), problem)
    return values


def _check_loop(workflow: Workflow, number: int, loop: ForLoop, values: Mapping[str, Any]) -> None:
    __tracebackhide__ = True
    try:
        over = templates.evaluate(loop.over, values) if isinstance(loop.over, str) else loop.over
        problem = values_problem(over, loop.links, loop.allow_empty)
    except templates.TemplateError as error:
        problem = str(error)
    if problem:
        raise error_at(workflow, ("blocks", number, "over"), problem)


def _sources(block: Block) -> set[str]:
    """The names that a loop takes its values from."""
    over = block.over if isinstance(block, ForLoop) else None
    return set(templates.names_in(over)) if isinstance(over, str) else set()


class Execution:
    """One call's runs of a workflow: a single one, or a repair's several."""

    def __init__(self, run: Run, bound: Bound) -> None:
        self.context = WorkflowContext(run)
        self.done: list[BlockOutcome] = []
        self._bound = bound
        self._parameters = run.environment.secrets.mask_given(bound.parameters)
        self._runner = Runner(self.context, bound.own_url)
        self._pages: list[str] = []
        """Where each of `done` began."""
        output = run.options.get("output")
        self._shape = None if output is None else OutputShape(output)
        site = self._site()
        run.allow(site)
        self.context.site = run.environment.secrets.mask(site)

    def _site(self) -> str:
        environment, here = self.context.run.environment, self.context.page_url
        is_open = bool(addresses.origin_of(here))
        if self._bound.start is None and is_open:
            return here
        only_served = environment.served_urls[0] if len(environment.served_urls) == 1 else None
        base = environment.base_url or (here if is_open else only_served)
        if not addresses.origin_of(self._bound.start) and not (base and self._bound.start):
            problem = "there is no site to start on. Pass url=..., or give a whole URL here."
            raise error_at(self._bound.workflow, ("blocks", 0, "url"), problem)
        return setup.absolute_url(self._bound.start, base) or here

    async def run(self, workflow: Workflow, frontier: int = 0) -> BlockEnding:
        """Runs the blocks from the frontier on. Those before it keep their outputs."""
        context, blocks = self.context, workflow.blocks[frontier:]
        start = self._pages[frontier] if frontier < len(self._pages) else None
        if start == context.page_url or not addresses.origin_of(start):
            start = None
        if frontier == 0 and blocks[0].url == self._bound.workflow.blocks[0].url:
            # The caller's `url` may have replaced it.
            blocks = [blocks[0].model_copy(update={"url": None}), *blocks[1:]]
            start = context.site if self._bound.start else start
        kept = self.done[:frontier]
        outputs = {block.label: block.output for block in kept if block.status == "completed"}
        # A list that is looped over would otherwise be sent whole with each of its values.
        looped = {name for block in walk(workflow.blocks) for name in _sources(block)}
        data = {name: value for name, value in self._parameters.items() if name not in looped}
        done, ending = await self._runner.run_all(
            blocks, Scope(self._parameters | outputs, data), start
        )
        self.done = kept + done
        self._pages[frontier:] = [self._runner.pages[block.label] for block in done]
        if ending.status == "completed" and self._shape:
            problem = self._shape.problem(last_output(workflow.blocks, self.done))
            if problem:
                reason = f"The last extracting block's data does not fit `output`: {problem}"
                return BlockEnding("failed", reason, Category.DATA_EXTRACTION_FAILURE)
        return ending

    def empty_handed(self, workflow: Workflow) -> list[int]:
        """The positions of the extracting blocks, if none gave data."""
        extracting = [at for at, block in enumerate(workflow.blocks) if extracts(block)]
        # The values that a loop goes over are a means, unless nothing else is read.
        sources = {name for block in walk(workflow.blocks) for name in _sources(block)}
        ends = [at for at in extracting if workflow.blocks[at].label not in sources] or extracting
        return [] if any(_has_data(self.done[at]) for at in ends) else ends

    def failure(self, workflow: Workflow, ending: BlockEnding, frontier: int = 0) -> Failure | None:
        label = workflow.blocks[frontier].label
        if ending.status != "completed":
            return Failure(ending.category or Category.UNKNOWN, ending.reason, label)
        if self.empty_handed(workflow):
            return Failure(Category.DATA_EXTRACTION_FAILURE, prompts.SUSPICIOUS, label, True)
        return None

    async def close(
        self, workflow: Workflow, ending: BlockEnding, failure: Failure | None
    ) -> dict[str, Any]:
        output = last_output(workflow.blocks, self.done)
        fields = await self.context.close(ending, self.done, failure)
        return fields | {"extracted_output": self._shape.convert(output) if self._shape else output}


def _has_data(block: BlockOutcome) -> bool:
    """0 and false are data. Null, blank text, and lists and objects of nothing else are not."""
    if block.type == "for_loop":
        return any(map(_has_data, block.blocks))
    leaves = leaves_in(block.output) if block.status == "completed" else ()
    return any(leaf is not None and str(leaf).strip() for leaf in leaves)


async def run_workflow(run: Run, bound: Bound) -> WorkflowOutcome:
    execution, workflow = Execution(run, bound), bound.workflow
    ending = await execution.run(workflow)
    failure = execution.failure(workflow, ending)
    return WorkflowOutcome(**await execution.close(workflow, ending, failure))
