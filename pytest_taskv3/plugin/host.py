"""Performs a test's runs: picks each one's cassette and model, and reports to the desk."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pytest

from pytest_taskv3.agent.job import Job
from pytest_taskv3.agent.options import Options, resolve, volatile_patterns
from pytest_taskv3.agent.setup import vault_for
from pytest_taskv3.agent.stage import Stage
from pytest_taskv3.api import Host
from pytest_taskv3.errors import Taskv3Error
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.plugin import spending
from pytest_taskv3.plugin.desk import SETTLED, Desk, Take
from pytest_taskv3.plugin.models import model_for
from pytest_taskv3.replay import cassette
from pytest_taskv3.replay.kinds import BUILT_IN, volatile_kinds
from pytest_taskv3.replay.recording import Recording
from pytest_taskv3.replay.tape import Mode, Tape

T = TypeVar("T")


class PytestHost(Host):
    def __init__(
        self, page: Any, request: pytest.FixtureRequest, desk: Desk, *, is_async: bool
    ) -> None:
        if inspect.iscoroutinefunction(page.goto) != is_async:
            right = "taskv3" if is_async else "taskv3_async"
            raise Taskv3Error(
                f"This test's `page` is {'sync' if is_async else 'async'}, so use `{right}`. "
                "Async pages come from pytest-playwright-asyncio, with `-p no:playwright`."
            )
        super().__init__(page, desk.settings.defaults)
        self._desk = desk
        self._item = desk.item
        self._base_url = request.getfixturevalue("base_url")
        self._served = request.getfixturevalue("_taskv3_served")
        self._temporary = request.getfixturevalue("tmp_path_factory")

    def options(self, given: Mapping[str, Any]) -> Options:
        __tracebackhide__ = True
        markers = list(self._item.iter_markers("taskv3"))
        if any(marker.args for marker in markers):
            raise Taskv3Error("Name the marker's options: @pytest.mark.taskv3(max_turns=10).")
        options = resolve(given, *(marker.kwargs for marker in markers), self._defaults)
        hooks = self._item.ihook
        for found in reversed(hooks.pytest_taskv3_tools(item=self._item)):
            options["tools"] = [*found, *(options.get("tools") or ())]
        for found in reversed(hooks.pytest_taskv3_guards(item=self._item)):
            options["guards"] = [*(options.get("guards") or ()), *found]
        return options

    async def perform(self, title: str, options: Options, work: Callable[[Job], Awaitable[T]]) -> T:
        __tracebackhide__ = True
        desk = self._desk
        vault = desk.vault = vault_for(options, desk.vault)
        name = options.get("cassette")
        path = desk.cassette_path(name)
        take = Take(vault.mask(title), path, self._tape(path, options), vault, name is not None)
        desk.takes.append(take)
        try:
            take.job = Job(options, self._stage(take))
            result = await self._play(take.job, work)
            take.result = result
            take.recording = take.tape.close() or self._unreviewed(path, options)
        except BaseException as error:
            take.error = error
            raise
        for outcome in take.job.outcomes:
            self._item.ihook.pytest_taskv3_outcome(item=self._item, outcome=outcome)
        return result

    def _stage(self, take: Take) -> Stage:
        return Stage(
            self.page,
            take.tape,
            take.vault,
            self.signals,
            partial(model_for, self._desk),
            self._temporary.mktemp("downloads"),
            self._base_url,
            self._served,
            screenshots=bool(self._item.config.option.taskv3_report),
            before_ask=partial(spending.before_ask, self._desk, take),
            after_ask=partial(spending.after_ask, self._desk, take),
        )

    def _tape(self, path: Path, options: Options) -> Tape:
        mode, recorded = self._source(path, options)
        given = options.get("volatile_kinds")
        built_in = BUILT_IN if given is None else given
        kinds = volatile_kinds(volatile_patterns(options), built_in, self._base_url or "")
        accepts = self._desk.updates_snapshots
        return Tape(mode, recorded, kinds, accept_text_changes=accepts, command=self._desk.command)

    def _source(self, path: Path, options: Options) -> tuple[Mode, Recording | None]:
        desk = self._desk
        mode = desk.settings.mode
        if mode == "live":
            return mode, None
        for take in desk.takes:
            if take.cassette == path and take.recording:
                return "replay", take.recording
        if path in self._item.config.stash.get(SETTLED, set()):
            # Tests that share a cassette must agree, or each would record over the other's.
            mode = "replay"
        elif mode != "heal" and (unreviewed := self._unreviewed(path, options)):
            return "record", unreviewed
        if not path.exists():
            if mode in ("record", "rerecord"):
                return mode, None
            needs_model = not desk.settings.models and "model" not in options
            flags = "--taskv3-record" + " --taskv3-model NAME" * needs_model
            raise Taskv3Error(
                f"There is no cassette at {desk.shown(path)}.\nRecord it: {desk.command(flags)}"
            )
        try:
            return mode, cassette.load(path)
        except Taskv3Error as error:
            if mode == "rerecord":
                return mode, None
            raise Taskv3Error(
                f"Cannot use the cassette {error}\n"
                f"Restore it from version control, or: {desk.command('--taskv3-rerecord')}"
            ) from None

    def _unreviewed(self, path: Path, options: Options) -> Recording | None:
        """A recording that failed only its snapshot, which is now being accepted."""
        desk = self._desk
        is_paid_for = not isinstance(options.get("model"), ScriptedModel)
        if desk.settings.mode in ("record", "rerecord") and desk.updates_snapshots and is_paid_for:
            aside = desk.aside_path(path, reusable=True)
            if aside.is_file():
                recording = cassette.load(aside)
                usable = {*recording.answered_by} & {*desk.settings.models}
                return recording if usable or not desk.settings.models else None
        return None
