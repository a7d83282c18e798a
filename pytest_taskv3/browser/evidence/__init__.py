"""What replay compares besides the page's elements. The model sees none of it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.sync_api import Error

from pytest_taskv3.browser import pictures, script
from pytest_taskv3.browser.evidence.bodies import ToldBodies
from pytest_taskv3.browser.evidence.console import ConsoleErrors
from pytest_taskv3.browser.evidence.contents import content_fields
from pytest_taskv3.browser.evidence.findings import findings_of
from pytest_taskv3.browser.evidence.shared_workers import SharedWorkers
from pytest_taskv3.browser.evidence.sockets import SocketMessages
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.runtimes import subscribe
from pytest_taskv3.checks.layout import UNSURE, faults_in
from pytest_taskv3.checks.measures import Finding
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.tools import Screenshot
from pytest_taskv3.page.state import Effect

if TYPE_CHECKING:
    from pytest_taskv3.browser.state import Browser


class Evidence:
    def __init__(self, browser: Browser, checks: Collection[str]) -> None:
        self._browser, self._checks = browser, frozenset(checks)
        self._console = ConsoleErrors(browser.settings, browser.secrets)
        self._sockets = SocketMessages(browser.settings, browser.origins, browser.secrets)
        self._workers = SharedWorkers(browser)
        self._contents: dict[Path, dict[str, Any]] = {}
        self._effects: list[Effect] = []
        self._findings: list[Effect] = []
        self._committed: list[Effect] = []
        self.fault_picture: Screenshot | None = None
        """For the report: the page as it was last measured, if it had layout faults."""
        self._undo: list[Callable[[], None]] = []

    def attach(self) -> None:
        """Starts listening. The session must be attached already."""
        page, bodies = self._browser.page, ToldBodies()
        self._browser.network.body_of = bodies.body_of
        self._undo.append(script.listen(page, "body", bodies.on_told))
        self._undo.append(script.listen(page, "shared_worker", self._workers.on_created))
        if script.has_told(page, "shared_worker"):
            self._workers.on_created()
        if "console" in self._checks:
            self._undo.append(subscribe(page.context, "console", self._console.on_message))
        if "sockets" in self._checks:
            self._undo.append(script.listen(page, "socket", self._sockets.on_frame))

    async def detach(self) -> None:
        await self._workers.close()
        while self._undo:
            with contextlib.suppress(Error):
                self._undo.pop()()

    def effects(self) -> list[Effect]:
        """The console errors and socket messages since the last `commit`."""
        self._effects = [*self._console.effects(), *self._sockets.effects()]
        return self._effects

    def commit(self) -> None:
        """What `effects` and `findings` last gave has become a checkpoint."""
        self._committed += [*self._effects, *self._findings]
        self._effects, self._findings = [], []
        self._console.commit()
        self._sockets.commit()

    def add_to(self, outcome: LoopOutcome) -> LoopOutcome:
        """The outcome with what the checkpoints have held since this was last called."""
        found, self._committed = self._committed, []
        return replace(
            outcome,
            console_errors=sorted(e.subject for e in found if e.kind == "console"),
            socket_messages=[dict(e.fields) for e in found if e.kind == "socket"],
            layout_faults=list(dict.fromkeys(fault.subject for fault in faults_in(found))),
            charts=list(dict.fromkeys(e.line for e in found if e.kind == "chart")),
        )

    def content_of(self, download: Path) -> dict[str, Any]:
        """The fields of a download's effect."""
        if "downloads" not in self._checks:
            return {}
        if download not in self._contents:
            self._contents[download] = content_fields(download, self._browser.secrets)
        return self._contents[download]

    @property
    def options(self) -> dict[str, Any] | None:
        """What the page's script is to measure, if anything."""
        wanted = {check: check in self._checks for check in ("layout", "charts")}
        ignored = self._browser.settings.ignored_regions
        return {**wanted, "ignore": ignored} if any(wanted.values()) else None

    async def findings(self, measured: Any = None) -> list[Effect]:
        """The layout faults, the widths of regions and the charts of the page as it stands."""
        secrets = self._browser.secrets
        self._findings = findings_of(measured, secrets) if measured else await self._measure()
        self.fault_picture = None
        faults = [fault for fault in faults_in(self._findings) if isinstance(fault, Finding)]
        if faults and self._browser.settings.screenshots:
            # The next action's own picture would not do, as aiming may scroll the page.
            self.fault_picture = await pictures.thumbnail(self._browser, faults=faults)
        return self._findings

    async def _measure(self) -> list[Effect]:
        browser, options = self._browser, self.options
        if not options:
            return []
        reading = script.run(browser.page.main_frame, "(api, o) => api.findings(o)", options)
        try:
            return findings_of(await browser.tabs.ask(reading), browser.secrets)
        except ToolError:
            return []
        except Error:
            # The page is navigating, or has replaced something that the script relies on.
            return [Effect("layout", "the page could not be measured", {UNSURE: True})]
