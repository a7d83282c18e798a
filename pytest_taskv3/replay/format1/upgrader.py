"""Replays a format 1 cassette, and records the same run as format 2."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import cast

from pytest_taskv3.cassette.model import END, Cassette, Event
from pytest_taskv3.loop.outcome import LoopOutcome
from pytest_taskv3.loop.ports import PageProbes
from pytest_taskv3.loop.tools import Args, Tool, ToolResult
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.state import OBSERVATION_FORMAT
from pytest_taskv3.replay.format1.remasking import RemaskingSite
from pytest_taskv3.replay.format1.replayer import Format1Replayer
from pytest_taskv3.replay.player import Answer, Playback, ReplaySettings
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.replay.recorder import Recorder


class Upgrader(Recorder):
    """The tools read the page in the old format, and the checkpoints in the newest."""

    def __init__(self, settings: ReplaySettings, noise: Noise, old: Format1Replayer) -> None:
        super().__init__(settings, noise, old.recorded)
        self._old = old
        self.following = True
        self.live = Cassette(
            observation_format=old.recorded.observation_format,
            takes_images=old.recorded.takes_images,
            optional_parameters=old.recorded.optional_parameters,
        )

    async def attach(self, site: Site, own_tools: Collection[str]) -> None:
        await self._old.attach(site, own_tools)
        self._remasking = RemaskingSite(site)
        await super().attach(cast(Site, self._remasking), own_tools)

    def _page_probes(self) -> PageProbes:
        return self._old.probes

    def recorded_answer(self) -> Answer | None:
        answer = self._old.recorded_answer()
        assert answer
        turn = self._old.live.turns[-2]
        self.stored.turns[-1].healed = turn.healed
        self.answered(self._remasking.answer(answer), turn.by)
        self.replayed_turns += 1
        return answer

    async def begin(self) -> None:
        await self._old.begin()

    async def _take_checkpoint(self, handles: dict[str, str] | None = None) -> None:
        await super()._take_checkpoint(handles)
        # The old recording may have read these again, before they went away.
        toasts = self._checkpoint.messages if self._checkpoint else ()
        self._old.tape.waited_out.update(self._noise.fill(toast.name) for toast in toasts)

    async def _perform(self, tool: Tool, args: Args, kind: str | None) -> ToolResult:
        return await self._old.run_tool(tool, args, kind)

    def see(self, event: Event) -> None:
        if event.kind != END:
            self._old.see(event)
        super().see(self._remasking.event(event, event.name in self._own_tools))

    async def end(self, outcome: LoopOutcome) -> LoopOutcome:
        await self._old.end(outcome)
        return await super().end(outcome)

    def close(self) -> Playback:
        self._old.close()
        # The snapshot is written for the new cassette.
        self.site.session.secrets.as_format1 = False
        return Playback(replace(self._finished(), observation_format=OBSERVATION_FORMAT))
