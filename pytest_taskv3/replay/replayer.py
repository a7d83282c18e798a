"""Plays a cassette's decisions on the live site, and compares the site with its checkpoints."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import Answer, Cassette, Event, Step
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.tools import Args, Tool, ToolResult
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.diff import same_data, with_recorded_keys
from pytest_taskv3.page.element import Element, quote
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.replay import amending
from pytest_taskv3.replay.aiming import Aim
from pytest_taskv3.replay.amending import Amendment, Amendments, Edit
from pytest_taskv3.replay.causes import traced, with_unexplained_fields
from pytest_taskv3.replay.drift import Broken, Diverged, Drift
from pytest_taskv3.replay.engine import Doubt, Engine, Playback
from pytest_taskv3.replay.explain import drift_of
from pytest_taskv3.replay.following import Follower
from pytest_taskv3.replay.handles import GONE, without_handles
from pytest_taskv3.replay.playing import CallPlayer
from pytest_taskv3.replay.playthrough import Playthrough
from pytest_taskv3.replay.policy import BEHAVIOUR, distinct
from pytest_taskv3.replay.probes import next_reading
from pytest_taskv3.replay.recorder import Recorder
from pytest_taskv3.replay.results import FACTS, with_stored_facts
from pytest_taskv3.replay.settings import OnChange, ReplaySettings
from pytest_taskv3.replay.styles import renewed_styles
from pytest_taskv3.replay.values import lost_value

_ANOTHER_COURSE = "the run takes another course"


class Replayer(Engine):
    """Carries on past changes for as long as it finds its targets, and notes each as an edit.

    Where the cassette no longer holds, a method raises `Diverged`.
    """

    has_cassette = has_answers = True

    def __init__(
        self, run: Playthrough, recorded: Cassette, settings: ReplaySettings, on_change: OnChange
    ) -> None:
        super().__init__(run)
        self._recorded, self._settings, self._on_change = recorded, settings, on_change
        self._turn = recorded.start
        self._amendments: dict[int, Amendment] = {}
        self._changes: list[PageChange] = []
        """Each once, in the order in which they were met."""

    async def start(self) -> None:
        run, site, recorded = self.run, self.run.site, self._recorded
        site.background_requests = set(recorded.background_requests)
        site.skip_waits(True)
        if recorded.clock:
            await site.set_clock(recorded.clock)
        carries_on = self._on_change.carries_on
        self._follower = Follower(recorded, site, run.noise, self._settings, carries_on=carries_on)
        run.style_pictures = self._follower.styles.pictures
        self._aim = Aim(site, run.noise, self._follower)
        self._calls = CallPlayer(run, self._follower, self._aim)

    @property
    def _expected(self) -> Step | None:
        """The step that comes next. None if the model's next answer does."""
        played = len(self.run.stored.current.steps)
        return self._turn.steps[played] if played < len(self._turn.steps) else None

    async def prepare_answer(self) -> None:
        """A model is shown the start page with no call, so no call has bound that page's values."""
        turns = self._recorded.turns
        is_first = turns and not self.run.stored.turns and not self._expected
        if is_first and self.run.noise.unbound([call.args for call in turns[0].calls]):
            await self._follower.wait_for_coming()

    def recorded_answer(self) -> tuple[Answer, str]:
        number = len(self.run.stored.turns)
        if self._expected or number == len(self._recorded.turns):
            raise Diverged(f"{_ANOTHER_COURSE}.")
        turn = self._recorded.turns[number]
        answer = turn.failure or self._aim.reply(turn)
        self._turn = turn
        self.run.stored.add_answer(turn.answer, turn.by, healed=turn.healed)
        return answer, turn.by

    async def probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        if self._on_change.records and name in ("fingerprint", "identity"):
            # The recorder's first reading must have one to be compared with.
            await read()
        return next_reading(name, self._turn.probes, self.run.live.current.probes)

    async def take_checkpoint(self) -> None:
        await self._pass_checkpoint()
        self._follower.forget()

    async def _pass_checkpoint(self) -> None:
        run, expected = self.run, self._expected
        if run.checkpoint:
            return
        if not (expected and expected.checkpoint):
            raise Diverged(f"{_ANOTHER_COURSE}.")
        edits = await self._follower.pass_checkpoint()
        run.checkpoint, new = self._note(self._follower.position, edits)
        if run.checkpoint.page:
            run.note_reached(run.checkpoint, new)
            await self._note_styles(run.checkpoint, edits)
            await run.outline_changes()
            lines = [edit.change.new for edit in edits if isinstance(edit.change.new, Element)]
            if lines and self._settings.is_learning:
                run.regions |= await run.site.regions_of([line.name for line in lines])
            self._aim.confirm(new)
        if problem := lost_value(self._recorded, self._follower.position, new, run):
            raise Diverged(problem)
        if new and self._on_change.stops and self._failing():
            raise self._drift()

    async def _note_styles(self, reached: Checkpoint, edits: Sequence[Edit]) -> None:
        run, at = self.run, self._follower.position
        if varying := self._follower.styles.varying:
            run.varying_styles[at] = varying
        if edits and (styles := await renewed_styles(run.site, reached)):
            self._amendments[at] = replace(self._amendments[at], styles=styles)

    def _note(self, at: int, edits: Sequence[Edit]) -> tuple[Checkpoint, list[PageChange]]:
        """Gives the step's checkpoint as the site has it now, and the changes that are new."""
        edits = with_unexplained_fields(edits, self._changes)
        known, met = {change.id for change in self._changes}, [edit.change for edit in edits]
        if edits:
            self._changes = distinct([*self._changes, *met])
            amendment = self._amendments.get(at, Amendment())
            self._amendments[at] = replace(amendment, edits=(*amendment.edits, *edits))
        step = amending.edited(self._recorded.steps[at], edits)
        new = {id(change): change for change in met if change.id not in known}
        return step.checkpoint or Checkpoint(None), [*new.values()]

    def _failing(self) -> list[PageChange]:
        return [change for change in self._changes if not self._on_change.passes(change)]

    def require_unchanged(self, doubt: Doubt) -> None:
        shown = [change for change in self._changes if change.kind not in (*BEHAVIOUR, "style")]
        if problem := doubt([self.run.noise.fill(change.before) for change in shown]):
            raise Diverged(problem)

    async def run_tool(self, tool: Tool, args: Args) -> ToolResult:
        expected = self._expected
        if not (expected and expected.result.name == tool.name and expected.result.has_run):
            raise Diverged(f"{_ANOTHER_COURSE}: `{tool.name}` is now called.")
        if not self.run.is_action(tool):
            result = await self._calls.read(tool, args, expected)
        else:
            await self._pass_checkpoint()
            if await self._aim_call(tool, args, expected):
                result = await self._calls.act(tool, args, expected)
            else:
                self._follower.forget()
                result = self._calls.from_cassette(tool, expected)
        if expected.notes.is_own_tool and (facts := self._calls.take_changed_facts()) is not None:
            if self._on_change.records:
                raise Diverged(f"`{tool.name}` gives something else.")
            change = amending.result_change(expected.result, facts)
            self._note(
                self._follower.position, [Edit("result", 0, change, removes=True, adds=True)]
            )
        self.run.report = None
        return result

    async def _aim_call(self, tool: Tool, args: Args, expected: Step) -> bool:
        """Points its handles at their controls. False for a call that must not be made, since
        only the recording had the reason to refuse it: its timing, or a ref that was stale."""
        page = self.run.checkpoint.page if self.run.checkpoint else None
        is_stale = expected.result.facts.get("error") == "stale_ref"
        if expected.notes.was_refused and (page is None or is_stale):
            return False
        positions, at = {}, self._follower.position
        for argument, handle in self.run.handles_in(tool.name, args).items():
            if locator := expected.call.targets.get(argument) if expected.call else None:
                if GONE in locator.hints:
                    return False
                positions[handle], now = await self._aim.find(locator, page)
                if now != locator:
                    old = self._amendments.get(at, Amendment())
                    is_renamed = old.is_renamed or bool(self._aim.renamed)
                    targets = {**old.targets, argument: now}
                    self._amendments[at] = replace(old, targets=targets, is_renamed=is_renamed)
        self.run.site.aim(positions)
        return True

    def see(self, event: Event) -> None:
        expected, at = self._expected, self._follower.position
        if expected is None or expected.result.label != event.label:
            then = f"`{expected.result.label}`" if expected else "the model's turn"
            raise Diverged(f"{_ANOTHER_COURSE}: it was {then}, and is now `{event.label}`.")
        if not event.has_run or event.name == "finish":
            self._check_facts(expected.result, event)
        step = amending.amended_step(expected, self._amendments.get(at, Amendment()))
        self.run.stored.add_step(step.result, step.checkpoint, step.notes)
        self.run.checkpoint = None
        self._follower.position += 1

    def _check_facts(self, expected: Event, event: Event) -> None:
        noise, then, is_task = self.run.noise, expected.facts, event.kind == "task"
        now = with_recorded_keys(
            then, event.facts if is_task else without_handles(event.facts), noise
        )
        differences = [
            f"`{key}` was {quote(then.get(key))}, and is now {quote(now.get(key))}"
            for key in {**then, **now}
            if not same_data(then.get(key), now.get(key), noise, FACTS + key)
        ]
        if differences:
            what = (
                "the task is not the one that was recorded"
                if is_task
                else f"`{event.label}` differs"
            )
            raise Diverged(f"{what}: {'; '.join(differences)}.")

    async def reach_end(self) -> None:
        await self.take_checkpoint()

    def as_stored(self, outcome: LoopOutcome) -> LoopOutcome:
        run = self.run
        return with_stored_facts(outcome, run.stored.steps[run.run_start :], run.noise)

    def close(self) -> Playback:
        run, recorded, on_change = self.run, self._recorded, self._on_change
        if self._expected or len(run.stored.turns) < len(recorded.turns):
            raise Diverged("the run left part of the recording unplayed.")
        # On an unchanged site only a new guard can cause this, and the snapshot shows it.
        if (self._changes or on_change.records) and tuple(run.firings) != recorded.firings:
            raise Diverged("other guards fire.")
        if not self._changes:
            return Playback(recorded if on_change.rewrites and recorded.is_migrated else None)
        amendments = Amendments(self._amendments, run.noise.remembered)
        changes = traced(recorded, self._amendments)
        if self._failing():
            return Playback(None, changes, amendments, self._drift())
        healed = None
        if on_change.heals:
            polls = tuple(sorted(run.site.background_requests))
            healed = replace(amending.amended(recorded, amendments), background_requests=polls)
        return Playback(healed, changes, amendments)

    def successor(self, diverged: Diverged) -> Engine:
        if not self._on_change.records:
            raise self._drift(self._broken(str(diverged))) from None
        self.run.noise.forget_unbound()
        self._follower.forget()
        self.run.site.skip_waits(False)
        return Recorder(self.run, self._recorded)

    def _broken(self, reason: str) -> Broken:
        run, follower, scrub = self.run, self._follower, self.run.noise.scrub
        if follower.matched and follower.matched_at not in run.reached:
            # The page that an action led to most often tells why it went another way.
            run.note_reached(
                *self._note(follower.matched_at, follower.edits()), follower.matched_at
            )
        turn = sum(isinstance(turn.answer, Reply) for turn in run.live.turns)
        results = (step.result for step in run.live.steps)
        acted = [f"{e.name} {e.facts['target']}" for e in results if "target" in e.facts]
        url = follower.matched.reading.page.url if follower.matched else None
        return Broken(scrub(reason), turn, url, scrub(acted[-1]) if acted else None)

    def _drift(self, broken: Broken | None = None) -> Drift:
        changes, clock = traced(self._recorded, self._amendments), self._recorded.clock
        return drift_of(changes, broken, self._settings, self._on_change, clock)
