"""One plain test under watch. Its run begins at its first action, and fails it only at its end."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import pytest

from pytest_taskv3.browser.interception import CLOSING, OwnCall, contexts
from pytest_taskv3.browser.plain_site import Pace
from pytest_taskv3.cassette.model import Cassette
from pytest_taskv3.loop.ports import Signals
from pytest_taskv3.plugin import names
from pytest_taskv3.plugin.models import model_for
from pytest_taskv3.plugin.options import is_agent_test
from pytest_taskv3.plugin.sources import Sources, with_regions
from pytest_taskv3.plugin.state import STATE, ItemState, RunRecord
from pytest_taskv3.replay.choosing import retracer_for
from pytest_taskv3.replay.player import Player
from pytest_taskv3.run.environment import Environment
from pytest_taskv3.run.options import Options
from pytest_taskv3.run.plain import PlainRun
from pytest_taskv3.run.setup import secrets_for
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive

_FOR_AGENTS = ("url", "now", "files")
"""The marker's options that would change what the browser does."""


class PlainTest:
    def __init__(self, item: pytest.Item) -> None:
        self._item = item
        self._path = names.plain_cassette(item, has_agent=is_agent_test(item))
        self._run: PlainRun | None = None
        self._problem: Taskv3Error | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self.unrecorded = ""
        """The test's module, as it is to be typed, if it has failed for want of a cassette."""

    async def before(self, call: OwnCall, *, is_setting_up: bool) -> None:
        if call.name in CLOSING:
            # If the test goes on to act, it meets the problem again.
            self._problem = None if is_setting_up else self._problem
            if self._run:
                await self._run.leave(_closed_by(call.owner))
                if is_setting_up and not self._run.has_pages:
                    self._start_afresh()
            return
        if self._problem or not (page := await call.page()) or page.is_closed():
            return
        contexts.add(page.context)
        if not self._run and call.name == "goto" and call.text == "about:blank":
            # A page that tests share is cleared only if an earlier test has used it.
            return
        if inspect.iscoroutinefunction(page.goto):
            self._loop = asyncio.get_running_loop()
        try:
            self._run = self._run or self._start(page)
            await self._run.before(call, page)
        except Taskv3Error as error:
            self._problem, self._run = error, None

    def _start_afresh(self) -> None:
        """A fixture that signs in on a page of its own may keep the session for later tests."""
        self._state.records.remove(self._record)
        self._downloads.cleanup()
        self._run = None

    async def after(self, call: OwnCall) -> None:
        if self._run:
            await self._run.after(call)

    async def hand_over(self) -> None:
        """An agent's run is about to begin, whose own checkpoints stand for the test's."""
        if self._run:
            await self._run.leave()

    def _start(self, page: Any) -> PlainRun:
        item = self._item
        state = self._state = item.stash.get(STATE, None) or ItemState(item)
        fixtures = getattr(item, "funcargs", None) or {}
        base_url = fixtures.get("base_url")
        sources = Sources(state, base_url, fixtures.get("browser_context_args") or {})
        given = sources.options({}, state.settings.defaults).items()
        options = cast(Options, {name: value for name, value in given if name not in _FOR_AGENTS})
        secrets = state.secrets = secrets_for(options, state.secrets)
        path = self._path
        state.used.add(path)
        rules = sources.rules(options, path)
        mode, recorded = sources.source(path, options, has_model=True)
        assert recorded is None or isinstance(recorded, Cassette)
        self._engine = retracer_for(mode, recorded, rules, sources.replay_settings())
        player = Player(self._engine, recorded)
        self._record = RunRecord("the test's own actions", path, mode, player, secrets)
        self._record.is_scripted = self._record.is_plain = True
        state.records.insert(0, self._record)
        self._downloads = TemporaryDirectory(prefix="taskv3-", ignore_cleanup_errors=True)
        environment = Environment(
            page,
            player,
            secrets,
            Signals(),
            lambda choice: model_for(state, choice),
            Path(self._downloads.name),
            base_url,
            screenshots=bool(item.config.option.taskv3_report),
        )
        pace = self._record.pace = Pace(may_hold_up=not state.unwritten.is_hurried)
        return PlainRun(with_regions(options, rules), environment, self._engine, item.path, pace)

    def finish(self, *, has_passed: bool) -> None:
        """Leaves the verdict in the test's record, where it is dealt with as an agent run's is."""
        __tracebackhide__ = True
        if self._problem and has_passed:
            self.unrecorded = "" if self._path.exists() else self._state.shown(self._item.path)
            raise self._problem
        run, self._run = self._run, None
        if run is None:
            return
        with self._downloads:
            ending = run.leave() if has_passed else run.give_up()
            is_open = self._loop and not self._loop.is_closed()
            self._loop.run_until_complete(ending) if self._loop and is_open else drive(ending)
        record, engine = self._record, self._engine
        playback = engine.close() if has_passed else engine.cut_short()
        record.changes, record.amendments = playback.changes, playback.amendments
        record.drift = playback.drift
        if playback.to_save and playback.drift:
            # Its new steps are kept, and the shared ones stay as they were until accepted.
            self._state.write({record.cassette: playback.to_save}, {})
        else:
            record.recording = playback.to_save
        if playback.changes:
            record.player.recorded = engine.recorded


def _closed_by(owner: Any) -> Callable[[Any], bool]:
    if not hasattr(owner, "close"):
        # It is Playwright itself that stops.
        return lambda page: True
    return lambda page: owner in (page, page.context, page.context.browser)
