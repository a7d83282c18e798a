"""The arguments of `cruise`, `run_workflow` and `repair`, checked before a cassette is opened."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TypeVar

from pytest_taskv3.run.options import Options
from pytest_taskv3.run.run import Run
from pytest_taskv3.run.setup import check_goal
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.workflow.cruise import Cruise
from pytest_taskv3.workflow.execution import Bound, bind, run_workflow
from pytest_taskv3.workflow.outcomes import CruiseOutcome, RepairOutcome, WorkflowOutcome
from pytest_taskv3.workflow.repair import Repair

T = TypeVar("T")
Prepared = tuple[str, Options, Callable[[Run], Awaitable[T]]]
"""A title, the options and the work, as a host performs them."""


def prepare_cruise(prompt: str, max_iterations: int, options: Options) -> Prepared[CruiseOutcome]:
    __tracebackhide__ = True
    check_goal(prompt, options.get("data"))
    _check_count("max_iterations", max_iterations)
    _check_options(options)
    return prompt, options, lambda run: Cruise(run, prompt, max_iterations).run()


def prepare_workflow(
    given: object, parameters: object, options: Options
) -> Prepared[WorkflowOutcome]:
    __tracebackhide__ = True
    bound = _bind(given, parameters, options)
    return bound.title, options, lambda run: run_workflow(run, bound)


def prepare_repair(
    given: object, goal: str, max_attempts: int, parameters: object, options: Options
) -> Prepared[RepairOutcome]:
    __tracebackhide__ = True
    check_goal(goal, None)
    _check_count("max_attempts", max_attempts)
    bound = _bind(given, parameters, options)
    return goal, options, lambda run: Repair(run, bound, goal, max_attempts).run()


def _bind(given: object, parameters: object, options: Options) -> Bound:
    __tracebackhide__ = True
    _check_options(options)
    if "data" in options:
        raise Taskv3Error("A workflow takes its data as `parameters`, not as `data`.")
    return bind(given, parameters, options)


def _check_count(name: str, value: object) -> None:
    __tracebackhide__ = True
    if type(value) is not int or value < 1:
        raise Taskv3Error(f"`{name}` must be a whole number above 0, not {value!r:.80}.")


def _check_options(options: Options) -> None:
    __tracebackhide__ = True
    for name in ("single_action", "complete_on_download"):
        if options.get(name):
            raise Taskv3Error(f"`{name}` ends one run, so it has no meaning for several blocks.")
