"""The browser's side of recording and replay: readings, checkpoints and targets."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from playwright.sync_api import Error

from pytest_taskv3.browser import calendars, observation, pictures, results, script
from pytest_taskv3.browser.capture import Capture, Node
from pytest_taskv3.browser.evidence import Evidence
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.messages import Vanished
from pytest_taskv3.browser.pending import Kind, Work, activity_of
from pytest_taskv3.browser.refs import ControlFinder
from pytest_taskv3.browser.rest import RestWatch
from pytest_taskv3.browser.session import BrowserSession
from pytest_taskv3.browser.styles import StyleReader
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.checks import MESSAGES
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Facts, Screenshot
from pytest_taskv3.page.element import Element, quote
from pytest_taskv3.page.state import Effect, PageState
from pytest_taskv3.page.style_diff import Restyling
from pytest_taskv3.page.styles import Styles
from pytest_taskv3.replay.ports import Calendar, Depth, Pictures, Reading
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.waiting import Activity, Look, Wait

if TYPE_CHECKING:
    from playwright.async_api import Frame

_AT_WORK: tuple[Kind, ...] = ("request", "reply", "spinner", "download")


class BrowserSite:
    fires_timers = True

    def __init__(self, session: BrowserSession, checks: Sequence[str] = ()) -> None:
        self.session = session
        self.timeouts = session.timeouts
        self.probes: PageProbes = session.probes
        self.checks = checks
        self.evidence = Evidence(session, checks)
        self._styles = StyleReader(session)
        self._traffic = session.traffic
        self._watch = RestWatch(session)
        self._vanished = self._nothing_gone()
        self._fired: list[int] = []
        self._capture: Capture | None = None
        self._page = PageState()
        self._pending: list[Work] = []
        self._at_checkpoint: Capture | None = None
        self._errors: list[str] = []
        self._dialogs = self._downloads = 0
        self._finished = (0, 0)
        self._made_up_ids = count(-1, -1)

    @property
    def background_requests(self) -> set[str]:
        return self._traffic.polls.known

    @background_requests.setter
    def background_requests(self, signatures: set[str]) -> None:
        self._traffic.polls.known = signatures

    def now(self) -> float:
        return monotonic()

    async def sleep(self, seconds: float) -> None:
        await self.session.runtime.sleep(seconds)

    async def await_answers(self) -> None:
        def have_come() -> bool:
            return activity_of(self.session.pending.outside()) < Activity.LOADING

        await Wait(self.timeouts, self.sleep, self.timeouts.loading_pause).until_true(have_come)

    async def wait_quiet(self) -> None:
        await self.session.wait_quiet()

    def _nothing_gone(self) -> Vanished:
        return Vanished(self.session.secrets, only_toasts=MESSAGES not in self.checks)

    async def calendars(self) -> list[Calendar]:
        return await calendars.on_show(self.session, self._frames())

    async def set_clock(self, moment: datetime) -> None:
        await calendars.set_clock(self.session, moment)

    def _frames(self) -> list[Frame]:
        nodes = self._capture.items if self._capture else ()
        return list(dict.fromkeys([self.session.page.main_frame, *(node.frame for node in nodes)]))

    def skip_waits(self, skips: bool) -> None:
        self.session.skip_waits = skips

    async def read(self, *, measures: bool = False) -> Reading:
        reader = self.session.reader
        reader.held, cost_before = None, reader.cost
        try:
            capture = await reader.glance(self.evidence.options if measures else None)
        except ToolError as error:
            self._capture, self._page = None, PageState(f"[{error.error_class}]")
            self._pending = []
            activity = Activity.LOADING if error.error_class == "page_loading" else Activity.IDLE
            return Reading(self._page, self._effects(), activity=activity)
        traffic, vanished, answered = self._traffic, self._vanished, monotonic()
        self._capture, self._page = capture, self._watch.live_text.marked(page_state(capture))
        traffic.note_slow_timers(reader.take("polls"))
        vanished.note(reader.take("gone"))
        self._fired += reader.take("fired")
        self._pending = self._watch.pending(self._page, capture.taken)
        delays = frozenset(delay for frame in reader.frame_work for delay, _ in frame["timers"])
        timers = frozenset(d for d in delays if d <= self.timeouts.longest_timer * 1000)
        return Reading(
            self._page,
            self._effects(),
            tuple(vanished.all),
            tuple(vanished.messages),
            repeats=tuple(traffic.repeats()),
            activity=activity_of(self._pending),
            timers=timers,
            long_timers=delays - timers,
            renewed_timers=frozenset(d for frame in reader.frame_work for d in frame["renewed"]),
            fired=tuple(self._fired),
            ready_workers=sum(frame["workers"]["ready"] for frame in reader.frame_work),
            has_silent_worker=any(frame["workers"]["silent"] for frame in reader.frame_work),
            progress=traffic.progress(),
            cost=reader.cost - cost_before + monotonic() - answered,
        )

    def _awaits(self, *kinds: Kind) -> bool:
        return any(w.kind in kinds and w.activity >= Activity.WORKING for w in self._pending)

    async def rest(self, handles: Sequence[str]) -> Reading:
        reading, timeouts = await self.read(), self.timeouts
        if reading.is_at_rest:
            return reading
        # A target that may go away is acted on at once if the page is at work, and soon if not.
        may_go = await self._may_go_away(handles)

        def must_act() -> bool:
            return may_go and self._awaits(*_AT_WORK)

        async def look() -> Look:
            nonlocal reading
            reading = await self.read()
            activity = Activity.IDLE if may_go else reading.activity
            return Look(reading.is_at_rest or must_act(), activity, reading.progress)

        sleep = self.session.reader.let_time_pass
        wait = Wait(timeouts, sleep, timeouts.rest, idle=timeouts.stillness)
        if must_act() or await wait.until(look):
            return reading
        if not may_go:
            self.stop_waiting()
            reading = await self.read()
        return replace(reading, activity=min(reading.activity, Activity.LISTENING))

    async def fire_timers(self, delays: Collection[int]) -> None:
        # One of them may be the timeout of what is still on its way.
        if not self._awaits("request", "reply"):
            await self._in_each_frame("(api, d) => api.fireTimers(d)", [*delays])

    async def _in_each_frame(self, function: str, argument: object) -> None:
        for frame in self._frames():
            with contextlib.suppress(Error, ToolError):
                await self.session.tabs.ask(script.run(frame, function, argument))

    async def _may_go_away(self, handles: Sequence[str]) -> bool:
        """Whether waiting could take a target with it, as it would an Undo or a Stop button."""
        before, capture = self._at_checkpoint, self._capture
        for node in filter(None, map(self._node_of, handles)):
            is_new = bool(
                before
                and capture
                and before.document == capture.document
                and not ControlFinder(before).find(node)
            )
            asking = "(el, isNew, api) => api.mayGoAway(el, isNew)"
            with contextlib.suppress(ToolError):
                if await Target(self.session, node).evaluate(asking, is_new):
                    return True
        return False

    def _effects(self) -> tuple[Effect, ...]:
        tabs, saved = self.session.tabs, self.session.downloads.saved[self._downloads :]
        dialogs = tabs.dialogs[self._dialogs :]
        return (
            *self._traffic.effects(),
            # An error that a timer repeats comes as often as time allows, so each counts once.
            *(
                Effect("error", text, note=tabs.error_sources[text])
                for text in sorted({*tabs.page_errors} - {*self._errors})
            ),
            *(Effect("dialog", d["type"], {k: d[k] for k in d if k != "type"}) for d in dialogs),
            *(Effect("download", file.name, self._download_fields(file.path)) for file in saved),
            *self.evidence.effects(),
        )

    def _download_fields(self, path: Path | None) -> Facts:
        if path is None:
            return {"failed": True}
        return self.evidence.content_of(path) if path.stat().st_size else {"empty": True}

    async def findings(self) -> tuple[Effect, ...]:
        measured = await self.evidence.findings(self._capture and self._capture.findings)
        return (*measured, *await self.evidence.noticed(self._capture))

    async def styles(self, depth: Depth) -> Styles:
        return await self._styles.read(depth)

    async def sight_of(self, restylings: Mapping[str, Restyling]) -> dict[str, Pictures]:
        return await self._styles.sight_of(restylings)

    def fault_picture(self) -> Screenshot | None:
        return self.evidence.fault_picture

    async def change_picture(self, labels: Mapping[str, str]) -> Screenshot | None:
        return await pictures.of_changes(self.session, labels)

    async def regions_of(self, names: Sequence[str]) -> dict[str, str]:
        with contextlib.suppress(Error, ToolError):
            frame, asking = self.session.page.main_frame, "(api, names) => api.regionsOf(names)"
            return dict(await self.session.tabs.ask(script.run(frame, asking, [*names])))
        return {}

    def stop_waiting(self) -> None:
        self._watch.give_up(self._pending)

    def hold(self, holds: bool = True) -> None:
        self.session.reader.held = self._capture if holds else None

    def commit(self, left_out: Collection[Effect] = ()) -> None:
        tabs = self.session.tabs
        self._traffic.commit(left_out)
        self.evidence.commit()
        self._errors += sorted({*tabs.page_errors} - {*self._errors})
        self._dialogs, self._downloads = len(tabs.dialogs), len(self.session.downloads.saved)
        self._vanished, self._fired = self._nothing_gone(), []
        self._at_checkpoint = self._capture

    async def delivered(self) -> Reading:
        capture = self.session.baseline.view
        return Reading(page_state(capture) if capture else PageState(), self._effects())

    def _shown(self, handle: str) -> Node | None:
        kind, _, number = handle.partition("=")
        recall = self.session.marks.get if kind == "mark" else self.session.refs.recall
        return recall(int(number))

    def _node_of(self, handle: str) -> Node | None:
        return self.session.control_of(handle, self._capture) if self._capture else None

    def position_of(self, handle: str) -> int | None:
        node = self._node_of(handle)
        return self._capture.items.index(node) if node and self._capture else None

    def locate(self, handle: str) -> Element | None:
        shown = self._shown(handle)
        return element_of(shown) if shown else None

    def subject(self) -> int | None:
        acted_on, capture = self.session.subject, self._at_checkpoint
        node = capture.by_key.get(acted_on.key) if acted_on and capture else None
        return capture.items.index(node) if node and capture else None

    def handle_of(self, label: str, kind: str) -> str | None:
        capture = self.session.baseline.view
        marks = {node: number for number, node in self.session.marks.items()}
        shown = marks if kind == "mark" else self.session.refs.known(capture) if capture else {}
        named = ((node, number) for node, number in shown.items() if quote(node.name) in label)
        numbers = (number for node, number in named if element_of(node).label == label)
        return next((f"{kind}={number}" for number in numbers), None)

    def aim(self, positions: dict[str, int]) -> None:
        items = self._capture.items if self._capture else []
        self.session.subject = None
        self.session.aimed = {handle: items[at] for handle, at in positions.items()}

    def show(self, page: PageState) -> str:
        live = self._capture or self.session.baseline.view
        document, frame = live.document if live else "", self.session.page.main_frame
        nodes = [
            Node(
                element.role,
                element.name,
                frame,
                document,
                next(self._made_up_ids) if element.is_control else 0,
                {key: value for key, value in element.attributes.items() if key != "within"},
                element.within,
            )
            for element in page.elements
        ]
        capture = Capture(document, page.url, page.title, nodes)
        selection = observation.select(capture)
        refs = self.session.refs.number(capture, selection.controls)
        self.session.refs.keep(capture, refs)
        return observation.render(capture, selection, refs, live=False)

    def tell(self, facts: Facts) -> str:
        return "\n".join(results.tell(dict(facts)))

    async def finish(self, outcome: LoopOutcome) -> LoopOutcome:
        errors, downloads = self._finished
        self._finished = len(self._errors), self._downloads
        saved = self.session.downloads.saved[downloads : self._downloads]
        return replace(
            self.evidence.add_to(outcome),
            requests=self._traffic.take_requests(),
            page_errors=sorted(self._errors[errors:]),
            downloads=[file.path for file in saved if file.path],
        )


def element_of(node: Node) -> Element:
    within = {"within": node.qualifier} if node.within or node.ordinal else {}
    return Element(node.role, node.name, within | node.state, None, node.hints, node.unordered)


def page_state(capture: Capture) -> PageState:
    return PageState(capture.url, capture.title, tuple(map(element_of, capture.items)))
