"""The agent as users call it, on a sync or an async page."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from pytest_taskv3.agent.job import Job
from pytest_taskv3.agent.options import Options, resolve
from pytest_taskv3.agent.setup import check_goal, vault_for
from pytest_taskv3.agent.stage import Stage
from pytest_taskv3.errors import Abort, Taskv3Error
from pytest_taskv3.loop.conversation import Model
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import Signals
from pytest_taskv3.models.factory import load_model
from pytest_taskv3.replay.tape import Tape
from pytest_taskv3.runtime import drive
from pytest_taskv3.vault import Vault

if TYPE_CHECKING:
    from playwright.async_api import Page as AsyncPage
    from playwright.sync_api import Page

    from pytest_taskv3.workflow.definition import Workflow
    from pytest_taskv3.workflow.outcomes import CruiseOutcome, RepairOutcome, WorkflowOutcome

T = TypeVar("T")


class Host:
    """Performs jobs for a plain script: live, with no cassette. pytest has its own."""

    def __init__(self, page: Any, defaults: Mapping[str, Any]) -> None:
        self.page = page
        self.signals = Signals()
        self._defaults = defaults
        self._vault = Vault()

    def options(self, given: Mapping[str, Any]) -> Options:
        return resolve(given, self._defaults)

    async def perform(self, title: str, options: Options, work: Callable[[Job], Awaitable[T]]) -> T:
        if "cassette" in options:
            raise Taskv3Error("Cassettes belong to tests. Use the `taskv3` fixture to record one.")
        downloads = Path(tempfile.mkdtemp(prefix="taskv3-"))
        vault = self._vault = vault_for(options, self._vault)
        stage = Stage(self.page, Tape("live", None, []), vault, self.signals, _model, downloads)
        try:
            return await self._play(Job(options, stage), work)
        finally:
            if not any(downloads.iterdir()):
                downloads.rmdir()

    async def _play(self, job: Job, work: Callable[[Job], Awaitable[T]]) -> T:
        try:
            return await job.perform(work)
        except Abort as abort:
            error = abort.error
        finally:
            self.signals.canceled = self.signals.refresh_requested = False
            self.signals.verification = "ok"
        raise error


def _model(choice: Model | str | None) -> Model:
    if choice is None:
        raise Taskv3Error('No model is set. Pass one: Agent(page, model="gpt-5").')
    return load_model(choice) if isinstance(choice, str) else choice


class _Controls:
    _host: Host

    def cancel(self) -> None:
        """Ends the run as `canceled` before its next call. Safe from a handler or a thread."""
        self._host.signals.cancel()

    def request_refresh(self) -> None:
        """Has the loop reload the page before its next call, and tell the model."""
        self._host.signals.request_refresh()


class AsyncAgent(_Controls):
    """The agent on an async page. `defaults` apply to each of its runs."""

    def __init__(self, page: AsyncPage, **defaults: Unpack[Options]) -> None:
        self._host = Host(page, defaults)

    async def run(self, goal: str, **options: Unpack[Options]) -> LoopOutcome:
        """Carries out a goal in the browser."""
        __tracebackhide__ = True
        resolved = self._host.options(options)
        check_goal(goal, resolved.get("data"))
        return await self._host.perform(goal, resolved, lambda job: job.run(goal, resolved))

    async def cruise(  # type: ignore[misc]
        self,
        prompt: str,
        url: str | None = None,
        max_iterations: int = 10,
        **options: Unpack[Options],
    ) -> CruiseOutcome:
        """Carries out a goal too big for one run: a planner splits it into blocks."""
        __tracebackhide__ = True
        # Imported late, here and below: a plain run needs neither pydantic nor Jinja.
        from pytest_taskv3.workflow.calls import prepare_cruise

        resolved = self._host.options({**options, "url": url})
        return await self._host.perform(*prepare_cruise(prompt, max_iterations, resolved))

    async def run_workflow(
        self,
        workflow_or_path: Workflow | str | os.PathLike[str],
        parameters: Mapping[str, Any] | None = None,
        **options: Unpack[Options],
    ) -> WorkflowOutcome:
        """Runs a workflow's blocks, without the planner."""
        __tracebackhide__ = True
        from pytest_taskv3.workflow.calls import prepare_workflow

        resolved = self._host.options(options)
        return await self._host.perform(*prepare_workflow(workflow_or_path, parameters, resolved))

    async def repair(
        self,
        workflow: Workflow | str | os.PathLike[str],
        goal: str,
        max_attempts: int = 6,
        parameters: Mapping[str, Any] | None = None,
        **options: Unpack[Options],
    ) -> RepairOutcome:
        """Runs a workflow, and has the model mend it until it works or goes round in circles."""
        __tracebackhide__ = True
        from pytest_taskv3.workflow.calls import prepare_repair

        call = prepare_repair(workflow, goal, max_attempts, parameters, self._host.options(options))
        return await self._host.perform(*call)


class Agent(_Controls):
    """The agent on a sync page. `defaults` apply to each of its runs."""

    def __init__(self, page: Page, **defaults: Unpack[Options]) -> None:
        self._host = Host(page, defaults)

    @property
    def _core(self) -> AsyncAgent:
        return hosted(AsyncAgent, self._host)

    def run(self, goal: str, **options: Unpack[Options]) -> LoopOutcome:
        """Carries out a goal in the browser."""
        __tracebackhide__ = True
        return drive(self._core.run(goal, **options))

    def cruise(  # type: ignore[misc]
        self,
        prompt: str,
        url: str | None = None,
        max_iterations: int = 10,
        **options: Unpack[Options],
    ) -> CruiseOutcome:
        """Carries out a goal too big for one run: a planner splits it into blocks."""
        __tracebackhide__ = True
        return drive(self._core.cruise(prompt, url, max_iterations, **options))

    def run_workflow(
        self,
        workflow_or_path: Workflow | str | os.PathLike[str],
        parameters: Mapping[str, Any] | None = None,
        **options: Unpack[Options],
    ) -> WorkflowOutcome:
        """Runs a workflow's blocks, without the planner."""
        __tracebackhide__ = True
        return drive(self._core.run_workflow(workflow_or_path, parameters, **options))

    def repair(
        self,
        workflow: Workflow | str | os.PathLike[str],
        goal: str,
        max_attempts: int = 6,
        parameters: Mapping[str, Any] | None = None,
        **options: Unpack[Options],
    ) -> RepairOutcome:
        """Runs a workflow, and has the model mend it until it works or goes round in circles."""
        __tracebackhide__ = True
        return drive(self._core.repair(workflow, goal, max_attempts, parameters, **options))


_A = TypeVar("_A", Agent, AsyncAgent)


def hosted(kind: type[_A], host: Host) -> _A:
    agent = kind(host.page)
    agent._host = host
    return agent
