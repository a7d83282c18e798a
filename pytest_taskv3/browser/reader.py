"""Waiting for a quiet page, and reading it across its frames."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

from playwright.sync_api import Error

from pytest_taskv3.browser import script
from pytest_taskv3.browser.capture import Capture, Node
from pytest_taskv3.browser.downloads import SavedDownloads
from pytest_taskv3.browser.failures import ToolError, page_gone
from pytest_taskv3.browser.network import Network
from pytest_taskv3.browser.nodes import nodes_of
from pytest_taskv3.browser.pending import FrameWork, Pending
from pytest_taskv3.browser.polls import Polls
from pytest_taskv3.browser.runtimes import BrowserRuntime
from pytest_taskv3.browser.settings import BrowserSettings
from pytest_taskv3.browser.tabs import Tabs
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.secrets import Secrets
from pytest_taskv3.support.waiting import Look, Wait

if TYPE_CHECKING:
    from playwright.async_api import Frame

_SCRIPT_FAULT = re.compile(r"(Type|Range|Reference|Syntax|Eval|Security)Error")
_READ = "(api, options) => api.read(options)"
_Happened = Literal["gone", "polls", "fired", "loaded"]


@dataclass(frozen=True)
class _Counts:
    navigations: int
    tabs: int
    downloads: int


class Reader:
    def __init__(
        self,
        tabs: Tabs,
        network: Network,
        polls: Polls,
        pending: Pending,
        downloads: SavedDownloads,
        runtime: BrowserRuntime,
        secrets: Secrets,
        settings: BrowserSettings,
    ) -> None:
        self._tabs, self._network, self._downloads = tabs, network, downloads
        self._runtime, self._secrets, self._settings = runtime, secrets, settings
        self._polls, self._pending, self._timeouts = polls, pending, settings.timeouts
        self._hosts: dict[Frame, int] = {}
        self._silent_frames: set[Frame] = set()
        self._pending_events: set[str] = set()
        self._before = self._counts()
        self._acted_in: Frame | None = None
        self._ahead: tuple[Capture | ToolError, float] | None = None
        self._latest: tuple[Capture, float, object] | None = None
        self.held: Capture | None = None
        """A reading that replay has accepted. It stands for the page until input is sent."""
        self.is_replaying = False
        """Animations are then taken to their end, and no request becomes a suspected poll."""
        self.finds_toasts = False
        self.frame_work: list[FrameWork] = []
        """What was pending in each frame at the last reading, the main one first."""
        self._events, self._events_seen = 0, 0
        self.cost = 0.0
        """The seconds that all readings have spent on their own work, not waiting for the page."""
        self._happened: dict[str, list[Any]] = {kind: [] for kind in get_args(_Happened)}

    def _counts(self) -> _Counts:
        return _Counts(len(self._network.navigations), len(self._tabs.all), self._downloads.started)

    def _happenings(self) -> object:
        """A value that changes whenever something happens that a reading may have missed."""
        events, polls = self._network.events, self._polls
        new, self._events_seen = events[self._events_seen :], len(events)
        self._events += sum(e not in polls and not polls.is_suspect(e) for e in new)
        return self._events, self._tabs.current, self._downloads.started

    def note_input(self, frame: Frame | None = None) -> None:
        """Input is about to be sent, so the last reading no longer holds."""
        self._latest, self._ahead, self.held, self._acted_in = None, None, None, frame

    def begin_action(self) -> None:
        self._network.begin_action()
        self._before = self._counts()

    async def current(self) -> Capture:
        """The page as it is, without waiting. A reading of a moment ago will do."""
        if self.held:
            return self.held
        if self._latest:
            view, taken, happenings = self._latest
            is_fresh = monotonic() - taken < self._timeouts.fresh_reading
            if is_fresh and happenings == self._happenings():
                return view
        return await self.now()

    async def now(self) -> Capture:
        return await self._read_surely(budget=0)

    async def let_time_pass(self, seconds: float) -> None:
        """Sleeps, with a pinned clock running."""
        if self._settings.now:
            await self.now()
        self._latest = self.held = None
        await self._runtime.sleep(seconds)

    async def with_boxes(self, *, everything: bool) -> Capture:
        """With the places of the items in the viewport; `everything` leaves no text out."""
        return await self._read_surely(budget=0, boxes=True, everything=everything)

    async def peek(self) -> Capture | None:
        """As `quiet`, for a tool in mid-act. Its report then need not wait a second time."""
        found: Capture | ToolError
        try:
            found = await self.quiet()
        except ToolError as error:
            found = error
        self._ahead = found, monotonic()
        return found if isinstance(found, Capture) else None

    def _read_ahead(self) -> Capture | None:
        ahead, self._ahead = self._ahead, None
        if not ahead or monotonic() - ahead[1] >= self._timeouts.fresh_reading:
            return None
        if isinstance(ahead[0], ToolError):
            raise ahead[0]
        return ahead[0]

    def note_gone(self, lines: list[Any]) -> None:
        """Takes what a document says of its last lines as it is left."""
        self._happened["gone"] += lines

    def take(self, kind: _Happened) -> list[Any]:
        """What has happened since this was last asked. The page tells it once, to any reading."""
        happened, self._happened[kind] = self._happened[kind], []
        return happened

    async def glance(self, findings: object = None) -> Capture:
        """The page once its queued work is done and a navigation that it began has arrived.

        With the options of the script's `findings`, the capture has those too.
        """
        if ahead := self._read_ahead():
            return ahead
        views: list[Capture] = []

        async def look() -> Look:
            before = self._counts(), self._tabs.current
            budget = self._timeouts.request
            views[:] = [await self._read_surely(budget, skips_timers=True, findings=findings)]
            await self._await_pending_events()
            return Look(before == (self._counts(), self._tabs.current))

        await self._wait(self._timeouts.request).until(look)
        return views[0]

    async def quiet(self) -> Capture:
        """The wait after an action. Replay goes on to wait for its checkpoint, so it glances."""
        if self.is_replaying:
            return self.held or await self.glance()
        return await self.settled()

    async def settled(self) -> Capture:
        """The page once its new work is done, or after `Timeouts.request`.

        Between two inputs of one action no checkpoint says what to wait for, so replay waits too.
        """
        if known := self.held or self._read_ahead():
            return known
        if view := await self._settle():
            return view
        # A document that comes late has the same time to settle as any other.
        if not await self._until(lambda: not self._is_loading(), self._timeouts.navigation):
            raise page_gone("page_loading")
        return await self._settle() or await self._read_surely(self._timeouts.paint)

    async def _settle(self) -> Capture | None:
        """None if the page is still waiting for its next document."""
        wait, pending = self._wait(self._timeouts.request), self._pending
        view: Capture | None = None

        async def look() -> Look:
            nonlocal view
            view = None
            await self._until(lambda: not pending.holds_up_tools(), wait.left)
            if self._is_loading():
                return Look(True)
            await self._until(lambda: not self._downloads.under_way, self._timeouts.download)
            before, budget = self._happenings(), max(wait.left, self._timeouts.paint)
            await self._settle_acted_frame(budget)
            view = await self._read_surely(budget)
            await self._await_pending_events()
            is_quiet = before == self._happenings() and not pending.holds_up_tools()
            return Look(is_quiet, seen=self._happenings())

        await wait.until(look)
        if view and not self.is_replaying:
            self._polls.suspect(out_of_time=wait.left <= 0)
        return view

    def _is_loading(self) -> bool:
        return self._network.is_loading(self._tabs.current.main_frame)

    def _wait(self, seconds: float) -> Wait:
        return Wait(self._timeouts, self._runtime.sleep, seconds)

    async def _until(self, is_done: Callable[[], bool], seconds: float) -> bool:
        def holds() -> bool:
            if is_done():
                return True
            self._tabs.check()
            return False

        return await self._wait(seconds).until_true(holds)

    async def _settle_acted_frame(self, budget: float) -> None:
        """What a frame does may change the page around it, which is read first."""
        frame = self._acted_in
        if frame and frame.parent_frame and not frame.is_detached():
            with contextlib.suppress(Error, TimeoutError):
                settling = script.run(frame, "(api, ms) => api.settle(ms)", budget * 1000)
                await self._runtime.bounded(settling, budget + self._timeouts.frame)

    async def _await_pending_events(self) -> None:
        """The page knows of a navigation, a new tab or a download before the browser tells."""
        before, page = self._before, self._tabs.current

        def downloading() -> bool:
            return self._downloads.started > before.downloads

        arrived: dict[str, Callable[[], bool]] = {
            "navigation": lambda: len(self._network.navigations) > before.navigations,
            "close": page.is_closed,
            "tab": lambda: len(self._tabs.all) > before.tabs or downloading(),
            "download": downloading,
        }
        pending_events, self._pending_events = self._pending_events, set()
        for event in pending_events:
            is_slow = event in ("tab", "download")
            seconds = self._timeouts.new_tab if is_slow else self._timeouts.announcement
            await self._until(arrived[event], seconds)
        # A navigation that is answered and then dropped has turned into a download.
        for exchange in self._network.navigations[before.navigations :]:
            if exchange.cancelled and exchange.status == 200 and not downloading():
                await self._until(downloading, self._timeouts.idle)
                self._before = self._counts()

    async def _read_surely(self, budget: float, **options: Any) -> Capture:
        """Reads again when a navigation takes the document away in mid-read."""
        views: list[Capture] = []

        async def look() -> Look:
            self._tabs.check()
            try:
                if not self._is_loading():
                    views.append(await self._read(self._tabs.current.main_frame, budget, **options))
            except Error as error:
                if _SCRIPT_FAULT.search(error.message):
                    raise page_gone("page_unreadable") from None
            return Look(bool(views), seen=object())

        if not await self._wait(self._timeouts.navigation).until(look):
            raise page_gone("page_loading")
        return views[0]

    async def _read(
        self,
        frame: Frame,
        budget: float,
        *,
        boxes: bool = False,
        everything: bool = False,
        skips_timers: bool = False,
        findings: object = None,
    ) -> Capture:
        happenings = self._happenings()
        options = {
            "unordered": list(self._settings.unordered),
            "ignore": self._settings.ignored_regions,
            "everything": everything,
            "budget": budget * 1000,
            "boxes": boxes,
            "skipsTimers": skips_timers,
            "findings": findings,
            "replaying": self.is_replaying,
            "toasts": self.finds_toasts,
            "durations": self._timeouts.in_milliseconds(),
            "holdClock": budget > 0,
        }
        asked = monotonic()
        data = await self._tabs.ask(script.run(frame, _READ, options), budget)
        self.frame_work = [] if "pending" in data else self.frame_work
        items = await self._items(frame, data, options)
        mask = self._secrets.mask
        view = Capture(
            data["document"],
            mask(data["url"]),
            mask(data["title"]),
            items,
            data["ready"],
            set(data["missed"]),
        )
        view.number_twins()
        view.senses = data.get("senses")
        view.toasts = {(role, mask(name)) for role, name in data["toasts"]}
        view.findings, view.taken = data.get("findings"), asked + data["waited"]
        if not everything:
            self._latest = view, monotonic(), happenings
        return view

    async def _items(self, frame: Frame, data: Any, options: dict[str, Any]) -> list[Node]:
        self._pending_events.update(data["pending_events"])
        if "pending" in data:
            self.frame_work.append(data["pending"])
            for kind, happened in self._happened.items():
                happened += data["happened"][kind]
        began = monotonic()
        own = nodes_of(frame, data, self._secrets)
        self.cost += data["cost"] + monotonic() - began
        items: list[Node] = []
        for item in own:
            items.append(item)
            if item.role == "frame":
                host, item.id = item.id, 0
                inner = await self._frame_items(frame, host, options, data)
                items.extend(_placed_in(item, child) for child in inner)
        return items

    async def _frame_items(
        self, parent: Frame, host: int, options: dict[str, Any], outer: Any
    ) -> list[Node]:
        """Nothing for a frame that has not loaded or does not answer: the page is still usable."""
        for frame in parent.child_frames:
            try:
                if frame.is_detached() or await self.host_of(frame) != host:
                    continue
                if self._network.is_loading(frame):
                    break
                # Adverts and embedded players are never quiet.
                budget = min(options["budget"], self._timeouts.frame_quiet * 1000)
                reading = script.run(frame, _READ, {**options, "budget": budget})
                is_doubtful = not frame.url or frame in self._silent_frames
                seconds = self._timeouts.doubtful_frame if is_doubtful else self._timeouts.frame
                data = await self._runtime.bounded(reading, seconds)
            except TimeoutError:
                self._silent_frames.add(frame)
            except Error:
                continue
            else:
                self._silent_frames.discard(frame)
                items = await self._items(frame, data, options)
                outer["missed"] += data["missed"]
                return items
        return []

    async def host_of(self, frame: Frame) -> int:
        """The id of the element that holds `frame` in its parent."""
        if frame not in self._hosts:
            element = await self._tabs.ask(frame.frame_element())
            self._hosts[frame] = await self._tabs.ask(
                element.evaluate(f"(el) => {script.API}?.idOf(el)")
            )
        return self._hosts[frame]

    async def is_busy(self) -> bool:
        """Whether anything could still change the page, a poll or an open socket included."""
        if any(self._pending.outside()):
            return True
        try:
            frames = [
                await self._tabs.ask(script.run(frame, "(api) => api.pending()"))
                for frame in self._tabs.current.frames
                if frame.url
            ]
        except ToolError as error:
            return error.error_class == "page_loading"
        except Error:
            return True
        return any(self._pending.inside(frames))


def _placed_in(host: Node, item: Node) -> Node:
    item.in_dialog |= host.in_dialog
    item.unordered |= host.unordered
    if host.box and item.box:
        x, y, width, height = item.box
        item.box = (host.box[0] + x, host.box[1] + y, width, height)
    else:
        item.box, item.reachable = None, False
    return item
