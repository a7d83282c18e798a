"""Running blocks: each is one run of the loop, or a loop of blocks."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast
from urllib.parse import urljoin

from pytest_taskv3.run.options import Options
from pytest_taskv3.support.text import count, one_line
from pytest_taskv3.workflow import addresses, prompts, templates
from pytest_taskv3.workflow.blocks import (
    CURRENT_VALUE,
    Block,
    Extraction,
    ForLoop,
    RunBlock,
    extracts,
)
from pytest_taskv3.workflow.checks import values_problem
from pytest_taskv3.workflow.context import WorkflowContext
from pytest_taskv3.workflow.diagnosis import category_of
from pytest_taskv3.workflow.ending import BlockEnding, Halt, failed
from pytest_taskv3.workflow.outcomes import BlockOutcome
from pytest_taskv3.workflow.tracking import Category

_OF_THE_WHOLE_CALL = ("url", "data", "output", "require_download")
_FAILED_VALUES_NAMED = 5


@dataclass(frozen=True)
class Scope:
    names: MutableMapping[str, Any]
    """What templates can use: parameters, earlier outputs and the loop value."""
    data: Mapping[str, Any]
    """What the agent is given beside its goal."""
    base: str | None = None
    """Inside a loop, the page that relative URLs are resolved against."""


class Runner:
    def __init__(self, context: WorkflowContext, written_for: str | None = None) -> None:
        self._context = context
        self._written_for = written_for
        """The workflow's own start URL, when another site is given in its place."""
        self.pages: dict[str, str] = {}
        """Where each block last began, by label."""

    async def run_all(
        self, blocks: Sequence[Block], scope: Scope, start: str | None = None
    ) -> tuple[list[BlockOutcome], BlockEnding]:
        """Runs blocks until one ends the sequence. The first begins at `start`."""
        done: list[BlockOutcome] = []
        for block in blocks:
            done.append(outcome := await self.run(block, scope, None if done else start))
            if outcome.status == "completed":
                continue
            stop = self._context.must_stop
            if stop and stop.status == outcome.status:
                return done, stop
            if not block.continue_on_failure or outcome.status == "canceled":
                break
        return done, BlockEnding.of(done[-1])

    async def run(self, block: Block, scope: Scope, start: str | None = None) -> BlockOutcome:
        """`start` is where it begins, unless it has a `url` of its own."""
        context = self._context
        self.pages[block.label] = start or context.page_url
        try:
            context.check()
            url = self._url(block, scope, start)
            if isinstance(block, ForLoop):
                outcome = await self._run_loop(block, scope, url)
            else:
                outcome = await self._run_once(block, scope, url)
        except Halt as halt:
            end = halt.ending
            reason = context.run.environment.secrets.mask(f"Block {block.label!r}: {end.reason}")
            outcome = BlockOutcome(block.label, block.type, end.status, reason, None, end.category)
        if outcome.status == "completed":
            scope.names[block.label] = outcome.output
        return replace(outcome, value=scope.names.get(CURRENT_VALUE))

    def _url(self, block: Block, scope: Scope, start: str | None) -> str | None:
        if block.url:
            given = _render(block, "url", scope)
            start = addresses.moved(given, self._written_for, self._context.site)
        return self._context.address(start, scope.base) if start else None

    async def _run_once(self, block: RunBlock, scope: Scope, url: str | None) -> BlockOutcome:
        context = self._context
        options: dict[str, Any] = {
            name: value
            for name, value in context.run.options.items()
            if name not in _OF_THE_WHOLE_CALL
        }
        options |= {"url": url, "data": scope.data or None}
        options["output"] = getattr(block, "output", None)
        if block.max_action_steps:
            options["max_action_steps"] = block.max_action_steps
        if isinstance(block, Extraction) or not block.goal:
            options["read_only"] = True
        keys = [key for key in ("goal", "extract") if getattr(block, key, None)]
        goal = "\n".join(_render(block, key, scope) for key in keys)
        if not goal.strip():
            raise failed(Category.PARAMETER_BINDING_ERROR, f"`{keys[0]}` renders as no text.")
        lists_values = options["output"] == prompts.VALUES_SCHEMA
        briefing = prompts.briefing(extracts(block), CURRENT_VALUE in scope.data, lists_values)
        limits = context.budget.limits(block.max_action_steps)
        with context.opening(url):
            run = await context.run.run_goal(goal, cast(Options, options), limits, briefing)
        context.budget.charge_run(run)
        context.firings += run.guard_firings
        category = None if run.status == "completed" else category_of(run)
        if category is Category.UNKNOWN and isinstance(block, Extraction):
            category = Category.DATA_EXTRACTION_FAILURE
        output = run.extracted_output
        return BlockOutcome(
            block.label, block.type, run.status, run.reason, output, category, [run]
        )

    async def _run_loop(self, loop: ForLoop, scope: Scope, url: str | None) -> BlockOutcome:
        context = self._context
        home = context.run.environment.secrets.mask(url) if url else context.page_url
        ran: list[BlockOutcome] = []
        entries: list[dict[str, Any]] = []
        failures: list[tuple[Any, BlockEnding]] = []
        ending = None
        for value in context.run.environment.secrets.mask_given(_values(loop, scope, home)):
            own = {CURRENT_VALUE: value}
            inner = Scope(ChainMap(dict(own), scope.names), {**scope.data, **own}, home)
            # The first value finds the page as it was left, which its URL may not bring back.
            start = value if loop.links else home if entries or url else None
            done, end = await self.run_all(loop.blocks, inner, start)
            ran += done
            output = last_output(loop.blocks, done)
            entries.append({"value": value, "status": end.status, "output": output})
            if end.status != "completed":
                failures.append((value, end))
                stop = context.must_stop
                is_final = end.status == "canceled" or (stop and stop.status == end.status)
                if is_final or not loop.blocks[len(done) - 1].continue_on_failure:
                    ending = end
                    break
        ending = ending or _loop_ending(len(entries), failures)
        runs = [run for block in ran for run in block.runs]
        return BlockOutcome(
            loop.label, loop.type, ending.status, ending.reason, entries, ending.category, runs, ran
        )


def last_output(blocks: Sequence[Block], done: Sequence[BlockOutcome]) -> Any:
    """That of the last extracting block that completed."""
    extracting = {block.label for block in blocks if extracts(block)}
    outputs = [it.output for it in done if it.label in extracting and it.status == "completed"]
    return outputs[-1] if outputs else None


def _render(block: Block, key: str, scope: Scope) -> str:
    try:
        return templates.render(getattr(block, key), scope.names)
    except templates.TemplateError as error:
        raise failed(Category.PARAMETER_BINDING_ERROR, f"in `{key}`, {error}") from None


def _values(loop: ForLoop, scope: Scope, home: str) -> list[Any]:
    try:
        over = loop.over
        values: Any = templates.evaluate(over, scope.names) if isinstance(over, str) else over
    except templates.TemplateError as error:
        raise failed(Category.PARAMETER_BINDING_ERROR, f"in `over`, {error}") from None
    if problem := values_problem(values, loop.links, loop.allow_empty):
        is_list = isinstance(values, list)
        category = Category.DATA_EXTRACTION_FAILURE if is_list else Category.PARAMETER_BINDING_ERROR
        raise failed(category, f"in `over`, {problem}")
    return [_absolute(link, home) for link in values] if loop.links else list(values)


def _absolute(link: str, home: str) -> str:
    try:
        return urljoin(home, link.strip())
    except ValueError:
        # It fails alone, when its turn comes.
        return link


def _loop_ending(total: int, failures: Sequence[tuple[Any, BlockEnding]]) -> BlockEnding:
    if failures and len(failures) == total:
        first = failures[0][1]
        return BlockEnding(
            "failed", f"Every value of the loop failed. {first.reason}", first.category
        )
    reason = f"{total - len(failures):,} of {count(total, 'value')} completed."
    for value, end in failures[:_FAILED_VALUES_NAMED]:
        reason += f" {one_line(templates.as_text(value), 100)}: {end.reason}"
    return BlockEnding("completed", reason)
