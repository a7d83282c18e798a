"""The snapshots of workflows, cruises and repairs. Importing this registers them.

What a model said in its own words stands under `Calls`, so that recording again may reword it.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from pytest_taskv3.report.narration import call_lines
from pytest_taskv3.report.snapshot import (
    CALLS,
    Clean,
    Section,
    evidence_sections,
    json_lines,
    sections,
)
from pytest_taskv3.workflow.outcomes import (
    BlockOutcome,
    CruiseOutcome,
    RepairOutcome,
    WorkflowOutcome,
)


@sections.register
def _of_workflow(outcome: WorkflowOutcome, clean: Clean) -> list[Section]:
    return _sections(outcome, clean, _statuses(outcome.blocks), [_calls(outcome.blocks)])


@sections.register
def _of_cruise(outcome: CruiseOutcome, clean: Clean) -> list[Section]:
    plans = [
        f"{thought.task_type}: {thought.plan}" if thought.task_type else thought.thoughts
        for thought in outcome.thoughts
    ]
    calls = [(f"{CALLS} of the planner", plans), _calls(outcome.blocks)]
    return _sections(outcome, clean, _statuses(outcome.blocks), calls)


@sections.register
def _of_repair(outcome: RepairOutcome, clean: Clean) -> list[Section]:
    statuses, calls = [], []
    for number, attempt in enumerate(outcome.attempts, 1):
        is_suspicious = attempt.failure and attempt.failure.suspicious
        statuses.append(f"attempt {number}: {attempt.status}{', no data' if is_suspicious else ''}")
        statuses += _indented(_statuses(attempt.blocks))
        mending = [*filter(None, [attempt.diagnosis]), *attempt.edits]
        lines = [*(f"repair: {line}" for line in mending), *_calls(attempt.blocks)[1]]
        calls.append((f"{CALLS} of attempt {number}", lines))
    return _sections(outcome, clean, statuses, calls)


@sections.register
def _of_block(block: BlockOutcome, clean: Clean) -> list[Section]:
    return [
        ("Outcome", [f"status: {block.status}"]),
        ("Output", [] if block.output is None else json_lines(block.output, clean)),
        ("Blocks", _statuses(block.blocks)),
        _calls([block]),
    ]


def _sections(
    outcome: WorkflowOutcome, clean: Clean, blocks: Iterable[str], calls: Iterable[Section]
) -> list[Section]:
    fields = ("status", "guard", "cap_trip")
    output = outcome.extracted_output
    return [
        ("Outcome", [f"{name}: {value}" for name in fields if (value := getattr(outcome, name))]),
        ("Output", [] if output is None else json_lines(output, clean)),
        ("Blocks", blocks),
        ("Guard firings", map(str, outcome.guard_firings)),
        *calls,
        ("Requests", [request.line for request in outcome.requests]),
        ("Page errors", outcome.page_errors),
        ("Downloads", [path.name for path in outcome.downloads]),
        *evidence_sections([e for run in outcome.runs for e in run.recorded_evidence]),
    ]


def _name(block: BlockOutcome) -> str:
    if block.value is None:
        return block.label
    return f"{block.label} for {json.dumps(block.value, ensure_ascii=False, sort_keys=True)}"


def _statuses(blocks: Iterable[BlockOutcome]) -> Iterator[str]:
    for block in blocks:
        yield f"{_name(block)}: {block.status}"
        yield from _indented(_statuses(block.blocks))


def _calls(blocks: Iterable[BlockOutcome]) -> Section:
    def lines(block: BlockOutcome) -> Iterator[str]:
        yield _name(block)
        if block.type == "for_loop":
            yield from _indented(line for inner in block.blocks for line in lines(inner))
        else:
            yield from _indented(line for run in block.runs for line in call_lines(run.transcript))

    return CALLS, [line for block in blocks for line in lines(block)]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]
