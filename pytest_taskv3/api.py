"""The agent as users call it, on a sync or an async page."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from pytest_taskv3.loop.conversation import Model
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import Signals
from pytest_taskv3.models.factory import load_model
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.replay.choosing import player_for
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.run.check import CheckResult, check_claim, require_claim
from pytest_taskv3.run.environment import Environment
from pytest_taskv3.run.options import Options, resolve
from pytest_taskv3.run.run import Run
from pytest_taskv3.run.setup import check_goal, secrets_for
from pytest_taskv3.support.errors import Abort, Taskv3Error
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets

if TYPE_CHECKING:
    from playwright.async_api import Page as AsyncPage
    from playwright.sync_api import Page

    from pytest_taskv3.workflow.definition import Workflow
    from pytest_taskv3.workflow.outcomes import CruiseOutcome, RepairOutcome, WorkflowOutcome

T = TypeVar("T")


class Launcher:
    """Performs jobs for a plain script: live, with no cassette. pytest has its own."""

    def __init__(self, page: Any, defaults: Mapping[str, Any]) -> None:
        self.page = page
        self.signals = Signals()
        self._defaults = defaults
        self._secrets = Secrets()

    def options(self, given: Mapping[str, Any]) -> Options:
        return resolve(given, self._defaults)

    async def perform(self, title: str, options: Options, work: Callable[[Run], Awaitable[T]]) -> T:
        if "cassette" in options:
            raise Taskv3Error("Cassettes belong to tests. Use the `taskv3` fixture to record one.")
        downloads = Path(tempfile.mkdtemp(prefix="taskv3-"))
        secrets = self._secrets = secrets_for(options, self._secrets)
        environment = Environment(
            self.page,
            player_for("live", None, Rules(), ReplaySettings()),
            secrets,
            self.signals,
            _model,
            downloads,
        )
        try:
            return await self._play(Run(options, environment), work)
        finally:
            if not any(downloads.iterdir()):
                downloads.rmdir()

    async def _play(self, run: Run, work: Callable[[Run], Awaitable[T]]) -> T:
        try:
            return await run.perform(work)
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
    _launcher: Launcher

    def cancel(self) -> None:
        """Ends the run as `canceled` before its next call. Safe from a handler or a thread."""
        self._launcher.signals.cancel()

    def request_refresh(self) -> None:
        """Has the loop reload the page before its next call, and tell the model."""
        self._launcher.signals.request_refresh()


class AsyncAgent(_Controls):
    """The agent on an async page. `defaults` apply to each of its runs."""

    def __init__(self, page: AsyncPage, **defaults: Unpack[Options]) -> None:
        self._launcher = Launcher(page, defaults)

    async def run(self, goal: str, **options: Unpack[Options]) -> LoopOutcome:
        """Carries out a goal in the browser."""
        __tracebackhide__ = True
        resolved = self._launcher.options(options)
        check_goal(goal, resolved.get("data"))
        return await self._launcher.perform(
            goal, resolved, lambda run: run.run_goal(goal, resolved)
        )

    async def check(self, claim: str, **options: Unpack[Options]) -> CheckResult:
        """Fails unless a model finds the claim true of the current page."""
        __tracebackhide__ = True
        require_claim(claim)
        resolved = self._launcher.options(options)
        result = await self._launcher.perform(claim, resolved, lambda run: check_claim(run, claim))
        result.require_true()
        return result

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
        from pytest_taskv3.workflow.entry import prepare_cruise

        resolved = self._launcher.options({**options, "url": url})
        return await self._launcher.perform(*prepare_cruise(prompt, max_iterations, resolved))

    async def run_workflow(
        self,
        workflow_or_path: Workflow | str | os.PathLike[str],
        parameters: Mapping[str, Any] | None = None,
        **options: Unpack[Options],
    ) -> WorkflowOutcome:
        """Runs a workflow's blocks, without the planner."""
        __tracebackhide__ = True
        from pytest_taskv3.workflow.entry import prepare_workflow

        resolved = self._launcher.options(options)
        return await self._launcher.perform(
            *prepare_workflow(workflow_or_path, parameters, resolved)
        )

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
        from pytest_taskv3.workflow.entry import prepare_repair

        call = prepare_repair(
            workflow, goal, max_attempts, parameters, self._launcher.options(options)
        )
        return await self._launcher.perform(*call)


class Agent(_Controls):
    """The agent on a sync page. `defaults` apply to each of its runs."""

    def __init__(self, page: Page, **defaults: Unpack[Options]) -> None:
        self._launcher = Launcher(page, defaults)

    @property
    def _core(self) -> AsyncAgent:
        return launched_by(AsyncAgent, self._launcher)

    def run(self, goal: str, **options: Unpack[Options]) -> LoopOutcome:
        """Carries out a goal in the browser."""
        __tracebackhide__ = True
        return drive(self._core.run(goal, **options))

    def check(self, claim: str, **options: Unpack[Options]) -> CheckResult:
        """Fails unless a model finds the claim true of the current page."""
        __tracebackhide__ = True
        return drive(self._core.check(claim, **options))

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


def launched_by(kind: type[_A], launcher: Launcher) -> _A:
    agent = kind(launcher.page)
    agent._launcher = launcher
    return agent
