"""Plays a cassette's decisions on the live site, and compares the site with its checkpoints."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import TASK, Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.loop.tools import Args, Tool, ToolResult, delivered
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.diff import same_data, with_recorded_keys
from pytest_taskv3.page.element import quote
from pytest_taskv3.replay.aiming import Aim
from pytest_taskv3.replay.checkpoints import Checkpoints
from pytest_taskv3.replay.compare import fact_change, set_locator, with_fresh_reads
from pytest_taskv3.replay.drift import Broken, Diverged, Drift
from pytest_taskv3.replay.explain import drift_of
from pytest_taskv3.replay.handles import GONE, without_handles
from pytest_taskv3.replay.player import Answer, Playback, ReplaySettings
from pytest_taskv3.replay.playing import CallPlayer
from pytest_taskv3.replay.policy import BEHAVIOUR, POLICIES
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.replay.probes import next_reading
from pytest_taskv3.replay.recorder import Recorder
from pytest_taskv3.replay.results import FACTS

_ANOTHER_COURSE = "the run takes another course"
_RAN = ("ok", "error", "view")


class Replayer(Recorder):
    """Carries on past changes for as long as it finds its targets.

    With `--taskv3-record` it stops following at the first difference, and is then a recorder.
    """

    def __init__(self, settings: ReplaySettings, noise: Noise, recorded: Cassette) -> None:
        super().__init__(settings, noise, recorded)
        self.following = True
        self.live = replace(recorded, turns=[Turn()], firings=[])
        self._checkpoints: Checkpoints
        self._targets: Aim
        self._calls: CallPlayer

    async def attach(self, site: Site, own_tools: Collection[str]) -> None:
        site.background_requests = set(self.recorded.background_requests)
        site.skip_waits(True, briskly=True)
        if self.recorded.clock:
            await site.set_clock(self.recorded.clock)
        checkpoints = self._checkpoints = Checkpoints(
            self.recorded, site, self._noise, self._settings
        )
        self._targets = Aim(site, self._noise, checkpoints)
        self._calls = CallPlayer(
            site, self._noise, checkpoints, self._targets, self._reads, own_tools
        )
        await super().attach(site, own_tools)

    async def _watch_messages(self) -> None:
        """Watching costs time, and a toast that is new is seen while it is waited out."""
        checkpoints = (event.checkpoint for event in self.recorded.events if event.checkpoint)
        if not self.following or any(checkpoint.messages for checkpoint in checkpoints):
            await super()._watch_messages()

    @property
    def _then(self) -> Turn:
        return self.recorded.turns[len(self.live.turns) - 1]

    @property
    def _expected(self) -> Event | None:
        position = len(self.live.turns[-1].saw)
        return self._then.saw[position] if position < len(self._then.saw) else None

    @contextmanager
    def _while_it_holds(self) -> Iterator[None]:
        """Where the cassette no longer holds, the test is broken or recording takes over."""
        try:
            yield
        except Diverged as diverged:
            if self.mode != "record":
                raise self._drift(str(diverged)) from None
            self.following = False
            self._noise.forget_unbound()
            self._checkpoints.forget()
            self.site.skip_waits(False)

    def _drift(self, reason: str | None = None) -> Drift:
        checkpoints, broken = self._checkpoints, None
        if reason:
            if checkpoints.matched:
                # The page that an action led to most often tells why it went another way.
                recorded = checkpoints.matched.diff.old
                ahead = list(enumerate(self.recorded.events))[checkpoints.position :]
                at = next((at for at, e in ahead if e.checkpoint is recorded), checkpoints.position)
                self._note_reached(at, *checkpoints.list_changes())
            turn = sum(isinstance(turn.answer, Reply) for turn in self.live.turns)
            acted = [
                f"{e.name} {e.facts['target']}" for e in self.live.events if "target" in e.facts
            ]
            url = checkpoints.matched.reading.page.url if checkpoints.matched else None
            broken = Broken(self.scrub(reason), turn, url, self.scrub(acted[-1]) if acted else None)
        return drift_of(checkpoints.changes, broken, self._settings, self.recorded.clock)

    async def _probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        if not self.following:
            return await super()._probe(name, read)
        if self.mode == "record" and name in ("fingerprint", "identity"):
            # The first reading after a drift must have one to be compared with.
            await read()
        so_far = self.live.turns[-1].probes
        reading = next_reading(name, self._then.probes, so_far)
        so_far.setdefault(name, []).append(reading)
        return reading

    def recorded_answer(self) -> Answer | None:
        if self.following:
            with self._while_it_holds():
                then = self._then
                if self._expected or (answer := then.answer) is None:
                    raise Diverged(f"{_ANOTHER_COURSE}.")
                answer = self._targets.reply(then, answer) if isinstance(answer, Reply) else answer
                stored = self._log_answer(answer, then.by)
                stored.answer, stored.healed = then.answer, then.healed
                stored.locators = dict(then.locators)
                self.replayed_turns += 1
                return answer
        return None

    async def _take_checkpoint(self, handles: dict[str, str] | None = None) -> None:
        if self.following and not self._checkpoint:
            with self._while_it_holds():
                await self._reach_checkpoint()
        if not self.following:
            await super()._take_checkpoint(handles)
        if handles is None:
            self._checkpoints.forget()

    async def _reach_checkpoint(self) -> None:
        expected = self._expected
        if not (expected and expected.checkpoint):
            raise Diverged(f"{_ANOTHER_COURSE}.")
        self._checkpoint, changes = await self._checkpoints.reach(expected.checkpoint)
        if self._checkpoint.page:
            self._note_reached(len(self.live.events), self._checkpoint, changes)
            self._targets.confirm(changes)
        self._checkpoints.check_values(changes, len(self.live.turns) - 1, self._call_position)
        if changes and self._settings.stops_at_drift and self.mode == "replay" and self._untaken():
            raise self._drift()

    def require_unchanged(self, doubt: Callable[[list[str]], str | None]) -> None:
        shown = [change for change in self._checkpoints.changes if change.kind not in BEHAVIOUR]
        with self._while_it_holds():
            if self.following and (problem := doubt([self._noise.fill(c.before) for c in shown])):
                raise Diverged(problem)

    def _untaken(self) -> list[PageChange]:
        """The changes that fail the test."""
        settings, changes = self._settings, self._checkpoints.changes
        if self.mode != "heal":
            return [change for change in changes if change.kind not in settings.tolerated]
        takes = "heals_with_consent" if settings.has_consent else "heals"
        return [change for change in changes if not getattr(POLICIES[change.kind], takes)]

    async def run_tool(self, tool: Tool, args: Args, kind: str | None = None) -> ToolResult:
        if self.following:
            self._calls.report = None
            with self._while_it_holds():
                return await self._play(tool, args)
            if report := self._calls.report:
                return await self._noted(tool, await delivered(report))
        return await super().run_tool(tool, args, kind)

    async def _play(self, tool: Tool, args: Args) -> ToolResult:
        expected = self._expected
        if not (expected and expected.name == tool.name and expected.kind in _RAN):
            raise Diverged(f"{_ANOTHER_COURSE}: `{tool.name}` is now called.")
        if not self._is_action(tool):
            result = await self._calls.read(tool, args, expected)
        else:
            if not self._checkpoint:
                await self._reach_checkpoint()
            if await self._aim_call(tool, args, expected):
                result = await self._calls.act(tool, args, expected)
            else:
                self._checkpoints.forget()
                result = self._calls.from_cassette(tool, expected)
        if self._calls.changed_facts is not None and self.mode == "record":
            raise Diverged(f"`{tool.name}` gives something else.")
        return result

    async def _aim_call(self, tool: Tool, args: Args, expected: Event) -> bool:
        """Points its handles at their controls. False for a refusal that only timing caused."""
        turn, position = self.stored.turns[-2], self._call_position
        page = self._checkpoint.page if self._checkpoint else None
        is_stale = expected.facts.get("error") == "stale_ref"
        if "refused" in expected.bookkeeping and (page is None or is_stale):
            return False
        positions = {}
        for argument, handle in self._handles_in(tool.name, args).items():
            if locator := turn.locators.get((position, argument)):
                if GONE in locator.hints:
                    return False
                positions[handle], now = await self._targets.find(locator, page)
                if now != locator:
                    set_locator(turn, position, argument, now)
                    turn.healed |= bool(self._targets.renamed)
        self.site.aim(positions)
        return True

    def see(self, event: Event) -> None:
        if self.following:
            with self._while_it_holds():
                return self._follow(event)
        return super().see(event)

    def _follow(self, event: Event) -> None:
        expected = self._expected
        if expected is None or expected.label != event.label:
            then = f"`{expected.label}`" if expected else "the model's turn"
            raise Diverged(f"{_ANOTHER_COURSE}: it was {then}, and is now `{event.label}`.")
        if event.kind not in _RAN or event.name == "finish":
            self._check_facts(expected, event)
        stored = replace(expected, checkpoint=self._checkpoint or expected.checkpoint)
        facts, self._calls.changed_facts = self._calls.changed_facts, None
        if facts is not None:
            stored = replace(stored, facts=facts)
            self._checkpoints.add(fact_change(expected, stored))
        elif "target" in stored.facts and stored.checkpoint != expected.checkpoint:
            locators = self.stored.turns[-2].locators
            for name in ("selector", "mark"):
                if locator := locators.get((self._call_position, name)):
                    stored = replace(stored, facts={**stored.facts, "target": locator.label})
        self.live.turns[-1].saw.append(event)
        self.stored.turns[-1].saw.append(stored)
        self._checkpoint = None
        self._checkpoints.position += 1

    def _check_facts(self, expected: Event, event: Event) -> None:
        then, now = (
            expected.facts,
            event.facts if event.kind == TASK else without_handles(event.facts),
        )
        now = with_recorded_keys(then, now, self._noise)
        differences = [
            f"`{key}` was {quote(then.get(key))}, and is now {quote(now.get(key))}"
            for key in {**then, **now}
            if not same_data(then.get(key), now.get(key), self._noise, FACTS + key)
        ]
        if differences:
            is_task = event.kind == TASK
            what = (
                "the task is not the one that was recorded"
                if is_task
                else f"`{event.label}` differs"
            )
            raise Diverged(f"{what}: {'; '.join(differences)}.")

    def close(self) -> Playback:
        changes = self._checkpoints.changes
        with self._while_it_holds():
            if self.following and (self._expected or self._then.answer):
                raise Diverged("the run left part of the recording unplayed.")
            # On an unchanged site only a new guard can cause this, and the snapshot shows it.
            if (changes or self.mode == "record") and self.live.firings != self.recorded.firings:
                raise Diverged("other guards fire.")
        if not self.following:
            return super().close()
        if not changes:
            return Playback()
        accepted = with_fresh_reads(self.recorded, self._finished())
        if self._untaken():
            return Playback(None, changes, accepted, self._drift())
        return Playback(accepted if self.mode == "heal" else None, changes, accepted)
