"""Records a run: the model's decisions, and the page at rest before each action and at the end."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pytest_taskv3.cassette.model import END, TASK, Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args, Screenshot, Tool, ToolResult, run_once
from pytest_taskv3.loop.transcript import Answered, Entry
from pytest_taskv3.noise.calendars import shows_present, start_of_replay
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Locator, PageState
from pytest_taskv3.replay.bookkeeping import ReadNumbers, notes_on
from pytest_taskv3.replay.checks import evidence_in
from pytest_taskv3.replay.compare import same_behaviour, set_locator, stored_element
from pytest_taskv3.replay.handles import GONE, handles_in
from pytest_taskv3.replay.player import Answer, Playback, ReplaySettings
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.probes import RecordedProbes, without_usual
from pytest_taskv3.replay.results import FACTS, READS, told_events
from pytest_taskv3.replay.storing import (
    Draft,
    markup_pieces,
    stored_answer,
    stored_checkpoint,
    stored_event,
    with_taken_values,
)
from pytest_taskv3.replay.values import words_in


class Reached(NamedTuple):
    """A checkpoint as the site had it, and how that differs from the recording."""

    checkpoint: Checkpoint
    changes: list[PageChange]
    fault_picture: Screenshot | None


class Recorder:
    """Keeps two logs: `live`, as it happened, and `stored`, as the cassette will have it.

    What the model saw is stored only where it differs from the next checkpoint, so events wait
    until that has been taken. In live mode there are no checkpoints but the end.
    """

    def __init__(self, settings: ReplaySettings, noise: Noise, recorded: Cassette | None) -> None:
        self.mode = settings.mode
        self.recorded = recorded or Cassette()
        self.live, self.stored = Cassette(), Cassette()
        self.following = False
        self.replayed_turns = 0
        self.reached: dict[int, Reached] = {}
        """For the report, by the position of the event that each came before."""
        self.site: Site
        self.probes: PageProbes
        self._settings, self._noise = settings, noise
        self._own_tools: Collection[str] = ()
        self._reads = ReadNumbers()
        self._draft: Draft | None = None
        self._checkpoint: Checkpoint | None = None
        """Taken, and waiting for the event that it came before."""
        self._waiting: list[Callable[[Checkpoint], None]] = []
        self._gone: dict[str, str] = {}
        self._markups: dict[int, str] = {}
        self._timers: dict[str, list[int]] = {}
        """Those that were still pending at that checkpoint, and the long ones that had fired."""
        self._is_watching = False
        self._ended_at = 0
        """How many events there were when a run last ended."""

    async def attach(self, site: Site, own_tools: Collection[str]) -> None:
        self.site, self._own_tools = site, own_tools
        self.probes = RecordedProbes(self._page_probes(), self._probe, self._take_checkpoint)
        await self._watch_messages()

    def _page_probes(self) -> PageProbes:
        return self.site.probes

    async def _watch_messages(self) -> None:
        if not self._is_watching and self.mode != "live":
            self._is_watching = True
            await self.site.watch_messages()

    async def _probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        reading = await read()
        self.live.turns[-1].probes.setdefault(name, []).append(reading)
        return reading

    def recorded_answer(self) -> Answer | None:
        return None

    def answered(self, answer: Answer, by: str) -> None:
        turn = self._log_answer(answer, by)
        calls = answer.calls if isinstance(answer, Reply) else ()
        shown = {
            (position, argument): (handle, self.site.locate(handle))
            for position, call in enumerate(calls)
            for argument, handle in self._handles_in(call.name, call.args).items()
        }

        def store(after: Checkpoint) -> None:
            turn.answer = stored_answer(answer, self._noise)
            for (position, argument), (handle, element) in shown.items():
                named = element and stored_element(element, self._noise.name)
                set_locator(turn, position, argument, self._locator(handle, named, element))

        self._waiting.append(store)

    def _log_answer(self, answer: Answer, by: str) -> Turn:
        """Returns the stored turn, which has no answer yet."""
        self.live.turns[-1].answer = answer
        for cassette in (self.live, self.stored):
            cassette.turns[-1].by = by
            cassette.turns.append(Turn())
        return self.stored.turns[-2]

    def _handles_in(self, tool: str, args: Args) -> dict[str, str]:
        return handles_in(args, is_own_tool=tool in self._own_tools)

    def _locator(self, handle: str, stored: Element | None, live: Element | None) -> Locator:
        """Without `live`, the target was not on the page."""
        if stored and live:
            return replace(Locator.of(stored), hints=self._noise.name(dict(live.hints)))
        number = self._gone.setdefault(handle, str(len(self._gone) + 1))
        return replace(Locator.of(stored or Element("control", "unknown")), hints={GONE: number})

    @property
    def _call_position(self) -> int:
        """That of the call being played, in its reply."""
        return sum(event.is_result for event in self.live.turns[-1].saw)

    def _is_action(self, tool: Tool) -> bool:
        return not tool.traits.read if tool.name in self._own_tools else tool.name not in READS

    async def begin(self) -> None:
        """The last run's end is this one's start."""

    async def before_opening(self) -> None:
        # With only a task stated, the page is what an earlier call left, and not this one's.
        if any(event.kind != TASK for event in self.live.events[self._ended_at :]):
            await self._take_checkpoint()

    async def whole_page(self) -> PageState:
        """Takes a checkpoint, and gives the page for a live model to judge."""
        await self._take_checkpoint()
        return PageState() if self.following else (await self.site.read()).page

    async def recall(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        """What `read` gave when this was recorded."""
        return await self._probe(name, read)

    def require_unchanged(self, doubt: Callable[[list[str]], str | None]) -> None:
        """`doubt` is given the recorded line of each change so far, and may say why the recorded
        answer no longer holds."""

    async def run_tool(self, tool: Tool, args: Args, kind: str | None = None) -> ToolResult:
        site = self.site
        if self._is_action(tool):
            await self._take_checkpoint(self._handles_in(tool.name, args))
        site.aim({})
        return await self._noted(tool, await self._perform(tool, args, kind))

    async def _perform(self, tool: Tool, args: Args, kind: str | None) -> ToolResult:
        await self._watch_messages()
        self.site.skip_waits(False)
        self.site.hold(False)
        return await run_once(tool, args)

    async def _noted(self, tool: Tool, result: ToolResult) -> ToolResult:
        draft = self._draft = Draft(result, notes_on(result))
        if result.read:
            draft.notes |= self._reads.noted(result.read)
            result = replace(result, read=self._reads.numbered(result.read))
        if tool.name in self._own_tools:
            draft.notes["own_tool"] = True
        elif self.mode != "live":
            page, at = self._checkpoint and self._checkpoint.page, self.site.subject()
            draft.target = page.elements[at].label if page and at is not None else None
            draft.seen = None if result.status == "refused" else await self.site.delivered()
        return result

    async def _take_checkpoint(self, handles: dict[str, str] | None = None) -> None:
        """`handles` are those of the call that comes next, by argument."""
        if self._checkpoint or self.mode == "live":
            return
        await self._watch_messages()
        site, handles = self.site, handles or {}
        reading = await site.rest(list(handles.values()))
        timers = {"timers": sorted(reading.timers), "fired": sorted(reading.fired)}
        self._timers = {key: found for key, found in timers.items() if found and reading.is_at_rest}
        for event in self.live.events[self._ended_at :]:
            if event.kind == TASK:
                # A value that the task gave is not the page's to change.
                self._noise.name(event.facts, FACTS)
        checkpoint = Checkpoint(None)
        if reading.is_at_rest:
            checkpoint = stored_checkpoint(reading, await site.findings(), self._noise)
            site.commit()
            self._note_reached(len(self.live.events), checkpoint, [])
            await self._note_calendars()
        self._checkpoint = checkpoint
        self._store_waiting(checkpoint)
        for argument, handle in handles.items():
            self._aim(argument, handle, reading, checkpoint.page)

    async def _note_calendars(self) -> None:
        """A calendar of the present differs every day, unless the page is told the same date."""
        for calendar in () if self.live.clock else await self.site.calendars():
            if shows_present(calendar.text, calendar.now):
                self.live.clock = start_of_replay(calendar.now)

    def _note_reached(self, at: int, checkpoint: Checkpoint, changes: list[PageChange]) -> None:
        self.reached[at] = Reached(checkpoint, changes, self.site.fault_picture())

    def _aim(self, argument: str, handle: str, reading: Reading, page: PageState | None) -> None:
        """A target is stored as the checkpoint has it, which may not be as the model saw it."""
        at = self.site.position_of(handle)
        live = None if at is None else reading.page.elements[at]
        shown = live or self.site.locate(handle)
        if page and at is not None:
            stored: Element | None = page.elements[at]
        else:
            stored = shown and stored_element(shown, self._noise.name)
        locator = self._locator(handle, stored, live)
        set_locator(self.stored.turns[-2], self._call_position, argument, locator)

    def _store_waiting(self, checkpoint: Checkpoint) -> None:
        waiting, self._waiting = self._waiting, []
        for store in waiting:
            store(checkpoint)

    def see(self, event: Event) -> None:
        turn, number = self.stored.turns[-1], len(self.live.events) if self._draft else 0
        self.live.turns[-1].saw.append(event)
        draft, self._draft = self._draft, None
        timers, self._timers = self._timers, {}
        event, self._checkpoint = replace(event, checkpoint=self._checkpoint), None
        if draft and draft.seen and event.name == "get_html" and draft.result.ok:
            self._markups[number] = draft.result.text

        def store(after: Checkpoint) -> None:
            if number in self._markups:
                self._meet_used_markup(self._markups[number])
            stored = stored_event(event, draft, after, self._noise)
            turn.saw.append(replace(stored, bookkeeping=stored.bookkeeping | timers))

        self._waiting.append(store)

    def _meet_used_markup(self, markup: str) -> None:
        """Markup is full of ids. Only those that the model went on to use need a name."""
        used = words_in(str([call.args for turn in self.live.turns for call in turn.calls]))
        for piece in markup_pieces(markup):
            if used & words_in(piece):
                self._noise.meet(piece)

    async def end(self, outcome: LoopOutcome) -> LoopOutcome:
        if self.mode == "live":
            await self.site.wait_quiet()
            await self.site.read()
            await self.site.findings()
            self.site.commit()
            self._note_reached(len(self.live.events), Checkpoint(None), [])
        await self._take_checkpoint()
        self.see(Event(END, "", {"status": outcome.status}))
        outcome = await self.site.finish(outcome)
        if self.mode != "live":
            self._store_waiting(Checkpoint(None))
            evidence = evidence_in(self.stored.events[self._ended_at :])
            transcript = self._told(outcome.transcript)
            outcome = replace(outcome, transcript=transcript, recorded_evidence=evidence)
        self._ended_at = len(self.live.events)
        return outcome

    def _told(self, transcript: Sequence[Entry]) -> list[Entry]:
        """A snapshot is made from each result's facts, so these are taken from the checkpoints."""
        events = told_events(self.stored.events[self._ended_at :], with_pages=False)
        results = iter([event for event in events if event.is_result])
        told: list[Entry] = []
        for entry in transcript:
            event = next(results) if isinstance(entry, Answered) else None
            is_built_in = event and "own_tool" not in event.bookkeeping
            if (
                isinstance(entry, Answered)
                and event
                and is_built_in
                and entry.result.facts is not None
            ):
                kept = {k: v for k, v in entry.result.facts.items() if k in ("page", "opened")}
                facts = kept | self._noise.fill(event.facts)
                entry = replace(entry, result=replace(entry.result, facts=facts))
            told.append(entry)
        return told

    def _finished(self) -> Cassette:
        self._store_waiting(Checkpoint(None))
        calls = [call for turn in self.stored.turns for call in turn.calls]
        events = iter(with_taken_values(self.stored.events, self._markups, calls, self._noise))
        turns = [
            replace(
                stored, saw=[next(events) for _ in stored.saw], probes=without_usual(live.probes)
            )
            for stored, live in zip(self.stored.turns, self.live.turns, strict=True)
        ]
        return replace(
            self.live,
            turns=turns,
            background_requests=sorted(self.site.background_requests),
            checks=list(
                self.live.checks if self.following and self.live.checks else self.site.checks
            ),
            noise=self._noise.remembered,
        )

    @property
    def checkpoints(self) -> list[Checkpoint]:
        """As they are to be stored, also of a run that broke off."""
        taken = [*(event.checkpoint for event in self.stored.events), self._checkpoint]
        return [checkpoint for checkpoint in taken if checkpoint]

    def close(self) -> Playback:
        if self.mode == "live":
            return Playback()
        cassette = self._finished()
        return Playback(None if same_behaviour(self.recorded, cassette) else cassette)

    def scrub(self, text: str) -> str:
        return self._noise.scrub(text)
