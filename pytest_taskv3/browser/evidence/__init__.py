"""What replay compares besides the page's elements. The model sees none of it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.sync_api import Error

from pytest_taskv3.browser import pictures, script
from pytest_taskv3.browser.capture import Capture
from pytest_taskv3.browser.early_errors import EarlyErrors
from pytest_taskv3.browser.evidence.bodies import ToldBodies
from pytest_taskv3.browser.evidence.moments import Moments
from pytest_taskv3.browser.evidence.shared_workers import SharedWorkers
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.runtimes import subscribe
from pytest_taskv3.checks import CHECKS
from pytest_taskv3.checks.check import Watcher
from pytest_taskv3.checks.downloads import content_fields
from pytest_taskv3.checks.layout import UNSURE, faults_in
from pytest_taskv3.checks.measures import Finding
from pytest_taskv3.checks.sense import Sense, Witness
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.tools import Screenshot
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets

if TYPE_CHECKING:
    from pytest_taskv3.browser.state import Browser


class Evidence:
    """Runs the checks that are on. To each of them it is the `Tap` on the browser."""

    def __init__(self, browser: Browser, names: Collection[str]) -> None:
        self._browser, self._names = browser, frozenset(names)
        self._checks = [check for check in CHECKS.values() if check.name in names or not check.name]
        self._watchers: list[Watcher] = []
        self._workers = SharedWorkers(browser)
        self._moments = Moments(browser, names)
        self._noticed: list[Effect] = []
        self._contents: dict[Path, dict[str, Any]] = {}
        self._effects: list[Effect] = []
        self._findings: list[Effect] = []
        self._committed: list[Effect] = []
        self.fault_picture: Screenshot | None = None
        """For the report: the page as it was last measured, if it had layout faults."""
        self._undo: list[Callable[[], None]] = []
        self._handlers: list[tuple[str, Callable[[Any], None]]] = []

    @property
    def secrets(self) -> Secrets:
        return self._browser.secrets

    @property
    def has_whole_traffic(self) -> bool:
        return self._browser.settings.has_whole_traffic

    def is_own(self, url: str) -> bool:
        return self._browser.origins.is_own(url)

    def is_ignored(self, url: str) -> bool:
        return self._browser.settings.ignores_url(url)

    def on(self, event: str, handler: Callable[[Any], None]) -> None:
        self._handlers.append((event, handler))
        self._undo.append(subscribe(self._browser.page.context, event, handler))

    def add_early(self, errors: EarlyErrors) -> None:
        """Counts what the page reported before the run as if it had come just now."""
        for error in errors.uncaught:
            self._browser.tabs.on_error(error)
        for (event, handler), message in product(self._handlers, errors.console):
            if event == "console":
                handler(message)

    def hear(self, topic: str, handler: Callable[[Any], None]) -> None:
        self._undo.append(script.listen(self._browser.page, topic, handler))

    def attach(self) -> None:
        """Starts listening. The session must be attached already."""
        bodies = ToldBodies()
        self._browser.network.body_of = bodies.body_of
        self.hear("body", bodies.on_told)
        sendings = self._browser.network.sendings
        self.hear("sending", sendings.on_told)
        self.hear("news", sendings.news.add)
        if self.has_whole_traffic:
            self.hear("file", sendings.on_file)
        self.hear("socket", self._browser.tabs.on_told_frame)
        self.hear("shared_worker", self._workers.on_created)
        if script.has_told(self._browser.page, "shared_worker"):
            self._workers.on_created()
        self._watchers = [watcher for check in self._checks if (watcher := check.watch(self))]

    async def detach(self) -> None:
        await self._workers.close()
        while self._undo:
            with contextlib.suppress(Error):
                self._undo.pop()()

    def effects(self) -> list[Effect]:
        """What the checks have gathered since the last `commit`."""
        self._effects = [effect for watcher in self._watchers for effect in watcher.effects()]
        return self._effects

    def commit(self) -> None:
        """What `effects` and `findings` last gave has become a checkpoint."""
        self._committed += [*self._effects, *self._findings, *self._noticed]
        self._moments.commit(self._noticed)
        self._effects, self._findings, self._noticed = [], [], []
        for watcher in self._watchers:
            watcher.commit()

    def add_to(self, outcome: LoopOutcome) -> LoopOutcome:
        """The outcome with what the checkpoints have held since this was last called."""
        found, self._committed = self._committed, []
        listed: dict[str, Any] = {
            check.outcome_field: check.for_outcome([e for e in found if e.kind == check.kind])
            for check in self._checks
            if check.outcome_field
        }
        return replace(
            outcome, **listed, recorded_evidence=[e for e in found if not isinstance(e, Witness)]
        )

    async def noticed(self, capture: Capture | None) -> list[Effect]:
        """The findings of the checks that judge how the last action left this page."""
        senses, self._noticed = [check for check in self._checks if isinstance(check, Sense)], []
        if senses and capture and capture.senses:
            now = await self._moments.at(capture)
            for check in senses:
                self._noticed += [Witness(check.kind, "", moment=now), *check.notice(now)]
        return self._noticed

    def content_of(self, download: Path) -> dict[str, Any]:
        """The fields of a download's effect."""
        if "downloads" not in self._names:
            return {}
        if download not in self._contents:
            self._contents[download] = content_fields(
                download, self.secrets, digests=self.has_whole_traffic
            )
        return self._contents[download]

    @property
    def options(self) -> dict[str, Any] | None:
        """What the page's script is to measure, if anything."""
        wanted = {check.name: True for check in self._checks if check.is_measured}
        ignored = self._browser.settings.ignored_regions
        return {**wanted, "ignore": ignored} if wanted else None

    async def findings(self, measured: Any = None) -> list[Effect]:
        """What the measured checks find on the page as it stands."""
        self._findings = self._findings_in(measured) if measured else await self._measure()
        self.fault_picture = None
        faults = [fault for fault in faults_in(self._findings) if isinstance(fault, Finding)]
        if faults and self._browser.settings.screenshots:
            # The next action's own picture would not do, as aiming may scroll the page.
            self.fault_picture = await pictures.thumbnail(self._browser, faults=faults)
        return self._findings

    def _findings_in(self, measured: Any) -> list[Effect]:
        return [found for check in self._checks for found in check.findings(measured, self.secrets)]

    async def _measure(self) -> list[Effect]:
        browser, options = self._browser, self.options
        if not options:
            return []
        reading = script.run(browser.page.main_frame, "(api, o) => api.findings(o)", options)
        try:
            return self._findings_in(await browser.tabs.ask(reading))
        except ToolError:
            return []
        except Error:
            # The page is navigating, or has replaced something that the script relies on.
            return [Effect("layout", "the page could not be measured", {UNSURE: True})]
